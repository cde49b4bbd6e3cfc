"""What every container can do, as NumPy's arrays do it."""

from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, TypeAlias

import numpy as np

from .. import _objects
from .._groups import Groups
from .._keys import codes_of, masked_codes
from .._native import Question
from .._parameters import NanPolicy
from .._rows import DEFAULT, Axis, Default, Rows, axes
from .._samples import Decimals, Samples, numbers
from .._types import Array, Measure, are_times


@dataclass(slots=True)
class Reduction:
    """What is asked of each row, as far as a container needs it to label the results."""

    measure: Measure
    # The probabilities of quantiles, as the caller gave them. Their shape comes first in the results'.
    q: Any = None
    q_shape: tuple[int, ...] = ()
    weights: Any = None
    keepdims: bool = False
    is_exact: bool = False


# A function's work on a Dask array along an axis, given the usual policy and whether to stay lazy.
OnDask: TypeAlias = Callable[[Any, Axis, NanPolicy, bool], Any]


@dataclass(slots=True, frozen=True)
class Call:
    """A function's work on a container that is taken as a whole, along an `Axis` or within `Groups`."""

    work: Callable[["Container", Any], Any]
    # What a moving statistic puts in the samples' places.
    rolled: Measure | None = None
    # Unless it needs more than the bare samples, such as their labels.
    on_dask: OnDask | None = None

    def __call__(self, container: "Container", along: Any) -> Any:
        return self.work(container, along)


class Container:
    """A plain array. Other containers change what they do differently."""

    # The policy of a reduction whose caller gave none.
    nan_policy: NanPolicy = "propagate"
    # pandas passes an empty series for each period without rows, so that must not be an error.
    may_be_empty = False
    has_unit = False
    # Whether it can mark a value as missing by other means than NaN.
    has_nulls = False
    # Whether it only says where samples will come from.
    is_expression = False
    # Its name in the frame or the dataset that it is part of.
    column: Any = None
    # The integers that it reads stand for themselves times ten to this.
    exponent = 0

    def __init__(self, given: Any) -> None:
        self.given = given

    def read(self) -> Samples:
        return Samples(numbers(self.given))

    def times(self) -> Array | None:
        """Its times or durations as NumPy's, if it holds those: in UTC, and with NaT for a null."""
        if self._holds_objects():
            return _objects.times_in(self.given)
        return self.given if are_times(self.given) else None

    def decimals(self) -> Decimals | None:
        return _objects.decimals_in(self.given) if self._holds_objects() else None

    def _holds_objects(self) -> bool:
        return type(self.given) is np.ndarray and self.given.dtype.kind == "O"

    def holds_instants(self) -> bool:
        """Whether it holds times or dates, which say when a sample was taken more often than they are one."""
        times = self.times()
        return times is not None and times.dtype.kind == "M"

    def origin(self) -> "Container":
        """The container of what the caller gave, where this one reads that in other units."""
        return self

    def unit_name(self) -> str | None:
        """That of a quantity. Times with a zone are read in "UTC"."""
        if not self.holds_instants():
            return None
        return "UTC" if getattr(self.typed(np.datetime64(0, "us")), "tzinfo", None) else None

    def kind_of_labels(self) -> str | None:
        """What it holds, if that may be read as numbers but more often says what a row is."""
        return "flags" if str(getattr(self.given, "dtype", "")).lower().startswith("bool") else None

    def timed_by(self, on: Any) -> Any:
        """The times that `on` stands for. A column that it names will pass through."""
        if np.isscalar(on):
            raise TypeError(f"on={on!r} names a column, for windows down a frame: pass the times themselves")
        return on

    def samples(self) -> Samples:
        """pandas tries a function on each element first, and on the series only if that raises."""
        samples = self.read()
        if samples.values.ndim == 0:
            raise TypeError("the samples are one scalar: pass a list, an array, a series or a frame")
        return samples

    def chunks(self) -> list[Samples]:
        """The samples as they lie in memory. Only a column has several chunks."""
        return [self.samples()]

    def apply(
        self,
        call: Call,
        axis: Axis | Default,
        reduction: Reduction | None = None,
    ) -> Any:
        """Gives `call` the whole container, or each part that is to be taken by itself."""
        results = call(self, None if axis is DEFAULT else axis)
        return results if reduction is None or reduction.keepdims else self.typed(results)

    def apply_or_defer(self, call: Call, axis: Axis | Default, reduction: Reduction | None) -> Any:
        """Like `apply`, for a `call` that also takes groups. An expression needs that to call it later."""
        return self.apply(call, axis, reduction)

    def apply_by_name(self, call: Call, dim: Any, reduction: Reduction | None) -> Any:
        """Like `apply`, along the dimensions of these names."""
        return self.apply(call, self.axis_named(dim), reduction)

    def apply_by_group(
        self, call: Call, groups: Groups, keys: list["Key"], reduction: Reduction | None
    ) -> Any:
        """Like `apply`. The results of a reduction get the `keys`, which hold one row for each group."""
        results = call(self, groups)
        if reduction is None:
            return results
        own = tuple(key.held.returned() for key in keys)
        return own[0] if len(own) == 1 else own, self.typed(results)

    def axis_named(self, dim: Any) -> Axis:
        raise TypeError("dim is for xarray, whose dimensions have names: pass axis instead")

    def grouped_axis(self, axis: Axis | Default, keys: list["Key"]) -> tuple[int, int]:
        """The axis that the keys lie along, and its length."""
        shape = self.shape()
        along = axes(axis, len(shape)) if isinstance(axis, int | np.integer | tuple) else range(len(shape))
        if len(along) != 1:
            raise ValueError(f"the keys lie along one of {len(shape)} dimensions: pass its number as axis")
        return along[0], shape[along[0]]

    def shape(self) -> tuple[int, ...]:
        # Only a scalar has no shape, and reading it gives the right error.
        return tuple(self.given.shape) or self.samples().values.shape

    def key_named(self, name: Any) -> "Key":
        raise TypeError(
            f"by names {name!r}, but the samples have no columns: pass an array with a key for each sample"
        )

    def codes(self) -> list[Array]:
        """As keys: integers that agree in all these columns just where the keys do."""
        return codes_of(self.given)

    def taken(self, rows: Array) -> "Container":
        """As keys: those of these rows."""
        return type(self)(self.given[rows])

    def plain(self) -> Any:
        """As keys: an array or a list that any library reads, with None for a null."""
        # An index of pandas holds no float16, and neither polars nor Arrow takes a foreign byte order.
        dtype = self.given.dtype
        if dtype.kind in "OT":
            return self.given.tolist()
        return self.given.astype("f4" if dtype.str[1:] == "f2" else dtype.newbyteorder("="), copy=False)

    def returned(self) -> Any:
        """As keys: what stands beside results that have no labels."""
        return self.given

    def asked(self, question: Question) -> Question:
        """The question in the unit of the samples."""
        return question

    def bare_scale(self, min_scale: Any) -> Any:
        """A least scale as a number in the unit of the samples."""
        return min_scale

    def labels(self, axis: int) -> Any:
        """Those of the places along an axis, or None."""
        return None

    def aligned(self, weights: Any) -> Any:
        """The weights with their axes in the samples' order, if the axes have names."""
        return weights

    def winsorized(self, samples: Samples) -> Any:
        """The same container with other values of the same type, and the same mask."""
        return samples.values

    def found_limits(self, floats: Array, samples: Array, floats_suffice: bool) -> Array:
        """Limits as a caller sees them, from the engine's nearest floats and nearest samples."""
        if samples.dtype.kind == "f":
            return np.where(np.isnan(floats), np.nan, samples)
        return floats if floats_suffice else exact_limits(floats, samples, 0)

    def rolled(self, results: Samples, measure: Measure) -> Any:
        """The same container with floats in it. Those under the mask are NaN, and stand for no result."""
        return results.values

    def reduced(self, results: Array, rows: Rows, reduction: Reduction) -> Any:
        return results[()]

    def typed(self, results: Any) -> Any:
        """Results that are NumPy's times or durations, in its own type and zone. Others stay as they are."""
        if not are_times(results) or results.ndim > 1:
            return results
        own = self.of_times(np.atleast_1d(results))
        return own if results.ndim else self.scalar(own, results)

    def of_times(self, times: Array) -> Any:
        """A bare array or series of its own kind, and in its own zone."""
        return _objects.times_like(self.given, times) if self._holds_objects() else times

    def scalar(self, own: Any, time: Any) -> Any:
        """The one value of `own`, which `of_times` made of NumPy's `time`."""
        return own[0]

    def with_times(self, times: Array, measure: Measure) -> Any:
        """The same container with other times or durations in it."""
        return self.of_times(times)

    def with_decimals(self, decimals: Decimals) -> Any:
        """The same container with other decimals of the same unit, and the same mask."""
        return _objects.decimals_like(self.given, decimals)


def exact_limits(floats: Array, wholes: Array, exponent: int) -> Array:
    """Integers or decimals, for limits that are too long for their `floats`. None stands for NaN."""
    exact = [Decimal(f"{whole}e{exponent}") if exponent else whole for whole in wholes.tolist()]
    limits = np.array(exact, object)
    limits[np.isnan(floats)] = None
    return limits


@dataclass(slots=True)
class Key:
    """One column of keys."""

    name: Any
    held: Container
    # Whether it is a column of the frame that it groups, and so holds no samples.
    is_column: bool = False


class MaskedArray(Container):
    has_nulls = True

    def codes(self) -> list[Array]:
        return masked_codes(np.asarray(self.given), np.ma.getmaskarray(self.given))

    def plain(self) -> Any:
        return self.given.tolist()

    def times(self) -> Array | None:
        return self.given.filled(np.array("NaT", self.given.dtype)) if are_times(self.given) else None

    def with_times(self, times: Array, measure: Measure) -> Any:
        return np.ma.MaskedArray(times, np.isnat(times))

    def read(self) -> Samples:
        array = numbers(self.given)
        if not np.ma.is_masked(array):
            return Samples(np.asarray(array))
        # A long double under the mask must not be refused for its digits.
        values = np.ma.filled(array, 0) if array.itemsize > 8 else np.asarray(array)
        return Samples(values, np.ma.getmaskarray(array))

    def winsorized(self, samples: Samples) -> Any:
        return np.ma.MaskedArray(
            samples.values,
            samples.full_mask().copy(),
            fill_value=self.given.fill_value,
            hard_mask=self.given.hardmask,
        )

    def rolled(self, results: Samples, measure: Measure) -> Any:
        return np.ma.MaskedArray(results.values, results.full_mask(), fill_value=np.nan)
