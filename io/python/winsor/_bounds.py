"""The limits of one column or array, and how they are matched with other samples."""

from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

import numpy as np

from ._containers.base import Container
from ._containers.units import check_bare_limits
from ._labels import Labels, plain_labels, respelled
from ._native import Fixed
from ._types import WHOLE_FLOATS_END, Array, are_times


@dataclass(frozen=True)
class Bounds:
    """Each side holds floats, times, durations, or integers and decimals. NaN, NaT or None is no limit."""

    # They have an axis for each of `axes`, and then one for any groups.
    low: Array
    high: Array
    axes: tuple[Labels, ...] = ()
    groups: Labels | None = None
    unit: str | None = None

    def matched(
        self, shape: tuple[int, ...], axes: tuple[Labels, ...], groups: Labels | None
    ) -> tuple[Array, Array]:
        """Both sides in the order of some rows of this `shape` and of their groups, or else one pair."""
        sides = self.low, self.high
        if self.low.ndim == 0:
            return self.low.ravel(), self.high.ravel()
        if self.axes:
            sides = self._by_axes(shape, axes)
        if self.groups is None:
            sides = sides[0][..., np.newaxis], sides[1][..., np.newaxis]
        elif groups is None:
            raise ValueError("the limits are for groups: pass their keys as by, beside a frame or a series")
        else:
            places = _places_of_groups(self.groups, groups)
            sides = sides[0][..., places], sides[1][..., places]
        shape = (*shape, 1 if groups is None else len(groups.keys or []))
        return np.broadcast_to(sides[0], shape).ravel(), np.broadcast_to(sides[1], shape).ravel()

    def _by_axes(self, shape: tuple[int, ...], axes: tuple[Labels, ...]) -> tuple[Array, Array]:
        order = _order([own.name for own in self.axes], [own.name for own in axes])
        low, high = (side.transpose(*order, *range(len(order), side.ndim)) for side in (self.low, self.high))
        if len(axes) == len(order):
            for at, theirs in enumerate(axes):
                ours = self.axes[order[at]]
                if ours.name != theirs.name and None not in (ours.name, theirs.name):
                    raise ValueError(f"the limits lie along {ours.name!r}, and not along {theirs.name!r}")
                if ours.keys is not None and theirs.keys is not None and ours.keys != theirs.keys:
                    places = _places_of_labels(ours, theirs)
                    low, high = low.take(places, at), high.take(places, at)
        if low.shape[: len(order)] != shape:
            raise ValueError(
                f"the limits have the shape {low.shape[: len(order)]}, and these samples need {shape}: "
                "pass samples and an axis like those that the limits came from"
            )
        return low, high

    def check_unit(self, container: Container) -> None:
        """Bare numbers are in the unit of the samples, whatever that is."""
        if self.unit is None and self.low.dtype.kind != "M":
            return
        if (unit := container.origin().unit_name()) == self.unit:
            return
        if self.low.dtype.kind == "M":
            raise TypeError("the samples and the limits must all be times with a zone, or all without")
        raise ValueError(
            f"the limits are in {self.unit}, and the samples in {unit or 'no unit'}: convert them"
        )


def axes_of(container: Container, kept: list[int]) -> tuple[Labels, ...]:
    """The names and labels of these axes."""
    names = getattr(container.given, "dims", None)
    labels = [container.labels(axis) for axis in kept]
    return tuple(
        Labels(None if names is None else names[axis], None if own is None else plain_labels(own))
        for axis, own in zip(kept, labels, strict=True)
    )


def _order(ours: Any, theirs: Any) -> list[int]:
    """The place of each of their names among ours, if they are the same names. Otherwise places match."""
    if len(set(ours)) == len(ours) == len(theirs) and set(ours) == set(theirs):
        return [ours.index(name) for name in theirs]
    return list(range(len(ours)))


def _places_of_groups(ours: Labels, theirs: Labels) -> list[int]:
    if len(ours.name) != len(theirs.name):
        raise ValueError(
            f"the groups of the limits have {len(ours.name)} keys, and by has {len(theirs.name)}"
        )
    keys, order = theirs.keys or [], _order(theirs.name, ours.name)
    if order != sorted(order):
        keys = [tuple(key[at] for at in order) for key in keys]
    with suppress(KeyError):
        return list(map(ours.places.__getitem__, keys))
    places = {respelled(key): place for key, place in ours.places.items()} | ours.places
    for key in keys:
        if key not in places and respelled(key) not in places:
            example = "".join(f", but for others such as {shown(own)!r}" for own in (ours.keys or [])[:1])
            pairs = (pair for own in ours.places for pair in zip(own, key, strict=True) if None not in pair)
            if any(isinstance(own, str) != isinstance(other, str) for own, other in pairs):
                example += ": read the keys of the limits in the type that the data has"
            raise ValueError(f"there are no limits for the group {shown(key)!r}{example}")
    return [places[key if key in places else respelled(key)] for key in keys]


def _places_of_labels(ours: Labels, theirs: Labels) -> list[int]:
    if len(ours.places) != len(ours.keys or []):
        raise ValueError("the labels of the limits repeat, so the samples need the same in the same order")
    try:
        return list(map(ours.places.__getitem__, theirs.keys or []))
    except KeyError as error:
        raise ValueError(f"there are no limits for the {ours.name or 'label'} {error.args[0]!r}") from None


def shown(keys: tuple[Any, ...]) -> Any:
    """A group as a caller names it."""
    return keys[0] if len(keys) == 1 else keys


def for_engine(side: Array, times: np.dtype[Any] | None) -> Any:
    """A side of one dimension as `Fixed` takes it, for samples that are numbers or `times` of this type."""
    if are_times(side):
        if times is None or times.kind != side.dtype.kind:
            kind = "times" if side.dtype.kind == "M" else "durations"
            raise TypeError(f"the limits are {kind}, and the samples are not")
        own, is_absent = side.astype(times), np.isnat(side)
        if not np.array_equal(own.astype(side.dtype), side, equal_nan=True):
            raise ValueError(f"{times} cannot hold a limit in {side.dtype}: give them one unit")
        ticks = own.view(np.int64)
        if (is_absent | (np.abs(ticks) < WHOLE_FLOATS_END)).all():
            return np.where(is_absent, np.nan, ticks)
        return [None if absent else str(tick) for absent, tick in zip(is_absent, ticks.tolist(), strict=True)]
    if times is not None:
        check_bare_limits((float(limit) for limit in side.tolist() if limit is not None), times)
    if side.dtype.kind == "f":
        return np.require(side, np.float64, "A")
    return [None if limit is None else str(Decimal(limit)) for limit in side.tolist()]


def fixed_of(low: Array, high: Array, times: np.dtype[Any] | None) -> Fixed:
    return Fixed(for_engine(low, times), for_engine(high, times))
