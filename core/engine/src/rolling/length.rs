//! A length of time, as people type it.

use std::{fmt, str::FromStr};

/// Each unit's spellings, and its milliseconds.
const UNITS: [(&[&str], i64); 5] = [
    (&["ms"], 1),
    (&["s", "sec", "second", "seconds"], 1000),
    (&["min", "minute", "minutes"], 60_000),
    (&["h", "hour", "hours"], 3_600_000),
    (&["d", "day", "days"], 86_400_000),
];

/// A whole number of some unit, above zero.
#[derive(Clone, Copy, Debug)]
pub struct Length {
    /// How many units it has.
    pub count: u32,
    /// In milliseconds.
    pub unit: i64,
}

impl Length {
    /// In nanoseconds.
    pub fn nanos(self) -> i128 {
        i128::from(self.count) * i128::from(self.unit) * 1_000_000
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unit = UNITS.iter().find(|&&(_, unit)| unit == self.unit);
        let (names, _) = unit.expect("it was read there");
        write!(f, "{} {}", self.count, names[0])
    }
}

impl FromStr for Length {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let (count, name) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        let name = name.trim().to_ascii_lowercase();
        let unit = UNITS.iter().find(|(names, _)| names.contains(&&*name));
        match (count.parse(), unit) {
            (Ok(count @ 1..), Some(&(_, unit))) => Ok(Self { count, unit }),
            _ => {
                Err("a length of time is a whole number from 1 and ms, s, min, h or d, as in 90min")
            }
        }
    }
}
