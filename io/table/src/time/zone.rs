//! A time zone: the clock that periods follow, and what places a time without an offset.

use std::str::FromStr;

use jiff::tz::{AmbiguousOffset, Offset, TimeZone};

use super::{DAY, Flaw, Time, civil, timestamp, usual};

/// The argument of `--tz`.
#[derive(Clone, Debug)]
pub struct Zone(pub(super) TimeZone);

impl Zone {
    /// Converts a time that has an offset, and gives one to a time that has none. One that the
    /// clock shows twice is the first, until a `Timeline` knows better.
    pub fn place(&self, time: Time) -> Result<Time, Flaw> {
        if time.has_offset {
            let offset = self.offset_at(time.utc());
            let clock = time.utc() + i64::from(offset);
            return Ok(Time {
                clock,
                offset,
                ..time
            });
        }
        let (first, second) = match self.0.to_ambiguous_timestamp(civil(time.clock)).offset() {
            AmbiguousOffset::Unambiguous { offset } => (offset, offset),
            AmbiguousOffset::Fold { before, .. } if time.is_date => (before, before),
            AmbiguousOffset::Fold { before, after } => (before, after),
            AmbiguousOffset::Gap { after, .. } => {
                // A day whose midnight is skipped starts when the clock has been set forward.
                let offset = i64::from(after.seconds());
                let start = self
                    .change_after(time.clock - offset)
                    .map(|utc| utc + offset);
                let start = start.filter(|start| time.is_date && *start < time.clock + DAY);
                return Ok(Time::new(
                    start.ok_or(Flaw::Skipped)?,
                    0,
                    Some(after.seconds()),
                ));
            }
        };
        Ok(Time {
            fold: first.seconds().abs_diff(second.seconds()),
            ..Time::new(time.clock, time.nanos, Some(first.seconds()))
        })
    }

    /// Moves a `bound` that is a date to the first time that the clock shows on that day.
    pub fn place_bound(&self, bound: Time) -> Time {
        let start = self.place(bound).ok().filter(|_| bound.is_date);
        start.map_or(bound, |Time { clock, .. }| Time { clock, ..bound })
    }

    /// Its name, unless it is an offset.
    pub(super) fn name(&self) -> Option<&str> {
        self.0.iana_name()
    }

    pub(super) fn offset_at(&self, utc: i64) -> i32 {
        self.0.to_offset(timestamp(utc)).seconds()
    }

    /// When its clocks next change.
    pub(super) fn change_after(&self, utc: i64) -> Option<i64> {
        let change = self.0.following(timestamp(utc)).next()?;
        Some(change.timestamp().as_second())
    }
}

impl FromStr for Zone {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let offset = usual::read_offset(text.as_bytes())
            .and_then(|seconds| Offset::from_seconds(seconds).ok());
        let zone = offset
            .map(TimeZone::fixed)
            .or_else(|| TimeZone::get(text).ok());
        zone.filter(|zone| !zone.is_unknown())
            .map(Self)
            .ok_or("a zone is a name such as Europe/Berlin or UTC, or an offset such as +01:00")
    }
}
