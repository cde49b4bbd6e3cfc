"""Times the Python package by group beside pandas and polars, on every core, and checks that they agree."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import pandas as pd
import polars as pl
import winsor

from page import excerpt

ROWS = 2_000_000
COLUMNS = list("abcd")
ROUNDS = 3

Call = Callable[[], Any]


def panel(rows: int, groups: int) -> pd.DataFrame:
    rng = np.random.default_rng(1)
    return pd.DataFrame({"g": rng.integers(0, groups, rows), **{name: rng.normal(size=rows) for name in COLUMNS}})


def jobs(frame: pd.DataFrame) -> Iterator[tuple[str, dict[str, Call], dict[str, Call]]]:
    """The name of each, our calls, and the forms that the peers have for it."""
    table, columns = pl.DataFrame({name: frame[name].to_numpy() for name in frame}), pl.col(COLUMNS)
    low, high = columns.quantile(0.01, "linear"), columns.quantile(0.99, "linear")

    def pandas_clip() -> Any:
        groups = frame.groupby("g", sort=False)
        limits, numbers = groups.quantile([0.01, 0.99]).to_numpy(), groups.ngroup().to_numpy()
        clipped = np.clip(frame[COLUMNS].to_numpy(), limits[0::2][numbers], limits[1::2][numbers])
        return frame.assign(**dict(zip(COLUMNS, clipped.T, strict=True)))

    def polars_join() -> Any:
        limits = table.lazy().group_by("g").agg(low.name.suffix("_low"), high.name.suffix("_high"))
        clipped = [pl.col(name).clip(f"{name}_low", f"{name}_high") for name in COLUMNS]
        return table.lazy().join(limits, "g", maintain_order="left").select("g", *clipped).collect()

    yield (
        '`winsorize(df, "p1:p99", by="g")`',
        {
            "pandas": lambda: winsor.winsorize(frame, "p1:p99", by="g"),
            "polars": lambda: winsor.winsorize(table, "p1:p99", by="g"),
        },
        {
            "pandas": pandas_clip,
            "polars, `over`": lambda: table.with_columns(columns.clip(low.over("g"), high.over("g"))),
            "polars, `join`": polars_join,
        },
    )
    yield (
        '`median(df, by="g")`',
        {"pandas": lambda: winsor.median(frame, by="g"), "polars": lambda: winsor.median(table, by="g")},
        {"pandas": lambda: frame.groupby("g", sort=False).median(), "polars": lambda: table.group_by("g").median()},
    )
    yield (
        '`rolling(df, 5, by="g")`',
        {
            "pandas": lambda: winsor.rolling(frame, 5, by="g"),
            "polars": lambda: winsor.rolling(table, 5, by="g"),
        },
        {"polars": lambda: table.with_columns(columns.rolling_median(5).over("g"))},
    )
    yield (
        '`agg(winsor.median(pl.col("a")))`',
        {"polars": lambda: table.group_by("g").agg(winsor.median(pl.col("a")))},
        {"polars": lambda: table.group_by("g").agg(pl.col("a").median())},
    )


def by_key(result: Any) -> Any:
    values = (result.reset_index() if "g" not in result.columns else result).to_numpy()
    return values if len(values) == ROWS else values[np.argsort(values[:, 0])]


def milliseconds(call: Call) -> float:
    start = time.perf_counter()
    call()
    return (time.perf_counter() - start) * 1e3


def rows_of(groups: int) -> Iterator[list[str]]:
    for name, ours, peers in jobs(panel(ROWS, groups)):
        calls = [*ours.values(), *peers.values()]
        expected = by_key(calls[0]())
        for call in calls[1:]:
            np.testing.assert_allclose(by_key(call()), expected, rtol=0, atol=1e-12)
        # The entrants take turns, so that a slow spell of the machine hits them alike.
        best = np.min([[milliseconds(call) for call in calls] for _ in range(ROUNDS)], axis=0)
        theirs, peer = min(zip(best[len(ours) :], peers, strict=True))
        for library, own in zip(ours, best, strict=False):
            yield [f"{name}, {library}", f"{groups:,}", f"{own:.0f}", peer, f"{theirs:.0f}", f"{theirs / own:.2g}×"]


if __name__ == "__main__":
    header = ["Job, and the frame's library", "Groups", "winsor, ms", "Fastest peer", "Its ms", "Ratio"]
    rows = [row for groups in (500, 100_000) for row in rows_of(groups)]
    # Our times hardly depend on the frame's library, so the page has one row for each job.
    print(excerpt(header, rows, lambda row: row[0].endswith("pandas") or row[0].startswith("`agg")), end="")
