//! The AVX2 backend: detection, and a partition of 16-, 32- and 64-bit samples.
#![allow(unsafe_code)]

use core::arch::x86_64::*;
use core::mem::MaybeUninit;
use core::ptr;

use crate::sample::{Encoding, Key, Kind};

/// Holding one proves that the CPU has AVX2 and POPCNT.
#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    #[inline(always)]
    pub fn detect() -> Option<Self> {
        #[cfg(feature = "std")]
        let found =
            std::is_x86_feature_detected!("avx2") && std::is_x86_feature_detected!("popcnt");
        #[cfg(not(feature = "std"))]
        let found = cfg!(all(target_feature = "avx2", target_feature = "popcnt"));
        found.then_some(Self(()))
    }

    #[inline(always)]
    pub fn vectorize<R>(self, kernel: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,popcnt")]
        fn with_avx2<R>(kernel: impl FnOnce() -> R) -> R {
            kernel()
        }
        // SAFETY: `self` proves the features.
        unsafe { with_avx2(kernel) }
    }

    /// For samples of 2, 4 or 8 bytes.
    #[inline(always)]
    pub fn partition<T: Encoding>(self, samples: &mut [T], bound: T::Key) -> usize {
        // SAFETY: `self` proves the features.
        unsafe { partition(samples, bound) }
    }
}

/// For each mask of eight high lanes, the order that puts the others first.
#[repr(align(32))]
struct Orders<Lane>([[Lane; 8]; 256]);

macro_rules! orders {
    ($lane:ident => $index:expr) => {{
        let mut orders = [[0; 8]; 256];
        let mut step = 0;
        while step < 256 * 8 {
            let (mask, $lane) = (step / 8_usize, step % 8);
            let highs_before = (mask % (1 << $lane)).count_ones() as usize;
            let place = match mask >> $lane & 1 {
                0 => $lane - highs_before,
                _ => 8 - mask.count_ones() as usize + highs_before,
            };
            orders[mask][place] = $index;
            step += 1;
        }
        Orders(orders)
    }};
}

// A 64-bit sample is two lanes that stay together.
#[allow(clippy::indexing_slicing, reason = "evaluated at compile time")]
static DWORD_ORDERS: Orders<u32> = orders!(lane => lane as u32);
// Each entry names the two bytes of a 16-bit lane.
#[allow(clippy::indexing_slicing, reason = "evaluated at compile time")]
static WORD_ORDERS: Orders<u16> = orders!(lane => 0x0100 + 0x0202 * lane as u16);

/// Tells high samples from low ones with one signed comparison, whatever their type.
struct Splitter {
    flip: __m256i,
    bound: __m256i,
}

impl Splitter {
    #[target_feature(enable = "avx2,popcnt")]
    fn new<T: Encoding>(bound: T::Key) -> Self {
        let sign = 1_u64 << ((T::Key::BITS - 1) % 64);
        let signed_bound = (u64::from(bound.limb(1)) << 32 | u64::from(bound.limb(0))) ^ sign;
        // Floats on the other side of zero from the bound need only keep their sign.
        let flip = match T::KIND {
            Kind::Unsigned => sign,
            Kind::Float if signed_bound & sign != 0 => sign - 1,
            Kind::Float | Kind::Signed => 0,
        };
        let splat = |bits: u64| match size_of::<T>() {
            2 => _mm256_set1_epi16(bits as i16),
            4 => _mm256_set1_epi32(bits as i32),
            _ => _mm256_set1_epi64x(bits as i64),
        };
        Self {
            flip: splat(flip),
            bound: splat(signed_bound),
        }
    }

    /// Samples a step: 16-bit ones take half a register, since no shuffle crosses the halves.
    const fn step<T>() -> usize {
        if size_of::<T>() == 8 { 4 } else { 8 }
    }

    /// Reads a step at `from`, and writes it, lows first, at both `lows` and `highs`. Returns the
    /// size of its highs in bytes.
    ///
    /// # Safety
    /// Each pointer must be valid for a step of samples of 2, 4 or 8 bytes.
    #[inline]
    #[target_feature(enable = "avx2,popcnt")]
    #[allow(clippy::indexing_slicing, reason = "a byte indexes 256 entries")]
    unsafe fn split<T: Encoding>(&self, from: *const T, lows: *mut T, highs: *mut T) -> usize {
        // SAFETY: the caller vouches for the pointers, and every sample type is plain bits.
        unsafe {
            if size_of::<T>() == 2 {
                let samples = _mm_loadu_si128(from.cast());
                let flipped = _mm_xor_si128(samples, _mm256_castsi256_si128(self.flip));
                let high = _mm_cmpgt_epi16(flipped, _mm256_castsi256_si128(self.bound));
                let mask = _mm_movemask_epi8(_mm_packs_epi16(high, _mm_setzero_si128())) as u8;
                let order = _mm_load_si128(WORD_ORDERS.0[usize::from(mask)].as_ptr().cast());
                let split = _mm_shuffle_epi8(samples, order);
                _mm_storeu_si128(lows.cast(), split);
                _mm_storeu_si128(highs.cast(), split);
                2 * mask.count_ones() as usize
            } else {
                let samples = _mm256_loadu_si256(from.cast());
                let flipped = _mm256_xor_si256(samples, self.flip);
                let high = match size_of::<T>() {
                    4 => _mm256_cmpgt_epi32(flipped, self.bound),
                    _ => _mm256_cmpgt_epi64(flipped, self.bound),
                };
                let mask = _mm256_movemask_ps(_mm256_castsi256_ps(high)) as u8;
                let order = _mm256_load_si256(DWORD_ORDERS.0[usize::from(mask)].as_ptr().cast());
                let split = _mm256_permutevar8x32_epi32(samples, order);
                _mm256_storeu_si256(lows.cast(), split);
                _mm256_storeu_si256(highs.cast(), split);
                4 * mask.count_ones() as usize
            }
        }
    }
}

/// A chunk and its spilled highs stay in the first-level cache.
const CHUNK_BYTES: usize = 4096;

/// Takes a chunk at a time: its lows close up in place, and its highs spill to the stack and then
/// trade places with the last unread samples. No branch depends on a sample.
#[target_feature(enable = "avx2,popcnt")]
fn partition<T: Encoding>(samples: &mut [T], bound: T::Key) -> usize {
    let splitter = Splitter::new::<T>(bound);
    let (step, chunk) = (Splitter::step::<T>(), CHUNK_BYTES / size_of::<T>());
    let mut spill = MaybeUninit::<[__m256i; CHUNK_BYTES / 32]>::uninit();
    let range = samples.as_mut_ptr_range();
    // Lows lie before `write`, highs from `end` on, and unread samples between.
    let (mut write, mut end) = (range.start, range.end);
    // SAFETY: `write <= read <= chunk_end <= end` stay within `samples`, and a step is written only
    // over samples already read. The spill fills downwards by at most the samples read of a chunk,
    // so it has room for the step or sample being read. The gap `write..chunk_end` is as long as
    // the spill, so each copy is in bounds and between distinct places.
    unsafe {
        while write < end {
            let len = end.offset_from_unsigned(write).min(chunk);
            let (mut read, chunk_end) = (write, write.add(len));
            let mut spilled = spill.as_mut_ptr().cast::<T>().add(chunk);
            for _ in 0..len / step {
                let high_bytes = splitter.split(read, write, spilled.sub(step));
                read = read.add(step);
                write = write.add(step).byte_sub(high_bytes);
                spilled = spilled.byte_sub(high_bytes);
            }
            for _ in 0..len % step {
                let sample = read.read();
                let is_high = usize::from(sample.key() > bound);
                write.write(sample);
                spilled.sub(1).write(sample);
                read = read.add(1);
                write = write.add(1 - is_high);
                spilled = spilled.sub(is_high);
            }
            let highs = chunk_end.offset_from_unsigned(write);
            let displaced = highs.min(end.offset_from_unsigned(chunk_end));
            if displaced != 0 {
                ptr::copy_nonoverlapping(end.sub(displaced), write, displaced);
            }
            end = end.sub(highs);
            ptr::copy_nonoverlapping(spilled, end, highs);
        }
        write.offset_from_unsigned(range.start)
    }
}
