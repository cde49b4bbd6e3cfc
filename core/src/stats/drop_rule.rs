//! Which samples trimming drops, told one by one.

use super::aim;
use super::kept::Kept;
use crate::arith::Count;
use crate::base::Key;
use crate::source::{Ranks, SiftCache, Totals};
use crate::{Cut, Error, Sample, Statistics};

/// Tells which samples a cut drops, when shown all of them in their first order. Of equal samples,
/// the earliest counts as the lowest.
#[derive(Clone, Copy, Debug)]
pub struct DropRule<T> {
    low: T,
    high: T,
    /// How many more samples that equal `low` are dropped.
    low_ties_dropped: u32,
    /// How many more samples that equal `high` come before those that are dropped.
    high_ties_spared: u32,
}

impl<T: Sample> DropRule<T> {
    /// The rule for `cut` on the samples of `source`, whose order does not matter.
    ///
    /// # Errors
    ///
    /// Those of [`judge`](crate::judge). A tally of over `u32::MAX` samples has too many, too.
    pub fn new(source: &mut (impl Statistics<T> + ?Sized), cut: Cut) -> Result<Self, Error> {
        cut.check()?;
        let cache = &mut SiftCache::new();
        let mut ranks = source.ranks_for(aim::limits(cut), cache)?;
        if ranks.count().bit_len() > u32::BITS {
            return Err(Error::TooManySamples);
        }
        let kept = Kept::by(&mut ranks, cut)?;
        let less = [kept.low, kept.high].map(|limit| ranks.count_outside(limit, limit).0);
        Ok(Self::with_less(&kept, ranks.count(), less))
    }

    /// For what is `kept` of `samples`.
    #[inline]
    pub(crate) fn of(kept: &Kept<T>, samples: &[T]) -> Self {
        let mut less = [0, 0];
        for sample in samples {
            less[0] += u32::from(sample.value_key() < kept.low.value_key());
            less[1] += u32::from(sample.value_key() < kept.high.value_key());
        }
        Self::with_less(kept, samples.len() as u32, less)
    }

    /// For `count` samples, of which so many are `less` than each limit.
    #[inline]
    fn with_less<C: Count>(kept: &Kept<T, C>, count: C, less: [C; 2]) -> Self {
        Self {
            low: kept.low,
            high: kept.high,
            low_ties_dropped: (kept.below - less[0]).narrowed(),
            high_ties_spared: (count - kept.above - less[1]).narrowed(),
        }
    }

    /// Whether the next sample is dropped.
    #[inline]
    pub fn drops(&mut self, sample: T) -> bool {
        let [is_low, is_high] = self.tails_of(sample);
        is_low | is_high
    }

    /// Whether the next sample is in the lower tail, and whether in the upper.
    #[inline(always)]
    pub fn tails_of(&mut self, sample: T) -> [bool; 2] {
        let [key, low, high] = [sample, self.low, self.high].map(T::value_key);
        // No branch, since whether a sample is dropped is hard to predict.
        let is_low_tie = (key == low) & (self.low_ties_dropped > 0);
        let is_spared = (key == high) & (self.high_ties_spared > 0);
        self.low_ties_dropped -= u32::from(is_low_tie);
        self.high_ties_spared -= u32::from(is_spared);
        [(key < low) | is_low_tie, (key >= high) & !is_spared]
    }
}
