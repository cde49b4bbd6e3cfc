//! Sifting two vectors at a time.

use core::arch::x86_64::*;

use super::lanes;
use super::members::{self, BLOCK};
use crate::base::{Ordered, part_of};
use crate::kernel::sieve::{BracketMode, Catch, STRETCH, Sieve};

/// Sifts the whole blocks of `stretch` with vectors, and returns how many samples those are.
#[target_feature(enable = "avx2,bmi1,popcnt")]
pub fn sift<T: Ordered>(
    sieve: &mut Sieve<T::Key>,
    stretch: &[T],
    room: &mut [T],
    catch: &mut Catch,
) -> usize {
    let blocks = stretch.as_chunks().0;
    let mut ends = sieve.brackets.iter().flat_map(|keys| [keys.low, keys.high]);
    let outside = if ends.all(lanes::is_normal_float::<T>) {
        sift_as::<T, true>(sieve, blocks)
    } else {
        sift_as::<T, false>(sieve, blocks)
    };
    if room.len() >= blocks.len() * BLOCK {
        catch.copied = members::copy(blocks, &outside, room);
    } else {
        catch.listed = members::list(part_of(&outside, 0..blocks.len()), &mut catch.positions);
    }
    blocks.len() * BLOCK
}

/// Counts, and gives a word for each block, with a bit for each sample that is no member. Comparing
/// `FLOATS` spares making their keys.
#[inline]
#[target_feature(enable = "avx2,bmi1,popcnt")]
fn sift_as<T: Ordered, const FLOATS: bool>(
    sieve: &mut Sieve<T::Key>,
    blocks: &[[T; BLOCK]],
) -> [u64; STRETCH / BLOCK] {
    match sieve.mode {
        BracketMode::One => sift_by::<T, FLOATS, { BracketMode::One as u8 }>(sieve, blocks),
        BracketMode::Two => sift_by::<T, FLOATS, { BracketMode::Two as u8 }>(sieve, blocks),
        BracketMode::Between => sift_by::<T, FLOATS, { BracketMode::Between as u8 }>(sieve, blocks),
    }
}

#[inline]
#[target_feature(enable = "avx2,bmi1,popcnt")]
fn sift_by<T: Ordered, const FLOATS: bool, const MODE: u8>(
    sieve: &mut Sieve<T::Key>,
    blocks: &[[T; BLOCK]],
) -> [u64; STRETCH / BLOCK] {
    let zero = _mm256_setzero_si256();
    let [first, second] = sieve.brackets;
    let comparable = |samples| {
        if FLOATS {
            samples
        } else {
            lanes::keys::<T>(samples)
        }
    };
    let greater = |left, right| {
        if FLOATS {
            lanes::greater_float::<T>(left, right)
        } else {
            lanes::greater::<T>(left, right)
        }
    };
    let end = |key| comparable(lanes::splat_sample(T::from_key(key)));
    let [first, second] = [
        [end(first.low), end(first.high)],
        [end(second.low), end(second.high)],
    ];
    let ([mut around_first, mut around_second], mut nans) = ([[zero; 2]; 2], zero);
    let sides = |[low, high]: [__m256i; 2], [below, above]: &mut [__m256i; 2], [a, b]: [_; 2]| {
        let is_below = lanes::halved::<T>(greater(low, a), greater(low, b));
        let is_above = lanes::halved::<T>(greater(a, high), greater(b, high));
        *below = lanes::tally_halved::<T>(*below, is_below);
        *above = lanes::tally_halved::<T>(*above, is_above);
        (is_below, is_above)
    };
    let step = 2 * lanes::count::<T>();
    // A bit for each sample of the two vectors from `offset` that is no member.
    let mut outside = |block: &[T; BLOCK], offset: usize| {
        lanes::prefetch(part_of(block, offset..BLOCK));
        let [a, b] = [
            lanes::load(block, offset),
            lanes::load(block, offset + step / 2),
        ];
        nans = lanes::opaque(_mm256_or_si256(nans, lanes::either_is_nan::<T>(a, b)));
        let keys = [comparable(a), comparable(b)];
        let (below, above_first) = sides(first, &mut around_first, keys);
        let mask = if MODE == BracketMode::One as u8 {
            _mm256_or_si256(below, above_first)
        } else {
            let (below_second, above) = sides(second, &mut around_second, keys);
            let between = _mm256_and_si256(above_first, below_second);
            if MODE == BracketMode::Two as u8 {
                _mm256_or_si256(between, _mm256_or_si256(below, above))
            } else {
                _mm256_cmpeq_epi8(between, zero)
            }
        };
        u64::from(lanes::halved_bits::<T>(mask))
    };

    let mut words = [0_u64; STRETCH / BLOCK];
    for (word, block) in words.iter_mut().zip(blocks) {
        let mut bits = 0_u64;
        for offset in (0..BLOCK).step_by(step) {
            // Shifting by `offset` is slow where the loop is not unrolled.
            bits = (bits | outside(block, offset)).rotate_right(step as u32);
        }
        *word = bits;
    }

    if MODE == BracketMode::One as u8 {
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
    words.map(lanes::in_order::<T>)
}
