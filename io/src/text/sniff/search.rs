//! Finds the delimiter and the header: by the requested names, or else by the shape of the rows.

use super::{
    CONVINCING_ROWS, MAX_UNITS_ROWS, Preview, SAMPLED_ROWS, by_name, by_shape, numeric_names,
    row_names, start,
};
use crate::text::{
    Delimiter, End, Error, ErrorKind, Fault, Head, HeaderChoice, MAX_RECORD_BYTES, Options, Place,
    Selection, by_number,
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
    let Some((from, stated)) = start::find(preview, options)? else {
        return Ok(None);
    };
    let given = options
        .delimiter
        .map(Delimiter::checked)
        .transpose()?
        .or(stated);
    let delimiters = given.as_ref().map_or(&DELIMITERS[..], std::slice::from_ref);
    let Some(mut head) = find_from(preview, from, delimiters, options, selection)? else {
        return Ok(None);
    };
    if options.header != HeaderChoice::Absent {
        if row_names::may_follow(preview, &head) {
            return Ok(None);
        }
        head = row_names::find(preview, from, &head, delimiters).unwrap_or(head);
        let rival = numeric_names::numbered(preview, from, &head, options);
        head.names.rival = rival.map(|rival| Box::new(rival.names));
    }
    Ok(Some(match given {
        Some(_) => head,
        None => with_trailing_delimiter(preview, head),
    }))
}

fn find_from(
    preview: &Preview<'_>,
    from: Place,
    delimiters: &[Delimiter],
    options: &Options,
    selection: &Selection,
) -> Result<Option<Head>, Error> {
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
        if options.header == HeaderChoice::Guess {
            numeric_names::check_above(preview, from, &head, selection)?;
        }
        return Ok(Some(head));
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
        .map(|guess| guess.head(preview, options))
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
        let named = numeric_names::find(preview, from, &head, options, selection, by_name);
        return Ok(Some(named.unwrap_or(head)));
    }
    Ok(Some(head))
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
