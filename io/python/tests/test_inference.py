"""Intervals and comparisons agree with SciPy's, whatever holds the samples."""

import math
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pandas as pd
import polars as pl
import pytest
import xarray as xr
from numpy.testing import assert_allclose, assert_array_equal
from scipy import stats

import winsor

LEVELS = [0.5, 0.8, 0.9, 0.95, 0.99, 1 - 2**-20]
A = np.array([36.0, 39, 35, 44, 38, 125, 37, 41, 40, 33])
B = np.array([27.0, 31, 29, 34, 98, 30, 28, 33, 32, 4, 26])


def random_cases(seed, count=150):
    rng = np.random.default_rng(seed)
    for _ in range(count):
        sizes = np.exp(rng.uniform(np.log(8), 8, 2)).astype(int)
        a, b = (rng.standard_t(3, size) * rng.lognormal() + rng.normal() for size in sizes)
        yield a, b, float(rng.choice(LEVELS))


def tally(counts):
    """One of any size, by doubling."""
    total = winsor.Tally()
    for value, count in counts.items():
        power = winsor.Tally([value])
        for place in range(count.bit_length()):
            total = total + power if count >> place & 1 else total
            power += power
    return total


def test_intervals_of_means_are_scipys():
    for a, _, level in random_cases(1):
        wanted = stats.ttest_1samp(a, 0).confidence_interval(level)
        assert_allclose(winsor.interval(a, "mean", confidence=level), wanted, 1e-10)
        wanted = stats.mstats.trimmed_mean_ci(a, (0.125, 0.25), alpha=1 - level)
        assert_allclose(winsor.interval(a, "trim:12.5%:25%", confidence=level), wanted, 1e-10)


@pytest.mark.filterwarnings("ignore:there are too few values")
@pytest.mark.parametrize("percent", [1, 10, 25, 50, 75, 95, 99.9])
def test_intervals_of_percentiles_are_scipys(percent):
    for a, _, level in random_cases(2, 60):
        wanted = stats.quantile_test(a, p=percent / 100).confidence_interval(level)
        assert_array_equal(winsor.interval(a, f"p{percent}", confidence=level), wanted)


@pytest.mark.filterwarnings("ignore:there are too few values")
@pytest.mark.parametrize("count", range(2, 15))
def test_a_chance_that_equals_the_one_allowed_goes_as_in_scipy(count):
    """With more samples, SciPy's chances are rounded, and fall on either side of a tie."""
    a = np.arange(float(count))
    for p in (Fraction(1, 2), Fraction(1, 4)):
        chances = [math.comb(count, k) * p**k * (1 - p) ** (count - k) for k in range(count + 1)]
        tails = [sum(side[:end]) for side in (chances, chances[::-1]) for end in range(1, count)]
        for level in (1 - 2 * tail for tail in tails if tail <= 0.25):
            wanted = stats.quantile_test(a, p=float(p)).confidence_interval(float(level))
            assert_array_equal(winsor.interval(a, f"p{100 * p}", confidence=level), wanted)


@pytest.mark.parametrize("count", [10**6, 2**32 + 1, 7 * 10**9, 10**12])
@pytest.mark.parametrize("percent", [0.01, 50, 99])
def test_the_ranks_among_billions_are_scipys(count, percent):
    binomial = stats.binom(count, percent / 100)
    low, high = int(binomial.ppf(0.025)) - 1, int(binomial.isf(0.025))
    samples = tally({1: low, 2: 1, 3: high - low - 1, 4: 1, 5: count - high - 1})
    assert winsor.interval(samples, f"p{percent}") == (2, 4)


@pytest.mark.parametrize("name, trim", [("mean", 0), ("trim:12.5%", 0.125), ("trim:25%", 0.25)])
def test_comparisons_are_scipys(name, trim):
    for a, b, level in random_cases(3):
        test = stats.ttest_ind(a, b, trim=trim, equal_var=False)
        difference = stats.trim_mean(a, trim) - stats.trim_mean(b, trim)
        wanted = [difference, *test.confidence_interval(level), test.statistic, test.df, test.pvalue]
        assert_allclose(winsor.compare(a, b, name, confidence=level), wanted, 1e-10, 1e-300)


@pytest.mark.parametrize("half", [1, 2, 7, 100, 10**4, 10**7, 10**10, 10**17])
def test_the_t_distribution_is_scipys_far_out_and_for_any_number_of_samples(half):
    b = tally({-3.0: half + 1, 3.0: half + 1})
    for shift in np.geomspace(1e-3, 100, 40) / math.sqrt(half):
        found = winsor.compare(tally({shift - 1: half, shift + 1: half}), b, "mean", confidence=0.99)
        assert_allclose(found.pvalue, 2 * stats.t.sf(abs(found.statistic), found.df), 1e-11, 1e-300)
        critical = (found.high - found.difference) / found.difference * found.statistic
        assert_allclose(critical, stats.t.isf(0.005, found.df), 1e-11)


@pytest.mark.parametrize("scale", [2.0**670, 2.0**-670])
def test_a_variance_beyond_the_floats_does_no_harm(scale):
    assert winsor.interval(A * scale, "mean") == tuple(np.multiply(winsor.interval(A, "mean"), scale))
    assert_allclose(
        winsor.compare(A * scale, B * scale), np.multiply(winsor.compare(A, B), [scale] * 3 + [1] * 3), 1e-15
    )


def test_means_at_both_ends_of_the_floats_have_a_t():
    a = np.array([1.6, 1.7, 1.75])
    assert_allclose(
        winsor.compare(a * 1e308, a * -1e308, "mean")[3:], winsor.compare(a, -a, "mean")[3:], 1e-13
    )


def test_the_difference_is_rounded_once():
    for a, b, _ in random_cases(4, 20):
        a, b = a + 1e12, b + 1e12
        own, other = (winsor.stat(group, "trim:20%", exact=True) for group in (a, b))
        assert winsor.compare(a, b).difference == float(own - other)
    assert winsor.compare(A + 1e15, B + 1e15) == winsor.compare(A, B)
    assert winsor.compare(A.astype(int) + 2**62, B.astype(int) + 2**62).pvalue == winsor.compare(A, B).pvalue


@pytest.mark.parametrize(
    "form",
    [
        list,
        pd.Series,
        pl.Series,
        winsor.Tally,
        lambda a: pd.Series([*a, None]),
        lambda a: pl.Series([*a, None]),
        lambda a: np.ma.masked_invalid([*a, np.nan]),
        lambda a: a.repeat(2)[::2],
    ],
)
def test_every_form_gives_the_same_bits(form):
    a, b = A / 7, B / 7
    assert winsor.compare(form(a), b) == winsor.compare(a, form(b)) == winsor.compare(a, b)
    for name in ("mean", "trim:n1", "median"):
        assert winsor.interval(form(a), name) == winsor.interval(a, name)


def test_long_samples_give_the_bits_of_their_tally():
    a, b = np.random.default_rng(5).lognormal(size=(2, 200_000))
    a[::9] = np.nan
    counted = winsor.Tally(a, nan_policy="omit")
    assert winsor.compare(a, b, nan_policy="omit") == winsor.compare(counted, winsor.Tally(b))
    assert winsor.interval(a, "p99", nan_policy="omit") == winsor.interval(counted, "p99")


def test_other_types_of_sample():
    tenths = [Decimal(int(value)) / 10 for value in A]
    assert_allclose(winsor.compare(tenths, B / 10), winsor.compare(A / 10, B / 10), 1e-13)
    assert_allclose(winsor.interval(tenths, "mean"), winsor.interval(A / 10, "mean"), 1e-13)
    assert winsor.compare(A.astype("f4"), B.astype("u1")) == winsor.compare(A, B)
    assert winsor.interval(A.astype("f4"), "mean").low.dtype == np.float32
    times = np.datetime64("2025-03-09", "ns") + A.astype("m8[ns]")
    wanted = times[0] + (np.round(winsor.interval(A, "mean")) - A[0]).astype("m8[ns]")
    assert_array_equal(winsor.interval(times, "mean"), wanted)
    assert_array_equal(winsor.interval(A.astype("m8[s]"), "mean"), np.array([27, 67], "m8[s]"))


@pytest.mark.parametrize("name", ["mean", "trim:20%", "median"])
def test_an_interval_goes_along_an_axis_or_by_group(name):
    stack = np.random.default_rng(6).normal(size=(20, 70))
    wanted = np.transpose([winsor.interval(column, name) for column in stack.T])
    assert_array_equal(winsor.interval(stack, name, axis=0), wanted)
    assert_array_equal(winsor.interval(pd.DataFrame(stack), name), wanted)
    assert_array_equal(winsor.interval(xr.DataArray(stack, dims=["t", "x"]), name, dim="t"), wanted)
    long = {"g": np.tile(np.arange(70), 20), "v": stack.ravel()}
    assert_array_equal([end.v for end in winsor.interval(pd.DataFrame(long), name, by="g")], wanted)
    low, high = winsor.interval(pl.col("v"), name)
    ends = pl.DataFrame(long).group_by("g", maintain_order=True).agg(low=low, high=high)
    assert_array_equal([ends["low"], ends["high"]], wanted)


def test_nan_is_treated_as_elsewhere():
    holed = np.append(A, np.nan)
    for samples in (holed, winsor.Tally(holed), [1, np.nan], [np.nan]):
        assert np.isnan(winsor.compare(samples, B)).all()
        for name in ("mean", "median"):
            assert np.isnan(winsor.interval(samples, name)).all()
    assert winsor.compare(B, holed, nan_policy="omit") == winsor.compare(B, A)
    with pytest.raises(ValueError, match="a sample is NaN"):
        winsor.compare(B, holed, nan_policy="raise")
    with pytest.raises(ValueError, match="make it with nan_policy"):
        winsor.interval(winsor.Tally(holed), "mean", nan_policy="omit")


@pytest.mark.parametrize("form", [np.array, winsor.Tally])
@pytest.mark.parametrize(
    "a, reason", [([7], "too few"), ([7] * 8, "no spread"), ([1, 2, 3, 4, 5, 6, math.inf], "infinite")]
)
def test_no_interval_is_nan_with_a_reason(form, a, reason):
    with pytest.warns(RuntimeWarning, match=reason):
        assert np.isnan(winsor.interval(form(a), "mean")).all()
    with pytest.warns(RuntimeWarning, match=reason):
        difference, *rest = winsor.compare(form(a), [2, 2], "mean")
    assert difference == np.mean(a) - 2 and np.isnan(rest).all()


def test_a_share_that_cuts_nothing_is_warned_of():
    with pytest.warns(RuntimeWarning, match="cuts nothing"):
        winsor.compare(A[:4], B)
    with pytest.warns(RuntimeWarning, match="cuts nothing"):
        winsor.interval(A[:4], "trim:20%")


@pytest.mark.parametrize(
    "call, error, message",
    [
        (lambda: winsor.interval(A, "mean", confidence=95), ValueError, "95% as 0.95"),
        (lambda: winsor.interval(A, "mean", 0.95), TypeError, "axis must be"),
        (lambda: winsor.compare(A, B, confidence=0.05), ValueError, "95% as 0.95"),
        (lambda: winsor.compare(A, B, confidence=1), ValueError, "95% as 0.95"),
        (lambda: winsor.interval(A, "mad"), ValueError, "mad has no confidence interval"),
        (lambda: winsor.interval(A, "trim:iqr:1.5"), ValueError, "trim by a share"),
        (lambda: winsor.compare(A, B, "median"), ValueError, "cannot be compared"),
        (lambda: winsor.compare(A, B, weights=A), TypeError, "weights"),
        (lambda: winsor.compare(A.reshape(2, 5), B), TypeError, "one column"),
        (lambda: winsor.compare(pd.DataFrame({"a": A}), B), TypeError, "one column"),
        (lambda: winsor.compare(A.astype("m8[s]"), B), TypeError, "one unit"),
        (lambda: winsor.compare(A, 3), TypeError, "scalar"),
        (lambda: winsor.interval(winsor.Tally(A), "mean", axis=0), TypeError, "no axes"),
    ],
)
def test_refusals(call, error, message):
    with pytest.raises(error, match=message):
        call()


def test_a_share_in_place_of_a_name_gets_advice():
    for call, groups in [(winsor.interval, [[1, 2]]), (winsor.compare, [[1, 2], [3, 4]])]:
        with pytest.raises(TypeError, match="trim:20%"):
            call(*groups, 0.2)


def test_the_ends_of_an_expression_have_two_names():
    frame = pl.DataFrame({"x": [1.0, 2, 4]})
    ends = frame.select(*winsor.interval(pl.col("x"), "mean"))
    assert ends.columns == ["x_low", "x_high"] and ends.row(0) == winsor.interval(frame["x"], "mean")


@pytest.mark.parametrize("make", [list, np.array, winsor.Tally])
def test_rates_are_not_trimmed_unasked(make):
    a, b = make([0, 0, 0, 0, 1]), make([0, 0, 1, 1, 1])
    with pytest.raises(ValueError, match="only 0 and 1"):
        winsor.compare(a, b)
    assert winsor.compare(a, b, "mean").difference == -0.4
    assert winsor.compare(a, make([0, 1, 2, 3, 4])).difference == -2
