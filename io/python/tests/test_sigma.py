"""Sigma clipping keeps what astropy keeps."""

from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from astropy.stats import sigma_clip

import winsor

CUTS = {"sigma:3": (3, 5), "sigma:2:1": (2, 1), "sigma:1.7:2": (1.7, 2), "sigma:2.3:20": (2.3, 20)}


def frames(count, pixels, dtype):
    """Noise with a few hits, over so many values that none lies on a limit, where astropy rounds."""
    rng = np.random.default_rng(count)
    hits = rng.exponential(4000, (count, pixels)) * (rng.random((count, pixels)) < 0.08)
    return (rng.normal(9000, 700, (count, pixels)) + hits).astype(dtype)


def exact_mean(values):
    return sum(map(Fraction, values.tolist())) / len(values)


def kept(values, cut, **more):
    sigma, rounds = CUTS[cut]
    return sigma_clip(values.astype(float), sigma=sigma, maxiters=rounds, **more)


@pytest.mark.parametrize("cut", CUTS)
@pytest.mark.parametrize("dtype", ["uint16", "int64", "float32", "float64"])
def test_a_stack_is_clipped_as_by_astropy(cut, dtype):
    stack = frames(25, 300, dtype)
    wanted = [exact_mean(pixel.compressed()) for pixel in kept(stack, cut, axis=0).T]
    assert list(winsor.stat(stack, f"trim:{cut}", axis=0, exact=True)) == wanted
    found = winsor.trim_mean(stack, cut, axis=0)
    np.testing.assert_array_equal(found, np.array(wanted, dtype=float).astype(found.dtype))


@pytest.mark.parametrize("cut", CUTS)
def test_every_way_to_ask_agrees(cut):
    values = frames(40_000, 1, "float64").ravel()
    wanted = float(kept(values, cut, axis=0).mean())
    found = winsor.trim_mean(values, cut)
    assert found == pytest.approx(wanted, rel=1e-13)
    assert winsor.Tally(values).stat(f"trim:{cut}") == found
    assert winsor.trim_mean(pd.Series(values), cut, by=np.zeros(len(values), int)).iloc[0] == found
    assert winsor.trim_mean(values, cut, weights=np.full(len(values), 0.25)) == found
    moving = winsor.rolling(values[:200], 31, f"trim:{cut}")[30:]
    assert list(moving) == [winsor.trim_mean(values[start : start + 31], cut) for start in range(170)]


@pytest.mark.parametrize("cut", CUTS)
def test_weights_beyond_128_bits_clip_alike(cut):
    values = frames(61, 1, "float64").ravel()
    weights = [*np.ones(len(values)), 1, 1e-80]
    found = winsor.trim_mean([*values, np.inf, 9000], cut, weights=weights)
    # The slight weight moves the median of an even count, so the narrow weights hold one too.
    wanted = winsor.trim_mean([*values, 9000], cut, weights=[2**60] * len(values) + [1])
    assert found == pytest.approx(wanted, rel=1e-15)
    assert found != pytest.approx(values.mean(), rel=1e-3)


def test_the_last_limits_take_in_again_what_an_earlier_round_dropped():
    values = np.array([0, 0, 3, 9, 12, 13, 24, 25, 27, 28, 30, 37], dtype=float)
    first, last = (sigma_clip(values, sigma=1.5, maxiters=rounds, axis=0) for rounds in (1, 2))
    assert (first.mask & ~last.mask).any()
    assert winsor.trim_mean(values, "sigma:1.5:2") == float(exact_mean(last.compressed()))


def test_too_few_samples_to_clip_are_warned_of():
    with pytest.warns(RuntimeWarning, match="sigma:3 cuts nothing.* fewer than 8 values"):
        assert winsor.trim_mean([1] * 6 + [8], "sigma:3") == 2
    assert winsor.trim_mean([1] * 7 + [8], "sigma:3") == 1
    assert winsor.trim_mean([1, 8], "sigma:3", weights=[7, 1]) == 1


@pytest.mark.filterwarnings("ignore:Input data contains invalid values", "ignore:sigma.3 cuts nothing")
def test_infinities_are_dropped_and_nan_follows_the_policy():
    values = np.array([1, np.inf, 2, -np.inf, np.nan, 6])
    assert winsor.trim_mean(values, "sigma:3", nan_policy="omit") == sigma_clip(values).mean() == 3
    assert np.isnan(winsor.trim_mean(values, "sigma:3"))


def test_a_least_scale_spares_the_noise_of_a_flat_signal():
    flat = [20] * 18 + [21, 85]
    assert winsor.trim_mean(flat, "sigma:3") == 20
    assert winsor.trim_mean(flat, "sigma:3", min_scale=0.5) == 381 / 19


@pytest.mark.parametrize("call", [winsor.winsorize, winsor.winsorized_mean])
def test_it_does_not_winsorize(call):
    with pytest.raises(ValueError, match="sigma:3 cannot winsorize"):
        call([1, 2, 3], "sigma:3")
