//! Moving windows, by rows or by time.

mod length;
mod plan;
mod window;

use std::{collections::VecDeque, mem};

use winsor_core::Error;

use crate::{SpikeFilter, Statistic, Value, ZeroScale};

pub use length::Length;
pub use plan::{Kind, Plan, Reach};
pub use window::{CoreWindow, Reading, Window};

/// Moves one window for each column along a series, and says when each row's window is complete.
///
/// `Windows` is an array or a `Vec` of them. `Row` is whatever the caller knows a row by. Rows become
/// due in their order: at once, or in a centered window when its later half has come.
pub struct Rolling<'p, Windows, Row> {
    plan: &'p Plan,
    windows: Windows,
    /// How many slots are in use, and how many of the latest lie past the end of the series.
    slots: usize,
    past_end: usize,
    /// The rows whose centered window still lacks later rows.
    waiting: VecDeque<Row>,
    /// In a window by time, the instant of each row that it holds.
    instants: VecDeque<i128>,
}

impl<'p, Windows, Row> Rolling<'p, Windows, Row> {
    /// Starts a series with empty `windows`, of the [kind](Plan::kind) that `plan` chooses.
    pub fn new(plan: &'p Plan, windows: Windows) -> Self {
        let (waiting, instants) = Default::default();
        Self {
            plan,
            windows,
            slots: 0,
            past_end: 0,
            waiting,
            instants,
        }
    }

    /// How many rows the windows span.
    #[inline(always)]
    pub fn rows(&self) -> usize {
        self.slots - self.past_end
    }

    /// The earliest row that is not yet due.
    pub fn first_waiting(&self) -> Option<&Row> {
        self.waiting.front()
    }

    /// Whether a centered window by time ends before `instant`, so that its row must be
    /// [taken](Self::take_waiting) before the windows [advance](Self::advance_to) there.
    #[inline]
    pub fn is_due_before(&self, instant: i128) -> bool {
        let Reach::Time(length) = self.plan.reach else {
            return false;
        };
        (self.first_instant()).is_some_and(|first| first + length / 2 < instant)
    }

    /// Moves a window by time on to the `instant` of the row that is [pushed](Self::push) next. That
    /// is no earlier than the last one's, and no row [is due before](Self::is_due_before) it.
    pub fn advance_to<W: Window>(&mut self, instant: i128)
    where
        Windows: AsMut<[W]>,
    {
        let Reach::Time(length) = self.plan.reach else {
            return;
        };
        self.drop_before(if self.plan.is_centered {
            self.first_instant().unwrap_or(instant) - length / 2
        } else {
            instant - length + 1
        });
        self.instants.push_back(instant);
    }

    /// Adds a row, with its reading for each window. Gives the row that is then due, if any.
    #[inline(always)]
    pub fn push<'r, W: Window<Reading: 'r>>(
        &mut self,
        mut row: Row,
        readings: impl IntoIterator<Item = Option<&'r W::Reading>>,
    ) -> Option<Due<'_, W, Row>>
    where
        Windows: AsMut<[W]>,
    {
        self.slots = self.plan.size.min(self.slots + 1);
        let cells = self.windows.as_mut().iter_mut().zip(readings);
        if self.plan.is_centered && self.waiting.len() < self.plan.delay {
            cells.for_each(|(window, reading)| window.hold(reading));
            self.waiting.push_back(row);
            return None;
        }
        for (window, reading) in cells {
            window.push(reading);
        }
        if self.plan.is_centered {
            if let Reach::Time(_) = self.plan.reach {
                self.waiting.push_back(row);
                return None;
            }
            if let Some(earliest) = self.waiting.pop_front() {
                self.waiting.push_back(mem::replace(&mut row, earliest));
            }
        }
        Some(self.due(row))
    }

    /// Makes the first waiting row due, because no more rows will come for its window.
    pub fn take_waiting<W: Window>(&mut self) -> Option<Due<'_, W, Row>>
    where
        Windows: AsMut<[W]>,
    {
        self.waiting.front()?;
        if let Reach::Time(length) = self.plan.reach {
            self.drop_before(self.first_instant()? - length / 2);
        } else if self.past_end > 0 || self.waiting.len() == self.plan.delay {
            self.slots = self.plan.size.min(self.slots + 1);
            self.past_end += 1;
            for window in self.windows.as_mut() {
                window.push(None);
            }
        } else {
            // The series is shorter than half a window, so each row's window holds all of it.
            self.windows.as_mut().iter_mut().for_each(W::settle);
        }
        let row = self.waiting.pop_front()?;
        Some(self.due(row))
    }

    #[inline(always)]
    fn due<W>(&mut self, row: Row) -> Due<'_, W, Row>
    where
        Windows: AsMut<[W]>,
    {
        let rows = self.rows();
        Due {
            row,
            place: rows - 1 - self.waiting.len(),
            windows: self.windows.as_mut(),
            rows,
            plan: self.plan,
        }
    }

    /// The instant of the first waiting row.
    fn first_instant(&self) -> Option<i128> {
        let place = self.instants.len() - self.waiting.len();
        self.instants.get(place).copied()
    }

    #[inline]
    fn drop_before<W: Window>(&mut self, instant: i128)
    where
        Windows: AsMut<[W]>,
    {
        while self.instants.front().is_some_and(|&first| first < instant) {
            self.instants.pop_front();
            self.slots -= 1;
            self.windows.as_mut().iter_mut().for_each(W::drop_oldest);
        }
    }
}

/// A row whose windows are complete.
pub struct Due<'a, W, Row> {
    /// What the caller pushed it as.
    pub row: Row,
    /// How many earlier rows its windows hold.
    pub place: usize,
    /// One for each column.
    pub windows: &'a [W],
    rows: usize,
    plan: &'a Plan,
}

impl<'a, W: Window, Row> Due<'a, W, Row> {
    /// One of its windows, unless that holds too few values to answer.
    #[inline(always)]
    pub fn ready(&self, window: &'a W) -> Option<Ready<'a, W>> {
        let count = window.count();
        let missing = (self.rows - count) as u64;
        (self.plan.is_ready(self.rows, count)).then_some(Ready {
            window,
            count,
            missing,
        })
    }
}

/// A window that holds enough values to answer.
pub struct Ready<'a, W> {
    window: &'a W,
    /// How many it holds.
    pub count: usize,
    missing: u64,
}

/// A filter without a least scale would replace a reading only because its window's MAD is zero.
#[derive(Debug)]
pub struct ZeroMad;

impl<W: Window> Ready<'_, W> {
    /// The result of `statistic`.
    ///
    /// # Errors
    ///
    /// Those of [`Statistic::answer`].
    #[inline(always)]
    pub fn answer(&self, statistic: &Statistic) -> Result<Value, Error> {
        self.window.answer(statistic, self.missing)
    }

    /// The median, if `filter` takes `reading` for a spike.
    ///
    /// # Errors
    ///
    /// [`ZeroMad`].
    #[inline]
    pub fn spike(
        &self,
        reading: &W::Reading,
        filter: &SpikeFilter,
    ) -> Result<Option<Value>, ZeroMad> {
        let median = self.window.spike(reading, filter);
        let is_doubtful = median.is_some() && filter.min_scale.is_none();
        if is_doubtful && ZeroScale::MAD.is_in(|statistic| self.answer(statistic)) {
            return Err(ZeroMad);
        }
        Ok(median)
    }
}
