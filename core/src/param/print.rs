//! Printing parameters. What is printed reads back as an equal value or is refused, but is never
//! read as another value.

use core::fmt;

use super::cut::Rule;
use super::ratio::Ratio;
use super::{Cut, FenceScale, Method, Prob, Reach, Sigma};
use crate::Rounding;

impl Prob {
    pub(super) fn in_percent(self) -> impl fmt::Display {
        let ratio = Ratio {
            numerator: self.numerator,
            denominator: self.denominator,
        };
        ratio.times(100)
    }
}

/// The exact percentage. One whose digits never end is a ratio in brackets, which does not parse.
///
/// ```
/// use winsor_core::Prob;
/// assert_eq!(Prob::ratio(1, 8).to_string(), "12.5%");
/// assert_eq!(Prob::ratio(1, 3).to_string(), "(100/3)%");
/// ```
impl fmt::Display for Prob {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}%", self.in_percent())
    }
}

/// The spelling that parses to this cut. What has no spelling is in brackets, which do not parse:
/// a method or rounding other than the default, a number whose digits never end, or fixed limits.
///
/// ```
/// use winsor_core::{Cut, Method, Prob, Rounding};
/// let limits = Cut::between(Prob::percent(5), Prob::percent(95), Method::Linear);
/// assert_eq!(limits.to_string(), "p5:p95");
/// assert_eq!(limits.with_method(Method::Lower).to_string(), "p5:p95 (lower)");
/// assert_eq!(Cut::percent(10).with_rounding(Rounding::Ceil).to_string(), "10% (rounded up)");
/// ```
impl fmt::Display for Cut {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Rule::Counts(low, high) if low == high => write!(formatter, "n{low}"),
            Rule::Counts(low, high) => write!(formatter, "n{low}:n{high}"),
            Rule::Shares(low, high, rounding) => {
                write!(formatter, "{low}")?;
                if low != high {
                    write!(formatter, ":{high}")?;
                }
                formatter.write_str(match rounding {
                    Rounding::Floor => "",
                    Rounding::Ceil => " (rounded up)",
                    Rounding::TowardZero => " (rounded toward zero)",
                    Rounding::HalfAwayFromZero => " (rounded half up)",
                    Rounding::HalfEven => " (rounded half to even)",
                })
            }
            Rule::Between(low, high, method) => {
                write!(formatter, "p{}:p{}", low.in_percent(), high.in_percent())?;
                write_unusual(method, formatter)
            }
            Rule::Fences(Reach { times, scale, .. }) => match scale {
                FenceScale::Mad => write!(formatter, "mad:{}", times.times(1)),
                FenceScale::Iqr(method) => {
                    write!(formatter, "iqr:{}", times.times(1))?;
                    write_unusual(method, formatter)
                }
            },
            Rule::Sigma(Sigma { times, rounds, .. }) => {
                write!(formatter, "sigma:{}", times.times(1))?;
                if rounds != Sigma::USUAL_ROUNDS {
                    write!(formatter, ":{rounds}")?;
                }
                Ok(())
            }
            #[cfg(feature = "fixed-limits")]
            Rule::At(_) => formatter.write_str("(fixed limits)"),
        }
    }
}

fn write_unusual(method: Method, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
    if method == Method::default() {
        return Ok(());
    }
    write!(formatter, " ({method})")
}

/// The [`name`](Method::name).
impl fmt::Display for Method {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}
