//! The core's three windows behind one interface.

use std::marker::PhantomData;

use winsor_core::{ArrayWindow, BufferedWindow, Error, WideWindow, WindowBlock};

use crate::number::Packed;
use crate::{Context, Scaled, SpikeFilter, Statistic, Value};

/// The latest readings of one column.
pub trait Window {
    /// A sample, or a number that the window makes one of.
    type Reading;

    /// Adds a reading, which may be missing, and drops the oldest if every slot is in use. Returns
    /// false, and does nothing, if its type of sample cannot hold the reading.
    fn push(&mut self, reading: Option<&Self::Reading>) -> bool;

    /// Adds one of the first readings. Nothing is asked of the window until the next `push` or
    /// `settle`, so it may keep them in a smaller form.
    #[inline]
    fn hold(&mut self, reading: Option<&Self::Reading>) {
        self.push(reading);
    }

    /// Gets ready to answer for the readings that it holds.
    fn settle(&mut self) {}

    /// Drops the oldest reading. Only a [tree](super::Kind::Tree) is asked to.
    fn drop_oldest(&mut self) {
        unreachable!("a window by time is a tree");
    }

    /// How many of its readings are not missing.
    fn count(&self) -> usize;

    /// The result of `statistic`, where `missing` rows have no value.
    ///
    /// # Errors
    ///
    /// Those of [`Statistic::answer`].
    fn answer(&self, statistic: &Statistic, missing: u64) -> Result<Value, Error>;

    /// The median, if `filter` takes the reading for a spike. A window whose median is infinite
    /// cannot judge, and finds none. An [array](super::Kind::Array) is never asked.
    fn spike(&self, _reading: &Self::Reading, _filter: &SpikeFilter) -> Option<Value> {
        unreachable!("a filter gets no window on an array");
    }
}

/// What a window of samples of type `T` can be given.
pub trait Reading<T> {
    /// Otherwise the window is not asked for a statistic that [sorts](Statistic::sorts).
    const IS_SAMPLE: bool;

    /// The sample in units of ten to the `exponent`, if there is one that equals it.
    fn sample(&self, exponent: i32) -> Option<T>;
}

impl<T: Scaled> Reading<T> for T {
    const IS_SAMPLE: bool = true;

    #[inline(always)]
    fn sample(&self, _: i32) -> Option<T> {
        Some(*self)
    }
}

impl<T: Scaled> Reading<T> for Packed {
    const IS_SAMPLE: bool = false;

    #[inline(always)]
    fn sample(&self, exponent: i32) -> Option<T> {
        T::from_number(self, exponent)
    }
}

/// One of the core's windows as a [`Window`] that takes readings of type `R`.
pub struct CoreWindow<W, R> {
    window: W,
    exponent: i32,
    reading: PhantomData<R>,
}

impl<W, R> CoreWindow<W, R> {
    /// For an empty `window`, whose samples will be in units of ten to the `exponent`.
    pub fn new(window: W, exponent: i32) -> Self {
        Self {
            window,
            exponent,
            reading: PhantomData,
        }
    }
}

/// The methods that all three have.
macro_rules! queries {
    () => {
        #[inline(always)]
        fn count(&self) -> usize {
            self.window.count()
        }

        #[inline(always)]
        fn answer(&self, statistic: &Statistic, missing: u64) -> Result<Value, Error> {
            let (count, exponent) = (self.count() as u64, self.exponent);
            let context = Context {
                count,
                missing,
                exponent,
            };
            if <Self::Reading as Reading<T>>::IS_SAMPLE {
                statistic.dispatch::<_, _, true>(&mut &self.window, context)
            } else {
                statistic.dispatch::<_, _, false>(&mut &self.window, context)
            }
        }
    };
}

/// The methods of the two that are given their readings one by one.
macro_rules! stream {
    () => {
        type Reading = R;

        #[inline(always)]
        fn push(&mut self, reading: Option<&R>) -> bool {
            match reading.map(|reading| reading.sample(self.exponent)) {
                Some(Some(sample)) => self.window.push(sample),
                Some(None) => return false,
                None => self.window.push_missing(),
            }
            true
        }

        fn spike(&self, reading: &R, filter: &SpikeFilter) -> Option<Value> {
            let both = reading
                .sample(self.exponent)
                .zip(filter.for_samples::<T>(self.exponent));
            let (sample, filter) = both.expect("the type and the scale were chosen for both");
            Some(T::location(
                self.window.spike(sample, filter).ok()??,
                self.exponent,
            ))
        }

        queries!();
    };
}

impl<T: Scaled, R: Reading<T>, B: AsRef<[T]> + AsMut<[T]>> Window
    for CoreWindow<BufferedWindow<T, B>, R>
{
    stream!();
}

impl<T: Scaled, R: Reading<T>, B> Window for CoreWindow<WideWindow<T, B>, R>
where
    B: AsRef<[WindowBlock<T>]> + AsMut<[WindowBlock<T>]>,
{
    stream!();

    fn drop_oldest(&mut self) {
        self.window.drop_oldest();
    }
}

impl<T: Scaled> Window for CoreWindow<ArrayWindow<'_, T>, T> {
    type Reading = T;

    /// It takes the reading from its own array.
    #[inline(always)]
    fn push(&mut self, _: Option<&T>) -> bool {
        self.window.advance();
        true
    }

    queries!();
}
