//! Tallies: how often each value came, in memory that the caller owns.

mod dense;
mod sparse;

pub use dense::DenseTally;
pub use sparse::SparseTally;

/// What both tallies have, from `buffer`, `total` and their [`Bins`](crate::source::Bins).
macro_rules! tally_methods {
    () => {
        /// Counts `value` once.
        ///
        /// # Errors
        ///
        /// Those of [`add_count`](Self::add_count).
        #[inline]
        pub fn add(&mut self, value: T) -> Result<(), Error> {
            self.add_count(value, 1)
        }

        /// The number of samples, which is the total of the counts.
        pub const fn count(&self) -> u64 {
            self.total
        }

        /// The values that have come, in ascending order, each with its count.
        pub fn iter(&self) -> impl DoubleEndedIterator<Item = (T, u64)> + Clone {
            let bins = (0..self.bin_count()).filter_map(|index| self.bin(index));
            bins.filter(|&(_, count)| count != 0)
        }

        /// Gives the buffer back.
        pub fn into_buffer(self) -> B {
            self.buffer
        }

        crate::stats::statistic_methods!(rank: u64);
    };
}

use tally_methods;
