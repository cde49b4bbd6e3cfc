//! Why a text is not a parameter, and what to write instead.

use core::fmt;

use super::Prob;
use super::ratio::Ratio;

/// A text is not a [`Cut`](crate::Cut), a [`Prob`] or a [`Method`](crate::Method).
///
/// It prints what to write instead, but does not repeat the text.
///
/// ```
/// let error = "10".parse::<winsor_core::Cut>().unwrap_err();
/// assert_eq!(error.to_string(), "10 could be a share or a count: write 10% or n10");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseError(pub(super) Reason);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    NotCut,
    NotProb,
    NotMethod,
    NotDecimal,
    NotCount,
    NotReach,
    NotSigma,
    TooManyDigits,
    AboveHundred(Ratio),
    LacksPercentSign(Ratio),
    ShareOrCount(Ratio),
    BarePair(Ratio, Ratio),
    OneLimit,
    MixedSides,
    LimitsReversed,
    SharesOverlap(Prob, Prob),
}

impl fmt::Display for ParseError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Reason::NotCut => formatter.write_str(
                "a cut is 10% or 0.1 (a share a side), n1 (a count a side), \
                 0%:10% (low and high), p5:p95 (percentile limits), mad:3 or iqr:1.5 (fences), \
                 or sigma:3 (sigma clipping)",
            ),
            Reason::NotProb => formatter.write_str("a probability is 0.1, 10% or p10"),
            Reason::NotMethod => formatter.write_str(
                "a method is one of NumPy's names, such as linear, or a number from 1 to 9",
            ),
            Reason::NotDecimal => formatter.write_str("not a plain number such as 5 or 2.5"),
            Reason::NotCount => formatter.write_str("not a possible count of samples"),
            Reason::NotReach => formatter
                .write_str("fences take one number of zero or more, as in mad:3 or iqr:1.5"),
            Reason::NotSigma => {
                formatter.write_str("sigma clipping is sigma:3, or sigma:3:10 for up to 10 rounds")
            }
            Reason::TooManyDigits => {
                formatter.write_str("a number has too many digits: round it, as nine always fit")
            }
            Reason::AboveHundred(share) => {
                write!(formatter, "{} is not between 0 and 100", share.times(100))
            }
            Reason::LacksPercentSign(number) => write!(
                formatter,
                "a share without % is below 1; did you mean {}%?",
                number.times(1)
            ),
            Reason::ShareOrCount(number) => write!(
                formatter,
                "{0} could be a share or a count: write {0}% or n{0}",
                number.times(1)
            ),
            Reason::BarePair(low, high) => write!(
                formatter,
                "{0}:{1} could mean several cuts: write p{0}:p{1} for percentile limits, \
                 {0}%:{1}% for shares or n{0}:n{1} for counts",
                low.times(1),
                high.times(1)
            ),
            Reason::OneLimit => formatter
                .write_str("that is one limit; give both, as in p5:p95, or p0:p95 to cut one side"),
            Reason::MixedSides => {
                formatter.write_str("both sides must be of one kind, as in 0%:10%, n0:n1 or p0:p95")
            }
            Reason::LimitsReversed => formatter.write_str("the lower percentile must come first"),
            Reason::SharesOverlap(low, high) => {
                let (low_part, high_part, _) = low.over_common_denominator(high);
                let limits = if low_part < high_part {
                    [low, high]
                } else {
                    [5, 95].map(Prob::percent)
                };
                let [from, to] = limits.map(Prob::in_percent);
                write!(
                    formatter,
                    "it cuts {low} below and {high} above, which leaves nothing; \
                     percentile limits are written p{from}:p{to}"
                )
            }
        }
    }
}

impl core::error::Error for ParseError {}
