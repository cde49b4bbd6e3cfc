"""Confidence intervals, and the test of two means."""

from functools import partial
from typing import Any, NamedTuple

import numpy as np

from ._containers import container_of
from ._containers.base import Reduction
from ._containers.frames import Frame
from ._containers.units import in_units
from ._dask import Job, is_dask
from ._dask.known import Known
from ._interrupts import interruptibly
from ._native import Question, Side
from ._parameters import NanPolicy, Share, check_nan_policy, confidence_of
from ._rows import DEFAULT, Axis, Default
from ._samples import Samples
from ._statistics import _reduce, reduce_parts
from ._tally import Tally, answer
from ._types import Data, for_engine, widened
from ._warnings import warn_of

_ONE_COLUMN = "compare takes one column for each group: pass two series, or arrays of one dimension"


class Interval(NamedTuple):
    low: Any
    high: Any


class Comparison(NamedTuple):
    difference: float
    low: float
    high: float
    statistic: float
    df: float
    pvalue: float


def interval(
    a: Data | Tally,
    name: str,
    axis: Axis | Default = DEFAULT,
    nan_policy: NanPolicy | None = None,
    *,
    confidence: Share = 0.95,
    by: Any = None,
    dim: Any = None,
    keepdims: bool = False,
) -> Interval:
    """The confidence interval of mean, median, p95 and the like, or trim:CUT by a share or a count.

    Its `low` and its `high` each have the form that stat() gives. Too few samples, or no spread, give
    NaN and a RuntimeWarning. A percentile may lack just one end. The names of polars expressions
    end in _low and _high. `confidence` lies from 0.5 to under 1, and `a` may be a Tally.

    >>> low, high = interval([545, 555, 558, 572, 575, 576, 578, 580, 594, 605, 635, 651], "median")
    >>> print(low, high)
    558.0 605.0
    """
    question, level = _question(name), confidence_of(confidence)
    ends = [question.interval_end(level, is_upper) for is_upper in (False, True)]
    if not isinstance(a, Tally):
        lower, upper = (_reduce(a, axis, dim, by, keepdims, nan_policy, end) for end in ends)
        if type(a).__module__.startswith("polars.") and container_of(a).is_expression:
            return Interval(lower.name.suffix("_low"), upper.name.suffix("_high"))
        return Interval(lower, upper)
    if axis is not DEFAULT or keepdims or not by is dim is None:
        raise TypeError("a tally has no axes and no groups: leave out axis, by, dim and keepdims")
    _check_policy_of(a, nan_policy)
    (low, low_remarks), (high, high_remarks) = (answer(a._contents, end, None, False) for end in ends)
    warn_of(low_remarks)
    warn_of(high_remarks)
    return Interval(low, high)


def compare(
    a: Data | Tally,
    b: Data | Tally,
    name: str | None = None,
    nan_policy: NanPolicy | None = None,
    *,
    confidence: Share = 0.95,
) -> Comparison:
    """Yuen's test of two independent groups, by trim:CUT with a share or a count. For mean it is Welch's.

    It gives the `difference` of a less b, its interval from `low` to `high`, the t `statistic`, its `df`
    and the two-sided `pvalue`, as floats. Too few samples in a group, or no spread in both, make all but
    the difference NaN, with a RuntimeWarning. `name` is "trim:20%" by default, but rates need it stated.

    Each group is a Tally, or a list, series or array of one dimension, without units or times.

    >>> result = compare([36, 39, 35, 44, 38, 125, 37, 41], [27, 31, 29, 34, 98, 30, 28, 33, 32, 4])
    >>> print(f"{result.difference:.1f} ({result.low:.1f} to {result.high:.1f}), p = {result.pvalue:.4f}")
    8.7 (4.2 to 13.1), p = 0.0017
    """
    question, level = _question("trim:20%" if name is None else name), confidence_of(confidence)
    (own, own_samples), (baseline, other_samples) = (_side(group, question, nan_policy) for group in (a, b))
    if name is None and _are_flags(own_samples) and _are_flags(other_samples):
        raise ValueError('the samples are only 0 and 1, and "trim:20%" would cut the rarer: pass "mean"')
    results, remarks = own.compare(baseline, question, level)
    warn_of(remarks, "the interval and the test are NaN")
    return Comparison(*results)


def _question(name: object) -> Question:
    if not isinstance(name, str):
        raise TypeError(f'name is that of a statistic, not {name!r}: give 20% a side as "trim:20%"')
    return Question.stat(name, "linear")


def _side(group: Data | Tally, question: Question, nan_policy: NanPolicy | None) -> tuple[Side, Samples]:
    if isinstance(group, Tally):
        _check_policy_of(group, nan_policy)
        values, counts, _, has_nan = group._contents
        side = interruptibly(
            lambda _: Side.of_tally(values, counts, has_nan, question), len(counts), 1, is_slow=True
        )
        return side, Samples(values)
    known = None
    if is_dask(group):
        group, known = _known_of(group, question)
    given = container_of(group)
    policy, container = check_nan_policy(nan_policy, given.nan_policy), in_units(given)
    if container.has_unit:
        raise TypeError("compare takes no units, times or durations: pass both groups as numbers of one unit")
    if isinstance(given, Frame) or (samples := container.samples()).values.ndim > 1:
        raise TypeError(_ONE_COLUMN)
    row, asked = samples[np.newaxis], container.asked(question)
    if known is not None:
        return known.side(for_engine(widened(row.values)), asked, policy)

    def estimate(_: object) -> Side:
        return Side.of_row(for_engine(widened(row.values)), row.mask, asked, policy)

    return interruptibly(estimate, 2 * row.values.size, 1, is_slow=False), samples


def _known_of(group: Any, question: Question) -> tuple[Any, Known]:
    """The interval of a mean needs of a Dask collection all that its test does."""
    from ._dask.calls import known_of

    if group.ndim > 1:
        raise TypeError(_ONE_COLUMN)
    end = question.interval_end(confidence_of(0.95), True)
    call = partial(reduce_parts, end, Reduction("location"), DEFAULT, None, "omit", None, None)
    return known_of(group.astype(np.float64) if group.dtype.kind == "f" else group, Job(call, end, DEFAULT))


def _are_flags(samples: Samples) -> bool:
    """Whether they hold a 0 or a 1, and no other value. The first few mostly rule that out."""

    def has_other(part: Samples) -> bool:
        values = part.values if part.mask is None else part.values[~part.mask]
        return bool(((values != 0) & (values != 1) & ~np.isnan(values)).any())

    flat = Samples(samples.values.ravel(), None if samples.mask is None else samples.mask.ravel())
    return not (has_other(flat[:64]) or has_other(flat)) and bool(np.isin(flat.values, (0, 1)).any())


def _check_policy_of(tally: Tally, nan_policy: NanPolicy | None) -> None:
    """A tally has applied its own policy, and cannot undo that."""
    if check_nan_policy(nan_policy, "propagate") != "propagate" and tally._contents.has_nan:
        raise ValueError("the tally has met a NaN, which propagates: make it with nan_policy='omit'")
