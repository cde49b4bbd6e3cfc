"""xarray's dimensions by name, and its groups."""

from functools import partial

import dask
import numpy as np
import pandas as pd
import pytest
import xarray as xr

import winsor


@pytest.fixture
def cube():
    values = np.random.default_rng(0).normal(size=(4, 90, 3)).astype(np.float32)
    values[0, 0, 0] = np.nan
    coords = {"time": pd.date_range("2024-01-01", periods=90), "x": [5, 6, 7]}
    return xr.DataArray(values, coords, ["y", "time", "x"], "t", {"units": "K"})


def never(*_, **__):
    raise AssertionError("something was computed")


@pytest.mark.parametrize(("dim", "axis"), [("time", 1), (["time", "y"], (1, 0)), (("y", "time", "x"), None)])
@pytest.mark.parametrize(
    "call",
    [
        winsor.median,
        partial(winsor.median, keepdims=True),
        partial(winsor.quantile, q=[0.1, 0.9]),
        partial(winsor.quantile, q=[0.1, 0.9], keepdims=True),
        partial(winsor.stat, name="n"),
        partial(winsor.winsorize, cut=0.1),
    ],
)
def test_dim_is_the_axis_of_that_name_and_stays_lazy(cube, call, dim, axis):
    expected = call(cube, axis=axis)
    xr.testing.assert_identical(call(cube, dim=dim), expected)
    with dask.config.set(scheduler=never):
        lazy = call(cube.chunk(y=3, time=40), dim=dim)
    assert lazy.chunks is not None and (lazy.dtype, lazy.shape) == (expected.dtype, expected.shape)
    xr.testing.assert_identical(lazy.compute(), expected)


def test_keepdims_is_that_of_xarray(cube):
    xr.testing.assert_allclose(
        winsor.median(cube, dim="time", keepdims=True), cube.median("time", keepdims=True)
    )


def test_a_dataset_passes_variables_without_the_dimension(cube):
    dataset = xr.Dataset({"t": cube.chunk(x=1), "height": ("x", [1, 2, 3])})
    results = winsor.median(dataset, dim="time")
    assert results.t.chunks is not None
    xr.testing.assert_identical(results.t, winsor.median(cube, dim="time"))
    xr.testing.assert_identical(results.height, dataset.height)


def test_groups_along_a_dimension(cube):
    months = cube.groupby("time.month")
    expected = months.map(winsor.median, dim="time").transpose("y", "month", "x")
    for by in ("time.month", ["time.month"], cube.time.dt.month):
        xr.testing.assert_identical(winsor.median(cube, by=by), expected)
    both = winsor.median(cube, by=["time.year", "time.month"])
    assert both.dims == ("y", "group", "x") and both.month.values.tolist() == [1, 2, 3]
    clamped = winsor.winsorize(cube, 0.1, dim="time", by=cube.time.dt.month.values)
    xr.testing.assert_equal(clamped, months.map(winsor.winsorize, cut=0.1, dim="time"))


def test_a_dataset_by_group(cube):
    dataset = xr.Dataset(
        {"t": cube, "u": cube.T[0].drop_vars("x"), "height": ("x", [1, 2, 3]), "m": cube.time.dt.month}
    )
    medians, clamped = winsor.median(dataset, by="m"), winsor.winsorize(dataset, 0.1, by="m")
    for name in ("t", "u"):
        own = dataset[name]
        xr.testing.assert_identical(medians[name], winsor.median(own, by=dataset.m))
        xr.testing.assert_identical(clamped[name], winsor.winsorize(own, 0.1, by=dataset.m))
    xr.testing.assert_identical(medians.height, dataset.height)
    xr.testing.assert_identical(clamped.m, dataset.m)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda cube: winsor.median(cube, dim="z"), ValueError, "choose from 'y', 'time', 'x'"),
        (lambda cube: winsor.median(cube, 0, dim="x"), TypeError, "one of them"),
        (lambda cube: winsor.median(cube.astype(str).chunk(), dim="x"), TypeError, "text"),
        (lambda cube: winsor.median(cube, by="z"), ValueError, "no coordinate"),
        (lambda cube: winsor.median(cube, by="x", dim="y"), ValueError, "lie along 'x'"),
        (lambda cube: winsor.median(cube, by=cube.x[::-1]), ValueError, "reindex"),
        (lambda cube: winsor.median(cube.to_dataset(), by=[0, 0, 1]), ValueError, "its name as dim"),
        (lambda cube: winsor.median(cube.to_dataset(), 0, by="x"), TypeError, "pass dim"),
    ],
)
def test_bad_input_says_what_to_do(cube, call, error, words):
    with pytest.raises(error, match=words):
        call(cube)
