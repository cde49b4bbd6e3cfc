"""Warnings of results that are right by their definition, but may surprise."""

import inspect
import warnings
from typing import TypeAlias

# Why some samples have no result, and what was amiss with the cut. The engine words both.
Remarks: TypeAlias = tuple[str | None, str | None]


def warn_of(remarks: Remarks, without_result: str = "a result is NaN") -> None:
    reason, doubt = remarks
    if reason is not None:
        _warn(f"{reason}, so {without_result}")
    if doubt is not None:
        _warn(doubt)


def _warn(message: str) -> None:
    """It names the caller's line, however deep in this package it arises."""
    level, frame = 1, inspect.currentframe()
    while frame is not None and frame.f_globals.get("__name__", "").startswith("winsor."):
        level, frame = level + 1, frame.f_back
    warnings.warn(message, RuntimeWarning, stacklevel=level)
