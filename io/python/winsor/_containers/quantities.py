"""What the quantities of pint and astropy share: each result gets the unit that it has by its definition."""

from abc import ABC, abstractmethod
from typing import Any

from .._rows import Rows
from .._samples import Samples
from .._types import Array, Measure
from . import container_of
from .base import Container, Reduction


class Quantity(Container, ABC):
    has_unit = True

    def __init__(self, given: Any, bare: Any, unit: Any) -> None:
        super().__init__(given)
        self._bare, self._unit = container_of(bare), unit
        self.has_nulls = self._bare.has_nulls

    @abstractmethod
    def quantity(self, values: Any, unit: Any) -> Any:
        """One of this library's."""

    @abstractmethod
    def unit_of(self, quantity: Any) -> Any:
        """None for a bare number."""

    def read(self) -> Samples:
        return self._bare.read()

    def unit_name(self) -> str | None:
        return str(self._unit)

    def codes(self) -> list[Array]:
        return self._bare.codes()

    def taken(self, rows: Array) -> Container:
        return container_of(self.given[rows])

    def plain(self) -> Any:
        return self._bare.plain()

    def bare_scale(self, min_scale: Any) -> Any:
        if self.unit_of(min_scale) is None:
            return min_scale
        # Less a zero, 0.5 °C is a difference of temperatures, and no longer a temperature.
        difference = min_scale - self.quantity(0, self.unit_of(min_scale))
        return container_of(difference.to(self._unit_for("spread"))).read().values.item()

    def winsorized(self, samples: Samples) -> Any:
        return self.quantity(self._bare.winsorized(samples), self._unit)

    def rolled(self, results: Samples, measure: Measure) -> Any:
        return self._measured(self._bare.rolled(results, measure), measure)

    def reduced(self, results: Array, rows: Rows, reduction: Reduction) -> Any:
        return self._measured(self._bare.reduced(results, rows, reduction), reduction.measure)

    def _measured(self, values: Any, measure: Measure) -> Any:
        return values if measure == "count" else self.quantity(values, self._unit_for(measure))

    def _unit_for(self, measure: Measure) -> Any:
        """The library's own arithmetic knows units with an offset or a logarithm, such as °C and dB."""
        one = self.quantity(1.0, self._unit)
        if measure == "location":
            return self._unit
        if measure == "sum":
            if self.unit_of(one + one) != self._unit:
                raise TypeError(f"values in {self._unit} have no sum: convert them to a linear unit")
            return self._unit
        return self.unit_of((one - one) ** 2 if measure == "variance" else one - one)
