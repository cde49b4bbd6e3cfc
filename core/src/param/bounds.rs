//! The ranks that a cut means among a number of samples.

use super::cut::Rule;
use super::{Cut, Position, Reach, Share};
use crate::Error;
use crate::arith::Count;

/// A cut applied to a number of samples.
#[derive(Clone, Copy)]
pub(crate) enum Bounds<C = u32> {
    /// The first and last kept rank.
    Ranks(C, C),
    /// Where the lower and upper limit lie.
    Limits(Position<C>, Position<C>),
    /// Only the samples can tell.
    Fences(Reach),
}

impl<C: Count> Bounds<C> {
    /// Fences have none, and give their reach instead.
    #[inline(always)]
    pub fn positions(self) -> Result<(Position<C>, Position<C>), Reach> {
        match self {
            Self::Ranks(first, last) => Ok((Position::at(first), Position::at(last))),
            Self::Limits(low, high) => Ok((low, high)),
            Self::Fences(reach) => Err(reach),
        }
    }
}

impl Cut {
    /// Whether it asks for no low tail, and for no high one, by a count or a share of zero.
    #[doc(hidden)]
    pub fn open_sides(self) -> [bool; 2] {
        match self.0 {
            Rule::Counts(low, high) => [low == 0, high == 0],
            Rule::Shares(low, high, _) => [low.numerator == 0, high.numerator == 0],
            _ => [false; 2],
        }
    }

    /// How many of `count` samples a valid cut keeps, unless that depends on their values.
    #[doc(hidden)]
    pub fn kept_count(self, count: u64) -> Option<u64> {
        match self.bounds(count.max(1)) {
            Ok(Bounds::Ranks(first, last)) => Some(count.min(last - first + 1)),
            Err(Error::NothingLeft) => Some(0),
            _ => None,
        }
    }

    /// Whether a valid cut leaves none of `count` samples, whatever they are.
    pub fn leaves_nothing_of(self, count: u32) -> bool {
        count == 0 || matches!(self.bounds(count), Err(Error::NothingLeft))
    }

    /// For a valid cut and at least one sample. [Sigma clipping](Self::sigma) and
    /// [fixed limits](Self::fixed) have none that a count could tell.
    #[inline(always)]
    pub(crate) fn bounds<C: Count>(self, count: C) -> Result<Bounds<C>, Error> {
        let last = count - C::ONE;
        let (below, above) = match self.0 {
            Rule::Counts(low, high) => (saturate(low), saturate(high)),
            Rule::Shares(low, high, _) if low.is_half() && high.is_half() => {
                (last.half(), last.half())
            }
            Rule::Shares(low, high, rounding) => (
                low.rounded_of(count, rounding),
                high.rounded_of(count, rounding),
            ),
            Rule::Between(low, high, method) => {
                let limit = |prob| method.position(prob, count);
                return Ok(Bounds::Limits(limit(low), limit(high)));
            }
            Rule::Fences(reach) => return Ok(Bounds::Fences(reach)),
            Rule::Sigma(_) => return Err(Error::OnlyTrims),
            #[cfg(feature = "fixed-limits")]
            Rule::At(_) => return Err(Error::Undefined),
        };
        let (first, last) = ranks_without(count, below, above)?;
        Ok(Bounds::Ranks(first, last))
    }
}

/// The first and the last rank that two tails leave of at least one sample.
#[inline(always)]
pub(crate) fn ranks_without<C: Count>(count: C, below: C, above: C) -> Result<(C, C), Error> {
    let last = count - C::ONE;
    if above <= last && below <= last - above {
        Ok((below, last - above))
    } else {
        Err(Error::NothingLeft)
    }
}

#[inline(always)]
fn saturate<C: Count>(count: usize) -> C {
    C::saturating(count as u64)
}
