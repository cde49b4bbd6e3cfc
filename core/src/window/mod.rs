//! Moving windows: a ring in order of age, beside the same samples in order of value.

mod buffered;
mod hampel;
mod owned;
mod slots;

pub use buffered::{BufferedWindow, window_buffer_len};
pub use hampel::{Despiked, Hampel};
pub use owned::Window;

/// The methods of both kinds of window, for a type with `slots`, `size`, `sorted`, `slide` and
/// `advance`.
macro_rules! window_methods {
    () => {
        /// Adds a reading, and drops the oldest once the window spans its size. NaN counts as
        /// [missing](Self::push_missing).
        ///
        /// At worst it moves every sample by one place.
        #[inline]
        pub fn push(&mut self, sample: T) {
            if sample.is_not_a_number() {
                self.advance(None);
            } else if self.count() == self.size() {
                self.slide(sample);
            } else {
                self.advance(Some(sample));
            }
        }

        /// Gives a slot to a reading that never came, so that a dead sensor ends in
        /// [`Error::Empty`](crate::Error::Empty) and not in its last good value.
        #[inline]
        pub fn push_missing(&mut self) {
            self.advance(None);
        }

        /// Forgets every reading.
        pub fn clear(&mut self) {
            self.slots = crate::window::slots::Slots::EMPTY;
        }

        /// How many samples the queries answer from.
        #[inline]
        pub const fn count(&self) -> usize {
            self.slots.count()
        }

        /// How many slots are in use, missing readings included. It grows to the
        /// [`size`](Self::size).
        #[inline]
        pub const fn span(&self) -> usize {
            self.slots.span()
        }

        crate::stats::read_only_queries!();

        /// The raw median absolute deviation, as [`mad`](crate::mad), in logarithmic time.
        pub fn mad(&self) -> Result<T::Spread, crate::Error> {
            crate::stats::calls::mad(&mut self.source())
        }

        /// 1.4826 times the MAD, as [`mad_normal`](crate::mad_normal).
        pub fn mad_normal(&self) -> Result<T::Spread, crate::Error> {
            crate::stats::calls::mad_normal(&mut self.source())
        }

        /// The median, if `filter` finds `sample` too far from it. The window stays as it is.
        ///
        /// An empty window, an infinite median, a NaN `sample` or an invalid filter is an error.
        pub fn spike(
            &self,
            sample: T,
            filter: crate::Hampel<T>,
        ) -> Result<Option<T::Location>, crate::Error> {
            filter.check()?;
            filter.spike(self.sorted(), sample)
        }

        /// Pushes the raw `sample`, and returns it, or the rounded median if it is a
        /// [`spike`](Self::spike).
        ///
        /// Until the window spans its size and most slots hold a sample, every sample passes
        /// through, as NaN always does. Only an invalid filter is an error, and then nothing is
        /// pushed.
        pub fn despike(
            &mut self,
            sample: T,
            filter: crate::Hampel<T>,
        ) -> Result<crate::Despiked<T>, crate::Error> {
            filter.check()?;
            self.push(sample);
            let is_ready = self.span() == self.size() && self.count() > self.size() / 2;
            Ok(filter.despike(if is_ready { self.sorted() } else { &[] }, sample))
        }

        #[inline(always)]
        pub(crate) fn source(&self) -> crate::source::Sorted<'_, T> {
            crate::source::Sorted::new(self.sorted())
        }
    };
}

use window_methods;
