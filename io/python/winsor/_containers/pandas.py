"""The series, frames, indexes and extension arrays of pandas."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import numpy as np
import pandas as pd

from .._groups import Groups
from .._keys import codes_of, masked_codes
from .._parameters import NanPolicy
from .._rows import DEFAULT, Axis, Default
from .._samples import Samples, numbers, with_nulls
from .._types import Array, Measure
from .base import Call, Container, Key, Reduction
from .frames import Frame, in_long_form

_MASKED = (pd.arrays.IntegerArray, pd.arrays.FloatingArray, pd.arrays.BooleanArray)


def read(given: Any) -> Container:
    if isinstance(given, pd.DataFrame):
        types = set(given.dtypes)
        is_one_array = len(types) == 1 and all(isinstance(dtype, np.dtype) for dtype in types)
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
        index = self.labels(0)
        if index is None or name not in index.names or name in getattr(self.given, "columns", ()):
            return super().key_named(name)
        return Key(name, _Series(index.get_level_values(name)))


class _Series(_Labelled):
    def _array(self) -> Any:
        return getattr(self.given, "array", self.given)

    def read(self) -> Samples:
        dtype = self.given.dtype
        if isinstance(dtype, np.dtype | pd.SparseDtype):
            return Samples(numbers(np.asarray(self.given)))
        if hasattr(dtype, "units"):
            raise TypeError("the series would lose its unit: pass the quantity that it holds")
        array = self._array()
        nulls = np.asarray(array.isna())
        # Before pandas 2.2, an array that can hold nulls became one of objects unless asked otherwise.
        plain_type = dtype.numpy_dtype if isinstance(array, _MASKED) else None
        return with_nulls(np.asarray(array[~nulls], plain_type), nulls)

    def apply_by_group(self, call: Call, groups: Groups, keys: list[Key], reduction: Reduction | None) -> Any:
        results = call(self, groups)
        if reduction is None:
            return results
        keys, (results,) = in_long_form(keys, [results], reduction, None)
        return pd.Series(results, _index_of(keys), name=getattr(self.given, "name", None))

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
        return self._holding({place: column.array for place, column in enumerate(columns)})

    def _holding(self, data: Any) -> Any:
        frame = self.given._constructor(data, index=self.given.index, copy=False)
        frame.columns = self.given.columns
        return frame.__finalize__(self.given)

    def of_results(self, results: list[Any], reduction: Reduction) -> Any:
        stacked = np.stack(results, axis=-1) if results else np.zeros((*reduction.q_shape, 0))
        return _labelled(stacked, self.given.columns, reduction)

    def apply_by_group(self, call: Call, groups: Groups, keys: list[Key], reduction: Reduction | None) -> Any:
        frame = super().apply_by_group(call, groups, keys, reduction)
        if reduction is None:
            # A write to the result must not reach the input.
            for key in filter(lambda key: key.is_column, keys):
                frame[key.name] = frame[key.name].copy()
        return frame

    def of_group_results(
        self, keys: list[Key], names: list[Any], results: list[Array], reduction: Reduction
    ) -> Any:
        keys, results = in_long_form(keys, results, reduction, None)
        frame = pd.DataFrame(dict(enumerate(results)), _index_of(keys), copy=False)
        frame.columns = self.given.columns[self.given.columns.isin(names)]
        return frame

    def of_row_results(self, results: Array, reduction: Reduction) -> Any:
        return _labelled(results, self.given.index, reduction)


class _OneArrayFrame(_Frame):
    """A frame of one NumPy type, which takes one call however many columns it has."""

    def apply(self, call: Call, axis: Axis | Default, reduction: Reduction | None = None) -> Any:
        # A refusal is found again column by column, so that it can name the column.
        with suppress(TypeError, ValueError):
            return call(self, 0 if axis is DEFAULT else axis)
        return super().apply(call, axis, reduction)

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
