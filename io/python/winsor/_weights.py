"""Weights as rows beside those of the samples."""

from typing import Any

import numpy as np

from ._containers import container_of
from ._containers.base import Container
from ._rows import Rows
from ._samples import Samples
from ._types import Array, for_engine


def weights_in_rows(given: Any, container: Container, samples: Samples, rows: Rows) -> Samples:
    """One row for each of the `rows` of `samples`, or one for them all."""
    weights = container_of(container.aligned(given, rows)).samples()
    if weights.values.shape == samples.values.shape:
        return rows.of(weights)
    if weights.values.shape == (rows.length,) and len(rows.along) == 1:
        return weights[np.newaxis]
    raise ValueError(
        f"the weights have the shape {weights.values.shape}: give them that of the samples, "
        f"{samples.values.shape}, or one for each place along the axis"
    )


def checked_weights(weights: Samples, samples: Samples) -> Array:
    """For rows of both. A weight may be anything where it weighs no sample, and becomes 0 there."""
    is_used: Any = ~(np.isnan(samples.values) | samples.full_mask())
    if len(weights.values) != len(is_used):
        is_used = is_used.any(axis=0, keepdims=True)
    values = np.where(is_used, weights.values, np.zeros((), weights.values.dtype))
    if (is_used & weights.full_mask()).any() or not (np.isfinite(values) & (values >= 0)).all():
        raise ValueError("a weight is missing, negative or infinite: give a weight of 0 to leave a value out")
    # Widening would give a float16 a longer decimal.
    return values.astype(str).astype(float) if values.dtype.str[1:] == "f2" else for_engine(values)
