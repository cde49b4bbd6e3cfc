"""The arrays, variables and datasets of xarray."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

import numpy as np
import xarray as xr

from .._dask import is_dask
from .._dask.blocks import along_blocks
from .._groups import Groups
from .._parameters import NanPolicy
from .._rows import DEFAULT, Axis, Default, Rows
from .._samples import Decimals, Samples, numbers
from .._types import Array, Measure
from . import array_like, container_of
from .base import Call, Container, Key, OnDask, Reduction
from .frames import check_labels_are_meant, each_named
from .units import type_of_results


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


class _Named(Container):
    """Its axes are the dimensions, in their order."""

    @property
    def _dims(self) -> list[Any]:
        return list(self.given.dims)

    def shape(self) -> tuple[int, ...]:
        return tuple(self.given.sizes.values()) or self.samples().values.shape

    def labels(self, axis: int) -> Any:
        return getattr(self.given, "indexes", {}).get(self._dims[axis])

    def axis_named(self, dim: Any) -> tuple[int, ...]:
        return tuple(map(self._dims.index, _names(dim, self._dims)))

    def grouped_axis(self, axis: Axis | Default, keys: list[Key]) -> tuple[int, int]:
        dims = {dim for key in keys if isinstance(key.held, _Array) for dim in key.held.given.dims}
        own = self.axis_named(dims) if dims and axis is DEFAULT else axis
        if isinstance(own, tuple) and len(own) != 1:
            raise ValueError("the keys lie along one dimension: pass its name alone as dim")
        found = super().grouped_axis(own, keys)
        if dims - {self._dims[found[0]]}:
            raise ValueError(f"the keys lie along {', '.join(map(repr, dims))}: pass that as dim")
        return found

    def key_named(self, name: Any) -> Key:
        key = self._named(name, "by")
        return Key(key.name, _Array(key), is_column=name in getattr(self.given, "data_vars", ()))

    def timed_by(self, on: Any) -> Any:
        return self._named(on, "on") if np.isscalar(on) else on

    def _named(self, name: Any, parameter: str) -> Any:
        if isinstance(name, str) and not isinstance(self.given, xr.Variable):
            with suppress(KeyError):
                return self.given[name]
        raise ValueError(f"{parameter} names {name!r}, which is no coordinate: pass one, or an array")


class _Array(_Named):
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

    def apply(self, call: Call, axis: Axis | Default, reduction: Reduction | None = None) -> Any:
        if call.on_dask is None or not self._is_in_dask():
            return super().apply(call, axis, reduction)
        return self._through_dask(call.on_dask, None if axis is DEFAULT else axis, reduction, lazily=False)

    def apply_by_name(self, call: Call, dim: Any, reduction: Reduction | None) -> Any:
        axis, data = self.axis_named(dim), self.given.data
        if call.on_dask is not None and self._is_in_dask():
            return self._through_dask(call.on_dask, axis, reduction, not (reduction and reduction.is_exact))
        if call.rolled is None or not self._is_in_dask():
            return call(self, axis)
        # This refuses a wrong type now, and not on a worker.
        if data.dtype.kind not in "Mm":
            numbers(np.zeros(0, data.dtype))
        on_block = partial(_on_block, call, axis, {own: self.labels(own) for own in axis})
        results = along_blocks(on_block, data, axis, type_of_results(data.dtype, call.rolled), None)
        return self._holding(results, self._dims, [], call.rolled)

    def _is_in_dask(self) -> bool:
        # The type of the results of objects depends on what they are.
        return is_dask(self.given.data) and self.given.dtype != object and self.given.size > 0

    def _through_dask(self, on_dask: OnDask, axis: Axis, reduction: Reduction | None, lazily: bool) -> Any:
        results = on_dask(self.given.data, axis, self.nan_policy, lazily)
        if reduction is None:
            return self.given.copy(data=results)
        return self._labelled(results, Rows(self.given.shape, axis), reduction)

    def apply_by_group(self, call: Call, groups: Groups, keys: list[Key], reduction: Reduction | None) -> Any:
        if reduction is None or isinstance(self.given, xr.Variable) or len(reduction.q_shape) > 1:
            return super().apply_by_group(call, groups, keys, reduction)
        results, dim = call(self, groups), self.given.dims[groups.axis]
        if len(keys) == 1:
            name = keys[0].name or "key"
            return results.rename({dim: name}).assign_coords({name: keys[0].held.plain()})
        coords = {key.name or f"key_{at}": ("group", key.held.plain()) for at, key in enumerate(keys)}
        return results.rename({dim: "group"}).assign_coords(coords)

    def codes(self) -> list[Array]:
        return self._data.codes()

    def taken(self, rows: Array) -> Container:
        return self._data.taken(rows)

    def read(self) -> Samples:
        return self._data.read()

    def unit_name(self) -> str | None:
        return self._data.unit_name()

    def bare_scale(self, min_scale: Any) -> Any:
        return self._data.bare_scale(min_scale)

    def times(self) -> Array | None:
        # The reductions of xarray have no place for the zone of an array of pandas.
        return self._data.times() if isinstance(self.given.dtype, np.dtype) else None

    def decimals(self) -> Decimals | None:
        return self._data.decimals()

    def holds_instants(self) -> bool:
        return bool(self.given.dtype.kind == "M")

    def with_times(self, times: Array, measure: Measure) -> Any:
        return self._holding(self._data.with_times(times, measure), self._dims, [], measure)

    def with_decimals(self, decimals: Decimals) -> Any:
        return self.given.copy(data=self._data.with_decimals(decimals))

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
        array = xr.DataArray(data, coords, dims, attrs=attrs)
        # Given no name, the constructor would take that of Dask's task.
        array.name = self.given.name
        return array


class _Dataset(_Named):
    """It goes variable by variable."""

    # What names the times of moving windows, if anything does.
    _passed: tuple[Any, ...] = ()

    def read(self) -> Samples:
        raise TypeError(
            "the variables of a Dataset cannot be taken together: pass one, or its to_dataarray()"
        )

    def timed_by(self, on: Any) -> Any:
        self._passed = (on,) if np.isscalar(on) else ()
        return super().timed_by(on)

    def grouped_axis(self, axis: Axis | Default, keys: list[Key]) -> tuple[int, int]:
        # A dimension comes as a tuple.
        if not isinstance(axis, tuple | Default):
            raise TypeError(_NO_AXES)
        if axis is DEFAULT and len(self._dims) > 1 and not any(isinstance(key.held, _Array) for key in keys):
            raise ValueError(f"the keys lie along one of the dimensions {self._dims}: pass its name as dim")
        return super().grouped_axis(axis, keys)

    def apply_by_group(self, call: Call, groups: Groups, keys: list[Key], reduction: Reduction | None) -> Any:
        def apply_to(variable: Container, dims: list[Any]) -> Any:
            own = replace(groups, axis=variable.given.get_axis_num(dims[0]))
            return variable.apply_by_group(call, own, keys, reduction)

        key_names = [key.name for key in keys if key.is_column]
        if reduction is None:
            self._passed += tuple(key_names)
        dataset = self if reduction is None else _Dataset(self.given.drop_vars(key_names))
        return dataset._each([self._dims[groups.axis]], apply_to, reduction)

    def apply(self, call: Call, axis: Axis | Default, reduction: Reduction | None = None) -> Any:
        if axis is not DEFAULT:
            raise TypeError(_NO_AXES)
        return self._each(list(self.given.dims), lambda own, _: own.apply(call, axis, reduction), reduction)

    def apply_by_name(self, call: Call, dim: Any, reduction: Reduction | None) -> Any:
        dims = _names(dim, self.given.dims)
        return self._each(dims, lambda variable, own: variable.apply_by_name(call, own, reduction), reduction)

    def _each(
        self, dims: list[Any], call: Callable[[Container, list[Any]], Any], reduction: Reduction | None
    ) -> Any:
        def own_dims(variable: Any) -> list[Any]:
            return [dim for dim in dims if dim in variable.dims]

        # One without these dimensions, such as a map projection, describes the others. xarray passes it
        # through too.
        variables = dict(self.given.data_vars)
        taken = {name: own for name, own in variables.items() if own_dims(own) and name not in self._passed}
        if reduction is None:
            check_labels_are_meant(list(taken.items()), "variable")
        results = each_named(taken.items(), "variable", lambda own: call(own, own_dims(own.given)))
        coords = self.given.coords if reduction is None else None
        return xr.Dataset(variables | dict(zip(taken, results, strict=True)), coords, self.given.attrs)


_NO_AXES = "a Dataset has no order of axes: pass dim, or one of its variables"


def _names(dim: Any, dims: Any) -> list[Any]:
    names = list(dim) if isinstance(dim, list | tuple | set) else [dim]
    for name in names:
        if name not in dims:
            raise ValueError(f"no dimension is named {name!r}: choose from {', '.join(map(repr, dims))}")
    return names


def _on_block(call: Call, axis: Axis, labels: dict[int, Any], block: Any) -> Any:
    container = container_of(block)
    container.nan_policy, container.may_be_empty = _Array.nan_policy, _Array.may_be_empty
    container.labels = labels.get  # type: ignore[method-assign, assignment]
    return call(container, axis)
