"""What the frames of every library share: they go column by column."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from .._groups import Groups
from .._rows import DEFAULT, Axis, Default, Rows, axes
from .._samples import Samples, concatenated
from .._types import Array, Measure, narrowed
from . import container_of
from .base import Call, Container, Key, Reduction


class Frame(Container, ABC):
    may_be_empty = True
    has_nulls = True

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
        self, keys: list[Key], names: list[Any], results: list[Array], reduction: Reduction
    ) -> Any:
        """A frame of the results of these columns, with a row for each group and probability."""

    def apply(self, call: Call, axis: Axis | Default, reduction: Reduction | None = None) -> Any:
        axis = 0 if axis is DEFAULT else axis
        is_one_array = reduction is not None and (reduction.keepdims or np.ndim(reduction.weights) == 2)
        if axis is None or axes(axis, 2) != [0] or is_one_array:
            return call(self, axis)
        results = each_named(self.columns(), "column", lambda column: call(column, 0))
        return self.of_columns(results) if reduction is None else self.of_results(results, reduction)

    def apply_by_group(self, call: Call, groups: Groups, keys: list[Key], reduction: Reduction | None) -> Any:
        key_names = [key.name for key in keys if key.is_column]
        columns = list(self.columns())
        others = [(name, column) for name, column in columns if name not in key_names]

        def apply_to(column: Container) -> Any:
            try:
                return call(column, groups)
            except TypeError as error:
                raise TypeError(f"{error}. Or else name the column in by, or leave it out") from None

        results = each_named(others, "column", apply_to)
        if reduction is not None:
            return self.of_group_results(keys, [name for name, _ in others], results, reduction)
        new = iter(results)
        return self.of_columns([column if name in key_names else next(new) for name, column in columns])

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
        columns = enumerate(container_of(column) for _, column in self.columns())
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

    @abstractmethod
    def series(self, values: Array) -> Any:
        """One of this library's, without nulls."""

    @abstractmethod
    def of_named(self, columns: dict[str, Container]) -> Any:
        """A frame of this library's, from the series of any."""

    def of_group_results(
        self, keys: list[Key], names: list[Any], results: list[Array], reduction: Reduction
    ) -> Any:
        if reduction.is_exact:
            raise TypeError(
                "this frame has no type for fractions: leave out exact=True, or pass NumPy arrays"
            )
        keys, results = in_long_form(keys, results, reduction, "quantile")
        unnamed = ["key"] if len(keys) == 1 else [f"key_{place}" for place in range(len(keys))]
        names = [*(str(key.name or other) for key, other in zip(keys, unnamed, strict=True)), *names]
        for name in names:
            if names.count(name) > 1:
                raise ValueError(
                    f"two columns of the result would be named {name!r}: rename one, "
                    "or if it is a key and a column, give by its name"
                )
        columns = [*(key.held for key in keys), *map(Container, results)]
        return self.of_named(dict(zip(names, columns, strict=True)))

    def of_results(self, results: list[Any], reduction: Reduction) -> Any:
        columns = [np.atleast_1d(result) for result in results]
        # Neither library has a type for fractions.
        if any(column.dtype == object for column in columns) or len(reduction.q_shape) > 1:
            return np.stack(results, axis=-1)
        return self.of_columns([self.series(column) for column in columns])

    def of_row_results(self, results: Array, reduction: Reduction) -> Any:
        return self.series(results) if results.ndim == 1 and results.dtype != object else results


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


def each_named(parts: Iterable[tuple[Any, Any]], noun: str, call: Callable[[Container], Any]) -> list[Any]:
    """The result of `call` for each part. A refusal names the part that caused it."""
    results = []
    for name, part in parts:
        try:
            results.append(call(container_of(part)))
        except (TypeError, ValueError) as error:
            kind = TypeError if isinstance(error, TypeError) else ValueError
            raise kind(f"in {noun} {name!r}, {error}") from None
    return results
