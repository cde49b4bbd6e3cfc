//! Splits an ordinary line with vectors. Any other record is left to the [`Splitter`], whose
//! answer this only anticipates.
//!
//! [`Splitter`]: crate::text::split::Splitter

use wide::u8x16;

use crate::text::{
    Delimiter,
    split::{End, Fields, MAX_COLUMNS, MAX_RECORD_BYTES, line_ending},
};

/// Most lines end within one step.
const STEP: usize = 32;

#[derive(Clone)]
pub(super) struct Scanner {
    delimiter: u8x16,
    /// Where each field starts, and then where one more would.
    starts: Vec<u32>,
}

/// A line whose only quotes stand around whole fields.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    bytes: &'a [u8],
    starts: &'a [u32],
    has_quotes: bool,
}

impl Scanner {
    /// For lines of up to `width` fields, unless spaces part them.
    pub fn new(delimiter: Delimiter, width: usize) -> Option<Self> {
        let delimiter = match delimiter {
            Delimiter::Byte(byte) => byte,
            Delimiter::None => b'\n',
            Delimiter::Spaces | Delimiter::Gaps => return None,
        };
        Some(Self {
            delimiter: u8x16::splat(delimiter),
            starts: vec![0; width.min(MAX_COLUMNS) + 1],
        })
    }

    /// The line that starts `bytes` and its length, if it is ordinary and not among their last.
    #[inline(always)]
    pub fn split<'a>(&'a mut self, bytes: &'a [u8]) -> Option<(Line<'a>, usize)> {
        let (mut at, mut count, mut quotes) = (0, 1, 0);
        let end = loop {
            let step = bytes.get(at..)?.first_chunk::<STEP>()?;
            let is = |byte| move |lane: u8x16| lane.cmp_eq(u8x16::splat(byte));
            let breaks = positions(step, |lane| is(b'\n')(lane) | is(b'\r')(lane));
            let in_line = breaks.wrapping_sub(1) & !breaks;
            let mut delimiters = positions(step, |lane| lane.cmp_eq(self.delimiter)) & in_line;
            let new_quotes = positions(step, is(b'"')) & in_line;
            if new_quotes | quotes != 0 {
                delimiters &= !in_quotes(new_quotes, quotes);
                quotes += new_quotes.count_ones();
            }
            while delimiters != 0 {
                *self.starts.get_mut(count)? = at as u32 + delimiters.trailing_zeros() + 1;
                (count, delimiters) = (count + 1, delimiters & (delimiters - 1));
            }
            if breaks != 0 {
                break at + breaks.trailing_zeros() as usize;
            }
            at += STEP;
            if at >= MAX_RECORD_BYTES {
                return None;
            }
        };
        *self.starts.get_mut(count)? = end as u32 + 1;
        let line = Line {
            bytes,
            starts: &self.starts[..=count],
            has_quotes: quotes != 0,
        };
        let outer_quotes = || {
            (0..count)
                .map(|index| 2 * line.bounds(index).2 as u32)
                .sum::<u32>()
        };
        if line.has_quotes && quotes != outer_quotes() {
            return None;
        }
        Some((line, end + line_ending(&bytes[end..], End::Buffer)?))
    }
}

/// A bit for each byte that passes `test`.
#[inline(always)]
fn positions(step: &[u8; STEP], test: impl Fn(u8x16) -> u8x16) -> u32 {
    let lanes = step.as_chunks::<16>().0;
    let half = |nth: usize| test(u8x16::new(lanes[nth])).move_mask() as u32;
    half(0) | half(1) << 16
}

/// The bytes that follow an odd number of quotes, when `earlier` came before these.
#[inline(always)]
fn in_quotes(quotes: u32, earlier: u32) -> u32 {
    let parity = [1, 2, 4, 8, 16]
        .iter()
        .fold(quotes, |bits, shift| bits ^ bits << shift);
    parity ^ (earlier & 1).wrapping_neg()
}

impl Line<'_> {
    /// The start and length of a field's text, and whether quotes stand around it.
    #[inline(always)]
    fn bounds(self, index: usize) -> (usize, usize, bool) {
        let Some(&[start, next]) = self.starts.get(index..index + 2) else {
            return (0, 0, false);
        };
        let (start, length) = (start as usize, (next - start - 1) as usize);
        if self.has_quotes && matches!(self.bytes[start..][..length], [b'"', .., b'"']) {
            (start + 1, length - 2, true)
        } else {
            (start, length, false)
        }
    }
}

impl<'a> Fields<'a> for Line<'a> {
    #[inline(always)]
    fn count(self) -> usize {
        self.starts.len() - 1
    }

    fn text(self, index: usize) -> &'a [u8] {
        let (start, length, is_quoted) = self.bounds(index);
        let mut text = &self.bytes[start..][..length];
        while let (false, [b' ' | b'\t', rest @ ..] | [rest @ .., b' ' | b'\t']) = (is_quoted, text)
        {
            text = rest;
        }
        text
    }

    fn is_quoted(self, index: usize) -> bool {
        self.bounds(index).2
    }

    #[inline(always)]
    fn padded(self, index: usize) -> (&'a [u8], usize) {
        let (start, length, _) = self.bounds(index);
        (&self.bytes[start..], length)
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, sample::select};

    use super::*;
    use crate::text::split::{Record, Splitter};

    /// The texts and the length of the first record, if the scan takes it.
    fn scanned(text: &str, delimiter: Delimiter) -> Option<(Vec<String>, usize)> {
        let bytes = format!("{text}{:STEP$}", "").into_bytes();
        let mut scanner = Scanner::new(delimiter, 50)?;
        let (line, length) = scanner.split(&bytes)?;
        let texts = (0..line.count()).map(|index| String::from_utf8_lossy(line.text(index)).into());
        Some((texts.collect(), length))
    }

    #[test]
    fn the_usual_lines_are_scanned() {
        let long = "x".repeat(70);
        for (line, fields) in [
            ("a, 1.5 ,\n", vec!["a", "1.5", ""]),
            ("\"a\",\"1,5\"\r\n", vec!["a", "1,5"]),
            (
                &format!("\"{long},{long}\",1\n"),
                vec![&format!("{long},{long}"), "1"],
            ),
        ] {
            let (found, length) = scanned(line, Delimiter::COMMA).unwrap();
            assert_eq!(
                (found, length),
                (fields.iter().map(|&f| f.into()).collect(), line.len())
            );
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(5000))]

        #[test]
        fn a_scanned_line_is_split_as_the_splitter_does(
            text in "(a{0,20}|\"[a, \t]{0,20}\"|[\", \t\r\n]|,|,){0,8}\n",
            delimiter in select(&[Delimiter::COMMA, Delimiter::Byte(b'\t'), Delimiter::None]),
        ) {
            if let Some(found) = scanned(&text, delimiter) {
                let (bytes, mut record) = (text.as_bytes(), Record::default());
                Splitter::new(delimiter).split(bytes, End::Input, &mut record).unwrap();
                let texts = record.texts(bytes).map(|text| String::from_utf8_lossy(text).into());
                prop_assert_eq!((found, 1), ((texts.collect(), record.length), record.lines));
            }
        }
    }
}
