"""The functions that give one result for each row of an array."""

import math
import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._native import Question
from ._parameters import Cut, NanPolicy, Share, brackets, check_nan_policy, cut_of
from ._rows import Axis, Rows
from ._samples import Samples, is_series, samples_of
from ._tally import Tally
from ._types import Array, for_engine, result_type


def median(a: ArrayLike, axis: Axis = None, nan_policy: NanPolicy = "propagate") -> Any:
    """The middle sample, or the midpoint of the middle two. help(winsor) has the parameters.

    >>> median([[1, 2, 90], [3, 4, 5]], axis=1)
    array([2., 4.])
    """
    return _reduce(a, axis, nan_policy, Question.stat("median", "linear"))


def quantile(
    a: ArrayLike,
    q: Share | Sequence[Share] | ArrayLike,
    axis: Axis = None,
    nan_policy: NanPolicy = "propagate",
    *,
    method: str = "linear",
    weights: ArrayLike | None = None,
) -> Any:
    """The quantiles at the probabilities `q`, whose shape comes first in the result's.

    `weights` have the shape of `a`, or one weight for each place along `axis`. A float weight means
    its shortest decimal. They need the method "inverted_cdf" or "averaged_inverted_cdf".

    >>> quantile([10, 20, 30, 40], [0.25, 0.5])
    array([17.5, 25. ])
    """
    shape, below, above = brackets(q)
    if below == above:
        return _reduce(a, axis, nan_policy, Question.quantiles(below, method), shape, weights)
    # A quantile never falls as its probability grows, so where both sides round alike, so does it.
    question = Question.quantiles(below + above, method)
    lower, upper = _reduce(a, axis, nan_policy, question, (2, *shape), weights)
    if not np.array_equal(lower, upper, equal_nan=True):
        raise ValueError("a result depends on a probability's digits beyond the 18th decimal: round it")
    return lower


def trim_mean(
    a: ArrayLike, cut: Cut, axis: Axis = None, nan_policy: NanPolicy = "propagate", *, method: str = "linear"
) -> Any:
    """The mean without the tails. A share cuts n times itself, rounded down; 0.5 gives the median.

    >>> float(trim_mean([1, 2, 3, 100], 0.25))
    2.5
    """
    return _reduce(a, axis, nan_policy, Question.mean("trim", cut_of(cut), method))


def winsorized_mean(
    a: ArrayLike, cut: Cut, axis: Axis = None, nan_policy: NanPolicy = "propagate", *, method: str = "linear"
) -> Any:
    """The mean with the tails clamped to the exact limits of `cut`.

    >>> float(winsorized_mean([1, 2, 3, 100], (0, 0.25)))
    2.25
    """
    return _reduce(a, axis, nan_policy, Question.mean("winsor", cut_of(cut), method))


def mad(a: ArrayLike, axis: Axis = None, nan_policy: NanPolicy = "propagate") -> Any:
    """The median of the distances from the median. stat(a, "mad-normal") is 1.4826 times this.

    >>> float(mad([1, 2, 4, 8, 100]))
    3.0
    """
    return _reduce(a, axis, nan_policy, Question.stat("mad", "linear"))


def stat(
    a: ArrayLike,
    name: str,
    axis: Axis = None,
    nan_policy: NanPolicy = "propagate",
    *,
    method: str = "linear",
    exact: bool = False,
) -> Any:
    """A statistic by its name on winsor's command line.

    The names are n, missing, min, max, sum, mean, sd, median, p95 and the like, iqr, mad, mad-normal,
    trim:CUT, winsor:CUT, winsor-var:CUT, trim-se:CUT, qn, qn-normal, sn, sn-normal, hodges-lehmann,
    algorithm-a and algorithm-a-sd. A NaN counts as missing in the first two, and does not propagate.

    With `exact` it gives a fractions.Fraction, or along an axis an array of them. A result that has
    none, such as a square root or NaN, is then a ValueError.

    >>> stat([1, 2, 4, 100], "trim:n0:n1", exact=True)
    Fraction(7, 3)
    """
    question = Question.stat(name, method)
    if not exact:
        return _reduce(a, axis, nan_policy, question)
    rows = Rows(samples_of(a), axis)
    results = np.empty(len(rows.values), object)
    for index, values in enumerate(rows.values):
        row = values if rows.mask is None else np.ma.MaskedArray(values, rows.mask[index])
        results[index] = Tally(row, nan_policy=nan_policy).stat(name, method=method, exact=True)
    return results.reshape(rows.outer_shape)[()]


def _reduce(
    a: ArrayLike,
    axis: Axis,
    nan_policy: NanPolicy,
    question: Question,
    shape: tuple[int, ...] = (),
    weights: ArrayLike | None = None,
) -> Any:
    """`shape` is that of the question's results for one row."""
    check_nan_policy(nan_policy)
    samples = samples_of(a)
    if axis is None and weights is None and samples.mask is None:
        # Order does not matter here, and that of the memory needs no copy.
        samples = Samples(samples.values.ravel("K") if samples.values.ndim > 1 else samples.values)
    rows = Rows(samples, axis)
    # pandas passes an empty series for each period without rows.
    if rows.length == 0 and not (question.is_count or is_series(type(a))):
        raise ValueError("there are no samples: pass an array that holds at least one along the axis")

    values, results = for_engine(rows.values), np.empty((len(rows.values), math.prod(shape)))
    if weights is None:
        reason = _native.reduce(values, rows.mask, question, nan_policy, results)
    else:
        weighing = _weights_in_rows(weights, samples, rows)
        reason = _native.weighted_quantiles(values, rows.mask, weighing, question, nan_policy, results)
    if reason is not None:
        warnings.warn(f"{reason}, so a result is NaN", RuntimeWarning, stacklevel=3)
    typed = results.T.astype(result_type(values.dtype, question.is_count), order="C", copy=False)
    return typed.reshape(shape + rows.outer_shape)[()]


def _weights_in_rows(given: ArrayLike, samples: Samples, rows: Rows) -> Array:
    weights = samples_of(given)
    # Widening would give a float16 a longer decimal.
    is_half = weights.values.dtype.str[1:] == "f2"
    values = weights.values.astype(str).astype(float) if is_half else for_engine(weights.values)
    if weights.mask is not None or not (np.isfinite(values) & (values >= 0)).all():
        raise ValueError("a weight is missing, negative or infinite: give a weight of 0 to leave a value out")
    if values.shape == samples.values.shape:
        return rows.alike(values)
    if values.shape == (rows.length,) and len(rows.outer_shape) == samples.values.ndim - 1:
        return values[np.newaxis]
    raise ValueError(
        f"the weights have the shape {values.shape}: give them that of the samples, "
        f"{samples.values.shape}, or one for each place along the axis"
    )
