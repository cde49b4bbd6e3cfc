//! The sum, and the plain, trimmed and winsorized means.
//!
//! A build for size keeps a closure or a combinator as a call once it has several callers, and then
//! links the ways that a constant cut would have ruled out. So a mean chooses its way with plain
//! branches, and shares only whole routines.

use super::aim;
use super::applied::trimming;
use super::kept::Kept;
use super::winsorized::Winsorized;
use crate::arith::Count;
use crate::base::Key;
use crate::number::{Outcome, Unrounded};
use crate::param::Bounds;
use crate::source::{Open, Ranks, SiftCache};
use crate::{Cut, Error, Sample};

#[inline(always)]
pub fn sum<T: Sample>(source: &mut (impl Open<T> + ?Sized)) -> Result<T::Spread, Error> {
    let mut ranks = source.ranks_at_ends()?;
    Kept::of(&ranks.all(), Key::ZERO, Key::ZERO).sum(&ranks)
}

#[inline(always)]
pub fn mean<T: Sample>(source: &mut (impl Open<T> + ?Sized)) -> Result<T::Location, Error> {
    let mut ranks = source.ranks_at_ends()?;
    let all = ranks.all();
    let kept = Kept::of(&all, Key::ZERO, Key::ZERO);
    match all.run {
        Some(run) => kept.mean_with(run, 0, 0),
        None => kept.mean(&ranks, ranks.count()),
    }
}

#[inline(always)]
pub fn trimmed_mean<T: Sample>(
    source: &mut (impl Open<T> + ?Sized),
    cut: Cut,
) -> Result<T::Location, Error> {
    cut.check()?;
    if let Some(limits) = cut.fixed()? {
        return mean_within_fixed(source, limits, true);
    }
    let cache = &mut SiftCache::new();
    let mut ranks = source.ranks_for(aim::summed(cut), cache)?;
    let count = ranks.count();
    let kept = match trimming(&mut ranks, cut)? {
        Bounds::Ranks(first, last) => {
            let span = ranks.span(first, last);
            let kept = Kept::of(&span, first, count - Key::ONE - last);
            if let Some(run) = span.run {
                return kept.mean_with(run, 0, 0);
            }
            kept
        }
        Bounds::Limits(low, high) => Kept::within(&mut ranks, low, high)?,
        Bounds::Fences(reach) => Kept::fenced(&mut ranks, reach)?,
    };
    kept.mean(&ranks, count)
}

#[inline(always)]
pub fn winsorized_mean<T: Sample>(
    source: &mut (impl Open<T> + ?Sized),
    cut: Cut,
) -> Result<T::Location, Error> {
    cut.check_winsorizes()?;
    if let Some(limits) = cut.fixed()? {
        return mean_within_fixed(source, limits, false);
    }
    let cache = &mut SiftCache::new();
    let mut ranks = source.ranks_for(aim::summed(cut), cache)?;
    let count = ranks.count();
    let (low, high) = match cut.bounds(count)?.positions() {
        Ok(positions) => positions,
        Err(reach) => return Winsorized::fenced(&mut ranks, reach)?.mean(&ranks),
    };
    if low.weight != 0 || high.weight != 0 {
        return Winsorized::new(&mut ranks, low, high).mean(&ranks);
    }
    let span = ranks.span(low.rank, high.rank);
    let kept = Kept::of(&span, low.rank, count - Key::ONE - high.rank);
    if let Some(run) = span.run {
        return kept.mean_with(run, kept.below.narrowed(), kept.above.narrowed());
    }
    kept.clamped_mean(&ranks, count)
}

/// The mean of what lies within fixed `limits` if it `trims`, or else of all that they clamp.
#[inline(never)]
fn mean_within_fixed<T: Sample>(
    source: &mut (impl Open<T> + ?Sized),
    limits: [T; 2],
    trims: bool,
) -> Result<T::Location, Error> {
    let mut ranks = source.ranks_at_ends()?;
    let kept = if trims {
        Kept::within_fixed(&mut ranks, limits)?
    } else {
        Kept::clamped_to(&mut ranks, limits)
    };
    kept.mean(&ranks, ranks.count())
}

#[inline]
pub fn wide_winsorized_mean<T: Sample>(
    source: &mut (impl Open<T> + ?Sized),
    cut: Cut,
) -> Result<T::Spread, Error> {
    cut.check_winsorizes()?;
    let cache = &mut SiftCache::new();
    let mut ranks = source.ranks_for(aim::summed(cut), cache)?;
    Winsorized::by(&mut ranks, cut)?.mean(&ranks)
}

#[inline]
pub fn unrounded_trimmed_mean<T: Sample>(
    source: &mut (impl Open<T> + ?Sized),
    cut: Cut,
) -> Result<Unrounded, Error> {
    cut.check_has_standard_error()?;
    let cache = &mut SiftCache::new();
    let mut ranks = source.ranks_for(aim::summed(cut), cache)?;
    let count = ranks.count();
    let Bounds::Ranks(first, last) = cut.bounds(count)? else {
        return Err(Error::NoStandardError);
    };
    let kept = Kept::of(&ranks.span(first, last), first, count - Key::ONE - last);
    if let Some(infinity) = kept.infinity()? {
        return Outcome::from_infinity(infinity);
    }
    Ok(Outcome::from_quotient(
        &mut kept.total(&ranks),
        (count - kept.below - kept.above).digits().as_ref(),
        T::UNIT_EXPONENT,
    ))
}
