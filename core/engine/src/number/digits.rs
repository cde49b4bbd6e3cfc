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
    #[inline(always)]
    fn of_words(first: u64, bytes: &[u8], length: usize, mark: u8) -> Option<Self> {
        // Most long numbers are printed floats, whose mark is among the first bytes. The 16 after
        // those are read without a branch on how many there are.
        let head = Self::of_word(first, 8, mark)?;
        let (Some(rest), 7, ..=24) = (bytes.first_chunk::<24>(), head.count, length) else {
            return head.with_any_rest(bytes, length, mark);
        };
        let run = |at: usize, count: usize| {
            let word = u128::from(first_word(&rest[at..]) ^ (EACH_BYTE * u64::from(b'0')));
            (word << (64 - 8 * count)) as u64
        };
        let counts = [(length - 8).min(8), length.saturating_sub(16)];
        let (middle, last) = (run(8, counts[0]), run(16, counts[1]));
        (others(middle) | others(last) == 0).then_some(())?;
        let tail = value(middle) * super::POWERS[counts[1]] + value(last);
        Some(Self {
            size: head
                .size
                .checked_mul(super::POWERS[length - 8])?
                .checked_add(tail)?,
            count: length - 1,
            exponent: head.exponent - (length - 8) as i32,
        })
    }

    #[inline(never)]
    fn with_any_rest(mut self, bytes: &[u8], length: usize, mark: u8) -> Option<Self> {
        for at in (8..length).step_by(8) {
            let (has_mark, taken) = (self.count < at, (length - at).min(8));
            let mark = if has_mark { NO_MARK } else { mark };
            let next = Self::of_word(first_word(&bytes[at..]), taken, mark)?;
            self = Self {
                size: (self.size.checked_mul(super::POWERS[next.count])?).checked_add(next.size)?,
                count: self.count + next.count,
                exponent: if has_mark {
                    self.exponent - taken as i32
                } else {
                    next.exponent
                },
            };
        }
        Some(self)
    }

    /// For a `length` from 1 to 8.
    #[inline(always)]
    fn of_word(word: u64, length: usize, mark: u8) -> Option<Self> {
        // Digits become their values, the last one in the top byte, with zeros before the first.
        let mut word = (word ^ (EACH_BYTE * u64::from(b'0'))) << (64 - 8 * length);
        let others = others(word);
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
        Some(Self {
            size: value(word),
            count,
            exponent,
        })
    }
}

/// The top bit of each byte that is no digit's value.
#[inline(always)]
fn others(word: u64) -> u64 {
    (word.wrapping_add(EACH_BYTE * (0x80 - 10)) | word) & (EACH_BYTE * 0x80)
}

/// The number that has a digit's value in each byte, the last one at the top.
#[inline(always)]
fn value(word: u64) -> i64 {
    let pairs = word.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
    let fours = pairs.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul(10_000 << 32 | 1) >> 32) as i64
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
