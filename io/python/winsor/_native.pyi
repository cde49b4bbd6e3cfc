"""Every array is aligned and in native order. Samples are float64, float32, int64 or uint64.

A call that fills `results` writes NaN where there is none. For a question in ticks it writes the
bits of int64 instead, and of NaT. Once `stop` is set, it raises.
"""

from fractions import Fraction
from typing import Any, TypeAlias, final

import numpy as np
from numpy.typing import NDArray

from ._types import Measure
from ._warnings import Remarks
from ._windows import Window

_Samples: TypeAlias = NDArray[Any]
_Mask: TypeAlias = NDArray[np.bool_] | None
_Bytes: TypeAlias = NDArray[np.uint8]
_Counts: TypeAlias = NDArray[np.uint64]
_Indexes: TypeAlias = NDArray[np.uint32]
_Results: TypeAlias = NDArray[np.float64]
_Side: TypeAlias = NDArray[np.float64] | list[str | None]
_Plans: TypeAlias = list[bytes | None]
_Cut: TypeAlias = str | list[tuple[int, int]]

VERSION: str

__all__ = [
    "VERSION",
    "Fixed",
    "Question",
    "Side",
    "Stop",
    "arrow_chunks",
    "ask_tally",
    "count",
    "deal_summaries",
    "fractions_known",
    "group",
    "limits",
    "limits_known",
    "merge",
    "merge_summaries",
    "nanoseconds",
    "passes",
    "read_tally",
    "reduce",
    "reduce_chunks",
    "reduce_known",
    "reduce_short",
    "reduce_stack",
    "reduce_weighted",
    "refine",
    "reorder",
    "roll",
    "set_threads",
    "side_known",
    "summaries_as_floats",
    "summarize",
    "winsorize",
    "write_tally",
]

@final
class Fixed:
    """Limits for each group, or one pair for them all. NaN and None are no limit."""

    def __new__(cls, low: _Side, high: _Side) -> Fixed: ...
    def __len__(self) -> int: ...

@final
class Question:
    @staticmethod
    def stat(name: str, method: str) -> Question: ...
    @staticmethod
    def moving(name: str, method: str) -> Question: ...
    @staticmethod
    def trimmed_mean(cut: _Cut, method: str) -> Question: ...
    @staticmethod
    def winsorized_mean(cut: _Cut, method: str) -> Question: ...
    @staticmethod
    def quantiles(probs: list[tuple[int, int]], method: str) -> Question: ...
    def interval_end(self, confidence: tuple[int, int], is_upper: bool) -> Question: ...
    def in_tens(self, exponent: int) -> Question: ...
    def in_ticks(self) -> Question: ...
    def with_min_scale(self, min_scale: float) -> Question: ...
    def within(self, fixed: Fixed, group: int) -> Question | None: ...
    @property
    def fixed(self) -> list[str] | None: ...
    @property
    def open_sides(self) -> tuple[bool, bool]: ...
    @property
    def measure(self) -> Measure: ...
    @property
    def results(self) -> int: ...
    @property
    def is_slow(self) -> bool: ...
    @property
    def sums(self) -> bool: ...
    @property
    def filters(self) -> bool: ...

@final
class Side:
    @staticmethod
    def of_row(row: _Samples, mask: _Mask, question: Question, nan_policy: str) -> Side: ...
    @staticmethod
    def of_tally(values: _Samples, counts: _Counts, has_nan: bool, question: Question) -> Side: ...
    def compare(
        self, baseline: Side, question: Question, confidence: tuple[int, int]
    ) -> tuple[list[float], Remarks]: ...

@final
class Stop:
    def __new__(cls) -> Stop: ...
    def set(self) -> None: ...

def set_threads(most: int) -> None: ...
def group(keys: list[NDArray[np.int64]], places: _Indexes, stop: Stop) -> tuple[_Indexes, _Indexes]: ...
def reorder(rows: NDArray[Any], places: _Indexes, moved: NDArray[Any], back: bool) -> None: ...
def arrow_chunks(stream: Any, width: int) -> list[tuple[int, _Bytes, _Bytes | None]]: ...
def reduce_short(samples: NDArray[Any], question: Question) -> float | None: ...
def reduce_chunks(
    chunks: list[tuple[_Samples, _Mask]], question: Question, nan_policy: str, results: _Results, stop: Stop
) -> Remarks: ...
def reduce(
    rows: _Samples,
    mask: _Mask,
    offsets: _Indexes | None,
    question: Question,
    nan_policy: str,
    results: _Results,
    stop: Stop,
    fixed: Fixed | None,
) -> Remarks: ...
def reduce_stack(
    values: _Samples, mask: _Mask, question: Question, nan_policy: str, results: _Samples, stop: Stop
) -> Remarks:
    """Along the last of two or more axes, none of them empty. Integers may have any width.

    `results` are float64 or float32, with a row for each result and a column for each group.
    """

def reduce_weighted(
    rows: _Samples,
    mask: _Mask,
    weights: _Samples,
    question: Question,
    nan_policy: str,
    results: _Results,
    stop: Stop,
) -> Remarks: ...
def winsorize(
    rows: _Samples,
    mask: _Mask,
    offsets: _Indexes | None,
    question: Question,
    nan_policy: str,
    stop: Stop,
    fixed: Fixed | None,
) -> Remarks: ...
def limits(
    rows: _Samples, mask: _Mask, offsets: _Indexes | None, question: Question, nan_policy: str, stop: Stop
) -> tuple[_Results, _Samples, bool, Remarks]: ...
def roll(
    rows: _Samples,
    mask: _Mask,
    offsets: _Indexes | None,
    window: Window,
    question: Question,
    results: _Results,
    stop: Stop,
) -> Remarks: ...
def nanoseconds(length: str) -> int: ...
def count(samples: _Samples) -> tuple[_Samples, _Counts]: ...
def write_tally(values: _Samples, counts: _Counts, missing: int, has_nan: bool) -> bytes: ...
def read_tally(bytes: bytes) -> tuple[tuple[_Samples, _Counts], int, bool]: ...
def merge(values: _Samples, counts: _Counts) -> tuple[_Samples, _Counts]: ...
def ask_tally(
    values: _Samples, counts: _Counts, missing: int, question: Question, exact: bool
) -> tuple[float | Fraction, Remarks]: ...
def passes(question: Question, only_limits: bool, partitions: int) -> list[bytes]: ...
def summarize(
    rows: _Samples, mask: _Mask, offsets: _Indexes | None, numbers: _Indexes, step: bytes, plans: list[_Plans]
) -> tuple[list[bytes], list[int]]: ...
def merge_summaries(parts: list[tuple[bytes, list[int] | None]], step: bytes) -> bytes: ...
def deal_summaries(row: bytes, numbers: list[int] | None, shards: int) -> list[bytes]: ...
def summaries_as_floats(row: bytes) -> bytes | None: ...
def refine(later: bytes, earlier: bytes | None) -> bytes | None: ...
def reduce_known(
    like: _Samples,
    rows: list[bytes],
    question: Question,
    nan_policy: str,
    results: _Results,
    fixed: Fixed | None,
) -> tuple[_Plans, Remarks]: ...
def fractions_known(
    like: _Samples, rows: list[bytes], question: Question, nan_policy: str
) -> tuple[_Plans, list[Fraction], Remarks]: ...
def limits_known(
    like: _Samples, rows: list[bytes], question: Question, nan_policy: str
) -> tuple[_Plans, tuple[_Results, _Samples, bool, Remarks], list[bool]]: ...
def side_known(like: _Samples, row: bytes, question: Question, nan_policy: str) -> tuple[Side, _Samples]: ...
