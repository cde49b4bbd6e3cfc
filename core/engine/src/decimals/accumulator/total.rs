//! Counts and weights as whole numbers, and the limits of their totals.

use std::fmt;

use winsor_core::Extended;

use crate::number::{Packed, common_exponent};
use crate::{Scaled, Weighing};

/// The counts or the weights of a group have passed their limit.
#[derive(Debug)]
pub struct Excess(pub(super) Weighing);

impl std::error::Error for Excess {}

impl fmt::Display for Excess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Weighing::Counts => write!(f, "the counts of a group add up to over {}", i64::MAX),
            Weighing::Weights => f.write_str(
                "the weights of a group span over 38 digits, from the first of their total to the last \
                 decimal of any; round them to fewer decimals",
            ),
        }
    }
}

/// The total of some counts or weights, in units of the power of ten that leaves each whole.
#[derive(Clone, Copy, Debug)]
pub(super) struct Total {
    pub weighing: Weighing,
    pub units: u128,
    pub exponent: i32,
}

impl Total {
    pub fn new(weighing: Weighing) -> Self {
        Self {
            weighing,
            units: 0,
            exponent: 0,
        }
    }

    /// Adds a finite `amount` above zero, which is whole if it is a count. Gives its units, and the
    /// factor by which those of earlier amounts must grow.
    #[inline(always)]
    pub fn add(&mut self, amount: &Packed) -> Result<(u128, u128), Excess> {
        self.try_add(amount).ok_or(Excess(self.weighing))
    }

    #[inline(always)]
    fn try_add(&mut self, amount: &Packed) -> Option<(u128, u128)> {
        let in_units = |exponent| Some(Extended::from_number(amount, exponent)?.finite()? as u128);
        let is_weight = self.weighing == Weighing::Weights;
        let is_first_weight = is_weight && self.units == 0;
        let (units, factor) = match in_units(self.exponent).filter(|_| !is_first_weight) {
            Some(units) => (units, 1),
            None => {
                let earlier = Some(self.exponent).filter(|_| !is_first_weight);
                let exponent = common_exponent(earlier, (*amount).into())?;
                let factor = 10_u128.checked_pow(earlier.unwrap_or(exponent).abs_diff(exponent))?;
                (self.units, self.exponent) = (self.units.checked_mul(factor)?, exponent);
                (in_units(exponent)?, factor)
            }
        };
        let most = if is_weight {
            i128::MAX as u128
        } else {
            i64::MAX as u128
        };
        self.units = self
            .units
            .checked_add(units)
            .filter(|&total| total <= most)?;
        Some((units, factor))
    }
}
