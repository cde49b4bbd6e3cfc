//! What a cut does to each value of a column, when the values come by again.

use winsor_core::{DropRule, Error, Statistics};

use super::samples::{tally_of, with_source};
use super::{Column, Values};
use crate::number::{Number, Packed};
use crate::{DataCut, Limits, Samples, Scaled, Value, with_values};

/// Where a cut puts one value.
#[derive(Clone, Copy, PartialEq)]
pub enum Fate {
    /// Between the limits.
    Kept,
    /// In the lower tail.
    Low,
    /// In the upper tail.
    High,
}

impl Fate {
    #[inline(always)]
    pub(super) fn of([is_low, is_high]: [bool; 2]) -> Self {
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

impl Column {
    /// What trimming does to these values.
    ///
    /// # Errors
    ///
    /// Those of the core's `tails`.
    pub fn trimming(&mut self, cut: DataCut) -> Result<Fates, Error> {
        self.make_room_for(cut.min_scale);
        let exponent = self.exponent();
        with_source!(self, source => trimming(source, cut, exponent))
    }

    /// What winsorizing does to these values, and its limits.
    ///
    /// # Errors
    ///
    /// Those of the core's `winsorize`.
    pub fn winsorizing(&mut self, cut: DataCut) -> Result<(Fates, Limits), Error> {
        cut.cut.check_winsorizes()?;
        self.make_room_for(cut.min_scale);
        let (limits, exponent) = (self.limits(cut)?, self.exponent());
        let fates = with_values!(&self.values, values => clamping(values, &limits, exponent));
        Ok((fates, limits))
    }

    /// Whether infinite values have drawn a limit of `cut` out to themselves.
    pub fn has_infinite_limit(&mut self, cut: DataCut) -> bool {
        let is_infinite =
            |limit: &Value| matches!(limit, Value::Float(float) if float.is_infinite());
        cut.fixed.is_none()
            && matches!(self.values, Values::Extended(_) | Values::F64(_))
            && (self.limits(cut)).is_ok_and(|limits| limits.values.iter().any(is_infinite))
    }
}

fn trimming<T: Scaled>(
    samples: &mut (impl Statistics<T> + ?Sized),
    cut: DataCut,
    exponent: i32,
) -> Result<Fates, Error> {
    let mut rule = DropRule::new(samples, cut.for_samples::<T>(exponent)?)?;
    Ok(Box::new(move |number| {
        Some(Fate::of(rule.tails_of(T::from_number(number, exponent)?)))
    }))
}

/// It compares in the type of the samples, which is quicker than comparing decimals.
fn clamping<T: Scaled>(_samples: &[T], limits: &Limits, exponent: i32) -> Fates {
    let [Some(low), Some(high)] = (limits.within).map(|end| T::from_number(&end, exponent)) else {
        // A fixed limit need be no sample.
        let [low, high] = limits.within.map(Number::from);
        return Box::new(move |&number| {
            let order = |limit| Number::from(number).compare(limit);
            Some(Fate::of([order(low).is_lt(), order(high).is_gt()]))
        });
    };
    Box::new(move |number| {
        let sample = T::from_number(number, exponent)?;
        Some(Fate::of([sample < low, sample > high]))
    })
}
