//! Finds the delimiter and the header: by the requested names, or else by the shape of the rows.

use super::{CONVINCING_ROWS, MAX_UNITS_ROWS, Preview, SAMPLED_ROWS, by_name, by_shape, doubts};
use crate::text::{
    Delimiter, End, Error, ErrorKind, Fault, Head, HeaderChoice, MAX_RECORD_BYTES, Options, Place,
    Selection, by_number, counted, is_blank, quoted,
};

/// In order of preference: text holds commas more often than it holds the others.
const DELIMITERS: [Delimiter; 7] = [
    Delimiter::Byte(b'\t'),
    Delimiter::SEMICOLON,
    Delimiter::Byte(b'|'),
    Delimiter::COMMA,
    Delimiter::Gaps,
    Delimiter::Spaces,
    Delimiter::None,
];

/// The top of the table, unless a longer preview is needed.
pub(super) fn find(
    preview: &Preview<'_>,
    options: &Options,
    selection: &Selection,
) -> Result<Option<Head>, Error> {
    let Some((from, stated)) = search_start(preview, options)? else {
        return Ok(None);
    };
    let given = options
        .delimiter
        .map(Delimiter::checked)
        .transpose()?
        .or(stated);
    let delimiters = given.as_ref().map_or(&DELIMITERS[..], std::slice::from_ref);
    let finish = |head| {
        Some(if given.is_none() {
            with_trailing_delimiter(preview, head)
        } else {
            head
        })
    };
    let by_name = |names: &[&str]| {
        let head = by_name::find(preview, from, delimiters, names, selection)?;
        (options.header == HeaderChoice::Guess || head.start == from).then_some(head)
    };

    let names: Vec<_> = selection
        .requests()
        .filter(|request| by_number(request).is_none())
        .collect();
    let wants_names = !names.is_empty() && options.header != HeaderChoice::Absent;
    if let Some(head) = wants_names.then(|| by_name(&names)).flatten() {
        return Ok(finish(head));
    }
    let guess = by_shape::find(preview, from, delimiters, options, selection);
    let is_convincing = guess.as_ref().is_some_and(|guess| match preview.end {
        _ if wants_names => guess.rows >= CONVINCING_ROWS,
        End::Pause if options.skip_bad && guess.rests_on_one_row() => false,
        End::Pause => !guess.is_thin() || !selection.values.is_empty(),
        End::Buffer | End::Input => true,
    });
    if !is_convincing && !preview.is_last && preview.lines(from).nth(SAMPLED_ROWS).is_none() {
        return Ok(None);
    }
    if let Some(error) = over_limit(preview, from, delimiters, guess.is_some()) {
        return Err(error);
    }
    let head = guess
        .map(|guess| guess.head(preview, options.skip_bad))
        .or_else(|| by_shape::plain(preview, from, delimiters, options.header));
    let head = match head {
        Some(head) => head.map_err(|(fault, place)| preview.error(fault, place))?,
        None if preview.is_last => return Err(Error::new(ErrorKind::Empty, "the input is empty")),
        None => return Ok(None),
    };
    if wants_names && options.header == HeaderChoice::Guess && !head.has_header() {
        // A header that its rows do not fit is better reported than passed over as a title.
        let misfit = by_name::find(preview, from, &[head.delimiter], &names, selection);
        if let Some(misfit) = misfit.filter(|misfit| misfit.body.line <= head.start.line) {
            return Ok(Some(misfit));
        }
    }
    if names.is_empty() && options.header != HeaderChoice::Absent {
        let named = by_numeric_names(preview, &head, selection, by_name);
        return Ok(finish(named.unwrap_or(head)));
    }
    Ok(finish(head))
}

/// A number is a name if it is too large for a position, as a year is, or stands beside a label.
fn by_numeric_names(
    preview: &Preview<'_>,
    head: &Head,
    selection: &Selection,
    by_name: impl Fn(&[&str]) -> Option<Head>,
) -> Option<Head> {
    let is_labelled = !head.has_header() && doubts::is_labelled(preview, head);
    let is_name = |request: &&str| is_labelled || head.names.locate(request).is_none();
    let names: Vec<_> = selection.requests().filter(is_name).collect();
    let named = (!names.is_empty()).then(|| by_name(&names))??;
    let mut ends = names.iter().flat_map(|name| name.split(".."));
    ends.all(|end| named.names.list.iter().any(|real| real == end))
        .then_some(named)
}

/// Where to start looking for the header, and the delimiter that Excel's `sep=` line states.
fn search_start(
    preview: &Preview<'_>,
    options: &Options,
) -> Result<Option<(Place, Option<Delimiter>)>, Error> {
    let top = Place { offset: 0, line: 1 };
    let stated = preview
        .lines(top)
        .next()
        .and_then(|(_, line)| stated_delimiter(line));
    let line = match options.header {
        HeaderChoice::Line(0) => {
            return Err(Error::new(
                ErrorKind::InvalidOption,
                "lines are counted from 1, so no header is on line 0",
            ));
        }
        HeaderChoice::Line(line) => line,
        _ if stated.is_some() => 2,
        _ => return Ok(Some((top, None))),
    };
    match (
        preview.lines(top).find(|(place, _)| place.line == line),
        options.header,
    ) {
        (Some((_, text)), HeaderChoice::Line(_)) if is_blank(text) => {
            Err(Error::new(ErrorKind::Empty, "the header line is blank")
                .at_line(line)
                .with_hint("--header-line counts blank lines too"))
        }
        (Some((place, _)), _) => Ok(Some((place, stated))),
        (None, _) if preview.is_last => Err(Error::new(
            ErrorKind::Empty,
            format!("there is no line {line} to hold the header"),
        )),
        (None, _) => Ok(None),
    }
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

/// The error for a record over a limit, which would otherwise pass for a title.
fn over_limit(
    preview: &Preview<'_>,
    from: Place,
    delimiters: &[Delimiter],
    has_table: bool,
) -> Option<Error> {
    let too_wide = |&delimiter| {
        preview
            .records(delimiter, from)
            .take(MAX_UNITS_ROWS)
            .find(|row| row.fault == Some(Fault::TooWide))
    };
    let too_wide = delimiters
        .iter()
        .filter(|&&delimiter| !has_table || !delimiter.is_white_space())
        .find_map(too_wide);
    if let Some(row) = too_wide {
        return Some(preview.error(Fault::TooWide, row.start));
    }
    let unbounded = Preview {
        end: End::Input,
        ..*preview
    };
    let (place, _) = unbounded
        .lines(from)
        .take(SAMPLED_ROWS)
        .find(|(_, line)| line.len() > MAX_RECORD_BYTES)?;
    Some(preview.error(Fault::TooLong, place))
}

/// A lone column whose rows, unlike its header, end in a delimiter.
fn with_trailing_delimiter(preview: &Preview<'_>, mut head: Head) -> Head {
    let first_row = preview
        .lines(head.body)
        .map(|(_, line)| line.trim_ascii_end())
        .find(|line| !line.is_empty());
    if let (Delimiter::None, Some([.., last @ (b',' | b';' | b'|')])) = (head.delimiter, first_row)
    {
        head.delimiter = Delimiter::Byte(*last);
    }
    head
}

pub(super) fn skipped_lines(preview: &Preview<'_>, head: &Head) -> Option<String> {
    let above = preview
        .lines(Place { offset: 0, line: 1 })
        .take_while(|(place, _)| place.line < head.start.line);
    let is_text = |line: &[u8]| {
        !line
            .iter()
            .all(|&byte| is_blank(&[byte]) || head.delimiter == Delimiter::Byte(byte))
    };
    let (first, _) = above
        .into_iter()
        .find(|(_, line)| is_text(line) && stated_delimiter(line).is_none())?;
    let what = if head.has_header() {
        "header"
    } else {
        "first row"
    };
    let lines = counted(head.start.line - 1, "line");
    Some(format!(
        "skipped {lines} above the {what}, starting with {}",
        quoted(&preview.excerpt(first))
    ))
}
