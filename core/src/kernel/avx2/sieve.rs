//! Sifting a vector at a time.

use core::arch::x86_64::*;

use super::lanes::{self, Threshold};
use crate::base::Ordered;
use crate::kernel::sieve::{Listed, Mesh, STRETCH, Sieve};

/// The samples whose membership makes a word.
const BLOCK: usize = 64;
/// Members are listed this many at a time, so that most blocks take the same branches.
const ROUND: usize = 8;
/// The processor's own prefetching stops at each page, and while the caller works on a stretch.
const AHEAD_BYTES: usize = 4096;

/// As [`Sieve::sift`], for the whole blocks of `stretch`. Says how many samples those are, and how
/// many of them members.
#[target_feature(enable = "avx2,bmi1,popcnt")]
pub fn sift<T: Ordered>(
    sieve: &mut Sieve<T::Key>,
    stretch: &[T],
    listed: &mut Listed,
) -> (usize, usize) {
    let (blocks, mut strangers) = (stretch.as_chunks().0, [0; STRETCH / BLOCK]);
    match sieve.mesh {
        Mesh::One => mark::<T, { Mesh::One as u8 }>(sieve, blocks, &mut strangers),
        Mesh::Two => mark::<T, { Mesh::Two as u8 }>(sieve, blocks, &mut strangers),
        Mesh::Between => mark::<T, { Mesh::Between as u8 }>(sieve, blocks, &mut strangers),
    }
    let mut count = 0;
    for (block, bits) in strangers.into_iter().enumerate().take(blocks.len()) {
        let room = listed.get_mut(count..).unwrap_or_default();
        count += list(!bits, block * BLOCK, room);
    }
    (blocks.len() * BLOCK, count)
}

/// Counts, and sets a bit for each sample that is no member.
#[inline]
#[target_feature(enable = "avx2,bmi1,popcnt")]
fn mark<T: Ordered, const MESH: u8>(
    sieve: &mut Sieve<T::Key>,
    blocks: &[[T; BLOCK]],
    strangers: &mut [u64],
) {
    let zero = _mm256_setzero_si256();
    let [first, second] = sieve.brackets;
    let [first, second] = [
        [Threshold::<T>::new(first.low), Threshold::new(first.high)],
        [Threshold::new(second.low), Threshold::new(second.high)],
    ];
    let ([mut around_first, mut around_second], mut nans) = ([[zero; 2]; 2], zero);
    // Two vectors at a time, whose masks are halved to fill one.
    let sides =
        |[low, high]: &[Threshold<T>; 2], [below, above]: &mut [__m256i; 2], [a, b]: [_; 2]| {
            let sides = (
                lanes::halved::<T>(low.is_below(a), low.is_below(b)),
                lanes::halved::<T>(high.is_above(a), high.is_above(b)),
            );
            (*below, *above) = (
                lanes::tally_halved::<T>(*below, sides.0),
                lanes::tally_halved::<T>(*above, sides.1),
            );
            sides
        };
    let step = 2 * lanes::count::<T>();
    for (block, word) in blocks.iter().zip(strangers) {
        let mut bits = 0;
        for (nth, pair) in block.chunks_exact(step).enumerate() {
            _mm_prefetch::<_MM_HINT_T1>(pair.as_ptr().cast::<i8>().wrapping_add(AHEAD_BYTES));
            let pair = [lanes::load(pair, 0), lanes::load(pair, step / 2)];
            nans = _mm256_or_si256(nans, lanes::either_is_nan::<T>(pair[0], pair[1]));
            let (below, above_first) = sides(&first, &mut around_first, pair);
            let mask = if MESH == Mesh::One as u8 {
                _mm256_or_si256(below, above_first)
            } else {
                let (below_second, above) = sides(&second, &mut around_second, pair);
                let between = _mm256_and_si256(above_first, below_second);
                if MESH == Mesh::Two as u8 {
                    _mm256_or_si256(between, _mm256_or_si256(below, above))
                } else {
                    _mm256_cmpeq_epi8(between, zero)
                }
            };
            bits |= u64::from(lanes::halved_bits::<T>(mask)) << (nth * step);
        }
        *word = bits;
    }
    if MESH == Mesh::One as u8 {
        around_second = around_first;
    }
    let totals = sieve.outside.as_flattened_mut();
    for (total, &counts) in totals
        .iter_mut()
        .zip([around_first, around_second].as_flattened())
    {
        *total += lanes::total(counts);
    }
    sieve.has_nan |= _mm256_movemask_epi8(nans) != 0;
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
