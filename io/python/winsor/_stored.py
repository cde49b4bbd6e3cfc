"""A tally as bytes. docs/python.md describes the format; every version of it must stay readable."""

import struct
import zlib
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._types import Array

MOST_COUNTED = 2**63 - 1

_MAGIC = b"WINSORTL"
_VERSION = 1
# The magic, the version, the type of the values, whether a NaN came, missing and distinct values.
_HEAD = struct.Struct("<8sH2s?QQ")
_CHECKSUM = struct.Struct("<I")
_TYPES = (b"f8", b"f4", b"i8", b"u8")


class Contents(NamedTuple):
    # Distinct, ascending, and of a type that the engine takes.
    values: Array
    counts: NDArray[np.uint64]
    missing: int
    has_nan: bool


def to_bytes(contents: Contents) -> bytes:
    values, counts, missing, has_nan = contents
    code = values.dtype.str[1:]
    head = _HEAD.pack(_MAGIC, _VERSION, code.encode(), has_nan, missing, len(values))
    body = head + values.astype(f"<{code}").tobytes() + counts.astype("<u8").tobytes()
    return body + _CHECKSUM.pack(zlib.crc32(body))


def from_bytes(data: bytes) -> Contents:
    if not isinstance(data, bytes) or len(data) < _HEAD.size + _CHECKSUM.size:
        raise _damage("it is cut short")
    # Every version starts with the magic and its number, and ends in this checksum.
    body = memoryview(data)[: -_CHECKSUM.size]
    magic, version, code, has_nan, missing, distinct = _HEAD.unpack_from(body)
    if magic != _MAGIC or _CHECKSUM.unpack_from(data, len(body)) != (zlib.crc32(body),):
        raise _damage("its checksum is wrong")
    if version != _VERSION:
        raise ValueError(f"this tally has format version {version}: open it with a newer winsor")
    if code not in _TYPES or len(body) != _HEAD.size + distinct * (int(code[1:]) + 8):
        raise _damage("its length or type is wrong")

    values = np.frombuffer(body, f"<{code.decode()}", distinct, _HEAD.size).astype(code.decode())
    counts = np.frombuffer(body, "<u8", distinct, _HEAD.size + values.nbytes).astype(np.uint64)
    if np.isnan(values).any() or np.signbit(values[values == 0]).any():
        raise _damage("it holds a NaN or a negative zero")
    # Two counts in range cannot wrap around, so the first total out of range shows.
    in_range = (counts <= MOST_COUNTED) & (counts.cumsum() <= MOST_COUNTED)
    if missing > MOST_COUNTED or not (counts.all() and in_range.all()):
        raise _damage("a count is out of range")
    # Format 1 allows any order and repeats, which NumPy's unique gave for float16 on a CPU with AVX-512.
    if not (values[:-1] < values[1:]).all():
        values, counts = _native.merge(values, counts)
    return Contents(values, counts, missing, has_nan)


def _damage(sign: str) -> ValueError:
    return ValueError(f"this pickled tally is damaged, as {sign}: restore it, or count its samples again")
