//! One column of a table, by group. An accumulator takes about 90 bytes before it holds a value, so
//! many small groups share one column instead, with the group number of each value beside it.

use std::{fmt, mem};

use super::Accumulator;
use crate::decimals::Column;
use crate::groups::Offsets;
use crate::number::Packed;

/// With this many rows a group, accumulators take about as much memory as the group numbers do.
const ROWS_A_GROUP: usize = 16;

const INFINITIES: [Packed; 2] = [
    Packed::Float(f64::NEG_INFINITY),
    Packed::Float(f64::INFINITY),
];

/// The values of groups that are numbered from 0, each as if it had an [`Accumulator`].
#[derive(Clone, Default)]
pub struct Accumulators {
    /// Those of the first groups.
    own: Vec<Accumulator>,
    /// The values of the later groups, which are counted from the first of those.
    shared: Accumulator,
    group_numbers: Vec<u32>,
    /// By later group, as far as the last that has any.
    missing: Vec<u32>,
    /// The same for each of the [`INFINITIES`]. One in the shared column would widen it to 16 bytes a value.
    infinities: [Vec<u32>; 2],
    groups: usize,
    rows: usize,
}

impl Accumulators {
    /// Gets ready for some more `rows` to be pushed, after which there are so many `groups`.
    #[inline]
    pub fn expect(&mut self, rows: usize, groups: usize) {
        (self.rows, self.groups) = (self.rows.saturating_add(rows), self.groups.max(groups));
        // The counts of the shared column have 32 bits.
        let is_due = self.groups <= self.rows / ROWS_A_GROUP || self.rows > u32::MAX as usize;
        if is_due && self.own.len() < self.groups {
            self.separate();
        }
    }

    /// How many groups there are.
    pub fn groups(&self) -> usize {
        self.groups
    }

    /// The accumulators of the first groups, which have their own by now.
    #[inline]
    pub fn own(&mut self) -> &mut [Accumulator] {
        &mut self.own
    }

    /// The accumulator of `group`. If it has none yet, every group gets one.
    #[inline]
    pub fn of(&mut self, group: usize) -> &mut Accumulator {
        if group >= self.own.len() {
            self.separate();
        }
        &mut self.own[group]
    }

    /// Adds a value to `group`, or a missing one.
    #[inline(always)]
    pub fn push(&mut self, group: usize, number: Option<&Packed>) {
        match (self.own.get_mut(group), number) {
            (Some(own), Some(number)) => own.push(number),
            (Some(own), None) => own.missing += 1,
            (None, _) => self.push_later(group, number),
        }
    }

    fn push_later(&mut self, group: usize, number: Option<&Packed>) {
        let later = group - self.own.len();
        match number {
            None => count_in(&mut self.missing, later),
            Some(&Packed::Float(float)) if float.is_infinite() => {
                count_in(&mut self.infinities[usize::from(float > 0.0)], later);
            }
            // No group may turn to floats for the digits of another.
            Some(number) if self.shared.list.push_exactly(number) => {
                self.group_numbers.push(later as u32);
            }
            Some(number) => self.of(group).push(number),
        }
    }

    /// Gives a `later` group its infinities and its missing values, beside the `list` of its others.
    fn completed(&self, later: usize, mut list: Column) -> Accumulator {
        for (infinity, counts) in INFINITIES.into_iter().zip(&self.infinities) {
            list.extend((0..count_of(counts, later)).map(|_| infinity));
        }
        let missing = count_of(&self.missing, later);
        Accumulator {
            list,
            missing,
            folded: None,
        }
    }

    /// Gives every group an accumulator of its own.
    fn separate(&mut self) {
        let mut lists = vec![Column::default(); self.groups - self.own.len()];
        let shared = mem::take(&mut self.shared).list;
        for (number, later) in shared.numbers().zip(mem::take(&mut self.group_numbers)) {
            lists[later as usize].push(&number);
        }
        for (later, list) in lists.into_iter().enumerate() {
            self.own.push(self.completed(later, list));
        }
        (self.missing, self.infinities) = Default::default();
    }

    /// Accumulators that together hold every finite value. One of them may serve many groups.
    pub fn parts(&self) -> impl Iterator<Item = &Accumulator> {
        self.own.iter().chain([&self.shared])
    }

    /// How many values each group has.
    pub fn counts(&self) -> impl Iterator<Item = u64> {
        let (later, offsets) = self.offsets();
        let later = (0..later).map(move |group| {
            let infinities = self.infinities.iter().map(|counts| count_of(counts, group));
            offsets.range(group).len() as u64 + infinities.sum::<u64>()
        });
        self.own.iter().map(Accumulator::count).chain(later)
    }

    /// The accumulator of each group in turn. That of a small group is made only then.
    pub fn into_groups(mut self) -> impl Iterator<Item = Accumulator> + Send {
        let (later, offsets) = self.offsets();
        let (shared, group_numbers) = (
            mem::take(&mut self.shared),
            mem::take(&mut self.group_numbers),
        );
        let column = shared.list.gathered(&offsets, &group_numbers);
        let own = mem::take(&mut self.own);
        let later =
            (0..later).map(move |group| self.completed(group, column.part(offsets.range(group))));
        own.into_iter().chain(later)
    }

    /// How many groups share the column, and where each would lie in it.
    fn offsets(&self) -> (usize, Offsets) {
        let later = self.groups - self.own.len();
        (later, Offsets::count(&self.group_numbers, later))
    }
}

fn count_in(counts: &mut Vec<u32>, group: usize) {
    counts.resize(counts.len().max(group + 1), 0);
    counts[group] += 1;
}

fn count_of(counts: &[u32], group: usize) -> u64 {
    counts.get(group).map_or(0, |&count| count.into())
}

/// It shows each group's values, which unlike their storage and the places of infinities do not depend on how the rows came.
impl fmt::Debug for Accumulators {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown = |group: Accumulator| {
            let numbers = || group.list.numbers();
            let finite = Vec::from_iter(numbers().filter(|own| !INFINITIES.contains(own)));
            let infinities =
                INFINITIES.map(|infinity| numbers().filter(|own| *own == infinity).count());
            (finite, infinities, group.missing, group.folded.clone())
        };
        let groups = self.clone().into_groups().map(shown);
        f.debug_list().entries(groups).finish()
    }
}
