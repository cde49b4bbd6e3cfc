//! The two passes of selection in AVX-512, whose masks and packing of lanes need no tables.

use core::arch::x86_64::*;

use super::lanes;
use crate::base::{Kind, Ordered, part_of};
use crate::kernel::sieve::{BracketMode, Catch, STRETCH, Sieve};

/// The samples in a vector.
const fn count<T>() -> usize {
    size_of::<__m512i>() / size_of::<T>()
}

/// So many low bits, of at most 64.
#[inline(always)]
fn low_bits(count: usize) -> u64 {
    ((1_u128 << count) - 1) as u64
}

/// The first vector of `samples`, with zeros after their end.
#[inline]
#[target_feature(enable = "avx512vbmi2")]
fn load<T: Ordered>(samples: &[T]) -> __m512i {
    let bytes = low_bits(size_of_val(samples).min(size_of::<__m512i>()));
    // SAFETY: only the bytes of the slice are read, and `Ordered` promises plain bits.
    unsafe { _mm512_maskz_loadu_epi8(bytes, samples.as_ptr().cast()) }
}

/// Writes the `chosen` lanes side by side at `place`, and returns the place after them.
///
/// # Safety
/// `place` must be valid for that many samples.
#[inline]
#[target_feature(enable = "avx512vbmi2,bmi2,popcnt")]
unsafe fn write_chosen<T: Ordered>(vector: __m512i, chosen: u64, place: *mut T) -> *mut T {
    // Packing straight to memory is many times slower on some CPUs.
    let packed = match size_of::<T>() {
        2 => _mm512_maskz_compress_epi16(chosen as u32, vector),
        4 => _mm512_maskz_compress_epi32(chosen as u16, vector),
        _ => _mm512_maskz_compress_epi64(chosen as u8, vector),
    };
    let written = chosen.count_ones();
    let lanes = _bzhi_u64(u64::MAX, written);
    // SAFETY: the caller vouches for these lanes, and `Ordered` promises that any bits are a sample.
    unsafe {
        match size_of::<T>() {
            2 => _mm512_mask_storeu_epi16(place.cast(), lanes as u32, packed),
            4 => _mm512_mask_storeu_epi32(place.cast(), lanes as u16, packed),
            _ => _mm512_mask_storeu_epi64(place.cast(), lanes as u8, packed),
        }
        place.add(written as usize)
    }
}

#[inline]
#[target_feature(enable = "avx512vbmi2")]
fn splat<T>(bits: u64) -> __m512i {
    match size_of::<T>() {
        2 => _mm512_set1_epi16(bits as i16),
        4 => _mm512_set1_epi32(bits as i32),
        _ => _mm512_set1_epi64(bits as i64),
    }
}

/// As [`lanes::keys`].
#[inline]
#[target_feature(enable = "avx512vbmi2")]
fn keys<T: Ordered>(samples: __m512i) -> __m512i {
    let sign = splat::<T>(lanes::sign_bit::<T>());
    let flips = match (T::KIND, size_of::<T>()) {
        (Kind::Signed, _) => return samples,
        (Kind::Unsigned, _) => sign,
        (Kind::Float, 4) => _mm512_andnot_si512(sign, _mm512_srai_epi32::<31>(samples)),
        (Kind::Float, _) => _mm512_andnot_si512(sign, _mm512_srai_epi64::<63>(samples)),
    };
    _mm512_xor_si512(samples, flips)
}

/// A bit for each lane in which `left` is greater as a signed integer.
#[inline]
#[target_feature(enable = "avx512vbmi2")]
fn greater<T>(left: __m512i, right: __m512i) -> u64 {
    match size_of::<T>() {
        2 => _mm512_cmpgt_epi16_mask(left, right).into(),
        4 => _mm512_cmpgt_epi32_mask(left, right).into(),
        _ => _mm512_cmpgt_epi64_mask(left, right).into(),
    }
}

/// Closes up the samples with keys of at most `bound`, and writes the others from `spill` on.
/// Returns how many those are.
///
/// # Safety
/// Samples must have 16, 32 or 64 bits, and `spill` must be valid for as many as `chunk` has.
#[target_feature(enable = "avx512vbmi2,bmi2,popcnt")]
pub unsafe fn split<T: Ordered>(chunk: &mut [T], bound: T::Key, spill: *mut T) -> usize {
    let bound = splat::<T>(lanes::signed::<T>(bound));
    let (start, len) = (chunk.as_mut_ptr(), chunk.len());
    let (mut lows, mut highs) = (start, spill);
    // SAFETY: the lows are written over samples already read, and the highs are no more than those.
    unsafe {
        let mut step = |offset: usize, lanes: usize| {
            let vector = load(core::slice::from_raw_parts(start.add(offset), lanes));
            let (is_high, all) = (greater::<T>(keys::<T>(vector), bound), low_bits(lanes));
            lows = write_chosen(vector, !is_high & all, lows);
            highs = write_chosen(vector, is_high & all, highs);
        };
        let rest = len % count::<T>();
        (0..len / count::<T>()).for_each(|nth| step(nth * count::<T>(), count::<T>()));
        step(len - rest, rest);
        highs.offset_from_unsigned(spill)
    }
}

/// Adds one to the `chosen` lanes of `counts`.
#[inline]
#[target_feature(enable = "avx512vbmi2")]
fn tally<T>(counts: __m512i, chosen: u64) -> __m512i {
    let one = splat::<T>(1);
    match size_of::<T>() {
        2 => _mm512_mask_add_epi16(counts, chosen as u32, counts, one),
        4 => _mm512_mask_add_epi32(counts, chosen as u16, counts, one),
        _ => _mm512_mask_add_epi64(counts, chosen as u8, counts, one),
    }
}

/// Sifts the whole vectors of `stretch`, and returns how many samples those are.
#[target_feature(enable = "avx512vbmi2,bmi2,popcnt")]
pub fn sift<T: Ordered>(
    sieve: &mut Sieve<T::Key>,
    stretch: &[T],
    room: &mut [T],
    catch: &mut Catch,
) -> usize {
    use BracketMode::{Between, One, Two};
    let whole = part_of(
        stretch,
        0..stretch.len().min(STRETCH) / count::<T>() * count::<T>(),
    );
    match sieve.mode {
        One => sift_by::<T, { One as u8 }>(sieve, whole, room, catch),
        Two => sift_by::<T, { Two as u8 }>(sieve, whole, room, catch),
        Between => sift_by::<T, { Between as u8 }>(sieve, whole, room, catch),
    }
    whole.len()
}

/// For at most a [`STRETCH`] of samples.
#[inline]
#[target_feature(enable = "avx512vbmi2,bmi2,popcnt")]
fn sift_by<T: Ordered, const MODE: u8>(
    sieve: &mut Sieve<T::Key>,
    stretch: &[T],
    room: &mut [T],
    catch: &mut Catch,
) {
    let end = |key| splat::<T>(lanes::signed::<T>(key));
    let [first, second] = sieve.brackets;
    let (first, second) = (
        [end(first.low), end(first.high)],
        [end(second.low), end(second.high)],
    );
    let zero = _mm512_setzero_si512();
    let ([mut around_first, mut around_second], mut greatest_magnitudes) = ([[zero; 2]; 2], zero);
    let (copies, mut caught) = (room.len() >= stretch.len(), 0);
    let mut positions = load(&core::array::from_fn::<_, 32, _>(|lane| lane as u16));
    for samples in stretch.chunks_exact(count::<T>()) {
        lanes::prefetch(samples);
        let vector = load(samples);
        if T::KIND == Kind::Float {
            let magnitudes = _mm512_andnot_si512(splat::<T>(lanes::sign_bit::<T>()), vector);
            greatest_magnitudes = match size_of::<T>() {
                4 => _mm512_max_epi32(greatest_magnitudes, magnitudes),
                _ => _mm512_max_epi64(greatest_magnitudes, magnitudes),
            };
        }
        let keys = keys::<T>(vector);
        let sides = |[low, high]: [__m512i; 2], [below, above]: &mut [__m512i; 2]| {
            let (is_below, is_above) = (greater::<T>(low, keys), greater::<T>(keys, high));
            (*below, *above) = (tally::<T>(*below, is_below), tally::<T>(*above, is_above));
            (is_below, is_above)
        };
        let (below, above_first) = sides(first, &mut around_first);
        let members = low_bits(count::<T>())
            & if MODE == BracketMode::One as u8 {
                !(below | above_first)
            } else {
                let (below_second, above) = sides(second, &mut around_second);
                if MODE == BracketMode::Two as u8 {
                    !(below | above_first & below_second | above)
                } else {
                    above_first & below_second
                }
            };
        // SAFETY: `caught` is at most the number of samples before these, and all of them fit.
        unsafe {
            if copies {
                write_chosen(vector, members, room.as_mut_ptr().add(caught));
            } else {
                write_chosen(positions, members, catch.positions.as_mut_ptr().add(caught));
                positions = _mm512_add_epi16(positions, splat::<u16>(count::<T>() as u64));
            }
        }
        caught += members.count_ones() as usize;
    }
    *(if copies {
        &mut catch.copied
    } else {
        &mut catch.listed
    }) = caught;
    if MODE == BracketMode::One as u8 {
        around_second = around_first;
    }
    let totals = sieve.outside.as_flattened_mut().iter_mut();
    for (total, &counts) in totals.zip([around_first, around_second].as_flattened()) {
        // A lane has counted at most 128 samples, so only its lowest byte is used.
        *total += _mm512_reduce_add_epi64(_mm512_sad_epu8(counts, zero)) as usize;
    }
    let infinity = match size_of::<T>() {
        4 => f32::INFINITY.to_bits().into(),
        _ => f64::INFINITY.to_bits(),
    };
    sieve.has_nan |=
        T::KIND == Kind::Float && greater::<T>(greatest_magnitudes, splat::<T>(infinity)) != 0;
}
