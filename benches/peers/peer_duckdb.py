"""The grouped winsorized mean in DuckDB."""

from __future__ import annotations

import duckdb

from columns import KEY, VALUE
from peer import Query

LIMITS = "quantile_cont(v, [0.05, 0.95]) AS q"
SELECTS = {
    "join": f"""SELECT k, avg(least(greatest(v, q[1]), q[2]))
        FROM t JOIN (SELECT k, {LIMITS} FROM t GROUP BY k) USING (k) GROUP BY k""",
    "lists": f"""SELECT k, list_avg([least(greatest(x, q[1]), q[2]) FOR x IN vs])
        FROM (SELECT k, list(v) AS vs, {LIMITS} FROM t GROUP BY k)""",
}
TABLE = f"SELECT {KEY} AS k, {VALUE} AS v FROM read_csv($source, types = {{'{VALUE}': 'DOUBLE'}}) WHERE v IS NOT NULL"
FORMS = {"stats": list(SELECTS)}


def query(task: str, form: str) -> Query:
    connection = duckdb.connect()
    connection.execute("SET enable_progress_bar = false")

    def run(source: str, output: str) -> None:
        target = output.replace("'", "''")
        copy = f"COPY (WITH t AS MATERIALIZED ({TABLE}) {SELECTS[form]}) TO '{target}'"
        connection.execute(copy, {"source": "/dev/stdin" if source == "-" else source})

    return run
