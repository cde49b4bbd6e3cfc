"""Times the Python package beside its peers, on one thread, and checks that they agree."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

# polars reads this once, when it is imported.
os.environ["POLARS_MAX_THREADS"] = "1"

import bottleneck
import numpy as np
import pandas as pd
import polars as pl
import scipy.ndimage
import scipy.stats
import winsor
from numpy.lib.stride_tricks import sliding_window_view

from page import excerpt

SAMPLES = 1_000_000
ROUNDS = 15
CALLS_A_TURN = 3
SHORT_CALLS = 2_000

Call = Callable[[], Any]


@dataclass(frozen=True)
class Job:
    name: str
    ours: Call
    peers: dict[str, Call]
    samples: int = SAMPLES
    # What our answer is checked against, where the peers do an easier job or drift.
    reference: Call | None = None


def moving_spreads(a: Any, size: int) -> list[Job]:
    """No peer has a compiled moving MAD, so that and Hampel's filter run beside a moving median."""
    windows = sliding_window_view(a, size)

    def mad() -> Any:
        return scipy.stats.median_abs_deviation(windows, axis=1)

    def hampel() -> Any:
        newest, median = windows[:, -1], np.median(windows, axis=1)
        return np.where(abs(newest - median) > 3 * 1.4826 * mad(), median, newest)

    def job(statistic: str, peers: dict[str, Call], reference: Call) -> Job:
        name = f"`rolling` `{statistic}`, window {size}"
        return Job(name, lambda: winsor.rolling(a, size, statistic)[size - 1 :], peers, reference=reference)

    median: dict[str, Call] = {"bottleneck's moving median": partial(bottleneck.move_median, a, size)}
    deviation: dict[str, Call] = {
        "pandas": pd.Series(a).rolling(size).std,
        "bottleneck": partial(bottleneck.move_std, a, size, ddof=1),
    }
    return [
        job("mad", median, mad),
        job("hampel:3", median, hampel),
        job("sd", deviation, partial(windows.std, axis=1, ddof=1)),
    ]


def inference(a: Any) -> list[Job]:
    halves = a[: SAMPLES // 2], a[SAMPLES // 2 :]

    def comparison(name: str, trim: float) -> Job:
        def theirs() -> Any:
            return scipy.stats.ttest_ind(*halves, trim=trim, equal_var=False).confidence_interval()

        return Job(f"`compare`, `{name}`", lambda: winsor.compare(*halves, name)[1:3], {"SciPy": theirs})

    intervals: dict[str, Call] = {
        "mean": lambda: scipy.stats.ttest_1samp(a, 0).confidence_interval(),
        "trim:20%": partial(scipy.stats.mstats.trimmed_mean_ci, a),
        "median": lambda: scipy.stats.quantile_test(a).confidence_interval(),
    }
    return [
        *(
            Job(f"`interval`, `{name}`", partial(winsor.interval, a, name), {"SciPy": call})
            for name, call in intervals.items()
        ),
        comparison("mean", 0),
        comparison("trim:20%", 0.2),
    ]


def jobs() -> list[Job]:
    a = np.random.default_rng(1).normal(size=SAMPLES)
    a.flags.writeable = False
    series, rows = pl.Series(a), a.reshape(-1, 100)

    def short_medians(name: str, arrays: list[Any]) -> Job:
        def repeated(call: Callable[[Any], Any]) -> Call:
            return lambda: [call(short) for short in arrays]

        peers = {"NumPy": repeated(np.median), "bottleneck": repeated(bottleneck.median)}
        return Job(f"`median` of 31, {name}", repeated(winsor.median), peers, 31 * SHORT_CALLS)

    def medians(values: Any, axis: int | None) -> dict[str, Call]:
        return {"NumPy": partial(np.median, values, axis), "bottleneck": partial(bottleneck.median, values, axis)}

    def limits() -> Any:
        found = winsor.limits(a, "p1:p99")
        return [found.low, found.high]

    def trailing_median(size: int) -> Any:
        results = scipy.ndimage.median_filter(a, size, origin=size // 2)
        results[: size - 1] = np.nan
        return results

    holed = series.set(pl.Series(np.random.default_rng(2).random(SAMPLES) < 0.1), None)
    moving = [
        Job(
            f"`rolling` median, window {size:,}",
            partial(winsor.rolling, a, size),
            {
                "bottleneck": partial(bottleneck.move_median, a, size),
                "polars": partial(series.rolling_median, size),
                "scipy.ndimage": partial(trailing_median, size),
            },
        )
        for size in (31, 1001, 65535)
    ]
    return [
        Job("`median`", partial(winsor.median, a), {"polars": series.median, **medians(a, None)}),
        Job("`median`, a tenth null", partial(winsor.median, holed), {"polars": holed.median}),
        Job("`trim_mean`, 10%", partial(winsor.trim_mean, a, 0.1), {"SciPy": partial(scipy.stats.trim_mean, a, 0.1)}),
        Job(
            "`winsorize`, 5%",
            partial(winsor.winsorize, a, 0.05),
            {"SciPy": partial(scipy.stats.mstats.winsorize, a, (0.05, 0.05))},
        ),
        Job("`limits`, p1:p99", limits, {"NumPy": partial(np.quantile, a, [0.01, 0.99])}),
        Job(
            "`winsorize`, fixed limits",
            partial(winsor.winsorize, a, winsor.Limits(-2, 2)),
            {"NumPy": partial(np.clip, a, -2, 2), "polars": partial(series.clip, -2, 2)},
        ),
        Job(
            "`winsorized_mean`, fixed limits",
            partial(winsor.winsorized_mean, a, "at:-2:2"),
            {"NumPy": lambda: np.clip(a, -2, 2).mean(), "polars": lambda: series.clip(-2, 2).mean()},
        ),
        Job("`median(axis=1)`, rows of 100", partial(winsor.median, rows, 1), medians(rows, 1)),
        *inference(a),
        *moving,
        *moving_spreads(a, 31),
        Job(
            "`rolling` trimmed mean, 10%, window 31",
            lambda: winsor.rolling(a, 31, "trim:10%")[30:],
            {"SciPy, on a sliding view": partial(scipy.stats.trim_mean, sliding_window_view(a, 31), 0.1, axis=1)},
        ),
        short_medians("one array in every call", [a[:31]] * SHORT_CALLS),
        short_medians("another in each call", np.split(a[: 31 * SHORT_CALLS], SHORT_CALLS)),
    ]


def seconds_of(call: Call) -> float:
    start = time.perf_counter()
    call()
    return time.perf_counter() - start


def figures(numbers: Any, unit: str = "") -> str:
    def figure(number: float) -> str:
        return np.format_float_positional(number, 3 if number >= 100 else 2, fractional=False, trim="-")

    return " / ".join(figure(number) + unit for number in numbers)


def rows_of(job: Job) -> list[list[str]]:
    """The entrants take turns, so that a slow spell of the machine hits them alike."""
    calls = {"winsor": job.ours, **job.peers}
    seconds: dict[str, list[tuple[float, float]]] = {name: [] for name in calls}
    for call in [job.reference] if job.reference else job.peers.values():
        np.testing.assert_allclose(np.asarray(call()), job.ours(), rtol=0, atol=1e-12)
    for _round in range(ROUNDS):
        for name, call in calls.items():
            first, *_, last = (seconds_of(call) for _ in range(CALLS_A_TURN))
            seconds[name].append((first, last))
    each = {name: np.median(times, axis=0) * 1e9 / job.samples for name, times in seconds.items()}
    ours = each.pop("winsor")
    return [
        [*([job.name, figures(ours)] if place == 0 else ["", ""]), name, figures(theirs), figures(theirs / ours, "×")]
        for place, (name, theirs) in enumerate(sorted(each.items(), key=lambda entry: entry[1][0]))
    ]


def is_shown(row: Sequence[str]) -> bool:
    """The page has each job's fastest peer, and any other that beats winsor."""
    return bool(row[0]) or any(float(ratio.rstrip("×")) < 1 for ratio in row[-1].split(" / "))


if __name__ == "__main__":
    winsor.set_threads(1)
    header = ["Job", "winsor", "Peer", "Its time", "Ratio"]
    print(excerpt(header, [row for job in jobs() for row in rows_of(job)], is_shown), end="")
