//! Where the search for a table starts, and what it passes over.

use super::Prefix;
use crate::text::{
    Charset, Delimiter, End, Error, ErrorKind, Head, HeaderChoice, Hint, Note, Options, Place,
    counted, first_line, is_blank, quoted,
};

/// Where to start looking for the header, and the delimiter that Excel's `sep=` line states.
pub(super) fn find(
    prefix: Prefix<'_>,
    options: &Options,
) -> Result<Option<(Place, Option<Delimiter>)>, Error> {
    let first = lines(prefix).next();
    let stated = first.and_then(|(_, text)| stated_delimiter(text));
    let skipped = options.skip_first;
    let (line, is_header) = match options.header {
        HeaderChoice::Line(0) => {
            let message = "lines are counted from 1, so no header is on line 0";
            return Err(Error::new(ErrorKind::InvalidOption, message));
        }
        HeaderChoice::Line(line) if line <= skipped => {
            let message = format!("the header, on line {line}, is among the lines to ignore");
            let error = Error::new(ErrorKind::InvalidOption, message);
            return Err(error.with_hint(Hint::HeaderFromTop));
        }
        HeaderChoice::Line(line) => (line, true),
        _ => (
            skipped.max(stated.is_some().into()).saturating_add(1),
            false,
        ),
    };
    // Any number of blank lines costs the sample nothing.
    let mut rest = lines(prefix).skip_while(|(place, _)| place.line < line);
    let message = match rest.find(|(_, text)| is_header || !is_blank(text)) {
        Some((_, text)) if is_blank(text) => {
            let error = Error::new(ErrorKind::Empty, "the header line is blank");
            return Err(error.at_line(line).with_hint(Hint::HeaderAfterBlanks));
        }
        Some((place, _)) => return Ok(Some((place, stated))),
        None if !prefix.is_last => return Ok(None),
        None if prefix.end != End::Input => {
            let message = "no table starts in the first 32 MiB";
            return Err(Error::new(ErrorKind::Limit, message));
        }
        None if is_header => format!("there is no line {line} to hold the header"),
        None if skipped == 0 => "the input is empty".to_owned(),
        None => format!(
            "nothing is left after the first {}",
            counted(skipped, "line")
        ),
    };
    Err(Error::new(ErrorKind::Empty, message))
}

/// The start and the text of each line. An unfinished one counts if no more of it will be seen.
fn lines(prefix: Prefix<'_>) -> impl Iterator<Item = (Place, &[u8])> {
    let end = if prefix.is_last {
        End::Input
    } else {
        prefix.end
    };
    let mut offset = 0;
    (1..).map_while(move |line| {
        let place = Place { offset, line };
        let (text, length) = first_line(&prefix.bytes[offset..], end)?;
        offset += length;
        (length > 0).then_some((place, text))
    })
}

fn stated_delimiter(line: &[u8]) -> Option<Delimiter> {
    let line = line.strip_prefix(b"\"").unwrap_or(line);
    let (word, [byte, rest @ ..]) = line.split_at_checked(4)? else {
        return None;
    };
    let is_alone = rest.iter().all(|other| [*byte, b'"', b' '].contains(other));
    let delimiter = Delimiter::Byte(*byte).checked().ok();
    delimiter.filter(|_| is_alone && word.eq_ignore_ascii_case(b"sep="))
}

/// A note on the lines above the table, but for those that the user had ignored.
pub(super) fn skipped_lines(
    prefix: Prefix<'_>,
    head: &Head,
    charset: Charset,
    options: &Options,
) -> Option<Note> {
    let is_text = |&byte: &u8| !is_blank(&[byte]) && head.delimiter != Delimiter::Byte(byte);
    let (_, first) = lines(prefix)
        .take_while(|(place, _)| place.line < head.start.line)
        .skip_while(|(place, _)| place.line <= options.skip_first)
        .find(|(_, line)| line.iter().any(is_text) && stated_delimiter(line).is_none())?;
    let what = ["first row", "header"][usize::from(head.has_header())];
    let lines = counted(head.start.line - 1 - options.skip_first, "line");
    let first = quoted(&charset.excerpt(first));
    let text = format!("skipped {lines} above the {what}, starting with {first}");
    Some(Note::new(text))
}
