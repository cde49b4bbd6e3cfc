"""The grouped winsorized mean in ClickHouse, embedded through chdb."""

from __future__ import annotations

from pathlib import Path

from chdb.state import connect

from columns import KEY, VALUE
from peer import Query

LIMITS = "quantilesExactInclusive(0.05, 0.95)(v) AS q"
SELECTS = {
    "arrays": f"""SELECT k, arrayAvg(x -> least(greatest(x, low), high), vs)
        FROM (SELECT k, groupArray(v) AS vs, {LIMITS}, q[1] AS low, q[2] AS high FROM t GROUP BY k)""",
    "join": f"""SELECT k, avg(least(greatest(v, low), high))
        FROM t JOIN (SELECT k, {LIMITS}, q[1] AS low, q[2] AS high FROM t GROUP BY k) AS limits USING (k) GROUP BY k""",
}
FORMS = {"stats": list(SELECTS)}


def query(task: str, form: str) -> Query:
    connection = connect(":memory:")

    def run(source: str, output: str) -> None:
        path = source.replace("\\", "\\\\").replace("'", "\\'")
        file = f"file('{path}', CSVWithNames, '{KEY} String, {VALUE} Nullable(Float64)')"
        table = f"SELECT {KEY} AS k, assumeNotNull({VALUE}) AS v FROM {file} WHERE {VALUE} IS NOT NULL"
        result = connection.query(f"WITH t AS ({table}) {SELECTS[form]}", "CSVWithNames")
        Path(output).write_bytes(result.bytes())

    return run
