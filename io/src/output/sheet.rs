//! The input table again, with some cells replaced or appended, and some rows left out.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};
use std::{io, ops::Range};

use super::{Format, Heading, Layout, Line, Narrow, Sink, Target, Verbatim, rename_repeats};
use crate::number::Packed;
use crate::table::{Aside, Batch, Cell, Marks, Table};
use crate::text::{Record, Splitter, Syntax};
use winsor_engine::Value;

/// The output of `clip`, `outliers`, `roll` and `judge`.
pub struct Sheet {
    form: Form,
    syntax: Syntax,
    /// For each column of the input, its place among the value columns.
    values: Vec<Option<usize>>,
    /// A last column without a name, whose empty cells are left out.
    surplus: Option<usize>,
    /// How many cells each row gains.
    appended: usize,
    /// What the header gains in the table's own form.
    new_names: Vec<u8>,
    /// Set by the sink, which alone sees all the rows.
    has_narrowed: Arc<AtomicBool>,
}

enum Form {
    /// Every byte as it came, except for the changes.
    Verbatim(Verbatim),
    /// The cells alone, as an aligned table, Markdown or JSON.
    Cells(Layout),
}

impl Sheet {
    /// It comes with the sink for its pages, which has taken all above the first row.
    pub fn new(
        table: &Table<'_>,
        mut appended: Vec<Heading>,
        target: Target,
    ) -> io::Result<(Self, Sink)> {
        let (dialect, mut values) = (&table.dialect, vec![None; table.names().len()]);
        for (nth, column) in table.values().iter().enumerate().rev() {
            values[column.index()] = Some(nth);
        }
        let (syntax, count) = (dialect.syntax, appended.len());
        let surplus = Some(values.len() - 1).filter(|&last| dialect.head.names.is_surplus(last));
        let (mut new_names, mut has_narrowed) = (Vec::new(), Arc::default());
        let (form, mut sink) = if target.format == Format::Csv {
            let verbatim = Verbatim::new(table, count > 0, target.decimals);
            let mut top = dialect.top.clone();
            if count > 0 && dialect.head.has_header() {
                let mut record = Record::default();
                Splitter::new(syntax).split_again(dialect.header(), &mut record);
                top.truncate(dialect.head.start.offset);
                let taken = verbatim.write_header(dialect.header(), &record, &mut top);
                rename_repeats(table.names(), &mut appended);
                appended
                    .iter()
                    .for_each(|field| verbatim.append_text(&field.name, &mut new_names));
                top.extend(&new_names);
                top.extend(&dialect.header()[taken..]);
            }
            let mut sink = Sink::verbatim(target, table.source.envelope);
            sink.write(&top)?;
            (Form::Verbatim(verbatim), sink)
        } else {
            let field = |(index, value): (usize, &Option<usize>)| Heading {
                // Without a name, an aligned column takes no room while it is empty.
                name: match target.format == Format::Table
                    && surplus == Some(index)
                    && value.is_none()
                {
                    true => String::new(),
                    false => dialect.head.names.label(index),
                },
                is_number: value.is_some(),
                names_outliers: false,
            };
            let may_narrow = appended.last().is_some_and(|last| last.names_outliers);
            let headings = values.iter().enumerate().map(field).chain(appended);
            let mut layout = Layout::new(headings.collect(), &target, false);
            let sink = match target.screen_width {
                Some(screen) if may_narrow && target.format == Format::Table => {
                    let narrow = Narrow::new(table, &layout, screen);
                    (layout.is_narrow, has_narrowed) = (true, Arc::clone(&narrow.has_narrowed));
                    Sink::aligned(target, narrow)
                }
                _ => Sink::new(target, &layout)?,
            };
            (Form::Cells(layout), sink)
        };
        sink.flush()?;
        let sheet = Self {
            surplus,
            new_names,
            has_narrowed,
            form,
            syntax,
            values,
            appended: count,
        };
        Ok((sheet, sink))
    }

    /// Whether the finished sink has left out columns, to fit a terminal.
    pub fn has_narrowed(&self) -> bool {
        self.has_narrowed.load(Ordering::Relaxed)
    }

    /// Starts to render `batch` in place of `out`.
    pub fn page<'a>(&'a self, batch: &'a Batch, out: &'a mut Vec<u8>) -> Page<'a> {
        out.clear();
        Page {
            sheet: self,
            batch,
            out,
            done: 0,
            next_row: 0,
            asides: &batch.parsed.asides,
            splitter: Splitter::new(self.syntax),
            record: Record::default(),
        }
    }

    /// Goes on at the end of `out` with the cells that are appended to the row on `line`.
    #[inline(always)]
    pub fn new_cells<'a>(
        &'a self,
        marks: &'a Marks,
        line: u64,
        out: &'a mut Vec<u8>,
    ) -> NewCells<'a> {
        match &self.form {
            Form::Verbatim(verbatim) => NewCells::Verbatim(verbatim, marks, line, out),
            Form::Cells(layout) => NewCells::Cells(layout.line(out, self.values.len())),
        }
    }
}

/// The cells that are appended to one row.
pub enum NewCells<'a> {
    Verbatim(&'a Verbatim, &'a Marks, u64, &'a mut Vec<u8>),
    Cells(Line<'a>),
}

impl NewCells<'_> {
    /// A number, with the decimal mark of the `nth` value column.
    #[inline(always)]
    pub fn value(&mut self, nth: usize, value: &Value) {
        match self {
            Self::Verbatim(form, marks, line, out) => {
                form.append_number(value, marks.at(nth, *line), out)
            }
            Self::Cells(line) => line.value(value),
        }
    }

    /// A number of the input, which is never rounded.
    #[inline(always)]
    pub fn number(&mut self, nth: usize, number: Packed) {
        match self {
            Self::Verbatim(form, marks, line, out) => {
                form.append_copy(number, marks.at(nth, *line), out)
            }
            Self::Cells(line) => line.number(number),
        }
    }

    pub fn text(&mut self, text: &str) {
        match self {
            Self::Verbatim(form, .., out) => form.append_text(text, out),
            Self::Cells(line) => line.text(text),
        }
    }

    /// The `text` that names the outliers on `line`, whose values are in the tails on these `sides`.
    pub fn outliers(mut self, text: &str, line: u64, sides: impl Iterator<Item = Option<usize>>) {
        self.text(text);
        if let Self::Cells(cells) = self {
            cells.locate(line, sides);
        }
    }
}

/// One batch on its way out. Rows are changed in order, and all between them is kept.
pub struct Page<'a> {
    sheet: &'a Sheet,
    batch: &'a Batch,
    out: &'a mut Vec<u8>,
    /// How much of the batch's text has been dealt with, and the first row after that.
    done: usize,
    next_row: usize,
    /// Those after that.
    asides: &'a [(Aside, Range<usize>)],
    splitter: Splitter,
    record: Record,
}

impl Page<'_> {
    pub fn leave_out(&mut self, row: usize) {
        let range = self.go_to(row);
        self.keep_to(range.start);
        self.done = range.end;
    }

    /// Changes each value column of `row` for whose place `new` gives a value.
    pub fn replace<'v>(&mut self, row: usize, new: impl Fn(usize) -> Option<&'v Value>) {
        let range = self.go_to(row);
        let form = match &self.sheet.form {
            Form::Verbatim(form) => form,
            Form::Cells(layout) => return self.list(layout, range, Some(row), &new).end(),
        };
        self.splitter
            .split_again(&self.batch.text[range.clone()], &mut self.record);
        for (field, &nth) in self.record.fields.iter().zip(&self.sheet.values) {
            if let Some((nth, value)) = nth.and_then(|nth| Some((nth, new(nth)?))) {
                self.out
                    .extend(&self.batch.text[self.done..range.start + field.span.start]);
                let mark = self.batch.marks.at(nth, self.batch.line(row));
                let old = &self.batch.text[range.start..][field.span.clone()];
                let affixes = &self.batch.marks.affixes[nth];
                form.replace_number(affixes, old, field.is_quoted, value, mark, self.out);
                self.done = range.start + field.span.end;
            }
        }
    }

    /// Adds to `row` what `fill` writes.
    #[inline(always)]
    pub fn append(&mut self, row: usize, fill: impl FnOnce(NewCells<'_>)) {
        let range = self.go_to(row);
        self.open(range, row);
        let line = self.batch.line(row);
        fill(self.sheet.new_cells(&self.batch.marks, line, self.out));
        self.close();
    }

    /// Writes the rows of units, and makes this a page of the rows that are picked alone.
    pub fn start_picking(&mut self) {
        let mut asides = self.asides.iter();
        if let Some((_, last)) = asides.rfind(|(aside, _)| *aside == Aside::Units) {
            self.pass_asides(last.end);
            self.keep_to(last.end);
        }
        self.asides = &[];
    }

    /// Adds to `row` what `fill` writes, and leaves out all since the last such row. The page needs
    /// no end.
    pub fn pick(&mut self, row: usize, fill: impl FnOnce(NewCells<'_>)) {
        let range = self.batch.range(row);
        (self.done, self.next_row) = (range.start, row);
        self.append(row, fill);
        self.keep_to(range.end);
    }

    /// Writes `row` without the cells that it will gain. It says where the row stands in the
    /// output, and where those belong.
    pub fn leave_open(&mut self, row: usize) -> (Range<usize>, usize) {
        let range = self.go_to(row);
        self.keep_to(range.start);
        let start = self.out.len();
        self.open(range.clone(), row);
        let gap = self.out.len();
        self.close();
        self.keep_to(range.end);
        (start..self.out.len(), gap)
    }

    /// Keeps what is left before `row`, which may be the one after the last.
    pub fn end(mut self, row: usize) {
        let end = if row < self.batch.len() {
            self.batch.range(row).start
        } else {
            self.batch.text.len()
        };
        self.pass_asides(end);
        self.keep_to(end);
        if let (Form::Verbatim(_), true) = (&self.sheet.form, row == self.batch.len()) {
            self.out.extend(self.batch.ignored());
        }
    }

    /// Deals with what needs it before `row`, and gives that row's place in the text.
    #[inline(always)]
    fn go_to(&mut self, row: usize) -> Range<usize> {
        let range = self.batch.range(row);
        if (self.asides.first()).is_some_and(|(_, aside)| aside.start < range.start) {
            self.pass_asides(range.start);
        }
        if matches!(self.sheet.form, Form::Cells(_)) {
            self.keep_to(range.start);
        }
        self.next_row = row + 1;
        range
    }

    /// Writes those before `offset`, with the new names or with empty cells under them.
    #[cold]
    fn pass_asides(&mut self, offset: usize) {
        while let [(aside, range), rest @ ..] = self.asides
            && range.start < offset
        {
            self.asides = rest;
            let is_units = matches!(aside, Aside::Units | Aside::RepeatedUnits);
            self.keep_to(range.start);
            let is_changed = match &self.sheet.form {
                Form::Verbatim(form)
                    if *aside == Aside::RepeatedHeader && self.sheet.appended > 0 =>
                {
                    let header = &self.batch.text[range.clone()];
                    self.splitter.split_again(header, &mut self.record);
                    self.done += form.write_header(header, &self.record, self.out);
                    self.out.extend(&self.sheet.new_names);
                    continue;
                }
                Form::Verbatim(_) => {
                    self.sheet.appended > 0
                        && !(is_units && self.sheet.syntax.delimiter.is_white_space())
                }
                Form::Cells(layout) => *aside == Aside::Units && layout.format != Format::Json,
            };
            if is_changed {
                self.open_split(range.clone(), None);
                let mut cells = self.sheet.new_cells(&self.batch.marks, 0, self.out);
                (0..self.sheet.appended).for_each(|_| cells.text(""));
                self.close();
            }
        }
    }

    /// Writes everything before `offset` unchanged.
    fn keep_to(&mut self, offset: usize) {
        let Form::Cells(layout) = &self.sheet.form else {
            return self.copy_to(offset);
        };
        while self.next_row < self.batch.len() && self.batch.range(self.next_row).start < offset {
            let (range, row) = (self.batch.range(self.next_row), Some(self.next_row));
            self.list(layout, range, row, &|_| None).end();
            self.next_row += 1;
        }
    }

    #[inline(always)]
    fn copy_to(&mut self, offset: usize) {
        self.out
            .extend_from_slice(&self.batch.text[self.done..offset]);
        self.done = offset;
    }

    /// Writes a record up to where cells are appended.
    #[inline(always)]
    fn open(&mut self, range: Range<usize>, row: usize) {
        if let Form::Verbatim(form) = &self.sheet.form
            && self.batch.is_rectangular
            && let Some(end) = form.plain_end(&self.batch.text[range.clone()])
        {
            return self.copy_to(range.start + end);
        }
        self.open_split(range, Some(row));
    }

    /// Does what [`Self::open`] does, for any record: it splits that into its fields.
    fn open_split(&mut self, range: Range<usize>, row: Option<usize>) {
        match &self.sheet.form {
            Form::Cells(layout) => drop(self.list(layout, range, row, &|_| None)),
            Form::Verbatim(form) => {
                let text = &self.batch.text[range.clone()];
                self.copy_to(range.start);
                self.splitter.split_again(text, &mut self.record);
                self.done += form.write_fields(text, &self.record, self.out);
            }
        }
    }

    /// In its own form, a row's ending is copied with whatever follows it.
    #[inline(always)]
    fn close(&mut self) {
        if let Form::Cells(layout) = &self.sheet.form {
            layout.line(self.out, 0).end();
        }
    }

    /// Writes the cells of a row of data, or else of units.
    #[inline(never)]
    fn list<'p, 'v>(
        &'p mut self,
        layout: &'p Layout,
        range: Range<usize>,
        row: Option<usize>,
        new: &dyn Fn(usize) -> Option<&'v Value>,
    ) -> Line<'p> {
        let (text, mut line) = (&self.batch.text[range], layout.line(self.out, 0));
        let (charset, is_json) = (self.sheet.syntax.charset, layout.format == Format::Json);
        self.splitter.split_again(text, &mut self.record);
        for (index, &nth) in self.sheet.values.iter().enumerate() {
            let cell = (nth.zip(row)).map(|(nth, row)| &self.batch.columns()[nth][row]);
            let text = self.record.text(text, index);
            match (nth.and_then(new), cell.and_then(Cell::number)) {
                (Some(value), _) => line.value(value),
                (_, Some(&number)) => line.number(number),
                _ if is_json && self.sheet.surplus == Some(index) && text.is_empty() => line.skip(),
                _ if is_json && cell == Some(&Cell::Missing) => line.value(&Value::None),
                _ => line.text(&charset.decode(text)),
            }
        }
        line
    }
}
