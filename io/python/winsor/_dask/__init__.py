"""Takes a call through the partitions of a Dask collection, without gathering them.

The engine says what each pass fetches, and merges what it finds. Beside that travels the first row of each
group. The call runs on those rows as on any samples, but with the engine's answers in place of their own,
and so gives its results the usual labels and types.

Only this file, `blocks` and `known` are imported before the first collection comes, so they need no Dask.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from .._native import Question
from .._rows import Axis, Default


@dataclass(frozen=True)
class Job:
    # It takes samples, their `by`, and what is `known` of all those that they stand for.
    call: Callable[..., Any]
    question: Question
    axis: Axis | Default
    min_scale: Any = None
    only_limits: bool = False
    # Whether float32 samples are taken as float64, for results that are not rounded to their type.
    widens: bool = False
    # It has the columns of a frame taken in one type, which the passes must do too.
    keepdims: bool = False


def is_dask(given: Any) -> bool:
    """Whether it is an array, a series or a frame of Dask's."""
    kind: type = type(given)
    return _is_collection(kind) and given.ndim > 0


@lru_cache
def _is_collection(kind: type) -> bool:
    names = ("Array", "Series", "DataFrame")
    return any(base.__module__.startswith("dask.") and base.__name__ in names for base in kind.__mro__)
