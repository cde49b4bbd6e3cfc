//! Ranks and sums of samples that come and go: a B+ tree whose nodes count and add up what lies
//! under them.

mod node;
mod shape;

use core::sync::atomic::{self, Ordering::Relaxed};

pub use node::Node;
pub use shape::{FEWEST_SAMPLES, Shape, most_nodes};

use super::{Pair, Ranks, Totals, all_firsts, checked_count, search_majority};
use crate::Error;
use crate::arith::{Int, sums::Sums};
use crate::base::{part_of, sample_at, saturating_usize, update};
use crate::kernel::sum;
use crate::sample::Summable;

/// A step of the window moves the samples nearest to the median by a rank or so.
const MAJORITY_MOVES_UP_TO: u32 = 2;

/// A wider atomic must be aligned, which the stack of an AVR is not. A hint may lose its high bits.
#[cfg(target_pointer_width = "16")]
pub type AtomicRank = atomic::AtomicU8;
#[cfg(not(target_pointer_width = "16"))]
pub type AtomicRank = atomic::AtomicU32;

/// An element of the caller's memory, in which a node lives.
pub trait NodeStorage<T: Summable> {
    fn node(&self) -> &Node<T>;
    fn node_mut(&mut self) -> &mut Node<T>;
}

/// The samples of a wide window, of which there is at least one.
pub struct Tree<'a, T, H> {
    shape: &'a Shape,
    storage: &'a [H],
    /// Where [`Ranks::place_majority`] looks first. Only the speed depends on it.
    last_majority: &'a AtomicRank,
    /// For each half of the ranks, the leaf that was last reached, after its first rank.
    leaves: [(u32, &'a [T]); 2],
}

impl<'a, T, H> Tree<'a, T, H> {
    #[inline(always)]
    pub fn open(
        shape: &'a Shape,
        storage: &'a [H],
        last_majority: &'a AtomicRank,
    ) -> Result<Self, Error> {
        checked_count(shape.count() as usize)?;
        Ok(Self {
            shape,
            storage,
            last_majority,
            leaves: [(0, &[]); 2],
        })
    }
}

/// Consecutive finite samples.
enum Part<'a, T: Summable> {
    Whole(&'a Sums<T>),
    Run(&'a [T], T, T),
}

impl<'a, T: Summable, H: NodeStorage<T>> Tree<'a, T, H> {
    #[inline(always)]
    fn node(&self, index: u32) -> Option<&'a Node<T>> {
        shape::node(self.storage, index)
    }

    #[inline(always)]
    fn root(&self) -> Option<&'a Node<T>> {
        self.node(self.shape.root.index)
    }

    /// The leaf that holds `rank`, after its first rank.
    #[inline]
    fn find(&self, rank: u32) -> Option<(u32, &'a [T])> {
        let (mut node, mut first) = (self.root()?, 0);
        for _ in 0..self.shape.height {
            let mut children = node.children().iter();
            let child = loop {
                let child = children.next()?;
                if rank < first + child.count {
                    break child;
                }
                first += child.count;
            };
            node = self.node(child.index)?;
        }
        Some((first, node.samples()))
    }

    /// Shows `visit` the samples outside `low..=high`, and counts those on each side.
    #[inline(always)]
    fn outside(&self, low: T, high: T, mut visit: impl FnMut(Part<'a, T>)) -> (u32, u32) {
        let below = self.tail::<true>(|sample| sample.value_key() < low.value_key(), &mut visit);
        let above = self.tail::<false>(|sample| sample.value_key() <= high.value_key(), &mut visit);
        (below.unwrap_or(0), above.unwrap_or(0))
    }

    /// Visits and counts one tail: the samples that `is_low` holds for, or else the others.
    #[inline(always)]
    fn tail<const IS_LOWER: bool>(
        &self,
        is_low: impl Fn(T) -> bool,
        visit: &mut impl FnMut(Part<'a, T>),
    ) -> Option<u32> {
        let (mut node, mut count) = (self.root()?, 0);
        for _ in 0..self.shape.height {
            let place = node.count_while(false, &is_low).min(node.len - 1);
            let beyond = if IS_LOWER {
                0..place
            } else {
                place + 1..node.len
            };
            for child in part_of(node.children(), beyond) {
                count += child.count;
                visit(Part::Whole(&self.node(child.index)?.sums));
            }
            node = self.node(node.children().get(place)?.index)?;
        }
        let place = node.count_while(true, is_low);
        let mut run = part_of(
            node.samples(),
            if IS_LOWER { 0..place } else { place..node.len },
        );
        count += run.len() as u32;
        while let Some((end, rest)) = if IS_LOWER {
            run.split_first()
        } else {
            run.split_last()
        } && end.infinity().is_some()
        {
            run = rest;
        }
        if let (Some(&first), Some(&last)) = (run.first(), run.last()) {
            visit(Part::Run(run, first, last));
        }
        Some(count)
    }
}

/// Each is that of all the samples, less that of the tails, and with the limits in their place.
impl<T: Summable, H: NodeStorage<T>> Totals<T> for Tree<'_, T, H> {
    fn clamped_total(&self, low: T, high: T) -> Int<T::Linear> {
        let (mut inner, mut runs) = (Sums::ZERO, Int::ZERO);
        self.root().inspect(|root| inner.add_total(&root.sums, 1));
        let (below, above) = self.outside(
            low,
            high,
            #[inline(always)]
            |part| match part {
                Part::Whole(sums) => inner.add_total(sums, -1),
                Part::Run(run, first, last) => T::add_clamped(&mut runs, run, first, last),
            },
        );
        let mut total = inner.total();
        total.subtract(&runs, 1_u32);
        total.add_value(low, below);
        total.add_value(high, above);
        total
    }

    fn clamped_squares(&self, low: T, high: T) -> Int<T::Square> {
        let (mut inner, mut runs) = (self.root().map_or(Sums::ZERO, |root| root.sums), Int::ZERO);
        let (below, above) = self.outside(
            low,
            high,
            #[inline(always)]
            |part| match part {
                Part::Whole(sums) => inner.add(sums, -1),
                Part::Run(run, first, last) => {
                    sum::add_clamped_squares(&mut runs, run, first, last)
                }
            },
        );
        let mut squares = inner.squares();
        squares.subtract(&runs, 1_u32);
        squares.add_term(&low.square_term(), below);
        squares.add_term(&high.square_term(), above);
        squares
    }

    fn count_outside(&self, low: T, high: T) -> (u32, u32) {
        self.outside(low, high, drop)
    }
}

impl<T: Summable, H: NodeStorage<T>> Ranks<T> for Tree<'_, T, H> {
    #[inline(always)]
    fn count(&self) -> u32 {
        self.shape.count()
    }

    #[inline]
    fn at(&mut self, rank: u32) -> T {
        let half = usize::from(rank > self.count() / 2);
        let (mut first, mut leaf) = self.leaves.get(half).copied().unwrap_or_default();
        if saturating_usize(rank.wrapping_sub(first)) >= leaf.len() {
            (first, leaf) = self.find(rank).unwrap_or_default();
            update(&mut self.leaves, half, |_| (first, leaf));
        }
        sample_at(leaf, (rank - first) as usize)
    }

    fn place_majority(&mut self, moves_up: impl Fn(Pair<T>, T, T) -> bool) -> (Pair<T>, u32) {
        let (middle, count) = (self.middle(), self.count());
        let last: u32 = self.last_majority.load(Relaxed) as _;
        let end = all_firsts(count).end;
        let mut search =
            |firsts| search_majority(count, firsts, middle, |rank, _| self.at(rank), &moves_up);
        let near = last.saturating_sub(MAJORITY_MOVES_UP_TO).min(end)
            ..end.min(last + MAJORITY_MOVES_UP_TO + 1);
        // A result at an end of the range may lie beyond it.
        let first = match search(near.clone()) {
            first if first == near.start => search(0..first),
            first if first == near.end => search(first..end),
            first => first,
        };
        self.last_majority.store(first as _, Relaxed);
        (middle, first)
    }
}
