"""The arrays, chunked arrays, tables and record batches of Arrow."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import pyarrow as pa

from .. import _objects
from .._chunks import SHORTEST_CHUNK, joined, lent
from .._keys import masked_codes
from .._samples import Decimals, Samples, with_nulls
from .._types import Array, Measure, are_times, in_units_among
from . import array_like
from .base import Container
from .frames import FrameWithoutIndex


def read(given: Any) -> Container:
    if isinstance(given, pa.Array | pa.ChunkedArray):
        return _Array(given)
    return _Table(given) if isinstance(given, pa.Table | pa.RecordBatch) else array_like(given)


def array_of(samples: Samples, arrow_type: Any = None) -> Any:
    """The mask becomes nulls, and NaN stays NaN."""
    if arrow_type == pa.null():
        return pa.nulls(len(samples.values))
    array = pa.array(samples.values, mask=samples.mask)
    if arrow_type is None:
        return array
    if pa.types.is_dictionary(arrow_type) and arrow_type.ordered:
        # Encoding lists the values as they come.
        raise TypeError("an ordered dictionary would lose its order: cast it to the type of its values")
    return (array.dictionary_encode() if pa.types.is_dictionary(arrow_type) else array).cast(arrow_type)


def _from_numpy(values: Any) -> Any:
    if not are_times(values):
        return pa.array(values)
    return pa.array(np.ascontiguousarray(in_units_among(values, ["s", "ms", "us", "ns"])))


def _viewless(arrow_type: Any) -> Any:
    """Arrow cannot take rows from views of text, which is how polars hands text over."""
    others = {pa.string_view(): pa.large_string(), pa.binary_view(): pa.large_binary()}
    return others.get(arrow_type, arrow_type)


def _has_null_entries(array: Any) -> bool:
    is_chunked = isinstance(array, pa.ChunkedArray) and pa.types.is_dictionary(array.type)
    return is_chunked and any(chunk.dictionary.null_count for chunk in array.chunks)


class _Array(Container):
    may_be_empty = True
    has_nulls = True

    def read(self) -> Samples:
        return joined(self.chunks())

    def chunks(self) -> list[Samples]:
        array = self.given
        if pa.types.is_dictionary(array.type):
            array = array.cast(array.type.value_type)
        if not (pa.types.is_floating(array.type) or pa.types.is_integer(array.type)):
            return [with_nulls(np.asarray(array.drop_null()), np.asarray(array.is_null(), bool))]
        if isinstance(array, pa.ChunkedArray) and array.num_chunks > 1 + len(array) // SHORTEST_CHUNK:
            array = array.combine_chunks()
        chunked = array if isinstance(array, pa.ChunkedArray) else pa.chunked_array([array])
        return lent(chunked, np.dtype(array.type.to_pandas_dtype()))

    def times(self) -> Array | None:
        own = self.given.type
        if pa.types.is_date(own):
            return np.asarray(self.given.cast(pa.date32()))
        return np.asarray(self.given) if pa.types.is_timestamp(own) or pa.types.is_duration(own) else None

    def kind_of_labels(self) -> str | None:
        if pa.types.is_dictionary(self.given.type):
            return "categories"
        return "flags" if pa.types.is_boolean(self.given.type) else None

    def decimals(self) -> Decimals | None:
        if not pa.types.is_decimal(self.given.type):
            return None
        scale = self.given.type.scale
        array = self.given.combine_chunks() if isinstance(self.given, pa.ChunkedArray) else self.given
        try:
            wholes = array.cast(pa.decimal128(38, scale)).view(pa.decimal128(38, 0)).cast(pa.int64())
        except pa.ArrowInvalid:
            return _objects.decimals_in(np.array(self.plain(), object))
        return Decimals(_Array(wholes).read(), -scale)

    def of_times(self, times: Array) -> Any:
        return _from_numpy(times).cast(self.given.type) if times.dtype.kind == "M" else _from_numpy(times)

    def scalar(self, own: Any, time: Any) -> Any:
        return time if _objects.is_too_fine(time) else own[0].as_py()

    def with_times(self, times: Array, measure: Measure) -> Any:
        return self._holding(self.of_times(times))

    def with_decimals(self, decimals: Decimals) -> Any:
        wholes = array_of(decimals.samples).cast(pa.decimal128(38, 0))
        return self._holding(wholes.view(pa.decimal128(38, -decimals.exponent)).cast(self.given.type))

    def shape(self) -> tuple[int, ...]:
        return (len(self.given),)

    def codes(self) -> list[Array]:
        array = self.given
        if pa.types.is_dictionary(array.type):
            array = array.cast(pa.dictionary(array.type.index_type, _viewless(array.type.value_type)))
            array = array.cast(array.type.value_type)
        if pa.types.is_nested(array.type):
            raise TypeError("the keys are nested: pass a list of their fields")
        # Arrow's own encoding tells the two zeros apart, and is slower for integers.
        if pa.types.is_floating(array.type) or pa.types.is_integer(array.type):
            samples = self.read()
            return masked_codes(samples.values, samples.mask)
        # The chunks that one call encodes share their codes.
        chunks = pa.chunked_array(
            array if isinstance(array, pa.ChunkedArray) else [array]
        ).dictionary_encode()
        return [
            np.asarray(pa.chunked_array([own.indices for own in chunks.chunks], pa.int32()).fill_null(-1))
        ]

    def taken(self, rows: Array) -> Container:
        own = self.given.type
        # Arrow cannot join the dictionaries of several chunks if they hold nulls.
        plain = self.given.cast(own.value_type) if _has_null_entries(self.given) else self.given
        taken = plain.cast(_viewless(plain.type)).take(rows)
        return _Array((taken if plain.type == own else taken.dictionary_encode()).cast(own))

    def plain(self) -> Any:
        return self.given.to_pylist()

    def winsorized(self, samples: Samples) -> Any:
        return self._holding(array_of(samples, self.given.type))

    def rolled(self, results: Samples, measure: Measure) -> Any:
        return self._holding(array_of(results))

    def _holding(self, array: Any) -> Any:
        return pa.chunked_array([array]) if isinstance(self.given, pa.ChunkedArray) else array


class _Table(FrameWithoutIndex):
    def columns(self) -> Iterable[tuple[Any, Any]]:
        return zip(self.given.schema.names, self.given.columns, strict=True)

    def of_columns(self, columns: list[Any]) -> Any:
        schema, make = self.given.schema, type(self.given).from_arrays
        # The schema's metadata may describe the types and the rows, so it holds only while they do.
        is_alike = all(
            (new.type, new.null_count, len(new)) == (old.type, old.null_count, len(old))
            for new, old in zip(columns, self.given.columns, strict=True)
        )
        return make(columns, schema=schema) if is_alike else make(columns, names=schema.names)

    def without(self, name: Any) -> Container:
        return _Table(self.given.drop_columns([name]))

    def series(self, values: Any) -> Any:
        return values if isinstance(values, pa.Array) else pa.array(values)

    def of_named(self, columns: dict[str, Container]) -> Any:
        arrays = [
            own.given if isinstance(own, _Array) else _from_numpy(own.plain()) for own in columns.values()
        ]
        if isinstance(self.given, pa.RecordBatch):
            arrays = [own.combine_chunks() if isinstance(own, pa.ChunkedArray) else own for own in arrays]
        return type(self.given).from_arrays(arrays, names=list(columns))
