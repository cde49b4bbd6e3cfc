//! Bounds on the ranks of some samples, which hold on any data.
//!
//! A sketch is two tallies over the same few keys: one of the samples rounded down to a key, and one of
//! them rounded up. The sample of a rank lies between what the two give for it. If they agree, they are
//! the tally of the samples. Sketches merge as tallies do, so their errors add up and no more.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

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
}

/// Its keys ascend.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Sketch(pub Vec<Entry>);

impl Sketch {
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

    /// Drops keys from ascending `entries`, so that no rank becomes less sure by more than `step`. The
    /// first and the last stay, and so does a value that came more often than that.
    pub fn thinned(entries: impl Iterator<Item = Entry>, step: u64) -> Self {
        let (mut entries, mut kept) = (entries.peekable(), Vec::<Entry>::new());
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
