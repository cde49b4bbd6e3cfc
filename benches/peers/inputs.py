"""Generates the files that the command line is timed on, and keeps them between runs."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import numpy.typing as npt
import polars as pl

from columns import KEY, MARKS, VALUE

Integers = npt.NDArray[np.int64]
MISSING_SHARE = 0.03


@dataclass(frozen=True)
class Stations:
    """Interleaved stations' temperatures, with two decimals or as the shortest text of a double."""

    rows: int
    stations: int = 400
    columns: int = 3
    quoted: bool = False
    floats: bool = False
    parquet: bool = False

    def file(self, folder: Path) -> Path:
        name = f"{self.rows}x{self.columns}-{self.stations}{'-quoted' * self.quoted}{'-floats' * self.floats}.csv"
        path = folder / name
        if not path.exists():
            self._write(path)
        return _as_parquet(path) if self.parquet else path

    def answers(self, folder: Path) -> pl.DataFrame:
        """Each station's `mean`, winsorized at its `p5` and `p95`."""
        return pl.read_parquet(self.file(folder).with_suffix(".answers"))

    def _write(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        rng = np.random.default_rng(5)
        station = rng.integers(self.stations, size=self.rows)
        climate = rng.normal(1200, 800, self.stations)
        drawn = rng.normal(climate[station], 900).clip(-6000, 6000)
        hundredths = drawn.astype(np.int64)
        present = rng.random(self.rows) >= MISSING_SHARE
        degrees = (drawn if self.floats else hundredths) / 100

        ids = pl.Series([f"ST{number:06}" for number in range(self.stations)])
        if self.floats:
            groups, figures = _float_answers(station[present], degrees[present])
        else:
            groups, figures = _exact_answers(station[present], hundredths[present])
        pl.DataFrame({KEY: ids.gather(groups), **figures}).write_parquet(path.with_suffix(".answers"))

        values = _shortest_text(degrees) if self.floats else pl.Series(degrees)
        values.scatter(np.flatnonzero(~present), None)
        days = pl.Series(np.arange(self.rows) * 9000 // self.rows + 10957).cast(pl.Date)
        others = {f"sensor_{n}": rng.integers(1000, size=self.rows, dtype=np.int16) for n in range(self.columns - 3)}
        table = pl.DataFrame({KEY: ids.gather(station), "date": days, VALUE: values, **others})
        _save(table, path, decimals=2, quoted=self.quoted)


@dataclass(frozen=True)
class Panels:
    """Six judges' marks out of ten, in tenths. They are close to each other, so ties are common."""

    rows: int

    def file(self, folder: Path) -> Path:
        path = folder / f"{self.rows}-marks.csv"
        if not path.exists():
            folder.mkdir(parents=True, exist_ok=True)
            rng = np.random.default_rng(5)
            merit = rng.normal(70, 12, self.rows)
            marks = {name: rng.normal(merit, 5).round().clip(0, 100).astype(np.int64) / 10 for name in MARKS}
            _save(pl.DataFrame({"entry": np.arange(self.rows) + 1, **marks}), path, decimals=1)
        return path


def _shortest_text(doubles: npt.NDArray[np.float64]) -> pl.Series:
    """pandas and polars write the same digits. This follows pandas, which turns to an exponent sooner."""
    tiny = np.flatnonzero(np.abs(doubles) < 1e-4)
    texts = pl.Series([repr(double) for double in doubles[tiny].tolist()], dtype=pl.String)
    return pl.Series(doubles).cast(pl.String).scatter(tiny, texts)


def _save(table: pl.DataFrame, path: Path, decimals: int, quoted: bool = False) -> None:
    """An interrupted run must not leave half a file for the next to time."""
    draft = path.with_suffix(".draft")
    table.write_csv(draft, float_precision=decimals, quote_style="always" if quoted else "necessary")
    draft.rename(path)


def _as_parquet(source: Path) -> Path:
    """The same table as polars writes it by default."""
    path, draft = source.with_suffix(".parquet"), source.with_suffix(".draft")
    if not path.exists():
        pl.read_csv(source, try_parse_dates=True).write_parquet(draft)
        draft.rename(path)
    return path


def _exact_answers(station: Integers, hundredths: Integers) -> tuple[Integers, dict[str, npt.ArrayLike]]:
    """Linear 5th and 95th percentiles are whole twentieths of a step, so all of this is integral."""
    packed = np.sort(station << 16 | hundredths + 6000)
    values = (packed & 0xFFFF) - 6000
    groups, starts, counts = np.unique(packed >> 16, return_index=True, return_counts=True)

    def limit(twentieths: int) -> Integers:
        rank, weight = np.divmod(twentieths * (counts - 1), 20)
        scaled: Integers = (20 - weight) * values[starts + rank] + weight * values[starts + rank + (weight > 0)]
        return scaled

    low, high = limit(1), limit(19)
    sums = np.add.reduceat((20 * values).clip(low.repeat(counts), high.repeat(counts)), starts)
    return groups, {"mean": sums / (2000 * counts), "p5": low / 2000, "p95": high / 2000}


def _float_answers(station: Integers, degrees: npt.NDArray[np.float64]) -> tuple[Integers, dict[str, npt.ArrayLike]]:
    """NumPy sums pairwise, which keeps these within a few units in the last place."""
    order = np.argsort(station)
    groups, starts = np.unique(station[order], return_index=True)
    samples = np.split(degrees[order], starts[1:])
    limits = np.array([np.quantile(sample, (0.05, 0.95)) for sample in samples])
    means = [sample.clip(low, high).mean() for sample, (low, high) in zip(samples, limits, strict=True)]
    return groups, {"mean": means, "p5": limits[:, 0], "p95": limits[:, 1]}
