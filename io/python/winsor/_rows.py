"""An array as the rows that the engine works along, and the way back."""

import math
from collections.abc import Callable, Iterator
from enum import Enum
from typing import Any, TypeAlias

import numpy as np
from numpy.lib.array_utils import normalize_axis_tuple

from ._chunks import joined
from ._samples import Samples
from ._types import Array
from ._warnings import Remarks


class Default(Enum):
    """An axis that was not given. That is not None, which pools the columns of a frame."""

    AXIS = "each column of a frame, or all the values of an array"

    def __repr__(self) -> str:
        return f"<{self.value}>"


Axis: TypeAlias = int | tuple[int, ...] | None
Weigh: TypeAlias = Callable[[Samples, Samples, Array], Remarks]
DEFAULT = Default.AXIS


class Rows:
    # Where the groups of a row start and end, unless each row is one group.
    offsets: Array | None = None

    def __init__(self, shape: tuple[int, ...], axis: Axis) -> None:
        # The axes that a row runs along, and those that a result for each row keeps.
        self.along = list(range(len(shape))) if axis is None else axes(axis, len(shape))
        self.kept = [] if axis is None else [other for other in range(len(shape)) if other not in self.along]
        self._order = self.kept + self.along
        self._ordered_shape = tuple([shape[each] for each in self._order])
        # The shape of a result with one value for each row.
        self.outer_shape = self._ordered_shape[: len(self.kept)]
        self.count = self.groups = math.prod(self.outer_shape)
        self.length = math.prod(self._ordered_shape[len(self.kept) :])

    def of(self, samples: Samples) -> Samples:
        return Samples(self._of(samples.values), None if samples.mask is None else self._of(samples.mask))

    def of_chunks(self, chunks: list[Samples]) -> Samples:
        """Like `of`. Several chunks are copied once."""
        return self.of(joined(chunks))

    def _of(self, array: Array) -> Array:
        return array.transpose(self._order).reshape(self.count, self.length)

    def stacked(self, samples: Samples) -> Samples:
        """Like `of`, but the axes that are kept stay apart, since joining them may take a copy."""
        shape = [size for size in self.outer_shape if size != 1] or [1]

        def moved(array: Array) -> Array:
            return array.transpose(self._order).reshape(*shape, self.length)

        return Samples(moved(samples.values), None if samples.mask is None else moved(samples.mask))

    def shared(self, samples: Samples) -> Samples:
        """One row, of values that lie along the axis."""
        return samples[np.newaxis]

    def restored(self, rows: Array) -> Array:
        """The array that has these rows."""
        return rows.reshape(self._ordered_shape).transpose(np.argsort(self._order).tolist())

    def each_group(self) -> Iterator[Any]:
        """Its index in the rows."""
        return iter(range(self.count))

    def weighed(self, weigh: Weigh, samples: Samples, weights: Samples, results: Array) -> Remarks:
        """Has `weigh`, which takes each row as one group, fill in the results of all the groups."""
        return weigh(samples, weights, results)

    def shaped(self, results: Array, q_shape: tuple[int, ...], keepdims: bool) -> Array:
        """The results of all the groups, for each probability in turn, along the axes that are kept."""
        results = results.reshape(q_shape + self.outer_shape)
        return np.expand_dims(results, [len(q_shape) + axis for axis in self.along]) if keepdims else results


def axes(axis: int | tuple[int, ...], dimensions: int) -> list[int]:
    try:
        return list(normalize_axis_tuple(axis, dimensions, "axis"))
    except (TypeError, OverflowError):
        raise TypeError(
            f"axis must be the number of an axis, a tuple of them or None, not {axis!r}"
        ) from None
