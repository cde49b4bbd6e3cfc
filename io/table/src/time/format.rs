//! How the times of a column are written, and what can be wrong with one.

use std::str::FromStr;

use jiff::{Timestamp, civil::Weekday, fmt::strtime, tz::TimeZone};

use super::{DateOrder, EPOCH, Flaw, NANOS, Time, Zone, second, usual};
use crate::number::{self, Number, Reading};

/// The argument of `--time-format`.
#[derive(Clone, Debug, Default)]
pub enum TimeFormat {
    /// ISO 8601 and the other forms that speak for themselves.
    #[default]
    Usual,
    /// A count since 1970 in UTC, whose unit has this many digits of nanoseconds.
    Unix(i32),
    /// For `strftime`.
    Pattern(String),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Dating {
    Whole,
    NoYear,
    None,
}

impl TimeFormat {
    /// Reads trimmed text. `order` is that of its column, once a cell has shown it.
    #[inline(always)]
    pub fn read(&self, text: &[u8], order: Option<DateOrder>) -> Result<Time, Flaw> {
        match self {
            Self::Usual => usual::read(text, order),
            Self::Unix(digits) => {
                unix(text, *digits).map_err(|reason| Flaw::Mismatch(reason.to_owned()))
            }
            Self::Pattern(pattern) => by_pattern(pattern, text, order),
        }
    }

    /// Whether its texts have the name of their zone.
    pub fn names_zone(&self) -> bool {
        matches!(self, Self::Pattern(pattern) if pattern.contains("%Q") || pattern.contains("%:Q"))
    }

    /// Whether its texts have a day but no year, and so no known weekday.
    pub fn lacks_year(&self) -> bool {
        self.dating() == Dating::NoYear
    }

    /// The order of a column in which no date shows one.
    pub fn usual_order(&self) -> Option<DateOrder> {
        matches!(self, Self::Pattern(_)).then_some(DateOrder::CommonYear)
    }

    /// How much of a date its texts give. The rest is made up when they are read.
    pub(super) fn dating(&self) -> Dating {
        let Self::Pattern(pattern) = self else {
            return Dating::Whole;
        };
        let text = |year, month, day| {
            let time = jiff::civil::date(year, month, day)
                .to_zoned_datetime(TimeZone::UTC)
                .ok()?;
            strtime::format(pattern, &time).ok()
        };
        // The calendars of these two years are alike.
        match text(1970, 1, 1) {
            first @ Some(_) if first == text(1970, 2, 2) && first == text(1981, 1, 1) => {
                Dating::None
            }
            first @ Some(_) if first == text(1981, 1, 1) => Dating::NoYear,
            _ => Dating::Whole,
        }
    }

    /// Reads a time that the user typed: in ISO form, or as the cells are written.
    pub fn read_bound(&self, text: &str) -> Option<Time> {
        let text = text.trim().as_bytes();
        let usual = match usual::read(text, None) {
            Err(Flaw::Unsettled(shown)) => usual::read(text, shown),
            time => time,
        };
        let (usual, own) = (usual.ok(), self.read(text, self.usual_order()).ok());
        if text.get(4) == Some(&b'-') {
            usual.or(own)
        } else {
            own.or(usual)
        }
    }
}

impl FromStr for TimeFormat {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.to_ascii_lowercase().as_str() {
            "unix" => Ok(Self::Unix(9)),
            "unix-ms" => Ok(Self::Unix(6)),
            "unix-us" => Ok(Self::Unix(3)),
            "unix-ns" => Ok(Self::Unix(0)),
            _ if ["%m", "%M"]
                .iter()
                .any(|field| text.matches(field).count() > 1) =>
            {
                Err("%m is the month and %M the minute, so neither can come twice".to_owned())
            }
            _ if text.contains('%') => Ok(Self::Pattern(text.trim().to_owned())),
            _ => Err(
                "a format is unix, unix-ms, unix-us, unix-ns or a strftime pattern such as '%d/%m/%y %H:%M'"
                    .to_owned(),
            ),
        }
    }
}

fn unix(text: &[u8], digits: i32) -> Result<Time, &'static str> {
    let count = match str::from_utf8(text).map(number::read) {
        Ok(Ok(Reading::Plain(count) | Reading::Marked(_, count))) => count,
        Ok(Ok(Reading::Doubtful(doubt))) => doubt.under(doubt.separator),
        _ => return Err("it is not a number"),
    };
    let floor = match count {
        Number::Exact(count) => match count.exponent().saturating_add(digits) {
            shift @ 0.. => count.scaled_to(count.exponent() - shift),
            shift => Some(
                count
                    .mantissa()
                    .div_euclid(10_i128.saturating_pow(shift.unsigned_abs())),
            ),
        },
        _ => None,
    };
    let stamp = floor.and_then(|nanos| Timestamp::from_nanosecond(nanos).ok());
    let reason =
        "it is out of range for its unit, of which there are unix, unix-ms, unix-us and unix-ns";
    stamp.map(of_timestamp).ok_or(reason)
}

fn of_timestamp(stamp: Timestamp) -> Time {
    let nanos = stamp.as_nanosecond();
    Time::new(second(nanos), nanos.rem_euclid(NANOS) as u32, Some(0))
}

fn mismatch(error: jiff::Error) -> Flaw {
    Flaw::Mismatch(error.to_string())
}

fn by_pattern(pattern: &str, text: &[u8], order: Option<DateOrder>) -> Result<Time, Flaw> {
    let mut fields = strtime::parse(pattern, text).map_err(mismatch)?;
    if let Some(stamp) = fields.timestamp() {
        let sign = if text.starts_with(b"-") { -1 } else { 1 };
        let fraction = sign * fields.subsec_nanosecond().unwrap_or(0);
        let stamp = Timestamp::from_nanosecond(stamp.as_nanosecond() + i128::from(fraction));
        return stamp.map(of_timestamp).map_err(mismatch);
    } else if fields.year().is_some_and(|year| year < 1000) {
        let reason = "%Y is a year of four digits, and %y one of two";
        return Err(Flaw::Mismatch(reason.to_owned()));
    }
    fill_date(&mut fields, order)?;
    let clock = fields.to_datetime().map_err(mismatch)?;
    let seconds = second(clock.duration_since(EPOCH).as_nanos());
    let nanos = match clock.second() == 59 && has_leap_second(pattern, text) {
        true => NANOS as u32 - 1,
        false => clock.subsec_nanosecond() as u32,
    };
    let offset = fields.offset().map(|offset| offset.seconds());
    let time = Time {
        is_date: fields.hour().is_none() && offset.is_none(),
        ..Time::new(seconds, nanos, offset)
    };
    match fields.iana_time_zone() {
        Some(name) if offset.is_none() => Zone(TimeZone::get(name).map_err(mismatch)?).place(time),
        // This checks that the zone has that offset.
        Some(_) => fields.to_zoned_datetime().map(|_| time).map_err(mismatch),
        None => Ok(time),
    }
}

/// `jiff` reads second 60 as 59, so each `60` in turn is changed to see whether it was the second.
fn has_leap_second(pattern: &str, text: &[u8]) -> bool {
    memchr::memmem::find_iter(text, b"60").any(|at| {
        let changed = [&text[..at], b"58", &text[at + 2..]].concat();
        strtime::parse(pattern, changed).is_ok_and(|fields| fields.second() == Some(58))
    })
}

/// Completes a date that stops at its year, month or week, or that has no year.
fn fill_date(fields: &mut strtime::BrokenDownTime, order: Option<DateOrder>) -> Result<(), Flaw> {
    let first_weekday = match fields.sunday_based_week() {
        Some(_) => Some(Weekday::Sunday),
        None => (fields.iso_week().or(fields.monday_based_week())).map(|_| Weekday::Monday),
    };
    let has_day = fields.day().is_some() || fields.day_of_year().is_some();
    let has_year = fields.year().is_some() || fields.iso_week_year().is_some();
    if !has_year {
        let year = if has_day {
            year_of(fields, order)?
        } else {
            1970
        };
        fields.set_year(Some(year)).map_err(mismatch)?;
        // The weekday is that of the true year.
        fields.set_weekday(fields.weekday().filter(|_| first_weekday.is_some()));
    }
    // A clock under a month without a day is more likely a slip, such as %m for %M.
    let is_slip = fields.hour().is_some() && (has_year || fields.month().is_some());
    if !has_day && first_weekday.is_some() {
        fields.set_weekday(fields.weekday().or(first_weekday));
    } else if !has_day && !is_slip {
        let month = fields.month().or(Some(1));
        (fields.set_month(month).and(fields.set_day(Some(1)))).map_err(mismatch)?;
    }
    Ok(())
}

/// For a day without a year: 1970, or 1972 in a column that shows a leap year.
fn year_of(fields: &strtime::BrokenDownTime, order: Option<DateOrder>) -> Result<i16, Flaw> {
    let is_leap_day =
        (fields.month(), fields.day()) == (Some(2), Some(29)) || fields.day_of_year() == Some(366);
    match order {
        None => Err(Flaw::Unsettled(is_leap_day.then_some(DateOrder::LeapYear))),
        Some(DateOrder::LeapYear) => Ok(1972),
        Some(_) if is_leap_day => Err(Flaw::Mismatch(
            "the dates before this leap day have no year, and were read as a common one".to_owned(),
        )),
        Some(_) => Ok(1970),
    }
}
