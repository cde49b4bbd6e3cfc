//! Reads plain digits eight at a time. Readings differ in sign and length from row to row, and a
//! branch on either is often mispredicted.

use std::hint;

/// Longer texts rarely fit 64 bits.
const MOST_BYTES: usize = 32;
const EACH_BYTE: u64 = u64::from_le_bytes([1; 8]);

/// The `mark` of a number that may have none.
pub const NO_MARK: u8 = b'0';

/// The mantissa and exponent of the first `length` of `bytes`, if they are an optional minus and
/// then ASCII digits that fit 64 bits, with at most one `mark` among them. It is quicker if more
/// bytes follow.
#[inline(always)]
pub fn read_digits(bytes: &[u8], length: usize, mark: u8) -> Option<(i64, i32)> {
    let word = first_word(bytes);
    let is_negative = word as u8 == b'-';
    // A minus reads as a leading zero.
    let word =
        hint::select_unpredictable(is_negative, word.wrapping_add(u64::from(b'0' - b'-')), word);
    let digits = match length {
        1..=8 => DigitRun::of_word(word, length, mark)?,
        9..=MOST_BYTES => DigitRun::of_words(word, bytes, length, mark)?,
        _ => return None,
    };
    let mantissa = hint::select_unpredictable(is_negative, -digits.size, digits.size);
    (digits.count > usize::from(is_negative)).then_some((mantissa, digits.exponent))
}

struct DigitRun {
    size: i64,
    /// How many there are, beside any mark.
    count: usize,
    exponent: i32,
}

impl DigitRun {
    #[inline(never)]
    fn of_words(first: u64, bytes: &[u8], length: usize, mark: u8) -> Option<Self> {
        let (mut digits, mut at) = (Self::of_word(first, 8, mark)?, 8);
        while at < length {
            let (has_mark, taken) = (digits.count < at, (length - at).min(8));
            let next = Self::of_word(
                first_word(&bytes[at..]),
                taken,
                if has_mark { NO_MARK } else { mark },
            )?;
            digits = Self {
                size: digits
                    .size
                    .checked_mul(super::POWERS[next.count])?
                    .checked_add(next.size)?,
                count: digits.count + next.count,
                exponent: if has_mark {
                    digits.exponent - taken as i32
                } else {
                    next.exponent
                },
            };
            at += 8;
        }
        Some(digits)
    }

    /// For a `length` from 1 to 8.
    #[inline(always)]
    fn of_word(word: u64, length: usize, mark: u8) -> Option<Self> {
        // Digits become their values, the last one in the top byte, with zeros before the first.
        let mut word = (word ^ (EACH_BYTE * u64::from(b'0'))) << (64 - 8 * length);
        let others = (word.wrapping_add(EACH_BYTE * (0x80 - 10)) | word) & (EACH_BYTE * 0x80);
        let (mut count, mut exponent) = (length, 0);
        if others != 0 {
            let (at, through) = (others.trailing_zeros() - 7, others ^ (others - 1));
            if others > through || (word >> at) as u8 != mark ^ b'0' {
                return None;
            }
            (count, exponent) = (length - 1, (at / 8) as i32 - 7);
            // The digits before the mark move up into its place.
            word ^= (word ^ word << 8) & through;
        }
        let pairs = word.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
        let fours = pairs.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff;
        let size = (fours.wrapping_mul(10_000 << 32 | 1) >> 32) as i64;
        Some(Self {
            size,
            count,
            exponent,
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
