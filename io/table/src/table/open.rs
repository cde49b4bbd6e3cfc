//! Opens a table: finds its dialect, and the columns that are asked for.

use super::{Candidate, Cursor, Request, Role, Setup, State, no_numbers};
use crate::number::DecimalMark;
use crate::text::{
    Access, Column, Dialect, Error, ErrorKind, HeaderChoice, Hint, Input, Known, Note, Options,
    Origin, Prefix, Record, Selection, Splitter, TextSource, is_binary, sniff, stored::Stored,
};

/// JSON lines are looked for under up to this many others, such as a device prints as it starts.
const TITLE_LINES: usize = 100;

/// The one source of batches.
pub struct Table<'a> {
    /// Where its blocks come from.
    pub source: TextSource<'a>,
    /// How it is written.
    pub dialect: Dialect,
    /// What is asked of it.
    pub request: Request,
    /// What makes a value column of any of its columns.
    pub setup: Setup,
    /// The survey is to choose the value columns, as none were asked for.
    pub chooses_values: bool,
    /// Once it has, the columns that may hold numbers, whether they were chosen or not.
    pub candidates: Vec<Candidate>,
    /// The cells of its first row of units.
    pub units: Vec<String>,
    /// The notes on its top that have not been taken.
    pub notes: Vec<Note>,
    /// The decimal mark of a column that has not shown one.
    pub usual_mark: DecimalMark,
    /// How many of the notes are those of the survey.
    pub(super) surveyed_notes: usize,
    pub(super) access: Access,
    /// What the parser knows at the first row.
    pub(super) start: State,
    /// There once the first rows have been surveyed.
    pub(super) cursor: Option<Cursor>,
}

impl<'a> Table<'a> {
    /// Reads up to the end of the header. [`Self::survey`] or [`Self::parts`] goes on from there.
    pub fn open(
        input: Input<'a>,
        options: &Options,
        selection: &Selection,
        access: Access,
    ) -> Result<Self, Error> {
        let mut source = TextSource::open(input, options, selection, access)?;
        let options = &source.envelope.origin.options(options);
        let known = Known {
            envelope: source.envelope,
            options,
            selection,
        };
        let dialect = source.look_ahead(true, |prefix| sniff(prefix, &known))?;
        let mut dialect = dialect.expect("the last prefix decides");
        if source.envelope.origin.is_records() {
            // The header is no line of the file.
            dialect.head.body.line = 1 + (source.stored.as_ref()).map_or(0, Stored::skipped);
        }

        let (file, head, mut notes) = (source.name.clone(), &dialect.head, dialect.notes.clone());
        if head.has_row_names {
            let text = "the header is one cell short, so the first column is read as row names";
            notes.push(Note::new(text.to_owned()));
        }
        let mut explain = |error| explain(error, &mut source, &dialect, options).in_file(&file);
        let resolve = |text: &str| {
            let indices = head.names.resolve(text, options.spelling(), &mut notes);
            indices.map_err(&mut explain)
        };
        let (request, values) = Request::new(selection, &head.names, resolve)?;
        let setup = Setup::new(head, options.clone(), &mut notes).map_err(explain)?;
        if let (Some(stored), Some(time)) = (&mut source.stored, &request.time) {
            stored.mark_dates(time.indices[0], &time.format);
        }
        let notes = notes.into_iter().map(|note| note.in_file(&file));
        source.skip(&dialect.top);
        Ok(Self {
            start: first_state(&dialect, &values, &request, &setup),
            notes: source.take_notes().chain(notes).collect(),
            usual_mark: options.decimal_mark.unwrap_or(head.delimiter.usual_mark()),
            source,
            dialect,
            request,
            setup,
            chooses_values: selection.values.is_empty(),
            candidates: Vec::new(),
            units: Vec::new(),
            surveyed_notes: 0,
            access,
            cursor: None,
        })
    }

    /// Opens a table whose rows are answered as they come. Its header is passed on at once, unless
    /// the rows must say which columns to use.
    pub fn streamed(
        input: Input<'a>,
        options: &Options,
        selection: &Selection,
    ) -> Result<Self, Error> {
        let mut table = Self::open(input, options, selection, Access::Streamed)?;
        table.survey_with(&|_| false, table.chooses_values)?;
        Ok(table)
    }

    /// Where blocks come from, and what makes batches of them. It may wait for the first rows.
    pub fn parts(&mut self) -> Result<(&mut TextSource<'a>, &mut Cursor), Error> {
        if self.cursor.is_none() {
            self.survey()?;
        }
        let cursor = self.cursor.as_mut().expect("the last prefix decides");
        Ok((&mut self.source, cursor))
    }

    /// Goes back to the first row after the last, knowing each column's role and decimal mark.
    pub fn rewind(&mut self) -> Result<(), Error> {
        let cursor = self.cursor.take().expect("the table has been read");
        self.start.columns = cursor.columns().to_vec();
        // Each mark now holds from the first line.
        (self.start.columns.iter_mut()).for_each(|value| value.settled_on = None);
        self.start.date_order = cursor.parser.state.date_order;
        self.keep_numeric_columns()?;
        self.cursor = Some(cursor.rewound(self.start.clone()));
        self.source.rewind(self.dialect.top.len())
    }

    pub(super) fn keep_numeric_columns(&mut self) -> Result<(), Error> {
        let columns = &mut self.start.columns;
        columns.retain(|value| value.role == Role::Numbers);
        match columns.is_empty() {
            true => Err(no_numbers(&[]).in_file(&self.source.name)),
            false => Ok(()),
        }
    }

    /// Has a stored table read only the columns in use, and make no text of its rows.
    pub fn spare_unused_columns(&mut self) {
        let values = self.start.columns.iter().map(|value| value.column.index());
        if let Some(stored) = &mut self.source.stored {
            stored.read_only(values.chain(self.request.used()));
        }
    }

    /// Whether it has been read to its end once.
    pub fn is_rewound(&self) -> bool {
        self.cursor.as_ref().is_some_and(|cursor| cursor.is_rewound)
    }

    /// Whether the input is a workbook, JSON or Parquet.
    pub fn is_converted(&self) -> bool {
        self.source.envelope.origin != Origin::Text
    }

    /// The names in the header, or `1`, `2` and so on if there is none.
    pub fn names(&self) -> &[String] {
        &self.dialect.head.names.list
    }

    /// The column of each cell of a row.
    pub fn values(&self) -> Vec<Column> {
        let columns = self.start.columns[..self.start.width()].iter();
        columns.map(|value| value.column.clone()).collect()
    }
}

/// Adds to the error for a request what may have led to the wrong header.
fn explain(
    error: Error,
    source: &mut TextSource<'_>,
    dialect: &Dialect,
    options: &Options,
) -> Error {
    let (head, line, origin) = (
        &dialect.head,
        dialect.head.start.line,
        source.envelope.origin,
    );
    let is_object = |line: &[u8]| line.starts_with(b"{\"") && line.trim_ascii_end().ends_with(b"}");
    let above_json = |prefix: Prefix<'_>| {
        let mut lines = prefix.bytes.split(|&byte| byte == b'\n').take(TITLE_LINES);
        Ok(Some(lines.position(is_object).unwrap_or(0)))
    };
    let hint = match (options.header, source.look_ahead(false, above_json)) {
        _ if origin.is_records() => return error,
        // Without the name, another line may be taken for the header.
        (HeaderChoice::Guess, _) if line > 1 && error.first_hint() == Some(&Hint::ByNumber) => {
            Hint::ByNumberUnder(line)
        }
        _ if is_binary(&dialect.top) => {
            return Error::new(
                ErrorKind::Encoding,
                "this is binary data, not a table of text",
            );
        }
        _ if error.hint().is_some() => return error,
        _ if source.has_other_sheets() => Hint::OtherSheetOrHeader,
        (_, Ok(Some(above @ 1..))) if origin == Origin::Text => Hint::JsonBelow(above),
        (HeaderChoice::Absent, _) => Hint::NumberedColumns,
        _ if dialect.syntax.charset.guesses(&dialect.top) => Hint::NotUtf8,
        _ if head.has_header() && line == 1 && head.names.list.len() > 1 => return error,
        _ => Hint::WrongGuess,
    };
    error.with_hint(hint)
}

fn first_state(dialect: &Dialect, values: &[Column], request: &Request, setup: &Setup) -> State {
    let (header, mut record) = (dialect.header(), Record::default());
    if dialect.head.has_header() {
        Splitter::new(dialect.syntax).split_again(header, &mut record);
    }
    let unnamed = usize::from(dialect.head.has_row_names);
    let name = |column: &Column| record.text(header, column.index().saturating_sub(unnamed));
    let mut used = values.iter().chain(&request.keys);
    let compared = request.comparisons.iter().map(|(column, ..)| column);
    State {
        columns: values.iter().map(|own| setup.requested(own)).collect(),
        compared: compared.map(|own| setup.requested(own)).collect(),
        has_guessed_name: used.any(|column| dialect.syntax.charset.guesses(name(column))),
        top_rows: vec![record.texts(header).map(<[u8]>::to_vec).collect()],
        awaits_line_feed: dialect.top.ends_with(b"\r"),
        ..State::default()
    }
}
