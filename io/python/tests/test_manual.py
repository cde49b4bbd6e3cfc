"""The examples of the manual and of the docstrings run, and the API is that of its snapshot."""

import doctest
import importlib
import inspect
import os
import pkgutil
import re
import shutil
import tomllib
from pathlib import Path

import numpy as np
import pytest
from scipy import stats

import winsor
import winsor.dask
import winsor.sklearn

ROOT = Path(__file__).parents[3]
SNAPSHOT = ROOT / "tests/api/winsor-python.txt"


def examples_of(page):
    return re.findall(r"```pycon\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)


MANUAL = sorted(page.relative_to(ROOT).as_posix() for page in ROOT.glob("docs/**/*.md"))
PAGES = ["README.md", "io/python/README.md", *MANUAL]


@pytest.mark.parametrize("page", list(filter(examples_of, PAGES)))
def test_the_examples_of_a_page(page, monkeypatch, tmp_path):
    # Examples read the samples by their path in the checkout, and what they write must not land there.
    shutil.copytree(ROOT / "io/samples", tmp_path / "io/samples")
    monkeypatch.chdir(tmp_path)
    blocks = examples_of(page)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page, page, 0)
    outcome = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(examples)
    assert outcome.attempted > 0 and outcome.failed == 0


def test_the_calls_that_replace_scipys_agree_with_them():
    page = (ROOT / "docs/guides/from-scipy.md").read_text("utf-8")
    rows = re.findall(r"^\| `(.*)` \| `(.*)` \|$", page, re.MULTILINE)
    names = {"a": np.random.default_rng(0).normal(size=47), "stats": stats, "mstats": stats.mstats}
    assert rows
    for theirs, ours in rows:
        np.testing.assert_allclose(eval(ours, {"winsor": winsor, **names}), eval(theirs, names), 1e-12)


@pytest.mark.parametrize(
    "alpha, method", [(0, "weibull"), (1 / 3, "median_unbiased"), (3 / 8, "normal_unbiased"), (0.5, "hazen")]
)
def test_the_methods_that_replace_mquantiles(alpha, method):
    a, q = np.random.default_rng(0).normal(size=47), [0.1, 0.75]
    theirs = stats.mstats.mquantiles(a, q, alphap=alpha, betap=alpha)
    np.testing.assert_allclose(winsor.quantile(a, q, method=method), theirs, 1e-12)


def test_scipy_differs_as_its_guide_says():
    a = np.array([2.0, 4, 5, 7, 8, 11, 13, 17, 40, 300])
    assert stats.mstats.trimmed_mean(a, (0.15, 0.15), inclusive=(False, False)) == winsor.trim_mean(a, "n2")
    gappy = np.append(a, np.nan)
    assert stats.mstats.trimmed_mean(gappy, (0.1, 0.1)) == 45
    assert np.isnan(winsor.trim_mean(gappy, 0.1))
    assert winsor.trim_mean(gappy, 0.1, nan_policy="omit") == 13.125
    masked = np.ma.masked_invalid(gappy)
    assert stats.mstats.winsorize(masked.copy(), (0.1, 0.1))[-3:].tolist() == [40, 40, 40]
    assert winsor.winsorize(masked, 0.1)[-3:].tolist() == [40, 40, None]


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


def test_the_version_is_that_of_the_crates():
    workspace = tomllib.loads((ROOT / "Cargo.toml").read_text())["workspace"]
    assert winsor.__version__ == workspace["package"]["version"]
