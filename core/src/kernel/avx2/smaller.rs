//! Counting, for each of a few samples, how many are smaller.

use core::arch::x86_64::*;

use super::lanes;
use crate::base::Ordered;

/// Vectors that share each broadcast.
const GROUP: usize = 4;

/// Needs at least a vector of samples: the last one overlaps its neighbour instead of being padded.
#[target_feature(enable = "avx2,bmi1,popcnt")]
pub fn count<T: Ordered>(samples: &[T], counts: &mut [T]) -> Option<()> {
    let width = lanes::count::<T>();
    let last_offset = samples.len().checked_sub(width)?;
    let mut start = 0;
    while start < samples.len() {
        let offset = |vector: usize| (start + vector * width).min(last_offset);
        let mut group = [(_mm256_setzero_si256(), _mm256_setzero_si256()); GROUP];
        for (vector, (keys, _)) in group.iter_mut().enumerate() {
            *keys = lanes::keys::<T>(lanes::load(samples, offset(vector)));
        }
        for &sample in samples {
            let other = lanes::splat_key(sample);
            for (keys, smaller) in &mut group {
                *smaller = lanes::tally::<T>(*smaller, lanes::greater::<T>(*keys, other));
            }
        }
        for (vector, (_, smaller)) in group.into_iter().enumerate() {
            lanes::store(counts, offset(vector), smaller);
        }
        start += GROUP * width;
    }
    Some(())
}
