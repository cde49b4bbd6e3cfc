"""Measures, and rewrites the marked parts of docs/performance.md and its chart."""

from __future__ import annotations

import argparse
import os
import re
import subprocess
from importlib.metadata import version
from pathlib import Path

import matplotlib
from matplotlib.figure import Figure

import command_line
import core

PAGE = command_line.ROOT / "docs/performance.md"
HALVES = ("core", "command-line")


def first_line(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout.splitlines()[0]


def setting(packages: tuple[str, ...], *others: str) -> str:
    cpu = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    compiler = " ".join(first_line("rustc", "-V").split()[:2])
    versions = ", ".join([compiler, *(f"{name} {version(name)}" for name in packages), *others])
    return f"Measured on {os.cpu_count()} cores of {cpu[1] if cpu else 'an unnamed CPU'}, with {versions}.\n"


def write_parts(parts: dict[str, str]) -> None:
    page = PAGE.read_text()
    for name, text in parts.items():
        marked = re.compile(rf"(<!-- {name} -->\n).*?(<!-- end -->)", re.DOTALL)
        page, found = marked.subn(lambda match: match[1] + text + match[2], page)
        if found != 1:
            raise RuntimeError(f"{PAGE} needs one place marked for {name}")
    PAGE.write_text(page)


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


def main() -> None:
    parser = argparse.ArgumentParser(prog="benches/compare", description=__doc__)
    parser.add_argument("half", nargs="?", choices=HALVES)
    half = parser.parse_args().half
    if half != "command-line":
        tables, speedups = core.compare()
        write_parts({**tables, "core setting": setting(("numpy", "scipy", "bottleneck"))})
        draw(speedups)
    if half != "core":
        subprocess.run(["cargo", "build", "--release", "-p", "winsor-io"], cwd=command_line.ROOT, check=True)
        datamash = "datamash " + first_line("datamash", "--version").split()[-1]
        write_parts({**command_line.compare().tables, "command-line setting": setting(("polars", "duckdb"), datamash)})


if __name__ == "__main__":
    main()
