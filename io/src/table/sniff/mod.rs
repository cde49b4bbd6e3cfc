//! Works out a file's form from its start, and sets up a cursor at its first row.

mod body;
mod by_name;
mod by_shape;
mod columns;
mod sample;

pub(crate) use self::columns::no_numbers;
use self::sample::Sample;
use super::{
    Delimiter, Error, ErrorKind, Note, Options, Selection, counted,
    cursor::{Cursor, Plan},
    encoding::{Charset, canonical},
    layout::{Head, Place, Shape},
    options::HeaderChoice,
    quoted,
    select::by_number,
    source::Source,
    split::{End, Fault, MAX_RECORD_BYTES, Record, Splitter, is_blank},
};
use crate::number::{DecimalMark, Markers};

const MAX_UNITS_ROWS: usize = 3;
const FIRST_SAMPLE_BYTES: usize = 1 << 20;
/// Room for a header of the greatest length, and for what stands around it.
const LAST_SAMPLE_BYTES: usize = 2 * MAX_RECORD_BYTES;
/// A table this long under a header that lacks a name is not metadata above the right header.
const CONVINCING_ROWS: usize = 25;
/// In order of preference: text holds commas more often than it holds the others.
const DELIMITERS: [Delimiter; 6] = [
    Delimiter::Byte(b'\t'),
    Delimiter::SEMICOLON,
    Delimiter::Byte(b'|'),
    Delimiter::COMMA,
    Delimiter::Spaces,
    Delimiter::None,
];

/// A table whose header has been found.
pub(crate) struct Opening {
    pub cursor: Cursor,
    pub notes: Vec<Note>,
    /// The bytes above the first row: titles, then the header.
    pub top: Vec<u8>,
    /// The decimal mark for a column that has not shown one.
    pub usual_mark: DecimalMark,
    options: Options,
    markers: Markers,
}

impl Opening {
    /// Finds the header, and consumes `source` up to the end of it.
    pub fn new(
        source: &mut Source<'_>,
        options: &Options,
        selection: &Selection,
    ) -> Result<Self, Error> {
        let mut markers = Markers::default();
        for marker in &options.markers {
            markers.add(columns::split_marker(marker).1);
        }
        let mut charset = Charset::Guessed;
        let given_charset = source.charset;
        let found = with_sample(source, charset, &markers, true, |sample| {
            let wanted = selection.requests().flat_map(|request| request.split(".."));
            let wanted = wanted.chain(selection.filters.iter().map(|(_, text)| text.as_str()));
            charset = given_charset.unwrap_or_else(|| Charset::spelling(sample.bytes, wanted));
            let sample = Sample { charset, ..*sample };
            Ok(find_head(&sample, options, selection)?
                .map(|head| (skipped_lines(&sample, &head), head)))
        })?;
        let (skipped, head) = found.expect("the last sample decides");
        let top = source.pending()[..head.body.offset].to_vec();
        source.consume(top.len());

        let file = source.name.clone();
        let notes = skipped
            .map(|text| Note::new(format!("{file}: {text}")))
            .into_iter()
            .collect();
        let usual_mark = if head.delimiter == Delimiter::SEMICOLON {
            DecimalMark::Comma
        } else {
            DecimalMark::Point
        };
        let cursor = cursor(file, charset, head, &top, options, selection)
            .map_err(|error| error.in_file(&source.name))?;
        let usual_mark = options.decimal_mark.unwrap_or(usual_mark);
        Ok(Self {
            cursor,
            notes,
            top,
            usual_mark,
            options: options.clone(),
            markers,
        })
    }

    /// Looks at the first rows, which must be done before they are read. If no value columns were
    /// asked for, it chooses them; those named in `known` count as numeric whatever they hold.
    ///
    /// Gives `false` if a live source has not sent enough and `wait` is not set.
    pub fn survey(
        &mut self,
        source: &mut Source<'_>,
        known: &[String],
        wait: bool,
    ) -> Result<bool, Error> {
        let Cursor { plan, columns, .. } = &mut self.cursor;
        let values: Vec<_> = columns.iter().map(|value| value.column.index()).collect();
        let found = with_sample(source, plan.charset, &self.markers, wait, |sample| {
            let body = body::survey(sample, plan, &values, !self.options.no_units_rows);
            Ok(body.map(|body| {
                (
                    body.units
                        .iter()
                        .map(|&place| sample.excerpt(place))
                        .collect::<Vec<_>>(),
                    body,
                )
            }))
        })?;
        let Some((excerpts, body)) = found else {
            return Ok(false);
        };
        for (place, text) in body.units.iter().zip(excerpts) {
            self.notes.push(Note::new(format!(
                "{}: skipped line {} as a row of units: {}",
                plan.file,
                place.line,
                quoted(&text)
            )));
            plan.units_lines.push(place.line);
        }
        if columns.is_empty() {
            *columns = columns::numeric(plan, &body, known, &self.options, &mut self.notes)
                .map_err(|error| error.in_file(&plan.file))?;
        }
        let used = columns
            .iter()
            .map(|value| &value.column)
            .chain(&plan.keys)
            .map(|column| column.index());
        let needed = used
            .chain(plan.filters.iter().map(|&(index, _)| index))
            .max()
            .map_or(0, |last| last + 1);
        plan.shape = Shape::new(&plan.head.names, body.width, needed);
        self.usual_mark = self
            .options
            .decimal_mark
            .or(body.mark)
            .unwrap_or(self.usual_mark);
        Ok(true)
    }
}

/// Offers `decide` longer and longer samples of what is pending until it answers.
///
/// Unless the source is live, their lengths do not depend on how the bytes arrive.
fn with_sample<T>(
    source: &mut Source<'_>,
    charset: Charset,
    markers: &Markers,
    wait: bool,
    mut decide: impl FnMut(&Sample<'_>) -> Result<Option<T>, Error>,
) -> Result<Option<T>, Error> {
    let mut size = FIRST_SAMPLE_BYTES;
    loop {
        if source.live {
            size = source.pending().len();
        } else {
            source.fill_to(size + 1)?;
        }
        let pending = source.pending();
        let (bytes, end) = if pending.len() > size {
            (&pending[..size], End::Buffer)
        } else {
            (pending, source.end())
        };
        let is_last = end == End::Input || size >= LAST_SAMPLE_BYTES;
        let answer = decide(&Sample {
            bytes,
            end,
            is_last,
            charset,
            markers,
        })
        .map_err(|error| error.in_file(&source.name))?;
        if answer.is_some() || source.live && !wait {
            return Ok(answer);
        } else if source.live {
            source.fill()?;
        }
        size *= 2;
    }
}

/// The top of the table, unless a longer sample is needed.
fn find_head(
    sample: &Sample<'_>,
    options: &Options,
    selection: &Selection,
) -> Result<Option<Head>, Error> {
    let Some((from, stated)) = search_start(sample, options)? else {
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
            with_trailing_delimiter(sample, head)
        } else {
            head
        })
    };
    let by_name = |names: &[&str]| {
        let head = by_name::find(sample, from, delimiters, names, selection)?;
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
    let guess = by_shape::find(sample, from, delimiters, options, selection);
    let is_convincing = guess.as_ref().is_some_and(|guess| match sample.end {
        _ if wants_names => guess.rows >= CONVINCING_ROWS,
        End::Pause => !guess.is_thin() || !selection.values.is_empty(),
        End::Buffer | End::Input => true,
    });
    if !is_convincing && !sample.is_last && sample.lines(from).nth(by_shape::SAMPLED_ROWS).is_none()
    {
        return Ok(None);
    }
    if let Some(error) = over_limit(sample, from, delimiters, guess.is_some()) {
        return Err(error);
    }
    let head = guess
        .map(|guess| guess.head(sample))
        .or_else(|| by_shape::plain(sample, from, delimiters, options.header));
    let head = match head {
        Some(head) => head.map_err(|(fault, place)| sample.error(fault, place))?,
        None if sample.is_last => return Err(Error::new(ErrorKind::Empty, "the input is empty")),
        None => return Ok(None),
    };
    // A number too large for a position, such as a year, can only be a name.
    let beyond: Vec<_> = selection
        .requests()
        .filter(|request| head.names.locate(request).is_none())
        .collect();
    let retry = !beyond.is_empty() && names.is_empty() && options.header != HeaderChoice::Absent;
    let is_named = |head: &Head| {
        beyond.iter().all(|name| {
            name.split("..")
                .all(|end| head.names.list.iter().any(|real| real == end))
        })
    };
    Ok(finish(
        retry
            .then(|| by_name(&beyond))
            .flatten()
            .filter(is_named)
            .unwrap_or(head),
    ))
}

/// Where to start looking for the header, and the delimiter that Excel's `sep=` line states.
fn search_start(
    sample: &Sample<'_>,
    options: &Options,
) -> Result<Option<(Place, Option<Delimiter>)>, Error> {
    let top = Place { offset: 0, line: 1 };
    let stated = sample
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
        sample.lines(top).find(|(place, _)| place.line == line),
        options.header,
    ) {
        (Some((_, text)), HeaderChoice::Line(_)) if is_blank(text) => {
            Err(Error::new(ErrorKind::Empty, "the header line is blank")
                .at_line(line)
                .with_hint("--header-line counts blank lines too"))
        }
        (Some((place, _)), _) => Ok(Some((place, stated))),
        (None, _) if sample.is_last => Err(Error::new(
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
    sample: &Sample<'_>,
    from: Place,
    delimiters: &[Delimiter],
    has_table: bool,
) -> Option<Error> {
    let too_wide = |&delimiter| {
        sample
            .records(delimiter, from)
            .take(MAX_UNITS_ROWS)
            .find(|row| row.fault == Some(Fault::TooWide))
    };
    let too_wide = delimiters
        .iter()
        .filter(|&&delimiter| !has_table || delimiter != Delimiter::Spaces)
        .find_map(too_wide);
    if let Some(row) = too_wide {
        return Some(sample.error(Fault::TooWide, row.start));
    }
    let unbounded = Sample {
        end: End::Input,
        ..*sample
    };
    let (place, _) = unbounded
        .lines(from)
        .take(by_shape::SAMPLED_ROWS)
        .find(|(_, line)| line.len() > MAX_RECORD_BYTES)?;
    Some(sample.error(Fault::TooLong, place))
}

/// A lone column whose rows, unlike its header, end in a delimiter.
fn with_trailing_delimiter(sample: &Sample<'_>, mut head: Head) -> Head {
    let first_row = sample
        .lines(head.body)
        .map(|(_, line)| line.trim_ascii_end())
        .find(|line| !line.is_empty());
    if let (Delimiter::None, Some([.., last @ (b',' | b';' | b'|')])) = (head.delimiter, first_row)
    {
        head.delimiter = Delimiter::Byte(*last);
    }
    head
}

fn skipped_lines(sample: &Sample<'_>, head: &Head) -> Option<String> {
    let above = sample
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
        quoted(&sample.excerpt(first))
    ))
}

/// A cursor with the requested columns. Its shape is settled by the survey.
fn cursor(
    file: String,
    charset: Charset,
    head: Head,
    top: &[u8],
    options: &Options,
    selection: &Selection,
) -> Result<Cursor, Error> {
    let explain = |error: Error| match options.header {
        _ if error.hint().is_some() => error,
        HeaderChoice::Absent => error.with_hint("with --no-header, columns go by number"),
        _ if charset.guesses(top) => {
            error.with_hint("the file is not UTF-8, and --encoding names its encoding")
        }
        _ if head.has_header() && head.start.line == 1 && head.names.list.len() > 1 => error,
        _ => error.with_hint("--header-line and --delimiter correct a wrong guess"),
    };
    let values = head.names.resolve_all(&selection.values).map_err(explain)?;
    let keys = head.names.resolve_all(&selection.keys).map_err(explain)?;
    let mut filters = Vec::new();
    for (column, text) in &selection.filters {
        filters.extend(
            head.names
                .resolve(column)
                .map_err(explain)?
                .map(|index| (index, canonical(text).into_owned())),
        );
    }
    let columns = columns::requested(values, &head, options)?;

    let (bytes, mut record) = (&top[head.start.offset..], Record::default());
    let is_split = head.has_header()
        && Splitter::new(head.delimiter)
            .split(bytes, End::Input, &mut record)
            .is_ok();
    let header = record
        .texts(bytes)
        .filter(|_| is_split)
        .map(<[u8]>::to_vec)
        .collect();
    let shape = Shape::new(&head.names, head.names.list.len(), 0);
    let plan = Plan {
        file,
        charset,
        head,
        shape,
        keys,
        filters,
        units_lines: Vec::new(),
        skip_bad: options.skip_bad,
    };
    Ok(Cursor::new(plan, columns, header))
}
