//! A tally with a counter for every value of a range.

use core::fmt;
use core::marker::PhantomData;

use super::tally_methods;
use crate::base::{Key, saturating_usize};
use crate::source::{Bins, Open, Ranks, Walked, grown};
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
    /// Whether `add_clamped` has met a full counter, which makes every statistic wrong.
    has_lost_samples: bool,
    counter: PhantomData<C>,
}

impl<T: Integer, C: Unsigned, const N: usize> DenseTally<T, C, [C; N]> {
    /// An empty tally that owns `N` counters, from that of `lowest` on. It can start a `static`.
    ///
    /// ```
    /// use winsor_core::DenseTally;
    /// let mut adc = const { DenseTally::<u16, u32, [_; 1024]>::empty(0) };
    /// adc.add_clamped(512);
    /// assert_eq!(adc.max(), Ok(512));
    /// ```
    ///
    /// It does not compile without a counter:
    ///
    /// ```compile_fail
    /// let adc = winsor_core::DenseTally::<u16, u32, [_; 0]>::empty(0);
    /// ```
    pub const fn empty(lowest: T) -> Self {
        const {
            assert!(
                0 < N && N as u64 <= 1 << 32,
                "a tally has 1 to 2^32 counters"
            )
        };
        Self::over([C::NONE; N], lowest)
    }
}

impl<T: Integer, C: Unsigned, B: AsRef<[C]> + AsMut<[C]>> DenseTally<T, C, B> {
    /// An empty tally, whose first counter is for `lowest` and each further one for the next value
    /// of the type. It sets the counters to zero.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidLayout`] for no counters, more than there are such values, or more than 2³².
    pub fn new(counters: B, lowest: T) -> Result<Self, Error> {
        let mut tally = Self::checked(counters, lowest)?;
        tally.clear();
        Ok(tally)
    }

    /// A tally that goes on from the `counters` of an earlier one with the same `lowest`, such as those
    /// in RAM that a reset has spared. It cannot tell them from rubbish, so mark them as yours.
    ///
    /// ```
    /// use winsor_core::DenseTally;
    /// let mut retained = [0_u32; 1024];
    /// DenseTally::new(&mut retained, 0_u16)?.add_slice(&[512, 515, 511])?;
    /// assert_eq!(DenseTally::restore(&mut retained, 0_u16)?.median()?.round(), 512);
    /// # Ok::<(), winsor_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`new`](Self::new), [`Error::TotalTooLarge`], and [`Error::TallyFull`] if a counter is
    /// full, since it may have lost samples.
    pub fn restore(counters: B, lowest: T) -> Result<Self, Error> {
        let mut tally = Self::checked(counters, lowest)?;
        for counter in tally.buffer.as_ref() {
            counter.raised_by(1).ok_or(Error::TallyFull)?;
            let count = u64::try_from(counter.widened()).unwrap_or(u64::MAX);
            tally.total = grown(tally.total, count)?;
        }
        Ok(tally)
    }

    /// Counts `value` once, or the nearer end of the range if it lies outside. So a percentile at an
    /// end means that value or beyond.
    ///
    /// It has no error to drop, which suits an interrupt handler. If a counter is full, every query
    /// gives [`Error::TallyFull`] until the tally is [cleared](Self::clear).
    #[inline]
    pub fn add_clamped(&mut self, value: T) {
        let counters = self.buffer.as_mut();
        let offset = value.key().max(self.lowest.key()).minus(self.lowest.key());
        let index = narrowed(offset).map_or(usize::MAX, saturating_usize);
        if let Some(counter) = counters.get_mut(index.min(counters.len().wrapping_sub(1)))
            && let (Some(raised), Ok(total)) = (counter.raised_by(1), grown(self.total, 1))
        {
            (*counter, self.total) = (raised, total);
        } else {
            self.has_lost_samples = true;
        }
    }

    /// Counts `value` so many times. A `count` of zero does nothing, whatever the value.
    ///
    /// # Errors
    ///
    /// [`Error::TotalTooLarge`], [`Error::ValueOutOfRange`], or [`Error::TallyFull`] if the counter
    /// cannot go so high.
    #[inline]
    pub fn add_count(&mut self, value: T, count: u64) -> Result<(), Error> {
        if count != 0 {
            let total = grown(self.total, count)?;
            raise(self.buffer.as_mut(), self.lowest, (value, count))?;
            self.total = total;
        }
        Ok(())
    }

    /// Counts each of the `samples`.
    ///
    /// # Errors
    ///
    /// Those of [`add_count`](Self::add_count). Nothing is then added.
    pub fn add_slice(&mut self, samples: &[T]) -> Result<(), Error> {
        let pairs = samples.iter().map(|&sample| (sample, 1));
        self.add_all(pairs, samples.len() as u64)
    }

    /// Adds all the counts of `other`. The two may differ in their range and in the type of their
    /// counters.
    ///
    /// # Errors
    ///
    /// Those of [`add_count`](Self::add_count). Nothing is then added.
    pub fn merge<D: Unsigned>(
        &mut self,
        other: &DenseTally<T, D, impl AsRef<[D]> + AsMut<[D]>>,
    ) -> Result<(), Error> {
        other.check_is_whole()?;
        self.add_all(other.iter(), other.total)
    }

    /// Forgets every sample.
    pub fn clear(&mut self) {
        self.buffer.as_mut().fill(C::NONE);
        (self.total, self.has_lost_samples) = (0, false);
    }

    tally_methods!();

    /// It takes the `counters` to be zero.
    const fn over(counters: B, lowest: T) -> Self {
        Self {
            buffer: counters,
            lowest,
            total: 0,
            has_lost_samples: false,
            counter: PhantomData,
        }
    }

    #[inline(always)]
    fn checked(counters: B, lowest: T) -> Result<Self, Error> {
        let last =
            (counters.as_ref().len().checked_sub(1)).and_then(|last| u32::try_from(last).ok());
        let room = narrowed(T::Key::MAX.minus(lowest.key())).unwrap_or(u32::MAX);
        if last.is_none_or(|last| last > room) {
            return Err(Error::InvalidLayout);
        }
        Ok(Self::over(counters, lowest))
    }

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
    // `empty` allows counters beyond the type's greatest value, which a wrapped offset could reach.
    if value.key() < lowest.key() {
        return None;
    }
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

    fn check_is_whole(&self) -> Result<(), Error> {
        if self.has_lost_samples {
            return Err(Error::TallyFull);
        }
        Ok(())
    }

    #[inline]
    fn bin(&self, index: usize) -> Option<(T, u64)> {
        let count = self.buffer.as_ref().get(index)?.widened() as u64;
        let key = self.lowest.key().plus(Key::from_limbs(&[index as u32]));
        Some((T::from_key(key), count))
    }
}

impl<T: Integer, C: Unsigned, B: AsRef<[C]>> Open<T> for &DenseTally<T, C, B> {
    type Count = u64;

    fn ranks(&mut self) -> Result<impl Ranks<T, u64>, Error> {
        Walked::open(*self)
    }
}

/// The values that have come, with their counts.
impl<T: Integer, C: Unsigned, B: AsRef<[C]> + AsMut<[C]>> fmt::Debug for DenseTally<T, C, B> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries(self.iter()).finish()
    }
}
