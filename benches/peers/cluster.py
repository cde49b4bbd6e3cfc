"""Measures Dask's workers on Parquet files, and checks each of winsor's results against one call on all the data.

Each job has a new cluster of two worker processes, so that their peak memory is its own.
"""

from __future__ import annotations

import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import dask.dataframe as dd
import numpy as np
import pandas as pd
import psutil
import winsor
from distributed import Client, LocalCluster

from page import markdown

PARTITION = 1_000_000
PARTITIONS = (10, 100)
ROUNDS = 3


def checksum(part: Any) -> Any:
    """It takes the place of writing the result, whose time is not winsor's."""
    return pd.Series([pd.util.hash_array(part.x.to_numpy()).sum()])


def winsorized(frame: Any) -> Any:
    result = winsor.winsorize(frame[["g", "x"]], "p1:p99", by="g")
    sums = checksum(result) if isinstance(result, pd.DataFrame) else result.map_partitions(checksum).compute()
    return sums.to_numpy().sum()


def grouped(name: str, key: str = "g") -> Callable[[Any], Any]:
    return lambda frame: winsor.stat(frame[[key, "x"]], name, by=key)


PEERS: dict[str, Callable[[Any], Any]] = {
    "Dask's approximate `quantile`, ungrouped": lambda frame: frame.x.quantile(0.99).compute(),
    "Dask's inexact `mean`": lambda frame: frame.groupby("g").x.mean().compute(),
}
JOBS: dict[str, Callable[[Any], Any]] = {
    "`p99`, ungrouped": lambda frame: winsor.stat(frame.x, "p99"),
    **{f"`{name}`": grouped(name) for name in ("p99", "trim:10%", "winsor:p5:p95", "mad", "trim:mad:3")},
    "`winsorize` at `p1:p99`": winsorized,
    "`p99` in 100,000 groups": grouped("p99", "many"),
}


def write_files(folder: Path, partitions: int) -> None:
    for part in range(partitions):
        rng = np.random.default_rng(part)
        keys = {"g": rng.integers(0, 5, PARTITION), "many": rng.integers(0, 100_000, PARTITION)}
        pd.DataFrame({**keys, "x": rng.lognormal(size=PARTITION)}).to_parquet(folder / f"part.{part}.parquet")


def loopback_bytes() -> int:
    return int(psutil.net_io_counters(pernic=True)["lo"].bytes_sent)


def measure(job: Callable[[Any], Any], folder: Path, partitions: int) -> tuple[Any, list[str]]:
    """Its result; and a worker's peak MiB, the most that was sent and the least time."""
    settings = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}
    with LocalCluster(**settings) as workers, Client(workers) as client:
        seconds, sent = [], []
        for _ in range(ROUNDS):
            start, before = time.perf_counter(), loopback_bytes()
            result = job(dd.read_parquet(folder))
            seconds.append(time.perf_counter() - start)
            sent.append(loopback_bytes() - before)
        peak = max(client.run(peak_kibibytes).values()) / 1024
    return result, [f"{peak:,.0f}", f"{max(sent) / (8 * PARTITION * partitions):.1%}", f"{min(seconds):.2f}"]


def peak_kibibytes() -> int:
    """Unlike getrusage, this does not count what the parent held when it started the process."""
    return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])


def main() -> None:
    rows = {name: [name] for name in PEERS | JOBS if not sys.argv[1:] or any(word in name for word in sys.argv[1:])}
    for partitions in PARTITIONS:
        with TemporaryDirectory() as name:
            write_files(folder := Path(name), partitions)
            whole = pd.concat(pd.read_parquet(folder / f"part.{part}.parquet") for part in range(partitions))
            for label, row in rows.items():
                result, cells = measure((PEERS | JOBS)[label], folder, partitions)
                assert label in PEERS or np.array_equal(result, JOBS[label](whole)), label
                row.extend(cells)
                print(row, file=sys.stderr)
    sizes = [f"{partitions * PARTITION // 10**6} million: MiB" for partitions in PARTITIONS]
    print(
        markdown(["Job", *(cell for size in sizes for cell in (size, "Sent", "Seconds"))], list(rows.values())), end=""
    )


if __name__ == "__main__":
    main()
