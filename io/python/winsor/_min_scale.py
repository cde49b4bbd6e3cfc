"""The least scale of fences and of the spike filter, which the engine takes as a sample."""

import numbers
import sys
from collections.abc import Callable
from decimal import Decimal
from typing import Any

import numpy as np

from ._native import Question
from ._parameters import is_within
from ._samples import Samples
from ._types import WHOLE_FLOATS_END, Array, converted, for_engine


def with_min_scale(
    samples: Samples, question: Question, min_scale: Any, typed: Callable[[Array], Array] = for_engine
) -> tuple[Samples, Question]:
    """The samples in a type of the engine's that holds `min_scale` too, and the question with it."""
    values = typed(samples.values)
    if min_scale is None:
        return Samples(values, samples.mask), question
    if not isinstance(min_scale, numbers.Real | Decimal):
        raise TypeError(f"min_scale must be a number in the unit of the samples, not {min_scale!r}")
    greatest = float(np.finfo(np.float32).max) if values.dtype == np.float32 else sys.float_info.max
    # NumPy would round the bound to the type of its own scalar.
    if not is_within(min_scale.item() if isinstance(min_scale, np.generic) else min_scale, greatest):
        raise ValueError(f"min_scale must be finite and 0 or more, not {min_scale}")
    least = float(min_scale)
    if values.dtype == np.float32:
        least = float(np.float32(least))
    elif values.dtype.kind != "f" and not (least < WHOLE_FLOATS_END and least.is_integer()):
        try:
            values = converted(np.where(samples.full_mask(), np.zeros((), values.dtype), values), np.float64)
        except ValueError:
            raise ValueError("beside integers beyond 2**53, min_scale must be whole and below that") from None
    elif values.dtype.kind != "f" and least >= 2**31:
        # The engine takes narrow integers as int32.
        values = for_engine(values)
    return Samples(values, samples.mask), question.with_min_scale(least)
