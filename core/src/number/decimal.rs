//! Printing a fraction in decimal, rounded once and without a buffer.

use core::fmt::{self, Alignment, Write};

use super::digits::Digits;
use crate::base::Leftover;
use crate::{Fraction, Rounding};

/// As many as tell any two `f64`s apart.
pub(super) const DEFAULT_DIGITS: u32 = 17;

/// An exact value with a choice of how to print it.
///
/// It prints plain digits, never an exponent, and zero has no sign. Width, fill, `+` and `0` work
/// as for other numbers, and a precision such as `{:.2}` means [`places`](Self::places).
///
/// ```
/// use winsor_core::{Rounding, mean};
/// let hundredths = mean(&[2001_i16, 2002, 2002])?;
/// let degrees = hundredths.decimal().times_ten_to(-2);
/// assert_eq!(degrees.to_string(), "20.016666666666667");
/// assert_eq!(degrees.significant(3).to_string(), "20");
/// assert_eq!(degrees.places(2).to_string(), "20.02");
/// assert_eq!(degrees.places(2).rounding(Rounding::Floor).to_string(), "20.01");
/// # Ok::<(), winsor_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Decimal {
    value: Fraction,
    power_of_ten: i64,
    length: Length,
    rounding: Rounding,
}

#[derive(Clone, Copy, Debug)]
enum Length {
    Significant(u32),
    Places(u32),
}

impl Fraction {
    /// The value ready for printing, with a choice of digits and rounding.
    pub fn decimal(&self) -> Decimal {
        Decimal {
            value: *self,
            power_of_ten: 0,
            length: Length::Significant(DEFAULT_DIGITS),
            rounding: Rounding::default(),
        }
    }
}

impl Decimal {
    /// Prints exactly this many decimals.
    pub fn places(self, places: u32) -> Self {
        Self {
            length: Length::Places(places),
            ..self
        }
    }

    /// Prints this many significant digits, at least one, without trailing zeros. The default is
    /// 17. Digits before the point are never dropped.
    pub fn significant(self, digits: u32) -> Self {
        Self {
            length: Length::Significant(digits.max(1)),
            ..self
        }
    }

    /// Rounds the last digit this way. The default is halves away from zero.
    pub fn rounding(self, rounding: Rounding) -> Self {
        Self { rounding, ..self }
    }

    /// Multiplies the value by 10^`power`: with −2, hundredths print as units.
    pub fn times_ten_to(self, power: i32) -> Self {
        Self {
            power_of_ten: self.power_of_ten.saturating_add(power.into()),
            ..self
        }
    }

    /// Reads the digits once, to learn where a carry ends and where the zeros begin.
    fn rounded(&self, length: Length) -> Rounded {
        let mut digits = Digits::of(&self.value);
        let point = digits.normalize().saturating_add(self.power_of_ten);
        let wanted = match length {
            Length::Significant(count) => point.max(count.into()),
            Length::Places(places) => point.saturating_add(places.into()),
        };
        let mut rest = digits;
        let (mut taken, mut last) = (0, 0);
        let (mut up_to_non_zero, mut up_to_non_nine) = ((0, 0), (0, 0));
        while taken < wanted && !rest.are_spent() {
            (taken, last) = (taken + 1, rest.next());
            if last != 0 {
                up_to_non_zero = (taken, last);
            }
            if last != 9 {
                up_to_non_nine = (taken, last + 1);
            }
        }
        // A magnitude that starts beyond the next place is less than half a step.
        let leftover = rest.leftover().min(if wanted < 0 {
            Leftover::BelowHalf
        } else {
            Leftover::AboveHalf
        });
        let away = self
            .rounding
            .steps_away(self.value.negative, last % 2 == 1, leftover);
        let (point, (count, last)) = match (away, up_to_non_zero, up_to_non_nine) {
            (false, (0, _), _) => (0, (0, 0)),
            (false, end, _) => (point, end),
            (true, _, (0, _)) => (point - wanted.min(0) + 1, (1, 1)),
            (true, _, end) => (point, end),
        };
        let places = match length {
            Length::Significant(_) => (count - point).max(0),
            Length::Places(places) => places.into(),
        };
        Rounded {
            digits,
            count,
            last,
            point,
            places,
        }
    }
}

/// The magnitude 0.d₁…dₙ · 10^`point`, where n is `count` and dₙ is `last`.
struct Rounded {
    digits: Digits,
    count: i64,
    last: u8,
    point: i64,
    places: i64,
}

impl Rounded {
    fn len(&self) -> i64 {
        self.point.max(1) + self.places + i64::from(self.places > 0)
    }

    fn write(mut self, out: &mut impl Write) -> fmt::Result {
        for index in (self.point - 1).min(0)..self.point + self.places {
            if index == self.point {
                out.write_char('.')?;
            }
            let digit = match index + 1 {
                ordinal if ordinal < 1 || ordinal > self.count => 0,
                ordinal if ordinal == self.count => self.last,
                _ => self.digits.next(),
            };
            out.write_char(char::from(b'0' + digit))?;
        }
        Ok(())
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let places = formatter
            .precision()
            .map(|places| u32::try_from(places).unwrap_or(u32::MAX));
        let rounded = self.rounded(places.map_or(self.length, Length::Places));
        let sign = match (
            self.value.negative && rounded.count > 0,
            formatter.sign_plus(),
        ) {
            (true, _) => "-",
            (false, true) => "+",
            (false, false) => "",
        };
        let room =
            (formatter.width().unwrap_or(0) as i64 - sign.len() as i64 - rounded.len()).max(0);
        let (before, zeros, after) = match formatter.align() {
            _ if formatter.sign_aware_zero_pad() => (0, room, 0),
            Some(Alignment::Left) => (0, 0, room),
            Some(Alignment::Center) => (room / 2, 0, room - room / 2),
            Some(Alignment::Right) | None => (room, 0, 0),
        };
        let fill = formatter.fill();
        (0..before).try_for_each(|_| formatter.write_char(fill))?;
        formatter.write_str(sign)?;
        (0..zeros).try_for_each(|_| formatter.write_char('0'))?;
        rounded.write(formatter)?;
        (0..after).try_for_each(|_| formatter.write_char(fill))
    }
}
