//! Parts each series, which is the rows of one key, into a group for each period.

use foldhash::quality::RandomState;
use hashbrown::HashMap;

use crate::table::{Batch, Keys};
use crate::time::{Every, Period, offset_text};

/// The start of a period on the clock, and which it is of the spans of real time that start so.
type PeriodId = (i64, u32);

/// Numbers those groups in order of first appearance.
#[derive(Debug)]
pub struct Periods {
    /// Without it, all time is one period that has no name.
    pub(super) every: Option<Every>,
    /// By series, the period of its last row and that group. Most rows stay in it.
    last: Vec<(Entered, u32)>,
    /// The last period that any series entered.
    latest: (Entered, PeriodId),
    /// By start, the first offset of each span of real time. Only parts of a day have several.
    offsets: HashMap<i64, Vec<i32>, RandomState>,
    /// The series and the period of each group.
    groups: Vec<(u32, PeriodId)>,
    places: HashMap<(u32, PeriodId), u32, RandomState>,
}

/// A period, and the offset of the time at which it was entered.
#[derive(Clone, Debug, Default)]
struct Entered(Period, Option<i32>);

impl Entered {
    #[inline(always)]
    fn holds(&self, clock: i64, offset: Option<i32>) -> bool {
        self.0.contains(&clock) && self.1 == offset
    }
}

impl Periods {
    pub fn new(every: Option<Every>) -> Self {
        Self {
            every,
            last: Vec::new(),
            latest: Default::default(),
            offsets: HashMap::default(),
            groups: Vec::new(),
            places: HashMap::default(),
        }
    }

    pub(super) fn len(&self) -> usize {
        self.groups.len()
    }

    /// Replaces the series of each row by its group.
    pub fn regroup(&mut self, batch: &mut Batch) {
        let mut groups = std::mem::take(&mut batch.groups);
        // Offsets part only the periods within a day, and the others are quicker without them.
        let has_spans = matches!(self.every, Some(Every::Part { .. }));
        for (group, time) in groups.iter_mut().zip(batch.times()) {
            *group = match self.last.get(*group as usize) {
                Some((period, last)) if !has_spans && period.0.contains(&time.clock) => *last,
                _ => self.group(*group, time.clock, time.offset()),
            };
        }
        (batch.groups, batch.group_count) = (groups, self.len());
    }

    /// The group of `series` at a second of a clock that has this `offset`.
    #[inline(always)]
    pub(super) fn group(&mut self, series: u32, clock: i64, offset: Option<i32>) -> u32 {
        match self.last.get(series as usize) {
            Some((period, group)) if period.holds(clock, offset) => *group,
            _ => self.enter(series, clock, offset),
        }
    }

    #[inline(never)]
    fn enter(&mut self, series: u32, clock: i64, offset: Option<i32>) -> u32 {
        if !self.latest.0.holds(clock, offset) {
            let period = (self.every).map_or(i64::MIN..i64::MAX, |every| every.period(clock));
            let id = (period.start, self.nth_span(period.start, offset));
            self.latest = (Entered(period, offset), id);
        }
        let key = (series, self.latest.1);
        let group = *self.places.entry(key).or_insert_with(|| {
            self.groups.push(key);
            u32::try_from(self.groups.len() - 1)
                .expect("memory runs out before four billion groups")
        });
        self.last
            .resize(self.last.len().max(series as usize + 1), Default::default());
        self.last[series as usize] = (self.latest.0.clone(), group);
        group
    }

    /// Which span of real time is meant, of those that have this `start` on the clock.
    fn nth_span(&mut self, start: i64, offset: Option<i32>) -> u32 {
        let (Some(every @ Every::Part { .. }), Some(offset)) = (self.every, offset) else {
            return 0;
        };
        let known = self.offsets.entry(start).or_default();
        let same = known
            .iter()
            .position(|other| !every.parts(other.abs_diff(offset)));
        same.unwrap_or_else(|| {
            known.push(offset);
            known.len() - 1
        }) as u32
    }

    /// The key of each group: that of its series, and then the name of its period.
    pub fn keys(&self, series_keys: &Keys) -> Keys {
        let (mut keys, mut labels) = (Keys::default(), HashMap::<_, _, RandomState>::default());
        for &(series, period) in &self.groups {
            let label = labels.entry(period).or_insert_with(|| self.label(period));
            keys.push_parts(series_keys.parts(series as usize).chain(label.as_deref()));
        }
        keys
    }

    /// The names that the period of `group` may have once all rows are known: with its offset,
    /// and without.
    pub fn names(&self, group: usize) -> impl Iterator<Item = String> {
        let (start, nth) = self.groups[group].1;
        let offset = (self.offsets.get(&start)).map(|offsets| offset_text(offsets[nth as usize]));
        let label = self.every.map(|every| every.label(start));
        let with_offset = label
            .clone()
            .zip(offset)
            .map(|(label, offset)| label + &offset);
        with_offset.into_iter().chain(label)
    }

    /// Periods that would have the same name each get their offset.
    fn label(&self, (start, nth): PeriodId) -> Option<String> {
        let offsets = self.offsets.get(&start).filter(|offsets| offsets.len() > 1);
        let offset = offsets.map(|offsets| offset_text(offsets[nth as usize]));
        Some(self.every?.label(start) + &offset.unwrap_or_default())
    }
}
