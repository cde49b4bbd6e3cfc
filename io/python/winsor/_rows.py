"""An array as the rows that the engine works along, and the way back."""

import math
from typing import TypeAlias

import numpy as np
from numpy.lib.array_utils import normalize_axis_tuple

from ._samples import Samples
from ._types import Array

Axis: TypeAlias = int | tuple[int, ...] | None


class Rows:
    def __init__(self, samples: Samples, axis: Axis) -> None:
        shape = samples.values.shape
        # The axes in the order that puts those of a row last.
        self._order = list(range(len(shape)))
        kept = 0
        if axis is not None:
            along = _axes(axis, len(shape))
            self._order = [other for other in self._order if other not in along] + along
            kept = len(shape) - len(along)
        self._ordered_shape = tuple(shape[each] for each in self._order)
        # That of a result with one value for each row.
        self.outer_shape = self._ordered_shape[:kept]
        self.length = math.prod(self._ordered_shape[kept:])
        self.values = self.alike(samples.values)
        self.mask = None if samples.mask is None else self.alike(samples.mask)

    def alike(self, array: Array) -> Array:
        """The rows of another array of the same shape."""
        return array.transpose(self._order).reshape(math.prod(self.outer_shape), self.length)

    def restored(self, rows: Array) -> Array:
        """The array that has these rows."""
        return rows.reshape(self._ordered_shape).transpose(np.argsort(self._order).tolist())


def _axes(axis: int | tuple[int, ...], dimensions: int) -> list[int]:
    try:
        return list(normalize_axis_tuple(axis, dimensions, "axis"))
    except (TypeError, OverflowError):
        raise TypeError(
            f"axis must be the number of an axis, a tuple of them or None, not {axis!r}"
        ) from None
