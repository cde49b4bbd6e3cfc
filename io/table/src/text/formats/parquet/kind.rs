//! What the stored integers and bytes of a column mean.

use jiff::{SignedDuration, civil};
use parquet::basic::{ConvertedType, LogicalType, TimeUnit, Type};
use parquet::schema::types::ColumnDescriptor;

use super::shortest::shortest_half;
use crate::text::stored::{Value, Values};

const DAY_NANOSECONDS: i128 = 86_400_000_000_000;
/// The Julian day of 1970-01-01.
const JULIAN_EPOCH: i128 = 2_440_588;
/// No format has decimals of more places.
const MAX_SCALE: i32 = 76;
/// A bad cell, in place of a time beyond the year 9999 or a decimal beyond 128 bits.
const OUT_OF_RANGE: &str = "#OUT_OF_RANGE!";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// A truth value, a signed integer, a float or a text, as it is stored.
    Plain,
    /// So many bits without a sign.
    Unsigned(u32),
    /// With this exponent.
    Decimal(i32),
    Date,
    /// A time of day, in units of so many nanoseconds.
    Clock(i64),
    /// Units of so many nanoseconds since 1970: in UTC, or else on some local clock.
    Timestamp {
        unit: i64,
        is_utc: bool,
    },
    Uuid,
    /// A float of 16 bits.
    Half,
}

impl Kind {
    /// Nothing for a list, a map, or a type that is no number, time or text.
    pub fn of(column: &ColumnDescriptor) -> Option<Self> {
        use ConvertedType as Old;

        let nanoseconds = |unit: &TimeUnit| match unit {
            TimeUnit::MILLIS => 1_000_000,
            TimeUnit::MICROS => 1000,
            TimeUnit::NANOS => 1,
        };
        let timestamp = |unit, is_utc| Self::Timestamp { unit, is_utc };
        // Writers give the older name of a type too, if it has one.
        Some(match (column.logical_type_ref(), column.converted_type()) {
            _ if column.max_rep_level() > 0 => return None,
            _ if column.physical_type() == Type::INT96 => timestamp(1, false),
            (Some(LogicalType::Timestamp(time)), _) => {
                timestamp(nanoseconds(&time.unit), time.is_adjusted_to_u_t_c)
            }
            (Some(LogicalType::Time(time)), _) => Self::Clock(nanoseconds(&time.unit)),
            (Some(LogicalType::Uuid), _) => Self::Uuid,
            (Some(LogicalType::Float16), _) => Self::Half,
            (_, Old::TIMESTAMP_MILLIS) => timestamp(1_000_000, true),
            (_, Old::TIMESTAMP_MICROS) => timestamp(1000, true),
            (_, Old::TIME_MILLIS) => Self::Clock(1_000_000),
            (_, Old::TIME_MICROS) => Self::Clock(1000),
            (_, Old::DATE) => Self::Date,
            (_, Old::DECIMAL) if (0..=MAX_SCALE).contains(&column.type_scale()) => {
                Self::Decimal(-column.type_scale())
            }
            (_, Old::UINT_8 | Old::UINT_16 | Old::UINT_32) => Self::Unsigned(32),
            (_, Old::UINT_64) => Self::Unsigned(64),
            (_, Old::INT_8 | Old::INT_16 | Old::INT_32 | Old::INT_64)
            | (_, Old::UTF8 | Old::ENUM | Old::JSON)
            | (None | Some(LogicalType::Unknown), Old::NONE) => Self::Plain,
            _ => return None,
        })
    }

    #[inline(always)]
    pub fn integer(self, integer: i64, values: &mut Values) -> Value {
        match self {
            Self::Plain | Self::Uuid | Self::Half => Value::Decimal(integer, 0),
            Self::Decimal(exponent) => Value::Decimal(integer, exponent),
            Self::Unsigned(_) if integer >= 0 => Value::Decimal(integer, 0),
            Self::Unsigned(bits) => decimal(i128::from(integer) + (1 << bits), 0, values),
            Self::Date => self.time(i128::from(integer) * DAY_NANOSECONDS, values),
            Self::Clock(unit) | Self::Timestamp { unit, .. } => {
                self.time(i128::from(integer) * i128::from(unit), values)
            }
        }
    }

    /// The timestamp of Impala, Hive and older Spark: nanoseconds of the day, and a Julian day.
    pub fn julian(self, words: &[u32], values: &mut Values) -> Value {
        let of_day = i64::from(words[0]) | i64::from(words[1]) << 32;
        let days = i128::from(words[2].cast_signed()) - JULIAN_EPOCH;
        self.time(days * DAY_NANOSECONDS + i128::from(of_day), values)
    }

    fn time(self, nanoseconds: i128, values: &mut Values) -> Value {
        const EPOCH: civil::DateTime = civil::datetime(1970, 1, 1, 0, 0, 0, 0);

        let length = SignedDuration::try_from_nanos_i128(nanoseconds);
        match (
            length.and_then(|length| EPOCH.checked_add(length).ok()),
            self,
        ) {
            (Some(time), Self::Date) => values.date(time.date()),
            (Some(time), Self::Clock(_)) if time.date() == EPOCH.date() => values.text(time.time()),
            (Some(time), Self::Timestamp { is_utc, .. }) => {
                values.date(format_args!("{time}{}", if is_utc { "Z" } else { "" }))
            }
            _ => values.text(OUT_OF_RANGE),
        }
    }

    pub fn bytes(self, bytes: &[u8], values: &mut Values) -> Value {
        match (self, bytes) {
            (Self::Half, &[low, high]) => shortest_half(u16::from_le_bytes([low, high]), values),
            (Self::Decimal(exponent), _) => {
                let sign = i128::from(bytes.first().map_or(0, |first| first.cast_signed() >> 7));
                let append = |high: i128, &byte| Some(high.checked_mul(256)? | i128::from(byte));
                match bytes.iter().try_fold(sign, append) {
                    Some(mantissa) => decimal(mantissa, exponent, values),
                    None => values.text(OUT_OF_RANGE),
                }
            }
            (Self::Uuid, _) if bytes.len() == 16 => {
                let digits = String::from_iter(bytes.iter().map(|byte| format!("{byte:02x}")));
                let parts = [0..8, 8..12, 12..16, 16..20, 20..32].map(|part| &digits[part]);
                values.text(parts.join("-"))
            }
            _ => match str::from_utf8(bytes) {
                Ok(text) => values.text(text),
                // A replacement character would make different keys the same.
                Err(_) => values.text(bytes.escape_ascii()),
            },
        }
    }
}

fn decimal(mantissa: i128, exponent: i32, values: &mut Values) -> Value {
    if let Ok(short) = mantissa.try_into() {
        return Value::Decimal(short, exponent);
    }
    let decimals = exponent.unsigned_abs() as usize;
    let mut digits = format!("{:01$}", mantissa.unsigned_abs(), decimals + 1);
    if decimals > 0 {
        digits.insert(digits.len() - decimals, '.');
    }
    values.digits(&format!("{}{digits}", if mantissa < 0 { "-" } else { "" }))
}
