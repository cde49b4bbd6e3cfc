//! Partitioning in place, a vector at a time.

use core::arch::x86_64::*;
use core::mem::MaybeUninit;
use core::{ptr, slice};

use super::lanes::{self, Threshold};
use super::{Avx2, avx512};
use crate::base::Ordered;
use crate::kernel::portable;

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

/// The same for each mask of four 64-bit lanes.
#[allow(clippy::indexing_slicing, reason = "evaluated at compile time")]
static QWORD_ORDERS: [[u32; 8]; 16] = {
    let (mut orders, mut mask) = ([[0; 8]; 16], 0);
    while mask < 16 {
        let spread = (mask & 1) | (mask & 2) << 1 | (mask & 4) << 2 | (mask & 8) << 3;
        orders[mask] = DWORD_ORDERS.0[3 * spread];
        mask += 1;
    }
    orders
};

/// Samples a step: 16-bit ones take half a register, since no shuffle crosses the halves.
pub const fn step<T>() -> usize {
    if size_of::<T>() == 8 { 4 } else { 8 }
}

/// Reads a step at `from`, and writes it at each of `places` with the lows first. `highs` has a bit
/// for each of so many `lanes`: eight, or four of 64 bits.
///
/// # Safety
/// Samples must have 16, 32 or 64 bits, and each pointer must be valid for a step of them.
#[inline]
#[target_feature(enable = "avx2")]
#[allow(clippy::indexing_slicing, reason = "each index is masked to fit")]
pub unsafe fn write_lows_first<T: Ordered>(
    from: *const T,
    highs: u8,
    lanes: usize,
    places: &[*mut T],
) {
    let highs = usize::from(highs);
    // SAFETY: the caller vouches for the pointers, and `Ordered` promises plain bits.
    unsafe {
        if size_of::<T>() == 2 {
            let order = _mm_load_si128(WORD_ORDERS.0[highs].as_ptr().cast());
            let split = _mm_shuffle_epi8(_mm_loadu_si128(from.cast()), order);
            for place in places {
                _mm_storeu_si128(place.cast(), split);
            }
        } else {
            let order = if lanes == 8 {
                &DWORD_ORDERS.0[highs]
            } else {
                &QWORD_ORDERS[highs % 16]
            };
            let split =
                _mm256_permutevar8x32_epi32(_mm256_loadu_si256(from.cast()), lanes::load(order, 0));
            for place in places {
                _mm256_storeu_si256(place.cast(), split);
            }
        }
    }
}

/// Reads a step at `from`, and writes it, lows first, at both `lows` and `highs`. Returns the size
/// of its highs in bytes: that of whole samples, since a comparison sets or clears a whole lane.
///
/// # Safety
/// As for [`write_lows_first`].
#[inline]
#[target_feature(enable = "avx2,bmi1,popcnt")]
unsafe fn split<T: Ordered>(
    bound: &Threshold<T>,
    from: *const T,
    lows: *mut T,
    highs: *mut T,
) -> usize {
    // SAFETY: the caller vouches for the pointers, and `Ordered` promises plain bits.
    unsafe {
        let mask = if size_of::<T>() == 2 {
            let samples = _mm_loadu_si128(from.cast());
            let high = _mm256_castsi256_si128(bound.is_above(_mm256_zextsi128_si256(samples)));
            _mm_movemask_epi8(_mm_packs_epi16(high, _mm_setzero_si128())) as u8
        } else {
            let samples = _mm256_loadu_si256(from.cast());
            _mm256_movemask_ps(_mm256_castsi256_ps(bound.is_above(samples))) as u8
        };
        write_lows_first(from, mask, 8, &[lows, highs]);
        size_of::<T>().min(4) * mask.count_ones() as usize
    }
}

/// A chunk and its spilled highs stay in the first-level cache.
const CHUNK_BYTES: usize = 4096;

/// Moves the samples with keys above `bound` behind the others, and counts those.
///
/// Takes a chunk at a time: its lows close up in place, and its highs spill to the stack and then
/// trade places with the last unread samples. No branch depends on a sample.
#[target_feature(enable = "avx2,bmi1,popcnt")]
pub fn partition<T: Ordered>(cpu: Avx2, samples: &mut [T], bound: T::Key) -> usize {
    if !super::has_lanes::<T>() {
        return portable::partition(samples, bound);
    }
    let threshold = Threshold::<T>::new(bound);
    let (step, chunk) = (step::<T>(), CHUNK_BYTES / size_of::<T>());
    let mut spill = MaybeUninit::<[__m256i; CHUNK_BYTES / 32]>::uninit();
    let range = samples.as_mut_ptr_range();
    // Lows lie before `write`, highs from `end` on, and unread samples between.
    let (mut write, mut end) = (range.start, range.end);
    // SAFETY: `write <= read <= chunk_end <= end` stay within `samples`, and a step is written only
    // over samples already read. The spill fills downwards by at most the samples read of a chunk,
    // so it has room for the step or sample being read. The gap `write..chunk_end` is as long as
    // the spill, so each copy is in bounds and between distinct places. `cpu` proves its AVX-512.
    unsafe {
        while write < end {
            let len = end.offset_from_unsigned(write).min(chunk);
            let (mut read, chunk_end) = (write, write.add(len));
            let mut spilled = spill.as_mut_ptr().cast::<T>().add(chunk);
            if cpu.has_avx512 {
                spilled = spill.as_mut_ptr().cast();
                let highs = avx512::split(slice::from_raw_parts_mut(read, len), bound, spilled);
                (read, write) = (chunk_end, chunk_end.sub(highs));
            }
            let unread = chunk_end.offset_from_unsigned(read);
            for _ in 0..unread / step {
                let high_bytes = split(&threshold, read, write, spilled.sub(step));
                read = read.add(step);
                write = write.add(step).byte_sub(high_bytes);
                spilled = spilled.byte_sub(high_bytes);
            }
            for _ in 0..unread % step {
                let sample = read.read();
                let highs = usize::from(sample.key() > bound);
                write.write(sample);
                spilled.sub(1).write(sample);
                read = read.add(1);
                write = write.add(1 - highs);
                spilled = spilled.sub(highs);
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
