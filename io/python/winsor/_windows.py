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

    def over(self, given_times: Any) -> Window:
        times = _times(given_times)
        ticks = self.seconds / _tick(times.dtype)
        # Times lie a whole number of ticks apart, so these lengths hold the same ones.
        size = 2 * math.floor(ticks / 2) if self.center else math.ceil(ticks)
        return Window(min(size, _ENDLESS), self.center, self.min_count, times.astype(np.int64))


def window_of(size: Any, center: bool, min_count: int | None) -> Window | Span:
    if isinstance(size, Length):
        return Span(_seconds(size), bool(center), _checked_min_count(min_count, sys.maxsize))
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


def _seconds(length: Any) -> Fraction:
    if isinstance(length, str):
        return Fraction(_native.nanoseconds(length), 10**9)
    # That of pandas is a timedelta with nanoseconds, which only this keeps.
    own = length.to_timedelta64() if hasattr(length, "to_timedelta64") else length
    if isinstance(own, timedelta):
        seconds = Fraction(own // timedelta(microseconds=1), 10**6)
    else:
        seconds = Fraction(0) if np.isnat(own) else int(own.astype(np.int64)) * _tick(own.dtype)
    if seconds <= 0:
        raise ValueError(f"a window must last some time, not {length}")
    return seconds


def _tick(dtype: np.dtype[Any]) -> Fraction:
    """In seconds."""
    unit, count = np.datetime_data(dtype)
    if unit not in _SECONDS:
        raise ValueError(f"{dtype} has no fixed length: use days or a shorter unit")
    return Fraction(count * _SECONDS[unit])


def _times(given: Any) -> Array:
    """NumPy's times or durations. Times with a zone come in UTC, so that windows span real time."""
    dtype: Any = getattr(given, "dtype", None)
    if hasattr(dtype, "pyarrow_dtype"):
        given = getattr(given, "array", given).__arrow_array__()
    # pandas would make an object of each time that has a zone.
    times = np.asarray(given, dtype.base if hasattr(dtype, "tz") else None)
    if times.dtype.kind not in "Mm":
        raise TypeError(
            f"a window by time needs times or durations, not {getattr(given, 'dtype', times.dtype)}: pass them "
            "as on=, converted by pandas.to_datetime() or numpy.asarray(times, 'datetime64[us]')"
        )
    if times.ndim != 1:
        raise ValueError(f"the times have {times.ndim} dimensions: give one for each place along the axis")
    missing = np.isnat(times) | (given.mask if isinstance(given, np.ma.MaskedArray) else False)
    if missing.any():
        raise ValueError(f"the time at position {missing.argmax()} is missing: drop the rows that have none")
    is_calendar = times.dtype.kind == "M" and np.datetime_data(times.dtype)[0] in ("Y", "M")
    return times.astype("datetime64[D]") if is_calendar else times
