//! Other names of the statistics, and the complaint about one that does not exist.

use crate::cut::{DataCut, check_winsorizes};

/// Other spellings that mean one thing to everybody.
pub(super) const ALIASES: [(&str, &str); 5] = [
    ("count", "n"),
    ("avg", "mean"),
    ("std", "sd"),
    ("q1", "p25"),
    ("q3", "p75"),
];

/// What else other tools call a statistic.
const FOREIGN_NAMES: [(&str, &str); 12] = [
    ("na", "missing"),
    ("minimum", "min"),
    ("maximum", "max"),
    ("total", "sum"),
    ("average", "mean"),
    ("stddev", "sd"),
    ("var", "winsor-var:0%"),
    ("variance", "winsor-var:0%"),
    ("percentile", "p95"),
    ("quantile", "p95"),
    ("trimmean", "trim:10%"),
    ("winsorized", "winsor:10%"),
];

/// `examples` has one of each statistic.
pub(super) fn unknown(text: &str, examples: &[String]) -> String {
    let cut = text.parse::<DataCut>().ok().filter(|_| text.contains(':'));
    let of_cut = cut.map(|own| match check_winsorizes(own.cut) {
        Ok(()) => format!("trim:{text} or winsor:{text}"),
        Err(_) => format!("trim:{text}"),
    });
    let guess = (of_cut.or_else(|| nearest(text, examples)))
        .map(|guess| format!(" (did you mean {guess}?)"));
    let (guess, all) = (guess.unwrap_or_default(), examples.join(", "));
    format!("no such statistic{guess}; the statistics are {all}")
}

fn nearest(text: &str, examples: &[String]) -> Option<String> {
    let (typed, parameter) = split(text);
    let own = examples
        .iter()
        .map(|example| (split(example).0, example.as_str()));
    let (likeness, example) = (own.chain(ALIASES).chain(FOREIGN_NAMES))
        .map(|(name, example)| (strsim::normalized_damerau_levenshtein(typed, name), example))
        .reduce(|best, next| if next.0 > best.0 { next } else { best })?;
    (likeness >= 0.6).then(|| match (split(example), parameter) {
        ((name, Some(_)), Some(parameter)) => format!("{name}:{parameter}"),
        _ => example.to_owned(),
    })
}

fn split(text: &str) -> (&str, Option<&str>) {
    text.split_once(':')
        .map_or((text, None), |(name, parameter)| (name, Some(parameter)))
}
