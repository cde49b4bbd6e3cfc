"""Columns that Arrow or polars keep in several chunks, which are read where they lie."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from . import _native
from ._samples import Samples
from ._types import Array

# For chunks that average fewer rows, the library's own join is quicker than a Python call for each.
SHORTEST_CHUNK = 4096


def lent(column: Any, dtype: np.dtype[Any]) -> list[Samples]:
    """The chunks of a column of such numbers, over its own memory. Under a null may lie anything."""
    chunks = []
    for skipped, data, bitmap in _native.arrow_chunks(column.__arrow_c_stream__(), dtype.itemsize):
        values = data.view(dtype)
        nulls = None if bitmap is None else np.unpackbits(~bitmap, count=len(values), bitorder="little")
        chunks.append(Samples(values, None if nulls is None else nulls.view(bool))[skipped:])
    return chunks or [Samples(np.zeros(0, dtype))]


def joined(chunks: Sequence[Samples]) -> Samples:
    """One chunk is not copied."""
    if len(chunks) == 1:
        return chunks[0]
    return Samples(np.concatenate([chunk.values for chunk in chunks]), joined_mask(chunks))


def joined_mask(chunks: Sequence[Samples]) -> Array | None:
    if len(chunks) == 1 or all(chunk.mask is None for chunk in chunks):
        return chunks[0].mask
    return np.concatenate([chunk.full_mask() for chunk in chunks])


def shape_of(chunks: Sequence[Samples]) -> tuple[int, ...]:
    return (sum(len(chunk.values) for chunk in chunks), *chunks[0].values.shape[1:])
