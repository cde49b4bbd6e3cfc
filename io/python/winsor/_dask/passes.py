"""The work of the tasks: summarize a partition, merge summaries, learn from them all, and clamp."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from dask.sizeof import sizeof
from numpy.typing import NDArray

from .. import _native
from .._apply import Grouping, apply
from .._bounds import fixed_of
from .._chunks import shape_of
from .._containers.base import Container, Reduction
from .._groups import Along, rows_of
from .._min_scale import with_min_scale
from .._native import Fixed, Question, Stop
from .._types import Array, widened
from .._warnings import Remarks, silenced, warn_again
from . import Job
from .known import NO_CUT, Known
from .parts import Layout, Part

_CHANGED = (
    "the data changed between two passes over them: give random numbers a seed, read a source that "
    "stays as it is, or call persist() first"
)


@dataclass(frozen=True)
class Work:
    job: Job
    layout: Layout
    # The engine's description of one pass.
    step: bytes


@dataclass(frozen=True)
class Summary:
    """What a pass found in some partitions. Each list has an item for each row, such as a frame's column."""

    # Only the first pass has them. Later ones number the groups as the plan does.
    firsts: Part | None
    rows: list[bytes]
    # The type of the samples, if there were any.
    types: list[str | None]
    # One for each partition.
    fingerprints: list[int]

    def __sizeof__(self) -> int:
        return int(sizeof((self.rows, self.firsts)))


@dataclass(frozen=True)
class Plan:
    """All that a partition needs of the passes so far."""

    firsts: Part
    rows: list[bytes | None]
    clamps: list[Any]
    # Those of the first so many partitions together, from none to all, by size.
    fingerprints: NDArray[np.uint64]

    def __sizeof__(self) -> int:
        return int(sizeof((self.rows, self.firsts, self.clamps, self.fingerprints)))


@dataclass(frozen=True)
class State:
    plan: Plan
    rows: list[bytes]
    # A guess until the last pass.
    result: Any
    warnings: list[str]

    def __sizeof__(self) -> int:
        return int(sizeof((self.plan, self.rows, self.result)))


def summarize(part: Part, work: Work, plan: Plan | None) -> Summary:
    part = part if plan is None else part.with_floats(plan.firsts.samples)
    grouping = work.layout.grouping(part)
    firsts = work.layout.firsts(part, grouping)
    if plan is None:
        numbers = np.arange(1 if grouping is None else len(grouping.first_rows), dtype=np.uint32)
        return replace(_summary(work, part, grouping, numbers, []), firsts=firsts)
    return _summary(work, part, grouping, _numbers(work.layout, plan, firsts), plan.rows)


def _numbers(layout: Layout, plan: Plan, firsts: Part, allows_new: bool = False) -> NDArray[np.uint32]:
    """Those that the plan has for the groups of these `firsts`. Any new ones get the next."""
    _, (known, numbers) = layout.joined([plan.firsts, firsts])
    if not allows_new and (numbers >= len(known)).any():
        raise ValueError(_CHANGED)
    return np.minimum(numbers, len(known))


def _summary(
    work: Work,
    part: Part,
    grouping: Grouping | None,
    numbers: Array,
    plans: list[bytes | None],
    is_example: bool = False,
) -> Summary:
    job, summary = work.job, Summary(None, [], [], [])
    reduction = Reduction("count", keepdims=job.keepdims)

    def summarize_part(container: Container, along: Along) -> Any:
        chunks, start = container.chunks(), len(summary.rows)
        rows = rows_of(shape_of(chunks), along)
        own, _ = with_min_scale(rows.of_chunks(chunks), job.question, container.bare_scale(job.min_scale))
        values, own_plans = widened(own.values) if job.widens else own.values, plans[start:][: rows.count]
        found, fingerprints = _native.summarize(values, own.mask, rows.offsets, numbers, work.step, own_plans)
        summary.rows.extend(found)
        summary.fingerprints.extend(fingerprints)
        times = container.times()
        kind = str(values.dtype if times is None else times.dtype)
        kind = f"decimals in units of 1e{container.exponent}" if container.exponent else kind
        # A partition of nulls may have any type.
        summary.types.extend([None if own.full_mask().all() and not is_example else kind] * rows.count)
        return container.reduced(rows.shaped(np.zeros(rows.groups), (), False), rows, reduction)

    apply(summarize_part, part.samples, job.axis, None, grouping, reduction)
    of_rows = sum((2 * row + 1) * own for row, own in enumerate(summary.fingerprints))
    return replace(summary, fingerprints=[of_rows % 2**64])


def merge(work: Work, *summaries: Summary) -> Summary:
    firsts, numbers = None, [None] * len(summaries)
    if given := [own.firsts for own in summaries if own.firsts is not None]:
        firsts, arrays = work.layout.joined(given)
        numbers = [own.tolist() for own in arrays]
    merged = Summary(firsts, [], [], [each for own in summaries for each in own.fingerprints])
    for place in range(len(summaries[0].rows)):
        rows, kind = _in_one_type(
            [own.rows[place] for own in summaries],
            [own.types[place] for own in summaries],
            firsts is not None,
        )
        merged.rows.append(_native.merge_summaries(list(zip(rows, numbers, strict=True)), work.step))
        merged.types.append(kind)
    return merged


def _in_one_type(
    rows: list[bytes], types: list[str | None], is_first: bool
) -> tuple[list[bytes], str | None]:
    """Integers beside floats become floats. After the first pass, partitions have seen to that themselves."""
    found = sorted({own for own in types if own is not None})
    if found == ["float64", "int64"] and is_first:
        pairs = zip(rows, types, strict=False)
        floats = [_native.summaries_as_floats(row) if own == "int64" else row for row, own in pairs]
        if None not in floats:
            return [row for row in floats if row is not None], "float64"
    if len(found) > 1:
        raise TypeError(
            f"some partitions hold {found[0]}, and some {found[1]}: give them one type with astype()"
        )
    return rows, found[0] if found else None


def learn(work: Work, earlier: State | None, summary: Summary) -> State:
    """Adds a whole pass to what is known, and has the call try for its result."""
    firsts = summary.firsts if earlier is None else earlier.plan.firsts
    assert firsts is not None
    # The call reads the type from the first rows.
    grouping = work.layout.grouping(firsts)
    example = _summary(work, firsts, grouping, np.zeros(0, np.uint32), [], is_example=True)
    types = zip(summary.rows, summary.types, example.types, strict=True)
    rows = [_in_one_type([row], kinds, earlier is None)[0][0] for row, *kinds in types]
    before = [None] * len(rows) if earlier is None else earlier.rows
    refined = [_native.refine(*pair) for pair in zip(rows, before, strict=True)]
    known = Known([row for row in refined if row is not None])
    if len(known.rows) < len(refined):
        raise ValueError(_CHANGED)
    with silenced() as warnings:
        result = work.job.call(firsts.samples, by=grouping, known=known)
    plan = Plan(
        firsts, known.plans, known.clamps, np.sort(np.array([0, *summary.fingerprints], np.uint64).cumsum())
    )
    return State(plan, known.rows, result, warnings)


def plan_of(state: State) -> Plan:
    return state.plan


def outcome_of(state: State) -> tuple[Any, list[str]]:
    if any(state.plan.rows):
        raise RuntimeError("the passes left a result open, which is a fault of winsor's")
    return state.result, state.warnings


def result_of(state: State) -> Any:
    result, warnings = outcome_of(state)
    warn_again(warnings)
    return result


def last_plan_of(state: State) -> Plan:
    result_of(state)
    return state.plan


def clamp(part: Part, plan: Plan | None, work: Work, is_moved: bool = False) -> Any:
    """Without a `plan`, the limits are fixed.

    Once Dask has moved it ahead of other steps, it meets other partitions, whose further rows are dropped later.
    """
    part = part.with_floats((work.layout.example if plan is None else plan.firsts).samples)
    grouping = work.layout.grouping(part)
    if plan is None:
        return work.job.call(part.samples, by=grouping, known=None)
    numbers = _numbers(work.layout, plan, work.layout.firsts(part, grouping), allows_new=is_moved)
    if not is_moved:
        # For the result, Dask may join neighbours among the partitions of the passes.
        ends, own = plan.fingerprints, _summary(work, part, grouping, numbers, []).fingerprints[0]
        if not (np.isin(ends + np.uint64(own), ends) if own else ends[1:] == ends[:-1]).any():
            raise ValueError(_CHANGED)
    with silenced():
        return work.job.call(part.samples, by=grouping, known=_Clamps(plan.clamps, numbers))


class _Clamps:
    """Clamps the rows of one partition, whose groups have these `numbers`, to the limits of the whole."""

    def __init__(self, clamps: list[Any], numbers: Array) -> None:
        self._clamps, self._numbers, self._next = clamps, numbers, 0

    def winsorize(
        self,
        rows: Array,
        mask: Any,
        offsets: Any,
        question: Question,
        nan_policy: str,
        stop: Stop,
        fixed: Fixed | None,
    ) -> Remarks:
        if rows.size == 0:
            return None, None
        start = self._next % len(self._clamps)
        clamps, self._next = self._clamps[start : start + len(rows)], start + len(rows)
        sides, fills = (np.stack(own)[:, self._numbers] for own in zip(*clamps, strict=True))
        if question.fixed is None:
            question, fixed = NO_CUT, fixed_of(sides[..., 0].ravel(), sides[..., 1].ravel(), None)
        remarks = _native.winsorize(rows, mask, offsets, question, "omit", stop, fixed)
        if fills.any():
            rows[fills.repeat(rows.shape[1] if offsets is None else np.diff(offsets), axis=1)] = np.nan
        return remarks
