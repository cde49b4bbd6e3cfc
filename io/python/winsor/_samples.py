"""Whatever a caller passes, as an array of numbers and a mask."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._types import Array, check_integers_kept, in_common_type


@dataclass(frozen=True)
class Samples:
    values: Array
    # True where a value is masked or null.
    mask: NDArray[np.bool_] | None = None


def samples_of(given: Any) -> Samples:
    """The types of other libraries are known by their methods, so that none is imported."""
    kind = type(given)
    if hasattr(kind, "__dask_graph__"):
        return samples_of(given.compute())
    if columns := _columns(given):
        return _stacked([samples_of(column) for column in columns], axis=1)
    if hasattr(kind, "isna") and given.ndim == 1 and not isinstance(given.dtype, np.dtype):
        nulls = np.asarray(given.isna())
        return _with_nulls(given[~nulls], nulls)
    if hasattr(kind, "is_null"):
        nulls = np.asarray(given.is_null())
        return _with_nulls(given.filter(~nulls) if nulls.any() else given, nulls)
    if _is_list(kind):
        return _of_list(given)
    array = _numbers(np.asanyarray(given))
    if not np.ma.is_masked(array):
        return Samples(np.asarray(array))
    # A long double under the mask must not be refused for its digits.
    return Samples(
        np.ma.filled(array, 0) if array.itemsize > 8 else np.asarray(array), np.ma.getmaskarray(array)
    )


def is_series(kind: type) -> bool:
    return hasattr(kind, "isna") or hasattr(kind, "is_null")


def _is_list(kind: type) -> bool:
    return issubclass(kind, Sequence) and not issubclass(kind, str | bytes | bytearray | memoryview)


def _columns(given: Any) -> list[Any]:
    """Those of a frame whose nulls or integers NumPy might lose."""
    for method in ("iter_columns", "itercolumns"):
        if hasattr(type(given), method):
            return list(getattr(given, method)())
    if hasattr(type(given), "isna") and given.ndim == 2:
        types = set(given.dtypes)
        if len(types) > 1 or not all(isinstance(dtype, np.dtype) for dtype in types):
            return [column for _, column in given.items()]
    return []


def _of_list(items: Sequence[Any]) -> Samples:
    if _hides_gaps(items):
        return _stacked([samples_of(item) for item in items], axis=0)
    values = _numbers(np.asarray(items))
    if values.dtype.kind == "f":
        check_integers_kept(items, values)
    return Samples(values)


def _hides_gaps(items: Sequence[Any]) -> bool:
    """Whether a list holds masked arrays, series or the like, whose masks and nulls NumPy would drop."""
    kinds = set(map(type, items))
    if any(
        hasattr(kind, "__array__") and kind is not np.ndarray and not issubclass(kind, np.generic)
        for kind in kinds
    ):
        return True
    lists = set(filter(_is_list, kinds))
    return bool(lists) and any(type(item) in lists and _hides_gaps(item) for item in items)


def _with_nulls(present: Any, nulls: NDArray[np.bool_]) -> Samples:
    if str(getattr(present, "dtype", "")).endswith("Int128"):
        raise TypeError("the samples have 128 bits: cast them to integers of 64 bits, or to floats")
    # Without its nulls, a series of integers stays one in NumPy.
    kept = np.asarray(present)
    if kept.ndim != 1:
        raise TypeError("the series is nested: explode or unnest it first")
    # A series of nothing but nulls may have no type.
    kept = _numbers(kept) if kept.size or kept.dtype.kind != "O" else np.zeros(0)
    if not nulls.any():
        return Samples(kept)
    values = np.zeros(nulls.shape, kept.dtype)
    values[~nulls] = kept
    return Samples(values, nulls)


def _stacked(parts: list[Samples], axis: int) -> Samples:
    if all(part.mask is None for part in parts):
        return Samples(np.moveaxis(np.stack(in_common_type([part.values for part in parts])), 0, axis))
    # What lies under a mask must not decide the type, nor be refused by it.
    masks = [np.zeros(part.values.shape, bool) if part.mask is None else part.mask for part in parts]
    kept = in_common_type([part.values[~mask] for part, mask in zip(parts, masks, strict=True)])
    mask = np.stack(masks)
    values = np.zeros(mask.shape, kept[0].dtype)
    values[~mask] = np.concatenate(kept)
    return Samples(np.moveaxis(values, 0, axis), np.moveaxis(mask, 0, axis))


def _numbers(array: Array) -> Array:
    if array.dtype.kind in "biuf":
        return array
    if array.dtype.kind == "O":
        raise TypeError(
            "the samples must be floats, or integers of up to 64 bits, with NaN for a missing one: "
            "convert them, as with numpy.asarray(values, dtype=float)"
        )
    raise TypeError(f"the samples are {array.dtype}: convert them to integers or floats")
