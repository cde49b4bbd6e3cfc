"""Times, durations and decimals as samples."""

import math
from datetime import date, datetime, timedelta
from decimal import Decimal
from fractions import Fraction
from functools import partial
from zoneinfo import ZoneInfo

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
import xarray as xr
from oracle import RATIONAL, SURPRISES, true

import winsor

pytestmark = pytest.mark.filterwarnings(SURPRISES)
NAMES = [name for name in RATIONAL if name not in ("n", "sum") and not name.startswith("winsor-var")]
SPREADS = ("iqr", "mad", "mad-normal", "qn", "sn")
TICKS = np.random.default_rng(0).integers(-(2**60), 2**60, 14)
BERLIN = ZoneInfo("Europe/Berlin")


def whole(fraction):
    return math.floor(abs(fraction) + Fraction(1, 2)) * (-1 if fraction < 0 else 1)


@pytest.mark.parametrize("dtype", ["M8[ns]", "m8[ns]", ">M8[D]"])
@pytest.mark.parametrize("name", NAMES)
def test_a_result_is_rounded_once_to_the_unit(name, dtype):
    given = np.append(TICKS, -(2**63)).astype(dtype)
    wanted = np.array(whole(true(TICKS, name)), dtype[-6:].lstrip(">").replace("M", "Mm"[name in SPREADS]))
    for found in (
        winsor.stat(given, name),
        winsor.stat(np.stack([given] * 40, 1), name, 0)[-1],
        winsor.stat(given.repeat(2), name, by=[0, 1] * 15)[1][1],
        winsor.rolling(given, 15, name)[-1],
    ):
        assert (found, found.dtype) == (wanted, wanted.dtype)


@pytest.mark.parametrize("ticks", [TICKS, [0, 0, 0, 1], [0, 1], [0, 2], [5, 5], [0, 0, 0, 3]])
def test_a_standard_deviation_is_exact(ticks):
    variance = winsor.stat(ticks, "winsor-var:n0", exact=True)
    wanted = (math.isqrt(math.floor(4 * variance)) + 1) // 2
    assert winsor.stat(np.array(ticks, "M8[ns]"), "sd") == np.timedelta64(wanted, "ns")


def test_counts_sums_weights_and_scales():
    given = np.array([1, 2, "NaT", 2, 2, 900], "m8[s]")
    assert (winsor.stat(given, "n"), winsor.stat(given, "missing")) == (5, 1)
    assert winsor.stat(given, "sum") == np.timedelta64(907, "s")
    assert winsor.rolling(given, 2, "n", min_count=1).tolist() == [1, 2, 1, 1, 2, 2]
    assert winsor.winsorize(given, "mad:2", min_scale="3s")[-1] == np.timedelta64(8, "s")
    assert winsor.rolling(given, 3, "hampel:3", min_scale=timedelta(seconds=1))[-1] == given[1]
    for tiny in (0, 1e-80):
        assert winsor.trim_mean(given, 0, weights=[1, 1, 5, 0, 0, tiny]) == np.timedelta64(2, "s")
    assert winsor.trim_mean([1, 5], 0, weights=np.array([3, 1], "m8[h]")) == 2
    with pytest.warns(RuntimeWarning):
        assert np.isnat(winsor.median(given[2:3]))


def utc(ticks, unit):
    return np.array([-(2**63) if tick is None else tick for tick in ticks]).astype(unit)


def in_berlin(times):
    return pd.Series(times).dt.tz_localize("UTC").dt.tz_convert(BERLIN)


def in_arrow(values):
    return pd.Series(pd.arrays.ArrowExtensionArray(pa.array(values)))


def polars_in_berlin(times):
    return pl.Series(times).dt.replace_time_zone("UTC").dt.convert_time_zone("Europe/Berlin")


def as_objects(times):
    return np.array([None if time is pd.NaT else time.to_pydatetime() for time in in_berlin(times)])


def same(found, wanted):
    if isinstance(wanted, np.ndarray):
        return found.dtype == wanted.dtype and repr(found.tolist()) == repr(wanted.tolist())
    return found.equals(wanted) and getattr(found, "dtype", None) == getattr(wanted, "dtype", None)


@pytest.mark.parametrize(
    ("make", "unit"),
    [
        *(
            (make, unit)
            for make in (pd.Series, pl.Series, pa.array, in_arrow)
            for unit in ("M8[ns]", "m8[ms]")
        ),
        *((make, "M8[D]") for make in (pl.Series, pa.array, lambda days: pa.array(days).cast(pa.date64()))),
        *((lambda times: times.astype(object), unit) for unit in ("M8[D]", "M8[us]", "m8[us]")),
        *((make, "M8[ns]") for make in (in_berlin, polars_in_berlin, xr.DataArray, pd.Index)),
        (lambda times: pa.chunked_array([pa.array(in_berlin(times))]), "M8[ns]"),
        (lambda times: np.ma.array(times, mask=np.isnat(times)), "m8[s]"),
        (as_objects, "M8[us]"),
    ],
)
def test_each_container_keeps_its_type(make, unit):
    start = 2**60 if unit == "M8[ns]" else 1000

    def of(*ticks):
        return make(utc([None if tick is None else start + tick for tick in ticks], unit))

    given = of(1, None, 2, 5, 99)
    assert same(winsor.winsorize(given, "n1"), of(2, None, 2, 5, 5))
    assert same(winsor.rolling(given, 2), of(None, None, None, 4, 52))


def test_a_reduction_keeps_the_zone():
    times, middle = utc([0, None, 3], "M8[us]"), datetime(1970, 1, 1, 1, 0, 0, 2, BERLIN)
    zoned = in_berlin(times)
    for given in (zoned, polars_in_berlin(times), pa.array(zoned), in_arrow(zoned), list(as_objects(times))):
        found = winsor.median(given)
        assert found == middle and found.utcoffset() == timedelta(hours=1)
        assert winsor.stat(given, "iqr") == timedelta(microseconds=2)
    assert same(winsor.median(zoned, keepdims=True), utc([2], "M8[us]"))
    assert winsor.quantile(zoned, [0.5]).tolist() == [middle]
    assert winsor.median(zoned, by=[7, 7, 7]).to_dict() == {7: middle}
    assert winsor.median(pl.Series(utc([2**60, 2**60 + 2], "M8[ns]"))) == np.datetime64(2**60 + 1, "ns")
    assert winsor.median([date(2024, 1, 1), date(2024, 1, 3)]) == date(2024, 1, 2)
    assert winsor.median([pd.Timedelta(1), pd.NaT, pd.Timedelta(3)]) == np.timedelta64(2, "ns")
    assert winsor.mad(pl.Series([date(2024, 1, 1), date(2024, 1, 3)])) == timedelta(days=1)


@pytest.mark.parametrize("make", [pd.DataFrame, lambda own: pl.from_pandas(pd.DataFrame(own)), pa.table])
def test_frames(make):
    def frame(keys, ticks, numbers):
        return make(
            {"g": keys, "t": in_berlin(utc(ticks, "M8[ns]")), "d": utc(ticks, "m8[ns]"), "x": numbers}
        )

    given = frame([7, 8, 7, 8], [2**60, 1, 2**60 + 2, None], [1.0, 2, 3, 4])
    found = winsor.median(given, by="g")
    found = found.reset_index() if make is pd.DataFrame else found
    assert found.equals(frame([7, 8], [2**60 + 1, 1], [2.0, 3]))
    found = winsor.quantile(given, [0, 1])
    found = found.reset_index(drop=True) if make is pd.DataFrame else found
    assert found.equals(frame([7.0, 8], [1, 2**60 + 2], [1.0, 4]))
    for by in ("g", None):
        with pytest.raises(TypeError, match="column 't' holds times.*leave it out"):
            winsor.winsorize(given, 0.1, by=by)
    assert winsor.winsorize(given, 0, by=["g", "t"]).equals(given)
    laps = make({"a": utc([1, 5], "m8[ms]"), "b": utc([3, None], "m8[ms]")})
    assert np.array_equal(winsor.median(laps, 1), utc([2, 5], "m8[ms]"))
    assert winsor.median(laps, None) == timedelta(milliseconds=3)


def test_expressions_and_lazy_arrays():
    times = utc([2**60, 2**60 + 4, 2**60 + 90], "M8[ns]")
    table, t = pl.DataFrame({"g": 1, "t": polars_in_berlin(times)}), pl.col("t")
    found = table.group_by("g").agg(winsor.median(t), mad=winsor.mad(t), ends=winsor.quantile(t, [0, 1]))
    assert same(found["t"], table["t"][1:2]) and same(found["ends"][0], table["t"][::2])
    assert same(found["mad"], pl.Series(utc([4], "m8[ns]")))
    assert same(table.select(winsor.winsorize(t, "n1").over("g"))["t"], table["t"][[1, 1, 1]])
    lazy = winsor.mad(xr.DataArray(times, dims="x").chunk(), dim="x")
    assert lazy.chunks is not None and lazy.dtype == "m8[ns]" and lazy.values == np.timedelta64(4, "ns")


def decimals(*texts):
    return [text and Decimal(text) for text in texts]


MAKERS = [
    np.array,
    pd.Series,
    pl.Series,
    pa.array,
    in_arrow,
    lambda own: pa.chunked_array([pa.array(own)[:1], pa.array(own)[1:]]),
]


@pytest.mark.parametrize("make", MAKERS)
def test_decimals_are_read_exactly(make):
    texts = ["0.10", None, "0.20", "0.31", "1234567890123456.78"]
    given, cents = make(decimals(*texts)), np.array([10, 20, 31, 123456789012345678])
    for name in [*NAMES, "sum", "winsor-var:n1"]:
        wanted = true(cents, name) / Fraction(100) ** (1 + name.startswith("winsor-var"))
        assert winsor.stat(given, name, exact=True) == wanted
        assert winsor.stat(given, name) == float(wanted) == np.asarray(winsor.rolling(given, 5, name))[-1]
    assert winsor.stat(make(decimals("0.1", "0.2", "0.3")), "sd") == 0.1
    assert winsor.trim_mean(given, 0, weights=[1, 0, 1, 0, 0]) == 0.15
    assert winsor.winsorized_mean(given, "mad:1", min_scale=1) == 0.46625
    wanted = make(decimals("0.10", None, "0.20", "0.26", "0.26", texts[-1]))[:5]
    assert same(winsor.winsorize(given, "p0:p50"), wanted)


@pytest.mark.parametrize(
    "make", [partial(pl.Series, dtype=pl.Decimal(38, 18)), partial(pa.array, type=pa.decimal256(50, 18))]
)
def test_places_that_no_value_uses_do_not_count(make):
    given = make(decimals("100.1", None, "100.2"))
    assert winsor.median(given) == 100.15
    with pytest.raises(ValueError, match="to 16 places or fewer"):
        winsor.winsorize(given, "p25:p75")


def test_a_decimal_nan_is_missing():
    assert winsor.median(decimals("NaN", "1.5", "sNaN")) == 1.5


DAYS = np.array([1, 2, 9], "M8[D]")


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: winsor.stat(DAYS, "sum"), TypeError, "sum of times.*origin"),
        (lambda: winsor.rolling(DAYS - DAYS[0], 2, "winsor-var:n0"), TypeError, "squared"),
        (lambda: winsor.stat(DAYS, "mean", exact=True), TypeError, "no unit"),
        (lambda: winsor.Tally(DAYS), TypeError, "subtract an origin"),
        (lambda: winsor.trim_mean([1, 2, 3], 0, weights=DAYS), TypeError, "weights are times"),
        (lambda: winsor.winsorize(DAYS, "mad:3", min_scale=1), TypeError, "timedelta"),
        (lambda: winsor.winsorize(DAYS, "mad:3", min_scale="1h"), ValueError, "whole number"),
        (lambda: winsor.stat(utc([2**62] * 2, "m8[ns]"), "sum"), ValueError, "coarser unit"),
        (lambda: winsor.stat(TICKS.astype("m8[ns]"), "algorithm-a"), ValueError, "coarser unit"),
        (lambda: winsor.median([date.min, timedelta(1)]), TypeError, "mix durations and times"),
        (lambda: winsor.median([date.min, datetime.now(BERLIN)]), TypeError, "with a zone and"),
        (lambda: winsor.median([Decimal(1), 0.1]), TypeError, "mix finite decimals and 0.1"),
        (lambda: winsor.median([Decimal(1) / 3]), ValueError, "round them to 19 places"),
    ],
)
def test_a_refusal_says_why(call, error, words):
    with pytest.raises(error, match=words):
        call()
