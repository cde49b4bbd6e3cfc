//! CUT: `10%`, `0.1`, `n1`, `0%:10%` or `p5:p95`.

use std::{fmt, str::FromStr};

use winsor_core::{Cut, Method};

use super::{Ratio, is_decimal};

const FORMS: &str = "a cut is 10% or 0.1 (a share a side), n1 (a count a side), \
                     0%:10% (low and high) or p5:p95 (percentile limits)";

/// A cut with its spelling, for messages.
#[derive(Clone, Debug)]
pub struct CutArg {
    text: String,
    pub rule: Rule,
}

/// A valid cut that still lacks its method.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Counts(usize, usize),
    Shares(Ratio, Ratio),
    Between(Ratio, Ratio),
}

impl CutArg {
    pub fn by(&self, method: Method) -> Cut {
        match self.rule {
            Rule::Counts(low, high) => Cut::counts(low, high),
            Rule::Shares(low, high) => Cut::shares(low.prob(), high.prob()),
            Rule::Between(low, high) => Cut::between(low.prob(), high.prob(), method),
        }
    }
}

impl fmt::Display for CutArg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl FromStr for CutArg {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim().to_ascii_lowercase();
        let rule = rule(&text)?;
        let cut = Self { text, rule };
        match (cut.by(Method::default()).check(), rule) {
            (Ok(()), _) => Ok(cut),
            (_, Rule::Shares(low, high)) => Err(overlap(&cut.text, low, high)),
            _ => Err(format!("in {cut} the lower percentile must come first")),
        }
    }
}

fn rule(text: &str) -> Result<Rule, String> {
    let pair = text.split_once(':');
    let (low, high) = pair.unwrap_or((text, text));
    if pair.is_some() && is_bare(high) && is_decimal(low) {
        return Err(format!(
            "{text} could mean several cuts: write p{low}:p{high} for percentile limits, \
             {low}%:{high}% for shares or n{low}:n{high} for counts"
        ));
    }
    match (side(low)?, side(high)?) {
        (Side::Count(low), Side::Count(high)) => Ok(Rule::Counts(low, high)),
        (Side::Share(low), Side::Share(high)) => Ok(Rule::Shares(low, high)),
        (Side::Percentile(low), Side::Percentile(high)) if pair.is_some() => {
            Ok(Rule::Between(low, high))
        }
        (Side::Percentile(_), _) if pair.is_none() => Err(format!(
            "{text} is one limit; give both, as in p5:p95, or p0:p95 to cut one side"
        )),
        _ => Err(format!(
            "both sides of {text} must be of one kind, as in 0%:10%, n0:n1 or p0:p95"
        )),
    }
}

enum Side {
    Count(usize),
    Share(Ratio),
    Percentile(Ratio),
}

fn side(text: &str) -> Result<Side, String> {
    if let Some(percent) = text.strip_suffix('%') {
        Ratio::percent(percent.trim_end()).map(Side::Share)
    } else if let Some(percent) = text.strip_prefix('p') {
        Ratio::percent(percent).map(Side::Percentile)
    } else if let Some(count) = text.strip_prefix('n').filter(|count| is_decimal(count)) {
        let complaint = |_| format!("{count} is not a possible count of samples");
        count.parse().map(Side::Count).map_err(complaint)
    } else if is_bare(text) && text.contains('.') {
        Err(format!(
            "a share without % is below 1; did you mean {text}%?"
        ))
    } else if is_bare(text) {
        Err(format!(
            "{text} could be a share or a count: write {text}% or n{text}"
        ))
    } else if is_decimal(text) {
        Ratio::parse(text, 1).map(Side::Share)
    } else {
        Err(FORMS.to_owned())
    }
}

/// A number of 1 or more, with nothing to say what it counts.
fn is_bare(text: &str) -> bool {
    is_decimal(text)
        && text
            .trim_start_matches('0')
            .starts_with(|first: char| first.is_ascii_digit())
}

fn overlap(text: &str, low: Ratio, high: Ratio) -> String {
    let percent = |share: Ratio| f64::from(share.numerator) * 100.0 / f64::from(share.denominator);
    let (low, high) = (percent(low), percent(high));
    let limits = if low < high {
        format!("p{low}:p{high}")
    } else {
        "p5:p95".to_owned()
    };
    format!(
        "{text} cuts {low}% below and {high}% above, which leaves nothing; \
         percentile limits are written {limits}"
    )
}
