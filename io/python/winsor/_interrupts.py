"""Lets Ctrl-C end a long call.

Python acts on a signal only between its own instructions, and neither the engine nor NumPy runs any in
the middle of a sort. So long work goes to another thread, while the caller's waits and can be interrupted.
"""

import threading
from collections.abc import Callable
from typing import TypeVar

from ._native import Stop

Result = TypeVar("Result")

# Work is counted in samples of a quick statistic. This much takes well under a second.
_LONG_FROM = 10_000_000
# What a result costs beside its samples, and how much slower work is if it sorts them or finds fences.
_COST_OF_A_RESULT = 64
_SLOW_FACTOR = 16
# On Windows, a wait without an end cannot be interrupted.
_SECONDS_A_WAIT = 0.1
_NEVER = Stop()


def interruptibly(work: Callable[[Stop], Result], samples: int, results: int, is_slow: bool) -> Result:
    """The result of `work`, which looks at so many samples to give so many results.

    After an interrupt, the engine stops before its next row or window, and its result is dropped.
    """
    cost = (samples + _COST_OF_A_RESULT * results) * (_SLOW_FACTOR if is_slow else 1)
    # Only the main thread gets signals.
    if cost < _LONG_FROM or threading.current_thread() is not threading.main_thread():
        return work(_NEVER)

    stop, returned, raised = Stop(), list[Result](), list[BaseException]()

    def run() -> None:
        try:
            returned.append(work(stop))
        except BaseException as error:  # noqa: BLE001 - the caller's thread raises it again
            raised.append(error)

    # As a daemon, it does not keep an interrupted program from ending.
    worker = threading.Thread(target=run, name="winsor", daemon=True)
    try:
        try:
            worker.start()
        except RuntimeError:
            # The interpreter is ending, or may have no more threads.
            return work(_NEVER)
        while worker.is_alive():
            worker.join(_SECONDS_A_WAIT)
    finally:
        stop.set()
    if raised:
        raise raised.pop()
    return returned.pop()
