//! How often an interval is to hold the true value.

use std::str::FromStr;

use crate::number::Number;

/// A confidence level as an exact ratio, from a half to under one.
///
/// A lower one is refused, since it is most likely a mistake: 0.95 for 95%, or the 5% that is left over.
#[derive(Clone, Copy, Debug)]
pub struct Confidence {
    /// The chance of a miss on either side is `misses` / `whole`.
    pub(super) misses: u64,
    pub(super) whole: u64,
}

impl Confidence {
    /// `numerator` / `denominator`, if that is in range.
    pub fn ratio(numerator: u64, denominator: u64) -> Option<Self> {
        let (misses, whole) = (denominator.checked_sub(numerator)?, denominator);
        (1..=numerator)
            .contains(&misses)
            .then_some(Self { misses, whole })
    }

    /// The chance of a miss on either side.
    pub(super) fn alpha(self) -> f64 {
        self.misses as f64 / self.whole as f64
    }
}

/// Reads a percentage, with or without its sign.
impl FromStr for Confidence {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const DECIMALS: u32 = 15;
        let percent = text.trim().strip_suffix('%').unwrap_or(text);
        (percent.parse::<Number>().ok())
            .and_then(|percent| percent.scaled_to(-(DECIMALS as i32)))
            .and_then(|units| Self::ratio(units.try_into().ok()?, 10_u64.pow(DECIMALS + 2)))
            .ok_or("a confidence level is a percentage from 50 to under 100, such as 95 or 99.9")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_percentage_from_fifty_is_read() {
        for (text, alpha) in [("95", 0.05), (" 95% ", 0.05), ("99.9", 0.001), ("50", 0.5)] {
            assert_eq!(text.parse::<Confidence>().unwrap().alpha(), alpha);
        }
        for text in [
            "0.95", "5", "49.9", "100", "101", "-95", "inf", "1e99", "", "%",
        ] {
            assert!(text.parse::<Confidence>().is_err(), "{text}");
        }
    }
}
