//! The spelling of statistics, cuts and methods on the command line.

mod cut;
mod stat;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
pub use cut::{CutArg, Rule};
pub use stat::{Stat, StatArg};
use winsor_core::{Method, Prob};

/// A decimal from the command line, as an exact fraction in lowest terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ratio {
    pub numerator: u32,
    pub denominator: u32,
}

impl Ratio {
    /// Reads plain digits with at most one point, and divides them by `per`.
    fn parse(text: &str, per: u128) -> Result<Self, String> {
        if !is_decimal(text) {
            return Err(format!("{text:?} is not a plain number such as 5 or 2.5"));
        }
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        let fraction = fraction.trim_end_matches('0');
        let exact = || {
            let numerator: u128 = format!("0{whole}{fraction}").parse().ok()?;
            let denominator = 10_u128
                .checked_pow(fraction.len().try_into().ok()?)?
                .checked_mul(per)?;
            let common = greatest_common_divisor(numerator, denominator);
            Some(Self {
                numerator: (numerator / common).try_into().ok()?,
                denominator: (denominator / common).try_into().ok()?,
            })
        };
        exact().ok_or_else(|| format!("{text} has too many digits; nine always fit"))
    }

    /// Reads the `99.9` of `p99.9` or of `99.9%`.
    fn percent(text: &str) -> Result<Self, String> {
        let ratio = Self::parse(text, 100)?;
        if ratio.numerator > ratio.denominator {
            return Err(format!("{text} is not between 0 and 100"));
        }
        Ok(ratio)
    }

    pub fn prob(self) -> Prob {
        Prob::ratio(self.numerator, self.denominator)
    }
}

fn is_decimal(text: &str) -> bool {
    let digits = text.replacen('.', "", 1);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

fn greatest_common_divisor(mut a: u128, mut b: u128) -> u128 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}

/// Hyndman and Fan's numbers, for the first methods of [`Method::ALL`].
const METHOD_NUMBERS: [&str; 9] = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];

/// Accepts NumPy's name of a method, or its number.
pub fn method_parser() -> impl TypedValueParser<Value = Method> {
    let spellings = || {
        Method::ALL
            .iter()
            .copied()
            .enumerate()
            .map(|(index, method)| {
                let number = METHOD_NUMBERS.get(index).copied();
                (PossibleValue::new(method.name()).aliases(number), method)
            })
    };
    PossibleValuesParser::new(spellings().map(|(spelling, _)| spelling)).map(move |text| {
        let found = spellings().find(|(spelling, _)| spelling.matches(&text, true));
        found.expect("the parser passes only these spellings").1
    })
}
