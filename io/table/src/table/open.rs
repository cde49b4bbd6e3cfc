//! Opens a table: finds its dialect and columns, and puts a cursor at its first row.

use super::{
    Candidate, Cursor, Request, Role, Rules, Setup, Shape, State, ValueColumn, candidates,
    no_numbers,
};
use crate::number::{DecimalMark, Surroundings, read};
use crate::text::{
    Access, Column, Delimiter, Dialect, Error, ErrorKind, HeaderChoice, Hint, Input, Known, Note,
    Options, Origin, Prefix, Record, Selection, Splitter, TextSource, counted, is_binary, quoted,
    sniff, stored::Stored, survey,
};

/// About the most cells of a batch, those that a command appends included.
const BATCH_CELLS: usize = 1 << 17;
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
    options: Options,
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
    /// How many of the notes came before the survey.
    notes_of_top: usize,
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
        let mut dialect = find_dialect(&mut source, options, selection)?;
        if source.envelope.origin.is_records() {
            // The header is no line of the file.
            dialect.head.body.line = 1 + (source.stored.as_ref()).map_or(0, Stored::skipped);
        }
        let elsewhere = other_table(&mut source)?;
        source.skip(&dialect.top);

        let (file, head, mut notes) = (&source.name, &dialect.head, dialect.notes.clone());
        if head.has_row_names {
            let text = "the header is one cell short, so the first column is read as row names";
            notes.push(Note::new(text.to_owned()));
        }
        let explain = |error: Error| match (source.envelope.origin, &elsewhere) {
            (origin, _) if origin.is_records() => error.in_file(file),
            (_, Some(hint)) if error.hint().is_none() => {
                error.with_hint(hint.clone()).in_file(file)
            }
            _ => explain(error, &dialect, options).in_file(file),
        };
        let resolve = |request: &str| {
            head.names
                .resolve(request, options.spelling(), &mut notes)
                .map_err(explain)
        };
        let (request, values) = Request::new(selection, &head.names, resolve)?;
        if let (Some(stored), Some(time)) = (&mut source.stored, &request.time) {
            stored.mark_dates(time.indices[0], &time.format);
        }
        let setup = Setup::new(head, options, &mut notes).map_err(explain)?;
        let columns = Vec::from_iter(values.into_iter().map(|column| setup.requested(column)));
        let notes = Vec::from_iter(notes.into_iter().map(|note| note.in_file(file)));
        Ok(Self {
            start: State {
                compared: request.compared(&setup),
                ..first_state(&dialect, columns, &request.keys)
            },
            notes: source.take_notes().chain(notes).collect(),
            usual_mark: options.decimal_mark.unwrap_or(head.delimiter.usual_mark()),
            source,
            dialect,
            request,
            options: options.clone(),
            setup,
            chooses_values: selection.values.is_empty(),
            candidates: Vec::new(),
            units: Vec::new(),
            notes_of_top: 0,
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

    /// Looks at the first rows, and chooses the value columns if none were asked for.
    pub fn survey(&mut self) -> Result<(), Error> {
        self.survey_with(&|_| false, true)
    }

    /// Does that once more, before any row is read, and chooses the columns that are `known` too.
    pub fn survey_again(&mut self, is_known: &dyn Fn(&str) -> bool) -> Result<(), Error> {
        self.notes.truncate(self.notes_of_top);
        self.survey_with(is_known, true)
    }

    /// The same, unless a live input has not sent enough and `wait` is not set. A column whose name
    /// `is_known` counts as numeric whatever it holds.
    pub fn survey_with(
        &mut self,
        is_known: &dyn Fn(&str) -> bool,
        wait: bool,
    ) -> Result<(), Error> {
        let (dialect, filters, options) = (&self.dialect, &self.request.filters, &self.options);
        let values: Vec<_> = self.values().iter().map(Column::index).collect();
        let survey = |prefix: Prefix<'_>| Ok(survey(prefix, dialect, &values, filters, options));
        let Some(body) = self.source.look_ahead(wait, survey)? else {
            return Ok(());
        };
        let (file, head, mut notes) = (self.source.name.clone(), &dialect.head, Vec::new());
        if let Some((line, text, next)) = &body.doubtful {
            let error = Error::about(
                ErrorKind::Ambiguous,
                text,
                "may be data, or more of the header",
            );
            return Err(error
                .at_line(*line)
                .in_file(&file)
                .with_hint(Hint::DataFrom(*line, *next)));
        }
        for (line, text) in &body.units {
            let text = format!("skipped line {line} as a row of units: {}", quoted(text));
            notes.push(Note::new(text));
            self.start.units_lines.push(*line);
        }
        // No row can be taken without its line until this one has passed.
        let above_data = options.data_lines[0].filter(|&line| line > head.body.line);
        self.start
            .units_lines
            .extend(above_data.map(|line| line - 1));
        self.units.clone_from(&body.unit_cells);
        check_characters(dialect, body.width).map_err(|error| error.in_file(&file))?;
        for (value, unit) in self.start.columns.iter_mut().zip(&body.value_units) {
            value.notations.unit = value.notations.unit.take().or_else(|| unit.clone());
        }
        if self.chooses_values {
            let columns = self.setup.numeric(
                head,
                self.request.taken().collect(),
                &body,
                is_known,
                &mut notes,
            );
            self.start.columns = columns.map_err(|error| error.in_file(&file))?;
            self.candidates = candidates(head, self.request.taken().collect(), &body);
        }
        self.notes_of_top = self.notes.len();
        self.notes
            .extend(notes.into_iter().map(|note| note.in_file(&file)));
        self.usual_mark = options
            .decimal_mark
            .or(body.mark)
            .unwrap_or(self.usual_mark);
        let values = self.values();
        let last_used = values
            .iter()
            .map(Column::index)
            .chain(self.request.used())
            .max();
        // A header of numbers alone may as well come again as a row of data.
        let is_number = |name: &str| read(name).is_ok();
        let has_label = (head.names.list.iter()).any(|name| !name.is_empty() && !is_number(name));
        let rules = Rules {
            header_passes: values.is_empty()
                || has_label && values.iter().all(|value| is_number(value.name())),
            file,
            syntax: dialect.syntax,
            origin: self.source.envelope.origin,
            options: options.clone(),
            head: head.clone(),
            shape: Shape::new(
                &head.names,
                body.width,
                last_used.map_or(0, |last| last + 1),
            ),
            // The blocks of a stored table are small enough as they come.
            most_rows: match self.is_converted() {
                true => usize::MAX,
                false => (BATCH_CELLS / (head.names.list.len() + 4)).max(16),
            },
            request: self.request.clone(),
            markers: options.all_markers(),
            leaves_out_strays: options.leaves_out_strays
                && self.chooses_values
                && !options.skip_bad,
            body,
            usual_mark: self.usual_mark,
            is_live: self.source.live,
            again: self.source.again(dialect.top.len()),
            defers_doubts: self.access != Access::Streamed,
            scans: true,
        };
        if !rules.defers_doubts {
            self.keep_numeric_columns()?;
        }
        let mut start = self.start.clone();
        let weight = self.request.weight.iter();
        start
            .columns
            .extend(weight.map(|(column, _)| self.setup.requested(column.clone())));
        let body = &rules.body;
        let showing = |mark: usize| {
            body.evidence
                .iter()
                .filter(|column| column.marked[mark] > 0)
                .count()
        };
        let (showing, has_semicolons) = (
            [0, 1].map(showing),
            rules.syntax.delimiter == Delimiter::SEMICOLON,
        );
        for value in start.columns.iter_mut().chain(&mut start.compared) {
            let own = body
                .evidence
                .get(value.column.index())
                .copied()
                .unwrap_or_default();
            let marks = [0, 1].map(|mark| showing[mark] > usize::from(own.marked[mark] > 0));
            value.sample = (
                own,
                Surroundings {
                    marks,
                    has_semicolons,
                },
            );
        }
        self.start.compared.clone_from(&start.compared);
        self.cursor = Some(Cursor::new(rules, start));
        Ok(())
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
        self.start.date_order = cursor.date_order();
        self.keep_numeric_columns()?;
        self.cursor = Some(cursor.rewound(self.start.clone()));
        self.source.rewind(self.dialect.top.len())
    }

    fn keep_numeric_columns(&mut self) -> Result<(), Error> {
        self.start
            .columns
            .retain(|value| value.role == Role::Numbers);
        if self.start.columns.is_empty() {
            return Err(no_numbers(&[]).in_file(&self.source.name));
        }
        Ok(())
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

    /// What stands before and after the digits in each value column, as far as it is known.
    pub fn affixes(&self) -> impl Iterator<Item = [&str; 2]> {
        self.start
            .columns
            .iter()
            .map(|value| value.notations.affixes())
    }

    /// The column of each cell of a row.
    pub fn values(&self) -> Vec<Column> {
        let columns = self.start.columns.iter();
        columns.map(|value| value.column.clone()).collect()
    }
}

fn find_dialect(
    source: &mut TextSource<'_>,
    options: &Options,
    selection: &Selection,
) -> Result<Dialect, Error> {
    let known = Known {
        envelope: source.envelope,
        options,
        selection,
    };
    let dialect = source.look_ahead(true, |prefix| sniff(prefix, &known))?;
    Ok(dialect.expect("the last prefix decides"))
}

/// The way to another table in the input, which may have a column that this one lacks.
fn other_table(source: &mut TextSource<'_>) -> Result<Option<Hint>, Error> {
    if source.envelope.origin == Origin::Workbook {
        return Ok(source
            .has_other_sheets()
            .then_some(Hint::OtherSheetOrHeader));
    }
    let above_json = |prefix: Prefix<'_>| {
        let mut lines = prefix.bytes.split(|&byte| byte == b'\n').take(TITLE_LINES);
        let is_object =
            |line: &[u8]| line.starts_with(b"{\"") && line.trim_ascii_end().ends_with(b"}");
        Ok(Some(lines.position(is_object).filter(|&above| above > 0)))
    };
    Ok((source.look_ahead(false, above_json)?.flatten()).map(Hint::JsonBelow))
}

/// Adds to the error for a request what may have led to the wrong header.
fn explain(error: Error, dialect: &Dialect, options: &Options) -> Error {
    let (head, line) = (&dialect.head, dialect.head.start.line);
    match options.header {
        // Without the name, another line may be taken for the header.
        HeaderChoice::Guess if line > 1 && error.first_hint() == Some(&Hint::ByNumber) => {
            error.with_hint(Hint::ByNumberUnder(line))
        }
        _ if is_binary(&dialect.top) => Error::new(
            ErrorKind::Encoding,
            "this is binary data, not a table of text",
        ),
        _ if error.hint().is_some() => error,
        HeaderChoice::Absent => error.with_hint(Hint::NumberedColumns),
        _ if dialect.syntax.charset.guesses(&dialect.top) => error.with_hint(Hint::NotUtf8),
        _ if head.has_header() && line == 1 && head.names.list.len() > 1 => error,
        _ => error.with_hint(Hint::WrongGuess),
    }
}

/// Refuses a header that seems to have been split inside a character, which would shift its names.
fn check_characters(dialect: &Dialect, width: usize) -> Result<(), Error> {
    let named = dialect.head.names.list.len();
    if named > width && dialect.syntax.may_split_character(dialect.header()) {
        let complaint = format!(
            "has {} where the rows have {width}",
            counted(named as u64, "field")
        );
        let error = Error::about(
            ErrorKind::Encoding,
            &dialect.syntax.charset.excerpt(dialect.header()),
            complaint,
        );
        return Err(error
            .at_line(dialect.head.start.line)
            .with_hint(Hint::NotUtf8));
    }
    Ok(())
}

fn first_state(dialect: &Dialect, columns: Vec<ValueColumn>, keys: &[Column]) -> State {
    let mut record = Record::default();
    if dialect.head.has_header() {
        Splitter::new(dialect.syntax).split_again(dialect.header(), &mut record);
    }
    let field = |column: &Column| {
        column
            .index()
            .saturating_sub(dialect.head.has_row_names.into())
    };
    let name = |column| record.text(dialect.header(), field(column));
    let mut used = columns.iter().map(|value| &value.column).chain(keys);
    State {
        has_guessed_text: used.any(|column| dialect.syntax.charset.guesses(name(column))),
        top_rows: vec![record.texts(dialect.header()).map(<[u8]>::to_vec).collect()],
        awaits_line_feed: dialect.top.ends_with(b"\r"),
        columns,
        ..State::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::{Batch, Lookahead, Parser, Scanner};

    /// The other tests would pass if neither shortcut were ever taken.
    #[test]
    fn usual_rows_are_scanned_ahead_of_their_turn() {
        for (header, rows) in [
            (
                "k,v\n",
                "a,-1.5\nb,\nZürich,NA\na, 0.12345678901234567e-3\n",
            ),
            ("k;v\r\n", "\"a;b\";\"1,5\"\r\n"),
            ("k\tv\n", "a\t1.234\t\n"),
        ] {
            let file = format!("{header}{}", rows.repeat(99));
            let (input, selection) = (
                Input::reader("f", file.as_bytes()),
                Selection::new().key("k"),
            );
            let mut table = Table::streamed(input, &Options::new(), &selection).unwrap();
            let (source, cursor) = table.parts().unwrap();
            let (mut batch, mut ahead) = (Batch::default(), Lookahead::default());
            batch.read(source, rows.len());
            cursor.advance(&mut batch, Some(&mut ahead));
            batch.read(source, file.len());
            ahead.parse(&mut batch);
            assert!(ahead.has_parsed);
            let Parser { rules, state, .. } = &mut cursor.parser;
            batch.parsed.clear(1);
            Scanner::default().scan(&batch.text, rules, state, &mut batch.parsed);
            assert_eq!(batch.parsed.length, 98 * rows.len());
        }
    }
}
