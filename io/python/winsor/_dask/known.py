"""What the passes found, in place of the engine's calls on samples."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from .. import _native
from .._containers.base import Container
from .._native import Fixed, Question, Side, Stop
from .._samples import Samples
from .._types import Array
from .._warnings import Remarks

NO_CUT = Question.winsorized_mean("n0", "linear")

# From the summaries of some rows, it gives their plans, arrays with an item for each group, and remarks.
_Ask: TypeAlias = Callable[[list[bytes]], tuple[list[bytes | None], list[Array], Remarks]]


class Answer(NamedTuple):
    """What the engine says of one row, such as a frame's column. It is a guess as long as there is a `plan`."""

    # What the next pass must fetch.
    plan: bytes | None
    # Each has an item for each group.
    arrays: list[Array]
    remarks: Remarks

    @classmethod
    def joined(cls, shards: Sequence["Answer"]) -> "Answer":
        """Undoes the dealing of the groups to the `shards` in turn."""
        if any(own.plan for own in shards):
            raise RuntimeError("the passes left a result open, which is a fault of winsor's")
        arrays = [_interleaved(parts) for parts in zip(*(own.arrays for own in shards), strict=True)]
        return cls(None, arrays, _first_remarks(shards))

    def clamps(self) -> tuple[Array, Array]:
        """Of an answer to winsorize: two limits for each group, and whether a NaN fills it.

        A last pair, of no limits, is for any other group.
        """
        floats, samples, _, fills = self.arrays
        sides = Container(None).found_limits(floats.ravel(), samples.ravel(), floats_suffice=False)
        none = np.full(2, None if sides.dtype == object else np.nan, sides.dtype)
        return np.concatenate([sides, none]).reshape(-1, 2), np.append(fills, False)


def _interleaved(parts: Sequence[Array]) -> Array:
    whole = np.empty((sum(map(len, parts)), *parts[0].shape[1:]), parts[0].dtype)
    for place, part in enumerate(parts):
        whole[place :: len(parts)] = part
    return whole


def _first_remarks(answers: Sequence[Answer]) -> Remarks:
    gap, doubt = (next(filter(None, (own.remarks[kind] for own in answers)), None) for kind in range(2))
    return gap, doubt


class Known:
    """Its calls have the arguments of those in `_native`, but take only the type and the number of the rows.

    It works out its `answers` from the `summaries` of each row, unless it is given them.
    """

    def __init__(self, summaries: list[bytes], answers: Sequence[Answer] = ()) -> None:
        self._summaries, self._next = summaries, 0
        self.answers = list(answers) or [Answer(None, [], (None, None))] * len(summaries)

    def _answer(self, like: Array, ask: _Ask) -> tuple[list[Array], Remarks]:
        # A frame that is refused as a whole is tried again, column by column.
        start = self._next % max(len(self.answers), 1)
        taken = slice(start, start + len(like))
        if self._summaries or not len(like):
            plans, arrays, remarks = ask(self._summaries[taken])
            rows = zip(plans, *(np.split(own, len(like) or 1) for own in arrays), strict=False)
            self.answers[taken] = [Answer(plan, own, remarks) for plan, *own in rows]
        else:
            answers = self.answers[taken]
            arrays = [np.concatenate(parts) for parts in zip(*(own.arrays for own in answers), strict=True)]
            remarks = _first_remarks(answers)
        self._next = taken.stop
        return arrays, remarks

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
        def ask(summaries: list[bytes]) -> Any:
            found = np.empty_like(results)
            plans, remarks = _native.reduce_known(rows, summaries, question, nan_policy, found, fixed)
            # No check of the caller's may stumble over a guess.
            return plans, [np.zeros_like(found) if any(plans) else found], remarks

        (results[:],), remarks = self._answer(rows, ask)
        return remarks

    def fractions(self, rows: Array, question: Question, nan_policy: str, results: Array) -> Remarks:
        def ask(summaries: list[bytes]) -> Any:
            plans, fractions, remarks = _native.fractions_known(rows, summaries, question, nan_policy)
            return plans, [np.zeros_like(results) if any(plans) else np.array(fractions, object)], remarks

        (results[:],), remarks = self._answer(rows, ask)
        return remarks

    def limits(
        self, rows: Array, mask: Any, offsets: Any, question: Question, nan_policy: str, stop: Stop
    ) -> tuple[Array, Array, bool, Remarks]:
        def ask(summaries: list[bytes]) -> Any:
            plans, found, nans = _native.limits_known(rows, summaries, question, nan_policy)
            floats, samples, floats_suffice, remarks = found
            flags = np.full(len(nans), floats_suffice), np.array(nans, bool) & (nan_policy == "propagate")
            return plans, [floats.reshape(-1, 2), samples.reshape(-1, 2), *flags], remarks

        (floats, samples, floats_suffice, _), remarks = self._answer(rows, ask)
        return floats.ravel(), samples.ravel(), bool(floats_suffice.all()), remarks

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
        """It only finds the answers for `Answer.clamps`. Of those, fixed limits need just the NaNs."""
        if question.fixed is not None:
            # The caller checks that the rows end up within them.
            _native.winsorize(rows, mask, offsets, question, "omit", stop, fixed)
            question = NO_CUT
        return self.limits(rows, mask, offsets, question, nan_policy, stop)[3]

    def side(self, row: Array, question: Question, nan_policy: str) -> tuple[Side, Samples]:
        side, values = _native.side_known(row, self._summaries[0], question, nan_policy)
        return side, Samples(values)
