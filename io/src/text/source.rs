//! The text of an input: first a prefix to look at, then blocks of whole lines.

use std::{
    fs::File,
    io::{self, Read, Seek},
    mem,
};

use flate2::Crc;

use super::{
    End, Envelope, Error, ErrorKind, Input, MAX_RECORD_BYTES, Metered, Prefix, READ_SIZE, Stream,
    unpack,
};

/// An unfinished record longer than this is split again only when it has doubled.
pub(crate) const LONG_RECORD: usize = 1 << 18;
const FIRST_PREFIX_BYTES: usize = 1 << 20;
/// Room for a header of the greatest length, and for what stands around it.
const LAST_PREFIX_BYTES: usize = 2 * MAX_RECORD_BYTES;
/// A file up to this size is held for its second reading.
const HELD_BYTES: u64 = 4 << 20;

/// How an input is going to be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Access {
    /// Each row is wanted as soon as it has arrived.
    Streamed,
    /// To its end, before anything is answered.
    Once,
    /// Twice. Only a large regular file is not held in memory for that.
    Twice,
    /// Twice, from memory.
    Held,
}

pub(crate) struct TextSource<'a> {
    pub name: String,
    pub envelope: Envelope,
    /// Rows are wanted as they arrive, and a read may wait for a long time.
    pub live: bool,
    /// For a live input, whether a read would return at once.
    is_ready: fn() -> bool,
    stream: Stream<'a>,
    ended: bool,
    /// `buffer[start..]` has been read, and not yet handed out.
    buffer: Vec<u8>,
    start: usize,
    /// The unfinished line at the end of the last block.
    tail: Vec<u8>,
    /// The file to read again, and the checksum of the blocks of this reading.
    again: Option<(File, Crc)>,
    /// In a second reading, the checksum of the first.
    expected: Option<u32>,
}

impl<'a> TextSource<'a> {
    pub fn open(
        mut input: Input<'a>,
        encoding: Option<&'static encoding_rs::Encoding>,
        access: Access,
    ) -> Result<Self, Error> {
        let (name, is_ready) = (input.name().to_owned(), input.is_ready);
        let live = access == Access::Streamed && input.size.is_none();
        let is_reread = access == Access::Twice && input.size > Some(HELD_BYTES);
        let again = input.file.take().filter(|_| is_reread);
        let (envelope, buffer, stream) = unpack(Box::new(Metered(input)), encoding, live)
            .map_err(|error| error.in_file(&name))?;
        let mut source = Self {
            name,
            envelope,
            live,
            is_ready,
            stream,
            ended: false,
            buffer,
            start: 0,
            tail: Vec::new(),
            again: again.map(|file| (file, Crc::new())),
            expected: None,
        };
        if matches!(access, Access::Twice | Access::Held) && source.again.is_none() {
            source.fill_to(usize::MAX)?;
        }
        Ok(source)
    }

    /// Offers `decide` longer and longer prefixes of the text that is left, until it answers or,
    /// unless `wait` is set, a live input has no more.
    ///
    /// Unless the input is live, their lengths do not depend on how the bytes arrive.
    pub fn look_ahead<T>(
        &mut self,
        wait: bool,
        mut decide: impl FnMut(Prefix<'_>) -> Result<Option<T>, Error>,
    ) -> Result<Option<T>, Error> {
        let mut size = FIRST_PREFIX_BYTES;
        loop {
            if self.live {
                size = self.pending().len();
            } else {
                self.fill_to(size + 1)?;
            }
            let bytes = &self.pending()[..size.min(self.pending().len())];
            let end = self.end_after(bytes.len());
            let is_last = end == End::Input || size >= LAST_PREFIX_BYTES;
            let answer = decide(Prefix {
                bytes,
                end,
                is_last,
            });
            let answer = answer.map_err(|error| error.in_file(&self.name))?;
            if answer.is_some() || self.live && !wait {
                return Ok(answer);
            } else if self.live {
                self.fill_to(size + if size < LONG_RECORD { 1 } else { size })?;
            }
            size *= 2;
        }
    }

    /// Passes over text that has been looked at.
    pub fn skip(&mut self, count: usize) {
        self.start += count;
    }

    /// Replaces `block` by about `size` more bytes, and says what follows them. A block that
    /// [`End::Buffer`] follows ends with a line if it can. After an error, it holds what came
    /// before that.
    pub fn read_block(&mut self, block: &mut Vec<u8>, size: usize) -> Result<End, Error> {
        let mut filled = self.tail.len();
        block.resize(filled + size, 0);
        block[..filled].copy_from_slice(&self.tail);
        self.tail.clear();
        let outcome = self.fill_block(block, &mut filled);
        block.truncate(filled);
        outcome?;
        // Bytes that have arrived may not be enough for a decoder to go on.
        let is_plain = !self.envelope.gzip && self.envelope.transcoded().is_none();
        let end = match self.end_after(0) {
            End::Pause if is_plain && (self.is_ready)() => End::Buffer,
            end => end,
        };
        if let (End::Buffer, Some(last)) = (end, memchr::memrchr(b'\n', block)) {
            self.tail.extend(block.drain(last + 1..));
        }
        if let Some((_, checksum)) = &mut self.again {
            checksum.update(block);
            if end == End::Input && self.expected.is_some_and(|sum| sum != checksum.sum()) {
                return Err(changed(&self.name));
            }
        }
        Ok(end)
    }

    fn fill_block(&mut self, block: &mut [u8], filled: &mut usize) -> Result<(), Error> {
        let count = self.pending().len().min(block.len() - *filled);
        block[*filled..][..count].copy_from_slice(&self.pending()[..count]);
        (*filled, self.start) = (*filled + count, self.start + count);
        // A live input is read once, and only if nothing else has come.
        let (before, live) = (*filled - count, self.live);
        while *filled < block.len() && !(self.ended || live && *filled > before) {
            *filled += self.read(&mut block[*filled..])?;
        }
        Ok(())
    }

    /// Goes back to `offset` in the text, at the end of a first reading. What has been appended to
    /// the file since then is left out.
    pub fn rewind(&mut self, offset: usize) -> Result<(), Error> {
        if let Some((mut file, checksum)) = self.again.take() {
            let mut reopen = || {
                let length = file.stream_position()?;
                file.rewind()?;
                Ok(Input::reader(&self.name, file.try_clone()?.take(length)))
            };
            let input = reopen().map_err(|error| self.failed(&error))?;
            *self = Self::open(input, self.envelope.encoding, Access::Once)?;
            (self.again, self.expected) = (Some((file, Crc::new())), Some(checksum.sum()));
            self.fill_to(offset)?;
        }
        self.start = offset.min(self.buffer.len());
        Ok(())
    }

    fn pending(&self) -> &[u8] {
        &self.buffer[self.start..]
    }

    /// What follows the first `count` pending bytes.
    fn end_after(&self, count: usize) -> End {
        match (self.ended, self.live) {
            _ if count < self.pending().len() => End::Buffer,
            (true, _) => End::Input,
            (false, true) => End::Pause,
            (false, false) => End::Buffer,
        }
    }

    /// Reads until `count` bytes are pending or the input has ended.
    fn fill_to(&mut self, count: usize) -> Result<(), Error> {
        while !self.ended && self.pending().len() < count {
            let mut buffer = mem::take(&mut self.buffer);
            let filled = buffer.len();
            buffer.resize(filled + READ_SIZE, 0);
            let read = self.read(&mut buffer[filled..]);
            buffer.truncate(filled + read.as_ref().map_or(0, |&read| read));
            self.buffer = buffer;
            read?;
        }
        Ok(())
    }

    fn read(&mut self, room: &mut [u8]) -> Result<usize, Error> {
        let read = self.stream.read(room);
        let count = read.map_err(|error| self.failed(&error))?;
        self.ended = count == 0;
        Ok(count)
    }

    fn failed(&self, error: &io::Error) -> Error {
        if self.envelope.transcoded().is_some() && error.kind() == io::ErrorKind::InvalidData {
            Error::new(ErrorKind::Encoding, error.to_string())
                .with_hint("--encoding names the encoding")
        } else {
            Error::io(error)
        }
        .in_file(&self.name)
    }
}

/// The error for a file whose second reading differs from its first.
pub(crate) fn changed(file: &str) -> Error {
    Error::new(ErrorKind::Io, "the file changed while it was being read").in_file(file)
}
