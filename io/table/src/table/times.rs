//! Reads the time of a row.

use super::{Lines, rarely};
use crate::number::{Markers, read_typed};
use crate::text::{Charset, Comparison, Error, ErrorKind, Fields, Hint, is_stored_date, trimmed};
use crate::time::{DateOrder, Disorder, Flaw, LastDate, Time, TimeFormat, Zone};

/// The order of day and month in a column, and the line at which that was needed first.
pub(super) type Settled = Option<(DateOrder, u64)>;

/// The columns that hold a row's time between them.
#[derive(Clone)]
pub struct TimeColumn {
    /// Their places in the table, counted from 0.
    pub indices: Vec<usize>,
    /// Their names, for a message.
    pub name: String,
    /// How their joined text is read.
    pub format: TimeFormat,
    /// The zone whose clock the times are put on.
    pub zone: Option<Zone>,
    /// Lengths of time are measured, so each group's rows must be in order.
    pub is_ordered: bool,
    /// Each row weighs the time until the next, also if that one is left out.
    pub weighs: bool,
    /// The two passes of a repeated hour are different periods.
    pub parts_passes: bool,
    /// What `--where` compares it with.
    pub bounds: Vec<(Comparison, Time)>,
}

impl TimeColumn {
    pub(super) fn read<'a>(
        &self,
        fields: impl Fields<'a>,
        charset: Charset,
        settled: Settled,
    ) -> Result<Time, Flaw> {
        let read = |text| self.format.read(text, settled.map(|(order, _)| order));
        if matches!(charset, Charset::Converted)
            && is_stored_date(fields.text(self.indices[0]))
            && let Ok(time) = TimeFormat::Usual.read(self.text(fields, charset).as_bytes(), None)
        {
            return self.place(time);
        }
        // Most cells need no joining, decoding or trimming.
        if let [only] = self.indices[..]
            && let Ok(time) = read(fields.text(only))
        {
            return self.place(time);
        }
        self.place(read(self.text(fields, charset).as_bytes())?)
    }

    /// Adds the time of each line, up to one that has a flaw, and says how many it added.
    #[inline(never)]
    pub(super) fn read_lines(
        &self,
        lines: &Lines<'_>,
        charset: Charset,
        settled: Settled,
        times: &mut Vec<Time>,
    ) -> usize {
        let mut read_any = |nth| self.read((lines, nth), charset, settled).ok();
        let is_usual = self.indices.len() == 1 && matches!(self.format, TimeFormat::Usual);
        let order = settled.map(|(order, _)| order);
        let (mut last_date, first) = (LastDate::default(), times.len());
        times.resize(first + lines.count, Time::default());
        lines.fill(
            self.indices[0],
            &mut times[first..],
            #[inline(always)]
            |time, nth, field| {
                let found = match is_usual.then(|| last_date.read(field, order)).flatten() {
                    Some(usual) if self.zone.is_none() => Some(usual),
                    Some(usual) => self.place(usual).ok(),
                    None => rarely(&mut read_any, nth),
                };
                found.map(|found| *time = found)
            },
        )
    }

    pub(super) fn place(&self, time: Time) -> Result<Time, Flaw> {
        self.zone.as_ref().map_or(Ok(time), |zone| zone.place(time))
    }

    pub(super) fn text<'a>(&self, fields: impl Fields<'a>, charset: Charset) -> String {
        let mut joined = String::with_capacity(32);
        for (nth, &index) in self.indices.iter().enumerate() {
            joined.extend((nth > 0).then_some(' '));
            joined += trimmed(&charset.decode(fields.text(index)));
        }
        joined
    }

    /// Whether `time` meets the bounds, if it can be compared with them.
    #[inline]
    pub fn keeps(&self, time: &Time) -> Option<bool> {
        let meets = |all: bool, (comparison, bound): &(Comparison, Time)| {
            Some(comparison.holds(time.compare(bound)?) && all)
        };
        self.bounds.iter().try_fold(true, meets)
    }

    /// The error for a `text` that has this `flaw`.
    pub(super) fn error(
        &self,
        flaw: Flaw,
        text: &str,
        settled: Settled,
        markers: &Markers,
    ) -> Error {
        let bad = |complaint: &str| Error::about(ErrorKind::BadCell, text, complaint);
        let first = |order| match order {
            DateOrder::DayFirst => "day",
            _ => "month",
        };
        let doubt = |complaint: &str| {
            Error::about(ErrorKind::Ambiguous, text, complaint).with_hint(Hint::DateOrder)
        };
        let error = match flaw {
            _ if markers.of_text(text.trim()) == Some(None) => {
                Error::new(ErrorKind::BadCell, "the row has no time")
            }
            Flaw::Form if read_typed(text).is_some() => {
                bad("is not a time in a usual form").with_hint(Hint::UnixTime)
            }
            Flaw::Form if text.contains(':') && text.len() <= "08:15:30".len() => {
                bad("has no date").with_hint(Hint::DateAndClock)
            }
            Flaw::Form => bad("is not a time in a usual form").with_hint(Hint::TimeFormat),
            Flaw::NoSuchDate => bad("is no date of the calendar").with_hint(Hint::TimeFormat),
            Flaw::Mismatch(reason) => {
                bad(&format!("does not fit the time format: {reason}")).with_hint(Hint::OtherFormat)
            }
            Flaw::Skipped if self.format.names_zone() => {
                bad("was skipped by the clocks of its zone")
            }
            Flaw::Skipped => {
                bad("was skipped by the clocks of that zone").with_hint(Hint::FixedOffset)
            }
            Flaw::Unsettled(_) => doubt("may have its day or its month first"),
            Flaw::OtherOrder(own) => {
                let (order, line) = settled.expect("it differs from that");
                let (own, other) = (first(own), first(order));
                doubt(&format!(
                    "has its {own} first, but line {line} was read with the {other} first"
                ))
            }
        };
        error.in_column(&self.name)
    }

    /// The error for a `text` that [`Self::keeps`] cannot judge.
    pub(super) fn bound_error(&self, time: &Time, text: &str) -> Error {
        let (complaint, hint) = match time.is_repeated() {
            true => (
                "comes twice in that zone, and the bound parts the two",
                Hint::ClockBound,
            ),
            false => ("has no offset, and the bound has one", Hint::Zone),
        };
        Error::about(ErrorKind::Ambiguous, text, complaint)
            .with_hint(hint)
            .in_column(&self.name)
    }

    pub(super) fn disorder_error(&self, time: &Time, disorder: Disorder) -> Error {
        let (kind, text, hint) = match disorder {
            Disorder::Backwards(last) => {
                let text = format!("time runs backwards, from {last} to {time}");
                (ErrorKind::BadCell, text, Hint::OldestFirst)
            }
            Disorder::EitherPass => {
                let text = "the clock of that zone repeats an hour, and the order of the rows does not show which pass of it each is in";
                (ErrorKind::Ambiguous, text.to_owned(), Hint::LoggedOrder)
            }
            Disorder::Mixed(last) => {
                let text = format!("only one of {last} and {time} has an offset");
                (ErrorKind::Ambiguous, text, Hint::Zone)
            }
        };
        Error::new(kind, text).with_hint(hint).in_column(&self.name)
    }
}
