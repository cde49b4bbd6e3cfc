//! What one pass finds of a group, in one partition or in several.

use std::fmt;

use num_bigint::{BigInt, Sign};
use serde::{Deserialize, Serialize};
use winsor_core::Band;

use super::keyed::as_float;
use super::sketch::{Entry, Sketch, Thinning};
use super::{Brackets, Keyed, Pass};
use crate::groups::Group;
use crate::groups::present::for_each_piece;

/// It has no type of sample, so any code may pass it on and merge it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub(super) seen: Seen,
    /// Of the samples in the brackets, and after [`refining`](Self::refining) of them all.
    pub(super) sketch: Sketch,
    /// Of the samples between the brackets, where there are any. They ascend.
    pub(super) sums: Vec<Sums>,
}

/// What every pass must find alike.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Seen {
    pub count: u64,
    pub missing: u64,
    pub has_nan: bool,
    /// The sum of a hash of each sample, which no order changes.
    checksum: u64,
}

/// The samples between two brackets.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Sums {
    /// How many brackets lie under them.
    place: usize,
    count: u64,
    ends: [u64; 2],
    totals: [Option<BigInt>; 2],
}

/// Two passes met different samples.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Changed;

impl fmt::Display for Changed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the data changed between two passes over them")
    }
}

impl std::error::Error for Changed {}

impl Summary {
    /// That of one partition's share of a group, which has under 2³² values. A later `pass` fetches
    /// what is `wanted`, and only checks a group that wants nothing. `rooms` serve each group in turn.
    pub fn of<T: Keyed>(
        group: &impl Group<T>,
        pass: Pass,
        wanted: Option<&Brackets>,
        rooms: &mut Vec<Vec<T>>,
    ) -> Self {
        let brackets = pass.brackets(wanted);
        // Between these keys, rooms for bands and for brackets take turns.
        let sides = |&[low, high]: &[u64; 2]| [Some(low), high.checked_add(1)];
        let edges = Vec::from_iter(brackets.into_iter().flatten().flat_map(sides).flatten());
        rooms.resize_with(rooms.len().max(edges.len() + 1), Vec::new);
        rooms.iter_mut().for_each(Vec::clear);

        let mut seen = Seen::default();
        seen.has_nan = for_each_piece::<T, 256>(group, |piece| {
            seen.count += piece.len() as u64;
            let hashes = piece.iter().map(|sample| hash(sample.identity()));
            seen.checksum = hashes.fold(seen.checksum, u64::wrapping_add);
            match edges[..] {
                _ if brackets.is_none() => {}
                [] | [0] => rooms[edges.len()].extend_from_slice(piece),
                _ => piece.iter().for_each(|&sample| {
                    rooms[edges.partition_point(|&edge| edge <= sample.to_key())].push(sample);
                }),
            }
        });
        seen.missing = group.size() as u64 - seen.count;

        let thinning = Thinning::of(pass, seen.count);
        let sketch = Sketch::of(rooms.iter_mut().skip(1).step_by(2), thinning);
        let bands = rooms.iter().step_by(2).enumerate();
        Self {
            seen,
            sketch,
            sums: (bands.filter_map(|(place, room)| Sums::of(place, room, pass))).collect(),
        }
    }

    /// That of all the partitions of `summaries`, which the same `pass` made.
    pub fn merged(summaries: impl Iterator<Item = Self>, pass: Pass) -> Self {
        let (mut seen, mut entries, mut sums) = (Seen::default(), Vec::new(), Vec::new());
        for summary in summaries {
            seen.count += summary.seen.count;
            seen.missing += summary.seen.missing;
            seen.has_nan |= summary.seen.has_nan;
            seen.checksum = seen.checksum.wrapping_add(summary.seen.checksum);
            entries.extend(summary.sketch.0);
            sums.extend(summary.sums);
        }
        sums.sort_by_key(|own| own.place);
        sums.dedup_by(|next, first| first.absorbs(next));
        // Every level of a tree adds its error, so merging adds less than a partition does.
        let finer = Thinning::of(pass, seen.count).map(|own| Thinning {
            keys: 2 * own.keys,
            ..own
        });
        let sketch = Sketch::merged(entries).thinned(finer);
        Self { seen, sketch, sums }
    }

    /// All that is known once this summary of every partition is added to the `earlier` passes' result.
    ///
    /// # Errors
    ///
    /// They met other samples.
    pub fn refining(mut self, earlier: Option<Self>) -> Result<Self, Changed> {
        let ends = (self.sums.iter()).flat_map(|own| Entry::between(own.ends, own.count));
        self.sketch.0.extend(ends);
        self.sketch = Sketch::merged(self.sketch.0);
        match earlier {
            Some(earlier) if earlier.seen != self.seen => Err(Changed),
            Some(earlier) if self.sketch.0.is_empty() => Ok(earlier),
            Some(earlier) => Ok(Self {
                sketch: self.sketch.intersection(&earlier.sketch),
                ..self
            }),
            None => Ok(self),
        }
    }

    /// That of the same `i64` samples as `f64`, unless one is too long for that.
    pub fn into_floats(mut self) -> Option<Self> {
        let keys = self.sketch.0.iter_mut().map(|entry| &mut entry.key);
        for key in keys.chain(self.sums.iter_mut().flat_map(|own| &mut own.ends)) {
            *key = as_float(*key)?;
        }
        // The unit of a sum of floats is the smallest one.
        let bits = f64::MANTISSA_DIGITS as i32 - f64::MIN_EXP;
        for (total, power) in self
            .sums
            .iter_mut()
            .flat_map(|own| own.totals.iter_mut().zip(1..))
        {
            *total = total.take().map(|total| total << (bits * power));
        }
        Some(self)
    }

    /// A number that changes with the samples and with `salt`, but not with their order or the pass.
    /// That of two partitions together is the wrapping sum of theirs.
    pub fn fingerprint(&self, salt: u64) -> u64 {
        let missing = self.seen.missing.wrapping_mul(hash(0));
        (self.seen.checksum.wrapping_add(missing)).wrapping_mul(hash(salt) | 1)
    }

    /// How many samples there are.
    pub fn count(&self) -> u64 {
        self.seen.count
    }

    /// Whether a sample was NaN.
    pub fn has_nan(&self) -> bool {
        self.seen.has_nan
    }

    /// Some of the distinct samples. It has them all if they are few.
    pub fn values<T: Keyed>(&self) -> impl Iterator<Item = T> {
        self.sketch.0.iter().map(|entry| T::of_key(entry.key))
    }
}

/// Spreads every bit of `key` over the result, by folding a product with the digits of two constants.
#[inline(always)]
fn hash(key: u64) -> u64 {
    let product = u128::from(key ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}

impl Sums {
    fn of<T: Keyed>(place: usize, samples: &[T], pass: Pass) -> Option<Self> {
        let ends = [
            winsor_core::min(samples).ok()?,
            winsor_core::max(samples).ok()?,
        ];
        let totals = Band::of(samples, ends, pass.powers).totals;
        let signed = |(is_negative, limbs)| match is_negative {
            true => BigInt::new(Sign::Minus, limbs),
            false => BigInt::new(Sign::Plus, limbs),
        };
        Some(Self {
            place,
            count: samples.len() as u64,
            ends: ends.map(T::to_key),
            totals: totals.map(|total| total.map(signed)),
        })
    }

    /// Takes in the `other`, if that lies between the same brackets.
    fn absorbs(&mut self, other: &Self) -> bool {
        if self.place == other.place {
            self.count += other.count;
            self.ends = [
                self.ends[0].min(other.ends[0]),
                self.ends[1].max(other.ends[1]),
            ];
            for (own, other) in self.totals.iter_mut().zip(&other.totals) {
                *own = own
                    .take()
                    .zip(other.as_ref())
                    .map(|(own, other)| own + other);
            }
        }
        self.place == other.place
    }

    pub fn band<T: Keyed>(&self) -> Band<T> {
        let parts = |total: &BigInt| {
            (
                total.sign() == Sign::Minus,
                total.magnitude().to_u32_digits(),
            )
        };
        Band {
            ends: self.ends.map(T::of_key),
            totals: self
                .totals
                .each_ref()
                .map(|total| total.as_ref().map(parts)),
        }
    }
}
