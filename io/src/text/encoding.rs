//! Text encodings.
//!
//! Text is split as it is, and only the cells in use are decoded, so a stray byte costs nothing and
//! survives rewriting. Only encodings that do not extend ASCII are turned into UTF-8 on the way in.

use std::borrow::Cow;

use encoding_rs::{Encoding, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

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

/// How the bytes of a cell become text. A cell that is not valid so is read as Windows-1252, which
/// unlike a replacement character keeps different keys apart.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Charset {
    /// The user or the requested names chose this encoding.
    Known(&'static Encoding),
    /// Nothing did, so it is UTF-8.
    Guessed,
    /// The CSV that stands for a workbook or for JSON lines.
    Converted,
}

impl Charset {
    pub fn encoding(self) -> &'static Encoding {
        match self {
            Self::Known(encoding) => encoding,
            Self::Guessed | Self::Converted => UTF_8,
        }
    }

    pub fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        self.decode_valid(bytes)
            .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
    }

    fn decode_valid(self, bytes: &[u8]) -> Option<Cow<'_, str>> {
        match self {
            Self::Known(encoding) => {
                encoding.decode_without_bom_handling_and_without_replacement(bytes)
            }
            Self::Converted => Some(super::origin::converted_text(bytes)),
            Self::Guessed => str::from_utf8(bytes).ok().map(Cow::Borrowed),
        }
    }

    /// The start of the first line of `bytes`, for a message.
    pub fn excerpt(self, bytes: &[u8]) -> String {
        const LONGEST: usize = 400;
        let is_text = |byte: &&u8| !b"\r\n".contains(byte);
        let length = bytes.iter().take(LONGEST).take_while(is_text).count();
        // The cut may fall inside a character.
        let mut whole = (LONGEST - 3..=LONGEST).rev().filter(|_| length == LONGEST);
        let length = whole
            .find(|&end| !self.guesses(&bytes[..end]))
            .unwrap_or(length);
        self.decode(&bytes[..length]).into_owned()
    }

    /// Whether [`Self::decode`] has to guess what these bytes say.
    pub fn guesses(self, bytes: &[u8]) -> bool {
        self.decode_valid(bytes).is_none()
    }

    /// New `text` for a cell beside the bytes of `model`, in the encoding that those are read in.
    pub fn encode_like<'a>(self, model: &[u8], text: &'a str) -> Cow<'a, [u8]> {
        let encoding = match self.encoding() {
            encoding if encoding == UTF_8 && self.guesses(model) => WINDOWS_1252,
            encoding => encoding,
        };
        match encoding.encode(text) {
            (bytes, _, false) => bytes,
            _ if self.encoding() == UTF_8 => text.as_bytes().into(),
            // The library would write `&#233;`, whose semicolon may part two fields.
            _ => {
                let is_lost = |sign: char| encoding.encode(sign.encode_utf8(&mut [0; 4])).2;
                encoding
                    .encode(&text.replace(is_lost, "?"))
                    .0
                    .to_vec()
                    .into()
            }
        }
    }

    /// Whether the byte after this one is part of its character, though it may look like ASCII.
    pub fn is_lead(self, byte: u8) -> bool {
        match self.encoding() {
            encoding if encoding == SHIFT_JIS => matches!(byte, 0x81..=0x9f | 0xe0..=0xfc),
            encoding => encoding != UTF_8 && !encoding.is_single_byte() && byte > 0x80,
        }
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
