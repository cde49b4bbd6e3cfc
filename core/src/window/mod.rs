//! Moving windows: readings in order of age, beside the same samples in order of value.

mod array;
mod buffered;
mod hampel;
mod owned;
mod slots;
mod wide;

pub use array::{ArrayWindow, array_window_len};
pub use buffered::{BufferedWindow, window_buffer_len};
use hampel::HasMinScale;
pub use hampel::{Despiked, Hampel, NeedsMinScale};
pub use owned::Window;
pub use wide::{WideWindow, WindowBlock, wide_window_len};

/// What the windows that keep one sorted run share, for a type with `slots`, `size`,
/// `sorted`, `reading_in`, `slide` and `advance`.
macro_rules! sorted_window {
    ([$($generics:tt)*] $window:ty) => {
        impl<$($generics)*> $window {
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

            crate::stats::statistic_methods!(rank: usize);
            crate::window::stream_methods!();

            #[inline(always)]
            const fn has_filled(&self) -> bool {
                self.is_full()
            }

            #[inline(always)]
            fn newest_slot(&self) -> Option<usize> {
                self.slots.newest()
            }
        }

        impl<$($generics)*> crate::source::Open<T> for &$window {
            type Count = u32;

            #[inline(always)]
            fn ranks(&mut self) -> Result<impl crate::source::Ranks<T>, crate::Error> {
                crate::source::Sorted::open(self.sorted())
            }

            fn in_order<'a>(
                &'a mut self,
                _: impl FnOnce(usize) -> &'a mut [T],
            ) -> Result<impl crate::source::Entries<T>, crate::Error> {
                Ok(crate::source::Sorted::open(self.sorted())?.0)
            }
        }
    };
}

/// The methods of every window that readings are pushed into.
macro_rules! stream_methods {
    () => {
        /// Gives a slot to a reading that never came, so that a dead sensor ends in
        /// [`Error::Empty`](crate::Error::Empty) and not in its last good value.
        #[inline]
        pub fn push_missing(&mut self) {
            self.advance(None);
        }

        /// Whether every slot is in use. Some may hold [missing](Self::push_missing) readings, which
        /// [`count`](Self::count) shows.
        #[inline]
        pub const fn is_full(&self) -> bool {
            self.span() == self.size()
        }

        /// The newest reading as it was pushed, unless it was missing or the window is empty.
        #[inline]
        pub fn latest(&self) -> Option<T> {
            self.reading_in(self.newest_slot()?)
        }

        /// The median, if the [`Hampel`](crate::Hampel) `filter` finds `sample` too far from it. The window stays as it is.
        ///
        /// # Errors
        ///
        /// An empty window, an infinite median, a NaN `sample`, or an invalid filter.
        pub fn spike(
            &self,
            sample: T,
            filter: impl crate::window::HasMinScale<T>,
        ) -> Result<Option<T::Location>, crate::Error> {
            let filter = filter.filter();
            filter.check()?;
            filter.spike(crate::source::Open::ranks(&mut &*self)?, sample)
        }

        /// Pushes the raw `sample`, and returns it, or the rounded median if it is a
        /// [`spike`](Self::spike).
        ///
        /// Once the window has filled, it judges a sample whenever it holds three, that one included,
        /// however many readings are missing. Otherwise the sample passes through, as NaN does and any
        /// sample beside an infinite median, and [`judged`](crate::Despiked::judged) says so.
        ///
        /// # Errors
        ///
        /// Only an invalid [`Hampel`](crate::Hampel) `filter` is one, and then nothing is pushed.
        pub fn despike(
            &mut self,
            sample: T,
            filter: impl crate::window::HasMinScale<T>,
        ) -> Result<crate::Despiked<T>, crate::Error> {
            let filter = filter.filter();
            filter.check()?;
            self.push(sample);
            let window = &mut &*self;
            let ranks = crate::source::Open::ranks(window).ok();
            Ok(filter.despike(ranks.filter(|_| self.has_filled()), sample))
        }
    };
}

use {sorted_window, stream_methods};
