//! JSON lines as a stored table: a column for each key, and a row for each line.

mod array;
mod detect;
mod object;

use std::io::{BufRead, BufReader, Read};

use encoding_rs::Encoding;

use super::{RowKind, Spool, spool::Rows};
use crate::text::stored::{Blocks, Stored};
use crate::text::{
    Aside, Error, ErrorKind, Hint, MAX_RECORD_BYTES, Note, Options, READ_SIZE, Stream, counted,
    is_blank, quoted, read_failure,
};
pub(in crate::text) use array::{ArrayLines, is_array};
pub(in crate::text) use detect::is_json_lines;
use object::Objects;

/// Keys that come too late for the header get a warning each, up to this many.
const NAMED_KEYS: usize = 5;
/// A table past this size may be only so many times as large as its objects.
const SPARSE_BYTES: u64 = 16 << 20;
const SPARSE_RATIO: u64 = 100;

/// The table in `text`. Of a live input so many lines have `arrived`, and only their keys are columns.
pub(in crate::text) fn open<'a>(
    text: Stream<'a>,
    arrived: Option<u64>,
    encoding: &'static Encoding,
    options: &Options,
    aside: Aside,
) -> Result<Stored<'a>, Error> {
    let live = arrived.is_some();
    let mut lines = Lines {
        text: BufReader::with_capacity(READ_SIZE, text),
        line: Vec::new(),
        number: 0,
        bytes: 0,
        has_ended: false,
        encoding,
        objects: Objects::default(),
        skip_first: options.skip_first,
        skips_bad: options.skip_bad,
        skipped: None,
        told: 0,
        aside,
    };
    let (mut spool, mut failure) = (Spool::new(), None);
    let has_more = |lines: &Lines<'_>| {
        let is_due = arrived.is_none_or(|count| lines.number < count);
        !lines.has_ended && (is_due || lines.objects.keys.is_empty())
    };
    while has_more(&lines) && failure.is_none() {
        match lines.read() {
            Ok(Some(kind)) => spool.push(kind, &lines.objects.row)?,
            Ok(None) => {}
            // The rows before it are still answered.
            Err(error) if live && !lines.objects.keys.is_empty() => failure = Some(error),
            Err(error) => return Err(error),
        }
        if spool.size() > SPARSE_BYTES.max(SPARSE_RATIO * lines.bytes) {
            let message = "the objects share so few keys that their table is over the limit of 100 times their size";
            return Err(Error::new(ErrorKind::Limit, message).at_line(lines.number));
        }
    }
    let names = Vec::from_iter(lines.objects.keys.iter().cloned());
    if names.iter().all(|name| is_blank(name.as_bytes())) {
        let message = "no object has a key with a name";
        return Err(Error::new(ErrorKind::Empty, message));
    }
    let width = names.len();
    let later: Blocks<'a> = Box::new(move |most| {
        let mut rows = Rows::new(width);
        if failure.is_none() {
            failure = lines.add_arrived(width, most, &mut rows).err();
        }
        let block = rows.into_block(true);
        failure.take_if(|_| block.is_none()).map_or(Ok(block), Err)
    });
    let table = spool.into_table(Some(names))?;
    Ok(Stored::new(table, [0, 0], live.then_some(later), options))
}

struct Lines<'a> {
    text: BufReader<Stream<'a>>,
    line: Vec<u8>,
    /// How many have been read, and their length.
    number: u64,
    bytes: u64,
    has_ended: bool,
    encoding: &'static Encoding,
    objects: Objects,
    skip_first: u64,
    skips_bad: bool,
    /// How many bad lines have been passed over, and the first of them.
    skipped: Option<(u64, Error)>,
    /// How many of those a note has told of.
    told: u64,
    aside: Aside,
}

impl Lines<'_> {
    /// Waits for one line, and adds it and up to the `most` that came with it.
    fn add_arrived(&mut self, width: usize, most: usize, rows: &mut Rows) -> Result<(), Error> {
        while !self.has_ended
            && (rows.is_empty()
                || rows.has_room(RowKind::Data, most) && self.text.buffer().contains(&b'\n'))
        {
            let known = self.objects.keys.len();
            let Some(kind) = self.read()? else { break };
            rows.push(kind, &self.objects.row);
            // A live input may never end, so its first bad line is told at once.
            if self.told == 0 {
                self.tell_skipped();
            }
            (known..self.objects.keys.len()).for_each(|index| self.tell_late(index, width));
        }
        Ok(())
    }

    /// Makes a row of the next line, if there is one.
    fn read(&mut self) -> Result<Option<RowKind>, Error> {
        // Two more bytes make room for the line ending.
        let mut text = (&mut self.text).take(MAX_RECORD_BYTES as u64 + 2);
        self.line.clear();
        if (text.read_until(b'\n', &mut self.line)).map_err(read_failure)? == 0 {
            self.has_ended = true;
            self.tell_skipped();
            return Ok(None);
        }
        self.number += 1;
        self.bytes += self.line.len() as u64;
        if text.limit() == 0 && !self.line.ends_with(b"\n") {
            let message = "the line is over the limit of 16 MiB";
            return Err(Error::new(ErrorKind::Limit, message).at_line(self.number));
        } else if self.number > self.skip_first && !is_blank(&self.line) {
            match self.parse().map_err(|error| error.at_line(self.number)) {
                Ok(()) => return Ok(Some(RowKind::Data)),
                Err(error) if error.kind() == ErrorKind::Limit => return Err(error),
                Err(error) if self.skips_bad => self.skipped.get_or_insert((0, error)).0 += 1,
                // Passing over joined objects would lose good rows.
                Err(error) if error.first_hint() == Some(&Hint::JsonLines) => return Err(error),
                Err(error) => return Err(error.and_hint(Hint::SkipBad)),
            }
        }
        self.objects.row.clear();
        Ok(Some(RowKind::Blank))
    }

    fn parse(&mut self) -> Result<(), Error> {
        let text = self
            .encoding
            .decode_without_bom_handling_and_without_replacement(&self.line);
        let text = text.ok_or_else(|| {
            let message = format!("the line is not valid {}", self.encoding.name());
            Error::new(ErrorKind::Encoding, message).with_hint(Hint::OtherEncoding)
        })?;
        // Joined files bring their byte-order marks along.
        self.objects.read(text.trim_start_matches('\u{feff}'))
    }

    fn tell_skipped(&mut self) {
        if let Some((count, first)) = &self.skipped
            && std::mem::replace(&mut self.told, *count) < *count
        {
            let which = if *count == 1 { "" } else { ", the first" };
            let lines = counted(*count, "bad line");
            let text = format!("skipped {lines}{which} at {first:#}");
            self.aside.lock().notes.push(Note::warning(text));
        }
    }

    fn tell_late(&self, index: usize, width: usize) {
        let (key, line) = (quoted(&self.objects.keys[index]), self.number);
        let others = match index - width {
            ..NAMED_KEYS => "",
            NAMED_KEYS => ", as any further ones will be",
            _ => return,
        };
        let text = format!(
            "the key {key} first comes on line {line}, after the header, and is left out{others}"
        );
        let note = Note::warning(text).with_hint(Hint::KeysOfFile);
        self.aside.lock().notes.push(note);
    }
}
