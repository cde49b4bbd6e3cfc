"""The arrays, variables and datasets of xarray."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

import numpy as np
import xarray as xr

from .._groups import Groups
from .._parameters import NanPolicy
from .._rows import DEFAULT, Axis, Default, Rows
from .._samples import Samples, numbers
from .._types import Array, Measure, result_type
from . import array_like, container_of
from .base import Call, Container, Key, Reduction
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

    @cached_property
    def _data(self) -> Container:
        """It may hold a quantity, or a Dask array, which this computes."""
        return container_of(self.given.data)

    @property
    def has_unit(self) -> bool:  # type: ignore[override]
        return self._data.has_unit

    def axis_named(self, dim: Any) -> tuple[int, ...]:
        return tuple(self.given.get_axis_num(_names(dim, self.given.dims)))

    def apply_by_name(self, call: Call, dim: Any, reduction: Reduction | None) -> Any:
        axis, is_lazy = self.axis_named(dim), type(self.given.data).__module__.startswith("dask.")
        if not is_lazy or reduction is not None and (reduction.is_exact or reduction.weights is not None):
            return call(self, axis)
        data = self.given.data
        # This refuses a wrong type now, and not on a worker.
        empty = numbers(np.zeros([0] * data.ndim, data.dtype))
        if any(len(data.chunks[own]) > 1 for own in axis):
            data = data.rechunk({own: -1 if own in axis else "auto" for own in range(data.ndim)})
        if reduction is None:
            return self.given.copy(data=data.map_blocks(_on_block, call, axis, meta=empty))
        chunks = [(1,) if own in axis else data.chunks[own] for own in range(data.ndim)]
        kept = [own for own in range(data.ndim) if reduction.keepdims or own not in axis]
        shape = [(length,) for length in reduction.q_shape] + [chunks[own] for own in kept]
        results = data.map_blocks(
            _on_block,
            call,
            axis,
            drop_axis=[own for own in axis if own not in kept],
            new_axis=range(len(reduction.q_shape)),
            chunks=shape,
            meta=np.zeros([0] * len(shape), result_type(data.dtype, reduction.measure)),
        )
        return self._labelled(results, Rows(data.shape, axis), reduction)

    def apply_by_group(self, call: Call, groups: Groups, keys: list[Key], reduction: Reduction | None) -> Any:
        if reduction is None or isinstance(self.given, xr.Variable) or len(reduction.q_shape) > 1:
            return super().apply_by_group(call, groups, keys, reduction)
        results, dim = call(self, groups), self.given.dims[groups.axis]
        if len(keys) == 1:
            name = keys[0].name or "key"
            return results.rename({dim: name}).assign_coords({name: keys[0].held.plain()})
        coords = {key.name or f"key_{at}": ("group", key.held.plain()) for at, key in enumerate(keys)}
        return results.rename({dim: "group"}).assign_coords(coords)

    def grouped_axis(self, axis: Axis | Default, keys: list[Key]) -> tuple[int, int]:
        dims = {dim for key in keys if isinstance(key.held, _Array) for dim in key.held.given.dims}
        own = self.axis_named(dims) if dims and axis is DEFAULT else axis
        found = super().grouped_axis(own, keys)
        if dims - {self.given.dims[found[0]]}:
            raise ValueError(f"the keys lie along {', '.join(map(repr, dims))}: pass that as dim")
        return found

    def key_named(self, name: Any) -> Key:
        try:
            key = self.given[name] if isinstance(self.given, xr.DataArray) and isinstance(name, str) else None
        except KeyError:
            key = None
        if key is None:
            raise ValueError(f"by names {name!r}, which is no coordinate: pass one, or an array of keys")
        return Key(key.name, _Array(key))

    def codes(self) -> list[Array]:
        return self._data.codes()

    def taken(self, rows: Array) -> Container:
        return self._data.taken(rows)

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
        return self._holding(self._data.rolled(results, measure), self.given.dims, [], measure)

    def reduced(self, results: Array, rows: Rows, reduction: Reduction) -> Any:
        return self._labelled(self._data.reduced(results, rows, reduction), rows, reduction)

    def _labelled(self, data: Any, rows: Rows, reduction: Reduction) -> Any:
        # xarray's own quantile has no names for probabilities in several dimensions.
        if len(reduction.q_shape) > 1:
            return data
        reduced = [self.given.dims[axis] for axis in rows.along]
        all_stay = reduction.keepdims or rows.offsets is not None
        dims = [dim for dim in self.given.dims if all_stay or dim not in reduced]
        labelled = self._holding(
            data, ["quantile", *dims] if reduction.q_shape else dims, reduced, reduction.measure
        )
        if reduction.q_shape and isinstance(labelled, xr.DataArray):
            return labelled.assign_coords(quantile=np.asarray(reduction.q))
        return labelled

    def _holding(self, data: Any, dims: Any, reduced: list[Any], measure: Measure) -> Any:
        # Attributes such as units describe the samples, so they hold only for a result among them.
        attrs = dict(self.given.attrs) if measure == "location" else None
        if isinstance(self.given, xr.Variable):
            return xr.Variable(dims, data, attrs)
        coords = self.given.coords.to_dataset()
        coords = coords.drop_dims([dim for dim in coords.dims if dim in reduced]).coords
        return xr.DataArray(data, coords, dims, self.given.name, attrs)


class _Dataset(Container):
    """It goes variable by variable."""

    def read(self) -> Samples:
        raise TypeError(
            "the variables of a Dataset cannot be taken together: pass one, or its to_dataarray()"
        )

    def shape(self) -> tuple[int, ...]:
        raise TypeError(_NO_KEYS)

    def key_named(self, name: Any) -> Key:
        raise TypeError(_NO_KEYS)

    def axis_named(self, dim: Any) -> Axis:
        """Only `by` asks for this, as `apply_by_name` leaves it to each variable."""
        raise TypeError(_NO_KEYS)

    def apply(self, call: Call, axis: Axis | Default, reduction: Reduction | None = None) -> Any:
        if axis is not DEFAULT:
            raise TypeError("a Dataset has no order of axes: pass dim, or one of its variables")
        return self._each(list(self.given.dims), lambda variable, _: variable.apply(call, axis), reduction)

    def apply_by_name(self, call: Call, dim: Any, reduction: Reduction | None) -> Any:
        dims = _names(dim, self.given.dims)
        return self._each(dims, lambda variable, own: variable.apply_by_name(call, own, reduction), reduction)

    def _each(
        self, dims: list[Any], call: Callable[[Container, list[Any]], Any], reduction: Reduction | None
    ) -> Any:
        def apply_to(variable: Container) -> Any:
            own = [dim for dim in dims if dim in variable.given.dims]
            # One without these dimensions, such as a map projection, describes the others. xarray passes
            # it through too.
            return call(variable, own) if own else variable.given

        variables = self.given.data_vars
        results = each_named(variables.items(), "variable", apply_to)
        coords = self.given.coords if reduction is None else None
        return xr.Dataset(dict(zip(variables, results, strict=True)), coords, self.given.attrs)


_NO_KEYS = "by groups one array: pass a variable of the Dataset, or give this function to its map()"


def _names(dim: Any, dims: Any) -> list[Any]:
    names = list(dim) if isinstance(dim, list | tuple | set) else [dim]
    for name in names:
        if name not in dims:
            raise ValueError(f"no dimension is named {name!r}: choose from {', '.join(map(repr, dims))}")
    return names


def _on_block(block: Any, call: Call, axis: Axis) -> Any:
    container = container_of(block)
    container.nan_policy, container.may_be_empty = _Array.nan_policy, _Array.may_be_empty
    return call(container, axis)
