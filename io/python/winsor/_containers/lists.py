"""Lists and other sequences, which may hold further containers."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

import numpy as np

from .._samples import Samples, concatenated, numbers
from .._types import check_integers_kept
from . import container_of, is_list
from .base import Container, MaskedArray

# NumPy does not answer Ctrl-C while it reads a list, so it gets about this many values at a time.
_PIECE = 2**20


def read(given: Sequence[Any]) -> Container:
    try:
        samples = _samples(given)
    except TypeError:
        if _holds_containers(given):
            raise
        # It may hold times, durations or decimals. Reading anything else gives the same error again.
        return Container(np.asarray(given))
    except ValueError:
        _common_shape(given)
        raise
    if samples.mask is None:
        return Container(samples.values)
    if samples.values.dtype.kind == "f":
        # Whoever drops the mask must not find zeros.
        samples.values[samples.mask] = np.nan
    return MaskedArray(np.ma.MaskedArray(samples.values, samples.mask))


def _samples(items: Sequence[Any]) -> Samples:
    step = _PIECE
    if items and isinstance(items[0], (list, tuple)):
        step = _PIECE // (len(items[0]) + 1) + 1
    if len(items) > step:
        rest = iter(items)
        return concatenated([_samples(list(islice(rest, step))) for _ in range(0, len(items), step)])
    if _holds_containers(items):
        _check_order(items)
        return concatenated([_item(item)[np.newaxis] for item in items])
    values = numbers(np.asarray(items))
    are_frames_of_floats = all(type(item) is np.ndarray and item.dtype.kind == "f" for item in items)
    if values.dtype.kind == "f" and not are_frames_of_floats:
        check_integers_kept(items, values)
    return Samples(values)


def _common_shape(items: Sequence[Any], within: str = "") -> tuple[int, ...]:
    """The shape of every item, or else an error that names the first one that differs."""
    first: tuple[int, ...] = ()
    for place, item in enumerate(items):
        if is_list(type(item)):
            shape = (len(item), *_common_shape(item, f" of item {place}{within}"))
        else:
            shape = () if isinstance(item, int | float) else tuple(np.shape(item))
        if place == 0:
            first = shape
        elif shape != first:
            raise ValueError(
                f"item {place}{within} has the shape {shape}, but item 0 has {first}: "
                "give them one shape, by cropping or by padding with NaN"
            ) from None
    return first


def _check_order(items: Sequence[Any]) -> None:
    """Items go together by place, which is surely not meant where they have the same labels in another order."""

    def labels(item: Any) -> list[Any]:
        # Those of xarray, or of pandas.
        if hasattr(item, "dims") and hasattr(item, "indexes"):
            return [item.dims, *map(item.indexes.get, item.dims)]
        return [None, *getattr(item, "axes", ())] if hasattr(item, "iloc") else []

    first = labels(items[0])
    for place, item in enumerate(items):
        for ours, theirs in zip(first, labels(item), strict=False):
            if ours is None or theirs is None or (hasattr(ours, "equals") and ours.equals(theirs)):
                continue
            if list(ours) != list(theirs) and set(ours) == set(theirs):
                raise ValueError(
                    f"item {place} has the labels or dimensions of the first in another order: "
                    "align them, or to go by place, pass each item's to_numpy()"
                )


def _item(item: Any) -> Samples:
    container = container_of(item)
    if container.has_unit:
        raise TypeError(
            "the list holds quantities, whose units may differ: make one quantity of it, "
            "with astropy.units.Quantity(values) or pint.Quantity.from_list(values)"
        )
    return container.read()


def _holds_containers(items: Sequence[Any]) -> bool:
    """Whether a list holds masked arrays, series or quantities, whose masks and units NumPy would drop."""
    kinds = set(map(type, items))
    if any(
        hasattr(kind, "__array__") and kind is not np.ndarray and not issubclass(kind, np.generic)
        for kind in kinds
    ):
        return True
    lists = set(filter(is_list, kinds))
    return bool(lists) and any(type(item) in lists and _holds_containers(item) for item in items)
