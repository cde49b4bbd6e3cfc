"""Lazy results as series and frames that Dask combines rightly with their source.

Unless Dask can see that two collections have the same rows, it matches rows by their labels, which may
repeat. So these results are made of its own expressions, and not of a graph of ours.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import pandas as pd
from dask.dataframe import from_graph
from dask.dataframe.api import new_collection
from dask.dataframe.dask_expr._expr import MapPartitions, _DelayedExpr
from dask.task_spec import Alias


class _Clamping(MapPartitions):  # type: ignore[misc]
    def _substitute(self, old: Any, new: Any, _seen: Any) -> Any:
        """Dask moves a filter ahead of other steps, and with it any clamping that its condition needs."""
        moved = super()._substitute(old, new, _seen)
        if moved._name in (self._name, getattr(new, "_name", None)):
            return moved
        func, samples = partial(self.func, is_moved=True), moved.frame.frame
        return moved.substitute_parameters({"func": func, "meta": samples._meta})


class _ClampingAlone(_Clamping):
    """One task reads a partition and clamps it.

    compute() fuses no tasks by itself, so workers that wait for the limits would fill their memory with
    the partitions that are to be clamped.
    """

    def _layer(self) -> Any:
        fused = MapPartitions(*self.operands).fuse()
        keys = zip(self.__dask_keys__(), fused.__dask_keys__(), strict=True)
        return fused.__dask_graph__() | {key: Alias(key, own) for key, own in keys}

    def _simplify_up(self, parent: Any, dependents: Any) -> Any:
        """Whatever else uses the frame must get the same reading: another might order its rows differently."""
        own = {step._name for step in self.walk()}
        users = (user() for name in own - {self._name} for user in dependents[name])
        if any(user is not None and user._name not in own for user in users):
            return parent.substitute(self, _Clamping(*self.operands))
        return None


class _ForEveryPartition(_DelayedExpr):  # type: ignore[misc]
    """A scalar, or a series with a result for each column, which Dask treats like those of its own mean()."""

    _parameters = ("obj", "example")

    @property
    def _meta(self) -> Any:
        return self.example

    @property
    def ndim(self) -> int:
        return int(isinstance(self.example, pd.Series))

    def _divisions(self) -> tuple[Any, Any]:
        with suppress(TypeError, ValueError):
            if self.ndim:
                return min(self.example.index), max(self.example.index)
        return None, None


def clamped(parts: Any, clamp: Callable[..., Any], plan: Any) -> Any:
    is_index = isinstance(parts._meta, pd.Index)
    how = {"meta": parts._meta, "enforce_metadata": False, "clear_divisions": is_index}
    return new_collection(_ClampingAlone(*parts.map_partitions(clamp, plan, **how).expr.operands))


def of_result(result: Any, example: Any, has_groups: bool) -> Any:
    """For a delayed `result` that is like the `example`."""
    if has_groups:
        return from_graph(dict(result.dask), example.iloc[:0], (None, None), [result.key], "winsor-stat")
    return new_collection(_ForEveryPartition(result, example))
