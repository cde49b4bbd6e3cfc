"""Limits that are found or stated once, and applied to other samples."""

from collections.abc import Callable, Mapping
from typing import Any, Self

import numpy as np

from . import _limit_states, _limit_tables
from ._bounds import Bounds, axes_of, fixed_of, shown
from ._containers import container_of
from ._containers.base import Container
from ._containers.frames import Frame
from ._groups import Along, Groups
from ._labels import Labels, plain_label, plain_labels, unguarded
from ._native import Fixed
from ._parameters import Cut, Ratio, cut_of
from ._rows import DEFAULT, Axis, Default, Rows
from ._stated import stated
from ._types import Array
from ._warnings import Remarks


class Limits:
    """Fixed limits, which serve as the cut of winsorize(), trim_mean() and winsorized_mean().

    winsor.limits() finds them. To state them, give each side as a number, a time or a duration; as an
    array with one for each place that `axis` will leave; or as a dict or a pandas series with one for
    each column. None is no limit. from_frame() takes limits for groups. They can be pickled.

    Columns, groups and labels match by name, and one that the limits lack is a ValueError. The calls
    take the axis, dim and names of by that the limits were found with, unless they are given others.
    A key that is a date matches its midnight without a zone, which is what pandas makes of it.

    A column with None on both sides passes through. Among integers and decimals, a float limit stands for
    its shortest decimal. winsorize() refuses to round them to beyond a stated limit, as 0 would stay 0
    under Limits(0.4, 8), but it rounds the limits from limits() or from_frame().

    >>> from winsor import winsorize
    >>> winsorize([1.5, 4.0, 9.0], Limits(2, 8))
    array([2., 4., 8.])
    """

    # Pickles name the class by this.
    __module__ = "winsor"
    __slots__ = ("_along", "_columns", "_is_by_column", "_is_stated")

    def __init__(self, low: Any = None, high: Any = None) -> None:
        sides = [_by_column(side) for side in (low, high)]
        names = [name for side in sides for name in side or []]
        self._is_by_column = sides != [None, None]
        # Integers and decimals may be rounded to beyond limits that were found, but not beyond these.
        self._is_stated = True
        # The keywords axis and dim, if the limits were found with them.
        self._along: dict[str, Any] = {}
        # Without a frame there is one entry, under the name of the series or None.
        self._columns: dict[Any, Bounds] = {} if self._is_by_column else {None: stated(low, high)}
        for name in names:
            pair = [
                given if own is None else own.get(name) for own, given in zip(sides, (low, high), strict=True)
            ]
            # Otherwise this would read as limits that are missing, which give a warning.
            if all(side is None for side in pair):
                pair = [-np.inf, np.inf]
            try:
                self._columns[name] = stated(*pair)
            except (TypeError, ValueError) as error:
                raise type(error)(f"for the column {name!r}, {error}") from None

    @property
    def low(self) -> Any:
        """A scalar, or an array along an axis. It is within a dict for groups, and that within one for
        the columns of a frame. NaN, NaT or None is no limit, and times with a zone are in UTC."""
        return self._side("low")

    @property
    def high(self) -> Any:
        """The upper limits, in the form of `low`."""
        return self._side("high")

    def to_frame(self, make: Callable[[dict[Any, list[Any]]], Any] | None = None) -> Any:
        """The table of the command `winsor limits`: any keys, and then column, low and high.

        It is a frame of pandas, or what `make` gives, such as polars.DataFrame, pyarrow.table or dict.
        A float32 limit or key is written as its shortest decimal.

        >>> Limits({"t": 2}, {"t": 8}).to_frame(dict)
        {'column': ['t'], 'low': [2.0], 'high': [8.0]}
        """
        if make is None:
            from pandas import DataFrame

            return DataFrame(_limit_tables.table_of(self._columns))
        return make(_limit_tables.table_of(self._columns))

    @classmethod
    def from_frame(cls, frame: Any, by: Any = None) -> Self:
        """The limits in such a table: a frame of pandas, polars or Arrow, or a dict of columns.

        Its keys are the columns that `by` names, or by default all but column, low and high. They must
        have the type that the data has: the text "7" is not the number 7. The index that pandas writes is
        ignored, and so is the apostrophe with which the commands guard against formulas.
        """
        columns = _limit_tables.columns_of(frame, by)
        return cls._holding(columns, list(columns) != [None], {})

    def __eq__(self, other: object) -> bool:
        return self._state() == other._state() if isinstance(other, Limits) else NotImplemented

    def __repr__(self) -> str:
        count = sum(bounds.low.size for bounds in self._columns.values())
        if count > 8:
            return f"<Limits: {count} pairs>"
        with np.printoptions(legacy="1.25"):
            return f"Limits({self.low!r}, {self.high!r})"

    def __reduce__(self) -> tuple[Any, tuple[int, dict[str, Any]]]:
        return self._from_state, (_limit_states.VERSION, {**self._state(), "is_stated": self._is_stated})

    def _state(self) -> dict[str, Any]:
        columns = {name: _limit_states.state_of(bounds) for name, bounds in self._columns.items()}
        return {"columns": columns, "is_by_column": self._is_by_column, "along": self._along}

    @classmethod
    def _from_state(cls, version: int, state: dict[str, Any]) -> Self:
        """Stored pickles call this, so it keeps its name."""
        if version != _limit_states.VERSION:
            raise ValueError(f"the limits are of version {version}, from a later release: upgrade winsor")
        columns = {name: _limit_states.bounds_of(own) for name, own in state["columns"].items()}
        limits = cls._holding(columns, state["is_by_column"], state["along"])
        limits._is_stated = state.get("is_stated", False)
        return limits

    @classmethod
    def _holding(cls, columns: dict[Any, Bounds], is_by_column: bool, along: dict[str, Any]) -> Self:
        limits = cls.__new__(cls)
        limits._columns, limits._is_by_column, limits._along = columns, is_by_column, along
        limits._is_stated = False
        return limits

    def _side(self, name: str) -> Any:
        def of(bounds: Bounds) -> Any:
            side = getattr(bounds, name).copy()
            if bounds.groups is None:
                return side[()]
            return dict(zip(map(shown, bounds.groups.keys or []), np.moveaxis(side, -1, 0), strict=True))

        sides = {column: of(bounds) for column, bounds in self._columns.items()}
        return sides if self._is_by_column else sides.popitem()[1]

    def _keywords(self, a: Any, axis: Axis | Default, dim: Any, by: Any) -> tuple[Axis | Default, Any, Any]:
        """Those of a call, with its own in place of what the caller left out."""
        if axis is DEFAULT and dim is None:
            axis, dim = self._along.get("axis", DEFAULT), self._along.get("dim")
        groups = next((bounds.groups for bounds in self._columns.values()), None)
        if groups is not None and type(a).__module__.startswith("polars.") and container_of(a).is_expression:
            raise TypeError("the limits are for groups, whose keys an expression lacks: pass the frame")
        if by is None and groups is not None and None not in groups.name:
            by = list(groups.name) if len(groups.name) > 1 else groups.name[0]
        return axis, dim, by

    def _needs_labels(self) -> bool:
        return list(self._columns) != [None] or self._columns[None].low.ndim > 0

    def _fixed(self, container: Container, rows: Rows, along: Along) -> Fixed:
        times = container.times()
        return fixed_of(*self._sides(container, rows, along), None if times is None else times.dtype)

    def _sides(self, container: Container, rows: Rows, along: Along) -> tuple[Array, Array]:
        """The limits of each group of each of these rows, or one pair for them all."""
        origin = container.origin()
        if isinstance(origin, Frame) and self._needs_labels() and rows.kept == [1]:
            parts = [self._of_column(name) for name, _ in origin.columns()]
            shape: tuple[int, ...] = ()
        elif isinstance(origin, Frame) and list(self._columns) != [None]:
            raise ValueError("the limits are for columns, so a frame must go by column: leave out axis")
        else:
            parts, shape = [self._of_part(origin)], rows.outer_shape
        labels, sides = None, []
        for bounds in parts:
            bounds.check_unit(container)
            if isinstance(along, Groups) and bounds.low.ndim:
                labels = along.labels() if along.labels and bounds.groups else _unnamed(along, bounds)
            sides.append(
                bounds.matched(shape, axes_of(origin, rows.kept if bounds.axes and shape else []), labels)
            )
        low, high = (_joined([pair[side] for pair in sides]) for side in (0, 1))
        return low, high

    def _of_column(self, name: Any) -> Bounds:
        if list(self._columns) == [None]:
            return self._columns[None]
        try:
            return self._columns.get(plain_label(name)) or self._columns[unguarded(name)]
        except KeyError:
            known = ", ".join(map(repr, list(self._columns)[:8])) + ", ..." * (len(self._columns) > 8)
            raise ValueError(
                f"there are no limits for {name!r}, only for {known or 'no column'}: "
                "pass only the columns that have limits, or state None for it in Limits"
            ) from None

    def _of_part(self, container: Container) -> Bounds:
        """A series by itself takes the limits of another series, whatever their names."""
        name = name_of(container)
        if container.column is not None or self._is_by_column and name is not None:
            return self._of_column(name)
        if len(self._columns) != 1:
            raise ValueError("the limits are for several columns: pass a frame, or a series with its name")
        return next(iter(self._columns.values()))


def name_of(container: Container) -> Any:
    """That of a column or a series, or None."""
    if container.column is not None:
        return plain_label(container.column)
    name = None if isinstance(container, Frame) else getattr(container.given, "name", None)
    return None if name == "" else plain_label(name)


def spelled(cut: Cut | Limits, has_weights: bool = False) -> str | list[Ratio]:
    """The cut of a question. Limits take the place of this one later, group by group."""
    return "at:-inf:inf" if isinstance(cut, Limits) else cut_of(cut, has_weights)


def reworded(remarks: Remarks) -> Remarks:
    """The engine knows a group without limits only as one without a result."""
    gap, doubt = remarks
    return gap and gap.replace("the result has no value", "some limits are missing, or give no value"), doubt


def _by_column(side: Any) -> dict[Any, Any] | None:
    if isinstance(side, Mapping) or hasattr(side, "iloc") and side.ndim == 1:
        columns = dict(zip(plain_labels(side.keys()), (limit for _, limit in side.items()), strict=True))
        if len(columns) < len(side):
            raise ValueError("a column is named twice: keep one")
        return columns
    return None


def _unnamed(groups: Groups, bounds: Bounds) -> Labels | None:
    """Limits for all groups alike need only their number."""
    return None if bounds.groups else Labels((), [()] * (len(groups.offsets) - 1))


def _joined(sides: list[Any]) -> Any:
    """A frame that is refused as a whole goes column by column."""
    if len({side.dtype.kind for side in sides}) > 1:
        raise TypeError("the columns have limits of several kinds")
    return np.concatenate(sides) if sides else np.zeros(0)
