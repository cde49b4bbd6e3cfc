//! A set of places that finds its member of a rank in logarithmic time.

use crate::base::{part, sample_at, update};

const ONES: u64 = 0x0101_0101_0101_0101;

/// A complete binary tree of counts, with the root at 1, and then a word of bits for each leaf.
pub struct BitSet<'a> {
    words: &'a mut [u64],
    leaves: usize,
}

impl<'a> BitSet<'a> {
    /// How many words it needs for places below `len`.
    pub const fn words_for(len: usize) -> usize {
        3 * len.div_ceil(64).next_power_of_two()
    }

    /// It has no meaning until it is [filled](Self::fill).
    pub fn new(words: &'a mut [u64]) -> Self {
        Self {
            leaves: words.len() / 3,
            words,
        }
    }

    /// Holds these `places` alone.
    pub fn fill(&mut self, places: impl Iterator<Item = usize>) {
        let bits = part(self.words, 2 * self.leaves..3 * self.leaves);
        bits.fill(0);
        for place in places {
            update(bits, place / 64, |word| word | 1 << (place % 64));
        }
        for node in (1..2 * self.leaves).rev() {
            let count = if node < self.leaves {
                sample_at(self.words, 2 * node) + sample_at(self.words, 2 * node + 1)
            } else {
                sample_at(self.words, node + self.leaves)
                    .count_ones()
                    .into()
            };
            update(self.words, node, |_| count);
        }
    }

    #[inline(always)]
    pub fn count(&self) -> u32 {
        sample_at(self.words, 1) as u32
    }

    /// Adds a place that it lacks, or takes out one that it holds.
    #[inline(always)]
    pub fn toggle(&mut self, place: usize, adds: bool) {
        let mut node = self.leaves + place / 64;
        update(self.words, node + self.leaves, |word| {
            word ^ 1 << (place % 64)
        });
        while node > 0 {
            update(
                self.words,
                node,
                |count| if adds { count + 1 } else { count - 1 },
            );
            node /= 2;
        }
    }

    /// For a `rank` below the count.
    #[inline]
    pub fn select(&self, rank: u32) -> usize {
        let (mut node, mut rank) = (1, u64::from(rank));
        while node < self.leaves {
            let on_left = sample_at(self.words, 2 * node);
            let goes_right = rank >= on_left;
            rank -= core::hint::select_unpredictable(goes_right, on_left, 0);
            node = 2 * node + usize::from(goes_right);
        }
        (node - self.leaves) * 64 + select_bit(sample_at(self.words, node + self.leaves), rank)
    }
}

/// The position of the one bit of `rank` in `word`: first its byte, then its place in that.
#[inline(always)]
fn select_bit(word: u64, rank: u64) -> usize {
    // From a count in each byte: the byte that holds the rank, and the rank within it.
    let find = |counts: u64, rank: u64| {
        let running = counts.wrapping_mul(ONES);
        let is_past = (running + (127 - rank) * ONES) & (ONES << 7);
        let byte = is_past.trailing_zeros() / 8 % 8;
        (byte, rank - (running << 8 >> (8 * byte) & 0xff))
    };
    let pairs = word - (word >> 1 & (0x55 * ONES));
    let fours = (pairs & (0x33 * ONES)) + (pairs >> 2 & (0x33 * ONES));
    let (byte, rank) = find((fours + (fours >> 4)) & (0x0f * ONES), rank);
    let spread = ((word >> (8 * byte) & 0xff) * ONES) & 0x8040_2010_0804_0201;
    let (bit, _) = find((spread + 0x7f * ONES) >> 7 & ONES, rank);
    (8 * byte + bit) as usize
}
