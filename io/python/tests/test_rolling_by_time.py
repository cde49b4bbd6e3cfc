"""Windows by time against their definition, with the times of each library."""

from datetime import timedelta

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
import xarray as xr
from oracle import EVERY, SURPRISES, assert_same, draw

import winsor

pytestmark = pytest.mark.filterwarnings(SURPRISES)
TIMES = np.datetime64("2025-10-26T00:00", "us") + np.array([0, 30, 60, 60, 150, 170], "m8[m]")
VALUES = np.array([1.0, 2, 4, 8, 16, 32])
HOURLY_SUMS = [1, 3, 6, 14, 16, 48]


def uneven(count, seed):
    """Seconds, of which some are equal and some lie far apart."""
    return np.cumsum(np.random.default_rng(seed).choice([0, 1, 1, 2, 3, 24], count)) - 50


def held(seconds, place, millis, center):
    ahead = 1000 * (seconds - seconds[place])
    return 2 * abs(ahead) <= millis if center else (-ahead < millis) & (np.arange(len(seconds)) <= place)


@pytest.mark.parametrize("dtype", ["f8", "f4", "i8", "u8"])
@pytest.mark.parametrize("center", [False, True])
@pytest.mark.parametrize(("millis", "min_count"), [(1, None), (3000, None), (4000, 2), (6500, 3), (10**9, 1)])
def test_each_statistic_is_that_of_the_window(dtype, center, millis, min_count):
    seconds = uneven(24, millis)
    values = np.ma.array(draw(dtype, 24), mask=np.arange(24) % 7 == 2)
    windows = [values[held(seconds, place, millis, center)] for place in range(24)]
    for name in EVERY:
        wanted = [winsor.stat(own, name) if own.count() >= (min_count or 1) else np.nan for own in windows]
        found = winsor.rolling(values, f"{millis}ms", name, center, min_count, on=seconds.astype("M8[s]"))
        assert_same(np.asarray(found), np.array(wanted, winsor.stat(values, name).dtype))


@pytest.mark.parametrize("center", [False, True])
@pytest.mark.parametrize("window", ["2s", "5min", "1h"])
def test_long_series_agree_with_pandas(window, center):
    series = pd.Series(draw("f8", 5000), uneven(5000, 1).astype("M8[s]"))
    theirs = series.rolling(window, center=center, closed="both" if center else "right").median()
    pd.testing.assert_series_equal(winsor.rolling(series, window, "median", center), theirs, check_exact=True)


@pytest.mark.parametrize("center", [False, True])
def test_hampel_replaces_only_spikes(center):
    seconds, values, wanted = uneven(200, 2), np.random.default_rng(0).standard_cauchy(200), []
    for place, value in enumerate(values):
        window = values[held(seconds, place, 20_000, center)]
        median, scale = winsor.median(window), max(winsor.stat(window, "mad-normal"), 0.1)
        wanted.append(median if abs(value - median) > 3 * scale else value)
    found = winsor.rolling(values, "20s", "hampel:3", center, on=seconds.astype("m8[s]"), min_scale=0.1)
    assert found.tolist() == wanted != values.tolist()


def in_berlin(times):
    """Its clocks were set back within `TIMES`."""
    return pd.DatetimeIndex(times).tz_localize("UTC").tz_convert("Europe/Berlin")


@pytest.mark.parametrize(
    "make",
    [
        list,
        lambda times: times.astype("M8[m]"),
        lambda times: times.astype(">M8[10s]"),
        lambda times: np.repeat(times, 2)[::2],
        lambda times: pd.TimedeltaIndex(times - times[0]),
        pd.Series,
        in_berlin,
        lambda times: pd.Series(in_berlin(times)),
        lambda times: pd.Series(pa.array(in_berlin(times)), dtype=pd.ArrowDtype(pa.timestamp("us", "CET"))),
        pl.Series,
        lambda times: pl.Series(times).dt.replace_time_zone("UTC").dt.convert_time_zone("Europe/Berlin"),
        lambda times: pa.array(in_berlin(times)),
        lambda times: pa.chunked_array([times[:2], times[2:]]),
        xr.DataArray,
    ],
)
def test_the_times_of_each_library(make):
    assert winsor.rolling(VALUES, "1h", "sum", on=make(TIMES)).tolist() == HOURLY_SUMS


@pytest.mark.parametrize("make", [lambda days: days.astype("M8[M]"), np.asarray, pl.Series, pa.array])
def test_dates_are_their_first_instants(make):
    days = np.array(["2025-01", "2025-02", "2025-03"], "M8[D]")
    assert winsor.rolling([1, 2, 4], "30d", "sum", on=make(days)).tolist() == [1, 2, 6]


@pytest.mark.parametrize(
    "window", ["60 minutes", timedelta(hours=1), np.timedelta64(1, "h"), pd.Timedelta("1h")]
)
def test_each_form_of_a_length(window):
    assert winsor.rolling(VALUES, window, "sum", on=TIMES).tolist() == HOURLY_SUMS


def test_lengths_and_times_at_their_extremes():
    assert winsor.rolling(VALUES, pd.Timedelta("1h 1ns"), "sum", on=TIMES).tolist() == [1, 3, 7, 15, 16, 48]
    ends = np.array([1 - 2**63, 2**63 - 1], "M8[as]")
    assert winsor.rolling([1, 2], timedelta.max, "sum", True, on=ends).tolist() == [3, 3]
    assert winsor.rolling([1, 2], "18s", "sum", on=ends).tolist() == [1, 2]
    assert winsor.rolling([], "1h", on=TIMES[:0]).shape == (0,)


def test_labels_are_times():
    frame = pd.DataFrame({"x": VALUES, "y": VALUES.astype(int)}, in_berlin(TIMES))
    for given in (frame, frame[["x"]], frame.x):
        found = winsor.rolling(given, "1h", "sum")
        assert found.index.equals(frame.index) and (found.to_numpy().T == HOURLY_SUMS).all()
    cube = xr.DataArray([VALUES, VALUES], {"time": TIMES}, ["place", "time"])
    assert winsor.rolling(cube, "1h", "sum", axis=1).values.tolist() == [HOURLY_SUMS] * 2


@pytest.mark.parametrize("make", [pd.DataFrame, pl.DataFrame, pa.table])
def test_a_named_column_of_times_passes_through(make):
    found = winsor.rolling(make({"x": VALUES, "t": TIMES, "y": -VALUES}), "1h", "sum", on="t")
    sums = np.array(HOURLY_SUMS, float)
    assert found.equals(make({"x": sums, "t": TIMES, "y": -sums}))


def test_nan_can_spoil_its_windows():
    found = winsor.rolling([1, np.nan, 4, 8, 16, 32], "1h", "sum", on=TIMES, nan_policy="propagate")
    assert_same(found, np.array([1, np.nan, np.nan, np.nan, 16, 48]))


@pytest.mark.parametrize(
    ("changes", "error", "words"),
    [
        ({"on": TIMES[[0, 1, 2, 4, 3, 5]]}, ValueError, "position 4 is earlier.*sort"),
        ({"on": np.where(VALUES == 4, np.datetime64("NaT"), TIMES)}, ValueError, "position 2 is missing"),
        ({"on": np.ma.array(TIMES, mask=VALUES == 4)}, ValueError, "position 2 is missing"),
        ({"on": pa.array(TIMES, mask=VALUES == 4)}, ValueError, "position 2 is missing"),
        ({"on": pl.Series(TIMES).shift(1)}, ValueError, "position 0 is missing"),
        ({"on": TIMES[1:]}, ValueError, "5 times for 6"),
        ({"on": TIMES[:, None]}, ValueError, "2 dimensions"),
        ({"on": TIMES.astype(str)}, TypeError, "to_datetime"),
        ({"on": None}, TypeError, "needs times.*on="),
        ({"on": None, "a": pd.Series(VALUES)}, TypeError, "not int64.*on="),
        ({"on": pd.Series(TIMES, range(1, 7)), "a": pd.Series(VALUES)}, ValueError, "other labels"),
        ({"on": "t"}, TypeError, "times themselves"),
        ({"on": "t", "a": pd.DataFrame({"x": VALUES})}, ValueError, r"one of the columns \['x'\]"),
        ({"window": 3}, TypeError, "'15min'"),
        ({"window": "15m"}, ValueError, "ms, s, min, h or d"),
        ({"window": timedelta(0)}, ValueError, "last some time"),
        ({"window": np.timedelta64("NaT")}, ValueError, "last some time"),
        ({"window": np.timedelta64(1, "M")}, ValueError, "no fixed length"),
        ({"min_count": 0}, ValueError, "from 1"),
    ],
)
def test_bad_input_is_told_what_to_do(changes, error, words):
    with pytest.raises(error, match=words):
        winsor.rolling(**{"a": VALUES, "window": "1h", "on": TIMES, **changes})
