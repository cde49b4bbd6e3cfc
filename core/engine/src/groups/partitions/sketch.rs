//! Bounds on the ranks of some samples, which hold on any data.
//!
//! A sketch is two tallies over the same few keys: one of the samples rounded down to a key, and one of
//! them rounded up. The sample of a rank lies between what the two give for it. If they agree, they are
//! the tally of the samples. Sketches merge as tallies do, so their errors add up and no more.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use winsor_core::sort_coarsely;

use super::{Keyed, Pass};

/// When a sketch drops keys, and how many it then keeps.
#[derive(Clone, Copy)]
pub(super) struct Thinning {
    pub above: usize,
    pub keys: u64,
}

impl Thinning {
    /// That of a group of `count` samples. Fewer keys than its root would widen the brackets of the next
    /// pass by more than they save in this one, and a tally of a few more is not worth that pass.
    /// Those few are only some dozens, as each of very many small groups may keep them.
    pub fn of(pass: Pass, count: u64) -> Option<Self> {
        let keys = count.isqrt().max(1);
        let above = 32 + 2 * keys as usize;
        pass.thins.then_some(Self { above, keys })
    }
}

/// How many samples are rounded down to a key, and how many up. Those equal to it count in both.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Entry {
    pub key: u64,
    pub down: u64,
    pub up: u64,
}

impl Entry {
    pub fn new(key: u64, down: u64, up: u64) -> Self {
        Self { key, down, up }
    }

    /// Those of `count` samples, of which only the least and the greatest are known.
    pub fn between([low, high]: [u64; 2], count: u64) -> impl Iterator<Item = Self> {
        let inner = count.saturating_sub(2);
        let last = (count > 1).then(|| Self::new(high, 1, 1 + inner));
        std::iter::once(Self::new(low, 1 + inner, 1)).chain(last)
    }
}

/// Its keys ascend.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Sketch(pub Vec<Entry>);

impl Sketch {
    /// That of the samples in some `rooms`, which it reorders.
    pub fn of<'a, T: Keyed>(
        rooms: impl Iterator<Item = &'a mut Vec<T>>,
        thinning: Option<Thinning>,
    ) -> Self {
        let mut entries = Vec::new();
        let tally = |sorted: &[T], entries: &mut Vec<Entry>| {
            let runs = sorted.chunk_by(|one, next| one.to_key() == next.to_key());
            let entry = |run: &[T]| Entry::new(run[0].to_key(), run.len() as u64, run.len() as u64);
            entries.extend(runs.map(entry));
        };
        for room in rooms {
            // Sorting within a step of the sketch would take as long again, and be thrown away.
            let len = thinning.filter(|own| room.len() > own.above);
            let len = len.map_or(0, |own| room.len() / own.keys as usize / 2);
            let (mut unsorted, mut start) = (sort_coarsely(room, len), 0);
            unsorted.sort_unstable_by_key(|range| range.start);
            for range in unsorted {
                tally(&room[start..range.start], &mut entries);
                start = range.end;
                let samples = &mut room[range];
                if thinning.is_some_and(|own| entries.len() > own.above) {
                    let keys = samples.iter().map(|sample| sample.to_key());
                    let ends = keys.fold([u64::MAX, 0], |ends, key| {
                        [ends[0].min(key), ends[1].max(key)]
                    });
                    entries.extend(Entry::between(ends, samples.len() as u64));
                } else {
                    sort_coarsely(samples, 0);
                    tally(samples, &mut entries);
                }
            }
            tally(&room[start..], &mut entries);
        }
        Self::merged(entries).thinned(thinning)
    }

    /// Adds up `entries` in any order. It is quickest for a few ascending runs.
    pub fn merged(mut entries: Vec<Entry>) -> Self {
        entries.sort_by_key(|entry| entry.key);
        entries.dedup_by(|next, first| {
            let is_same = next.key == first.key;
            if is_same {
                (first.down, first.up) = (first.down + next.down, first.up + next.up);
            }
            is_same
        });
        Self(entries)
    }

    /// Drops keys, so that no rank becomes less sure by more than an equal step. The first and the last
    /// stay, and so does a value that came more often than that.
    pub fn thinned(self, thinning: Option<Thinning>) -> Self {
        let Some(thinning) = thinning.filter(|own| self.0.len() > own.above) else {
            return self;
        };
        let step = self.0.iter().map(|entry| entry.up).sum::<u64>() / thinning.keys;
        let (mut entries, mut kept) = (self.0.into_iter().peekable(), Vec::<Entry>::new());
        let (mut down, mut up) = (0, 0);
        while let Some(entry) = entries.next() {
            (down, up) = (down + entry.down, up + entry.up);
            match kept.last_mut() {
                Some(last) if down.max(up) <= step && entries.peek().is_some() => {
                    last.down += entry.down;
                }
                _ => {
                    kept.push(Entry { up, ..entry });
                    (down, up) = (0, 0);
                }
            }
        }
        Self(kept)
    }

    /// Each key, with the fewest and the most samples that can lie before the next.
    pub fn bounds(&self) -> impl Iterator<Item = (u64, [u64; 2])> {
        self.0.iter().scan([0, 0], |counts, entry| {
            *counts = [counts[0] + entry.up, counts[1] + entry.down];
            Some((entry.key, *counts))
        })
    }

    /// The tighter bounds of two sketches of the same samples.
    pub fn intersection(&self, other: &Self) -> Self {
        let mut sides = [self, other].map(|sketch| (sketch.bounds().peekable(), [0, 0]));
        let (mut entries, mut last) = (Vec::new(), [0, 0]);
        while let Some(key) = (sides
            .iter_mut()
            .filter_map(|(rest, _)| Some(rest.peek()?.0)))
        .min()
        {
            let [own, other] = sides.each_mut().map(|(rest, counts)| {
                *counts = rest
                    .next_if(|next| next.0 == key)
                    .map_or(*counts, |next| next.1);
                *counts
            });
            let counts = [own[0].max(other[0]), own[1].min(other[1])];
            if counts != last {
                entries.push(Entry::new(key, counts[1] - last[1], counts[0] - last[0]));
            }
            last = counts;
        }
        Self(entries)
    }
}

/// A key travels as its distance from the last, which takes fewer bytes.
impl Serialize for Sketch {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut last = 0;
        let distance = |entry: &Entry| {
            let distance = entry.key - std::mem::replace(&mut last, entry.key);
            (distance, entry.down, entry.up)
        };
        serializer.collect_seq(self.0.iter().map(distance))
    }
}

impl<'de> Deserialize<'de> for Sketch {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut key = 0;
        let entry = |(distance, down, up): (u64, u64, u64)| {
            key += distance;
            Entry::new(key, down, up)
        };
        let entries = Vec::deserialize(deserializer)?;
        Ok(Self(entries.into_iter().map(entry).collect()))
    }
}
