"""The quantities, columns and masked arrays of astropy."""

from typing import Any

import numpy as np
from astropy.utils.masked import Masked

from .._samples import Samples
from .._types import Measure
from . import array_like
from .base import Container, MaskedArray
from .quantities import Quantity


def read(given: Any) -> Container:
    if isinstance(given, np.ndarray) and getattr(given, "unit", None) is not None:
        return _Quantity(given, given.value, given.unit)  # type: ignore[attr-defined]
    if isinstance(given, Masked):
        return _Masked(np.ma.MaskedArray(given.unmasked, given.mask))
    return array_like(given)


class _Masked(MaskedArray):
    """astropy's own kind of masked array, whose mask NumPy does not see."""

    def winsorized(self, samples: Samples) -> Any:
        return Masked(super().winsorized(samples))

    def rolled(self, results: Samples, measure: Measure) -> Any:
        return Masked(super().rolled(results, measure))


class _Quantity(Quantity):
    def quantity(self, values: Any, unit: Any) -> Any:
        values = Masked(values) if isinstance(values, np.ma.MaskedArray) else values
        # Unless told the type, astropy turns integers into floats.
        kind = type(1.0 * unit)
        return kind(values, unit, dtype=getattr(values, "dtype", None), subok=True)

    def unit_of(self, quantity: Any) -> Any:
        return getattr(quantity, "unit", None)
