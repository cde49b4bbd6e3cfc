//! A node of the tree, and the exact sums of the samples under it.

use core::ops::Range;

use crate::arith::{Addend, Int};
use crate::base::{part, part_of};
use crate::kernel::sum;
use crate::sample::Summable;

/// A node that reaches its room splits in two.
pub const LEAF_ROOM: usize = 128;
pub const BRANCH_ROOM: usize = 16;

/// Of the finite samples alone: no statistic adds up an infinite one.
#[derive(Clone, Copy)]
pub struct Sums<T: Addend> {
    pub total: Int<T::Linear>,
    pub squares: Int<T::Square>,
}

impl<T: Summable> Sums<T> {
    pub const ZERO: Self = Self {
        total: Int::ZERO,
        squares: Int::ZERO,
    };

    pub fn of_sorted(samples: &[T]) -> Self {
        let is_infinite = |sample: &&T| sample.infinity().is_some();
        let start = samples.iter().take_while(is_infinite).count();
        let rest = part_of(samples, start..samples.len());
        let end = rest.len() - rest.iter().rev().take_while(is_infinite).count();
        let (finite, mut sums) = (part_of(rest, 0..end), Self::ZERO);
        if let (Some(&low), Some(&high)) = (finite.first(), finite.last()) {
            T::add_clamped(&mut sums.total, finite, low, high);
            sum::add_clamped_squares(&mut sums.squares, finite, low, high);
        }
        sums
    }

    pub fn add(&mut self, other: &Self) {
        self.total.add(&other.total, 1);
        self.squares.add(&other.squares, 1);
    }

    pub fn subtract(&mut self, other: &Self) {
        self.total.subtract(&other.total, 1);
        self.squares.subtract(&other.squares, 1);
    }
}

/// A node below a branch.
#[derive(Clone, Copy)]
pub struct Child {
    pub index: u32,
    /// The samples under it.
    pub count: u32,
}

#[derive(Clone, Copy)]
pub struct Node<T: Addend> {
    pub len: usize,
    /// Those of a branch. In a node that is free, the first is the next free one.
    pub children: [Child; BRANCH_ROOM],
    /// Ascending. A branch has the highest sample under each child.
    pub samples: [T; LEAF_ROOM],
    pub sums: Sums<T>,
}

impl<T: Summable> Node<T> {
    pub const EMPTY: Self = Self {
        len: 0,
        children: [Child { index: 0, count: 0 }; BRANCH_ROOM],
        samples: [T::NIL; LEAF_ROOM],
        sums: Sums::ZERO,
    };

    #[inline(always)]
    pub fn samples(&self) -> &[T] {
        part_of(&self.samples, 0..self.len)
    }

    #[inline(always)]
    pub fn children(&self) -> &[Child] {
        part_of(&self.children, 0..self.len)
    }

    #[inline(always)]
    pub fn highest(&self) -> T {
        self.samples().last().copied().unwrap_or(T::NIL)
    }

    /// The samples under it.
    pub fn count(&self, is_leaf: bool) -> u32 {
        if is_leaf {
            self.len as u32
        } else {
            self.children().iter().map(|child| child.count).sum()
        }
    }

    /// Puts `samples`, and for a branch as many `children`, in the place of the entries in `range`.
    #[inline(always)]
    pub fn splice(&mut self, range: Range<usize>, samples: &[T], children: Option<&[Child]>) {
        if let Some(children) = children {
            splice(&mut self.children, self.len, range.clone(), children);
        }
        splice(&mut self.samples, self.len, range.clone(), samples);
        self.len = self.len + samples.len() - range.len();
    }
}

#[inline(always)]
fn splice<E: Copy>(entries: &mut [E], len: usize, range: Range<usize>, new: &[E]) {
    let (target, room) = (range.start + new.len(), entries.len());
    debug_assert!(range.end <= len && target + (len - range.end) <= room);
    // Always true; spelling it out removes the panic from `copy_within`.
    if range.end <= len && len <= room && target <= room - (len - range.end) {
        entries.copy_within(range.end..len, target);
    }
    for (entry, new) in part(entries, range.start..target).iter_mut().zip(new) {
        *entry = *new;
    }
}
