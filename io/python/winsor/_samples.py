"""Whatever a caller passes, as an array of numbers and a mask."""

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
    """pandas and polars are known by their methods, so that neither is imported."""
    if hasattr(given, "iter_columns") and given.width:
        return _stacked([samples_of(column) for column in given.iter_columns()], axis=1)
    if hasattr(given, "isna") and given.ndim == 2 and len(given.columns):
        return _stacked([samples_of(column) for _, column in given.items()], axis=1)
    if hasattr(given, "isna") and given.ndim == 1 and not isinstance(given.dtype, np.dtype):
        nulls = np.asarray(given.isna())
        return _with_nulls(given[~nulls], nulls)
    if hasattr(given, "is_null") and (nulls := np.asarray(given.is_null())).any():
        return _with_nulls(given.filter(~nulls), nulls)
    if isinstance(given, list | tuple):
        return _of_list(given)
    array = _numbers(np.asanyarray(given))
    return Samples(np.asarray(array), np.ma.getmaskarray(array) if np.ma.is_masked(array) else None)


def is_series(given: object) -> bool:
    return hasattr(given, "isna") or hasattr(given, "is_null")


def _of_list(items: list[Any] | tuple[Any, ...]) -> Samples:
    if _hides_gaps(items):
        return _stacked([samples_of(item) for item in items], axis=0)
    values = _numbers(np.asarray(items))
    if values.dtype.kind == "f":
        check_integers_kept(items, values)
    return Samples(values)


def _hides_gaps(items: list[Any] | tuple[Any, ...]) -> bool:
    """Whether a list holds masked arrays or series, whose masks and nulls NumPy would drop."""
    kinds = set(map(type, items))
    if any(issubclass(kind, np.ma.MaskedArray) or is_series(kind) for kind in kinds):
        return True
    is_nested = any(issubclass(kind, list | tuple) for kind in kinds)
    return is_nested and any(isinstance(item, list | tuple) and _hides_gaps(item) for item in items)


def _with_nulls(present: object, nulls: NDArray[np.bool_]) -> Samples:
    # Without its nulls, a series of integers stays one in NumPy.
    kept = _numbers(np.asarray(present)) if not nulls.all() else np.zeros(0)
    if not nulls.any():
        return Samples(kept)
    values = np.zeros(nulls.shape + kept.shape[1:], kept.dtype)
    values[~nulls] = kept
    return Samples(values, np.broadcast_to(nulls, values.T.shape).T)


def _stacked(parts: list[Samples], axis: int) -> Samples:
    # What lies under a mask must not decide the type, nor be refused by it.
    masks = [np.zeros(part.values.shape, bool) if part.mask is None else part.mask for part in parts]
    kept = in_common_type([part.values[~mask] for part, mask in zip(parts, masks, strict=True)])
    mask = np.stack(masks)
    values = np.zeros(mask.shape, kept[0].dtype)
    values[~mask] = np.concatenate(kept)
    return Samples(np.moveaxis(values, 0, axis), np.moveaxis(mask, 0, axis) if mask.any() else None)


def _numbers(array: Array) -> Array:
    if array.dtype.kind in "biuf":
        return array
    if array.dtype.kind == "O":
        raise TypeError(
            "the samples must be floats, or integers of up to 64 bits, with NaN for a missing one: "
            "convert them, as with numpy.asarray(values, dtype=float)"
        )
    raise TypeError(f"the samples are {array.dtype}: convert them to integers or floats")
