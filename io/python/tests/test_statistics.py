"""Every statistic against fractions, and beside SciPy and NumPy."""

import bisect
import itertools
from decimal import Decimal
from fractions import Fraction

import exact
import numpy as np
import pytest
import scipy.stats
from oracle import (
    CHECKED,
    EVERY,
    RATIONAL,
    SURPRISES,
    TYPES,
    assert_same,
    draw,
    nearest,
    reals,
    rounded,
    true,
)

import winsor

without_warnings = pytest.mark.filterwarnings(SURPRISES)


@without_warnings
@pytest.mark.parametrize("dtype", TYPES)
def test_each_statistic_is_rounded_once(dtype):
    for count in (1, 2, 7, 24):
        values = draw(dtype, count, count)
        for name in CHECKED:
            assert_same(winsor.stat(values, name), rounded(values, name))


@without_warnings
@pytest.mark.parametrize("dtype", TYPES)
def test_exact_results_are_the_fractions(dtype):
    values = draw(dtype, 14)
    for name in RATIONAL:
        found = winsor.stat(values, name, exact=True)
        assert type(found) is Fraction and found == true(values, name), name


@without_warnings
def test_exact_results_span_all_floats():
    values = np.array([5e-324, -1e-300, 0.1, 3.0, 1e17, 1.7e308, 1.7e308, -1e300])
    for name in RATIONAL:
        assert winsor.stat(values, name, exact=True) == true(values, name), name
    assert winsor.stat([1000, 20000], "min", exact=True) == 1000
    assert winsor.stat([[1, 2], [4, 4]], "mean", axis=1, exact=True).tolist() == [Fraction(3, 2), 4]


@without_warnings
@pytest.mark.parametrize("values", [[1, 2, 4, 8, np.inf], [-np.inf, 1, 2, 4, np.inf], [1, np.inf, np.inf]])
def test_exact_results_agree_with_rounded_ones_beside_infinities(values):
    for name in RATIONAL:
        result = winsor.stat(values, name)
        if np.isfinite(result):
            assert float(winsor.stat(values, name, exact=True)) == result, name
        else:
            with pytest.raises(ValueError, match="infinit"):
                winsor.stat(values, name, exact=True)
    assert_same(winsor.trim_mean(values, "n1"), rounded(np.array(values), "trim:n1"))


@pytest.mark.parametrize("dtype", ["f8", "f4", "i8", "u8"])
def test_a_long_row_that_is_read_in_place_gives_what_its_copy_does(dtype):
    values = draw(dtype, 40_001)
    strided = np.repeat(values, 2)[::2]
    for name in EVERY:
        if not name.startswith(("qn", "sn-", "hodges", "algorithm")):
            assert_same(winsor.stat(values, name), winsor.stat(strided, name))
    assert_same(winsor.quantile(values, [0.05, 0.95]), winsor.quantile(strided, [0.05, 0.95]))
    assert_same(winsor.trim_mean(values, 0.1), rounded(values, "trim:10%"))


def simplest(number):
    """By bisection over the greatest denominator, where the package follows continued fractions."""
    value = Fraction(*number.as_integer_ratio())

    def rounds_to_it(most):
        return nearest(value.limit_denominator(most), np.array(number).dtype) == number

    return value.limit_denominator(1 + bisect.bisect(range(1, 2**62), False, key=rounds_to_it))


def test_a_float_is_the_simplest_fraction_that_rounds_to_it():
    for whole in range(1, 60):
        for kind in (float, np.float32):
            probs = [kind(part / whole) for part in range(whole + 1)]
            assert winsor.quantile(np.arange(whole + 1), probs, method="lower").tolist() == list(
                range(whole + 1)
            )
            assert winsor.quantile(np.arange(whole + 1), probs, method="higher").tolist() == list(
                range(whole + 1)
            )
    assert winsor.quantile([0, 10**8], 0.12345678) == 12345678
    assert winsor.quantile([0, 3], np.float16(1 / 3)) == 1


@pytest.mark.parametrize("method", exact.METHODS)
def test_a_probability_is_its_simplest_fraction(method):
    probs = [
        *np.linspace(0, 1, 21),
        1 / 3,
        0.1 + 0.2,
        1 - 2**-53,
        1e-18,
        1 / 999,
        1 / 300,
        1 - 0.999,
        1 / 70001,
    ]
    for values in (draw("f8", 10), draw("f4", 21), draw("u8", 3), draw("i8", 1000)):
        wanted = [exact.quantile(reals(values), simplest(prob), method) for prob in probs]
        wanted = np.array([nearest(value, values.dtype) for value in wanted])
        assert_same(winsor.quantile(values, probs, method=method), wanted)
        assert_same(winsor.quantile(values, probs[6], method=method), wanted[6])
    values = draw("f8", 37)
    assert winsor.quantile(values, 0.3, method=method) == pytest.approx(
        np.quantile(values, 0.3, method=method)
    )


def test_a_share_is_its_simplest_fraction():
    squares = np.arange(100) ** 2
    for share in (
        0.29,
        np.float32(0.29),
        Fraction(29, 100),
        Decimal("0.29"),
        "29%",
        (0.29, 0.29),
        np.array(0.29),
        np.array([0.29, 0.29]),
    ):
        assert winsor.trim_mean(squares, share) == squares[29:71].mean()
    assert winsor.quantile(squares, np.float32([0.29])) == winsor.quantile(squares, 0.29)
    assert winsor.trim_mean(squares, (None, 0.1 + 0.2)) == squares[:70].mean()
    assert winsor.trim_mean(squares, (0, 0.7 - 0.4)) == squares[:71].mean()
    assert winsor.trim_mean(squares, (1e-300, 1 - 2**-53)) == 0
    assert winsor.trim_mean([0, 3, 30], 1 / 3) == winsor.trim_mean([0, 3, 30], Fraction(1, 3)) == 3
    assert winsor.trim_mean([0, 3, 5, 30], 0.5) == 4


def test_scipy_agrees_where_its_floats_do():
    values = draw("f8", (6, 40))
    close = np.testing.assert_allclose
    close(winsor.trim_mean(values, 0.125, axis=1), scipy.stats.trim_mean(values, 0.125, axis=1))
    close(winsor.mad(values, axis=0), scipy.stats.median_abs_deviation(values, axis=0))
    theirs = np.asarray(scipy.stats.mstats.winsorize(values, (0.125, 0.25), axis=1))
    assert_same(winsor.winsorize(values, (0.125, 0.25), axis=1), theirs)
    close(winsor.winsorized_mean(values, (0.125, 0.25), axis=1), theirs.mean(axis=1))


def test_the_estimators_of_float32_are_rounded_to_it():
    values = draw("f4", 30)
    for name in ("qn-normal", "sn-normal", "algorithm-a", "algorithm-a-sd", "algorithm-a-u"):
        assert_same(winsor.stat(values, name), np.float32(winsor.stat(values.astype("f8"), name)))


def test_the_method_reaches_cuts():
    values = draw("f8", 31)
    assert_same(
        winsor.winsorized_mean(values, "p5:p95", method="lower"), rounded(values, "winsor:p5:p95", "lower")
    )
    assert_same(winsor.trim_mean(values, "iqr:0.1", method="hazen"), rounded(values, "trim:iqr:0.1", "hazen"))
    assert_same(winsor.stat(values, "iqr", method="weibull"), rounded(values, "iqr", "weibull"))


@pytest.mark.parametrize("method", ["inverted_cdf", "averaged_inverted_cdf"])
def test_weights_act_as_repeats(method):
    values, counts = draw("f8", (3, 12)), np.random.default_rng(1).integers(0, 5, (3, 12))
    probs = np.linspace(0, 1, 11)
    wanted = [
        winsor.quantile(np.repeat(row, times), probs, method=method)
        for row, times in zip(values, counts, strict=True)
    ]
    for weights in (
        counts,
        counts / 10,
        (counts / 10).astype("f4"),
        (counts / 10).astype("f2"),
        counts.astype("u1").tolist(),
    ):
        assert_same(winsor.quantile(values, probs, 1, method=method, weights=weights), np.transpose(wanted))
    shared = winsor.quantile(values.T, probs, 0, method=method, weights=counts[0])
    assert_same(shared, winsor.quantile(np.repeat(values, counts[0], 1), probs, 1, method=method))
    whole = winsor.quantile(values.T, probs, method=method, weights=counts.T)
    assert_same(whole, winsor.quantile(np.repeat(values, counts.ravel()), probs, method=method))


def test_a_value_that_is_left_out_takes_its_weight_along():
    ask = {"q": 0.5, "method": "inverted_cdf", "weights": [1, 100, 1, 3]}
    assert winsor.quantile([1, np.nan, 2, 3], nan_policy="omit", **ask) == 3
    assert winsor.quantile(np.ma.array([1, 0, 2, 3], mask=[0, 1, 0, 0]), **ask) == 3
    assert np.isnan(winsor.quantile([1, np.nan, 2, 3], **ask))


@pytest.mark.parametrize("weight", [np.nan, np.inf, -1, 1e300, np.ma.masked])
def test_the_weight_of_a_value_that_is_left_out_may_be_anything(weight):
    ask = {"q": 0.5, "method": "inverted_cdf", "weights": [1, weight, 1, 3]}
    assert winsor.quantile([1, np.nan, 2, 3], nan_policy="omit", **ask) == 3
    assert winsor.quantile(np.ma.masked_equal([[1, 0, 2, 3], [9, 0, 8, 7]], 0), axis=1, **ask).tolist() == [
        3,
        7,
    ]


@pytest.mark.parametrize(
    "weights",
    [0.94 ** np.arange(800), 0.3 ** np.arange(800), np.r_[1e308, 5e-324, 1e308, 0], np.r_[1, [9e37] * 5]],
)
def test_weights_may_span_all_floats(weights):
    values, probs = draw("f8", len(weights)), [0.9, 0, 0.1, 0.5, 0.37, 1]
    order = [place for place in np.argsort(values) if weights[place]]
    totals = list(itertools.accumulate(Fraction(repr(float(weights[place]))) for place in order))
    wanted = [values[order[bisect.bisect_left(totals, Fraction(str(prob)) * totals[-1])]] for prob in probs]
    assert winsor.quantile(values, probs, method="inverted_cdf", weights=weights).tolist() == wanted


def test_weights_far_apart_agree_with_numpy_and_still_tie():
    values, ask = draw("f8", 800), {"method": "inverted_cdf", "weights": 0.94 ** np.arange(800)}
    assert_same(winsor.quantile(values, [0.05, 0.5], **ask), np.quantile(values, [0.05, 0.5], **ask))
    ask = {"q": [0, 0.5, 1], "weights": [1e40, 1e-40, 0, 1e-40, 1e40]}
    assert winsor.quantile([1, 2, 3, 8, 9], method="inverted_cdf", **ask).tolist() == [1, 2, 9]
    assert winsor.quantile([1, 2, 3, 8, 9], method="averaged_inverted_cdf", **ask).tolist() == [1, 5, 9]


@pytest.mark.parametrize("dtype", TYPES)
def test_winsorizing_keeps_the_order_and_the_type(dtype):
    values = draw(dtype, 23)
    for cut in ("10%", "n0:n2", "p5:p95", "mad:1"):
        wanted = exact.read_cut(cut, "linear").winsorized(reals(values))
        if values.dtype.kind == "f":
            wanted = [nearest(value, dtype) for value in wanted]
        else:
            wanted = [int(value + Fraction(1 if value > 0 else -1, 2)) for value in wanted]
        found = winsor.winsorize(values, cut, min_scale=0 if cut == "mad:1" else None)
        assert found.dtype == values.dtype and found.tolist() == np.array(wanted, dtype).tolist()


def test_samples_that_are_too_few_for_the_cut_stay():
    rows = np.array([[1, np.nan, 9], [1, 5, 9]])
    with pytest.warns(RuntimeWarning, match="leaves no sample"):
        assert_same(winsor.winsorize(rows, "n1", 1, "omit"), np.array([[1, np.nan, 9], [5, 5, 5]]))


def test_nan_shields_no_outlier():
    values = np.array([1, np.nan, 2, 3, 4, 1000])
    assert_same(winsor.winsorize(values, 0.2), np.array([2, np.nan, 2, 3, 4, 4]))
    assert np.isnan(winsor.winsorize(values, 0.2, nan_policy="propagate")).all()
    assert np.isnan(winsor.winsorize([np.nan], 0.2, nan_policy="omit")).all()


@pytest.mark.parametrize("count", [11, 40_000])
@pytest.mark.parametrize("name", ["median", "trim:10%", "sn", "max", "mad"])
def test_nan_follows_the_policy(name, count):
    values = draw("f8", (2, count))
    values[1, 4] = np.nan
    clean = [winsor.stat(values[0], name), winsor.stat(np.delete(values[1], 4), name)]
    assert_same(winsor.stat(values, name, 1, "omit"), np.array(clean))
    assert_same(winsor.stat(values, name, 1), np.array([clean[0], np.nan]))
    assert (
        winsor.stat(values, "missing", 1, "omit").tolist()
        == winsor.stat(values, "missing", 1).tolist()
        == [0, 1]
    )
    assert winsor.stat(values, "n") == winsor.Tally(values).stat("n") == 2 * count - 1
    with pytest.raises(ValueError, match="nan_policy='omit'"):
        winsor.stat(values, name, 1, "raise")


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        (lambda: winsor.median([np.nan], nan_policy="omit"), "no samples"),
        (lambda: winsor.quantile([np.nan], [0, 1], nan_policy="omit"), "no samples"),
        (lambda: winsor.quantile([1, 2], 0.5, method="inverted_cdf", weights=[0, 0]), "all weights.*zero"),
        (lambda: winsor.quantile([np.nan], 0.5, 0, "omit", method="inverted_cdf", weights=[1]), "no samples"),
        (lambda: winsor.trim_mean([1, 2], "n1"), "leaves no sample"),
        (lambda: winsor.stat([1], "sd"), "two samples"),
        (lambda: winsor.median([-np.inf, np.inf]), "no value"),
        (lambda: winsor.Tally().stat("median"), "no samples"),
    ],
)
def test_no_result_is_nan_and_says_why(call, reason):
    with pytest.warns(RuntimeWarning, match=reason) as caught:
        assert np.isnan(call()).all()
    assert [warning.filename for warning in caught] == [__file__]
