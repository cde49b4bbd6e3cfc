//! From numbers to places along an axis, and its round ticks.
//!
//! The ticks of `plotters` depend on the machine's logarithms and know no zones, so these are our own.

use crate::number::{Decimal, Number};
use winsor_engine::{Value, shortest_decimal};

/// The characters that fit along a panel, however wide the labels to its left are.
pub const ROOM: usize = 100;
/// An axis spans at least this share of its numbers, so that floats can tell its ticks apart.
const LEAST_SHARE: f64 = 1e-13;
const LEAST_SPAN: f64 = 1e-320;

/// A place is a share of the axis, from 0 at the left or bottom to 1.
#[derive(Clone)]
pub struct Axis {
    pub name: String,
    /// The place and label of each, in rising order.
    pub ticks: Vec<(f64, String)>,
}

/// The float that is nearest to `value`, or NaN if there is none.
#[inline]
pub fn coordinate(value: &Value) -> f64 {
    const EXACT: u64 = 1 << f64::MANTISSA_DIGITS;
    // One division of exact floats rounds once too, and is much quicker.
    if let Value::Ratio(ratio, exponent @ -15..=0) = *value
        && let divisor = 10_u64
            .pow(exponent.unsigned_abs())
            .saturating_mul(ratio.denominator.into())
        && divisor.max(ratio.numerator.unsigned_abs()) <= EXACT
    {
        return ratio.numerator as f64 / divisor as f64;
    }
    match (value, value.to_fraction()) {
        (_, Some((fraction, power))) => fraction.to_f64_times_ten_to(power),
        (Value::Count(count), _) => *count as f64,
        (Value::Float(float), _) => *float,
        _ => f64::NAN,
    }
}

/// A number as a label, to at most ten digits.
pub fn brief(number: f64) -> String {
    let rounded = format!("{number:.9e}").parse().ok();
    let number = rounded.filter(|it: &f64| it.is_finite()).unwrap_or(number);
    match number.abs() {
        1e10.. => format!("{number:e}"),
        _ => Value::Float(number).text(None),
    }
}

/// The ends that cover all of several ranges.
pub fn covering(ranges: impl IntoIterator<Item = [f64; 2]>) -> Option<[f64; 2]> {
    (ranges.into_iter()).reduce(|[low, high], [from, to]| [low.min(from), high.max(to)])
}

/// 1, 2, 5, 10 and so on from ten to the power `first`, each as a factor and a power.
pub fn round_steps(first: i32) -> impl Iterator<Item = (i128, i32)> {
    (first..).flat_map(|power| [1, 2, 5].map(|factor| (factor, power)))
}

/// Puts two finite numbers at two places, and all others in proportion.
#[derive(Clone, Copy)]
pub struct Scale {
    ends: [f64; 2],
    places: [f64; 2],
}

impl Scale {
    pub fn new(ends: [f64; 2], places: [f64; 2]) -> Self {
        Self { ends, places }
    }

    /// A scale with some room around numbers that are all alike.
    pub fn around([low, high]: [f64; 2], places: [f64; 2]) -> Self {
        let size = low.abs().max(high.abs());
        let room = match size {
            0.0 => 1.0,
            _ if low == high => size / 10.0,
            _ if high - low < (size * LEAST_SHARE).max(LEAST_SPAN) => size * LEAST_SHARE,
            _ => return Self::new([low, high], places),
        };
        let room = room.max(LEAST_SPAN);
        Self::new(
            [(low - room).max(f64::MIN), (high + room).min(f64::MAX)],
            places,
        )
    }

    /// What lies beyond the axis, as an infinity does, is at its end.
    pub fn place(&self, number: f64) -> f64 {
        self.unclamped(number).clamp(0.0, 1.0)
    }

    fn unclamped(&self, number: f64) -> f64 {
        let ([low, high], [from, to]) = (self.ends, self.places);
        let share = match high - low {
            0.0 if number == low => 0.5,
            f64::INFINITY => (number / 2.0 - low / 2.0) / (high / 2.0 - low / 2.0),
            span => (number - low) / span,
        };
        from + share * (to - from)
    }

    /// An axis with round ticks, which part its numbers into at most `parts`.
    pub fn axis(&self, name: &str, parts: u32, is_whole: bool) -> Axis {
        let [low, high] = self.ends;
        let least = high / f64::from(parts) - low / f64::from(parts);
        let least = least.max(if is_whole { 1.0 } else { LEAST_SPAN / 10.0 });
        let float = |(count, power)| Number::Exact(Decimal::new(count, power)).to_f64();
        let digits = shortest_decimal(least);
        let (factor, power) = round_steps(digits.exponent() + digits.mantissa().ilog10() as i32)
            .find(|&step| float(step) >= least)
            .expect("the steps have no end");
        let step = float((factor, power));
        let tick = |count: i128| {
            let number = float((count * factor, power));
            let label = match power {
                -7..=9 => Decimal::new(count * factor, power).to_string(),
                _ if count == 0 => "0".to_owned(),
                _ => format!("{number:e}"),
            };
            (self.unclamped(number), label)
        };
        let counts = (low / step) as i128 - 1..=(high / step) as i128 + 1;
        let is_shown = |(place, _): &(f64, String)| (0.0..=1.0).contains(place);
        Axis {
            name: name.to_owned(),
            ticks: counts.map(tick).filter(is_shown).collect(),
        }
    }
}
