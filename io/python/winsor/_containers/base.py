"""What every container can do, as NumPy's arrays do it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from .._parameters import NanPolicy
from .._rows import DEFAULT, Axis, Default, Rows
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
        call: Callable[["Container", Axis], Any],
        axis: Axis | Default,
        reduction: Reduction | None = None,
    ) -> Any:
        """Gives `call` the whole container, or each part that is to be taken by itself."""
        return call(self, None if axis is DEFAULT else axis)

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


class MaskedArray(Container):
    has_nulls = True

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
