"""Limits in Python's own types, as a pickle holds them. Later releases must read every version."""

from decimal import Decimal
from typing import Any

import numpy as np

from ._bounds import Bounds
from ._labels import Labels
from ._types import Array, are_times

VERSION = 1


def state_of(bounds: Bounds) -> dict[str, Any]:
    return {
        "shape": bounds.low.shape,
        "low": _values(bounds.low),
        "high": _values(bounds.high),
        "axes": [(own.name, own.keys) for own in bounds.axes],
        "groups": bounds.groups and (bounds.groups.name, bounds.groups.keys),
        "unit": bounds.unit,
    }


def bounds_of(state: dict[str, Any]) -> Bounds:
    low, high = (_side(*state[side]).reshape(state["shape"]) for side in ("low", "high"))
    axes = tuple(Labels(*own) for own in state["axes"])
    return Bounds(low, high, axes, state["groups"] and Labels(*state["groups"]), state["unit"])


def _values(side: Array) -> tuple[str, list[Any]]:
    """The name of its type, and floats, ticks, integers or the text of decimals. None is no limit."""
    if are_times(side):
        return side.dtype.name, side.astype(np.int64).ravel().tolist()
    values = [str(own) if isinstance(own, Decimal) else own for own in side.ravel().tolist()]
    return side.dtype.name, [None if isinstance(own, float) and np.isnan(own) else own for own in values]


def _side(dtype: str, values: list[Any]) -> Array:
    if np.dtype(dtype).kind in "Mm":
        return np.array(values, np.int64).view(dtype)
    return np.array([Decimal(own) if isinstance(own, str) else own for own in values], dtype)
