"""Work along short axes of a Dask array, block by block."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from .._containers.base import Reduction


def joined_along(data: Any, axes: Sequence[int]) -> Any:
    """Its blocks span these `axes`, and are split along the others so as not to grow."""
    others = None if np.isnan(data.size) else "auto"
    return data.rechunk({own: -1 if own in axes else others for own in range(data.ndim)})


def along_blocks(
    on_block: Callable[[Any], Any],
    data: Any,
    axes: Sequence[int],
    dtype: np.dtype[Any],
    reduction: Reduction | None,
) -> Any:
    """It first joins the blocks along the `axes`. Without a `reduction`, each result has its block's shape."""
    if any(len(data.chunks[own]) > 1 for own in axes):
        data = joined_along(data, axes)
    if reduction is None:
        return data.map_blocks(on_block, meta=data._meta.astype(dtype))
    chunks = [(1,) if own in axes else data.chunks[own] for own in range(data.ndim)]
    kept = [own for own in range(data.ndim) if reduction.keepdims or own not in axes]
    shape = [(length,) for length in reduction.q_shape] + [chunks[own] for own in kept]
    return data.map_blocks(
        on_block,
        drop_axis=[own for own in axes if own not in kept],
        new_axis=range(len(reduction.q_shape)),
        chunks=shape,
        meta=np.zeros([0] * len(shape), dtype),
    )
