"""The transformer for scikit-learn."""

import pickle
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import Ridge
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.utils import estimator_checks

import winsor
from winsor.sklearn import Winsorizer

TRAIN = np.random.default_rng(0).standard_t(2, (200, 3))


@pytest.mark.filterwarnings("ignore:the two limits are equal")
@estimator_checks.parametrize_with_checks([Winsorizer(), Winsorizer("at:0:1")])
def test_the_checks_of_scikit_learn(estimator, check):
    check(estimator)


@pytest.mark.filterwarnings("ignore:X .* feature names")
@pytest.mark.parametrize(
    "name",
    [
        "dataframe_column_names_consistency",
        "transformer_get_feature_names_out",
        "transformer_get_feature_names_out_pandas",
        "set_output_transform",
        "set_output_transform_pandas",
        "set_output_transform_polars",
        "global_output_transform_pandas",
    ],
)
def test_its_checks_of_names_and_frames(name):
    getattr(estimator_checks, f"check_{name}")("Winsorizer", Winsorizer())


@pytest.mark.parametrize("cut", ["p1:p99", 0.1, "mad:3", "at:-0.1:inf"])
@pytest.mark.parametrize("dtype", ["f8", "f4"])
def test_on_its_training_data_it_is_winsorize(cut, dtype):
    train = np.where(TRAIN > 5, np.nan, TRAIN).astype(dtype)
    found = pickle.loads(pickle.dumps(Winsorizer(cut).fit(train))).transform(train)
    np.testing.assert_array_equal(found, winsor.winsorize(train, cut, 0), strict=True)


def test_later_data_get_the_limits_of_the_training_data():
    fitted = Winsorizer("p0:p75").set_output(transform="pandas").fit(pd.DataFrame({"x": [1, 2, 9]}))
    later = pd.DataFrame({"x": [-np.inf, np.nan, 3, 70]}, index=list("abcd"))
    pd.testing.assert_frame_equal(fitted.transform(later), later.clip(1, 5.5))


def test_an_open_side_is_no_limit():
    fitted = Winsorizer("n0:n1").fit([[3], [4], [9]])
    assert fitted.transform([[-5], [8]]).tolist() == [[-5], [4]]


def test_a_feature_without_spread_is_named():
    with pytest.warns(RuntimeWarning, match="equal, first in place 0"):
        Winsorizer("mad:3").fit([[7.0], [7], [7]])
    with pytest.raises(ValueError, match="in feature 'y', .*MAD is zero"):
        Winsorizer("mad:3").fit(pd.DataFrame({"c": 7, "x": [1, 2, 3, 4], "y": [1, 1, 1, 5]}))


def test_the_cut_can_be_searched_for():
    model = make_pipeline(Winsorizer(), Ridge())
    search = GridSearchCV(model, {"winsorizer__cut": ["n0", "at:-1:1"]}, cv=3)
    assert search.fit(TRAIN, TRAIN.clip(-1, 1).sum(axis=1)).best_params_ == {"winsorizer__cut": "at:-1:1"}


def test_scikit_learn_is_imported_only_when_it_is_used():
    lines = "import sys, winsor; assert 'sklearn' not in sys.modules; winsor.sklearn.Winsorizer()"
    subprocess.run([sys.executable, "-c", lines], check=True)
    lines = "import sys; sys.modules['sklearn'] = None; import winsor.sklearn"
    ran = subprocess.run([sys.executable, "-c", lines], capture_output=True, text=True, check=False)
    assert "winsor[sklearn]" in ran.stderr
