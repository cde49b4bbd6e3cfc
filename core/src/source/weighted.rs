//! Ranks of weighted samples, by selection. Each unit of weight is a rank.

use core::ops::Range;

use super::repeated::{Pairs, Repeated, checked_total};
use super::{Open, Pair, Ranks, Span, all_firsts, search_majority};
use crate::Error;
use crate::base::{Ordered, Unsigned, cpu};
use crate::sample::Summable;
use crate::select::pairs::{self, Fence};

/// Pairs of a sample and its weight, which may be reordered.
pub(crate) struct Weighted<'a, T, W>(pub &'a mut [(T, W)]);

impl<T: Summable, W: Unsigned> Open<T> for Weighted<'_, T, W> {
    type Count = u128;

    fn ranks(&mut self) -> Result<impl Ranks<T, u128>, Error> {
        const {
            assert!(
                !cpu::MISADDS_WIDE_CONSTANTS,
                "weights are miscompiled for this CPU"
            )
        };
        let end = match checked_total(widened(self.0))? {
            0 => return Err(Error::Empty),
            total => Fence {
                index: self.0.len(),
                rank: total,
            },
        };
        Ok(Repeated(Selecting {
            pairs: self.0,
            end,
            last: Ties::none_at(START),
        }))
    }
}

fn widened<T: Copy, W: Unsigned>(pairs: &[(T, W)]) -> impl Iterator<Item = (T, u128)> {
    pairs
        .iter()
        .map(|&(sample, weight)| (sample, weight.widened()))
}

const START: Fence = Fence { index: 0, rank: 0 };

/// Pairs of equal samples, which lie where sorting would put them.
#[derive(Clone, Copy)]
struct Ties<T> {
    sample: T,
    start: Fence,
    end: Fence,
}

impl<T: Ordered> Ties<T> {
    fn none_at(fence: Fence) -> Self {
        Self {
            sample: T::NIL,
            start: fence,
            end: fence,
        }
    }

    /// Those of `rank`, which is that of `low`, of `high` or of a pair between them.
    fn find<W: Unsigned>(pairs: &mut [(T, W)], [low, high]: [Self; 2], rank: u128) -> Self {
        if rank < low.end.rank {
            return low;
        }
        if rank >= high.start.rank {
            return high;
        }
        let Range { start, end } = pairs::settle(pairs, low.end..high.start, rank);
        let sample = pairs.get(start.index).map_or(T::NIL, |pair| pair.0);
        Self { sample, start, end }
    }
}

struct Selecting<'a, T, W> {
    pairs: &'a mut [(T, W)],
    end: Fence,
    /// What was found last, from which the next search starts.
    last: Ties<T>,
}

impl<T: Ordered, W> Selecting<'_, T, W> {
    /// The ties that enclose the ranks up to those found last, and the ranks from them on.
    fn sides(&self) -> [[Ties<T>; 2]; 2] {
        [
            [Ties::none_at(START), self.last],
            [self.last, Ties::none_at(self.end)],
        ]
    }
}

impl<T: Copy, W: Unsigned> Pairs<T, u128> for Selecting<'_, T, W> {
    fn pairs(&self) -> impl Iterator<Item = (T, u128)> {
        widened(self.pairs)
    }
}

impl<T: Summable, W: Unsigned> Ranks<T, u128> for Repeated<Selecting<'_, T, W>> {
    fn count(&self) -> u128 {
        self.0.end.rank
    }

    fn at(&mut self, rank: u128) -> T {
        let [lower, upper] = self.0.sides();
        let side = if rank < self.0.last.start.rank {
            lower
        } else {
            upper
        };
        self.0.last = Ties::find(self.0.pairs, side, rank);
        self.0.last.sample
    }

    fn all(&mut self) -> Span<'_, T> {
        self.ends()
    }

    /// Each probe selects only among the pairs that the earlier ones have left open on its side.
    fn place_majority(&mut self, moves_up: impl Fn(Pair<T>, T, T) -> bool) -> (Pair<T>, u128) {
        // This leaves the ties of the rank `count / 2` as the last found.
        let (middle, count) = (self.middle(), self.count());
        let [mut lower, mut upper] = self.0.sides().map(|around| (around, None));
        let probe = |rank, _| {
            let (around, probed) = if rank <= count / 2 {
                &mut lower
            } else {
                &mut upper
            };
            match *probed {
                Some((earlier, ties)) if earlier < rank => around[0] = ties,
                Some((_, ties)) => around[1] = ties,
                None => {}
            }
            let ties = Ties::find(self.0.pairs, *around, rank);
            *probed = Some((rank, ties));
            ties.sample
        };
        let first = search_majority(count, all_firsts(count), middle, probe, moves_up);
        (middle, first)
    }
}
