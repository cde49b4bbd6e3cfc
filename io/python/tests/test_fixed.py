"""The cut at:LOW:HIGH, for every type of sample."""

import pickle
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

import winsor

PAIRS = ["2.5:8", "0.1:7.3", "2.2:2.8", "0:1e30", "-inf:3", "-1e30:-0.5", "1e20:inf", "3:3"]


def clamped(values, pair):
    low, high = (float(limit) if "inf" in limit else Fraction(limit) for limit in pair.split(":"))
    return [min(max(Fraction(value), low), high) for value in values]


@pytest.mark.parametrize("pair", PAIRS)
@pytest.mark.parametrize("dtype", ["u1", "i2", "i8", "u8", Decimal])
def test_limits_are_exact_among_integers_and_decimals(pair, dtype):
    values = [1, 5, 9, 3, 2, 0]
    if dtype is Decimal:
        a = np.array(values := [Decimal(value) / 4 for value in values])
    else:
        a = np.array(values, dtype)
    moved, cut = clamped(values, pair), f"at:{pair}"
    mean = sum(moved) / len(moved)
    assert winsor.stat(a, f"winsor:{cut}", exact=True) == mean
    assert winsor.stat(a, f"winsor-var:{cut}", exact=True) == sum((own - mean) ** 2 for own in moved) / 5
    assert winsor.winsorized_mean(a, cut) == winsor.rolling(a, 6, f"winsor:{cut}")[-1] == float(mean)
    assert (winsor.winsorized_mean(np.tile(a, (70, 1)), cut, axis=1) == float(mean)).all()
    for weights in ([1, 2, 3, 4, 5, 6], [1e-40, 1, 3, 1e40, 1e40, 1]):
        exact = [Fraction(str(weight)) for weight in weights]
        wanted = sum(own * weight for own, weight in zip(moved, exact, strict=True)) / sum(exact)
        assert winsor.winsorized_mean(a, cut, weights=weights) == float(wanted)
    if kept := [own for own, value in zip(moved, values, strict=True) if own == value]:
        assert winsor.trim_mean(a, cut) == float(sum(kept) / len(kept))
    else:
        with pytest.warns(RuntimeWarning, match="leaves no sample"):
            assert np.isnan(winsor.trim_mean(a, cut))


@pytest.mark.parametrize("dtype", ["f8", "f4"])
def test_among_floats_a_limit_is_the_nearest_float(dtype):
    a = np.array([0, 0.1, 0.3, 0.4, np.inf], dtype)
    assert winsor.trim_mean(a, "at:0.1:0.3") == winsor.stat(a[1:3], "mean")
    assert winsor.trim_mean(a, "at:0.1:0.3", weights=[1e40, 1, 1, 1, 1e-40]) == winsor.stat(a[1:3], "mean")
    assert winsor.Tally(a).stat("trim:at:0.1:0.3") == winsor.stat(a[1:3], "mean")
    np.testing.assert_array_equal(winsor.winsorize(a, "at:0.1:0.3"), a[[1, 1, 2, 2, 2]], strict=True)
    assert winsor.trim_mean(a, "at:0.4:1e300") == a[3]


def test_winsorize_rounds_a_limit_to_the_type():
    assert winsor.winsorize(np.array([-9, 0, 9], "i1"), "at:-2.4:2.4").tolist() == [-2, 0, 2]
    assert winsor.winsorize(np.array([0, 255], "u1"), "at:-5:1e30").tolist() == [0, 255]
    prices = [Decimal("0.10"), Decimal("9.99"), None]
    assert winsor.winsorize(prices, "at:0.125:5").tolist() == [Decimal("0.13"), 5, None]
    for dtype, cut in [("u1", "at:300:400"), ("u8", "at:-9:-1"), ("i8", "at:1e30:inf"), ("f2", "at:1e6:inf")]:
        with pytest.raises(ValueError, match="cannot hold"):
            winsor.winsorize(np.array([1, 2], dtype), cut)


@pytest.mark.parametrize(
    ("a", "low", "high"),
    [
        ([0, 5, 9], 0.4, 8),
        ([0, 5, 9], 0, 8.5),
        ([0, 5, 9], 0.1, np.inf),
        ([2**62], Decimal(2**62) + Decimal("0.1"), np.inf),
        ([Decimal("0.10"), None], 0.124, 5),
    ],
)
def test_winsorize_rounds_no_value_to_beyond_a_stated_limit(a, low, high):
    cut, limits = f"at:{low}:{high}", winsor.Limits(low, high)
    for stated in (cut, limits, pickle.loads(pickle.dumps(limits)), winsor.limits(a, cut)):
        with pytest.raises(ValueError, match="beyond it: convert the samples to floats"):
            winsor.winsorize(a, stated)


def test_a_stated_limit_that_no_value_passes_may_have_a_fraction():
    assert winsor.winsorize(np.ma.masked_equal([0, 5], 0), "at:0.4:8.5").tolist() == [None, 5]
    assert winsor.winsorize(np.ma.masked_equal([0], 0), "at:0.4:8.5").tolist() == [None]
    for more in ({}, {"by": [0, 1]}):
        rows = winsor.winsorize([[1, 0], [9, 9]], winsor.Limits([0.4, None], [8.4, 3]), 0, **more)
        assert rows.tolist() == [[1, 0], [8, 3]]
        with pytest.raises(ValueError, match="limit 3.5"):
            winsor.winsorize([[1, 0], [9, 9]], winsor.Limits(None, [8, 3.5]), 0, **more)


def test_nan_and_masked_values_keep_their_places():
    a = np.ma.array(np.tile([1.0, np.nan, 9, -7], 700), mask=[0, 0, 0, 1] * 700)
    np.testing.assert_array_equal(winsor.winsorize(a, "at:2:8").data, np.tile([2, np.nan, 8, -7], 700))
    rows = winsor.winsorize([[1, np.nan], [1, 9]], "at:2:8", 1, "propagate")
    np.testing.assert_array_equal(rows, [[np.nan, np.nan], [2, 8]])
    with pytest.raises(ValueError, match="NaN"):
        winsor.winsorize(a, "at:2:8", nan_policy="raise")


def test_a_bare_number_is_no_time():
    laps = np.array([-5, 3, "NaT", 7], "m8[s]")
    assert winsor.trim_mean(laps, "at:0:inf") == np.timedelta64(5, "s")
    assert winsor.winsorize(laps, "at:0:inf").astype(str)[[0, 2]].tolist() == ["0 seconds", "NaT"]
    for call in (winsor.winsorize, winsor.trim_mean, lambda a, cut: winsor.rolling(a, 2, f"trim:{cut}")):
        for samples, cut in [(laps, "at:0:5"), (np.datetime64("2025-01-01") + laps, "at:0:inf")]:
            with pytest.raises(TypeError, match="winsor.Limits"):
                call(samples, cut)
