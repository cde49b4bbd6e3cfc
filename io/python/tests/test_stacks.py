"""Many short rows are sorted together, and give what each would alone, wherever they lie."""

import subprocess
import sys
import tracemalloc
import warnings

import numpy as np
import pytest
import xarray as xr
from oracle import EVERY, INTEGERS, SURPRISES

import winsor

pytestmark = pytest.mark.filterwarnings(SURPRISES)

NAMES = [*EVERY, "trim:sigma:1.5"]
STACKED_TYPES = [*INTEGERS, "?", "f4", "f8", ">i2", ">f4"]


def drawn(shape, dtype):
    """Close values, with the ends of the type among them."""
    rng, dtype = np.random.default_rng(1), np.dtype(dtype)
    if dtype.kind == "b":
        return rng.random(shape) < 0.5
    if dtype.kind == "f":
        a, edges = rng.normal(50, 9, shape).astype(dtype), [np.nan, -np.nan, np.inf, -np.inf, -0.0, 0.0]
    else:
        a, edges = rng.integers(0, 99, shape).astype(dtype), [np.iinfo(dtype).min, np.iinfo(dtype).max]
    is_edge = rng.random(shape) < 0.04
    a[is_edge] = rng.choice(np.array(edges, dtype), is_edge.sum())
    return a


def outcome(call, *arguments, **options):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        result = call(*arguments, **options)
    result = result[1] if "by" in options else result
    return result.dtype, np.asarray(result).tobytes(), [str(warning.message) for warning in caught]


def assert_as_groups(call, a, axis, *arguments, **options):
    """Groups are never stacked, and their integers are widened first."""
    rows = np.moveaxis(a, axis, -1)
    keys = np.arange(rows.size) // rows.shape[-1]
    expected = outcome(call, rows.reshape(-1), *arguments, by=keys, **options)
    assert outcome(call, a, *arguments, axis=axis, **options) == expected, (arguments, options)


@pytest.mark.parametrize("dtype", STACKED_TYPES)
@pytest.mark.parametrize("is_masked", [False, True])
def test_every_statistic_of_every_type(dtype, is_masked):
    a = drawn((11, 70), dtype)
    if is_masked:
        # From no value to all of them.
        a = np.ma.array(a, mask=np.random.default_rng(2).random(a.shape) < np.linspace(0, 1, 70))
    for policy in ("omit", "propagate"):
        for name in NAMES:
            assert_as_groups(winsor.stat, a, 0, name, nan_policy=policy)
        assert_as_groups(winsor.quantile, a, 0, [0.9, 0.1, 1 / 3], nan_policy=policy)


LAYOUTS = {
    "C": lambda a: a,
    "Fortran": np.asfortranarray,
    "reversed": lambda a: a[::-1, ::-1, ::-1, ::-1],
    "cropped": lambda a: a[1:, 1:, 2:, 3:],
    "strided": lambda a: a[::2, :, ::3, ::2],
    "transposed": lambda a: a.transpose(2, 0, 3, 1),
    "broadcast": lambda a: np.broadcast_to(a[:, :1], a.shape),
    "thin": lambda a: a[:, :1, :, :2],
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("dtype", ["u1", "i2", "f4", "f8"])
def test_every_axis_of_every_layout(layout, dtype):
    a = LAYOUTS[layout](drawn((7, 5, 13, 37), dtype))
    # The mask does not lie as the values do.
    masked = np.ma.array(a, mask=np.random.default_rng(2).random(a.shape[::-1]).T < 0.2)
    for axis in range(4):
        for own in (a, masked):
            assert_as_groups(winsor.quantile, own, axis, [0.25, 0.5], nan_policy="omit")
    pooled = np.moveaxis(a, (0, 2), (0, 1)).reshape(-1, a.shape[1], a.shape[3])
    assert outcome(winsor.mad, a, (0, 2), "omit") == outcome(winsor.mad, pooled, 0, "omit")


@pytest.mark.parametrize("dtype", ["i1", "u2", "u4", "f4", "f8"])
@pytest.mark.parametrize("depth", [1, 2, 16, 17, 25, 128, 129, 193, 257, 768, 769, 1025, 2048, 2049])
def test_depths_on_each_side_of_a_change_of_path(dtype, depth):
    a = drawn((depth, 67), dtype)
    for own, axis in ((a, 0), (a.T.copy(), 1)):
        for name in ("mean", "median", "trim:10%"):
            assert_as_groups(winsor.stat, own, axis, name, nan_policy="omit")


@pytest.mark.parametrize("dtype", ["i1", "u2", "i4", "u4"])
def test_long_rows_of_narrow_integers(dtype):
    a = drawn((2, 140_001), dtype)
    for own in (a, np.ma.array(a, mask=a % 17 == 1), np.asfortranarray(a)):
        for name in ("median", "trim:10%", "mad"):
            assert_as_groups(winsor.stat, own, 1, name)


@pytest.mark.parametrize("min_scale", [0, 3, 2.5, 70_000, 2**31, 2**40])
def test_a_least_scale_need_not_fit_the_type(min_scale):
    assert_as_groups(winsor.winsorized_mean, drawn((9, 70), "u1"), 0, "mad:2", min_scale=min_scale)


def test_only_an_unmasked_nan_raises():
    a = np.ones((5, 3000), "f4")
    a[3, -1] = np.nan
    for name in ("median", "n"):
        with pytest.raises(ValueError, match="omit"):
            winsor.stat(a, name, 0, "raise")
    assert (winsor.median(np.ma.masked_invalid(a), 0, "raise") == 1).all()


def test_durations_keep_their_unit():
    ticks = drawn((5, 40), "u1")
    medians = winsor.median(ticks.astype("m8[s]"), axis=0)
    assert (medians == np.median(ticks, axis=0).astype(int).astype("m8[s]")).all()


def test_threads_change_no_result_or_warning():
    a = drawn((9, 60_000), "f4")
    a[:, 50_000] = np.nan
    try:
        for threads in (1, 3):
            winsor.set_threads(threads)
            assert_as_groups(winsor.trim_mean, a, 0, "n2", nan_policy="omit")
    finally:
        winsor.set_threads(None)


PEAK = """
import numpy as np, winsor
def peak():
    return next(int(line.split()[1]) for line in open("/proc/self/status") if "VmHWM" in line) * 1024
winsor.set_threads(2)
winsor.median(np.ones((5, 100_000), "{dtype}"), axis=0)
a = np.ones({shape}, "{dtype}"){part}
before = peak()
result = winsor.median(a, axis={axis})
assert result.min() == result.max() == 1
print(peak() - before - result.nbytes)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="it reads the peak from /proc")
@pytest.mark.parametrize(
    ("dtype", "shape", "part", "axis"),
    [
        ("u1", (25, 1000, 1000), "", 0),
        ("i2", (1000, 13, 1000), "", 1),
        ("u2", (1000, 1000, 13), "", 2),
        ("f4", (5, 1500, 1500), "[:, 1:, 1:]", 0),
        ("u2", (2, 3000, 2000), "", 1),
        ("u2", (10_000_000,), "", 0),
    ],
)
def test_extra_memory_is_little_more_than_the_result(dtype, shape, part, axis):
    """Each array has 20 MB or more. The peak of the process also shows what Rust allocates."""
    program = PEAK.format(dtype=dtype, shape=shape, part=part, axis=axis)
    assert int(subprocess.check_output([sys.executable, "-c", program])) < 8e6


def test_big_endian_frames_and_lists_of_frames_take_little_memory():
    frames = np.random.default_rng(1).normal(1000, 30, (25, 500, 500)).astype("f4")
    frames[:, -1, -1] = np.nan
    with pytest.warns(RuntimeWarning, match="a result is NaN"):
        right = winsor.quantile(frames, [0.5, 0.9], axis=0, nan_policy="omit")
    for given, most in ((frames.astype(">f4"), 0.5), (list(frames), 1.2)):
        tracemalloc.start()
        with pytest.warns(RuntimeWarning, match="a result is NaN"):
            found = winsor.quantile(given, [0.5, 0.9], axis=0, nan_policy="omit")
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        assert found.tobytes() == right.tobytes()
        assert peak < most * frames.nbytes


def test_frames_in_a_list_are_not_misaligned_silently():
    frame = xr.DataArray([[1.0, 9], [2, 3]], {"lat": [-30, 30]}, ("lat", "lon"))
    assert winsor.median([frame, frame + 2], axis=0).tolist() == [[2, 10], [3, 4]]
    for pair in ([frame, frame[::-1]], [frame, frame.T], [frame.to_pandas(), frame.to_pandas()[::-1]]):
        with pytest.raises(ValueError, match="item 1 has the labels"):
            winsor.median(pair, axis=0)


@pytest.mark.parametrize("kind", [np.array, np.ma.array, xr.DataArray, np.ndarray.tolist])
def test_a_frame_of_another_shape_is_named(kind):
    frames = [kind(np.ones(shape)) for shape in [(2, 3), (2, 3), (2, 4)]]
    with pytest.raises(ValueError, match=r"item 2 has the shape \(2, 4\), but item 0 has \(2, 3\)"):
        winsor.median(frames, axis=0)
    with pytest.raises(ValueError, match="item 2 of item 1 has the shape"):
        winsor.median([frames[:1] * 3, frames], axis=0)


def test_a_lazy_stack_without_a_name_gets_none():
    assert winsor.median(xr.DataArray(np.ones((3, 2)), dims=("t", "x")).chunk(), dim="t").name is None
