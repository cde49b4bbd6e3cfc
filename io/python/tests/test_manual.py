"""The examples of the manual and of the docstrings run, and the API is that of its snapshot."""

import doctest
import importlib
import inspect
import os
import pkgutil
import re
from pathlib import Path

import numpy as np
import pytest
from scipy import stats

import winsor
import winsor.dask
import winsor.sklearn

ROOT = Path(__file__).parents[3]
SNAPSHOT = ROOT / "tests/api/winsor-python.txt"


@pytest.mark.parametrize(
    "page",
    [
        "README.md",
        "docs/python.md",
        "docs/panels.md",
        "docs/from-scipy.md",
        "docs/training-limits.md",
        "docs/ab-test.md",
    ],
)
def test_the_examples_of_a_page(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    blocks = re.findall(r"```pycon\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page, page, 0)
    outcome = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(examples)
    assert outcome.attempted > 0 and outcome.failed == 0


def test_the_calls_that_replace_scipys_agree_with_them():
    rows = re.findall(
        r"^\| `(.*)` \| `(.*)` \|$", (ROOT / "docs/from-scipy.md").read_text("utf-8"), re.MULTILINE
    )
    names = {"a": np.random.default_rng(0).normal(size=47), "stats": stats, "mstats": stats.mstats}
    assert rows
    for theirs, ours in rows:
        np.testing.assert_allclose(eval(ours, {"winsor": winsor, **names}), eval(theirs, names), 1e-12)


def test_the_examples_of_the_docstrings():
    names = [module.name for module in pkgutil.iter_modules(winsor.__path__, "winsor.")]
    outcomes = [doctest.testmod(importlib.import_module(name)) for name in ["winsor", *names]]
    assert sum(outcome.attempted for outcome in outcomes) >= len(winsor.__all__)
    assert not any(outcome.failed for outcome in outcomes)


def signatures():
    for module in (winsor, winsor.dask, winsor.sklearn):
        for name in module.__all__:
            item = getattr(module, name)
            assert item.__doc__
            members = vars(item).values() if inspect.isclass(item) else [item]
            members = [getattr(own, "fget", getattr(own, "__func__", own)) for own in members]
            for function in filter(inspect.isfunction, members):
                if not re.match("_[^_]", function.__name__):
                    # The source has the aliases of types, whose values differ between NumPy's versions.
                    head = re.search(r"def \w+(\(.*?\) -> .*?):\n", inspect.getsource(function), re.DOTALL)[1]
                    head = re.sub(r"\( |,? \)", lambda edge: edge[0].strip(", "), " ".join(head.split()))
                    yield f"{module.__name__}.{function.__qualname__}{head}\n"


def test_the_api_is_that_of_the_snapshot():
    """After an addition, WINSOR_UPDATE=1 renews it."""
    if os.environ.get("WINSOR_UPDATE"):
        SNAPSHOT.write_text("".join(signatures()))
    assert "".join(signatures()) == SNAPSHOT.read_text()
