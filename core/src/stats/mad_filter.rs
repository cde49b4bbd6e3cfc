//! The MAD of floats from rounded distances.
//!
//! Rounding keeps the order of the distances, so the middle of the rounded ones is the rounded middle.

use super::deviations::{Deviations, NORMAL_FACTOR};
use super::enclosure::Basis;
use super::median;
use crate::arith::Count;
use crate::arith::estimate::widened;
use crate::source::{Arrangement, Pair, Ranks};
use crate::{Error, Sample};

/// Up to this many sorted samples, trying every majority is quicker than a binary search.
const TRYING_ALL_UP_TO: usize = 64;

/// A finite median of floats, and the two middle distances to the nearer middle sample, each rounded once.
pub(crate) struct RoundedDeviations<T> {
    middle: Pair<T>,
    pub distances: [f64; 2],
}

impl<T: Sample> RoundedDeviations<T> {
    #[inline(always)]
    pub fn of<C: Count>(ranks: &mut impl Ranks<T, C>) -> Option<Self> {
        let middle = ranks.middle();
        let [lower, upper] = [middle.lower, middle.upper].map(widened);
        let farther = |low: T, high: T| {
            let (down, up) = (lower - widened(low), widened(high) - upper);
            if down > up { down } else { up }
        };
        let distances = match ranks.arrangement() {
            _ if !(lower.is_finite() && upper.is_finite()) => return None,
            Arrangement::Sorted(run) if run.len() <= TRYING_ALL_UP_TO => {
                // The samples nearest to the middle are neighbours.
                let least_reach = |steps: usize| {
                    let ends = run.iter().zip(run.get(steps..).unwrap_or_default());
                    let reaches = ends.map(|(&low, &high)| farther(low, high));
                    reaches.fold(
                        f64::INFINITY,
                        |least, own| if own < least { own } else { least },
                    )
                };
                let farthest = least_reach(run.len() / 2);
                match run.len() % 2 {
                    0 => [farthest, least_reach(run.len() / 2 - 1)],
                    _ => [farthest; 2],
                }
            }
            _ => (Deviations::of(ranks).ok()?.typical).map(|sample| farther(sample, sample)),
        };
        Some(Self { middle, distances })
    }

    #[inline(always)]
    pub fn median(&self) -> Result<T::Location, Error> {
        median::of_middle(self.middle)
    }

    /// For fences at a multiple of the normal MAD.
    #[inline(always)]
    pub fn basis(&self) -> Basis {
        let [lower, upper] = [self.middle.lower, self.middle.upper].map(widened);
        let (gap, [first, second]) = (upper - lower, self.distances);
        let doubled_mad = first + second + gap;
        let factor = f64::from(NORMAL_FACTOR.0) / f64::from(2 * NORMAL_FACTOR.1);
        Basis {
            starts: [(lower, gap * 0.5); 2],
            scale: doubled_mad * factor,
            is_point: doubled_mad == 0.0,
        }
    }
}
