"""Raises unless a tool's output is right, so that no wrong answer is timed."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import polars as pl

from columns import KEY

EXACT, INEXACT = 1e-13, 1e-8


def check_stations(
    output: Path, answers: pl.DataFrame, figures: Sequence[str] = ("mean",), tolerance: float = INEXACT
) -> None:
    """The first column of `output` is the station, and the last ones are `figures`."""
    last = [pl.nth(n - len(figures)).cast(pl.Float64).alias(f"found {name}") for n, name in enumerate(figures)]
    found = pl.read_csv(output, infer_schema=False).select(pl.nth(0).alias(KEY), *last).drop_nulls()
    both = answers.join(found, on=KEY)
    close = [(pl.col(name) - pl.col(f"found {name}")).abs() <= tolerance for name in figures]
    right = both.filter(close)[KEY].n_unique()
    if not len(found) == right == len(answers):
        raise RuntimeError(f"{output} has {len(found)} of {len(answers)} stations, and {right} are right")


def check_table(output: Path, ours: Path, without: Sequence[str] = (), skip: int = 0) -> None:
    """`output` is the table that winsor wrote to `ours`, apart from the columns `without` and `skip` rows."""
    expected = pl.read_csv(ours, infer_schema_length=1000).drop(without)
    found = pl.read_csv(output, schema_overrides=expected.schema)
    if (found.columns, found.height) != (expected.columns, expected.height):
        raise RuntimeError(
            f"{output} has {found.height} rows of {found.columns}, and winsor {expected.height} of {expected.columns}"
        )
    for theirs, column in zip(found[skip:], expected[skip:], strict=True):
        same = theirs.eq_missing(column)
        if column.dtype.is_float():
            same |= ((theirs - column).abs() <= INEXACT).fill_null(False)
        if not same.all():
            row = same.arg_min() or 0
            raise RuntimeError(
                f"{output}, line {skip + row + 2}: {column.name} is {theirs[row]}, and winsor's is {column[row]}"
            )
