//! What the windows of one run have in common, and which of the core's suits them.

use crate::number::Packed;
use crate::{Scaled, Statistic};

/// From this many slots, sorting chunks of an array is quicker than keeping one sorted run.
const ARRAY_FROM: usize = 100;
/// From this many, a tree is quicker than a sorted run of integers, whose every push moves some.
const TREE_FROM: usize = 3072;
/// A tree keeps sums ready, so it wins sooner where they are asked for.
const SUMMING_TREE_FROM: usize = 320;
/// The sums of floats are long, and cost a tree about as much in each push as they save.
const FLOAT_TREE_FROM: usize = 1000;

/// How far a window reaches.
#[derive(Clone, Copy, Debug)]
pub enum Reach {
    /// This many rows, at least one. The number is odd if the window is centered.
    Rows(usize),
    /// This length of time, in the unit of the instants. The number is even if the window is centered.
    Time(i128),
}

/// One of the core's windows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// A `BufferedWindow`.
    SortedRun,
    /// An `ArrayWindow`.
    Array,
    /// A `WideWindow`.
    Tree,
}

/// What the windows of all groups and columns have in common.
#[derive(Clone, Debug)]
pub struct Plan {
    pub(super) reach: Reach,
    pub(super) is_centered: bool,
    /// The most rows in a window.
    pub size: usize,
    /// How many later rows a row waits for, in a window by rows.
    pub(super) delay: usize,
    min_count: Option<usize>,
    /// The least scale of the statistics, which a window's type of sample must hold too.
    pub min_scale: Option<Packed>,
    sums: bool,
    filters: bool,
}

impl Plan {
    /// The most rows that a window by time may hold.
    pub const MOST_ROWS: usize = 99_999_999;

    /// For the `statistics` that will be asked, which share any least scale.
    ///
    /// A window answers once it holds `min_count` values. Without that, one by time needs one value,
    /// and one by rows must span them all, with a value in most.
    pub fn new<'a>(
        reach: Reach,
        is_centered: bool,
        min_count: Option<usize>,
        statistics: impl Iterator<Item = &'a Statistic> + Clone,
    ) -> Self {
        let (size, delay, min_count) = match reach {
            Reach::Rows(size) => (size, if is_centered { size / 2 } else { 0 }, min_count),
            Reach::Time(_) => (Self::MOST_ROWS, 0, min_count.or(Some(1))),
        };
        Self {
            reach,
            is_centered,
            size,
            delay,
            min_count,
            min_scale: statistics.clone().find_map(Statistic::min_scale),
            sums: statistics.clone().any(Statistic::sums),
            filters: statistics.into_iter().any(|own| own.filter().is_some()),
        }
    }

    /// How many slots a window needs for a series of `len` rows.
    pub fn slots_for(&self, len: usize) -> usize {
        let past_end = if self.delay <= len { self.delay } else { 0 };
        (len + past_end).clamp(1, self.size)
    }

    /// How many slots a window needs for a series of rows at these `instants`.
    ///
    /// # Errors
    ///
    /// The place of the first instant that is earlier than the one before it.
    pub fn slots_at(&self, instants: &[i64]) -> Result<usize, usize> {
        let Reach::Time(length) = self.reach else {
            return Ok(self.slots_for(instants.len()));
        };
        let mut slots = 1;
        for (place, &instant) in instants.iter().enumerate().skip(1) {
            if instant < instants[place - 1] {
                return Err(place);
            }
            // A window gains at most one row at a time.
            slots += usize::from(i128::from(instant.abs_diff(instants[place - slots])) <= length);
        }
        Ok(slots)
    }

    /// The quickest window of so many `slots`. `is_array` says that all the readings are in one
    /// slice, where only NaN is missing.
    pub fn kind<T: Scaled>(&self, slots: usize, is_array: bool) -> Kind {
        let tree_from = match (T::IS_FLOAT, self.sums) {
            (true, _) => FLOAT_TREE_FROM,
            (false, true) => SUMMING_TREE_FROM,
            (false, false) => TREE_FROM,
        };
        let is_wide = slots >= tree_from;
        match self.reach {
            // Only a tree can drop a reading without taking one.
            Reach::Time(_) => Kind::Tree,
            _ if is_array && slots >= ARRAY_FROM && !(self.filters || self.sums && is_wide) => {
                Kind::Array
            }
            _ if is_wide => Kind::Tree,
            _ => Kind::SortedRun,
        }
    }

    /// Whether a window that spans so many `rows`, and holds `count` values, answers.
    #[inline(always)]
    pub(super) fn is_ready(&self, rows: usize, count: usize) -> bool {
        match self.min_count {
            Some(least) => count >= least,
            None => rows == self.size && count > self.size / 2,
        }
    }
}
