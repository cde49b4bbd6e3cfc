"""Columns with nulls or several chunks give the results of plain ones, and are read where they lie."""

import tracemalloc
import warnings
from itertools import pairwise

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

import winsor

LIBRARIES = {
    "arrow": lambda column: column,
    "polars": lambda column: pl.from_arrow(column, rechunk=False),
    "pandas": lambda column: pd.Series(pd.arrays.ArrowExtensionArray(column)),
}


def in_chunks(values, nulls, count):
    """Chunks of odd lengths, which start in the middle of a byte of their bitmap. One is empty."""
    whole = pa.array(values, mask=nulls)
    ends = [0, 0, *(len(values) * nth // count - 3 for nth in range(1, count)), len(values)]
    return pa.chunked_array([whole[start:end] for start, end in pairwise(ends)])


def drawn(dtype, length, missing):
    rng = np.random.default_rng(length)
    values, nulls = (rng.normal(size=length) * 20 + 100).astype(dtype), rng.random(length) < missing
    if values.dtype.kind == "f":
        # What lies under a null must not count.
        values[nulls] = np.nan
    return values, nulls


def filled(column):
    if isinstance(column, pd.Series):
        return filled(pa.chunked_array(column.array.__arrow_array__()))
    return np.asarray(column.fill_null(0)).astype(float) - np.asarray(column.is_null())


@pytest.mark.parametrize("library", LIBRARIES)
@pytest.mark.parametrize("dtype", ["f8", "f4", "i8", "u8", "i2"])
@pytest.mark.parametrize(
    ("length", "count", "missing"), [(40, 3, 0.2), (20_000, 3, 0.1), (40_000, 4, 0), (300_000, 2, 0.1)]
)
def test_chunks_give_the_results_of_one_array(library, dtype, length, count, missing):
    values, nulls = drawn(dtype, length, missing)
    column, plain = LIBRARIES[library](in_chunks(values, nulls, count)), np.ma.MaskedArray(values, nulls)
    keys = np.random.default_rng(1).integers(0, 2, length)
    for name in ("n", "missing", "median", "trim:10%", "mad", "iqr"):
        found, right = winsor.stat(column, name), winsor.stat(plain, name)
        assert (found, found.dtype) == (right, right.dtype)
    assert np.array_equal(winsor.quantile(column, [0.1, 0.9]), winsor.quantile(plain, [0.1, 0.9]))
    assert winsor.trim_mean(column, "mad:1", min_scale=30) == winsor.trim_mean(plain, "mad:1", min_scale=30)
    for by in (None, keys):
        right = winsor.winsorize(plain, "p10:p90", by=by).astype(float).filled(-1)
        assert np.array_equal(filled(winsor.winsorize(column, "p10:p90", by=by)), right)
    found = winsor.median(column, by=keys)
    found = found[1] if library == "arrow" else found[:, -1] if library == "polars" else found
    assert np.array_equal(found, winsor.median(plain, by=keys)[1])
    assert np.array_equal(filled(column), plain.astype(float).filled(-1))


@pytest.mark.parametrize("library", ["arrow", "polars"])
def test_a_nan_in_a_later_chunk_follows_the_policy(library):
    values = np.arange(200_000.0)
    values[30_000] = np.nan
    column = LIBRARIES[library](in_chunks(values, None, 4))
    assert np.isnan(winsor.median(column))
    assert winsor.median(column, nan_policy="omit") == np.nanmedian(values)
    with pytest.raises(ValueError, match="NaN"):
        winsor.median(column, nan_policy="raise")


@pytest.mark.parametrize("library", [*LIBRARIES, "masked pandas"])
@pytest.mark.parametrize("count", [1, 5])
def test_chunks_and_nulls_take_no_copy(library, count):
    values, nulls = drawn("f8", 400_000, 0.1)
    if library in LIBRARIES:
        column = LIBRARIES[library](in_chunks(values, nulls, count))
    else:
        column = pd.Series(pd.arrays.FloatingArray(values, nulls))
    keys = np.arange(len(values)) % 7

    def peak(call):
        tracemalloc.start()
        try:
            call()
            return tracemalloc.get_traced_memory()[1] / values.nbytes
        finally:
            tracemalloc.stop()

    winsor.median(column, by=keys)
    # The masks take an eighth each, and the order of the groups a half.
    assert peak(lambda: winsor.median(column)) < 0.6
    assert peak(lambda: winsor.median(column, by=keys)) < 2.4


@pytest.mark.parametrize("dtype", ["f8", "f4", "i8"])
@pytest.mark.parametrize("values", [[3, 1, 2, 40], [5], [2, 2, 2, 9], [1, np.nan, 2], [1, np.inf, -np.inf]])
@pytest.mark.parametrize("name", ["n", "median", "sd", "trim:10%", "trim:mad:3", "sum"])
def test_a_short_array_gives_what_a_row_does(dtype, values, name):
    def outcome(**flags):
        with warnings.catch_warnings(record=True) as said:
            warnings.simplefilter("always")
            result = winsor.stat(array, name, **flags)
        return type(result), result.tobytes(), [str(each.message) for each in said]

    array = np.array([value for value in values if dtype != "i8" or np.isfinite(value)], dtype)
    assert outcome() == outcome(axis=0)
