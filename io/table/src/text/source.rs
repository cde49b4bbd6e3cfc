//! The text of an input: first a prefix to look at, then blocks of whole lines.

use std::{
    io::{self, Read},
    mem,
    sync::Arc,
};

use flate2::Crc;

use super::{
    Again, Aside, End, Envelope, Error, FileReader, Input, MAX_RECORD_BYTES, Metered, Note,
    Options, Origin, Packing, Prefix, Selection, Stream, changed, line_breaks, read_failure,
    read_more,
    stored::{Block, Stored},
    unpack,
    unpack::Content,
};

/// An unfinished record longer than this is split again only when it has doubled.
pub const LONG_RECORD: usize = 1 << 18;
const FIRST_PREFIX_BYTES: usize = 1 << 20;
/// Of a stored table, only the names and the first rows need to be seen as text.
const STORED_PREFIX_BYTES: usize = 1 << 16;
/// A block of so many bytes of text stands for one row of a stored table.
const STORED_ROW_BYTES: usize = 8;
/// Room for a header of the greatest length, and for what stands around it.
const LAST_PREFIX_BYTES: usize = 2 * MAX_RECORD_BYTES;

/// How an input is going to be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// Each row is wanted as soon as it has arrived.
    Streamed,
    /// To its end, before anything is answered.
    Once,
    /// Twice. Only a regular file is not held in memory for that.
    Twice,
    /// Twice, from memory.
    Held,
}

pub struct TextSource<'a> {
    pub name: String,
    pub envelope: Envelope,
    /// Rows are wanted as they arrive, and a read may wait for a long time.
    pub live: bool,
    /// For a live input, whether a read would return at once.
    is_ready: fn() -> bool,
    options: Options,
    aside: Aside,
    stream: Stream<'a>,
    ended: bool,
    /// There for a table of typed cells, whose text is only looked at.
    pub stored: Option<Stored<'a>>,
    /// `buffer[start..]` has been read, and not yet handed out.
    buffer: Vec<u8>,
    start: usize,
    /// The unfinished line at the end of the last block.
    tail: Vec<u8>,
    /// What reads the input again, if it is a file.
    file: Option<FileReader>,
    /// If that is how it is read twice, the checksum of the blocks of this reading.
    checksum: Option<Crc>,
    /// In a second reading, the checksum of the first.
    expected: Option<u32>,
}

impl<'a> TextSource<'a> {
    pub fn open(
        input: Input<'a>,
        options: &Options,
        selection: &Selection,
        access: Access,
    ) -> Result<Self, Error> {
        let (mut name, is_ready) = (input.name().to_owned(), input.is_ready);
        let (file, aside) = (input.file.clone(), Aside::default());
        let live = access == Access::Streamed && file.is_none();
        let bytes = Box::new(Metered(input, aside.clone()));
        let unpacked = unpack(bytes, file.clone(), &mut name, options, live, &aside);
        let (envelope, content) = unpacked.map_err(|error| error.in_file(&name))?;
        let mut source = Self {
            name,
            envelope,
            live: live && envelope.origin == Origin::Text && envelope.packing != Some(Packing::Zip),
            is_ready,
            options: options.clone(),
            aside,
            stream: Box::new(io::empty()),
            ended: false,
            stored: None,
            buffer: Vec::new(),
            start: 0,
            tail: Vec::new(),
            file,
            checksum: None,
            expected: None,
        };
        source.stored = match content {
            Content::Stored(stored) => Some(stored),
            Content::Text(start, rest) => {
                (source.buffer, source.stream) = (start, rest);
                source.open_text(selection)?
            }
        };
        match (&mut source.stored, access) {
            (Some(stored), _) => {
                if access == Access::Once {
                    stored.read_selected(selection);
                }
                source.stream = stored.text();
            }
            (None, Access::Twice) if source.file.is_some() => source.checksum = Some(Crc::new()),
            (None, Access::Twice | Access::Held) => source.fill_to(usize::MAX)?,
            (None, _) => {}
        }
        Ok(source)
    }

    /// Keeps the last lines from a text, and gives its table if it is JSON.
    #[cfg(feature = "formats")]
    fn open_text(&mut self, selection: &Selection) -> Result<Option<Stored<'a>>, Error> {
        use super::{formats::json, last_lines::without_last};

        let (options, aside) = (self.options.clone(), self.aside.clone());
        let is_array = self.look_ahead(true, |prefix| Ok(json::is_array(prefix, &options)))?;
        if is_array == Some(true) {
            self.stream = Box::new(json::ArrayLines::new(self.take_text()));
            self.live = false;
        }
        if options.skip_last > 0 {
            let text = without_last(self.take_text(), options.skip_last, aside.clone());
            self.stream = Box::new(text);
        }
        let decide = |prefix: Prefix<'_>| json::is_json_lines(prefix, &options, selection);
        if is_array != Some(true) && self.look_ahead(true, decide)? != Some(true) {
            return Ok(None);
        }
        let Envelope {
            encoding, packing, ..
        } = self.envelope;
        let encoding = encoding.filter(|encoding| encoding.is_ascii_compatible());
        let encoding = encoding.unwrap_or(encoding_rs::UTF_8);
        self.envelope = Envelope::converted(packing, Origin::JsonLines);
        let arrived = (self.live).then(|| memchr::memchr_iter(b'\n', &self.buffer).count() as u64);
        let table = json::open(self.take_text(), arrived, encoding, &options, aside);
        table.map(Some).map_err(|error| error.in_file(&self.name))
    }

    #[cfg(not(feature = "formats"))]
    fn open_text(&mut self, _: &Selection) -> Result<Option<Stored<'a>>, Error> {
        Ok(None)
    }

    /// Gives up the text that is left, for a reader to be put over it.
    fn take_text(&mut self) -> Stream<'a> {
        let stream = mem::replace(&mut self.stream, Box::new(io::empty()));
        // A terminal would wait for more after its end-of-file key.
        let rest = if mem::take(&mut self.ended) {
            Box::new(io::empty())
        } else {
            stream
        };
        let pending = mem::take(&mut self.buffer).split_off(mem::take(&mut self.start));
        Box::new(io::Cursor::new(pending).chain(rest))
    }

    pub fn has_other_sheets(&self) -> bool {
        self.aside.lock().has_other_sheets
    }

    /// The notes on the input's form that have not been taken.
    pub fn take_notes(&self) -> impl Iterator<Item = Note> {
        let notes = mem::take(&mut self.aside.lock().notes);
        notes.into_iter().map(|note| note.in_file(&self.name))
    }

    /// Once the text has ended, the last lines that were kept from it, if they are in its form.
    pub fn ignored(&self) -> Option<Arc<[u8]>> {
        (!self.envelope.origin.is_records()).then(|| self.aside.lock().ignored.clone())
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
        let mut size = (self.stored.as_ref()).map_or(FIRST_PREFIX_BYTES, |_| STORED_PREFIX_BYTES);
        let live = self.live && self.stored.is_none();
        loop {
            if live {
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
            if answer.is_some() || live && !wait {
                return Ok(answer);
            } else if live {
                self.fill_to(size + if size < LONG_RECORD { 1 } else { size })?;
            }
            size *= 2;
        }
    }

    /// Passes over the `top` of a table, which has been looked at.
    pub fn skip(&mut self, top: &[u8]) {
        self.start += top.len();
        (self.stored.iter_mut()).for_each(|stored| stored.skip(line_breaks(top)));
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
        // Bytes that have arrived may not be enough for a reader in between to go on.
        let is_plain = self.envelope.packing.is_none()
            && self.envelope.transcoded().is_none()
            && self.options.skip_last == 0;
        let end = match self.end_after(0) {
            End::Pause if is_plain && (self.is_ready)() => End::Buffer,
            end => end,
        };
        if let (End::Buffer, Some(last)) = (end, memchr::memrchr(b'\n', block)) {
            self.tail.extend(block.drain(last + 1..));
        }
        if let Some(checksum) = &mut self.checksum {
            checksum.update(block);
            if end == End::Input && self.expected.is_some_and(|sum| sum != checksum.sum()) {
                return Err(changed().in_file(&self.name));
            }
        }
        Ok(end)
    }

    /// For a stored table, about as many rows as `size` bytes of text would have, unless it has ended.
    pub fn read_stored(&mut self, size: usize) -> Result<(Option<Block>, End), Error> {
        // The pages that the text was made of are needed no more.
        (self.stream, self.ended) = (Box::new(io::empty()), true);
        let stored = self.stored.as_mut().expect("the table is stored");
        match stored.next(size.div_ceil(STORED_ROW_BYTES)) {
            Ok(None) => Ok((None, End::Input)),
            Ok(block) if self.live => Ok((block, End::Pause)),
            Ok(block) => Ok((block, End::Buffer)),
            Err(error) => Err(error.in_file(&self.name)),
        }
    }

    fn fill_block(&mut self, block: &mut [u8], filled: &mut usize) -> Result<(), Error> {
        let count = self.pending().len().min(block.len() - *filled);
        block[*filled..][..count].copy_from_slice(&self.pending()[..count]);
        (*filled, self.start) = (*filled + count, self.start + count);
        // A live input is read once, and only if nothing else has come.
        let (before, live) = (*filled - count, self.live);
        while *filled < block.len() && !(self.ended || live && *filled > before) {
            let read = self.stream.read(&mut block[*filled..]);
            *filled += self.note_read(read)?;
        }
        Ok(())
    }

    /// Goes back to `offset` in the text, at the end of a first reading. What has been appended to
    /// the file since then is left out.
    pub fn rewind(&mut self, offset: usize) -> Result<(), Error> {
        self.stored.iter_mut().for_each(Stored::restart);
        if let (Some(checksum), Some(file)) = (self.checksum.take(), &self.file) {
            let bytes = self.aside.lock().bytes_read;
            *self = reopen(&self.name, file, bytes, &self.options, offset)?;
            self.aside.lock().notes.clear();
            (self.checksum, self.expected) = (Some(Crc::new()), Some(checksum.sum()));
        }
        self.start = offset.min(self.buffer.len());
        Ok(())
    }

    /// What reads the rows again, which start at `offset`, unless they come from a pipe.
    pub fn again(&self, offset: usize) -> Option<Again> {
        if let Some(stored) = &self.stored {
            return Some(stored.again());
        }
        let (name, file, options) = (self.name.clone(), self.file.clone()?, self.options.clone());
        Some(Arc::new(move || {
            Ok(reopen(&name, &file, u64::MAX, &options, offset)?.take_text())
        }))
    }

    fn pending(&self) -> &[u8] {
        &self.buffer[self.start..]
    }

    /// What follows the first `count` pending bytes.
    fn end_after(&self, count: usize) -> End {
        match (self.ended, self.live && self.stored.is_none()) {
            _ if count < self.pending().len() => End::Buffer,
            (true, _) => End::Input,
            (false, true) => End::Pause,
            (false, false) => End::Buffer,
        }
    }

    /// Reads until `count` bytes are pending or the input has ended.
    fn fill_to(&mut self, count: usize) -> Result<(), Error> {
        while !self.ended && self.pending().len() < count {
            let read = read_more(&mut self.stream, &mut self.buffer);
            self.note_read(read)?;
        }
        Ok(())
    }

    fn note_read(&mut self, read: io::Result<usize>) -> Result<usize, Error> {
        let count = read.map_err(|error| read_failure(error).in_file(&self.name))?;
        self.ended = count == 0;
        Ok(count)
    }
}

/// The text of the first `bytes` of a file, from `offset` on.
fn reopen(
    name: &str,
    file: &FileReader,
    bytes: u64,
    options: &Options,
    offset: usize,
) -> Result<TextSource<'static>, Error> {
    let input = Input::of_file(name.to_owned(), file.clone(), bytes);
    let mut source = TextSource::open(input, options, &Selection::new(), Access::Once)?;
    source.fill_to(offset)?;
    source.start = offset.min(source.buffer.len());
    Ok(source)
}
