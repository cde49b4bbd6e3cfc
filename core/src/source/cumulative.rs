//! Ranks of a tally that no longer changes, by binary search in its running totals.

use core::marker::PhantomData;

use super::repeated::{Pairs, Repeated, checked_total};
use super::{Entries, Open, Ranks};
use crate::base::{part_of, update};
use crate::select::pairs;
use crate::{Error, Sample};

/// A tally that no longer changes. It keeps running totals, so it finds a rank in log n steps.
///
/// Ask it through [`Statistics`](crate::Statistics). The buffer may be borrowed or owned.
///
/// ```
/// use winsor_core::{Cumulative, Statistics};
/// let tally = Cumulative::new([(7_u8, 2), (1, 1_000), (7, 1_000)])?;
/// assert_eq!((&tally).median()?, 7);
/// # Ok::<(), winsor_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Cumulative<T, B> {
    /// The distinct values in ascending order, each with the rank that follows its last.
    buffer: B,
    len: usize,
    value: PhantomData<T>,
}

impl<T: Sample, B: AsRef<[(T, u64)]> + AsMut<[(T, u64)]>> Cumulative<T, B> {
    /// Takes pairs in any order, with repeats and counts of zero, in n·log n steps. It overwrites them.
    ///
    /// # Errors
    ///
    /// [`Error::TotalTooLarge`], or [`Error::Nan`] for a NaN whose count is not zero.
    pub fn new(mut buffer: B) -> Result<Self, Error> {
        let entries = buffer.as_mut();
        checked_total(entries.iter().copied())?;
        pairs::sort(entries);
        let (mut len, mut end, mut last_key) = (0, 0, None);
        for index in 0..entries.len() {
            if let Some(&(value, count @ 1..)) = entries.get(index) {
                len += usize::from(last_key != Some(value.key()));
                (end, last_key) = (end + count, Some(value.key()));
                update(entries, len - 1, |_| (value, end));
            }
        }
        Ok(Self {
            buffer,
            len,
            value: PhantomData,
        })
    }

    /// The total of the counts.
    pub fn count(&self) -> u64 {
        self.entries().last().map_or(0, |&(_, end)| end)
    }

    /// The distinct values in ascending order, each with its count, which is not zero.
    pub fn iter(&self) -> impl Iterator<Item = (T, u64)> {
        counts(self.entries())
    }

    fn entries(&self) -> &[(T, u64)] {
        part_of(self.buffer.as_ref(), 0..self.len)
    }
}

fn counts<T: Copy>(entries: &[(T, u64)]) -> impl Iterator<Item = (T, u64)> {
    entries.iter().scan(0, |first, &(value, end)| {
        Some((value, end - core::mem::replace(first, end)))
    })
}

impl<T: Sample, B: AsRef<[(T, u64)]> + AsMut<[(T, u64)]>> Open<T> for &Cumulative<T, B> {
    type Count = u64;

    fn ranks(&mut self) -> Result<impl Ranks<T, u64>, Error> {
        match self.entries() {
            [] => Err(Error::Empty),
            entries => Ok(Repeated(Searched(entries))),
        }
    }

    fn in_order<'a>(
        &'a mut self,
        _: impl FnOnce(usize) -> &'a mut [T],
    ) -> Result<impl Entries<T>, Error> {
        self.ranks()?;
        Ok(Cumulative::entries(self))
    }
}

struct Searched<'a, T>(&'a [(T, u64)]);

impl<T: Copy> Pairs<T, u64> for Searched<'_, T> {
    fn pairs(&self) -> impl Iterator<Item = (T, u64)> {
        counts(self.0)
    }
}

impl<T: Sample> Ranks<T, u64> for Repeated<Searched<'_, T>> {
    fn count(&self) -> u64 {
        Entries::<T>::count(self.0.0)
    }

    fn at(&mut self, rank: u64) -> T {
        let Searched(entries) = self.0;
        entries.value(Entries::<T>::index_of(entries, rank))
    }
}
