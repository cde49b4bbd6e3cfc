//! Ranks of a tally, by walking along its counts.

use super::Ranks;
use super::repeated::{Pairs, Repeated};
use crate::Error;
use crate::sample::Summable;

/// Values in ascending order, none of them NaN, each with a count that may be zero.
pub(crate) trait Bins<T> {
    fn bin_count(&self) -> usize;

    /// The total of the counts.
    fn total(&self) -> u64;

    fn bin(&self, index: usize) -> Option<(T, u64)>;

    /// An error if a sample went uncounted, and its caller was not told.
    #[inline(always)]
    fn check_is_whole(&self) -> Result<(), Error> {
        Ok(())
    }
}

/// A tally that holds at least one sample.
pub struct Walked<'a, B> {
    bins: &'a B,
    /// For each half of the ranks, the bin that was last reached, and its first rank. So ascending
    /// quantiles take one walk, and so do the two ends of the search for the MAD.
    cursors: [(usize, u64); 2],
}

impl<'a, B> Walked<'a, B> {
    pub fn open<T: Summable>(bins: &'a B) -> Result<impl Ranks<T, u64>, Error>
    where
        B: Bins<T>,
    {
        bins.check_is_whole()?;
        match bins.total() {
            0 => Err(Error::Empty),
            total => Ok(Repeated(Self {
                bins,
                cursors: [(0, 0), (bins.bin_count(), total)],
            })),
        }
    }
}

impl<T, B: Bins<T>> Pairs<T, u64> for Walked<'_, B> {
    fn pairs(&self) -> impl Iterator<Item = (T, u64)> {
        (0..self.bins.bin_count()).filter_map(|index| self.bins.bin(index))
    }
}

impl<T: Summable, B: Bins<T>> Ranks<T, u64> for Repeated<Walked<'_, B>> {
    fn count(&self) -> u64 {
        self.0.bins.total()
    }

    fn at(&mut self, rank: u64) -> T {
        let Walked {
            bins,
            cursors: [lower, upper],
        } = &mut self.0;
        let cursor = if rank <= bins.total() / 2 {
            lower
        } else {
            upper
        };
        let (mut index, mut first) = *cursor;
        while rank < first
            && let Some((_, count)) = bins.bin(index.wrapping_sub(1))
        {
            (index, first) = (index - 1, first - count);
        }
        while let Some((_, count)) = bins.bin(index)
            && rank >= first + count
        {
            (index, first) = (index + 1, first + count);
        }
        *cursor = (index, first);
        bins.bin(index).map_or(T::NIL, |(value, _)| value)
    }
}
