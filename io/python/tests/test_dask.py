"""A cluster of worker processes gives the bits of one process, however the rows are split."""

import os
import signal
import time
from contextlib import suppress

import dask.dataframe as dd
import numpy as np
import pandas as pd
import pytest
import xarray as xr
from distributed import Client, LocalCluster
from oracle import EVERY, SURPRISES, assert_same

import winsor
from winsor.dask import aggregation

pytestmark = pytest.mark.filterwarnings(SURPRISES)


@pytest.fixture(scope="module", autouse=True)
def cluster():
    settings = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}
    with LocalCluster(processes=True, **settings) as workers, Client(workers) as client:
        assert len({os.getpid(), *client.run(os.getpid).values()}) == 3
        yield


@pytest.fixture(scope="module")
def frame():
    rng = np.random.default_rng(0)
    station = rng.choice(["a", "b", "c", "dead"], 300)
    station[17] = "lone"
    gaps = (rng.random(300) < 0.1) | (station == "dead")
    t = np.where(gaps, np.nan, rng.standard_cauchy(300).round(1))
    big = pd.array(2**62 + rng.integers(0, 9999, 300), "Int64")
    big[gaps] = pd.NA
    day = rng.integers(0, 2, 300)
    return pd.DataFrame({"station": station, "day": day, "t": t, "single": t.astype("f4"), "big": big})


def check(found, groups, name, method="linear"):
    wanted = {key: winsor.stat(values, name, nan_policy="omit", method=method) for key, values in groups}
    found = found.sort_index()
    assert found.index.tolist() == list(wanted)
    assert_same(found.to_numpy(), np.array(list(wanted.values()), found.dtype))


def test_every_statistic(frame):
    groups = dd.from_pandas(frame, npartitions=2).groupby("station").t
    found = groups.agg([aggregation(name) for name in EVERY]).compute()
    for name in EVERY:
        check(found["exact sum" if name == "sum" else name], frame.groupby("station").t, name)


@pytest.mark.parametrize(("parts", "splits"), [(1, 1), (7, 1), (40, None), (5, 9)])
@pytest.mark.parametrize("column", ["t", "single", "big"])
def test_any_partitioning(frame, parts, splits, column):
    shuffled = dd.from_pandas(frame.sample(frac=1, random_state=parts, ignore_index=True), npartitions=parts)
    found = shuffled.groupby("station")[column].agg(aggregation("winsor:p5:p95"), split_out=splits).compute()
    assert found.dtype == ("f4" if column == "single" else "f8")
    check(found, frame.groupby("station")[column], "winsor:p5:p95")


def test_several_keys_columns_and_methods_with_empty_partitions(frame):
    kept = dd.from_pandas(frame, npartitions=6)
    kept = kept[kept.index.to_series() >= 120]
    asked = {"t": [aggregation("p90"), aggregation("p90", method="lower")], "big": aggregation("mad")}
    found = kept.groupby(["station", "day"]).agg(asked).compute()
    groups = frame[120:].groupby(["station", "day"])
    check(found["t", "p90"], groups.t, "p90")
    check(found["t", "p90 lower"], groups.t, "p90", "lower")
    check(found["big", "mad"], groups.big, "mad")


def test_beside_the_aggregations_of_dask(frame):
    asked = ["mean", "std", aggregation("sum"), aggregation("count"), aggregation("mean", label="true mean")]
    found = dd.from_pandas(frame, npartitions=3).groupby("station").t.agg(asked).compute()
    for label, name in [("exact sum", "sum"), ("exact count", "n"), ("true mean", "mean")]:
        check(found[label], frame.groupby("station").t, name)
    np.testing.assert_allclose(found["mean"], found["true mean"])


def test_a_category_without_rows(frame):
    frame = frame.astype({"station": pd.CategoricalDtype(["a", "b", "c", "dead", "lone", "new"])})
    found = dd.from_pandas(frame, npartitions=4).groupby("station", observed=False).t.agg(aggregation("n"))
    assert found.compute().to_dict() == frame.groupby("station", observed=False).t.count().to_dict()


def test_a_wrong_name_is_refused_at_once():
    with pytest.raises(ValueError, match="median"):
        aggregation("medain")


def slowly(part):
    time.sleep(0.05)
    rng = np.random.default_rng(part)
    return pd.DataFrame({"g": rng.integers(0, 3, 3000), "x": rng.standard_cauchy(3000)})


def test_passes_on_workers(tmp_path):
    parts = dd.from_map(slowly, range(10), meta=slowly(0)[:0])
    whole = parts.compute()
    for given in (parts, parts.persist(), parts.shuffle("x"), winsor.dask.winsorize(parts, "n0")):
        found = winsor.dask.stat(given, "trim:mad:3", by="g").compute()
        assert found.sort_index().equals(winsor.stat(whole, "trim:mad:3", by="g").sort_index())
    winsor.dask.winsorize(parts, "p1:p99", by="g").to_parquet(tmp_path)
    assert dd.read_parquet(tmp_path).compute().equals(winsor.winsorize(whole, "p1:p99", by="g"))
    assert winsor.interval(parts.x, "p90") == winsor.interval(whole.x, "p90")
    with pytest.warns(RuntimeWarning, match="cuts nothing"):
        winsor.trim_mean(parts.x, 1e-6)


def test_xarray_on_workers():
    array = xr.DataArray(np.arange(12.0).reshape(4, 3) ** 2, dims=["time", "site"])
    assert winsor.median(array.chunk(2), dim="time").compute().equals(winsor.median(array, dim="time"))


@pytest.mark.parametrize("readings", [8, 28])
def test_a_worker_that_dies_in_either_pass_changes_nothing(tmp_path, readings):
    def read(part):
        with open(tmp_path / "readings", "ab") as log:
            log.write(b".")
        # Only one worker can make this folder.
        if (tmp_path / "readings").stat().st_size >= readings:
            with suppress(FileExistsError):
                (tmp_path / "died").mkdir()
                os.kill(os.getpid(), signal.SIGKILL)
        return slowly(part)

    found = winsor.dask.stat(
        dd.from_map(read, range(20), meta=slowly(0)[:0]), "winsor:p5:p95", by="g"
    ).compute()
    assert (tmp_path / "died").exists()
    assert found.equals(winsor.stat(pd.concat(map(slowly, range(20))), "winsor:p5:p95", by="g"))
