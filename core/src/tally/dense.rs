//! A tally with a counter for every value of a range.

use core::fmt;
use core::marker::PhantomData;

use super::tally_methods;
use crate::base::{Key, saturating_usize};
use crate::source::{Bins, grown};
use crate::{Error, Integer, Unsigned};

/// Counts integer samples of a known range, such as an ADC's, in one counter for each value.
///
/// Each query gives the bits that the function of the same name gives for the samples themselves,
/// of which there may be 2⁶³ − 1. Adding a sample takes constant time, and a query a few walks along
/// the counters. A call that fails changes nothing.
///
/// The counters, of type `C`, may be borrowed or owned: `&mut [C]`, an array or a `Vec`.
///
/// ```
/// use winsor_core::{DenseTally, Error, Method, Prob};
/// let mut counters = [0_u32; 1024];
/// let mut adc = DenseTally::new(&mut counters, 0_u16)?;
/// adc.add_slice(&[512, 515, 511])?;
/// adc.add_count(514, 97)?;
/// assert_eq!(adc.add(1024), Err(Error::ValueOutOfRange));
/// assert_eq!(adc.quantile(Prob::percent(2), Method::InvertedCdf)?.round(), 512);
/// assert_eq!(adc.mean()?.to_string(), "513.96");
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone)]
pub struct DenseTally<T, C, B> {
    buffer: B,
    lowest: T,
    total: u64,
    counter: PhantomData<C>,
}

impl<T: Integer, C: Unsigned, B: AsRef<[C]> + AsMut<[C]>> DenseTally<T, C, B> {
    /// An empty tally, whose first counter is for `lowest` and each further one for the next value
    /// of the type. It sets the counters to zero.
    ///
    /// No counters, more than there are such values, or more than 2³² is [`Error::InvalidLayout`].
    pub fn new(counters: B, lowest: T) -> Result<Self, Error> {
        let last =
            (counters.as_ref().len().checked_sub(1)).and_then(|last| u32::try_from(last).ok());
        let room = narrowed(T::Key::MAX.minus(lowest.key())).unwrap_or(u32::MAX);
        if last.is_none_or(|last| last > room) {
            return Err(Error::InvalidLayout);
        }
        let mut tally = Self {
            buffer: counters,
            lowest,
            total: 0,
            counter: PhantomData,
        };
        tally.clear();
        Ok(tally)
    }

    /// Counts `value` so many times. A `count` of zero does nothing, whatever the value.
    ///
    /// The errors are [`Error::TotalTooLarge`], [`Error::ValueOutOfRange`], and [`Error::TallyFull`]
    /// if the counter cannot go so high.
    #[inline]
    pub fn add_count(&mut self, value: T, count: u64) -> Result<(), Error> {
        if count != 0 {
            let total = grown(self.total, count)?;
            raise(self.buffer.as_mut(), self.lowest, (value, count))?;
            self.total = total;
        }
        Ok(())
    }

    /// Counts each of the `samples`, or none if it fails as [`add_count`](Self::add_count) does.
    pub fn add_slice(&mut self, samples: &[T]) -> Result<(), Error> {
        let pairs = samples.iter().map(|&sample| (sample, 1));
        self.add_all(pairs, samples.len() as u64)
    }

    /// Adds all the counts of `other`, or none if it fails as [`add_count`](Self::add_count) does.
    /// The two may differ in their range and in the type of their counters.
    pub fn merge<D: Unsigned>(
        &mut self,
        other: &DenseTally<T, D, impl AsRef<[D]> + AsMut<[D]>>,
    ) -> Result<(), Error> {
        self.add_all(other.iter(), other.total)
    }

    /// Forgets every sample.
    pub fn clear(&mut self) {
        self.buffer.as_mut().fill(C::NONE);
        self.total = 0;
    }

    tally_methods!();

    /// For `pairs` whose counts add up to `count`.
    fn add_all(
        &mut self,
        pairs: impl Iterator<Item = (T, u64)> + Clone,
        count: u64,
    ) -> Result<(), Error> {
        let total = grown(self.total, count)?;
        let (counters, lowest) = (self.buffer.as_mut(), self.lowest);
        // Undoing is rare, whereas checking first would take a pass, and miss what repeats add up to.
        for (done, pair) in pairs.clone().enumerate() {
            if let Err(error) = raise(counters, lowest, pair) {
                for (value, count) in pairs.take(done) {
                    if let Some(counter) = counter_of(counters, lowest, value) {
                        *counter = counter.lowered_by(count);
                    }
                }
                return Err(error);
            }
        }
        self.total = total;
        Ok(())
    }
}

#[inline]
fn raise<T: Integer, C: Unsigned>(
    counters: &mut [C],
    lowest: T,
    (value, count): (T, u64),
) -> Result<(), Error> {
    let counter = counter_of(counters, lowest, value).ok_or(Error::ValueOutOfRange)?;
    *counter = counter.raised_by(count).ok_or(Error::TallyFull)?;
    Ok(())
}

#[inline]
fn counter_of<T: Integer, C>(counters: &mut [C], lowest: T, value: T) -> Option<&mut C> {
    // A value below the range wraps to an offset above it.
    let offset = narrowed(value.key().minus(lowest.key()))?;
    counters.get_mut(saturating_usize(offset))
}

#[inline]
fn narrowed<K: Key>(offset: K) -> Option<u32> {
    (offset <= K::from_limbs(&[u32::MAX])).then(|| offset.limb(0))
}

impl<T: Integer, C: Unsigned, B: AsRef<[C]>> Bins<T> for DenseTally<T, C, B> {
    fn bin_count(&self) -> usize {
        self.buffer.as_ref().len()
    }

    fn total(&self) -> u64 {
        self.total
    }

    #[inline]
    fn bin(&self, index: usize) -> Option<(T, u64)> {
        let count = self.buffer.as_ref().get(index)?.widened() as u64;
        let key = self.lowest.key().plus(Key::from_limbs(&[index as u32]));
        Some((T::from_key(key), count))
    }
}

/// The values that have come, with their counts.
impl<T: Integer, C: Unsigned, B: AsRef<[C]> + AsMut<[C]>> fmt::Debug for DenseTally<T, C, B> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries(self.iter()).finish()
    }
}
