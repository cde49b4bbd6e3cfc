"""Running winsor, what it must print, and the count of outcomes."""

import csv
import io
import math
import random
import re
import subprocess
from collections import Counter
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

from exact import Real

Table = list[list[str]]
SHOWN_FAULTS = 20


@dataclass
class Winsor:
    path: Path

    def run(self, arguments: list[str], table: Table) -> Table:
        text = "".join(",".join(row) + "\n" for row in table)
        done = subprocess.run([self.path, *arguments], input=text, text=True, capture_output=True)
        if done.returncode != 0:
            # A drawn value may look like a logger's code for no reading.
            if (code := re.search(r"--map (\S+) keeps it", done.stderr)) and f"--map={code[1]}" not in arguments:
                return self.run([*arguments, f"--map={code[1]}"], table)
            raise RuntimeError(f"winsor {' '.join(arguments)}: {done.stderr}")
        return list(csv.reader(io.StringIO(done.stdout)))


class Tally:
    def __init__(self) -> None:
        self.outcomes: Counter[tuple[str, str]] = Counter()
        self.faults: list[str] = []

    def add(self, subject: str, outcome: str | None, case: object) -> None:
        """Counts an outcome. `None` is a fault, which `case` must let someone repeat."""
        self.outcomes[subject, outcome or "UNEXPLAINED"] += 1
        if outcome is None:
            self.faults.append(f"{subject}: {case}")

    def report(self) -> int:
        for (subject, outcome), count in sorted(self.outcomes.items()):
            print(f"{subject:<14} {count:>7}  {outcome}")
        for fault in self.faults[:SHOWN_FAULTS]:
            print(fault)
        return 1 if self.faults else 0


def is_printed(value: Real, cell: str) -> bool:
    """Whether `cell` is the float, or the fraction rounded once to 17 significant digits."""
    if isinstance(value, float):
        return cell == "" if math.isnan(value) else cell != "" and float(cell) == value
    places = 0
    while value and abs(value) * 10**places < 10**16:
        places += 1
    digits = str(math.floor(abs(value) * 10**places + Fraction(1, 2))).rjust(places + 1, "0")
    point = len(digits) - places
    return cell == "-" * (value < 0) + f"{digits[:point]}.{digits[point:]}".rstrip("0").rstrip(".")


def random_cells(rng: random.Random, count: int) -> list[str]:
    """Decimals of one kind, as sensors and judges give them: noisy, tied, offset or with spikes."""
    places, centre = rng.choice([0, 1, 2, 6]), rng.choice([0, 0, 500, -30_000, 10**9])
    spread, spikes = rng.choice([1, 4, 300, 10**6]), rng.choice([0, 0.1])
    units = [round(rng.gauss(centre, spread * (100 if rng.random() < spikes else 1))) for _ in range(count)]
    return [f"{Decimal(unit).scaleb(-places):f}" for unit in units]
