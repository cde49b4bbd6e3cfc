//! Sifting two vectors at a time.

use core::arch::x86_64::*;

use super::lanes;
use super::partition::lows_first;
use crate::base::Ordered;
use crate::kernel::sieve::{Catch, Mesh, ROUND, Sieve};

/// The samples whose membership makes a word.
const BLOCK: usize = 64;
/// The processor's own prefetching stops at each page, and while the caller works on a stretch.
const AHEAD_BYTES: usize = 4096;

/// As [`Sieve::sift`], for the whole blocks of `stretch`. Says how many samples those are.
#[target_feature(enable = "avx2,bmi1,popcnt")]
pub fn sift<T: Ordered>(
    sieve: &mut Sieve<T::Key>,
    stretch: &[T],
    room: &mut [T],
    catch: &mut Catch,
) -> usize {
    let blocks = stretch.as_chunks().0;
    match sieve.mesh {
        Mesh::One => sift_by::<T, { Mesh::One as u8 }>(sieve, blocks, room, catch),
        Mesh::Two => sift_by::<T, { Mesh::Two as u8 }>(sieve, blocks, room, catch),
        Mesh::Between => sift_by::<T, { Mesh::Between as u8 }>(sieve, blocks, room, catch),
    }
    blocks.len() * BLOCK
}

#[inline]
#[target_feature(enable = "avx2,bmi1,popcnt")]
fn sift_by<T: Ordered, const MESH: u8>(
    sieve: &mut Sieve<T::Key>,
    blocks: &[[T; BLOCK]],
    room: &mut [T],
    catch: &mut Catch,
) {
    let zero = _mm256_setzero_si256();
    let [first, second] = sieve.brackets;
    let end = |key| lanes::splat_key(T::from_key(key));
    let [first, second] = [
        [end(first.low), end(first.high)],
        [end(second.low), end(second.high)],
    ];
    let ([mut around_first, mut around_second], mut nans) = ([[zero; 2]; 2], zero);
    let sides = |[low, high]: [__m256i; 2], [below, above]: &mut [__m256i; 2], [a, b]: [_; 2]| {
        let is_below = lanes::halved::<T>(lanes::greater::<T>(low, a), lanes::greater::<T>(low, b));
        let is_above =
            lanes::halved::<T>(lanes::greater::<T>(a, high), lanes::greater::<T>(b, high));
        *below = lanes::tally_halved::<T>(*below, is_below);
        *above = lanes::tally_halved::<T>(*above, is_above);
        (is_below, is_above)
    };
    let step = 2 * lanes::count::<T>();
    // A bit for each sample of the two vectors from `offset` that is no member.
    let mut strangers = |block: &[T; BLOCK], offset: usize| {
        let here = block.as_ptr().wrapping_add(offset).cast::<i8>();
        #[allow(unused_unsafe, reason = "Rust 1.88 needs it")]
        // SAFETY: a prefetch may name any address.
        unsafe {
            _mm_prefetch::<_MM_HINT_T1>(here.wrapping_add(AHEAD_BYTES))
        };
        let [a, b] = [
            lanes::load(block, offset),
            lanes::load(block, offset + step / 2),
        ];
        nans = lanes::opaque(_mm256_or_si256(nans, lanes::either_is_nan::<T>(a, b)));
        let keys = [lanes::keys::<T>(a), lanes::keys::<T>(b)];
        let (below, above_first) = sides(first, &mut around_first, keys);
        let mask = if MESH == Mesh::One as u8 {
            _mm256_or_si256(below, above_first)
        } else {
            let (below_second, above) = sides(second, &mut around_second, keys);
            let between = _mm256_and_si256(above_first, below_second);
            if MESH == Mesh::Two as u8 {
                _mm256_or_si256(between, _mm256_or_si256(below, above))
            } else {
                _mm256_cmpeq_epi8(between, zero)
            }
        };
        u64::from(lanes::halved_bits::<T>(mask)) << offset
    };

    let (copies, mut count) = (size_of::<T>() > 2 && room.len() >= blocks.len() * BLOCK, 0);
    for (nth, block) in blocks.iter().enumerate() {
        let mut bits = 0;
        for offset in (0..BLOCK).step_by(step) {
            bits |= strangers(block, offset);
        }
        if copies {
            copy(block, bits, room.get_mut(count..).unwrap_or_default());
        } else {
            list(
                !bits,
                nth * BLOCK,
                catch.positions.get_mut(count..).unwrap_or_default(),
            );
        }
        count += bits.count_zeros() as usize;
    }
    *(if copies {
        &mut catch.copied
    } else {
        &mut catch.listed
    }) = count;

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

/// Writes `first` plus the position of each one bit, and perhaps more after them.
#[inline(always)]
fn list(mut bits: u64, first: usize, positions: &mut [u16]) {
    for round in positions.as_chunks_mut::<ROUND>().0 {
        for position in round {
            *position = (first + bits.trailing_zeros() as usize) as u16;
            bits &= bits.wrapping_sub(1);
        }
        if bits == 0 {
            break;
        }
    }
}

/// Writes the 32- or 64-bit samples that are no `strangers`, and perhaps more after them.
#[inline]
#[target_feature(enable = "avx2,bmi1,popcnt")]
fn copy<T: Ordered>(block: &[T; BLOCK], strangers: u64, room: &mut [T]) {
    let (width, mut count) = (lanes::count::<T>(), 0);
    for offset in (0..BLOCK).step_by(width) {
        let own = ((strangers >> offset) % (1 << width)) as u8;
        let members =
            _mm256_permutevar8x32_epi32(lanes::load(block, offset), lows_first(own, width));
        lanes::store(room, count, members);
        count += width - own.count_ones() as usize;
    }
}
