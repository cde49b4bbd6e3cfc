//! What a cut does, and doing it to the samples themselves.

use core::fmt;

use crate::cut::Bounds;
use crate::stats::means::Kept;
use crate::stats::{Counted, InPlace, Point, Ranks};
use crate::{Cut, Error, Sample};

/// What a cut did: its two limits, and how many samples it touched on each side.
#[derive(Clone, Copy)]
pub struct Tails<T> {
    low: Point<T>,
    high: Point<T>,
    below: u32,
    above: u32,
}

impl<T: Sample> Tails<T> {
    fn new(ranks: &mut impl Ranks<T>, cut: Cut) -> Result<Self, Error> {
        let bounds = cut.bounds(ranks.count())?;
        let (low, high) = bounds.positions();
        let (low, high) = (Point::at(ranks, low), Point::at(ranks, high));
        let (below, above) = match bounds {
            Bounds::Ranks(first, last) => (first, ranks.count() - 1 - last),
            Bounds::Limits(..) => {
                Kept::between(&low, &high, ranks).map(|kept| (kept.below, kept.above))?
            }
        };
        Ok(Self {
            low,
            high,
            below,
            above,
        })
    }

    /// The lowest kept sample, or the lower percentile. Only an infinite
    /// [`Extended`](crate::Extended) limit is an error.
    pub fn low_limit(&self) -> Result<T::Location, Error> {
        self.low.location()
    }

    /// The highest kept sample, or the upper percentile. Only an infinite
    /// [`Extended`](crate::Extended) limit is an error.
    pub fn high_limit(&self) -> Result<T::Location, Error> {
        self.high.location()
    }

    /// The size of the lower tail: the ranks cut, or the samples strictly below the percentile.
    pub fn below(&self) -> usize {
        self.below as usize
    }

    /// The size of the upper tail: the ranks cut, or the samples strictly above the percentile.
    pub fn above(&self) -> usize {
        self.above as usize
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

/// The limits of `cut` on these samples, and the sizes of its tails.
///
/// No samples, a NaN, and a cut that is invalid or leaves nothing are errors. It reorders `samples`,
/// in linear time at worst.
///
/// ```
/// use winsor_core::{Cut, Method, Prob, tails};
/// let quartiles = Cut::between(Prob::percent(25), Prob::percent(75), Method::Linear);
/// let tails = tails(&mut [1.0_f32, 1.0, 1.0, 2.0, 9.0], quartiles)?;
/// assert_eq!((tails.low_limit()?, tails.high_limit()?), (1.0, 2.0));
/// assert_eq!((tails.below(), tails.above()), (0, 1));
/// # Ok::<(), winsor_core::Error>(())
/// ```
pub fn tails<T: Sample>(samples: &mut [T], cut: Cut) -> Result<Tails<T>, Error> {
    cut.check()?;
    Tails::new(&mut InPlace::new(samples)?, cut)
}

/// Clamps the samples to the limits of `cut`, and keeps their order.
///
/// A limit between two samples is first rounded to the sample type, halves away from zero for
/// integers. It fails as [`tails`] does, and then changes nothing. It takes linear time at worst,
/// and no scratch buffer.
///
/// ```
/// use winsor_core::{Cut, winsorize};
/// let mut readings = [50, 10, 40, 20, 30];
/// winsorize(&mut readings, Cut::count(1))?;
/// assert_eq!(readings, [40, 20, 40, 20, 30]);
/// # Ok::<(), winsor_core::Error>(())
/// ```
pub fn winsorize<T: Sample>(samples: &mut [T], cut: Cut) -> Result<Tails<T>, Error> {
    cut.check()?;
    let tails = Tails::new(&mut Counted::of_slice(samples)?, cut)?;
    let (low, high) = (tails.low.rounded()?, tails.high.rounded()?);
    for sample in samples {
        if sample.value_key() < low.value_key() {
            *sample = low;
        } else if sample.value_key() > high.value_key() {
            *sample = high;
        }
    }
    Ok(tails)
}
