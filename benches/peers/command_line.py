"""Times per-station `winsor:p5:p95` in winsor, polars, DuckDB and datamash, side by side.

    python benches/peers/command_line.py [--rows N] [--repeats N] [--only SHAPE] [--tool TOOL]

Needs a release build of winsor; the Python packages NumPy, polars and DuckDB; GNU time and datamash.
Every answer is checked against integer arithmetic. `compare` is the entry point for other scripts.
"""

from __future__ import annotations

import argparse
import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import numpy.typing as npt
import polars as pl

ROOT = Path(__file__).resolve().parents[2]
WINSOR = ROOT / "target/release/winsor"
SCRATCH = ROOT / "target/peers/command-line"
PEER_SCRIPT = Path(__file__).with_name("command_line_peer.py")
KEY, VALUE = "station_id", "air_temperature_c"
TOOLS = ("winsor", "polars", "DuckDB", "datamash")
# The faster form of each peer is the one reported.
FORMS = {"polars": ("polars-in-memory", "polars-streaming"), "DuckDB": ("duckdb-join", "duckdb-lists")}


@dataclass(frozen=True)
class Shape:
    """A file to generate, and how it reaches the tools."""

    name: str
    rows: int
    stations: int = 400
    columns: int = 3
    quoted: bool = False
    piped: bool = False

    def path(self, scratch: Path) -> Path:
        return scratch / f"{self.rows}x{self.columns}-{self.stations}{'-quoted' * self.quoted}.csv"


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float


@dataclass(frozen=True)
class Report:
    """`ratios` are a peer's figure over winsor's, apart from the two under `scaling`."""

    tables: dict[str, str]
    ratios: dict[str, float]
    runs: dict[str, dict[str, Run]]


def shapes(rows: int) -> list[Shape]:
    plain = Shape("plain", rows)
    return [
        plain,
        replace(plain, name="a tenth of the rows", rows=rows // 10),
        replace(plain, name="fully quoted", quoted=True),
        replace(plain, name="stdin", piped=True),
        replace(plain, name="100 columns", rows=rows // 10, columns=100),
        replace(plain, name="many groups", stations=rows // 10),
    ]


def prepare(shape: Shape, scratch: Path) -> pl.DataFrame:
    """Writes the file unless it is there, and gives the right answers."""
    path = shape.path(scratch)
    answers = path.with_suffix(".answers")
    if not answers.exists():
        scratch.mkdir(parents=True, exist_ok=True)
        rng = np.random.default_rng(5)
        station = rng.integers(shape.stations, size=shape.rows)
        climate = rng.normal(1200, 800, shape.stations)
        hundredths = rng.normal(climate[station], 900).clip(-6000, 6000).astype(np.int64)
        present = rng.random(shape.rows) >= 0.03
        ids = pl.Series([f"ST{number:06}" for number in range(shape.stations)])
        values = pl.Series(hundredths / 100).scatter(np.flatnonzero(~present), None)
        days = pl.Series(np.arange(shape.rows) * 9000 // shape.rows + 10957).cast(pl.Date)
        others = {f"sensor_{n}": rng.integers(1000, size=shape.rows, dtype=np.int16) for n in range(shape.columns - 3)}
        table = pl.DataFrame({KEY: ids.gather(station), "date": days, VALUE: values, **others})
        table.write_csv(path, float_precision=2, quote_style="always" if shape.quoted else "necessary")
        groups, figures = exact_answers(station[present], hundredths[present])
        pl.DataFrame({KEY: ids.gather(groups), **figures}).write_parquet(answers)
    return pl.read_parquet(answers)


def exact_answers(
    station: npt.NDArray[np.int64], hundredths: npt.NDArray[np.int64]
) -> tuple[npt.NDArray[np.int64], dict[str, npt.NDArray[np.float64]]]:
    """Linear 5th and 95th percentiles are whole twentieths of a step, so all of this is integral."""
    packed = np.sort(station << 16 | hundredths + 6000)
    values = (packed & 0xFFFF) - 6000
    groups, starts, counts = np.unique(packed >> 16, return_index=True, return_counts=True)

    def limit(twentieths: int) -> npt.NDArray[np.int64]:
        rank, weight = np.divmod(twentieths * (counts - 1), 20)
        return (20 - weight) * values[starts + rank] + weight * values[starts + rank + (weight > 0)]

    low, high = limit(1), limit(19)
    sums = np.add.reduceat((20 * values).clip(low.repeat(counts), high.repeat(counts)), starts)
    return groups, {"mean": sums / (2000 * counts), "p5": low / 2000, "p95": high / 2000}


def check(tool: str, output: Path, answers: pl.DataFrame, figures: Sequence[str]) -> None:
    """The first column of `output` is the station, and the last ones are `figures`."""
    table = pl.read_csv(output, infer_schema=False)
    found = table.select(
        pl.nth(0).alias(KEY),
        *(pl.nth(n - len(figures)).cast(pl.Float64).alias(f"found {name}") for n, name in enumerate(figures)),
    ).drop_nulls()
    both = answers.join(found, on=KEY)
    worst = max((both[name] - both[f"found {name}"]).abs().max() for name in figures)
    tolerance = 1e-13 if tool == "winsor" else 1e-8
    if not (len(found) == len(both) == len(answers) and worst <= tolerance):
        raise RuntimeError(f"{tool} is wrong: {len(found)} of {len(answers)} stations, off by up to {worst}")


def execute(command: Sequence[str | Path], feeder: Sequence[str | Path] | None, output: Path) -> Run:
    """GNU time measures the memory, since a child of Python starts with Python's peak."""
    usage = output.with_suffix(".usage")
    with output.open("wb") as out:
        start = time.perf_counter()
        feed = subprocess.Popen(feeder, stdout=subprocess.PIPE) if feeder else None
        source = feed.stdout if feed else subprocess.DEVNULL
        done = subprocess.run(["time", "-f", "%M", "-o", usage, *command], stdin=source, stdout=out, stderr=subprocess.PIPE)
        seconds = time.perf_counter() - start
    if feed:
        feed.stdout.close()
        feed.wait()
    if done.returncode != 0:
        raise RuntimeError(f"{command[0]} failed: {done.stderr.decode()}")
    return Run(seconds, int(usage.read_text()) * 1024 / 1e6)


def run_once(form: str, shape: Shape, answers: pl.DataFrame, winsor: Path, scratch: Path) -> Run:
    path, output = shape.path(scratch), scratch / "output.csv"
    source, feeder = ("-", ["cat", path]) if shape.piped else (path, None)
    if form == "winsor":
        run = execute([winsor, "stats", source, "-c", VALUE, "-g", KEY, "-s", "winsor:p5:p95"], feeder, output)
    elif form == "datamash":
        # It cannot winsorize or skip an empty cell, so it gets less to do: only the two limits.
        command = ["env", "LC_ALL=C", "datamash", "-t,", "-H", "-s", "-g", "1", "perc:5", "3", "perc:95", "3"]
        run = execute(command, ["grep", "-v", ",$", path], output)
    else:
        own = scratch / "peer.json"
        run = execute([sys.executable, PEER_SCRIPT, form, source, output], feeder, own)
        measured = json.loads(own.read_text())
        run = Run(measured["seconds"], run.megabytes - measured["megabytes_at_start"])
    check(form, output, answers, ("p5", "p95") if form == "datamash" else ("mean",))
    return run


def plain_read(path: Path) -> Run:
    """The floor: the bytes copied out of the page cache by one thread, and nothing done with them."""
    buffer = bytearray(1 << 18)
    start = time.perf_counter()
    with path.open("rb", buffering=0) as file:
        while file.readinto(buffer):
            pass
    return Run(time.perf_counter() - start, len(buffer) / 1e6)


def median_run(run: Callable[[], Run], repeats: int) -> Run:
    runs = [run() for _ in range(repeats)]
    return Run(statistics.median(r.seconds for r in runs), statistics.median(r.megabytes for r in runs))


def measure(shape: Shape, tools: Sequence[str], repeats: int, winsor: Path, scratch: Path) -> dict[str, Run]:
    answers = prepare(shape, scratch)
    plain_read(shape.path(scratch))  # fills the page cache
    runs = {"plain read": median_run(lambda: plain_read(shape.path(scratch)), repeats)}
    for tool in tools:
        if tool != "datamash" or shape.name == "plain":
            forms = FORMS.get(tool, (tool,))
            timed = [median_run(lambda: run_once(form, shape, answers, winsor, scratch), repeats) for form in forms]
            runs[tool] = min(timed, key=lambda run: run.seconds)
    return runs


def markdown(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    rule = ["---", *["---:"] * (len(header) - 1)]
    return "".join(f"| {' | '.join(row)} |\n" for row in (header, rule, *rows))


def compare(
    winsor: Path = WINSOR,
    scratch: Path = SCRATCH,
    rows: int = 10_000_000,
    repeats: int = 3,
    only: Sequence[str] = (),
    tools: Sequence[str] = TOOLS,
) -> Report:
    """Measures the shapes named in `only`, or all. Times are medians; a wrong answer raises.

    The tables are `tools`, `shapes` and `scaling`. The ratios have keys such as `plain: polars time`,
    `plain: polars memory`, `scaling: time` and `scaling: bytes a value`.
    """
    chosen = [shape for shape in shapes(rows) if not only or shape.name in only]
    peers = [tool for tool in tools if tool != "winsor"]
    runs = {shape.name: measure(shape, ["winsor", *peers], repeats, winsor, scratch) for shape in chosen}
    ratios, tables = {}, {}
    for name, by_tool in runs.items():
        for tool in (tool for tool in peers if tool in by_tool):
            ratios[f"{name}: {tool} time"] = by_tool[tool].seconds / by_tool["winsor"].seconds
            ratios[f"{name}: {tool} memory"] = by_tool[tool].megabytes / by_tool["winsor"].megabytes

    if plain := runs.get("plain"):
        ours = plain["winsor"]
        lines = [
            (tool, f"{run.seconds:.2f}", f"{run.seconds / ours.seconds:.1f}×", f"{run.megabytes:.0f}", f"{run.megabytes / ours.megabytes:.1f}×")
            for tool, run in plain.items()
        ]
        tables["tools"] = markdown(("Tool", "Seconds", "Over winsor", "Peak MB", "Over winsor"), lines)

    shown = ["winsor", *(tool for tool in peers if tool != "datamash")]
    lines = [
        (
            shape.name,
            f"{shape.rows:,}",
            f"{shape.stations:,}",
            f"{shape.path(scratch).stat().st_size / 1e6:.0f}",
            f"{runs[shape.name]['plain read'].seconds:.2f} s",
            *(f"{run.seconds:.2f} s, {run.megabytes:.0f} MB" for run in map(runs[shape.name].get, shown)),
        )
        for shape in chosen
    ]
    tables["shapes"] = markdown(("File", "Rows", "Stations", "MB", "Plain read", *shown), lines)

    if plain and (tenth := runs.get("a tenth of the rows")):
        large, small = plain["winsor"], tenth["winsor"]
        ratios["scaling: time"] = large.seconds / small.seconds
        ratios["scaling: bytes a value"] = (large.megabytes - small.megabytes) * 1e6 / (0.97 * (rows - rows // 10))
        lines = [
            ("Time", f"{ratios['scaling: time']:.1f}×"),
            ("Memory for each added value", f"{ratios['scaling: bytes a value']:.1f} bytes"),
        ]
        tables["scaling"] = markdown(("At ten times the rows", "winsor"), lines)
    return Report(tables, ratios, runs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--winsor", type=Path, default=WINSOR)
    parser.add_argument("--scratch", type=Path, default=SCRATCH)
    parser.add_argument("--rows", type=int, default=10_000_000)
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--only", action="append", default=[], choices=[shape.name for shape in shapes(10)])
    parser.add_argument("--tool", action="append", choices=TOOLS)
    args = parser.parse_args()
    report = compare(args.winsor, args.scratch, args.rows, args.repeats, args.only, args.tool or TOOLS)
    print("\n".join(report.tables.values()))


if __name__ == "__main__":
    main()
