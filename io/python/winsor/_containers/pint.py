"""The quantities of pint."""

from typing import Any

from . import array_like
from .base import Container
from .quantities import Quantity


def read(given: Any) -> Container:
    return (
        _Quantity(given, given.magnitude, given.units) if hasattr(given, "magnitude") else array_like(given)
    )


class _Quantity(Quantity):
    def quantity(self, values: Any, unit: Any) -> Any:
        # Each registry of units has its own class.
        return type(self.given)(values, unit)

    def unit_of(self, quantity: Any) -> Any:
        return getattr(quantity, "units", None)
