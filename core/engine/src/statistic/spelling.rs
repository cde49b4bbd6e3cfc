//! How statistics are read, printed and listed in the help.

use std::{fmt, ops::Deref, str::FromStr};

use winsor_core::Fraction;
use winsor_core::convert::{is_decimal, parse_ratio};

use super::{Refusal, Statistic, suggest};

impl FromStr for Statistic {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let lower = text.trim().to_ascii_lowercase();
        let alias = suggest::ALIASES.iter().find(|(alias, _)| *alias == lower);
        let text = alias.map_or(&*lower, |(_, name)| name);
        for mut statistic in Self::examples() {
            if let Some(rest) = text.strip_prefix(statistic.about().name)
                && statistic.read_parameter(rest)?
            {
                return statistic.checked();
            }
        }
        let examples = Vec::from_iter(Self::examples().iter().map(Self::to_string));
        Err(suggest::unknown(text, &examples).into())
    }
}

impl Statistic {
    /// Takes its parameter from the `text` after its name. Returns false if the text has another
    /// form, as the rest of a longer name has.
    fn read_parameter(&mut self, text: &str) -> Result<bool, Refusal> {
        let after_colon = text.strip_prefix(':');
        if let Some(own) = self.cut_mut() {
            *own = after_colon.map_or(Ok(*own), str::parse)?;
            return Ok(after_colon.is_some());
        }
        match (self, after_colon) {
            (Self::Percentile(prob, _), _) if is_decimal(text) => {
                *prob = format!("p{text}").parse()?;
            }
            (Self::Hampel(filter), Some(ratio)) => filter.mads = parse_ratio(ratio)?,
            (Self::Percentile(..) | Self::Hampel(_), _) => return Ok(false),
            _ => return Ok(text.is_empty()),
        }
        Ok(true)
    }

    fn usage(&self) -> String {
        match self {
            Self::Percentile(..) => format!("{self}, p99.9"),
            _ if self.cut().is_some() => format!("{}:CUT", self.about().name),
            _ => self.to_string(),
        }
    }
}

/// The spelling that parses to it, but for the method and the least scale, which are set apart.
impl fmt::Display for Statistic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.about().name)?;
        match (self, self.cut()) {
            (_, Some(own)) => write!(f, ":{}", own.with_method(Default::default())),
            (Self::Percentile(prob, _), _) => f.write_str(prob.to_string().trim_end_matches('%')),
            (Self::Hampel(filter), _) => {
                let mads = Fraction::from(1_i128).scale(filter.mads.0, filter.mads.1);
                write!(f, ":{}", mads.map_err(|_| fmt::Error)?)
            }
            _ => Ok(()),
        }
    }
}

/// A statistic that prints as the user spelled it, for the heading of its results.
#[derive(Clone, Debug)]
pub struct Spelled {
    /// What the text means.
    pub statistic: Statistic,
    text: String,
}

impl FromStr for Spelled {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let (statistic, text) = (text.parse()?, text.trim().to_owned());
        Ok(Self { statistic, text })
    }
}

impl fmt::Display for Spelled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl Deref for Spelled {
    type Target = Statistic;

    #[inline]
    fn deref(&self) -> &Statistic {
        &self.statistic
    }
}

/// The lines of help for the statistics of a column, or for those of a window.
pub fn help(of_window: bool) -> String {
    let (mut examples, mut text) = (Statistic::examples(), String::new());
    examples.retain(|statistic| of_window || statistic.filter().is_none());
    for alike in examples.chunk_by(|left, right| left.about().help == right.about().help) {
        let names = Vec::from_iter(alike.iter().map(Statistic::usage)).join(", ");
        text += format!("  {names:18}{}", alike[0].about().help).trim_end();
        text.push('\n');
    }
    let (aliases, names): (Vec<_>, Vec<_>) = suggest::ALIASES.into_iter().unzip();
    let (aliases, names) = (aliases.join(", "), names.join(", "));
    format!("{text}  {aliases} also work, for {names}\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_spelling_is_printed_as_it_is_read() {
        let examples = Statistic::examples();
        let others = ["p99.9", "winsor:p5:p95", "trim:mad:2.5", "hampel:2.25"].map(String::from);
        for text in examples.iter().map(Statistic::to_string).chain(others) {
            assert_eq!(text.parse::<Statistic>().unwrap().to_string(), text);
        }
    }
}
