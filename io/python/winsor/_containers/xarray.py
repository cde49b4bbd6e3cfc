"""The arrays, variables and datasets of xarray."""

from collections.abc import Callable
from typing import Any

import numpy as np
import xarray as xr

from .._parameters import NanPolicy
from .._rows import DEFAULT, Axis, Default, Rows
from .._samples import Samples
from .._types import Array, Measure
from . import array_like, container_of
from .base import Container, Reduction
from .frames import each_named


def read(given: Any) -> Container:
    if isinstance(given, xr.DataArray | xr.Variable):
        return _Array(given)
    if isinstance(given, xr.Dataset):
        return _Dataset(given)
    if hasattr(type(given), "__array__"):
        return array_like(given)
    raise TypeError(
        f"an xarray {type(given).__name__} is no array or dataset: pass one, "
        "or for groups give this function to map()"
    )


class _Array(Container):
    nan_policy: NanPolicy = "omit"
    may_be_empty = True

    def __init__(self, given: Any) -> None:
        super().__init__(given.to_base_variable() if isinstance(given, xr.Variable) else given)
        # It may hold a Dask array or a quantity.
        self._data = container_of(given.data)
        self.has_unit = self._data.has_unit

    def read(self) -> Samples:
        return self._data.read()

    def bare_scale(self, min_scale: Any) -> Any:
        return self._data.bare_scale(min_scale)

    def labels(self, axis: int) -> Any:
        return getattr(self.given, "indexes", {}).get(self.given.dims[axis])

    def aligned(self, weights: Any) -> Any:
        if not (isinstance(weights, xr.DataArray) and isinstance(self.given, xr.DataArray)):
            return weights
        _, weights = xr.align(self.given, weights, join="exact", copy=False)
        # Weights along a dimension that the samples lack can only be meant by place.
        is_by_name = set(weights.dims) <= set(self.given.dims)
        return weights.broadcast_like(self.given).transpose(*self.given.dims) if is_by_name else weights

    def winsorized(self, samples: Samples) -> Any:
        return self.given.copy(data=self._data.winsorized(samples))

    def rolled(self, results: Samples, measure: Measure) -> Any:
        return self._holding(self._data.rolled(results, measure), self.given.dims, measure)

    def reduced(self, results: Array, rows: Rows, reduction: Reduction) -> Any:
        data = self._data.reduced(results, rows, reduction)
        # xarray's own quantile has no names for probabilities in several dimensions.
        if len(reduction.q_shape) > 1:
            return data
        dims = [self.given.dims[axis] for axis in rows.kept]
        labelled = self._holding(data, ["quantile", *dims] if reduction.q_shape else dims, reduction.measure)
        if reduction.q_shape and isinstance(labelled, xr.DataArray):
            return labelled.assign_coords(quantile=np.asarray(reduction.q))
        return labelled

    def _holding(self, data: Any, dims: Any, measure: Measure) -> Any:
        # Attributes such as units describe the samples, so they hold only for a result among them.
        attrs = dict(self.given.attrs) if measure == "location" else None
        if isinstance(self.given, xr.Variable):
            return xr.Variable(dims, data, attrs)
        coords = self.given.coords.to_dataset()
        coords = coords.drop_dims([dim for dim in coords.dims if dim not in dims]).coords
        return xr.DataArray(data, coords, dims, self.given.name, attrs)


class _Dataset(Container):
    """It goes variable by variable."""

    def read(self) -> Samples:
        raise TypeError(
            "the variables of a Dataset cannot be taken together: pass one, or its to_dataarray()"
        )

    def apply(
        self, call: Callable[[Container, Axis], Any], axis: Axis | Default, reduction: Reduction | None = None
    ) -> Any:
        if axis is not DEFAULT:
            raise TypeError("a Dataset has no order of axes: leave out axis, or pass one of its variables")

        def apply_to(variable: Container) -> Any:
            # A scalar, such as a map projection, describes the others. xarray passes it through too.
            return variable.apply(call, axis) if variable.given.ndim else variable.given

        variables = self.given.data_vars
        results = each_named(variables.items(), "variable", apply_to)
        coords = self.given.coords if reduction is None else None
        return xr.Dataset(dict(zip(variables, results, strict=True)), coords, self.given.attrs)
