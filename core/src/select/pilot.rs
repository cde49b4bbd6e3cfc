//! A pilot: a few of the samples, which predict where a rank of all of them lies.

use crate::base::probe::{self, Fallback};
use crate::base::{Ordered, part, saturating_usize, swap};

/// From here on, a pilot twice as large is cheap, and makes a miss ten times rarer.
const SURE_AIM_FROM: usize = saturating_usize(1 << 17);

/// Irregular steps, which keep periodic data from fooling a pilot.
pub struct Jitter(u32);

impl Jitter {
    #[inline(always)]
    pub fn new(seed: usize) -> Self {
        Self(seed as u32)
    }

    #[inline(always)]
    pub fn below(&mut self, end: usize) -> usize {
        self.0 = self.0.wrapping_mul(0x915f_77f5).wrapping_add(0x3463_6463);
        ((u64::from(self.0) * end as u64) >> 32) as usize
    }
}

/// Where `size` of `len` samples are drawn from, in ascending order.
#[inline(always)]
pub fn places(len: usize, size: usize) -> impl Iterator<Item = usize> {
    let (stride, mut jitter) = (len.checked_div(size).unwrap_or(0), Jitter::new(len));
    (0..size).map(move |index| index * stride + jitter.below(stride))
}

/// Moves a pilot to the front.
pub fn draw_in_place<T: Ordered>(samples: &mut [T]) -> &mut [T] {
    let len = samples.len();
    // About 2√n balances the cost of the pilot against the work that its error wastes.
    let size_bits = (usize::BITS - len.leading_zeros()) / 2 + 1 + u32::from(len >= SURE_AIM_FROM);
    let size = len.min(1 << size_bits);
    for (index, place) in places(len, size).enumerate() {
        swap(samples, index, place);
    }
    part(samples, 0..size)
}

/// The margin that suits [`draw_in_place`].
#[inline(always)]
pub fn deviations(len: usize) -> u32 {
    if len >= SURE_AIM_FROM { 3 } else { 2 }
}

/// Two ranks in a pilot of `size` whose keys should enclose `rank` of `len`. The margin is in standard
/// `deviations` of the number of drawn keys below the rank.
pub fn enclose(rank: usize, len: usize, size: usize, deviations: u32) -> [usize; 2] {
    let mut expected = (rank as u64 * size as u64)
        .checked_div(len as u64)
        .unwrap_or(0) as usize;
    if probe::is_forced(Fallback::MissedAim) {
        expected = if rank < len / 2 {
            expected / 2
        } else {
            expected.midpoint(size - 1)
        };
    }
    let spread = u64::from(deviations.pow(2)) * expected as u64 * (size - expected) as u64;
    let margin = (spread.checked_div(size as u64).unwrap_or(0) as usize).isqrt() + 1;
    [
        expected.saturating_sub(margin),
        (expected + margin).min(size - 1),
    ]
}
