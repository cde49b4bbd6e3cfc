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
    let mut pass = Pass::first(len);
    while !pass.is_end() {
        let mut offset = 0;
        while pass.start + offset + pass.distance < len {
            pairs[count] = (pass.start + offset, pass.start + offset + pass.distance);
            count += 1;
            offset = pass.after(offset);
        }
        pass = pass.next();
    }
    pairs
}

/// Exchanges that share no position. Each orders one position and that `distance` after it.
#[derive(Clone, Copy)]
pub struct Pass {
    /// The first position. The others lie at each offset from it that lacks `bit`.
    pub start: usize,
    pub distance: usize,
    /// A round of passes leaves the samples that are this far apart in order.
    bit: usize,
    reach: usize,
    top_bit: usize,
}

impl Pass {
    /// The first of those that sort `len` samples.
    #[inline(always)]
    pub const fn first(len: usize) -> Self {
        let top_bit = len.next_power_of_two() / 2;
        Self::of_round(top_bit, top_bit)
    }

    #[inline(always)]
    const fn of_round(bit: usize, top_bit: usize) -> Self {
        Self {
            start: 0,
            distance: bit,
            bit,
            reach: top_bit,
            top_bit,
        }
    }

    #[inline(always)]
    pub const fn next(self) -> Self {
        if self.reach == self.bit {
            return Self::of_round(self.bit / 2, self.top_bit);
        }
        Self {
            start: self.bit,
            distance: self.reach - self.bit,
            reach: self.reach / 2,
            ..self
        }
    }

    /// Whether the samples are sorted without it.
    #[inline(always)]
    pub const fn is_end(self) -> bool {
        self.bit == 0
    }

    /// The offset that follows `offset`.
    #[inline(always)]
    pub const fn after(self, offset: usize) -> usize {
        (offset + (self.bit + 1)) & !self.bit
    }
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
