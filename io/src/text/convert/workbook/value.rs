//! What a cell of a workbook counts as.

use std::borrow::Cow;

use calamine::{CellErrorType, Data, ExcelDateTime};

use crate::number::{self, DecimalMark};
use crate::text::convert::{write_number, write_text};

const DAY_MILLISECONDS: f64 = 86_400_000.0;
/// The year 10000 starts here. No spreadsheet shows a later day as a date.
const END_OF_DAYS: f64 = 2_958_466.0;

pub(super) enum Value<'a> {
    Number(f64),
    Text(Cow<'a, str>),
}

impl<'a> Value<'a> {
    /// Nothing if the cell is empty.
    pub fn of(data: &'a Data) -> Option<Self> {
        Some(match data {
            Data::Empty => return None,
            Data::Float(float) => Self::Number(*float),
            // Only `.xls` has these, of 30 bits.
            Data::Int(integer) => Self::Number(*integer as f64),
            Data::String(text) | Data::DateTimeIso(text) => return Self::text(text),
            Data::Bool(truth) => Self::Text(if *truth { "TRUE" } else { "FALSE" }.into()),
            Data::Error(CellErrorType::GettingData) => Self::Text("#GETTING_DATA".into()),
            Data::Error(error) => Self::Text(error.to_string().into()),
            Data::DateTime(time) => Self::time(time),
            Data::DurationIso(text) => {
                Self::Text(milliseconds(text).map_or(text.into(), |length| clock(length).into()))
            }
        })
    }

    pub fn text(text: &'a str) -> Option<Self> {
        (!text.is_empty()).then_some(Self::Text(text.into()))
    }

    fn time(time: &ExcelDateTime) -> Self {
        let days = time.as_f64();
        // A time of day is stored as one on the day before the first.
        if time.is_duration() && days.abs() < END_OF_DAYS || (0.0..1.0).contains(&days) {
            return Self::Text(clock(days * DAY_MILLISECONDS).into());
        } else if !(1.0..END_OF_DAYS).contains(&days) {
            return Self::Number(days);
        }
        let (year, month, day, hour, minute, second, milli) = time.to_ymd_hms_milli();
        let seconds = (u32::from(hour) * 60 + u32::from(minute)) * 60 + u32::from(second);
        let date = format!("{year}-{month:02}-{day:02}");
        Self::Text(match seconds * 1000 + u32::from(milli) {
            0 => date.into(),
            since_midnight => format!("{date}T{}", clock(since_midnight.into())).into(),
        })
    }

    /// Whether it is a number, stored as one or as text.
    pub fn is_number(&self) -> bool {
        match self {
            Self::Number(_) => true,
            Self::Text(text) => number::read(text.trim()).is_ok(),
        }
    }

    pub fn write(&self, mark: Option<DecimalMark>, out: &mut Vec<u8>) {
        match *self {
            // Both forms have the fewest digits that give the float again.
            Self::Number(float) if float == 0.0 || (1e-9..1e21).contains(&float.abs()) => {
                write_number(&float.to_string(), mark, out)
            }
            Self::Number(float) => write_number(&format!("{float:e}"), mark, out),
            Self::Text(ref text) => write_text(text, false, out),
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

/// The length of a time of `.ods`, such as `PT01H02M03.25S`.
fn milliseconds(text: &str) -> Option<f64> {
    let (sign, text) = text
        .strip_prefix('-')
        .map_or((1.0, text), |rest| (-1.0, rest));
    let (mut rest, mut seconds) = (text.strip_prefix("PT")?, 0.0);
    for (unit, length) in [('H', 3600.0), ('M', 60.0), ('S', 1.0)] {
        if let Some((count, after)) = rest.split_once(unit) {
            (rest, seconds) = (after, seconds + length * count.parse::<f64>().ok()?);
        }
    }
    let milliseconds = seconds * 1000.0;
    let is_time = rest.is_empty() && (0.0..END_OF_DAYS * DAY_MILLISECONDS).contains(&milliseconds);
    is_time.then_some(sign * milliseconds)
}
