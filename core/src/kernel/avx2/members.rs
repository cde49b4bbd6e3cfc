//! Copies or lists the samples that a sieve catches, given a 64-bit mask of the others for each block.

use super::{has_lanes, partition};
use crate::base::Ordered;
use crate::kernel::sieve::ROUND;

/// As many samples as a mask has bits.
pub const BLOCK: usize = 64;

/// Copies the caught samples to `room`, which must hold all the samples, and returns their number.
/// It may overwrite the places after them.
#[inline]
#[target_feature(enable = "avx2,bmi1,popcnt")]
pub fn copy<T: Ordered>(blocks: &[[T; BLOCK]], outside: &[u64], room: &mut [T]) -> usize {
    let fits = has_lanes::<T>() && room.len() >= blocks.len() * BLOCK;
    debug_assert!(fits);
    if !fits {
        return 0;
    }
    let (step, mut count) = (partition::step::<T>(), 0);
    for (block, mut bits) in blocks.iter().zip(outside.iter().copied()) {
        for read in block.chunks_exact(step) {
            let own = (bits % (1 << step)) as u8;
            // SAFETY: `count` is at most the number of samples before `read`, and all of them fit.
            unsafe {
                partition::write_lows_first(
                    read.as_ptr(),
                    own,
                    step,
                    &[room.as_mut_ptr().add(count)],
                )
            };
            count += step - u64::from(own).count_ones() as usize;
            bits >>= step;
        }
    }
    count
}

/// Writes the position of each member, and perhaps more after them. Counts the members.
#[inline]
#[target_feature(enable = "avx2,bmi1,popcnt")]
pub fn list(outside: &[u64], positions: &mut [u16]) -> usize {
    let mut count = 0;
    for (nth, outside) in outside.iter().enumerate() {
        let mut bits = !outside;
        let unlisted = positions.get_mut(count..).unwrap_or_default();
        count += bits.count_ones() as usize;
        for round in unlisted.as_chunks_mut::<ROUND>().0 {
            for position in round {
                *position = (nth * BLOCK + bits.trailing_zeros() as usize) as u16;
                bits &= bits.wrapping_sub(1);
            }
            if bits == 0 {
                break;
            }
        }
    }
    count
}
