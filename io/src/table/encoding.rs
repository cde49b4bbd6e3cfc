//! Text encodings.
//!
//! UTF-8 and single-byte text is split as it is, and only the cells in use are decoded, so a stray
//! byte costs nothing and survives rewriting. Other encodings are turned into UTF-8 on the way in.

use std::{
    borrow::Cow,
    io::{self, Read},
};

use encoding_rs::{Decoder, DecoderResult, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::{UnicodeNormalization, is_nfc};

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

/// How the bytes of a cell become text.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Charset {
    /// The user or the requested names chose this encoding.
    Known(&'static Encoding),
    /// UTF-8 where it is valid, and Windows-1252 elsewhere.
    Guessed,
}

impl Charset {
    pub fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        match (self, str::from_utf8(bytes)) {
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
            && str::from_utf8(bytes).is_err()
    }

    /// The encoding in which a file that is not UTF-8 holds all the `wanted` texts.
    pub(super) fn spelling<'a>(sample: &[u8], wanted: impl Iterator<Item = &'a str>) -> Self {
        let wanted: Vec<_> = wanted.filter(|text| !text.is_ascii()).map(folded).collect();
        let sample = &sample[..sample.len().min(1 << 16)];
        let holds_all = |text: &str| {
            let text = folded(text);
            wanted.iter().all(|name| text.contains(name))
        };
        if wanted.is_empty() || holds_all(&String::from_utf8_lossy(sample)) {
            return Self::Guessed;
        }
        let is_utf8 = str::from_utf8(sample)
            .err()
            .is_none_or(|error| error.error_len().is_none());
        LEGACY_LABELS
            .into_iter()
            .filter_map(for_label)
            .find(|encoding| !is_utf8 && holds_all(&encoding.decode_without_bom_handling(sample).0))
            .map_or(Self::Guessed, Self::Known)
    }
}

/// Text without the spaces, visible or not, around it.
pub(crate) fn trimmed(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'))
}

/// Trimmed text with its accents composed, so that texts which look the same are the same.
pub(crate) fn canonical(text: &str) -> Cow<'_, str> {
    let text = trimmed(text);
    if text.is_ascii() || is_nfc(text) {
        Cow::Borrowed(text)
    } else {
        Cow::Owned(text.nfc().collect())
    }
}

/// Canonical text without letter case.
pub(super) fn folded(text: &str) -> String {
    canonical(text).to_lowercase()
}

/// Gives a stream in another encoding as UTF-8, never waiting for more than it must.
pub(super) struct Transcoder<R> {
    inner: R,
    decoder: Decoder,
    raw: Vec<u8>,
    text: io::Cursor<Vec<u8>>,
    ended: bool,
}

impl<R: Read> Transcoder<R> {
    pub fn new(inner: R, encoding: &'static Encoding) -> Self {
        let decoder = encoding.new_decoder_without_bom_handling();
        Self {
            inner,
            decoder,
            raw: vec![0; 1 << 16],
            text: io::Cursor::default(),
            ended: false,
        }
    }

    fn refill(&mut self) -> io::Result<()> {
        let count = self.inner.read(&mut self.raw)?;
        self.ended = count == 0;
        self.text.set_position(0);
        let text = self.text.get_mut();
        text.resize(
            self.decoder
                .max_utf8_buffer_length_without_replacement(count)
                .unwrap_or(0),
            0,
        );
        let (result, _, written) =
            self.decoder
                .decode_to_utf8_without_replacement(&self.raw[..count], text, self.ended);
        text.truncate(written);
        if result == DecoderResult::InputEmpty {
            return Ok(());
        }
        let message = format!(
            "the text is cut short, or is not valid {}",
            self.decoder.encoding().name()
        );
        Err(io::Error::new(io::ErrorKind::InvalidData, message))
    }
}

impl<R: Read> Read for Transcoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let count = self.text.read(buffer)?;
            if count > 0 || self.ended || buffer.is_empty() {
                return Ok(count);
            }
            self.refill()?;
        }
    }
}

/// The reverse of a [`Transcoder`].
pub(super) fn encode(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    if encoding == UTF_16LE {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else if encoding == UTF_16BE {
        text.encode_utf16().flat_map(u16::to_be_bytes).collect()
    } else {
        encoding.encode(text).0.into_owned()
    }
}
