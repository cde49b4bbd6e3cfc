//! The times of one series: their order, and which pass of a repeated hour each is in.

use super::{NANOS, Time};

/// Why a time cannot follow the one before it, which this holds.
pub enum Disorder {
    /// It comes before this one, the last.
    Backwards(Time),
    /// Only one of the two has an offset, so the time between them is unknown.
    Mixed(Time),
    /// The order of the series does not show which pass of a repeated hour some row is in.
    EitherPass,
}

/// How far one series has got in time.
#[derive(Clone, Copy, Debug, Default)]
pub struct Timeline {
    last: Option<Time>,
    /// The last length of time between two rows that was not zero.
    step: i128,
}

impl Timeline {
    /// Moves on to `time`, which may not be earlier than the last.
    #[inline]
    pub fn advance(&mut self, time: &mut Time) -> Result<(), Disorder> {
        if let Some(last) = self.last {
            choose_pass(time, last.instant(), self.step);
            let step = time.instant() - last.instant();
            if time.has_offset != last.has_offset {
                return Err(Disorder::Mixed(last));
            } else if step < 0 {
                return Err(Disorder::Backwards(last));
            } else if step > 0 {
                self.step = step;
            }
        }
        self.last = Some(*time);
        Ok(())
    }
}

/// Tells the passes of a repeated hour apart in a series that runs forwards or backwards. It may be
/// in no order if it has no such hour.
#[derive(Clone, Copy, Debug, Default)]
pub struct Passes {
    last: Option<i128>,
    /// The last step between two rows that was not zero.
    step: i128,
    /// Two rows in a row have had the same time.
    has_ties: bool,
    has_turned: bool,
    has_repeated_time: bool,
}

impl Passes {
    #[inline]
    pub(crate) fn follow(&mut self, time: &mut Time) -> Result<(), Disorder> {
        let fold = i128::from(time.fold) * NANOS;
        self.has_repeated_time |= fold > 0;
        if let Some(last) = self.last {
            let runs_back = self.step == 0 && last > time.instant() + fold;
            choose_pass(time, last, if runs_back { -1 } else { self.step });
            let step = time.instant() - last;
            self.has_turned |= step.signum() * self.step.signum() < 0;
            // Sorting by the clock puts the two passes side by side.
            self.has_turned |= step == 0 && fold > 0 && !self.has_ties;
            self.has_ties |= step == 0;
            self.step = if step == 0 { self.step } else { step };
        }
        self.last = Some(time.instant());
        // Where rows are an hour apart, only a tie shows the second pass.
        let is_hidden = self.has_ties && fold > 0 && self.step.abs() >= fold;
        match is_hidden || self.has_turned && self.has_repeated_time {
            true => Err(Disorder::EitherPass),
            false => Ok(()),
        }
    }
}

/// A `time` that its zone's clock shows twice is in the pass that a series meets first, unless the
/// `last` row has passed that, or is at it and the rows `step` over the whole repeated stretch.
#[inline(always)]
fn choose_pass(time: &mut Time, last: i128, step: i128) {
    let (fold, runs_back) = (i128::from(time.fold) * NANOS, step < 0);
    let passed_by = match runs_back {
        false => last - time.instant(),
        true => time.instant() + fold - last,
    };
    if (passed_by > 0 || passed_by == 0 && step.abs() >= fold) != runs_back {
        time.offset -= time.fold as i32;
    }
}
