//! Distinct values with their counts.

pub mod stored;

use winsor_core::{Cumulative, Error, Statistics};

use crate::number::Packed;
use crate::{Context, DataCut, Limits, Samples, Scaled, Statistic, Value};

/// What a number says of the values beside it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Weighing {
    /// How often each one came.
    Counts,
    /// Its share of the whole.
    Weights,
}

/// Distinct values with their counts. It answers with the same bits as all its samples would.
pub struct Tally<T> {
    pub(crate) counts: Cumulative<T, Vec<(T, u64)>>,
    exponent: i32,
}

impl<T: Scaled> Tally<T> {
    /// Takes values and counts in any order and adds up repeats, so the pairs of several tallies
    /// give their merger. Each value is in units of ten to the `exponent`.
    ///
    /// # Errors
    ///
    /// [`Error::Nan`], or [`Error::TotalTooLarge`] if the counts add up to over `i64::MAX`.
    pub fn new(pairs: Vec<(T, u64)>, exponent: i32) -> Result<Self, Error> {
        Cumulative::new(pairs).map(|counts| Self { counts, exponent })
    }

    /// Sorts `samples`, and gives each distinct one with its count. Either zero may stand for both.
    ///
    /// # Errors
    ///
    /// [`Error::Nan`] or [`Error::TooManySamples`].
    pub fn pairs_of(samples: &mut [T]) -> Result<impl Iterator<Item = (T, u64)> + Clone, Error> {
        if !samples.is_empty() {
            Statistics::ascending(samples, |_| &mut [])?;
        }
        // `chunk_by` itself can be cloned only from Rust 1.89 on.
        let mut rest = &*samples;
        Ok(std::iter::from_fn(move || {
            let equal = rest.chunk_by(T::eq).next()?;
            rest = &rest[equal.len()..];
            Some((equal[0], equal.len() as u64))
        }))
    }

    /// The total of the counts.
    pub fn count(&self) -> u64 {
        self.counts.count()
    }

    /// The distinct values in ascending order, each with its count.
    pub fn pairs(&self) -> impl Iterator<Item = (T, u64)> {
        self.counts.iter()
    }
}

impl<T: Scaled> Samples for Tally<T> {
    fn answer(&mut self, statistic: &Statistic, missing: u64) -> Result<Value, Error> {
        let (count, exponent) = (self.count(), self.exponent);
        statistic.answer(
            &mut &self.counts,
            Context {
                count,
                missing,
                exponent,
            },
        )
    }

    fn limits(&mut self, cut: DataCut) -> Result<Limits, Error> {
        Limits::of(&mut &self.counts, self.count(), cut, self.exponent)
    }

    fn amounts(&self) -> Box<dyn Iterator<Item = (Packed, u128)> + '_> {
        Box::new((self.pairs()).map(|(value, count)| (value.number(self.exponent), count.into())))
    }

    fn exponent(&self) -> i32 {
        self.exponent
    }
}
