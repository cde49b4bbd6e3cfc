"""Moving statistics."""

import operator
import sys
from dataclasses import dataclass
from typing import Any

import numpy as np

from . import _native
from ._containers import container_of
from ._containers.base import Container
from ._interrupts import interruptibly
from ._min_scale import with_min_scale
from ._native import Question, Stop
from ._parameters import NanPolicy, check_nan_policy
from ._rows import DEFAULT, Axis, Rows
from ._samples import Mask, Samples
from ._types import Data, result_type
from ._warnings import Remarks, warn_of


@dataclass
class _Window:
    size: int
    center: bool
    min_count: int | None


def rolling(
    a: Data,
    window: int,
    name: str = "median",
    center: bool = False,
    min_count: int | None = None,
    *,
    axis: int | None = None,
    nan_policy: NanPolicy = "omit",
    method: str = "linear",
    min_scale: float | None = None,
) -> Any:
    """A statistic of the last `window` values at each place, or with `center` of those around it.

    `name` is any that stat() takes, or "hampel:3": the value itself, or the window's median if the
    value lies over 3 normal MADs from that. `min_scale` is the least normal MAD that it uses. Set it
    to the noise of the sensor: the MAD of a narrow window is often small by chance. Without it, a MAD
    of zero that would replace a value is a ValueError.

    The result is a container of the same kind and labels, which holds floats. A window answers once it
    spans `window` places and most hold a value. With `min_count`, it instead answers whenever it holds
    so many values. Elsewhere the result is null, or NaN in a container without nulls, but "hampel"
    passes the value through. A frame goes column by column. An array of several dimensions needs an
    `axis`, and `center` an odd window.

    >>> rolling([20, 900, 21, 22], 3, "median")
    array([nan, nan, 21., 22.])
    """
    nan_policy = check_nan_policy(nan_policy)
    question, sliding = Question.moving(name, method), _window(window, center, min_count)
    if isinstance(axis, tuple | list):
        raise TypeError("a window slides along one axis: give its number")

    def roll_part(container: Container, axis: Axis) -> Any:
        samples, least = container.samples(), container.bare_scale(min_scale)
        if axis is None and samples.values.ndim != 1:
            raise ValueError(f"the array has {samples.values.ndim} dimensions: pass the axis to slide along")
        rows = Rows(samples.values.shape, axis)

        def work(stop: Stop) -> tuple[Samples, Remarks]:
            own, asked = with_min_scale(rows.of(samples), question, least)
            values, results = np.ascontiguousarray(own.values), np.empty(own.values.shape)
            nans = None if nan_policy == "omit" else np.isnan(values) & ~own.full_mask()
            if nan_policy == "raise" and nans is not None and nans.any():
                raise ValueError("a sample is NaN: pass nan_policy='omit' to leave NaN out")
            remarks = _native.roll(values, own.mask, sliding, asked, results, stop)
            gaps = np.isnan(results) if container.has_nulls else None
            if gaps is not None and question.filters:
                # The filter passes a NaN through, like any value that it cannot judge.
                gaps &= own.full_mask()
            if nans is not None and question.measure != "count":
                spoiled = _windows_with(nans, sliding, stop)
                results[spoiled] = np.nan
                gaps = None if gaps is None else gaps & ~spoiled
            typed = results.astype(result_type(values.dtype, question.measure), copy=False)
            return Samples(rows.restored(typed), None if gaps is None else rows.restored(gaps)), remarks

        size = samples.values.size
        reads = min(sliding.size, rows.length) if question.is_slow or question.sums else 1
        results, remarks = interruptibly(work, size * reads, size, question.is_slow)
        warn_of(remarks)
        return container.rolled(results, question.measure)

    return container_of(a).apply(roll_part, DEFAULT if axis is None else axis)


def _windows_with(marks: Mask, window: _Window, stop: Stop) -> Mask:
    """Whether each place's window holds a marked value."""
    greatest, any_count = np.empty(marks.shape), _Window(window.size, window.center, 1)
    _native.roll(marks.astype(np.int64), None, any_count, Question.moving("max", "linear"), greatest, stop)
    found: Mask = greatest == 1
    return found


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
