//! The few vector operations that the kernels are written in, for lanes as wide as `T`.

use core::arch::{asm, x86_64::*};
use core::marker::PhantomData;

use crate::base::{Key, Kind, Ordered};

/// The samples in a vector.
pub const fn count<T>() -> usize {
    size_of::<__m256i>() / size_of::<T>()
}

/// The vector that starts at `offset`, which never passes the end.
#[inline]
#[target_feature(enable = "avx2")]
pub fn load<T: Ordered>(samples: &[T], offset: usize) -> __m256i {
    debug_assert!(offset + count::<T>() <= samples.len());
    match samples.get(offset..offset.wrapping_add(count::<T>())) {
        // SAFETY: the slice is as long as a vector, and `Ordered` promises plain bits.
        Some(lanes) => unsafe { _mm256_loadu_si256(lanes.as_ptr().cast()) },
        None => _mm256_setzero_si256(),
    }
}

/// The processor's own prefetching stops at each page, and while the caller works on a stretch. Where
/// the samples are one row of many, this also reaches the next row before its pilot is drawn.
const AHEAD_BYTES: usize = 32 << 10;

#[inline]
#[target_feature(enable = "avx2")]
pub fn prefetch<T>(after: &[T]) {
    let ahead = after.as_ptr().cast::<i8>().wrapping_add(AHEAD_BYTES);
    #[allow(unused_unsafe, reason = "Rust 1.89 needs it")]
    // SAFETY: a prefetch may name any address.
    unsafe {
        _mm_prefetch::<_MM_HINT_T1>(ahead)
    };
}

/// Writes a vector at `offset`, which never passes the end.
#[inline]
#[target_feature(enable = "avx2")]
pub fn store<T: Ordered>(samples: &mut [T], offset: usize, vector: __m256i) {
    debug_assert!(offset + count::<T>() <= samples.len());
    if let Some(lanes) = samples.get_mut(offset..offset.wrapping_add(count::<T>())) {
        // SAFETY: the slice is as long as a vector, and `Ordered` promises that any bits are a sample.
        unsafe { _mm256_storeu_si256(lanes.as_mut_ptr().cast(), vector) }
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn splat<T>(bits: u64) -> __m256i {
    match size_of::<T>() {
        2 => _mm256_set1_epi16(bits as i16),
        4 => _mm256_set1_epi32(bits as i32),
        _ => _mm256_set1_epi64x(bits as i64),
    }
}

/// All ones where `left` is greater as a signed integer.
#[inline]
#[target_feature(enable = "avx2")]
pub fn greater<T>(left: __m256i, right: __m256i) -> __m256i {
    match size_of::<T>() {
        2 => _mm256_cmpgt_epi16(left, right),
        4 => _mm256_cmpgt_epi32(left, right),
        _ => _mm256_cmpgt_epi64(left, right),
    }
}

/// All ones where `left` is greater as a float.
#[inline]
#[target_feature(enable = "avx2")]
pub fn greater_float<T>(left: __m256i, right: __m256i) -> __m256i {
    let (as_f32, as_f64) = (_mm256_castsi256_ps, _mm256_castsi256_pd);
    match size_of::<T>() {
        4 => _mm256_castps_si256(_mm256_cmp_ps::<_CMP_GT_OQ>(as_f32(left), as_f32(right))),
        _ => _mm256_castpd_si256(_mm256_cmp_pd::<_CMP_GT_OQ>(as_f64(left), as_f64(right))),
    }
}

/// Against such a key, floats compare as their keys do, also on a host that takes subnormals for zero.
#[inline(always)]
pub fn is_normal_float<T: Ordered>(key: T::Key) -> bool {
    let bits = T::from_key(key).bits().word();
    match (T::KIND, size_of::<T>()) {
        (Kind::Float, 4) => f32::from_bits(bits as u32).is_normal(),
        (Kind::Float, _) => f64::from_bits(bits).is_normal(),
        _ => false,
    }
}

/// All ones where the sample of either vector is NaN.
#[inline]
#[target_feature(enable = "avx2")]
pub fn either_is_nan<T: Ordered>(left: __m256i, right: __m256i) -> __m256i {
    let (as_f32, as_f64) = (_mm256_castsi256_ps, _mm256_castsi256_pd);
    match (T::KIND, size_of::<T>()) {
        (Kind::Float, 4) => {
            _mm256_castps_si256(_mm256_cmp_ps::<_CMP_UNORD_Q>(as_f32(left), as_f32(right)))
        }
        (Kind::Float, _) => {
            _mm256_castpd_si256(_mm256_cmp_pd::<_CMP_UNORD_Q>(as_f64(left), as_f64(right)))
        }
        _ => _mm256_setzero_si256(),
    }
}

/// Two masks in one vector, with lanes of half the width. Their halves are interleaved.
#[inline]
#[target_feature(enable = "avx2")]
pub fn halved<T>(first: __m256i, second: __m256i) -> __m256i {
    opaque(match size_of::<T>() {
        2 => _mm256_packs_epi16(first, second),
        _ => _mm256_packs_epi32(first, second),
    })
}

/// As [`tally`], for a [halved] mask.
#[inline]
#[target_feature(enable = "avx2")]
pub fn tally_halved<T>(counts: __m256i, mask: __m256i) -> __m256i {
    opaque(match size_of::<T>() {
        2 => tally::<u8>(counts, mask),
        4 => tally::<u16>(counts, mask),
        _ => tally::<u32>(counts, mask),
    })
}

/// One bit for each lane of a [halved] mask, still interleaved.
#[inline]
#[target_feature(enable = "avx2")]
pub fn halved_bits<T>(mask: __m256i) -> u32 {
    (match size_of::<T>() {
        2 => _mm256_movemask_epi8(mask),
        4 => _mm_movemask_epi8(_mm_packs_epi16(
            _mm256_castsi256_si128(mask),
            _mm256_extracti128_si256::<1>(mask),
        )),
        _ => _mm256_movemask_ps(_mm256_castsi256_ps(mask)),
    }) as u32
}

/// Puts a word of [`halved_bits`] in the order of the samples: the middle quarters of each trade places.
#[inline(always)]
pub fn in_order<T>(bits: u64) -> u64 {
    let quarter = count::<T>() / 2;
    let second_quarters = (u64::MAX / ((1 << (4 * quarter)) - 1) * ((1 << quarter) - 1)) << quarter;
    let differing = (bits ^ bits >> quarter) & second_quarters;
    bits ^ differing ^ differing << quarter
}

/// Hides where a vector came from. Seeing that, the compiler would choose slower shuffles, or
/// regroup a sum until it runs out of registers.
#[inline]
#[target_feature(enable = "avx2")]
pub fn opaque(mut vector: __m256i) -> __m256i {
    // SAFETY: the template is only a comment.
    unsafe {
        asm!("/* {} */", inout(ymm_reg) vector, options(pure, nomem, nostack, preserves_flags))
    };
    vector
}

/// Adds one to `counts` where `mask` is all ones.
#[inline]
#[target_feature(enable = "avx2")]
pub fn tally<T>(counts: __m256i, mask: __m256i) -> __m256i {
    match size_of::<T>() {
        1 => _mm256_sub_epi8(counts, mask),
        2 => _mm256_sub_epi16(counts, mask),
        4 => _mm256_sub_epi32(counts, mask),
        _ => _mm256_sub_epi64(counts, mask),
    }
}

/// The sum of all lanes of counts, each below 256.
#[inline]
#[target_feature(enable = "avx2")]
pub fn total(counts: __m256i) -> usize {
    let sums = _mm256_sad_epu8(counts, _mm256_setzero_si256());
    let halves = _mm_add_epi64(
        _mm256_castsi256_si128(sums),
        _mm256_extracti128_si256::<1>(sums),
    );
    _mm_cvtsi128_si64(_mm_add_epi64(halves, _mm_unpackhi_epi64(halves, halves))) as usize
}

/// Of two vectors side by side, the vector one lane after `here`, and the one a lane before `next`.
#[inline]
#[target_feature(enable = "avx2")]
pub fn between<T>(here: __m256i, next: __m256i) -> (__m256i, __m256i) {
    let middle = opaque(_mm256_permute2x128_si256::<0x21>(here, next));
    match size_of::<T>() {
        2 => (
            _mm256_alignr_epi8::<2>(middle, here),
            _mm256_alignr_epi8::<14>(next, middle),
        ),
        4 => (
            _mm256_alignr_epi8::<4>(middle, here),
            _mm256_alignr_epi8::<12>(next, middle),
        ),
        _ => (
            _mm256_alignr_epi8::<8>(middle, here),
            _mm256_alignr_epi8::<8>(next, middle),
        ),
    }
}

pub const fn sign_bit<T: Ordered>() -> u64 {
    1 << ((T::Key::BITS - 1) % 64)
}

/// A key as a signed integer, which is how vectors compare.
#[inline(always)]
pub fn signed<T: Ordered>(key: T::Key) -> u64 {
    key.word() ^ sign_bit::<T>()
}

/// `sample` in every lane.
#[inline]
#[target_feature(enable = "avx2")]
pub fn splat_sample<T: Ordered>(sample: T) -> __m256i {
    splat::<T>(signed::<T>(sample.bits()) ^ sign_bit::<T>())
}

/// Defines the lane-wise minimum or maximum. Of two zeros, the floats' gives `right`.
macro_rules! extremum {
    ($name:ident, $takes_greater:literal, $i16:ident, $u16:ident, $i32:ident, $u32:ident, $f32:ident, $f64:ident) => {
        #[inline]
        #[target_feature(enable = "avx2")]
        pub fn $name<T: Ordered>(left: __m256i, right: __m256i) -> __m256i {
            let (as_f32, as_f64) = (_mm256_castsi256_ps, _mm256_castsi256_pd);
            match (T::KIND, size_of::<T>()) {
                (Kind::Signed, 2) => $i16(left, right),
                (Kind::Unsigned, 2) => $u16(left, right),
                (Kind::Signed, 4) => $i32(left, right),
                (Kind::Unsigned, 4) => $u32(left, right),
                (Kind::Float, 4) => _mm256_castps_si256($f32(as_f32(left), as_f32(right))),
                (Kind::Float, _) => _mm256_castpd_si256($f64(as_f64(left), as_f64(right))),
                _ => {
                    let left_is_greater = greater::<T>(keys::<T>(left), keys::<T>(right));
                    let (first, second) = if $takes_greater {
                        (right, left)
                    } else {
                        (left, right)
                    };
                    _mm256_blendv_epi8(first, second, left_is_greater)
                }
            }
        }
    };
}

extremum!(
    min,
    false,
    _mm256_min_epi16,
    _mm256_min_epu16,
    _mm256_min_epi32,
    _mm256_min_epu32,
    _mm256_min_ps,
    _mm256_min_pd
);
extremum!(
    max,
    true,
    _mm256_max_epi16,
    _mm256_max_epu16,
    _mm256_max_epi32,
    _mm256_max_epu32,
    _mm256_max_ps,
    _mm256_max_pd
);

/// Whether the host has set this thread so that [`min`] and [`max`] give zero for a subnormal.
#[inline]
#[target_feature(enable = "avx2")]
pub fn extremes_are_flushed<T: Ordered>() -> bool {
    T::KIND == Kind::Float && {
        let least = max::<T>(opaque(splat::<T>(1)), _mm256_setzero_si256());
        _mm256_cvtsi256_si32(least) == 0
    }
}

/// The signed key of `sample` in every lane.
#[inline]
#[target_feature(enable = "avx2")]
pub fn splat_key<T: Ordered>(sample: T) -> __m256i {
    splat::<T>(signed::<T>(sample.key()))
}

/// The signed keys of `samples`.
#[inline]
#[target_feature(enable = "avx2")]
pub fn keys<T: Ordered>(samples: __m256i) -> __m256i {
    let flipped = |bits| _mm256_xor_si256(samples, splat::<T>(bits));
    let (as_f32, as_f64) = (_mm256_castsi256_ps, _mm256_castsi256_pd);
    let if_negative = flipped(sign_bit::<T>() - 1);
    match (T::KIND, size_of::<T>()) {
        (Kind::Signed, _) => samples,
        (Kind::Unsigned, _) => flipped(sign_bit::<T>()),
        (Kind::Float, 4) => _mm256_castps_si256(_mm256_blendv_ps(
            as_f32(samples),
            as_f32(if_negative),
            as_f32(samples),
        )),
        (Kind::Float, _) => _mm256_castpd_si256(_mm256_blendv_pd(
            as_f64(samples),
            as_f64(if_negative),
            as_f64(samples),
        )),
    }
}

/// Compares samples with a fixed key, more cheaply than through their own keys.
pub struct Threshold<T> {
    flip: __m256i,
    bound: __m256i,
    sample: PhantomData<T>,
}

impl<T: Ordered> Threshold<T> {
    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn new(bound: T::Key) -> Self {
        let (bound, sign) = (signed::<T>(bound), sign_bit::<T>());
        // Floats on the other side of zero from the bound need only keep their sign.
        let flip = match T::KIND {
            Kind::Unsigned => sign,
            Kind::Float if bound & sign != 0 => sign - 1,
            Kind::Float | Kind::Signed => 0,
        };
        Self {
            flip: splat::<T>(flip),
            bound: splat::<T>(bound),
            sample: PhantomData,
        }
    }

    /// All ones where a sample's key is above the bound.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn is_above(&self, samples: __m256i) -> __m256i {
        greater::<T>(_mm256_xor_si256(samples, self.flip), self.bound)
    }

    /// All ones where a sample's key is below the bound.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn is_below(&self, samples: __m256i) -> __m256i {
        greater::<T>(self.bound, _mm256_xor_si256(samples, self.flip))
    }
}
