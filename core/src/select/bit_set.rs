//! A set of places that finds its member of a rank in logarithmic time.

use crate::base::{sample_at, update};

const ONES: u64 = 0x0101_0101_0101_0101;

const FAN_OUT: usize = 8;

/// A tree of counts, with the root at 1 and the children of node k from 8k on, and then a word of
/// bits for each leaf.
pub struct BitSet<'a> {
    counts: &'a mut [u64],
    bits: &'a mut [u64],
    first_leaf: usize,
}

/// For places below `len`: where the leaves start, and how many there are.
const fn layout(len: usize) -> (usize, usize) {
    let (leaves, mut first_leaf) = (len.div_ceil(64).next_multiple_of(FAN_OUT), FAN_OUT);
    while first_leaf < leaves {
        first_leaf *= FAN_OUT;
    }
    (first_leaf, leaves)
}

impl<'a> BitSet<'a> {
    /// How many words it needs for places below `len`.
    pub const fn words_for(len: usize) -> usize {
        let (first_leaf, leaves) = layout(len);
        first_leaf + 2 * leaves
    }

    /// An empty set for places below `len`, unless there are too few `words`.
    pub fn new(words: &'a mut [u64], len: usize) -> Option<Self> {
        let (first_leaf, leaves) = layout(len);
        let (counts, rest) = words.split_at_mut_checked(first_leaf + leaves)?;
        let bits = rest.get_mut(..leaves)?;
        let mut set = Self {
            counts,
            bits,
            first_leaf,
        };
        set.fill(core::iter::empty());
        Some(set)
    }

    /// Holds these `places` alone.
    pub fn fill(&mut self, places: impl Iterator<Item = usize>) {
        self.bits.fill(0);
        self.counts.fill(0);
        for place in places {
            update(self.bits, place / 64, |word| word | 1 << (place % 64));
        }
        for leaf in 0..self.bits.len() {
            self.add(leaf, sample_at(self.bits, leaf).count_ones().into());
        }
    }

    #[inline(always)]
    pub fn count(&self) -> u32 {
        sample_at(self.counts, 1) as u32
    }

    /// Adds a place that it lacks, or takes out one that it holds.
    #[inline(always)]
    pub fn toggle(&mut self, place: usize, adds: bool) {
        update(self.bits, place / 64, |word| word ^ 1 << (place % 64));
        self.add(place / 64, if adds { 1 } else { -1 });
    }

    #[inline(always)]
    fn add(&mut self, leaf: usize, more: i64) {
        let mut node = self.first_leaf + leaf;
        while node > 0 {
            update(self.counts, node, |count| count.wrapping_add_signed(more));
            node /= FAN_OUT;
        }
    }

    /// Both at once, which is quicker.
    #[inline(always)]
    pub fn exchange(&mut self, held: usize, lacked: usize) {
        let [mut from, mut to] = [held, lacked].map(|place| {
            update(self.bits, place / 64, |word| word ^ 1 << (place % 64));
            self.first_leaf + place / 64
        });
        while from > 1 {
            update(self.counts, from, |count| count - 1);
            update(self.counts, to, |count| count + 1);
            (from, to) = (from / FAN_OUT, to / FAN_OUT);
        }
    }

    /// For a `rank` below the count.
    #[inline(always)]
    pub fn select(&self, rank: u32) -> usize {
        let (mut node, mut rank) = (1, u64::from(rank));
        // A window's ranks move little from step to step, so these branches are mostly predicted.
        while node < self.first_leaf {
            node *= FAN_OUT;
            let children = self
                .counts
                .get(node..)
                .and_then(<[_]>::first_chunk::<{ FAN_OUT - 1 }>);
            for &count in children.unwrap_or(&[0; FAN_OUT - 1]) {
                let Some(rest) = rank.checked_sub(count) else {
                    break;
                };
                (node, rank) = (node + 1, rest);
            }
        }
        let leaf = node - self.first_leaf;
        leaf * 64 + select_bit(sample_at(self.bits, leaf), rank)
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
