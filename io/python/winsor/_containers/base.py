"""What every container can do, as NumPy's arrays do it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np

from .._groups import Groups
from .._keys import codes_of, masked_codes
from .._parameters import NanPolicy
from .._rows import DEFAULT, Axis, Default, Rows, axes
from .._samples import Samples, numbers
from .._types import Array, Measure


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


# A function's work on a container that is taken as a whole, along an `Axis` or within `Groups`.
Call: TypeAlias = Callable[["Container", Any], Any]


class Container:
    """A plain array. Other containers change what they do differently."""

    # The policy of a reduction whose caller gave none.
    nan_policy: NanPolicy = "propagate"
    # pandas passes an empty series for each period without rows, so that must not be an error.
    may_be_empty = False
    has_unit = False
    # Whether it can mark a value as missing by other means than NaN.
    has_nulls = False

    def __init__(self, given: Any) -> None:
        self.given = given

    def read(self) -> Samples:
        return Samples(numbers(self.given))

    def samples(self) -> Samples:
        """pandas tries a function on each element first, and on the series only if that raises."""
        samples = self.read()
        if samples.values.ndim == 0:
            raise TypeError("the samples are one scalar: pass a list, an array, a series or a frame")
        return samples

    def apply(
        self,
        call: Call,
        axis: Axis | Default,
        reduction: Reduction | None = None,
    ) -> Any:
        """Gives `call` the whole container, or each part that is to be taken by itself."""
        return call(self, None if axis is DEFAULT else axis)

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
        own = tuple(key.held.given for key in keys)
        return own[0] if len(own) == 1 else own, results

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
        return self.given.tolist() if self.given.dtype.kind in "OT" else self.given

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

    def rolled(self, results: Samples, measure: Measure) -> Any:
        """The same container with floats in it. Those under the mask are NaN, and stand for no result."""
        return results.values

    def reduced(self, results: Array, rows: Rows, reduction: Reduction) -> Any:
        return results[()]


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
