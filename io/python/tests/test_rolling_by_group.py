"""Moving windows by group, along a named dimension and in polars' expressions."""

from functools import partial

import dask
import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
import xarray as xr
from oracle import SURPRISES, assert_same, draw

import winsor

pytestmark = pytest.mark.filterwarnings(SURPRISES)


def panel(rows, groups, seed=0):
    """Interleaved groups, each with a clock of its own."""
    rng = np.random.default_rng(seed)
    keys = rng.integers(0, groups, rows)
    seconds = np.cumsum(rng.choice([0, 1, 2], rows)) - 1000 * keys
    return keys, seconds.astype("M8[s]").astype("M8[ms]")


@pytest.mark.parametrize("dtype", ["f8", "f4", "i8"])
@pytest.mark.parametrize("window", [3, 101, "20s"])
@pytest.mark.parametrize("center", [False, True])
@pytest.mark.parametrize("name", ["median", "trim:10%", "sd", "missing", "hampel:2"])
def test_each_group_gets_the_bits_of_a_call_on_it_alone(dtype, window, center, name):
    (keys, times), plain = panel(500, 4), draw(dtype, (500, 2))
    keys[7] = 99
    times = times if window == "20s" else None
    least = 0 if name.startswith("hampel") else None
    roll = partial(winsor.rolling, window=window, name=name, center=center, axis=0, min_scale=least)
    for values in (plain, np.ma.array(plain, mask=draw("?", plain.shape))):
        found = np.asarray(roll(values, on=times, by=keys))
        for key in np.unique(keys):
            own = keys == key
            assert_same(found[own], np.asarray(roll(values[own], on=None if times is None else times[own])))


def test_nan_spoils_only_windows_of_its_group():
    found = winsor.rolling([np.nan, 1, 2, 3], 2, "max", min_count=1, by=[0, 1, 0, 1], nan_policy="propagate")
    assert_same(found, np.array([np.nan, 1, np.nan, 3]))


def test_many_groups_on_any_number_of_threads():
    (keys, times), values = panel(60_000, 5000), draw("f8", 60_000)
    frame = pd.DataFrame({"g": keys, "t": times, "x": values})
    wanted = frame.groupby("g").x.rolling(3).median().droplevel(0).sort_index().to_numpy()
    by_time = []
    try:
        for threads in (1, 3):
            winsor.set_threads(threads)
            assert_same(winsor.rolling(values, 3, by=keys), wanted)
            by_time.append(winsor.rolling(frame, "2h", by="g", on="t").x.to_numpy())
    finally:
        winsor.set_threads(None)
    assert_same(*by_time)


KEYS, TIMES = list("ababa"), np.array([5, 0, 6, 1, 9], "M8[m]").astype("M8[ms]")
GIVEN = {"x": [1, 2, 4, 8, 16], "g": KEYS, "t": TIMES}
SUMS = [1.0, 2, 5, 10, 16]


@pytest.mark.parametrize("make", [pd.DataFrame, pl.DataFrame, pa.table])
def test_keys_and_times_pass_through_a_frame(make):
    assert winsor.rolling(make(GIVEN), "2min", "sum", by="g", on="t").equals(make({**GIVEN, "x": SUMS}))
    with pytest.raises(TypeError, match="column 't' holds times.*by, or in on"):
        winsor.rolling(make(GIVEN), 2, by="g")


def test_an_index_gives_keys_and_times():
    frame = pd.DataFrame(GIVEN)
    assert winsor.rolling(frame.set_index("t"), "2min", "sum", by="g").x.tolist() == SUMS
    assert winsor.rolling(frame.set_index(["g", "t"]).x, "2min", "sum", by="g", on="t").tolist() == SUMS


def test_a_time_out_of_order_is_named_by_its_own_position():
    with pytest.raises(ValueError, match="position 3 is earlier.*in its group.*sort"):
        winsor.rolling(GIVEN["x"], "2min", by=KEYS, on=TIMES[[0, 3, 2, 1, 4]])
    with pytest.raises(ValueError, match="position 1 is earlier.*pass by"):
        winsor.rolling(GIVEN["x"], "2min", on=TIMES)


@pytest.mark.parametrize("engine", ["in-memory", "streaming"])
@pytest.mark.parametrize(("window", "on"), [(3, None), ("20s", "t"), ("20s", pl.col("t").dt.offset_by("1d"))])
def test_an_expression_rolls_over_groups(window, on, engine):
    keys, times = panel(300, 7)
    table = pl.DataFrame({"g": keys, "t": times, "x": draw("f4", 300), "y": draw("i8", 300)})
    rolled = winsor.rolling(pl.col("x", "y"), window, "trim:10%", on=on).over("g")
    times = None if on is None else table["t"]
    wanted = winsor.rolling(table["x", "y"], window, "trim:10%", by=table["g"], on=times)
    assert table.lazy().select(rolled).collect(engine=engine).equals(wanted)
    assert table.clear().select(rolled).schema == wanted.schema


def test_an_expression_says_what_is_wrong():
    table, x = pl.DataFrame(GIVEN).reverse(), pl.col("x")
    rolled = winsor.rolling(x, "2min", "sum", on="t")
    with pytest.raises(ValueError, match="earlier.*sort the rows by time"):
        table.select(rolled.over("g"))
    assert table.select(rolled.over("g", order_by="t"))["x"].to_list() == SUMS[::-1]
    with pytest.raises(TypeError, match="needs times.*on="):
        table.select(winsor.rolling(x, "2min"))


@pytest.mark.filterwarnings("error")
def test_only_the_rows_of_a_query_cause_warnings():
    table, sd = pl.DataFrame({"g": [1, 2], "x": [1.0, 1.0]}), winsor.stat(pl.col("x"), "sd")
    assert table.select(sd).item() == 0
    with pytest.warns(RuntimeWarning):
        table.group_by("g").agg(sd)


@pytest.mark.parametrize("window", [3, "2d"])
def test_dim_stays_lazy(window):
    coords = {"time": pd.date_range("2024-01-30", periods=9)}
    cube = xr.DataArray(draw("i8", (4, 9)), coords, ["y", "time"], "t")
    wanted = winsor.rolling(cube, window, axis=1)
    xr.testing.assert_identical(winsor.rolling(cube, window, dim="time"), wanted)
    with dask.config.set(scheduler=lambda *_, **__: pytest.fail("something was computed")):
        lazy = winsor.rolling(cube.chunk(y=3, time=4).to_dataset(), window, dim="time").t
    assert lazy.chunks is not None and lazy.dtype == wanted.dtype
    xr.testing.assert_identical(lazy.compute(), wanted)
    by_month = cube.groupby("time.month").map(winsor.rolling, window=window, dim="time")
    xr.testing.assert_identical(winsor.rolling(cube, window, by="time.month"), by_month)
