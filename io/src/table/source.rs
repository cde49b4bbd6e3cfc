//! An input with its compression and byte-order mark taken off, and a buffer over it.

use std::io::{self, Read};

use encoding_rs::{Encoding, UTF_8};
use flate2::read::MultiGzDecoder;

use super::{
    Error, ErrorKind, Input, Options,
    encoding::{Charset, Transcoder, unmarked_utf16},
    input::Counted,
    split::End,
};

/// The most that one read asks for.
const READ_SIZE: usize = 1 << 16;
/// An unfinished record longer than this is split again only when it has doubled.
pub(crate) const LONG_RECORD: usize = 1 << 18;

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

type Stream<'a> = Box<dyn Read + Send + 'a>;

/// What must be put back to write text as its input had it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Envelope {
    pub bom: bool,
    pub transcoded: Option<&'static Encoding>,
}

pub(crate) struct Source<'a> {
    pub name: String,
    pub envelope: Envelope,
    /// `None` if nothing has said what the text is in.
    pub charset: Option<Charset>,
    /// Rows are wanted as they arrive, and a read may wait for a long time.
    pub live: bool,
    stream: Stream<'a>,
    buffer: Vec<u8>,
    /// `buffer[start..filled]` is read and not yet consumed.
    start: usize,
    filled: usize,
    ended: bool,
}

impl<'a> Source<'a> {
    pub fn open(input: Input<'a>, options: &Options, streaming: bool) -> Result<Self, Error> {
        let name = input.name().to_owned();
        let live = streaming && input.size.is_none();
        let failed = |error: io::Error| Error::io(&error).in_file(&name);

        let (mut start, mut stream) = peek(Box::new(Counted(input)), live).map_err(failed)?;
        if start.starts_with(GZIP) {
            let unpacked = Gunzip(MultiGzDecoder::new(io::Cursor::new(start).chain(stream)));
            (start, stream) = peek(Box::new(unpacked), live).map_err(failed)?;
        }
        if let Some((_, what)) = NOT_TEXT.iter().find(|(magic, _)| start.starts_with(magic)) {
            return Err(Error::new(ErrorKind::Encoding, format!("this is {what}")).in_file(&name));
        }
        let bom = Encoding::for_bom(&start);
        start.drain(..bom.map_or(0, |(_, length)| length));
        let encoding = bom
            .map(|(encoding, _)| encoding)
            .or(options.encoding)
            .or_else(|| unmarked_utf16(&start));
        // The second byte of a multi-byte character can look like a delimiter.
        let transcoded =
            encoding.filter(|&encoding| encoding != UTF_8 && !encoding.is_single_byte());
        if let Some(encoding) = transcoded {
            stream = Box::new(Transcoder::new(
                io::Cursor::new(std::mem::take(&mut start)).chain(stream),
                encoding,
            ));
        }
        Ok(Self {
            name,
            envelope: Envelope {
                bom: bom.is_some(),
                transcoded,
            },
            charset: transcoded.map(|_| UTF_8).or(encoding).map(Charset::Known),
            live,
            stream,
            start: 0,
            filled: start.len(),
            buffer: start,
            ended: false,
        })
    }

    pub fn pending(&self) -> &[u8] {
        &self.buffer[self.start..self.filled]
    }

    /// What follows [`Self::pending`].
    pub fn end(&self) -> End {
        match (self.ended, self.live) {
            (true, _) => End::Input,
            (false, true) => End::Pause,
            (false, false) => End::Buffer,
        }
    }

    pub fn consume(&mut self, count: usize) {
        self.start += count;
    }

    /// Takes back everything consumed since the last read.
    pub fn rewind(&mut self) {
        self.start = 0;
    }

    /// Reads at least one more byte, unless the input has ended.
    pub fn fill(&mut self) -> Result<(), Error> {
        let pending = self.pending().len();
        self.fill_to(if pending < LONG_RECORD {
            pending + 1
        } else {
            2 * pending
        })
    }

    /// Reads until `count` bytes are pending or the input has ended.
    pub fn fill_to(&mut self, count: usize) -> Result<(), Error> {
        while !self.ended && self.pending().len() < count {
            if self.start > 0 {
                self.buffer.copy_within(self.start..self.filled, 0);
                (self.start, self.filled) = (0, self.filled - self.start);
            }
            let room = self.filled..self.filled + READ_SIZE;
            self.buffer.resize(self.buffer.len().max(room.end), 0);
            let read = self
                .stream
                .read(&mut self.buffer[room])
                .map_err(|error| self.failed(&error))?;
            self.filled += read;
            self.ended = read == 0;
        }
        Ok(())
    }

    /// Fills `target`, past the buffer where it can. Gives less only at the end of the input.
    pub fn read_into(&mut self, target: &mut [u8]) -> Result<usize, Error> {
        let mut count = self.pending().len().min(target.len());
        target[..count].copy_from_slice(&self.pending()[..count]);
        self.consume(count);
        while count < target.len() && !self.ended {
            let read = self
                .stream
                .read(&mut target[count..])
                .map_err(|error| self.failed(&error))?;
            count += read;
            self.ended = read == 0;
        }
        Ok(count)
    }

    fn failed(&self, error: &io::Error) -> Error {
        if self.envelope.transcoded.is_some() && error.kind() == io::ErrorKind::InvalidData {
            Error::new(ErrorKind::Encoding, error.to_string())
                .with_hint("--encoding names the encoding")
        } else {
            Error::io(error)
        }
        .in_file(&self.name)
    }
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
