"""Moving statistics."""

import operator
import sys
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._native import Question
from ._parameters import NanPolicy, check_nan_policy
from ._rows import Rows
from ._samples import samples_of
from ._types import WHOLE_FLOATS_END, Array, converted, for_engine, result_type


@dataclass
class _Window:
    size: int
    center: bool
    min_count: int | None


def rolling(
    a: ArrayLike,
    window: int,
    name: str = "median",
    center: bool = False,
    min_count: int | None = None,
    *,
    axis: int | None = None,
    nan_policy: NanPolicy = "omit",
    method: str = "linear",
    min_scale: float | None = None,
) -> Array:
    """A statistic of the last `window` values at each place, or with `center` of those around it.

    `name` is any that stat() takes, or "hampel:3": the value itself, or the window's median if the
    value lies over 3 normal MADs from that. `min_scale` is the least normal MAD that it uses. Set it
    to the noise of the sensor, or a narrow window replaces several per cent of clean values. It is
    rounded to float32 for such samples, or else to float64.

    NaN is missing, in and out. A window answers once it spans `window` places and most hold a value.
    With `min_count`, it instead answers whenever it holds so many values. Where it does not answer,
    "hampel" passes the value through, as a float. An array of several dimensions needs an `axis`,
    and `center` an odd window.

    >>> rolling([20, 900, 21, 22], 3, "median")
    array([nan, nan, 21., 22.])
    """
    check_nan_policy(nan_policy)
    question, sliding = Question.moving(name, method), _window(window, center, min_count)
    samples = samples_of(a)
    if axis is None and samples.values.ndim != 1:
        raise ValueError(f"the array has {samples.values.ndim} dimensions: pass the axis to slide along")
    if isinstance(axis, tuple | list):
        raise TypeError("a window slides along one axis: give its number")
    rows = Rows(samples, axis)
    values = (
        rows.values
        if rows.mask is None
        else np.where(rows.mask, np.zeros((), rows.values.dtype), rows.values)
    )
    values, min_scale = _in_one_type(np.ascontiguousarray(for_engine(values)), min_scale)
    results = np.empty(values.shape)
    _native.roll(values, rows.mask, sliding, question, min_scale, results)

    if nan_policy != "omit":
        nans = np.isnan(values)
        if nan_policy == "raise" and nans.any():
            raise ValueError("a sample is NaN: pass nan_policy='omit' to leave NaN out")
        if not question.is_count:
            results[rolling(nans, window, "max", center, 1, axis=1) == 1] = np.nan
    return rows.restored(results).astype(result_type(samples.values.dtype, question.is_count), copy=False)


def _window(size: int, center: bool, min_count: int | None) -> _Window:
    try:
        size, min_count = operator.index(size), None if min_count is None else operator.index(min_count)
    except TypeError:
        raise TypeError("window and min_count are numbers of values: give each as an int") from None
    if not 1 <= size <= sys.maxsize:
        raise ValueError(f"window must lie from 1 to {sys.maxsize}, not at {size}")
    if center and size % 2 == 0:
        raise ValueError(f"center needs an odd window, such as {size - 1} or {size + 1}")
    if min_count is not None and not 1 <= min_count <= size:
        raise ValueError(f"min_count must lie from 1 to the window's {size}, not at {min_count}")
    return _Window(size, bool(center), min_count)


def _in_one_type(values: Array, min_scale: float | None) -> tuple[Array, float | None]:
    """The filter takes its least scale as a sample, so integers become floats beside a fraction."""
    if min_scale is None:
        return values, None
    if not 0 <= min_scale <= sys.float_info.max:
        raise ValueError(f"min_scale must be finite and 0 or more, not {min_scale}")
    if values.dtype.kind != "f" and min_scale < WHOLE_FLOATS_END and min_scale == int(min_scale):
        return values, int(min_scale)
    return (values if values.dtype.kind == "f" else converted(values, np.float64)), float(min_scale)
