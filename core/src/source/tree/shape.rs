//! Adding samples to the tree and taking them out, with every node kept full enough.

use core::ops::Range;

use super::NodeStorage;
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
    pub fn empty<T: Summable>(storage: &mut [impl NodeStorage<T>]) -> Self {
        let mut shape = Self {
            root: Child { index: 0, count: 0 },
            height: 0,
            unused: 0,
            free: 0,
        };
        shape.allocate(storage);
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
        storage: &mut [impl NodeStorage<T>],
        old: Option<T>,
        new: Option<T>,
    ) {
        // With both searches ahead of any change, their waits for memory overlap.
        let from = old.and_then(|old| self.search(storage, old));
        let mut to = new.and_then(|new| self.search(storage, new));
        if let Some(from) = &from {
            let is_reshaped = self.apply::<T, false>(storage, from);
            debug_assert!(is_reshaped.is_some());
            if is_reshaped == Some(true) || to.as_ref().is_some_and(|to| to.leaf.0 == from.leaf.0) {
                to = new.and_then(|new| self.search(storage, new));
            }
        }
        if let Some(to) = &to {
            let is_reshaped = self.apply::<T, true>(storage, to);
            debug_assert!(is_reshaped.is_some());
        }
    }

    #[inline(always)]
    fn search<T: Summable>(&self, storage: &[impl NodeStorage<T>], sample: T) -> Option<Path<T>> {
        let is_below = |held: T| held.key_against(sample) < sample.key();
        let (mut branches, mut index) = ([(0, 0); MOST_BRANCHES], self.root.index);
        for step in branches.iter_mut().take(self.height) {
            let branch = node(storage, index)?;
            let place = branch.count_while(false, is_below).min(branch.len - 1);
            (*step, index) = ((index, place as u32), branch.children.get(place)?.index);
        }
        let leaf = (
            index,
            node(storage, index)?.count_while(true, is_below) as u32,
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
        storage: &mut [impl NodeStorage<T>],
        path: &Path<T>,
    ) -> Option<bool> {
        let (change, step) = (change(path.sample, INSERTS), if INSERTS { 1 } else { -1 });
        let branches = path.branches.get(..self.height)?;
        self.root.count = self.root.count.wrapping_add_signed(step);
        for &(index, place) in branches {
            let branch = node_mut(storage, index)?;
            branch.sums.apply(&change);
            let child = branch.children.get_mut(place as usize)?;
            child.count = child.count.wrapping_add_signed(step);
        }
        let (leaf, place) = (node_mut(storage, path.leaf.0)?, path.leaf.1 as usize);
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
            self.mend(storage, branches)?;
        }
        Some(needs_mending)
    }

    /// Goes back up the `path` of branches, and the places of their children, to a changed leaf.
    #[inline(never)]
    fn mend<T: Summable>(
        &mut self,
        storage: &mut [impl NodeStorage<T>],
        path: &[(u32, u32)],
    ) -> Option<()> {
        for (level, &(parent, place)) in path.iter().rev().enumerate() {
            let (place, is_leaf) = (place as usize, level == 0);
            let branch = node(storage, parent)?;
            let child = node(storage, branch.children().get(place)?.index)?;
            let (len, highest) = (child.len, child.highest());
            if len == room(is_leaf) {
                self.split(storage, parent, place, is_leaf)?;
            } else if len < fewest(is_leaf) {
                self.refill(storage, parent, place.min(branch.len - 2), is_leaf)?;
            } else {
                update(&mut node_mut(storage, parent)?.samples, place, |_| highest);
            }
        }

        let (root, is_leaf) = (node(storage, self.root.index)?, self.height == 0);
        if root.len == room(is_leaf) {
            let (sums, index) = (root.sums, self.allocate(storage)?);
            let branch = node_mut(storage, index)?;
            branch.sums = sums;
            branch.splice(0..0, &[T::NIL], Some(&[self.root]));
            (self.root.index, self.height) = (index, self.height + 1);
            self.split(storage, index, 0, is_leaf)?;
        } else if !is_leaf && let &[only] = root.children() {
            self.release(storage, self.root.index)?;
            (self.root, self.height) = (only, self.height - 1);
        }
        Some(())
    }

    /// Gives half of the child at `place` to a new one after it.
    fn split<T: Summable>(
        &mut self,
        storage: &mut [impl NodeStorage<T>],
        parent: u32,
        place: usize,
        is_leaf: bool,
    ) -> Option<()> {
        let index = self.allocate(storage)?;
        let new = Child { index, count: 0 };
        node_mut(storage, parent)?.splice(place + 1..place + 1, &[T::NIL], Some(&[new]));
        share(storage, parent, place, is_leaf, |len| len / 2)
    }

    /// Evens out the children at `place` and after it, or joins them if one node has the room.
    fn refill<T: Summable>(
        &mut self,
        storage: &mut [impl NodeStorage<T>],
        parent: u32,
        place: usize,
        is_leaf: bool,
    ) -> Option<()> {
        let in_first = |len| if len < room(is_leaf) { len } else { len / 2 };
        share(storage, parent, place, is_leaf, in_first)?;
        let branch = node_mut(storage, parent)?;
        let second = *branch.children().get(place + 1)?;
        if second.count == 0 {
            branch.splice(place + 1..place + 2, &[], Some(&[]));
            self.release(storage, second.index)?;
        }
        Some(())
    }

    fn allocate<T: Summable>(&mut self, storage: &mut [impl NodeStorage<T>]) -> Option<u32> {
        let (index, node) = (self.free, node_mut(storage, self.free)?);
        if index == self.unused {
            self.unused += 1;
            self.free = self.unused;
        } else {
            self.free = node.children[0].index;
        }
        node.clear();
        Some(index)
    }

    fn release<T: Summable>(
        &mut self,
        storage: &mut [impl NodeStorage<T>],
        index: u32,
    ) -> Option<()> {
        node_mut(storage, index)?.children[0].index = self.free;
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
pub(super) fn node<T: Summable>(storage: &[impl NodeStorage<T>], index: u32) -> Option<&Node<T>> {
    storage.get(index as usize).map(NodeStorage::node)
}

#[inline(always)]
fn node_mut<T: Summable>(storage: &mut [impl NodeStorage<T>], index: u32) -> Option<&mut Node<T>> {
    storage.get_mut(index as usize).map(NodeStorage::node_mut)
}

/// Moves entries between the children at `place` and after it, until the first has as many as
/// `in_first` makes of their number.
fn share<T: Summable>(
    storage: &mut [impl NodeStorage<T>],
    parent: u32,
    place: usize,
    is_leaf: bool,
    in_first: impl FnOnce(usize) -> usize,
) -> Option<()> {
    let &[first, second] = node(storage, parent)?
        .children()
        .get(place..)?
        .first_chunk()?;
    let (first, second) = (first.index, second.index);
    let len = node(storage, first)?.len;
    let wanted = in_first(len + node(storage, second)?.len);
    if wanted < len {
        transfer(storage, (first, wanted..len), (second, 0), is_leaf)?;
    } else {
        transfer(storage, (second, 0..wanted - len), (first, len), is_leaf)?;
    }
    for (place, index) in [(place, first), (place + 1, second)] {
        let child = node(storage, index)?;
        let (highest, count) = (child.highest(), child.count(is_leaf));
        let branch = node_mut(storage, parent)?;
        update(&mut branch.samples, place, |_| highest);
        update(&mut branch.children, place, |_| Child { index, count });
    }
    Some(())
}

/// Moves a range of the entries of one node to a place in another, with their sums.
fn transfer<T: Summable>(
    storage: &mut [impl NodeStorage<T>],
    (from, range): (u32, Range<usize>),
    (to, place): (u32, usize),
    is_leaf: bool,
) -> Option<()> {
    let (source, mut sums) = (node(storage, from)?, Sums::ZERO);
    if is_leaf {
        for &sample in part_of(source.samples(), range.clone()) {
            sums.apply(&change(sample, true));
        }
    } else {
        for child in part_of(source.children(), range.clone()) {
            sums.add(&node(storage, child.index)?.sums, 1);
        }
    }
    let [source, target] = storage
        .get_disjoint_mut([from as usize, to as usize])
        .ok()?;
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
