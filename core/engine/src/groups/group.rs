//! One group of plain samples, and what can go wrong with it.

use std::collections::TryReserveError;
use std::panic::RefUnwindSafe;

use winsor_core::Error;

/// The values of one group, however they lie in memory. Some may be masked, or NaN.
pub trait Group<T>: Sync + RefUnwindSafe {
    /// How many values it has, the masked ones included.
    fn size(&self) -> usize;

    /// Its values in any order, if they lie side by side and none is masked.
    fn as_slice(&self) -> Option<&[T]>;

    /// Shows `visit` each value, and whether it is masked.
    fn for_each(&self, visit: impl FnMut(T, bool));

    /// The same in slices, which are quicker to read. It shows nothing and gives `None` unless the values lie so.
    fn for_each_slice(&self, visit: impl FnMut(Slice<'_, T>)) -> Option<()>;
}

/// A group whose values lie side by side.
#[derive(Clone, Copy)]
pub struct Slice<'a, T> {
    /// Its part of the column.
    pub values: &'a [T],
    /// True for each value that is left out.
    pub mask: Option<&'a [bool]>,
}

impl<T: Copy + Sync + RefUnwindSafe> Group<T> for Slice<'_, T> {
    fn size(&self) -> usize {
        self.values.len()
    }

    fn as_slice(&self) -> Option<&[T]> {
        self.mask.is_none().then_some(self.values)
    }

    fn for_each(&self, mut visit: impl FnMut(T, bool)) {
        for (at, &value) in self.values.iter().enumerate() {
            visit(value, self.mask.is_some_and(|mask| mask[at]));
        }
    }

    fn for_each_slice(&self, mut visit: impl FnMut(Slice<'_, T>)) -> Option<()> {
        visit(*self);
        Some(())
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
