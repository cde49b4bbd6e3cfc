//! Ranks and sums of samples that come and go: a B+ tree whose nodes count and add up what lies
//! under them.

mod node;
mod shape;

use core::ops::Range;

pub use node::Node;
use node::{Child, Sums};
pub use shape::{FEWEST_SAMPLES, Shape, most_nodes};

use super::{Open, Ranks, Totals, checked_count};
use crate::Error;
use crate::arith::Int;
use crate::base::{Runs, part_of, sample_at};
use crate::kernel::sum;
use crate::sample::Summable;

/// An element of the caller's memory, in which a node lives.
pub trait Home<T: Summable> {
    fn node(&self) -> &Node<T>;
    fn node_mut(&mut self) -> &mut Node<T>;
}

/// The samples of a wide window, borrowed. There may be none.
pub struct Tree<'a, H> {
    shape: &'a Shape,
    homes: &'a [H],
}

impl<H> Clone for Tree<'_, H> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<H> Copy for Tree<'_, H> {}

/// Some consecutive ranks.
enum Part<'a, T: Summable> {
    Whole(&'a Sums<T>),
    Run(&'a [T]),
}

impl<T: Summable, H: Home<T>> Open<T> for Tree<'_, H> {
    #[inline(always)]
    fn ranks(&mut self) -> Result<impl Ranks<T>, Error> {
        checked_count(self.shape.count() as usize).map(|_| *self)
    }
}

impl<'a, H> Tree<'a, H> {
    /// The leaf with the sample of `rank`, and the place of that.
    #[inline]
    fn find<T: Summable>(&self, mut rank: u32) -> Option<(&'a [T], usize)>
    where
        H: Home<T>,
    {
        let mut node = shape::node(self.homes, self.shape.root.index)?;
        for _ in 0..self.shape.height {
            let mut children = node.children().iter();
            let child = loop {
                let child = children.next()?;
                match rank.checked_sub(child.count) {
                    Some(rest) => rank = rest,
                    None => break child,
                }
            };
            node = shape::node(self.homes, child.index)?;
        }
        Some((node.samples(), rank as usize))
    }

    /// How many of the lowest samples `is_low` holds for.
    #[inline]
    fn count_while<T: Summable>(&self, is_low: impl Fn(&T) -> bool) -> u32
    where
        H: Home<T>,
    {
        let (mut count, mut height) = (0, self.shape.height);
        let mut next = shape::node(self.homes, self.shape.root.index);
        while let Some(node) = next {
            let place = node.samples().partition_point(&is_low);
            if height == 0 {
                return count + place as u32;
            }
            let passed = part_of(node.children(), 0..place);
            count += passed.iter().map(|child| child.count).sum::<u32>();
            next =
                (node.children().get(place)).and_then(|child| shape::node(self.homes, child.index));
            height -= 1;
        }
        count
    }

    /// Shows `visit` the samples within `low..=high`, and says how many lie below and above.
    #[inline]
    fn for_each_part<T: Summable + 'a>(
        &self,
        [low, high]: [T; 2],
        mut visit: impl FnMut(Part<'a, T>),
    ) -> (u32, u32)
    where
        H: Home<T>,
    {
        let (below, above) = self.count_outside(low, high);
        let Range { start, end } = below..self.shape.count() - above;
        // The nodes of one level that an end of the ranks cuts, each with its first rank.
        let mut cut = [Some((self.shape.root, 0)), None];
        for height in (0..=self.shape.height).rev() {
            let mut next: [Option<(Child, u32)>; 2] = [None; 2];
            for (Child { index, count }, first) in cut.into_iter().flatten() {
                let Some(node) = shape::node(self.homes, index) else {
                    continue;
                };
                if start <= first && first + count <= end {
                    visit(Part::Whole(&node.sums));
                } else if height == 0 {
                    let [start, end] =
                        [start, end].map(|rank| rank.saturating_sub(first).min(count));
                    visit(Part::Run(part_of(
                        node.samples(),
                        start as usize..end as usize,
                    )));
                } else {
                    let mut after = first;
                    for &child in node.children() {
                        let first = after;
                        after += child.count;
                        if first < start && start < after {
                            next[0] = Some((child, first));
                        } else if first < end && end < after {
                            next[1] = Some((child, first));
                        } else if start <= first
                            && after <= end
                            && let Some(node) = shape::node(self.homes, child.index)
                        {
                            visit(Part::Whole(&node.sums));
                        }
                    }
                }
            }
            cut = next;
        }
        (below, above)
    }
}

impl<T: Summable, H: Home<T>> Runs<T> for Tree<'_, H> {
    fn for_each_run(&self, mut visit: impl FnMut(&[T])) {
        let mut rank = 0;
        while rank < self.shape.count()
            && let Some((leaf, _)) = self.find(rank)
        {
            visit(leaf);
            rank += leaf.len() as u32;
        }
    }
}

impl<T: Summable, H: Home<T>> Totals<T> for Tree<'_, H> {
    fn clamped_total(&self, low: T, high: T) -> Int<T::Linear> {
        let mut total = Int::ZERO;
        let (below, above) = self.for_each_part([low, high], |part| match part {
            Part::Whole(sums) => total.add(&sums.total, 1),
            Part::Run(run) => T::add_clamped(&mut total, run, low, high),
        });
        total.add_value(low, below);
        total.add_value(high, above);
        total
    }

    fn clamped_squares(&self, low: T, high: T) -> Int<T::Square> {
        let mut squares = Int::ZERO;
        let (below, above) = self.for_each_part([low, high], |part| match part {
            Part::Whole(sums) => squares.add(&sums.squares, 1),
            Part::Run(run) => sum::add_clamped_squares(&mut squares, run, low, high),
        });
        squares.add_term(&low.square_term(), below);
        squares.add_term(&high.square_term(), above);
        squares
    }

    #[inline]
    fn count_outside(&self, low: T, high: T) -> (u32, u32) {
        let below = self.count_while(|sample: &T| sample.value_key() < low.value_key());
        let up_to = self.count_while(|sample: &T| sample.value_key() <= high.value_key());
        (below, self.shape.count() - up_to)
    }
}

impl<T: Summable, H: Home<T>> Ranks<T> for Tree<'_, H> {
    #[inline(always)]
    fn count(&self) -> u32 {
        self.shape.count()
    }

    #[inline]
    fn at(&mut self, rank: u32) -> T {
        let (leaf, place) = self.find(rank).unwrap_or_default();
        sample_at(leaf, place)
    }
}
