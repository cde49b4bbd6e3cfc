"""A transformer for scikit-learn, which applies the limits of the training data to all later data."""

from functools import partial
from typing import Any, Self

import numpy as np

from ._containers.frames import each_named
from ._find_limits import limits
from ._limits import Limits
from ._parameters import Cut
from ._types import Array
from ._warnings import silenced
from ._winsorize import winsorize

try:
    from sklearn.base import BaseEstimator, OneToOneFeatureMixin, TransformerMixin
    from sklearn.utils.validation import check_is_fitted, validate_data
except ImportError as error:
    raise ImportError(
        "winsor.sklearn needs scikit-learn 1.6 or later: install winsor with its extra, winsor[sklearn]"
    ) from error

__all__ = ["Winsorizer"]


class Winsorizer(OneToOneFeatureMixin, TransformerMixin, BaseEstimator):  # type: ignore[misc]
    """Clamps each feature to the limits that `cut` has in the data that it was fitted to.

    `cut`, `method` and `min_scale` are those of winsor.winsorize. NaN is left out of the limits, and
    passes through. float32 stays so, and other types become float64. Feature names and set_output work as
    in scikit-learn's own scalers. Sparse matrices are refused.

    Fitting sets `low_` and `high_`, with a limit for each feature, as well as `n_features_in_` and any
    `feature_names_in_`. A feature that had too few values has NaN there, and is never changed.
    A share or a count of 0 gives an infinity. Equal limits give a RuntimeWarning.

    >>> Winsorizer("n1").fit([[1], [2], [3], [90]]).transform([[0], [2.5], [7]]).ravel()
    array([2. , 2.5, 3. ])
    """

    def __init__(
        self, cut: Cut = "p1:p99", *, method: str = "linear", min_scale: float | None = None
    ) -> None:
        self.cut, self.method, self.min_scale = cut, method, min_scale

    def fit(self, X: Any, y: Any = None) -> Self:
        """Finds the limits of each column of `X`. It ignores `y`."""
        samples = self._checked(X, reset=True)
        find = partial(limits, cut=self.cut, axis=0, method=self.method, min_scale=self.min_scale)
        try:
            found = find(samples)
        except ValueError as error:
            # One call for all the features is far quicker, but does not say which has a scale of zero.
            if "is zero" in str(error):
                features = zip(self.get_feature_names_out(), samples.T, strict=True)
                with silenced():
                    each_named(features, "feature", lambda own: find(own.given))
            raise
        # Fixed limits are one pair for all the features.
        self.low_, self.high_ = (np.full(samples.shape[1], side, float) for side in (found.low, found.high))
        return self

    def transform(self, X: Any) -> Any:
        """A copy of `X` with each column clamped."""
        check_is_fitted(self)
        return winsorize(self._checked(X, reset=False), Limits(self.low_, self.high_), 0)

    def _checked(self, X: Any, reset: bool) -> Array:
        floats = [np.float64, np.float32]
        samples: Array = validate_data(self, X, reset=reset, dtype=floats, ensure_all_finite=False)
        return samples

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = True
        tags.transformer_tags.preserves_dtype = ["float64", "float32"]
        return tags
