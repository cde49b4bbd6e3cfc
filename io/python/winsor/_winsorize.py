"""Clamping the samples themselves."""

import warnings

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._parameters import Cut, NanPolicy, check_nan_policy, cut_of
from ._rows import Axis, Rows
from ._samples import samples_of
from ._types import Array, for_engine


def winsorize(
    a: ArrayLike, cut: Cut, axis: Axis = None, nan_policy: NanPolicy = "propagate", *, method: str = "linear"
) -> Array:
    """A new array of the same shape and type, with the tails clamped in their places.

    A limit that is no sample is rounded to that type, halves away from zero for integers. A NaN
    makes all the values NaN, as the limits are then unknown; with "omit" it just stays in its place.
    A masked array, or a series with nulls, gives a masked array. Samples that are too few for the
    cut stay as they are, with a RuntimeWarning.

    >>> winsorize([50, 10, 40, 20, 30], 0.2)
    array([40, 20, 40, 20, 30])
    """
    check_nan_policy(nan_policy)
    samples = samples_of(a)
    rows = Rows(samples, axis)
    own = for_engine(rows.values)
    own = own.copy() if np.may_share_memory(own, samples.values) else np.require(own, requirements=["C", "W"])
    reason = _native.winsorize(own, rows.mask, cut_of(cut), method, nan_policy)
    if reason is not None:
        warnings.warn(f"{reason}, so some values stay as they are", RuntimeWarning, stacklevel=2)
    result = rows.restored(own).astype(samples.values.dtype, copy=False)
    mask = False if samples.mask is None else samples.mask.copy()
    if isinstance(a, np.ma.MaskedArray):
        return np.ma.MaskedArray(result, mask, fill_value=a.fill_value)
    return result if samples.mask is None else np.ma.MaskedArray(result, mask)
