//! (value − centre) / scale, exactly and rounded once.

use num_traits::{Signed, ToPrimitive};
use winsor_core::{Fraction, unrounded::SmallRatio};

use crate::number::{Number, POWERS, Packed};
use crate::{Value, shortest_decimal};

/// Gives the z-scores of values, by one centre and one scale.
#[derive(Clone, Debug)]
pub struct ZScorer {
    centre: Value,
    scale: Value,
    /// There if machine words hold both.
    words: Option<Words>,
}

/// z = (value · `per_unit` − `centre` · 10^`exponent`) · `times` / `over` / 10^`scale_exponent`.
#[derive(Clone, Copy, Debug)]
struct Words {
    per_unit: i64,
    centre: i128,
    exponent: i32,
    times: u64,
    over: u128,
    scale_exponent: i32,
}

impl ZScorer {
    /// There is none unless the centre is finite, and the scale finite and above zero. A float counts
    /// as the decimal that it prints as.
    pub fn new(centre: &Value, scale: &Value) -> Option<Self> {
        let (centre, scale) = (exact(centre)?, exact(scale)?);
        let words = Words::new(&centre, &scale);
        (!scale.is_zero() && scale.to_f64().is_sign_positive()).then_some(Self {
            centre,
            scale,
            words,
        })
    }

    /// The score of `number`. It may already be rounded, and then prints as the exact one would
    /// with these `decimals`.
    #[inline(always)]
    pub fn score(&self, number: &Packed, decimals: Option<u32>) -> Value {
        let words = self.words.as_ref();
        let rounded = words.and_then(|words| words.score(number, decimals));
        rounded.map_or_else(|| self.long_score(number), Value::from)
    }

    /// The exact score, or the nearest float if that has over 140 digits.
    #[inline(never)]
    fn long_score(&self, number: &Packed) -> Value {
        let distance = Value::from(*number).minus(&self.centre);
        let (Some(over), Some(under)) = (distance.to_rational(), self.scale.to_rational()) else {
            // It is infinite, and so is the score.
            return distance;
        };
        let score = over / under;
        let parts = [score.numer(), score.denom()].map(|part| part.magnitude().to_u32_digits());
        match Fraction::from_parts(score.is_negative(), [&parts[0], &parts[1]]) {
            Ok(fraction) => Value::exact(fraction, 0),
            Err(_) => score.to_f64().map_or(Value::None, Value::Float),
        }
    }
}

fn exact(value: &Value) -> Option<Value> {
    match *value {
        Value::Ratio(..) | Value::Fraction(..) => Some(value.clone()),
        Value::Float(float) if float.is_finite() => {
            Some(Packed::from(Number::Exact(shortest_decimal(float))).into())
        }
        _ => None,
    }
}

impl Words {
    fn new(centre: &Value, scale: &Value) -> Option<Self> {
        let (centre, per_unit, exponent) = ratio(centre)?;
        let (over, times, scale_exponent) = ratio(scale)?;
        Some(Self {
            per_unit,
            centre,
            exponent,
            times: times.try_into().ok()?,
            over: over.checked_mul(per_unit.into())?.try_into().ok()?,
            scale_exponent,
        })
    }

    #[inline(always)]
    fn score(&self, number: &Packed, decimals: Option<u32>) -> Option<Packed> {
        let (mut value, own) = match *number {
            Packed::Short(mantissa, own) => (i128::from(mantissa) * i128::from(self.per_unit), own),
            Packed::Long(bytes, own) => {
                let mantissa = i128::from_le_bytes(bytes);
                (mantissa.checked_mul(self.per_unit.into())?, own)
            }
            Packed::Float(_) => return None,
        };
        let mut centre = self.centre;
        if own != self.exponent {
            let coarser = if own > self.exponent {
                &mut value
            } else {
                &mut centre
            };
            let tens = *TENS.get(own.abs_diff(self.exponent) as usize)?;
            *coarser = coarser.checked_mul(tens as i128)?;
        }
        let size = value.abs_diff(centre).checked_mul(self.times.into())?;
        let exponent = own.min(self.exponent) - self.scale_exponent;
        let (digits, exponent) = rounded(size, self.over, exponent, decimals)?;
        let sign = if value < centre { -1 } else { 1 };
        Some(Packed::Short(sign * digits, exponent))
    }
}

/// The numerator, the denominator and the power of ten of an exact value.
fn ratio(value: &Value) -> Option<(i128, i64, i32)> {
    if let Value::Ratio(
        SmallRatio {
            numerator,
            denominator,
        },
        exponent,
    ) = *value
    {
        return Some((numerator.into(), denominator.into(), exponent));
    }
    let (fraction, exponent) = value.to_fraction()?;
    let (numerator, denominator) = fraction.to_ratio().ok()?;
    Some((numerator, denominator.try_into().ok()?, exponent))
}

/// Every power of ten that fits an `i128`.
static TENS: [u128; 39] = {
    let (mut tens, mut nth) = ([1; 39], 1);
    while nth < tens.len() {
        tens[nth] = 10 * tens[nth - 1];
        nth += 1;
    }
    tens
};

/// The digits and the exponent of `over` / `under` · 10^`exponent`, rounded as [`Value::write`] rounds.
#[inline(always)]
fn rounded(over: u128, under: u128, exponent: i32, decimals: Option<u32>) -> Option<(i64, i32)> {
    if over == 0 {
        return Some((0, 0));
    }
    // This shift leaves 18 or 19 digits, under 4 · 10¹⁸. Halves round away from zero, so the
    // digits that are cut off beyond those decide nothing.
    let bits = under.leading_zeros() as i32 - over.leading_zeros() as i32;
    let shift = 17 - tens_in(bits - 1);
    let digits = shifted_quotient(over, under, shift.try_into().ok()?)?;
    let exponent = exponent - shift;
    let (digits, dropped) = match decimals {
        None if digits < POWERS[18] => ((digits + 5) / 10, 1),
        None => ((digits + 50) / 100, 2),
        Some(places) => {
            let dropped = -exponent - places as i32;
            let unit = POWERS.get(usize::try_from(dropped).ok().filter(|&count| count > 0)?);
            (unit.map_or(0, |unit| (digits + unit / 2) / unit), dropped)
        }
    };
    // Digits before the point are never rounded away.
    (exponent + dropped <= 0).then_some((digits, exponent + dropped))
}

/// ⌊log₁₀ 2^`bits`⌋, for any number of bits that a word has.
#[inline(always)]
fn tens_in(bits: i32) -> i32 {
    (bits * 78_913) >> 18
}

/// ⌊`over` · 10^`shift` / `under`⌋, which must fit. It is long division, with as many digits a step
/// as 128 bits allow: mostly all.
#[inline(always)]
fn shifted_quotient(over: u128, under: u128, mut shift: u32) -> Option<i64> {
    let (mut quotient, mut rest) = (0, over);
    loop {
        let step = shift.min(tens_in(rest.leading_zeros() as i32) as u32);
        let tens = TENS[step as usize];
        let digits = rest * tens / under;
        (quotient, shift) = (quotient * tens + digits, shift - step);
        if shift == 0 {
            return Some(quotient as i64);
        } else if step == 0 && digits == 0 {
            return None;
        }
        rest = rest * tens - digits * under;
    }
}

#[cfg(test)]
mod tests {
    use num_bigint::BigInt;
    use num_rational::BigRational;
    use proptest::prelude::*;

    use super::*;
    use crate::number::Decimal;

    /// Integers of every length, and few enough among the short ones that some scores are halves.
    fn integers() -> impl Strategy<Value = i128> {
        let of_length = |bits: std::ops::Range<u32>| {
            (any::<i128>(), bits).prop_map(|(all, bits)| all >> (127 - bits))
        };
        prop_oneof![-20..20_i128, of_length(1..64), of_length(64..126)]
    }

    fn ratios() -> impl Strategy<Value = Value> {
        let denominators = prop_oneof![1..5_u32, Just(20_000), 1..u32::MAX];
        (integers(), denominators, prop_oneof![-2..1, -25..25]).prop_map(|(over, under, power)| {
            Value::exact(Fraction::from(over).scale(1, under).unwrap(), power)
        })
    }

    /// The score, rounded by the documented rule.
    fn oracle(score: &BigRational, decimals: Option<u32>) -> BigRational {
        let ten = BigRational::from(BigInt::from(10));
        let has_17_digits = |&places: &i32| (score * ten.pow(places)).abs() >= ten.pow(16);
        let places = match decimals {
            Some(places) => places as i32,
            None => (0..200).find(has_17_digits).unwrap_or(0),
        };
        (score * ten.pow(places)).round() / ten.pow(places)
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(3000))]

        #[test]
        fn a_score_is_the_exact_one_rounded_once(
            (mantissa, exponent) in (integers(), prop_oneof![-2..1, -25..25]),
            centre in ratios(),
            scale in ratios(),
            decimals in proptest::option::of(prop_oneof![0..4_u32, 0..25_u32]),
        ) {
            let number = Packed::from(Number::Exact(Decimal::new(mantissa, exponent)));
            let [x, c, s] = [&number.into(), &centre, &scale].map(|it| Value::to_rational(it).unwrap());
            let scorer = ZScorer::new(&centre, &scale);
            prop_assert_eq!(scorer.is_some(), s.is_positive());
            if let Some(scorer) = scorer {
                let text = scorer.score(&number, decimals).text(decimals);
                let places = text.split_once('.').map_or(0, |(_, digits)| digits.len() as u32);
                let digits: BigInt = text.replace('.', "").parse().unwrap();
                let found = BigRational::new(digits, BigInt::from(10).pow(places));
                prop_assert_eq!(found, oracle(&((x - c) / s), decimals), "{}", text);
            }
        }
    }

    #[test]
    fn tens_in_bits_are_exact() {
        for bits in -129..=128 {
            assert_eq!(
                tens_in(bits),
                (f64::from(bits) * 2_f64.log10()).floor() as i32
            );
        }
    }
}
