"""Times, durations and decimals as whole numbers of their unit, which is how the engine takes them."""

import math
import numbers
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from typing import Any

import numpy as np

from .._native import Question
from .._rows import Rows
from .._samples import Decimals, Samples
from .._types import WHOLE_FLOATS_END, Array, Measure, result_type
from .._windows import Length, seconds_of, tick
from .base import Container, Reduction, exact_limits


def in_units(container: Container) -> Container:
    """One that reads integers in place of its times, durations or decimals, if it has those."""
    if (times := container.times()) is not None:
        return _Times(container, times)
    if (decimals := container.decimals()) is not None:
        return _Decimals(container, decimals)
    return container


def type_of_results(dtype: np.dtype[Any], measure: Measure) -> np.dtype[Any]:
    if dtype.kind not in "Mm" or measure == "count":
        return np.dtype(result_type(dtype, measure))
    if measure == "variance":
        raise TypeError("a variance would be in a unit of time squared, which no type has: ask for sd")
    if (dtype.kind, measure) == ("M", "sum"):
        raise TypeError("a sum of times would depend on where they start: subtract an origin first")
    return dtype if measure == "location" else np.dtype(dtype.str.replace("M8", "m8"))


def check_bare_limits(limits: Iterable[float], times: np.dtype[Any]) -> None:
    """Only an infinity means the same in every unit of time, and for durations zero does too."""
    if any(math.isfinite(limit) and (limit != 0 or times.kind == "M") for limit in limits):
        kind, example = ("times", "datetime") if times.kind == "M" else ("durations", "timedelta")
        raise TypeError(
            f"the samples are {kind}, and a limit is a bare number: "
            f"pass winsor.Limits(low, high) as the cut, with a {example} or None for each"
        )


class _InUnits(Container, ABC):
    def __init__(self, held: Container, samples: Samples) -> None:
        super().__init__(held.given)
        self._held, self._samples = held, samples
        self.may_be_empty, self.has_nulls = held.may_be_empty, held.has_nulls

    @abstractmethod
    def _steps(self, min_scale: Any) -> Fraction:
        """How many of the samples' unit it is."""

    def read(self) -> Samples:
        return self._samples

    def origin(self) -> Container:
        return self._held

    def labels(self, axis: int) -> Any:
        return self._held.labels(axis)

    def aligned(self, weights: Any) -> Any:
        return self._held.aligned(weights)

    def bare_scale(self, min_scale: Any) -> Any:
        if min_scale is None:
            return None
        steps = self._steps(min_scale)
        if steps.denominator != 1 or not 0 <= steps < WHOLE_FLOATS_END:
            raise ValueError(
                f"min_scale must be a whole number of the samples' unit, from 0 to 2**53, and {min_scale} "
                f"is {float(steps):g} of it: round it, or convert the samples to another unit"
            )
        return int(steps)


class _Times(_InUnits):
    """The engine's results hold the bits of whole ticks, or of NaT, except for counts."""

    has_unit = True

    def __init__(self, held: Container, times: Array) -> None:
        self._dtype = times.dtype.newbyteorder("=")
        ticks, missing = times.astype(self._dtype, copy=False).view(np.int64), np.isnat(times)
        super().__init__(held, Samples(ticks, missing if missing.any() else None))

    def _steps(self, min_scale: Any) -> Fraction:
        if isinstance(min_scale, Length):
            return seconds_of(min_scale) / tick(self._dtype)
        if min_scale != 0:
            raise TypeError(f"min_scale of times and durations is 0, '5s' or a timedelta, not {min_scale!r}")
        return Fraction(0)

    def asked(self, question: Question) -> Question:
        check_bare_limits(map(float, question.fixed or []), self._dtype)
        is_count = type_of_results(self._dtype, question.measure).kind == "f"
        return question if is_count else question.in_ticks()

    def times(self) -> Array | None:
        return self._samples.values.view(self._dtype)

    def found_limits(self, floats: Array, samples: Array, floats_suffice: bool) -> Array:
        return np.where(np.isnan(floats), np.array("NaT", self._dtype), samples.view(self._dtype))

    def winsorized(self, samples: Samples) -> Any:
        return self._held.with_times(samples.values.view(self._dtype), "location")

    def rolled(self, results: Samples, measure: Measure) -> Any:
        if measure == "count":
            return self._held.rolled(results, measure)
        return self._held.with_times(results.values.view(type_of_results(self._dtype, measure)), measure)

    def reduced(self, results: Array, rows: Rows, reduction: Reduction) -> Any:
        typed = results.view(type_of_results(self._dtype, reduction.measure))
        return self._held.reduced(typed, rows, reduction)


class _Decimals(_InUnits):
    def __init__(self, held: Container, decimals: Decimals) -> None:
        super().__init__(held, decimals.samples)
        self._decimals, self._unit = decimals, Fraction(10) ** decimals.exponent
        self.exponent = decimals.exponent

    def _steps(self, min_scale: Any) -> Fraction:
        if not isinstance(min_scale, numbers.Real | Decimal) or not np.isfinite(float(min_scale)):
            raise TypeError(f"min_scale must be a finite number, not {min_scale!r}")
        return Fraction(str(min_scale)) / self._unit

    def asked(self, question: Question) -> Question:
        return question.in_tens(self._decimals.exponent)

    def _check_has_all_places(self) -> None:
        if self._decimals.is_coarser:
            raise ValueError(
                f"a limit would have over 18 digits: round or cast the decimals to {-self._decimals.exponent} "
                "places or fewer, which changes none of them"
            )

    def winsorized(self, samples: Samples) -> Any:
        self._check_has_all_places()
        return self._held.with_decimals(replace(self._decimals, samples=samples))

    def rolled(self, results: Samples, measure: Measure) -> Any:
        return self._held.rolled(results, measure)

    def reduced(self, results: Array, rows: Rows, reduction: Reduction) -> Any:
        return self._held.reduced(results, rows, reduction)

    def found_limits(self, floats: Array, samples: Array, floats_suffice: bool) -> Array:
        self._check_has_all_places()
        return floats if floats_suffice else exact_limits(floats, samples, self._decimals.exponent)
