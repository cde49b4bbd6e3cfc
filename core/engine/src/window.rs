//! A moving window of one column, at a scale that suits the values now in it.

use std::{collections::VecDeque, mem};

use winsor_core::{Error, Extended};

use super::sliding::{Sliding, sliding, wide, wide_from};
use super::{Samples, Stat, Value, Values};
use crate::number::Packed;

/// A window starts this small and grows with its group, since there may be many short groups.
const FIRST_SLOTS: usize = 16;
/// A long decimal forces a slower type of sample. That choice is reviewed once the decimal has
/// left, and then every so many windows. Some more readings spread the cost for a narrow window.
const REVIEW_WINDOWS: usize = 16;
const REVIEW_READINGS: usize = 256;

/// What the windows of all groups and columns have in common.
#[derive(Clone, Copy)]
pub struct WindowPlan {
    size: usize,
    /// The least normal MAD that a filter of spikes uses.
    min_scale: Option<Packed>,
    /// From this many slots it is a tree.
    wide_from: usize,
}

impl WindowPlan {
    /// The most rows that a window holds.
    pub const MOST_ROWS: u32 = 99_999_999;

    /// For the `stats` that will be asked. Without a `size`, rows leave only when they are dropped.
    pub fn new(size: Option<u32>, min_scale: Option<Packed>, stats: &[Stat]) -> Self {
        Self {
            size: size.unwrap_or(Self::MOST_ROWS) as usize,
            min_scale,
            // Only a tree can drop a sample.
            wide_from: size.map_or(0, |_| wide_from(stats.iter().any(Stat::is_summed))),
        }
    }
}

/// Whether a window holds `min_count` values, or else spans its `size` with a value in most `rows`.
#[inline(always)]
pub fn is_ready(size: usize, rows: usize, count: usize, min_count: Option<usize>) -> bool {
    match min_count {
        Some(least) => count >= least,
        None => rows == size && count > size / 2,
    }
}

pub struct DecimalWindow {
    plan: WindowPlan,
    /// The readings as they were written, from which the samples are made anew at another scale.
    readings: VecDeque<Option<Packed>>,
    /// How many of the latest slots lie past the end of the input.
    past_end: usize,
    samples: Box<dyn Sliding>,
    /// How many readings `samples` has room for, and how many values it holds.
    slots: usize,
    count: usize,
    storage: Storage,
    /// How many readings must leave before the storage is chosen anew, as the values that forced
    /// it may then be gone.
    review_in: usize,
}

/// The type of the samples, and their power of ten.
#[derive(Clone, Copy, PartialEq)]
enum Storage {
    I32(i32),
    I64(i32),
    Extended(i32),
    F64,
}

impl DecimalWindow {
    pub fn new(plan: WindowPlan) -> Self {
        Self {
            plan,
            readings: VecDeque::new(),
            past_end: 0,
            samples: sliding::<i64>(1, false, 0),
            slots: 0,
            count: 0,
            storage: Storage::I64(0),
            review_in: usize::MAX,
        }
    }

    /// Adds one of the first readings, fewer than the size, while nothing is asked of the window.
    /// That takes less memory than [`push`](Self::push), which must follow, or else
    /// [`settle`](Self::settle).
    pub fn hold(&mut self, reading: Option<&Packed>) {
        self.readings.push_back(reading.copied());
    }

    /// Takes in the readings that were held.
    pub fn settle(&mut self) {
        if self.slots == 0 {
            self.rescale(false);
        }
    }

    #[inline]
    pub fn push(&mut self, reading: Option<&Packed>) {
        if self.readings.len() == self.plan.size {
            self.forget_oldest();
        }
        self.readings.push_back(reading.copied());
        let has_room = self.readings.len() <= self.slots;
        let count = has_room.then(|| self.samples.push(reading)).flatten();
        self.count = count.unwrap_or(0);
        if count.is_none() || self.review_in == 0 {
            self.rescale(count.is_some());
        }
    }

    /// For a window without a size that holds a reading.
    #[inline]
    pub fn drop_oldest(&mut self) {
        self.forget_oldest();
        self.count = self.samples.drop_oldest();
        if self.review_in == 0 {
            self.rescale(true);
        }
    }

    #[inline(always)]
    fn forget_oldest(&mut self) {
        self.readings.pop_front();
        self.review_in = self.review_in.saturating_sub(1);
    }

    /// Moves on by a slot that no row takes.
    pub fn pass_end(&mut self) {
        self.past_end += 1;
        self.push(None);
    }

    /// How many values it holds.
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn is_float(&self) -> bool {
        self.storage == Storage::F64
    }

    pub fn is_ready(&self, min_count: Option<usize>) -> bool {
        is_ready(self.plan.size, self.rows(), self.count, min_count)
    }

    #[inline]
    pub fn evaluate(&self, stat: &Stat) -> Result<Value, Error> {
        self.samples
            .evaluate(stat, (self.rows() - self.count) as u64)
    }

    /// The reading of the row that `later` rows have followed.
    pub fn reading(&self, later: usize) -> Option<Packed> {
        self.readings[self.rows() - 1 - later]
    }

    /// The median, if `reading`, which is in the window, is a spike.
    pub fn spike(&self, reading: Packed, threshold: (u32, u32)) -> Option<Value> {
        self.samples.spike(reading, threshold, self.plan.min_scale)
    }

    fn rows(&self) -> usize {
        self.readings.len() - self.past_end
    }

    /// Chooses the scale anew. If `is_current`, the samples hold all the readings.
    #[cold]
    fn rescale(&mut self, is_current: bool) {
        let mut column = Samples::default();
        self.plan
            .min_scale
            .iter()
            .for_each(|floor| column.push(floor));
        let clash = self.readings.iter().rev().position(|reading| {
            reading.iter().for_each(|number| column.push(number));
            column.is_float()
        });
        let (len, exponent) = (self.readings.len(), column.exponent());
        self.review_in = match clash {
            // Floats change the results, so they end as soon as they can.
            Some(age) => len - age,
            None if is_current => REVIEW_WINDOWS * len + REVIEW_READINGS,
            None => len + REVIEW_READINGS,
        };
        if !is_current {
            self.slots = self.plan.size.min(FIRST_SLOTS.max(4 * len));
        }
        let is_wide = self.slots >= self.plan.wide_from;
        let storage = match column.values {
            Values::F64(_) => Storage::F64,
            // Narrow samples keep more of a wide window in the cache.
            Values::I16(_) | Values::I32(_) if is_wide => Storage::I32(exponent),
            Values::I16(_) | Values::I32(_) | Values::I64(_) => Storage::I64(exponent),
            _ => Storage::Extended(exponent),
        };
        if mem::replace(&mut self.storage, storage) == storage && is_current {
            return;
        }
        self.samples = match storage {
            Storage::I32(_) => wide::<i32>(self.slots, exponent),
            Storage::I64(_) => sliding::<i64>(self.slots, is_wide, exponent),
            Storage::Extended(_) => sliding::<Extended>(self.slots, is_wide, exponent),
            Storage::F64 => sliding::<f64>(self.slots, is_wide, 0),
        };
        for reading in &self.readings {
            let count = self.samples.push(reading.as_ref());
            self.count = count.expect("the scale was chosen for it");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_decimal_costs_nothing_once_it_has_left() {
        for (odd, size) in [
            (Packed::Short(5_551_115_123_125_783, -32), 31),
            (Packed::Short(1, -12), 5000),
        ] {
            let mut window = DecimalWindow::new(WindowPlan::new(Some(size), None, &[]));
            let mut usual = DecimalWindow::new(window.plan);
            window.push(Some(&odd));
            for row in 0..3 * i64::from(size) + 2 * REVIEW_READINGS as i64 {
                window.push(Some(&Packed::Short(2101 + row % 7, -2)));
                usual.push(Some(&Packed::Short(2101 + row % 7, -2)));
                assert!(row > 0 || window.storage != usual.storage);
            }
            assert!(window.storage == usual.storage);
        }
    }
}
