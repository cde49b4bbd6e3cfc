//! How far a window reaches: a number of rows, or a length of time.

use std::str::FromStr;

use crate::time::Length;
use winsor_engine::WindowPlan;

/// The argument of `-w`.
#[derive(Clone, Copy)]
pub enum Extent {
    Rows(u32),
    Time(Length),
}

impl Extent {
    pub fn rows(self) -> Option<u32> {
        match self {
            Self::Rows(rows) => Some(rows),
            Self::Time(_) => None,
        }
    }
}

impl FromStr for Extent {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        const MOST: u32 = WindowPlan::MOST_ROWS;
        match text.parse() {
            Ok(rows @ 1..=MOST) => Ok(Self::Rows(rows)),
            _ if text.ends_with(char::is_alphabetic) => Ok(Self::Time(text.parse()?)),
            _ => Err(format!(
                "a window is 1 to {MOST} rows, or a length of time such as 15min"
            )),
        }
    }
}
