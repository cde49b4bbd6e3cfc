"""The series, frames and expressions of polars."""

import math
from collections.abc import Iterable
from functools import partial
from typing import Any

import numpy as np
import polars as pl

from .._groups import Groups
from .._keys import masked_codes
from .._rows import DEFAULT, Axis, Default, axes
from .._samples import Samples, with_nulls
from .._types import Array, Measure
from .base import Call, Container, Key, Reduction
from .frames import FrameWithoutIndex


def read(given: Any) -> Container:
    if isinstance(given, pl.Series):
        return _Series(given)
    if isinstance(given, pl.DataFrame):
        return _Frame(given)
    if isinstance(given, pl.Expr):
        return _Expression(given)
    raise TypeError(
        f"a polars {type(given).__name__} holds no samples: collect() it, "
        "or give this function an expression such as pl.col('x'), inside select() or agg()"
    )


class _Series(Container):
    may_be_empty = True
    has_nulls = True

    def read(self) -> Samples:
        if str(self.given.dtype).endswith("Int128"):
            raise TypeError("the samples have 128 bits: cast them to integers of 64 bits, or to floats")
        if self.given.dtype == pl.Null:
            return with_nulls(np.zeros(0), np.ones(len(self.given), bool))
        nulls = self.given.is_null().to_numpy() if self.given.has_nulls() else np.zeros(0, bool)
        return with_nulls(self.given.drop_nulls().to_numpy(), nulls)

    def apply_by_group(self, call: Call, groups: Groups, keys: list[Key], reduction: Reduction | None) -> Any:
        results = call(self, groups)
        if reduction is None:
            return results
        return _Frame(self.given.to_frame()).of_group_results(keys, [self.given.name], [results], reduction)

    def codes(self) -> list[Array]:
        keys = self.given.to_physical()
        if keys.dtype.is_numeric() and not str(keys.dtype).endswith("Int128"):
            samples = _Series(keys).read()
            return masked_codes(samples.values, samples.mask)
        first_rows = keys.to_frame("key").with_row_index().select(pl.first("index").over("key"))
        return [first_rows.to_series().to_numpy()]

    def taken(self, rows: Array) -> Container:
        return _Series(self.given.gather(rows))

    def plain(self) -> Any:
        return self.given.to_list()

    def winsorized(self, samples: Samples) -> Any:
        return self.given.clone() if self.given.dtype == pl.Null else self._holding(samples, self.given.dtype)

    def rolled(self, results: Samples, measure: Measure) -> Any:
        return self._holding(results, None)

    def _holding(self, samples: Samples, dtype: Any) -> Any:
        series = pl.Series(self.given.name, samples.values, dtype)
        return series if samples.mask is None else series.set(pl.Series(samples.mask), None)


class _Frame(FrameWithoutIndex):
    def columns(self) -> Iterable[tuple[Any, Any]]:
        return zip(self.given.columns, self.given.get_columns(), strict=True)

    def of_columns(self, columns: list[Any]) -> Any:
        return pl.DataFrame(dict(zip(self.given.columns, columns, strict=True)))

    def series(self, values: Array) -> Any:
        return pl.Series(values)

    def of_named(self, columns: dict[str, Container]) -> Any:
        return pl.DataFrame(
            {name: own.given if isinstance(own, _Series) else own.plain() for name, own in columns.items()}
        )


class _Expression(Container):
    """Imploded, it hands a function all the groups of its context at once, as one column of lists."""

    def read(self) -> Samples:
        raise TypeError("a polars expression holds no samples: pass a series, as map_batches() gives it")

    def key_named(self, name: Any) -> Key:
        raise TypeError(_NO_KEYS)

    def shape(self) -> tuple[int, ...]:
        raise TypeError(_NO_KEYS)

    def apply_or_defer(self, call: Call, axis: Axis | Default, reduction: Reduction | None) -> Any:
        if axis is not DEFAULT and (axis is None or axes(axis, 2) != [0]):
            raise TypeError("an expression goes column by column: leave out axis, or pass a frame")
        lists = self.given.implode()
        if reduction is None:
            clamped = lists.map_batches(partial(_winsorized, call), pl.self_dtype(), is_elementwise=True)
            return _exploded(clamped)
        if reduction.is_exact or reduction.keepdims or reduction.weights is not None:
            raise TypeError("an expression takes no exact, keepdims or weights: pass a series, and by")
        dtype = pl.List(pl.Float64) if reduction.q_shape else pl.Float64
        return lists.map_batches(partial(_reduced, call, dtype), dtype, is_elementwise=True)


_NO_KEYS = "an expression takes its groups from polars: leave out by, and use over() or group_by().agg()"


def _exploded(lists: Any) -> Any:
    return lists.explode(empty_as_null=False, keep_nulls=False)


def _as_groups(lists: Any) -> tuple[Container, Groups]:
    offsets = np.zeros(len(lists) + 1, np.uint32)
    np.cumsum(lists.list.len().fill_null(0).to_numpy(), out=offsets[1:])
    values = _exploded(lists)
    if len(values) != offsets[-1]:
        raise ValueError("the groups have over 2**32 - 1 rows in all: take some of them at a time")
    return _Series(values), Groups(0, offsets)


def _reduced(call: Call, dtype: Any, lists: Any) -> Any:
    results = call(*_as_groups(lists)).astype(float, copy=False)
    if results.ndim > 1:
        results = results.reshape(math.prod(results.shape[:-1]), len(lists)).T
    return pl.Series(lists.name, results).cast(dtype)


def _winsorized(call: Call, lists: Any) -> Any:
    values, groups = _as_groups(lists)
    clamped, sizes = call(values, groups), np.diff(groups.offsets)
    # Only pyarrow could make lists from offsets. Here a sorted key does, which needs no hashing.
    key = pl.Series(np.arange(len(sizes), dtype=np.uint32).repeat(sizes)).set_sorted()
    filled = pl.DataFrame({"key": key, "x": clamped}).group_by("key", maintain_order=True).agg("x")["x"]
    places = pl.Series(np.cumsum(sizes > 0) - 1).set(pl.Series(sizes == 0), None)
    return (filled if sizes.all() else filled.gather(places)).alias(lists.name)
