//! Settles by the first rows of a table how all its rows are read.

use super::{Cursor, Role, Rules, Shape, State, Table};
use crate::number::{Surroundings, read};
use crate::text::{
    Access, Body, CellKind, Column, Delimiter, Error, ErrorKind, Hint, Note, Prefix, counted,
    quoted, survey,
};

/// About the most cells of a batch, those that a command appends included.
const BATCH_CELLS: usize = 1 << 17;

impl Table<'_> {
    /// Looks at the first rows, and chooses the value columns if none were asked for.
    pub fn survey(&mut self) -> Result<(), Error> {
        self.survey_with(&|_| false, true)
    }

    /// Surveys the table, perhaps once more, unless a live input has not sent enough and `wait` is
    /// not set. A column whose name `is_known` counts as numeric whatever it holds.
    pub fn survey_with(
        &mut self,
        is_known: &dyn Fn(&str) -> bool,
        wait: bool,
    ) -> Result<(), Error> {
        let (dialect, filters, options) =
            (&self.dialect, &self.request.filters, &self.setup.options);
        let values: Vec<_> = self.values().iter().map(Column::index).collect();
        let survey = |prefix: Prefix<'_>| Ok(survey(prefix, dialect, &values, filters, options));
        let Some(body) = self.source.look_ahead(wait, survey)? else {
            return Ok(());
        };
        let file = self.source.name.clone();
        let notes = self
            .adopt(&body, is_known)
            .map_err(|error| error.in_file(&file))?;
        self.notes
            .truncate(self.notes.len().saturating_sub(self.surveyed_notes));
        self.surveyed_notes = notes.len();
        (self.notes).extend(notes.into_iter().map(|note| note.in_file(&file)));

        let rules = self.rules(body);
        if !rules.defers_doubts {
            self.settle_empty_columns()?;
        }
        let mut start = self.start.clone();
        let weight = self.request.weight.iter();
        (start.columns).extend(weight.map(|(column, _)| self.setup.requested(column)));
        add_evidence(&mut start, &rules);
        self.start.compared.clone_from(&start.compared);
        self.cursor = Some(Cursor::new(rules, start));
        Ok(())
    }

    /// A single reading must know its value columns before any that starts empty shows what it holds.
    fn settle_empty_columns(&mut self) -> Result<(), Error> {
        let (columns, options) = (&mut self.start.columns, &self.setup.options);
        if options.watches_empty_columns && columns.iter().any(|own| own.role == Role::Numbers) {
            let empty = columns.iter_mut().filter(|own| own.role == Role::Undecided);
            empty.for_each(|own| own.role = Role::Watched);
            columns.sort_by_key(|own| own.role == Role::Watched);
        } else if !options.keeps_empty_columns {
            self.keep_numeric_columns()?;
        }
        Ok(())
    }

    /// Takes over the units, the usual mark and the columns that the first rows show.
    fn adopt(&mut self, body: &Body, is_known: &dyn Fn(&str) -> bool) -> Result<Vec<Note>, Error> {
        let (head, syntax, options) =
            (&self.dialect.head, self.dialect.syntax, &self.setup.options);
        let (named, width, header) = (head.names.list.len(), body.width, self.dialect.header());
        if let Some((line, text, next)) = &body.doubtful {
            let complaint = "may be data, or more of the header";
            let error = Error::about(ErrorKind::Ambiguous, text, complaint).at_line(*line);
            return Err(error.with_hint(Hint::DataFrom(*line, *next)));
        } else if named > width && syntax.may_split_character(header) {
            // A split inside a character would shift the names.
            let fields = counted(named as u64, "field");
            let complaint = format!("has {fields} where the rows have {width}");
            let error = Error::about(
                ErrorKind::Encoding,
                &syntax.charset.excerpt(header),
                complaint,
            );
            return Err(error.at_line(head.start.line).with_hint(Hint::NotUtf8));
        }
        let mut notes = Vec::new();
        for (line, text) in &body.units {
            let text = format!("skipped line {line} as a row of units: {}", quoted(text));
            notes.push(Note::new(text));
            self.start.units_lines.push(*line);
        }
        // No row can be taken without its line until this one has passed.
        let first = options.data_lines[0].filter(|&line| line > head.body.line);
        self.start.units_lines.extend(first.map(|line| line - 1));
        self.units.clone_from(&body.unit_cells);
        self.usual_mark = (options.decimal_mark.or(body.mark)).unwrap_or(self.usual_mark);
        for (value, unit) in self.start.columns.iter_mut().zip(&body.value_units) {
            value.notations.unit = value.notations.unit.take().or_else(|| unit.clone());
        }
        if self.chooses_values {
            (self.start.columns, self.candidates) =
                (self.setup).choose(head, &self.request, body, is_known, &mut notes)?;
        }
        Ok(notes)
    }

    fn rules(&self, body: Body) -> Rules {
        let (names, values, options) = (self.names(), self.values(), &self.setup.options);
        let used = values.iter().map(Column::index).chain(self.request.used());
        // A header of numbers alone may as well come again as a row of data.
        let is_number = |name: &str| read(name).is_ok();
        let has_label = names
            .iter()
            .any(|name| !name.is_empty() && !is_number(name));
        Rules {
            file: self.source.name.clone(),
            syntax: self.dialect.syntax,
            origin: self.source.envelope.origin,
            options: options.clone(),
            head: self.dialect.head.clone(),
            shape: Shape::new(names, body.width, used.max().map_or(0, |last| last + 1)),
            body,
            // The blocks of a stored table are small enough as they come.
            most_rows: match self.is_converted() {
                true => usize::MAX,
                false => (BATCH_CELLS / (names.len() + 4)).max(16),
            },
            request: self.request.clone(),
            markers: options.all_markers(),
            header_passes: values.is_empty()
                || has_label && values.iter().all(|value| is_number(value.name())),
            leaves_out_strays: options.leaves_out_strays
                && self.chooses_values
                && !options.skip_bad,
            usual_mark: self.usual_mark,
            is_live: self.source.live,
            again: self.source.again(self.dialect.top.len()),
            defers_doubts: self.access != Access::Streamed,
            scans: true,
        }
    }
}

/// Tells each column what the first rows show of its decimal mark, and of those of the others.
fn add_evidence(start: &mut State, rules: &Rules) {
    let all = &rules.body.evidence;
    let has_words = |index: usize| {
        let mut rows = rules.body.kinds.iter();
        rows.any(|row| row.get(index) == Some(&CellKind::Word))
    };
    let showing =
        [0, 1].map(|mark| Vec::from_iter((0..all.len()).filter(|&at| all[at].marked[mark] > 0)));
    let mut sure = showing.clone();
    (sure.iter_mut()).for_each(|columns| columns.retain(|&index| !has_words(index)));
    for value in start.columns.iter_mut().chain(&mut start.compared) {
        let index = value.column.index();
        let own = all.get(index).copied().unwrap_or_default();
        let has_other = |columns: &Vec<usize>| columns.iter().any(|&other| other != index);
        let around = Surroundings {
            marks: showing.each_ref().map(has_other),
            sure_marks: sure.each_ref().map(has_other),
            has_semicolons: rules.syntax.delimiter == Delimiter::SEMICOLON,
        };
        value.sample = (own, around);
    }
}
