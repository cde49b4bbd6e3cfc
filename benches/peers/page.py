"""Writes tables into the marked parts of docs/reference/performance.md."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGE = ROOT / "docs/reference/performance.md"


def markdown(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    rule = ["---", *["---:"] * (len(header) - 1)]
    return "".join(f"| {' | '.join(row)} |\n" for row in (header, rule, *rows))


def excerpt(header: Sequence[str], rows: Sequence[Sequence[str]], is_shown: Callable[[Sequence[str]], bool]) -> str:
    """The table of the rows that the page shows. The whole one goes to stderr, as stdout may be taken for the page."""
    print(markdown(header, rows), file=sys.stderr)
    return markdown(header, [row for row in rows if is_shown(row)])


def write_parts(parts: dict[str, str]) -> None:
    """Prints the parts first, so that a missing mark loses no measurement."""
    print("\n".join(parts.values()))
    page = PAGE.read_text()
    for name, text in parts.items():
        places = list(re.finditer(rf"<!-- {name} -->\n(.*?)<!-- end -->", page, re.DOTALL))
        if len(places) != 1:
            raise RuntimeError(f"{PAGE} needs one place marked for {name}")
        page = page[: places[0].start(1)] + text + page[places[0].end(1) :]
    PAGE.write_text(page)
