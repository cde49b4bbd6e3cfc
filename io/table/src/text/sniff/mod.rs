//! Works out a file's form from its start. Nothing here reads or keeps anything.

mod body;
mod candidate;
mod choice;
mod commas;
mod header;
mod run;
mod sample;
mod score;
mod start;
mod units;

use encoding_rs::UTF_8;

pub(crate) use self::body::{Body, survey};
use self::choice::Choice;
use self::sample::{Row, Sample, column_kinds};
use super::{
    CellKind, Charset, Delimiter, End, Envelope, Error, Head, Note, Options, Origin, Selection,
    Splitter, Syntax,
};

/// In order of preference: text holds commas more often than it holds the others.
const DELIMITERS: [Delimiter; 7] = [
    Delimiter::Byte(b'\t'),
    Delimiter::SEMICOLON,
    Delimiter::Byte(b'|'),
    Delimiter::COMMA,
    Delimiter::Spaces,
    Delimiter::Gaps,
    Delimiter::None,
];
/// The scores rest on this many records, or on the second number if no run in those convinces.
const SAMPLED_ROWS: [usize; 2] = [1000, 10_030];
const MAX_UNITS_ROWS: usize = 3;

/// The start of a text.
#[derive(Clone, Copy)]
pub struct Prefix<'a> {
    pub bytes: &'a [u8],
    pub end: End,
    /// No longer one will come, so this one must decide.
    pub is_last: bool,
}

/// What is known beside the text.
pub struct Known<'a> {
    pub envelope: Envelope,
    pub options: &'a Options,
    pub selection: &'a Selection,
}

/// How a table is written, and where it starts.
#[derive(Clone, Debug)]
pub struct Dialect {
    pub syntax: Syntax,
    pub head: Head,
    /// The bytes above the first row: titles, then the header.
    pub top: Vec<u8>,
    /// What was skipped.
    pub notes: Vec<Note>,
}

impl Dialect {
    /// The header as it is written, or nothing.
    pub fn header(&self) -> &[u8] {
        &self.top[self.head.start.offset..]
    }
}

/// The dialect of the text that starts with `prefix`, unless a longer one is needed.
pub fn sniff(prefix: Prefix<'_>, known: &Known<'_>) -> Result<Option<Dialect>, Error> {
    let (envelope, options) = (known.envelope, known.options);
    let Some((from, stated)) = start::find(prefix, options)? else {
        return Ok(None);
    };
    let charset = match envelope.encoding {
        _ if envelope.origin != Origin::Text => Charset::Converted,
        _ if envelope.transcoded().is_some() => Charset::Known(UTF_8),
        Some(encoding) => Charset::Known(encoding),
        None => Charset::detect(prefix.bytes),
    };
    let syntax = |delimiter| Syntax {
        delimiter,
        escape: options.escape,
        quote: options.quote(),
        charset,
    };
    let given = options.delimiter.map(Delimiter::checked).transpose()?;
    let delimiters = given.or(stated).map_or(DELIMITERS.to_vec(), |it| vec![it]);
    let markers = &options.all_markers();
    let samples = Vec::from_iter(delimiters.into_iter().map(|delimiter| Sample {
        prefix,
        splitter: Splitter::new(syntax(delimiter)),
        is_guess: given.or(stated).is_none(),
        markers,
        notated: &[],
    }));
    for count in SAMPLED_ROWS {
        let is_wanted = |row: &Row<'_>| row.start.line <= *options.data_lines().end();
        let rows = samples.iter().map(|sample| sample.rows(from).take(count));
        let samples = &Vec::from_iter(rows.map(|it| Vec::from_iter(it.take_while(is_wanted))));
        let is_full = samples.iter().any(|rows| rows.len() == count);
        let choice = Choice {
            samples,
            is_last: is_full && count == SAMPLED_ROWS[1] || !is_full && prefix.is_last,
            options,
            selection: known.selection,
        };
        if let Some(head) = choice.head()? {
            return Ok(Some(Dialect {
                syntax: syntax(head.delimiter),
                top: prefix.bytes[..head.body.offset].to_vec(),
                notes: Vec::from_iter(start::skipped_lines(prefix, &head, charset, options)),
                head,
            }));
        } else if !is_full {
            break;
        }
    }
    Ok(None)
}
