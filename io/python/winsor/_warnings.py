"""Warnings of results that are right by their definition, but may surprise."""

import inspect
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeAlias

import numpy as np

# Why some samples have no result, and what was amiss with the cut. The engine words both.
Remarks: TypeAlias = tuple[str | None, str | None]

_HELD_BACK: ContextVar[list[str] | None] = ContextVar("held_back", default=None)


@contextmanager
def silenced() -> Iterator[list[str]]:
    """Gives the warnings that it holds back. Unlike a filter of warnings, it leaves other threads alone."""
    messages: list[str] = []
    token = _HELD_BACK.set(messages)
    try:
        yield messages
    finally:
        _HELD_BACK.reset(token)


def warn_again(messages: list[str]) -> None:
    for message in messages:
        _warn(message)


def warn_of(remarks: Remarks, without_result: str = "a result is NaN", cut: Any = None) -> None:
    reason, doubt = remarks
    if reason is not None:
        _warn(f"{reason}, so {without_result}")
    if doubt is not None:
        _, verb, rest = doubt.partition(" cuts nothing")
        if verb and not isinstance(cut, str | None):
            # The engine knows a share only as a ratio near it, which the caller would not recognize.
            shares = str(cut) if np.ndim(cut) == 0 else f"({', '.join(map(str, cut))})"
            doubt = shares + verb + rest
        _warn(doubt)


def _warn(message: str) -> None:
    """It names the caller's line, however deep in this package it arises."""
    if (messages := _HELD_BACK.get()) is not None:
        return messages.append(message)
    level, frame = 1, inspect.currentframe()
    while frame is not None and frame.f_globals.get("__name__", "").startswith("winsor."):
        level, frame = level + 1, frame.f_back
    warnings.warn(message, RuntimeWarning, stacklevel=level)
