//! Limits that are given, whatever the samples.

use std::{fmt, str::FromStr};

use crate::number::{Number, Packed, read_typed};

/// A lower limit, and an upper one that is not below it. Either may be infinite.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FixedLimits {
    pub numbers: [Packed; 2],
}

impl FixedLimits {
    pub fn new(numbers: [Packed; 2]) -> Option<Self> {
        let [low, high] = numbers.map(Number::from);
        low.compare(high).is_le().then_some(Self { numbers })
    }
}

/// Reads the `2:8` of `at:2:8`.
impl FromStr for FixedLimits {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str = "fixed limits are two numbers, as in at:2:8, or at:0:inf for one side";
        let limit = |text| match read_typed(text).ok_or(FORM)? {
            Number::Float(_) => Err("a limit has over 38 digits: round it"),
            number => Ok(number.into()),
        };
        let (low, high) = text.split_once(':').ok_or(FORM)?;
        Self::new([limit(low)?, limit(high)?]).ok_or("the lower limit must come first")
    }
}

impl fmt::Display for FixedLimits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [low, high] = self.numbers.map(|limit| match limit.into() {
            Number::Exact(decimal) => decimal.full_text(),
            float => float.to_string(),
        });
        write!(f, "{low}:{high}")
    }
}
