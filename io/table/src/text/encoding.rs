//! Text encodings.
//!
//! Text is split as it is, and only the cells in use are decoded, so a stray byte costs nothing and
//! survives rewriting. Only encodings that do not extend ASCII are turned into UTF-8 on the way in.

use std::{borrow::Cow, str::Utf8Chunk};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The detector is slow, and sees about this many bytes of the lines that are not ASCII.
const DETECTED_BYTES: usize = 1 << 14;
/// The detector takes its hint as a country's domain. Without one, the few signs of a Western table,
/// such as `°C` and `µg`, often pass for another script.
const WESTERN: &[u8] = b"fr";

/// How the bytes of a cell become text. A cell that is not valid so is read as Windows-1252, which
/// unlike a replacement character keeps different keys apart.
#[derive(Clone, Copy, Debug, Default)]
pub enum Charset {
    /// A byte-order mark or the user names this encoding.
    Known(&'static Encoding),
    /// Nothing does, and the first lines look like this one.
    Detected(&'static Encoding),
    /// Nothing does, and they look like UTF-8, Windows-1252 or a mixture.
    #[default]
    Guessed,
    /// The CSV that stands for a workbook, JSON or Parquet.
    Converted,
}

impl Charset {
    /// For the text that begins with `start`, whose encoding nothing names.
    pub fn detect(start: &[u8]) -> Self {
        // To the detector one stray byte rules UTF-8 out. So might a character that `start` cuts.
        let is_whole =
            (str::from_utf8(start).err()).is_none_or(|error| error.error_len().is_none());
        let lead = |chunk: Utf8Chunk<'_>| {
            let valid = chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count();
            valid as isize - isize::from(!chunk.invalid().is_empty())
        };
        if is_whole || start.utf8_chunks().map(lead).sum::<isize>() > 0 {
            return Self::Guessed;
        }
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        let lines = start.split_inclusive(|byte| b"\r\n".contains(byte));
        let telling = lines.filter(|line| !line.is_ascii()).flatten().copied();
        detector.feed(&Vec::from_iter(telling.take(DETECTED_BYTES)), false);
        match detector.guess(Some(WESTERN), Utf8Detection::Deny) {
            encoding if encoding == WINDOWS_1252 => Self::Guessed,
            encoding => Self::Detected(encoding),
        }
    }

    pub fn encoding(self) -> &'static Encoding {
        match self {
            Self::Known(encoding) | Self::Detected(encoding) => encoding,
            Self::Guessed | Self::Converted => UTF_8,
        }
    }

    pub fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        self.decode_valid(bytes)
            .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
    }

    fn decode_valid(self, bytes: &[u8]) -> Option<Cow<'_, str>> {
        match self {
            Self::Known(encoding) | Self::Detected(encoding) => {
                encoding.decode_without_bom_handling_and_without_replacement(bytes)
            }
            Self::Converted => Some(super::origin::converted_text(bytes)),
            Self::Guessed => str::from_utf8(bytes).ok().map(Cow::Borrowed),
        }
    }

    /// The first line of `bytes`, for a message.
    pub fn excerpt(self, bytes: &[u8]) -> String {
        let length = memchr::memchr2(b'\n', b'\r', bytes).unwrap_or(bytes.len());
        self.decode(&bytes[..length]).into_owned()
    }

    /// Whether [`Self::decode`] has to guess what these bytes say.
    pub fn guesses(self, bytes: &[u8]) -> bool {
        match self {
            Self::Detected(_) => !bytes.is_ascii(),
            _ => self.decode_valid(bytes).is_none(),
        }
    }

    /// The encoding that it then guesses.
    pub fn guess(self) -> &'static Encoding {
        match self {
            Self::Detected(encoding) => encoding,
            _ => WINDOWS_1252,
        }
    }

    /// New `text` for a cell beside the bytes of `model`, in the encoding that those are read in.
    pub fn encode_like<'a>(self, model: &[u8], text: &'a str) -> Cow<'a, [u8]> {
        let encoding = match self.encoding() {
            encoding if encoding == UTF_8 && self.guesses(model) => WINDOWS_1252,
            encoding => encoding,
        };
        let is_lost = |sign: char| encoding.encode(sign.encode_utf8(&mut [0; 4])).2;
        match encoding.encode(text) {
            (bytes, _, false) => bytes,
            _ if self.encoding() == UTF_8 => text.as_bytes().into(),
            // The library would write `&#233;`, whose semicolon may part two fields.
            _ => Vec::from(encoding.encode(&text.replace(is_lost, "?")).0).into(),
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

/// `text` as the bytes of the `encoding` that it was decoded from, if those are known: U+FFFD may stand
/// for any damage, and ISO-2022-JP spells a text in several ways. The library does not write UTF-16.
pub fn encode(text: &str, encoding: &'static Encoding) -> Option<Vec<u8>> {
    let bytes = match encoding {
        _ if text.contains(char::REPLACEMENT_CHARACTER) => return None,
        _ if encoding == UTF_16LE => u16::to_le_bytes,
        _ if encoding == UTF_16BE => u16::to_be_bytes,
        _ => return None,
    };
    Some(text.encode_utf16().flat_map(bytes).collect())
}
