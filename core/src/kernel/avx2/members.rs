//! Catching the members of blocks, given a word of bits for the strangers of each.

use super::{has_lanes, partition};
use crate::base::Ordered;
use crate::kernel::sieve::ROUND;

/// The samples whose membership makes a word.
pub const BLOCK: usize = 64;

/// Writes the members, and perhaps more after them, to `room` for all the samples. Counts them.
#[inline]
#[target_feature(enable = "avx2,bmi1,popcnt")]
pub fn copy<T: Ordered>(blocks: &[[T; BLOCK]], strangers: &[u64], room: &mut [T]) -> usize {
    let fits = has_lanes::<T>() && room.len() >= blocks.len() * BLOCK;
    debug_assert!(fits);
    if !fits {
        return 0;
    }
    let (step, mut count) = (partition::step::<T>(), 0);
    for (block, mut bits) in blocks.iter().zip(strangers.iter().copied()) {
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
pub fn list(strangers: &[u64], positions: &mut [u16]) -> usize {
    let mut count = 0;
    for (nth, strangers) in strangers.iter().enumerate() {
        let mut bits = !strangers;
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
