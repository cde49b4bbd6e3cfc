"""Reductions that read an array where it lies and in its own type, however its axes are ordered."""

import numpy as np

from . import _native
from ._min_scale import with_min_scale
from ._native import Question, Stop
from ._parameters import NanPolicy
from ._rows import Rows
from ._samples import Samples
from ._types import Array, for_stack, result_type
from ._warnings import Remarks


def is_stack(samples: Samples, rows: Rows) -> bool:
    """Whether each row is one group, and there are several or they would have to be widened."""
    dtype = samples.values.dtype
    is_narrow = dtype.kind != "f" and dtype.itemsize < 8
    return rows.offsets is None and samples.values.size > 0 and (rows.count > 1 or is_narrow)


def reduce_stack(
    samples: Samples, rows: Rows, question: Question, min_scale: object, policy: NanPolicy, stop: Stop
) -> tuple[Array, Remarks]:
    """The first result of every row, then the second, and so on."""
    own, asked = with_min_scale(rows.stacked(samples), question, min_scale, for_stack)
    results = np.empty((asked.results, rows.count), result_type(own.values.dtype, asked.measure))
    return results, _native.reduce_stack(own.values, own.mask, asked, policy, results, stop)
