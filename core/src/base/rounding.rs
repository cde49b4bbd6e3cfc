//! Rounding modes, and the one rule that applies them.

use core::cmp::Ordering;

use super::Key;

/// Which neighbour a value between two steps becomes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Rounding {
    /// The nearer; 2.5 gives 3 and −2.5 gives −3.
    #[default]
    HalfAwayFromZero,
    /// The nearer; 2.5 gives 2 and 3.5 gives 4.
    HalfEven,
    /// The lower.
    Floor,
    /// The higher.
    Ceil,
    /// The one nearer to zero.
    TowardZero,
}

/// What truncating a magnitude leaves over, as a part of one step.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Leftover {
    Nothing,
    BelowHalf,
    Half,
    AboveHalf,
}

impl Leftover {
    #[inline(always)]
    pub(crate) fn new(is_zero: bool, against_half: Ordering) -> Self {
        match against_half {
            Ordering::Less if is_zero => Self::Nothing,
            Ordering::Less => Self::BelowHalf,
            Ordering::Equal => Self::Half,
            Ordering::Greater => Self::AboveHalf,
        }
    }

    /// For a `remainder` below `divisor`.
    #[inline(always)]
    pub(crate) fn of<W: Key>(remainder: W, divisor: W) -> Self {
        Self::new(
            remainder == W::ZERO,
            remainder.cmp(&divisor.minus(remainder)),
        )
    }
}

impl Rounding {
    /// Whether a truncated magnitude grows by one step.
    #[inline(always)]
    pub(crate) fn steps_away(self, negative: bool, odd: bool, leftover: Leftover) -> bool {
        match self {
            Self::HalfAwayFromZero => leftover >= Leftover::Half,
            Self::HalfEven => leftover > Leftover::Half || (leftover == Leftover::Half && odd),
            Self::Floor => negative && leftover != Leftover::Nothing,
            Self::Ceil => !negative && leftover != Leftover::Nothing,
            Self::TowardZero => false,
        }
    }
}
