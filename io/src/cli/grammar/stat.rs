//! STAT: `median`, `p95`, `trim:10%` and the rest.

use std::str::FromStr;

use winsor_core::{Error, Method, Prob, trimmed_mean_variance};

use super::{CutArg, Ratio, is_decimal};

/// A statistic with its spelling, which names its column.
#[derive(Clone, Debug)]
pub struct StatArg {
    pub text: String,
    pub stat: Stat,
}

#[derive(Clone, Debug)]
pub enum Stat {
    Count,
    Missing,
    Min,
    Max,
    Sum,
    Mean,
    Sd,
    Median,
    Percentile(Prob),
    Iqr,
    Mad,
    MadNormal,
    Trim(CutArg),
    Winsor(CutArg),
    WinsorVar(CutArg),
    TrimSe(CutArg),
    Hampel(Ratio),
}

const PLAIN: [(&str, Stat); 11] = [
    ("n", Stat::Count),
    ("missing", Stat::Missing),
    ("min", Stat::Min),
    ("max", Stat::Max),
    ("sum", Stat::Sum),
    ("mean", Stat::Mean),
    ("sd", Stat::Sd),
    ("median", Stat::Median),
    ("iqr", Stat::Iqr),
    ("mad", Stat::Mad),
    ("mad-normal", Stat::MadNormal),
];

const WITH_ARGUMENT: [&str; 5] = [
    "trim:10%",
    "winsor:10%",
    "winsor-var:10%",
    "trim-se:10%",
    "hampel:3",
];

/// What other tools call a statistic, for suggestions.
const FOREIGN_NAMES: [(&str, &str); 17] = [
    ("count", "n"),
    ("na", "missing"),
    ("minimum", "min"),
    ("maximum", "max"),
    ("total", "sum"),
    ("avg", "mean"),
    ("average", "mean"),
    ("std", "sd"),
    ("stddev", "sd"),
    ("var", "winsor-var:0%"),
    ("variance", "winsor-var:0%"),
    ("q1", "p25"),
    ("q3", "p75"),
    ("percentile", "p95"),
    ("quantile", "p95"),
    ("trimmean", "trim:10%"),
    ("winsorized", "winsor:10%"),
];

impl Stat {
    pub fn cut(&self) -> Option<&CutArg> {
        match self {
            Self::Trim(cut) | Self::Winsor(cut) | Self::WinsorVar(cut) | Self::TrimSe(cut) => {
                Some(cut)
            }
            _ => None,
        }
    }
}

impl FromStr for StatArg {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim().to_owned();
        Ok(Self {
            stat: stat(&text.to_ascii_lowercase())?,
            text,
        })
    }
}

fn stat(text: &str) -> Result<Stat, String> {
    if let Some((_, stat)) = PLAIN.into_iter().find(|(name, _)| *name == text) {
        return Ok(stat);
    }
    if let Some(percent) = text.strip_prefix('p').filter(|percent| is_decimal(percent)) {
        return Ok(Stat::Percentile(Ratio::percent(percent)?.prob()));
    }
    match text.split_once(':') {
        Some(("trim", cut)) => cut.parse().map(Stat::Trim),
        Some(("winsor", cut)) => cut.parse().map(Stat::Winsor),
        Some(("winsor-var", cut)) => cut.parse().map(Stat::WinsorVar),
        Some(("trim-se", cut)) => with_standard_error(cut.parse()?).map(Stat::TrimSe),
        Some(("hampel", threshold)) => Ratio::parse(threshold, 1).map(Stat::Hampel),
        _ => Err(unknown(text)),
    }
}

fn with_standard_error(cut: CutArg) -> Result<CutArg, String> {
    // The core judges its parameters before it looks for samples.
    match trimmed_mean_variance::<i64>(&mut [], cut.by(Method::default())) {
        Err(error @ Error::NoStandardError) => Err(error.to_string()),
        _ => Ok(cut),
    }
}

fn unknown(text: &str) -> String {
    let plain = PLAIN.map(|(name, _)| name).join(", ");
    let guess = suggestion(text).map(|guess| format!(" (did you mean {guess}?)"));
    let (guess, others) = (guess.unwrap_or_default(), WITH_ARGUMENT.join(", "));
    format!("no such statistic{guess}; the statistics are {plain}, p95, {others}")
}

fn suggestion(text: &str) -> Option<String> {
    let (typed, argument) = split(text);
    let plain = PLAIN.map(|(name, _)| (name, name));
    let with_argument = WITH_ARGUMENT.map(|example| (split(example).0, example));
    let (likeness, example) = (plain.into_iter().chain(with_argument).chain(FOREIGN_NAMES))
        .map(|(name, example)| (strsim::normalized_damerau_levenshtein(typed, name), example))
        .reduce(|best, next| if next.0 > best.0 { next } else { best })?;
    (likeness >= 0.6).then(|| match (split(example), argument) {
        ((name, Some(_)), Some(argument)) => format!("{name}:{argument}"),
        _ => example.to_owned(),
    })
}

fn split(text: &str) -> (&str, Option<&str>) {
    text.split_once(':')
        .map_or((text, None), |(name, argument)| (name, Some(argument)))
}
