//! Where a cut falls in a column, and what it does to each value.

use std::cmp::Ordering;

use winsor_core::{DropRule, Statistics, weighted, weighted::WeightedTails};
use winsor_core::{Error, Fraction, Rounding};

use super::{DataCut, Samples, Scaled, Value, Values, with_values};
use crate::number::{Number, Packed};

pub struct Limits<T> {
    /// The lower and the upper limit.
    pub values: [Value; 2],
    /// The lowest sample that is not under the lower, and the highest that is not over the upper.
    within: [T; 2],
    /// The sizes of the lower and the upper tail.
    pub tails: [u128; 2],
}

impl<T: Scaled> Limits<T> {
    /// It reorders the samples.
    pub fn of(
        samples: &mut (impl Statistics<T> + ?Sized),
        cut: DataCut,
        exponent: i32,
    ) -> Result<Self, Error> {
        let (limits, sizes) = samples.limits(cut.for_samples::<T>(exponent)?)?;
        Self::new(&limits, sizes.map(u128::from), exponent)
    }

    /// The same for weighted samples, with each tail in whole units of weight.
    pub fn of_weighted(
        pairs: &mut [(T, u128)],
        cut: DataCut,
        exponent: i32,
    ) -> Result<Self, Error> {
        let WeightedTails {
            limits,
            weights: [low, high],
        } = weighted::tails(pairs, cut.for_samples::<T>(exponent)?)?;
        let whole = |weight: Fraction| weight.round_with(Rounding::Floor).map(i128::unsigned_abs);
        Self::new(&limits, [whole(low)?, whole(high)?], exponent)
    }

    fn new(
        limits: &winsor_core::Limits<T>,
        tails: [u128; 2],
        exponent: i32,
    ) -> Result<Self, Error> {
        let value = |side: usize| match &limits.fences {
            Some(fences) => Ok(T::spread(fences[side], exponent)),
            None => {
                Value::or_none(limits.locations[side].map(|limit| T::location(limit, exponent)))
            }
        };
        Ok(Self {
            values: [value(0)?, value(1)?],
            within: limits.within,
            tails,
        })
    }
}

/// Where a cut puts one value.
#[derive(Clone, Copy, PartialEq)]
pub enum Fate {
    Kept,
    Low,
    High,
}

impl Fate {
    #[inline(always)]
    fn of([is_low, is_high]: [bool; 2]) -> Self {
        let unless_low = if is_high { Self::High } else { Self::Kept };
        if is_low { Self::Low } else { unless_low }
    }

    /// 0 for the lower tail, and 1 for the upper.
    #[inline(always)]
    pub fn side(self) -> Option<usize> {
        (self != Self::Kept).then_some(usize::from(self == Self::High))
    }
}

/// Gives the fate of each value of a column, when they come by again in their first order. There
/// is none for a value that cannot have been among them.
pub type Fates = Box<dyn FnMut(&Packed) -> Option<Fate> + Send>;

impl Samples {
    /// What trimming does to these values.
    pub fn trimming(&mut self, cut: DataCut) -> Result<Fates, Error> {
        self.suit(&cut);
        let exponent = self.exponent();
        with_values!(&mut self.values, values => trimming(values, cut, exponent))
    }

    /// Whether a limit of `cut` that replaces a value, once rounded, lies beyond one that is kept.
    pub fn rounds_past_kept(&mut self, cut: DataCut, decimals: u32) -> Result<bool, Error> {
        let exponent = self.exponent();
        with_values!(&mut self.values, values => {
            let limits = Limits::of(&mut values[..], cut, exponent)?;
            let [low, high] = limits.within;
            let ends = [(low, Ordering::Greater), (high, Ordering::Less)];
            Ok(low <= high && ends.into_iter().enumerate().any(|(side, (end, inwards))| {
                let rounded = limits.values[side].text(Some(decimals)).parse().ok();
                let order = |rounded| Number::compare(rounded, Scaled::number(end, exponent).into());
                limits.tails[side] > 0 && rounded.map(order) == Some(inwards)
            }))
        })
    }

    /// Whether infinite values have drawn a limit of `cut` out to themselves.
    pub fn has_infinite_limit(&mut self, cut: DataCut) -> bool {
        let exponent = self.exponent();
        let is_finite = matches!(
            self.values,
            Values::I16(_) | Values::I32(_) | Values::I64(_)
        );
        let is_infinite =
            |limit: &Value| matches!(limit, Value::Float(float) if float.is_infinite());
        !is_finite
            && with_values!(&mut self.values, values => {
                Limits::of(&mut values[..], cut, exponent).is_ok_and(|limits| limits.values.iter().any(is_infinite))
            })
    }

    /// What winsorizing does to these values, and what the raised and the lowered ones become.
    pub fn winsorizing(&mut self, cut: DataCut) -> Result<(Fates, [Value; 2]), Error> {
        self.suit(&cut);
        let exponent = self.exponent();
        with_values!(&mut self.values, values => {
            let Limits { values, within, .. } = Limits::of(&mut values[..], cut, exponent)?;
            Ok((Box::new(move |number| clamped(number, exponent, within)), values))
        })
    }
}

fn trimming<T: Scaled>(values: &mut [T], cut: DataCut, exponent: i32) -> Result<Fates, Error> {
    let mut rule = DropRule::new(values, cut.for_samples::<T>(exponent)?)?;
    Ok(Box::new(move |number| {
        Some(Fate::of(rule.tails_of(T::from_number(number, exponent)?)))
    }))
}

#[inline(always)]
fn clamped<T: Scaled>(number: &Packed, exponent: i32, [low, high]: [T; 2]) -> Option<Fate> {
    let sample = T::from_number(number, exponent)?;
    Some(Fate::of([sample < low, sample > high]))
}
