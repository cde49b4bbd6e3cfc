"""Times each statistic of `winsor roll` in a narrow window and a wide one."""

from __future__ import annotations

from pathlib import Path
from tempfile import TemporaryDirectory

from bench import Bench
from columns import VALUE
from inputs import Stations
from page import excerpt
from timing import process

SIZES = (31, 65_535)
STATS = ("n", "min", "sum", "mean", "sd", "median", "p95", "iqr", "mad", "hampel:3")
CUT_STATS = ("trim:10%", "winsor:10%", "winsor:p5:p95", "winsor-var:10%", "trim-se:10%")
SHOWN = ("`min`", "`sd`", "`median`", "`trim-se:10%`")


def compare(bench: Bench) -> str:
    table = Stations(bench.rows(2))
    source, lines = table.file(bench.data), []
    with TemporaryDirectory(dir=bench.data) as folder:

        def nanoseconds(stat: str, size: int) -> float:
            command = [str(bench.winsor), "roll", str(source), "-c", VALUE, "-w", str(size), "-s", stat]
            command += ["--min-scale", "0"] * stat.startswith("hampel")
            return process(command, Path(folder, "winsor.csv")).seconds * 1e9 / table.rows

        for stat in (*STATS, *CUT_STATS):
            rounds = [[nanoseconds(stat, size) for size in SIZES] for _ in range(bench.repeats)]
            narrow, wide = (min(times) for times in zip(*rounds, strict=True))
            lines.append((f"`{stat}`", f"{narrow:,.0f}", f"{wide:,.0f}", f"{wide / narrow:.1f}×"))
    header = ("STAT", *(f"`-w {size}`" for size in SIZES), "Wide over narrow")
    return excerpt(header, lines, lambda line: line[0] in SHOWN)
