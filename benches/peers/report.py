"""Measures, and rewrites the marked parts of docs/reference/performance.md and its chart.

Jobs that are chosen by name, or timed with other than the default peers, rows or repeats, are only printed.
So are the rows that the page leaves out.
"""

from __future__ import annotations

import argparse
import os
import re
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import matplotlib
from matplotlib.figure import Figure

import core
import estimators
import jobs
import periods
import shapes
import widths
from bench import Bench
from core_peers import HIGHWAY_PATH
from page import PAGE, ROOT, write_parts

SECTIONS = ("core", "estimators", "command-line", "widths", "periods", "python", "dask")


def first_line(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout.splitlines()[0]


def setting(packages: tuple[str, ...], *others: str) -> str:
    cpu = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    compiler = " ".join(first_line("rustc", "-V").split()[:2])
    versions = ", ".join([compiler, *(f"{name} {version(name)}" for name in packages), *others])
    return f"Measured on {os.cpu_count()} cores of {cpu[1] if cpu else 'an unnamed CPU'}, with {versions}.\n"


def draw(speedups: dict[str, float]) -> None:
    matplotlib.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "winsor", "font.size": 9})
    figure = Figure(figsize=(8, 0.25 * len(speedups) + 0.8), layout="constrained")
    axes = figure.subplots()
    ratios = list(speedups.values())
    colours = ["#2b6cb0" if ratio >= 1 else "#c05621" for ratio in ratios]
    bars = axes.barh(list(speedups), ratios, color=colours)
    axes.bar_label(bars, [f"{ratio:.{1 if ratio >= 1 else 2}f}×" for ratio in ratios], padding=3)
    axes.axvline(1, color="black", linewidth=0.8)
    axes.invert_yaxis()
    axes.margins(x=0.08, y=0.01)
    axes.spines[["top", "right"]].set_visible(False)
    axes.set_xlabel("The fastest peer's time over winsor's; below 1, winsor loses")
    figure.savefig(PAGE.with_suffix(".svg"), metadata={"Date": None, "Creator": None})


def report_core() -> None:
    tables, speedups = core.compare()
    highway = HIGHWAY_PATH.resolve().name.split(".so.")[1]
    write_parts({**tables, "core setting": setting(("numpy",), f"Highway {highway}")})
    draw(speedups)


def report_dask() -> None:
    table = subprocess.check_output([sys.executable, Path(__file__).with_name("cluster.py")], text=True)
    write_parts({"dask": table, "dask setting": setting(("dask", "pandas", "pyarrow"))})


def report_python() -> None:
    # Each in a process of its own, since polars settles its number of threads when it starts.
    package, panels, stacks = (
        subprocess.check_output([sys.executable, Path(__file__).with_name(name)], text=True)
        for name in ("package.py", "panels.py", "stacks.py")
    )
    write_parts({"python": package, "python setting": setting(("numpy", "scipy", "bottleneck", "polars"))})
    write_parts({"panels": panels, "panels setting": setting(("numpy", "pandas", "polars"))})
    write_parts({"stacks": stacks, "stacks setting": setting(("numpy", "scipy", "reducers"))})


def report_command_line(bench: Bench) -> None:
    tables = {"jobs": jobs.compare(bench), **shapes.compare(bench)}
    if bench == Bench(bench.winsor, bench.data):
        datamash = "datamash " + first_line("datamash", "--version").split()[-1]
        write_parts({**tables, "command-line setting": setting(("polars", "duckdb", "chdb"), datamash)})
    else:
        print("\n".join(tables.values()), end="")


def report(tables: dict[str, str], bench: Bench) -> None:
    if bench == Bench(bench.winsor, bench.data):
        write_parts(tables)
    else:
        print("\n".join(tables.values()), end="")


def main() -> None:
    choices = (*SECTIONS, *jobs.NAMES)
    parser = argparse.ArgumentParser(prog="benches/compare", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(choices)} [default: the first seven]")
    Bench.add_flags(parser)
    flags = parser.parse_args()
    parts, bench = flags.parts or SECTIONS, Bench.from_flags(flags)
    if unknown := [part for part in parts if part not in choices]:
        parser.error(f"{unknown[0]} is not one of {', '.join(choices)}")

    if "core" in parts:
        report_core()
    if "estimators" in parts:
        table = estimators.compare()
        write_parts({"estimators": table, "estimators setting": setting((), f"GSL {estimators.gsl_version()}")})
    if {"python", "dask"} & set(parts):
        subprocess.run([sys.executable, "-m", "pip", "install", "--quiet", ROOT / "io/python"], check=True)
    if "python" in parts:
        report_python()
    if "dask" in parts:
        report_dask()
    if set(parts) - {"core", "estimators", "python", "dask"} and flags.winsor == Bench.winsor:
        subprocess.run(["cargo", "build", "--release", "-p", "winsor-io"], cwd=ROOT, check=True)
    if "widths" in parts:
        report({"widths": widths.compare(bench)}, bench)
    if "periods" in parts:
        report(periods.compare(bench), bench)
    if "command-line" in parts:
        report_command_line(bench)
    elif names := [part for part in parts if part in jobs.NAMES]:
        print(jobs.compare(bench, names), end="")


if __name__ == "__main__":
    main()
