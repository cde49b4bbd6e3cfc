//! Where a statistic gets its samples: by rank, and in passes over all of them.

pub(crate) mod all_pairs;
mod ascending;
mod counted;
mod cumulative;
mod few;
mod in_place;
mod layout;
pub(crate) mod placed;
mod repeated;
mod sifted;
#[cfg(feature = "std")]
mod sketched;
mod sorted;
mod totals;
pub(crate) mod tree;
mod walked;
mod weighted;

use core::cmp::Ordering;
use core::hint::select_unpredictable;
use core::ops::Range;

pub(crate) use ascending::{Entries, sort};
#[cfg(test)]
pub(crate) use counted::Counted;
pub(crate) use counted::ReadOnly;
pub use cumulative::Cumulative;
pub(crate) use few::Few;
pub(crate) use layout::Layout;
#[cfg(feature = "std")]
pub use layout::Pieces;
pub(crate) use repeated::{Pairs, Repeated, checked_total, grown};
pub(crate) use sifted::{SiftCache, Siftable};
#[cfg(feature = "std")]
pub use sketched::{Band, Sketched, Total, sort_coarsely};
pub(crate) use sorted::Sorted;
pub(crate) use totals::{ByPasses, Totals};
pub(crate) use walked::{Bins, Walked};
pub(crate) use weighted::Weighted;

use crate::Error;
use crate::arith::{Count, Frequency};
use crate::base::{Key, Ordered, part_of, sample_at, saturating_usize};
use crate::param::Position;
use crate::sample::Summable;
use crate::select::sifting::Aim;

/// Samples whose counts fit 64 bits, as variances need. Weighted pairs are only [`Open`].
// The compiler names this trait, and not `Statistics`, for a method that it cannot call.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a source of samples",
    note = "samples are `i8` to `i128`, `u8` to `u64`, `f32`, `f64` and `Extended`: convert `usize` to `u64`",
    note = "pass an array or a `Vec` as `&mut data[..]`, and a view, window or tally as `&window`"
)]
pub(crate) trait Source<T>: Open<T, Count: Frequency> {}

impl<T, S: Open<T, Count: Frequency> + ?Sized> Source<T> for S {}

/// Opens samples for a statistic: checks their number, then for NaN. The three ways to get [`Ranks`]
/// give the same answers, and differ only in speed.
pub(crate) trait Open<T> {
    type Count: Count;

    fn ranks(&mut self) -> Result<impl Ranks<T, Self::Count>, Error>;

    /// Quicker for many samples. Given their number, `aim` says which ranks will be asked for.
    #[inline(always)]
    fn ranks_for(
        &mut self,
        _aim: impl FnOnce(u32) -> Option<Aim>,
        _: &mut SiftCache<T>,
    ) -> Result<impl Ranks<T, Self::Count>, Error>
    where
        T: Summable,
    {
        self.ranks()
    }

    /// Quicker if no rank is needed but the lowest and the highest.
    #[inline(always)]
    fn ranks_at_ends(&mut self) -> Result<impl Ranks<T, Self::Count>, Error> {
        self.ranks()
    }

    /// See [`Statistics::ascending`](crate::Statistics::ascending). Copying rank by rank suits a source
    /// that finds each rank quickly.
    fn in_order<'a>(
        &'a mut self,
        room: impl FnOnce(usize) -> &'a mut [T],
    ) -> Result<impl Entries<T>, Error>
    where
        T: Summable,
    {
        let mut ranks = self.ranks()?;
        if ranks.count().bit_len() > u32::BITS {
            return Err(Error::TooManySamples);
        }
        let copy = borrowed(room, saturating_usize(ranks.count().narrowed()))?;
        for (rank, slot) in (0_u32..).zip(&mut *copy) {
            *slot = ranks.at(rank.into());
        }
        Ok(&*copy)
    }
}

impl<T, S: Open<T> + ?Sized> Open<T> for &mut S {
    type Count = S::Count;

    #[inline(always)]
    fn ranks(&mut self) -> Result<impl Ranks<T, S::Count>, Error> {
        S::ranks(self)
    }

    #[inline(always)]
    fn ranks_for(
        &mut self,
        aim: impl FnOnce(u32) -> Option<Aim>,
        cache: &mut SiftCache<T>,
    ) -> Result<impl Ranks<T, S::Count>, Error>
    where
        T: Summable,
    {
        S::ranks_for(self, aim, cache)
    }

    #[inline(always)]
    fn ranks_at_ends(&mut self) -> Result<impl Ranks<T, S::Count>, Error> {
        S::ranks_at_ends(self)
    }

    fn in_order<'a>(
        &'a mut self,
        room: impl FnOnce(usize) -> &'a mut [T],
    ) -> Result<impl Entries<T>, Error>
    where
        T: Summable,
    {
        S::in_order(self, room)
    }
}

/// Exactly `len` places of what `room` lends.
fn borrowed<'a, T>(
    room: impl FnOnce(usize) -> &'a mut [T],
    len: usize,
) -> Result<&'a mut [T], Error> {
    room(len).get_mut(..len).ok_or(Error::InvalidLayout)
}

/// At least one sample, and none that is NaN.
///
/// Each method is a whole operation, whose answer does not depend on the calls before it. A source
/// needs only `count` and `at`, and overrides the others where it knows a quicker way.
pub(crate) trait Ranks<T, C: Count = u32>: Totals<T, C> {
    fn count(&self) -> C;

    /// The sample of a zero-based `rank` below the count.
    fn at(&mut self, rank: C) -> T;

    /// How the samples lie at present.
    #[inline(always)]
    fn arrangement(&self) -> Arrangement<'_, T> {
        Arrangement::Other
    }

    /// The samples on either side of `position`, which are the same one if it has no weight.
    #[inline(always)]
    fn around(&mut self, position: Position<C>) -> Pair<T>
    where
        T: Copy,
    {
        let lower = self.at(position.rank);
        let upper = if position.weight == 0 {
            lower
        } else {
            self.at(position.rank + C::ONE)
        };
        Pair { lower, upper }
    }

    /// Shows `visit` each of the `positions` in turn, with the samples [around](Self::around) it.
    #[inline(always)]
    fn around_each<E>(
        &mut self,
        mut positions: impl ExactSizeIterator<Item = Position<C>> + Clone,
        mut visit: impl FnMut(Position<C>, Pair<T>) -> Result<(), E>,
    ) -> Result<(), E>
    where
        T: Copy,
    {
        positions.try_for_each(|position| visit(position, self.around(position)))
    }

    /// The ranks `first..=last`.
    #[inline(always)]
    fn span(&mut self, first: C, last: C) -> Span<'_, T> {
        Span {
            low: self.at(first),
            high: self.at(last),
            run: None,
        }
    }

    /// All the ranks.
    #[inline(always)]
    fn all(&mut self) -> Span<'_, T> {
        self.span(C::ZERO, self.count() - C::ONE)
    }

    /// The two middle samples, which are the same one for an odd count.
    #[inline(always)]
    fn middle(&mut self) -> Pair<T>
    where
        T: Copy,
    {
        let count = self.count();
        let lower = self.at((count - C::ONE).half());
        let upper = if count.is_odd() {
            lower
        } else {
            self.at(count.half())
        };
        Pair { lower, upper }
    }

    /// Finds the middle, then places a span of [`majority`] ranks by binary search, and gives its
    /// first rank.
    ///
    /// `moves_up` gets the middle, the lowest sample of a span, and the sample just above that
    /// span. It must hold up to some place, and not from there on.
    #[inline(always)]
    fn place_majority(&mut self, moves_up: impl Fn(Pair<T>, T, T) -> bool) -> (Pair<T>, C)
    where
        T: Copy,
    {
        let middle = self.middle();
        let count = self.count();
        let first = search_majority(
            count,
            all_firsts(count),
            middle,
            |rank, _| self.at(rank),
            moves_up,
        );
        (middle, first)
    }

    /// How many samples at the end on one `side` are beyond some limit. Tails are mostly short, so
    /// the probes double their depth until one is inside, and then bisect.
    #[inline(always)]
    fn tail(&mut self, side: Ordering, is_beyond: impl Fn(T) -> bool) -> C
    where
        T: Copy,
    {
        let count = self.count();
        let (mut beyond, mut end) = (C::ZERO, count);
        while beyond < end {
            let depth = beyond + beyond.min((end - beyond).half());
            let sample = self.at(match side {
                Ordering::Less => depth,
                _ => count - C::ONE - depth,
            });
            // A weight may span 127 bits of ranks, so a probe settles all the ranks of its sample.
            let (outer, inner) = if C::BITS > u32::BITS {
                let (less, greater) = self.count_outside(sample, sample);
                match side {
                    Ordering::Less => (less, count - greater),
                    _ => (greater, count - less),
                }
            } else {
                (depth, depth + C::ONE)
            };
            if is_beyond(sample) {
                beyond = inner;
            } else {
                end = outer;
            }
        }
        beyond
    }
}

/// What a statistic can make use of, beside ranks.
pub(crate) enum Arrangement<'a, T> {
    /// One slice in ascending order.
    Sorted(&'a [T]),
    /// One slice, in which finding a rank takes a pass or more.
    Unordered(&'a [T]),
    Other,
}

/// Consecutive ranks.
pub(crate) struct Span<'a, T> {
    pub low: T,
    pub high: T,
    /// Their samples in some order, if those lie side by side.
    pub run: Option<&'a [T]>,
}

impl<'a, T: Ordered> Span<'a, T> {
    /// For `samples` in which both ranks are in their sorted places, with the others between them.
    #[inline(always)]
    fn of_run(samples: &'a [T], first: u32, last: u32) -> Self {
        let run = part_of(samples, first as usize..last as usize + 1);
        Self {
            low: sample_at(samples, first as usize),
            high: sample_at(samples, last as usize),
            run: Some(run),
        }
    }
}

/// Two neighbouring samples, or one twice.
#[derive(Clone, Copy)]
pub(crate) struct Pair<T> {
    pub lower: T,
    pub upper: T,
}

/// The fewest samples that are more than half of `count`.
#[inline(always)]
pub(crate) fn majority<C: Count>(count: C) -> C {
    count.half() + C::ONE
}

/// The first ranks of the spans of a majority that have a sample above them.
#[inline(always)]
fn all_firsts<C: Count>(count: C) -> Range<C> {
    C::ZERO..count - majority(count)
}

/// The search of [`Ranks::place_majority`] among `firsts`, which gives their end if all move up. With
/// each rank, `at` gets the ranks still open on that side of the middle.
#[inline(always)]
fn search_majority<T: Copy, C: Count>(
    count: C,
    firsts: Range<C>,
    middle: Pair<T>,
    mut at: impl FnMut(C, Range<C>) -> T,
    moves_up: impl Fn(Pair<T>, T, T) -> bool,
) -> C {
    let len = majority(count);
    let (mut first, mut end) = (firsts.start, firsts.end);
    while first < end {
        let probed = first + (end - first).half();
        let low = at(probed, first..end);
        let high = at(probed + len, first + len..end + len);
        let moves_up = moves_up(middle, low, high);
        first = select_unpredictable(moves_up, probed + C::ONE, first);
        end = select_unpredictable(moves_up, end, probed);
    }
    first
}

#[inline(always)]
fn checked_count(len: usize) -> Result<u32, Error> {
    match u32::try_from(len) {
        Ok(0) => Err(Error::Empty),
        Ok(count) => Ok(count),
        Err(_) => Err(Error::TooManySamples),
    }
}
