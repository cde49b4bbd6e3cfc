"""The jobs in polars. A form is a plan, an engine and, for grouped jobs, the type of the key."""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import partial
from itertools import product

import polars as pl

from columns import KEY, LIMITS, MARKS, VALUE, WINDOW
from peer import Query

Plan = Callable[[pl.LazyFrame], pl.LazyFrame]

SCORE = f"{VALUE}_z"
# What makes a MAD an estimate of the standard deviation.
NORMAL = 1.4826

value = pl.col(VALUE)
low, high = value.quantile(0.05, "linear"), value.quantile(0.95, "linear")
quartiles = value.quantile(0.25, "linear"), value.quantile(0.75, "linear")


def with_limits(table: pl.LazyFrame, ordered: bool, ends: tuple[pl.Expr, pl.Expr] = (low, high)) -> pl.LazyFrame:
    limits = table.group_by(KEY).agg(low=ends[0], high=ends[1])
    return table.join(limits, on=KEY, how="left", maintain_order="left" if ordered else "none")


def stats_in_groups(table: pl.LazyFrame) -> pl.LazyFrame:
    return table.group_by(KEY).agg(value.clip(low, high).mean())


def stats_by_join(table: pl.LazyFrame) -> pl.LazyFrame:
    return with_limits(table, ordered=False).group_by(KEY).agg(value.clip("low", "high").mean())


def clip_over_groups(table: pl.LazyFrame, name: str = VALUE) -> pl.LazyFrame:
    return table.with_columns(value.clip(low.over(KEY), high.over(KEY)).alias(name))


def clip_by_join(table: pl.LazyFrame, name: str = VALUE) -> pl.LazyFrame:
    return with_limits(table, ordered=True).with_columns(value.clip("low", "high").alias(name)).drop("low", "high")


def beyond_quartiles(table: pl.LazyFrame) -> pl.LazyFrame:
    # The margin keeps float noise from pushing out a value that lies on a fence.
    reach = 1.5 * (pl.col("high") - pl.col("low")) + 1e-9
    is_low, is_high = value < pl.col("low") - reach, value > pl.col("high") + reach
    side = pl.when(is_low).then(pl.lit(f"{VALUE}:low")).otherwise(pl.lit(f"{VALUE}:high"))
    return table.filter(is_low | is_high).with_columns(outlier=side).drop("low", "high")


def outliers_over_groups(table: pl.LazyFrame) -> pl.LazyFrame:
    return beyond_quartiles(table.with_columns(low=quartiles[0].over(KEY), high=quartiles[1].over(KEY)))


def outliers_by_join(table: pl.LazyFrame) -> pl.LazyFrame:
    return beyond_quartiles(with_limits(table, ordered=True, ends=quartiles))


def clip_at_limits(table: pl.LazyFrame) -> pl.LazyFrame:
    return table.with_columns(value.clip(*LIMITS))


def zscore_over_groups(table: pl.LazyFrame) -> pl.LazyFrame:
    centred = table.with_columns((value - value.median().over(KEY)).alias(SCORE))
    return centred.with_columns(pl.col(SCORE) / (NORMAL * pl.col(SCORE).abs().median().over(KEY)))


def zscore_by_join(table: pl.LazyFrame) -> pl.LazyFrame:
    groups = table.group_by(KEY).agg(centre=value.median(), scale=NORMAL * (value - value.median()).abs().median())
    joined = table.join(groups, on=KEY, how="left", maintain_order="left")
    return joined.with_columns(((value - pl.col("centre")) / pl.col("scale")).alias(SCORE)).drop("centre", "scale")


def roll(table: pl.LazyFrame) -> pl.LazyFrame:
    return table.with_columns(value.rolling_median(WINDOW, min_samples=WINDOW // 2 + 1).alias(f"{VALUE}_median"))


def score(table: pl.LazyFrame) -> pl.LazyFrame:
    ends = table.with_columns(low=pl.min_horizontal(MARKS), high=pl.max_horizontal(MARKS))
    kept = pl.sum_horizontal(MARKS) - pl.col("low") - pl.col("high")
    # Rounding drops the float noise, which would double the digits to write.
    return ends.with_columns(score=(kept / (len(MARKS) - 2)).round(6))


def score_only(table: pl.LazyFrame) -> pl.LazyFrame:
    return score(table).drop("low", "high")


def judge(table: pl.LazyFrame, as_enum: bool) -> pl.LazyFrame:
    """Of equal marks the leftmost is the lowest. The two judges' places index a list of the names."""
    places = list(enumerate(MARKS))
    lowest = pl.coalesce(pl.when(pl.col(name) == pl.col("low")).then(place) for place, name in places)
    highest = pl.coalesce(pl.when(pl.col(name) == pl.col("high")).then(place) for place, name in places[::-1])
    pairs = ["+".join(sorted(pair)) for pair in product(MARKS, repeat=2)]
    names = pl.Series(pairs, dtype=pl.Enum(sorted(set(pairs))) if as_enum else pl.String)
    return score(table).with_columns(dropped=pl.lit(names).gather(lowest * len(MARKS) + highest)).drop("low", "high")


PLANS: dict[str, dict[str, Plan]] = {
    "stats": {"groups": stats_in_groups, "join": stats_by_join},
    "clip": {"join": clip_by_join, "over": clip_over_groups},
    "suffix": {"join": partial(clip_by_join, name=f"{VALUE}_w"), "over": partial(clip_over_groups, name=f"{VALUE}_w")},
    "outliers": {"join": outliers_by_join, "over": outliers_over_groups},
    "fixed": {"clip": clip_at_limits},
    "zscore": {"join": zscore_by_join, "over": zscore_over_groups},
    "roll": {"rolling": roll},
    "judge": {"strings": partial(judge, as_enum=False), "enum": partial(judge, as_enum=True)},
    "score": {"horizontal": score_only},
}
ENGINES = ("streaming", "in-memory", "eager")
KEY_TYPES = dict.fromkeys(("stats", "clip", "suffix", "outliers", "zscore"), ("", "categorical"))
FORMS = {
    task: [" ".join(form).strip() for form in product(plans, ENGINES, KEY_TYPES.get(task, ("",)))]
    for task, plans in PLANS.items()
}


def query(task: str, form: str) -> Query:
    name, engine, *categorical = form.split()
    plan = PLANS[task][name]
    numbers = MARKS if task in ("judge", "score") else (VALUE,)
    types: dict[str, pl.DataType] = {column: pl.Float64() for column in numbers}
    if categorical:
        types[KEY] = pl.Categorical()
    needed = [KEY, VALUE] if task == "stats" else None

    def scan(data: str | bytes) -> pl.LazyFrame:
        if isinstance(data, str) and data.endswith(".parquet"):
            return pl.scan_parquet(data).with_columns(pl.col(name).cast(kind) for name, kind in types.items())
        return pl.scan_csv(data, schema_overrides=types)

    def run(source: str, output: str) -> None:
        data = sys.stdin.buffer.read() if source == "-" else source
        if engine == "streaming":
            plan(scan(data)).sink_csv(output, engine="streaming")
        elif engine == "in-memory":
            plan(scan(data)).collect(engine="in-memory").write_csv(output)
        else:
            if source.endswith(".parquet"):
                table = scan(data).select(needed or pl.all()).collect()
            else:
                table = pl.read_csv(data, schema_overrides=types, columns=needed)
            plan(table.lazy()).collect(engine="in-memory").write_csv(output)

    return run
