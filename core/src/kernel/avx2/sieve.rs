//! Sifting a vector at a time, with no branch that depends on a sample.

use core::arch::x86_64::*;

use super::lanes::{self, Threshold};
use crate::base::Ordered;
use crate::kernel::sieve::{Listed, Mesh, STRETCH, Sieve};

/// The samples whose membership makes two bytes.
const GROUP: usize = 16;
/// The processor's own prefetching stops at each page, and while the caller works on a stretch.
const AHEAD_BYTES: usize = 4096;

/// For each byte, the positions of its zero bits.
#[allow(clippy::indexing_slicing, reason = "evaluated at compile time")]
static ZERO_BITS: [[u16; 8]; 256] = {
    let (mut positions, mut step) = ([[0; 8]; 256], 0);
    while step < 256 * 8 {
        let (byte, bit) = (step / 8_usize, step % 8);
        if byte >> bit & 1 == 0 {
            positions[byte][bit - (byte % (1 << bit)).count_ones() as usize] = bit as u16;
        }
        step += 1;
    }
    positions
};

/// As [`Sieve::sift`], for the whole groups of `stretch`. Says how many samples those are, and how
/// many of them members.
#[target_feature(enable = "avx2,bmi1,popcnt")]
pub fn sift<T: Ordered>(
    sieve: &mut Sieve<T::Key>,
    stretch: &[T],
    listed: &mut Listed,
) -> (usize, usize) {
    let groups = stretch.as_chunks().0;
    let members = match sieve.mesh {
        Mesh::One => sift_by::<T, { Mesh::One as u8 }>(sieve, groups, listed),
        Mesh::Two => sift_by::<T, { Mesh::Two as u8 }>(sieve, groups, listed),
        Mesh::Between => sift_by::<T, { Mesh::Between as u8 }>(sieve, groups, listed),
    };
    (groups.len() * GROUP, members)
}

#[inline]
#[target_feature(enable = "avx2,bmi1,popcnt")]
#[allow(clippy::indexing_slicing, reason = "each index is masked to fit")]
fn sift_by<T: Ordered, const MESH: u8>(
    sieve: &mut Sieve<T::Key>,
    groups: &[[T; GROUP]],
    listed: &mut Listed,
) -> usize {
    let zero = _mm256_setzero_si256();
    let [first, second] = sieve.brackets;
    let ends = [
        [Threshold::<T>::new(first.low), Threshold::new(first.high)],
        [Threshold::new(second.low), Threshold::new(second.high)],
    ];
    let (mut outside, mut nans) = ([[zero; 2]; 2], zero);
    let mut strangers = |samples: __m256i| {
        let mut sides = |bracket: usize| {
            let ([low, high], [below, above]) = (&ends[bracket], &mut outside[bracket]);
            let sides = (low.is_below(samples), high.is_above(samples));
            *below = lanes::tally::<T>(*below, sides.0);
            *above = lanes::tally::<T>(*above, sides.1);
            sides
        };
        nans = _mm256_or_si256(nans, lanes::are_nan::<T>(samples));
        let first = sides(0);
        if MESH == Mesh::One as u8 {
            return lanes::bits::<T>(_mm256_or_si256(first.0, first.1));
        }
        let second = sides(1);
        let between = _mm256_and_si256(first.1, second.0);
        if MESH == Mesh::Two as u8 {
            lanes::bits::<T>(_mm256_or_si256(between, _mm256_or_si256(first.0, second.1)))
        } else {
            lanes::bits::<T>(between) ^ ((1 << lanes::count::<T>()) - 1)
        }
    };

    let (mut count, mut start) = (0, _mm_setzero_si128());
    for group in groups {
        for line in (0..size_of_val(group)).step_by(64) {
            let ahead = group.as_ptr().cast::<i8>().wrapping_add(AHEAD_BYTES + line);
            _mm_prefetch::<_MM_HINT_T1>(ahead);
        }
        let mut bits = 0;
        for vector in 0..GROUP / lanes::count::<T>() {
            let offset = vector * lanes::count::<T>();
            bits |= strangers(lanes::load(group, offset)) << offset;
        }
        for byte in [bits as u8, (bits >> 8) as u8] {
            let room = &mut listed[count % STRETCH..][..8];
            // SAFETY: the row and the room each have eight 16-bit places.
            unsafe {
                let positions = _mm_loadu_si128(ZERO_BITS[usize::from(byte)].as_ptr().cast());
                _mm_storeu_si128(room.as_mut_ptr().cast(), _mm_add_epi16(positions, start));
            }
            count += 8 - byte.count_ones() as usize;
            start = _mm_add_epi16(start, _mm_set1_epi16(8));
        }
    }
    if MESH == Mesh::One as u8 {
        outside[1] = outside[0];
    }
    let totals = sieve.outside.as_flattened_mut();
    for (total, &counts) in totals.iter_mut().zip(outside.as_flattened()) {
        *total += lanes::total(counts);
    }
    sieve.has_nan |= lanes::bits::<T>(nans) != 0;
    count
}
