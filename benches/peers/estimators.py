"""Times Qn and Sn beside GSL's, and the other estimators alone."""

from __future__ import annotations

import subprocess

from page import excerpt
from suites import run_suite

LENGTHS = (10, 100, 4000, 1_000_000)
JOBS = {
    "qn f64 random": "`qn`, `f64`",
    "qn i32 12-bit noise": "`qn`, `i32`",
    "sn f64 random": "`sn`, `f64`",
    "sn i32 12-bit noise": "`sn`, `i32`",
    "hodges-lehmann f64 random": "`hodges_lehmann`, `f64`",
    "algorithm-a f64 random": "`algorithm_a`, `f64`",
    "algorithm-a-u f64 random": "`algorithm_a_u`, `f64`",
}


def gsl_version() -> str:
    return subprocess.run(["gsl-config", "--version"], check=True, capture_output=True, text=True).stdout.strip()


def compare() -> str:
    timings, lines = run_suite("estimators", ("--features", "gsl")), []
    for job, label in JOBS.items():
        for length in LENGTHS:
            by_rival = timings[f"{job} {length}"]
            ours, theirs = by_rival["winsor"], by_rival.get("GSL")
            beside = "" if theirs is None else f"{theirs:,.1f} ({theirs / ours:.{1 if theirs > ours else 2}f}×)"
            lines.append((label, f"{length:,}", f"{ours:,.1f}", beside))
    return excerpt(
        ("Job", "n", "winsor", "GSL"), lines, lambda line: "`f64`" in line[0] and line[1] in ("100", "1,000,000")
    )
