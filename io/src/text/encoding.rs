//! Text encodings.
//!
//! UTF-8 and single-byte text is split as it is, and only the cells in use are decoded, so a stray
//! byte costs nothing and survives rewriting. Other encodings are turned into UTF-8 on the way in.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Knows the WHATWG labels, and the spellings of Python and iconv.
pub(super) fn for_label(label: &str) -> Option<&'static Encoding> {
    let label = label.trim().to_ascii_lowercase().replace('_', "-");
    let label = match label.as_str() {
        "cp932" => "shift_jis",
        "cp936" => "gbk",
        "cp949" => "euc-kr",
        "cp950" => "big5",
        "cp874" => "windows-874",
        "mac-roman" | "macroman" => "macintosh",
        "utf-8-sig" => "utf-8",
        "utf16" | "utf-16-le" => "utf-16le",
        "utf-16-be" => "utf-16be",
        other => other,
    };
    let known = |label: &str| Encoding::for_label_no_replacement(label.as_bytes());
    known(label).or_else(|| known(&label.replace('-', "")))
}

/// How the bytes of a cell become text.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Charset {
    /// The user or the requested names chose this encoding.
    Known(&'static Encoding),
    /// UTF-8 where it is valid, and Windows-1252 elsewhere.
    Guessed,
    /// The CSV that stands for a workbook or for JSON lines.
    Converted,
}

impl Charset {
    pub fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        match (self, str::from_utf8(bytes)) {
            (Self::Converted, _) => super::origin::converted_text(bytes),
            (Self::Known(encoding), _) if encoding != UTF_8 => {
                encoding.decode_without_bom_handling(bytes).0
            }
            (_, Ok(text)) => Cow::Borrowed(text),
            // Unlike a replacement character, this keeps different keys apart.
            (_, Err(_)) => WINDOWS_1252.decode_without_bom_handling(bytes).0,
        }
    }

    /// The start of the first line of `bytes`, for a message.
    pub fn excerpt(self, bytes: &[u8]) -> String {
        let line = bytes
            .iter()
            .take(400)
            .take_while(|byte| !b"\r\n".contains(byte))
            .count();
        let cut = str::from_utf8(&bytes[..line])
            .err()
            .filter(|error| line == 400 && error.error_len().is_none());
        self.decode(&bytes[..cut.map_or(line, |error| error.valid_up_to())])
            .into_owned()
    }

    /// Whether [`Self::decode`] has to guess what these bytes say.
    pub fn guesses(self, bytes: &[u8]) -> bool {
        !matches!(self, Self::Known(encoding) if encoding != UTF_8)
            && !matches!(self, Self::Converted)
            && str::from_utf8(bytes).is_err()
    }
}

/// `text` in `encoding`, if that has all its characters. The library does not write UTF-16.
pub(crate) fn encode(text: &str, encoding: &'static Encoding) -> Option<Vec<u8>> {
    if encoding == UTF_16LE {
        Some(text.encode_utf16().flat_map(u16::to_le_bytes).collect())
    } else if encoding == UTF_16BE {
        Some(text.encode_utf16().flat_map(u16::to_be_bytes).collect())
    } else {
        let (bytes, _, is_lossy) = encoding.encode(text);
        (!is_lossy).then(|| bytes.into_owned())
    }
}
