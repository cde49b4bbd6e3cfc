"""Runs the criterion suites and the core's Python peers, and sets them side by side."""

from __future__ import annotations

import subprocess

import core_peers
from page import ROOT, markdown
from suites import Timings, run_suite

MILLION = 1_000_000
LENGTHS = (4000, MILLION)
PATTERNS = ("periodic", "drifting", "few-valued", "sorted", "reversed", "all-equal", "organ pipe", "median-of-three killer")
WINDOW_SIZES = (5, 31, 255, 1001, 65_535)
WINDOWS = ("buffered", "wide", "array")
OURS = ("winsor", "with scratch", *WINDOWS)
ROUNDS = 4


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


def table(timings: Timings, labels: tuple[str, ...], rows: dict[str, tuple[str, ...]], rivals: tuple[str, ...]) -> str:
    lines = [(*row, *(cell(timings[group], rival) for rival in rivals)) for group, row in rows.items()]
    return markdown((*labels, *rivals), lines)


def compare() -> tuple[dict[str, str], dict[str, float]]:
    """The tables by name, and for the chart, the speed-up over the fastest peer by job."""
    timings = measure()
    random = {f"middle i32 random {n}": ("`i32`", f"{n}") for n in (9, 31, 255)} | {
        f"middle {name} random {n}": (f"`{name}`", f"{n:,}") for n in LENGTHS for name in ("i16", "i32", "f32", "f64")
    }
    random |= {f"rows middle {name} random 4000": (f"`{name}`", "4,000, row after row") for name in ("i32", "f64")}
    patterned = {f"middle i32 {name} {n}": (name, f"{n:,}") for name in PATTERNS for n in LENGTHS}
    jobs = {"trimmed f64 random": "10% trimmed mean, `f64`", "winsorized i16 12-bit noise": "P5/P95 winsorized mean, `i16`"}
    means = {f"{job} {n}": (label, f"{n:,}") for job, label in jobs.items() for n in (31, *LENGTHS)}
    means |= {f"fenced f64 random {n | 1}": ("`mad:3` trimmed mean, `f64`", f"{n | 1:,}") for n in (31, *LENGTHS)}
    windows = {f"moving median f64 random {size}": ("Median", f"{size:,}") for size in WINDOW_SIZES}
    windows |= {f"moving trimmed f64 random {size}": ("10% trimmed mean", f"{size:,}") for size in (31, 1001, 65_535)}
    read_only = {f"read-only f64 random {n}": (f"{n:,}",) for n in LENGTHS}
    percentiles = {f"{count} percentiles f64 random {MILLION}": (f"{count}",) for count in (9, 99, 999)}
    cold_jobs = {
        "middle i32 random": "Middle rank, `i32`",
        "middle i32 few-valued": "Middle rank, few-valued `i32`",
        "middle f64 random": "Middle rank, `f64`",
        "read-only f64 random": "Middle rank, read-only `f64`",
        "trimmed f64 random": "10% trimmed mean, `f64`",
    }
    cold = {f"cold {job} {MILLION}": (label,) for job, label in cold_jobs.items()}
    lent = ("plain read", "winsor", "with scratch", "std")
    tables = {
        "selection": table(timings, ("Samples", "n"), random, ("plain read", "winsor", "std", "numpy", "highway")),
        "patterns": table(timings, ("Pattern", "n"), patterned, ("winsor", "std")),
        "means": table(timings, ("Job", "n"), means, lent),
        "read-only": table(timings, ("n",), read_only, lent),
        "cold": table(timings, ("Job",), cold, lent),
        "percentiles": table(timings, ("Percentiles",), percentiles, ("winsor", "std")),
        "windows": table(timings, ("Statistic", "Window"), windows, WINDOWS),
    }
    charted = (
        {group: f"Middle rank, {name}, n = {n}" for group, (name, n) in random.items() if name != "`i16`"}
        | {group: f"{label}, n = {n}" for group, (label, n) in means.items()}
        | {group: f"Read-only middle rank, n = {n}" for group, (n,) in read_only.items()}
        | {group: f"{count} percentiles, n = 1,000,000" for group, (count,) in percentiles.items()}
    )
    speedups = {}
    for group, label in charted.items():
        peers = {rival: time for rival, time in timings[group].items() if rival not in (*OURS, "plain read")}
        fastest = min(peers, key=peers.__getitem__)
        speedups[f"{label.replace('`', '')} ({fastest})"] = peers[fastest] / timings[group]["winsor"]
    return tables, speedups
