//! Reading parameters from text.

use core::str::FromStr;

use super::parse_error::{ParseError, Reason};
use super::ratio::{Ratio, is_decimal, split_once};
use super::{Cut, FenceScale, Method, Prob, Sigma};

/// Reads a plain decimal such as `2.5` as a numerator and a denominator in lowest terms.
///
/// # Errors
///
/// The text is no [plain decimal](is_decimal), or a part needs over 32 bits.
pub fn parse_ratio(text: &str) -> Result<(u32, u32), ParseError> {
    let ratio = decimal(text, 1).map_err(ParseError)?;
    Ok((ratio.numerator, ratio.denominator))
}

/// Reads `0.1`, `10%` or `p10`, from 0 to 1 and exactly. Nine digits always fit.
///
/// ```
/// use winsor_core::Prob;
/// assert_eq!("p99.9".parse(), Ok(Prob::ratio(999, 1000)));
/// ```
impl FromStr for Prob {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        prob(text.trim()).map_err(ParseError)
    }
}

/// Reads a valid cut, in either case. Percentiles and quartiles get the default [`Method`].
///
/// | Cut | Both sides alike | Low and high |
/// |---|---|---|
/// | Shares | `10%` or `0.1` | `0%:10%` |
/// | Counts | `n1` | `n0:n1` |
/// | Percentile limits | | `p5:p95` |
/// | Fences | `mad:3` or `iqr:1.5` | |
/// | Sigma clipping | `sigma:3`, or `sigma:3:10` for ten rounds | |
///
/// Fixed limits are values of the samples' type, so only `Cut::at` makes them.
///
/// ```
/// use winsor_core::Cut;
/// assert_eq!("n0:n1".parse(), Ok(Cut::counts(0, 1)));
/// assert!("10".parse::<Cut>().is_err()); // a share or a count?
/// ```
impl FromStr for Cut {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        cut(text.trim()).map_err(ParseError)
    }
}

/// Reads a [`name`](Method::name) in either case, or Hyndman and Fan's number from 1 to 9.
///
/// ```
/// assert_eq!("6".parse(), Ok(winsor_core::Method::Weibull));
/// ```
impl FromStr for Method {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = text.trim();
        let found = match text.as_bytes() {
            [number @ b'1'..=b'9'] => Self::ALL.get(usize::from(number - b'1')),
            _ => Self::ALL
                .iter()
                .find(|method| method.name().eq_ignore_ascii_case(text)),
        };
        found.copied().ok_or(ParseError(Reason::NotMethod))
    }
}

fn prob(text: &str) -> Result<Prob, Reason> {
    if let Some(number) = before_percent_sign(text).or(after_letter(text, b'p')) {
        return percent(number);
    }
    if !is_decimal(text) {
        return Err(Reason::NotProb);
    }
    let ratio = decimal(text, 1)?;
    at_most_one(ratio).ok_or(Reason::LacksPercentSign(ratio))
}

fn cut(text: &str) -> Result<Cut, Reason> {
    let pair = split_once(text, b':');
    let (low, high) = pair.unwrap_or((text, text));
    if low.eq_ignore_ascii_case("sigma") {
        return sigma(high);
    }
    if let Some(scale) = scale(low) {
        if !is_decimal(high) {
            return Err(Reason::NotReach);
        }
        let times = decimal(high, 1)?;
        return Ok(Cut::fences(times.numerator, times.denominator, scale));
    }
    if pair.is_some() && is_bare(high) && is_decimal(low) {
        return Err(Reason::BarePair(decimal(low, 1)?, decimal(high, 1)?));
    }
    let (cut, if_invalid) = match (side(low)?, side(high)?) {
        (Side::Count(low), Side::Count(high)) => return Ok(Cut::counts(low, high)),
        (Side::Share(low), Side::Share(high)) => {
            (Cut::shares(low, high), Reason::SharesOverlap(low, high))
        }
        (Side::Percentile(_), _) if pair.is_none() => return Err(Reason::OneLimit),
        (Side::Percentile(low), Side::Percentile(high)) => (
            Cut::between(low, high, Method::default()),
            Reason::LimitsReversed,
        ),
        _ => return Err(Reason::MixedSides),
    };
    cut.check().map(|()| cut).map_err(|_| if_invalid)
}

/// Reads the `3` or the `3:10` after `sigma:`.
fn sigma(text: &str) -> Result<Cut, Reason> {
    let (times, rounds) = match split_once(text, b':') {
        Some((times, rounds)) => (times, rounds.parse().ok().filter(|_| is_decimal(rounds))),
        None => (text, Some(Sigma::USUAL_ROUNDS)),
    };
    let rounds = (rounds.filter(|_| is_decimal(times))).ok_or(Reason::NotSigma)?;
    let times = decimal(times, 1)?;
    Ok(Cut::sigma_clip(times.numerator, times.denominator).with_rounds(rounds))
}

fn scale(text: &str) -> Option<FenceScale> {
    let names = [
        ("mad", FenceScale::Mad),
        ("iqr", FenceScale::Iqr(Method::default())),
    ];
    let found = names
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(text));
    found.map(|&(_, scale)| scale)
}

enum Side {
    Count(usize),
    Share(Prob),
    Percentile(Prob),
}

fn side(text: &str) -> Result<Side, Reason> {
    if let Some(number) = before_percent_sign(text) {
        percent(number).map(Side::Share)
    } else if let Some(number) = after_letter(text, b'p') {
        percent(number).map(Side::Percentile)
    } else if let Some(count) = after_letter(text, b'n').filter(|count| is_decimal(count)) {
        count.parse().map(Side::Count).map_err(|_| Reason::NotCount)
    } else if !is_decimal(text) {
        Err(Reason::NotCut)
    } else if !is_bare(text) {
        prob(text).map(Side::Share)
    } else if split_once(text, b'.').is_some() {
        Err(Reason::LacksPercentSign(decimal(text, 1)?))
    } else {
        Err(Reason::ShareOrCount(decimal(text, 1)?))
    }
}

/// A number of 1 or more, with nothing to say what it counts.
fn is_bare(text: &str) -> bool {
    let first = text.bytes().find(|&byte| byte != b'0');
    is_decimal(text) && first.is_some_and(|first| first.is_ascii_digit())
}

fn before_percent_sign(text: &str) -> Option<&str> {
    text.strip_suffix('%').map(str::trim_end)
}

fn after_letter(text: &str, letter: u8) -> Option<&str> {
    let first = text.bytes().next()?;
    text.get(1..)
        .filter(|_| first.eq_ignore_ascii_case(&letter))
}

/// Reads the `99.9` of `p99.9` or of `99.9%`.
fn percent(text: &str) -> Result<Prob, Reason> {
    let ratio = decimal(text, 100)?;
    at_most_one(ratio).ok_or(Reason::AboveHundred(ratio))
}

fn at_most_one(ratio: Ratio) -> Option<Prob> {
    Some(Prob::ratio(ratio.numerator, ratio.denominator)).filter(|prob| prob.is_valid())
}

fn decimal(text: &str, per: u32) -> Result<Ratio, Reason> {
    if !is_decimal(text) {
        return Err(Reason::NotDecimal);
    }
    Ratio::of_decimal(text, per).ok_or(Reason::TooManyDigits)
}
