//! How one group of plain samples becomes a source for the core.

use winsor_core::{Error, Pieces, Statistics, View};

use super::present::{Present, for_each_piece};
use super::{Fault, Group, NanPolicy};
use crate::{Context, Measure, Scaled, Statistic};

/// From this size a slice is read where it lies. A smaller one is copied, and stays in the cache.
const READING_FROM: usize = 1 << 15;
/// The same for a group that has gaps, and so takes one more pass.
const PIECES_FROM: usize = 1 << 17;

/// What is done with the samples of a group. It is a closure that takes any source.
pub(super) trait Task<T: Scaled> {
    fn run(
        &mut self,
        samples: &mut (impl Statistics<T> + ?Sized),
        context: Context,
    ) -> Result<(), Error>;
}

/// Hands the samples of each group to a task, in the way that is quickest for one statistic.
pub(super) struct Reader {
    policy: NanPolicy,
    /// The statistic looks at no sample, so it cannot notice a NaN, and none propagates.
    only_counts: bool,
    always_copies: bool,
}

impl Reader {
    pub fn new(statistic: &Statistic, policy: NanPolicy) -> Self {
        Self {
            policy,
            only_counts: statistic.measure() == Measure::Count,
            always_copies: statistic.needs_many_ranks(),
        }
    }

    /// Runs `task`, unless a NaN propagates, and says whether it did. `room` serves each group in turn.
    #[inline(always)]
    pub fn read<T: Scaled>(
        &self,
        group: &impl Group<T>,
        room: &mut Vec<T>,
        task: &mut impl Task<T>,
    ) -> Result<bool, Fault> {
        let size = group.size();
        // This refuses it before any memory is spent.
        u32::try_from(size).or(Err(Error::TooManySamples))?;
        let context = |count: usize| Context {
            count: count as u64,
            missing: (size - count) as u64,
            exponent: 0,
        };
        // Most groups have nothing to leave out, and the statistic's own first pass finds any NaN.
        if let Some(samples) = group.as_slice().filter(|_| !self.only_counts) {
            let outcome = if size < READING_FROM || self.always_copies {
                emptied(room, size)?.extend_from_slice(samples);
                task.run(&mut room[..], context(size))
            } else {
                let view = View::new(samples).with_scratch(scratch(room, size)?);
                task.run(&mut &view, context(size))
            };
            if outcome != Err(Error::Nan) {
                return Ok(outcome.map(|()| true)?);
            } else if self.policy.propagates()? {
                return Ok(false);
            }
        }
        let propagates =
            |has_nan| Ok::<_, Error>(has_nan && self.policy.propagates()? && !self.only_counts);
        if size >= PIECES_FROM && !self.always_copies {
            let present = Present::of(group)?;
            if propagates(present.has_nan)? {
                return Ok(false);
            } else if present.count() >= PIECES_FROM {
                let view = View::pieces(&present).with_scratch(scratch(room, present.count())?);
                task.run(&mut &view, context(present.count()))?;
                return Ok(true);
            }
        }
        if propagates(copy_samples(group, room)?)? {
            return Ok(false);
        }
        let context = context(room.len());
        task.run(&mut room[..], context)?;
        Ok(true)
    }
}

/// Fills `room` with the values that are neither masked nor NaN, and says whether it met a NaN.
pub(super) fn copy_samples<T: Scaled>(
    group: &impl Group<T>,
    room: &mut Vec<T>,
) -> Result<bool, Fault> {
    let room = emptied(room, group.size())?;
    // A short group should not pay for clearing a long piece.
    Ok(for_each_piece::<T, 64>(group, |piece| {
        room.extend_from_slice(piece)
    }))
}

/// With a tenth of their `count`, the core finds ranks among samples in one pass.
fn scratch<T: Scaled>(room: &mut Vec<T>, count: usize) -> Result<&mut [T], Fault> {
    emptied(room, count / 10)?.resize(count / 10, T::default());
    Ok(room)
}

fn emptied<T>(room: &mut Vec<T>, capacity: usize) -> Result<&mut Vec<T>, Fault> {
    room.clear();
    room.try_reserve_exact(capacity)?;
    Ok(room)
}
