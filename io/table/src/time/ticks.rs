//! The clock by which an axis of time is labelled, and the round times on it.

use std::ops::Range;

use jiff::{SignedDuration, civil::Date, tz::Offset};

use super::{
    DAY, NANOS, Time, TimeFormat, Zone, civil, clock_of, format::Dating, period::INTO_WEEK, second,
};

const DAY_NANOS: i128 = DAY as i128 * NANOS;
/// The mean of the calendar.
const MONTH_NANOS: i128 = 2_629_746 * NANOS;
/// The characters of a date, and those that stay free between two labels.
const DATE_LENGTH: usize = 10;
const GAP: usize = 2;

/// Places are the nanoseconds of real time since the first row. Labels follow the zone, or else the
/// offset of that row.
pub struct AxisClock {
    first: Time,
    zone: Option<Zone>,
    dating: Dating,
}

/// The distance between two ticks.
#[derive(Clone, Copy)]
enum Step {
    Nanos(i128),
    Months(i128),
}

impl AxisClock {
    /// For an axis that starts at `first`.
    pub fn new(first: Time, format: &TimeFormat, zone: Option<Zone>) -> Self {
        Self {
            first,
            zone,
            dating: format.dating(),
        }
    }

    /// There is none if only one of `time` and the first has an offset.
    #[inline]
    pub fn place(&self, time: Time) -> Option<f64> {
        let nanos = time.instant() - self.first.instant();
        (time.has_offset == self.first.has_offset).then_some(nanos as f64)
    }

    /// The round times between two places, as many as can be labelled in `room` characters. It also
    /// gives what their labels leave unsaid: the zone, and perhaps the date and a repeated hour.
    pub fn ticks(&self, ends: [f64; 2], room: usize) -> (Vec<(f64, String)>, Vec<String>) {
        let origin = self.first.instant();
        let [from, to] = ends.map(|place| origin + place as i128);
        let start = from + self.offset(from);
        let step = match to - from {
            // A lone time is its own tick.
            0 => {
                Step::all().rfind(|step| start % step.nanos() == 0 && DAY_NANOS % step.nanos() == 0)
            }
            span => Step::all().find(|step| {
                span * (step.label_length() + GAP) as i128 <= step.nanos() * room as i128
            }),
        };
        let step = step.expect("the steps reach from a nanosecond to the whole calendar");

        let (mut ticks, mut clocks) = (Vec::new(), Vec::new());
        let mut since = from;
        while since <= to {
            let (offset, until) = (self.offset(since), self.next_change(since).min(to + 1));
            for clock in step.within(since + offset..until + offset) {
                let label = step.label(clock, self.dating);
                ticks.push(((clock - offset - origin) as f64, label));
                clocks.push(clock);
            }
            since = until;
        }
        let day = Step::Nanos(DAY_NANOS).label(start - start.rem_euclid(DAY_NANOS), self.dating);
        let date = match self.dating {
            Dating::None => Some("time of day".to_owned()),
            _ => (step.nanos() < DAY_NANOS).then(|| format!("from {day}")),
        };
        let repeats = !clocks.is_sorted_by(|earlier, later| earlier < later);
        let change = repeats.then(|| "the clock is set back".to_owned());
        let remarks = [self.zone_name(), date, change].into_iter().flatten();
        (ticks, remarks.collect())
    }

    fn zone_name(&self) -> Option<String> {
        if let Some(name) = self.zone.as_ref().and_then(Zone::name) {
            return Some(name.to_owned());
        }
        self.first
            .has_offset
            .then(|| match Offset::from_seconds(self.first.offset) {
                Ok(offset) if !offset.is_zero() => format!("UTC{offset}"),
                _ => "UTC".to_owned(),
            })
    }

    /// The nanoseconds by which the clock is ahead at `instant`.
    fn offset(&self, instant: i128) -> i128 {
        let of_zone = |zone: &Zone| zone.offset_at(second(instant));
        NANOS * i128::from(self.zone.as_ref().map_or(self.first.offset, of_zone))
    }

    fn next_change(&self, instant: i128) -> i128 {
        let change = (self.zone.as_ref()).and_then(|zone| zone.change_after(second(instant)));
        change.map_or(i128::MAX, |utc| NANOS * i128::from(utc))
    }
}

impl Step {
    /// From the shortest to the longest.
    fn all() -> impl DoubleEndedIterator<Item = Self> {
        let decades =
            |count| (0..count).flat_map(|power| [1, 2, 5].map(|n| n * 10_i128.pow(power)));
        let units: [(i128, &[i128]); 4] = [
            (NANOS, &[1, 2, 5, 10, 15, 30]),
            (60 * NANOS, &[1, 2, 5, 10, 15, 30]),
            (3600 * NANOS, &[1, 2, 3, 6, 12]),
            (DAY_NANOS, &[1, 2, 4, 7, 14]),
        ];
        let whole = units
            .into_iter()
            .flat_map(|(unit, counts)| counts.iter().map(move |count| count * unit));
        let months = [1, 2, 3, 6]
            .into_iter()
            .chain(decades(5).map(|years| 12 * years));
        (decades(9).chain(whole).map(Self::Nanos)).chain(months.map(Self::Months))
    }

    fn nanos(self) -> i128 {
        match self {
            Self::Nanos(nanos) => nanos,
            Self::Months(months) => months * MONTH_NANOS,
        }
    }

    /// Its ticks among the nanoseconds of a clock.
    fn within(self, clocks: Range<i128>) -> Vec<i128> {
        let multiples = |step: i128, from: i128, to: i128| {
            (from.div_euclid(step)..=to.div_euclid(step)).map(move |count| count * step)
        };
        let mut ticks: Vec<_> = match self {
            Self::Nanos(step) => {
                // Weeks start on Monday.
                let shift = NANOS * i128::from(INTO_WEEK);
                let shifted = multiples(step, clocks.start + shift, clocks.end + shift);
                shifted.map(|clock| clock - shift).collect()
            }
            Self::Months(step) => {
                let month = |clock| {
                    let time = civil(second(clock));
                    12 * i128::from(time.year()) + i128::from(time.month()) - 1
                };
                let start = |month: i128| {
                    let (year, month) = (month.div_euclid(12), month.rem_euclid(12) + 1);
                    let date = Date::new(year.try_into().ok()?, month as i8, 1).ok()?;
                    Some(NANOS * i128::from(clock_of(date)))
                };
                let months = multiples(step, month(clocks.start), month(clocks.end));
                months.filter_map(start).collect()
            }
        };
        ticks.retain(|clock| clocks.contains(clock));
        ticks
    }

    fn label(self, clock: i128, dating: Dating) -> String {
        let is_midnight = clock % DAY_NANOS == 0;
        let pattern = match self {
            Self::Months(_) if dating != Dating::Whole => "%b",
            Self::Months(12..) => "%Y",
            Self::Months(_) => "%Y-%m",
            _ if is_midnight && dating == Dating::Whole => "%F",
            _ if is_midnight && dating == Dating::NoYear => "%-d %b",
            Self::Nanos(..1000) => "%T%.9f",
            Self::Nanos(..1_000_000) => "%T%.6f",
            Self::Nanos(..NANOS) => "%T%.3f",
            Self::Nanos(..60_000_000_000) => "%T",
            Self::Nanos(_) => "%R",
        };
        let fraction = SignedDuration::from_nanos(clock.rem_euclid(NANOS) as i64);
        let time = civil(second(clock)).saturating_add(fraction);
        time.strftime(pattern).to_string()
    }

    /// Room for a date at least, which the label of a midnight is.
    fn label_length(self) -> usize {
        self.label(1, Dating::Whole).len().max(DATE_LENGTH)
    }
}
