"""Weights as rows beside those of the samples."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from ._containers import container_of
from ._containers.base import Container
from ._containers.units import in_units
from ._rows import Rows
from ._samples import Samples
from ._types import Array, for_engine


def weights_in_rows(given: Any, container: Container, samples: Samples, rows: Rows) -> Samples:
    """One row for each of the `rows` of `samples`, or one for them all."""
    held = container_of(container.aligned(given))
    if held.holds_instants():
        raise TypeError("the weights are times: pass how long each value held, such as their differences")
    held = in_units(held)
    weights = held.samples()
    if weights.values.shape == samples.values.shape:
        check_labels("weights", held, container, range(samples.values.ndim))
        return rows.of(weights)
    if weights.values.ndim == len(rows.along) == 1:
        check_labels("weights", held, container, rows.along)
        if len(weights.values) == rows.length:
            return rows.shared(weights)
    raise ValueError(
        f"the weights have the shape {weights.values.shape}: give them that of the samples, "
        f"{samples.values.shape}, or one for each place along the axis"
    )


def check_labels(noun: str, beside: Container, container: Container, axes: Iterable[int]) -> None:
    """What lies `beside` these axes of the samples goes by place, which labels must not contradict."""
    for place, axis in enumerate(axes):
        ours, theirs = container.labels(axis), beside.labels(place)
        if ours is None or theirs is None:
            continue
        # An index of pandas compares quickly, and takes NaN as equal to itself.
        are_indexes = hasattr(ours, "equals") and hasattr(theirs, "equals")
        if not (ours.equals(theirs) if are_indexes else list(ours) == list(theirs)):
            raise ValueError(
                f"the {noun} have other labels than the samples, or another order: reindex them or select "
                f"their columns to match by label, or pass {noun}.to_numpy() or numpy.asarray({noun}) "
                "to match by place"
            )


def has_weightless_row(weights: Array, samples: Samples) -> bool:
    """Whether a row has samples, but no weight on any. The engine takes it for an empty one."""
    is_used = _is_used(samples)
    return bool((is_used.any(axis=1) & ~(is_used & (weights > 0)).any(axis=1)).any())


def _is_used(samples: Samples) -> Any:
    return ~(np.isnan(samples.values) | samples.full_mask())


def checked_weights(weights: Samples, samples: Samples) -> Array:
    """For rows of both. A weight may be anything where it weighs no sample, and becomes 0 there."""
    is_used = _is_used(samples)
    if len(weights.values) != len(is_used):
        is_used = is_used.any(axis=0, keepdims=True)
    values = np.where(is_used, weights.values, np.zeros((), weights.values.dtype))
    if (is_used & weights.full_mask()).any() or not (np.isfinite(values) & (values >= 0)).all():
        raise ValueError("a weight is missing, negative or infinite: give a weight of 0 to leave a value out")
    # Widening would give a float16 a longer decimal.
    return values.astype(str).astype(float) if values.dtype.str[1:] == "f2" else for_engine(values)
