"""Exact statistics by group of a Dask frame, however it is partitioned."""

from functools import partial
from typing import Any

import numpy as np

from ._native import Question
from ._tally import Tally, answer
from ._warnings import warn_of

try:
    import dask.dataframe as dd
    import pandas as pd
except ImportError as error:
    raise ImportError("winsor.dask needs Dask: install winsor with its extra, winsor[dask]") from error

__all__ = ["aggregation"]


def aggregation(
    name: str, *, method: str = "linear", min_scale: float | None = None, label: str | None = None
) -> Any:
    """Any statistic that winsor.stat takes, for frame.groupby(key).column.agg(...).

    Nulls and NaN are left out, and a group without a result gets NaN. Each partition sends a Tally
    for each group, so memory goes by the distinct values of a group.

    In a list of aggregations its column is named `label`, by default the name and any method. Dask
    keeps "sum" and "count" for itself, so those become "exact sum" and "exact count".
    """
    # A wrong argument is refused here, and not on a worker.
    Tally([np.nan]).stat(name, method=method, min_scale=min_scale)
    label = label or (name if method == "linear" else f"{name} {method}")
    if label in ("sum", "count"):
        label = f"exact {label}"
    return dd.Aggregation(
        label, _count, _merge, partial(_answer, name=name, method=method, min_scale=min_scale)
    )


# Dask's shuffle goes through Arrow, which carries bytes but no other object.
def _count(groups: Any) -> Any:
    return groups.apply(lambda values: Tally(values, nan_policy="omit")._to_bytes()).astype(object)


def _merge(groups: Any) -> Any:
    return groups.apply(lambda cells: Tally._merged([Tally(), *map(_tally, cells)])._to_bytes()).astype(
        object
    )


def _answer(cells: Any, name: str, method: str, min_scale: float | None) -> Any:
    question = Question.stat(name, method)
    tallies = [_tally(cell) for cell in cells]
    answers = [answer(tally._contents, question, min_scale, exact=False) for tally in tallies]
    results = [result for result, _ in answers]
    # Dask first tries this on two rows that it makes up, which must cause no warning.
    if sum(int(tally._contents.counts.sum()) for tally in tallies) > 2:
        warn_of((None, next((doubt for _, (_, doubt) in answers if doubt), None)))
    # A group without samples may not know the column's type.
    dtype = np.float32 if any(isinstance(result, np.float32) for result in results) else np.float64
    return pd.Series(np.array(results, dtype), cells.index, name=cells.name)


def _tally(cell: Any) -> Tally:
    """pandas gives a null for a category that has no rows."""
    return Tally() if pd.isna(cell) else Tally._from_bytes(cell)
