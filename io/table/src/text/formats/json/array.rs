//! A JSON array of objects, or several that were joined, as JSON lines. It only finds where each
//! object ends, so that the same parser reads it, with the same limits.

use std::io::{self, Read};

use super::object::Nesting;
use crate::text::{End, Error, ErrorKind, HeaderChoice, Options, Prefix, is_blank};

/// An array that is still open after this many bytes is no title above a table.
const CONVINCING_BYTES: usize = 1 << 20;

/// Whether the text that starts with `prefix` is such an array, unless a longer one is needed.
pub(in crate::text) fn is_array(prefix: Prefix<'_>, options: &Options) -> Option<bool> {
    let mut signs = (prefix.bytes.iter()).filter(|byte| !byte.is_ascii_whitespace());
    let is_text = options.delimiter.is_some() || options.header != HeaderChoice::Guess;
    let is_last = prefix.is_last || prefix.end == End::Buffer;
    match [signs.next(), signs.next(), signs.next()] {
        _ if is_text => Some(false),
        [Some(b'['), Some(b'{'), Some(b'"' | b'}')] => {
            let mut array = ArrayLines::new(());
            let is_table = prefix.bytes.iter().any(|&byte| array.turn(byte).is_none());
            (is_table || is_last || prefix.bytes.len() >= CONVINCING_BYTES).then_some(!is_table)
        }
        [None, ..] | [Some(b'['), None, _] | [Some(b'['), Some(b'{'), None] => {
            is_last.then_some(false)
        }
        _ => Some(false),
    }
}

/// A line for each item of the arrays in `text`, which [`is_array`] has seen.
pub(in crate::text) struct ArrayLines<R> {
    text: R,
    nesting: Nesting,
    has_begun: bool,
}

impl<R> ArrayLines<R> {
    pub fn new(text: R) -> Self {
        Self {
            text,
            nesting: Nesting::default(),
            has_begun: false,
        }
    }

    /// What stands for the next `byte` in the lines, unless it lies outside the arrays.
    fn turn(&mut self, byte: u8) -> Option<u8> {
        let (depth, is_outside_strings) = (self.nesting.depth, self.nesting.follow(byte));
        Some(match (depth, byte) {
            (0, b'[') if std::mem::replace(&mut self.has_begun, true) => b'\n',
            (0, _) => (byte == b'[' || is_blank(&[byte])).then_some(b' ')?,
            _ if !is_outside_strings => byte,
            (1, b',') => b'\n',
            (1, b']') | (_, b'\r' | b'\n') => b' ',
            _ => byte,
        })
    }
}

impl<R: Read> Read for ArrayLines<R> {
    fn read(&mut self, room: &mut [u8]) -> io::Result<usize> {
        let fault = |message| io::Error::other(Error::new(ErrorKind::Shape, message));
        let count = self.text.read(room)?;
        if count == 0 && self.nesting.depth > 0 {
            let message = "the JSON array is truncated or damaged: it has no end";
            return Err(fault(message));
        }
        for byte in &mut room[..count] {
            *byte = (self.turn(*byte)).ok_or_else(|| fault("more text follows the JSON array"))?;
        }
        Ok(count)
    }
}
