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

# A type that must be converted, such as the big-endian ones of FITS, is so about this many values at a time.
_SLAB = 2**20


def is_stack(samples: Samples, rows: Rows) -> bool:
    """Whether each row is one group, and there are several or they would have to be widened."""
    dtype = samples.values.dtype
    is_narrow = dtype.kind != "f" and dtype.itemsize < 8
    return rows.offsets is None and samples.values.size > 0 and (rows.count > 1 or is_narrow)


def reduce_stack(
    samples: Samples, rows: Rows, question: Question, min_scale: object, policy: NanPolicy, stop: Stop
) -> tuple[Array, Remarks]:
    """The first result of every row, then the second, and so on."""
    stacked, dtype = rows.stacked(samples), samples.values.dtype
    results = np.empty((question.results, rows.count), result_type(dtype, question.measure))
    outer = step = len(stacked.values)
    if for_stack(np.zeros(0, dtype)).dtype != dtype:
        step = max(1, _SLAB // stacked.values[0].size)
    inner = rows.count // outer
    remarks: Remarks = None, None
    for start in range(0, outer, step):
        own, asked = with_min_scale(stacked[start : start + step], question, min_scale, for_stack)
        places = results[:, start * inner : (start + step) * inner]
        gap, doubt = _native.reduce_stack(own.values, own.mask, asked, policy, places, stop)
        remarks = remarks[0] or gap, remarks[1] or doubt
    return results, remarks
