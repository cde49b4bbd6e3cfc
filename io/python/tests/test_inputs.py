"""Any array gives the answer of its plain copy, and is left as it was."""

import re
import threading
import time
import tracemalloc
from collections import deque
from datetime import timedelta
from decimal import Decimal

import dask.array as da
import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from oracle import assert_same, draw

import winsor

CALLS = [
    winsor.median,
    lambda a, axis: winsor.quantile(a, [[0.1, 0.9]], axis),
    lambda a, axis: winsor.trim_mean(a, 0.2, axis),
    lambda a, axis: winsor.winsorize(a, 0.2, axis),
    lambda a, axis: winsor.rolling(a, 3, "median", axis=axis or 0),
    lambda a, _: winsor.Tally(a).stat("mad"),
]


def layouts(plain):
    packed = np.zeros(plain.shape, [("pad", "u1"), ("value", plain.dtype)])
    packed["value"] = plain
    frozen = plain.copy()
    frozen.flags.writeable = False
    yield from (np.asfortranarray(plain), packed["value"], frozen, plain.astype(plain.dtype.newbyteorder()))
    yield np.repeat(plain, 2, 2)[:, :, ::2]
    yield plain[::-1, :, ::-1].copy()[::-1, :, ::-1]
    yield plain.transpose(1, 0, 2).copy().transpose(1, 0, 2)


@pytest.mark.parametrize("dtype", ["f8", "f4", "i8", "u8", "i2"])
@pytest.mark.parametrize("axis", [None, 0, 1, -1])
def test_any_layout_gives_the_same(dtype, axis):
    plain = draw(dtype, (5, 6, 7))
    for array in layouts(plain):
        for call in CALLS:
            wanted = call(plain, axis)
            assert_same(np.asarray(call(array, axis)).astype(wanted.dtype), np.asarray(wanted))
            assert (array == draw(dtype, (5, 6, 7))).all()


@pytest.mark.parametrize("axis", [None, 0, 2, -2, (0, 2), (2, 1), ()])
def test_axes_are_those_of_numpy(axis):
    values = np.random.default_rng(0).integers(0, 100, (3, 4, 5))
    assert_same(np.asarray(winsor.median(values, axis)), np.asarray(np.median(values, axis)))
    probs = [[0.25, 0.5], [0.75, 1]]
    assert_same(winsor.quantile(values, probs, axis), np.quantile(values, probs, axis))
    limits = np.quantile(values, [0.25, 0.75], axis, method="lower", keepdims=True)
    assert_same(winsor.winsorize(values, "p25:p75", axis, method="lower"), values.clip(*limits))


def test_odd_shapes():
    assert winsor.median(np.broadcast_to(7, (3, 40_000))) == winsor.median(range(15)) == 7
    assert winsor.median(np.zeros((0, 3)), axis=1).shape == (0,)
    assert winsor.quantile([1, 2], []).shape == winsor.rolling([], 3).shape == (0,)
    assert winsor.winsorize([], 0.1).shape == (0,)
    assert winsor.stat([], "n") == 0


BIG = 2**62 + 1
WITH_A_GAP = [
    np.ma.array([BIG, -1, BIG + 2, BIG + 6], mask=[0, 1, 0, 0]),
    da.ma.masked_equal(da.from_array(np.array([BIG, -1, BIG + 2, BIG + 6])), -1),
    deque([BIG, np.ma.masked, BIG + 2, BIG + 6]),
    [BIG, np.ma.masked, BIG + 2, BIG + 6],
    *(
        pd.Series([BIG, None, BIG + 2, BIG + 6], dtype=dtype)
        for dtype in ("Int64", "UInt64", "int64[pyarrow]")
    ),
    pd.Series([BIG, None, BIG + 2, BIG + 6], dtype="Int64").astype("category"),
    pl.Series([BIG, None, BIG + 2, BIG + 6]),
    pa.array([BIG, None, BIG + 2, BIG + 6]),
]


@pytest.mark.parametrize("values", WITH_A_GAP)
def test_masked_values_and_nulls_are_left_out(values):
    assert winsor.stat(values, "median", nan_policy="raise", exact=True) == BIG + 2
    assert (winsor.stat(values, "n"), winsor.stat(values, "missing"), winsor.mad(values)) == (3, 1, 2)
    assert winsor.Tally(values).stat("missing") == 1
    clamped = winsor.winsorize(values, "n1")
    clamped = clamped.compute() if isinstance(values, da.Array) else clamped
    assert pa.array(clamped).to_pylist() == [BIG + 2, None, BIG + 2, BIG + 2]
    assert np.asarray(winsor.rolling(values, 2, "n", min_count=1)).tolist() == [1, 1, 1, 2]


def test_nothing_comes_from_under_a_mask():
    rows = np.ma.array([[1, 2, np.nan], [7, 1e9, 9]], mask=[[0, 0, 1], [0, 1, 0]])
    columns = {"a": [1, 2, None], "b": [7.0, None, 9.0]}
    frames = [
        pd.DataFrame(columns).convert_dtypes(),
        pl.DataFrame(columns),
        pa.table(columns),
        pa.record_batch(columns),
    ]
    assert winsor.median(rows, 1, "raise").tolist() == winsor.median(list(rows), 1).tolist() == [1.5, 8]
    assert winsor.median([[rows[0]], [rows[1]]], 2).tolist() == [[1.5], [8]]
    assert [np.asarray(winsor.median(frame, axis=0)).ravel().tolist() for frame in frames] == [[1.5, 8]] * 4
    for nothing in (
        np.ma.masked_all(2),
        pl.Series([None]),
        pd.Series([None], dtype="Int8"),
        pd.Series(dtype=float),
    ):
        with pytest.warns(RuntimeWarning, match="no samples"):
            assert np.isnan(winsor.median(nothing))


def test_what_is_masked_has_no_effect():
    mask = [0, 0, 1]
    assert winsor.median(np.ma.array(np.longdouble([3, 6, 1]) / 3, mask=mask)) == 1.5
    assert winsor.rolling(np.ma.array([1, 2, BIG], mask=mask), 3, "hampel:3", min_scale=0.5)[1] == 2
    assert winsor.winsorize(np.ma.masked_equal([1, 2, -999], -999), 0).filled().tolist() == [1, 2, -999]
    assert winsor.winsorize(pd.Series([None], dtype="Int8"), 0).dtype == "Int8"


def test_labels_are_not_taken_for_methods():
    assert winsor.median(pd.Series([1, 2], index=["is_null", "iter_columns"])) == 1.5
    assert winsor.median(pd.DataFrame({"iter_columns": [1], "itercolumns": [2.0]}), None) == 1.5


def test_nulls_do_not_widen_a_series():
    assert winsor.median(pl.Series([1, None, 3], dtype=pl.Float32)).dtype == np.float32


@pytest.mark.parametrize(
    ("call", "kind", "words"),
    [
        (lambda: winsor.median([]), ValueError, "no samples"),
        (lambda: winsor.median(["1"]), TypeError, "convert them"),
        (lambda: winsor.median([1, None]), TypeError, "hold None.*NaN for a missing"),
        (lambda: winsor.median([1] * 2000 + [None]), TypeError, "hold None"),
        (lambda: winsor.median(pd.Series([1, 2], dtype=object)), TypeError, "type object, and hold int"),
        (lambda: winsor.median(pl.Series([[1, 2], [3, 4]])), TypeError, "nested lists"),
        (lambda: winsor.median([2**64]), TypeError, "64 bits"),
        (lambda: winsor.median([1j]), TypeError, "complex128"),
        (lambda: winsor.median(pl.Series(["a", None])), TypeError, "convert them"),
        (lambda: winsor.median([2**53 + 1, 0.5]), ValueError, "exactly"),
        (lambda: winsor.median([2**63 + 1, -1]), ValueError, "exactly"),
        (lambda: winsor.median(pd.DataFrame({"a": [BIG], "b": [0.5]}), None), ValueError, "exactly"),
        (lambda: winsor.median(np.broadcast_to(1.0, 2**32)), ValueError, "Tally"),
        (lambda: winsor.median([1], axis=1), ValueError, "out of bounds"),
        (lambda: winsor.median([1], axis=0.5), TypeError, "axis must be"),
        (lambda: winsor.median([1], nan_policy="skip"), ValueError, "'omit'"),
        (lambda: winsor.quantile([1], 95), ValueError, "0.95"),
        (lambda: winsor.quantile([1], np.nan), ValueError, "from 0 to 1"),
        (lambda: winsor.quantile([1], "p5"), TypeError, "must be a number"),
        (lambda: winsor.quantile([0, 1], 1e-30), ValueError, "18th decimal"),
        (lambda: winsor.quantile([1], np.ma.array([0.5], mask=[1])), ValueError, "masked"),
        (lambda: winsor.median(pl.Series([1], dtype=pl.Int128)), TypeError, "128 bits"),
        (lambda: winsor.median(pl.Series([[1, None]], dtype=pl.Array(pl.Int64, 2))), TypeError, "nested"),
        (lambda: winsor.median(pl.Series([{"a": BIG, "b": 0.5}])), TypeError, "nested"),
        (lambda: winsor.median(pa.table({"a": [BIG], "b": [0.5]}), None), ValueError, "exactly"),
        (lambda: winsor.median(deque([BIG, 0.5])), ValueError, "exactly"),
        (lambda: winsor.median([1], axis=2**70), TypeError, "axis must be"),
        (lambda: winsor.trim_mean([1], None), TypeError, "must be a number"),
        (lambda: winsor.rolling([[1]], 3, axis=(0, 1)), TypeError, "one axis"),
        (lambda: winsor.rolling([1], 3, "hampel:3", min_scale=10**400), ValueError, "finite"),
        (lambda: winsor.quantile([1], 0.5, method="linar"), ValueError, "linear"),
        (lambda: winsor.quantile([1], 0.5, weights=[1]), ValueError, "method='inverted_cdf'"),
        (lambda: winsor.quantile([1], 0.5, weights=[-1]), ValueError, "negative"),
        (lambda: winsor.quantile([1], 0.5, weights=[1, 2]), ValueError, "shape"),
        (lambda: winsor.quantile([1, 2], 0.5, weights=[1, np.nan]), ValueError, "missing"),
        (lambda: winsor.median({1, 2}), TypeError, "a set is no list"),
        (lambda: winsor.median(pd.Series([1]).groupby([0])), TypeError, "agg"),
        (lambda: winsor.Tally(pl.col("x")), TypeError, "map_batches"),
        (lambda: winsor.trim_mean([1], Decimal("NaN")), ValueError, "from 0 to 1"),
        (lambda: winsor.trim_mean(np.float32([1]), "mad:3", min_scale=1e39), ValueError, "finite"),
        (lambda: winsor.trim_mean([1], 2), ValueError, "'n2'"),
        (lambda: winsor.trim_mean([1], (0.05, 0.95)), ValueError, "leave nothing.*p5:p95"),
        (lambda: winsor.trim_mean([1], "10"), ValueError, "10%"),
        (lambda: winsor.trim_mean([1], (0.1,)), ValueError, "low and a high"),
        (lambda: winsor.stat([1, 2], "trim:n1", exact=True), ValueError, "cut fewer"),
        (lambda: winsor.winsorize([np.nan], 0, nan_policy="raise"), ValueError, "omit"),
        (lambda: winsor.stat([1], "medain"), ValueError, "median"),
        (lambda: winsor.stat([1], "hampel:3"), ValueError, "rolling"),
        (lambda: winsor.stat([1, 2], "sd", exact=True), ValueError, "square root"),
        (lambda: winsor.stat([1, np.nan], "max", exact=True), ValueError, "omit"),
        (lambda: winsor.rolling([1], 0), ValueError, "from 1"),
        (lambda: winsor.rolling([1], 1.5), TypeError, "int"),
        (lambda: winsor.rolling([1], 4, center=True), ValueError, "3 or 5"),
        (lambda: winsor.rolling([1], 3, min_count=4), ValueError, "window's 3"),
        (lambda: winsor.rolling([[1]], 3), ValueError, "axis"),
        (lambda: winsor.rolling([1], 3, min_scale=1), ValueError, "for hampel"),
        (lambda: winsor.rolling([np.nan], 3, nan_policy="raise"), ValueError, "omit"),
    ],
)
def test_a_refusal_says_what_to_do(call, kind, words):
    with pytest.raises(kind, match=words):
        call()


DURATIONS = [timedelta(seconds=1.5), None, timedelta(seconds=2.5)]


@pytest.mark.parametrize(
    "values",
    [
        np.array(DURATIONS, "m8[ms]"),
        DURATIONS,
        pd.Series(DURATIONS),
        pl.Series(DURATIONS),
        pa.array(DURATIONS),
    ],
)
def test_the_advice_for_durations_keeps_nat_missing(values):
    with pytest.raises(TypeError, match="durations") as caught:
        winsor.Tally(values)
    advice = re.search(r"as in (.*), which", str(caught.value))[1]
    assert winsor.stat(eval(advice, {"numpy": np, "values": values}), "mean", nan_policy="omit") == 2


@pytest.mark.parametrize("make", [list, pd.Series, pl.Series, pa.array])
def test_the_advice_for_decimals_keeps_their_digits(make):
    with pytest.raises(TypeError, match="decimals.*power of ten.*floats would round"):
        winsor.Tally(make([Decimal("1234567890123456.78"), None]))


@pytest.mark.skipif(np.finfo(np.longdouble).nmant == 52, reason="a long double is a double here")
def test_a_long_double_is_not_rounded_in_silence():
    with pytest.raises(ValueError, match="exactly"):
        winsor.median(np.ones(1, np.longdouble) / 3)


def test_numpy_makes_no_copy_of_an_array_that_the_engine_reads():
    values = np.asfortranarray(draw("f8", (1000, 200)))
    tracemalloc.start()
    winsor.median(pd.DataFrame(values, copy=False), axis=0)
    (
        winsor.median(values),
        winsor.median(values[::2], axis=0),
        winsor.median(pd.Series(values[:, 0], copy=False)),
    )
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < values.nbytes / 20


@pytest.mark.parametrize("call", [lambda a: winsor.stat(a, "sn"), lambda a: winsor.rolling(a, 99, "mad")])
def test_other_threads_run_meanwhile(call):
    worker = threading.Thread(target=call, args=[draw("f8", 100_000)])
    times = [time.perf_counter()]
    worker.start()
    while worker.is_alive():
        time.sleep(0.0002)
        times.append(time.perf_counter())
    times.append(time.perf_counter())
    assert np.diff(times).max() < 0.7 * (times[-1] - times[0])


def test_a_method_that_is_no_text_is_named():
    with pytest.raises(TypeError, match='method must be text, such as "linear" or "7"'):
        winsor.quantile([1, 2], 0.5, method=7)
