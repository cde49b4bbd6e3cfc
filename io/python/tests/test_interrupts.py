"""Ctrl-C ends a call within a second."""

import signal
import subprocess
import sys
import threading
import time

import numpy as np
import pytest

import winsor

PROGRAM = """
import signal, threading, time
import numpy as np
import winsor

signal.signal(signal.SIGINT, signal.default_int_handler)
a = np.random.default_rng(0).normal(size=10_000_000)
{setup}
try:
    print("started", flush=True)
    while True:
        {call}
except KeyboardInterrupt:
    print("interrupted", flush=True)
    assert winsor.median([1, 2, 3]) == 2
    deadline = time.monotonic() + 10
    while {must_stop} and threading.active_count() > 1:
        assert time.monotonic() < deadline, "the work goes on"
        time.sleep(0.01)
"""


@pytest.mark.parametrize(
    ("call", "setup", "must_stop"),
    [
        ("winsor.stat(a, 'qn')", "", False),
        ("winsor.stat(a, 'hodges-lehmann', exact=True)", "", False),
        ("winsor.mad(wide)", "wide = np.broadcast_to(a, (10, len(a)))", False),
        ("winsor.Tally(wide)", "wide = np.broadcast_to(a, (8, len(a)))", False),
        ("tally.stat('sn')", "tally = winsor.Tally(a)", False),
        ("tally + tally", "tally = winsor.Tally(a)", False),
        ("winsor.median(long)", "long = [0.5] * 60_000_000", False),
        ("winsor.stat(a.reshape(-1, 5), 'algorithm-a', axis=1)", "", True),
        ("winsor.winsorize(a.reshape(-1, 5), 'mad:3', axis=1)", "", True),
        ("winsor.quantile(a, 0.5, weights=abs(a), method='inverted_cdf')", "", True),
        ("winsor.winsorize(a, 'mad:3', by=keys)", "keys = np.arange(len(a)) // 5", True),
        ("winsor.median(a, by=keys)", "keys = a.astype(object)", False),
        ("winsor.rolling(a[:50_000], 5001, 'qn')", "", True),
        ("winsor.rolling(a, 51, 'hampel:3')", "", True),
    ],
)
def test_ctrl_c_ends_a_long_call(call, setup, must_stop):
    """Work on many rows or windows must also stop, where that on one row may end in the background."""
    program = PROGRAM.format(call=call, setup=setup, must_stop=must_stop)
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE, text=True) as child:
        try:
            assert child.stdout.readline() == "started\n"
            time.sleep(0.3)
            child.send_signal(signal.SIGINT)
            sent = time.monotonic()
            assert child.stdout.readline() == "interrupted\n"
            assert time.monotonic() - sent < 1
            assert child.wait(20) == 0
        finally:
            child.kill()


def test_a_long_call_answers_warns_and_raises_as_a_short_one():
    rows = np.arange(600_000.0).reshape(-1, 3)
    with pytest.warns(RuntimeWarning, match="cuts nothing") as caught:
        assert (winsor.trim_mean(rows, 0.1, axis=1) == rows[:, 1]).all()
    assert [warning.filename for warning in caught] == [__file__]
    rows[0, 0] = np.nan
    with pytest.raises(ValueError, match="omit"):
        winsor.median(rows, axis=1, nan_policy="raise")


def test_a_long_call_needs_no_thread(monkeypatch):
    def refuse(_):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", refuse)
    assert winsor.median(np.ones((200_000, 1)), axis=1).sum() == 200_000


def test_a_long_list_is_read_whole():
    count = 2**20 + 5
    assert winsor.stat([*range(count), 0.5], "sum") == count * (count - 1) / 2 + 0.5
    assert winsor.stat([[1] * count, [2] * count], "max", axis=1).tolist() == [1, 2]
    with pytest.raises(ValueError, match="exactly"):
        winsor.median([2**62 + 1] * count + [0.5])
