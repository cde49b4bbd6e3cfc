//! Splits many lines at once with vectors, as far as they are regular: the expected number of
//! fields, one kind of line ending, and quotes only around whole fields.

use std::ops::Range;

use wide::u8x16;

use super::with_newer_instructions;
use crate::text::Fields;

/// One byte for each bit of a mask.
const STEP: usize = 64;
/// Positions are written this many at a time, used or not, which spares a branch for each.
const UNROLLED: usize = 8;

/// The regular lines at the start of a text.
#[derive(Clone, Copy)]
pub(super) struct Lines<'a> {
    text: &'a [u8],
    /// Where each field starts, and then where the next line does.
    starts: &'a [u32],
    /// How far apart those of two lines are.
    stride: usize,
    width: usize,
    ends_in_crlf: bool,
    has_quotes: bool,
    pub has_hash: bool,
    pub count: usize,
}

impl<'a> Lines<'a> {
    /// Looks at the first `length` bytes of `text`, which end in a line feed.
    pub fn split(
        text: &'a [u8],
        length: usize,
        delimiter: u8,
        width: usize,
        room: &'a mut Vec<u32>,
    ) -> Self {
        let section = &text[..length];
        let is_bare = memchr::memchr3(b'"', b'\r', b'#', section).is_none();
        let [has_quotes, has_return, has_hash] =
            [b'"', b'\r', b'#'].map(|byte| !is_bare && memchr::memchr(byte, section).is_some());
        let starts = with_newer_instructions(
            #[inline(always)]
            || find_starts(section, delimiter, has_quotes, room),
        );
        let first_end = starts.get(width).map_or(0, |&end| end as usize);
        let mut lines = Self {
            text,
            starts,
            stride: width,
            width,
            ends_in_crlf: text[..first_end].ends_with(b"\r\n"),
            has_quotes,
            has_hash,
            count: (starts.len() - 1) / width,
        };
        if !lines.are_regular(0..lines.count, has_return) {
            lines.count = (0..lines.count)
                .take_while(|&nth| lines.are_regular(nth..nth + 1, has_return))
                .count();
        }
        lines
    }

    /// A few counts prove it for all the lines at once.
    fn are_regular(&self, lines: Range<usize>, has_return: bool) -> bool {
        let text = &self.text[self.start(lines.start)..self.start(lines.end)];
        let count = |byte| memchr::memchr_iter(byte, text).count();
        let ends = || self.ends(lines.clone());
        let quoted = |index| {
            lines
                .clone()
                .filter(move |&nth| is_quoted(self.field(nth, index)))
        };
        ends().all(|end| self.text[end as usize - 1] == b'\n')
            && count(b'\n') == lines.len()
            && (!has_return || count(b'\r') == lines.len() * usize::from(self.ends_in_crlf))
            && (!self.ends_in_crlf
                || ends().all(|end| self.text[..end as usize].ends_with(b"\r\n")))
            && (!self.has_quotes || count(b'"') == 2 * (0..self.width).flat_map(quoted).count())
    }

    /// The fields of the lines at `places` alone.
    pub fn only(
        self,
        places: impl ExactSizeIterator<Item = usize>,
        room: &'a mut Vec<u32>,
    ) -> Self {
        let count = places.len();
        room.clear();
        places.for_each(|nth| room.extend(&self.starts[nth * self.stride..][..=self.width]));
        Self {
            starts: room,
            stride: self.width + 1,
            count,
            ..self
        }
    }

    /// Where the `nth` line starts, which may be the one after the last.
    #[inline(always)]
    pub fn start(&self, nth: usize) -> usize {
        self.starts[nth * self.stride] as usize
    }

    /// Where each of `lines` ends.
    #[inline(always)]
    pub fn ends(&self, lines: Range<usize>) -> impl Iterator<Item = u32> + use<'a> {
        debug_assert_eq!(self.stride, self.width, "some lines were left out");
        let (starts, width) = (&self.starts[1..], self.width);
        starts[lines.start * width..lines.end * width]
            .chunks_exact(width)
            .map(move |line| line[width - 1])
    }

    /// Has `read` fill each of `slots` from the field of one line, until it fails. Says how many it
    /// has filled.
    ///
    /// `read` gets the place of the line, the bytes from the start of the field's text on, and how
    /// many are its own, padding included. Those that follow let it be read a word at a time.
    #[inline(always)]
    pub fn fill<T>(
        &self,
        index: usize,
        slots: &mut [T],
        read: impl FnMut(&mut T, usize, (&'a [u8], usize)) -> Option<()>,
    ) -> usize {
        // Each is a loop of its own, and the usual one does not look for quotes.
        match self.has_quotes {
            true => self.fill_with::<true, _>(index, slots, read),
            false => with_newer_instructions(
                #[inline(always)]
                move || self.fill_with::<false, _>(index, slots, read),
            ),
        }
    }

    #[inline(always)]
    fn fill_with<const HAS_QUOTES: bool, T>(
        &self,
        index: usize,
        slots: &mut [T],
        mut read: impl FnMut(&mut T, usize, (&'a [u8], usize)) -> Option<()>,
    ) -> usize {
        let (text, ending) = (self.text, self.ending(index));
        let starts = self.starts.get(index..).unwrap_or_default();
        let bounds = starts.windows(2).step_by(self.stride);
        for (nth, (slot, bounds)) in slots.iter_mut().zip(bounds).enumerate() {
            let (start, next) = (bounds[0] as usize, bounds[1] as usize);
            let field = match (&text[start..], next - start - ending) {
                (rest, length) if HAS_QUOTES && is_quoted(&rest[..length]) => {
                    (&rest[1..], length - 2)
                }
                field => field,
            };
            if read(slot, nth, field).is_none() {
                return nth;
            }
        }
        slots.len()
    }

    /// How many bytes end a field.
    fn ending(&self, index: usize) -> usize {
        1 + usize::from(self.ends_in_crlf && index + 1 == self.width)
    }

    /// A field of the `nth` line, with its quotes and its padding.
    #[inline(always)]
    fn field(&self, nth: usize, index: usize) -> &'a [u8] {
        let at = nth * self.stride + index;
        &self.text[self.starts[at] as usize..self.starts[at + 1] as usize - self.ending(index)]
    }
}

#[inline(always)]
fn is_quoted(field: &[u8]) -> bool {
    matches!(field, [b'"', .., b'"'])
}

/// The `nth` of some lines.
impl<'a> Fields<'a> for (&Lines<'a>, usize) {
    fn width(self) -> usize {
        self.0.width
    }

    fn text(self, index: usize) -> &'a [u8] {
        let mut text = self.0.field(self.1, index);
        if is_quoted(text) {
            return &text[1..text.len() - 1];
        }
        while let [b' ' | b'\t', rest @ ..] | [rest @ .., b' ' | b'\t'] = text {
            text = rest;
        }
        text
    }
}

/// 0, and then the position after each line feed and after each `delimiter` outside quotes.
#[inline(always)]
fn find_starts<'a>(
    text: &[u8],
    delimiter: u8,
    has_quotes: bool,
    room: &'a mut Vec<u32>,
) -> &'a [u32] {
    room.resize(room.len().max(text.len() + 2 * STEP), 0);
    let (steps, rest) = text.as_chunks::<STEP>();
    // This byte is never a delimiter.
    let mut last = [0x80; STEP];
    last[..rest.len()].copy_from_slice(rest);
    let (mut count, mut in_quotes) = (1, 0);
    for nth in 0..=steps.len() {
        let step = steps.get(nth).unwrap_or(&last);
        let mut stops = positions(step, [delimiter, b'\n']);
        if has_quotes {
            // Each bit becomes the parity of the quotes up to it.
            let quotes = positions(step, [b'"']) ^ in_quotes >> (STEP - 1);
            in_quotes = [1, 2, 4, 8, 16, 32]
                .iter()
                .fold(quotes, |bits, shift| bits ^ bits << shift);
            stops &= !in_quotes;
        }
        let slots = room[count..]
            .first_chunk_mut::<STEP>()
            .expect("there is room for a step more");
        count += stops.count_ones() as usize;
        for slots in slots.as_chunks_mut::<UNROLLED>().0 {
            for slot in slots {
                *slot = (nth * STEP + 1) as u32 + stops.trailing_zeros();
                stops &= stops.wrapping_sub(1);
            }
            if stops == 0 {
                break;
            }
        }
    }
    &room[..count]
}

/// A bit for each byte that is one of `bytes`.
#[inline(always)]
fn positions<const N: usize>(step: &[u8; STEP], bytes: [u8; N]) -> u64 {
    step.as_chunks::<16>()
        .0
        .iter()
        .enumerate()
        .fold(0, |mask, (nth, &lane)| {
            let is = |byte| u8x16::new(lane).cmp_eq(u8x16::splat(byte));
            let hits = bytes
                .into_iter()
                .map(is)
                .fold(u8x16::ZERO, |all, hits| all | hits);
            mask | u64::from(hits.move_mask() as u16) << (16 * nth)
        })
}
