//! Takes the compression and the byte-order mark off an input, and settles how it is decoded.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::bufread::MultiGzDecoder;

use super::signature::{GZIP, expect_few_nuls, expect_text};
use super::stored::Stored;
use super::{
    Aside, Envelope, Error, ErrorKind, FileReader, Hint, Options, Origin, Packing, READ_SIZE,
    Stream, read_failure,
};
#[cfg(feature = "formats")]
use super::{archive, formats::parquet, formats::workbook, signature::ZIP, signature::is_zstd};

/// The bytes that a library unpacks. Its errors do not say what was being read.
struct Unpacked<'a>(Packing, Stream<'a>);

impl Read for Unpacked<'_> {
    fn read(&mut self, room: &mut [u8]) -> io::Result<usize> {
        self.1
            .read(room)
            .map_err(|error| match error.downcast::<Error>() {
                Ok(own) => io::Error::other(own),
                // The library's own limit, which it tells only by these words.
                Err(error) if error.to_string().contains("requires too much memory") => {
                    let message = "the zstd data has a window over the limit of 128 MiB";
                    io::Error::other(Error::new(ErrorKind::Limit, message))
                }
                Err(error) => io::Error::other(format!(
                    "the {} data is truncated or damaged ({error})",
                    self.0.name()
                )),
            })
    }
}

/// What an input holds.
pub(super) enum Content<'a> {
    /// The text that has been read to know the envelope, and the stream of the rest.
    Text(Vec<u8>, Stream<'a>),
    #[cfg_attr(not(feature = "formats"), allow(dead_code))]
    Stored(Stored<'a>),
}

/// `file` has the same bytes as `stream`. A workbook adds its sheet to the `name`.
#[cfg_attr(not(feature = "formats"), allow(unused_variables, clippy::ptr_arg))]
pub(super) fn unpack<'a>(
    stream: Stream<'a>,
    file: Option<FileReader>,
    name: &mut String,
    options: &Options,
    live: bool,
    aside: &Aside,
) -> Result<(Envelope, Content<'a>), Error> {
    let (mut start, mut stream) = peek(stream, live).map_err(read_failure)?;
    let mut packing = None;
    let mut look_into = |kind, bytes| {
        packing = Some(kind);
        peek(Box::new(Unpacked(kind, bytes)), live).map_err(read_failure)
    };
    #[cfg(feature = "formats")]
    let mut file = file.filter(|_| !start.starts_with(GZIP) && !is_zstd(&start));
    (start, stream) = match &start {
        gzip if gzip.starts_with(GZIP) => look_into(
            Packing::Gzip,
            Box::new(MultiGzDecoder::new(joined(start, stream))),
        )?,
        #[cfg(feature = "formats")]
        frame if is_zstd(frame) => {
            let frames = zstd::Decoder::with_buffer(joined(start, stream)).map_err(read_failure)?;
            look_into(Packing::Zstd, Box::new(frames))?
        }
        _ => (start, stream),
    };
    #[cfg(feature = "formats")]
    if start.starts_with(ZIP) {
        let whole = seekable(file.take(), joined(start, stream))?;
        (start, stream) = match archive::table(whole.clone())? {
            Some(table) => look_into(Packing::Zip, table)?,
            None => peek(Box::new(whole), false).map_err(read_failure)?,
        };
    }
    #[cfg(feature = "formats")]
    if workbook::is_container(&start) {
        let sheet = workbook::open((start, stream), name, options, aside)?;
        return Ok((
            Envelope::converted(packing, Origin::Workbook),
            Content::Stored(sheet),
        ));
    }
    if options.sheet.is_some() {
        let error = Error::new(ErrorKind::InvalidOption, "this is no workbook");
        return Err(error.with_hint(Hint::SheetOfWorkbook));
    }
    #[cfg(feature = "formats")]
    if parquet::is_parquet(&start) {
        let table = parquet::Parquet::open(seekable(file, joined(start, stream))?, aside)?;
        let stored = Stored::new(
            table,
            [options.skip_first, options.skip_last],
            None,
            options,
        );
        return Ok((
            Envelope::converted(packing, Origin::Parquet),
            Content::Stored(stored),
        ));
    }
    expect_text(&start)?;
    let bom = Encoding::for_bom(&start);
    let marked = bom.map(|(encoding, _)| encoding);
    let envelope = Envelope {
        packing,
        bom: bom.is_some(),
        encoding: marked.or(options.encoding),
        origin: Origin::Text,
    };
    if envelope.encoding.is_none() {
        expect_few_nuls(&start)?;
    }
    let Some(encoding) = envelope.transcoded() else {
        start.drain(..bom.map_or(0, |(_, length)| length));
        return Ok((envelope, Content::Text(start, stream)));
    };
    // It drops the byte-order mark.
    let decoded = DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding))
        .build(joined(start, stream));
    Ok((envelope, Content::Text(Vec::new(), Box::new(decoded))))
}

fn joined(start: Vec<u8>, rest: Stream<'_>) -> impl BufRead + Send {
    BufReader::with_capacity(READ_SIZE, io::Cursor::new(start).chain(rest))
}

/// For a format that is read from its end: the `file` itself, or else a copy of its `bytes`.
#[cfg(feature = "formats")]
fn seekable(file: Option<FileReader>, bytes: impl Read) -> Result<FileReader, Error> {
    const MAX_COPIED_BYTES: u64 = 4 << 30;

    if let Some(file) = file {
        return Ok(file);
    }
    let copy = FileReader::copy_of(bytes.take(MAX_COPIED_BYTES + 1))?;
    if copy.size > MAX_COPIED_BYTES {
        let message = "this format cannot be streamed, and its copy is over the limit of 4 GiB";
        return Err(Error::new(ErrorKind::Limit, message).with_hint(Hint::PlainFile));
    }
    Ok(copy)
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
