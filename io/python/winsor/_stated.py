"""Limits as a caller writes them: values, lists and arrays."""

import numbers
from dataclasses import replace
from decimal import Decimal
from typing import Any

import numpy as np

from ._bounds import Bounds, axes_of, fixed_of
from ._containers import container_of, is_list
from ._containers.base import Container
from ._containers.frames import Frame
from ._labels import Labels, plain_label
from ._types import WHOLE_FLOATS_END, Array, are_times


def stated(low: Any, high: Any, groups: Labels | None = None) -> Bounds:
    """With `groups`, each side has a limit for each of them."""
    lower, upper = _side(low), _side(high)
    if are_times(lower.low) or are_times(upper.low):
        lower, upper = _in_one_unit(lower, upper)
    axes = lower.axes or upper.axes
    if upper.axes and (upper.axes != axes or lower.axes and lower.low.shape != upper.low.shape):
        raise ValueError("low and high must have the same shape and labels, unless one is a single value")
    low, high = (np.array(side) for side in np.broadcast_arrays(lower.low, upper.low))
    # This refuses limits in the wrong order.
    fixed_of(low.ravel(), high.ravel(), low.dtype if are_times(low) else None)
    return Bounds(low, high, () if groups else axes, groups, lower.unit or upper.unit)


def _side(given: Any) -> Bounds:
    """Limits that have it on both sides."""
    is_plain = is_list(type(given)) or isinstance(given, np.generic) or not hasattr(given, "__array__")
    held = Container(np.array(given, object)) if is_plain else container_of(given)
    if isinstance(held, Frame):
        raise TypeError("a limit is a frame: see Limits.from_frame")
    if held.has_unit or any(hasattr(type(own), "to") for own in (held.given.flat if is_plain else [])):
        raise TypeError("a limit is a quantity: pass its number in the unit of the samples")
    if (side := held.times()) is not None:
        unit = held.unit_name()
    elif is_plain or getattr(held.given, "dtype", None) == object:
        side, unit = _numbers(np.asarray(held.given)), None
    else:
        samples, unit = held.read(), None
        side = samples.values
        if side.dtype.kind != "f" or samples.mask is not None:
            side = _numbers(np.where(samples.full_mask(), np.array(None), side.astype(object)))
    return Bounds(side, side, axes_of(held, list(range(side.ndim))), unit=unit)


def _numbers(objects: Array) -> Array:
    """Floats if they lose nothing, and otherwise integers, decimals and None."""
    limits = [None if isinstance(own, Decimal) and own.is_nan() else plain_label(own) for own in objects.flat]
    for limit in limits:
        if not isinstance(limit, int | float | Decimal | None):
            advice = ": convert it to a float or a Decimal" if isinstance(limit, numbers.Real) else ""
            if isinstance(limit, str):
                advice = ": parse the text, as with float(), pandas.to_datetime() or pandas.to_timedelta()"
            raise TypeError(f"a limit is a number, a time, a duration or None, not {limit!r}{advice}")
    if any(
        isinstance(own, Decimal) or isinstance(own, int) and abs(own) > WHOLE_FLOATS_END for own in limits
    ):
        exact = [Decimal(repr(limit)) if isinstance(limit, float) else limit for limit in limits]
        return np.array(exact, object).reshape(objects.shape)
    return np.array(limits, float).reshape(objects.shape)


def _in_one_unit(*sides: Bounds) -> list[Bounds]:
    """Beside times or durations, the other side holds those too, or no limits."""
    timed = [side for side in sides if are_times(side.low)]
    is_bare = any(
        limit is not None
        for side in sides
        if not are_times(side.low)
        for limit in map(plain_label, side.low.flat)
    )
    if is_bare or len({(side.low.dtype.kind, side.unit) for side in timed}) > 1:
        raise TypeError("low and high must both be durations, times with a zone, or times without: or None")
    dtype = np.result_type(*(side.low.dtype for side in timed))
    return [
        replace(
            side, low=side.low.astype(dtype) if are_times(side.low) else np.full(side.low.shape, "NaT", dtype)
        )
        for side in sides
    ]
