"""The work of the tasks: summarize a partition, merge summaries, and learn from them all.

The summaries of many small groups are as large as their samples, which would be too much for one task.
So the groups are dealt out like cards, and each share of them, a shard, is merged by tasks of its own.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from dask.sizeof import sizeof
from numpy.typing import NDArray

from .. import _native
from .._apply import Grouping, apply
from .._chunks import shape_of
from .._containers.base import Container, Reduction
from .._groups import Along, rows_of
from .._min_scale import with_min_scale
from .._types import Array, widened
from .._warnings import silenced, warn_again
from . import Job
from .known import Answer, Known
from .parts import Layout, Part

CHANGED = (
    "the data changed between two passes over them: give random numbers a seed, read a source that "
    "stays as it is, or call persist() first"
)


@dataclass(frozen=True)
class Work:
    job: Job
    layout: Layout
    # The engine's description of one pass.
    step: bytes
    is_first: bool = False


@dataclass(frozen=True)
class Summary:
    """What a pass found in some partitions. Each list has an item for each row, such as a frame's column."""

    # The first row of each group, which tells its key. It is None once the groups of all the partitions
    # are known, since a number then names each.
    firsts: Part | None
    rows: list[bytes]
    # The type of the samples, if there were any.
    types: list[str | None]
    # One for each partition.
    fingerprints: list[int]

    def __sizeof__(self) -> int:
        return int(sizeof((self.rows, self.firsts)))


@dataclass(frozen=True)
class Findings:
    """What the other tasks need of a `Shard`."""

    # One for each row, if the shard has groups.
    answers: list[Answer] | None
    fingerprints: list[int]

    def __sizeof__(self) -> int:
        return int(sizeof(self.answers))


@dataclass(frozen=True)
class Shard:
    """All that the passes so far found of some of the groups."""

    rows: list[bytes]
    findings: Findings

    def __sizeof__(self) -> int:
        return int(sizeof((self.rows, self.findings)))


@dataclass(frozen=True)
class Plan:
    """All that a partition needs of the passes so far."""

    firsts: Part
    # For each row, that of each shard.
    rows: list[list[bytes | None]]

    def __sizeof__(self) -> int:
        return int(sizeof((self.rows, self.firsts)))


def summarize(part: Part, work: Work, plan: Plan | None) -> Summary:
    part = part if plan is None else part.with_floats(plan.firsts.samples)
    grouping = work.layout.grouping(part)
    firsts = work.layout.firsts(part, grouping)
    if plan is None:
        numbers = np.arange(1 if grouping is None else len(grouping.first_rows), dtype=np.uint32)
        return replace(_summary(work, part, grouping, numbers, []), firsts=firsts)
    return _summary(work, part, grouping, numbers_in(work.layout, plan.firsts, firsts), plan.rows)


def fingerprint_of(work: Work, part: Part, grouping: Grouping | None, numbers: Array) -> int:
    return _summary(work, part, grouping, numbers, []).fingerprints[0]


def numbers_in(layout: Layout, whole: Part, firsts: Part, allows_new: bool = False) -> NDArray[np.uint32]:
    """Those that the groups of these `firsts` have among those of the `whole`. Any new ones get the next."""
    _, (known, numbers) = layout.joined([whole, firsts])
    if not allows_new and (numbers >= len(known)).any():
        raise ValueError(CHANGED)
    return np.minimum(numbers, len(known))


def _summary(
    work: Work,
    part: Part,
    grouping: Grouping | None,
    numbers: Array,
    plans: list[list[bytes | None]],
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
            [own.rows[place] for own in summaries], [own.types[place] for own in summaries], work.is_first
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


def joined_firsts(layout: Layout, *firsts: Part) -> Part:
    return layout.joined(list(firsts))[0]


def deal(summary: Summary, shards: int, layout: Layout, firsts: Part) -> list[Summary]:
    """Deals its groups to so many `shards` in turn, by their places among the `firsts` of the whole."""
    numbers = None if summary.firsts is None else numbers_in(layout, firsts, summary.firsts).tolist()
    rows = [_native.deal_summaries(row, numbers, shards) for row in summary.rows]
    return [replace(summary, firsts=None, rows=[own[shard] for own in rows]) for shard in range(shards)]


def learn(work: Work, firsts: Part, groups: slice, earlier: Shard | None, summary: Summary) -> Shard:
    """Adds a whole pass to what is known of some `groups`, and has the call try for their results."""
    if groups.step > 1:
        firsts = work.layout.taken(firsts, np.arange(work.layout.size(firsts))[groups])
        if groups.start and not work.layout.size(firsts):
            return Shard([], Findings(None, summary.fingerprints))
    # The call reads the type from the first rows.
    grouping = work.layout.grouping(firsts)
    example = _summary(work, firsts, grouping, np.zeros(0, np.uint32), [], is_example=True)
    types = zip(summary.rows, summary.types, example.types, strict=True)
    rows = [_in_one_type([row], kinds, work.is_first)[0][0] for row, *kinds in types]
    before = [None] * len(rows) if earlier is None else earlier.rows
    refined = [own for pair in zip(rows, before, strict=True) if (own := _native.refine(*pair)) is not None]
    if len(refined) < len(rows):
        raise ValueError(CHANGED)
    known = Known(refined)
    with silenced():
        work.job.call(firsts.samples, by=grouping, known=known)
    return Shard(refined, Findings(known.answers, summary.fingerprints))


def by_row(findings: Sequence[Findings]) -> list[tuple[Answer, ...]]:
    return list(zip(*(own.answers for own in findings if own.answers is not None), strict=True))


def plan_of(firsts: Part, *findings: Findings) -> Plan:
    return Plan(firsts, [[own.plan for own in row] for row in by_row(findings)])


def outcome_of(work: Work, firsts: Part, *findings: Findings) -> tuple[Any, list[str]]:
    """The call's result for all the groups, and its warnings."""
    known = Known([], [Answer.joined(row) for row in by_row(findings)])
    with silenced() as warnings:
        return work.job.call(firsts.samples, by=work.layout.grouping(firsts), known=known), warnings


def result_of(work: Work, firsts: Part, *findings: Findings) -> Any:
    result, warnings = outcome_of(work, firsts, *findings)
    warn_again(warnings)
    return result
