"""The limit on the threads of a call."""

import operator
import sys

from . import _native


def set_threads(n: int | None) -> None:
    """Lets each later call in this process take at most `n` threads. None, the default, allows every core.

    Threads share the groups or rows of a large call. No result depends on their number.

    >>> set_threads(None)
    """
    if n is not None and operator.index(n) < 1:
        raise ValueError(f"a call needs a thread, so {n} are too few: pass 1 or more, or None for every core")
    _native.set_threads(0 if n is None else min(n, sys.maxsize))
