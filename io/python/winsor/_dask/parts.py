"""The partitions of samples with their keys, and the first row of each group."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import dask.array as da
import numpy as np
from dask.base import tokenize
from dask.sizeof import sizeof
from numpy.typing import NDArray

from .._apply import Grouping, grouping_of, is_name, items_of
from .._containers import container_of
from .._containers.base import Key
from .._rows import DEFAULT, Axis, Default, Rows
from .._types import Array
from . import is_dask
from .blocks import joined_along

_OTHER_PARTITIONS = "the keys have other partitions than the samples: make them a column of the frame"


@dataclass(frozen=True)
class Part:
    samples: Any
    # The keys that are no column of the samples.
    keys: tuple[Any, ...]

    def __sizeof__(self) -> int:
        """Dask places tasks, and spills results, by the sizes that they report."""
        return int(sizeof((self.samples, *self.keys)))

    def with_floats(self, like: Any) -> "Part":
        """A column of floats, as `like` has it, may have integers in a partition where nothing is missing."""
        if not hasattr(like, "iloc"):
            return self
        pairs = zip(_types(self.samples), _types(like), strict=True)
        changed = {name: other for (name, own), (_, other) in pairs if own.kind in "iu" and other == "f8"}
        return Part(self.samples.astype(changed), self.keys) if changed else self


def _types(samples: Any) -> Any:
    return samples.dtypes.items() if samples.ndim == 2 else [(samples.name, samples.dtype)]


class _Apart(NamedTuple):
    """Stands in `by` for the key at this place of a part."""

    place: int


@dataclass(frozen=True)
class Layout:
    """How the parts of one collection are grouped."""

    by: list[Any] | None
    axis: Axis | Default
    # Those along which it is split.
    axes: list[int]
    # One with the types that Dask expects.
    example: Part

    def grouping(self, part: Part) -> Grouping | None:
        if self.by is None:
            return None
        container, apart = container_of(part.samples), part.keys
        keys = [
            Key(getattr(apart[own.place], "name", None), container_of(apart[own.place]))
            if isinstance(own, _Apart)
            else container.key_named(own)
            for own in self.by
        ]
        return grouping_of(container, keys, self.axis)

    def firsts(self, part: Part, grouping: Grouping | None) -> Part:
        """A copy of the first row of each group."""
        return self.taken(part, None if grouping is None else grouping.first_rows)

    def taken(self, part: Part, rows: Array | None) -> Part:
        """A copy of these `rows`, or else of the first, if it has one."""
        samples = part.samples
        for axis in self.axes:
            own = np.arange(min(1, samples.shape[axis])) if rows is None else rows
            samples = samples.take(own, axis=axis)
        return Part(samples, tuple(key.take(own) for key in part.keys))

    def size(self, firsts: Part) -> int:
        return int(min(firsts.samples.shape[axis] for axis in self.axes))

    def joined(self, firsts: list[Part]) -> tuple[Part, list[NDArray[np.uint32]]]:
        """The first rows of all their groups, and for each part the number that its groups then have."""
        # An empty partition may have another type.
        sizes = [self.size(own) for own in firsts]
        filled = [own for own, size in zip(firsts, sizes, strict=True) if size] or firsts[:1]
        whole = Part(
            _concatenated([own.samples for own in filled], self.axes[0]),
            tuple(_concatenated(list(own), 0) for own in zip(*(own.keys for own in filled), strict=True)),
        )
        grouping = self.grouping(whole)
        if grouping is None:
            return self.firsts(whole, None), [np.zeros(1, np.uint32)] * len(firsts)
        numbers = np.searchsorted(grouping.groups.offsets, grouping.groups.places, "right") - 1  # type: ignore[call-overload]
        return self.firsts(whole, grouping), np.split(numbers.astype(np.uint32), np.cumsum(sizes)[:-1])


def _concatenated(parts: list[Any], axis: int) -> Any:
    """As Dask joins them when it computes a collection, which unites their categories."""
    if not hasattr(parts[0], "value_counts"):
        return (np.ma if any(map(np.ma.isMaskedArray, parts)) else np).concatenate(parts, axis)
    import pandas as pd
    from dask.dataframe.dispatch import concat

    if parts[0].ndim == 1 or any(isinstance(own, pd.CategoricalDtype) for own in parts[0].dtypes):
        return concat(parts, uniform=True, filter_warning=False)
    # For any other frame Dask turns warnings off, and racing threads may leave them so for good.
    return pd.concat(parts, ignore_index=True).set_axis(concat([own.index for own in parts]))


def is_array(a: Any) -> bool:
    return not hasattr(type(a), "divisions")


def example_of(a: Any) -> Any:
    """A small container in memory, of the same type."""
    return np.zeros([1] * a.ndim, a.dtype) if is_array(a) else a._meta


def in_parts(a: Any, by: Any, axis: Axis | Default) -> tuple[Any, Layout]:
    """A collection whose partitions are each a `Part`. An array's are split only along `axis`."""
    container, items, keys = container_of(example_of(a)), list[Any](), list[Any]()
    for item in [] if by is None else items_of(by, container):
        if is_name(item) or _is_column(item, a):
            items.append(item if is_name(item) else item.name)
            container.key_named(items[-1])
        else:
            items.append(_Apart(len(keys)))
            keys.append(item)
    if by is not None:
        axes = [container.grouped_axis(axis, [])[0]]
    else:
        axes = Rows(a.shape, None if axis is DEFAULT else axis).along if is_array(a) else [0]
    parts = _array_in_parts(a, keys, axes) if is_array(a) else _frame_in_parts(a, keys)
    example = Part(example_of(a), () if is_array(a) else tuple(map(example_of, keys)))
    return parts, Layout(None if by is None else items, axis, axes, example)


def _is_column(key: Any, a: Any) -> bool:
    """As in pandas, by=frame.g means the column g."""
    if is_array(a) or a.ndim < 2 or not is_dask(key) or is_array(key) or key.ndim > 1:
        return False
    return key.name in a.columns and bool(tokenize(a[key.name].optimize()) == tokenize(key.optimize()))


def _array_in_parts(a: Any, keys: list[Any], axes: list[int]) -> Any:
    kept = [axis for axis in range(a.ndim) if axis not in axes]
    if any(a.numblocks[axis] > 1 for axis in kept):
        a = joined_along(a, kept)
    keys = [da.asarray(key) for key in keys]
    for key in keys:
        if key.ndim != 1 or abs(key.shape[0] - a.shape[axes[0]]) > 0:
            raise ValueError(
                f"the keys have the shape {key.shape}, for {a.shape[axes[0]]} rows: give each row a key"
            )
    pairs = [own for key in keys for own in (key, axes)]
    return da.blockwise(_part, range(a.ndim), a, range(a.ndim), *pairs, meta=a._meta)


def _frame_in_parts(a: Any, keys: list[Any]) -> Any:
    if any(not is_dask(key) or is_array(key) or key.ndim > 1 for key in keys):
        raise TypeError(
            "the keys of a Dask series or frame are names, or Dask series: make them a column of it"
        )
    for at, key in enumerate(keys):
        if key.known_divisions and a.known_divisions:
            keys[at] = key if key.divisions == a.divisions else key.repartition(a.divisions, force=True)
        elif key.npartitions != a.npartitions:
            raise ValueError(_OTHER_PARTITIONS)
    return a.map_partitions(_part_of_frame, *keys, meta=a._meta, enforce_metadata=False)


def _part_of_frame(samples: Any, *keys: Any) -> Part:
    if any(len(key) != len(samples) for key in keys):
        raise ValueError(_OTHER_PARTITIONS)
    return Part(samples, keys)


def _part(samples: Any, *keys: Any) -> Part:
    return Part(samples, keys)
