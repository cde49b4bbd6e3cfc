"""Takes the samples out of whatever a caller passes, and puts results back into the same kind of thing.

There is one module for each library. It is imported when the first of that library's objects comes,
so none of them is needed, and none is imported for its own sake.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from importlib import import_module
from typing import Any

import numpy as np

from .base import Container, MaskedArray

_MODULES = {
    "astropy": "astropy",
    "pandas": "pandas",
    "pint": "pint",
    "polars": "polars",
    "pyarrow": "arrow",
    "xarray": "xarray",
}


def container_of(given: Any) -> Container:
    kind: type = type(given)
    return given if isinstance(given, Container) else _reader(kind)(given)


@lru_cache
def _reader(kind: type) -> Callable[[Any], Container]:
    if kind is np.ndarray:
        return Container
    libraries = [base.__module__.partition(".")[0] for base in kind.__mro__]
    if "dask" in libraries:
        if kind.__name__.endswith("GroupBy"):
            raise TypeError("a groupby is no series or frame: pass one, with its keys as by")
        return lambda given: container_of(given.compute())
    module = next((_MODULES[library] for library in libraries if library in _MODULES), None)
    if module is None and not is_list(kind):
        return array_like
    reader: Callable[[Any], Container] = import_module(f"{__name__}.{module or 'lists'}").read
    return reader


def is_list(kind: type) -> bool:
    return issubclass(kind, Sequence) and not issubclass(kind, str | bytes | bytearray | memoryview)


def array_like(given: Any) -> Container:
    """For anything that only NumPy knows how to read."""
    # A unit in text, as a netCDF variable has it, is only a label.
    if any(not isinstance(getattr(given, name, None), str | None) for name in ("unit", "units")):
        raise TypeError(
            f"a {type(given).__name__} would lose its unit: pass its bare numbers, as a masked array "
            "if it has a mask, or a quantity of pint or astropy"
        )
    array = np.asanyarray(given)
    return MaskedArray(array) if isinstance(array, np.ma.MaskedArray) else Container(np.asarray(array))
