"""The groups along one axis, and rows in which each of them lies together."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._chunks import joined_mask
from ._labels import Labels
from ._rows import Axis, Rows, Weigh
from ._samples import Samples
from ._types import Array, for_engine
from ._warnings import Remarks

Indexes: TypeAlias = NDArray[np.uint32]


@dataclass(slots=True)
class Groups:
    axis: int
    # Where each group starts once they lie together, and where the last one ends.
    offsets: Indexes
    # The place that each row then has, unless they lie so already.
    places: Indexes | None = None
    # Gives the names of the keys, and each group's keys. The groups of an expression have none.
    labels: Callable[[], Labels] | None = None


# What a function works along.
Along: TypeAlias = Axis | Groups


def rows_of(shape: tuple[int, ...], along: Along) -> Rows:
    return GroupedRows(shape, along) if isinstance(along, Groups) else Rows(shape, along)


class GroupedRows(Rows):
    """Each row has a result for each group, and these stand where the axis stood."""

    def __init__(self, shape: tuple[int, ...], groups: Groups) -> None:
        super().__init__(shape, groups.axis)
        self._groups, self.offsets = groups, groups.offsets
        self.groups = self.count * (len(groups.offsets) - 1)

    def of_chunks(self, chunks: list[Samples]) -> Samples:
        places = self._groups.places
        if len(chunks) == 1 or places is None:
            return super().of_chunks(chunks)
        column, start = np.empty((1, self.length), chunks[0].values.dtype), 0
        for chunk in chunks:
            _reorder(chunk.values[np.newaxis], places[start : start + len(chunk.values)], column, back=False)
            start += len(chunk.values)
        mask = joined_mask(chunks)
        return Samples(column, None if mask is None else self._of(mask))

    def _of(self, array: Array) -> Array:
        return _reordered(super()._of(array), self._groups.places, back=False)

    def shared(self, samples: Samples) -> Samples:
        return GroupedRows(samples.values.shape, replace(self._groups, axis=0)).of(samples)

    def restored(self, rows: Array) -> Array:
        return super().restored(_reordered(rows, self._groups.places, back=True))

    def each_group(self) -> Iterator[Any]:
        ends = self._groups.offsets.tolist()
        return ((row, slice(*span)) for row in range(self.count) for span in pairwise(ends))

    def weighed(self, weigh: Weigh, samples: Samples, weights: Samples, results: Array) -> Remarks:
        """Groups of one size are the rows of an array, and n values have under √(2n) sizes."""
        starts, sizes = self._groups.offsets[:-1], np.diff(self._groups.offsets)
        remarks: Remarks = None, None
        for size in np.unique(sizes):
            groups = np.flatnonzero(sizes == size)
            places, own = starts[groups, np.newaxis] + np.arange(size), np.empty_like(results[groups])
            for row in range(self.count):
                # All rows may share one of weights.
                gap, doubt = weigh(samples[row][places], weights[row % len(weights.values)][places], own)
                results[row * len(sizes) + groups], remarks = own, (remarks[0] or gap, remarks[1] or doubt)
        return remarks

    def shaped(self, results: Array, q_shape: tuple[int, ...], keepdims: bool) -> Array:
        results = results.reshape(*q_shape, *self.outer_shape, len(self._groups.offsets) - 1)
        return np.moveaxis(results, -1, len(q_shape) + self._groups.axis)


def _reordered(rows: Array, places: Indexes | None, back: bool) -> Array:
    if places is None:
        return rows
    rows = rows if rows.itemsize <= 8 else for_engine(rows)
    moved = np.empty(rows.shape, rows.dtype)
    _reorder(rows, places, moved, back)
    return moved


def _reorder(rows: Array, places: Indexes, moved: Array, back: bool) -> None:
    bits = f"u{rows.itemsize}"
    rows = np.require(rows, requirements=["A", "C"] if back else ["A"])
    _native.reorder(rows.view(bits), places, moved.view(bits), back)
