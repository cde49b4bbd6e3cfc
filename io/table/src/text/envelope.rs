//! What a table came in: its compression, its encoding and its format.

use encoding_rs::Encoding;

use super::Origin;

/// How an input was compressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Packing {
    /// One member, or several that were joined.
    Gzip,
    /// One frame, or several.
    Zstd,
    /// An archive of one table.
    Zip,
}

impl Packing {
    /// Its word in a message.
    pub fn name(self) -> &'static str {
        match self {
            Self::Gzip => "gzip",
            Self::Zstd => "zstd",
            Self::Zip => "zip",
        }
    }
}

/// How the text of an input was wrapped.
#[derive(Clone, Copy, Debug)]
pub struct Envelope {
    /// Its compression.
    pub packing: Option<Packing>,
    /// It starts with a byte-order mark.
    pub bom: bool,
    /// What a byte-order mark or an option says.
    pub encoding: Option<&'static Encoding>,
    /// Its format.
    pub origin: Origin,
}

impl Envelope {
    /// The encoding, if it is turned into UTF-8 before splitting: its delimiters and digits
    /// are not those of ASCII.
    pub fn transcoded(self) -> Option<&'static Encoding> {
        self.encoding
            .filter(|encoding| !encoding.is_ascii_compatible())
    }

    /// For a stored table.
    #[cfg(feature = "formats")]
    pub(super) fn converted(packing: Option<Packing>, origin: Origin) -> Self {
        Self {
            packing,
            bom: false,
            encoding: None,
            origin,
        }
    }
}
