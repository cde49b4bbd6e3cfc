"""The definitions in docs/reference/definitions.md, written plainly over sorted fractions.

An infinity is Python's float one, and a result without a value is NaN.
"""

import math
from fractions import Fraction

Real = Fraction | float
HALF = Fraction(1, 2)
NORMAL = Fraction("1.4826")

# Hyndman and Fan's continuous methods put p at the one-based rank p(n + 1 - a - b) + a.
OFFSETS: dict[str, tuple[Fraction, Fraction]] = {
    "interpolated_inverted_cdf": (Fraction(0), Fraction(1)),
    "hazen": (HALF, HALF),
    "weibull": (Fraction(0), Fraction(0)),
    "linear": (Fraction(1), Fraction(1)),
    "median_unbiased": (Fraction(1, 3), Fraction(1, 3)),
    "normal_unbiased": (Fraction(3, 8), Fraction(3, 8)),
}
METHODS = [
    "inverted_cdf", "averaged_inverted_cdf", "closest_observation", *OFFSETS,
    "lower", "higher", "nearest", "midpoint",
]


def rank(method: str, p: Fraction, n: int) -> Fraction | int:
    """The one-based rank of a quantile, which may lie between two samples or outside them."""
    if method in OFFSETS:
        a, b = OFFSETS[method]
        return p * (n + 1 - a - b) + a
    place = p * (n - 1)
    return {
        "inverted_cdf": math.ceil(p * n),
        "averaged_inverted_cdf": Fraction(math.ceil(p * n) + math.floor(p * n) + 1, 2),
        "closest_observation": round(p * n),
        "lower": math.floor(place) + 1,
        "higher": math.ceil(place) + 1,
        "nearest": round(place) + 1,
        "midpoint": Fraction(math.floor(place) + math.ceil(place), 2) + 1,
    }[method]


def quantile(values: list[Real], p: Fraction, method: str = "linear") -> Real:
    if not values:
        return math.nan
    ordered = sorted(values)
    whole, part = divmod(min(max(rank(method, p, len(values)), 1), len(values)) - 1, 1)
    return ordered[whole] * (1 - part) + ordered[whole + 1] * part if part else ordered[whole]


def mean(values: list[Real]) -> Real:
    return sum(values) / len(values) if values else math.nan


def variance(values: list[Real]) -> Real:
    if len(values) < 2 or not all(map(is_finite, values)):
        return math.nan
    centre = mean(values)
    return sum((value - centre) ** 2 for value in values) / (len(values) - 1)


def root(square: Real) -> float:
    """The nearest float, from a root with 200 bits to spare."""
    if isinstance(square, float):
        return square
    return float(Fraction(math.isqrt(square.numerator * square.denominator << 512), square.denominator << 256))


def mad(values: list[Real]) -> Real:
    centre = quantile(values, HALF)
    return quantile([abs(value - centre) for value in values], HALF) if is_finite(centre) else math.nan


def is_finite(value: Real) -> bool:
    return not isinstance(value, float) or math.isfinite(value)


class Cut:
    """A cut as the command line spells it, with `%` on every share."""

    def __init__(self, text: str, method: str, nudges: tuple[Fraction, Fraction] = (Fraction(0),) * 2) -> None:
        sides = (text.split(":") * 2)[:2]
        self.kind, self.method = text[0] if text[0] in "np" else "%", method
        per = 1 if self.kind == "n" else 100
        self.sides = [Fraction(side.strip("np%")) / per + nudge for side, nudge in zip(sides, nudges)]

    def counts(self, n: int) -> list[int]:
        if self.kind == "%" and self.sides == [HALF, HALF]:
            return [(n - 1) // 2] * 2
        return [math.floor(side * (n if self.kind == "%" else 1)) for side in self.sides]

    def limits(self, values: list[Real]) -> list[Real] | None:
        if self.kind == "p":
            limits = [quantile(values, side, self.method) for side in self.sides]
            return limits if all(limit == limit for limit in limits) else None
        kept = sorted(values[index] for index in self.kept(values))
        return [kept[0], kept[-1]] if kept else None

    def kept(self, values: list[Real]) -> list[int]:
        """The positions that trimming keeps. Of equal values the first is the lowest."""
        if self.kind == "p":
            limits = self.limits(values)
            return [index for index, value in enumerate(values) if limits and limits[0] <= value <= limits[1]]
        low, high = self.counts(len(values))
        return sorted(range(len(values)), key=values.__getitem__)[low:max(len(values) - high, 0)]

    def winsorized(self, values: list[Real]) -> list[Real]:
        limits = self.limits(values)
        return [min(max(value, limits[0]), limits[1]) for value in values] if limits else []

    def squared_error(self, values: list[Real]) -> Real:
        spread = variance(self.winsorized(values))
        if isinstance(spread, float):
            return spread
        kept_share = 1 - sum(self.sides) / (len(values) if self.kind == "n" else 1)
        return spread / (kept_share**2 * len(values))


class Fences(Cut):
    """`mad:K` or `iqr:K`."""

    def __init__(self, text: str, method: str, floor: Real) -> None:
        self.floor = floor
        self.scale, times = text.split(":")
        self.kind, self.method, self.times = "p", method, Fraction(times)

    def limits(self, values: list[Real]) -> list[Real] | None:
        if self.scale == "mad":
            low = high = quantile(values, HALF)
            scale = mad(values) * NORMAL
        else:
            low, high = (quantile(values, Fraction(quarters, 4), self.method) for quarters in (1, 3))
            scale = high - low
        if is_finite(scale):
            scale = max(scale, self.floor)
            return [low - self.times * scale, high + self.times * scale]
        return None if math.isnan(scale) else [-math.inf, math.inf]


def read_cut(
    text: str, method: str, nudges: tuple[Fraction, Fraction] = (Fraction(0),) * 2, floor: Real = Fraction(0)
) -> Cut:
    return Fences(text, method, floor) if text.startswith(("mad", "iqr")) else Cut(text, method, nudges)


def statistic(
    stat: str,
    values: list[Real],
    method: str,
    nudges: tuple[Fraction, Fraction] = (Fraction(0),) * 2,
    floor: Real = Fraction(0),
) -> Real:
    """A STAT of the command line. `nudges` move its percentiles or shares, as float error would."""
    name, _, argument = stat.partition(":")
    if name == "n":
        return Fraction(len(values))
    if not values:
        return math.nan
    if name.startswith("p"):
        return quantile(values, Fraction(name[1:]) / 100 + nudges[0], method)
    cut = read_cut(argument or "p25:p75", method, nudges, floor)
    return {
        "min": lambda: min(values),
        "max": lambda: max(values),
        "sum": lambda: sum(values),
        "mean": lambda: mean(values),
        "sd": lambda: root(variance(values)),
        "median": lambda: quantile(values, HALF),
        "iqr": lambda: quantile(values, cut.sides[1], method) - quantile(values, cut.sides[0], method),
        "mad": lambda: mad(values),
        "mad-normal": lambda: mad(values) * NORMAL,
        "trim": lambda: mean([values[index] for index in cut.kept(values)]),
        "winsor": lambda: mean(cut.winsorized(values)),
        "winsor-var": lambda: variance(cut.winsorized(values)),
        "trim-se": lambda: root(cut.squared_error(values)),
    }[name]()
