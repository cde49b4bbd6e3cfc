//! The thirteen definitions of a quantile.
//!
//! Types 1 to 9 are those of Hyndman and Fan, "Sample Quantiles in Statistical Packages" (1996),
//! and count ranks from 1 as they do.

use num_rational::BigRational;
use num_traits::{ToPrimitive, Zero};
use winsor_core::{Error, Method, Rounding};

use super::{Answer, Real, Sorted, fraction, round_to_whole};

/// A numerator and a denominator, as a caller gives them: perhaps an impossible pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ratio(pub u32, pub u32);

impl Ratio {
    /// The ratio's value, if it lies between 0 and 1.
    pub fn probability(self) -> Answer<BigRational> {
        if self.1 == 0 || self.0 > self.1 {
            return Err(Error::InvalidProb);
        }
        Ok(fraction(self.0, self.1))
    }
}

/// The `p` quantile by `method`.
pub(super) fn quantile_of(data: &Sorted, p: &BigRational, method: Method) -> Answer {
    let n = fraction(data.count(), 1);
    let (half, one) = (fraction(1, 2), fraction(1, 1));
    let np = &n * p;
    let from_first = (&n - &one) * p;
    let rounded = |rank, mode| BigRational::from(round_to_whole(rank, mode));
    // The continuous types differ in the rank, k, whose plotting position (k − α)/(n + 1 − α − β) is p.
    let plotted = |alpha: BigRational, beta: BigRational| (&n + &one - &alpha - beta) * p + alpha;

    let rank = match method {
        Method::InvertedCdf => np.ceil(),
        Method::AveragedInvertedCdf if np.is_integer() => np + half,
        Method::AveragedInvertedCdf => np.ceil(),
        Method::ClosestObservation => rounded(&np, Rounding::HalfEven),
        Method::InterpolatedInvertedCdf => plotted(fraction(0, 1), fraction(1, 1)),
        Method::Hazen => plotted(fraction(1, 2), fraction(1, 2)),
        Method::Weibull => plotted(fraction(0, 1), fraction(0, 1)),
        Method::Linear => plotted(fraction(1, 1), fraction(1, 1)),
        Method::MedianUnbiased => plotted(fraction(1, 3), fraction(1, 3)),
        Method::NormalUnbiased => plotted(fraction(3, 8), fraction(3, 8)),
        Method::Lower => from_first.floor() + &one,
        Method::Higher => from_first.ceil() + &one,
        Method::Nearest => rounded(&from_first, Rounding::HalfEven) + &one,
        Method::Midpoint => (from_first.floor() + from_first.ceil()) * half + &one,
        _ => unimplemented!("the oracle does not define {method:?}"),
    };
    at_fractional_rank(data, &rank.clamp(one, n))
}

/// The point on the line between the two samples around `rank`, counted from 1.
fn at_fractional_rank(data: &Sorted, rank: &BigRational) -> Answer {
    let below = rank.to_integer().to_usize().expect("a rank fits") - 1;
    let weight = rank.fract();
    if weight.is_zero() {
        return Ok(data.at(below));
    }
    let lower: Real = data.at(below).weighted(&(fraction(1, 1) - &weight));
    lower.plus(&data.at(below + 1).weighted(&weight))
}
