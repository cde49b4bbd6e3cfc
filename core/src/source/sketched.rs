//! Samples that lie elsewhere, and of which only bounds on their ranks are known.
//!
//! A statistic runs on them as on any source. Where the bounds leave an answer open, it gets a guess,
//! and the range of values that would settle it is noted. The caller then throws the result away,
//! fetches the samples in those ranges, and runs the statistic again. So no statistic needs to know
//! how its samples are spread over machines.

use core::cell::RefCell;
use core::cmp::Ordering;
use core::ops::Range;
use std::vec::Vec;

use super::repeated::{Pairs, Repeated};
use super::{Entries, Open, Pair, Ranks, Totals, all_firsts, majority, search_majority};
use crate::arith::{Count, Int, limbs};
use crate::base::{Key, Kind, part_of};
use crate::{Error, Sample, select};

type Linear<T> = Int<<u64 as Count>::Linear<T>>;
type Square<T> = Int<<u64 as Count>::Square<T>>;

/// A whole number of the smallest unit of a type of sample, or of its square: whether it is negative,
/// and its limbs from the lowest up.
pub type Total = (bool, Vec<u32>);

/// All the samples from one value to another, of which only the sums were fetched.
pub struct Band<T> {
    /// The least of them and the greatest.
    pub ends: [T; 2],
    /// Their sum and the sum of their squares, where those are known.
    pub totals: [Option<Total>; 2],
}

impl<T: Sample> Band<T> {
    /// For under 2³² `samples` that have these `ends`. It adds up their first so many `powers`, unless
    /// one is infinite.
    pub fn of(samples: &[T], ends: [T; 2], powers: usize) -> Self {
        let [low, high] = ends;
        let is_wanted = |power| power <= powers && low.infinity().or(high.infinity()).is_none();
        let total = is_wanted(1).then(|| {
            let mut total = samples.clamped_total(low, high);
            (total.take_sign(), total.0.as_ref().to_vec())
        });
        let squares = || {
            (
                false,
                samples.clamped_squares(low, high).0.as_ref().to_vec(),
            )
        };
        let totals = [total, is_wanted(2).then(squares)];
        Self { ends, totals }
    }
}

/// Sorts under 2³² `samples` but for some ranges of at most `len`, which it gives. Each holds the samples
/// of its ranks in any order, and no sample outside it equals one inside. None may be NaN.
pub fn sort_coarsely<T: Sample>(samples: &mut [T], len: usize) -> Vec<Range<usize>> {
    let mut unsorted = Vec::new();
    select::sort_where(samples, |range| {
        let is_long = range.len() > len;
        unsorted.extend((!is_long).then_some(range));
        is_long
    });
    unsorted
}

/// Ask it through [`Statistics`](crate::Statistics), and then see what it [`wanted`](Self::wanted).
pub struct Sketched<T> {
    /// Ascending values, each with the most samples that can lie before the next value. Read as a
    /// tally, these are the samples rounded down, which is where guesses come from.
    most: Vec<(T, u64)>,
    /// The same values, each with the fewest samples that can lie at or under it.
    fewest: Vec<(T, u64)>,
    bands: Vec<Band<T>>,
    asked: RefCell<Asked<T>>,
}

/// What statistics have asked so far.
#[derive(Default)]
struct Asked<T> {
    brackets: Vec<[T; 2]>,
    stage: Stage,
    /// By how much a count that was guessed may be off. Ranks are often worked out from counts.
    doubt: u64,
}

#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
enum Stage {
    /// Every answer was right.
    #[default]
    Exact,
    /// A count or a sum was guessed.
    GuessedTotal,
    /// A sample was guessed.
    GuessedSample,
    /// The statistic went on to work with such a sample, so what it asks now is not worth fetching.
    Astray,
}

impl<T: Sample> Sketched<T> {
    /// Takes ascending values, each with the fewest and the most samples that lie before the next. The
    /// first and the last are samples, and so the last has the count of them all. The `bands` ascend too.
    pub fn new(bounds: impl Iterator<Item = (T, [u64; 2])>, bands: Vec<Band<T>>) -> Self {
        let sides = bounds.map(|(value, [fewest, most])| ((value, fewest), (value, most)));
        let (fewest, most) = sides.unzip();
        Self {
            most,
            fewest,
            bands,
            asked: RefCell::default(),
        }
    }

    /// `None` if every result so far is right. Otherwise these ranges of values, which may overlap, are
    /// to be fetched whole, and what lies between them as bands.
    pub fn wanted(self) -> Option<impl Iterator<Item = [T; 2]>> {
        let asked = self.asked.into_inner();
        // Statistics count the two zeros alike.
        let with_both_zeros = |ends: [T; 2]| {
            let [low, high] = ends.map(T::value_key);
            let is_zero = T::KIND == Kind::Float && low == T::NIL.key();
            [if is_zero { low.minus(Key::ONE) } else { low }, high].map(T::from_key)
        };
        (asked.stage != Stage::Exact).then(|| asked.brackets.into_iter().map(with_both_zeros))
    }

    /// The least and the greatest value that the sample of `rank` can have.
    fn bounds(&self, rank: u64) -> [T; 2] {
        let rank = rank.min(self.most.count() - 1);
        [&self.most[..], &self.fewest].map(|side| side.value(side.index_of(rank)))
    }

    /// The fewest and the most samples that lie before the value at `index`.
    fn counts_before(&self, index: usize) -> [u64; 2] {
        [self.fewest.rank_of(index), self.most.rank_of(index)]
    }

    /// The indices of the values from `low` to `high`.
    fn indices(&self, low: T, high: T) -> Range<usize> {
        let first = (self.most).partition_point(|own| own.0.value_key() < low.value_key());
        first..(self.most).partition_point(|own| own.0.value_key() <= high.value_key())
    }

    fn want_ranks(&self, first: u64, last: u64) {
        let mut asked = self.asked.borrow_mut();
        if asked.stage < Stage::Astray {
            let [low, _] = self.bounds(first.saturating_sub(asked.doubt));
            let [_, high] = self.bounds(last.saturating_add(asked.doubt));
            asked.brackets.push([low, high]);
            if low.key() != high.key() && first == last || asked.doubt > 0 {
                asked.stage = Stage::GuessedSample;
            }
        }
    }

    /// Notes a question about `limit`, which comes before the value at `index`. Gives the count under it.
    fn count_before(&self, index: usize, limit: Option<T>) -> u64 {
        let ([fewest, most], mut asked) = (self.counts_before(index), self.asked.borrow_mut());
        if asked.stage >= Stage::GuessedSample {
            asked.stage = Stage::Astray;
            return most;
        }
        // Even a known limit must lie between two bands, if they are to give the sums up to it.
        asked.brackets.extend(limit.map(|limit| [limit; 2]));
        if fewest != most {
            let ([low, _], [_, high]) = (self.bounds(fewest.saturating_sub(1)), self.bounds(most));
            asked.brackets.push([low, high]);
            (asked.stage, asked.doubt) = (Stage::GuessedTotal, asked.doubt.max(most - fewest));
        }
        most
    }

    /// The samples that no band within the limits adds up, and those bands' totals of one kind.
    fn parts(&self, low: T, high: T, kind: usize) -> (Repeated<Rest<'_, T>>, Vec<&Total>) {
        self.count_outside(low, high);
        let (mut skipped, mut totals) = (Vec::new(), Vec::new());
        for Band { ends, totals: own } in &self.bands {
            if low.value_key() <= ends[0].value_key()
                && ends[1].value_key() <= high.value_key()
                && let Some(Some(total)) = own.get(kind)
            {
                let first = (self.most).partition_point(|own| own.0.key() < ends[0].key());
                skipped
                    .push(first..(self.most).partition_point(|own| own.0.key() <= ends[1].key()));
                totals.push(total);
            }
        }
        let is_open = |index: usize| {
            let [fewest, most] = self.counts_before(index);
            fewest != most && !(skipped.iter()).any(|band| band.start < index && index < band.end)
        };
        let within = self.indices(low, high);
        if (within.start..=within.end).any(is_open) {
            let mut asked = self.asked.borrow_mut();
            if asked.stage == Stage::Exact {
                asked.stage = Stage::GuessedTotal;
            }
            // A guess must be the total of some samples, or a variance could come out negative.
            (skipped, totals) = (Vec::new(), Vec::new());
        }
        (Repeated(Rest(&self.most, skipped)), totals)
    }
}

/// A tally of running totals, without the entries in some ranges.
struct Rest<'a, T>(&'a [(T, u64)], Vec<Range<usize>>);

impl<T: Sample> Pairs<T, u64> for Rest<'_, T> {
    fn pairs(&self) -> impl Iterator<Item = (T, u64)> {
        let is_kept = |index: &usize| !self.1.iter().any(|skipped| skipped.contains(index));
        ((0..self.0.len()).filter(is_kept)).map(|index| (self.0.value(index), self.0.times(index)))
    }
}

fn add(sum: &mut [u32], totals: &[&Total]) {
    for (is_negative, magnitude) in totals {
        limbs::add_product(sum, magnitude, 1, *is_negative);
    }
}

impl<T: Sample> Open<T> for &Sketched<T> {
    type Count = u64;

    fn ranks(&mut self) -> Result<impl Ranks<T, u64>, Error> {
        match self.most.is_empty() {
            true => Err(Error::Empty),
            false => Ok(*self),
        }
    }

    fn in_order<'a>(
        &'a mut self,
        _: impl FnOnce(usize) -> &'a mut [T],
    ) -> Result<impl Entries<T>, Error> {
        self.ranks()?;
        let keys = |side: &'a [(T, u64)]| side.iter().map(|&(_, count)| count);
        if keys(&self.most).ne(keys(&self.fewest)) {
            self.want_ranks(0, u64::MAX);
            self.asked.borrow_mut().stage = Stage::Astray;
            return Err(Error::Undefined);
        }
        Ok(part_of(&self.most, 0..self.most.len()))
    }
}

impl<T: Sample> Totals<T, u64> for &Sketched<T> {
    fn clamped_total(&self, low: T, high: T) -> Linear<T> {
        let (rest, totals) = self.parts(low, high, 0);
        let mut total = rest.clamped_total(low, high);
        add(total.0.as_mut(), &totals);
        total
    }

    fn clamped_squares(&self, low: T, high: T) -> Square<T> {
        let (rest, totals) = self.parts(low, high, 1);
        let mut squares = rest.clamped_squares(low, high);
        add(squares.0.as_mut(), &totals);
        squares
    }

    fn count_outside(&self, low: T, high: T) -> (u64, u64) {
        let within = self.indices(low, high);
        let below = self.count_before(within.start, Some(low));
        (
            below,
            self.count() - self.count_before(within.end, Some(high)),
        )
    }
}

impl<T: Sample> Ranks<T, u64> for &Sketched<T> {
    fn count(&self) -> u64 {
        self.most.count()
    }

    fn at(&mut self, rank: u64) -> T {
        self.want_ranks(rank, rank);
        self.bounds(rank)[0]
    }

    /// A search by guesses would want a bracket for each probe. This one searches twice, with every
    /// doubt settled against moving up and then for it, and wants what lies between the two places.
    fn place_majority(&mut self, moves_up: impl Fn(Pair<T>, T, T) -> bool) -> (Pair<T>, u64) {
        let (count, middle) = (self.count(), self.middle());
        let [lowest, highest] = T::finite_ends();
        let [first, last] = [0, 1].map(|side| {
            let bound = |rank, side| *self.bounds(rank).get(side).unwrap_or(&lowest);
            // Around an infinite middle no place is needed.
            let [lower, upper] =
                [(count - 1) / 2, count / 2].map(|rank| bound(rank, side).clamped(lowest, highest));
            let [lower_key, upper_key] = [lower.key(), upper.key()];
            search_majority(
                count,
                all_firsts(count),
                Pair { lower, upper },
                |rank, _| bound(rank, 1 - side),
                |middle, low: T, high: T| {
                    let (low, high) = (low.key().min(lower_key), high.key().max(upper_key));
                    moves_up(middle, T::from_key(low), T::from_key(high))
                },
            )
        });
        let len = majority(count);
        self.want_ranks(first, last + 1);
        self.want_ranks((first + len).saturating_sub(2), last + len);
        let mut asked = self.asked.borrow_mut();
        if first != last && asked.stage < Stage::GuessedSample {
            asked.stage = Stage::GuessedSample;
        }
        (middle, first)
    }

    /// A search of the values asks for no sample, where one of the ranks would for each probe.
    fn tail(&mut self, side: Ordering, is_beyond: impl Fn(T) -> bool) -> u64 {
        let is_low = side == Ordering::Less;
        let index = (self.most).partition_point(|&(value, _)| is_beyond(value) == is_low);
        let before = self.count_before(index, None);
        if is_low {
            before
        } else {
            self.count() - before
        }
    }
}
