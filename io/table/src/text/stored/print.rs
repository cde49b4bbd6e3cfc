//! The texts of a stored table as fields of CSV.

use crate::text::origin::{CARRIAGE_RETURN, FILLER, GUARD, LINE_FEED};
use crate::text::{is_blank, is_formula};

/// It is put in quotes if it `must` be, or could be split or trimmed without them.
pub(super) fn write_text(text: &str, must: bool, out: &mut Vec<u8>) {
    let bytes = text.as_bytes();
    // Spreadsheets in many countries also split at a semicolon or a tab.
    let has_quotes = must
        || text.starts_with(' ')
        || text.ends_with(' ')
        || memchr::memchr3(b',', b';', b'\t', bytes).is_some()
        || memchr::memchr3(b'"', b'\r', b'\n', bytes).is_some();
    out.extend(has_quotes.then_some(b'"'));
    out.extend(is_formula(text).then_some(GUARD));
    let mut done = 0;
    for at in memchr::memchr3_iter(b'"', b'\r', b'\n', bytes) {
        out.extend_from_slice(&bytes[done..at]);
        match bytes[at] {
            b'"' => out.extend(b"\"\""),
            b'\r' => out.push(CARRIAGE_RETURN),
            _ => out.push(LINE_FEED),
        }
        done = at + 1;
    }
    out.extend_from_slice(&bytes[done..]);
    out.extend(has_quotes.then_some(b'"'));
}

/// Writes a line of `names`, at least one.
pub(super) fn write_header(names: &[String], out: &mut Vec<u8>) {
    for name in names {
        write_text(name, name.starts_with('#'), out);
        out.push(b',');
    }
    out.pop();
    out.push(b'\n');
}

/// Keeps the row that is `out[start..]` from passing for a blank line.
pub(super) fn keep_row(out: &mut Vec<u8>, start: usize) {
    let row = &out[start..];
    if !row
        .iter()
        .all(|&byte| b"\",".contains(&byte) || is_blank(&[byte]))
    {
        return;
    } else if !row.starts_with(b"\"") {
        let first = memchr::memchr(b',', row).unwrap_or(row.len());
        out.insert(start + first, b'"');
        out.insert(start, b'"');
    }
    out.insert(start + 1, FILLER);
}
