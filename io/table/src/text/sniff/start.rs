//! Where the search for a table starts, and what it passes over.

use super::Preview;
use crate::text::{
    Delimiter, End, Error, ErrorKind, Head, HeaderChoice, Hint, Options, Place, counted, is_blank,
    line_breaks, quoted,
};

const TOP: Place = Place { offset: 0, line: 1 };

/// Where to start looking for the header, and the delimiter that Excel's `sep=` line states.
pub(super) fn find(
    preview: &Preview<'_>,
    options: &Options,
) -> Result<Option<(Place, Option<Delimiter>)>, Error> {
    // Each guess would go through all the blank lines, and find nothing.
    if preview.end == End::Buffer && is_blank(preview.bytes) {
        let message = "the first 32 MiB, in which a table must start, are blank";
        let error = Error::new(ErrorKind::Limit, message);
        return if preview.is_last {
            Err(error)
        } else {
            Ok(None)
        };
    }
    let first_line = preview.lines(TOP).next();
    let stated = first_line.and_then(|(_, line)| stated_delimiter(line));
    let skipped = options.skip_first;
    let line = match options.header {
        HeaderChoice::Line(0) => {
            let message = "lines are counted from 1, so no header is on line 0";
            return Err(Error::new(ErrorKind::InvalidOption, message));
        }
        HeaderChoice::Line(line) if line <= skipped => {
            let message = format!("the header, on line {line}, is among the lines to ignore");
            return Err(
                Error::new(ErrorKind::InvalidOption, message).with_hint(Hint::HeaderFromTop)
            );
        }
        HeaderChoice::Line(line) => line,
        _ if skipped > 0 => skipped.saturating_add(1),
        _ if stated.is_some() => 2,
        _ => {
            // Any number of blank lines costs the sample nothing.
            let text = preview
                .bytes
                .iter()
                .position(|&byte| !is_blank(&[byte]))
                .unwrap_or(0);
            let offset =
                memchr::memrchr2(b'\n', b'\r', &preview.bytes[..text]).map_or(0, |end| end + 1);
            let line = 1 + line_breaks(&preview.bytes[..offset]);
            return Ok(Some((Place { offset, line }, None)));
        }
    };
    let found = preview.lines(TOP).find(|(place, _)| place.line == line);
    // The guess needs rows after that line too.
    let is_near_end = |place: Place| {
        preview.end == End::Buffer && !preview.is_last && 2 * place.offset > preview.bytes.len()
    };
    let (kind, message) = match (found, options.header) {
        (Some((_, text)), HeaderChoice::Line(_)) if is_blank(text) => {
            return Err(Error::new(ErrorKind::Empty, "the header line is blank")
                .at_line(line)
                .with_hint(Hint::HeaderAfterBlanks));
        }
        (Some((place, _)), _) => return Ok((!is_near_end(place)).then_some((place, stated))),
        (None, _) if !preview.is_last => return Ok(None),
        (None, _) if preview.end != End::Input => (
            ErrorKind::Limit,
            format!("line {line} is past the first 32 MiB, in which a table must start"),
        ),
        (None, HeaderChoice::Guess | HeaderChoice::Absent) if skipped > 0 => (
            ErrorKind::Empty,
            format!(
                "nothing is left after the first {}",
                counted(skipped, "line")
            ),
        ),
        (None, _) => (
            ErrorKind::Empty,
            format!("there is no line {line} to hold the header"),
        ),
    };
    Err(Error::new(kind, message))
}

fn stated_delimiter(line: &[u8]) -> Option<Delimiter> {
    let line = line.strip_prefix(b"\"").unwrap_or(line);
    let (&byte, rest) = line
        .get(4..)
        .filter(|_| line[..4].eq_ignore_ascii_case(b"sep="))?
        .split_first()?;
    let is_alone = rest.iter().all(|other| [byte, b'"', b' '].contains(other));
    Delimiter::Byte(byte).checked().ok().filter(|_| is_alone)
}

/// A note on the lines above the table, but for those that the user had ignored.
pub(super) fn skipped_lines(
    preview: &Preview<'_>,
    head: &Head,
    options: &Options,
) -> Option<String> {
    let mut above = preview
        .lines(TOP)
        .take_while(|(place, _)| place.line < head.start.line)
        .skip_while(|(place, _)| place.line <= options.skip_first);
    let is_text = |line: &[u8]| {
        !line
            .iter()
            .all(|&byte| is_blank(&[byte]) || head.delimiter == Delimiter::Byte(byte))
    };
    let (first, _) = above.find(|(_, line)| is_text(line) && stated_delimiter(line).is_none())?;
    let what = if head.has_header() {
        "header"
    } else {
        "first row"
    };
    let lines = counted(head.start.line - 1 - options.skip_first, "line");
    Some(format!(
        "skipped {lines} above the {what}, starting with {}",
        quoted(&preview.excerpt(first))
    ))
}
