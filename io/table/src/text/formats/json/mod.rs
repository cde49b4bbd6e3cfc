//! JSON lines as a stored table: a column for each key, and a row for each line.

mod array;
mod detect;
mod object;

use std::io::{BufRead, BufReader, Read};

use encoding_rs::Encoding;

use super::{Row, RowKind, Spool, spool::Rows};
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
        skipped: options.skip_bad.then(Skipped::default),
        aside,
    };
    let (mut spool, mut failure) = (Spool::new(), None);
    let has_more = |lines: &Lines<'_>| {
        let is_due = arrived.is_none_or(|count| lines.number < count);
        !lines.has_ended && (is_due || lines.objects.keys.is_empty())
    };
    while has_more(&lines) && failure.is_none() {
        match lines.read() {
            Ok(Line::Object) => {
                spool.push(RowKind::Data, &lines.objects.row)?;
                if spool.size() > SPARSE_BYTES.max(SPARSE_RATIO * lines.bytes) {
                    let message = "the objects share so few keys that their table is over the limit of 100 times their size";
                    return Err(Error::new(ErrorKind::Limit, message).at_line(lines.number));
                }
            }
            Ok(Line::Other) => spool.push(RowKind::Blank, &Row::default())?,
            Ok(Line::End) => {}
            // The rows before it are still answered.
            Err(error) if live && !lines.objects.keys.is_empty() => failure = Some(error),
            Err(error) => return Err(error),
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

enum Line {
    Object,
    /// Blank, or passed over.
    Other,
    End,
}

struct Lines<'a> {
    text: BufReader<Stream<'a>>,
    /// What has come of the next line.
    line: Vec<u8>,
    /// How many have been read, and their length.
    number: u64,
    bytes: u64,
    has_ended: bool,
    encoding: &'static Encoding,
    objects: Objects,
    skip_first: u64,
    /// There if bad lines are passed over.
    skipped: Option<Skipped>,
    aside: Aside,
}

#[derive(Default)]
struct Skipped {
    count: u64,
    /// How many of them a note has told of.
    told: u64,
    first: Option<Error>,
}

impl Lines<'_> {
    /// Waits for one line, and adds it and up to the `most` that came with it.
    fn add_arrived(&mut self, width: usize, most: usize, rows: &mut Rows) -> Result<(), Error> {
        while !self.has_ended
            && (rows.is_empty()
                || rows.has_room(RowKind::Data, most) && self.text.buffer().contains(&b'\n'))
        {
            let known = self.objects.keys.len();
            match self.read()? {
                Line::Object => rows.push(RowKind::Data, &self.objects.row),
                Line::Other => rows.push(RowKind::Blank, &Row::default()),
                Line::End => break,
            }
            // A live input may never end, so its first bad line is told at once.
            if (self.skipped.as_ref()).is_some_and(|skipped| skipped.told == 0) {
                self.tell_skipped();
            }
            (known..self.objects.keys.len()).for_each(|index| self.tell_late(index, width));
        }
        Ok(())
    }

    fn read(&mut self) -> Result<Line, Error> {
        // Two more bytes make room for the line ending.
        let room = MAX_RECORD_BYTES + 2 - self.line.len();
        let read = (&mut self.text)
            .take(room as u64)
            .read_until(b'\n', &mut self.line);
        let is_full = read.map_err(read_failure)? == room;
        if self.line.is_empty() {
            self.has_ended = true;
            self.tell_skipped();
            return Ok(Line::End);
        }
        self.number += 1;
        self.bytes += self.line.len() as u64;
        let outcome = if is_full && !self.line.ends_with(b"\n") {
            Err(Error::new(
                ErrorKind::Limit,
                "the line is over the limit of 16 MiB",
            ))
        } else {
            self.parse()
        };
        self.line.clear();
        match (
            outcome.map_err(|error| error.at_line(self.number)),
            &mut self.skipped,
        ) {
            (Ok(line), _) => Ok(line),
            (Err(error), _) if error.kind() == ErrorKind::Limit => Err(error),
            // Passing over joined objects would lose good rows.
            (Err(error), None) if error.first_hint() == Some(&Hint::JsonLines) => Err(error),
            (Err(error), None) => Err(error.and_hint(Hint::SkipBad)),
            (Err(error), Some(skipped)) => {
                skipped.count += 1;
                skipped.first.get_or_insert(error);
                Ok(Line::Other)
            }
        }
    }

    fn parse(&mut self) -> Result<Line, Error> {
        if self.number <= self.skip_first || is_blank(&self.line) {
            return Ok(Line::Other);
        }
        let text = self
            .encoding
            .decode_without_bom_handling_and_without_replacement(&self.line);
        let text = text.ok_or_else(|| {
            let message = format!("the line is not valid {}", self.encoding.name());
            Error::new(ErrorKind::Encoding, message).with_hint(Hint::OtherEncoding)
        })?;
        // Joined files bring their byte-order marks along.
        self.objects.read(text.trim_start_matches('\u{feff}'))?;
        Ok(Line::Object)
    }

    fn tell_skipped(&mut self) {
        if let Some(Skipped {
            count,
            told,
            first: Some(first),
        }) = &mut self.skipped
            && told < count
        {
            let which = if *count == 1 { "" } else { ", the first" };
            let text = format!(
                "skipped {}{which} at {first:#}",
                counted(*count, "bad line")
            );
            self.aside.lock().notes.push(Note::warning(text));
            *told = *count;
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
