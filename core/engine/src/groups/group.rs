//! One group of plain samples, and how it becomes a source for the core.

use std::collections::TryReserveError;

use winsor_core::{Error, Statistics, View};

use crate::{Context, Measure, Scaled, Statistic};

/// From this size a group is read where it lies. A smaller one is copied, and stays in the cache.
const READING_FROM: usize = 1 << 15;

/// The values of one group, however they lie in memory. Some may be masked, or NaN.
pub trait Group<T> {
    /// How many values it has, the masked ones included.
    fn size(&self) -> usize;

    /// Its values in any order, if they lie side by side and none is masked.
    fn as_slice(&self) -> Option<&[T]>;

    /// Shows `visit` each value that is not masked.
    fn for_each(&self, visit: impl FnMut(T));
}

/// A group whose values lie side by side.
pub struct Slice<'a, T> {
    /// Its part of the column.
    pub values: &'a [T],
    /// True for each value that is left out.
    pub mask: Option<&'a [bool]>,
}

impl<T: Copy> Group<T> for Slice<'_, T> {
    fn size(&self) -> usize {
        self.values.len()
    }

    fn as_slice(&self) -> Option<&[T]> {
        self.mask.is_none().then_some(self.values)
    }

    fn for_each(&self, mut visit: impl FnMut(T)) {
        for (at, &value) in self.values.iter().enumerate() {
            if !self.mask.is_some_and(|mask| mask[at]) {
                visit(value);
            }
        }
    }
}

/// What a NaN does to its group.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NanPolicy {
    /// It makes the results NaN.
    Propagate,
    /// It is missing.
    Omit,
    /// It is an error.
    Raise,
}

impl NanPolicy {
    /// For a group that holds a NaN: whether its result is NaN, or else that of its other values.
    ///
    /// # Errors
    ///
    /// [`Error::Nan`], if that is the policy.
    pub fn propagates(self) -> Result<bool, Error> {
        match self {
            Self::Raise => Err(Error::Nan),
            _ => Ok(self == Self::Propagate),
        }
    }
}

/// Why work on groups ended early.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// The core refused a group.
    Core(Error),
    /// The scale of this name is zero, and values would be replaced for that alone.
    ZeroScale(&'static str),
    /// There was no memory for a copy of a group.
    NoMemory,
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self::Core(error)
    }
}

impl From<TryReserveError> for Fault {
    fn from(_: TryReserveError) -> Self {
        Self::NoMemory
    }
}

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
                // With a tenth as scratch, the core finds the ranks in one pass.
                emptied(room, size / 10)?.resize(size / 10, T::default());
                task.run(&mut &View::new(samples).with_scratch(room), context(size))
            };
            if outcome != Err(Error::Nan) {
                return Ok(outcome.map(|()| true)?);
            } else if self.policy.propagates()? {
                return Ok(false);
            }
        }
        let has_nan = copy_samples(group, room)?;
        if has_nan && self.policy.propagates()? && !self.only_counts {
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
    let (room, mut has_nan) = (emptied(room, group.size())?, false);
    group.for_each(|value| match value.is_nan() {
        true => has_nan = true,
        false => room.push(value),
    });
    Ok(has_nan)
}

fn emptied<T>(room: &mut Vec<T>, capacity: usize) -> Result<&mut Vec<T>, Fault> {
    room.clear();
    room.try_reserve_exact(capacity)?;
    Ok(room)
}
