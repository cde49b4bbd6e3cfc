"""Runs the other tools' calls in docs/reference/definitions.md. `cargo test` runs winsor's side of each row."""

import math
import shutil
import subprocess
from pathlib import Path

import numpy
import scipy.stats
import statsmodels.robust.scale

from program import Tally

DATA_COLUMNS, CALL_COLUMNS = 2, 6


def table_rows(page: Path) -> list[list[str]]:
    section = page.read_text(encoding="utf-8").split("\n## Other tools\n")[1]
    lines = (line for line in section.splitlines() if line.startswith("| "))
    return [[cell.strip(" `") for cell in line.strip("|").split("|")] for line in lines]


def expanded(values: str) -> list[str]:
    """The numbers of a data set, where `1..100` is a range."""
    cells: list[str] = []
    for word in values.split():
        first, dots, last = word.partition("..")
        cells += map(str, range(int(first), int(last) + 1)) if dots else [word]
    return cells


def has_r_package(name: str) -> bool:
    loading = ["Rscript", "-e", f"library({name})"]
    return bool(shutil.which("Rscript")) and subprocess.run(loading, capture_output=True, check=False).returncode == 0


def answer(tool: str, call: str, cells: list[str]) -> float | None:
    """`None` if the tool is not here."""
    if tool in ("NumPy", "SciPy", "statsmodels"):
        names = {"np": numpy, "stats": scipy.stats, "mstats": scipy.stats.mstats, "scale": statsmodels.robust.scale}
        with numpy.errstate(all="ignore"):
            return float(eval(call, names | {"x": numpy.array(cells, dtype=float)}))
    if tool == "datamash":
        command = ["env", "LC_ALL=C", "datamash", *call.split()]
    elif tool in ("R", "robustbase") and has_r_package("base" if tool == "R" else tool):
        loading = "" if tool == "R" else f"library({tool}); "
        command = ["Rscript", "-e", f"{loading}x <- scan('stdin', quiet = TRUE); cat(sprintf('%.17g', {call}))"]
    else:
        return None
    return float(subprocess.run(command, input="\n".join(cells), text=True, capture_output=True, check=True).stdout)


def check(page: Path, tally: Tally) -> None:
    rows = table_rows(page)
    data = {row[0]: row[1] for row in rows if len(row) == DATA_COLUMNS}
    for tool, name, call, listed, *_ in (row for row in rows if len(row) >= CALL_COLUMNS and row[0] != "Tool"):
        found = answer(tool, call, expanded(data[name]))
        if found is None:
            tally.add("the manual", f"rows not run, for want of {tool}", call)
        else:
            is_listed = found == float(listed) or math.isnan(found) and listed == "nan"
            tally.add("the manual", "rows as listed" if is_listed else None, (call, listed, found))
