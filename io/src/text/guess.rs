//! The two guesses at an encoding that no byte-order mark or option names.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::{Charset, folded, for_label};

/// Tried in this order for the one in which a file spells the requested names.
const LEGACY_LABELS: [&str; 18] = [
    "windows-1252",
    "windows-1250",
    "windows-1251",
    "windows-1253",
    "windows-1254",
    "windows-1257",
    "windows-1255",
    "windows-1256",
    "windows-874",
    "iso-8859-2",
    "koi8-r",
    "ibm866",
    "macintosh",
    "shift_jis",
    "euc-jp",
    "gbk",
    "big5",
    "euc-kr",
];

/// UTF-16 without a byte-order mark, known by the zero half of its ASCII characters.
pub(super) fn unmarked_utf16(start: &[u8]) -> Option<&'static Encoding> {
    let pairs = start[..start.len().min(1024)].chunks_exact(2);
    let ascii = |side: usize| {
        pairs
            .clone()
            .filter(|pair| pair[side] != 0 && pair[1 - side] == 0)
            .count()
    };
    let (little, big) = (ascii(0), ascii(1));
    let enough = (pairs.len() / 4).max(2);
    [(UTF_16LE, little, big), (UTF_16BE, big, little)]
        .into_iter()
        .find(|&(_, votes, against)| votes >= enough && votes > 4 * against)
        .map(|(encoding, ..)| encoding)
}

/// The encoding in which a file that is not UTF-8 holds all the `wanted` texts.
pub(super) fn spelled<'a>(start: &[u8], wanted: impl Iterator<Item = &'a str>) -> Charset {
    let wanted: Vec<_> = wanted.filter(|text| !text.is_ascii()).map(folded).collect();
    let start = &start[..start.len().min(1 << 16)];
    let holds_all = |text: &str| {
        let text = folded(text);
        wanted.iter().all(|name| text.contains(name))
    };
    if wanted.is_empty() || holds_all(&String::from_utf8_lossy(start)) {
        return Charset::Guessed;
    }
    let is_utf8 = str::from_utf8(start)
        .err()
        .is_none_or(|error| error.error_len().is_none());
    LEGACY_LABELS
        .into_iter()
        .filter_map(for_label)
        .find(|encoding| !is_utf8 && holds_all(&encoding.decode_without_bom_handling(start).0))
        .map_or(Charset::Guessed, Charset::Known)
}
