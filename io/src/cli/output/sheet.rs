//! The input table again, with some cells replaced or appended.

use std::ops::Range;

use super::{Field, Format, Layout, Sink, Target};
use crate::{
    cli::{Failure, args::Writing, value::Value},
    table::{Reader, Row, RowKind, Writer},
};

/// The output of `clip`, `roll` and `judge`. Changes apply to the next row that is rendered.
pub struct Sheet {
    pub sink: Sink,
    form: Form,
    decimals: Option<u32>,
    edits: Edits,
}

enum Form {
    /// Every byte as it came, except for the changes.
    Dialect(Box<Writer<Vec<u8>>>),
    /// The cells alone, as an aligned table or as JSON.
    Cells {
        layout: Layout,
        /// For each column of the input, its place among the value columns.
        values: Vec<Option<usize>>,
        line: String,
    },
}

#[derive(Default)]
struct Edits {
    text: String,
    list: Vec<(Edit, Range<usize>)>,
}

/// A number counts the reader's value columns.
#[derive(Clone, Copy, PartialEq)]
enum Edit {
    Replace(usize),
    AppendNumber(usize),
    AppendText,
}

impl Edits {
    fn push(&mut self, edit: Edit, write: impl FnOnce(&mut String)) {
        let start = self.text.len();
        write(&mut self.text);
        self.list.push((edit, start..self.text.len()));
    }

    fn iter(&self) -> impl Iterator<Item = (Edit, &str)> {
        self.list
            .iter()
            .map(|(edit, range)| (*edit, &self.text[range.clone()]))
    }
}

impl Sheet {
    pub fn new(
        reader: &Reader<'_>,
        appended: Vec<Field>,
        args: &Writing,
        target: Target,
    ) -> Result<Self, Failure> {
        let (sink, form) = if target.format(args) == Format::Csv {
            let names: Vec<_> = appended.into_iter().map(|field| field.name).collect();
            (
                Sink::unframed(target),
                Form::Dialect(Box::new(Writer::new(Vec::new(), reader, &names))),
            )
        } else {
            let mut values = vec![None; reader.names().len()];
            for (nth, column) in reader.values().iter().enumerate().rev() {
                values[column.index()] = Some(nth);
            }
            let field = |(index, (name, value)): (usize, (&String, &Option<usize>))| Field {
                name: if name.is_empty() {
                    (index + 1).to_string()
                } else {
                    name.clone()
                },
                is_number: value.is_some(),
            };
            let fields = reader
                .names()
                .iter()
                .zip(&values)
                .enumerate()
                .map(field)
                .chain(appended)
                .collect();
            let layout = Layout::new(fields, args, &target);
            (
                Sink::new(target, &layout)?,
                Form::Cells {
                    layout,
                    values,
                    line: String::new(),
                },
            )
        };
        Ok(Self {
            sink,
            form,
            decimals: args.decimals,
            edits: Edits::default(),
        })
    }

    /// Replaces the cell of the `nth` value column.
    pub fn replace(&mut self, nth: usize, value: &Value) {
        self.edits
            .push(Edit::Replace(nth), |text| value.write(self.decimals, text));
    }

    /// Appends a number, with the decimal mark of the `nth` value column.
    pub fn append(&mut self, nth: usize, value: &Value) {
        self.edits.push(Edit::AppendNumber(nth), |text| {
            value.write(self.decimals, text)
        });
    }

    pub fn append_text(&mut self, cell: &str) {
        self.edits
            .push(Edit::AppendText, |text| text.push_str(cell));
    }

    pub fn write(&mut self, row: &Row) -> Result<(), Failure> {
        let (lines, sink) = self.render(row)?;
        sink.write(lines)
    }

    /// The bytes of a row, for a caller that decides when they go to the sink.
    pub fn render(&mut self, row: &Row) -> Result<(&[u8], &mut Sink), Failure> {
        let rendered = match &mut self.form {
            Form::Dialect(writer) => {
                writer.get_mut().clear();
                for (edit, text) in self.edits.iter() {
                    match edit {
                        Edit::Replace(nth) => writer.replace(nth, text),
                        Edit::AppendNumber(nth) => writer.append_number(nth, text),
                        Edit::AppendText => writer.append_text(text),
                    }
                }
                writer.write(row)?;
                writer.get_mut().as_slice()
            }
            Form::Cells {
                layout,
                values,
                line,
            } => {
                line.clear();
                render_cells(layout, values, row, &self.edits, line);
                line.as_bytes()
            }
        };
        self.edits.text.clear();
        self.edits.list.clear();
        Ok((rendered, &mut self.sink))
    }
}

fn render_cells(
    layout: &Layout,
    values: &[Option<usize>],
    row: &Row,
    edits: &Edits,
    out: &mut String,
) {
    let is_json = layout.format == Format::Json;
    if !(row.kind() == RowKind::Data || row.kind() == RowKind::Units && !is_json) {
        return;
    }
    let mut line = layout.line(out);
    for (index, value) in values.iter().enumerate() {
        let Some(nth) = *value else {
            line.text(&row.text(index));
            continue;
        };
        match (
            edits.iter().find(|(edit, _)| *edit == Edit::Replace(nth)),
            row.value(nth),
        ) {
            (Some((_, digits)), _) => line.number(digits),
            (_, Some(number)) => line.number(&number.to_string()),
            _ if is_json && !row.is_bad(nth) => line.number(""),
            _ => line.text(&row.text(index)),
        }
    }
    for (edit, text) in edits.iter() {
        match edit {
            Edit::Replace(_) => {}
            Edit::AppendNumber(_) => line.number(text),
            Edit::AppendText => line.text(text),
        }
    }
    line.end();
}
