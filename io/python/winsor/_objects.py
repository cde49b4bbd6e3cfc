"""Arrays of Python's own times, durations and decimals. None, NaN and NaT among them are missing."""

import math
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from typing import Any

import numpy as np

from ._samples import Decimals, Samples
from ._types import Array

_TIMES = (date, timedelta, np.datetime64, np.timedelta64)
_MICROSECOND = timedelta(microseconds=1)
# Beyond this power of ten no result is a float.
_MOST_PLACES = 400


def times_in(objects: Array) -> Array | None:
    """NumPy's times or durations, if it holds any. Times with a zone come in UTC."""
    if not _holds(objects, _TIMES):
        return None
    nulls = _nulls(objects)
    present = objects[~nulls].tolist()
    kinds = set(map(_kind, present))
    if len(kinds) > 1:
        raise TypeError(f"the samples mix {' and '.join(sorted(kinds))}: convert them to one of those")
    known = np.array(list(map(_time, present)), "m8" if kinds == {"durations"} else "M8")
    times = np.full(objects.shape, "NaT", known.dtype if present else "M8[us]")
    times[~nulls] = known
    return times


def times_like(objects: Array, times: Array) -> Array:
    """The `times` as objects in the zone of the first of `objects`, unless they would lose digits."""
    if is_too_fine(times):
        return times
    zone = next((item.tzinfo for item in objects.flat if _kind(item) == "times with a zone"), None)
    own = times.astype(object)
    if zone is not None and times.dtype.kind == "M":
        own.flat[:] = [time and time.replace(tzinfo=UTC).astimezone(zone) for time in own.flat]
    return own


def is_too_fine(times: Array) -> bool:
    """Python's own times and durations end at microseconds."""
    return np.datetime_data(times.dtype)[0] in ("ns", "ps", "fs", "as")


def decimals_in(objects: Array) -> Decimals | None:
    """Its decimals and integers, if it holds any decimal. Their unit is the finest of theirs."""
    if not _holds(objects, (Decimal,)):
        return None
    nulls = _nulls(objects)
    present = objects[~nulls].tolist()
    for item in present:
        if not (isinstance(item, int) or isinstance(item, Decimal) and item.is_finite()):
            raise TypeError(f"the samples mix finite decimals and {item!r}: convert them all to floats")
    exponents = [0, *(int(Decimal(item).as_tuple().exponent) for item in present)]
    if max(map(abs, exponents)) > _MOST_PLACES:
        raise ValueError(f"a decimal has an exponent beyond ±{_MOST_PLACES}: choose another unit")
    places = -min(exponents)
    ratios = (item.as_integer_ratio() for item in present)
    wholes = [numerator * 10**places // denominator for numerator, denominator in ratios]
    # Columns often have far more places than their values use.
    greatest, common, dropped = max(map(abs, wholes), default=0), math.gcd(*wholes), 0
    while greatest >= 2**63 * 10**dropped:
        dropped += 1
    if common % 10**dropped:
        raise ValueError(
            f"the decimals have over 18 digits: round them to {places - dropped} places, "
            "or convert them to floats"
        )
    values = np.zeros(objects.shape, np.int64)
    values[~nulls] = [whole // 10**dropped for whole in wholes]
    return Decimals(Samples(values, nulls if nulls.any() else None), dropped - places, is_coarser=dropped > 0)


def decimals_like(objects: Array, decimals: Decimals) -> Array:
    """What was missing from `objects` stays as it was."""
    own, present = objects.copy(), ~decimals.samples.full_mask()
    wholes = decimals.samples.values[present].tolist()
    own[present] = [Decimal(f"{whole}e{decimals.exponent}") for whole in wholes]
    return own


def _holds(objects: Array, kinds: tuple[type, ...]) -> bool:
    return any(issubclass(kind, kinds) for kind in set(map(type, objects.flat)))


def _nulls(objects: Array) -> Array:
    return np.fromiter(map(_is_null, objects.flat), bool, objects.size).reshape(objects.shape)


def _is_null(item: Any) -> bool:
    """NaN and NaT differ from themselves, and the comparison of pandas' NA is NA."""
    if isinstance(item, Decimal):
        return item.is_nan()
    is_itself = item == item  # noqa: PLR0124
    return item is None or not (is_itself is True or is_itself is np.True_ or hasattr(item, "__len__"))


def _kind(item: Any) -> str:
    if isinstance(item, datetime) and item.tzinfo is not None:
        return "times with a zone"
    if isinstance(item, date | np.datetime64):
        return "times without a zone"
    return "durations" if isinstance(item, timedelta | np.timedelta64) else type(item).__name__


def _time(item: Any) -> Any:
    # Those of pandas have nanoseconds, which only this keeps.
    if hasattr(item, "to_numpy"):
        return item.to_numpy()
    if isinstance(item, timedelta):
        return np.timedelta64(item // _MICROSECOND, "us")
    if isinstance(item, datetime) and item.tzinfo is not None:
        return np.datetime64(item.astimezone(UTC).replace(tzinfo=None))
    return np.datetime64(item) if isinstance(item, date) else item
