"""Runs the criterion suites and the core's Python peers, and sets them side by side."""

from __future__ import annotations

import subprocess

import core_peers
from page import ROOT, excerpt
from suites import Timings, run_suite

MILLION = 1_000_000
LENGTHS = (4000, MILLION)
PATTERNS = ("periodic", "drifting", "few-valued", "sorted", "reversed", "all-equal", "organ pipe", "median-of-three killer")
WINDOW_SIZES = (5, 31, 255, 1001, 65_535)
WINDOWS = ("buffered", "wide", "array")
OURS = ("winsor", "with scratch", *WINDOWS)
RIVALS = ("plain read", "winsor", "with scratch", "std", "numpy", "highway")
ROUNDS = 4
# The jobs that the page shows, with their lengths. The others are printed, and many are in the chart.
SHOWN = {
    "Middle rank, `i32`": ("4,000", "1,000,000"),
    "Middle rank, `f64`": ("4,000, row after row", "1,000,000"),
    "Middle rank, sorted `i32`": ("1,000,000",),
    "Middle rank, median-of-three killer `i32`": ("1,000,000",),
    "Middle rank, `i32`, from memory": ("1,000,000",),
    "10% trimmed mean, `f64`": ("31", "4,000", "1,000,000"),
    "P5/P95 winsorized mean, `i16`": ("1,000,000",),
    "Median": ("31", "1,001", "65,535"),
    "10% trimmed mean": ("31", "1,001"),
}


def run_round() -> Timings:
    """Each Python peer runs straight after the suite that it is compared with."""
    timings = run_suite("selection")
    for sample_type in core_peers.DTYPES:
        for length in LENGTHS:
            timings[f"middle {sample_type} random {length}"]["numpy"] = core_peers.middle_rank("numpy", sample_type, length)
        timings[f"middle {sample_type} random {MILLION}"]["highway"] = core_peers.middle_rank("highway", sample_type, MILLION)
    return timings | run_suite("means") | run_suite("window")


def measure() -> Timings:
    """A busy neighbour slows a shared machine for many seconds, so each rival's best round counts."""
    subprocess.run(["cargo", "bench", "-p", "winsor-benches", "--no-run"], cwd=ROOT, check=True)
    rounds = [run_round() for _ in range(ROUNDS)]
    return {
        group: {rival: min(timings[group][rival] for timings in rounds) for rival in by_rival}
        for group, by_rival in rounds[0].items()
    }


def cell(by_rival: dict[str, float], rival: str) -> str:
    if rival not in by_rival:
        return ""
    nanoseconds = by_rival[rival]
    text = f"{nanoseconds:,.{2 if nanoseconds < 10 else 1 if nanoseconds < 100 else 0}f}"
    if rival in (*OURS, "plain read"):
        return text
    ratio = nanoseconds / by_rival["winsor"]
    return f"{text} ({ratio:.{1 if ratio > 1 else 2}f}×)"


def table(timings: Timings, labels: tuple[str, str], rows: dict[str, tuple[str, str]], rivals: tuple[str, ...]) -> str:
    lines = [(*row, *(cell(timings[group], rival) for rival in rivals)) for group, row in rows.items()]
    return excerpt((*labels, *rivals), lines, lambda line: line[1] in SHOWN.get(line[0], ()))


def compare() -> tuple[dict[str, str], dict[str, float]]:
    """The tables by name, and for the chart, the speed-up over the fastest peer by job."""
    timings, million = measure(), f"{MILLION:,}"
    random = {f"middle i32 random {n}": ("Middle rank, `i32`", f"{n}") for n in (9, 31, 255)}
    random |= {
        f"middle {name} random {n}": (f"Middle rank, `{name}`", f"{n:,}") for n in LENGTHS for name in ("i16", "i32", "f32", "f64")
    }
    random |= {f"rows middle {name} random 4000": (f"Middle rank, `{name}`", "4,000, row after row") for name in ("i32", "f64")}
    patterned = {f"middle i32 {name} {n}": (f"Middle rank, {name} `i32`", f"{n:,}") for name in PATTERNS for n in LENGTHS}
    jobs = {"trimmed f64 random": "10% trimmed mean, `f64`", "winsorized i16 12-bit noise": "P5/P95 winsorized mean, `i16`"}
    means = {f"{job} {n}": (label, f"{n:,}") for job, label in jobs.items() for n in (31, *LENGTHS)}
    means |= {f"fenced f64 random {n | 1}": ("`mad:3` trimmed mean, `f64`", f"{n | 1:,}") for n in (31, *LENGTHS)}
    windows = {f"moving median f64 random {size}": ("Median", f"{size:,}") for size in WINDOW_SIZES}
    windows |= {f"moving trimmed f64 random {size}": ("10% trimmed mean", f"{size:,}") for size in (31, 1001, 65_535)}
    read_only = {f"read-only f64 random {n}": ("Read-only middle rank", f"{n:,}") for n in LENGTHS}
    percentiles = {f"{count} percentiles f64 random {MILLION}": (f"{count} percentiles", million) for count in (9, 99, 999)}
    cold_jobs = {
        "middle i32 random": "Middle rank, `i32`",
        "middle i32 few-valued": "Middle rank, few-valued `i32`",
        "middle f64 random": "Middle rank, `f64`",
        "read-only f64 random": "Read-only middle rank",
        "trimmed f64 random": "10% trimmed mean, `f64`",
    }
    cold = {f"cold {job} {MILLION}": (f"{label}, from memory", million) for job, label in cold_jobs.items()}
    tables = {
        "core": table(timings, ("Job", "n"), random | patterned | cold | read_only | percentiles | means, RIVALS),
        "windows": table(timings, ("Statistic", "Window"), windows, WINDOWS),
    }
    rows = random | means | read_only | percentiles
    charted = {group: f"{label}, n = {n}" for group, (label, n) in rows.items() if label != "Middle rank, `i16`"}
    speedups = {}
    for group, label in charted.items():
        peers = {rival: time for rival, time in timings[group].items() if rival not in (*OURS, "plain read")}
        fastest = min(peers, key=peers.__getitem__)
        speedups[f"{label.replace('`', '')} ({fastest})"] = peers[fastest] / timings[group]["winsor"]
    return tables, speedups
