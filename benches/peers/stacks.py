"""Times the Python package along short axes beside reducers and SciPy, on every core, and checks that they agree.

`jobs` or `depths` as an argument prints that table alone.
"""

from __future__ import annotations

import sys
from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
import reducers
import scipy.stats
import winsor

from page import markdown
from panels import Call, milliseconds

ROUNDS = 3
DEPTHS = (3, 10, 25, 100, 200, 365, 600, 1000)
SHOWN_DEPTHS = (3, 100, 1000)
SWEPT_SAMPLES = 6_000_000


def noise(shape: tuple[int, ...], dtype: str) -> Any:
    """One value in a hundred is a spike, such as a cosmic ray leaves."""
    rng = np.random.default_rng(1)
    return (rng.normal(1000, 30, shape) + 5000 * (rng.random(shape) < 0.01)).astype(dtype)


def best(ours: Call, peer: Call, agreeing: float = 1) -> Any:
    """Both times in milliseconds. They take turns, so that a slow spell of the machine hits them alike."""
    assert np.isclose(ours(), peer(), rtol=1e-5, atol=0).mean() >= agreeing
    return np.min([[milliseconds(ours), milliseconds(peer)] for _ in range(ROUNDS)], axis=0)


def jobs() -> Iterator[tuple[str, Call, str, Call]]:
    for dtype in ("float32", "uint16"):
        frames = noise((25, 1000, 1000), dtype)
        yield (
            f"Median of 25 frames of 1000 × 1000 `{dtype}`",
            partial(winsor.median, frames, axis=0),
            "reducers",
            partial(reducers.median, frames, axis=0),
        )
        yield (
            "Their 10% trimmed mean",
            partial(winsor.trim_mean, frames, 0.1, axis=0),
            "SciPy",
            partial(scipy.stats.trim_mean, frames, 0.1, axis=0),
        )
        yield (
            "Their sigma-clipped mean",
            partial(winsor.trim_mean, frames, "sigma:3", axis=0),
            "reducers",
            partial(reducers.sigclip_combine, frames, combine="mean"),
        )
    cube, probs = noise((100, 300, 400), "float64"), [0.1, 0.5, 0.9]
    cube[np.random.default_rng(2).random(cube.shape) < 0.1] = np.nan
    yield (
        "Three quantiles along 100 × 300 × 400 `float64`, a tenth NaN",
        partial(winsor.quantile, cube, probs, axis=0, nan_policy="omit"),
        "reducers",
        partial(reducers.nanquantile, cube, probs, axis=0),
    )


def table_of_jobs() -> str:
    rows = []
    for name, ours, peer, call in jobs():
        # In about one pixel of a hundred, reducers clips otherwise than astropy and winsor do.
        own, theirs = best(ours, call, 0.98 if "sigma" in name else 1)
        rows.append([name, f"{own:.0f}", peer, f"{theirs:.0f}", f"{theirs / own:.1f}×"])
    return markdown(["Job", "winsor, ms", "Peer", "Its ms", "Ratio"], rows)


def table_of_depths() -> str:
    rows = []
    for dtype in ("uint16", "float32", "float64"):
        samples = noise((SWEPT_SAMPLES,), dtype)
        for axis, place in ((0, "first"), (1, "last")):
            rows.append([f"`{dtype}`, {place} axis"])
            for depth in DEPTHS:
                a = samples[: len(samples) // depth * depth].reshape((-1, depth) if axis else (depth, -1))
                own, theirs = best(partial(winsor.median, a, axis=axis), partial(reducers.median, a, axis=axis))
                rows[-1].append(f"{own * 1e6 / a.size:.1f} ({theirs / own:.1f}×)")
    header = ["Median, by the length of the axis", *(f"{depth:,}" for depth in DEPTHS)]
    print(markdown(header, rows), file=sys.stderr)
    header, *rows = ([row[0], *(row[1 + DEPTHS.index(depth)] for depth in SHOWN_DEPTHS)] for row in (header, *rows))
    return markdown(header, rows)


if __name__ == "__main__":
    tables = {"jobs": table_of_jobs, "depths": table_of_depths}
    print("\n".join(tables[name]() for name in sys.argv[1:] or tables), end="")
