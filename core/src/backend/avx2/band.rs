//! Gathering the few samples of a narrow band of keys. The others are only read, which is several
//! times faster than moving them.

use core::arch::x86_64::*;
use core::ops::Range;

use super::lanes::{self, Threshold};
use crate::backend::Band;
use crate::sample::{Encoding, Key};
use crate::select::{part, sample_at, swap};

/// Samples whose membership of the band fits one word.
const BLOCK: usize = 64;
/// Members are listed this many at a time, so that most blocks take the same branches.
const ROUND: usize = 8;
/// The samples that are scanned before their members move. They stay in the first-level cache.
const STRETCH: usize = 1024;

/// For `keys` that start above zero and are not empty.
#[target_feature(enable = "avx2,bmi1,popcnt")]
pub fn gather<T: Encoding>(samples: &mut [T], keys: Range<T::Key>) -> Band {
    let [start, end] = [keys.start, keys.end].map(|key| key.minus(Key::ONE));
    let (start, end) = (Threshold::<T>::new(start), Threshold::<T>::new(end));
    let zero = _mm256_setzero_si256();
    let (mut gathered, mut reaching) = (0, zero);
    let mut members = [0_u16; STRETCH + ROUND];
    let offset = samples.len() - samples.len() % BLOCK;
    for stretch_start in (0..offset).step_by(STRETCH) {
        let stretch = part(samples, stretch_start..offset.min(stretch_start + STRETCH));
        let mut member_count = 0;
        for (index, block) in stretch.as_chunks::<BLOCK>().0.iter().enumerate() {
            let (mut inside, mut block_reaching) = (0_u64, zero);
            for vector in 0..BLOCK / lanes::count::<T>() {
                let first = vector * lanes::count::<T>();
                let vector = lanes::load(block, first);
                let reaches = start.is_above(vector);
                block_reaching = lanes::tally::<T>(block_reaching, reaches);
                inside |=
                    lanes::bits::<T>(_mm256_andnot_si256(end.is_above(vector), reaches)) << first;
            }
            // No lane has counted beyond its lowest byte, so the bytes can be summed.
            reaching = _mm256_add_epi64(reaching, _mm256_sad_epu8(block_reaching, zero));
            member_count += list(
                inside,
                index * BLOCK,
                members.get_mut(member_count..).unwrap_or_default(),
            );
        }
        for &member in members.iter().take(member_count) {
            swap(samples, gathered, stretch_start + usize::from(member));
            gathered += 1;
        }
    }

    let mut sums = [0_u64; 4];
    lanes::store(&mut sums, 0, reaching);
    let mut below = offset - sums.iter().sum::<u64>() as usize;
    for index in offset..samples.len() {
        let key = sample_at(samples, index).key();
        below += usize::from(key < keys.start);
        if keys.contains(&key) {
            swap(samples, gathered, index);
            gathered += 1;
        }
    }
    Band {
        below,
        len: gathered,
    }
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
