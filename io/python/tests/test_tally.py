"""Tallies merge in any order, and their pickles open or are refused."""

import copy
import itertools
import pickle
import struct
import zlib
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
from oracle import EVERY, SURPRISES, TYPES, assert_same, draw

import winsor
from winsor import Tally

STORED = Path(__file__).with_name("tallies-1.pickle")


@pytest.mark.filterwarnings(SURPRISES)
@pytest.mark.parametrize("dtype", TYPES)
def test_any_split_gives_the_bits_of_the_whole(dtype):
    rng = np.random.default_rng(0)
    values = rng.choice(draw(dtype, 25), 90)
    parts = [Tally(part) for part in np.split(rng.permutation(values), [0, 1, 30, 30, 70])]
    total = sum(parts)
    assert total == Tally(values) == (parts[5] + parts[2]) + (Tally() + parts[4] + parts[1])
    assert total == pickle.loads(pickle.dumps(total)) == copy.deepcopy(total) != total + parts[1]
    for name in EVERY:
        assert_same(total.stat(name, method="hazen"), winsor.stat(values, name, method="hazen"))


def test_both_zeros_are_one_value():
    for zeros in ([0.0, -0.0], [-0.0, 0.0], [-0.0]):
        for result in (
            Tally(zeros).stat("min"),
            winsor.stat(zeros, "min"),
            winsor.rolling(zeros, 1, "min")[0],
        ):
            assert_same(result, np.float64(0))


def test_types_meet_without_loss_in_any_order():
    parts = [Tally(np.int8([-1])), Tally(np.uint64([2**40])), Tally(np.float32([0.1])), Tally([0.5])]
    for order in itertools.permutations(parts):
        assert sum(order) == Tally([-1, 2**40, float(np.float32(0.1)), 0.5])
    assert (Tally([1]) + Tally([2**64 - 1])).stat("sum", exact=True) == 2**64
    for other in (Tally([-1]), Tally([0.5])):
        with pytest.raises(ValueError, match="exactly"):
            other + Tally([2**64 - 1])
    with pytest.raises(TypeError):
        Tally([1]) + 1


def test_nan_follows_the_policy():
    assert np.isnan((Tally([1]) + Tally([2, np.nan])).stat("max"))
    total = Tally([1]) + Tally([2, np.nan, np.nan], nan_policy="omit")
    assert [total.stat(name) for name in ("max", "n", "missing")] == [2, 2, 2]
    with pytest.raises(ValueError, match="omit"):
        Tally([np.nan], nan_policy="raise")


def test_counts_reach_their_limit_and_stop():
    total = Tally([1, 2, 2])
    for _ in range(61):
        total += total
    total = pickle.loads(pickle.dumps(total))
    assert (total.stat("n", exact=True), total.stat("mean", exact=True)) == (3 << 61, Fraction(5, 3))
    with pytest.raises(ValueError, match="too large"):
        total + total


def test_the_stored_tallies_of_format_1_open_whole():
    assert pickle.loads(STORED.read_bytes()) == {
        "float64": Tally([-np.inf, 0.1, 0.1, 5e-324, np.nan], nan_policy="omit"),
        "float32": Tally(np.float32([0.1, 2.5, 2.5])),
        "int64": Tally(np.ma.array([-(2**63), 7, 7, 0], mask=[0, 0, 0, 1])),
        "uint64": Tally([2**64 - 1]),
        "nan": Tally([1.0, np.nan]),
        "empty": Tally(),
    }


HALVES = np.tile(np.float16([-3, -2, -1, 0, 1]), 1000)


def test_a_stored_tally_whose_values_are_out_of_order_opens_whole():
    """This is the pickle of Tally(HALVES) that a CPU with AVX-512 wrote."""
    stored = pickle.loads(STORED.with_name("tally-1-unsorted.pickle").read_bytes())
    assert stored == Tally(HALVES.astype("f8"))
    assert pickle.loads(pickled(values=(5, 3))) == Tally([5, 5, 3])
    assert pickle.loads(pickled(values=(3, 3))) == Tally([3, 3, 3])


def test_narrow_values_are_counted_piece_by_piece(monkeypatch):
    monkeypatch.setattr("winsor._tally._PIECE", 7)
    mixed = np.float16([-0.0, np.nan, 3] * 5 + [0.0, 3] * 9)
    assert Tally(mixed) == Tally(mixed.astype("f8"))
    assert pickle.loads(pickle.dumps(Tally(HALVES))).stat("sum") == -5000


def pickled(version=1, code=b"i8", missing=0, values=(3, 5), counts=(2, 1), distinct=2):
    """A pickle by the manual's description of the format."""
    body = struct.pack(
        "<8sH2s?QQ2q2Q", b"WINSORTL", version, code, False, missing, distinct, *values, *counts
    )
    data = body + struct.pack("<I", zlib.crc32(body))
    return b"cwinsor\nTally._from_bytes\nC".join([b"\x80\x04", bytes([len(data)]) + data + b"\x85R."])


def test_any_changed_bit_is_refused():
    good = pickled()
    assert pickle.loads(good) == Tally([3, 3, 5])
    for bit in range(8 * good.index(b"WINSORTL"), 8 * (len(good) - 3)):
        damaged = bytearray(good)
        damaged[bit // 8] ^= 1 << bit % 8
        with pytest.raises(ValueError, match="damaged"):
            pickle.loads(damaged)
    (data,) = Tally([3, 3, 5]).__reduce__()[1]
    for length in range(len(data)):
        with pytest.raises(ValueError, match="damaged"):
            Tally._from_bytes(data[:length])


@pytest.mark.parametrize(
    "fault",
    [
        {"code": b"O8"},
        {"distinct": 2**61},
        {"code": b"f8", "values": (3, -1)},
        {"code": b"f8", "values": (-(2**63), 5)},
        {"counts": (0, 1)},
        {"counts": (2**62, 2**62)},
        {"counts": (1, 2**64 - 1)},
        {"missing": 2**63},
    ],
)
def test_nonsense_with_a_right_checksum_is_refused(fault):
    with pytest.raises(ValueError, match="damaged"):
        pickle.loads(pickled(**fault))


def test_a_later_format_asks_for_a_later_winsor():
    with pytest.raises(ValueError, match="version 2.*newer"):
        pickle.loads(pickled(version=2))
