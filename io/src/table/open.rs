//! Opens a table: finds its dialect and columns, and puts a cursor at its first row.

use super::{
    Cursor,
    cells::{Role, ValueColumn},
    columns::{self, no_numbers},
    parser::State,
    rules::{Rules, Schema},
    shape::Shape,
};
use crate::{
    number::DecimalMark,
    text::{
        Column, Delimiter, Error, Input, Note, Options, Selection, quoted,
        sniff::{Hints, sniff, survey},
        source::{Access, Source},
        split::{Record, Splitter},
    },
};

/// The one source of batches.
pub(crate) struct Table<'a> {
    pub source: Source<'a>,
    pub schema: Schema,
    /// The notes on its top that have not been taken.
    pub notes: Vec<Note>,
    /// The decimal mark of a column that has not shown one.
    pub usual_mark: DecimalMark,
    /// Whether ordinary lines and numbers are read a word at a time.
    pub shortcuts: bool,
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
        let mut source = Source::open(input, options.encoding, access)?;
        let hints = Hints {
            envelope: source.envelope,
            options,
            selection,
        };
        let dialect = source.look_ahead(true, |prefix| sniff(prefix, &hints))?;
        let dialect = dialect.expect("the last prefix decides");
        source.skip(dialect.top.len());

        let file = &source.name;
        let notes = dialect
            .notes
            .iter()
            .map(|note| note.clone().in_file(file))
            .collect();
        let by_delimiter = match dialect.head.delimiter {
            Delimiter::SEMICOLON => DecimalMark::Comma,
            _ => DecimalMark::Point,
        };
        let in_file = |error: Error| error.in_file(file);
        let (schema, values) = Schema::new(file, dialect, options, selection).map_err(in_file)?;
        let columns = columns::requested(values, &schema).map_err(in_file)?;
        Ok(Self {
            start: first_state(&schema, columns),
            source,
            schema,
            notes,
            usual_mark: options.decimal_mark.unwrap_or(by_delimiter),
            shortcuts: true,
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
        let Self {
            schema,
            start,
            notes,
            ..
        } = self;
        let values: Vec<_> = start
            .columns
            .iter()
            .map(|value| value.column.index())
            .collect();
        let body = self.source.look_ahead(wait, |prefix| {
            Ok(survey(
                prefix,
                &schema.dialect,
                &values,
                &schema.filters,
                &schema.options,
            ))
        })?;
        let Some(body) = body else { return Ok(()) };
        for (line, text) in &body.units {
            let text = format!("skipped line {line} as a row of units: {}", quoted(text));
            notes.push(Note::new(text).in_file(&schema.file));
            start.units_lines.push(*line);
        }
        if values.is_empty() {
            let columns = columns::numeric(schema, &body, known, notes);
            start.columns = columns.map_err(|error| error.in_file(&schema.file))?;
        }
        let used = start
            .columns
            .iter()
            .map(|value| &value.column)
            .chain(&schema.keys);
        let filtered = schema.filters.0.iter().map(|&(index, _)| index);
        let needed = used
            .map(Column::index)
            .chain(filtered)
            .max()
            .map_or(0, |last| last + 1);
        let rules = Rules {
            schema: schema.clone(),
            shape: Shape::new(&schema.dialect.head.names, body.width, needed),
            has_hashed_rows: body.has_hashed_rows,
            shows_decimal_commas: body.mark == Some(DecimalMark::Comma),
            defers_doubts: self.access != Access::Streamed,
            shortcuts: self.shortcuts,
        };
        self.usual_mark = schema
            .options
            .decimal_mark
            .or(body.mark)
            .unwrap_or(self.usual_mark);
        if !rules.defers_doubts {
            self.keep_numeric_columns()?;
        }
        self.cursor = Some(Cursor::new(
            rules,
            self.start.clone(),
            self.usual_mark,
            self.source.live,
        ));
        Ok(())
    }

    /// Where blocks come from, and what makes batches of them. It may wait for the first rows.
    pub fn parts(&mut self) -> Result<(&mut Source<'a>, &mut Cursor), Error> {
        if self.cursor.is_none() {
            self.survey(&[], true)?;
        }
        Ok((
            &mut self.source,
            self.cursor.as_mut().expect("the last prefix decides"),
        ))
    }

    /// Goes back to the first row after the last, knowing each column's role and decimal mark.
    pub fn rewind(&mut self) -> Result<(), Error> {
        let cursor = self.cursor.take().expect("the table has been read");
        self.start.columns = cursor.columns().to_vec();
        self.keep_numeric_columns()?;
        self.cursor = Some(cursor.rewound(self.start.clone()));
        self.source.rewind(self.schema.dialect.top.len())
    }

    fn keep_numeric_columns(&mut self) -> Result<(), Error> {
        self.start
            .columns
            .retain(|value| value.role == Role::Numbers);
        if self.start.columns.is_empty() {
            return Err(no_numbers().in_file(&self.schema.file));
        }
        Ok(())
    }

    /// The names in the header, or `1`, `2` and so on if there is none.
    pub fn names(&self) -> &[String] {
        &self.schema.dialect.head.names.list
    }

    /// The column of each cell of a row.
    pub fn values(&self) -> Vec<Column> {
        self.start
            .columns
            .iter()
            .map(|value| value.column.clone())
            .collect()
    }
}

fn first_state(schema: &Schema, columns: Vec<ValueColumn>) -> State {
    let (dialect, mut record) = (&schema.dialect, Record::default());
    if dialect.head.has_header() {
        Splitter::new(dialect.head.delimiter).split_again(dialect.header(), &mut record);
    }
    let name = |column: &Column| record.text(dialect.header(), column.index());
    let mut used = columns
        .iter()
        .map(|value| &value.column)
        .chain(&schema.keys);
    State {
        has_guessed_text: used.any(|column| dialect.charset.guesses(name(column))),
        top_rows: vec![record.texts(dialect.header()).map(<[u8]>::to_vec).collect()],
        awaits_line_feed: dialect.top.ends_with(b"\r"),
        columns,
        ..State::default()
    }
}
