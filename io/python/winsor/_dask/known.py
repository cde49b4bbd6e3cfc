"""What the passes found, in place of the engine's calls on samples."""

from typing import Any

import numpy as np

from .. import _native
from .._containers.base import Container
from .._native import Fixed, Question, Side, Stop
from .._samples import Samples
from .._types import Array
from .._warnings import Remarks

NO_CUT = Question.winsorized_mean("n0", "linear")


class Known:
    """Its calls have the arguments of those in `_native`, but take only the type and the number of the rows.

    Their results are guesses as long as they leave `plans`.
    """

    def __init__(self, rows: list[bytes]) -> None:
        self.rows, self._next = rows, 0
        # What the next pass must fetch of each row.
        self.plans: list[bytes | None] = [None] * len(rows)
        # What winsorize found of each row: two limits for each group, and whether a NaN fills it.
        self.clamps: list[Any] = [None] * len(rows)

    def _taken(self, like: Array) -> slice:
        """A frame that is refused as a whole is tried again, column by column."""
        start = self._next % max(len(self.rows), 1)
        return slice(start, start + len(like))

    def _answered(self, taken: slice, plans: list[bytes | None]) -> bool:
        """Says whether they are settled."""
        self.plans[taken], self._next = plans, taken.stop
        return not any(plans)

    def reduce(
        self,
        rows: Array,
        mask: Any,
        offsets: Any,
        question: Question,
        nan_policy: str,
        results: Array,
        stop: Stop,
        fixed: Fixed | None,
    ) -> Remarks:
        taken = self._taken(rows)
        plans, remarks = _native.reduce_known(rows, self.rows[taken], question, nan_policy, results, fixed)
        if not self._answered(taken, plans):
            # No check of the caller's may stumble over a guess.
            results.fill(0)
        return remarks

    def fractions(self, rows: Array, question: Question, nan_policy: str, results: Array) -> Remarks:
        taken = self._taken(rows)
        plans, fractions, remarks = _native.fractions_known(rows, self.rows[taken], question, nan_policy)
        results[:] = fractions if self._answered(taken, plans) else 0
        return remarks

    def limits(
        self, rows: Array, mask: Any, offsets: Any, question: Question, nan_policy: str, stop: Stop
    ) -> tuple[Array, Array, bool, Remarks]:
        return self._limits(rows, question, nan_policy)[0]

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
        """It only finds the `clamps`. Of those, fixed limits need just the NaNs."""
        taken, asked = self._taken(rows), question
        if question.fixed is not None:
            # The caller checks that the rows end up within them.
            _native.winsorize(rows, mask, offsets, question, "omit", stop, fixed)
            asked = NO_CUT
        (floats, samples, _, remarks), nans = self._limits(rows, asked, nan_policy)
        sides = Container(None).found_limits(floats, samples, floats_suffice=False)
        shape = len(rows), len(nans) // max(len(rows), 1)
        fills = np.array(nans, bool).reshape(shape) & (nan_policy == "propagate")
        # A last pair, of no limits, is for any other group.
        none = np.full((len(rows), 1, 2), None if sides.dtype == object else np.nan, sides.dtype)
        sides = np.concatenate([sides.reshape(*shape, 2), none], axis=1)
        self.clamps[taken] = zip(sides, np.pad(fills, [(0, 0), (0, 1)]), strict=True)
        return remarks

    def _limits(
        self, rows: Array, question: Question, nan_policy: str
    ) -> tuple[tuple[Array, Array, bool, Remarks], list[bool]]:
        taken = self._taken(rows)
        plans, found, nans = _native.limits_known(rows, self.rows[taken], question, nan_policy)
        self._answered(taken, plans)
        return found, nans

    def side(self, row: Array, question: Question, nan_policy: str) -> tuple[Side, Samples]:
        side, values = _native.side_known(row, self.rows[0], question, nan_policy)
        return side, Samples(values)
