"""The functions that give one result for each row of an array."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._apply import apply
from ._chunks import shape_of
from ._containers.base import Container, Reduction
from ._dask import Job, is_dask
from ._dask.known import Known
from ._groups import Along, rows_of
from ._interrupts import interruptibly
from ._limits import Limits, reworded, spelled
from ._min_scale import with_min_scale
from ._native import Fixed, Question, Stop
from ._parameters import Cut, NanPolicy, Share, brackets, check_nan_policy
from ._rows import DEFAULT, Axis, Default, Rows
from ._samples import Samples
from ._stacks import is_stack, reduce_stack
from ._tally import answer, counted
from ._types import Array, Data, for_engine, result_type, widened
from ._warnings import Remarks, warn_of
from ._weights import checked_weights, has_weightless_row, weights_in_rows

_MEDIAN = Question.stat("median", "linear")


def median(
    a: Data,
    axis: Axis | Default = DEFAULT,
    nan_policy: NanPolicy | None = None,
    *,
    by: Any = None,
    dim: Any = None,
    keepdims: bool = False,
) -> Any:
    """The middle sample, or the midpoint of the middle two. help(winsor) has the parameters.

    >>> median([[1, 2, 90], [3, 4, 5]], axis=1)
    array([2., 4.])
    """
    return _reduce(a, axis, dim, by, keepdims, nan_policy, _MEDIAN)


def quantile(
    a: Data,
    q: Share | Sequence[Share] | ArrayLike,
    axis: Axis | Default = DEFAULT,
    nan_policy: NanPolicy | None = None,
    *,
    by: Any = None,
    dim: Any = None,
    keepdims: bool = False,
    method: str = "linear",
    weights: Data | None = None,
) -> Any:
    """The quantiles at the probabilities `q`, whose shape comes first in the result's.

    `weights` have the shape of `a`, or one weight for each place along `axis`, or name a column of a
    frame, which then gets no result. They may be numbers of any spread, decimals or durations. A float
    weight means its shortest decimal, and that of a value left out is ignored. They need the method
    "inverted_cdf" or "averaged_inverted_cdf".

    A probability whose denominator has over 60 bits is a ValueError if the nearest shorter ones give
    different results.

    >>> quantile([10, 20, 30, 40], [0.25, 0.5])
    array([17.5, 25. ])
    """
    shape, below, above = brackets(q)
    # A quantile never falls as its probability grows, so where both sides round alike, so does it.
    question = Question.quantiles(below if below == above else below + above, method)
    return _reduce(
        a, axis, dim, by, keepdims, nan_policy, question, reduction=Reduction("location", q, shape, weights)
    )


def trim_mean(
    a: Data,
    cut: Cut | Limits,
    axis: Axis | Default = DEFAULT,
    nan_policy: NanPolicy | None = None,
    *,
    by: Any = None,
    dim: Any = None,
    keepdims: bool = False,
    method: str = "linear",
    min_scale: float | None = None,
    weights: Data | None = None,
) -> Any:
    """The mean without the tails. A share cuts n times itself, rounded down; 0.5 gives the median.

    `weights` are as in quantile(). A share then removes exactly that share of the weight, and its
    denominator must fit 32 bits. A cut by count takes no weights.

    >>> float(trim_mean([1, 2, 3, 100], 0.25))
    2.5
    """
    question = Question.trimmed_mean(spelled(cut, weights is not None), method)
    reduction = Reduction("location", weights=weights)
    return _reduce(a, axis, dim, by, keepdims, nan_policy, question, min_scale, reduction=reduction, cut=cut)


def winsorized_mean(
    a: Data,
    cut: Cut | Limits,
    axis: Axis | Default = DEFAULT,
    nan_policy: NanPolicy | None = None,
    *,
    by: Any = None,
    dim: Any = None,
    keepdims: bool = False,
    method: str = "linear",
    min_scale: float | None = None,
    weights: Data | None = None,
) -> Any:
    """The mean with the tails clamped to the exact limits of `cut`.

    `weights` are as in trim_mean(). A share then moves exactly that share of the weight.

    >>> float(winsorized_mean([1, 2, 3, 100], (0, 0.25)))
    2.25
    """
    question = Question.winsorized_mean(spelled(cut, weights is not None), method)
    reduction = Reduction("location", weights=weights)
    return _reduce(a, axis, dim, by, keepdims, nan_policy, question, min_scale, reduction=reduction, cut=cut)


def mad(
    a: Data,
    axis: Axis | Default = DEFAULT,
    nan_policy: NanPolicy | None = None,
    *,
    by: Any = None,
    dim: Any = None,
    keepdims: bool = False,
) -> Any:
    """The median of the distances from the median. stat(a, "mad-normal") is 1.4826 times this.

    >>> float(mad([1, 2, 4, 8, 100]))
    3.0
    """
    return _reduce(a, axis, dim, by, keepdims, nan_policy, Question.stat("mad", "linear"))


def stat(
    a: Data,
    name: str,
    axis: Axis | Default = DEFAULT,
    nan_policy: NanPolicy | None = None,
    *,
    by: Any = None,
    dim: Any = None,
    keepdims: bool = False,
    method: str = "linear",
    min_scale: float | None = None,
    exact: bool = False,
) -> Any:
    """A statistic by its name on winsor's command line.

    The names are n, missing, min, max, sum, mean, sd, median, p95 and the like, iqr, mad, mad-normal,
    trim:CUT, winsor:CUT, winsor-var:CUT, trim-se:CUT, qn, qn-normal, sn, sn-normal, hodges-lehmann,
    algorithm-a, algorithm-a-sd and algorithm-a-u. A NaN counts as missing in the first two, and does
    not propagate.

    With `exact` it gives a fractions.Fraction, or along an axis an array of them, which is NumPy's also
    for a frame of polars or Arrow. A result that has none, such as a square root, an infinity or NaN, is
    then a ValueError.

    >>> stat([1, 2, 4, 100], "trim:n0:n1", exact=True)
    Fraction(7, 3)
    """
    question = Question.stat(name, method)
    if not exact:
        return _reduce(a, axis, dim, by, keepdims, nan_policy, question, min_scale)
    reduction = Reduction(question.measure, keepdims=keepdims, is_exact=True)
    return reduce_parts(question, reduction, axis, dim, nan_policy, min_scale, None, a, by)


def _reduce(
    a: Data,
    axis: Axis | Default,
    dim: Any,
    by: Any,
    keepdims: bool,
    nan_policy: NanPolicy | None,
    question: Question,
    min_scale: float | None = None,
    *,
    reduction: Reduction | None = None,
    cut: Cut | Limits | None = None,
) -> Any:
    if nan_policy is not None:
        check_nan_policy(nan_policy)
    if (
        type(a) is np.ndarray
        and (axis is DEFAULT or axis is None)
        and dim is by is min_scale is None
        and not keepdims
        and not isinstance(cut, Limits)
        and (reduction is None or reduction.weights is None and not reduction.q_shape)
        and (result := _native.reduce_short(a, question)) is not None
    ):
        return np.float64(result) if a.itemsize == 8 else result_type(a.dtype, question.measure)(result)
    reduction = reduction or Reduction(question.measure)
    reduction.keepdims = keepdims
    return reduce_parts(question, reduction, axis, dim, nan_policy, min_scale, cut, a, by)


def reduce_parts(
    question: Question,
    reduction: Reduction,
    axis: Axis | Default,
    dim: Any,
    nan_policy: NanPolicy | None,
    min_scale: float | None,
    cut: Cut | Limits | None,
    a: Data,
    by: Any,
    known: Known | None = None,
    lazily: bool = False,
) -> Any:
    """Apart from `_reduce`, since Python prepares these closures on entry, which a short array would feel."""
    limits = cut if isinstance(cut, Limits) else None
    if limits is not None:
        axis, dim, by = limits._keywords(a, axis, dim, by)
    needs_labels = limits is not None and limits._needs_labels()
    if is_dask(a):
        from ._dask.calls import reduced

        if reduction.weights is not None:
            raise TypeError("with weights, all the samples must be in memory: call compute() on them first")
        call = partial(reduce_parts, question, reduction, axis, dim, nan_policy, min_scale, cut)
        job = Job(call, question, axis, min_scale, widens=reduction.is_exact, keepdims=reduction.keepdims)
        return reduced(a, by, job, reduction, needs_labels, lazily)

    def reduce_exactly(container: Container, along: Along) -> Any:
        if container.has_unit:
            raise TypeError("a fraction has no unit: leave out exact=True, or pass the bare numbers")
        policy, samples = check_nan_policy(nan_policy, container.nan_policy), container.samples()
        rows, least = rows_of(samples.values.shape, along), container.bare_scale(min_scale)
        in_rows, results = rows.of(samples), np.empty(rows.groups, object)
        asked = container.asked(question)
        if known is not None:
            own, asked = with_min_scale(in_rows, asked, least)
            warn_of(known.fractions(widened(own.values), asked, policy, results))
        for group, index in enumerate(rows.each_group() if known is None else []):
            results[group], remarks = answer(counted(in_rows[index], policy), asked, least, exact=True)
            warn_of(remarks)
        return container.reduced(rows.shaped(results, (), reduction.keepdims), rows, reduction)

    def reduce_part(container: Container, along: Along) -> Any:
        keepdims, weights = reduction.keepdims, reduction.weights
        policy, least = nan_policy or container.nan_policy, container.bare_scale(min_scale)
        chunks = container.chunks() if weights is None else [container.samples()]
        samples = chunks[0]
        if (
            along is None
            and samples.values.ndim > 1
            and weights is None
            and samples.mask is None
            and not samples.values.flags.c_contiguous
        ):
            # Order does not matter here, and that of the memory needs no copy.
            chunks = [samples := Samples(samples.values.transpose(np.argsort(samples.values.strides)[::-1]))]
        rows = rows_of(shape_of(chunks), along)
        if rows.length == 0 and not (
            container.may_be_empty or by is not None or reduction.measure == "count"
        ):
            raise ValueError("there are no samples: pass an array that holds at least one along the axis")
        weighing = None if weights is None else weights_in_rows(weights, container, samples, rows)
        in_unit = container.asked(question)
        fixed = None if limits is None else limits._fixed(container, rows, along)
        if fixed is not None and len(fixed) == 1 and (within := in_unit.within(fixed, 0)) is not None:
            in_unit, fixed = within, None

        def work(stop: Stop) -> tuple[Array, Remarks]:
            is_plain = weighing is None and fixed is None and known is None
            if is_plain and len(chunks) > 1 and rows.offsets is least is None and rows.count == 1:
                return _reduce_chunks(chunks, in_unit, policy, stop)
            if is_plain and len(chunks) == 1 and is_stack(samples, rows):
                return reduce_stack(samples, rows, in_unit, least, policy, stop)
            own, asked = with_min_scale(rows.of_chunks(chunks), in_unit, least)
            results = np.empty((rows.groups, question.results))

            if weighing is None:
                remarks = (known or _native).reduce(
                    own.values, own.mask, rows.offsets, asked, policy, results, stop, fixed
                )
            elif fixed is None:
                remarks = rows.weighed(partial(_weigh, asked, policy, stop), own, weighing, results)
            else:
                remarks = _weigh_within(fixed, asked, policy, stop, rows, own, weighing, results)
            return results.T.astype(
                result_type(own.values.dtype, reduction.measure), "C", copy=False
            ), remarks

        # Each weighted quantile takes passes of its own.
        reads = rows.count * rows.length * (1 if weights is None else 1 + question.results)
        writes = rows.groups * question.results
        typed, remarks = interruptibly(work, reads, writes, question.is_slow or weights is not None)
        warn_of(remarks if limits is None else reworded(remarks), cut=cut)
        if len(typed) > math.prod(reduction.q_shape):
            typed = _agreed(*np.split(typed, 2))
        return container.reduced(rows.shaped(typed, reduction.q_shape, keepdims), rows, reduction)

    def on_dask(data: Any, axis: Axis, usual: NanPolicy, lazily: bool) -> Any:
        policy = nan_policy or usual
        return reduce_parts(question, reduction, axis, None, policy, min_scale, cut, data, None, None, lazily)

    work = reduce_exactly if reduction.is_exact else reduce_part
    is_bare = not needs_labels and reduction.weights is None
    return apply(work, a, axis, dim, by, reduction, on_dask=on_dask if is_bare else None)


def _weigh(
    question: Question, policy: NanPolicy, stop: Stop, own: Samples, weights: Samples, results: Array
) -> Remarks:
    checked = checked_weights(weights, own)
    remarks = _native.reduce_weighted(own.values, own.mask, checked, question, policy, results, stop)
    if remarks[0] is not None and has_weightless_row(checked, own):
        remarks = "all weights of the samples are zero", remarks[1]
    return remarks


def _weigh_within(
    fixed: Fixed,
    question: Question,
    policy: NanPolicy,
    stop: Stop,
    rows: Rows,
    samples: Samples,
    weights: Samples,
    results: Array,
) -> Remarks:
    """Each group has limits of its own, and so a call of its own."""
    shape, gap = samples.values.shape, None
    weights = Samples(np.broadcast_to(weights.values, shape), np.broadcast_to(weights.full_mask(), shape))
    for group, index in enumerate(rows.each_group()):
        own, place = samples[index][np.newaxis], results[group : group + 1]
        if (within := question.within(fixed, group)) is None:
            remarks = _native.reduce(
                own.values, own.mask, None, question, policy, place, stop, Fixed([None], [None])
            )
        else:
            remarks = _weigh(within, policy, stop, own, weights[index][np.newaxis], place)
        gap = gap or remarks[0]
    return gap, None


def _reduce_chunks(
    chunks: list[Samples], question: Question, policy: NanPolicy, stop: Stop
) -> tuple[Array, Remarks]:
    parts = [(for_engine(own.values), own.mask) for own in (chunk[np.newaxis] for chunk in chunks)]
    results = np.empty((question.results, 1))
    remarks = _native.reduce_chunks(parts, question, policy, results, stop)
    return results.astype(result_type(parts[0][0].dtype, question.measure)), remarks


def _agreed(lower: Array, upper: Array) -> Array:
    """The quantiles at probabilities too long for the engine, from those just below and just above."""
    if lower.tobytes() != upper.tobytes():
        raise ValueError("a result depends on a probability's digits beyond the 18th decimal: round it")
    return lower
