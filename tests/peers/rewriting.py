"""`clip`, `outliers`, `roll` and `judge` beside plain implementations over fractions."""

import math
import random
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction

import exact
from exact import Real, read_cut
from program import Table, Tally, Winsor, is_printed, random_cells

CUTS = ["n1", "n2", "n0:n1", "10%", "25%", "50%", "0%:30%", "p5:p95", "p25:p75", "p0:p90", "p40:p45"]
CUTS += ["mad:3", "mad:0.5", "iqr:1.5", "iqr:0", "iqr:1000"]
# Winsorizing refuses limits that do not enclose the median.
CLAMPS = [cut for cut in CUTS if cut != "p40:p45"]
STATS = ["n", "missing", "min", "max", "sum", "mean", "sd", "median", "p10", "p99.9", "iqr", "mad", "mad-normal"]
# Cells that change the scale or the type that holds their group, window or row.
ODD_CELLS = ["inf", "-inf", "1e60", "-3e-50", "0.000000001", "123456789012345678901234.5", "7e20", "0"]
# A cell must be this text, or this value in print.
Expected = list[list[str | Real]]


def random_column(rng: random.Random, count: int) -> list[str]:
    gaps, oddities = rng.choice([0, 0.1, 0.5]), rng.choice([0, 0, 0.05, 0.3])
    spoil: Callable[[str], str] = lambda cell: rng.choice(ODD_CELLS) if rng.random() < oddities else cell
    return ["" if rng.random() < gaps else spoil(cell) for cell in random_cells(rng, count)]


def random_table(rng: random.Random, names: list[str], rows: int) -> Table:
    keys = rng.choices("abc"[: rng.randint(1, 3)], k=rows)
    if rng.random() < 0.3:
        keys.sort()
    return [["key", *names], *map(list, zip(keys, *(random_column(rng, rows) for _ in names)))]


def real(cell: str) -> Real:
    return float(cell) if "inf" in cell else Fraction(cell)


def read(cells: list[str]) -> tuple[list[Real], Callable[[Real], Real]]:
    """The values as winsor holds them, and what then becomes of an exact result."""
    values = [real(cell) for cell in cells if cell]
    finite = [cell for cell in cells if cell and "inf" not in cell and Fraction(cell)]
    unit = min((int(Decimal(cell).normalize().as_tuple().exponent) for cell in finite), default=0)
    if all(abs(Fraction(cell)) / Fraction(10) ** unit < 2**127 - 1 for cell in finite):
        return values, lambda result: result
    return [Fraction(float(value)) if exact.is_finite(value) else value for value in values], float


def members(table: Table, key: str) -> list[int]:
    return [index for index, row in enumerate(table) if index > 0 and row[0] == key]


def judge_output(winsor: Winsor, arguments: list[str], table: Table, expected: Expected, tally: Tally) -> None:
    printed = winsor.run(arguments, table)
    is_right: Callable[[str | Real, str], bool] = (
        lambda value, cell: value == cell if isinstance(value, str) else is_printed(value, cell)
    )
    subject = f"winsor {arguments[0]}"
    if list(map(len, printed)) != list(map(len, expected)):
        return tally.add(subject, None, (arguments, "the output has another shape", table))
    for wanted, row in zip(expected[1:], printed[1:]):
        outcome = "rows exact" if all(map(is_right, wanted, row)) else None
        tally.add(subject, outcome, (arguments, row, wanted, table))


def check_clip(winsor: Winsor, rng: random.Random, cases: int, tally: Tally) -> None:
    for _ in range(cases):
        table = random_table(rng, ["x", "y"], rng.randint(1, 60))
        method, drops = rng.choice(exact.METHODS), rng.random() < 0.4
        text = rng.choice(CUTS if drops else CLAMPS)
        cut, dropped = read_cut(text, method), set[int]()
        expected: Expected = [list(row) for row in table]
        for key, column in ((key, column) for key in "abc" for column in (1, 2)):
            rows = [index for index in members(table, key) if table[index][column]]
            values, rounded = read([table[index][column] for index in rows])
            if drops and (kept := cut.kept(values)):
                dropped |= set(rows) - {rows[position] for position in kept}
            elif not drops:
                for index, value, clamped in zip(rows, values, cut.winsorized(values)):
                    if rounded(clamped) != value:
                        expected[index][column] = rounded(clamped)
        arguments = ["clip", "-c", "x..y", "-g", "key", "--cut", text, "--method", method]
        arguments += ["--min-scale", "0"] * isinstance(cut, exact.Fences) + ["--drop"] * drops
        judge_output(winsor, arguments, table, [row for at, row in enumerate(expected) if at not in dropped], tally)
        if drops:
            listed = [row[:-1] for row in winsor.run(["outliers", *arguments[1:-1]], table)[1:]]
            is_right = listed == [table[at] for at in sorted(dropped)]
            tally.add("winsor outliers", "tables exact" if is_right else None, (arguments, table))


def hampel(cell: str, window: list[str], threshold: Fraction, floor: str) -> Real:
    # The floor shares the window's scale, so it has a say in the fallback to floats.
    (least, sample, *values), rounded = read([floor, cell, *window])
    centre, scale = exact.quantile(values, exact.HALF), exact.mad(values) * exact.NORMAL
    is_spike = exact.is_finite(scale) and abs(sample - centre) > threshold * max(scale, least)
    return rounded(centre) if is_spike else real(cell)


def check_roll(winsor: Winsor, rng: random.Random, cases: int, tally: Tally) -> None:
    for _ in range(cases):
        table = random_table(rng, ["x"], rng.randint(1, 120))
        size, method = rng.choice([1, 2, 3, 4, 5, 9, 21, 75]), rng.choice(exact.METHODS)
        ahead = size // 2 if size % 2 and rng.random() < 0.5 else 0
        least, floor = rng.choice([None, rng.randint(1, size)]), rng.choice(["0", "0.25", "3"])
        stats = [*STATS, *(f"{name}:{rng.choice(CLAMPS)}" for name in ["trim", "winsor", "winsor-var"]), "trim-se:20%"]
        expected: Expected = [list(row) for row in table]
        expected[0] += [*stats, "hampel:2.5"]
        for rows in (members(table, key) for key in "abc"):
            for place, index in enumerate(rows):
                window = [table[row][1] for row in rows[max(place + ahead + 1 - size, 0) : place + ahead + 1]]
                (least_scale, *values), rounded = read([floor, *window])
                is_ready = len(values) >= least if least else len(window) == size and 2 * len(values) > size
                counts = {"n": str(len(values)), "missing": str(window.count(""))}
                for stat in stats:
                    answer = counts.get(stat) or rounded(exact.statistic(stat, values, method, floor=least_scale)) if is_ready else ""
                    expected[index].append(answer)
                cell = table[index][1]
                expected[index].append(cell and (hampel(cell, window, Fraction(5, 2), floor) if is_ready else real(cell)))
        arguments = ["roll", "-c", "x", "-g", "key", "-w", str(size), "-s", ",".join([*stats, "hampel:2.5"])]
        arguments += ["--method", method, "--min-scale", floor, *["--center"] * bool(ahead)]
        judge_output(winsor, arguments + (["--min-count", str(least)] if least else []), table, expected, tally)


def check_judge(winsor: Winsor, rng: random.Random, cases: int, tally: Tally) -> None:
    for _ in range(cases):
        names = [f"J{number}" for number in range(1, rng.randint(2, 12))]
        text, method = rng.choice(CUTS), rng.choice(exact.METHODS)
        adds, factor = rng.random() < 0.5, rng.choice(["1", "3.1", "-0.5"])
        table = [["key", *names], *(["a", *random_column(rng, len(names))] for _ in range(20))]
        expected: Expected = [[*table[0], "score", "dropped"]]
        for row in table[1:]:
            values, rounded = read(row[1:])
            is_short = adds and len(values) < len(names)
            kept = [] if is_short else read_cut(text, method).kept(values)
            marks = [values[position] for position in kept]
            score = rounded(sum(marks) if adds else exact.mean(marks)) if marks else math.nan
            present = [name for name, cell in zip(names, row[1:]) if cell]
            dropped = [name for position, name in enumerate(present) if kept and position not in kept]
            expected.append([*row, score * Fraction(factor), "+".join(dropped)])
        arguments = ["judge", "-c", f"J1..{names[-1]}", "--cut", text, "--method", method, "--times", factor]
        judge_output(winsor, arguments + ["--sum"] * adds, table, expected, tally)
