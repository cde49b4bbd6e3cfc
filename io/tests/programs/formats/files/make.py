"""Writes the Parquet files beside it with pyarrow and polars, whose writers users' files come from."""

import datetime as dt
import uuid
from decimal import Decimal
from pathlib import Path

import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq

HERE = Path(__file__).parent
BARE = {"store_schema": False, "write_statistics": False}

rows = {"k": ["a", "b", None] * 100, "v": [None if n % 7 == 0 else n % 10 / 4 for n in range(300)]}
for codec in ("snappy", "gzip", "brotli", "lz4", "zstd"):
    version = "2.0" if codec in ("gzip", "zstd") else "1.0"
    pq.write_table(
        pa.table(rows), HERE / f"{codec}.parquet", compression=codec, data_page_version=version,
        use_dictionary=["k"], row_group_size=200, write_page_checksum=True, **BARE,
    )  # fmt: skip
for name, encoding in (("delta", "DELTA_BYTE_ARRAY"), ("delta-length", "DELTA_LENGTH_BYTE_ARRAY")):
    pq.write_table(
        pa.table(rows), HERE / f"{name}.parquet", use_dictionary=False, column_encoding={"k": encoding}, **BARE
    )
pl.DataFrame(rows).write_parquet(HERE / "polars.parquet")

moment = dt.datetime(2025, 3, 9, 8, 15, 0, 250000)
types = {
    "truth": pa.array([True, False]),
    "i8": pa.array([-128, 127], pa.int8()),
    "u32": pa.array([2**32 - 1, 0], pa.uint32()),
    "u64": pa.array([2**64 - 1, None], pa.uint64()),
    "f32": pa.array([0.1, float("nan")], pa.float32()),
    "f16": pa.array([0.1, 65504], pa.float16()),
    "f64": pa.array([1e-300, float("-inf")]),
    "price": pa.array([Decimal("-0.05"), Decimal("12.50")], pa.decimal128(9, 2)),
    "long": pa.array([Decimal("-12345678901234567890.123"), Decimal("0.001")], pa.decimal256(50, 3)),
    "day": pa.array([-1, 2**31 - 1], pa.date32()),
    "clock": pa.array([moment.time(), dt.time()], pa.time32("ms")),
    "local": pa.array([moment, None], pa.timestamp("ns")),
    "utc": pa.array([moment, None], pa.timestamp("ms", "UTC")),
    "text": pa.array(["=A1", 'é,\n"']),
    "bytes": pa.array([b"ok", b"\xff"]),
    "id": pa.array([uuid.UUID(int=255).bytes, None], pa.uuid()),
    "gps": pa.array([{"lat": 50.1}, None]),
    "tags": pa.array([[1, 2], []]),
    "none": pa.nulls(2),
}
pq.write_table(pa.table(types), HERE / "types.parquet", use_dictionary=False, **BARE)
old = {"t": pa.array([moment, dt.datetime(1500, 1, 1)]), "v": [1, 2]}
pq.write_table(pa.table(old), HERE / "int96.parquet", use_deprecated_int96_timestamps=True, **BARE)

steps = pa.array([0] * 17_500 + [1] * 982_500, pa.int8())
wide = pa.table({f"c{n}": steps for n in range(100)})
pq.write_table(wide, HERE / "wide.parquet", max_rows_per_page=1 << 20, **BARE)
bomb = pa.table({"v": pa.array(["1" * (129 << 20)])})
pq.write_table(bomb, HERE / "long-page.parquet", compression="brotli", use_dictionary=False, **BARE)
texts = pa.table({name: ["1" * (100 << 20)] for name in "abcd"})
pq.write_table(texts, HERE / "long-pages.parquet", compression="zstd", use_dictionary=False, **BARE)

gaps = pa.table({"k": ["a", None, "", "b", None], "v": [1, None, None, None, 2]})
pq.write_table(gaps, HERE / "empty-rows.parquet", store_schema=False)
