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

    /// The same for values that lie in several chunks.
    fn as_chunks(&self) -> Option<&[&[T]]> {
        None
    }

    /// Shows `visit` each value, and whether it is masked.
    fn for_each(&self, visit: impl FnMut(T, bool));
}

/// A group whose values lie side by side.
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
