"""The settings that every timing of the command line shares, and their flags."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from dataclasses import dataclass
from pathlib import Path

from page import ROOT

PEERS = ("polars", "DuckDB", "ClickHouse", "datamash")


@dataclass(frozen=True)
class Bench:
    winsor: Path = ROOT / "target/release/winsor"
    data: Path = ROOT / "target/peers/command-line"
    peers: tuple[str, ...] = PEERS
    scale: float = 1
    repeats: int = 3

    @staticmethod
    def add_flags(parser: ArgumentParser) -> None:
        parser.add_argument("--winsor", type=Path, default=Bench.winsor, help="the program to time")
        parser.add_argument("--data", type=Path, default=Bench.data, help="where the inputs are kept between runs")
        parser.add_argument("--peer", action="append", choices=(*PEERS, "none"), help="repeats [default: all]")
        parser.add_argument("--scale", type=float, default=Bench.scale, help="multiplies the numbers of rows")
        parser.add_argument("--repeats", type=int, default=Bench.repeats, help="how many runs the best is taken from")

    @staticmethod
    def from_flags(flags: Namespace) -> Bench:
        peers = tuple(peer for peer in PEERS if peer in (flags.peer or PEERS))
        return Bench(flags.winsor.resolve(), flags.data.resolve(), peers, flags.scale, flags.repeats)

    def rows(self, millions: int) -> int:
        return round(millions * 1e6 * self.scale)
