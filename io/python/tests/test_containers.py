"""winsorize and rolling give back what they were given, and frames go column by column."""

import subprocess
import sys
from fractions import Fraction

import dask.dataframe as dd
import numpy as np
import pandas as pd
import polars as pl
import polars.testing
import pyarrow as pa
import pytest
import xarray as xr
from pandas.testing import assert_frame_equal, assert_index_equal, assert_series_equal
from sklearn.compose import ColumnTransformer
from sklearn.preprocessing import FunctionTransformer

import winsor

NAN = float("nan")
GIVEN, CLAMPED = [1, None, 2, 3, 100], [2, None, 2, 3, 3]
LABELS = pd.Index(list("vwxxz"), name="label")


@pytest.mark.parametrize(
    ("dtype", "of_results"),
    [
        ("float64", "float64"),
        ("float32", "float32"),
        ("Int8", "Float64"),
        ("UInt64", "Float64"),
        ("Float32", "Float32"),
        ("int16[pyarrow]", "double[pyarrow]"),
        ("float[pyarrow]", "float[pyarrow]"),
        (pd.SparseDtype(float), "float64"),
        (pd.CategoricalDtype([100, 3, 2, 1], ordered=True), "float64"),
    ],
)
def test_a_pandas_series_keeps_its_labels_type_and_nulls(dtype, of_results):
    def series(values, dtype):
        return pd.Series(values, LABELS, dtype, "x")

    given = series(GIVEN, dtype)
    given.attrs["source"] = "log"
    assert_series_equal(winsor.winsorize(given, 0.25), series(CLAMPED, dtype))
    assert_series_equal(winsor.rolling(given, 2, "max"), series([None, None, None, 3, 100], of_results))
    assert_series_equal(given, series(GIVEN, dtype))
    assert winsor.winsorize(given, 0.25).attrs == {"source": "log"}


def test_the_other_containers_of_pandas():
    assert_index_equal(
        winsor.winsorize(pd.Index(GIVEN, "Int8", name="x"), 0.25), pd.Index(CLAMPED, "Int8", name="x")
    )
    assert winsor.winsorize(pd.array(GIVEN, "Int8"), 0.25).equals(pd.array(CLAMPED, "Int8"))
    assert winsor.winsorize(pd.Series([0, 10, 20], dtype="category"), "p25:p75").tolist() == [5, 10, 15]
    flags = pd.Series([True, None, False, False, False], dtype="boolean")
    assert_series_equal(winsor.winsorize(flags, "n1"), flags.mask([True] + [False] * 4, False))
    parts = dd.from_pandas(pd.Series(GIVEN, name="x"), npartitions=2)
    assert_series_equal(winsor.winsorize(parts, 0.25).compute(), pd.Series(CLAMPED, name="x"))
    assert winsor.median(parts) == 2.5


@pytest.mark.parametrize("dtype", [pl.Int8, pl.UInt64, pl.Float32, pl.Float64])
def test_a_polars_series_keeps_its_name_type_and_nulls(dtype):
    given, of_results = pl.Series("x", GIVEN, dtype), pl.Float32 if dtype == pl.Float32 else pl.Float64
    polars.testing.assert_series_equal(winsor.winsorize(given, 0.25), pl.Series("x", CLAMPED, dtype))
    wanted = pl.Series("x", [None, None, None, 3, 100], of_results)
    polars.testing.assert_series_equal(winsor.rolling(given, 2, "max"), wanted)
    assert given.to_list() == GIVEN


@pytest.mark.parametrize(
    "make",
    [
        lambda values: pa.array(values, pa.int8()),
        lambda values: pa.array([7, *values], pa.float32())[1:],
        lambda values: pa.chunked_array([values[:2], values[2:]], pa.uint64()),
        lambda values: pa.array(values).dictionary_encode(),
    ],
)
def test_an_arrow_array_keeps_its_type_and_nulls(make):
    given = make(GIVEN)
    clamped, rolled = winsor.winsorize(given, 0.25), winsor.rolling(given, 2, "max")
    assert (type(clamped), clamped.type, clamped.to_pylist()) == (type(given), given.type, CLAMPED)
    assert rolled.to_pylist() == [None, None, None, 3, 100]
    assert isinstance(rolled, pa.ChunkedArray) == isinstance(given, pa.ChunkedArray)


@pytest.mark.parametrize(
    "make", [pl.Series, pa.array, lambda values: pd.Series(pd.arrays.ArrowExtensionArray(pa.array(values)))]
)
def test_nan_and_null_stay_apart(make):
    def cells(series):
        return repr(pa.array(series).to_pylist())

    given = make([1.0, NAN, None, 2.0, 3.0, 100.0])
    assert cells(winsor.winsorize(given, 0.25)) == "[2.0, nan, None, 2.0, 3.0, 3.0]"
    assert cells(winsor.rolling(given, 1, nan_policy="propagate")) == "[1.0, nan, None, 2.0, 3.0, 100.0]"
    assert cells(winsor.winsorize(make([None, None]), 0.25)) == "[None, None]"


def test_a_masked_array_keeps_its_mask():
    given = np.ma.masked_equal([1, -9, 2, 3, 100], -9)
    clamped, rolled = winsor.winsorize(given, 0.25), winsor.rolling(given, 2, "max")
    assert (clamped.tolist(), clamped.fill_value) == (CLAMPED, -9)
    assert rolled.tolist() == [None, None, None, 3, 100] and np.isnan(np.asarray(rolled)[:3]).all()
    clamped[0] = np.ma.masked
    assert given.tolist() == GIVEN
    assert isinstance(winsor.winsorize(np.ma.array([1, 2, 3]), "n1"), np.ma.MaskedArray)


def test_a_null_never_becomes_zero_on_its_way_back():
    frame = pd.DataFrame({"x": pd.array(GIVEN, "Int64"), "y": pd.array(GIVEN, "Float64")})
    step = FunctionTransformer(winsor.winsorize, kw_args={"cut": 0.25})
    transformed = ColumnTransformer([("both", step, ["x", "y"])]).set_output(transform="pandas")
    assert_frame_equal(transformed.fit_transform(frame).isna(), frame.isna().add_prefix("both__"))
    frame.loc[:, "x"] = winsor.winsorize(frame.x, 0.25)
    assert_series_equal(frame.x, pd.Series(CLAMPED, dtype="Int64", name="x"))
    assert np.isnan(np.asarray(winsor.winsorize([frame.y], 0.25))[0, 1])
    table = pl.DataFrame({"x": GIVEN})
    assert table.with_columns(x=winsor.winsorize(table["x"], 0.25))["x"].to_list() == CLAMPED
    in_batch = pl.col("x").map_batches(lambda x: winsor.winsorize(x, 0.25), pl.Int64)
    assert table.select(in_batch)["x"].to_list() == CLAMPED


BIG = 2**62
COLUMNS = {"id": [BIG + 1, BIG + 2, BIG + 3, BIG + 9], "x": [0.5, 90.0, 1.5, 2.5], "n": [7, 1, 2, 3]}
CLAMPED_COLUMNS = {"id": [BIG + 2, BIG + 2, BIG + 3, BIG + 3], "x": [1.5, 2.5, 1.5, 2.5], "n": [3, 2, 2, 3]}


@pytest.mark.parametrize("types", [{"x": "f4", "n": "Int8"}, {}, "f8"])
def test_a_pandas_frame_goes_column_by_column(types):
    def frame(columns):
        return pd.DataFrame(columns, LABELS[1:]).astype(types).rename_axis(columns="kind")

    given = frame(COLUMNS)
    for axis in ({}, {"axis": 0}, {"axis": -2}):
        assert_frame_equal(winsor.winsorize(given, 0.25, **axis), frame(CLAMPED_COLUMNS), check_exact=True)
        assert_series_equal(winsor.median(given, **axis), pd.Series([BIG, 2, 2.5], given.columns))
    assert_frame_equal(winsor.rolling(given, 3), given.apply(winsor.rolling, args=(3,)))
    assert_frame_equal(winsor.quantile(given, [0.25, 0.5]), given.astype("f8").quantile([0.25, 0.5]))
    assert winsor.stat(given, "mean", exact=True)["n"] == Fraction(13, 4)
    assert_frame_equal(given, frame(COLUMNS))


def test_names_may_repeat_and_a_frame_may_be_empty():
    given = pd.DataFrame(COLUMNS).set_axis(["a", "a", "b"], axis=1)
    assert_frame_equal(
        winsor.winsorize(given, 0.25), pd.DataFrame(CLAMPED_COLUMNS).set_axis(given.columns, axis=1)
    )
    for empty in (given.iloc[:0], given.iloc[:, :0]):
        assert_frame_equal(winsor.winsorize(empty, 0.25), empty, check_column_type=False)
        assert winsor.stat(empty, "n").tolist() == [0] * empty.shape[1]


@pytest.mark.parametrize("make", [pl.DataFrame, pa.table, pa.record_batch])
def test_a_frame_of_polars_or_arrow_goes_column_by_column(make):
    given = make(COLUMNS)
    assert winsor.winsorize(given, 0.25).equals(make(CLAMPED_COLUMNS))
    assert winsor.median(given).equals(make({"id": [float(BIG)], "x": [2.0], "n": [2.5]}))
    assert winsor.quantile(given, [0, 1]).equals(
        make({"id": [float(BIG)] * 2, "x": [0.5, 90], "n": [1.0, 7]})
    )
    small = given.select(["x", "n"])
    assert winsor.rolling(small, 3).equals(make({"x": [None, None, 1.5, 2.5], "n": [None, None, 2.0, 2]}))
    assert np.asarray(winsor.median(small, axis=1)).tolist() == [3.75, 45.5, 1.75, 2.75]
    assert winsor.stat(small, "mean", exact=True).tolist() == [Fraction(189, 8), Fraction(13, 4)]


@pytest.mark.parametrize("make", [pd.DataFrame, pl.DataFrame, pa.table])
def test_only_an_explicit_axis_pools_the_columns(make):
    given = make({"x": [0.5, 90.0, 1.5, 2.5], "n": [7, 0, 2, 3]})
    assert winsor.median(given, axis=None) == 2.25
    assert winsor.winsorize(given, "0%:20%", None).equals(make({"x": [0.5, 7, 1.5, 2.5], "n": [7, 0, 2, 3]}))
    across = winsor.rolling(given, 2, "max", min_count=1, axis=1)
    assert across.equals(make({"x": [0.5, 90, 1.5, 2.5], "n": [7.0, 90, 2, 3]}))
    with pytest.raises(TypeError, match="pool the columns"):
        winsor.Tally(given)
    assert winsor.Tally(make({"n": [7, 0]})) == winsor.Tally([7, 0])
    assert winsor.median(np.array([[1, 2], [3, 40]])) == 2.5


def test_a_shared_limit_that_a_column_cannot_hold_is_refused():
    given = pd.DataFrame({"small": np.int8([1, 2]), "a": [500.0, 600], "b": [700.0, 800]})
    with pytest.raises(ValueError, match="'small', int8 cannot hold"):
        winsor.winsorize(given, "n2", axis=None)
    with pytest.raises(ValueError, match="'small', int8 cannot hold"):
        winsor.winsorize(given.assign(a=NAN), 0, None, "propagate")
    assert_series_equal(winsor.median(given, axis=1), pd.Series([500.0, 600]))


@pytest.mark.parametrize("make", [pd.DataFrame, pl.DataFrame, pa.table])
def test_a_refusal_names_the_column(make):
    with pytest.raises(TypeError, match="column 'firm', the samples are text"):
        winsor.median(make({"x": [1], "firm": ["a"]}))
    with pytest.raises(ValueError, match="column 'flag', the MAD is zero"):
        winsor.winsorize(make({"x": [1, 2, 4], "flag": [0, 0, 1]}), "mad:3")


@pytest.mark.parametrize(
    "scalar", [7, 0.5, np.float32(1), np.array(7), np.ma.masked, xr.DataArray(7), None, pd.NA]
)
def test_a_scalar_is_refused(scalar):
    for call in (
        winsor.median,
        winsor.Tally,
        lambda a: winsor.winsorize(a, 0),
        lambda a: winsor.rolling(a, 1),
    ):
        with pytest.raises(TypeError):
            call(scalar)


def test_transform_and_agg_reach_the_whole_series():
    series = pd.Series([50.0, 10, 40, 20, 30])
    assert series.transform(winsor.winsorize, cut=0.2).tolist() == [40, 20, 40, 20, 30]
    assert series.to_frame("x").transform(winsor.winsorize, cut=0.2).x.tolist() == [40, 20, 40, 20, 30]
    assert series.transform(winsor.rolling, window=3).tolist()[2:] == [40, 20, 30]
    assert series.agg(winsor.median) == 30
    assert series.agg([winsor.median, winsor.mad]).to_dict() == {"median": 30, "mad": 10}


@pytest.mark.filterwarnings("ignore:.*cuts nothing")
@pytest.mark.parametrize("of_y", ["f8", "i8"])
def test_a_first_group_of_one_row_does_not_make_pandas_pool_the_rest(of_y):
    frame = pd.DataFrame({"key": list("abbbb"), "x": [5.0, 1, 2, 3, 4], "y": [5, 100, 200, 300, 900]})
    groups = frame.astype({"y": of_y}).groupby("key")
    assert groups.transform(winsor.winsorize, 0.25).to_dict("list") == {
        "x": [5, 2, 2, 3, 3],
        "y": [5, 200, 200, 300, 300],
    }
    assert groups.transform(winsor.median).to_dict("list") == {"x": [5] + [2.5] * 4, "y": [5] + [250] * 4}
    found = groups.transform(winsor.rolling, 2, "min", min_count=1)
    assert found.to_dict("list") == {"x": [5, 1, 1, 2, 3], "y": [5, 100, 100, 200, 300]}


def test_nan_in_a_panel_does_not_spread():
    panel = pd.DataFrame({"year": [1] * 5 + [2] * 5, "roa": GIVEN * 2})
    clamped = panel.groupby("year").roa.transform(winsor.winsorize, 0.25)
    assert_series_equal(clamped, pd.Series(CLAMPED * 2, name="roa"))


@pytest.mark.parametrize(
    ("make", "omits"),
    [
        (pd.Series, True),
        (lambda values: pd.DataFrame({"x": values}), True),
        (xr.DataArray, True),
        *((make, False) for make in (list, np.array, np.ma.array, pl.Series, pa.array)),
    ],
)
def test_a_reduction_treats_nan_as_the_containers_library_does(make, omits):
    given = make([1.0, NAN, 3.0])
    for call in (winsor.median, lambda a, **policy: winsor.Tally(a, **policy).stat("median")):
        np.testing.assert_array_equal(call(given), 2 if omits else NAN)
        np.testing.assert_array_equal(call(given, nan_policy="omit"), 2)
        np.testing.assert_array_equal(call(given, nan_policy="propagate"), NAN)
    np.testing.assert_array_equal(np.ravel(winsor.winsorize(given, 0)), [1, NAN, 3])
    np.testing.assert_array_equal(np.ravel(winsor.winsorize(given, 0, nan_policy="propagate")), NAN)


def test_weights_are_not_matched_against_their_labels():
    frame = pd.DataFrame({"x": [1, 2, 3], "y": [0.5, 9, 4]})
    weights, ask = pd.Series([9, 1, 1]), {"q": 0.5, "method": "inverted_cdf"}
    assert winsor.quantile(frame, weights=weights, **ask).to_dict() == {"x": 1, "y": 0.5}
    by_column = pd.DataFrame({"x": [9, 1, 1], "y": [1, 9, 1]})
    assert winsor.quantile(frame, weights=by_column, **ask).to_dict() == {"x": 1, "y": 9}
    assert winsor.quantile(frame.x, weights=weights.to_numpy(), **ask) == 1
    for given, shuffled in ((frame.x, weights[::-1]), (frame, weights[::-1]), (frame, by_column[["y", "x"]])):
        with pytest.raises(ValueError, match="another order"):
            winsor.quantile(given, weights=shuffled, **ask)
    square = xr.DataArray([[1, 2], [3, 4]], dims=["a", "b"])
    assert winsor.quantile(square, weights=xr.DataArray([[0, 1], [0, 0]], dims=["b", "a"]), **ask) == 3


def test_weights_with_other_labels_are_refused():
    ask, series = {"q": 0.5, "method": "inverted_cdf"}, pd.Series([1, 2, 3])
    frame, other = pd.DataFrame({"a": [1, 2], "b": [3, 4]}), pd.Series([9, 1, 1], [2, 1, 7])
    by_name = pd.Series({"a": 9, "b": 1})
    for given, weights in (
        (series, other),
        (series, other.iloc[:2]),
        (series, dd.from_pandas(other, npartitions=1)),
        (series, other.to_xarray()),
        (series.to_xarray(), other),
        (frame, by_name),
        (frame, frame.set_axis([1, 2])),
    ):
        with pytest.raises(ValueError, match=r"other labels.*reindex.*to_numpy"):
            winsor.quantile(given, weights=weights, **ask)
    assert winsor.quantile(frame, axis=1, weights=by_name, **ask).tolist() == [1, 2]
    assert winsor.quantile([1, 2, 3], weights=other, **ask) == 1


@pytest.mark.parametrize("make_weights", [pd.DataFrame, pl.DataFrame, pa.table])
@pytest.mark.parametrize("make", [pd.DataFrame, pl.DataFrame, pa.table])
def test_a_frame_of_weights_needs_the_same_columns(make, make_weights):
    given, ask = make({"a": [1, 2], "b": [3, 4]}), {"q": 0.5, "method": "inverted_cdf"}
    found = winsor.quantile(given, weights=make_weights({"a": [1, 9], "b": [9, 1]}), **ask)
    assert np.ravel(found).tolist() == [2, 3]
    for names in ("ba", "ac"):
        with pytest.raises(ValueError, match="other labels"):
            winsor.quantile(given, weights=make_weights({name: [1, 9] for name in names}), **ask)


def test_ordered_categories_keep_their_order():
    def clamped(order):
        return winsor.winsorize(pd.Series([0, 10, 20], dtype=pd.CategoricalDtype(order, True)), "p25:p75")

    assert clamped([0, 10, 20]).cat.categories.tolist() == [0, 5, 10, 15, 20]
    assert clamped([20, 10, 0]).cat.categories.tolist() == [20, 15, 10, 5, 0]
    assert clamped([20, 10, 0]).tolist() == [5, 10, 15]
    with pytest.raises(ValueError, match="order of the categories"):
        clamped([10, 20, 0])
    with pytest.raises(TypeError, match="lose its order"):
        winsor.winsorize(pa.DictionaryArray.from_arrays([2, 1, 0], [30, 2, 1], ordered=True), 0)


@pytest.mark.parametrize("axis", [1, None])
@pytest.mark.parametrize("make", [pd.DataFrame, pl.DataFrame, pa.table])
def test_an_integer_column_is_not_rounded_past_a_shared_limit(make, axis):
    with pytest.raises(ValueError, match="'a', int64 cannot hold"):
        winsor.winsorize(make({"a": [1], "b": [0.4], "c": [0.4]}), 1 / 3, axis)


@pytest.mark.parametrize("make", [pl.Series, pa.array])
@pytest.mark.parametrize("name", ["hampel:3", " Hampel:3"])
def test_the_spike_filter_keeps_nan_and_null_apart(make, name):
    filtered = winsor.rolling(make([1.0, NAN, 3.0, 4.0, None]), 3, name)
    assert repr(pa.array(filtered).to_pylist()) == "[1.0, nan, 3.0, 4.0, None]"


def test_the_groups_and_windows_of_xarray_are_refused_by_name():
    for given in (cube().groupby("site"), cube().rolling(time=2)):
        with pytest.raises(TypeError, match=f"{type(given).__name__} is no array"):
            winsor.median(given)


def cube():
    coords = {"site": ["a", "b"], "time": range(5), "height": ("site", [2, 10]), "run": 1}
    values = np.array([GIVEN, [5, 4, 3, 2, 1]], "f4")
    return xr.DataArray(values, coords, ["site", "time"], "t", {"units": "K"})


@pytest.mark.parametrize("given", [cube(), cube().chunk(time=2)])
def test_xarray_keeps_its_labels(given):
    plain = cube()
    clamped = plain.copy(data=np.array([CLAMPED, [4, 4, 3, 2, 2]], "f4"))
    xr.testing.assert_identical(winsor.winsorize(given, 0.25, axis=1), clamped)
    xr.testing.assert_identical(winsor.rolling(given, 2, "max", axis=1), plain.rolling(time=2).max())
    xr.testing.assert_identical(winsor.median(given), plain.median(keep_attrs=True))
    xr.testing.assert_identical(winsor.median(given, 1), plain.median("time", keep_attrs=True))
    xr.testing.assert_identical(winsor.stat(given, "n", 0), plain.count("site", keep_attrs=False))
    quartiles = winsor.quantile(given, [0.25, 0.75], 1)
    xr.testing.assert_equal(
        quartiles.reset_coords(drop=True), plain.quantile([0.25, 0.75], "time").reset_coords(drop=True)
    )
    assert winsor.winsorize(given.variable, 0.25, axis=1).identical(clamped.variable)


def test_a_dataset_goes_variable_by_variable():
    def dataset(x, n):
        return xr.Dataset(
            {"x": ("t", np.array(x, float)), "n": ("t", n), "crs": 0}, {"t": range(5)}, {"run": 1}
        )

    given = dataset(GIVEN, [50, 10, 40, 20, 30])
    xr.testing.assert_identical(winsor.winsorize(given, 0.25), dataset(CLAMPED, [40, 20, 40, 20, 30]))
    xr.testing.assert_equal(winsor.median(given), given.median())
    xr.testing.assert_equal(winsor.rolling(given, 2, "max"), given.rolling(t=2).max())
    with pytest.raises(TypeError, match="no order of axes"):
        winsor.median(given, axis=0)


def test_no_optional_library_is_imported():
    program = """
import sys, winsor
winsor.winsorize([1, 2, 3], "n1"), winsor.rolling([1, 2], 1), winsor.Tally([1]).stat("median")
print(sorted({"pandas", "polars", "pyarrow", "xarray", "pint", "astropy", "dask"} & set(sys.modules)))
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "[]\n"


def test_the_recipes_that_wrap_a_result_again_still_work():
    table = pl.DataFrame({"key": list("aaabbb"), "t": [3, 4, 57, 9, None, 8]})
    moving = pl.col("t").map_batches(lambda t: pl.Series(winsor.rolling(t, 3, "median")), pl.Float64)
    assert table.select(moving.over("key").fill_nan(None))["t"].to_list() == [None, None, 4, None, None, 8.5]


@pytest.mark.parametrize("keys", [["a", None], [pd.Timestamp(0), None]])
def test_keys_that_are_objects_pass_through(keys):
    frame = pd.DataFrame({"k": pd.Series(keys * 3, dtype=object), "x": np.arange(6.0)}).set_axis([7] * 6)
    for result in (winsor.winsorize(frame, "n1", by="k"), winsor.rolling(frame, 1, "max", by="k")):
        pd.testing.assert_series_equal(result.k, frame.k)
        assert result.k.iloc[1] is None
