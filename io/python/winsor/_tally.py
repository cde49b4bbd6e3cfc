"""Counts of values, which merge exactly."""

import warnings
from collections.abc import Iterable
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from . import _native, _stored
from ._native import Question
from ._parameters import NanPolicy, check_nan_policy
from ._samples import samples_of
from ._stored import Contents
from ._types import for_engine, in_common_type, result_type


class Tally:
    """How often each value came. It gives the same bits as all the samples would, however they were
    split and merged, and takes memory by distinct values. It can be pickled.

    With "propagate", a tally that has met a NaN gives NaN, and so does any sum with it. Tallies are
    equal if they hold the same counts of the same type: float64, float32, int64 or uint64.

    >>> total = Tally([1, 2, 2]) + Tally([3, 100])
    >>> float(total.stat("winsor:n1"))
    2.4
    """

    # Pickles name the class by this.
    __module__ = "winsor"
    __slots__ = ("_contents",)

    def __init__(self, a: ArrayLike = (), *, nan_policy: NanPolicy = "propagate") -> None:
        check_nan_policy(nan_policy)
        samples = samples_of(a)
        values, counts = np.unique(
            samples.values if samples.mask is None else samples.values[~samples.mask], return_counts=True
        )
        is_nan = np.isnan(values)
        if nan_policy == "raise" and is_nan.any():
            raise ValueError("a sample is NaN: pass nan_policy='omit' to leave NaN out")
        self._contents = Contents(
            # Either zero may stand for both, and adding zero makes that one +0.
            values=for_engine(values[~is_nan]) + 0,
            counts=counts[~is_nan].astype(np.uint64),
            missing=samples.values.size - int(counts[~is_nan].sum()),
            has_nan=nan_policy == "propagate" and bool(is_nan.any()),
        )

    def stat(self, name: str, *, method: str = "linear", exact: bool = False) -> Any:
        """Any statistic that winsor.stat takes, with the same `method` and `exact`."""
        question, (values, counts, missing, has_nan) = Question.stat(name, method), self._contents
        if exact and has_nan and not question.is_count:
            raise ValueError("a sample is NaN, which no fraction is: pass nan_policy='omit' to leave NaN out")
        if exact:
            return _native.ask_tally_exactly(values, counts, missing, question)
        result, reason = self._answer(question)
        if reason is not None:
            warnings.warn(f"{reason}, so the result is NaN", RuntimeWarning, stacklevel=2)
        return result

    def __add__(self, other: Self) -> Self:
        return self._merged([self, other]) if isinstance(other, Tally) else NotImplemented

    def __radd__(self, other: int) -> Self:
        """For sum(), which starts from 0."""
        return self if isinstance(other, int) and other == 0 else NotImplemented

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Tally):
            return NotImplemented
        return self._to_bytes() == other._to_bytes()

    def __repr__(self) -> str:
        values, counts, missing, has_nan = self._contents
        nan = ", and a NaN that propagates" if has_nan else ""
        return f"<Tally of {counts.sum()} {values.dtype}: {len(values)} distinct, {missing} missing{nan}>"

    def __reduce__(self) -> tuple[Any, tuple[bytes]]:
        return self._from_bytes, (self._to_bytes(),)

    def _to_bytes(self) -> bytes:
        return _stored.to_bytes(self._contents)

    @classmethod
    def _from_bytes(cls, data: bytes) -> Self:
        """Stored pickles call this, so it keeps its name."""
        return cls._holding(_stored.from_bytes(data))

    @classmethod
    def _holding(cls, contents: Contents) -> Self:
        tally = cls.__new__(cls)
        tally._contents = contents
        return tally

    @classmethod
    def _merged(cls, tallies: Iterable["Tally"]) -> Self:
        values, counts, missing, has_nan = zip(*(tally._contents for tally in tallies), strict=True)
        if sum(missing) > _stored.MOST_COUNTED:
            raise ValueError("a tally counts at most 2**63 - 1 missing values")
        merged = _native.merge(np.concatenate(in_common_type(values)), np.concatenate(counts))
        return cls._holding(Contents(*merged, sum(missing), any(has_nan)))

    def _answer(self, question: Question) -> tuple[np.floating[Any], str | None]:
        """The result, or NaN and the reason why there is none."""
        values, counts, missing, has_nan = self._contents
        is_nan = has_nan and not question.is_count
        result, reason = (np.nan, None) if is_nan else _native.ask_tally(values, counts, missing, question)
        return result_type(values.dtype, question.is_count)(result), reason
