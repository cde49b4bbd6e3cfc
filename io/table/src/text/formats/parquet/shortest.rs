//! A float as the shortest decimal that gives it again.

use half::f16;

use crate::text::stored::{Value, Values};

/// Each is exact as an `f32` too.
const POWERS: [f64; 10] = [1.0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9];

/// Floats near this one are the whole numbers, so adding it rounds, and its last bits count them.
const ROUNDER: f64 = (3_u64 << 51) as f64;

pub(super) trait Float: Copy + Into<f64> + PartialEq + zmij::Float {
    /// No two decimals with a smaller mantissa than this give the same float.
    const DISTINCT: f64;

    fn nearest(float: f64) -> Self;
}

impl Float for f32 {
    const DISTINCT: f64 = 1e6;

    fn nearest(float: f64) -> Self {
        float as f32
    }
}

impl Float for f64 {
    const DISTINCT: f64 = 1e15;

    fn nearest(float: f64) -> Self {
        float
    }
}

/// Most columns were decimals of a few places once, and trying as many as the earlier floats had is
/// several times quicker than a search for the digits.
#[derive(Default)]
pub(super) struct Shortest {
    decimals: usize,
}

impl Shortest {
    #[inline(always)]
    pub fn of<F: Float>(&mut self, float: F, values: &mut Values) -> Value {
        let (power, wide): (_, f64) = (POWERS[self.decimals], float.into());
        let scaled = wide * power;
        let rounded = scaled + ROUNDER;
        // Both numbers are exact, so their quotient is rounded as the decimal would be.
        if !(scaled.abs() < F::DISTINCT && F::nearest((rounded - ROUNDER) / power) == float) {
            return self.search(float, values);
        }
        let mantissa = rounded.to_bits().wrapping_sub(ROUNDER.to_bits());
        Value::Padded(mantissa.cast_signed(), -(self.decimals as i32))
    }

    #[inline(never)]
    fn search<F: Float>(&mut self, float: F, values: &mut Values) -> Value {
        let mut room = zmij::Buffer::new();
        let text = room.format(float);
        let text = text.strip_suffix(".0").unwrap_or(text);
        let value = values.digits(text);
        if let Value::Decimal(mantissa, exponent) = value
            && (exponent.unsigned_abs() as usize) < POWERS.len()
            && (mantissa.abs() as f64) < F::DISTINCT
        {
            self.decimals = exponent.unsigned_abs() as usize;
        }
        value
    }
}

/// The shortest decimal of the 16-bit float that has these `bits`.
pub(super) fn shortest_half(bits: u16, values: &mut Values) -> Value {
    let half = f16::from_bits(bits);
    // With five digits, any such float comes back.
    let rounded = (0..5).map(|decimals| format!("{:.decimals$e}", half.to_f64()));
    let mut floats = rounded.filter_map(|text| text.parse().ok());
    let float = floats.find(|&float| f16::from_f64_const(float) == half);
    Shortest::default().of(float.unwrap_or(f64::NAN), values)
}
