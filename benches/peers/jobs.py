"""Times winsor's commands beside their peers, and prints a Markdown table.

Needs a release build of winsor, GNU time, NumPy, polars and the other peers that are asked for.
Every tool writes to a file. winsor's time is that of the whole process.
"""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from bench import Bench
from checks import EXACT, check_stations, check_table
from columns import KEY, LIMITS, MARKS, VALUE, WINDOW
from inputs import Panels, Stations
from page import markdown
from timing import Check, Run, best, best_form, plain_read, process

NAMES = ("stats", "floats", "parquet", "clip", "suffix", "outliers", "fixed", "zscore", "roll", "judge")
STATS_FLAGS = ("-c", VALUE, "-g", KEY, "-s", "winsor:p5:p95")


@dataclass(frozen=True)
class Job:
    label: str
    table: Stations | Panels
    command: str
    flags: tuple[str, ...]
    peers: tuple[str, ...] = ("polars",)
    piped: bool = False
    # What the peers call it, if not the command.
    task: str = ""


def named_jobs(bench: Bench) -> dict[str, Job]:
    stations, floats = Stations(bench.rows(10)), Stations(bench.rows(5), floats=True)
    clipping = ("-c", VALUE, "-g", KEY, "--cut", "p5:p95")
    fixed = f"at:{LIMITS[0]}:{LIMITS[1]}"
    return {
        "stats": Job(
            "`stats -g -s winsor:p5:p95`",
            stations,
            "stats",
            STATS_FLAGS,
            ("polars", "DuckDB", "ClickHouse", "datamash"),
        ),
        "floats": Job("The same on 17-digit floats", floats, "stats", STATS_FLAGS),
        "parquet": Job("`stats` from Parquet", Stations(bench.rows(10), parquet=True), "stats", STATS_FLAGS),
        "clip": Job("`clip -g --cut p5:p95`", stations, "clip", clipping),
        "suffix": Job("The same with `--suffix _w`", stations, "clip", (*clipping, "--suffix", "_w"), task="suffix"),
        "outliers": Job("`outliers -g`", stations, "outliers", ("-c", VALUE, "-g", KEY)),
        "fixed": Job(f"`clip --cut {fixed}`", stations, "clip", ("-c", VALUE, "--cut", fixed), task="fixed"),
        "zscore": Job("`zscore -g`", stations, "zscore", ("-c", VALUE, "-g", KEY)),
        "roll": Job(
            f"`roll -w {WINDOW} -s median`", stations, "roll", ("-c", VALUE, "-w", str(WINDOW), "-s", "median")
        ),
        "judge": Job("`judge`, six marks", Panels(bench.rows(2)), "judge", ("-c", f"{MARKS[0]}..{MARKS[-1]}")),
    }


def time_datamash(table: Stations, output: Path, bench: Bench) -> Run:
    """It cannot winsorize or skip an empty cell, so it gets less to do: only the two limits."""
    command = ["env", "LC_ALL=C", "datamash", "-t,", "-H", "-s", "-g", "1", "perc:5", "3", "perc:95", "3"]
    run = process(command, output, ["grep", "-v", ",$", table.file(bench.data)])
    check_stations(output, table.answers(bench.data), ("p5", "p95"))
    return run


def measure(job: Job, bench: Bench) -> dict[str, Run]:
    """The best run of each tool, after that of a plain read. A wrong answer raises."""
    source = job.table.file(bench.data)
    with TemporaryDirectory(dir=bench.data) as folder:
        ours, theirs = Path(folder, "winsor.csv"), Path(folder, "peer.csv")
        command = [str(bench.winsor), job.command, "-" if job.piped else str(source), *job.flags]
        rivals: dict[str, Callable[[], Run]] = {
            "plain read": partial(plain_read, source),
            "winsor": partial(process, command, ours, ["cat", source] if job.piped else None),
        }
        rivals["winsor"]()  # gives the answer, and fills the page cache

        check: Check
        if job.command == "stats" and isinstance(job.table, Stations):
            answers = job.table.answers(bench.data)
            check_stations(ours, answers, tolerance=EXACT)
            check = partial(check_stations, answers=answers)
        else:
            # polars answers before the first window is full, and is spared the work of hiding that.
            check = partial(check_table, ours=ours, skip=WINDOW - 1 if job.command == "roll" else 0)

        for tool in (tool for tool in job.peers if tool in bench.peers):
            if tool == "datamash" and isinstance(job.table, Stations):
                rivals[tool] = partial(time_datamash, job.table, theirs, bench)
            else:
                rivals[tool] = best_form(tool, job.task or job.command, source, theirs, check, job.piped)
            if job.command == "judge":
                # Naming the dropped judges is awkward in a query, and many users would go without.
                lesser = partial(check_table, ours=ours, without=["dropped"])
                rivals[f"{tool}, score only"] = best_form(tool, "score", source, theirs, lesser)
        # They take turns, since a shared machine is slow for seconds at a time.
        rounds = [{tool: run() for tool, run in rivals.items()} for _ in range(bench.repeats)]
    return {tool: best(runs[tool] for runs in rounds) for tool in rivals}


def compare(bench: Bench, names: Sequence[str] = NAMES) -> str:
    jobs, lines = named_jobs(bench), []
    for job in (jobs[name] for name in names):
        runs = measure(job, bench)
        del runs["plain read"]
        for tool, run in runs.items():
            heading = (job.label, f"{job.table.rows:,}") if tool == "winsor" else ("", "")
            ratio = run.seconds / runs["winsor"].seconds
            over = "" if tool == "winsor" else f"{ratio:.{1 if ratio >= 1 else 2}f}×"
            lines.append((*heading, tool, f"{run.seconds:.2f}", over, f"{run.mebibytes:.0f}"))
            if run.form:
                print(f"{job.label}: the best form of {tool} is {run.form}", file=sys.stderr)
    return markdown(("Job", "Rows", "Tool", "Seconds", "Ratio", "Peak MiB"), lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("jobs", nargs="*", metavar="JOB", help=f"{', '.join(NAMES)} [default: all]")
    Bench.add_flags(parser)
    flags = parser.parse_args()
    if unknown := [name for name in flags.jobs if name not in NAMES]:
        parser.error(f"{unknown[0]} is not one of {', '.join(NAMES)}")
    print(compare(Bench.from_flags(flags), flags.jobs or NAMES), end="")


if __name__ == "__main__":
    main()
