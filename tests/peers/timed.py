"""Windows by time and periods beside pandas, and weighted statistics beside NumPy."""

import math
import random
from fractions import Fraction

import numpy
import pandas

from program import Table, Tally, Winsor, is_printed, random_cells

LENGTHS = {"500ms": "500ms", "30s": "30s", "15min": "15min", "2h": "2h", "1d": "24h"}
# A STAT, and the method of pandas for it.
STATS = {"n": "count", "min": "min", "max": "max", "median": "median", "mean": "mean"}
LABELS = {"year": "%Y", "month": "%Y-%m", "week": "%G-W%V", "day": "%Y-%m-%d", "hour": "%Y-%m-%dT%H:00"}
ZONES = ["Europe/Berlin", "America/New_York", "Australia/Lord_Howe", "Asia/Kathmandu", "UTC"]
# Just before a change of the clocks, a leap day and a 53rd week.
STARTS = ["2025-03-29T22:00Z", "2025-10-25T22:00Z", "2024-02-28T20:00Z", "2020-12-27T20:00Z"]
PERCENTS = [0, 5, 10, 25, 50, 75, 90, 100]


def random_series(rng: random.Random) -> tuple[Table, "pandas.Series[float]"]:
    """Readings at uneven times, some equal and some a whole window apart, on a zone's clock."""
    count, unit = rng.randint(1, 120), rng.choice([250, 10_000, 300_000, 3_600_000])
    steps = numpy.cumsum([unit * rng.choice([0, 1, 1, 2, 3, 24]) for _ in range(count)])
    times = (pandas.Timestamp(rng.choice(STARTS)) + pandas.to_timedelta(steps, "ms")).tz_convert(rng.choice(ZONES))
    cells = ["" if rng.random() < 0.1 else cell for cell in random_cells(rng, count)]
    table = [["t", "x"], *([time.isoformat(), cell] for time, cell in zip(times, cells, strict=True))]
    return table, pandas.Series([float(cell or "nan") for cell in cells], times)


def is_close(cell: str, answer: float, largest: float) -> bool:
    """pandas keeps running sums in floats."""
    return cell != "" and math.isclose(float(cell), answer, rel_tol=1e-12, abs_tol=1e-12 * largest)


def check_windows(winsor: Winsor, rng: random.Random, cases: int, tally: Tally) -> None:
    for _ in range(cases):
        table, series = random_series(rng)
        length, is_centered = rng.choice(list(LENGTHS)), rng.random() < 0.5
        arguments = ["roll", "-c", "x", "--time", "t", "-w", length, "-s", ",".join(STATS)]
        rows = winsor.run(arguments + ["--center"] * is_centered, table)[1:]
        closed = "both" if is_centered else "right"
        windows = series.rolling(LENGTHS[length], center=is_centered, closed=closed)
        counts, largest = windows.count(), series.abs().max()
        for column, method in enumerate(STATS.values(), start=2):
            for row, count, answer in zip(rows, counts, getattr(windows, method)(), strict=True):
                is_same = is_close(row[column], answer, largest) if count else row[column] == ""
                tally.add("pandas", "the same window" if is_same else None, (arguments, is_centered, row, table))


def check_periods(winsor: Winsor, rng: random.Random, cases: int, tally: Tally) -> None:
    for _ in range(cases):
        (table, series), every, zone = random_series(rng), rng.choice(list(LABELS)), rng.choice(ZONES)
        arguments = ["stats", "-c", "x", "--time", "t", "--tz", zone, "--every", every, "-s", "n"]
        times = pandas.DatetimeIndex(series.index).tz_convert(zone)
        labels = times.strftime(LABELS[every])
        if every == "hour":
            offsets = pandas.Series([time.isoformat()[-6:] for time in times])
            is_repeated = offsets.groupby(labels).transform("nunique") > 1
            labels = labels + pandas.Index(offsets.where(is_repeated, ""))
        expected = [[label, "x", str(count)] for label, count in series.groupby(labels, sort=False).count().items()]
        is_same = winsor.run(arguments, table)[1:] == expected
        tally.add("pandas", "the same periods" if is_same else None, (arguments, table))


def check_weights(winsor: Winsor, rng: random.Random, cases: int, tally: Tally) -> None:
    stats = ",".join(["mean", *(f"p{percent}" for percent in PERCENTS)])
    arguments = ["stats", "-c", "x", "--weight", "w", "--method", "inverted_cdf", "-s", stats]
    for _ in range(cases):
        cells = random_cells(rng, rng.randint(1, 60))
        weights = [f"{rng.randint(nth == 0, rng.choice([3, 999])) / 10}" for nth, _ in enumerate(cells)]
        table = [["x", "w"], *map(list, zip(cells, weights, strict=True))]
        _, mean, *quantiles = winsor.run(arguments, table)[1]
        pairs = [(Fraction(cell), Fraction(weight)) for cell, weight in zip(cells, weights, strict=True)]
        total = sum(weight for _, weight in pairs)
        is_exact = is_printed(sum((value * weight for value, weight in pairs), Fraction()) / total, mean)
        tally.add("winsor stats", "exact" if is_exact else None, (arguments, table))
        floats, shares = numpy.array(cells, dtype=float), numpy.array(weights, dtype=float)
        answers = numpy.percentile(floats, PERCENTS, weights=shares, method="inverted_cdf")
        for percent, cell, answer in zip(PERCENTS, quantiles, answers, strict=True):
            reached = sum(weight for value, weight in pairs if value <= Fraction(cell))
            outcome = None
            if float(cell) == answer:
                outcome = "the same weighted percentile"
            elif reached == total * Fraction(percent, 100) and float(cell) < answer:
                outcome = "differs by a rank: the weight reaches p*W exactly, but not in floats"
            tally.add("NumPy", outcome, (arguments, percent, cell, answer, table))
