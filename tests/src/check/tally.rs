//! Holds tallies to a map of counts, and their statistics to the oracle.

use std::collections::BTreeMap;

use winsor_core::Cumulative;
use winsor_core::{DenseTally, Error, SparseTally, Unsigned};

use super::expected::{Expected, Reply, compare};
use super::source::ask_source;
use super::{Query, Subject, Tape, Whole};
use crate::oracle::{Answer, Cut, Real};

const MOST_IN_ALL: u64 = i64::MAX as u64;

/// What a tally should hold, and what it has room for.
#[derive(Clone)]
struct Model<T> {
    /// By value, and −0.0 before +0.0.
    counts: BTreeMap<(Real, bool), (T, u64)>,
    most_values: usize,
    highest_count: u64,
    range: [Real; 2],
}

impl<T: Subject> Model<T> {
    fn with_room_for(most_values: usize) -> Self {
        Self {
            counts: BTreeMap::new(),
            most_values,
            highest_count: u64::MAX,
            range: [Real::NegInfinity, Real::Infinity],
        }
    }

    fn pairs(&self) -> Vec<(T, u64)> {
        self.counts.values().copied().collect()
    }

    /// Adds all of the `pairs`, or none.
    fn add(&mut self, pairs: &[(T, u64)]) -> Answer<()> {
        let all = self.counts.values().chain(pairs);
        if all.map(|pair| u128::from(pair.1)).sum::<u128>() > u128::from(MOST_IN_ALL) {
            return Err(Error::TotalTooLarge);
        }
        let mut counts = self.counts.clone();
        for &(value, count) in pairs.iter().filter(|pair| pair.1 > 0) {
            let real = value.real().ok_or(Error::Nan)?;
            if real < self.range[0] || real > self.range[1] {
                return Err(Error::ValueOutOfRange);
            }
            let pair = counts.entry((real, value.raw() == 0)).or_insert((value, 0));
            pair.1 += count;
            if pair.1 > self.highest_count || counts.len() > self.most_values {
                return Err(Error::TallyFull);
            }
        }
        self.counts = counts;
        Ok(())
    }

    /// Panics unless a tally holds just these counts.
    fn check_holds(&self, pairs: impl Iterator<Item = (T, u64)>, total: u64) {
        let wanted = self.pairs();
        // As text, which tells the zeros apart.
        assert_eq!(
            format!("{:?}", Vec::from_iter(pairs)),
            format!("{wanted:?}")
        );
        assert_eq!(total, wanted.iter().map(|pair| pair.1).sum::<u64>());
    }
}

/// Deals `pairs` out to the `tallies`, and merges those in any order into one, which it checks.
macro_rules! fill_and_merge {
    ($tallies:ident, $pairs:expr, $tape:ident) => {{
        for (value, count) in $pairs {
            let chosen = $tape.up_to($tallies.len() - 1);
            let (tally, model) = &mut $tallies[chosen];
            let found = match count {
                1 => tally.add(value),
                _ => tally.add_count(value, count),
            };
            assert_eq!(found, model.add(&[(value, count)]), "{count} of {value:?}");
        }
        while $tallies.len() > 1 {
            let (other, its_model) = $tallies.swap_remove($tape.up_to($tallies.len() - 1));
            its_model.check_holds(other.iter(), other.count());
            let chosen = $tape.up_to($tallies.len() - 1);
            let (tally, model) = &mut $tallies[chosen];
            assert_eq!(
                tally.merge(&other),
                model.add(&its_model.pairs()),
                "{other:?}"
            );
        }
        let (mut tally, model) = $tallies.remove(0);
        model.check_holds(tally.iter(), tally.count());
        let pairs = model.pairs();
        check_replies(&pairs, &queries(&pairs, $tape), &mut |query| {
            ask_source(&tally, query)
        });
        tally.clear();
        assert_eq!((tally.iter().count(), tally.min()), (0, Err(Error::Empty)));
    }};
}

/// Fills and merges sparse tallies of at most so many samples from the tape.
pub fn check_sparse_tally<T: Subject>(most: usize, tape: &mut Tape) {
    let pairs = counted(tape.samples::<T>(most), tape);
    let mut tallies = Vec::from_iter((0..=tape.up_to(3)).map(|_| {
        let room = if tape.one_in(4) {
            tape.up_to(pairs.len())
        } else {
            pairs.len()
        };
        let tally = SparseTally::new(vec![(T::ENDS[1], u64::MAX); room.max(1)]);
        (
            tally.expect("it has room"),
            Model::with_room_for(room.max(1)),
        )
    }));
    fill_and_merge!(tallies, pairs, tape);
}

/// Fills and merges dense tallies, whose ranges mostly agree, and whose counters go up to `highest`.
pub fn check_dense_tally<T: Whole, C: Unsigned + Into<u64>>(highest: C, tape: &mut Tape) {
    let (first, len) = (tape.sample::<T>().raw() as i128, 1 + tape.up_to(40));
    // Past the type's greatest value this wraps to its least.
    let nth = |index: usize| T::from_units(first.wrapping_add(index as i128));
    let mut tallies = Vec::new();
    for _ in 0..=tape.up_to(3) {
        let [start, more] = [(); 2].map(|()| usize::from(tape.one_in(6)));
        let range = [start, start + len + more - 1].map(|index| nth(index).real().expect("no NaN"));
        match DenseTally::new(vec![highest; len + more], nth(start)) {
            Err(error) => return assert!(error == Error::InvalidLayout && range[0] > range[1]),
            Ok(mut tally) => {
                assert!(range[0] <= range[1], "{range:?} was taken");
                let mut model = Model {
                    highest_count: highest.into(),
                    range,
                    ..Model::with_room_for(usize::MAX)
                };
                let samples = Vec::from_iter((0..tape.up_to(8)).map(|_| nth(tape.up_to(len))));
                let once = Vec::from_iter(samples.iter().map(|&sample| (sample, 1)));
                assert_eq!(tally.add_slice(&samples), model.add(&once), "{samples:?}");
                for _ in 0..tape.up_to(3) {
                    let sample = if tape.one_in(2) {
                        tape.sample()
                    } else {
                        nth(tape.up_to(len))
                    };
                    let [lowest, highest] = [start, start + len + more - 1].map(nth);
                    let clamped = match sample {
                        _ if sample < lowest => lowest,
                        _ if sample > highest => highest,
                        _ => sample,
                    };
                    tally.add_clamped(sample);
                    model.add(&[(clamped, 1)]).expect("no counter is near full");
                }
                let tally = DenseTally::restore(tally.into_buffer(), nth(start));
                tallies.push((tally.expect("no counter is near full"), model));
            }
        }
    }
    let samples = (0..tape.up_to(40)).map(|_| nth(tape.up_to(len))).collect();
    let mut pairs = counted(samples, tape);
    if !tape.one_in(4) {
        pairs.iter_mut().for_each(|pair| pair.1 &= highest.into());
    }
    fill_and_merge!(tallies, pairs, tape);
}

/// Checks the source that is made of pairs in any order, for at most so many from the tape.
pub fn check_cumulative<T: Subject>(most: usize, tape: &mut Tape) {
    let pairs = counted(tape.samples::<T>(most), tape);
    check_counted(&pairs, &queries(&pairs, tape));
}

/// Checks that source on these `pairs` and `queries`.
pub fn check_counted<T: Subject>(pairs: &[(T, u64)], queries: &[Query]) {
    let (found, mut model) = (
        Cumulative::new(pairs.to_vec()),
        Model::with_room_for(usize::MAX),
    );
    assert_eq!(found.as_ref().err(), model.add(pairs).as_ref().err());
    if let Ok(source) = found {
        model.check_holds(source.iter(), source.count());
        check_replies(pairs, queries, &mut |query| ask_source(&source, query));
    }
}

fn counted<T>(samples: Vec<T>, tape: &mut Tape) -> Vec<(T, u64)> {
    let counts = tape.counts(samples.len(), MOST_IN_ALL.into());
    samples
        .into_iter()
        .zip(counts.into_iter().map(|count| count as u64))
        .collect()
}

/// One for each statistic, and some whose ranks lie where one value gives way to the next.
fn queries<T: Subject>(pairs: &[(T, u64)], tape: &mut Tape) -> Vec<Query> {
    let sum = |pairs: &[(T, u64)]| {
        pairs
            .iter()
            .fold(0, |sum: usize, pair| sum.saturating_add(pair.1 as usize))
    };
    let mut queries = Query::each_of_a_source::<T>(tape, sum(pairs).min(1 << 30));
    let (lows, highs) = pairs.split_at(tape.up_to(pairs.len()));
    let highs = &highs[tape.up_to(highs.len())..];
    let [low, high] = [lows, highs].map(|side| sum(side).saturating_sub(tape.up_to(1)));
    let cut = Cut::Counts(low, high);
    queries.extend([
        Query::Select(low),
        Query::TrimmedMean(cut),
        Query::TrimmedMeanSe(cut),
    ]);
    queries
}

fn check_replies<T: Subject>(
    pairs: &[(T, u64)],
    queries: &[Query],
    ask: &mut dyn FnMut(Query) -> Reply,
) {
    let expected = Expected::counted(pairs);
    for &query in queries {
        compare(&ask(query), &expected.reply(query), &query, pairs);
    }
}
