"""One run of a peer for `command_line.py`: command_line_peer.py FORM INPUT OUTPUT.

Prints the seconds that the job took and the memory in use before it, so that neither Python's
start-up nor its imports count against the peer. An INPUT of `-` is stdin.
"""

import json
import resource
import sys
import time
from collections.abc import Callable

KEY, VALUE = "station_id", "air_temperature_c"
Job = Callable[[str, str], None]


def polars_job(engine: str) -> Job:
    import polars as pl

    def job(source: str, output: str) -> None:
        value = pl.col(VALUE)
        mean = value.clip(value.quantile(0.05, "linear"), value.quantile(0.95, "linear")).mean()
        table = pl.scan_csv(sys.stdin.buffer.read() if source == "-" else source, schema_overrides={VALUE: pl.Float64})
        table.group_by(KEY).agg(mean).collect(engine=engine).write_csv(output)

    return job


def duckdb_job(plan: str) -> Job:
    import duckdb

    connection = duckdb.connect()
    connection.execute("SET enable_progress_bar = false")
    limits = "quantile_cont(v, [0.05, 0.95]) AS q"
    select = {
        "join": f"SELECT k, avg(least(greatest(v, q[1]), q[2])) FROM t JOIN (SELECT k, {limits} FROM t GROUP BY k) USING (k) GROUP BY k",
        "lists": f"SELECT k, list_avg([least(greatest(x, q[1]), q[2]) FOR x IN vs]) FROM (SELECT k, list(v) AS vs, {limits} FROM t GROUP BY k)",
    }[plan]

    def job(source: str, output: str) -> None:
        table = f"SELECT {KEY} AS k, {VALUE} AS v FROM read_csv($source, types = {{'{VALUE}': 'DOUBLE'}}) WHERE v IS NOT NULL"
        target = output.replace("'", "''")
        query = f"COPY (WITH t AS MATERIALIZED ({table}) {select}) TO '{target}'"
        connection.execute(query, {"source": "/dev/stdin" if source == "-" else source})

    return job


def main() -> None:
    form, source, output = sys.argv[1:]
    tool, variant = form.split("-", 1)
    job = {"polars": polars_job, "duckdb": duckdb_job}[tool](variant)
    at_start = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6
    start = time.perf_counter()
    job(source, output)
    print(json.dumps({"seconds": time.perf_counter() - start, "megabytes_at_start": at_start}))


if __name__ == "__main__":
    main()
