"""Times the core's peers in Python, on inputs of the kind that the criterion suites use."""

from __future__ import annotations

import time
from collections.abc import Callable

import bottleneck
import numpy as np
import numpy.typing as npt
from scipy import ndimage

Floats = npt.NDArray[np.float64]

DTYPES = {"i32": np.int32, "f32": np.float32, "f64": np.float64}
BATCH_SAMPLES = 1 << 15
STREAM = 1 << 17
# Every rival, in Rust or Python, is timed for this many spells of about this length in a round.
SPELLS = 10
SPELL_SECONDS = 0.025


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


def numpy_partition(sample_type: str, length: int) -> float:
    """Nanoseconds a sample for the middle rank.

    This is NumPy's strongest form: one rank, in place, and many short rows in one call, so that
    neither a copy nor the interpreter is counted.
    """
    rng = np.random.default_rng(1)
    limit = 2**31 - 1 if sample_type == "i32" else 1000
    shape, rank = (-(-BATCH_SAMPLES // length), length), length // 2

    def timed_call() -> tuple[int, int]:
        source = rng.uniform(-limit, limit, shape).astype(DTYPES[sample_type])
        expected = np.sort(source)[:, rank]
        rows = source.copy()
        start = time.perf_counter_ns()
        rows.partition(rank)
        spent = time.perf_counter_ns() - start
        np.testing.assert_array_equal(rows[:, rank], expected)
        return spent, rows.size

    return fastest_spell(timed_call)


def moving_median(peer: str, size: int) -> float:
    """Nanoseconds a sample for the moving median, by `bottleneck` or `scipy.ndimage`."""
    trailing_medians: Callable[[Floats], Floats] = {
        "bottleneck": lambda stream: bottleneck.move_median(stream, size)[size - 1 :],
        "scipy.ndimage": lambda stream: ndimage.median_filter(stream, size)[size // 2 : len(stream) - size // 2],
    }[peer]
    rng = np.random.default_rng(1)

    def timed_call() -> tuple[int, int]:
        stream = rng.uniform(-1000, 1000, max(STREAM, 8 * size))
        start = time.perf_counter_ns()
        medians = trailing_medians(stream)
        spent = time.perf_counter_ns() - start
        for first in rng.integers(len(medians), size=20):
            np.testing.assert_equal(medians[first], np.median(stream[first : first + size]))
        return spent, len(stream)

    return fastest_spell(timed_call)
