"""How far a moving window reaches: over a number of values, or over a length of time."""

import math
import operator
import sys
from dataclasses import dataclass
from datetime import timedelta
from fractions import Fraction
from typing import Any, TypeAlias

import numpy as np

from . import _native
from ._types import Array

Length: TypeAlias = str | timedelta | np.timedelta64

# NumPy's units of time. Its months and years have no fixed length.
_SECONDS: dict[str, int | Fraction] = {
    "W": 604_800,
    "D": 86_400,
    "h": 3600,
    "m": 60,
    "s": 1,
    **{unit: Fraction(1, 1000**power) for power, unit in enumerate(["ms", "us", "ns", "ps", "fs", "as"], 1)},
}
# Half of this many ticks is more than any two times lie apart.
_ENDLESS = 2**65


@dataclass(frozen=True)
class Window:
    # A number of values, or with `times` a number of their ticks.
    size: int
    center: bool
    min_count: int | None
    # The tick of each place along the axis.
    times: Array | None = None


@dataclass(frozen=True)
class Span:
    """A window by time that has yet to meet its times."""

    seconds: Fraction
    center: bool
    min_count: int | None

    def over(self, times: Array) -> Window:
        """For NumPy's times or durations."""
        if times.dtype.kind == "M" and np.datetime_data(times.dtype)[0] in ("Y", "M"):
            times = times.astype("datetime64[D]")
        ticks = self.seconds / tick(times.dtype)
        # Times lie a whole number of ticks apart, so these lengths hold the same ones.
        size = 2 * math.floor(ticks / 2) if self.center else math.ceil(ticks)
        return Window(min(size, _ENDLESS), self.center, self.min_count, times.astype(np.int64))


def window_of(size: Any, center: bool, min_count: int | None) -> Window | Span:
    if isinstance(size, Length):
        if (seconds := seconds_of(size)) <= 0:
            raise ValueError(f"a window must last some time, not {size}")
        return Span(seconds, bool(center), _checked_min_count(min_count, sys.maxsize))
    try:
        size = operator.index(size)
    except TypeError:
        raise TypeError(
            "window is a number of values or a length of time: give an int, '15min' or a timedelta"
        ) from None
    if not 1 <= size <= sys.maxsize:
        raise ValueError(f"window must lie from 1 to {sys.maxsize}, not at {size}")
    if center and size % 2 == 0:
        raise ValueError(f"center needs an odd window, such as {size - 1} or {size + 1}")
    return Window(size, bool(center), _checked_min_count(min_count, size))


def _checked_min_count(given: int | None, most: int) -> int | None:
    try:
        count = None if given is None else operator.index(given)
    except TypeError:
        raise TypeError("min_count is a number of values: give it as an int") from None
    if count is not None and not 1 <= count <= most:
        raise ValueError(f"min_count must lie from 1 to the window's {most}, not at {count}")
    return count


def seconds_of(length: Any) -> Fraction:
    if isinstance(length, str):
        return Fraction(_native.nanoseconds(length), 10**9)
    # That of pandas is a timedelta with nanoseconds, which only this keeps.
    own = length.to_timedelta64() if hasattr(length, "to_timedelta64") else length
    if isinstance(own, timedelta):
        return Fraction(own // timedelta(microseconds=1), 10**6)
    if np.isnat(own):
        raise ValueError("a length must last some time, and NaT does not")
    return int(own.astype(np.int64)) * tick(own.dtype)


def tick(dtype: np.dtype[Any]) -> Fraction:
    """In seconds."""
    unit, count = np.datetime_data(dtype)
    if unit not in _SECONDS:
        raise ValueError(f"{dtype} has no fixed length: use days or a shorter unit")
    return Fraction(count * _SECONDS[unit])
