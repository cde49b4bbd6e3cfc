"""Each window against the statistic of its values."""

from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from oracle import EVERY, SURPRISES, assert_same, draw, nearest, reals, true

import winsor

pytestmark = pytest.mark.filterwarnings(SURPRISES)
SHAPES = [
    (1, False, None),
    (4, False, None),
    (5, True, None),
    (6, False, 2),
    (7, True, 1),
    (10**15 + 1, True, 3),
]


def windows(values, size, center, min_count):
    """Each place's window, or None where it does not answer."""
    for index in range(len(values)):
        end = index + 1 + (size // 2 if center else 0)
        window = values[max(end - size, 0) : end]
        count = np.ma.masked_invalid(window).count()
        is_ready = count >= min_count if min_count else len(window) == size and 2 * count > size
        yield window if is_ready else None


def with_gaps(dtype, count=18):
    values, gaps = draw(dtype, count), np.isin(np.arange(count) % 18, [2, 8, 9, 10, 11, 17])
    return np.where(gaps, np.nan, values).astype(dtype) if dtype[0] == "f" else np.ma.array(values, mask=gaps)


def check_each_statistic(values, shape):
    for name in EVERY:
        wanted = [
            np.nan if window is None else winsor.stat(window, name, nan_policy="omit")
            for window in windows(values, *shape)
        ]
        dtype = winsor.stat(values, name).dtype
        assert_same(np.asarray(winsor.rolling(values, shape[0], name, *shape[1:])), np.array(wanted, dtype))


@pytest.mark.parametrize("values", [with_gaps("f8"), with_gaps("f4"), with_gaps("i8"), draw("u8", 9)])
@pytest.mark.parametrize("shape", SHAPES)
def test_each_statistic_is_that_of_the_window(values, shape):
    check_each_statistic(values, shape)


@pytest.mark.parametrize(
    "values", [*(with_gaps(dtype, 110) for dtype in ("f8", "f4", "i8")), draw("u8", 110)]
)
@pytest.mark.parametrize("shape", [(99, False, None), (100, False, None), (101, True, 50)])
def test_windows_on_both_sides_of_the_sorted_runs_limit(values, shape):
    check_each_statistic(values, shape)


@pytest.mark.parametrize("size", [31, 999, 1001])
def test_long_rows_and_wide_windows(size):
    values = with_gaps("f8", 9000)
    theirs = pd.Series(values).rolling(size, min_periods=1, center=True).median()
    assert_same(winsor.rolling(values, size, "median", True, 1), theirs.to_numpy())
    found = winsor.rolling(np.stack([values[::-1], values]), size, "winsor:p5:p95", axis=1, method="lower")[1]
    for end in range(size, 9001, 499):
        window = values[end - size : end]
        assert found[end - 1] == winsor.winsorized_mean(window, "p5:p95", nan_policy="omit", method="lower")


@pytest.mark.parametrize("values", [with_gaps("f8", 60), with_gaps("f4", 60), draw("i1", 60)])
@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("floor", [0, 20, 12.5])
def test_hampel_replaces_only_spikes(values, shape, floor):
    wanted = []
    for value, window in zip(values, windows(values, *shape), strict=True):
        if window is not None and not np.isnan(value):
            present = window[~np.isnan(window)]
            median, scale = true(present, "median"), max(true(present, "mad-normal"), Fraction(floor))
            if abs(reals(value)[0] - median) > Fraction(3, 2) * scale:
                value = median
        wanted.append(nearest(value if isinstance(value, Fraction) else value.item(), values.dtype))
    assert_same(winsor.rolling(values, shape[0], "hampel:1.5", *shape[1:], min_scale=floor), np.array(wanted))


def test_the_least_scale_is_rounded_as_a_sample_is():
    values = np.array([0, 0, 0.1], "f4")
    assert winsor.rolling(values, 3, "hampel:1", min_scale=0.1)[-1] == values[-1]
    assert winsor.rolling(values.astype("f8"), 3, "hampel:1", min_scale=0.1)[-1] == 0


def test_nan_can_spoil_its_windows():
    found = winsor.rolling([1, 2, np.nan, 4, 5, 6], 2, "max", min_count=1, nan_policy="propagate")
    assert_same(found, np.array([1, 2, np.nan, np.nan, 5, 6]))
