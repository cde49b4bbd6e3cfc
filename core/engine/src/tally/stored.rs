//! A tally as bytes. `docs/reference/python.md` describes the format, and every version of it must stay readable.

use std::fmt;

use super::Tally;
use crate::Scaled;
use crate::number::Packed;

const MAGIC: &[u8; 8] = b"WINSORTL";
const VERSION: u16 = 1;
/// The length without any value: the magic, the version, the type, whether a NaN came, the numbers
/// of missing and of distinct values, and the checksum.
pub const FIXED_BYTES: usize = 8 + 2 + 2 + 1 + 8 + 8 + 4;

/// A type of value that can be stored.
pub trait Storable: Scaled {
    /// Its name in the format, which is NumPy's.
    const CODE: &[u8];
    /// Appends its bytes, little-endian.
    fn write(self, out: &mut Vec<u8>);
    /// Reads them, and panics unless there are as many as it has.
    fn read(bytes: &[u8]) -> Self;
}

macro_rules! storable {
    ($($type:ty: $code:literal),*) => {$(
        impl Storable for $type {
            const CODE: &[u8] = $code;

            #[inline]
            fn write(self, out: &mut Vec<u8>) {
                out.extend_from_slice(&self.to_le_bytes());
            }

            #[inline]
            fn read(bytes: &[u8]) -> Self {
                Self::from_le_bytes(bytes.try_into().expect("the length was checked"))
            }
        }
    )*};
}
storable!(f64: b"f8", f32: b"f4", i64: b"i8", u64: b"u8");

/// The values that a stored tally met and did not count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LeftOut {
    /// How many there were.
    pub missing: u64,
    /// Whether one was a NaN that makes every result NaN.
    pub has_nan: bool,
}

/// Why bytes give no tally.
#[derive(Debug)]
pub enum Unreadable {
    /// They are damaged, as this clause says.
    Damaged(&'static str),
    /// They have this version of the format, which a later release wrote.
    Version(u16),
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Damaged(sign) => write!(
                f,
                "this stored tally is damaged, as {sign}: restore it, or count its samples again"
            ),
            Self::Version(version) => write!(
                f,
                "this tally has format version {version}: open it with a newer winsor"
            ),
        }
    }
}

/// Whether `bytes` claim to hold values of type `T`.
pub fn holds<T: Storable>(bytes: &[u8]) -> bool {
    bytes.get(10..12) == Some(T::CODE)
}

/// Fills an empty `out` with the `values` and `counts` of a tally's [pairs](Tally::pairs).
pub fn write<T: Storable>(values: &[T], counts: &[u64], left_out: LeftOut, out: &mut Vec<u8>) {
    out.extend(
        [
            MAGIC,
            &VERSION.to_le_bytes()[..],
            T::CODE,
            &[left_out.has_nan.into()],
        ]
        .concat(),
    );
    left_out.missing.write(out);
    (values.len() as u64).write(out);
    values.iter().for_each(|value| value.write(out));
    counts.iter().for_each(|count| count.write(out));
    out.extend(crc32fast::hash(out).to_le_bytes());
}

/// Reads what [`write`](fn@write) wrote, in this release or an earlier one.
///
/// # Errors
///
/// The bytes are damaged, have a later format, or hold another type than `T`.
pub fn read<T: Storable>(bytes: &[u8]) -> Result<(Tally<T>, LeftOut), Unreadable> {
    let require = |is_right: bool, sign| is_right.then_some(()).ok_or(Unreadable::Damaged(sign));
    require(bytes.len() >= FIXED_BYTES, "it is cut short")?;
    // Every version starts with the magic and its number, and ends in this checksum.
    let (body, checksum) = bytes.split_at(bytes.len() - 4);
    let is_whole = body.starts_with(MAGIC) && checksum == crc32fast::hash(body).to_le_bytes();
    require(is_whole, "its checksum is wrong")?;
    match u16::from_le_bytes([body[8], body[9]]) {
        VERSION => {}
        other => return Err(Unreadable::Version(other)),
    }

    let (has_nan, missing) = (body[12] != 0, u64::read(&body[13..21]));
    let (distinct, entries, size) = (u64::read(&body[21..29]), &body[29..], size_of::<T>());
    let has_length = distinct.checked_mul(size as u64 + 8) == Some(entries.len() as u64);
    require(
        holds::<T>(body) && has_length,
        "its length or type is wrong",
    )?;
    let (values, counts) = entries.split_at(distinct as usize * size);
    let values = values.chunks(size).map(T::read);
    let pairs = Vec::from_iter(values.zip(counts.chunks(8).map(u64::read)));

    let is_odd = |&(value, _): &(T, u64)| matches!(value.number(0), Packed::Float(float) if float.is_nan() || float == 0.0 && float.is_sign_negative());
    require(
        !pairs.iter().any(is_odd),
        "it holds a NaN or a negative zero",
    )?;
    let is_in_range = i64::try_from(missing).is_ok() && pairs.iter().all(|&(_, count)| count > 0);
    let tally = Tally::new(pairs, 0).ok().filter(|_| is_in_range);
    let tally = tally.ok_or(Unreadable::Damaged("a count is out of range"))?;
    Ok((tally, LeftOut { missing, has_nan }))
}
