"""What the frames of every library share: they go column by column."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from .._groups import Groups, rows_of
from .._rows import DEFAULT, Axis, Default, Rows, axes
from .._samples import Samples, concatenated
from .._types import Array, Measure, are_times, narrowed
from . import container_of
from .base import Call, Container, Key, Reduction
from .units import in_units


class Frame(Container, ABC):
    may_be_empty = True
    has_nulls = True
    # The name of the column that holds the times of moving windows, if one does.
    _passed: tuple[Any, ...] = ()

    @abstractmethod
    def columns(self) -> Iterable[tuple[Any, Any]]:
        """The name of each, and its series."""

    @abstractmethod
    def of_columns(self, columns: list[Any]) -> Any:
        """The same frame with other series in it."""

    @abstractmethod
    def of_results(self, results: list[Any], reduction: Reduction) -> Any:
        """The results of a reduction of each column, under the columns' names."""

    @abstractmethod
    def of_group_results(
        self, keys: list[Key], columns: list[tuple[Any, Any]], results: list[Array], reduction: Reduction
    ) -> Any:
        """A frame of the results of these columns, with a row for each group and probability."""

    def apply(self, call: Call, axis: Axis | Default, reduction: Reduction | None = None) -> Any:
        axis = 0 if axis is DEFAULT else axis
        is_one_array = reduction is not None and (reduction.keepdims or np.ndim(reduction.weights) == 2)
        if axis is None or axes(axis, 2) != [0] or is_one_array:
            if self._passed:
                raise TypeError("on names a column, for windows down a frame: pass the times themselves")
            return super().apply(call, axis, reduction)
        if reduction is None:
            return self._changed(lambda column: call(column, 0), [])
        results = each_named(self.columns(), "column", lambda own: self.marked(own, call(own, 0), None))
        return self.of_results(results, reduction)

    def marked(self, column: Container, results: Any, groups: Groups | None) -> Any:
        """The results of a column, with those that are missing marked in this library's way."""
        return results

    @abstractmethod
    def without(self, name: Any) -> Container:
        """The frame of its other columns."""

    def apply_by_group(self, call: Call, groups: Groups, keys: list[Key], reduction: Reduction | None) -> Any:
        def apply_to(column: Container) -> Any:
            try:
                return call(column, groups)
            except TypeError as error:
                raise TypeError(f"{error}. Or else name the column in by, or leave it out") from None

        key_names = [key.name for key in keys if key.is_column]
        if reduction is None:
            return self._changed(apply_to, key_names)
        others = [(name, column) for name, column in self.columns() if name not in key_names]
        results = each_named(others, "column", lambda own: self.marked(own, apply_to(own), groups))
        return self.of_group_results(keys, others, results, reduction)

    def _changed(self, change: Callable[[Container], Any], key_names: list[Any]) -> Any:
        columns, passed = list(self.columns()), [*key_names, *self._passed]
        others = [(name, column) for name, column in columns if name not in passed]
        check_labels_are_meant(others, "column")
        new = iter(each_named(others, "column", change))
        return self.of_columns(
            [self.passed_on(own) if name in passed else next(new) for name, own in columns]
        )

    def passed_on(self, column: Any) -> Any:
        """One for a result, through which the input cannot be changed."""
        return column

    def timed_by(self, on: Any) -> Any:
        if not np.isscalar(on):
            return on
        names = [name for name, _ in self.columns()]
        if names.count(on) != 1:
            raise ValueError(f"on={on!r} must name exactly one of the columns {names}")
        self._passed = (on,)
        return self.key_named(on).held.given

    def _series(self) -> list[Container]:
        return [container_of(column) for _, column in self.columns()]

    def times(self) -> Array | None:
        """Columns are taken together only if they have one type and zone."""
        types = {str(own.dtype if hasattr(own, "dtype") else own.type) for _, own in self.columns()}
        parts: list[Any] = [own.times() for own in self._series()] if len(types) == 1 else [None]
        return None if any(part is None for part in parts) else np.stack(parts, axis=1, casting="no")

    def typed(self, results: Any) -> Any:
        return self._series()[0].typed(results) if are_times(results) else results

    def with_times(self, times: Array, measure: Measure) -> Any:
        return self.of_columns(
            [own.with_times(times[:, at], measure) for at, own in enumerate(self._series())]
        )

    def grouped_axis(self, axis: Axis | Default, keys: list[Key]) -> tuple[int, int]:
        if axis is not DEFAULT and (axis is None or axes(axis, 2) != [0]):
            raise ValueError("by groups the rows of a frame, column by column: leave out axis")
        return 0, self.given.shape[0]

    def key_named(self, name: Any) -> Key:
        found = [column for own, column in self.columns() if own == name]
        if len(found) != 1:
            raise ValueError(
                f"by names {name!r}, and the frame has {len(found) or 'no'} columns of that name: "
                "pass the name of one column, a series or an array of keys, or a list of those"
            )
        return Key(name, container_of(found[0]), is_column=True)

    def read(self) -> Samples:
        parts = each_named(self.columns(), "column", lambda column: column.read()[np.newaxis])
        if not parts:
            return Samples(np.zeros(self.given.shape))
        columns = concatenated(parts)
        return Samples(columns.values.T, None if columns.mask is None else columns.mask.T)

    def winsorized(self, samples: Samples) -> Any:
        """For limits that several columns share, which are found in a type that holds them all."""
        parts = (samples[:, place] for place in range(samples.values.shape[1]))

        def in_own_type(column: Container) -> Any:
            own = column.read()
            return column.winsorized(Samples(_held(next(parts), own.values.dtype), own.mask))

        return self.of_columns(each_named(self.columns(), "column", in_own_type))

    def rolled(self, results: Samples, measure: Measure) -> Any:
        columns = enumerate(self._series())
        return self.of_columns([column.rolled(results[:, place], measure) for place, column in columns])

    def reduced(self, results: Array, rows: Rows, reduction: Reduction) -> Any:
        if reduction.keepdims:
            return results
        if rows.kept == [1]:
            return self.of_results(list(np.moveaxis(results, -1, 0)), reduction)
        return self.of_row_results(results, reduction) if rows.kept == [0] else results[()]

    @abstractmethod
    def of_row_results(self, results: Array, reduction: Reduction) -> Any:
        """The results of a reduction of each row."""


class FrameWithoutIndex(Frame):
    """A frame of polars or Arrow. Its results are a frame of one row, or of one for each probability."""

    def labels(self, axis: int) -> Any:
        return [name for name, _ in self.columns()] if axis == 1 else None

    def marked(self, column: Container, results: Any, groups: Groups | None) -> Any:
        return with_gaps_masked(column, results, groups)

    @abstractmethod
    def series(self, values: Any) -> Any:
        """One of this library's, from that or NumPy's array, whose mask becomes nulls."""

    @abstractmethod
    def of_named(self, columns: dict[str, Container]) -> Any:
        """A frame of this library's, from the series of any."""

    def of_group_results(
        self, keys: list[Key], columns: list[tuple[Any, Any]], results: list[Array], reduction: Reduction
    ) -> Any:
        if reduction.is_exact:
            raise TypeError(
                "this frame has no type for fractions: leave out exact=True, or pass NumPy arrays"
            )
        keys, results = in_long_form(keys, results, reduction, "quantile")
        unnamed = ["key"] if len(keys) == 1 else [f"key_{place}" for place in range(len(keys))]
        names = [str(key.name or other) for key, other in zip(keys, unnamed, strict=True)]
        names += [name for name, _ in columns]
        for name in names:
            if names.count(name) > 1:
                raise ValueError(
                    f"two columns of the result would be named {name!r}: rename one, "
                    "or if it is a key and a column, give by its name"
                )
        series = [key.held for key in keys]
        series += [container_of(self.series(own)) for own in each_typed(columns, results)]
        return self.of_named(dict(zip(names, series, strict=True)))

    def of_results(self, results: list[Any], reduction: Reduction) -> Any:
        columns = [np.atleast_1d(result) for result in results]
        # Neither library has a type for fractions.
        if any(column.dtype == object for column in columns) or len(reduction.q_shape) > 1:
            return np.stack([np.ma.getdata(own) for own in results], axis=-1)
        return self.of_columns([self.series(column) for column in each_typed(self.columns(), columns)])

    def of_row_results(self, results: Array, reduction: Reduction) -> Any:
        return self.series(self.typed(results)) if results.ndim == 1 and results.dtype != object else results


def with_gaps_masked(column: Container, results: Any, groups: Groups | None) -> Any:
    """In polars and Arrow no result is null, since NaN is a value there. A NaN that propagates stays."""
    if np.asarray(results).dtype.kind != "f" or not (gaps := np.isnan(results)).any():
        return results
    samples = in_units(column).samples()
    rows = rows_of(samples.values.shape, groups)
    nans = rows.of(Samples(np.isnan(samples.values) & ~samples.full_mask())).values.ravel()
    has_nan = nans.any() if groups is None else np.diff(np.append(0, nans.cumsum())[groups.offsets]) > 0
    return np.ma.MaskedArray(results, gaps & ~has_nan)


def in_long_form(
    keys: list[Key], results: list[Array], reduction: Reduction, name: str | None
) -> tuple[list[Key], list[Array]]:
    """Several probabilities become a last key of this name, as in the grouped quantiles of pandas."""
    if not reduction.q_shape:
        return keys, results
    q, groups = np.asarray(reduction.q, float).ravel(), len(keys[0].held.given)
    repeated = [Key(key.name, key.held.taken(np.arange(groups).repeat(len(q)))) for key in keys]
    return [*repeated, Key(name, Container(np.tile(q, groups)))], [
        np.moveaxis(result, -1, 0).ravel() for result in results
    ]


def _held(samples: Samples, dtype: np.dtype[Any]) -> Array:
    """A column in its own type, which need not hold what other columns have caused."""
    values = np.where(samples.full_mask(), np.zeros((), samples.values.dtype), samples.values)
    with np.errstate(invalid="ignore", over="ignore"):
        own = narrowed(values, dtype)
        # Rounding to an integer could carry a value past the other limit.
        is_held = np.isinf(own) == np.isinf(values) if dtype.kind == "f" else own == values
    if not is_held.all():
        raise ValueError(f"{dtype} cannot hold a limit or a NaN of other columns: give them all one type")
    return own


def each_typed(columns: Iterable[tuple[Any, Any]], results: list[Any]) -> list[Any]:
    pairs = zip(columns, results, strict=True)
    return [container_of(column).typed(own) if are_times(own) else own for (_, column), own in pairs]


def check_labels_are_meant(parts: list[tuple[Any, Any]], noun: str) -> None:
    """Nobody who winsorizes or smooths a panel wants its dates, categories or flags changed too."""
    found = each_named(parts, noun, lambda part: "times" if part.holds_instants() else part.kind_of_labels())
    for (name, _), kind in zip(parts, found, strict=True):
        if kind is not None and None in found:
            also = ", or in on for a window by time" if kind == "times" else ""
            raise TypeError(
                f"{noun} {name!r} holds {kind}, which would be changed like the values beside them: "
                f"leave it out, pass it by itself, or name it in by{also}"
            )


def each_named(parts: Iterable[tuple[Any, Any]], noun: str, call: Callable[[Container], Any]) -> list[Any]:
    """The result of `call` for each part. A refusal names the part that caused it."""
    results = []
    for name, part in parts:
        try:
            container = container_of(part)
            container.column = name
            results.append(call(container))
        except (TypeError, ValueError) as error:
            kind = TypeError if isinstance(error, TypeError) else ValueError
            raise kind(f"in {noun} {name!r}, {error}") from None
    return results
