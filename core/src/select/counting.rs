//! Read-only selection: count the keys by their leading digit, keep the bucket that holds the
//! rank, and go on to the next digit.

use core::ops::RangeInclusive;

use super::settle;
use crate::base::{Key, Ordered, Runs, cpu, part, probe, sample_at};

/// A CPU with stack to spare copies this few candidates and selects among them in place.
const GATHER_UP_TO: usize = 256;

/// The sample of `rank` among `count` whose keys all lie in `keys`.
// A copy for each rank that a statistic asks for would fill the flash of an AVR.
#[cfg_attr(target_arch = "avr", inline(never))]
#[cfg_attr(not(target_arch = "avr"), inline)]
pub fn select<T: Ordered>(
    source: &impl Runs<T>,
    count: u32,
    keys: RangeInclusive<T::Key>,
    rank: u32,
) -> T {
    let mut bucket = Bucket {
        low: *keys.start(),
        high: *keys.end(),
        count,
        rank,
    };
    if cpu::is_small() {
        // Sixteen counters take 64 bytes of stack.
        while bucket.low < bucket.high {
            bucket.narrow::<T, 16>(source);
        }
        return T::from_key(bucket.low);
    }
    while bucket.low < bucket.high {
        if bucket.count as usize <= GATHER_UP_TO {
            return match bucket.count {
                ..=16 => bucket.gather::<T, 16>(source),
                _ => bucket.gather::<T, GATHER_UP_TO>(source),
            };
        }
        bucket.narrow::<T, 1024>(source);
    }
    T::from_key(bucket.low)
}

/// The `count` samples with keys in `low..=high`, of which the one of `rank` is wanted.
struct Bucket<K> {
    low: K,
    high: K,
    count: u32,
    rank: u32,
}

impl<K: Key> Bucket<K> {
    #[inline]
    fn narrow<T: Ordered<Key = K>, const DIGITS: usize>(&mut self, source: &impl Runs<T>) {
        let (low, width) = (self.low, self.high.minus(self.low));
        let shift = width.bit_len().saturating_sub(DIGITS.trailing_zeros());
        let mut counts = [0_u32; DIGITS];
        source.for_each_run(|run| {
            probe::record_work(run.len());
            for sample in run {
                let offset = sample.key().minus(low);
                if offset <= width
                    && let Some(count) = counts.get_mut(offset.shifted_down(shift).limb(0) as usize)
                {
                    *count += 1;
                }
            }
        });
        let step = K::ONE.shifted_up(shift);
        for &count in &counts {
            self.count = count;
            if self.rank < count {
                break;
            }
            self.rank -= count;
            self.low = self.low.plus(step);
        }
        // The counts fall short of the rank only if something wrote to the samples meanwhile.
        if self.low.minus(low) > width {
            self.low = self.high;
        }
        self.high = self
            .low
            .plus(step.minus(K::ONE).min(self.high.minus(self.low)));
    }

    fn gather<T: Ordered<Key = K>, const ROOM: usize>(&self, source: &impl Runs<T>) -> T {
        let mut candidates = [T::from_key(self.low); ROOM];
        let mut free = candidates.iter_mut();
        let width = self.high.minus(self.low);
        source.for_each_run(|run| {
            probe::record_work(run.len());
            let inside = run
                .iter()
                .filter(|sample| sample.key().minus(self.low) <= width);
            inside
                .zip(&mut free)
                .for_each(|(sample, place)| *place = *sample);
        });
        let last = (self.count as usize).saturating_sub(1);
        let rank = last.min(self.rank as usize);
        settle(part(&mut candidates, 0..last + 1), rank);
        sample_at(&candidates, rank)
    }
}
