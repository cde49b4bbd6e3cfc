//! Variances and standard errors, from exact sums and sums of squares.

use super::aim;
use super::winsorized::Winsorized;
use crate::arith::binary::Quotient;
use crate::arith::{Frequency, Int};
use crate::number::Outcome;
use crate::source::{Ranks, SiftCache, Source};
use crate::{Cut, Error, Sample};

#[inline(always)]
pub fn variance<T: Sample>(source: &mut (impl Source<T> + ?Sized)) -> Result<T::Spread, Error> {
    Variance::winsorized(&mut source.ranks_at_ends()?, Cut::count(0)).map(Variance::value)
}

#[inline(always)]
pub fn std_dev<T: Sample>(source: &mut (impl Source<T> + ?Sized)) -> Result<T::Float, Error> {
    Variance::winsorized(&mut source.ranks_at_ends()?, Cut::count(0)).map(Variance::sqrt)
}

#[inline(always)]
pub fn winsorized_variance<T: Sample>(
    source: &mut (impl Source<T> + ?Sized),
    cut: Cut,
) -> Result<T::Spread, Error> {
    cut.check_winsorizes()?;
    Variance::winsorized(
        &mut source.ranks_for(aim::summed(cut), &mut SiftCache::new())?,
        cut,
    )
    .map(Variance::value)
}

#[inline(always)]
pub fn trimmed_mean_variance<T: Sample>(
    source: &mut (impl Source<T> + ?Sized),
    cut: Cut,
) -> Result<T::Spread, Error> {
    cut.check_has_standard_error()?;
    Variance::of_trimmed_mean(
        &mut source.ranks_for(aim::summed(cut), &mut SiftCache::new())?,
        cut,
    )
    .map(Variance::value)
}

#[inline(always)]
pub fn trimmed_mean_se<T: Sample>(
    source: &mut (impl Source<T> + ?Sized),
    cut: Cut,
) -> Result<T::Float, Error> {
    cut.check_has_standard_error()?;
    Variance::of_trimmed_mean(
        &mut source.ranks_for(aim::summed(cut), &mut SiftCache::new())?,
        cut,
    )
    .map(Variance::sqrt)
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
        Self::of(&Winsorized::by(ranks, cut)?, ranks)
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
        Ok(Self::from_sums(winsorized, count, &total, squares))
    }

    /// (n·Σx² − (Σx)²) / (n·(n − 1)), where `squares` is that of the samples clamped to the inner ones.
    /// It names no source, so it is compiled once for each type of sample.
    fn from_sums(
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

        let mut numerator = squares.times(count);
        numerator.subtract(&total.squared(), 1_u32);
        let pairs = Int::from_count(count).times(count - C::ONE);
        Self {
            numerator,
            denominator: winsorized.scaled(&winsorized.scaled(&pairs)),
        }
    }

    /// The winsorized variance over (1 − s₁ − s₂)²·n, for a valid `cut`.
    fn of_trimmed_mean(ranks: &mut impl Ranks<T, C>, cut: Cut) -> Result<Self, Error> {
        let (kept, whole) = cut.nominal_kept_share(ranks.count().into())?;
        let positions = cut.bounds(ranks.count())?.positions();
        let (low, high) = positions.or(Err(Error::NoStandardError))?;
        let Self {
            numerator,
            denominator,
        } = Self::of(&Winsorized::new(ranks, low, high), ranks)?;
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
