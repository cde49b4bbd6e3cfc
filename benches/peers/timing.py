"""Times whole processes, and peers inside their own."""

from __future__ import annotations

import json
import math
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import peer

Command = Sequence[str | Path]
Check = Callable[[Path], None]


@dataclass(frozen=True)
class Run:
    seconds: float
    mebibytes: float
    form: str = ""


def best(runs: Iterable[Run]) -> Run:
    """The shortest time, with the highest peak."""
    all_runs = list(runs)
    fastest = min(all_runs, key=lambda run: run.seconds)
    return Run(fastest.seconds, max(run.mebibytes for run in all_runs), fastest.form)


def process(command: Command, output: Path, feeder: Command | None = None) -> Run:
    """GNU time measures the memory, since a child of Python starts with Python's peak."""
    usage = output.with_suffix(".usage")
    output.unlink(missing_ok=True)
    with output.open("wb") as out:
        start = time.perf_counter()
        feed = subprocess.Popen(feeder, stdout=subprocess.PIPE) if feeder else None
        source = feed.stdout if feed else subprocess.DEVNULL
        timed: Command = ["time", "-f", "%M", "-o", usage, *command]
        done = subprocess.run(timed, stdin=source, stdout=out, stderr=subprocess.PIPE, check=False)
        seconds = time.perf_counter() - start
    if feed and feed.stdout:
        feed.stdout.close()
        feed.wait()
    if done.returncode != 0:
        raise RuntimeError(f"{' '.join(map(str, command))} failed: {done.stderr.decode(errors='replace')}")
    return Run(seconds, int(usage.read_text()) / 1024)


def best_form(tool: str, task: str, source: Path, output: Path, check: Check, piped: bool = False) -> Callable[[], Run]:
    """Tries every way that `tool` has to do `task`, and gives what times the quickest once more.

    Each run is a fresh process that warms up first, and each answer is checked.
    """
    report = output.with_suffix(".json")

    def attempt(form: str) -> Run:
        command: Command = [sys.executable, peer.__file__, tool, task, form, source, output]
        if piped:
            process([*command, "--stdin"], report, ["cat", source])
        else:
            process(command, report)
        check(output)
        return Run(**json.loads(report.read_text()), form=form)

    winner = Run(math.inf, 0)
    for form in peer.forms(tool, task):
        run = attempt(form)
        print(f"{source.name}, {task}, {tool}, {form}: {run.seconds:.2f} s, {run.mebibytes:.0f} MiB", file=sys.stderr)
        if run.seconds < winner.seconds:
            winner = run
    return lambda: attempt(winner.form)


def plain_read(path: Path) -> Run:
    """The floor: the bytes copied out of the page cache by one thread, and nothing done with them."""
    buffer = bytearray(1 << 18)
    start = time.perf_counter()
    with path.open("rb", buffering=0) as file:
        while file.readinto(buffer):
            pass
    return Run(time.perf_counter() - start, len(buffer) / 2**20)
