"""Keys of any type as columns of integers, which are equal just where the keys are."""

from itertools import count
from typing import Any

import numpy as np

from ._types import Array

# Python does not answer Ctrl-C while it maps a list, so it gets this many objects at a time.
_PIECE = 2**18


def codes_of(keys: Array) -> list[Array]:
    """The two zeros are one key, and so are all NaN."""
    kind = keys.dtype.kind
    if kind in "biumM":
        return [keys.astype(np.int64, copy=False)]
    if kind == "f" and keys.itemsize <= 8:
        floats = np.add(keys, 0, dtype=np.float64)
        floats[np.isnan(floats)] = np.nan
        return [floats.view(np.int64)]
    if kind in "SU":
        # Text is padded with zeros, here to whole words.
        words = keys.itemsize // 8 + bool(keys.itemsize % 8)
        padded = keys.astype(f"{kind}{words * (8 if kind == 'S' else 2)}")
        return list(padded.view(np.int64).reshape(len(keys), words).T)
    return [_first_rows(keys)]


def masked_codes(keys: Array, nulls: Array | None) -> list[Array]:
    """The nulls are one key, whatever lies under them."""
    if nulls is None or not nulls.any():
        return codes_of(keys)
    keys = keys.copy()
    keys[nulls] = keys[[np.argmin(nulls)]] if not nulls.all() else np.zeros(1, keys.dtype)
    return [*codes_of(keys), nulls]


def _first_rows(keys: Array) -> Array:
    """For each object, the first row that has an equal one. None and NaN are one key."""
    first_row: dict[Any, int] = {}
    rows, codes = count(), np.empty(len(keys), np.int64)
    for start in range(0, len(keys), _PIECE):
        piece = keys[start : start + _PIECE].tolist()
        try:
            codes[start : start + _PIECE] = np.fromiter(map(first_row.setdefault, piece, rows), np.int64)
        except TypeError as error:
            raise TypeError(f"a key is no plain value ({error}): give each row a number or a text") from None
    is_null = np.zeros(len(keys), bool)
    is_null[[row for key, row in first_row.items() if is_null_key(key)]] = True
    codes[is_null[codes]] = -1
    return codes


def is_null_key(key: Any) -> bool:
    """NaN and NaT differ from themselves, and the comparison of pandas' NA is NA."""
    is_itself = key == key  # noqa: PLR0124
    return key is None or not (is_itself is True or is_itself is np.True_)
