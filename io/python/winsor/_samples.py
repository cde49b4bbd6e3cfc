"""Numbers and a mask, which is what every container comes down to."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ._types import Array, in_common_type

Mask: TypeAlias = NDArray[np.bool_]


@dataclass(slots=True)
class Samples:
    values: Array
    # True where a value is masked or null.
    mask: Mask | None = None

    def __getitem__(self, index: Any) -> "Samples":
        return Samples(self.values[index], None if self.mask is None else self.mask[index])

    def full_mask(self) -> Mask:
        return np.zeros(self.values.shape, bool) if self.mask is None else self.mask


@dataclass(slots=True)
class Decimals:
    # Integers, which stand for themselves times ten to the `exponent`.
    samples: Samples
    exponent: int
    # Whether zeros were dropped from their ends, so that they fit 64 bits.
    is_coarser: bool = False


def with_nulls(present: Array, nulls: Mask) -> Samples:
    """The samples of a series, given its values without the nulls, so that integers stay integers."""
    if present.ndim != 1:
        raise TypeError("the series is nested: explode or unnest it first")
    # A series of nothing but nulls may have no type.
    present = numbers(present) if present.size or present.dtype.kind != "O" else np.zeros(0)
    if not nulls.any():
        return Samples(present)
    values = np.zeros(nulls.shape, present.dtype)
    values[~nulls] = present
    return Samples(values, nulls)


def concatenated(parts: Sequence[Samples]) -> Samples:
    """The parts one after another along their first axis, in a type that holds them all."""
    if all(part.mask is None for part in parts):
        return Samples(np.concatenate(in_common_type([part.values for part in parts])))
    # What lies under a mask must not decide the type, nor be refused by it.
    kept = in_common_type([part.values[~part.full_mask()] for part in parts])
    mask = np.concatenate([part.full_mask() for part in parts])
    values = np.zeros(mask.shape, kept[0].dtype)
    values[~mask] = np.concatenate(kept)
    return Samples(values, mask)


def numbers(array: Array) -> Array:
    """Refuses an array of anything but numbers, and says how to convert it without loss."""
    if array.dtype.kind in "biuf":
        return array
    if array.ndim == 0:
        raise TypeError(f"a {type(array.item()).__name__} is no list, array, series or frame of numbers")
    kinds = {type(item) for item in array.flat} if array.dtype.kind == "O" else {array.dtype.type}

    def holds(*wanted: type) -> bool:
        return any(issubclass(kind, wanted) for kind in kinds)

    if holds(np.timedelta64, timedelta):
        raise TypeError(
            "durations are not taken here: divide them by their unit, as in "
            "numpy.asanyarray(values, 'm8[ns]') / numpy.timedelta64(1, 's'), which turns NaT into NaN"
        )
    if holds(np.datetime64, date):
        raise TypeError(
            "times are not taken here: subtract an origin, and divide the durations by "
            "numpy.timedelta64(1, 's'), which turns NaT into NaN"
        )
    if holds(Decimal):
        raise TypeError(
            "decimals are not taken here: to keep every digit, multiply them by a power of ten that makes "
            "them whole, and convert them to integers of 64 bits; floats would round them"
        )
    if holds(list, tuple, dict, np.ndarray):
        raise TypeError("the samples are nested lists or records: explode or unnest them first")
    if array.dtype.kind == "O" and not holds(str):
        if holds(type(None)):
            raise TypeError("the samples hold None: use floats, with NaN for a missing one")
        if any(isinstance(item, int) and not -(2**63) <= item < 2**64 for item in array.flat):
            raise TypeError(
                "an integer has over 64 bits: convert the samples to floats, if those may round it"
            )
        names = ", ".join(sorted(kind.__name__ for kind in kinds))
        # Dask's example of a column is empty.
        held = f", and hold {names}" if names else ""
        raise TypeError(
            f"the samples have the type object{held}: convert them to integers or floats, "
            "as with astype(), with NaN for a missing one"
        )
    if holds(str):
        raise TypeError("the samples are text: convert them to integers, floats or Decimal")
    raise TypeError(f"the samples are {array.dtype}: convert them to integers or floats")
