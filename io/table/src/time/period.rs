//! The periods of the calendar that rows are grouped by.

use std::{ops::Range, str::FromStr};

use super::{DAY, Length, civil, clock_of};

/// The start of 1970 is this far into a week that starts on Monday.
pub(super) const INTO_WEEK: i64 = 3 * DAY;

/// The seconds of a clock that one period covers.
pub type Period = Range<i64>;

/// The argument of `--every`.
#[derive(Clone, Copy, Debug)]
pub enum Every {
    /// From 1 January.
    Year,
    /// From January, April, July or October.
    Quarter,
    /// Of the calendar.
    Month,
    /// From Monday, as in ISO 8601.
    Week,
    /// From midnight.
    Day,
    /// A part of a day, which its seconds divide.
    Part {
        /// Its length.
        seconds: i64,
        /// It was given in seconds.
        shows_seconds: bool,
    },
}

impl Every {
    /// The period that holds a second of a clock.
    pub fn period(self, clock: i64) -> Period {
        let even = |length: i64, shift: i64| (clock - (clock + shift).rem_euclid(length), length);
        let months = |count: i8| {
            let date = civil(clock).date();
            let month =
                |nth| jiff::civil::date(date.year(), (date.month() - 1) / count * count + nth, 1);
            let start = clock_of(month(1));
            (start, clock_of(month(count).last_of_month()) + DAY - start)
        };
        let (start, length) = match self {
            Self::Year => months(12),
            Self::Quarter => months(3),
            Self::Month => months(1),
            Self::Week => even(7 * DAY, INTO_WEEK),
            Self::Day => even(DAY, 0),
            Self::Part { seconds, .. } => even(seconds, 0),
        };
        // The end of the last day of 9999 lies beyond the calendar, and still needs a period.
        if clock < start + length {
            start..start + length
        } else {
            clock..clock + DAY
        }
    }

    /// Whether the two passes of a repeated hour are different periods.
    pub fn parts_passes(self) -> bool {
        self.parts(3600)
    }

    /// Whether one period of the clock is two spans of real time under offsets that are `apart` by
    /// so many seconds. A longer period just holds a change of the clock, which is an hour at most.
    pub fn parts(self, apart: u32) -> bool {
        matches!(self, Self::Part { seconds, .. } if i64::from(apart) >= seconds || apart > 3600)
    }

    /// The name of the period that starts at `clock`.
    pub fn label(self, clock: i64) -> String {
        let pattern = match self {
            Self::Year => "%Y",
            Self::Quarter => "%Y-Q%q",
            Self::Month => "%Y-%m",
            Self::Week => "%G-W%V",
            Self::Day => "%F",
            Self::Part {
                shows_seconds: false,
                ..
            } => "%FT%R",
            Self::Part { .. } => "%FT%T",
        };
        civil(clock).strftime(pattern).to_string()
    }
}

impl FromStr for Every {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let length = match text.trim().to_ascii_lowercase().as_str() {
            "year" => return Ok(Self::Year),
            "quarter" => return Ok(Self::Quarter),
            "month" => return Ok(Self::Month),
            "week" => return Ok(Self::Week),
            unit @ ("day" | "hour" | "minute" | "second") => format!("1{unit}").parse(),
            other => other.parse(),
        };
        let Length { count, unit } = (length.ok().filter(|length: &Length| length.unit >= 1000)).ok_or(
            "a period is year, quarter, month, week, day, hour, or a part of a day such as 6h, 15min or 30s",
        )?;
        match i64::from(count) * (unit / 1000) {
            DAY if count == 1 => Ok(Self::Day),
            seconds if DAY % seconds == 0 => Ok(Self::Part {
                seconds,
                shows_seconds: unit == 1000,
            }),
            _ => Err(
                "a part of a day must divide it evenly; the longer periods are week, month, quarter and year",
            ),
        }
    }
}
