"""Every array is aligned and in native order. Samples are float64, float32, int64 or uint64.

A call that fills `results` writes NaN where there is none, and returns the first reason for that.
"""

from fractions import Fraction
from typing import Any, Protocol, TypeAlias, final

import numpy as np
from numpy.typing import NDArray

_Samples: TypeAlias = NDArray[Any]
_Mask: TypeAlias = NDArray[np.bool_] | None
_Counts: TypeAlias = NDArray[np.uint64]
_Results: TypeAlias = NDArray[np.float64]
_Cut: TypeAlias = str | list[tuple[int, int]]

class _Window(Protocol):
    size: int
    center: bool
    min_count: int | None

__all__ = [
    "Question",
    "ask_tally",
    "ask_tally_exactly",
    "merge",
    "reduce",
    "roll",
    "weighted_quantiles",
    "winsorize",
]

@final
class Question:
    @staticmethod
    def stat(name: str, method: str) -> Question: ...
    @staticmethod
    def moving(name: str, method: str) -> Question: ...
    @staticmethod
    def mean(kind: str, cut: _Cut, method: str) -> Question: ...
    @staticmethod
    def quantiles(probs: list[tuple[int, int]], method: str) -> Question: ...
    @property
    def is_count(self) -> bool: ...

def reduce(
    rows: _Samples, mask: _Mask, question: Question, nan_policy: str, results: _Results
) -> str | None: ...
def weighted_quantiles(
    rows: _Samples, mask: _Mask, weights: _Samples, question: Question, nan_policy: str, results: _Results
) -> str | None: ...
def winsorize(rows: _Samples, mask: _Mask, cut: _Cut, method: str, nan_policy: str) -> str | None: ...
def roll(
    rows: _Samples,
    mask: _Mask,
    window: _Window,
    question: Question,
    min_scale: float | None,
    results: _Results,
) -> None: ...
def merge(values: _Samples, counts: _Counts) -> tuple[_Samples, _Counts]: ...
def ask_tally(
    values: _Samples, counts: _Counts, missing: int, question: Question
) -> tuple[float, str | None]: ...
def ask_tally_exactly(values: _Samples, counts: _Counts, missing: int, question: Question) -> Fraction: ...
