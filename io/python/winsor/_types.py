"""The four types that the engine takes, and conversions to them that lose nothing."""

from collections.abc import Sequence
from typing import Any, Literal, Protocol, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray


class _HasArray(Protocol):
    """Series, frames and quantities have this, though not always as NumPy's annotations want it."""

    @property
    def __array__(self) -> Any: ...


Array: TypeAlias = NDArray[Any]
Data: TypeAlias = ArrayLike | _HasArray
# What a statistic's result is, which decides its type and its unit.
Measure: TypeAlias = Literal["count", "location", "spread", "variance", "sum"]

# Every integer up to this is a float64.
WHOLE_FLOATS_END = 2**53


def engine_type(dtype: np.dtype[Any]) -> np.dtype[Any]:
    if dtype.kind == "f":
        return np.dtype(np.float32 if dtype.itemsize == 4 else np.float64)
    return np.dtype(np.uint64 if (dtype.kind, dtype.itemsize) == ("u", 8) else np.int64)


def for_engine(values: Array) -> Array:
    """It copies only what the engine cannot read where it lies."""
    values = converted(values, engine_type(values.dtype))
    return values if values.flags.aligned else values.copy()


def for_stack(values: Array) -> Array:
    """Like `for_engine`, but integers keep their width."""
    if values.dtype.kind == "f":
        return for_engine(values)
    return np.require(values, np.uint8 if values.dtype.kind == "b" else values.dtype.newbyteorder("="), "A")


def widened(values: Array) -> Array:
    """For results that must not be rounded to float32."""
    return converted(values, np.float64) if values.dtype.kind == "f" else values


def result_type(dtype: np.dtype[Any], measure: Measure) -> type[np.floating[Any]]:
    return np.float32 if engine_type(dtype) == np.float32 and measure != "count" else np.float64


def are_times(values: Any) -> bool:
    """Whether they are times or durations of NumPy's."""
    return isinstance(values, np.ndarray | np.generic) and values.dtype.kind in "Mm"


def in_units_among(times: Array, units: Sequence[str]) -> Array:
    """Coarser times in the first of the `units` that a library has. Dates stay days."""
    unit, _ = np.datetime_data(times.dtype)
    if times.dtype.kind == "M" and unit in ("Y", "M", "W", "D"):
        return times.astype("M8[D]")
    return times.astype(
        f"{times.dtype.kind}8[{unit if unit in units else units[0]}]", casting="safe", copy=False
    )


def in_common_type(parts: Sequence[Array]) -> list[Array]:
    """A part without values has no say in the type, unless all are so."""
    deciding = [part for part in parts if part.size] or parts
    types = {part.dtype for part in deciding}
    if len(types) > 1:
        types = {engine_type(dtype) for dtype in types}
    common: DTypeLike
    if len(types) == 1:
        common = types.pop()
    elif any(dtype.kind == "f" for dtype in types):
        common = np.float64
    else:
        common = np.int64 if any(part.min(initial=0) < 0 for part in parts) else np.uint64
    return [converted(part, common) for part in parts]


def converted(values: Array, dtype: DTypeLike) -> Array:
    if values.dtype == dtype:
        return values
    with np.errstate(over="ignore"):
        result: Array = values.astype(dtype)
    if values.dtype.kind == "f":
        if values.dtype.itemsize > result.dtype.itemsize and not np.array_equal(result, values, True):
            raise _loss(result)
    elif result.dtype.kind == "f":
        check_integers_kept(values, result)
    elif values.dtype.kind == "u" and result.min(initial=0) < 0:
        raise _loss(result)
    return result


def narrowed(values: Array, dtype: np.dtype[Any]) -> Array:
    """Winsorized values back in their own type, with a limit rounded as the engine would round it."""
    if values.dtype.kind == "f" and dtype.kind != "f":
        whole = np.trunc(values)
        values = whole + np.sign(values) * (np.abs(values - whole) >= 0.5)
    return values.astype(dtype, copy=False)


def check_integers_kept(given: object, floats: Array) -> None:
    """NumPy rounds a long integer without a word, and compares it with a float only after that."""
    is_long = (np.abs(floats, dtype=np.longdouble) >= WHOLE_FLOATS_END) & np.isfinite(floats)
    if is_long.any():
        originals = np.array(given, dtype=object)[is_long]
        if any(int(original) != int(kept) for original, kept in zip(originals, floats[is_long], strict=True)):
            raise _loss(floats)


def _loss(result: Array) -> ValueError:
    return ValueError(
        f"together these values become {result.dtype}, which cannot hold them all exactly: give them a type "
        "that can, or if rounding them is acceptable, convert them to float64"
    )
