//! Reads a cell without knowing what its column has settled, so that any thread can.

use crate::{
    number::{self, DecimalMark, Doubt, Markers, Number, Reading},
    table::encoding::{Charset, trimmed},
};

/// Any number of this many digits fits an `i64`.
const SAFE_DIGITS: usize = 18;

/// What a cell needs of its column. Each is one bit, so that a column can accept a set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(super) enum Form {
    Missing = 1,
    Unmarked = 2,
    Point = 4,
    Comma = 8,
    DoubtfulPoint = 16,
    DoubtfulComma = 32,
}

impl Form {
    pub const fn marked(mark: DecimalMark) -> Self {
        match mark {
            DecimalMark::Point => Self::Point,
            DecimalMark::Comma => Self::Comma,
        }
    }

    pub const fn doubtful(separator: DecimalMark) -> Self {
        match separator {
            DecimalMark::Point => Self::DoubtfulPoint,
            DecimalMark::Comma => Self::DoubtfulComma,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Quick {
    pub mantissa: i64,
    pub exponent: i32,
    pub form: Form,
}

impl Quick {
    pub const MISSING: Self = Self {
        mantissa: 0,
        exponent: 0,
        form: Form::Missing,
    };

    #[inline]
    pub fn doubt(self) -> Option<Doubt> {
        let separator = match self.form {
            Form::DoubtfulPoint => DecimalMark::Point,
            Form::DoubtfulComma => DecimalMark::Comma,
            _ => return None,
        };
        Some(Doubt {
            separator,
            digits: self.mantissa as i32,
        })
    }

    /// A cell of a column without markers of its own. `None` leaves it to the plain reader.
    #[inline]
    pub fn read(cell: &[u8], charset: Charset) -> Option<Self> {
        Self::simple(cell).or_else(|| Self::general(cell, charset, &Markers::default()))
    }

    /// An optional minus, then digits with at most one mark among them.
    #[inline]
    fn simple(cell: &[u8]) -> Option<Self> {
        let Some(&first) = cell.first() else {
            return Some(Self::MISSING);
        };
        let negative = first == b'-';
        let body = &cell[usize::from(negative)..];
        if body.is_empty() || body.len() > SAFE_DIGITS {
            return None;
        }
        let (mut size, mut mark_at) = (0_i64, None);
        for (at, &byte) in body.iter().enumerate() {
            let digit = byte.wrapping_sub(b'0');
            if digit < 10 {
                size = size * 10 + i64::from(digit);
            } else if !matches!(byte, b'.' | b',') || mark_at.replace(at).is_some() || at == 0 {
                return None;
            }
        }
        let mantissa = if negative { -size } else { size };
        let Some(at) = mark_at else {
            return Some(Self {
                mantissa,
                exponent: 0,
                form: Form::Unmarked,
            });
        };
        let decimals = body.len() - at - 1;
        let mark = if body[at] == b'.' {
            DecimalMark::Point
        } else {
            DecimalMark::Comma
        };
        let is_doubtful = decimals == 3 && at <= 3 && body[0] != b'0';
        let form = if is_doubtful {
            Form::doubtful(mark)
        } else {
            Form::marked(mark)
        };
        Some(Self {
            mantissa,
            exponent: -(decimals as i32),
            form,
        })
    }

    /// Any cell that is missing, or a number of up to 64 bits.
    #[inline(never)]
    pub fn general(cell: &[u8], charset: Charset, markers: &Markers) -> Option<Self> {
        let cell = cell.trim_ascii();
        let text = charset.decode(cell);
        let text = trimmed(&text);
        if markers.cover_text(text) {
            return Some(Self::MISSING);
        }
        let quick = Self::simple(cell).or_else(|| Self::of(number::read(text).ok()?))?;
        match quick.doubt() {
            _ if markers.is_empty() => Some(quick),
            Some(doubt) => {
                let readings =
                    [DecimalMark::Point, DecimalMark::Comma].map(|mark| doubt.under(mark));
                (!readings
                    .into_iter()
                    .any(|number| markers.cover_value(number)))
                .then_some(quick)
            }
            None => {
                let number =
                    Number::Exact(number::Decimal::new(quick.mantissa.into(), quick.exponent));
                Some(if markers.cover_value(number) {
                    Self::MISSING
                } else {
                    quick
                })
            }
        }
    }

    fn of(reading: Reading) -> Option<Self> {
        let (form, number) = match reading {
            Reading::Plain(number) => (Form::Unmarked, number),
            Reading::Marked(mark, number) => (Form::marked(mark), number),
            Reading::Doubtful(doubt) => (
                Form::doubtful(doubt.separator),
                doubt.under(doubt.separator),
            ),
        };
        let Number::Exact(decimal) = number else {
            return None;
        };
        Some(Self {
            mantissa: decimal.mantissa().try_into().ok()?,
            exponent: decimal.exponent(),
            form,
        })
    }
}
