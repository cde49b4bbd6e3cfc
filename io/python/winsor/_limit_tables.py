"""Limits as the table that the command reads and writes: the keys, and then column, low and high."""

from collections.abc import Mapping
from datetime import UTC
from typing import Any

import numpy as np

from ._bounds import Bounds, shown
from ._containers import container_of
from ._containers.frames import Frame
from ._labels import Labels, plain_keys, plain_labels, shortest, unguarded
from ._stated import stated
from ._types import Array, are_times

_HEADINGS = ["column", "low", "high"]
# The names under which the index that pandas writes is read back.
_INDEXES = ["", "Unnamed: 0"]


def table_of(columns: dict[Any, Bounds]) -> dict[Any, list[Any]]:
    """The rows go by group, and within each by column."""
    if any(bounds.axes for bounds in columns.values()):
        raise TypeError("limits along an axis make no table: keep low and high, or pickle them")
    rows: dict[tuple[Any, ...], list[tuple[Any, ...]]] = {}
    names: tuple[Any, ...] = ()
    for column, bounds in columns.items():
        groups = bounds.groups or Labels((), [()])
        sides, names = (_cells(side.ravel(), bounds.unit) for side in (bounds.low, bounds.high)), groups.name
        for keys, low, high in zip(groups.keys or [], *sides, strict=True):
            rows.setdefault(keys, []).append((*keys, column, low, high))
    unnamed = ["key"] if len(names) == 1 else [f"key_{place}" for place in range(len(names))]
    headings = [
        other if name is None else name for name, other in zip(names, unnamed, strict=True)
    ] + _HEADINGS
    if len(set(headings)) < len(headings):
        raise ValueError(f"two of the table's columns {headings} would have one name: rename the key")
    in_order = [row for group in rows.values() for row in group]
    return {heading: [row[at] for row in in_order] for at, heading in enumerate(headings)}


def _cells(side: Array, unit: str | None) -> list[Any]:
    cells = plain_labels(side)
    if side.dtype == np.float32:
        return [cell and shortest(cell) for cell in cells]
    if are_times(side) and any(isinstance(cell, str) for cell in cells):
        raise ValueError("a limit is finer than a microsecond, which a table would lose: pickle the limits")
    return [cell and cell.replace(tzinfo=UTC) for cell in cells] if unit == "UTC" else cells


def columns_of(frame: Any, by: Any) -> dict[Any, Bounds]:
    """The limits of each column that the table names."""
    if isinstance(frame, Mapping):
        table = {name: plain_labels(cells) for name, cells in frame.items()}
    elif isinstance(held := container_of(frame), Frame):
        table = {name: plain_keys(container_of(cells)) for name, cells in held.columns()}
    else:
        raise TypeError(f"a {type(frame).__name__} is no frame: pass one, or a dict of columns")
    table = dict(zip(_unguarded(list(table)), map(_unguarded, table.values()), strict=True))
    others = [name for name in table if name not in _HEADINGS + _INDEXES]
    names = tuple(others if by is None else by if isinstance(by, list) else [by])
    for name in [*names, *_HEADINGS]:
        if name not in table:
            raise ValueError(f"the limits lack the column {name!r}: they have {', '.join(map(repr, table))}")
    found: dict[Any, dict[tuple[Any, ...], tuple[Any, Any]]] = {}
    for *keys, column, low, high in zip(*(table[name] for name in [*names, *_HEADINGS]), strict=True):
        pairs = found.setdefault(column, {})
        if tuple(keys) in pairs:
            group = f" and the group {shown(tuple(keys))!r}" if keys else ""
            raise ValueError(f"two rows have limits for the column {column!r}{group}: keep one")
        pairs[tuple(keys)] = low, high
    return {column: _bounds(column, names, pairs) for column, pairs in found.items()}


def _unguarded(cells: list[Any]) -> list[Any]:
    """Where both spellings occur, the apostrophe is part of one."""
    texts = {cell for cell in cells if isinstance(cell, str)}
    bare = {text: own for text in texts if (own := unguarded(text)) not in texts}
    return [bare.get(cell, cell) if isinstance(cell, str) else cell for cell in cells]


def _bounds(column: Any, names: tuple[Any, ...], pairs: dict[tuple[Any, ...], tuple[Any, Any]]) -> Bounds:
    low, high = (np.array(side, object) for side in zip(*pairs.values(), strict=True))
    try:
        return stated(low, high, Labels(names, list(pairs))) if names else stated(low[0], high[0])
    except (TypeError, ValueError) as error:
        raise type(error)(f"for the column {column!r}, {error}") from None
