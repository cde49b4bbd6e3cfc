//! A result's one rounding, on the way to text.

use std::io::Write;

use super::Value;

impl Value {
    /// Appends the value with exactly `decimals` decimals, or else with 17 significant digits.
    #[inline(always)]
    pub fn write(&self, decimals: Option<u32>, out: &mut Vec<u8>) {
        let rounded = match (self, decimals) {
            (Self::Ratio(ratio, exponent), None) => ratio.significant(*exponent),
            (Self::Ratio(ratio, exponent), Some(places)) => ratio.places(*exponent, places),
            _ => None,
        };
        match rounded {
            Some((mantissa @ -99_999_999..=99_999_999, exponent @ -7..=0))
                if decimals <= Some(8) =>
            {
                write_word(mantissa, exponent.unsigned_abs(), decimals, out);
            }
            Some((mantissa, exponent)) => write_digits(mantissa, exponent, decimals, out),
            None => self.write_any(decimals, out),
        }
    }

    #[inline(never)]
    fn write_any(&self, decimals: Option<u32>, out: &mut Vec<u8>) {
        let written = match (self, self.to_fraction()) {
            (_, Some((fraction, exponent))) => {
                let digits = fraction.decimal().times_ten_to(exponent);
                write!(
                    out,
                    "{}",
                    decimals.map_or(digits, |places| digits.places(places))
                )
            }
            (Self::Count(count), _) => out.write_all(itoa::Buffer::new().format(*count).as_bytes()),
            (&Self::Float(float), _) if float.is_finite() && decimals.is_some() => {
                return Self::of_shortest(float).write(decimals, out);
            }
            (Self::Float(0.0), _) => out.write_all(b"0"),
            (Self::Float(float), _) if (1e-7..1e21).contains(&float.abs()) => {
                write!(out, "{float}")
            }
            (Self::Float(float), _) => write!(out, "{float:e}"),
            _ => Ok(()),
        };
        written.expect("a Vec takes any bytes");
    }

    /// What [`write`](Self::write) appends.
    pub fn text(&self, decimals: Option<u32>) -> String {
        let mut text = Vec::new();
        self.write(decimals, &mut text);
        String::from_utf8(text).expect("a number is ASCII")
    }
}

/// Writes digits that need no more rounding: padded to `decimals`, or else without trailing zeros.
#[inline(never)]
fn write_digits(mantissa: i64, exponent: i32, decimals: Option<u32>, out: &mut Vec<u8>) {
    let (mut size, mut places) = (
        mantissa.unsigned_abs(),
        exponent.min(0).unsigned_abs() as usize,
    );
    while decimals.is_none() && places > 0 && size.is_multiple_of(10) {
        (size, places) = (size / 10, places - 1);
    }
    let mut buffer = itoa::Buffer::new();
    let digits = buffer.format(size).as_bytes();
    let (whole, fraction) = digits.split_at(digits.len().saturating_sub(places));
    let zeros = |count| std::iter::repeat_n(b'0', count);
    if mantissa < 0 {
        out.push(b'-');
    }
    out.extend_from_slice(if whole.is_empty() { b"0" } else { whole });
    out.extend(zeros(if size == 0 {
        0
    } else {
        exponent.max(0) as usize
    }));
    let wanted = decimals.map_or(places, |wanted| wanted as usize);
    if wanted > 0 {
        out.push(b'.');
        out.extend(zeros(places - fraction.len()));
        out.extend_from_slice(fraction);
        out.extend(zeros(wanted - places));
    }
}

/// Does what [`write_digits`] does, for up to eight digits with one or more before the point. It has
/// no branch on their number, their sign or their zeros, which differ from row to row.
#[inline(always)]
fn write_word(mantissa: i64, places: u32, decimals: Option<u32>, out: &mut Vec<u8>) {
    const ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);
    // Each step splits every lane in two, with the leading digits in the lower bytes.
    let size = mantissa.unsigned_abs();
    let fours = (size / 10_000) | (size % 10_000) << 32;
    let high = (fours * 10_486) >> 20 & 0x0000_007f_0000_007f;
    let pairs = high | (fours - 100 * high) << 16;
    let high = (pairs * 103) >> 10 & 0x000f_000f_000f_000f;
    let digits = high | (pairs - 10 * high) << 8;

    let skipped = (digits.trailing_zeros() / 8).min(7 - places);
    let kept = decimals.unwrap_or(places.saturating_sub(digits.leading_zeros() / 8)) as usize;
    let (start, sign) = (out.len(), usize::from(mantissa < 0));
    let point = sign + (8 - skipped - places) as usize;
    out.extend_from_slice(&[b'-'; 32]);
    let room = &mut out[start..];
    room[sign..][..8].copy_from_slice(&(digits >> (8 * skipped) | ZEROS).to_le_bytes());
    room[point] = b'.';
    room[point + 1..][..8]
        .copy_from_slice(&(digits >> 8 >> (8 * (7 - places)) | ZEROS).to_le_bytes());
    out.truncate(start + point + usize::from(kept > 0) + kept);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::number::{Decimal, Number, Packed};

    #[test]
    fn copied_digits_are_the_rounded_ones() {
        let long = 10_i128.pow(17);
        for mantissa in [
            0,
            1,
            5,
            10,
            100,
            105,
            1500,
            10_203_040,
            99_999_999,
            100_000_000,
            long - 1,
            long + 5,
            long.pow(2) + 1,
        ] {
            for (sign, exponent) in [1, -1]
                .into_iter()
                .flat_map(|sign| (-20..3).map(move |e| (sign, e)))
            {
                for decimals in [None, Some(0), Some(1), Some(2), Some(8), Some(9), Some(25)] {
                    let copied = Value::from(Packed::from(Number::Exact(Decimal::new(
                        sign * mantissa,
                        exponent,
                    ))));
                    let rounded = Value::Fraction(Box::new((sign * mantissa).into()), exponent);
                    assert_eq!(copied.text(decimals), rounded.text(decimals));
                }
            }
        }
    }

    #[test]
    fn floats_are_short_and_round_halves_away() {
        for (float, decimals, text) in [
            (0.1, None, "0.1"),
            (-0.0, None, "0"),
            (1e300, None, "1e300"),
            (5e-324, None, "5e-324"),
            (5e-324, Some(1), "0.0"),
            (f64::MAX, None, "1.7976931348623157e308"),
            (f64::NEG_INFINITY, Some(2), "-inf"),
            (0.125, Some(2), "0.13"),
            (0.15, Some(1), "0.2"),
            (-2.5, Some(0), "-3"),
            (-0.001, Some(2), "0.00"),
        ] {
            assert_eq!(Value::Float(float).text(decimals), text);
        }
    }
}
