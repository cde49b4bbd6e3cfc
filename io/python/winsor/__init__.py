"""Exact percentiles, trimmed means and winsorized means, with the same bits on every machine.

>>> import winsor
>>> float(winsor.trim_mean([0.1, 0.1, 0.1, 99.0, -99.0], 0.2))
0.1

Each function takes a list, an array, a series or a frame of NumPy, pandas, polars, Arrow or xarray, or
a quantity of pint or astropy, and never changes it. Masked values and nulls are left out. A result is
the true one, rounded once to float64, or to float32 for float32 samples. Decimals are read exactly. Times
and durations give their own type, rounded to its unit, and NaT is left out. They share these parameters:

axis
    The axis or axes to work along. By default a frame goes column by column, and an array is taken
    whole. None takes all the values together, also those of a frame.
dim
    For xarray, the name or names of the dimensions to work along. Data in Dask then stay lazy.
    Only by, weights, limits() and limits that differ from place to place load them.
by
    The keys of groups, each of which is taken by itself: the name of a column, an array with a key for
    each row, or a list of those. Groups come in the order of their first rows, and a null key is a group.
    Results of pandas are indexed by the keys, frames of polars and Arrow start with them, and NumPy
    gives (keys, results). A polars expression takes its groups from agg() or over() instead.
keepdims
    The axes that a reduction works along stay, with a length of 1. A series or a frame then gives a
    NumPy array, for which its columns are taken in one type. With by, the axis stays anyway.
nan_policy
    Where there is a NaN, "propagate" gives NaN, "omit" leaves it out, and "raise" is a ValueError.
    By default, reductions omit it from pandas and xarray, and propagate it from anything else.
method
    How a percentile falls between samples: any of the 13 names of numpy.quantile.
cut
    A share a side such as 0.1, a pair of shares, or one of "10%", "n2" (two samples a side),
    "p5:p95" (percentile limits), "mad:3" and "iqr:1.5" (fences). "sigma:3" is astropy's sigma
    clipping, and "sigma:3:10" allows it 10 rounds for 5. It trims, but cannot winsorize.
    "at:2:8" is fixed limits, of which either may be -inf or inf. So are Limits, which limits() finds.
min_scale
    The least normal MAD or interquartile range of fences. Without it, a scale of zero is a ValueError
    where values would be replaced, and a RuntimeWarning in a statistic. 0 gives the plain definition.
    For sigma clipping it is the least standard deviation, and is never asked for.
    It is rounded to float32 for such samples, or else to float64.

Dask's collections are read in passes, and never gathered. A reduction is computed at once, and
winsorize() and rolling() stay lazy. The latter takes only arrays. winsor.dask.stat() is a lazy reduction.

A float share or probability means the simplest fraction that rounds to it, so 1 / 3 is a third and
0.29 is 29/100. Samples that have no result, such as only NaN, give NaN and a RuntimeWarning.

A frame of polars or Arrow reduces to a series along axis 1. Decimals must fit 64 bits at one scale, for
which the final zeros that they all share do not count, except in winsorize().
"""

from typing import TYPE_CHECKING

from ._find_limits import limits
from ._inference import compare, interval
from ._limits import Limits
from ._native import VERSION as _VERSION
from ._rolling import rolling
from ._statistics import mad, median, quantile, stat, trim_mean, winsorized_mean
from ._tally import Tally
from ._threads import set_threads
from ._winsorize import winsorize

__version__ = _VERSION

__all__ = [
    "Limits",
    "Tally",
    "compare",
    "interval",
    "limits",
    "mad",
    "median",
    "quantile",
    "rolling",
    "set_threads",
    "stat",
    "trim_mean",
    "winsorize",
    "winsorized_mean",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """winsor.dask and winsor.sklearn, and with them those libraries, are imported when first used."""
        if name not in ("dask", "sklearn"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from importlib import import_module

        return import_module(f".{name}", __name__)
