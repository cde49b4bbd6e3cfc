"""Finding the limits of a cut."""

from decimal import Decimal
from functools import partial
from typing import Any

import numpy as np

from . import _native
from ._apply import apply
from ._bounds import Bounds, axes_of, shown
from ._chunks import shape_of
from ._containers import container_of
from ._containers.base import Container, Reduction
from ._containers.frames import Frame
from ._dask import Job, is_dask
from ._dask.known import Known
from ._groups import Along, Groups, rows_of
from ._interrupts import interruptibly
from ._labels import plain_labels
from ._limits import Limits, name_of
from ._min_scale import with_min_scale
from ._native import Question, Stop
from ._parameters import Cut, NanPolicy, check_nan_policy, cut_of
from ._rows import DEFAULT, Axis, Default
from ._types import Array, Data, are_times
from ._warnings import Remarks, warn_of


def limits(
    a: Data,
    cut: Cut,
    axis: Axis | Default = DEFAULT,
    nan_policy: NanPolicy = "omit",
    *,
    by: Any = None,
    dim: Any = None,
    method: str = "linear",
    min_scale: float | None = None,
) -> Limits:
    """The limits to which winsorize() would clamp these samples, to apply to others.

    They are the nearest floats, or for times and durations the nearest of their unit. Where floats
    would change what integers or decimals become, they are the nearest of those. Samples that are too
    few for the cut get NaN, and a share or a count of 0 gives no limit. Equal limits give a RuntimeWarning.
    Those of a quantity are bare numbers, and later samples must have the same unit.
    help(winsor) has the parameters.

    >>> from winsor import winsorize
    >>> found = limits([1, 2, 9], "p0:p75")
    >>> print(found.low, found.high, winsorize([0.0, 3.0, 7.0], found))
    1.0 5.5 [1.  3.  5.5]
    """
    question = Question.winsorized_mean(cut_of(cut), method)
    return _limits(question, cut, axis, dim, check_nan_policy(nan_policy), min_scale, a, by)


def _limits(
    question: Question,
    cut: Cut,
    axis: Axis | Default,
    dim: Any,
    nan_policy: NanPolicy,
    min_scale: float | None,
    a: Data,
    by: Any,
    known: Known | None = None,
) -> Limits:
    if not is_dask(a) and (whole := container_of(a)).is_expression:
        raise TypeError("a polars expression holds no samples: pass a frame or a series, and by")
    if question.fixed is not None:
        if min_scale is not None:
            question.with_min_scale(0)
        return Limits(*(Decimal(limit) for limit in question.fixed))
    if is_dask(a):
        from ._dask.calls import reduced

        call = partial(_limits, question, cut, axis, dim, nan_policy, min_scale)
        job = Job(call, question, axis, min_scale, only_limits=True)
        return reduced(a, by, job, Reduction("location"), needs_labels=True, lazily=False)  # type: ignore[no-any-return]
    found: list[tuple[Any, Bounds]] = []
    is_open = all(question.open_sides)
    reduction, is_by_column = Reduction("count"), False

    def find_part(container: Container, along: Along) -> Any:
        nonlocal is_by_column
        chunks, least, origin = container.chunks(), container.bare_scale(min_scale), container.origin()
        rows = rows_of(shape_of(chunks), along)

        def work(stop: Stop) -> tuple[Array, Remarks]:
            own, asked = with_min_scale(rows.of_chunks(chunks), question, least)
            values, mask = np.ascontiguousarray(own.values), own.mask
            mask = None if mask is None else np.ascontiguousarray(mask)
            floats, samples, floats_suffice, remarks = (known or _native).limits(
                values, mask, rows.offsets, container.asked(asked), nan_policy, stop
            )
            # Times have no infinities, and NaT on both sides would say that the limits are missing.
            sides = floats if is_open else container.found_limits(floats, samples, floats_suffice)
            return _opened(sides, question.open_sides), remarks

        sides, remarks = interruptibly(work, rows.count * rows.length, rows.groups, is_slow=False)
        warn_of(remarks, "some limits are missing", cut)
        groups = along.labels() if isinstance(along, Groups) and along.labels else None
        sides = sides.reshape(*rows.outer_shape, *([] if groups is None else [len(groups.keys or [])]), 2)
        unit = None if is_open else origin.unit_name()
        if isinstance(origin, Frame) and rows.kept == [1]:
            is_by_column, names = True, plain_labels(name for name, _ in origin.columns())
            found.extend(
                zip(names, (Bounds(own[0, ...], own[1, ...], unit=unit) for own in sides), strict=True)
            )
        else:
            is_by_column = origin.column is not None
            bounds = Bounds(sides[..., 0], sides[..., 1], axes_of(origin, rows.kept), groups, unit)
            found.append((name_of(origin), bounds))
        # The containers take their parts apart only on the way to a result.
        return container.reduced(rows.shaped(np.zeros(rows.groups), (), False), rows, reduction)

    apply(find_part, whole, axis, dim, by, reduction)
    columns = dict(found)
    if len(columns) < len(found):
        raise ValueError("limits go by the names of columns, and two have one name: rename them")
    _warn_of_equal(columns)
    along = (
        {"dim": dim} if dim is not None else {} if axis is DEFAULT else {"axis": np.asarray(axis).tolist()}
    )
    if isinstance(along.get("axis"), list):
        along["axis"] = tuple(along["axis"])
    return Limits._holding(columns, is_by_column or not columns, along)


def _opened(sides: Array, open_sides: tuple[bool, bool]) -> Array:
    """The engine gives an open side the least or the greatest sample, which would clamp later ones."""
    for own, is_open, end in zip(sides.reshape(-1, 2).T, open_sides, (-np.inf, np.inf), strict=True):
        if is_open and own.dtype.kind == "f":
            own[~np.isnan(own)] = end
        elif is_open:
            own[:] = "NaT" if are_times(own) else None
    return sides


def _warn_of_equal(columns: dict[Any, Bounds]) -> None:
    for name, bounds in columns.items():
        are_equal = bounds.low == bounds.high
        if bounds.low.dtype == object:
            are_equal &= np.not_equal(bounds.low, np.array(None))
        for index in np.argwhere(are_equal)[:1].tolist():
            places = [] if name is None else [f"column {name!r}"]
            if bounds.groups is not None:
                places.append(f"group {shown((bounds.groups.keys or [])[index.pop()])!r}")
            for axis, at in zip(bounds.axes, index, strict=True):
                places.append(f"{axis.name or 'place'} {at if axis.keys is None else axis.keys[at]!r}")
            first = f", first in {', '.join(places)}" if places else ""
            warn_of((f"the two limits are equal{first}", None), "any other value lies beyond them")
            return
