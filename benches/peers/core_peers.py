"""Times the core's peers in Python, on inputs of the kind that the criterion suites use."""

from __future__ import annotations

import ctypes
import time
from collections.abc import Callable
from typing import Any

import numpy as np
import numpy.typing as npt
from page import ROOT
from suites import SPELL_SECONDS, SPELLS

Rows = npt.NDArray[Any]

HIGHWAY_PATH = ROOT / "target/peers/highway/lib/libhwy_contrib.so"
HIGHWAY = ctypes.CDLL(str(HIGHWAY_PATH))
DTYPES = {"i32": np.int32, "f32": np.float32, "f64": np.float64}
BATCH_SAMPLES = 1 << 15


def fastest_spell(timed_call: Callable[[], tuple[int, int]]) -> float:
    """Nanoseconds a sample in the fastest spell. `timed_call` gives its nanoseconds and samples."""
    rates = []
    for _ in range(SPELLS):
        nanoseconds = samples = 0
        while nanoseconds < SPELL_SECONDS * 1e9:
            spent, handled = timed_call()
            nanoseconds, samples = nanoseconds + spent, samples + handled
        rates.append(nanoseconds / samples)
    return min(rates)


def highway_select(rows: Rows, rank: int) -> None:
    """Calls `hwy::VQSelect`, which has no C name, on one row."""
    code = {"int32": "i", "float32": "f", "float64": "d"}[rows.dtype.name]
    select = getattr(HIGHWAY, f"_ZN3hwy8VQSelectEP{code}mmNS_13SortAscendingE")
    select(ctypes.c_void_p(rows.ctypes.data), ctypes.c_size_t(rows.size), ctypes.c_size_t(rank))


def middle_rank(peer: str, sample_type: str, length: int) -> float:
    """Nanoseconds a sample for the middle rank, by `numpy` or `highway`.

    This is NumPy's strongest form: one rank, in place, and many short rows in one call, so that
    neither a copy nor the interpreter is counted. Highway takes one row a call, so it needs long ones.
    """
    select: Callable[[Rows, int], None] = highway_select if peer == "highway" else np.ndarray.partition
    rng = np.random.default_rng(1)
    limit = 2**31 - 1 if sample_type == "i32" else 1000
    shape, rank = (-(-BATCH_SAMPLES // length), length), length // 2

    def timed_call() -> tuple[int, int]:
        source = rng.uniform(-limit, limit, shape).astype(DTYPES[sample_type])
        expected = np.sort(source)[:, rank]
        rows = source.copy()
        start = time.perf_counter_ns()
        select(rows, rank)
        spent = time.perf_counter_ns() - start
        np.testing.assert_array_equal(rows[:, rank], expected)
        return spent, rows.size

    return fastest_spell(timed_call)
