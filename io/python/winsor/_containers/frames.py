"""What the frames of every library share: they go column by column."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from .._rows import DEFAULT, Axis, Default, Rows, axes
from .._samples import Samples, concatenated
from .._types import Array, Measure, narrowed
from . import container_of
from .base import Container, Reduction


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

    def apply(
        self, call: Callable[[Container, Axis], Any], axis: Axis | Default, reduction: Reduction | None = None
    ) -> Any:
        axis = 0 if axis is DEFAULT else axis
        has_weights_by_column = reduction is not None and np.ndim(reduction.weights) == 2
        if axis is None or axes(axis, 2) != [0] or has_weights_by_column:
            return call(self, axis)
        results = each_named(self.columns(), "column", lambda column: call(column, 0))
        return self.of_columns(results) if reduction is None else self.of_results(results, reduction)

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

    def of_results(self, results: list[Any], reduction: Reduction) -> Any:
        columns = [np.atleast_1d(result) for result in results]
        # Neither library has a type for fractions.
        if any(column.dtype == object for column in columns) or len(reduction.q_shape) > 1:
            return np.stack(results, axis=-1)
        return self.of_columns([self.series(column) for column in columns])

    def of_row_results(self, results: Array, reduction: Reduction) -> Any:
        return self.series(results) if results.ndim == 1 and results.dtype != object else results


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
