//! Variances and standard errors, from exact sums and sums of squares.

use super::aim;
use super::kept::Kept;
use super::winsorized::Winsorized;
use crate::arith::binary::Quotient;
use crate::arith::estimate::{Estimate, filters};
use crate::arith::{Frequency, Int};
use crate::base::{Key, cpu};
use crate::number::Outcome;
use crate::param::Position;
use crate::source::{Ranks, SiftCache, Source};
use crate::{Cut, Error, Sample};

#[inline(always)]
pub fn variance<T: Sample>(source: &mut (impl Source<T> + ?Sized)) -> Result<T::Spread, Error> {
    let (ranks, cut) = (&mut source.ranks_at_ends()?, Cut::count(0));
    match estimated(ranks, cut).and_then(Outcome::from_estimate) {
        Some(variance) => Ok(variance),
        None => Variance::winsorized(ranks, cut).map(Variance::value),
    }
}

#[inline(always)]
pub fn std_dev<T: Sample>(source: &mut (impl Source<T> + ?Sized)) -> Result<T::Float, Error> {
    let (ranks, cut) = (&mut source.ranks_at_ends()?, Cut::count(0));
    match nearest_root::<T>(estimated(ranks, cut)) {
        Some(root) => Ok(root),
        None => Variance::winsorized(ranks, cut).map(Variance::sqrt),
    }
}

#[inline(always)]
pub fn winsorized_variance<T: Sample>(
    source: &mut (impl Source<T> + ?Sized),
    cut: Cut,
) -> Result<T::Spread, Error> {
    cut.check_winsorizes()?;
    if let Some(limits) = cut.fixed()? {
        return clamped_variance(source, limits);
    }
    let cache = &mut SiftCache::new();
    let ranks = &mut source.ranks_for(aim::summed(cut), cache)?;
    match estimated(ranks, cut).and_then(Outcome::from_estimate) {
        Some(variance) => Ok(variance),
        None => Variance::winsorized(ranks, cut).map(Variance::value),
    }
}

/// The variance of the samples, clamped to fixed `limits`.
#[inline(never)]
fn clamped_variance<T: Sample>(
    source: &mut (impl Source<T> + ?Sized),
    limits: [T; 2],
) -> Result<T::Spread, Error> {
    let ranks = &mut source.ranks_at_ends()?;
    let (count, Kept { low, high, .. }) = (ranks.count(), Kept::clamped_to(ranks, limits));
    if count == Key::ONE {
        return Err(Error::TooFewSamples);
    } else if low.infinity().or(high.infinity()).is_some() {
        return Err(Error::Undefined);
    }
    let estimate = estimated_between(ranks, low, high).and_then(Outcome::from_estimate);
    Ok(estimate.unwrap_or_else(|| Variance::clamped(ranks, low, high).value()))
}

#[inline(always)]
pub fn trimmed_mean_variance<T: Sample>(
    source: &mut (impl Source<T> + ?Sized),
    cut: Cut,
) -> Result<T::Spread, Error> {
    cut.check_has_standard_error()?;
    let cache = &mut SiftCache::new();
    let ranks = &mut source.ranks_for(aim::summed(cut), cache)?;
    match estimated_of_trimmed_mean(ranks, cut).and_then(Outcome::from_estimate) {
        Some(variance) => Ok(variance),
        None => Variance::of_trimmed_mean(ranks, cut).map(Variance::value),
    }
}

#[inline(always)]
pub fn trimmed_mean_se<T: Sample>(
    source: &mut (impl Source<T> + ?Sized),
    cut: Cut,
) -> Result<T::Float, Error> {
    cut.check_has_standard_error()?;
    let cache = &mut SiftCache::new();
    let ranks = &mut source.ranks_for(aim::summed(cut), cache)?;
    match nearest_root::<T>(estimated_of_trimmed_mean(ranks, cut)) {
        Some(root) => Ok(root),
        None => Variance::of_trimmed_mean(ranks, cut).map(Variance::sqrt),
    }
}

/// The limits, if they are finite samples and there is a variance. That is then simply the variance of
/// the clamped samples. A small CPU has no flash to spare for this second way.
#[inline(always)]
fn plain_limits<T: Sample, C: Frequency>(
    ranks: &mut impl Ranks<T, C>,
    (low, high): (Position<C>, Position<C>),
) -> Option<(T, T)> {
    if cpu::is_small() || low.weight != 0 || high.weight != 0 || ranks.count() == C::ONE {
        return None;
    }
    let (low, high) = (ranks.at(low.rank), ranks.at(high.rank));
    (low.infinity().or(high.infinity()).is_none()).then_some((low, high))
}

/// The winsorized variance of floats, for a valid `cut`.
#[inline(always)]
fn estimated<T: Sample, C: Frequency>(ranks: &mut impl Ranks<T, C>, cut: Cut) -> Option<Estimate> {
    if !filters::<T>() {
        return None;
    }
    let count = ranks.count();
    let (low, high) = plain_limits(ranks, cut.bounds(count).ok()?.positions().ok()?)?;
    estimated_between(ranks, low, high)
}

/// The variance of two or more floats, clamped to finite limits.
#[inline(always)]
fn estimated_between<T: Sample, C: Frequency>(
    ranks: &impl Ranks<T, C>,
    low: T,
    high: T,
) -> Option<Estimate> {
    if !filters::<T>() {
        return None;
    }
    let count = ranks.count();
    let deviations = ranks.estimated_deviations(count, low, high)?;
    deviations.over(count.into().checked_mul(count.into() - 1)?)
}

/// Estimates [`Variance::of_trimmed_mean`].
#[inline(always)]
fn estimated_of_trimmed_mean<T: Sample, C: Frequency>(
    ranks: &mut impl Ranks<T, C>,
    cut: Cut,
) -> Option<Estimate> {
    let (variance, count) = (estimated(ranks, cut)?, ranks.count().into());
    let (kept, whole) = cut.nominal_kept_share(count).ok()?;
    (variance.times(whole.checked_mul(whole)?)?)
        .over(kept * kept)?
        .over(count)
}

#[inline(always)]
fn nearest_root<T: Sample>(square: Option<Estimate>) -> Option<T::Float> {
    square?.sqrt().nearest()
}

/// An exact variance, in the square of the sample type's smallest unit.
struct Variance<T: Sample, C: Frequency> {
    numerator: Int<C::Square<T>>,
    denominator: Int<C::Denominator>,
}

impl<T: Sample, C: Frequency> Variance<T, C> {
    /// For a valid `cut`.
    #[inline(always)]
    fn winsorized(ranks: &mut impl Ranks<T, C>, cut: Cut) -> Result<Self, Error> {
        match cut.bounds(ranks.count())?.positions() {
            Ok(positions) => Self::between(ranks, positions),
            Err(reach) => Self::of(&Winsorized::fenced(ranks, reach)?, ranks),
        }
    }

    #[inline(always)]
    fn between(
        ranks: &mut impl Ranks<T, C>,
        positions: (Position<C>, Position<C>),
    ) -> Result<Self, Error> {
        match plain_limits(ranks, positions) {
            Some((low, high)) => Ok(Self::clamped(ranks, low, high)),
            None => Self::of(&Winsorized::new(ranks, positions.0, positions.1), ranks),
        }
    }

    /// For two or more samples, and finite limits.
    #[inline(always)]
    fn clamped(ranks: &impl Ranks<T, C>, low: T, high: T) -> Self {
        Self::from_sums(
            ranks.count(),
            &ranks.clamped_total(low, high),
            &ranks.clamped_squares(low, high),
        )
    }

    fn of(winsorized: &Winsorized<T, C>, ranks: &impl Ranks<T, C>) -> Result<Self, Error> {
        let count = ranks.count();
        if count == C::ONE {
            return Err(Error::TooFewSamples);
        }
        if winsorized.infinity?.is_some() {
            return Err(Error::Undefined);
        }
        let squares = match winsorized.inner {
            Some(inner) => ranks.clamped_squares(inner.low, inner.high),
            None => Int::ZERO,
        };
        let total = winsorized.scaled_total(ranks);
        Ok(Self::from_inner(winsorized, count, &total, squares))
    }

    /// Here `squares` is that of the samples clamped to the inner ones.
    /// It names no source, so it is compiled once for each type of sample.
    fn from_inner(
        winsorized: &Winsorized<T, C>,
        count: C,
        total: &Int<C::Linear<T>>,
        mut squares: Int<C::Square<T>>,
    ) -> Self {
        if let Some(inner) = winsorized.inner {
            for (limit, times) in [(inner.low, inner.below), (inner.high, inner.above)] {
                let mut square = Int::ZERO;
                square.add_square(limit);
                squares.subtract(&square, times);
            }
        }
        squares = winsorized.scaled(&winsorized.scaled(&squares));
        let [low, high] = winsorized.limits;
        squares.add(&low.squared(), winsorized.below);
        squares.add(&high.squared(), winsorized.above);

        let mut variance = Self::from_sums(count, total, &squares);
        variance.denominator = winsorized.scaled(&winsorized.scaled(&variance.denominator));
        variance
    }

    /// (n·Σx² − (Σx)²) / (n·(n − 1)).
    #[inline(always)]
    fn from_sums(count: C, total: &Int<C::Linear<T>>, squares: &Int<C::Square<T>>) -> Self {
        let mut numerator = squares.times(count);
        numerator.subtract(&total.squared(), 1_u32);
        Self {
            numerator,
            denominator: Int::from_count(count).times(count - C::ONE),
        }
    }

    /// The winsorized variance over (1 − s₁ − s₂)²·n, for a valid `cut`.
    fn of_trimmed_mean(ranks: &mut impl Ranks<T, C>, cut: Cut) -> Result<Self, Error> {
        let (kept, whole) = cut.nominal_kept_share(ranks.count().into())?;
        let positions = cut.bounds(ranks.count())?.positions();
        let Self {
            numerator,
            denominator,
        } = Self::between(ranks, positions.or(Err(Error::NoStandardError))?)?;
        Ok(Self {
            numerator: numerator.times(whole).times(whole),
            denominator: denominator.times(kept).times(kept).times(ranks.count()),
        })
    }

    fn value(mut self) -> T::Spread {
        Outcome::from_quotient_in::<_, C::RoundingWork>(
            &mut self.numerator,
            self.denominator.0.as_ref(),
            2 * T::UNIT_EXPONENT,
        )
    }

    fn sqrt(self) -> T::Float {
        let (numerator, denominator) = (self.numerator.0.as_ref(), self.denominator.0.as_ref());
        Quotient {
            numerator,
            denominator,
            exponent: 2 * T::UNIT_EXPONENT,
        }
        .sqrt::<_, C::RoundingWork>()
    }
}
