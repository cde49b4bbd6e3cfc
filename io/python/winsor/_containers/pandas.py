"""The series, frames, indexes and extension arrays of pandas."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import numpy as np
import pandas as pd

from .._chunks import joined
from .._groups import Groups
from .._keys import codes_of, masked_codes
from .._parameters import NanPolicy
from .._rows import DEFAULT, Axis, Default
from .._samples import Decimals, Samples, numbers, with_nulls
from .._types import Array, Measure, are_times
from . import container_of
from .base import Call, Container, Key, Reduction
from .frames import Frame, each_typed, in_long_form

_MASKED = (pd.arrays.IntegerArray, pd.arrays.FloatingArray, pd.arrays.BooleanArray)


def read(given: Any) -> Container:
    if isinstance(given, pd.DataFrame):
        types = set(given.dtypes)
        is_one_array = len(types) == 1 and all(
            isinstance(own, np.dtype) and own.kind not in "MmO" for own in types
        )
        return _OneArrayFrame(given) if is_one_array else _Frame(given)
    if isinstance(given, pd.Series | pd.Index | pd.api.extensions.ExtensionArray):
        return _Series(given)
    raise TypeError(
        f"a pandas {type(given).__name__} is no series or frame: pass one, "
        "or for groups give this function to agg() or transform()"
    )


class _Labelled(Container):
    nan_policy: NanPolicy = "omit"
    may_be_empty = True
    has_nulls = True

    def labels(self, axis: int) -> Any:
        return self.given.axes[axis] if isinstance(self.given, pd.Series | pd.DataFrame) else None

    def key_named(self, name: Any) -> Key:
        """A level of the index is a key too, as in pandas' own groupby."""
        level = self._level(name)
        return super().key_named(name) if level is None else Key(name, _Series(level))

    def timed_by(self, on: Any) -> Any:
        level = self._level(on) if np.isscalar(on) else None
        return super().timed_by(on) if level is None else level

    def _level(self, name: Any) -> Any:
        index = self.labels(0)
        if index is None or name not in index.names or name in getattr(self.given, "columns", ()):
            return None
        return index.get_level_values(name)


class _Series(_Labelled):
    def _array(self) -> Any:
        return getattr(self.given, "array", self.given)

    def read(self) -> Samples:
        dtype = self.given.dtype
        if isinstance(dtype, np.dtype | pd.SparseDtype):
            return Samples(numbers(np.asarray(self.given)))
        if hasattr(dtype, "units"):
            raise TypeError("the series would lose its unit: pass the quantity that it holds")
        if self._is_arrow_numbers():
            return joined(self.chunks())
        array = self._array()
        nulls = np.asarray(array.isna())
        if isinstance(array, _MASKED):
            # No public call of pandas gives these values without a copy.
            return Samples(array._data, nulls if nulls.any() else None)
        return with_nulls(np.asarray(array[~nulls]), nulls)

    def chunks(self) -> list[Samples]:
        if not self._is_arrow_numbers():
            return super().chunks()
        return container_of(self._array().__arrow_array__()).chunks()

    def _is_arrow_numbers(self) -> bool:
        return isinstance(self.given.dtype, pd.ArrowDtype) and self.given.dtype.kind in "iuf"

    def _bare(self) -> Container | None:
        """What holds its values, if Arrow does, or NumPy as objects."""
        if isinstance(self.given.dtype, pd.ArrowDtype):
            return container_of(self._array().__arrow_array__())
        return Container(np.asarray(self.given)) if self.given.dtype == object else None

    def _of_bare(self, bare: Any) -> Any:
        if isinstance(self.given.dtype, pd.ArrowDtype):
            return pd.arrays.ArrowExtensionArray(bare)
        return bare

    def times(self) -> Array | None:
        dtype = self.given.dtype
        if isinstance(dtype, np.dtype | pd.DatetimeTZDtype) and dtype.kind in "Mm":
            return np.asarray(self.given, dtype.base)
        return None if (bare := self._bare()) is None else bare.times()

    def kind_of_labels(self) -> str | None:
        if isinstance(self.given.dtype, pd.CategoricalDtype):
            return "categories"
        return super().kind_of_labels() if (bare := self._bare()) is None else bare.kind_of_labels()

    def decimals(self) -> Decimals | None:
        return None if (bare := self._bare()) is None else bare.decimals()

    def of_times(self, times: Array) -> Any:
        if (bare := self._bare()) is not None:
            return self._of_bare(bare.of_times(times))
        zone = getattr(self.given.dtype, "tz", None) if times.dtype.kind == "M" else None
        return pd.array(times) if zone is None else pd.array(times).tz_localize("UTC").tz_convert(zone)

    def with_times(self, times: Array, measure: Measure) -> Any:
        return self._holding(self.of_times(times))

    def with_decimals(self, decimals: Decimals) -> Any:
        bare = self._bare()
        assert bare is not None
        return self._holding(self._of_bare(bare.with_decimals(decimals)))

    def apply_by_group(self, call: Call, groups: Groups, keys: list[Key], reduction: Reduction | None) -> Any:
        results = call(self, groups)
        if reduction is None:
            return results
        keys, (results,) = in_long_form(keys, [results], reduction, None)
        return pd.Series(self.typed(results), _index_of(keys), name=getattr(self.given, "name", None))

    def codes(self) -> list[Array]:
        if isinstance(self.given, pd.MultiIndex):
            raise TypeError("the keys are an index of several levels: pass a list of the levels' names")
        dtype = self.given.dtype
        # pandas would hash Python's objects without a pause for Ctrl-C.
        if isinstance(dtype, np.dtype) or getattr(dtype, "storage", None) == "python":
            return codes_of(np.asarray(self.given))
        # The factorize of Arrow's arrays tells the two zeros apart.
        if dtype.kind == "f":
            samples = self.read()
            return masked_codes(samples.values, samples.mask)
        array = self._array()
        return [array.codes if isinstance(dtype, pd.CategoricalDtype) else array.factorize()[0]]

    def taken(self, rows: Array) -> Container:
        return _Series(self._array().take(rows))

    def plain(self) -> Any:
        return [None if pd.isna(key) is True else key for key in self.given.tolist()]

    def returned(self) -> Any:
        is_numpy = isinstance(self.given.dtype, np.dtype) or type(self.given) is pd.arrays.NumpyExtensionArray
        return np.asarray(self.given) if is_numpy else self.given

    def winsorized(self, samples: Samples) -> Any:
        array, dtype = self._array(), self.given.dtype
        if isinstance(dtype, np.dtype):
            return self._holding(samples.values)
        if isinstance(array, _MASKED):
            return self._holding(type(array)(samples.values, samples.full_mask().copy()))
        if isinstance(dtype, pd.ArrowDtype):
            from .arrow import array_of

            return self._holding(pd.arrays.ArrowExtensionArray(array_of(samples, dtype.pyarrow_dtype)))
        present = samples.values[~samples.full_mask()]
        if isinstance(dtype, pd.CategoricalDtype) and not np.isin(present, dtype.categories).all():
            # A limit that is no category would become a null.
            dtype = _with_categories(dtype, np.unique(present))
        places = np.where(samples.full_mask(), -1, np.cumsum(~samples.full_mask()) - 1)
        return self._holding(pd.array(present, dtype).take(places, allow_fill=True))

    def rolled(self, results: Samples, measure: Measure) -> Any:
        if isinstance(self._array(), _MASKED):
            return self._holding(pd.arrays.FloatingArray(results.values, results.full_mask()))
        if isinstance(self.given.dtype, pd.ArrowDtype):
            from .arrow import array_of

            return self._holding(pd.arrays.ArrowExtensionArray(array_of(results)))
        return self._holding(results.values)

    def _holding(self, array: Any) -> Any:
        given = self.given
        if isinstance(given, pd.Series):
            return given._constructor(array, index=given.index, copy=False).__finalize__(given)
        return pd.Index(array, name=given.name) if isinstance(given, pd.Index) else array


class _Frame(_Labelled, Frame):
    def columns(self) -> Iterable[tuple[Any, Any]]:
        return list(self.given.items())

    def of_columns(self, columns: list[Any]) -> Any:
        # By place, since names may repeat, and without the index, since labels may too.
        # With its type, or pandas would turn objects into text or times, and None into NaN.
        bare = (pd.Series(own.array, dtype=own.dtype, copy=False) for own in columns)
        return self._holding(dict(enumerate(bare)))

    def _holding(self, data: Any) -> Any:
        frame = self.given._constructor(data, copy=False)
        frame.index, frame.columns = self.given.index, self.given.columns
        return frame.__finalize__(self.given)

    def of_results(self, results: list[Any], reduction: Reduction) -> Any:
        if any(map(are_times, results)) and len(reduction.q_shape) <= 1:
            typed = each_typed(self.columns(), [np.atleast_1d(own) for own in results])
            frame = pd.DataFrame(dict(enumerate(typed))).set_axis(self.given.columns, axis=1)
            return (
                frame.set_axis(np.asarray(reduction.q)) if reduction.q_shape else frame.iloc[0].rename(None)
            )
        stacked = np.stack(results, axis=-1) if results else np.zeros((*reduction.q_shape, 0))
        return _labelled(stacked, self.given.columns, reduction)

    def without(self, name: Any) -> Container:
        return read(self.given.drop(columns=[name]))

    def passed_on(self, column: Any) -> Any:
        return column.copy()

    def of_group_results(
        self, keys: list[Key], columns: list[tuple[Any, Any]], results: list[Array], reduction: Reduction
    ) -> Any:
        keys, results = in_long_form(keys, results, reduction, None)
        frame = pd.DataFrame(dict(enumerate(each_typed(columns, results))), _index_of(keys), copy=False)
        frame.columns = self.given.columns[self.given.columns.isin([name for name, _ in columns])]
        return frame

    def of_row_results(self, results: Array, reduction: Reduction) -> Any:
        return _labelled(self.typed(results), self.given.index, reduction)


class _OneArrayFrame(_Frame):
    """A frame of one NumPy type of number, which takes one call however many columns it has."""

    def apply(self, call: Call, axis: Axis | Default, reduction: Reduction | None = None) -> Any:
        if self._passed:
            return super().apply(call, axis, reduction)
        # A refusal is found again column by column, so that it can name the column.
        with suppress(TypeError, ValueError):
            return call(self, 0 if axis is DEFAULT else axis)
        return super().apply(call, axis, reduction)

    def times(self) -> Array | None:
        return None

    def read(self) -> Samples:
        return Samples(numbers(self.given.to_numpy()))

    def winsorized(self, samples: Samples) -> Any:
        return self._holding(samples.values)

    def rolled(self, results: Samples, measure: Measure) -> Any:
        return self._holding(results.values)


def _index_of(keys: list[Key]) -> Any:
    def level(key: Key) -> Any:
        own = key.held.given if isinstance(key.held, _Series) else key.held.plain()
        # Beside a null, pandas would round long integers to floats.
        dtype = object if isinstance(own, list) and any(item is None for item in own) else None
        if str(getattr(own, "dtype", "")) == "float16":
            own = Container(np.asarray(own)).plain()
        if len(keys) > 1 and str(getattr(own, "dtype", "")).startswith("dictionary"):
            # pandas cannot make a level of Arrow's dictionary if that has nulls.
            own = own.astype(pd.ArrowDtype(own.dtype.pyarrow_dtype.value_type))
        return pd.Index(own, dtype, name=key.name, tupleize_cols=False)

    return level(keys[0]) if len(keys) == 1 else pd.MultiIndex.from_arrays(list(map(level, keys)))


def _with_categories(dtype: Any, values: Array) -> Any:
    """New categories have a place in an order only if that goes by value."""
    old, new = dtype.categories, dtype.categories.union(values).sort_values()
    if old.is_monotonic_increasing or not dtype.ordered:
        return pd.CategoricalDtype(new, dtype.ordered)
    if old.is_monotonic_decreasing:
        return pd.CategoricalDtype(new[::-1], ordered=True)
    raise ValueError("a limit has no place in the order of the categories: convert them to numbers")


def _labelled(results: Array, labels: Any, reduction: Reduction) -> Any:
    """The shapes are those of pandas' own quantile. It has none for probabilities in several dimensions."""
    if results.ndim == 1:
        return pd.Series(results, labels)
    return pd.DataFrame(results, np.asarray(reduction.q), labels) if results.ndim == 2 else results
