"""A cut that would do what nobody means is refused, and one that does nothing is warned of."""

from fractions import Fraction

import dask.dataframe as dd
import numpy as np
import pandas as pd
import pytest

import winsor
from winsor.dask import aggregation

FLAT = [20, 20, 21, 20, 85, 20, 20, 20, 20]


def by_dask(a, name, **more):
    parts = dd.from_pandas(pd.DataFrame({"key": 0, "x": a}), npartitions=2)
    return parts.groupby("key").x.agg(aggregation(name, **more)).compute(scheduler="sync")[0]


# Each way to ask a statistic of all the samples.
WAYS = [
    winsor.stat,
    lambda a, name, **more: float(winsor.stat(a, name, exact=True, **more)),
    lambda a, name, **more: winsor.Tally(a).stat(name, **more),
    lambda a, name, **more: winsor.rolling(a, len(a), name, **more)[-1],
    by_dask,
]


@pytest.mark.parametrize(("cut", "scale"), [("mad:3", "MAD"), ("iqr:3", "interquartile range")])
@pytest.mark.parametrize("dtype", ["f8", "f4", "i2", "u8"])
def test_a_zero_scale_replaces_nothing_unasked(cut, scale, dtype):
    given = np.array(FLAT, dtype)
    for flat in (given, np.tile(given, 5000), np.ma.array([*given, 0], mask=[0] * 9 + [1])):
        with pytest.raises(ValueError, match=f"the {scale} is zero.*min_scale"):
            winsor.winsorize(flat, cut)
    assert winsor.winsorize(given, cut, min_scale=0).tolist() == [20] * 9
    assert winsor.winsorize(given, cut, min_scale=1).tolist() == [20, 20, 21, 20, 23, 20, 20, 20, 20]
    clamped = winsor.winsorize(given, cut, min_scale=0.5)
    assert (clamped.dtype, clamped[2], clamped[4]) == (dtype, 21, 21.5 if dtype[0] == "f" else 22)


def test_a_zero_scale_that_would_replace_nothing_is_no_fault():
    assert winsor.winsorize([7, 7, np.nan, 7], "mad:3")[-1] == winsor.trim_mean([7], "iqr:1.5") == 7
    assert winsor.rolling([7] * 6, 3, "hampel:3").tolist() == [7] * 6
    # The MAD of each window is zero, but the value in its middle is the median.
    step = [0, 0, 0, 0, 5, 5, 5, 5]
    assert winsor.rolling(step, 5, "hampel:3", center=True).tolist() == step
    assert winsor.winsorize([1, 2, 4], "mad:0").tolist() == [2, 2, 2]


@pytest.mark.parametrize("window", [5, 101])
def test_hampel_needs_a_least_scale_for_a_flat_signal(window):
    signal = [20] * window + [21, 20, 85]
    with pytest.raises(ValueError, match="MAD is zero.*min_scale"):
        winsor.rolling(signal, window, "hampel:3")
    assert winsor.rolling(signal, window, "hampel:3", min_scale=0.5)[-3:].tolist() == [21, 20, 20]
    assert winsor.rolling(signal, window, "hampel:3", min_scale=0)[-3:].tolist() == [20, 20, 20]


@pytest.mark.parametrize("ask", WAYS)
def test_the_least_scale_reaches_the_fences_of_a_statistic(ask):
    with pytest.warns(RuntimeWarning, match="MAD is zero.*min_scale"):
        assert ask(FLAT, "trim:mad:3") == 20
    assert ask(FLAT, "trim:mad:3", min_scale=0) == 20
    assert ask(FLAT, "trim:mad:3", min_scale=1) == 161 / 8
    assert ask(FLAT, "winsor:iqr:3", min_scale=0.5) == 182.5 / 9
    with pytest.raises(ValueError, match="min_scale is for"):
        ask(FLAT, "trim:n1", min_scale=1)


def test_the_two_means_take_a_least_scale():
    assert winsor.trim_mean(FLAT, "mad:3", min_scale=np.float32(1)) == 161 / 8
    assert winsor.winsorized_mean(FLAT, "mad:3", min_scale=Fraction(1, 2)) == 182.5 / 9
    assert winsor.trim_mean([1, 3, 5, 7, 100], "iqr:1", min_scale=0.5) == 4
    with pytest.raises(ValueError, match="min_scale must be whole"):
        winsor.trim_mean([2**62 + 1], "mad:3", min_scale=0.5)


@pytest.mark.parametrize(
    ("cut", "meant"), [("0%:99%", "p0:p99"), ((0, 0.99), "p0:p99"), ("p0.01:p0.99", "p1:p99")]
)
def test_limits_that_do_not_enclose_the_median_only_trim(cut, meant):
    values = np.arange(100_000)
    calls = [lambda: winsor.winsorize(values, cut), lambda: winsor.winsorized_mean(values, cut)]
    if isinstance(cut, str):
        calls += [lambda ask=ask: ask(values, f"winsor-var:{cut}") for ask in WAYS]
    for call in calls:
        with pytest.raises(ValueError, match=f"enclose the median.*{meant}"):
            call()
    assert winsor.trim_mean(values, cut) < 1000
    assert winsor.winsorize([1, 2, 3], "p0:p50").tolist() == [1, 2, 2]


@pytest.mark.parametrize("ask", WAYS)
def test_a_share_that_cuts_nothing_is_warned_of(ask):
    with pytest.warns(RuntimeWarning, match="10% cuts nothing from a tail of fewer than 10 values"):
        assert ask([0] * 8 + [90], "trim:10%") == 10
    assert ask([0] * 9 + [90], "trim:0%:10%") == 0
    assert ask([0, 90], "trim:0%") == 45


@pytest.mark.parametrize("call", [winsor.trim_mean, winsor.winsorized_mean, winsor.winsorize])
@pytest.mark.parametrize(
    ("cut", "words"),
    [(1 - 0.9, "0.09999999999999998"), (np.array([0, 0.05]), "(0.0, 0.05)"), ("5%", "5%")],
)
def test_a_warning_names_the_share_as_it_was_given(call, cut, words):
    with pytest.warns(RuntimeWarning) as caught:
        call(range(10), cut)
    assert str(caught[0].message).startswith(f"{words} cuts nothing")


def test_only_the_samples_that_count_decide_whether_a_share_cuts():
    rows = np.array([[1, 2, 3, 90], [1, 2, np.nan, 90], [np.nan] * 4])
    with pytest.warns(RuntimeWarning, match="0.25 cuts nothing") as caught:
        assert winsor.winsorize(rows, 0.25, axis=1)[:2, -1].tolist() == [3, 90]
    assert [warning.filename for warning in caught] == [__file__]
    assert winsor.winsorize(rows[::2], 0.25, axis=1)[0, -1] == winsor.winsorize(rows[0], 0.25)[-1] == 3
    assert np.isnan(winsor.trim_mean(rows[1], 0.25))
