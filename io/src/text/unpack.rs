//! Takes the compression and the byte-order mark off an input, and settles how it is decoded.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{Decoder, DecoderResult, Encoding};
use flate2::read::MultiGzDecoder;

use super::{Error, ErrorKind, unmarked_utf16};

/// How much is read at a time while the start of a file is looked at.
pub(super) const READ_SIZE: usize = 1 << 16;

const GZIP: &[u8] = b"\x1f\x8b";
const NOT_TEXT: [(&[u8], &str); 9] = [
    (
        b"PK\x03\x04",
        "a zip archive or a spreadsheet: unpack it, or save the sheet as CSV",
    ),
    (
        b"\xd0\xcf\x11\xe0",
        "an Excel workbook: save the sheet as CSV",
    ),
    (b"\xfd7zXZ", "compressed with xz: unpack it first"),
    (b"\x28\xb5\x2f\xfd", "compressed with zstd: unpack it first"),
    (b"BZh91AY&SY", "compressed with bzip2: unpack it first"),
    (b"PAR1\x15", "a Parquet file: export it as CSV"),
    (b"%PDF-", "a PDF document, not a table of text"),
    (b"\xff\xfe\0\0", "UTF-32 text: save it as UTF-8"),
    (b"\0\0\xfe\xff", "UTF-32 text: save it as UTF-8"),
];

pub(super) type Stream<'a> = Box<dyn Read + Send + 'a>;

/// How the text of an input was wrapped.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Envelope {
    pub gzip: bool,
    pub bom: bool,
    /// What a byte-order mark, an option or the zeros of UTF-16 say.
    pub encoding: Option<&'static Encoding>,
}

impl Envelope {
    /// The encoding, if it is turned into UTF-8 before splitting: its delimiters and digits
    /// are not those of ASCII.
    pub fn transcoded(self) -> Option<&'static Encoding> {
        self.encoding
            .filter(|encoding| !encoding.is_ascii_compatible())
    }
}

/// The text that has been read to know the envelope, and the stream of the rest.
pub(super) fn unpack<'a>(
    stream: Stream<'a>,
    named: Option<&'static Encoding>,
    live: bool,
) -> Result<(Envelope, Vec<u8>, Stream<'a>), Error> {
    let failed = |error: io::Error| Error::io(&error);
    let (mut start, mut stream) = peek(stream, live).map_err(failed)?;
    let gzip = start.starts_with(GZIP);
    if gzip {
        let unpacked = Gunzip(MultiGzDecoder::new(io::Cursor::new(start).chain(stream)));
        (start, stream) = peek(Box::new(unpacked), live).map_err(failed)?;
    }
    if let Some((_, what)) = NOT_TEXT.iter().find(|(magic, _)| start.starts_with(magic)) {
        return Err(Error::new(ErrorKind::Encoding, format!("this is {what}")));
    }
    let bom = Encoding::for_bom(&start);
    start.drain(..bom.map_or(0, |(_, length)| length));
    let marked = bom.map(|(encoding, _)| encoding);
    let envelope = Envelope {
        gzip,
        bom: bom.is_some(),
        encoding: marked.or(named).or_else(|| unmarked_utf16(&start)),
    };
    let Some(encoding) = envelope.transcoded() else {
        return Ok((envelope, start, stream));
    };
    let decoded = Decoded {
        bytes: BufReader::with_capacity(READ_SIZE, io::Cursor::new(start).chain(stream)),
        decoder: Some(encoding.new_decoder_without_bom_handling()),
    };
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

/// Says in its errors that the compressed data is at fault.
struct Gunzip<R>(MultiGzDecoder<R>);

impl<R: Read> Read for Gunzip<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(|error| {
            io::Error::other(format!("the gzip data is truncated or damaged ({error})"))
        })
    }
}

/// The library's decoder as a reader. `encoding_rs_io` would replace damaged text unseen.
struct Decoded<R> {
    bytes: R,
    /// Gone at the end of the input.
    decoder: Option<Decoder>,
}

impl<R: BufRead> Read for Decoded<R> {
    fn read(&mut self, text: &mut [u8]) -> io::Result<usize> {
        while let Some(decoder) = &mut self.decoder {
            let bytes = self.bytes.fill_buf()?;
            let (is_last, name) = (bytes.is_empty(), decoder.encoding().name());
            let (result, read, written) =
                decoder.decode_to_utf8_without_replacement(bytes, text, is_last);
            self.bytes.consume(read);
            self.decoder.take_if(|_| is_last);
            if let DecoderResult::Malformed(..) = result {
                let message = format!("the text is cut short, or is not valid {name}");
                return Err(io::Error::new(io::ErrorKind::InvalidData, message));
            } else if written > 0 {
                return Ok(written);
            }
        }
        Ok(0)
    }
}
