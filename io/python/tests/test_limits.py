"""Limits that are found or stated once, kept, and applied to other samples."""

import io
import pickle
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from pathlib import Path

import numpy as np
import pandas as pd
import pint
import polars as pl
import pyarrow as pa
import pytest
import xarray as xr

import winsor
from winsor import Limits

RNG = np.random.default_rng(26)
CUBE = RNG.standard_t(2, (30, 4, 5)) * 20
KEYS = RNG.integers(0, 3, 30)
FRAME = pd.DataFrame(
    {"g": list("abc") * 10, "h": KEYS > 0, "x": CUBE[:, 0, 0], "n": CUBE[:, 1, 0].astype("i2")}
)
TIMES = np.datetime64("2025-03-09", "ns") + (CUBE[:, 0, 0] * 1e9).astype("m8[ns]")
ARRAY = xr.DataArray(CUBE, {"site": list("pqrs"), "g": ("time", KEYS)}, ["time", "site", "depth"], name="t")
METRE = pint.UnitRegistry().m
EQUAL = pytest.mark.filterwarnings("ignore:the two limits are equal")

CASES = {
    "floats": (CUBE, {}),
    "float32": (CUBE.astype("f4"), {"axis": (0, 2)}),
    "float16": (CUBE.astype("f2"), {"axis": 0}),
    "bytes": (CUBE.clip(0, 255).astype("u1"), {"axis": 0}),
    "long integers": (CUBE.astype("i8") + 2**62, {"axis": 0}),
    "unsigned": (CUBE.clip(0).astype("u8") + 2**63, {}),
    "masked": (np.ma.masked_greater(np.where(CUBE < -60, np.nan, CUBE), 90), {"axis": 0}),
    "array by group": (CUBE.transpose(1, 0, 2), {"axis": 1, "by": KEYS}),
    "decimals": ([Decimal(f"{value:.2f}") for value in FRAME.x], {}),
    "long decimals": ([Decimal(f"{value:.2f}") + 10**15 for value in FRAME.x], {}),
    "times": (TIMES, {"by": KEYS}),
    "zoned": (pd.Series(TIMES).dt.tz_localize("Asia/Tokyo"), {}),
    "durations": (pl.Series("lap", TIMES - TIMES[0]), {}),
    "quantity": (CUBE * METRE, {"axis": 0}),
    "series by a series": (FRAME.x, {"by": FRAME.g}),
    "frame": (FRAME[["x", "n"]], {}),
    "frame of one type": (pd.DataFrame(CUBE[:, 0]), {}),
    "frame by row": (pd.DataFrame(CUBE.reshape(30, 20)), {"axis": 1}),
    "frame as a whole": (pd.DataFrame(CUBE[:, 0]), {"axis": None}),
    "frame by group": (FRAME.drop(columns="h"), {"by": "g"}),
    "polars": (pl.from_pandas(FRAME.drop(columns="g")), {"by": "h"}),
    "arrow": (pa.Table.from_pandas(FRAME.drop(columns="h")), {"by": ["g"]}),
    "xarray": (ARRAY, {"dim": "time"}),
    "xarray in Dask": (ARRAY.chunk(site=1), {"dim": "time"}),
    "xarray by group": (ARRAY, {"by": "g"}),
    "dataset": (xr.Dataset({"t": ARRAY, "u": ARRAY[:, 0, 0].drop_vars("site")}), {"dim": "time"}),
}


def assert_same(found, wanted):
    assert type(found) is type(wanted)
    if hasattr(found, "equals"):
        assert found.equals(wanted)
    else:
        found, wanted = (np.ma.getdata(getattr(own, "magnitude", own)) for own in (found, wanted))
        np.testing.assert_array_equal(found, wanted, strict=True)


@pytest.mark.parametrize(
    ("cut", "more"), [("p10:p85", {}), (0.2, {}), ((0, 0.2), {}), ("n0", {}), ("mad:1", {"min_scale": 0})]
)
@pytest.mark.parametrize("case", CASES)
@EQUAL
def test_on_their_own_samples_they_give_what_winsorize_does(case, cut, more):
    a, along = CASES[case]
    limits, wanted = winsor.limits(a, cut, **along, **more), winsor.winsorize(a, cut, **along, **more)
    assert_same(winsor.winsorize(a, limits, **along), wanted)
    again, keys = pickle.loads(pickle.dumps(limits)), along.get("by")
    assert again == limits and "Limits" in repr(again)
    assert_same(winsor.winsorize(a, again, by=None if isinstance(keys, str | list) else keys), wanted)


def test_low_and_high_are_the_percentiles():
    limits = winsor.limits(CUBE, "p5:p95", 1, method="weibull")
    np.testing.assert_array_equal(
        [limits.low, limits.high], winsor.quantile(CUBE, [0.05, 0.95], 1, method="weibull")
    )
    limits = winsor.limits(FRAME, "p0:p75", by=["g", "h"])
    assert pd.DataFrame(limits.high).to_dict() == winsor.quantile(FRAME, 0.75, by=["g", "h"]).to_dict()
    assert winsor.limits([1, 2, 9], "p0:p75").high == 5.5
    assert winsor.limits([Decimal("0.1"), Decimal("0.2")], "mad:1", min_scale=Decimal(1)).high == 1.15
    assert winsor.limits([0, 3], "mad:1", min_scale=2.5).high == 4


@pytest.mark.parametrize("mean", [winsor.trim_mean, winsor.winsorized_mean])
@pytest.mark.parametrize("weights", [None, "w"])
def test_the_means_take_each_groups_own(mean, weights):
    limits = winsor.limits(FRAME.drop(columns="h"), "p10:p90", by="g")
    later = FRAME.drop(columns="h")[:2:-1]
    later = later.assign(w=range(1, 28)) if weights else later
    found = mean(later, limits, weights=weights)
    for key, part in later.groupby("g"):
        for name in "xn":
            cut = f"at:{limits.low[name][key]}:{limits.high[name][key]}"
            assert found[name][key] == mean(part[name], cut, weights=weights and part.w)


def test_the_means_along_an_axis_and_of_one_pair():
    limits = winsor.limits(CUBE, "n3", 0)
    np.testing.assert_array_equal(winsor.winsorized_mean(CUBE, limits), winsor.winsorized_mean(CUBE, "n3", 0))
    a = np.array([1.0, 4, 90])
    assert winsor.trim_mean(a, Limits(2, 8)) == 4
    assert winsor.winsorized_mean(a, Limits(None, 8), by=[0, 1, 1])[1].tolist() == [1, 6]
    frame = pl.DataFrame({"g": [0, 1, 1], "x": a})
    mean = winsor.winsorized_mean(pl.col("x"), Limits(high={"x": 8}))
    assert frame.group_by("g", maintain_order=True).agg(mean)["x"].to_list() == [1, 6]


def test_columns_groups_and_labels_match_by_name():
    limits, wanted = (call(FRAME, "p10:p90", by=["g", "h"]) for call in (winsor.limits, winsor.winsorize))
    later = pl.from_pandas(FRAME[["n", "h", "g", "x"]][::-1])
    assert winsor.winsorize(later, limits, by=["h", "g"])["x"].to_list() == wanted.x[::-1].tolist()
    assert winsor.winsorize(FRAME.n, limits, by=[FRAME.g, FRAME.h]).equals(wanted.n)

    def shuffled(array):
        return array.sel(site=["s", "p"]).transpose("depth", "time", "site")

    found = winsor.winsorize(shuffled(ARRAY), winsor.limits(ARRAY, 0.1, dim="time"))
    assert found.equals(shuffled(winsor.winsorize(ARRAY, 0.1, dim="time")))


@pytest.mark.parametrize(
    "keys",
    [
        pd.Series([0.5, np.nan]),
        pd.Series(["a", None], dtype="category"),
        pd.Series(pd.to_datetime(["2025-03-09", None])),
        pd.Series(pd.to_datetime(["2025-03-09", "2025-03-10"], utc=True)),
        pd.Series([date(2025, 3, 9), date(2025, 3, 10)]),
    ],
)
@EQUAL
def test_keys_match_between_libraries(keys):
    limits = winsor.limits(pd.DataFrame({"k": keys, "x": [1.0, 2.0]}), "p0:p100", by="k")
    assert b"pandas" not in pickle.dumps(limits) and b"numpy" not in pickle.dumps(limits)
    later = pa.table({"k": pa.array(keys[::-1]), "x": [9.0, 9.0]})
    assert winsor.winsorize(later, limits)["x"].to_pylist() == [2, 1]


def test_what_the_limits_lack_is_named():
    grouped, plain = winsor.limits(FRAME[["g", "x"]], 0.1, by="g"), winsor.limits(FRAME[["x", "n"]], 0.1)
    for a, limits, more, words in [
        (FRAME[["g", "x"]].assign(g="z"), grouped, {}, "no limits for the group 'z'"),
        (FRAME[["g", "n"]], grouped, {}, "no limits for 'n', only for 'x'"),
        (FRAME[["g", "h", "x"]], grouped, {"by": ["g", "h"]}, "have 1 keys, and by has 2"),
        (FRAME.x.rename("y"), plain, {}, "no limits for 'y'"),
        (FRAME[["x", "n"]], winsor.limits(FRAME.x, 0.1), {}, "no limits for 'n'"),
        (FRAME[["x", "n"]], plain, {"axis": 1}, "must go by column"),
        (CUBE, plain, {}, "several columns"),
        (CUBE[:, 0, 0], winsor.limits(CUBE[:, 0, 0], 0.2, by=KEYS), {}, "for groups"),
        (CUBE[:, :2], winsor.limits(CUBE, 0.1, 0), {}, r"shape \(4, 5\), and these samples need \(2, 5\)"),
        (ARRAY, winsor.limits(ARRAY[:, :3], 0.1, dim="time"), {}, "no limits for the site 's'"),
        ((CUBE * METRE).to("cm"), winsor.limits(CUBE * METRE, 0.1), {}, "in meter, and the samples in centi"),
    ]:
        for call in (winsor.winsorize, winsor.trim_mean):
            with pytest.raises(ValueError, match=words):
                call(a, limits, **more)


@EQUAL
def test_a_group_without_limits_stays_as_it_is():
    a, keys = [1.0, 2, 3, 9, np.nan], list("aaabc")
    with pytest.warns(RuntimeWarning, match="leaves no sample, so some limits are missing"):
        limits = winsor.limits(a, "n1", by=keys)
    with pytest.warns(RuntimeWarning, match="limits are missing.*stay as they are"):
        assert winsor.winsorize([7.0, 7, 7], limits, by=list("abc")).tolist() == [2, 7, 7]
    for weights in (None, [1, 1]):
        with pytest.warns(RuntimeWarning, match="limits are missing.*NaN"):
            means = winsor.winsorized_mean([7, 7], limits, by=list("ab"), weights=weights)[1]
        np.testing.assert_array_equal(means, [2, np.nan])


def test_finding_them_refuses_what_winsorize_does():
    for cut, words in [("sigma:3", "cannot winsorize"), ("p1:p5", "median"), ("mad:3", "MAD is zero")]:
        with pytest.raises(ValueError, match=words):
            winsor.limits([1, 1, 1, 5], cut)
    with pytest.raises(ValueError, match="two have one name"):
        winsor.limits(FRAME[["x", "x"]], 0.1)
    with pytest.raises(TypeError, match="expression"):
        winsor.limits(pl.col("x"), 0.1)


def test_stated_limits():
    assert winsor.winsorize([[0, 0], [9, 9]], Limits([1, None], 5), 0).tolist() == [[1, 0], [5, 5]]
    assert winsor.winsorize([2**62], Limits(2**62 + 1)).tolist() == [2**62 + 1]
    assert winsor.winsorized_mean([0, 0, 1], Limits(Decimal("0.1"))) == 0.4
    assert winsor.winsorize([1, 9], winsor.limits([], "at:2:inf")).tolist() == [2, 9]
    numbers = FRAME[["x", "n"]].astype(float)
    low, high = numbers.quantile(0.1), numbers.quantile(0.9)
    assert winsor.winsorize(numbers, Limits(low, high[::-1])).equals(numbers.clip(low, high, axis=1))
    laps = np.array([1, "NaT", 90], "m8[s]")
    assert winsor.winsorize(laps, Limits(0, None))[2] == laps[2]
    assert winsor.winsorized_mean(laps, Limits(high=timedelta(seconds=5))) == np.timedelta64(3, "s")
    zoned = pd.Series(pd.to_datetime(["2025-03-09 08:00"])).dt.tz_localize("Asia/Tokyo")
    assert winsor.winsorize(zoned, Limits(datetime(2025, 3, 9, tzinfo=UTC)))[0].hour == 9
    for a, limits, words in [
        (zoned, Limits(np.datetime64("2025-03-09")), "with a zone"),
        (laps, Limits(1, 2), "bare number"),
        (laps, Limits(timedelta(milliseconds=1)), "cannot hold a limit"),
        ([1], Limits(timedelta(0)), "the limits are durations"),
    ]:
        with pytest.raises((TypeError, ValueError), match=words):
            winsor.winsorize(a, limits)


@pytest.mark.parametrize(
    ("low", "high", "words"),
    [
        (8, 2, "lower limit 8 is above"),
        ({"x": 8}, 2, "for the column 'x'"),
        ("2", "8", "not '2'"),
        ([1, 2], [3, 4, 5], "same shape"),
        (1, timedelta(1), "both be durations"),
        (2 * METRE, None, "quantity"),
        (FRAME, None, "from_frame"),
    ],
)
def test_mistaken_limits_are_refused_at_once(low, high, words):
    with pytest.raises((TypeError, ValueError), match=words):
        Limits(low, high)


@pytest.mark.parametrize("make", [None, pl.DataFrame, pa.table, dict])
@pytest.mark.parametrize("case", ["frame", "frame by group", "polars", "floats", "zoned", "long decimals"])
def test_a_table_keeps_them(case, make):
    a, along = CASES[case]
    a = a.dt.as_unit("ms") if case == "zoned" else a
    limits = Limits.from_frame(winsor.limits(a, "p10:p85", **along).to_frame(make))
    assert_same(winsor.winsorize(a, limits), winsor.winsorize(a, "p10:p85", **along))


def test_the_file_of_the_command():
    table = pd.read_csv(io.StringIO("g,column,low,high,note\na,x,1,5.5,\nb,x,-inf,4,new\nc,x,0,,\n"))
    later = pd.DataFrame({"g": list("baac"), "x": [7.0, 7, -2, 7]})
    assert winsor.winsorize(later, Limits.from_frame(table, by="g")).x.tolist() == [4, 5.5, 1, 7]
    for wrong, words in [
        (table.drop(columns="low"), "lack the column 'low'"),
        (table.iloc[[0, 0]], "two rows"),
    ]:
        with pytest.raises(ValueError, match=words):
            Limits.from_frame(wrong)
    with pytest.raises(TypeError, match="along an axis"):
        winsor.limits(CUBE, 0.1, 0).to_frame()


@pytest.mark.parametrize("cut", ["0%:20%", "n0:n1", (0, 0.2)])
@pytest.mark.parametrize("dtype", ["f4", "i8", "m8[s]"])
@pytest.mark.parametrize("start", [0, 2**55])
def test_an_open_side_is_no_limit(cut, dtype, start):
    start = 0 if dtype == "f4" else start
    train, later, wanted = (
        (np.array(own) + start).astype(dtype) for own in ([3, 4, 5, 6, 9], [1, 8], [1, 6])
    )
    assert_same(winsor.winsorize(later, winsor.limits(train, cut)), wanted)
    assert_same(winsor.winsorize(later, winsor.limits(train, "n0")), later)
    assert winsor.winsorize(later, winsor.limits(train, "p0:p75"))[0] == train[0]
    assert winsor.limits([3, 4, 5], "n1:n0").high == np.inf


def test_equal_limits_give_a_warning():
    train = pd.DataFrame({"g": list("aaab"), "x": [1.0, 2, 4, 7]})
    for a, more, words in [
        (train, {"by": "g"}, "equal, first in column 'x', group 'b', so"),
        ([[1, 7], [2, 7]], {"axis": 0}, "equal, first in place 1, so"),
        ([2**62 + 1], {}, "equal, so any other value"),
    ]:
        with pytest.warns(RuntimeWarning, match=words):
            winsor.limits(a, "mad:3", **more)


@pytest.mark.parametrize("make", [pd.DataFrame, pl.DataFrame, pa.table])
def test_a_table_has_float32_as_its_shortest_decimals(make):
    train = make({"k": np.array([0.1, 0.1, 0.1], "f4"), "x": np.array([0.1, 0.2, 0.7], "f4")})
    table = winsor.limits(train, "p0:p50", by="k").to_frame(dict)
    assert table == {"k": [0.1], "column": ["x"], "low": [0.1], "high": [0.2]}
    for read in (table, pd.DataFrame(table).astype({"k": "f4"})):
        assert_same(
            winsor.winsorize(train, Limits.from_frame(read)), winsor.winsorize(train, "p0:p50", by="k")
        )


@pytest.mark.parametrize("read", [pd.read_csv, pl.read_csv])
def test_a_table_may_have_guards_and_an_index(read):
    text = b",'=g,column,low,high\n0,'-a,'@x,0,1\n1,'@a,'@x,0,2\n2,'b,'@x,0,3\n3,'+c,'@x,0,4\n4,+c,'@x,0,5\n"
    later = pd.DataFrame({"=g": ["-a", "'@a", "'b", "'+c", "+c"], "@x": 9})
    assert winsor.winsorize(later, Limits.from_frame(read(io.BytesIO(text))))["@x"].tolist() == [
        1,
        2,
        3,
        4,
        5,
    ]


def test_a_date_is_its_midnight_but_not_its_text():
    frames = [train := pl.DataFrame({"day": [date(2025, 3, 9)] * 3, "x": [1.0, 2, 9]}), train.to_pandas()]
    for a, later in (frames, frames[::-1]):
        limits = winsor.limits(a, "p0:p50", by="day")
        assert list(winsor.winsorize(later, limits)["x"]) == [1, 2, 2]
    table = pd.read_csv(io.StringIO(limits.to_frame().to_csv()))
    with pytest.raises(ValueError, match="in the type that the data has"):
        winsor.winsorize(train, Limits.from_frame(table))


def test_a_column_may_be_stated_to_have_no_limits():
    frame = pd.DataFrame({"x": [1, 9], "y": [0.5, 70]})
    with pytest.raises(ValueError, match="pass only the columns that have limits, or state None"):
        winsor.winsorize(frame, Limits({"x": 2}, {"x": 8}))
    assert winsor.winsorize(frame, Limits({"x": 2, "y": None}, {"x": 8})).equals(frame.assign(x=[2, 8]))


def test_mistakes_get_advice():
    limits = winsor.limits(FRAME[["g", "x"]], 0.1, by="g")
    for call in (winsor.winsorize, winsor.trim_mean):
        with pytest.raises(TypeError, match="pass the frame"):
            call(pl.col("x"), limits)
        for make in (None, pl.DataFrame, pa.table):
            with pytest.raises(TypeError, match="Limits.from_frame"):
                call(FRAME.x, limits.to_frame(make))
    with pytest.raises(TypeError, match="to_timedelta"):
        Limits.from_frame({"column": ["x"], "low": ["0 days 00:00:02"], "high": [None]})


def stored():
    frame = pd.DataFrame({"g": ["a", "a", None], "x": [1.5, 2.5, np.nan], "n": [2**62, 2**62 + 1, 0]})
    array = xr.DataArray(np.array([[1, 2], [3, 4]], "f4"), {"site": ["p", "q"]}, ["time", "site"])
    return [
        winsor.limits(frame, "p0:p100", by="g"),
        winsor.limits(array, "p0:p100", dim="time"),
        winsor.limits([[1, 2]] * METRE, "p0:p100", axis=(1,)),
        Limits(Decimal("0.10"), None),
        Limits(None, datetime(2025, 3, 9, tzinfo=UTC)),
    ]


@EQUAL
def test_a_pickle_of_the_first_version_opens():
    data = (Path(__file__).parent / "limits-1.pickle").read_bytes()
    assert pickle.loads(data) == stored()
    assert b"numpy" not in data
    with pytest.raises(ValueError, match="later release"):
        Limits._from_state(2, {})
