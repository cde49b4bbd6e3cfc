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
    /// The form of digits with one `mark` among them.
    #[inline(always)]
    fn with_mark(mark: u8, whole: usize, decimals: usize, first_digit: u8) -> Self {
        let mark = if mark == b'.' {
            DecimalMark::Point
        } else {
            DecimalMark::Comma
        };
        let is_doubtful = decimals == 3 && whole <= 3 && first_digit != b'0';
        if is_doubtful {
            Self::doubtful(mark)
        } else {
            Self::marked(mark)
        }
    }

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

    /// [`Self::simple`] for up to eight bytes, the first `length` of `bytes`, all at once. Readings
    /// differ in sign and length from row to row, and a branch on either is often mispredicted.
    #[inline(always)]
    pub fn short(bytes: &[u8], length: usize) -> Option<Self> {
        let (Some(&word), 1..=8) = (bytes.first_chunk(), length) else {
            return None;
        };
        let (word, length) = (u64::from_le_bytes(word), length as u32);
        const EACH: u64 = u64::from_le_bytes([1; 8]);
        let sign = u32::from(word as u8 == b'-');
        let (body, length) = (word >> (8 * sign), length - sign);
        // Digits become their values, the last one in the top byte, with zeros before the first.
        let mut digits = (body ^ (EACH * u64::from(b'0'))).checked_shl(64 - 8 * length)?;
        let others = (digits.wrapping_add(EACH * (0x80 - 10)) | digits) & (EACH * 0x80);
        let (mut form, mut decimals) = (Form::Unmarked, 0);
        if others != 0 {
            let at = others.trailing_zeros() - 7;
            let mark = (digits >> at) as u8 ^ b'0';
            decimals = 7 - at / 8;
            let whole = length - decimals - 1;
            if others & (others - 1) != 0 || !matches!(mark, b'.' | b',') || whole == 0 {
                return None;
            }
            form = Form::with_mark(mark, whole as usize, decimals as usize, body as u8);
            let before = (1 << at) - 1;
            digits = (digits & before) << 8 | digits & (!before << 8);
        }
        let pairs = (digits * 10 + (digits >> 8)) & 0x00ff_00ff_00ff_00ff;
        let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
        let size = (fours as u32 * 10_000 + (fours >> 32) as u32) as i64;
        Some(Self {
            mantissa: size * (1 - 2 * i64::from(sign)),
            exponent: -(decimals as i32),
            form,
        })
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
        let form = Form::with_mark(body[at], at, decimals, body[0]);
        Some(Self {
            mantissa,
            exponent: -(decimals as i32),
            form,
        })
    }

    /// Any cell that is missing, or a number of up to 64 bits. The plain reader gets the rest.
    pub fn read(cell: &[u8], charset: Charset, markers: &Markers) -> Option<Self> {
        let cell = cell.trim_ascii();
        let simple = Self::simple(cell);
        if simple.is_some() && markers.is_empty() {
            return simple;
        }
        let text = charset.decode(cell);
        let text = trimmed(&text);
        if markers.cover_text(text) {
            return Some(Self::MISSING);
        }
        let quick = simple.or_else(|| Self::of(number::read(text).ok()?))?;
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
