//! The grammar of a number: sign, grouped digits, decimal mark and exponent.

use std::fmt;

use super::{Decimal, DecimalMark, Doubt, NO_MARK, Number, read_digits};

const MAX_CHARACTERS: usize = 1000;
/// Within this many powers of ten, a value is certainly in the range of `f64`.
const SAFE_MAGNITUDE: i32 = 300;
/// Far beyond the range of `f64` whatever the digits, and far from overflow.
const HUGE_EXPONENT: i32 = 100_000;

/// Why a text is not read as a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseNumberError {
    /// It does not have the form of one.
    Invalid,
    /// It has more than 1,000 characters.
    TooLong,
    /// It is too large or too small for an `f64`.
    OutOfRange,
}

impl fmt::Display for ParseNumberError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Invalid => "not a number",
            Self::TooLong => "over the limit of 1,000 characters for a number",
            Self::OutOfRange => "outside the range of a 64-bit float",
        })
    }
}

impl std::error::Error for ParseNumberError {}

/// A number, and what it says about the decimal mark of its column.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reading {
    /// The same under either mark.
    Plain(Number),
    /// A number under this mark only.
    Marked(DecimalMark, Number),
    /// A different number under each mark.
    Doubtful(Doubt),
}

/// Reads trimmed text.
#[inline]
pub fn read(text: &str) -> Result<Reading, ParseNumberError> {
    let mark = text.bytes().find(|byte| matches!(byte, b'.' | b','));
    let Some((mantissa, exponent)) =
        read_digits(text.as_bytes(), text.len(), mark.unwrap_or(NO_MARK))
    else {
        return read_any(text);
    };
    let number = Number::Exact(Decimal::new(mantissa.into(), exponent));
    Ok(mark.map_or(Reading::Plain(number), |mark| {
        let whole = &text[..text.len() - exponent.unsigned_abs() as usize - 1];
        Separators::with_mark(whole.trim_start_matches('-'), mark.into(), -exponent).reading(number)
    }))
}

/// A number in a flag, with either decimal mark. `1.234` has decimals, and `1,234` is refused.
pub fn read_typed(text: &str) -> Option<Number> {
    match read(text.trim()) {
        Ok(Reading::Marked(_, number)) => Some(number),
        _ => text.parse().ok(),
    }
}

fn read_any(text: &str) -> Result<Reading, ParseNumberError> {
    let (negative, unsigned) = split_sign(text);
    if !starts_like_number(text) {
        let infinite = ["inf", "infinity", "∞"]
            .iter()
            .any(|word| word.eq_ignore_ascii_case(unsigned));
        return infinite
            .then_some(Reading::Plain(Number::Infinite { negative }))
            .ok_or(ParseNumberError::Invalid);
    }
    if text.len() > MAX_CHARACTERS && text.chars().count() > MAX_CHARACTERS {
        return Err(ParseNumberError::TooLong);
    }
    let (body, power) = match unsigned.bytes().position(|byte| byte | 0x20 == b'e') {
        Some(at) => (&unsigned[..at], Some(exponent(&unsigned[at + 1..])?)),
        None => (unsigned, None),
    };
    let mut separators = Separators::of(body).ok_or(ParseNumberError::Invalid)?;
    separators.may_be_grouped &= power.is_none();
    let number = value(body, negative, power.unwrap_or(0) - separators.decimals)?;
    Ok(separators.reading(number))
}

/// Whether a digit comes first, after any sign and decimal mark.
pub fn starts_like_number(text: &str) -> bool {
    let unsigned = split_sign(text).1;
    let digits = unsigned.strip_prefix(['.', ',', '．']).unwrap_or(unsigned);
    digits.chars().next().and_then(digit).is_some()
}

/// Whether a minus comes first, and the text after any sign.
#[inline]
pub fn split_sign(text: &str) -> (bool, &str) {
    match text.strip_prefix(['-', '−', '–', '－']) {
        Some(rest) => (true, rest),
        None => (false, text.strip_prefix(['+', '＋']).unwrap_or(text)),
    }
}

fn digit(character: char) -> Option<u8> {
    match character {
        '0'..='9' => Some(character as u8 - b'0'),
        '０'..='９' => Some((character as u32 - '０' as u32) as u8),
        _ => None,
    }
}

fn exponent(text: &str) -> Result<i32, ParseNumberError> {
    let (negative, digits) = split_sign(text);
    let size = digits
        .chars()
        .try_fold(0, |size, c| {
            Some((size * 10 + i32::from(digit(c)?)).min(HUGE_EXPONENT))
        })
        .filter(|_| !digits.is_empty())
        .ok_or(ParseNumberError::Invalid)?;
    Ok(if negative { -size } else { size })
}

/// What the separators among the digits mean.
struct Separators {
    mark: Option<DecimalMark>,
    decimals: i32,
    /// The only separator could as well group thousands.
    may_be_grouped: bool,
}

impl Separators {
    fn of(body: &str) -> Option<Self> {
        let is_separator = |c| digit(c).is_none();
        let Some((at, last)) = body.char_indices().rfind(|&(_, c)| is_separator(c)) else {
            return Some(Self {
                mark: None,
                decimals: 0,
                may_be_grouped: false,
            });
        };
        let (whole, fraction) = (&body[..at], &body[at + last.len_utf8()..]);
        let grouping = whole.chars().find(|&c| is_separator(c));
        if mark_of(last).is_none() || grouping == Some(last) {
            let mark = mark_of(last).map(DecimalMark::other);
            return is_grouped(body, last).then_some(Self {
                mark,
                decimals: 0,
                may_be_grouped: false,
            });
        }
        if grouping.is_some_and(|c| mark_of(c) == mark_of(last) || !is_grouped(whole, c)) {
            return None;
        }
        Some(Self::with_mark(
            whole,
            last,
            fraction.chars().count() as i32,
        ))
    }

    /// For digits whose last separator, `mark`, stands between `whole` and some decimals.
    fn with_mark(whole: &str, mark: char, decimals: i32) -> Self {
        Self {
            mark: mark_of(mark),
            decimals,
            may_be_grouped: decimals == 3 && mark.is_ascii() && is_first_group(whole),
        }
    }

    fn reading(self, number: Number) -> Reading {
        match (self.mark, number) {
            (Some(separator), Number::Exact(decimal)) if self.may_be_grouped => {
                let digits = decimal.mantissa() as i32;
                Reading::Doubtful(Doubt { separator, digits })
            }
            (Some(mark), _) => Reading::Marked(mark, number),
            (None, _) => Reading::Plain(number),
        }
    }
}

fn mark_of(separator: char) -> Option<DecimalMark> {
    match separator {
        '.' | '．' => Some(DecimalMark::Point),
        ',' => Some(DecimalMark::Comma),
        _ => None,
    }
}

fn is_first_group(digits: &str) -> bool {
    let leading = digits.chars().next().and_then(digit);
    digits.chars().count() <= 3 && leading.is_some_and(|first| first != 0)
}

/// Whether `separator` cuts `whole` into thousands, or with commas into lakhs and crores.
fn is_grouped(whole: &str, separator: char) -> bool {
    let known = ['.', ',', ' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’'].contains(&separator);
    if !known || !whole.chars().all(|c| c == separator || digit(c).is_some()) {
        return false;
    }
    let mut groups = whole.split(separator);
    let first = groups.next().unwrap_or("");
    let mut sizes = groups.map(|group| group.chars().count());
    is_first_group(first)
        && sizes.next_back() == Some(3)
        && (sizes.clone().all(|size| size == 3)
            || separator == ',' && first.chars().count() <= 2 && sizes.all(|size| size == 2))
}

/// The digits of `body` times `10^exponent`.
fn value(body: &str, negative: bool, exponent: i32) -> Result<Number, ParseNumberError> {
    let digits = || body.chars().filter_map(digit);
    let fold = |count| {
        digits()
            .take(count)
            .try_fold(0_i128, |sum, digit| {
                sum.checked_mul(10)?.checked_add(digit.into())
            })
            // The two extremes of `i128` stand for the infinities.
            .filter(|&mantissa| mantissa != i128::MAX)
    };
    let exact = fold(usize::MAX)
        .map(|mantissa| (mantissa, exponent))
        .or_else(|| {
            let zeros = digits().rev().take_while(|&digit| digit == 0).count();
            Some((fold(digits().count() - zeros)?, exponent + zeros as i32))
        });
    let number = match exact {
        Some((0, _)) => {
            let exponent = if (-SAFE_MAGNITUDE..0).contains(&exponent) {
                exponent
            } else {
                0
            };
            return Ok(Number::Exact(Decimal::new(0, exponent)));
        }
        Some((size, exponent)) => {
            let number = Number::Exact(Decimal::new(if negative { -size } else { size }, exponent));
            if exponent.abs() + (i128::MAX.ilog10() as i32) < SAFE_MAGNITUDE {
                return Ok(number);
            }
            number
        }
        None => {
            let digits: String = digits().map(|digit| char::from(b'0' + digit)).collect();
            let size: f64 = format!("{digits}e{exponent}")
                .parse()
                .map_err(|_| ParseNumberError::Invalid)?;
            Number::Float(if negative { -size } else { size })
        }
    };
    let nearest = number.to_f64();
    (nearest.is_finite() && nearest != 0.0)
        .then_some(number)
        .ok_or(ParseNumberError::OutOfRange)
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 5000,
            rng_seed: RngSeed::Fixed(9),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn plain_digits_read_as_the_grammar_says(
            text in "-?0{0,12}[0-9]{0,11}[.,]?[0-9]{0,11}[-.,/:é]?",
            after in "[0-9,.-]{0,24}",
        ) {
            // Debug tells 1.50 from 1.5.
            prop_assert_eq!(format!("{:?}", read(&text)), format!("{:?}", read_any(&text)));
            let alone = read_digits(text.as_bytes(), text.len(), b'.');
            let followed = format!("{text}{after}");
            prop_assert_eq!(read_digits(followed.as_bytes(), text.len(), b'.'), alone);
        }

        #[test]
        fn what_fits_64_bits_is_read_as_digits(text in "-?[0-9]{1,9},?[0-9]{0,9}") {
            prop_assert!(read_digits(text.as_bytes(), text.len(), b',').is_some());
        }
    }
}
