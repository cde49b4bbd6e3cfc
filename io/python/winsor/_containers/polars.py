"""The series and frames of polars."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import polars as pl

from .._samples import Samples, with_nulls
from .._types import Array, Measure
from .base import Container
from .frames import FrameWithoutIndex


def read(given: Any) -> Container:
    if isinstance(given, pl.Series):
        return _Series(given)
    if isinstance(given, pl.DataFrame):
        return _Frame(given)
    raise TypeError(
        f"a polars {type(given).__name__} holds no samples: pass a series or a frame, "
        "as collect() and map_batches() give them"
    )


class _Series(Container):
    may_be_empty = True
    has_nulls = True

    def read(self) -> Samples:
        if str(self.given.dtype).endswith("Int128"):
            raise TypeError("the samples have 128 bits: cast them to integers of 64 bits, or to floats")
        if self.given.dtype == pl.Null:
            return with_nulls(np.zeros(0), np.ones(len(self.given), bool))
        return with_nulls(self.given.drop_nulls().to_numpy(), self.given.is_null().to_numpy())

    def winsorized(self, samples: Samples) -> Any:
        return self.given.clone() if self.given.dtype == pl.Null else self._holding(samples, self.given.dtype)

    def rolled(self, results: Samples, measure: Measure) -> Any:
        return self._holding(results, None)

    def _holding(self, samples: Samples, dtype: Any) -> Any:
        series = pl.Series(self.given.name, samples.values, dtype)
        return series if samples.mask is None else series.set(pl.Series(samples.mask), None)


class _Frame(FrameWithoutIndex):
    def columns(self) -> Iterable[tuple[Any, Any]]:
        return zip(self.given.columns, self.given.get_columns(), strict=True)

    def of_columns(self, columns: list[Any]) -> Any:
        return pl.DataFrame(dict(zip(self.given.columns, columns, strict=True)))

    def series(self, values: Array) -> Any:
        return pl.Series(values)
