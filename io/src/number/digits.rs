//! Reads plain digits eight at a time. Readings differ in sign and length from row to row, and a
//! branch on either is often mispredicted.

/// Longer texts rarely fit 64 bits.
const MOST_BYTES: usize = 32;
const EACH_BYTE: u64 = u64::from_le_bytes([1; 8]);

/// A number that is an optional minus, then ASCII digits with at most one point or comma.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Digits {
    pub mantissa: i64,
    /// How many digits follow the separator.
    pub decimals: u32,
    /// The point or comma, or else zero.
    pub separator: u8,
}

impl Digits {
    /// Reads the first `length` of `bytes`, if they have this form and fit 64 bits. It is quicker
    /// if more bytes follow.
    #[inline(always)]
    pub fn read(bytes: &[u8], length: usize) -> Option<Self> {
        let sign = usize::from(*bytes.first()? == b'-');
        let (body, length) = (&bytes[sign..], length.wrapping_sub(sign));
        let mut digits = match length {
            1..=8 => Self::of_word(body, length)?,
            9..=MOST_BYTES => Self::of_words(body, length)?,
            _ => return None,
        };
        digits.mantissa *= 1 - 2 * sign as i64;
        (length > 1 || digits.separator == 0).then_some(digits)
    }

    #[inline(always)]
    fn of_words(bytes: &[u8], length: usize) -> Option<Self> {
        let mut digits = Self::of_word(bytes, 8)?;
        for at in (8..length).step_by(8) {
            let size = (length - at).min(8);
            let next = Self::of_word(&bytes[at..], size)?;
            let count = size - usize::from(next.separator != 0);
            let shifted = digits.mantissa.checked_mul(super::POWERS[count])?;
            digits.mantissa = shifted.checked_add(next.mantissa)?;
            match (digits.separator, next.separator) {
                (0, _) => (digits.decimals, digits.separator) = (next.decimals, next.separator),
                (_, 0) => digits.decimals += count as u32,
                _ => return None,
            }
        }
        Some(digits)
    }

    /// For a `length` from 1 to 8.
    #[inline(always)]
    fn of_word(bytes: &[u8], length: usize) -> Option<Self> {
        // Digits become their values, the last one in the top byte, with zeros before the first.
        let mut word = (first_word(bytes) ^ (EACH_BYTE * u64::from(b'0'))) << (64 - 8 * length);
        let others = (word.wrapping_add(EACH_BYTE * (0x80 - 10)) | word) & (EACH_BYTE * 0x80);
        let (mut separator, mut decimals) = (0, 0);
        if others != 0 {
            let at = others.trailing_zeros() - 7;
            (separator, decimals) = ((word >> at) as u8 ^ b'0', 7 - at / 8);
            if others & (others - 1) != 0 || !matches!(separator, b'.' | b',') {
                return None;
            }
            let before = (1 << at) - 1;
            word = (word & before) << 8 | word & (!before << 8);
        }
        let pairs = (word * 10 + (word >> 8)) & 0x00ff_00ff_00ff_00ff;
        let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
        Some(Self {
            mantissa: (fours as u32 * 10_000 + (fours >> 32) as u32).into(),
            decimals,
            separator,
        })
    }
}

#[inline(always)]
fn first_word(bytes: &[u8]) -> u64 {
    match bytes.first_chunk() {
        Some(&word) => u64::from_le_bytes(word),
        None => bytes
            .iter()
            .rfold(0, |word, &byte| word << 8 | u64::from(byte)),
    }
}
