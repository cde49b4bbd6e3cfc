//! Values by how often each came, or by their weight, so that memory goes by distinct values.
//!
//! New values always go to the list of their [`Samples`], which is quickest. Now and then that is
//! folded: into counters if its values lie close together, or else into pairs if they are few.

use std::cmp::{max_by, min_by};
use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::quality::{FixedState, RandomState};
use hashbrown::{HashMap, HashSet};
use winsor_core::Extended;

use super::amounts::{Excess, Total, Weighing};
use super::{Counters, Samples, Scaled, Values, with_values};
use crate::number::{Number, Packed, common_exponent};

/// A list is first folded at two to this power of values, and from [`REFOLD`] once counters hold them.
pub(super) const FIRST_FOLD: u8 = 14;
const REFOLD: u8 = 10;
/// Values are paired up if the list has this many bytes for each distinct one. That is over twice
/// what a pair takes, so that a failed try costs little.
const LIST_BYTES_A_PAIR: usize = 192;
/// A tally with fewer samples than this to an entry is quicker to evaluate as a list.
const SAMPLES_AN_ENTRY: u64 = 16;

type Pairs = HashMap<Distinct, u128, RandomState>;

/// All of a column that is not in its list, and the amounts of those that are.
#[derive(Clone, Debug, Default)]
pub(super) struct Tally {
    counters: Option<Counters>,
    /// A value may stand here more than once, with other decimals.
    pairs: Pairs,
    /// How many values went into those pairs.
    paired: u64,
    /// Unless each value counts once: the total, and the amount of each one in the list.
    pub total: Option<Total>,
    amounts: Vec<u128>,
    /// The least and the greatest of the values that count only as such.
    pub weightless: Option<Box<[Packed; 2]>>,
}

impl Samples {
    /// How many values it holds. One with a count is that many.
    pub fn count(&self) -> u64 {
        let Some(tally) = &self.tally else {
            return self.len() as u64;
        };
        match tally.total {
            Some(total) if total.weighing == Weighing::Counts => total.units as u64,
            _ => {
                self.len() as u64
                    + tally.paired
                    + tally.counters.as_ref().map_or(0, Counters::count)
            }
        }
    }

    /// Adds a value with a finite `amount` from zero, as every other value of the column has.
    #[inline]
    pub fn push_weighed(
        &mut self,
        number: &Packed,
        weighing: Weighing,
        amount: &Packed,
    ) -> Result<(), Excess> {
        if matches!(amount, Packed::Short(0, _)) {
            return Ok(());
        }
        let tally = self.tally.get_or_insert_default();
        let (units, factor) = tally
            .total
            .get_or_insert(Total::new(weighing))
            .add(amount)?;
        if factor != 1 {
            let earlier = tally.amounts.iter_mut().chain(tally.pairs.values_mut());
            earlier.for_each(|units| *units *= factor);
        }
        tally.amounts.push(units);
        self.push(number);
        Ok(())
    }

    /// Adds a value that has no weight, and yet may be the least or the greatest.
    pub fn push_weightless(&mut self, number: &Packed) {
        let tally = self.tally.get_or_insert_default();
        tally.total.get_or_insert(Total::new(Weighing::Weights));
        let [least, greatest] = &mut **tally.weightless.get_or_insert(Box::new([*number; 2]));
        let order = |left: &Packed, right: &Packed| Number::from(*left).compare((*right).into());
        (*least, *greatest) = (
            min_by(*least, *number, order),
            max_by(*greatest, *number, order),
        );
    }

    /// Adds a missing value, which counts once unless `amount` is zero or a count.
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

    /// Moves the list into the tally, if it is long enough for a try and that takes less memory.
    pub fn fold(&mut self) {
        let (len, exponent) = (self.len(), self.exponent());
        if len >> self.next_fold == 0 {
            return;
        }
        let mut tally = self.tally.take().unwrap_or_default();
        let (had_counters, has_scale) = (tally.counters.is_some(), self.scale().is_some());
        let (is_counted, is_paired) = with_values!(&mut self.values, values => {
            let amount_bytes = size_of_val(&tally.amounts[..]);
            let most_pairs = (size_of_val(&values[..]) + amount_bytes) / LIST_BYTES_A_PAIR;
            if tally.total.is_none() && !had_counters && has_scale {
                tally.counters = Counters::suiting(values, exponent);
            }
            tally.counters.iter_mut().for_each(|counters| counters.take(values, exponent, most_pairs));
            (values.len() <= most_pairs, tally.pair_up(values, exponent, most_pairs))
        });
        match (is_counted, is_paired) {
            (true, _) => self.next_fold = REFOLD,
            (false, true) => {}
            (false, false) => self.next_fold = len.ilog2() as u8 + 1,
        }
        if is_paired {
            // An odd value may have widened the list, and counters let it stay short.
            self.restart_list();
        }
        let is_used = tally.total.is_some() || tally.counters.is_some() || tally.paired > 0;
        self.tally = is_used.then_some(tally);
    }

    /// Goes back to a plain list, if the tally has no counts or weights and is hardly shorter.
    pub fn unfold_if_small(&mut self) {
        let counters = |tally: &Tally| tally.counters.as_ref().map_or(0, Counters::width);
        let entries = |tally: &Tally| (self.len() + counters(tally) + tally.pairs.len()) as u64;
        let is_small = |tally: &Tally| {
            tally.total.is_none() && self.count() < SAMPLES_AN_ENTRY * entries(tally)
        };
        if self.tally.as_deref().is_some_and(is_small) {
            for (number, count) in self.tally.take().iter().flat_map(|tally| tally.iter()) {
                self.push(&number);
                with_values!(&mut self.values, values => {
                    values.resize(values.len() - 1 + count as usize, values[values.len() - 1]);
                });
            }
        }
    }

    /// Some of its values, among which are the least and the greatest.
    pub fn outer_numbers(&self) -> impl Iterator<Item = Packed> {
        let folded = self.tally.iter().flat_map(|tally| tally.outer_numbers());
        self.extremes().into_iter().flatten().chain(folded)
    }

    /// The power of ten at which all its values are integers, as one list of them would find it.
    pub(super) fn common_scale(&self) -> Option<i32> {
        let tally = self.tally.as_deref();
        let folded = tally.into_iter().flat_map(Tally::outer_numbers);
        let of_counters = tally
            .and_then(|tally| tally.counters.as_ref())
            .map(|counters| counters.exponent);
        let known = self.scale().into_iter().chain(of_counters).min();
        let exponent = folded
            .clone()
            .map(Number::from)
            .fold(known, common_exponent)
            .unwrap_or(0);
        let fits = |number| Extended::from_number(&number, exponent).is_some();
        let is_exact = !matches!(self.values, Values::F64(_))
            && (exponent == self.exponent() || self.numbers().all(fits));
        (is_exact && folded.into_iter().all(fits)).then_some(exponent)
    }

    /// Every value with its count, or with its weight in the units of the total. Values may repeat.
    pub(super) fn amounts(&self) -> impl Iterator<Item = (Packed, u128)> + Clone {
        let amount = |nth: usize| {
            self.tally
                .as_ref()
                .and_then(|tally| tally.amounts.get(nth))
                .copied()
        };
        let listed = self
            .numbers()
            .enumerate()
            .map(move |(nth, number)| (number, amount(nth).unwrap_or(1)));
        listed.chain(self.tally.iter().flat_map(|tally| tally.iter()))
    }

    /// Every value with how often it came, as far as that is known: weights do not say.
    pub fn repeated_numbers(&self) -> impl Iterator<Item = (Packed, Option<u64>)> {
        let total = self.tally.as_ref().and_then(|tally| tally.total);
        let has_weights = total.is_some_and(|total| total.weighing == Weighing::Weights);
        self.amounts()
            .map(move |(number, amount)| (number, (!has_weights).then_some(amount as u64)))
    }
}

impl Tally {
    /// Takes in all of `values`, unless over `most_pairs` of them are distinct.
    fn pair_up<T: Scaled>(&mut self, values: &[T], exponent: i32, most_pairs: usize) -> bool {
        if !may_be_few(values, exponent, most_pairs) {
            return false;
        }
        let mut found = Pairs::default();
        for (nth, value) in values.iter().enumerate() {
            *found.entry(Distinct(value.number(exponent))).or_default() +=
                self.amounts.get(nth).unwrap_or(&1);
            if found.len() > most_pairs {
                return false;
            }
        }
        for (value, amount) in found {
            *self.pairs.entry(value).or_default() += amount;
        }
        self.paired += values.len() as u64;
        self.amounts.clear();
        true
    }

    /// The pairs' values, and the two ends of the counters.
    fn outer_numbers(&self) -> impl Iterator<Item = Packed> + Clone {
        let counted = self.counters.iter().flat_map(Counters::extremes);
        counted.chain(self.pairs.keys().map(|value| value.0))
    }

    /// The values that have left the list.
    pub fn iter(&self) -> impl Iterator<Item = (Packed, u128)> + Clone {
        let counted = self.counters.iter().flat_map(Counters::iter);
        let paired = self.pairs.iter().map(|(value, &amount)| (value.0, amount));
        counted
            .map(|(number, count)| (number, count.into()))
            .chain(paired)
    }
}

/// Whether a few `values`, drawn at random, repeat as they would if at most `most` were distinct.
/// That spares most of the cost of a failed try.
fn may_be_few<T: Scaled>(values: &[T], exponent: i32, most: usize) -> bool {
    // So many draws have 32 repeats or more on average, and at most 6 if all values differ.
    let draws = 8 * most.isqrt();
    let place = |draw: usize| (FixedState::default().hash_one(draw) % values.len() as u64) as usize;
    let drawn = (0..draws).map(|draw| Distinct(values[place(draw)].number(exponent)));
    values.len() <= most
        || draws >= most
        || HashSet::<_, RandomState>::from_iter(drawn).len() + 12 <= draws
}

/// A number as a key. None is NaN.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Distinct(Packed);

impl Eq for Distinct {}

impl Hash for Distinct {
    #[inline(always)]
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self.0 {
            Packed::Short(mantissa, _) => mantissa.hash(state),
            Packed::Long(bytes, _) => u128::from_le_bytes(bytes).hash(state),
            // The two zeros are equal.
            Packed::Float(float) => (float + 0.0).to_bits().hash(state),
        }
    }
}

#[cfg(test)]
mod tests;
