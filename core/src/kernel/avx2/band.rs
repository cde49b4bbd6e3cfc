//! Gathering the samples of a band of keys at the front, in one pass that also notices NaN.

use core::arch::x86_64::*;
use core::hint::select_unpredictable;
use core::mem;
use core::ops::Range;

use super::lanes::{self, Threshold};
use super::partition::{partition_by, step};
use crate::base::{Key, Ordered, part, sample_at, swap};
use crate::kernel::{Band, BandCounts};

/// Samples whose membership of the band fits one word.
const BLOCK: usize = 64;
/// Members are listed this many at a time, so that most blocks take the same branches.
const ROUND: usize = 8;
/// The samples that are scanned before their members move. They stay in the first-level cache.
const STRETCH: usize = 1024;

/// Shorter inputs have wider bands, which are cheaper to partition than to pick out.
const PICKING_FROM: usize = 1 << 15;

/// Sorts vectors into the band and the rest.
struct Sieve<T> {
    start: Threshold<T>,
    end: Threshold<T>,
    /// In each lane, how many samples were not below the band.
    reaching: __m256i,
    nans: __m256i,
}

impl<T: Ordered> Sieve<T> {
    #[inline]
    #[target_feature(enable = "avx2")]
    fn new(keys: &Range<T::Key>) -> Self {
        Self {
            start: Threshold::new(keys.start.minus(Key::ONE)),
            end: Threshold::new(keys.end.minus(Key::ONE)),
            reaching: _mm256_setzero_si256(),
            nans: _mm256_setzero_si256(),
        }
    }

    /// All ones where a sample lies in the band.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn sift(&mut self, samples: __m256i) -> __m256i {
        let reaches = self.start.is_above(samples);
        self.reaching = lanes::tally::<T>(self.reaching, reaches);
        self.nans = _mm256_or_si256(self.nans, lanes::are_nan::<T>(samples));
        _mm256_andnot_si256(self.end.is_above(samples), reaches)
    }

    /// The count of the first `lane_count` lanes, which starts again from zero.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn take_reaching(&mut self, lane_count: usize) -> usize {
        let mut counts = [T::NIL; 16];
        lanes::store(&mut counts, 0, self.reaching);
        self.reaching = _mm256_setzero_si256();
        let counts = counts.iter().take(lane_count);
        counts.map(|count| count.bits().limb(0) as usize).sum()
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn has_nan(&self) -> bool {
        lanes::bits::<T>(self.nans) != 0
    }
}

/// For `keys` that start above zero and are not empty.
#[target_feature(enable = "avx2,bmi1,popcnt")]
pub fn gather<T: Ordered>(samples: &mut [T], keys: Range<T::Key>) -> BandCounts {
    let mut sieve = Sieve::new(&keys);
    let sifted = samples.len() - samples.len() % BLOCK;
    let blocks = part(samples, 0..sifted);
    let mut band = if sifted < PICKING_FROM {
        partition(blocks, &mut sieve)
    } else {
        pick_out(blocks, &mut sieve)
    };
    let mut has_nan = sieve.has_nan();
    for index in sifted..samples.len() {
        let sample = sample_at(samples, index);
        has_nan |= sample.is_not_a_number();
        band.below += usize::from(sample.key() < keys.start);
        // Swapping a sample with itself is cheaper than a branch that is often mispredicted.
        let is_member = (sample.key() >= keys.start) & (sample.key() < keys.end);
        swap(
            samples,
            select_unpredictable(is_member, band.len, index),
            index,
        );
        band.len += usize::from(is_member);
    }
    BandCounts { band, has_nan }
}

/// For whole blocks, and too few of them to overflow a lane's count.
#[inline]
#[target_feature(enable = "avx2,bmi1,popcnt")]
fn partition<T: Ordered>(samples: &mut [T], sieve: &mut Sieve<T>) -> Band {
    let others = partition_by(samples, |vector| sieve.sift(vector), |_| false);
    let band = Band {
        below: samples.len() - sieve.take_reaching(step::<T>()),
        len: samples.len() - others,
    };
    if let Some((others, members)) = samples.split_at_mut_checked(others) {
        for (other, member) in others.iter_mut().zip(members.iter_mut().rev()) {
            mem::swap(other, member);
        }
    }
    band
}

/// For whole blocks. Only the members move, and reading the others is several times faster.
#[inline]
#[target_feature(enable = "avx2,bmi1,popcnt")]
fn pick_out<T: Ordered>(samples: &mut [T], sieve: &mut Sieve<T>) -> Band {
    let (total, width) = (samples.len(), lanes::count::<T>());
    let mut band = Band {
        below: total,
        len: 0,
    };
    let mut members = [0_u16; STRETCH + ROUND];
    for stretch_start in (0..total).step_by(STRETCH) {
        let stretch = part(samples, stretch_start..total.min(stretch_start + STRETCH));
        let mut member_count = 0;
        for (index, block) in stretch.as_chunks::<BLOCK>().0.iter().enumerate() {
            let mut inside = 0;
            for vector in 0..BLOCK / width {
                let first = vector * width;
                inside |= lanes::bits::<T>(sieve.sift(lanes::load(block, first))) << first;
            }
            let unlisted = members.get_mut(member_count..).unwrap_or_default();
            member_count += list(inside, index * BLOCK, unlisted);
        }
        band.below -= sieve.take_reaching(width);
        for &member in members.iter().take(member_count) {
            swap(samples, band.len, stretch_start + usize::from(member));
            band.len += 1;
        }
    }
    band
}

/// Writes `first` plus the position of each one bit, and perhaps more after them. Counts the bits.
#[inline(always)]
fn list(mut bits: u64, first: usize, members: &mut [u16]) -> usize {
    let count = bits.count_ones() as usize;
    for round in members.as_chunks_mut::<ROUND>().0 {
        for member in round {
            *member = (first + bits.trailing_zeros() as usize) as u16;
            bits &= bits.wrapping_sub(1);
        }
        if bits == 0 {
            break;
        }
    }
    count
}
