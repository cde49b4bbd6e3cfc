//! Works out a file's form from its start, and sets up a cursor at its first row.

mod body;
mod by_name;
mod by_shape;
mod columns;
mod doubts;
mod gaps;
mod head;
mod sample;

pub(crate) use self::columns::no_numbers;
use self::sample::Sample;
use super::{
    Delimiter, Error, Note, Options, Selection,
    cursor::{Cursor, Plan},
    encoding::{Charset, canonical},
    layout::{Head, Shape},
    options::HeaderChoice,
    quoted,
    source::Source,
    split::{End, MAX_RECORD_BYTES, Record, Splitter},
};
use crate::number::{DecimalMark, Markers};

const MAX_UNITS_ROWS: usize = 3;
const FIRST_SAMPLE_BYTES: usize = 1 << 20;
/// Room for a header of the greatest length, and for what stands around it.
const LAST_SAMPLE_BYTES: usize = 2 * MAX_RECORD_BYTES;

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
        let (given_charset, file) = (source.charset, source.name.clone());
        let found = with_sample(source, charset, &markers, true, |sample| {
            let wanted = selection.requests().flat_map(|request| request.split(".."));
            let wanted = wanted.chain(selection.filters.iter().map(|(_, text)| text.as_str()));
            charset = given_charset.unwrap_or_else(|| Charset::spelling(sample.bytes, wanted));
            let sample = Sample { charset, ..*sample };
            Ok(head::find(&sample, options, selection)?.map(|head| {
                let skipped = head::skipped_lines(&sample, &head);
                let skipped = skipped.map(|text| Note::new(format!("{file}: {text}")));
                let doubt = doubts::first_row(&sample, &head, options, selection, &file);
                (skipped.into_iter().chain(doubt).collect(), head)
            }))
        })?;
        let (notes, head) = found.expect("the last sample decides");
        let top = source.pending()[..head.body.offset].to_vec();
        source.consume(top.len());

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
        plan.has_hashed_rows = body.has_hashed_rows;
        plan.shows_decimal_commas = body.mark == Some(DecimalMark::Comma);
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
        has_hashed_rows: false,
        shows_decimal_commas: false,
        skip_bad: options.skip_bad,
    };
    Ok(Cursor::new(plan, columns, header))
}
