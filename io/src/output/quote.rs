//! The quoting of a field of CSV.

/// Puts the field that is `out[start..]` in quotes if it `must` be, or if it holds a quote, a line
/// break or one of `delimiters`.
#[inline]
pub(super) fn quote_field(
    out: &mut Vec<u8>,
    start: usize,
    quote: u8,
    delimiters: &[u8],
    must: bool,
) {
    let is_special = |byte: &u8| {
        [quote, b'\r', b'\n'].contains(byte) || delimiters.iter().any(|other| other == byte)
    };
    if must || out[start..].iter().any(is_special) {
        let text = out.split_off(start);
        out.resize(start + 2 * text.len() + 2, quote);
        let (_, _, length) = csv_core::quote(&text, &mut out[start + 1..], quote, quote, true);
        out.truncate(start + length + 2);
    }
}
