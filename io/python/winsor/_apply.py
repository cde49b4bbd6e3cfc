"""Takes a function's work along the axis, the dimension or the groups that its caller chose."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

import numpy as np

from . import _native
from ._containers import container_of, is_list
from ._containers.base import Call, Container, Key, OnDask, Reduction
from ._containers.frames import Frame
from ._containers.units import in_units
from ._groups import Groups
from ._interrupts import interruptibly
from ._labels import Labels, plain_keys
from ._native import Stop
from ._parameters import MOST_SAMPLES
from ._rows import DEFAULT, Axis, Default
from ._types import Array, Measure


@dataclass(slots=True)
class Grouping:
    """The groups that some keys make, in the order of their first rows. It may stand for `by`."""

    keys: list[Key]
    groups: Groups
    first_rows: Array


def apply(
    work: Callable[[Container, Any], Any],
    a: Any,
    axis: Axis | Default,
    dim: Any,
    by: Any,
    reduction: Reduction | None = None,
    rolled: Measure | None = None,
    on_dask: OnDask | None = None,
) -> Any:
    container = container_of(a)
    call = Call(lambda part, along: work(in_units(part), along), rolled, on_dask)
    if dim is not None and axis is not DEFAULT:
        raise TypeError("axis and dim say the same: pass one of them")
    grouping = by
    # The column of weights leaves the frame, and yet it may be a key.
    if not isinstance(by, Grouping | None):
        keys = [_key(item, container) for item in items_of(by, container)]
        grouping = grouping_of(container, keys, axis if dim is None else container.axis_named(dim))
    if reduction is not None and isinstance(name := reduction.weights, str):
        if not isinstance(container, Frame) or [own for own, _ in container.columns()].count(name) != 1:
            raise ValueError(f"weights={name!r} names no one column of a frame: pass the weights themselves")
        reduction.weights, container = container.key_named(name).held.given, container.without(name)
    if by is None:
        if dim is None:
            return container.apply_or_defer(call, axis, reduction)
        return container.apply_by_name(call, dim, reduction)
    keys = grouping.keys
    if reduction is not None:
        keys = [Key(key.name, key.held.taken(grouping.first_rows), key.is_column) for key in keys]
    return container.apply_by_group(call, grouping.groups, keys, reduction)


def grouping_of(container: Container, keys: list[Key], axis: Axis | Default) -> Grouping:
    along, length = container.grouped_axis(axis, keys)
    for key in keys:
        _check(key.held, length, container.labels(along))

    def work(stop: Stop) -> Grouping:
        codes = [np.require(own, np.int64, ["C", "A"]) for key in keys for own in key.held.codes()]
        places = np.zeros(length, np.uint32)
        first_rows, offsets = _native.group(codes, places, stop)
        groups = Groups(along, offsets, places, cache(partial(_labels, keys, first_rows)))
        return Grouping(keys, groups, first_rows)

    return interruptibly(work, length * len(keys), 0, is_slow=True)


def _labels(keys: list[Key], first_rows: Array) -> Labels:
    columns = [plain_keys(key.held.taken(first_rows)) for key in keys]
    names = tuple(None if key.name == "" else key.name for key in keys)
    return Labels(names, list(zip(*columns, strict=True)))


def items_of(by: Any, container: Container) -> Sequence[Any]:
    """A list holds names and arrays. Beside samples without such names, it may be the keys themselves."""
    # A tuple may name a column of pandas.
    if not is_list(type(by)) or isinstance(by, tuple) and isinstance(container, Frame):
        return [by]
    if isinstance(container, Frame) or any(not is_name(item) for item in by[:1]):
        if not by:
            raise ValueError("by is empty: name a key, or leave it out")
        return by  # type: ignore[no-any-return]
    with suppress(TypeError, ValueError):
        for first in by[:1]:
            container.key_named(first)
            return by  # type: ignore[no-any-return]
    return [list(by)]


def is_name(item: Any) -> bool:
    return isinstance(item, str | bytes | tuple) or not hasattr(item, "__len__")


def _key(item: Any, container: Container) -> Key:
    if type(item).__module__.startswith("polars.") and is_name(item):
        raise TypeError("by takes no expression: pass the name of a column, or a series")
    if is_name(item):
        return container.key_named(item)
    held = _ListOfKeys(np.fromiter(item, object, len(item))) if is_list(type(item)) else container_of(item)
    if isinstance(held, Frame):
        raise TypeError("the keys are a frame: pass a list of its columns")
    name = getattr(item, "name", None)
    # As in pandas, by=frame.g means the column g.
    columns = container.columns() if isinstance(container, Frame) and name is not None else []
    return Key(
        name, held, any(own == name and type(it) is type(item) and it.equals(item) for own, it in columns)
    )


class _ListOfKeys(Container):
    """It holds objects, since NumPy would make one text of 1 and "1", and round long integers."""

    def taken(self, rows: Array) -> Container:
        keys = self.given[rows].tolist()
        if set(map(type, keys)) in ({bool}, {int}, {float}, {str}) and np.array(keys).tolist() == keys:
            return Container(np.array(keys))
        return Container(self.given[rows])


def _check(keys: Container, length: int, labels: Any) -> None:
    shape = keys.shape()
    if shape != (length,):
        found = f"are {shape[0]}" if len(shape) == 1 else f"have the shape {shape}"
        raise ValueError(
            f"the keys {found}, for {length} rows: give each row a key, and pass several such arrays as a list"
        )
    if length > MOST_SAMPLES:
        raise ValueError("by takes at most 2**32 - 1 rows: take some of the groups at a time")
    if not (labels is None or keys.labels(0) is None or labels.equals(keys.labels(0))):
        raise ValueError(
            "the keys have another index than the samples, or another order: reindex them to match by "
            "label, or pass keys.to_numpy() to match by place"
        )
