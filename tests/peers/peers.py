"""`winsor stats` beside NumPy, SciPy and datamash, with exact fractions as the referee."""

import random
import subprocess
import sys
from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import product

import numpy
import scipy.stats
from numpy.typing import NDArray
from scipy.stats import mstats

import exact
from program import Tally, Winsor, is_printed, random_cells

Floats = NDArray[numpy.float64]
Call = Callable[[Floats], float]
# A peer, a method, a STAT, and that peer's answer for each group.
Answers = tuple[str, str, str, list[float]]

PERCENTS = ["0", "1", "5", "7", "14", "25", "28", "29", "50", "55", "57", "58", "75", "95", "99.9", "100"]
SHARES = [0, 5, 10, 20, 25, 29, 35, 40]
# Sizes such as 100 and 101 put many percentiles exactly on a rank, where float error shows.
SIZES = [2, 3, 4, 5, 10, 11, 20, 21, 25, 50, 51, 100, 101, 200]
NUDGE = Fraction(1, 10**30)


def python_calls() -> Iterator[tuple[str, str, str, Call]]:
    for method, percent in product(exact.METHODS, PERCENTS):
        yield "NumPy", method, f"p{percent}", lambda x: numpy.percentile(x, float(percent), method=method)
    yield "NumPy", "linear", "mean", numpy.mean
    yield "NumPy", "linear", "sum", numpy.sum
    yield "NumPy", "linear", "median", numpy.median
    yield "NumPy", "linear", "sd", lambda x: numpy.std(x, ddof=1)
    for method in exact.METHODS:
        yield "NumPy", method, "winsor:p7:p95", lambda x: x.clip(*numpy.percentile(x, [7, 95], method=method)).mean()
    yield "SciPy", "linear", "iqr", scipy.stats.iqr
    yield "SciPy", "linear", "mad", scipy.stats.median_abs_deviation
    for percent in SHARES:
        limits = (percent / 100,) * 2
        yield "SciPy", "linear", f"trim:{percent}%", lambda x: scipy.stats.trim_mean(x, limits[0])
        yield "SciPy", "linear", f"winsor:{percent}%", lambda x: mstats.winsorize(x, limits).mean()
        yield "SciPy", "linear", f"winsor-var:{percent}%", lambda x: mstats.winsorize(x, limits).var(ddof=1)
        if percent > 0:  # SciPy raises an exception for a share of zero.
            yield "SciPy", "linear", f"trim-se:{percent}%", lambda x: mstats.trimmed_stde(x, limits)


def python_answers(groups: list[list[str]]) -> Iterator[Answers]:
    arrays = [numpy.array(cells, dtype=float) for cells in groups]
    for peer, method, stat, call in python_calls():
        yield peer, method, stat, [float(call(array)) for array in arrays]


def datamash_answers(groups: list[list[str]]) -> Iterator[Answers]:
    operations = {name: name for name in ["min", "max", "sum", "mean", "median", "iqr"]}
    operations |= {"sd": "sstdev", "mad": "madraw", "mad-normal": "mad"}
    operations |= {f"p{percent}": f"perc:{percent}" for percent in [1, 7, 29, 50, 95]}
    operations |= {f"trim:{percent}%": f"trimmean:{percent / 100}" for percent in [*SHARES, 50]}
    words = [word for operation in operations.values() for word in (operation, "2")]
    text = "".join(f"{group}\t{cell}\n" for group, cells in enumerate(groups) for cell in cells)
    command = ["env", "LC_ALL=C", "datamash", "--format", "%.21g", "-g", "1", *words]
    lines = subprocess.run(command, input=text, text=True, capture_output=True, check=True).stdout.splitlines()
    for column, stat in enumerate(operations, start=1):
        yield "datamash", "linear", stat, [float(line.split("\t")[column]) for line in lines]


def explanation(answer: float, stat: str, values: list[exact.Real], method: str, truth: exact.Real) -> str | None:
    """Why a peer's answer is what it is."""
    if answer == float(truth):
        return "the exact answer, as a float"
    # Each of n inputs and operations may be off by one rounding of the largest sample.
    error = (len(values) + 4) * sys.float_info.epsilon * float(max(map(abs, values)))
    if stat == "sum":
        error *= len(values)
    elif stat.startswith("winsor-var"):
        error *= 4 * float(max(values) - min(values)) + error
    elif stat.startswith("trim-se"):
        error /= 1 - 2 * max(SHARES) / 100
    if abs(answer - truth) <= error:
        return "differs by the rounding of floats"
    for nudges in product([-NUDGE, Fraction(0), NUDGE], repeat=2):
        if abs(answer - exact.statistic(stat, values, method, nudges)) <= error:
            return "differs by a rank: n*p is whole, but not in floats"
    return None


def compare(winsor: Winsor, rng: random.Random, cases: int, tally: Tally) -> None:
    groups = [random_cells(rng, rng.choice([*SIZES, rng.randint(2, 150)])) for _ in range(cases)]
    table = [["group", "x"], *([str(group), cell] for group, cells in enumerate(groups) for cell in cells)]
    ordered: list[list[exact.Real]] = [sorted(map(Fraction, cells)) for cells in groups]
    for peer, method, stat, answers in [*python_answers(groups), *datamash_answers(groups)]:
        rows = winsor.run(["stats", "-c", "x", "-g", "group", "-s", stat, "--method", method], table)[1:]
        for cells, values, row, answer in zip(groups, ordered, rows, answers, strict=True):
            truth, case = exact.statistic(stat, values, method), (stat, method, row[-1], answer, cells)
            tally.add("winsor stats", "exact" if is_printed(truth, row[-1]) else None, case)
            tally.add(peer, explanation(answer, stat, values, method, truth), case)
