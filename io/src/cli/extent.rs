//! How far a window reaches: a number of rows, or a length of time.

use std::str::FromStr;

use crate::time::Length;
use winsor_engine::rolling::{Plan, Reach};

/// The argument of `-w`.
#[derive(Clone, Copy)]
pub enum Extent {
    Rows(u32),
    Time(Length),
}

impl Extent {
    /// A length of time is in nanoseconds, of which it has an even number.
    pub fn reach(self) -> Reach {
        match self {
            Self::Rows(rows) => Reach::Rows(rows as usize),
            Self::Time(length) => Reach::Time(length.nanos()),
        }
    }
}

impl FromStr for Extent {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        const MOST: u32 = Plan::MOST_ROWS as u32;
        match text.parse() {
            Ok(rows @ 1..=MOST) => Ok(Self::Rows(rows)),
            _ if text.ends_with(char::is_alphabetic) => Ok(Self::Time(text.parse()?)),
            _ => Err(format!(
                "a window is 1 to {MOST} rows, or a length of time such as 15min"
            )),
        }
    }
}
