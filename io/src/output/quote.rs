//! The quoting of a field of CSV.

/// Puts the field that is `out[start..]` in quotes if it `must` be, or if it holds a quote, a line
/// break or one of `delimiters`.
#[inline]
pub(super) fn quote_field(out: &mut Vec<u8>, start: usize, delimiters: &[u8], must: bool) {
    let is_special = |byte: &u8| {
        matches!(byte, b'"' | b'\r' | b'\n') || delimiters.iter().any(|other| other == byte)
    };
    if must || out[start..].iter().any(is_special) {
        let text = out.split_off(start);
        out.resize(start + 2 * text.len() + 2, b'"');
        let (_, _, length) = csv_core::quote(&text, &mut out[start + 1..], b'"', b'"', true);
        out.truncate(start + length + 2);
    }
}
