//! Tells JSON lines from a table of text, which may well have some JSON above its header.

use serde::de::IgnoredAny;

use super::object::{Objects, check_depth, not_lines};
use crate::text::{
    End, Error, ErrorKind, HeaderChoice, Names, Options, Prefix, Selection, Spelling, first_line,
    is_blank, signature::not_text,
};

/// So many objects in a row are not metadata. A live input has as long to show the requested keys.
const CONVINCING_LINES: usize = 25;
/// The guess rests on this many lines.
const SAMPLED_LINES: usize = 1000;

/// Whether the text that starts with `prefix` is JSON lines, unless a longer one is needed.
pub(in crate::text) fn is_json_lines(
    mut prefix: Prefix<'_>,
    options: &Options,
    selection: &Selection,
) -> Result<Option<bool>, Error> {
    // Only text has these.
    if options.delimiter.is_some() || options.header != HeaderChoice::Guess {
        return Ok(Some(false));
    }
    let undecided = Ok(prefix.is_last.then_some(false));
    for _ in 0..options.skip_first {
        match first_line(prefix.bytes, prefix.end) {
            Some((_, length @ 1..)) => prefix.bytes = &prefix.bytes[length..],
            _ => return undecided,
        }
    }
    // A port may be joined in the middle of an object, which is then a bad line.
    if let Some((line, length)) = first_line(prefix.bytes, prefix.end)
        && options.skip_bad
        && line.ends_with(b"}")
        && !line.trim_ascii_start().starts_with(b"{")
    {
        prefix.bytes = &prefix.bytes[length..];
    }
    prefix.bytes = prefix.bytes.trim_ascii_start();
    match prefix.bytes.first() {
        Some(b'{' | b'[') => {}
        Some(_) => return Ok(Some(false)),
        None => return undecided,
    }
    let lines: Vec<_> = filled_lines(prefix).take(SAMPLED_LINES).collect();
    let is_all = prefix.is_last || lines.len() == SAMPLED_LINES;
    let opens = |line: &&&[u8]| line.starts_with(b"{");
    let (top, rest) = lines.split_at(lines.iter().take_while(opens).count());

    let mut objects = Objects::default();
    let is_object = |line: &&&[u8]| match objects.read(&String::from_utf8_lossy(line)) {
        Ok(()) => true,
        Err(error) => error.kind() == ErrorKind::Limit,
    };
    if top.iter().take(CONVINCING_LINES).filter(is_object).count() == 0 {
        return refuse_document(prefix, is_all).map(|is_text| is_text.then_some(false));
    }
    // A table under the objects takes a header and a row. One stray line is a bad line.
    Ok(if top.len() >= CONVINCING_LINES {
        Some(true)
    } else if rest.len() > 1 && !rest.iter().any(|line| opens(&line)) {
        Some(false)
    } else {
        let is_asked_for = prefix.end == End::Pause && has_requests(&objects, selection);
        (is_all || is_asked_for || rest.len() >= CONVINCING_LINES).then_some(true)
    })
}

/// The whole lines that are not blank, without their indent.
fn filled_lines(Prefix { mut bytes, end, .. }: Prefix<'_>) -> impl Iterator<Item = &[u8]> {
    let lines = std::iter::from_fn(move || {
        let (line, length) = first_line(bytes, end).filter(|&(_, length)| length > 0)?;
        bytes = &bytes[length..];
        Some(line.trim_ascii_start())
    });
    lines.filter(|line| !is_blank(line))
}

fn has_requests(objects: &Objects, selection: &Selection) -> bool {
    let names = Names::new(objects.keys.iter().cloned().collect());
    let is_there = |request| names.locate(request, Spelling::Whole).is_some();
    !objects.keys.is_empty() && selection.requests().all(is_there)
}

/// Refuses JSON that is not one object a line. Otherwise it says whether the text is known to be
/// something else.
fn refuse_document(prefix: Prefix<'_>, is_all: bool) -> Result<bool, Error> {
    let Prefix { bytes, end, .. } = prefix;
    let has_line = first_line(bytes, end).is_some();
    let mut values = serde_json::Deserializer::from_slice(bytes).into_iter::<IgnoredAny>();
    while let Some(value) = values.next() {
        // Rows such as `[0,1,0]` and `{"a":1} 5` are JSON too, but make a table.
        let rest = bytes[values.byte_offset()..].trim_ascii_start();
        let is_document = is_blank(rest) || rest.starts_with(b"{") || rest.starts_with(b"[{");
        if !value.map_or_else(|error| error.is_eof(), |_| is_document) {
            // A line that is not whole yet may still be an object, with words that are no JSON.
            return Ok(is_all || has_line);
        } else if is_blank(rest) {
            break;
        }
    }
    check_depth(bytes)?;
    match bytes[0] {
        b'[' if is_all || end == End::Buffer => Err(not_text(
            "a JSON array that does not start with an object, or is not all of the file",
        )),
        b'{' if is_all && has_line => Err(not_lines()),
        _ => Ok(is_all),
    }
}
