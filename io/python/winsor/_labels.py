"""The keys of groups and the labels of an axis as plain values, which match between libraries."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time
from functools import cached_property
from typing import Any

import numpy as np

from ._keys import is_null_key

# The apostrophe that the commands put before text which a spreadsheet would run.
_GUARD = re.compile(r"^'(?=[\t\r]|\s*(?:[=@＝＠]|[-+－＋].))")


@dataclass(frozen=True)
class Labels:
    """What the places along one axis are called. Groups have a tuple of names, and a tuple of keys each."""

    name: Any
    # None where the places have only their order.
    keys: list[Any] | None

    @cached_property
    def places(self) -> dict[Any, int]:
        return {key: place for place, key in enumerate(self.keys or [])}


def plain_labels(given: Any) -> list[Any]:
    """Python's own values, with None for every kind of null."""
    is_plain_array = isinstance(given, np.ndarray) and given.dtype.kind not in "Mm"
    labels: list[Any] = given.tolist() if is_plain_array else list(given)
    return labels if set(map(type, labels)) <= {str, int} else list(map(plain_label, labels))


def plain_label(label: Any) -> Any:
    if isinstance(label, tuple):
        return tuple(map(plain_label, label))
    if is_null_key(label):
        return None
    # A time or a duration of pandas. Python's own end at microseconds.
    if hasattr(label, "asm8"):
        if label.asm8.astype(f"{label.asm8.dtype.kind}8[us]") == label.asm8:
            return label.to_pydatetime() if hasattr(label, "to_pydatetime") else label.to_pytimedelta()
        label = label.asm8
    if isinstance(label, np.datetime64 | np.timedelta64):
        if not isinstance(label.item(), int):
            return label.item()
        coarser = label.astype(f"{label.dtype.kind}8[us]")
        return coarser.item() if coarser == label else str(label)
    return label.item() if isinstance(label, np.generic) else label


def plain_keys(held: Any) -> list[Any]:
    """Those of a container. A float32 is its shortest decimal, as in a file."""
    keys = plain_labels(held.plain())
    with suppress(TypeError, ValueError):
        if float in map(type, keys) and held.read().values.dtype == np.float32:
            return [key and shortest(key) for key in keys]
    return keys


def shortest(float32: float) -> float:
    """By way of float64, the shortest decimal might round to a neighbour. Then all the digits stay."""
    short = float(np.format_float_scientific(np.float32(float32)))
    return short if np.float32(short) == np.float32(float32) else float32


def unguarded(label: Any) -> Any:
    return _GUARD.sub("", label) if isinstance(label, str) else label


def respelled(keys: tuple[Any, ...]) -> tuple[Any, ...]:
    """One form for what a file or another library may make of them. pandas has dates as midnights."""
    return tuple(datetime.combine(key, time()) if type(key) is date else unguarded(key) for key in keys)
