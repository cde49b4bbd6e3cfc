"""Counts of values, which merge exactly."""

from collections.abc import Iterable
from functools import partial
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._containers import container_of
from ._containers.frames import Frame
from ._dask import is_dask
from ._interrupts import interruptibly
from ._min_scale import with_min_scale
from ._native import Question
from ._parameters import NanPolicy, check_nan_policy
from ._samples import Samples
from ._types import Array, Data, for_engine, in_common_type, result_type
from ._warnings import Remarks, warn_of

_PIECE = 1 << 20
_MOST_SORTED = 2**32 - 1


class Contents(NamedTuple):
    # Distinct, ascending, and of a type that the engine takes.
    values: Array
    counts: NDArray[np.uint64]
    missing: int
    has_nan: bool


class Tally:
    """How often each value came. It gives the same bits as all the samples would, however they were
    split and merged, and takes memory by distinct values. It can be pickled.

    It takes an array or one column, without a unit. With "propagate", a tally that has met a NaN gives
    NaN, and so does any sum with it. Tallies are equal if they hold the same counts of the same type:
    float64, float32, int64 or uint64.

    >>> total = Tally([1, 2, 2]) + Tally([3, 100])
    >>> float(total.stat("winsor:n1"))
    2.4
    """

    # Pickles name the class by this.
    __module__ = "winsor"
    __slots__ = ("_contents",)

    def __init__(self, a: Data = (), *, nan_policy: NanPolicy | None = None) -> None:
        if is_dask(a):
            from ._dask.calls import merged

            self._contents: Contents = merged(
                a, partial(Tally, nan_policy=nan_policy), Tally._merged
            )._contents
            return
        container = container_of(a)
        if container.has_unit:
            raise TypeError("a tally keeps no unit: convert every part to one, and pass the bare numbers")
        if isinstance(container, Frame) and container.given.shape[1] > 1:
            raise TypeError("a tally would pool the columns: make one of each, and add them if you mean that")
        self._contents = counted(container.samples(), check_nan_policy(nan_policy, container.nan_policy))

    def stat(
        self, name: str, *, method: str = "linear", min_scale: float | None = None, exact: bool = False
    ) -> Any:
        """Any statistic that winsor.stat takes, with the same `method`, `min_scale` and `exact`."""
        result, remarks = answer(self._contents, Question.stat(name, method), min_scale, exact)
        warn_of(remarks, "the result is NaN")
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
        return _native.write_tally(*self._contents)

    @classmethod
    def _from_bytes(cls, data: bytes) -> Self:
        """Stored pickles call this, so it keeps its name."""
        arrays, missing, has_nan = _native.read_tally(data if isinstance(data, bytes) else b"")
        return cls._holding(Contents(*arrays, missing, has_nan))

    @classmethod
    def _holding(cls, contents: Contents) -> Self:
        tally = cls.__new__(cls)
        tally._contents = contents
        return tally

    @classmethod
    def _merged(cls, tallies: Iterable["Tally"]) -> Self:
        values, counts, missing, has_nan = zip(*(tally._contents for tally in tallies), strict=True)
        if sum(missing) >= 2**63:
            raise ValueError("a tally counts at most 2**63 - 1 missing values")

        def merge(_: object) -> Any:
            return _native.merge(np.concatenate(in_common_type(values)), np.concatenate(counts))

        merged_values, merged_counts = interruptibly(merge, sum(map(len, values)), 0, is_slow=True)
        return cls._holding(Contents(merged_values, merged_counts, sum(missing), any(has_nan)))


def counted(samples: Samples, nan_policy: NanPolicy) -> Contents:
    def count(_: object) -> Contents:
        present = samples.values.ravel("K") if samples.mask is None else samples.values[~samples.mask]
        values, counts = _distinct(present)
        total = int(counts.sum())
        has_nan = total < present.size
        if nan_policy == "raise" and has_nan:
            raise ValueError("a sample is NaN: pass nan_policy='omit' to leave NaN out")
        # Either zero may stand for both, and adding zero makes that one +0.
        return Contents(
            values + 0, counts, samples.values.size - total, has_nan and nan_policy == "propagate"
        )

    return interruptibly(count, samples.values.size, 0, is_slow=True)


def _distinct(present: Array) -> tuple[Array, NDArray[np.uint64]]:
    # Widening narrow values all at once would multiply their memory, and few of them are distinct.
    most = _PIECE if present.itemsize <= 2 else _MOST_SORTED
    if present.size <= most:
        return _native.count(for_engine(present))
    pieces = (_distinct(present[start : start + most]) for start in range(0, present.size, most))
    values, counts = map(np.concatenate, zip(*pieces, strict=True))
    # Adding zero makes the two zeros one.
    return _native.merge(values + 0, counts)


def answer(contents: Contents, question: Question, min_scale: Any, exact: bool) -> tuple[Any, Remarks]:
    """A float, or with `exact` a fraction."""
    _, counts, missing, has_nan = contents
    samples, asked = with_min_scale(Samples(contents.values), question, min_scale)
    as_result = result_type(samples.values.dtype, question.measure)
    if has_nan and question.measure != "count":
        if exact:
            raise ValueError("a sample is NaN, which no fraction is: pass nan_policy='omit' to leave NaN out")
        return as_result(np.nan), (None, None)

    def ask(_: object) -> tuple[Any, Remarks]:
        return _native.ask_tally(samples.values, counts, missing, asked, exact)

    result, remarks = interruptibly(ask, len(counts), 1, is_slow=True)
    return result if exact else as_result(result), remarks
