//! Batcher's merge-exchange sorting network, generated at compile time for each size.

use crate::base::Ordered;

/// The most samples that [`sort`] takes.
pub const MAX_LEN: usize = 16;
/// What that many need.
const MAX_EXCHANGES: usize = 63;

/// Straight-line code, from which the compiler drops whatever the ranks in use do not depend on.
#[inline(always)]
pub fn sort<T: Ordered, const N: usize>(samples: &mut [T; N]) {
    sort_by_key(samples, T::key);
}

#[inline(always)]
pub fn sort_by_key<T: Copy, K: Ord, const N: usize>(
    samples: &mut [T; N],
    key: impl Fn(T) -> K + Copy,
) {
    // A loop would stay a loop when optimizing for size.
    macro_rules! unrolled {
        ($($step:literal)*) => {$(
            if const { exchanges(N)[$step].1 != 0 } {
                order(samples, const { exchanges(N)[$step] }, key);
            }
        )*};
    }
    unrolled!(
        0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32
        33 34 35 36 37 38 39 40 41 42 43 44 45 46 47 48 49 50 51 52 53 54 55 56 57 58 59 60 61 62
    );
}

#[inline(always)]
fn order<T: Copy, K: Ord>(
    samples: &mut [T],
    (first, second): (usize, usize),
    key: impl Fn(T) -> K,
) {
    if let Some((before, [high, ..])) = samples.split_at_mut_checked(second)
        && let Some(low) = before.get_mut(first)
    {
        (*low, *high) = if key(*high) < key(*low) {
            (*high, *low)
        } else {
            (*low, *high)
        };
    }
}

/// The pairs of positions to put in order, and then pairs of zeros.
#[expect(clippy::indexing_slicing, reason = "it runs at compile time only")]
const fn exchanges(len: usize) -> [(usize, usize); MAX_EXCHANGES] {
    let (mut pairs, mut count) = ([(0, 0); MAX_EXCHANGES], 0);
    let top_bit = len.next_power_of_two() / 2;
    let mut bit = top_bit;
    // Each round leaves the samples that are `bit` apart in order.
    while bit > 0 {
        let (mut distance, mut side, mut reach) = (bit, 0, top_bit);
        while distance > 0 {
            let mut first = 0;
            while first + distance < len {
                if first & bit == side {
                    pairs[count] = (first, first + distance);
                    count += 1;
                }
                first += 1;
            }
            (distance, side, reach) = (reach - bit, bit, reach / 2);
        }
        bit /= 2;
    }
    pairs
}

#[cfg(test)]
mod tests {
    /// A network that sorts all sequences of zeros and ones sorts everything.
    fn sorts_all_bits<const N: usize>() {
        for bits in 0..1_u32 << N {
            let mut samples: [u32; N] = core::array::from_fn(|index| bits >> index & 1);
            super::sort(&mut samples);
            assert!(samples.is_sorted(), "{N} samples: {bits:b}");
            assert_eq!(samples.iter().sum::<u32>(), bits.count_ones());
        }
    }

    #[test]
    fn every_size_sorts() {
        macro_rules! sizes {
            ($($len:literal)*) => { $(sorts_all_bits::<$len>();)* };
        }
        sizes!(1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16);
    }
}
