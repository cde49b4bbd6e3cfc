//! What limits that are known beforehand do to each value. It needs no first reading.

use std::cmp::Ordering;

use super::Fate;
use crate::number::{Number, Packed};

/// A rough value is off by under two ulps, and a rough limit by half of one. This is far more.
const CLOSE: f64 = 1e-14;

/// A lower and an upper limit, either of which may be infinite.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    limits: [Packed; 2],
    /// The nearest floats, which decide for all values but the closest.
    rough: [f64; 2],
}

impl Bounds {
    /// The lower limit comes first.
    pub fn new(limits: [Packed; 2]) -> Self {
        let rough = limits.map(|limit| Number::from(limit).to_f64());
        Self { limits, rough }
    }

    /// Compares `number` with the limits exactly. One that lies on a limit is kept.
    #[inline(always)]
    pub fn fate(&self, number: &Packed) -> Fate {
        let rough = roughly(number);
        let is_beyond = |side: usize, outwards: Ordering| {
            let distance = rough - self.rough[side];
            match distance.abs() > CLOSE * rough.abs() {
                true => (distance < 0.0) == (outwards == Ordering::Less),
                false => self.compare(number, side) == outwards,
            }
        };
        Fate::of([
            is_beyond(0, Ordering::Less),
            is_beyond(1, Ordering::Greater),
        ])
    }

    #[inline(never)]
    fn compare(&self, number: &Packed, side: usize) -> Ordering {
        match (*number, self.limits[side]) {
            (Packed::Short(..) | Packed::Long(..), Packed::Float(limit)) if limit.is_infinite() => {
                0_f64.total_cmp(&limit)
            }
            (number, limit) => Number::from(number).compare(limit.into()),
        }
    }
}

/// The usual numbers as floats, and NaN for the others, which makes every call a close one.
#[inline(always)]
fn roughly(number: &Packed) -> f64 {
    const TENTHS: [f64; 23] = {
        // Each power of ten up to the 22nd is a float, so only the division rounds.
        let (mut tenths, mut power, mut nth) = ([0.0; 23], 1.0, 0);
        while nth < tenths.len() {
            tenths[nth] = 1.0 / power;
            (power, nth) = (10.0 * power, nth + 1);
        }
        tenths
    };
    match *number {
        Packed::Short(mantissa, exponent @ -22..=0) => mantissa as f64 * TENTHS[-exponent as usize],
        _ => f64::NAN,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{Value, number::Decimal};

    proptest! {
        #[test]
        fn values_beside_a_limit_fall_on_their_exact_side(
            mantissa in prop_oneof![-9..9_i64, any::<i64>()],
            exponent in -30..3,
            more_digits in 0..19_u32,
            step in prop_oneof![-2..3_i128, -99_999..99_999_i128],
        ) {
            let number = Packed::Short(mantissa, exponent);
            let finer = i128::from(mantissa) * 10_i128.pow(more_digits) + step;
            let limit = Packed::from(Number::Exact(Decimal::new(finer, exponent - more_digits as i32)));
            let order = Value::from(number).compare(&limit.into());
            let side = |limits| Bounds::new(limits).fate(&number).side();
            let [lowest, highest] = [f64::NEG_INFINITY, f64::INFINITY].map(Packed::Float);
            prop_assert_eq!(side([limit, highest]), order.is_lt().then_some(0));
            prop_assert_eq!(side([lowest, limit]), order.is_gt().then_some(1));
        }
    }
}
