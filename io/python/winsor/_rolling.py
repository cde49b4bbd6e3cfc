"""Moving statistics."""

from collections.abc import Sequence, Sized
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from . import _native
from ._apply import apply
from ._containers import container_of
from ._containers.base import Container
from ._dask import is_dask
from ._groups import Along, Groups, rows_of
from ._interrupts import interruptibly
from ._min_scale import with_min_scale
from ._native import Question, Stop
from ._parameters import NanPolicy, check_nan_policy
from ._rows import DEFAULT, Rows
from ._samples import Mask, Samples
from ._types import Array, Data, result_type
from ._warnings import Remarks, warn_of
from ._weights import check_labels
from ._windows import Length, Span, Window, window_of


def rolling(
    a: Data,
    window: int | Length,
    name: str = "median",
    center: bool = False,
    min_count: int | None = None,
    *,
    on: Any = None,
    by: Any = None,
    axis: int | None = None,
    dim: Any = None,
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
    so many values. Elsewhere the result is null, or NaN in a container without nulls, also for n and
    missing, but "hampel" passes the value through. A frame goes column by column. An array of several
    dimensions needs an `axis` or a `dim`, and `center` an odd window.

    A `window` such as "15min", or a timedelta, is a length of time w. At the time t it holds the values
    in (t - w, t] up to that place, or with `center` those in [t - w/2, t + w/2], and by default it
    answers once it holds one. The times are pandas' index or xarray's coordinate, or `on`: times, dates
    or durations, one for each place, or the name of a column, a level of an index, or an xarray
    coordinate or variable, which passes through. They must be in order, but may be equal, and none may
    be missing. Times with a zone measure real elapsed time.

    With `by`, a window holds only rows of its own group, and only each group's times must be in order.
    Beside a polars expression, `on` is another one or a name, and over() gives the groups.

    >>> rolling([20, 900, 21, 22], 3, "median")
    array([nan, nan, 21., 22.])
    """
    nan_policy = check_nan_policy(nan_policy)
    question, extent = Question.moving(name, method), window_of(window, center, min_count)
    if on is not None and not isinstance(extent, Span):
        raise TypeError("on= is for a window by time: give the window as '15min' or a timedelta")
    if isinstance(axis, tuple | list) or isinstance(dim, tuple | list | set) and len(dim) != 1:
        raise TypeError("a window slides along one axis: give its number, or one dimension")
    if is_dask(a):
        from ._dask.calls import rolled
        from ._dask.parts import is_array

        # Dask's optimizer loses the overlap of a frame's partitions, and moves filters across windows.
        if not is_array(a) or by is not None or isinstance(extent, Span):
            raise TypeError(
                "of Dask's collections, rolling takes only an array, with a window of so many values: "
                "call compute() first, or to_dask_array(lengths=True)"
            )
        given = partial(
            rolling, axis=axis, dim=dim, nan_policy=nan_policy, method=method, min_scale=min_scale
        )
        return rolled(
            a, partial(given, window=window, name=name, center=center, min_count=min_count), extent, axis
        )
    whole = container_of(a)
    times = whole.timed_by(on)

    def roll_part(container: Container, along: Along) -> Any:
        samples, least = container.samples(), container.bare_scale(min_scale)
        if along is None and samples.values.ndim != 1:
            raise ValueError(f"the array has {samples.values.ndim} dimensions: pass the axis to slide along")
        rows, sliding = rows_of(samples.values.shape, along), extent
        if isinstance(sliding, Span):
            sliding = _in_groups(sliding, _times_along(container, rows, times), along)

        def work(stop: Stop) -> tuple[Samples, Remarks]:
            own, asked = with_min_scale(rows.of(samples), container.asked(question), least)
            values, results = np.ascontiguousarray(own.values), np.empty(own.values.shape)
            nans = None if nan_policy == "omit" else np.isnan(values) & ~own.full_mask()
            if nan_policy == "raise" and nans is not None and nans.any():
                raise ValueError("a sample is NaN: pass nan_policy='omit' to leave NaN out")
            remarks = _native.roll(values, own.mask, rows.offsets, sliding, asked, results, stop)
            gaps = np.isnan(results) if container.has_nulls else None
            if gaps is not None and question.filters:
                # The filter passes a NaN through, like any value that it cannot judge.
                gaps &= own.full_mask()
            if nans is not None and question.measure != "count":
                spoiled = _windows_with(nans, rows, sliding, stop)
                results[spoiled] = np.nan
                gaps = None if gaps is None else gaps & ~spoiled
            typed = results.astype(result_type(values.dtype, question.measure), copy=False)
            return Samples(rows.restored(typed), None if gaps is None else rows.restored(gaps)), remarks

        size = samples.values.size
        widest = min(sliding.size, rows.length) if sliding.times is None else rows.length
        reads = widest if question.is_slow or question.sums else 1
        results, remarks = interruptibly(work, size * reads, size, question.is_slow)
        warn_of(remarks)
        return container.rolled(results, question.measure)

    return apply(roll_part, whole, DEFAULT if axis is None else axis, dim, by, rolled=question.measure)


def _times_along(container: Container, rows: Rows, given: Any) -> Array:
    """The times that were given, if they fit the rows, or else the labels of their places."""
    if given is None:
        given = container.labels(rows.along[0])
        if given is None:
            raise TypeError("a window by time needs times: pass them, or a column's name, as on=")
    elif not isinstance(given, Sized):
        raise TypeError(f"on= takes an array or a series of times, not a {type(given).__name__}")
    elif len(given) != rows.length:
        raise ValueError(f"there are {len(given)} times for {rows.length} places: give one for each")
    elif not isinstance(given, Sequence):
        check_labels("times", container_of(given), container, rows.along)
    times = container_of(given).times()
    if times is None:
        raise TypeError(
            f"a window by time needs times or durations, not {getattr(given, 'dtype', 'these')}: pass them "
            "as on=, converted by pandas.to_datetime() or numpy.asarray(times, 'datetime64[us]')"
        )
    if times.ndim != 1:
        raise ValueError(f"the times have {times.ndim} dimensions: give one for each place along the axis")
    if (missing := np.isnat(times)).any():
        raise ValueError(f"the time at position {missing.argmax()} is missing: drop the rows that have none")
    return times


def _in_groups(span: Span, given: Array, along: Along) -> Window:
    """The window with each group's times together, as its samples will be. They must be in order there."""
    window = span.over(given)
    assert window.times is not None
    row = rows_of(window.times.shape, replace(along, axis=0) if isinstance(along, Groups) else 0)
    times = np.ascontiguousarray(row.of(Samples(window.times)).values[0])
    is_early = np.zeros(len(times) + 1, bool)
    is_early[1:-1] = times[1:] < times[:-1]
    if row.offsets is not None:
        is_early[row.offsets] = False
    if is_early.any():
        place = row.restored(is_early[np.newaxis, :-1]).argmax()
        where, advice = (
            ("", ", or pass by if they are several series") if row.offsets is None else (" in its group", "")
        )
        raise ValueError(
            f"the time at position {place} is earlier than the one before it{where}, at {given[place]} "
            f"(in UTC, if it has a zone): sort the rows by time{advice}"
        )
    return replace(window, times=times)


def _windows_with(marks: Mask, rows: Rows, window: Window, stop: Stop) -> Mask:
    """Whether each place's window holds a marked value."""
    greatest, any_count = np.empty(marks.shape), replace(window, min_count=1)
    question = Question.moving("max", "linear")
    _native.roll(marks.astype(np.int64, "C"), None, rows.offsets, any_count, question, greatest, stop)
    found: Mask = greatest == 1
    return found
