//! Takes the compression and the byte-order mark off an input, and settles how it is decoded.

use std::io::{self, BufReader, Read};

use encoding_rs::Encoding;

#[cfg(feature = "cli")]
use super::convert::workbook;
use super::signature::{GZIP, expect_text};
use super::{
    Aside, Error, ErrorKind, Options, Origin, gzip::Gunzip, transcode::Decoded, unmarked_utf16,
};

/// How much is read at a time while the start of a file is looked at.
pub(super) const READ_SIZE: usize = 1 << 16;

pub(super) type Stream<'a> = Box<dyn Read + Send + 'a>;

/// How the text of an input was wrapped.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Envelope {
    pub gzip: bool,
    pub bom: bool,
    /// What a byte-order mark, an option or the zeros of UTF-16 say.
    pub encoding: Option<&'static Encoding>,
    pub origin: Origin,
}

impl Envelope {
    /// The encoding, if it is turned into UTF-8 before splitting: its delimiters and digits
    /// are not those of ASCII.
    pub fn transcoded(self) -> Option<&'static Encoding> {
        self.encoding
            .filter(|encoding| !encoding.is_ascii_compatible())
    }

    /// For a table that is read as CSV of our own making.
    pub(super) fn converted(gzip: bool, origin: Origin) -> Self {
        Self {
            gzip,
            bom: false,
            encoding: None,
            origin,
        }
    }
}

/// The text that has been read to know the envelope, and the stream of the rest. A workbook adds
/// its sheet to the `name`.
pub(super) fn unpack<'a>(
    stream: Stream<'a>,
    #[cfg_attr(not(feature = "cli"), allow(unused_variables, clippy::ptr_arg))] name: &mut String,
    options: &Options,
    live: bool,
    aside: &Aside,
) -> Result<(Envelope, Vec<u8>, Stream<'a>), Error> {
    let joined =
        |start, rest| BufReader::with_capacity(READ_SIZE, io::Cursor::new(start).chain(rest));
    let (mut start, mut stream) = peek(stream, live).map_err(read_failure)?;
    let gzip = start.starts_with(GZIP);
    if gzip {
        let unpacked = Gunzip::new(joined(start, stream));
        (start, stream) = peek(Box::new(unpacked), live).map_err(read_failure)?;
    }
    #[cfg(feature = "cli")]
    if workbook::is_container(&start) {
        let sheet = workbook::to_csv((start, stream), name, options, aside)?;
        return Ok((
            Envelope::converted(gzip, Origin::Workbook),
            Vec::new(),
            sheet,
        ));
    }
    expect_text(&start)?;
    if options.sheet.is_some() {
        let message = "--sheet is for workbooks, and this is text";
        return Err(Error::new(ErrorKind::InvalidOption, message));
    }
    let bom = Encoding::for_bom(&start);
    start.drain(..bom.map_or(0, |(_, length)| length));
    let marked = bom.map(|(encoding, _)| encoding);
    let envelope = Envelope {
        gzip,
        bom: bom.is_some(),
        encoding: marked
            .or(options.encoding)
            .or_else(|| unmarked_utf16(&start)),
        origin: Origin::Text,
    };
    let Some(encoding) = envelope.transcoded() else {
        return Ok((envelope, start, stream));
    };
    let decoded = Decoded::new(joined(start, stream), encoding, aside.clone());
    // The decoder needs room for a whole character, however little is asked for.
    Ok((envelope, Vec::new(), Box::new(BufReader::new(decoded))))
}

/// Reads enough to know a signature, but on a live stream nothing beyond the first line.
fn peek(mut stream: Stream<'_>, live: bool) -> io::Result<(Vec<u8>, Stream<'_>)> {
    let mut start = vec![0; READ_SIZE];
    let mut filled = 0;
    while filled < 1024
        && !(live && filled >= 2 && start[..filled].iter().any(|byte| b"\r\n".contains(byte)))
    {
        let read = stream.read(&mut start[filled..])?;
        if read == 0 {
            // A terminal would wait for more after its end-of-file key.
            stream = Box::new(io::empty());
            break;
        }
        filled += read;
    }
    start.truncate(filled);
    Ok((start, stream))
}

/// Appends what one read gives to `buffer`, and says how much that is.
pub(super) fn read_more(stream: &mut impl Read, buffer: &mut Vec<u8>) -> io::Result<usize> {
    let filled = buffer.len();
    buffer.resize(filled + READ_SIZE, 0);
    let read = stream.read(&mut buffer[filled..]);
    buffer.truncate(filled + read.as_ref().map_or(0, |&read| read));
    read
}

/// The error that one of our readers has wrapped, or else that of the system.
pub(super) fn read_failure(error: io::Error) -> Error {
    error.downcast().unwrap_or_else(|error| Error::io(&error))
}
