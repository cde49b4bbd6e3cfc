//! Works out a file's form from its start. Nothing here reads or keeps anything.

mod body;
mod header;
mod preview;
mod row_names;
mod run;
mod score;
mod start;
mod units;

use encoding_rs::UTF_8;

pub(crate) use self::body::Body;
use self::preview::{Preview, Sketch};
use super::{
    CellKind, Charset, End, Envelope, Error, Filters, Head, Note, Options, Origin, Selection,
    Syntax, late_line_feed,
};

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
    let Known {
        envelope,
        options,
        selection,
    } = *known;
    let charset = envelope
        .transcoded()
        .map(|_| UTF_8)
        .or(envelope.encoding)
        .map_or_else(|| Charset::detect(prefix.bytes), Charset::Known);
    let charset = match envelope.origin {
        Origin::Text => charset,
        _ => Charset::Converted,
    };
    let markers = options.all_markers();
    let preview = Preview::new(prefix, charset, options, &markers);
    Ok(score::find(&preview, options, selection)?.map(|head| {
        let skipped = start::skipped_lines(&preview, &head, options).map(Note::new);
        Dialect {
            syntax: preview.syntax(head.delimiter),
            top: prefix.bytes[..head.body.offset].to_vec(),
            head,
            notes: Vec::from_iter(skipped),
        }
    }))
}

/// What the rows that start with `prefix` show, unless a longer one is needed. This is a step of
/// its own because a live input's header is passed on before its first row has come.
pub fn survey(
    mut prefix: Prefix<'_>,
    dialect: &Dialect,
    values: &[usize],
    filters: &Filters,
    options: &Options,
) -> Option<Body> {
    if dialect.top.ends_with(b"\r") {
        prefix.bytes = &prefix.bytes[late_line_feed(prefix.bytes, prefix.end)?..];
    }
    let (markers, mut notated) = (options.all_markers(), values.to_vec());
    notated.sort_unstable();
    let preview = Preview {
        notated: if options.is_strict { &[] } else { &notated },
        ..Preview::new(prefix, dialect.syntax.charset, options, &markers)
    };
    body::survey(&preview, &dialect.head, values, filters, options)
}
