//! The forms of a time that need no `--time-format`.

use std::ops::RangeInclusive;

use jiff::civil::Date;

use super::{DateOrder, Flaw, Time, clock_of};

/// Outside these, four, six or eight digits are more likely to be a number than a date.
const COMPACT_YEARS: RangeInclusive<u32> = 1800..=2199;

/// No zone is further from UTC, in seconds. A greater "offset" is the end of a range of hours.
const OFFSETS: RangeInclusive<i32> = -12 * 3600..=14 * 3600;

/// Reads trimmed text. `order` is that of its column, once a cell has shown it.
pub(super) fn read(text: &[u8], order: Option<DateOrder>) -> Result<Time, Flaw> {
    let mut rest = Rest(text);
    let date = rest.date().ok_or(Flaw::Form)?;
    let time = rest.time_from(0).ok_or(Flaw::Form)?;
    Ok(Time {
        clock: time.clock + date.midnight(order)?,
        ..time
    })
}

/// Whether trimmed text is a time in a usual form, or lacks only a century or a date to be one.
pub fn is_time(text: &str) -> bool {
    let mut rest = Rest(text.as_bytes());
    let is_dated = rest.date().is_some() && rest.time_from(0).is_some();
    let is_clock = text.contains(':') && Rest(text.as_bytes()).time_from(0).is_some();
    // A year or a compact date is more likely a number.
    (is_dated || is_clock) && !text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The date that was read last, which most rows of a series share.
#[derive(Default)]
pub struct LastDate {
    /// Its text as one word, which bits of that it fills, and how many bytes.
    word: u128,
    mask: u128,
    length: usize,
    midnight: i64,
}

impl LastDate {
    /// A quicker `read` of the first `length` of `bytes`, which may give up on a good time.
    #[inline(always)]
    pub fn read(
        &mut self,
        (bytes, length): (&[u8], usize),
        order: Option<DateOrder>,
    ) -> Option<Time> {
        let (word, text) = (u128::from_le_bytes(*bytes.first_chunk()?), &bytes[..length]);
        let goes_on = text.get(self.length).is_some_and(u8::is_ascii_digit);
        if word & self.mask != self.word || goes_on || self.length == 0 {
            self.replace(word, text, order)?;
        }
        Rest(text.get(self.length..)?).time_from(self.midnight)
    }

    #[inline(never)]
    fn replace(&mut self, word: u128, text: &[u8], order: Option<DateOrder>) -> Option<()> {
        let mut rest = Rest(text);
        let midnight = rest.date()?.midnight(order).ok()?;
        // A month alone is a date only at the end of the text.
        let length = Some(text.len() - rest.0.len())
            .filter(|length| ("2025-03".len() + 1..16).contains(length))?;
        let mask = (1 << (8 * length)) - 1;
        *self = Self {
            word: word & mask,
            mask,
            length,
            midnight,
        };
        Some(())
    }
}

/// A date as it is written.
struct Written {
    year: u32,
    month: u32,
    day: u32,
    /// The month and the day may be the other way round.
    is_orderless: bool,
}

impl Written {
    #[inline(always)]
    fn midnight(self, order: Option<DateOrder>) -> Result<i64, Flaw> {
        let (year, mut month, mut day) = (self.year, self.month, self.day);
        if year < 100 {
            return Err(Flaw::Form);
        }
        let date = |month: u32, day: u32| Date::new(year as i16, month as i8, day as i8).ok();
        if self.is_orderless && month != day {
            let shown = match (date(day, month), date(month, day)) {
                (Some(_), Some(_)) => None,
                (Some(_), None) => Some(DateOrder::DayFirst),
                (None, Some(_)) => Some(DateOrder::MonthFirst),
                (None, None) => return Err(Flaw::NoSuchDate),
            };
            match (order, shown) {
                (None, _) => return Err(Flaw::Unsettled(shown)),
                (Some(order), Some(shown)) if order != shown => {
                    return Err(Flaw::OtherOrder(shown));
                }
                (Some(DateOrder::DayFirst), _) => (month, day) = (day, month),
                (Some(_), _) => {}
            }
        }
        date(month, day).map(clock_of).ok_or(Flaw::NoSuchDate)
    }
}

/// The seconds of an offset that stands alone, such as `+01:00` or `UTC-5`.
pub(super) fn read_offset(text: &[u8]) -> Option<i32> {
    Rest(text).offset()
}

/// The text that is still to be read.
struct Rest<'a>(&'a [u8]);

impl Rest<'_> {
    #[inline(always)]
    fn date(&mut self) -> Option<Written> {
        let written = |year, month, day, is_orderless| Written {
            year,
            month,
            day,
            is_orderless,
        };
        let (first, length) = self.digits(4);
        let mark = self.0.first().copied().unwrap_or(b'0');
        if length == 4 && mark.is_ascii_digit() {
            let part = |rest: &mut Self| rest.0.first().map_or(Some(1), |_| rest.pair());
            let (month, day) = (part(self)?, part(self)?);
            return COMPACT_YEARS
                .contains(&first)
                .then_some(written(first, month, day, false));
        }
        let Some(second) = self.take(b"-/.").and_then(|_| self.one_or_two()) else {
            return self.named_date(first, length);
        };
        // `2025.1` would be a number.
        if length == 4 && self.0.is_empty() && mark != b'.' {
            return Some(written(first, second, 1, false));
        }
        self.take(&[mark])?;
        let date = match length {
            4 => written(first, second, self.one_or_two()?, false),
            1 | 2 => match self.digits(4) {
                (year, 2 | 4) if mark == b'.' => written(year, second, first, false),
                (year, 2 | 4) => written(year, first, second, true),
                _ => return None,
            },
            _ => return None,
        };
        (!self.0.first().is_some_and(u8::is_ascii_digit)).then_some(date)
    }

    /// The rest of `9 Mar 2025`, `2025-Mar-09`, `Mar 9, 2025` or `March 2025`, whose `first`
    /// number has been read if it has a `length`.
    #[inline(never)]
    fn named_date(&mut self, first: u32, length: usize) -> Option<Written> {
        const MONTHS: &str =
            "january february march april may june july august september october november december";
        let skip_signs = |rest: &mut Self| while rest.take(b" -/.,").is_some() {};
        skip_signs(self);
        let letters = self.0.iter().take_while(|byte| byte.is_ascii_alphabetic());
        let (name, rest) = self.0.split_at(letters.count());
        let starts = |month: &str| {
            let start = month.as_bytes().get(..name.len().max(3));
            start.is_some_and(|start| start.eq_ignore_ascii_case(name))
        };
        let month = MONTHS.split(' ').position(starts)? as u32 + 1;
        self.0 = rest;
        skip_signs(self);
        let (year, day) = match (length, self.digits(4)) {
            (1 | 2, (year, 2 | 4)) => (year, first),
            (4, (day, 1 | 2)) => (first, day),
            (0, (year, 4)) => (year, 1),
            (0, (day, 1 | 2)) => {
                skip_signs(self);
                let (year, length) = self.digits(4);
                (length == 4).then_some((year, day))?
            }
            _ => return None,
        };
        (!self.0.first().is_some_and(u8::is_ascii_digit)).then_some(Written {
            year,
            month,
            day,
            is_orderless: false,
        })
    }

    /// Reads all that follows the date of `midnight`.
    #[inline(always)]
    fn time_from(mut self, midnight: i64) -> Option<Time> {
        if self.0.is_empty() {
            return Some(Time {
                is_date: true,
                ..Time::new(midnight, 0, None)
            });
        } else if self.take(b"Tt_").is_none() {
            self.take(b",");
            self.skip_spaces();
        }
        let mut hour = self.one_or_two()?;
        let (mut minute, mut second, mut nanos) = (0, 0, 0);
        let has_colons = self.0.first() == Some(&b':');
        let next = |rest: &mut Self| match has_colons {
            true => rest.take(b":").is_some(),
            false => rest.0.first().is_some_and(u8::is_ascii_digit),
        };
        let has_minutes = next(&mut self);
        if has_minutes {
            minute = self.pair()?;
            if next(&mut self) {
                second = self.pair()?;
                if self.take(b".,").is_some() {
                    nanos = self.fraction()?;
                }
            }
        }
        let mut offset = None;
        if self.0 == b"Z" {
            offset = Some(0);
        } else if !self.0.is_empty() {
            // In `08-15`, the rest is more likely the minutes than an offset.
            (has_minutes || self.0[0] != b'-').then_some(())?;
            (hour, offset) = self.ending(hour)?;
        }
        // A leap second stays in its minute, after every other time there.
        if second == 60 {
            (second, nanos) = (59, 999_999_999);
        }
        let is_end_of_day = (hour, minute, second, nanos) == (24, 0, 0, 0);
        let is_valid = (hour < 24 || is_end_of_day) && minute < 60 && second < 60;
        let clock = midnight + i64::from(3600 * hour + 60 * minute + second);
        is_valid.then(|| Time::new(clock, nanos, offset))
    }

    /// Reads what follows the digits of a clock, and gives the hour and the offset.
    #[inline(never)]
    fn ending(mut self, hour: u32) -> Option<(u32, Option<i32>)> {
        self.skip_spaces();
        let hour = self.half_of_day(hour)?;
        self.skip_spaces();
        match self.0 {
            [] => Some((hour, None)),
            _ => Some((hour, Some(self.offset()?))),
        }
    }

    /// The `hour` on a clock of 24, if AM or PM follows.
    fn half_of_day(&mut self, hour: u32) -> Option<u32> {
        let Some(letter) = self.take(b"AaPp") else {
            return Some(hour);
        };
        self.take(b".");
        self.take(b"Mm")?;
        self.take(b".");
        (hour <= 12).then_some(hour % 12 + 12 * u32::from(letter | 0x20 == b'p'))
    }

    /// An offset that ends the text.
    fn offset(&mut self) -> Option<i32> {
        match self.0 {
            b"Z" | b"z" | b"UTC" | b"GMT" => return Some(0),
            [b'U', b'T', b'C', rest @ ..] | [b'G', b'M', b'T', rest @ ..] => self.0 = rest,
            _ => {}
        }
        let (sign, hours) = (self.take(b"+-")?, self.one_or_two()?);
        let has_minutes = self.take(b":").is_some() || !self.0.is_empty();
        let minutes = if has_minutes { self.pair()? } else { 0 };
        let seconds = (3600 * hours + 60 * minutes) as i32 * if sign == b'-' { -1 } else { 1 };
        (self.0.is_empty() && OFFSETS.contains(&seconds) && minutes < 60).then_some(seconds)
    }

    /// Nanoseconds. Any further digits are dropped.
    #[inline(always)]
    fn fraction(&mut self) -> Option<u32> {
        let (digits, length) = self.digits(9);
        while self.digits(9).1 > 0 {}
        (length > 0).then(|| digits * 10_u32.pow(9 - length as u32))
    }

    /// The value and the length of up to `most` digits.
    #[inline(always)]
    fn digits(&mut self, most: usize) -> (u32, usize) {
        let (mut value, mut length) = (0, 0);
        while length < most
            && let Some(digit @ b'0'..=b'9') = self.0.get(length)
        {
            (value, length) = (10 * value + u32::from(digit - b'0'), length + 1);
        }
        self.0 = &self.0[length..];
        (value, length)
    }

    #[inline(always)]
    fn pair(&mut self) -> Option<u32> {
        let (&[tens, ones], rest) = self.0.split_first_chunk()?;
        let [tens, ones] = [tens, ones].map(|digit| u32::from(digit.wrapping_sub(b'0')));
        (tens < 10 && ones < 10).then(|| {
            self.0 = rest;
            10 * tens + ones
        })
    }

    #[inline(always)]
    fn one_or_two(&mut self) -> Option<u32> {
        self.pair()
            .or_else(|| Some(u32::from(self.take(b"0123456789")? - b'0')))
    }

    /// The next byte, if it is one of `bytes`.
    #[inline(always)]
    fn take(&mut self, bytes: &[u8]) -> Option<u8> {
        let (&next, rest) = self.0.split_first()?;
        bytes.contains(&next).then(|| {
            self.0 = rest;
            next
        })
    }

    /// Some systems write a no-break space before AM and PM.
    #[inline(always)]
    fn skip_spaces(&mut self) {
        while let [b' ', rest @ ..] | [0xc2, 0xa0, rest @ ..] | [0xe2, 0x80, 0xaf, rest @ ..] =
            self.0
        {
            self.0 = rest;
        }
    }
}
