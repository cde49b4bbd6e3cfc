"""Probabilities, cuts and policies as the engine takes them."""

import numbers
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any, Literal, TypeAlias, get_args

import numpy as np

NanPolicy: TypeAlias = Literal["propagate", "omit", "raise"]
Share: TypeAlias = float | Fraction | Decimal | np.floating[Any]
Cut: TypeAlias = Share | Sequence[Share | None] | str

NAN_POLICIES = get_args(NanPolicy)
MOST_SAMPLES = 2**32 - 1
PROBABILITY_DENOMINATORS_END = 2**60


def check_nan_policy(nan_policy: str) -> None:
    if nan_policy not in NAN_POLICIES:
        raise ValueError(f"nan_policy must be 'propagate', 'omit' or 'raise', not {nan_policy!r}")


def probability(given: object) -> tuple[int, int]:
    exact = _fraction(given, "a probability", "give the 95th percentile as 0.95")
    if exact.denominator >= PROBABILITY_DENOMINATORS_END:
        raise ValueError(f"the probability {given} has more than 18 decimals: round it, or give a Fraction")
    return exact.as_integer_ratio()


def cut_of(given: Cut) -> str | list[tuple[int, int]]:
    if isinstance(given, str):
        return given
    sides = given if isinstance(given, Sequence | np.ndarray) else (given, given)
    if len(sides) != 2:
        raise ValueError(f"a cut has a low and a high share, not {len(sides)}")
    advice = "give 10% a side as 0.1, and two samples a side as 'n2'"
    shares = [_fraction(0 if side is None else side, "a share", advice) for side in sides]
    if sum(shares) >= 1 and shares != [0.5, 0.5]:
        raise ValueError(f"the shares {sides[0]} and {sides[1]} leave nothing: {advice}")
    return [_shortened(share) for share in shares]


def _fraction(given: object, what: str, advice: str) -> Fraction:
    if isinstance(given, bool) or not isinstance(given, numbers.Real | Decimal):
        raise TypeError(f"{what} must be a number, not {given!r}: {advice}")
    # NumPy's print options can shorten the str() of its own floats.
    text = np.format_float_scientific(given) if isinstance(given, np.floating) else str(given)
    try:
        exact = Fraction(text)
    except ValueError:
        exact = None
    if exact is None or not 0 <= exact <= 1:
        raise ValueError(f"{what} must lie from 0 to 1, not at {given}: {advice}")
    return exact


def _shortened(share: Fraction) -> tuple[int, int]:
    """The greatest ratio of 32-bit parts that is no more. It cuts as many of any number of samples."""
    nearest = share.limit_denominator(MOST_SAMPLES)
    above, whole = nearest.as_integer_ratio()
    if nearest <= share:
        return above, whole
    # Its lower neighbour in the Farey sequence.
    denominator = MOST_SAMPLES - (MOST_SAMPLES - pow(above, -1, whole)) % whole
    return (above * denominator - 1) // whole, denominator
