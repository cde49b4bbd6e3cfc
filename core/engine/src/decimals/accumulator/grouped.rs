//! One column of a table, by group. An accumulator takes about 90 bytes before it holds a value, so
//! many small groups share one column instead, with the group number of each value beside it.

use std::{collections::BTreeMap, fmt, mem};

use super::Accumulator;
use crate::groups::Offsets;
use crate::number::{Number, Packed};

/// With this many rows a group, accumulators take about as much memory as the group numbers do.
const ROWS_A_GROUP: usize = 16;

/// The values of groups that are numbered from 0, each as if it had an [`Accumulator`].
#[derive(Clone, Default)]
pub struct Accumulators {
    /// Those of the first groups.
    own: Vec<Accumulator>,
    /// The values of the later groups, which are counted from the first of those.
    shared: Accumulator,
    group_numbers: Vec<u32>,
    /// By later group, as far as the last that has any.
    missing: Vec<u64>,
    /// By later group. In the shared column, one would make every value take 16 bytes.
    infinities: BTreeMap<usize, Vec<Packed>>,
    groups: usize,
    rows: usize,
}

impl Accumulators {
    /// Gets ready for some more `rows`, after which there are so many `groups`.
    #[inline]
    pub fn expect(&mut self, rows: usize, groups: usize) {
        (self.rows, self.groups) = (self.rows.saturating_add(rows), self.groups.max(groups));
        if self.own.len() < self.groups && self.groups <= self.rows / ROWS_A_GROUP {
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
    #[inline]
    pub fn push(&mut self, group: usize, number: Option<&Packed>) {
        let has_room = self.group_numbers.len() < u32::MAX as usize;
        match (group.checked_sub(self.own.len()), number) {
            (None, None) => self.own[group].missing += 1,
            (Some(later), None) => {
                self.missing.resize(self.missing.len().max(later + 1), 0);
                self.missing[later] += 1;
            }
            (Some(later), Some(&infinity @ Packed::Float(float))) if float.is_infinite() => {
                self.infinities.entry(later).or_default().push(infinity);
            }
            // No group may turn to floats for the digits of another.
            (Some(later), Some(number)) if has_room && self.shared.list.push_exactly(number) => {
                self.group_numbers.push(later as u32);
            }
            (_, Some(number)) => self.of(group).push(number),
        }
    }

    /// Gives every group an accumulator of its own.
    fn separate(&mut self) {
        let first = self.own.len();
        self.own.resize_with(self.groups, Accumulator::default);
        let (later, shared) = (&mut self.own[first..], mem::take(&mut self.shared).list);
        for (number, group) in shared.numbers().zip(mem::take(&mut self.group_numbers)) {
            later[group as usize].push(&number);
        }
        for (group, missing) in later.iter_mut().zip(mem::take(&mut self.missing)) {
            group.missing = missing;
        }
        for (group, infinities) in mem::take(&mut self.infinities) {
            later[group].list.extend(infinities);
        }
    }

    /// Accumulators that together hold every finite value. One of them may serve many groups.
    pub fn parts(&self) -> impl Iterator<Item = &Accumulator> {
        self.own.iter().chain([&self.shared])
    }

    /// How many values each group has.
    pub fn counts(&self) -> impl Iterator<Item = u64> {
        let (later, offsets) = self.offsets();
        let later = (0..later).map(move |group| {
            let infinities = self.infinities.get(&group).map_or(0, Vec::len);
            (offsets.range(group).len() + infinities) as u64
        });
        self.own.iter().map(Accumulator::count).chain(later)
    }

    /// The accumulator of each group in turn. That of a small group is made only then.
    pub fn into_groups(mut self) -> impl Iterator<Item = Accumulator> + Send {
        let (later, offsets) = self.offsets();
        let column = self.shared.list.gathered(&offsets, &self.group_numbers);
        let later = (0..later).map(move |group| {
            let mut list = column.part(offsets.range(group));
            list.extend(self.infinities.remove(&group).unwrap_or_default());
            let missing = self.missing.get(group).copied().unwrap_or(0);
            Accumulator {
                list,
                missing,
                folded: None,
            }
        });
        self.own.into_iter().chain(later)
    }

    /// How many groups share the column, and where each would lie in it.
    fn offsets(&self) -> (usize, Offsets) {
        let later = self.groups - self.own.len();
        (later, Offsets::count(&self.group_numbers, later))
    }
}

/// It shows each group's values, which unlike their storage and their order do not depend on how the rows came.
impl fmt::Debug for Accumulators {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown = |group: Accumulator| {
            let mut numbers = Vec::from_iter(group.list.numbers().map(Number::from));
            numbers.sort_by(|left, right| left.compare(*right));
            (numbers, group.missing, group.folded)
        };
        let groups = self.clone().into_groups().map(shown);
        f.debug_list().entries(groups).finish()
    }
}
