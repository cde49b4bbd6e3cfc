//! The part of an accumulator that is not its list, and how a list is folded into it.

use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::quality::{FixedState, RandomState};
use hashbrown::{HashMap, HashSet};

use super::counters::Counters;
use super::total::{Excess, Total};
use crate::decimals::Column;
use crate::number::Packed;
use crate::{Weighing, with_values};

/// A list is first folded at this length, and from [`REFOLD`] once counters hold its values.
const FIRST_FOLD: usize = 1 << 14;
const REFOLD: usize = 1 << 10;
/// Values are paired up if the list has this many bytes for each distinct one. That is over twice
/// what a pair takes, so that a failed try costs little.
const LIST_BYTES_A_PAIR: usize = 192;
/// With fewer samples than this to a pair or a counter, a list answers quicker than a tally.
const SAMPLES_AN_ENTRY: u64 = 16;

type Pairs = HashMap<Distinct, u128, RandomState>;

#[derive(Clone, Debug, Default)]
pub(super) struct Folded {
    pub counters: Option<Counters>,
    /// A value may stand here more than once, with other decimals.
    pairs: Pairs,
    /// How many values went into those pairs.
    paired: u64,
    /// Unless each value counts once: the total, and the amount of each one in the list.
    pub total: Option<Total>,
    pub list_amounts: Vec<u128>,
    /// The least and the greatest of the values that have no weight.
    pub weightless: Option<Box<[Packed; 2]>>,
    /// The length of the list at which folding is next tried, if it has been before.
    next_fold: Option<usize>,
}

impl Folded {
    /// Whether a list of `len` values is long enough for a try.
    pub fn is_due(folded: Option<&Self>, len: usize) -> bool {
        len >= folded.and_then(|own| own.next_fold).unwrap_or(FIRST_FOLD)
    }

    /// Notes the `amount` of the value that the list gets next.
    #[inline(always)]
    pub fn add_amount(&mut self, weighing: Weighing, amount: &Packed) -> Result<(), Excess> {
        let (units, factor) = self.total.get_or_insert(Total::new(weighing)).add(amount)?;
        if factor != 1 {
            let earlier = self.list_amounts.iter_mut().chain(self.pairs.values_mut());
            earlier.for_each(|units| *units *= factor);
        }
        self.list_amounts.push(units);
        Ok(())
    }

    /// Takes those values of `list` that need less memory here. After a failure it waits until the
    /// list is about twice as long.
    pub fn take_from(&mut self, list: &mut Column) {
        let (len, exponent) = (list.len(), list.exponent());
        let list_bytes = with_values!(&list.values, values => size_of_val(&values[..]));
        let most_pairs = (list_bytes + size_of_val(&self.list_amounts[..])) / LIST_BYTES_A_PAIR;
        if self.total.is_none() && self.counters.is_none() {
            self.counters = Counters::suiting(list, list_bytes);
        }
        if let Some(counters) = &mut self.counters {
            with_values!(&mut list.values, values => counters.take(values, exponent, most_pairs));
        }
        let (is_counted, is_paired) = (list.len() <= most_pairs, self.pair_up(list, most_pairs));
        match (is_counted, is_paired) {
            (true, _) => self.next_fold = Some(REFOLD),
            (false, true) => {}
            (false, false) => self.next_fold = Some(2 << len.ilog2()),
        }
        if is_paired {
            // An odd value may have widened the list, so its next values choose their type anew.
            *list = Column::default();
        }
    }

    /// Takes in all of `list`, unless over `most_pairs` of its values are distinct.
    fn pair_up(&mut self, list: &Column, most_pairs: usize) -> bool {
        if !may_be_few(list, most_pairs) {
            return false;
        }
        let mut found = Pairs::default();
        for (nth, number) in list.numbers().enumerate() {
            *found.entry(Distinct(number)).or_default() += self.list_amounts.get(nth).unwrap_or(&1);
            if found.len() > most_pairs {
                return false;
            }
        }
        for (value, amount) in found {
            *self.pairs.entry(value).or_default() += amount;
        }
        self.paired += list.len() as u64;
        self.list_amounts.clear();
        true
    }

    /// How many values have left the list.
    pub fn count(&self) -> u64 {
        self.paired + self.counters.as_ref().map_or(0, Counters::count)
    }

    /// Whether its values have no counts or weights, and had better rejoin a list of `len` others.
    pub fn is_quicker_as_list(&self, len: usize) -> bool {
        let entries = len + self.counters.as_ref().map_or(0, Counters::width) + self.pairs.len();
        self.total.is_none() && len as u64 + self.count() < SAMPLES_AN_ENTRY * entries as u64
    }

    /// The power of ten that the counters are in units of.
    pub fn scale(&self) -> Option<i32> {
        self.counters.as_ref().map(|counters| counters.exponent)
    }

    /// The pairs' values, and the two ends of the counters.
    pub fn outer_numbers(&self) -> impl Iterator<Item = Packed> {
        let counted = self.counters.iter().flat_map(Counters::extremes);
        counted.chain(self.pairs.keys().map(|value| value.0))
    }

    /// The values that have left the list, each with its count or weight.
    pub fn pairs(&self) -> impl Iterator<Item = (Packed, u128)> {
        let counted = self.counters.iter().flat_map(Counters::iter);
        let paired = self.pairs.iter().map(|(value, &amount)| (value.0, amount));
        (counted.map(|(number, count)| (number, count.into()))).chain(paired)
    }
}

/// Whether a few values of `list`, drawn at random, repeat as they would if at most `most` were distinct.
/// That spares most of the cost of a failed try.
fn may_be_few(list: &Column, most: usize) -> bool {
    // So many draws have 32 repeats or more on average, and at most 6 if all values differ.
    let draws = 8 * most.isqrt();
    let place = |draw: usize| (FixedState::default().hash_one(draw) % list.len() as u64) as usize;
    let drawn = (0..draws).map(|draw| Distinct(list.number(place(draw))));
    list.len() <= most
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
