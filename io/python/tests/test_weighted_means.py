"""The two means with weights, against fractions."""

import warnings
from fractions import Fraction
from functools import partial

import numpy as np
import pandas as pd
import pytest
from oracle import SURPRISES, assert_same, draw, nearest, reals, rounded

import winsor

MEANS = {"trim": winsor.trim_mean, "winsor": winsor.winsorized_mean}


def by_shares(name, values, weights, shares):
    """The samples lie in order along a line, each as long as its weight, and the shares cut its ends."""
    pairs = sorted(zip(reals(values), (Fraction(str(weight)) for weight in weights), strict=True))
    total = sum(weight for _, weight in pairs)
    low, high, start, kept = total * shares[0], total * (1 - shares[1]), 0, []
    for value, weight in pairs:
        if (part := min(start + weight, high) - max(start, low)) > 0:
            kept.append((value, part))
        start += weight
    inside = sum(value * part for value, part in kept)
    if name == "trim":
        return inside / (high - low)
    return (inside + low * kept[0][0] + (total - high) * kept[-1][0]) / total


@pytest.mark.parametrize("name", MEANS)
@pytest.mark.parametrize("dtype", ["f8", "f4", "i8", "u8"])
@pytest.mark.parametrize("shares", [("0", "0"), ("0.1", "0.1"), ("1/3", "0.29"), ("0", "0.123456789")])
def test_a_share_of_the_weight_is_exact(name, dtype, shares):
    rng, values, shares = np.random.default_rng(1), draw(dtype, (3, 17)), list(map(Fraction, shares))
    for weights in (rng.integers(0, 4, (3, 17)), rng.random((3, 17)), rng.random(17).astype("f4")):
        rows = zip(values, np.broadcast_to(weights, values.shape), strict=True)
        wanted = [nearest(by_shares(name, *row, shares), dtype) for row in rows]
        assert_same(MEANS[name](values, shares, 1, weights=weights), np.array(wanted))


@pytest.mark.filterwarnings(SURPRISES)
@pytest.mark.parametrize("name", MEANS)
@pytest.mark.parametrize("method", ["inverted_cdf", "averaged_inverted_cdf"])
@pytest.mark.parametrize("cut", ["p10:p90", "p0:p62.5", "mad:2", "iqr:0.5"])
def test_limits_take_weights_as_repeats(name, method, cut):
    for seed in range(10):
        values, counts = draw("f8", 15, seed), np.random.default_rng(seed).integers(0, 5, 15)
        wanted = rounded(np.repeat(values, counts), f"{name}:{cut}", method)
        assert MEANS[name](values, cut, method=method, weights=counts / 10) == wanted


def test_frames_and_nan():
    frame = pd.DataFrame({"x": [1, 2, 8, np.nan], "y": [8, 2, 1, np.nan]})
    assert winsor.trim_mean(frame, 0.25, weights=[2, 1, 2, 9]).to_dict() == {"x": 3.5, "y": 3.5}
    assert np.isnan(winsor.trim_mean(frame.x.to_numpy(), 0.25, weights=[2, 1, 2, 9]))
    assert winsor.trim_mean([1, 2, 8], 0.5, weights=[1, 1, 2]) == 5


def test_surprises_are_warned_of():
    with pytest.warns(RuntimeWarning, match="MAD is zero"):
        assert winsor.winsorized_mean([1, 2, 3], "mad:3", weights=[1, 8, 1]) == 2
    assert winsor.winsorized_mean([1, 2, 13], "mad:3", weights=[1, 8, 1], min_scale=1) == 2.2
    with pytest.warns(RuntimeWarning, match="all weights.*zero"):
        assert np.isnan(winsor.trim_mean([1, 2], 0.1, weights=[0, 0]))


@pytest.mark.parametrize(
    ("cut", "words"),
    [("n1", "use a share"), ("p5:p95", "inverted_cdf"), ("iqr:1", "inverted_cdf"), (1 - 0.9, "round it")],
)
def test_cuts_that_weights_do_not_define(cut, words):
    with pytest.raises(ValueError, match=words):
        winsor.trim_mean([1, 2, 3], cut, weights=[1, 2, 3])


@pytest.mark.parametrize("name", MEANS)
@pytest.mark.parametrize("dtype", ["f8", "f4", "i8", "u8"])
@pytest.mark.parametrize("shares", [("0", "0"), ("0.1", "0.1"), ("1/3", "0.29")])
def test_weights_may_lie_any_distance_apart(name, dtype, shares):
    values, shares = draw(dtype, 300), list(map(Fraction, shares))
    for weights in (np.exp(-np.arange(300.0)), np.resize([1e300, 5e-324, 0, 1e300], 300)):
        wanted = nearest(by_shares(name, values, weights, shares), dtype)
        assert_same(MEANS[name](values, shares, weights=weights), wanted)


@pytest.mark.parametrize("name", MEANS)
@pytest.mark.parametrize("method", ["inverted_cdf", "averaged_inverted_cdf"])
@pytest.mark.parametrize(
    "cut", ["25%", "50%", "0%", "p25:p75", "p50:p50", "mad:2", "mad:0", "iqr:0.5", "iqr:0"]
)
def test_far_weights_of_no_samples_change_nothing(name, method, cut):
    """Only the second row uses the far weight, so the first alone goes to the core. They must agree."""
    rng, pool = np.random.default_rng(0), [-np.inf, -3, 0, 0.1, 0.1, 2, 7, 90, np.inf]
    for trial in range(80):
        values, weights = rng.choice(pool, (2, 5)), np.append(rng.integers(0, 3, 4), 1e-60)
        values[:, -1], least = (np.nan, 0), 1.5 if trial % 2 and cut[:3] in ("mad", "iqr") else None
        mean = partial(MEANS[name], cut=cut, nan_policy="omit", method=method, min_scale=least)
        with warnings.catch_warnings(action="ignore"):
            assert_same(mean(values, axis=1, weights=weights)[0], mean(values[0], weights=weights))
