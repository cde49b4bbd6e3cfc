"""With `by`, and in an expression of polars, each group gets the bits of a call on that group alone."""

import datetime
import multiprocessing
import subprocess
import sys
import tracemalloc
from fractions import Fraction
from functools import partial

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

import winsor

# Small groups have too few samples for some cuts. The warnings have tests of their own.
pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")

REDUCTIONS = [
    winsor.median,
    winsor.mad,
    partial(winsor.quantile, q=0.3, method="hazen"),
    partial(winsor.trim_mean, cut=0.2),
    partial(winsor.winsorized_mean, cut="iqr:1.5", min_scale=0.5),
    partial(winsor.stat, name="qn", nan_policy="omit"),
    partial(winsor.stat, name="missing"),
]
CUTS = ["p5:p95", 0.2, "n3"]
VALUES = ["x", "narrow", "whole"]


@pytest.fixture(autouse=True)
def every_core_afterwards():
    yield
    winsor.set_threads(None)


def assert_same_bits(found, expected):
    found, expected = np.asarray(found), np.asarray(expected)
    assert (found.dtype, found.shape) == (expected.dtype, expected.shape)
    assert found.tobytes() == expected.tobytes()


def random_table(seed, rows=300):
    """It has nulls in keys and values, NaN, and two chunks. The lists are the rows of each group."""
    rng = np.random.default_rng(seed)

    def with_nulls(values):
        return pa.array(values, mask=rng.random(rows) < 0.05)

    table = pa.table(
        {
            "x": with_nulls(np.where(rng.random(rows) < 0.02, np.nan, rng.standard_cauchy(rows))),
            "year": with_nulls(rng.integers(0, 4, rows) * [1, 2**60][seed % 2]),
            "narrow": rng.normal(size=rows).astype(np.float32),
            "trade": with_nulls(rng.choice(["", "mining", "a long name of a trade"], rows)),
            "whole": with_nulls(rng.integers(-99, 99, rows, np.int16)),
        }
    )
    groups = {}
    for row, key in enumerate(zip(table["year"].to_pylist(), table["trade"].to_pylist(), strict=True)):
        groups.setdefault(key, []).append(row)
    return pa.concat_tables([table[:100], table[100:]]), groups


def to_pandas(table):
    return table.to_pandas(types_mapper={pa.int64(): pd.Int64Dtype(), pa.int16(): pd.Int16Dtype()}.get)


LIBRARIES = {
    "arrow": lambda table: table,
    "batch": lambda table: table.combine_chunks().to_batches()[0],
    "polars": lambda table: pl.from_arrow(table, rechunk=False),
    "pandas": to_pandas,
    "pandas-arrow": lambda table: table.to_pandas(types_mapper=pd.ArrowDtype),
}


def part(column, rows):
    return column.gather(rows) if isinstance(column, pl.Series) else column.take(rows)


def listed(column):
    """In text, NaN equals NaN, and each float has all its bits."""
    array = column.to_arrow() if isinstance(column, pl.Series) else column
    return repr((array if isinstance(array, pa.ChunkedArray) else pa.array(array)).to_pylist())


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("library", LIBRARIES)
def test_a_frame_by_group_equals_each_group_alone(library, seed):
    table, groups = random_table(seed)
    frame = LIBRARIES[library](table)
    for reduce in REDUCTIONS:
        results = reduce(frame, by=["year", "trade"])
        assert type(results) is type(frame)
        if isinstance(results, pd.DataFrame):
            assert list(results.columns) == VALUES and results.index.names == ["year", "trade"]
            keys = [tuple(None if pd.isna(own) else own for own in key) for key in results.index]
            assert keys == list(groups)
        else:
            assert pa.table(results).column_names == ["year", "trade", *VALUES]
            keys = pa.table(results).select([0, 1]).to_pylist()
            assert [tuple(key.values()) for key in keys] == list(groups)
        for name in VALUES:
            assert_same_bits(results[name], [reduce(part(frame[name], rows)) for rows in groups.values()])
    for cut in CUTS:
        clamped = winsor.winsorize(frame, cut, by=["year", "trade"])
        assert type(clamped) is type(frame)
        assert all(listed(clamped[name]) == listed(frame[name]) for name in ["year", "trade"])
        for name in VALUES:
            for rows in groups.values():
                expected = winsor.winsorize(part(frame[name], rows), cut)
                assert listed(part(clamped[name], rows)) == listed(expected)


@pytest.mark.parametrize("keys_from", LIBRARIES)
@pytest.mark.parametrize("library", LIBRARIES)
def test_keys_may_be_series_of_any_library(library, keys_from):
    table, _ = random_table(0)
    frame, other = LIBRARIES[library](table), LIBRARIES[keys_from](table)
    by, expected = [other["year"], other["trade"]], winsor.median(frame, by=["year", "trade"])
    results = winsor.median(LIBRARIES[library](table.select(["x"])), by=by)
    assert_same_bits(results["x"], expected["x"])
    clamped = winsor.winsorize(frame, 0.2, by=["year", "trade"])["x"]
    assert listed(winsor.winsorize(frame["x"], 0.2, by=by)) == listed(clamped)


@pytest.mark.parametrize("threads", [1, 2, 7])
@pytest.mark.parametrize("count", [3, 5000])
def test_no_result_depends_on_the_threads(threads, count):
    rng = np.random.default_rng(count)
    a, keys = rng.normal(size=250_000), rng.integers(0, count, 250_000)
    winsor.set_threads(threads)
    found, means = winsor.trim_mean(a, 0.1, by=keys)
    clamped = winsor.winsorize(a, "p5:p95", by=keys)
    assert found.tolist() == list(dict.fromkeys(keys.tolist()))
    winsor.set_threads(1)
    for place in range(0, count, count // 100 + 1):
        rows = keys == found[place]
        assert_same_bits(means[place], winsor.trim_mean(a[rows], 0.1))
        assert_same_bits(clamped[rows], winsor.winsorize(a[rows], "p5:p95"))


def test_threads_share_the_rows_of_a_grouped_array():
    a, keys = np.random.default_rng(0).normal(size=(100_000, 3)), np.arange(100_000) % 7
    winsor.set_threads(4)
    clamped = winsor.winsorize(a, 0.1, 0, by=keys)
    winsor.set_threads(1)
    for key in range(7):
        assert_same_bits(clamped[key::7], winsor.winsorize(a[key::7], 0.1, 0))


def large_call():
    return winsor.median(np.arange(400_000.0), by=np.arange(400_000) % 100)[1].tolist()


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_forked_child_still_works():
    winsor.set_threads(2)
    expected = large_call()
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(large_call).get(60) == expected


DAY = datetime.date(2024, 1, 1)
OTHER_NAN = np.array(0xFFF8_0000_0000_0001, np.uint64).view(np.float64)


@pytest.mark.parametrize(
    "keys",
    [
        np.array([2**63 - 1, -(2**63), 2**63 - 1, 0, -(2**63)]),
        np.array([2**64 - 1, 2**64 - 2, 2**64 - 1, 0, 2**64 - 2], ">u8"),
        np.array([0.0, np.nan, -0.0, 1, OTHER_NAN]),
        np.array([0.5, np.nan, 0.5, 1, np.nan], np.longdouble),
        np.array(["2024", "NaT", "2024", "2025", "NaT"], "M8[D]"),
        np.array(["abcde", "abcdf", "abcde", "", "abcdf"]),
        np.array([b"abcdefghi", b"abcdefghj", b"abcdefghi", b"", b"abcdefghj"]),
        np.array(["a", "b", "a", "", "b"], np.dtypes.StringDType()),
        np.array([[5, 0], [6, 0], [5, 0], [7, 0], [6, 0]], np.int8)[:, 0],
        np.ma.MaskedArray([0, 1, 0, 1, 2], [0, 1, 0, 0, 1]),
        ["a", "b", "a", "c", "b"],
        [1, "1", 1, None, "1"],
        [2**63, 2**63 + 1, 2**63, -1, 2**63 + 1],
        ["a", None, "a", "b", float("nan")],
        [(1, 2), (1, 3), (1, 2), (), (1, 3)],
        pd.Series(["a", pd.NA, "a", "a\0b", None], dtype=object),
        pd.Series(["a", None, "a", "b", None], dtype="string[python]"),
        pd.Categorical(["z", None, "z", "a", None], ["a", "unused", "z"]),
        pd.array([0.0, None, -0.0, 1, None], "Float64"),
        pd.array([0.0, None, -0.0, 1, None], "double[pyarrow]"),
        pd.to_datetime(["2024", None, "2024", "2025", None], utc=True),
        pd.PeriodIndex(["2024", "2023", "2024", "2025", "2023"], freq="Y"),
        pl.Series([0.0, None, -0.0, np.nan, None]),
        pl.Series([DAY, None, DAY, DAY.replace(day=2), None]),
        pl.Series([True, None, True, False, None]),
        pl.Series(["z", None, "z", "a", None], dtype=pl.Categorical),
        pl.Series([2**100, 0, 2**100, 1, 0], dtype=pl.Int128),
        pl.Series([{"a": 1}, {"a": 2}, {"a": 1}, {"a": 3}, {"a": 2}]),
        pa.array([0.0, None, -0.0, np.nan, None]),
        pa.array([True, None, True, False, None]),
        pa.chunked_array([[DAY, None], [DAY, DAY.replace(day=2), None]]),
        pa.chunked_array([pa.array(own).dictionary_encode() for own in (["z", "y"], ["z", "a", "y"])]),
        pa.chunked_array([["z", "y", "z"], ["a", "y"]]),
        pa.chunked_array(pl.Series(["z", None, "z", "a", None])),
        pa.chunked_array(pl.Series(["z", None, "z", "a", None], dtype=pl.Categorical)),
    ],
    ids=lambda keys: type(keys).__name__,
)
def test_keys_of_every_type(keys):
    found, sums = winsor.stat([1, 2, 4, 8, 16], "sum", by=keys)
    assert len(found) == 3 and sums.tolist() == [5, 18, 8]


@pytest.mark.parametrize("dtype", ["?", "i1", ">i2", "u8", "f2", ">f4", "f8", "g"])
def test_arrays_of_any_type_along_any_axis(dtype):
    rng = np.random.default_rng(0)
    cube = np.ma.MaskedArray(rng.integers(0, 99, (3, 40, 2)).astype(dtype), rng.random((3, 40, 2)) < 0.1)
    keys = [np.arange(40) % 2, np.arange(40) // 20]
    (first, second), results = winsor.quantile(cube, [0.2, 0.5], 1, by=keys)
    clamped = winsor.winsorize(cube, 0.2, -2, by=keys)
    assert (first.tolist(), second.tolist()) == ([0, 1, 0, 1], [0, 0, 1, 1])
    for group in range(4):
        rows = (keys[0] == first[group]) & (keys[1] == second[group])
        assert_same_bits(results[:, :, group], winsor.quantile(cube[:, rows], [0.2, 0.5], 1))
        expected = winsor.winsorize(cube[:, rows], 0.2, 1)
        assert clamped.dtype == cube.dtype and clamped[:, rows].tolist() == expected.tolist()


@pytest.mark.parametrize("weights_shape", [(60,), (2, 60)])
@pytest.mark.parametrize(
    "function",
    [
        partial(winsor.quantile, q=[0.3, 0.6], method="inverted_cdf"),
        partial(winsor.trim_mean, cut=0.1),
        partial(winsor.winsorized_mean, cut=0.1),
    ],
)
def test_weights_and_fractions_by_group(weights_shape, function):
    rng = np.random.default_rng(0)
    a, keys, weights = rng.integers(0, 99, (2, 60)), rng.integers(0, 9, 60), rng.random(weights_shape)
    weighted = partial(function, axis=1)
    found, results = weighted(a, by=keys, weights=weights)
    _, means = winsor.stat(a, "mean", 1, by=keys, exact=True)
    for place, key in enumerate(found):
        rows = keys == key
        assert_same_bits(results[..., place], weighted(a[:, rows], weights=weights[..., rows]))
        assert means[1, place] == Fraction(int(a[1, rows].sum()), int(rows.sum()))


def test_results_are_labelled_as_by_pandas():
    frame = pd.DataFrame({"g": list("babab"), "x": [1.0, 2, 3, 4, 8], "y": 1.0}, index=[9, 9, 7, 6, 5])
    theirs = frame.groupby("g", sort=False)
    pd.testing.assert_frame_equal(winsor.median(frame, by="g"), theirs.median())
    pd.testing.assert_frame_equal(winsor.median(frame.set_index("g"), by="g"), theirs.median())
    pd.testing.assert_frame_equal(winsor.quantile(frame, [0.25, 1], by="g"), theirs.quantile([0.25, 1]))
    pd.testing.assert_series_equal(winsor.median(frame.x, by=frame.g), theirs.x.median())
    pd.testing.assert_series_equal(winsor.median(frame.set_index("g").x, by=["g"]), theirs.x.median())
    assert winsor.median(frame.x, by=pl.Series([2**60 + 1] * 4 + [None])).index.tolist() == [2**60 + 1, None]
    clamped = winsor.winsorize(frame, 0, by=["g", "y"])
    pd.testing.assert_frame_equal(clamped, frame)
    clamped.iloc[0] = ["c", 0, 0]
    assert frame.iloc[0].tolist() == ["b", 1, 1]


def test_results_of_polars_start_with_the_keys():
    table = pl.DataFrame({"x": [1, 2, 3, 4], "g": list("baba")})
    assert winsor.median(table["x"], by=table["g"]).to_dict(as_series=False) == {"g": ["b", "a"], "x": [2, 3]}
    assert winsor.median(table["x"], by=[0, 0, 1, 1]).columns == ["key", "x"]
    quantiles = winsor.quantile(table, [0, 1], by="g")
    assert quantiles.columns == ["g", "quantile", "x"]
    assert quantiles.rows() == [("b", 0, 1), ("b", 1, 3), ("a", 0, 2), ("a", 1, 4)]


@pytest.mark.parametrize("library", ["arrow", "polars", "pandas"])
def test_no_rows_are_no_groups(library):
    frame = LIBRARIES[library](random_table(0)[0][:0])
    assert len(winsor.quantile(frame, [0.1, 0.2], by=["year", "trade"])) == 0
    assert winsor.winsorize(frame, 0.1, by=["year", "trade"]).shape == (0, 5)
    assert [own.shape for own in winsor.median([], by=[])] == [(0,), (0,)]


FRAME = pd.DataFrame({"g": [1, 1, 2], "x": [1.0, 2, 3]})
TABLE = pl.from_pandas(FRAME)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: winsor.median(FRAME, by=np.array([1, 2])), ValueError, "keys are 2, for 3 rows"),
        (lambda: winsor.median(FRAME.x, by=np.ones((3, 2))), ValueError, "as a list"),
        (lambda: winsor.winsorize(FRAME.x, 0.1, by=FRAME.g[::-1]), ValueError, "reindex"),
        (lambda: winsor.median(FRAME.assign(t="a"), by="g"), TypeError, "column 't'.*text.*in by"),
        (lambda: winsor.winsorize(TABLE.with_columns(t=pl.lit("a")), 0, by="g"), TypeError, "column 't'"),
        (lambda: winsor.median(FRAME, by="h"), ValueError, "no columns of that name"),
        (lambda: winsor.median(FRAME[["g", "g", "x"]], by="g"), ValueError, "2 columns of that name"),
        (lambda: winsor.median(FRAME, by=[]), ValueError, "by is empty"),
        (lambda: winsor.median(FRAME, by=FRAME[["g"]]), TypeError, "list of its columns"),
        (lambda: winsor.median(FRAME, 1, by="g"), ValueError, "leave out axis"),
        (lambda: winsor.median(FRAME.x, by="g"), TypeError, "pass an array"),
        (lambda: winsor.median(np.ones((3, 3)), by=[1, 1, 2]), ValueError, "as axis"),
        (lambda: winsor.median(1.0, by=[1]), TypeError, "scalar"),
        (lambda: winsor.median([1, 2], by=pd.Series([[1], [2]])), TypeError, "no plain value"),
        (lambda: winsor.median(TABLE, by=TABLE["g"].reverse()), ValueError, "give by its name"),
        (lambda: winsor.median(TABLE, by=pl.col("g")), TypeError, "no expression"),
        (lambda: winsor.stat(TABLE, "mean", by="g", exact=True), TypeError, "fractions"),
        (lambda: winsor.median(pl.col("x"), by="g"), TypeError, "over"),
        (lambda: winsor.median(pl.col("x"), by=TABLE["g"]), TypeError, "over"),
        (lambda: winsor.rolling(pl.col("x"), 3, by="g"), TypeError, "over"),
        (lambda: winsor.median(pl.col("x"), axis=1), TypeError, "leave out axis"),
        (lambda: winsor.stat(pl.col("x"), "mean", exact=True), TypeError, "pass a series"),
        (lambda: TABLE.select(winsor.median(pl.col("x").cast(str))), TypeError, "text"),
        (lambda: winsor.median(FRAME, dim="x"), TypeError, "xarray"),
        (lambda: winsor.set_threads(0), ValueError, "1 or more"),
        (lambda: winsor.set_threads(1.5), TypeError, "integer"),
    ],
)
def test_bad_input_says_what_to_do(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_a_group_without_a_result_warns():
    with pytest.warns(RuntimeWarning, match="a result is NaN"):
        _, results = winsor.stat([1, 3, 5], "sd", by=[0, 1, 1])
    assert np.isnan(results).tolist() == [True, False]


@pytest.mark.parametrize("engine", ["in-memory", "streaming"])
def test_expressions_equal_by(engine):
    table, keys = pl.from_arrow(random_table(1)[0], rechunk=False), ["year", "trade"]
    grouped = table.lazy().group_by(keys, maintain_order=True)
    for reduce in REDUCTIONS:
        expected = reduce(table, by=keys).cast({pl.Float32: pl.Float64})
        assert grouped.agg(reduce(pl.col(VALUES))).collect(engine=engine).equals(expected)
        spread = table.lazy().select(reduce(pl.col(VALUES)).over(keys)).collect(engine=engine)
        joined = table.select(keys).join(expected, keys, nulls_equal=True, maintain_order="left")
        assert spread.equals(joined.drop(keys))
        whole = table.lazy().select(reduce(pl.col(VALUES))).collect(engine=engine)
        assert whole.equals(reduce(table.select(VALUES)).cast(pl.Float64))
    for cut in CUTS:
        clamp, expected = winsor.winsorize(pl.col(VALUES), cut), winsor.winsorize(table, cut, by=keys)
        clamped = table.lazy().with_columns(clamp.over(keys)).collect(engine=engine)
        assert clamped.equals(expected) and clamped.schema == table.schema
        lists = expected.group_by(keys, maintain_order=True).agg(VALUES)
        assert grouped.agg(clamp).collect(engine=engine).equals(lists)
        whole = table.lazy().select(clamp).collect(engine=engine)
        assert whole.equals(winsor.winsorize(table.select(VALUES), cut))


def test_expressions_with_empty_groups_and_several_probabilities():
    table = pl.DataFrame({"g": list("abbbc"), "x": [-1, 1, 2, 9, 4]})
    positive = pl.col("x").filter(pl.col("x") > 0)
    columns = {
        "n": winsor.stat(positive, "n"),
        "clamped": winsor.winsorize(positive, (0, 0.4)),
        "ends": winsor.quantile(pl.col("x"), [0, 1]),
    }
    assert table.group_by("g", maintain_order=True).agg(**columns).rows() == [
        ("a", 0, [], [-1, -1]),
        ("b", 3, [1, 2, 2], [1, 9]),
        ("c", 1, [4], [4, 4]),
    ]
    assert table[:0].group_by("g").agg(**columns).shape == (0, 4)
    assert table[:0].select(columns["clamped"]).shape == (0, 1)


@pytest.mark.parametrize("axis", [None, 0, -1, (2, 0)])
def test_keepdims_is_that_of_numpy(axis):
    cube = np.arange(24.0).reshape(2, 3, 4).transpose(1, 0, 2)
    expected = np.quantile(cube, [0, 0.5], axis, keepdims=True)
    assert_same_bits(winsor.quantile(cube, [0, 0.5], axis, keepdims=True), expected)
    assert winsor.stat(cube, "median", axis, keepdims=True, exact=True).tolist() == expected[1].tolist()


def test_keepdims_of_a_frame_is_an_array_that_broadcasts():
    for frame in (FRAME, FRAME.astype(float), TABLE):
        assert winsor.median(frame, keepdims=True).tolist() == [[1, 2]]
        assert winsor.median(frame, 1, keepdims=True).tolist() == [[1], [1.5], [2.5]]


def test_extra_memory_stays_within_twice_the_columns():
    """This sees NumPy's arrays, which are all that goes by the rows when the keys are dense."""
    rng = np.random.default_rng(0)
    frame = pd.DataFrame({name: rng.normal(size=100_000) for name in "abcd"})
    keys = rng.integers(0, 500, len(frame))
    tracemalloc.start()
    winsor.winsorize(frame, "p1:p99", by=keys)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 2 * 4 * 8 * len(frame)


def test_groups_of_numpy_import_no_other_library():
    program = "import sys, winsor; winsor.median([1, 2], by=['a', None]); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert not {"pandas", "polars", "pyarrow", "xarray"} & set(modules.stdout.split())


@pytest.mark.parametrize("dtype", ["f2", ">i4", "M8[s]", "M8[h]", "M8[M]", "m8[D]"])
@pytest.mark.parametrize("make", [pd.DataFrame, pl.DataFrame, pa.table])
def test_keys_of_numpy_that_the_library_has_no_type_for(make, dtype):
    keys = np.array([7, 9, 7]).astype(dtype)
    found = winsor.median(make({"x": [1, 5, 3]}), by=keys)
    assert np.array_equal(found.index if make is pd.DataFrame else found["key"], keys[:2])
    assert np.array_equal(found["x"], [2, 5])


def test_a_key_column_of_float16():
    frame = pd.DataFrame({"g": np.array([7, 9, 7], "f2"), "x": [1, 5, 3]})
    assert winsor.median(frame, by="g").x.to_dict() == {7: 2, 9: 5}


@pytest.mark.parametrize("dtype", ["i8", "O", "M8[s]"])
def test_numpy_samples_get_numpy_keys(dtype):
    keys, _ = winsor.median(np.array([1, 5, 3]), by=pd.Series(np.array([7, 9, 7]).astype(dtype)))
    assert type(keys) is np.ndarray and np.array_equal(keys, np.array([7, 9]).astype(dtype))


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_no_result_is_null_in_polars_and_arrow_and_a_propagated_nan_is_not():
    table = pl.DataFrame({"g": list("abcabc"), "x": [1.0, None, np.nan, 2.0, None, 4.0]})

    def spelled(values):
        return list(map(str, values))

    right = ["1.5", "None", "nan"]
    assert spelled(winsor.median(table, by="g")["x"]) == right
    assert spelled(winsor.median(table["x"], by=table["g"])["x"]) == right
    assert spelled(winsor.median(table.to_arrow(), by="g")["x"].to_pylist()) == right
    assert spelled(table.group_by("g", maintain_order=True).agg(winsor.median(pl.col("x")))["x"]) == right
    assert spelled(winsor.quantile(table, [0, 1], by="g")["x"]) == [
        "1.0",
        "2.0",
        "None",
        "None",
        "nan",
        "nan",
    ]
    wide = pl.DataFrame({"a": [1, 2], "b": pl.Series([None, None], dtype=pl.Int64), "c": [np.nan, 1]})
    assert spelled(winsor.median(wide).row(0)) == right


@pytest.mark.parametrize(
    ("labels", "kind"),
    [(pd.Categorical([10, 20, 30, 40]), "categories"), ([True, False, False, False], "flags")],
)
def test_labels_beside_values_are_not_winsorized(labels, kind):
    frame = pd.DataFrame({"code": labels, "x": [1.0, 2, 3, 40]})
    for given in (frame, pa.Table.from_pandas(frame)):
        with pytest.raises(TypeError, match=f"'code' holds {kind}"):
            winsor.winsorize(given, "n1")
    assert winsor.winsorize(frame, "p0:p100", by="code").equals(frame)


def test_dictionaries_with_nulls_are_keys():
    chunks = [pa.array([key, None]).dictionary_encode(null_encoding="encode") for key in "ab"]
    table = pa.table({"k": pa.chunked_array(chunks), "x": [1, 2, 3, 4]})
    assert winsor.median(table, by="k").to_pydict() == {"k": ["a", None, "b"], "x": [1, 3, 3]}
    table = pa.table({"k": pa.array(["a", None, "a"]).dictionary_encode(), "j": [1, 1, 1], "x": [1, 2, 4]})
    medians = winsor.median(table.to_pandas(types_mapper=pd.ArrowDtype), by=["k", "j"])
    assert medians.x.tolist() == [2.5, 2]
    assert medians.index.get_level_values("k").isna().tolist() == [False, True]


@pytest.mark.parametrize("make", [pd.DataFrame, pl.DataFrame, pa.table])
def test_weights_may_name_a_column(make):
    frame = make({"g": [1, 1, 2, 2], "x": [1.0, 2, 3, 7], "w": [3, 1, 1, 1]})
    assert np.asarray(winsor.trim_mean(frame, 0, by="g", weights="w"))[:, -1].tolist() == [1.25, 5]
    by_weight = winsor.trim_mean(frame, 0, by=["g", "w"], weights="w")
    assert np.asarray(by_weight)[:, -1].tolist() == [1, 2, 5]
    with pytest.raises(ValueError, match="'v' names no one column"):
        winsor.trim_mean(frame, 0, by="g", weights="v")


@pytest.mark.parametrize("make", [pd.DataFrame, pl.DataFrame])
def test_a_column_that_is_passed_as_a_key_counts_as_named(make):
    frame = make({"g": list("abab"), "x": [1.0, 2, 3, 7]})
    assert winsor.median(frame, by=frame["g"]).equals(winsor.median(frame, by="g"))
