//! Where a cut falls.

use core::fmt;

use super::aim;
use super::applied::{Applied, Limits};
use super::point::Point;
use crate::kernel::portable;
use crate::source::{SiftCache, Source};
use crate::{Cut, Error, Sample};

#[inline(always)]
pub fn tails<T: Sample>(
    source: &mut (impl Source<T> + ?Sized),
    cut: Cut,
) -> Result<Tails<T>, Error> {
    cut.check()?;
    let cache = &mut SiftCache::new();
    let Applied { points, kept, .. } =
        Applied::new(&mut source.ranks_for(aim::limits(cut), cache)?, cut)?;
    Ok(Tails {
        limits: points,
        below: kept.below.into(),
        above: kept.above.into(),
    })
}

#[inline(always)]
pub fn limits<T: Sample>(
    source: &mut (impl Source<T> + ?Sized),
    cut: Cut,
) -> Result<(Limits<T>, [u64; 2]), Error> {
    cut.check()?;
    let cache = &mut SiftCache::new();
    let applied = Applied::new(&mut source.ranks_for(aim::limits(cut), cache)?, cut)?;
    let sizes = [applied.kept.below, applied.kept.above].map(Into::into);
    Ok((applied.limits(), sizes))
}

#[cfg(feature = "fixed-limits")]
#[inline]
pub fn count_outside<T: Sample>(
    source: &mut (impl Source<T> + ?Sized),
    low: T,
    high: T,
) -> Result<[u64; 2], Error> {
    use crate::source::Totals;

    Cut::at(Some(low), Some(high)).check()?;
    let (below, above) = source.ranks()?.count_outside(low, high);
    Ok([below.into(), above.into()])
}

/// What a cut did: its two limits, and how many samples it touched on each side.
///
/// A fence that lies beyond the range of an integer type is given as the end of that range.
#[derive(Clone, Copy)]
pub struct Tails<T> {
    limits: [Point<T>; 2],
    below: u64,
    above: u64,
}

impl<T: Sample> Tails<T> {
    /// Clamps `samples` to both limits, each as the nearest value of the sample type. This is the
    /// second half of [`winsorize`](crate::winsorize), for a caller who looks at the tails first.
    ///
    /// # Errors
    ///
    /// [`Error::Undefined`] if a limit lies between the two infinities. Nothing then changes.
    pub fn clamp(&self, samples: &mut [T]) -> Result<(), Error> {
        let (low, high) = (self.limits[0].rounded()?, self.limits[1].rounded()?);
        portable::clamp(samples, low, high);
        Ok(())
    }

    /// The lowest kept sample, or else the lower limit itself.
    ///
    /// # Errors
    ///
    /// [`Error::Infinite`] for an infinite limit of [`Extended`](crate::Extended) samples.
    pub fn low_limit(&self) -> Result<T::Location, Error> {
        self.limits[0].location()
    }

    /// The highest kept sample, or else the upper limit itself.
    ///
    /// # Errors
    ///
    /// [`Error::Infinite`] for an infinite limit of [`Extended`](crate::Extended) samples.
    pub fn high_limit(&self) -> Result<T::Location, Error> {
        self.limits[1].location()
    }

    /// The size of the lower tail: the ranks cut, or the samples strictly below the limit.
    pub fn below(&self) -> u64 {
        self.below
    }

    /// The size of the upper tail: the ranks cut, or the samples strictly above the limit.
    pub fn above(&self) -> u64 {
        self.above
    }
}

impl<T: Sample> fmt::Debug for Tails<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Tails")
            .field("low_limit", &self.low_limit())
            .field("high_limit", &self.high_limit())
            .field("below", &self.below)
            .field("above", &self.above)
            .finish()
    }
}
