//! Opens a table: finds its dialect and columns, and puts a cursor at its first row.

use super::{Cursor, Role, Rules, Shape, State, ValueColumn, columns, no_numbers};
use crate::number::DecimalMark;
use crate::text::{
    Access, Column, Delimiter, Dialect, Error, Filters, HeaderChoice, Hints, Input, Note, Options,
    Origin, Prefix, Record, Selection, Splitter, TextSource, canonical, quoted, sniff, survey,
};

/// About the most cells of a batch, those that a command appends included.
const BATCH_CELLS: usize = 1 << 17;

/// The one source of batches.
pub(crate) struct Table<'a> {
    pub source: TextSource<'a>,
    pub dialect: Dialect,
    pub keys: Vec<Column>,
    filters: Filters,
    options: Options,
    /// The notes on its top that have not been taken.
    pub notes: Vec<Note>,
    /// The decimal mark of a column that has not shown one.
    pub usual_mark: DecimalMark,
    access: Access,
    /// What the parser knows at the first row.
    start: State,
    /// There once the first rows have been surveyed.
    cursor: Option<Cursor>,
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
        let hints = Hints {
            envelope: source.envelope,
            options,
            selection,
        };
        let dialect = source.look_ahead(true, |prefix| sniff(prefix, &hints))?;
        let mut dialect = dialect.expect("the last prefix decides");
        if source.envelope.origin == Origin::JsonLines {
            // The header is no line of the file.
            dialect.head.body.line = 1;
        }
        source.skip(dialect.top.len());

        let (
            file,
            Dialect {
                head,
                charset,
                top,
                notes,
            },
        ) = (&source.name, &dialect);
        let explain = |error: Error| match options.header {
            _ if error.hint().is_some() || source.envelope.origin == Origin::JsonLines => error,
            HeaderChoice::Absent => error.with_hint("with --no-header, columns go by number"),
            _ if charset.guesses(top) => {
                error.with_hint("the file is not UTF-8, and --encoding names its encoding")
            }
            _ if head.has_header() && head.start.line == 1 && head.names.list.len() > 1 => error,
            _ => error.with_hint("--header-line and --delimiter correct a wrong guess"),
        };
        let explain = |error| explain(error).in_file(file);
        let values = head.names.resolve_all(&selection.values).map_err(explain)?;
        let keys = head.names.resolve_all(&selection.keys).map_err(explain)?;
        let mut filters = Filters::default();
        for (column, text) in &selection.filters {
            let (range, text) = (
                head.names.resolve(column).map_err(explain)?,
                canonical(text),
            );
            filters
                .0
                .extend(range.map(|index| (index, text.to_string())));
        }
        let columns = columns::requested(values, head, options).map_err(explain)?;
        let by_delimiter = match head.delimiter {
            Delimiter::SEMICOLON => DecimalMark::Comma,
            _ => DecimalMark::Point,
        };
        Ok(Self {
            start: first_state(&dialect, columns, &keys),
            notes: source
                .take_notes()
                .chain(notes.iter().map(|note| note.clone().in_file(file)))
                .collect(),
            usual_mark: options.decimal_mark.unwrap_or(by_delimiter),
            source,
            dialect,
            keys,
            filters,
            options: options.clone(),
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
        table.survey(&[], selection.values.is_empty())?;
        Ok(table)
    }

    /// Looks at the first rows, unless a live input has not sent enough and `wait` is not set. If
    /// no value columns were asked for, it chooses them; those named in `known` count as numeric
    /// whatever they hold.
    pub fn survey(&mut self, known: &[&str], wait: bool) -> Result<(), Error> {
        let (dialect, filters, options) = (&self.dialect, &self.filters, &self.options);
        let values: Vec<_> = self.values().iter().map(Column::index).collect();
        let survey = |prefix: Prefix<'_>| Ok(survey(prefix, dialect, &values, filters, options));
        let Some(body) = self.source.look_ahead(wait, survey)? else {
            return Ok(());
        };
        let (file, head, mut notes) = (self.source.name.clone(), &dialect.head, Vec::new());
        for (line, text) in &body.units {
            let text = format!("skipped line {line} as a row of units: {}", quoted(text));
            notes.push(Note::new(text));
            self.start.units_lines.push(*line);
        }
        if values.is_empty() {
            let columns = columns::numeric(head, &self.keys, &body, known, options, &mut notes);
            self.start.columns = columns.map_err(|error| error.in_file(&file))?;
        }
        self.notes
            .extend(notes.into_iter().map(|note| note.in_file(&file)));
        self.usual_mark = options
            .decimal_mark
            .or(body.mark)
            .unwrap_or(self.usual_mark);
        let values = self.values();
        let used = values.iter().chain(&self.keys).map(Column::index);
        let last_used = used.chain(filters.0.iter().map(|&(index, _)| index)).max();
        let rules = Rules {
            file,
            charset: dialect.charset,
            delimiter: head.delimiter,
            names: head.names.clone(),
            first_line: head.body.line,
            shape: Shape::new(
                &head.names,
                body.width,
                last_used.map_or(0, |last| last + 1),
            ),
            most_rows: (BATCH_CELLS / (head.names.list.len() + 4)).max(16),
            keys: self.keys.clone(),
            filters: filters.clone(),
            skip_bad: options.skip_bad,
            has_hashed_rows: body.has_hashed_rows,
            shows_decimal_commas: body.mark == Some(DecimalMark::Comma),
            usual_mark: self.usual_mark,
            skips_blank_lines: self.source.envelope.origin == Origin::JsonLines,
            is_live: self.source.live,
            defers_doubts: self.access != Access::Streamed,
            scans: true,
        };
        if !rules.defers_doubts {
            self.keep_numeric_columns()?;
        }
        self.cursor = Some(Cursor::new(rules, self.start.clone()));
        Ok(())
    }

    /// Where blocks come from, and what makes batches of them. It may wait for the first rows.
    pub fn parts(&mut self) -> Result<(&mut TextSource<'a>, &mut Cursor), Error> {
        if self.cursor.is_none() {
            self.survey(&[], true)?;
        }
        let cursor = self.cursor.as_mut().expect("the last prefix decides");
        Ok((&mut self.source, cursor))
    }

    /// Goes back to the first row after the last, knowing each column's role and decimal mark.
    pub fn rewind(&mut self) -> Result<(), Error> {
        let cursor = self.cursor.take().expect("the table has been read");
        self.start.columns = cursor.columns().to_vec();
        self.keep_numeric_columns()?;
        self.cursor = Some(cursor.rewound(self.start.clone()));
        self.source.rewind(self.dialect.top.len())
    }

    fn keep_numeric_columns(&mut self) -> Result<(), Error> {
        self.start
            .columns
            .retain(|value| value.role == Role::Numbers);
        if self.start.columns.is_empty() {
            return Err(no_numbers().in_file(&self.source.name));
        }
        Ok(())
    }

    /// The names in the header, or `1`, `2` and so on if there is none.
    pub fn names(&self) -> &[String] {
        &self.dialect.head.names.list
    }

    /// The column of each cell of a row.
    pub fn values(&self) -> Vec<Column> {
        let columns = self.start.columns.iter();
        columns.map(|value| value.column.clone()).collect()
    }
}

fn first_state(dialect: &Dialect, columns: Vec<ValueColumn>, keys: &[Column]) -> State {
    let mut record = Record::default();
    if dialect.head.has_header() {
        Splitter::new(dialect.head.delimiter).split_again(dialect.header(), &mut record);
    }
    let name = |column: &Column| record.text(dialect.header(), column.index());
    let mut used = columns.iter().map(|value| &value.column).chain(keys);
    State {
        has_guessed_text: used.any(|column| dialect.charset.guesses(name(column))),
        top_rows: vec![record.texts(dialect.header()).map(<[u8]>::to_vec).collect()],
        awaits_line_feed: dialect.top.ends_with(b"\r"),
        columns,
        ..State::default()
    }
}
