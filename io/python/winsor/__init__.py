"""Exact percentiles, trimmed means and winsorized means, with the same bits on every machine.

>>> import winsor
>>> float(winsor.trim_mean([0.1, 0.1, 0.1, 99.0, -99.0], 0.2))
0.1

Each function takes a list, a NumPy array of integers or floats, or a pandas or polars series or
frame, and never changes it. Masked values and nulls are left out. A result is the true one, rounded
once to float64, or to float32 for float32 samples. They share these parameters:

axis
    The axis or axes to work along. None takes all the values together.
nan_policy
    Where there is a NaN, "propagate" gives NaN, "omit" leaves it out, and "raise" is a ValueError.
method
    How a percentile falls between samples: any of the 13 names of numpy.quantile.
cut
    A share a side such as 0.1, a pair of shares, or one of "10%", "n2" (two samples a side),
    "p5:p95" (percentile limits), "mad:3" and "iqr:1.5" (fences).

A float share or probability means its shortest decimal, so 0.29 of 100 is 29. Give a third as
Fraction(1, 3). Samples that have no result, such as only NaN, give NaN and a RuntimeWarning.
"""

from ._rolling import rolling
from ._statistics import mad, median, quantile, stat, trim_mean, winsorized_mean
from ._tally import Tally
from ._winsorize import winsorize

__all__ = [
    "Tally",
    "mad",
    "median",
    "quantile",
    "rolling",
    "stat",
    "trim_mean",
    "winsorize",
    "winsorized_mean",
]
