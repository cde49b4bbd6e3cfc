//! Takes the values of one group, in memory that goes by its distinct values where that is less.
//!
//! New values always go to a list, which is quickest. Now and then the list is folded: into counters
//! if its values lie close together, or else into pairs of a value and its amount if they are few.

mod counters;
mod folded;
mod grouped;
#[cfg(test)]
mod tests;
mod total;

use std::cmp::{max_by, min_by};

use winsor_core::{Error, Extended};

use super::{Column, weighted::Weighted};
use crate::number::{Number, Packed, common_exponent};
use crate::{Samples, Scaled, Tally, Weighing};
use {folded::Folded, total::Total};

pub use {grouped::Accumulators, total::Excess};

/// The values of one group: each once, or each with a count or a weight.
#[derive(Clone, Debug, Default)]
pub struct Accumulator {
    /// The values that have not been folded. Without a call of [`fold`](Self::fold), that is all.
    pub list: Column,
    /// How many values were missing.
    pub missing: u64,
    /// Boxed, so that each of a million small groups pays only for a pointer.
    folded: Option<Box<Folded>>,
}

impl Accumulator {
    /// Adds a value that counts once.
    #[inline(always)]
    pub fn push(&mut self, number: &Packed) {
        self.list.push(number);
    }

    /// The same for a short number, unless that takes more than a store. Says whether it did.
    #[inline(always)]
    pub fn push_short(&mut self, mantissa: i64, exponent: i32) -> bool {
        self.list.push_short(mantissa, exponent)
    }

    /// Adds a value with a finite `amount` from zero, as every other value of the group has.
    ///
    /// # Errors
    ///
    /// The total of the amounts passes its limit.
    #[inline]
    pub fn push_weighed(
        &mut self,
        number: &Packed,
        weighing: Weighing,
        amount: &Packed,
    ) -> Result<(), Excess> {
        if !matches!(amount, Packed::Short(0, _)) {
            self.folded
                .get_or_insert_default()
                .add_amount(weighing, amount)?;
            self.push(number);
        }
        Ok(())
    }

    /// Adds a value that has no weight, and yet may be the least or the greatest.
    pub fn push_weightless(&mut self, number: &Packed) {
        let folded = self.folded.get_or_insert_default();
        folded.total.get_or_insert(Total::new(Weighing::Weights));
        let [least, greatest] = &mut **folded.weightless.get_or_insert(Box::new([*number; 2]));
        let order = |left: &Packed, right: &Packed| Number::from(*left).compare((*right).into());
        (*least, *greatest) = (
            min_by(*least, *number, order),
            max_by(*greatest, *number, order),
        );
    }

    /// Adds a missing value, which counts once unless `amount` is zero or a count.
    ///
    /// # Errors
    ///
    /// The number of missing values passes its limit.
    pub fn push_missing(
        &mut self,
        weighing: Weighing,
        amount: Option<&Packed>,
    ) -> Result<(), Excess> {
        let times = match (weighing, amount) {
            (_, Some(Packed::Short(0, _))) => Some(0),
            (Weighing::Counts, Some(&count)) => Number::from(count).scaled_to(0),
            _ => Some(1),
        };
        let missing =
            times.and_then(|times| i64::try_from(times.checked_add(self.missing.into())?).ok());
        self.missing = missing.ok_or(Excess(Weighing::Counts))? as u64;
        Ok(())
    }

    /// Folds the list, if it is long enough for a try and that takes less memory.
    pub fn fold(&mut self) {
        if Folded::is_due(self.folded.as_deref(), self.list.len()) {
            self.folded
                .get_or_insert_default()
                .take_from(&mut self.list);
        }
    }

    /// How many values it holds. One with a count is that many.
    #[inline]
    pub fn count(&self) -> u64 {
        match self.total() {
            Some(total) if total.weighing == Weighing::Counts => total.units as u64,
            _ => self.list.len() as u64 + self.folded.as_deref().map_or(0, Folded::count),
        }
    }

    /// Whether the values span too many digits for integers.
    pub fn is_float(&self) -> bool {
        self.common_scale().is_none()
    }

    /// Some of its values, among which are the least and the greatest.
    pub fn outer_numbers(&self) -> impl Iterator<Item = Packed> {
        let folded = self.folded.iter().flat_map(|folded| folded.outer_numbers());
        self.list.extremes().into_iter().flatten().chain(folded)
    }

    /// Every value with how often it came, as far as that is known: weights do not say.
    pub fn repeated_numbers(&self) -> impl Iterator<Item = (Packed, Option<u64>)> {
        let has_counts = self.weight_exponent().is_none();
        (self.amounts()).map(move |(number, amount)| (number, has_counts.then_some(amount as u64)))
    }

    /// All the values in the form that answers quickest, at a scale that suits `min_scale` too.
    ///
    /// # Errors
    ///
    /// Those of [`Tally::new`].
    pub fn finish(mut self, min_scale: Option<Packed>) -> Result<Box<dyn Samples>, Error> {
        let len = self.list.len();
        if let Some(folded) = self.folded.take_if(|folded| folded.is_quicker_as_list(len)) {
            (folded.pairs())
                .for_each(|(number, count)| self.list.push_times(&number, count as usize));
        }
        self.list.make_room_for(min_scale);
        if self.folded.is_none() && !self.list.is_float() {
            return Ok(Box::new(self.list));
        }
        self.to_pairs()
    }

    /// All the values as a tally, or as weighted pairs if they have weights.
    ///
    /// # Errors
    ///
    /// Those of [`Tally::new`].
    pub fn to_pairs(&self) -> Result<Box<dyn Samples>, Error> {
        // Pairs are few, so the widest integer serves for all.
        match self.common_scale() {
            Some(exponent) => self.pairs_of::<Extended>(exponent),
            None => self.pairs_of::<f64>(0),
        }
    }

    fn pairs_of<T: Scaled>(&self, exponent: i32) -> Result<Box<dyn Samples>, Error> {
        let sample =
            |number| T::from_number(&number, exponent).expect("the scale was chosen for it");
        let pairs = self
            .amounts()
            .map(|(number, amount)| (sample(number), amount));
        if let Some(weight_exponent) = self.weight_exponent() {
            return Ok(Box::new(Weighted {
                pairs: pairs.collect(),
                exponent,
                weight_exponent,
                count: self.count(),
                weightless: (self.folded.as_ref())
                    .and_then(|own| own.weightless.as_deref().copied()),
            }));
        }
        let mut counts = Vec::from_iter(pairs.map(|(sample, count)| (sample, count as u64)));
        // Unlike the core's, this sort may take memory, and gains from the order of the counters.
        counts.sort_by(|left, right| left.0.partial_cmp(&right.0).expect("no sample is NaN"));
        Ok(Box::new(Tally::new(counts, exponent)?))
    }

    #[inline]
    fn total(&self) -> Option<Total> {
        self.folded.as_ref()?.total
    }

    fn weight_exponent(&self) -> Option<i32> {
        let total = self.total()?;
        (total.weighing == Weighing::Weights).then_some(total.exponent)
    }

    /// The power of ten at which all its values are integers, as one list of them would find it.
    fn common_scale(&self) -> Option<i32> {
        let list = Some(&self.list).filter(|list| !list.is_float())?;
        let Some(folded) = &self.folded else {
            return Some(list.exponent());
        };
        let known = list.scale().into_iter().chain(folded.scale()).min();
        let outer = folded.outer_numbers().map(Number::from);
        let exponent = outer.fold(known, common_exponent).unwrap_or(0);
        let fits = |number| Extended::from_number(&number, exponent).is_some();
        let list_fits = exponent == list.exponent() || list.numbers().all(fits);
        (list_fits && folded.outer_numbers().all(fits)).then_some(exponent)
    }

    /// Every value with its count, or with its weight in the units of the total. Values may repeat.
    fn amounts(&self) -> impl Iterator<Item = (Packed, u128)> {
        let amounts = self.folded.iter().flat_map(|folded| &folded.list_amounts);
        let listed = self
            .list
            .numbers()
            .zip(amounts.copied().chain(std::iter::repeat(1)));
        listed.chain(self.folded.iter().flat_map(|folded| folded.pairs()))
    }
}
