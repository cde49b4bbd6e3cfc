//! A node of the tree.

use core::ops::Range;

use crate::arith::Addend;
use crate::arith::sums::{Change, Sums};
use crate::base::{Key, part, part_of, sample_at, shift};
use crate::sample::Summable;

/// A node that reaches its room splits in two.
pub const LEAF_ROOM: usize = 128;
pub const BRANCH_ROOM: usize = 16;

/// Only finite samples are added up: no statistic asks for the sum of others.
#[inline(always)]
pub fn change<T: Summable>(sample: T, joins: bool) -> Change<T> {
    Change::new(
        if sample.infinity().is_none() {
            sample
        } else {
            T::NIL
        },
        joins,
    )
}

/// A node below a branch.
#[derive(Clone, Copy)]
pub struct Child {
    pub index: u32,
    /// The samples under it.
    pub count: u32,
}

/// In this order, a short sum shares a cache line with the length.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Node<T: Addend> {
    pub len: usize,
    pub sums: Sums<T>,
    /// Those of a branch. In a node that is free, the first is the next free one.
    pub children: [Child; BRANCH_ROOM],
    /// Ascending, and then the highest key. A branch has the highest sample under each child.
    pub samples: [T; LEAF_ROOM],
}

impl<T: Summable> Node<T> {
    pub const EMPTY: Self = Self {
        len: 0,
        children: [Child { index: 0, count: 0 }; BRANCH_ROOM],
        samples: [T::NIL; LEAF_ROOM],
        sums: Sums::ZERO,
    };

    pub fn clear(&mut self) {
        (self.len, self.sums) = (0, Sums::ZERO);
        self.samples.fill(T::from_key(Key::MAX));
    }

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

    /// How many of the lowest `samples` `is_low` holds for. It has no branch, and few of its loads
    /// wait for each other.
    #[inline(always)]
    pub fn count_while(&self, is_leaf: bool, is_low: impl Fn(T) -> bool) -> usize {
        let narrow = |start: usize, step: usize, parts: usize| {
            let ends = (1..parts).map(|part| sample_at(&self.samples, start + part * step - 1));
            start + step * ends.map(|end| usize::from(is_low(end))).sum::<usize>()
        };
        let start = if is_leaf {
            narrow(0, BRANCH_ROOM, LEAF_ROOM / BRANCH_ROOM)
        } else {
            0
        };
        narrow(narrow(start, 4, BRANCH_ROOM / 4), 1, 4).min(self.len)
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
        let len = self.len + samples.len() - range.len();
        part(&mut self.samples, len.min(self.len)..self.len).fill(T::from_key(Key::MAX));
        self.len = len;
    }
}

#[inline(always)]
fn splice<E: Copy>(entries: &mut [E], len: usize, range: Range<usize>, new: &[E]) {
    let target = range.start + new.len();
    shift(entries, range.end, target, len - range.end);
    for (entry, new) in part(entries, range.start..target).iter_mut().zip(new) {
        *entry = *new;
    }
}
