//! Lines, and the many ways in which they end.

/// What comes after the bytes at hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum End {
    /// More, soon.
    #[default]
    Buffer,
    /// More, some day: a last CR ends its line without waiting for an LF.
    Pause,
    /// Nothing.
    Input,
}

/// Loggers pad a file with NULs, and DOS ends one with Ctrl-Z.
#[inline]
pub fn is_blank(text: &[u8]) -> bool {
    text.iter()
        .all(|&byte| byte.is_ascii_whitespace() || matches!(byte, 0 | 0x1a))
}

/// The length of the rest of a line ending whose CR came before a pause, unless more bytes are
/// needed to know it.
pub fn late_line_feed(bytes: &[u8], end: End) -> Option<usize> {
    match bytes {
        [b'\n', ..] => Some(1),
        [b'\r', b'\n', ..] => Some(2),
        [] | [b'\r'] if end != End::Input => None,
        _ => Some(0),
    }
}

/// The first line of `bytes` without its ending, and its length with it.
pub fn first_line(bytes: &[u8], end: End) -> Option<(&[u8], usize)> {
    let at = memchr::memchr2(b'\n', b'\r', bytes).unwrap_or(bytes.len());
    Some((&bytes[..at], at + line_ending(&bytes[at..], end)?))
}

/// The length of the line ending that starts `rest`, unless more bytes are needed to know it.
pub(super) fn line_ending(rest: &[u8], end: End) -> Option<usize> {
    match rest {
        [b'\r', b'\n', ..] => Some(2),
        // Python's `csv` ends lines so on Windows, unless told not to.
        [b'\r', b'\r', b'\n', ..] => Some(3),
        [b'\r'] | [b'\r', b'\r'] if end == End::Buffer => None,
        [] => (end == End::Input).then_some(0),
        _ => Some(1),
    }
}

pub fn line_breaks(text: &[u8]) -> u64 {
    let ends_line = |&at: &usize| line_ending(&text[at..], End::Input) == Some(1);
    memchr::memchr2_iter(b'\n', b'\r', text)
        .filter(ends_line)
        .count() as u64
}

/// The length of the first `count` lines, unless `text` ends before they surely have.
pub fn lines_length(text: &[u8], count: u64) -> Option<usize> {
    (0..count).try_fold(0, |at, _| {
        Some(at + first_line(&text[at..], End::Buffer)?.1)
    })
}
