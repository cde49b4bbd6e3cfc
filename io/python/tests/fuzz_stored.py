"""Fuzzes the reading of a stored tally: any bytes are refused, or are a tally that merges and stores again.

With winsor and atheris installed: python io/python/tests/fuzz_stored.py -max_total_time=60
"""

import struct
import sys
import zlib

import atheris

with atheris.instrument_imports(include=["winsor"]):
    from winsor import Tally


def check(data):
    # Chance would never find a right checksum, and seldom a right head.
    body = data[1:]
    if data[:1] >= b"\x40" and len(body) >= 9:
        code = (b"f8", b"f4", b"i8", b"u8")[data[0] % 4]
        distinct, spare = divmod(len(body) - 9, int(code[1:]) + 8)
        body = b"WINSORTL\1\0" + code + body[:9] + struct.pack("<Q", distinct) + body[9 + spare :]
    try:
        tally = Tally._from_bytes(body + struct.pack("<I", zlib.crc32(body)))
    except ValueError:
        return
    assert Tally._from_bytes(tally._to_bytes()) == tally == tally + Tally._from_bytes(emptied(body))
    values, counts, _, _ = tally._contents
    assert tally.stat("n", exact=True) == sum(counts.tolist())
    # Counting the values anew must give the very same ones.
    assert Tally(values)._contents.values.tobytes() == values.tobytes()


def emptied(body):
    head = body[:12] + bytes(17)
    return head + struct.pack("<I", zlib.crc32(head))


if __name__ == "__main__":
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
