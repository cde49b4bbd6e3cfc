"""Clamping the samples themselves."""

from decimal import Decimal
from functools import partial
from typing import Any

import numpy as np

from . import _native
from ._apply import apply
from ._chunks import joined_mask, shape_of
from ._containers.base import Container
from ._dask import Job, is_dask
from ._dask.known import Known
from ._groups import Along, rows_of
from ._interrupts import interruptibly
from ._limits import Limits, reworded, spelled
from ._min_scale import with_min_scale
from ._native import Question, Stop
from ._parameters import Cut, NanPolicy, check_nan_policy
from ._rows import DEFAULT, Axis, Default
from ._samples import Samples
from ._types import Array, Data, narrowed
from ._warnings import Remarks, warn_of


def winsorize(
    a: Data,
    cut: Cut | Limits,
    axis: Axis | Default = DEFAULT,
    nan_policy: NanPolicy = "omit",
    *,
    by: Any = None,
    dim: Any = None,
    method: str = "linear",
    min_scale: float | None = None,
) -> Any:
    """A new container of the same kind, labels and type, with the tails clamped in their places.

    Nulls and NaN stay in their places. With "propagate", a NaN makes its whole row NaN. A limit that
    is no sample is rounded to the samples' type, halves away from zero for integers. It is a
    ValueError if that takes integers or decimals beyond a limit stated by "at:" or Limits(), or if
    integer columns share a limit with float columns, and it would need rounding. Samples that
    are too few for the cut stay as they are, with a RuntimeWarning. With `by`, each group has its own
    limits, and the columns that it names pass through. help(winsor) has the parameters.

    Decimal objects get limits to the finest place among them. Ordered categories of pandas that neither
    rise nor fall cannot take a limit that is a new category, and an ordered Arrow dictionary is refused.
    So is a fixed limit that values would become, if their type is too narrow for it.

    >>> winsorize([50, 10, 40, 20, 30], 0.2)
    array([40, 20, 40, 20, 30])
    """
    question = Question.winsorized_mean(spelled(cut), method)
    return _winsorize(question, cut, axis, dim, check_nan_policy(nan_policy), min_scale, a, by)


def _winsorize(
    question: Question,
    cut: Cut | Limits,
    axis: Axis | Default,
    dim: Any,
    nan_policy: NanPolicy,
    min_scale: float | None,
    a: Data,
    by: Any,
    known: Known | None = None,
) -> Any:
    limits = cut if isinstance(cut, Limits) else None
    if limits is not None:
        axis, dim, by = limits._keywords(a, axis, dim, by)
    needs_labels = limits is not None and limits._needs_labels()
    if is_dask(a):
        from ._dask.calls import winsorized

        call = partial(_winsorize, question, cut, axis, dim, nan_policy, min_scale)
        job = Job(call, question, axis, min_scale, only_limits=True)
        return winsorized(a, by, job, needs_labels, question.fixed is None or nan_policy == "propagate")

    def winsorize_part(container: Container, along: Along) -> Any:
        chunks, least = container.chunks(), container.bare_scale(min_scale)
        rows, first = rows_of(shape_of(chunks), along), chunks[0]
        fixed = None if limits is None else limits._fixed(container, rows, along)
        is_stated = question.fixed is not None if limits is None else limits._is_stated

        def work(stop: Stop) -> tuple[Array, Remarks]:
            own, asked = with_min_scale(rows.of_chunks(chunks), question, least)
            is_shared = np.may_share_memory(own.values, first.values)
            values = own.values.copy() if is_shared else np.require(own.values, requirements=["C", "W"])
            mask = None if own.mask is None else np.ascontiguousarray(own.mask)
            remarks = (known or _native).winsorize(
                values, mask, rows.offsets, container.asked(asked), nan_policy, stop, fixed
            )
            if question.fixed is not None:
                _check_held(values, first.values.dtype)
            if is_stated and values.size and values.dtype.kind != "f" and container.times() is None:
                sides = question.fixed if limits is None else limits._sides(container, rows, along)
                _check_within(Samples(values, mask), sides, container.exponent)
            return narrowed(rows.restored(values), first.values.dtype), remarks

        values, remarks = interruptibly(work, rows.count * rows.length, rows.groups, is_slow=False)
        warn_of(remarks if limits is None else reworded(remarks), "some values stay as they are", cut)
        return container.winsorized(Samples(values, joined_mask(chunks)))

    def on_dask(data: Any, axis: Axis, usual: NanPolicy, lazily: bool) -> Any:
        return _winsorize(question, cut, axis, None, nan_policy, min_scale, data, None)

    return apply(winsorize_part, a, axis, dim, by, on_dask=None if needs_labels else on_dask)


def _check_held(values: Array, dtype: np.dtype[Any]) -> None:
    """Fixed limits may take values beyond their own type, where that is narrower than the engine's."""
    if dtype.itemsize < values.itemsize:
        with np.errstate(over="ignore"):
            own = values.astype(dtype)
        if not np.array_equal(*((np.isinf(own), np.isinf(values)) if dtype.kind == "f" else (own, values))):
            raise ValueError(f"{dtype} cannot hold a limit that values would become: give them a wider type")


def _check_within(rows: Samples, sides: Any, exponent: int) -> None:
    """Integers that were clamped to rounded limits. Each side has one limit, or the same for a row's groups."""
    count = 1 if np.size(sides[0]) == 1 else len(rows.values)
    values, span = rows.values.reshape(count, -1), np.iinfo(rows.values.dtype)
    kept: Any = True if rows.mask is None else ~rows.mask.reshape(count, -1)
    ends = values.min(1, initial=span.max, where=kept), values.max(1, initial=span.min, where=kept)
    has_values = ends[0] <= ends[1]
    for side, own, beyond in zip(sides, ends, (-1, 1), strict=True):
        limits = np.reshape(side, (count, -1))[has_values, 0]
        for limit, end in zip(limits.tolist(), own[has_values].tolist(), strict=True):
            value = Decimal(f"{end}e{exponent}")
            if limit is not None and value.compare(Decimal(str(limit))) == beyond:
                raise ValueError(
                    f"the samples' type cannot hold the limit {limit}, and values would become {value}, "
                    "which lies beyond it: convert the samples to floats"
                )
