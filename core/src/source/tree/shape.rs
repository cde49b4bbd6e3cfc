//! Adding samples to the tree and taking them out, with every node kept full enough.

use core::ops::Range;

use super::Home;
use super::node::{BRANCH_ROOM, Child, LEAF_ROOM, Node, change};
use crate::arith::sums::Sums;
use crate::base::{part_of, update};
use crate::sample::Summable;

/// What every leaf holds, unless it is the root. The gap to half its room makes rebalancing rare.
pub const FEWEST_SAMPLES: usize = LEAF_ROOM * 3 / 8;
const FEWEST_CHILDREN: usize = BRANCH_ROOM * 3 / 8;
/// Enough for `i32::MAX` samples in the emptiest nodes.
const MOST_BRANCHES: usize = 11;

/// How many nodes a tree of up to `count` samples can need.
pub const fn most_nodes(count: usize) -> usize {
    let mut level = count.div_ceil(FEWEST_SAMPLES);
    let mut nodes = level;
    while level > 1 {
        level = level.div_ceil(FEWEST_CHILDREN);
        nodes += level;
    }
    nodes
}

/// All of a tree but its nodes, which the caller owns and lends to each call.
///
/// No index is ever out of range. A method that gives `Option<()>` says so without linking a panic.
#[derive(Clone, Copy)]
pub struct Shape {
    pub(super) root: Child,
    /// How many branches lie above each leaf.
    pub(super) height: usize,
    /// The nodes from here on were never used.
    unused: u32,
    /// The first of those that were used and are free again, or else `unused`.
    free: u32,
}

/// The first place for a sample: the index of each node on the way there, and a place in that.
struct Path<T> {
    sample: T,
    branches: [(u32, u32); MOST_BRANCHES],
    leaf: (u32, u32),
}

impl Shape {
    pub fn empty<T: Summable>(homes: &mut [impl Home<T>]) -> Self {
        let mut shape = Self {
            root: Child { index: 0, count: 0 },
            height: 0,
            unused: 0,
            free: 0,
        };
        shape.allocate(homes);
        shape
    }

    #[inline(always)]
    pub const fn count(&self) -> u32 {
        self.root.count
    }

    /// Takes out a sample that it holds, and puts one in.
    #[inline]
    pub fn replace<T: Summable>(
        &mut self,
        homes: &mut [impl Home<T>],
        old: Option<T>,
        new: Option<T>,
    ) {
        // With both searches ahead of any change, their waits for memory overlap.
        let from = old.and_then(|old| self.search(homes, old));
        let mut to = new.and_then(|new| self.search(homes, new));
        if let Some(from) = &from {
            let is_reshaped = self.apply::<T, false>(homes, from);
            debug_assert!(is_reshaped.is_some());
            if is_reshaped == Some(true) || to.as_ref().is_some_and(|to| to.leaf.0 == from.leaf.0) {
                to = new.and_then(|new| self.search(homes, new));
            }
        }
        if let Some(to) = &to {
            let is_reshaped = self.apply::<T, true>(homes, to);
            debug_assert!(is_reshaped.is_some());
        }
    }

    #[inline(always)]
    fn search<T: Summable>(&self, homes: &[impl Home<T>], sample: T) -> Option<Path<T>> {
        let is_below = |held: T| held.key_against(sample) < sample.key();
        let (mut branches, mut index) = ([(0, 0); MOST_BRANCHES], self.root.index);
        for step in branches.iter_mut().take(self.height) {
            let branch = node(homes, index)?;
            let place = branch.count_while(false, is_below).min(branch.len - 1);
            (*step, index) = ((index, place as u32), branch.children.get(place)?.index);
        }
        let leaf = (
            index,
            node(homes, index)?.count_while(true, is_below) as u32,
        );
        Some(Path {
            sample,
            branches,
            leaf,
        })
    }

    /// Inserts or removes a sample, and says whether that may have moved others to another node.
    #[inline(always)]
    fn apply<T: Summable, const INSERTS: bool>(
        &mut self,
        homes: &mut [impl Home<T>],
        path: &Path<T>,
    ) -> Option<bool> {
        let (change, step) = (change(path.sample, INSERTS), if INSERTS { 1 } else { -1 });
        let branches = path.branches.get(..self.height)?;
        self.root.count = self.root.count.wrapping_add_signed(step);
        for &(index, place) in branches {
            let branch = node_mut(homes, index)?;
            branch.sums.apply(&change);
            let child = branch.children.get_mut(place as usize)?;
            child.count = child.count.wrapping_add_signed(step);
        }
        let (leaf, place) = (node_mut(homes, path.leaf.0)?, path.leaf.1 as usize);
        leaf.sums.apply(&change);
        if INSERTS {
            leaf.splice(place..place, &[path.sample], None);
        } else {
            debug_assert!(leaf.samples().get(place)?.key() == path.sample.key());
            leaf.splice(place..place + 1, &[], None);
        }
        let is_last = place + usize::from(INSERTS) == leaf.len;
        let needs_mending = is_last || !(FEWEST_SAMPLES..LEAF_ROOM).contains(&leaf.len);
        if needs_mending {
            self.mend(homes, branches)?;
        }
        Some(needs_mending)
    }

    /// Goes back up the `path` of branches, and the places of their children, to a changed leaf.
    #[inline(never)]
    fn mend<T: Summable>(&mut self, homes: &mut [impl Home<T>], path: &[(u32, u32)]) -> Option<()> {
        for (level, &(parent, place)) in path.iter().rev().enumerate() {
            let (place, is_leaf) = (place as usize, level == 0);
            let branch = node(homes, parent)?;
            let child = node(homes, branch.children().get(place)?.index)?;
            let (len, highest) = (child.len, child.highest());
            if len == room(is_leaf) {
                self.split(homes, parent, place, is_leaf)?;
            } else if len < fewest(is_leaf) {
                self.refill(homes, parent, place.min(branch.len - 2), is_leaf)?;
            } else {
                update(&mut node_mut(homes, parent)?.samples, place, |_| highest);
            }
        }

        let (root, is_leaf) = (node(homes, self.root.index)?, self.height == 0);
        if root.len == room(is_leaf) {
            let (sums, index) = (root.sums, self.allocate(homes)?);
            let branch = node_mut(homes, index)?;
            branch.sums = sums;
            branch.splice(0..0, &[T::NIL], Some(&[self.root]));
            (self.root.index, self.height) = (index, self.height + 1);
            self.split(homes, index, 0, is_leaf)?;
        } else if !is_leaf && let &[only] = root.children() {
            self.release(homes, self.root.index)?;
            (self.root, self.height) = (only, self.height - 1);
        }
        Some(())
    }

    /// Gives half of the child at `place` to a new one after it.
    fn split<T: Summable>(
        &mut self,
        homes: &mut [impl Home<T>],
        parent: u32,
        place: usize,
        is_leaf: bool,
    ) -> Option<()> {
        let index = self.allocate(homes)?;
        let new = Child { index, count: 0 };
        node_mut(homes, parent)?.splice(place + 1..place + 1, &[T::NIL], Some(&[new]));
        share(homes, parent, place, is_leaf, |len| len / 2)
    }

    /// Evens out the children at `place` and after it, or joins them if one node has the room.
    fn refill<T: Summable>(
        &mut self,
        homes: &mut [impl Home<T>],
        parent: u32,
        place: usize,
        is_leaf: bool,
    ) -> Option<()> {
        let in_first = |len| if len < room(is_leaf) { len } else { len / 2 };
        share(homes, parent, place, is_leaf, in_first)?;
        let branch = node_mut(homes, parent)?;
        let second = *branch.children().get(place + 1)?;
        if second.count == 0 {
            branch.splice(place + 1..place + 2, &[], Some(&[]));
            self.release(homes, second.index)?;
        }
        Some(())
    }

    fn allocate<T: Summable>(&mut self, homes: &mut [impl Home<T>]) -> Option<u32> {
        let (index, node) = (self.free, node_mut(homes, self.free)?);
        if index == self.unused {
            self.unused += 1;
            self.free = self.unused;
        } else {
            self.free = node.children[0].index;
        }
        node.clear();
        Some(index)
    }

    fn release<T: Summable>(&mut self, homes: &mut [impl Home<T>], index: u32) -> Option<()> {
        node_mut(homes, index)?.children[0].index = self.free;
        self.free = index;
        Some(())
    }
}

fn room(is_leaf: bool) -> usize {
    if is_leaf { LEAF_ROOM } else { BRANCH_ROOM }
}

fn fewest(is_leaf: bool) -> usize {
    if is_leaf {
        FEWEST_SAMPLES
    } else {
        FEWEST_CHILDREN
    }
}

#[inline(always)]
pub(super) fn node<T: Summable>(homes: &[impl Home<T>], index: u32) -> Option<&Node<T>> {
    homes.get(index as usize).map(Home::node)
}

#[inline(always)]
fn node_mut<T: Summable>(homes: &mut [impl Home<T>], index: u32) -> Option<&mut Node<T>> {
    homes.get_mut(index as usize).map(Home::node_mut)
}

/// Moves entries between the children at `place` and after it, until the first has as many as
/// `in_first` makes of their number.
fn share<T: Summable>(
    homes: &mut [impl Home<T>],
    parent: u32,
    place: usize,
    is_leaf: bool,
    in_first: impl FnOnce(usize) -> usize,
) -> Option<()> {
    let &[first, second] = node(homes, parent)?
        .children()
        .get(place..)?
        .first_chunk()?;
    let (first, second) = (first.index, second.index);
    let len = node(homes, first)?.len;
    let wanted = in_first(len + node(homes, second)?.len);
    if wanted < len {
        transfer(homes, (first, wanted..len), (second, 0), is_leaf)?;
    } else {
        transfer(homes, (second, 0..wanted - len), (first, len), is_leaf)?;
    }
    for (place, index) in [(place, first), (place + 1, second)] {
        let child = node(homes, index)?;
        let (highest, count) = (child.highest(), child.count(is_leaf));
        let branch = node_mut(homes, parent)?;
        update(&mut branch.samples, place, |_| highest);
        update(&mut branch.children, place, |_| Child { index, count });
    }
    Some(())
}

/// Moves a range of the entries of one node to a place in another, with their sums.
fn transfer<T: Summable>(
    homes: &mut [impl Home<T>],
    (from, range): (u32, Range<usize>),
    (to, place): (u32, usize),
    is_leaf: bool,
) -> Option<()> {
    let (source, mut sums) = (node(homes, from)?, Sums::ZERO);
    if is_leaf {
        for &sample in part_of(source.samples(), range.clone()) {
            sums.apply(&change(sample, true));
        }
    } else {
        for child in part_of(source.children(), range.clone()) {
            sums.add(&node(homes, child.index)?.sums, 1);
        }
    }
    let [source, target] = homes.get_disjoint_mut([from as usize, to as usize]).ok()?;
    let (source, target) = (source.node_mut(), target.node_mut());
    let children = (!is_leaf).then(|| part_of(source.children(), range.clone()));
    target.splice(
        place..place,
        part_of(source.samples(), range.clone()),
        children,
    );
    source.splice(range, &[], (!is_leaf).then_some(&[]));
    target.sums.add(&sums, 1);
    source.sums.add(&sums, -1);
    Some(())
}
