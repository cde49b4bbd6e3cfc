"""The series, frames and expressions of polars."""

import math
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Any

import numpy as np
import polars as pl

from .. import _objects
from .._chunks import SHORTEST_CHUNK, joined, lent
from .._groups import Groups
from .._keys import masked_codes
from .._rows import DEFAULT, Axis, Default, axes
from .._samples import Decimals, Samples, with_nulls
from .._types import Array, Measure, are_times, in_units_among
from .._warnings import silenced
from .base import Call, Container, Key, Reduction
from .frames import FrameWithoutIndex, with_gaps_masked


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


def _from_numpy(values: Any) -> Any:
    return in_units_among(values, ["ms", "us", "ns"]) if are_times(values) else values


def _series_of(values: Any) -> Any:
    if not np.ma.isMaskedArray(values):
        return pl.Series(values)
    return pl.Series(values.data).set(pl.Series(np.ma.getmaskarray(values)), None)


class _Series(Container):
    may_be_empty = True
    has_nulls = True

    def read(self) -> Samples:
        return joined(self.chunks())

    def chunks(self) -> list[Samples]:
        series, dtype = self.given, self.given.dtype
        if str(dtype).endswith("Int128"):
            raise TypeError("the samples have 128 bits: cast them to integers of 64 bits, or to floats")
        if dtype == pl.Null:
            return [with_nulls(np.zeros(0), np.ones(len(series), bool))]
        if not (dtype.is_float() or dtype.is_integer()):
            return [with_nulls(series.drop_nulls().to_numpy(), series.is_null().to_numpy())]
        if series.n_chunks() > 1 + len(series) // SHORTEST_CHUNK:
            series = series.rechunk()
        return lent(series, np.dtype(str(dtype).lower()))

    def times(self) -> Array | None:
        return self.given.to_numpy() if self.given.dtype in (pl.Date, pl.Datetime, pl.Duration) else None

    def decimals(self) -> Decimals | None:
        if self.given.dtype != pl.Decimal:
            return None
        wholes = self.given.to_physical().cast(pl.Int64, strict=False)
        if wholes.null_count() > self.given.null_count():
            return _objects.decimals_in(np.array(self.plain(), object))
        return Decimals(_Series(wholes).read(), -self.given.dtype.scale)

    def of_times(self, times: Array) -> Any:
        series = pl.Series(self.given.name, _from_numpy(times))
        return series.to_physical().cast(self.given.dtype) if times.dtype.kind == "M" else series

    def scalar(self, own: Any, time: Any) -> Any:
        return time if _objects.is_too_fine(time) else own[0]

    def with_decimals(self, decimals: Decimals) -> Any:
        # Only by way of text does polars move a decimal point without rounding or overflow.
        digits = self._holding(decimals.samples, None).cast(pl.String)
        return (digits + f"e{decimals.exponent}").cast(self.given.dtype)

    def apply_by_group(self, call: Call, groups: Groups, keys: list[Key], reduction: Reduction | None) -> Any:
        results = call(self, groups)
        if reduction is None:
            return results
        frame = _Frame(self.given.to_frame())
        results = with_gaps_masked(self, results, groups)
        return frame.of_group_results(keys, list(frame.columns()), [results], reduction)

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

    def without(self, name: Any) -> Container:
        return _Frame(self.given.drop(name))

    def series(self, values: Any) -> Any:
        return _series_of(values)

    def of_named(self, columns: dict[str, Container]) -> Any:
        return pl.DataFrame(
            {
                name: own.given if isinstance(own, _Series) else _from_numpy(own.plain())
                for name, own in columns.items()
            }
        )


class _Expression(Container):
    """Imploded, it hands a function all the groups of its context at once, as one column of lists."""

    is_expression = True
    # The times of moving windows.
    _on: Any = None

    def timed_by(self, on: Any) -> Any:
        if not isinstance(on, str | pl.Expr | None):
            raise TypeError("beside an expression, on is an expression too, or the name of a column")
        self._on = pl.col(on) if isinstance(on, str) else on
        return None

    def read(self) -> Samples:
        raise TypeError("a polars expression holds no samples: pass a series, as map_batches() gives it")

    def key_named(self, name: Any) -> Key:
        raise TypeError(_NO_KEYS)

    def shape(self) -> tuple[int, ...]:
        raise TypeError(_NO_KEYS)

    def apply_or_defer(self, call: Call, axis: Axis | Default, reduction: Reduction | None) -> Any:
        if axis is not DEFAULT and (axis is None or axes(axis, 2) != [0]):
            raise TypeError("an expression goes column by column: leave out axis, or pass a frame")
        lists = [own.implode() for own in (self.given, self._on) if own is not None]
        if reduction is None:
            return _exploded(_mapped(partial(_changed, call), lists))
        if reduction.is_exact or reduction.keepdims or reduction.weights is not None:
            raise TypeError("an expression takes no exact, keepdims or weights: pass a series, and by")
        return _mapped(partial(_reduced, call), lists)


class _Timed(_Series):
    """The values of an expression, whose labels are those of another."""

    def __init__(self, given: Any, times: Any) -> None:
        super().__init__(given)
        self._times = times

    def labels(self, axis: int) -> Any:
        return self._times


_NO_KEYS = "an expression takes its groups from polars: leave out by, and use over() or group_by().agg()"


def _mapped(function: Callable[..., Any], lists: list[Any]) -> Any:
    """polars learns the type of the results from rows that it makes up. A literal tells those apart."""
    mark = "rows of the query"

    def on_batch(inputs: list[Any]) -> Any:
        *series, marks = inputs
        if (marks == mark).all():
            return function(*series)
        # polars would hide the words of an error here. The true rows raise it again.
        with silenced(), suppress(TypeError, ValueError):
            return function(*series)
        return series[0]

    return pl.map_batches([*lists, pl.lit(mark)], on_batch, is_elementwise=True)


def _exploded(lists: Any) -> Any:
    return lists.explode(empty_as_null=False, keep_nulls=False)


def _by_list(call: Call, lists: Any, times: Any = None) -> tuple[_Series, Groups, Any]:
    """The values of the lists, their groups, and the results of `call` with each list as a group."""
    sizes, offsets = lists.list.len().fill_null(0).to_numpy(), np.zeros(len(lists) + 1, np.uint32)
    np.cumsum(sizes, out=offsets[1:])
    if times is not None and not np.array_equal(times.list.len().fill_null(0).to_numpy(), sizes):
        raise ValueError("on has another length than the samples: filter both alike")
    values = _Timed(_exploded(lists), None if times is None else _exploded(times))
    if len(values.given) != offsets[-1]:
        raise ValueError("the groups have over 2**32 - 1 rows in all: take some of them at a time")
    groups = Groups(0, offsets)
    return values, groups, call(values, groups)


def _reduced(call: Call, lists: Any) -> Any:
    values, groups, results = _by_list(call, lists)
    results = with_gaps_masked(values, results, groups)
    count = math.prod(results.shape[:-1])
    flat = results.reshape(count, len(lists)).T.ravel()
    series = values.of_times(flat) if are_times(flat) else _series_of(flat).cast(pl.Float64).alias(lists.name)
    return series if results.ndim == 1 else _in_lists(series, np.full(len(lists), count))


def _changed(call: Call, *lists: Any) -> Any:
    _, groups, changed = _by_list(call, *lists)
    return _in_lists(changed, np.diff(groups.offsets))


def _in_lists(series: Any, sizes: Array) -> Any:
    # Only pyarrow could make lists from offsets. Here a sorted key does, which needs no hashing.
    key = pl.Series(np.arange(len(sizes), dtype=np.uint32).repeat(sizes)).set_sorted()
    filled = pl.DataFrame({"key": key, "x": series}).group_by("key", maintain_order=True).agg("x")["x"]
    places = pl.Series(np.cumsum(sizes > 0) - 1).set(pl.Series(sizes == 0), None)
    return (filled if sizes.all() else filled.gather(places)).alias(series.name)
