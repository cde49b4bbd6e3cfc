"""Runs one form of one peer, and prints its best time and its peak memory as JSON.

Neither Python's start-up, the imports nor a first, cold run counts against the peer.
"""

from __future__ import annotations

import argparse
import json
import re
import time
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

# Reads a file, or stdin for `-`, and writes a file.
Query = Callable[[str, str], None]
# Each has `FORMS`, the forms by task, and `query(task, form)`.
MODULES = {"polars": "peer_polars", "DuckDB": "peer_duckdb", "ClickHouse": "peer_clickhouse"}


def forms(tool: str, task: str) -> list[str]:
    return list(import_module(MODULES[tool]).FORMS[task])


def mebibytes(field: str) -> float:
    """Unlike `ru_maxrss`, these figures inherit nothing from the parent."""
    return int(re.findall(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())[0]) / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("tool", "task", "form", "source", "output"):
        parser.add_argument(name)
    parser.add_argument("--stdin", action="store_true", help="warm up on the source, then time stdin")
    args = parser.parse_args()
    query: Query = import_module(MODULES[args.tool]).query(args.task, args.form)

    # Only the first run's peak counts, since an allocator keeps memory from one run to the next.
    at_start = mebibytes("VmRSS")
    query(args.source, args.output)
    peak = mebibytes("VmHWM") - at_start

    Path(args.output).unlink()  # freeing the last output is not part of the job
    start = time.perf_counter()
    query("-" if args.stdin else args.source, args.output)
    seconds = time.perf_counter() - start
    print(json.dumps({"seconds": seconds, "mebibytes": peak}))


if __name__ == "__main__":
    main()
