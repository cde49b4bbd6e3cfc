//! Times as people write them, periods of the calendar, and the real time between two rows.

mod flaw;
mod format;
mod period;
mod spans;
mod ticks;
mod timeline;
mod usual;
mod zone;

use std::{cmp::Ordering, fmt};

use jiff::{SignedDuration, Timestamp, civil::DateTime};

pub use flaw::{DateOrder, Flaw};
pub use format::TimeFormat;
pub use period::{Every, Period};
pub use spans::split;
pub use ticks::AxisClock;
pub use timeline::{Disorder, Passes, Timeline};
pub use usual::{LastDate, is_time};
pub use winsor_engine::rolling::Length;
pub use zone::Zone;

const NANOS: i128 = 1_000_000_000;
const DAY: i64 = 86_400;
const EPOCH: DateTime = DateTime::constant(1970, 1, 1, 0, 0, 0, 0);

/// What a clock shows, and how far that is from UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Time {
    /// Seconds on that clock since it showed the start of 1970.
    pub clock: i64,
    nanos: u32,
    /// Seconds ahead of UTC, or zero if that is not known.
    offset: i32,
    has_offset: bool,
    /// It is a date without a clock.
    is_date: bool,
    /// If its zone's clock shows it twice, the seconds from the first time to the second.
    fold: u32,
}

impl Time {
    #[inline(always)]
    fn new(clock: i64, nanos: u32, offset: Option<i32>) -> Self {
        Self {
            clock,
            nanos,
            offset: offset.unwrap_or(0),
            has_offset: offset.is_some(),
            is_date: false,
            fold: 0,
        }
    }

    /// Nanoseconds since 1970 in UTC, or on its own clock if it has no offset.
    #[inline]
    pub fn instant(&self) -> i128 {
        i128::from(self.utc()) * NANOS + i128::from(self.nanos)
    }

    /// The instant of a bound, on a clock that has this `offset` unless the bound has its own.
    pub fn instant_at(&self, offset: i32) -> i128 {
        let offset = self.offset().unwrap_or(offset);
        Self { offset, ..*self }.instant()
    }

    /// Seconds ahead of UTC, if that is known.
    #[inline(always)]
    pub fn offset(&self) -> Option<i32> {
        self.has_offset.then_some(self.offset)
    }

    fn utc(&self) -> i64 {
        self.clock - i64::from(self.offset)
    }

    /// Whether its zone's clock shows it twice.
    pub fn is_repeated(&self) -> bool {
        self.fold > 0
    }

    /// By the clock, unless `bound` has an offset. Then there is no order if this time has none, or
    /// if it depends on which of two passes of the clock is meant.
    pub fn compare(&self, bound: &Self) -> Option<Ordering> {
        match (self.has_offset, bound.has_offset) {
            (_, false) => Some((self.clock, self.nanos).cmp(&(bound.clock, bound.nanos))),
            (true, true) => {
                let order =
                    |fold: u32| (self.instant() + i128::from(fold) * NANOS).cmp(&bound.instant());
                Some(order(0)).filter(|&first| first == order(self.fold))
            }
            (false, true) => None,
        }
    }
}

/// As ISO 8601.
impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let clock = civil(self.clock).saturating_add(SignedDuration::from_nanos(self.nanos.into()));
        write!(f, "{clock}")?;
        self.offset()
            .map_or(Ok(()), |offset| f.write_str(&offset_text(offset)))
    }
}

/// As in `+01:00`.
pub fn offset_text(offset: i32) -> String {
    let (sign, minutes) = (if offset < 0 { '-' } else { '+' }, offset.abs() / 60);
    format!("{sign}{:02}:{:02}", minutes / 60, minutes % 60)
}

fn civil(clock: i64) -> DateTime {
    EPOCH.saturating_add(SignedDuration::from_secs(clock))
}

#[inline(always)]
fn clock_of(date: jiff::civil::Date) -> i64 {
    date.duration_since(EPOCH.date()).as_secs()
}

/// The last day of 9999 lies beyond the range of a timestamp, where no zone changes.
fn timestamp(utc: i64) -> Timestamp {
    Timestamp::from_second(utc).unwrap_or(Timestamp::MAX)
}

/// The second that holds a nanosecond.
#[inline]
fn second(nanos: i128) -> i64 {
    // A 128-bit division is a library call, and is needed only centuries from 1970.
    i64::try_from(nanos).map_or_else(
        |_| nanos.div_euclid(NANOS) as i64,
        |short| short.div_euclid(NANOS as i64),
    )
}
