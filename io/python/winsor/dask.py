"""Exact statistics of Dask's arrays, series and frames, however they are partitioned.

The data stay where they are. They are read two or more times, and must be the same each time.
"""

from functools import partial
from typing import Any

import numpy as np

from . import _winsorize
from ._containers.base import Reduction
from ._dask import is_dask
from ._limits import Limits
from ._native import Question
from ._parameters import Cut, NanPolicy, check_nan_policy
from ._rows import DEFAULT, Axis, Default
from ._statistics import reduce_parts
from ._tally import Tally, answer
from ._warnings import warn_of

try:
    import dask.dataframe as dd
    import pandas as pd
except ImportError as error:
    raise ImportError("winsor.dask needs Dask: install winsor with its extra, winsor[dask]") from error

__all__ = ["aggregation", "stat", "winsorize"]


def stat(
    a: Any,
    name: str,
    axis: Axis | Default = DEFAULT,
    nan_policy: NanPolicy | None = None,
    *,
    by: Any = None,
    method: str = "linear",
    min_scale: float | None = None,
    exact: bool = False,
) -> Any:
    """A lazy result, whose compute() gives what winsor.stat would for all the data.

    It is a scalar, a series, a frame or an array of Dask's. For an array by group, and for the fractions
    of a series or a frame, it is a Delayed.

    `by` takes names, and Dask series or arrays. Qn, Sn, Hodges-Lehmann and Algorithm A bring every distinct
    value of a group to one worker. The other statistics move only a small share of a large group.

    >>> import dask.array as da
    >>> float(stat(da.arange(1000, chunks=100), "p99").compute())
    989.01
    """
    question, policy = Question.stat(name, method), nan_policy and check_nan_policy(nan_policy)
    reduction = Reduction(question.measure, is_exact=exact)
    return reduce_parts(
        question, reduction, axis, None, policy, min_scale, None, _checked(a), by, lazily=True
    )


def winsorize(
    a: Any,
    cut: Cut | Limits,
    axis: Axis | Default = DEFAULT,
    nan_policy: NanPolicy = "omit",
    *,
    by: Any = None,
    method: str = "linear",
    min_scale: float | None = None,
) -> Any:
    """A lazy collection with the same partitions, which holds what winsor.winsorize would for all the data.

    >>> import dask.array as da
    >>> winsorize(da.arange(6, chunks=2), "n1").compute()
    array([1, 1, 2, 3, 4, 4])
    """
    return _winsorize.winsorize(_checked(a), cut, axis, nan_policy, by=by, method=method, min_scale=min_scale)


def _checked(a: Any) -> Any:
    if not is_dask(a):
        raise TypeError(
            f"a {type(a).__name__} is no array, series or frame of Dask's: pass one, with any keys as by, "
            "or call the function of this name in winsor itself"
        )
    return a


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
