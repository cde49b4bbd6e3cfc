//! A tally of sorted pairs of a value and its count.

use core::fmt;
use core::marker::PhantomData;

use super::tally_methods;
use crate::base::{part_of, shift, update};
use crate::source::{Bins, Open, Ranks, Walked, grown};
use crate::{Error, Sample};

/// Counts samples of any type that take few distinct values, in one pair for each value that comes.
///
/// Each query gives the bits that the function of the same name gives for the samples themselves,
/// of which there may be 2⁶³ − 1. So −0.0 and +0.0 take a pair each. Adding a sample takes a binary
/// search, and a new value moves the pairs above it. A query takes a few walks along the pairs. A
/// call that fails changes nothing.
///
/// The buffer may be borrowed or owned: `&mut [(T, u64)]`, an array or a `Vec`. What it holds before,
/// during and after is of no meaning to the caller.
///
/// ```
/// use winsor_core::{Cut, SparseTally};
/// let mut here = SparseTally::new([(0.0_f32, 0); 8])?;
/// here.add_count(20.5, 3_000_000_000_000)?;
/// here.add(f32::INFINITY)?;
/// let mut there = SparseTally::new([(0.0, 0); 2])?;
/// there.add_count(21.0, 3_000_000_000_001)?;
/// here.merge(&there)?;
/// assert_eq!(here.median()?, 21.0);
/// assert_eq!(here.trimmed_mean(Cut::percent(10))?, 20.75);
/// # Ok::<(), winsor_core::Error>(())
/// ```
#[derive(Clone)]
pub struct SparseTally<T, B> {
    buffer: B,
    len: usize,
    total: u64,
    value: PhantomData<T>,
}

impl<T: Sample, const N: usize> SparseTally<T, [(T, u64); N]> {
    /// An empty tally that owns room for `N` distinct values. It can start a `static`.
    ///
    /// It does not compile without any:
    ///
    /// ```compile_fail
    /// let tally = winsor_core::SparseTally::<f32, [_; 0]>::empty();
    /// ```
    pub const fn empty() -> Self {
        const { assert!(N > 0, "a tally needs room for a value") };
        Self::over([(T::NIL, 0); N])
    }
}

impl<T: Sample, B: AsRef<[(T, u64)]> + AsMut<[(T, u64)]>> SparseTally<T, B> {
    /// An empty tally, with room for as many distinct values as `buffer` has pairs.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidLayout`] if it has none, as a `Vec` has that only reserves them.
    pub fn new(buffer: B) -> Result<Self, Error> {
        if buffer.as_ref().is_empty() {
            return Err(Error::InvalidLayout);
        }
        Ok(Self::over(buffer))
    }

    /// Counts `value` so many times. A `count` of zero does nothing, whatever the value.
    ///
    /// # Errors
    ///
    /// [`Error::TotalTooLarge`], [`Error::Nan`], or [`Error::TallyFull`] if the value is new and
    /// the buffer is full.
    pub fn add_count(&mut self, value: T, count: u64) -> Result<(), Error> {
        if count == 0 {
            return Ok(());
        }
        let total = grown(self.total, count)?;
        if value.is_not_a_number() {
            return Err(Error::Nan);
        }
        let place = self.place_of(value);
        let pairs = self.buffer.as_mut();
        match place {
            Ok(index) => update(pairs, index, |(_, earlier)| (value, earlier + count)),
            Err(_) if self.len >= pairs.len() => return Err(Error::TallyFull),
            Err(index) => {
                shift(pairs, index, index + 1, self.len - index);
                update(pairs, index, |_| (value, count));
                self.len += 1;
            }
        }
        self.total = total;
        Ok(())
    }

    /// Adds all the counts of `other`. It takes a binary search for each value of `other`, and
    /// moves each pair at most once.
    ///
    /// # Errors
    ///
    /// Those of [`add_count`](Self::add_count). Nothing is then added.
    pub fn merge(
        &mut self,
        other: &SparseTally<T, impl AsRef<[(T, u64)]> + AsMut<[(T, u64)]>>,
    ) -> Result<(), Error> {
        let total = grown(self.total, other.total)?;
        let is_new = |&(value, _): &(T, u64)| self.place_of(value).is_err();
        let len = self.len + other.iter().filter(is_new).count();
        let pairs = self.buffer.as_mut();
        if len > pairs.len() {
            return Err(Error::TallyFull);
        }
        // From the top down, so that no pair is overwritten before it is read.
        let (mut unread, mut unwritten) = (self.len, len);
        for (value, mut count) in other.iter().rev() {
            while let Some(&own) = pairs.get(unread.wrapping_sub(1))
                && own.0.key() >= value.key()
            {
                unread -= 1;
                if own.0.key() == value.key() {
                    count += own.1;
                } else {
                    unwritten -= 1;
                    update(pairs, unwritten, |_| own);
                }
            }
            unwritten -= 1;
            update(pairs, unwritten, |_| (value, count));
        }
        (self.len, self.total) = (len, total);
        Ok(())
    }

    /// Forgets every sample.
    pub fn clear(&mut self) {
        (self.len, self.total) = (0, 0);
    }

    tally_methods!();

    const fn over(buffer: B) -> Self {
        Self {
            buffer,
            len: 0,
            total: 0,
            value: PhantomData,
        }
    }

    /// The index of `value`, or where it belongs.
    fn place_of(&self, value: T) -> Result<usize, usize> {
        part_of(self.buffer.as_ref(), 0..self.len)
            .binary_search_by_key(&value.key(), |pair| pair.0.key())
    }
}

impl<T: Sample, B: AsRef<[(T, u64)]>> Bins<T> for SparseTally<T, B> {
    fn bin_count(&self) -> usize {
        self.len
    }

    fn total(&self) -> u64 {
        self.total
    }

    #[inline]
    fn bin(&self, index: usize) -> Option<(T, u64)> {
        part_of(self.buffer.as_ref(), 0..self.len)
            .get(index)
            .copied()
    }
}

impl<T: Sample, B: AsRef<[(T, u64)]>> Open<T> for &SparseTally<T, B> {
    type Count = u64;

    fn ranks(&mut self) -> Result<impl Ranks<T, u64>, Error> {
        Walked::open(*self)
    }
}

/// The values that have come, with their counts.
impl<T: Sample, B: AsRef<[(T, u64)]> + AsMut<[(T, u64)]>> fmt::Debug for SparseTally<T, B> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries(self.iter()).finish()
    }
}
