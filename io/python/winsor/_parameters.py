"""Probabilities, cuts and policies as the engine takes them."""

import numbers
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Any, Literal, TypeAlias, get_args

import numpy as np

NanPolicy: TypeAlias = Literal["propagate", "omit", "raise"]
Share: TypeAlias = float | Fraction | Decimal | np.floating[Any]
Cut: TypeAlias = Share | Sequence[Share | None] | str
Ratio: TypeAlias = tuple[int, int]

NAN_POLICIES = get_args(NanPolicy)
MOST_SAMPLES = 2**32 - 1
LONGEST_DENOMINATOR = 2**60 - 1


def check_nan_policy(given: NanPolicy | None, default: NanPolicy = "omit") -> NanPolicy:
    if given is not None and given not in NAN_POLICIES:
        raise ValueError(f"nan_policy must be 'propagate', 'omit' or 'raise', not {given!r}")
    return given or default


def brackets(q: Any) -> tuple[tuple[int, ...], list[Ratio], list[Ratio]]:
    """The shape of `q`, and the nearest ratios that the engine takes on either side of each probability."""
    return (_remembered_brackets if type(q) is float else _brackets)(q)


def _brackets(q: Any) -> tuple[tuple[int, ...], list[Ratio], list[Ratio]]:
    if np.ma.is_masked(q):
        raise ValueError("a probability is masked: leave it out")
    if hasattr(type(q), "unit") or hasattr(type(q), "magnitude"):
        raise TypeError("a probability has a unit: give the 95th percentile as 0.95")
    # As objects, float32 in an array would become longer decimals.
    given = np.asarray(q, dtype=None if hasattr(q, "dtype") else object)
    probs = [_fraction(prob, "a probability", "give the 95th percentile as 0.95") for prob in given.flat]
    below = [_at_most(prob, LONGEST_DENOMINATOR) for prob in probs]
    from_the_top = [_at_most(1 - prob, LONGEST_DENOMINATOR) for prob in probs]
    return given.shape, below, [(whole - part, whole) for part, whole in from_the_top]


def confidence_of(given: Share) -> Ratio:
    advice = "give 95% as 0.95"
    confidence = _fraction(given, "confidence", advice)
    if not 0.5 <= confidence < 1:
        raise ValueError(f"confidence must lie from 0.5 to under 1, not at {given}: {advice}")
    return _at_most(confidence, LONGEST_DENOMINATOR)


def cut_of(given: Cut, has_weights: bool = False) -> str | list[Ratio]:
    if isinstance(given, str):
        return given
    return (_remembered_shares if type(given) is float else _shares)(given, has_weights)


def _shares(given: Any, has_weights: bool) -> list[Ratio]:
    if hasattr(type(given), "columns"):
        raise TypeError("the cut is a frame: for a table of limits, pass winsor.Limits.from_frame(table)")
    sides: Any = given[()] if isinstance(given, np.ndarray) else given
    if np.ndim(sides) == 0:
        sides = (sides, sides)
    else:
        sides = [0 if side is None else side for side in sides]
    if len(sides) != 2:
        raise ValueError(f"a cut has a low and a high share, not {len(sides)}")
    advice = "give 10% a side as 0.1, two samples a side as 'n2', and percentile limits as 'p5:p95'"
    shares = [_fraction(side, "a share", advice) for side in sides]
    if sum(shares) >= 1 and shares != [0.5, 0.5]:
        raise ValueError(f"the shares {sides[0]} and {sides[1]} leave nothing: {advice}")
    if has_weights and any(share.denominator > MOST_SAMPLES for share in shares):
        raise ValueError("a share of the weight is taken exactly, and has at most 9 decimals: round it")
    # These cut as many as the shares themselves, of any number of samples.
    return [_at_most(share, MOST_SAMPLES) for share in shares]


# The fractions take far longer than the statistic of a short array does.
_remembered_brackets, _remembered_shares = lru_cache(_brackets), lru_cache(_shares)


def _fraction(given: object, what: str, advice: str) -> Fraction:
    if isinstance(given, bool) or not isinstance(given, numbers.Real | Decimal):
        raise TypeError(f"{what} must be a number, not {given!r}: {advice}")
    if not is_within(given, 1):
        raise ValueError(f"{what} must lie from 0 to 1, not at {given}: {advice}")
    if isinstance(given, float | np.floating) and 0 < given < 1:
        return _simplest_that_rounds_to(given)
    return Fraction(given if isinstance(given, Fraction | Decimal) else str(given))


def is_within(number: Any, greatest: float) -> bool:
    """Whether it lies from 0 to `greatest`. A decimal NaN refuses to be compared."""
    return not (isinstance(number, Decimal) and number.is_nan()) and bool(0 <= number <= greatest)


@lru_cache(typed=True)
def _simplest_that_rounds_to(given: Any) -> Fraction:
    """The fraction of the least denominator whose nearest float, of the type of `given`, is `given`."""
    kind = type(given) if isinstance(given, np.floating) else np.float64
    top, bottom = given.as_integer_ratio()
    # The ends of what rounds to it. Their denominators are too long for either to be the simplest.
    (low, low_bottom), (high, high_bottom) = (
        (top * other_bottom + other_top * bottom, 2 * bottom * other_bottom)
        for other_top, other_bottom in (np.nextafter(given, kind(end)).as_integer_ratio() for end in (0, 1))
    )
    # Follow the two ends' continued fractions until a whole number lies between them.
    numerator, denominator, last_numerator, last_denominator = 1, 0, 0, 1
    while True:
        term = low // low_bottom
        is_last = (term + 1) * high_bottom < high
        term += is_last
        numerator, last_numerator = term * numerator + last_numerator, numerator
        denominator, last_denominator = term * denominator + last_denominator, denominator
        if is_last:
            return Fraction(numerator, denominator)
        low, low_bottom, high, high_bottom = (
            high_bottom,
            high - term * high_bottom,
            low_bottom,
            low - term * low_bottom,
        )


def _at_most(share: Fraction, most: int) -> Ratio:
    """The greatest ratio that is no more than `share`, with a denominator up to `most`."""
    nearest = share.limit_denominator(most)
    above, whole = nearest.as_integer_ratio()
    if nearest <= share:
        return above, whole
    # Its lower neighbour in the Farey sequence.
    denominator = most - (most - pow(above, -1, whole)) % whole
    return (above * denominator - 1) // whole, denominator
