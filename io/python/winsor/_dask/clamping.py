"""The last pass of winsorize, which clamps each partition to the limits of the whole."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from dask.sizeof import sizeof
from numpy.typing import NDArray

from .. import _native
from .._bounds import fixed_of
from .._native import Fixed, Question, Stop
from .._types import Array
from .._warnings import Remarks, silenced
from .known import NO_CUT, Answer
from .parts import Part
from .passes import CHANGED, Findings, Work, by_row, fingerprint_of, numbers_in, result_of


@dataclass(frozen=True)
class Plan:
    firsts: Part
    # For each row, what `Answer.clamps` gives.
    clamps: list[tuple[Array, Array]]
    # Those of the first so many partitions together, from none to all, by size.
    fingerprints: NDArray[np.uint64]

    def __sizeof__(self) -> int:
        return int(sizeof((self.firsts, self.clamps, self.fingerprints)))


def plan_of(work: Work, firsts: Part, *findings: Findings) -> Plan:
    # It gives the warnings of the whole, once.
    result_of(work, firsts, *findings)
    fingerprints = np.sort(np.array([0, *findings[0].fingerprints], np.uint64).cumsum())
    return Plan(firsts, [Answer.joined(row).clamps() for row in by_row(findings)], fingerprints)


def clamp(part: Part, plan: Plan | None, work: Work, is_moved: bool = False) -> Any:
    """Without a `plan`, the limits are fixed.

    Once Dask has moved it ahead of other steps, it meets other partitions, whose further rows are dropped later.
    """
    part = part.with_floats((work.layout.example if plan is None else plan.firsts).samples)
    grouping = work.layout.grouping(part)
    if plan is None:
        return work.job.call(part.samples, by=grouping, known=None)
    numbers = numbers_in(work.layout, plan.firsts, work.layout.firsts(part, grouping), allows_new=is_moved)
    if not is_moved:
        # For the result, Dask may join neighbours among the partitions of the passes.
        ends, own = plan.fingerprints, fingerprint_of(work, part, grouping, numbers)
        if not (np.isin(ends + np.uint64(own), ends) if own else ends[1:] == ends[:-1]).any():
            raise ValueError(CHANGED)
    with silenced():
        return work.job.call(part.samples, by=grouping, known=_Clamps(plan.clamps, numbers))


class _Clamps:
    """Clamps the rows of one partition, whose groups have these `numbers`, to the limits of the whole."""

    def __init__(self, clamps: list[tuple[Array, Array]], numbers: Array) -> None:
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
