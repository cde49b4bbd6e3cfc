"""The answers by fractions, and inputs to ask them of."""

import itertools
import math
from fractions import Fraction

import exact
import numpy as np

CUTS = ["10%", "0%:29%", "n1", "n0:n2", "p5:p95", "p0:p62.5", "mad:2", "iqr:0.5"]
RATIONAL = [
    *["n", "min", "max", "sum", "mean", "median", "p5", "p99.9", "iqr", "mad", "mad-normal"],
    *["qn", "sn", "hodges-lehmann"],
    *(f"{name}:{cut}" for name in ("trim", "winsor", "winsor-var") for cut in CUTS),
]
CHECKED = [*RATIONAL, "sd", "trim-se:10%"]
EVERY = [*CHECKED, "missing", "qn-normal", "sn-normal", "algorithm-a", "algorithm-a-sd", "algorithm-a-u"]
# Any statistic of a few samples may be warned of.
SURPRISES = "ignore:.*(result is NaN|cuts nothing|is zero)"
INTEGERS = ["i1", "i2", "i4", "i8", "u1", "u2", "u4", "u8"]
TYPES = [*INTEGERS, "?", "f2", "f4", "f8", "g"]


def reals(values):
    return [
        Fraction(*value.as_integer_ratio()) if math.isfinite(value) else float(value)
        for value in np.ravel(values).tolist()
    ]


def true(values, name, method="linear"):
    values, half = reals(values), np.size(values) // 2
    if name in ("qn", "sn") and len(values) < 2:
        return math.nan
    if name == "qn":
        return sorted(abs(a - b) for a, b in itertools.combinations(values, 2))[math.comb(half + 1, 2) - 1]
    if name == "sn":
        return sorted(sorted(abs(a - b) for b in values)[half] for a in values)[(len(values) - 1) // 2]
    if name == "hodges-lehmann":
        pairs = itertools.combinations_with_replacement(values, 2)
        return exact.quantile([(a + b) / 2 for a, b in pairs], Fraction(1, 2))
    return exact.statistic(name, values, method, (Fraction(0),) * 2)


def nearest(value, dtype):
    """Rounded once to the type that results of `dtype` have."""
    if np.dtype(dtype).str[1:] != "f4":
        return np.float64(value)
    guess = np.float32(float(value))
    if not np.isfinite(guess):
        return guess
    around = [np.nextafter(guess, np.float32(end)) for end in (-np.inf, np.inf)] + [guess]
    return min(around, key=lambda near: (abs(Fraction(float(near)) - Fraction(value)), near.view("u4") % 2))


def rounded(values, name, method="linear"):
    return nearest(true(values, name, method), "f8" if name == "n" else values.dtype)


def draw(dtype, shape, seed=0):
    """Integers over their whole range, and floats of many sizes."""
    rng, dtype = np.random.default_rng(seed), np.dtype(dtype)
    if dtype.kind == "b":
        return rng.random(shape) < 0.4
    if dtype.kind == "f":
        return (rng.normal(size=shape) * 10.0 ** rng.integers(-3, 3, shape)).astype(dtype)
    return rng.integers(np.iinfo(dtype).min, np.iinfo(dtype).max, shape, dtype, endpoint=True)


def assert_same(found, wanted):
    """In shape, type and every bit. Any NaN is as good as another."""
    found, wanted = (np.where(np.isnan(side), np.nan, side).astype(side.dtype) for side in (found, wanted))
    assert (found.shape, found.dtype) == (wanted.shape, wanted.dtype)
    assert found.tobytes() == wanted.tobytes(), f"{found!r} is not {wanted!r}"
