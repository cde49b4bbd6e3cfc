//! Numbers as people write them, read without passing through a float.

mod digits;
mod packed;
mod parse;

use std::{cmp::Ordering, fmt, str::FromStr};

use winsor_core::Fraction;

pub use digits::{NO_MARK, read_digits};
pub use packed::Packed;
pub use parse::{ParseNumberError, Reading, read, read_typed, split_sign, starts_like_number};

/// `10^n` for every `n` at which that fits an `i64`.
pub const POWERS: [i64; 19] = {
    let mut powers = [1; 19];
    let mut n = 1;
    while n < powers.len() {
        powers[n] = 10 * powers[n - 1];
        n += 1;
    }
    powers
};

/// The value of a cell.
///
/// ```
/// use winsor_engine::number::{Decimal, Number};
///
/// assert_eq!("-1.50".parse(), Ok(Number::Exact(Decimal::new(-150, -2))));
/// assert_eq!("inf".parse(), Ok(Number::Infinite { negative: false }));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Number {
    /// A decimal with all its digits.
    Exact(Decimal),
    /// The float nearest to a decimal whose digits do not fit 128 bits. Always finite.
    Float(f64),
    /// `inf` or `infinity`.
    Infinite {
        /// Whether it lies below every other number.
        negative: bool,
    },
}

impl Number {
    /// The value in units of `10^exponent`, if it is exact and that is a whole number that fits.
    #[inline]
    pub fn scaled_to(self, exponent: i32) -> Option<i128> {
        match self {
            Self::Exact(decimal) => decimal.scaled_to(exponent),
            _ => None,
        }
    }

    /// The order of the values. A float compares with the float nearest to the other.
    #[inline]
    pub fn compare(self, other: Self) -> Ordering {
        let (Self::Exact(left), Self::Exact(right)) = (self, other) else {
            return self
                .to_f64()
                .partial_cmp(&other.to_f64())
                .expect("no number is NaN");
        };
        let exponent = left.exponent.min(right.exponent);
        // The one that does not fit at the other's scale is further from zero.
        match (left.scaled_to(exponent), right.scaled_to(exponent)) {
            (Some(left), Some(right)) => left.cmp(&right),
            (None, _) => left.mantissa.cmp(&0),
            (_, None) => 0.cmp(&right.mantissa),
        }
    }

    /// The nearest float.
    pub fn to_f64(self) -> f64 {
        match self {
            Self::Exact(decimal) => decimal.to_f64(),
            Self::Float(float) => float,
            Self::Infinite { negative: true } => f64::NEG_INFINITY,
            Self::Infinite { negative: false } => f64::INFINITY,
        }
    }
}

/// The numbers as integers for `winsor-core`, and the power of ten that they are all in units of.
///
/// It gives `None` if one is not [`Number::Exact`], or if they span too many digits for an `i128`.
pub fn to_common_scale(numbers: &[Number]) -> Option<(Vec<i128>, i32)> {
    let exponent = numbers
        .iter()
        .copied()
        .fold(None, common_exponent)
        .unwrap_or(0);
    let integers = numbers.iter().map(|number| number.scaled_to(exponent));
    Some((integers.collect::<Option<_>>()?, exponent))
}

/// The largest power of ten that leaves `number` whole, and also the numbers that gave `so_far`.
/// Zeros and infinities set none.
pub fn common_exponent(so_far: Option<i32>, number: Number) -> Option<i32> {
    match number {
        Number::Exact(decimal) if decimal.mantissa != 0 => Some(
            decimal
                .normalized()
                .exponent
                .min(so_far.unwrap_or(i32::MAX)),
        ),
        _ => so_far,
    }
}

/// Reads a number whose decimal mark, if it has one, is a point.
impl FromStr for Number {
    type Err = ParseNumberError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match read(text.trim())? {
            Reading::Plain(number) | Reading::Marked(DecimalMark::Point, number) => Ok(number),
            Reading::Doubtful(doubt) if doubt.separator == DecimalMark::Point => {
                Ok(doubt.under(DecimalMark::Point))
            }
            _ => Err(ParseNumberError::Invalid),
        }
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exact(decimal) => decimal.fmt(f),
            _ => self.to_f64().fmt(f),
        }
    }
}

/// `mantissa × 10^exponent`, with the digits as they were written. Equality is by value.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Decimal {
    mantissa: i128,
    exponent: i32,
}

impl Decimal {
    /// `mantissa × 10^exponent`.
    pub const fn new(mantissa: i128, exponent: i32) -> Self {
        Self { mantissa, exponent }
    }

    /// The digits, with their sign: 150 for `1.50`.
    pub const fn mantissa(self) -> i128 {
        self.mantissa
    }

    /// The power of ten: -2 for `1.50`.
    pub const fn exponent(self) -> i32 {
        self.exponent
    }

    /// The same value without trailing zeros in its mantissa. Zero gets the exponent 0.
    pub fn normalized(mut self) -> Self {
        if self.mantissa == 0 {
            return Self::new(0, 0);
        }
        while self.exponent < i32::MAX {
            // A 128-bit division is a library call.
            let tenth = i64::try_from(self.mantissa)
                .map_or_else(|_| self.mantissa / 10, |short| (short / 10).into());
            if 10 * tenth != self.mantissa {
                break;
            }
            self = Self::new(tenth, self.exponent + 1);
        }
        self
    }

    /// The value in units of `10^exponent`, if that is a whole number and fits.
    pub fn scaled_to(self, exponent: i32) -> Option<i128> {
        if self.mantissa == 0 {
            return Some(0);
        }
        let from = if self.exponent < exponent {
            self.normalized()
        } else {
            self
        };
        let shift = u32::try_from(from.exponent.checked_sub(exponent)?).ok()?;
        from.mantissa.checked_mul(10_i128.checked_pow(shift)?)
    }

    /// The whole number of `10^exponent` below it and that above it, which are the same if it is
    /// one, and then the nearer, halves away from zero. `None` if they do not fit.
    pub(crate) fn wholes_around(self, exponent: i32) -> Option<[i128; 3]> {
        if self.exponent >= exponent {
            return Some([self.scaled_to(exponent)?; 3]);
        }
        // With a longer step, any mantissa is less than half of it.
        let (mantissa, step) = 10_i128
            .checked_pow(self.exponent.abs_diff(exponent))
            .map_or((self.mantissa.signum(), 10), |step| (self.mantissa, step));
        let (below, rest) = (mantissa.div_euclid(step), mantissa.rem_euclid(step));
        let rounds_up = rest > step - rest || rest == step - rest && mantissa > 0;
        Some([false, rest > 0, rounds_up].map(|is_up| below + i128::from(is_up)))
    }

    /// All its digits, with an exponent only in the place of many zeros.
    pub fn full_text(self) -> String {
        const MOST_ZEROS: u32 = 20;
        if self.exponent.unsigned_abs() > MOST_ZEROS && self.mantissa != 0 {
            format!("{}e{}", self.mantissa, self.exponent)
        } else {
            self.to_string()
        }
    }

    fn to_f64(self) -> f64 {
        if self.exponent == 0 {
            return self.mantissa as f64;
        }
        // The standard parser rounds once, which a multiplication would not.
        let text = format!("{}e{}", self.mantissa, self.exponent);
        text.parse().expect("two integers around an e are a float")
    }
}

impl PartialEq for Decimal {
    fn eq(&self, other: &Self) -> bool {
        let (a, b) = (self.normalized(), other.normalized());
        (a.mantissa, a.exponent) == (b.mantissa, b.exponent)
    }
}

/// Plain digits with a decimal point, never an exponent. A precision rounds halves away from zero.
impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = Fraction::from(self.mantissa).decimal();
        let places = self.exponent.min(0).unsigned_abs();
        digits.times_ten_to(self.exponent).places(places).fmt(f)
    }
}

/// The sign between the whole part of a number and its fraction. The other one groups thousands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecimalMark {
    /// `1,234.5`
    Point,
    /// `1.234,5`
    Comma,
}

impl DecimalMark {
    /// The mark that groups thousands beside this one.
    #[inline]
    pub const fn other(self) -> Self {
        match self {
            Self::Point => Self::Comma,
            Self::Comma => Self::Point,
        }
    }

    /// Its ASCII character.
    #[inline]
    pub const fn byte(self) -> u8 {
        match self {
            Self::Point => b'.',
            Self::Comma => b',',
        }
    }

    /// Whether it stands in `text`, a number with the other decimal mark, and so groups thousands.
    #[inline]
    pub fn groups_in(self, text: &str) -> bool {
        let is_inner = |bytes: &[u8]| {
            bytes[0].is_ascii_digit() && bytes[1] == self.byte() && bytes[2].is_ascii_digit()
        };
        text.as_bytes().windows(3).any(is_inner)
    }

    /// `point` or `comma`.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Point => "point",
            Self::Comma => "comma",
        }
    }
}

/// Parses from `.`, `point`, `dot`, `,` or `comma`.
impl FromStr for DecimalMark {
    type Err = ParseMarkError;

    fn from_str(text: &str) -> Result<Self, ParseMarkError> {
        match text.to_ascii_lowercase().as_str() {
            "." | "point" | "dot" => Ok(Self::Point),
            "," | "comma" => Ok(Self::Comma),
            _ => Err(ParseMarkError),
        }
    }
}

/// A text names no [`DecimalMark`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseMarkError;

impl fmt::Display for ParseMarkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("not a decimal mark: give point or comma")
    }
}

impl std::error::Error for ParseMarkError {}

/// A number such as `1,234`, whose one separator may be a decimal mark or may group thousands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Doubt {
    /// The sign between its digits.
    pub separator: DecimalMark,
    /// The value with the separator left out.
    pub digits: i32,
}

impl Doubt {
    /// The value in a column whose decimal mark is `mark`.
    #[inline]
    pub fn under(self, mark: DecimalMark) -> Number {
        let exponent = if mark == self.separator { -3 } else { 0 };
        Number::Exact(Decimal::new(self.digits.into(), exponent))
    }
}
