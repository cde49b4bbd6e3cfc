"""Times per-station `winsor:p5:p95` on files of several shapes, and prints Markdown tables."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from dataclasses import replace

from bench import Bench
from inputs import MISSING_SHARE, Stations
from jobs import STATS_FLAGS, Job, measure
from page import markdown
from timing import Run

PEERS = ("polars", "DuckDB")
PLAIN, TENTH, PIPED = "plain", "a tenth of the rows", "stdin"


def shapes(bench: Bench) -> dict[str, Stations]:
    plain, tenth = Stations(bench.rows(10)), bench.rows(1)
    return {
        PLAIN: plain,
        TENTH: replace(plain, rows=tenth),
        "fully quoted": replace(plain, quoted=True),
        PIPED: plain,
        "100 columns": replace(plain, rows=tenth, columns=100),
        "many groups": replace(plain, stations=tenth),
    }


def scaling(large: Run, small: Run, added_rows: int) -> str:
    per_value = (large.mebibytes - small.mebibytes) * 2**20 / ((1 - MISSING_SHARE) * added_rows)
    lines = [
        ("Time", f"{large.seconds / small.seconds:.1f}×"),
        ("Memory for each added value", f"{per_value:.1f} bytes"),
    ]
    return markdown(("At ten times the rows", "winsor"), lines)


def compare(bench: Bench, only: Sequence[str] = ()) -> dict[str, str]:
    """The tables `shapes` and `scaling`, for the shapes named in `only`, or all."""
    chosen = {name: table for name, table in shapes(bench).items() if not only or name in only}
    runs = {
        name: measure(
            Job(name, table, "stats", STATS_FLAGS, () if name == PLAIN else PEERS, piped=name == PIPED), bench
        )
        for name, table in chosen.items()
    }
    tools = ["winsor", *(tool for tool in PEERS if tool in bench.peers)]
    lines = [
        (
            name,
            f"{table.rows:,}",
            f"{table.stations:,}",
            f"{table.file(bench.data).stat().st_size / 1e6:.0f}",
            f"{runs[name]['plain read'].seconds:.2f} s",
            *(f"{runs[name][tool].seconds:.2f} s, {runs[name][tool].mebibytes:.0f} MiB" for tool in tools),
        )
        for name, table in chosen.items()
        # The table of jobs has it beside its peers. Here it only serves the scaling.
        if name != PLAIN
    ]
    tables = {"shapes": markdown(("File", "Rows", "Stations", "MB", "Plain read", *tools), lines)}
    if PLAIN in runs and TENTH in runs:
        added_rows = chosen[PLAIN].rows - chosen[TENTH].rows
        tables["scaling"] = scaling(runs[PLAIN]["winsor"], runs[TENTH]["winsor"], added_rows)
    return tables


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", default=[], choices=list(shapes(Bench())))
    Bench.add_flags(parser)
    flags = parser.parse_args()
    print("\n".join(compare(Bench.from_flags(flags), flags.only).values()), end="")


if __name__ == "__main__":
    main()
