"""Passes over the partitions of a Dask collection give what one call on all the data does."""

import itertools
import pickle
import re
import warnings
from decimal import Decimal
from functools import partial

import dask
import dask.array as da
import dask.dataframe as dd
import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
import xarray as xr
from numpy.testing import assert_array_equal
from oracle import EVERY, SURPRISES, assert_same
from pandas.testing import assert_frame_equal, assert_series_equal

import winsor

pytestmark = pytest.mark.filterwarnings(SURPRISES)
RNG = np.random.default_rng(0)
N = 6000
SHAPES = {
    "normal": RNG.normal(size=N),
    "sorted": np.sort(RNG.normal(size=N)),
    "constant": np.full(N, 0.1),
    "few": RNG.integers(0, 4, N) / 10,
    "skewed": RNG.lognormal(0, 30, N),
    "infinities": np.where(RNG.random(N) < 0.06, RNG.choice([-np.inf, np.inf], N), RNG.normal(size=N)),
    "zeros": np.where(RNG.random(N) < 0.2, RNG.choice([-0.0, 0.0], N), RNG.random(N)),
    "single": RNG.standard_cauchy(N).astype("f4"),
    "long": 2**62 + RNG.integers(0, 10**9, N),
    "unsigned": RNG.integers(0, 2**64, N, "u8"),
    "short": RNG.integers(-9999, 9999, N, "i2"),
}
CHUNKS = [(0, 1, 2500, 0, 3000, 499)]
MAIN = ["median", "p99", "trim:10%", "winsor:p5:p95", "mad", "trim:mad:2", "winsor:iqr:0.5", "sd"]


@pytest.fixture(autouse=True)
def one_thread():
    with dask.config.set(scheduler="sync"):
        yield


@pytest.fixture
def shards(monkeypatch):
    """Three partitions then suffice to deal the groups, and five to deal them twice."""
    for module in ("graph", "calls"):
        monkeypatch.setattr(f"winsor._dask.{module}.FAN_IN", 2)
    monkeypatch.setattr("winsor._dask.calls._LEAST_FOR_A_SHARD", 1)


@pytest.fixture(scope="module")
def frame():
    rng = np.random.default_rng(1)
    keys = rng.choice(["a", "b", "c", None], N, p=[0.6, 0.3, 0.02, 0.08])
    keys[-1] = "lone"
    x = np.where(rng.random(N) < 0.1, np.nan, rng.standard_cauchy(N))
    count = pd.array(rng.integers(0, 10**6, N), "Int64")
    count[::7] = pd.NA
    return pd.DataFrame(
        {"g": pd.array(keys, "string[pyarrow]"), "day": rng.integers(0, 2, N), "x": x, "n": count}
    )


def split(frame, ends=(0, 0, 1, 2500, 2500, 5000, N)):
    return dd.from_map(lambda span: frame.iloc[slice(*span)], list(itertools.pairwise(ends)), meta=frame[:0])


def same(found, wanted):
    assert type(found) is type(wanted)
    if isinstance(wanted, pd.DataFrame | pd.Series):
        (assert_frame_equal if wanted.ndim == 2 else assert_series_equal)(found, wanted, check_exact=True)
    elif isinstance(wanted, tuple):
        for pair in zip(found, wanted, strict=True):
            same(*pair)
    else:
        assert_array_equal(found, wanted, strict=True)


def test_every_statistic():
    values = SHAPES["normal"]
    for name in [*EVERY, "trim:sigma:2", "winsor:at:-1:0.5"]:
        assert_same(
            winsor.dask.stat(da.from_array(values, CHUNKS), name).compute(), winsor.stat(values, name)
        )


@pytest.mark.parametrize("shape", SHAPES)
def test_any_data_in_any_partitions(shape):
    values = SHAPES[shape]
    for chunks, name in itertools.product([CHUNKS, 300], MAIN):
        assert_same(winsor.stat(da.from_array(values, chunks), name), winsor.stat(values, name))
    for cut, more in [("p1:p99", {}), (0.1, {}), ("mad:2", {"min_scale": 1}), ("iqr:0.5", {"min_scale": 0})]:
        lazy = winsor.dask.winsorize(da.from_array(values, CHUNKS), cut, **more)
        assert (lazy.chunks, lazy.dtype) == (tuple(CHUNKS), values.dtype)
        assert lazy.compute().tobytes() == winsor.winsorize(values, cut, **more).tobytes()


def test_over_a_thousand_partitions_take_a_narrowing_pass():
    values = np.random.default_rng(2).normal(size=1100 * 400)
    assert_same(winsor.trim_mean(da.from_array(values, 400), 0.1), winsor.trim_mean(values, 0.1))


@pytest.mark.parametrize("by", [None, "g", ["g", "day"]])
def test_frames(frame, by):
    frame = frame if by else frame.drop(columns="g")
    for name in [*MAIN, "n", "missing"]:
        same(winsor.dask.stat(split(frame), name, by=by).compute(), winsor.stat(frame, name, by=by))
    lazy = winsor.dask.winsorize(split(frame), "p1:p99", by=by)
    assert [len(part) for part in lazy.partitions] == [0, 1, 2499, 0, 2500, 1000]
    same(lazy.compute(), winsor.winsorize(frame, "p1:p99", by=by))


@pytest.mark.parametrize("how", [{}, {"axis": None}, {"by": "day"}, {"axis": 1}])
def test_keepdims_of_columns_of_several_types(frame, how):
    frame = frame.drop(columns="g").assign(single=SHAPES["single"])[1:].dropna()
    parts = dd.from_pandas(frame, 3)
    for call in (winsor.median, partial(winsor.quantile, q=[0.1, 0.9]), partial(winsor.trim_mean, cut=0.1)):
        same(call(parts, keepdims=True, **how), call(frame, keepdims=True, **how))
        same(call(parts.n, keepdims=True), call(frame.n, keepdims=True))


CALLS = [
    lambda a, **how: winsor.median(a, **how),
    lambda a, **how: winsor.quantile(a, [0.01, 1 / 3, 0.99], method="hazen", **how),
    lambda a, **how: winsor.trim_mean(a, (0.1, 1 / 3), **how),
    lambda a, **how: winsor.winsorized_mean(a, "mad:2", min_scale=0.5, **how),
    lambda a, **how: winsor.trim_mean(a, winsor.Limits(-1, 500), **how),
    lambda a, **how: winsor.mad(a, nan_policy="propagate", **how),
    lambda a, **how: winsor.stat(a, "mean", nan_policy="omit", exact=True, **how),
    lambda a, **how: tuple(winsor.interval(a, "trim:20%", **how)),
    lambda a, **how: dask.compute(winsor.winsorize(a, "iqr:1", min_scale=0.5, **how))[0],
    lambda a, **how: dask.compute(winsor.winsorize(a, 0.1, nan_policy="propagate", **how))[0],
    lambda a, **how: dask.compute(winsor.winsorize(a, "at:-1:500", **how))[0],
    lambda a, **how: dask.compute(winsor.winsorize(a, "at:-1:500", nan_policy="propagate", **how))[0],
]


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize("call", CALLS)
@pytest.mark.usefixtures("shards")
def test_the_top_level_functions_gather_nothing(frame, call, monkeypatch):
    frame = frame[:-1].assign(x=frame.x.fillna(0.5).mask(frame.index == 4000))
    floats, parts = pd.DataFrame({"x": frame.x, "y": -frame.x}), split(frame)
    grid = np.stack([frame.x, frame.day * 2.5], axis=1)
    blocks = da.from_array(grid, (2000, 1))
    # A container is made of a Dask collection only by computing it.
    reader = winsor._containers._reader
    monkeypatch.setattr(
        winsor._containers, "_reader", lambda kind: None if "dask" in kind.__module__ else reader(kind)
    )
    same(call(parts.x), call(frame.x))
    same(call(parts, by="g"), call(frame, by="g"))
    same(call(parts, by=[parts.g, parts.day * 2]), call(frame, by=[frame.g, frame.day * 2]))
    same(call(parts.n, by=parts.g), call(frame.n, by=frame.g))
    same(call(split(floats, (0, 40, 80)), axis=1), call(floats[:80], axis=1))
    for how in [{}, {"axis": None}]:
        same(call(split(floats), **how), call(floats, **how))
    for how in [{}, {"axis": 0}, {"axis": (0, 1)}, {"axis": 0, "by": frame.day.to_numpy()}]:
        same(call(blocks, **how), call(grid, **how))


def test_xarray_in_dask_is_not_loaded(monkeypatch):
    array = xr.DataArray(SHAPES["normal"].reshape(-1, 2), {"site": [7, 8]}, ["time", "site"], "t")
    array = array.where(array < 2)
    calls = [
        partial(winsor.quantile, q=[0.1, 0.9], keepdims=True),
        winsor.mad,
        partial(winsor.winsorize, cut=0.1),
    ]
    cases = list(itertools.product(calls, [None, "time"], [array, array.to_dataset()]))
    wanted = [call(given, dim=dim) for call, dim, given in cases]
    monkeypatch.setattr("winsor._dask.calls._LONGEST_IN_A_BLOCK", 100)
    monkeypatch.delattr("winsor._containers.xarray._Array._data")
    for (call, dim, given), own in zip(cases, wanted, strict=True):
        xr.testing.assert_identical(call(given.chunk(time=700), dim=dim).compute(), own)


def test_long_rows_of_an_array_are_not_brought_together(monkeypatch):
    monkeypatch.setattr("winsor._dask.calls._LONGEST_IN_A_BLOCK", 100)
    grid = SHAPES["normal"].reshape(2, -1, 3)
    blocks = da.from_array(grid, (1, 400, 2))
    for keepdims in (False, True):
        wanted = winsor.quantile(grid, [0.1, 0.5], 1, keepdims=keepdims)
        same(winsor.quantile(blocks, [0.1, 0.5], 1, keepdims=keepdims), wanted)
    lazy = winsor.winsorize(blocks, 0.1, 1)
    assert lazy.chunks == blocks.chunks
    same(lazy.compute(), winsor.winsorize(grid, 0.1, 1))


@pytest.mark.filterwarnings("ignore:the two limits are equal")
@pytest.mark.usefixtures("shards")
def test_limits_tallies_and_comparisons(frame):
    parts, limits = split(frame), winsor.limits(frame, "p1:p99", by="g")
    assert winsor.limits(parts, "p1:p99", by="g") == limits
    same(winsor.winsorize(parts, limits).compute(), winsor.winsorize(frame, limits))
    same(winsor.winsorized_mean(parts, limits), winsor.winsorized_mean(frame, limits))
    assert winsor.Tally(parts.x) == winsor.Tally(frame.x)
    single = SHAPES["single"]
    assert winsor.compare(parts.x, da.from_array(single, 999)) == winsor.compare(frame.x, single)
    with pytest.raises(ValueError, match="only 0 and 1"):
        winsor.compare(parts.day, parts.day)


@pytest.mark.usefixtures("shards")
def test_keys_of_every_kind(frame):
    day = frame.day.astype(float).mask(frame.index % 50 == 0)
    for keys in [day, day.astype("Int8"), pd.to_datetime(day, unit="D"), frame.g.astype("category")]:
        own = pd.DataFrame({"k": keys, "x": frame.x})
        same(winsor.stat(split(own), "p90", by="k"), winsor.stat(own, "p90", by="k"))
    # Each partition then has categories of its own.
    parts = split(frame[["g", "x"]]).astype({"g": "category"})
    same(winsor.median(parts, by="g"), winsor.median(parts.compute(), by="g"))
    same(winsor.winsorize(parts, 0.1, by="g").compute(), winsor.winsorize(parts.compute(), 0.1, by="g"))
    indexed = dd.from_pandas(frame.set_index("day").x, npartitions=2)
    same(winsor.median(indexed, by="day"), winsor.median(indexed.compute(), by="day"))
    assert winsor.winsorize(indexed, 0.1).divisions == indexed.divisions


def test_times_decimals_and_masks(frame):
    times = pd.Series(pd.to_datetime(frame.n.astype(float), unit="s", utc=True))
    cents = pd.Series(
        [Decimal(int(own)) / 100 for own in SHAPES["short"]], dtype=pd.ArrowDtype(pa.decimal128(9, 2))
    )
    for series in (times, cents):
        for name in ("p99", "trim:10%", "sd"):
            same(winsor.stat(split(series), name), winsor.stat(series, name))
        same(winsor.winsorize(split(series), "p1:p99").compute(), winsor.winsorize(series, "p1:p99"))
    masked = np.ma.masked_less(SHAPES["short"], -9000)
    clamped = winsor.winsorize(da.from_array(masked, 999), 0.1).compute()
    assert clamped.tolist() == winsor.winsorize(masked, 0.1).tolist()


def test_a_hundred_thousand_small_groups():
    rng = np.random.default_rng(3)
    frame = pd.DataFrame({"g": rng.integers(0, 100_000, 300_000), "x": rng.normal(size=300_000)})
    parts = dd.from_pandas(frame, npartitions=10)
    same(winsor.stat(parts, "p90", by="g"), winsor.stat(frame, "p90", by="g"))


def test_no_task_takes_all_the_values_of_small_groups():
    rng = np.random.default_rng(6)
    frame = pd.DataFrame({"g": rng.integers(0, 5000, 140_000), "x": rng.normal(size=140_000)})
    lazy, sizes = winsor.dask.stat(dd.from_pandas(frame, 70), "trim:10%", by="g"), {}

    def note(key, result, graph, *_):
        if re.search("merge|learn", str(key)):
            sizes[key] = sum(map(len, result.rows)) if hasattr(result, "rows") else 0

    with dask.callbacks.Callback(posttask=note):
        same(lazy.compute(), winsor.stat(frame, "trim:10%", by="g"))
    # A group's first pass has all its values, at over 8 bytes each.
    assert frame.x.nbytes / 20 < max(sizes.values()) < frame.x.nbytes / 2


def test_the_shards_give_one_warning_and_their_results_in_order(monkeypatch):
    monkeypatch.setattr("winsor._dask.calls._MOST_SHARDS", 4)
    frame = pd.DataFrame({"g": np.random.default_rng(7).integers(0, 300, 1100), "x": SHAPES["normal"][:1100]})
    with pytest.warns(RuntimeWarning, match="cuts nothing") as caught:
        found = winsor.trim_mean(dd.from_pandas(frame, 140), 0.2, by="g")
    assert len(caught) == 1
    with pytest.warns(RuntimeWarning, match="cuts nothing"):
        same(found, winsor.trim_mean(frame, 0.2, by="g"))


@pytest.mark.usefixtures("shards")
def test_no_rows(frame):
    empty = split(frame, (0, 0, 0, 0))
    same(winsor.median(empty, by="g"), winsor.median(frame[:0], by="g"))
    same(winsor.winsorize(empty, 0.1, by="g").compute(), frame[:0])
    assert np.isnan(winsor.median(empty.x))
    with pytest.raises(ValueError, match="no samples"):
        winsor.median(da.zeros(0))


@pytest.mark.usefixtures("shards")
def test_integers_may_become_floats_in_some_partitions():
    whole = pd.DataFrame({"g": np.arange(N) % 2, "x": SHAPES["short"].astype(int)})
    for is_kept in (lambda own: own.index != 4000, lambda own: own.index >= 2500):
        parts = split(whole, (0, 2500, 5000, N)).map_partitions(
            lambda own, is_kept=is_kept: own.assign(x=own.x.where(is_kept(own))), meta=whole[:0]
        )
        for name, by in itertools.product(["p99", "sd", "trim:10%"], [None, "g"]):
            same(winsor.stat(parts, name, by=by), winsor.stat(parts.compute(), name, by=by))
        same(winsor.winsorize(parts.x, "p1:p99").compute(), winsor.winsorize(parts.x.compute(), "p1:p99"))
    with pytest.raises(TypeError, match="float64, and some int64: .* astype"):
        winsor.median(parts.x.map_partitions(lambda own: own + 2**60, meta=whole.x[:0]))


def test_results_combine_with_their_source(tmp_path):
    # Every file has the same index, and Dask joins files of which it reads one column.
    whole = pd.DataFrame({"x": SHAPES["normal"], "k": np.arange(N) % 4, "y": 1.0, "z": 2.0})
    dd.from_pandas(whole, 6).to_parquet(tmp_path, write_index=False)
    read = dd.read_parquet(tmp_path)
    for parts in (read, read.set_index("k"), dd.from_pandas(whole, 3)):
        low, high = winsor.quantile(whole.x, [0, 0.9])
        both = parts.assign(w=winsor.winsorize(parts.x, "p0:p90")).compute()
        assert_array_equal(both.w, both.x.clip(low, high))
        assert (parts.x - winsor.winsorize(parts.x, "p0:p90")).max().compute() == whole.x.max() - high
        assert len(parts[parts.x > winsor.dask.stat(parts.x, "p90")]) == N / 10
    assert_array_equal(read.assign(w=winsor.winsorize(read.x, 0.1)).compute().x, whole.x)
    joined = read.merge(winsor.dask.stat(read[["k", "x"]], "max", by="k").reset_index(), on="k").compute()
    assert_array_equal(joined.x_y, joined.groupby("k").x_x.transform("max"))
    same(winsor.median(parts.x, by=parts.k.repartition(npartitions=5)), winsor.median(whole.x, by=whole.k))


def test_a_result_is_assigned_to_the_rows_that_it_came_from():
    """Each reading has another order under the same labels, as a shuffle or a database may give."""
    rng = np.random.default_rng(5)

    def read(part):
        return pd.DataFrame({"x": part + rng.permutation(100) / 100, "y": 0}, np.zeros(100, int))

    parts = dd.from_map(read, range(3), meta=read(0)[:0])
    for given in (parts, parts.shuffle("y"), parts[parts.x > 0.5]):
        for cut in ("p0:p100", "at:0:9"):
            both = given.assign(w=winsor.winsorize(given.x, cut) * 1).compute()
            assert_array_equal(both.w, both.x)


def test_a_lazy_result_reaches_every_partition():
    whole = pd.DataFrame({"x": SHAPES["normal"][:90], "y": SHAPES["short"][:90]})
    whole.index = np.arange(90) % 30
    parts = split(whole, (0, 30, 60, 90))
    median = winsor.dask.stat(parts.x, "median")
    same(parts[parts.x > median].compute(), whole[whole.x > winsor.median(whole.x)])
    same(parts.assign(z=parts.x - median).compute(), whole.assign(z=whole.x - winsor.median(whole.x)))
    centred = parts - winsor.dask.stat(parts, "median")
    same(parts.assign(z=centred.y).compute(), whole.assign(z=(whole - winsor.median(whole)).y))
    times = pd.to_datetime(whole.y, unit="s", utc=True)
    for own in (times, times[:0], whole.x.astype("f4"), whole.assign(t=times)):
        lazy, wanted = winsor.dask.stat(dd.from_pandas(own, 2), "max").compute(), winsor.stat(own, "max")
        assert repr(lazy) == repr(wanted)


@pytest.mark.usefixtures("shards")
def test_filters_by_a_winsorized_column(frame):
    """Dask moves such a filter ahead of the steps before it."""
    parts = dd.from_pandas(frame.dropna(), 3)
    steps = [
        lambda own: own[(own.day > 0) & (own.g != "b")],
        lambda own: own.set_index("n"),
        lambda own: own.shuffle("day"),
        lambda own: own.merge(pd.DataFrame({"g": pd.array(["a", "c"], "string[pyarrow]")}), on="g"),
    ]
    for step in steps:
        given = step(parts)
        kept = [
            own[winsor.winsorize(own.x, "p10:p90", by=own.g) == own.x] for own in (given, given.compute())
        ]
        assert sorted(kept[0].compute().x) == sorted(kept[1].x)


@pytest.mark.parametrize("how", [{}, {"center": True, "name": "hampel:3"}, {"min_count": 1, "name": "sd"}])
def test_windows_reach_over_partitions(how, monkeypatch):
    whole = pd.DataFrame({"x": SHAPES["normal"][:90], "y": SHAPES["short"][:90]})
    for longest in (10, 100):
        monkeypatch.setattr("winsor._dask.calls._LONGEST_IN_A_BLOCK", longest)
        lazy = winsor.rolling(da.from_array(whole.to_numpy(), (4, 1)), 7, axis=0, **how)
        same(lazy.compute(), winsor.rolling(whole.to_numpy(), 7, axis=0, **how))


def changing(frame, change, from_reading):
    readings = itertools.count()

    def read(start):
        part = frame[start * N // 3 :][: N // 3].copy()
        return change(part) if start == 2 and next(readings) >= from_reading else part

    return dd.from_delayed([dask.delayed(read)(start) for start in range(3)], meta=frame[:0])


@pytest.mark.parametrize(
    "change",
    [
        lambda part: part[1:],
        lambda part: part.assign(x=part.x.mask(part.x == part.x.max(), 1e9)),
        lambda part: part.assign(g=part.g.replace({"a": "b", "b": "a"})),
        lambda part: part.assign(g=part.g.replace({"lone": "new"})),
        lambda part: part[part.g.fillna("") != "lone"],
    ],
)
@pytest.mark.usefixtures("shards")
def test_data_that_change_between_passes_are_an_error(frame, change):
    frame = frame[["g", "x"]].fillna({"x": 0})
    with pytest.raises(ValueError, match="changed between two passes"):
        winsor.median(changing(frame, change, 1), by="g")
    with pytest.raises(ValueError, match="changed between two passes"):
        winsor.winsorize(changing(frame, change, 2), 0.1, by="g").compute()
    same(winsor.median(changing(frame, lambda part: part[::-1], 1), by="g"), winsor.median(frame, by="g"))


def test_little_moves_and_no_task_takes_it_all():
    values, sizes = da.random.default_rng(4).normal(size=10 * 200_000, chunks=200_000), {}

    def note(key, result, *_):
        sizes[key] = len(pickle.dumps(result))

    for name in ("p99", "trim:10%"):
        lazy = winsor.dask.stat(values, name)
        with dask.callbacks.Callback(posttask=note):
            lazy.compute()
        assert max(len(task.dependencies) for task in dict(lazy.dask).values()) == 8
        assert sum(size for key, size in sizes.items() if "summarize" in key[0]) < 0.01 * values.nbytes
        # No task gives a partition, which Dask would then hold.
        assert max(sizes.values()) < 0.01 * values.nbytes
        sizes.clear()


def test_no_partition_is_read_ahead_or_kept_between_passes(frame):
    events = []

    def read(part):
        events.append("r")
        return frame.x[part * 3000 :][:3000]

    def note(key, *_):
        events.extend("l" * ("learn" in key))

    with dask.callbacks.Callback(posttask=note):
        clamped = winsor.winsorize(dd.from_map(read, range(2), meta=frame.x[:0]), 0.1)
        clamped.compute()
        assert "".join(events) == "rrl" * 2 + "rr"
        events.clear()
        winsor.median(clamped)
        assert "".join(events) == "rrl" * 4
    # A scheduler with idle workers would start any task that waits for nothing.
    tasks = dask.optimization.cull(dict(clamped.dask), clamped.__dask_keys__())[0]
    assert sum(not task.dependencies for task in tasks.values()) == 2


def test_nothing_is_computed_early_and_wrong_calls_are_refused_at_once(frame):
    parts = split(frame)
    with dask.config.set(scheduler=lambda *_, **__: pytest.fail("something was computed")):
        winsor.dask.stat(parts, "p99", by="g")
        winsor.dask.winsorize(parts, 0.1, by=parts.g)
        for call, error, words in [
            (lambda: winsor.dask.stat(parts, "medain"), ValueError, "median"),
            (lambda: winsor.dask.stat(parts, "p99", by="G"), ValueError, "no columns of that name"),
            (lambda: winsor.dask.stat(parts.x, "p99", by=frame.g), TypeError, "or Dask series"),
            (lambda: winsor.dask.stat(frame, "p99"), TypeError, "in winsor itself"),
            (lambda: winsor.dask.stat(parts.groupby("g"), "p99"), TypeError, "keys as by"),
            (lambda: winsor.dask.stat(da.ones(4), "p99", by=[1, 2]), ValueError, "for 4 rows"),
            (lambda: winsor.median(parts.groupby("g").x), TypeError, "keys as by"),
            (
                lambda: winsor.median(parts.x, by=parts.g.repartition(npartitions=2)),
                ValueError,
                "other partitions",
            ),
            (lambda: winsor.trim_mean(parts.x, 0.1, weights=parts.day), TypeError, "compute"),
            (lambda: winsor.rolling(parts.x, 3), TypeError, "compute"),
            (lambda: winsor.median(parts.x.astype(object)), TypeError, "type object: convert"),
            (lambda: winsor.median(da.ones(4), dim="time"), TypeError, "for xarray"),
        ]:
            with pytest.raises(error, match=words):
                call()


def test_warnings_and_refusals_are_those_of_the_whole():
    values = np.where(np.arange(N) % 3 == 0, SHAPES["normal"], 0.0)
    with pytest.raises(ValueError, match="MAD is zero"):
        winsor.winsorize(da.from_array(values, 999), "mad:3").compute()
    with pytest.raises(ValueError, match="NaN"):
        winsor.median(da.from_array(np.append(values, np.nan), 999), nan_policy="raise")
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        # One partition alone would be too short for the cut, and have a MAD of zero.
        winsor.winsorize(da.from_array(np.append([0.0, 0, 1], SHAPES["normal"]), [(3, N)]), "mad:3").compute()
        winsor.trim_mean(da.from_array(values, 999), 1e-4)
    assert [str(own.message)[:19] for own in caught] == ["0.0001 cuts nothing"]


@pytest.mark.parametrize("kind", [object, "category"])
def test_no_task_turns_warnings_off(frame, kind, monkeypatch):
    """Threads that race to restore the filters may leave such a one in place."""
    parts, actions = split(frame.astype({"g": kind})), []
    lazy = [winsor.dask.stat(own, "n", by=parts.g).to_delayed()[0] for own in (parts, parts.x)]
    monkeypatch.setattr(warnings, "simplefilter", lambda action, *_, **__: actions.append(action))
    dask.compute(*lazy)
    assert "ignore" not in actions


def test_keys_for_other_rows_are_refused(frame):
    parts = split(frame)
    with pytest.raises(ValueError, match="other partitions than the samples"):
        winsor.median(parts.x[parts.x > 0], by=parts.g)
