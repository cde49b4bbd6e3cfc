//! Splits the time from one row to the next among the periods that it covers.

use std::ops::Range;

use super::{DAY, Every, NANOS, Time, Zone, second};

/// Shows `visit` a second of the clock in each period, its offset, and the real nanoseconds spent
/// there. Of each stretch of instants under one offset, only what `kept` leaves counts.
///
/// # Errors
///
/// The first of `visit`.
pub fn split<E>(
    [from, to]: [&Time; 2],
    every: Option<Every>,
    zone: Option<&Zone>,
    kept: impl Fn(Range<i128>, i32) -> Range<i128>,
    mut visit: impl FnMut(i64, i32, i128) -> Result<(), E>,
) -> Result<(), E> {
    // No clock changes and changes back within a day.
    let zone = zone.filter(|_| from.offset != to.offset || to.utc() - from.utc() >= DAY);
    // Without a zone, only the two offsets show a change of the clock. It is taken to come as late
    // as leaves the last row in its own period.
    let guessed_change = (every.filter(|_| from.offset != to.offset))
        .map(|every| every.period(to.clock))
        .filter(|last| !last.contains(&(to.utc() + i64::from(from.offset))))
        .map(|last| last.start - i64::from(to.offset));

    let (mut start, end) = (from.instant(), to.instant());
    while start < end {
        let (offset, change) = match (zone, guessed_change) {
            (Some(zone), _) => (
                zone.offset_at(second(start)),
                zone.change_after(second(start)),
            ),
            (None, Some(change)) if second(start) >= change => (to.offset, None),
            (None, change) => (from.offset, change),
        };
        let stop = change.map_or(end, |change| end.min(i128::from(change) * NANOS));
        let mut rest = kept(start..stop, offset);
        while !rest.is_empty() {
            let clock = second(rest.start) + i64::from(offset);
            let boundary = every.map(|every| every.period(clock).end - i64::from(offset));
            let next = boundary.map_or(rest.end, |utc| rest.end.min(i128::from(utc) * NANOS));
            visit(clock, offset, next - rest.start)?;
            rest.start = next;
        }
        start = stop;
    }
    Ok(())
}
