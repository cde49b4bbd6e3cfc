//! What a cell of a workbook counts as.

use std::{borrow::Cow, fmt::Display};

use calamine::{CellErrorType, Data, ExcelDateTime};
use jiff::{SignedDuration, civil};

use crate::number;

const DAY_MILLISECONDS: f64 = 86_400_000.0;
/// The year 10000 starts here. No spreadsheet shows a later day as a date.
const END_OF_DAYS: f64 = 2_958_466.0;

pub(super) enum Value<'a> {
    Number(f64),
    Text(Cow<'a, str>),
    /// In ISO 8601, with a clock unless it is midnight.
    Date(String),
    /// A time of day or a duration, in milliseconds.
    Clock(f64),
}

impl<'a> Value<'a> {
    /// Nothing if the cell is empty.
    pub fn of(data: &'a Data) -> Option<Self> {
        Some(match data {
            Data::Empty => return None,
            Data::Float(float) => Self::Number(*float),
            // Only `.xls` has these, of 30 bits.
            Data::Int(integer) => Self::Number(*integer as f64),
            Data::String(text) => return Self::text(text),
            Data::Bool(truth) => Self::Text(if *truth { "TRUE" } else { "FALSE" }.into()),
            Data::Error(CellErrorType::GettingData) => Self::Text("#GETTING_DATA".into()),
            Data::Error(error) => Self::Text(error.to_string().into()),
            Data::DateTime(time) => Self::time(time),
            Data::DateTimeIso(text) | Data::DurationIso(text) => {
                return Self::iso(text).or_else(|| Self::text(text));
            }
        })
    }

    pub fn text(text: &'a str) -> Option<Self> {
        (!text.is_empty()).then_some(Self::Text(text.into()))
    }

    fn time(time: &ExcelDateTime) -> Self {
        let days = time.as_f64();
        // A time of day is stored as one on the day before the first. No date is negative.
        if (time.is_duration() || days < 1.0) && days.abs() < END_OF_DAYS {
            return Self::Clock(days * DAY_MILLISECONDS);
        } else if !(1.0..END_OF_DAYS).contains(&days) {
            return Self::Number(days);
        }
        let (year, month, day, hour, minute, second, milli) = time.to_ymd_hms_milli();
        let seconds = (u32::from(hour) * 60 + u32::from(minute)) * 60 + u32::from(second);
        let date = format!("{year}-{month:02}-{day:02}");
        Self::moment(date, (seconds * 1000 + u32::from(milli)).into(), "")
    }

    /// A time or a duration in the form of ISO 8601. It was a float once, and has that one's noise.
    fn iso(text: &str) -> Option<Self> {
        let Some((date, time)) = text.split_once('T').filter(|_| !text.contains('P')) else {
            let clock = milliseconds(text).or_else(|| since_midnight(text));
            let date = || Some(Self::moment(text.parse::<civil::Date>().ok()?, 0.0, ""));
            return clock.map(Self::Clock).or_else(date);
        };
        let (time, zone) = time.split_at(time.find(['Z', '+', '-']).unwrap_or(time.len()));
        let time = since_midnight(time)?.round();
        let days = SignedDuration::from_hours(24 * (time / DAY_MILLISECONDS) as i64);
        let date = date.parse::<civil::Date>().ok()?.checked_add(days).ok()?;
        Some(Self::moment(date, time % DAY_MILLISECONDS, zone))
    }

    fn moment(date: impl Display, since_midnight: f64, zone: &str) -> Self {
        Self::Date(match (since_midnight, zone) {
            (0.0, "") => date.to_string(),
            _ => format!("{date}T{}{zone}", clock(since_midnight)),
        })
    }

    /// A copy that can stand for each row of a merged cell, unless it must count once.
    pub fn label(&self) -> Option<Value<'static>> {
        match self {
            Self::Text(text) if !self.is_number() => Some(Value::Text(text.to_string().into())),
            Self::Date(date) => Some(Value::Date(date.clone())),
            _ => None,
        }
    }

    /// Whether it is a number, stored as one or as text.
    pub fn is_number(&self) -> bool {
        match self {
            Self::Number(_) => true,
            Self::Date(_) | Self::Clock(_) => false,
            Self::Text(text) => number::read(text.trim()).is_ok(),
        }
    }

    pub fn written(&self) -> Cow<'_, str> {
        match *self {
            // Both forms have the fewest digits that give the float again.
            Self::Number(float) if float == 0.0 || (1e-9..1e21).contains(&float.abs()) => {
                float.to_string().into()
            }
            Self::Number(float) => format!("{float:e}").into(),
            Self::Text(ref text) => Cow::Borrowed(text),
            Self::Date(ref date) => Cow::Borrowed(date),
            Self::Clock(milliseconds) => clock(milliseconds).into(),
        }
    }
}

/// `01:02:03` or `-100:02:03.250`, to the millisecond, which is as fine as a spreadsheet shows.
fn clock(milliseconds: f64) -> String {
    let total = milliseconds.abs().round() as u64;
    let sign = if milliseconds < 0.0 && total > 0 {
        "-"
    } else {
        ""
    };
    let (hours, minutes, seconds) = (total / 3_600_000, total / 60_000 % 60, total / 1000 % 60);
    match total % 1000 {
        0 => format!("{sign}{hours:02}:{minutes:02}:{seconds:02}"),
        milli => format!("{sign}{hours:02}:{minutes:02}:{seconds:02}.{milli:03}"),
    }
}

/// The milliseconds of a time of day, such as `08:14:59.99999979`.
fn since_midnight(text: &str) -> Option<f64> {
    let (hours, rest) = text.split_once(':')?;
    let (minutes, seconds) = rest.split_once(':')?;
    milliseconds(&format!("PT{hours}H{minutes}M{seconds}S"))
}

/// The length of a duration, such as `PT01H02M03.25S` or `P1DT2H`.
fn milliseconds(text: &str) -> Option<f64> {
    let (sign, text) = text
        .strip_prefix('-')
        .map_or((1.0, text), |rest| (-1.0, rest));
    let text = text.strip_prefix('P')?;
    let (days, mut rest) = text.split_once('T').unwrap_or((text, ""));
    let mut seconds = match days {
        "" => 0.0,
        days => 86_400.0 * days.strip_suffix('D')?.parse::<f64>().ok()?,
    };
    for (unit, length) in [('H', 3600.0), ('M', 60.0), ('S', 1.0)] {
        if let Some((count, after)) = rest.split_once(unit) {
            (rest, seconds) = (after, seconds + length * count.parse::<f64>().ok()?);
        }
    }
    let milliseconds = seconds * 1000.0;
    let is_time = rest.is_empty() && (0.0..END_OF_DAYS * DAY_MILLISECONDS).contains(&milliseconds);
    is_time.then_some(sign * milliseconds)
}
