//! One row of cells as a line of CSV, of JSON, or of a table that is yet to be aligned.
//!
//! Fields are quoted by `csv-core`, and joined here. The `csv` crate's writer cannot quote a field for
//! holding a tab, at which some spreadsheets split, and takes 2,020 instructions for a row of ten
//! cells where this takes 830 (callgrind, x86-64).

use std::{collections::HashMap, fmt::Display, io::Write};

use super::{Format, Paint, Target, escaped, markdown_cell, quote_field};
use crate::number::Packed;
use crate::text::is_formula;
use winsor_engine::Value;

/// A column of the output.
#[derive(Clone)]
pub struct Heading {
    pub name: String,
    pub is_number: bool,
    pub(super) names_outliers: bool,
}

impl Heading {
    pub fn text(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            is_number: false,
            names_outliers: false,
        }
    }

    pub fn number(name: impl Into<String>) -> Self {
        Self {
            is_number: true,
            ..Self::text(name)
        }
    }

    /// A last column that names each row's outliers. A terminal may then do without some others.
    pub fn outliers(name: impl Into<String>) -> Self {
        Self {
            names_outliers: true,
            ..Self::text(name)
        }
    }
}

/// Gives `_2`, or the next free number, to each heading whose name is taken.
pub(super) fn rename_repeats(taken: &[String], headings: &mut [Heading]) {
    // With each name goes the last number tried after it.
    let mut used: HashMap<_, _> = taken.iter().map(|name| (name.clone(), 1)).collect();
    for Heading { name, .. } in headings {
        let wanted = name.clone();
        while used.contains_key(name) {
            let number = used.entry(wanted.clone()).or_default();
            *number += 1;
            *name = format!("{wanted}_{number}");
        }
        used.insert(name.clone(), 1);
    }
}

/// How the rows of one output are rendered.
pub struct Layout {
    pub(super) format: Format,
    pub(super) headings: Vec<Heading>,
    /// What stands before each cell: a separator, and in JSON the key.
    leads: Vec<String>,
    decimals: Option<u32>,
    guards_formulas: bool,
    is_terminal: bool,
    pub(super) paint: Paint,
    /// Its rows go to a [`Narrow`](super::Narrow) table.
    pub(super) is_narrow: bool,
    /// The last result of a row is a p-value.
    pub ends_in_p: bool,
}

impl Layout {
    /// With `raw_text`, CSV text is left as it is, even where a spreadsheet would run it.
    pub fn new(mut headings: Vec<Heading>, target: &Target, raw_text: bool) -> Self {
        rename_repeats(&[], &mut headings);
        let lead = |(index, heading): (usize, &Heading)| match (target.format, index) {
            (Format::Json, 0) => format!(",\n{{{}:", json_string(&heading.name)),
            (Format::Json, _) => format!(",{}:", json_string(&heading.name)),
            (_, 0) => String::new(),
            (Format::Csv, _) => ",".to_owned(),
            (Format::Table | Format::Markdown, _) => "\t".to_owned(),
            (Format::Svg, _) => unreachable!("a picture has no rows"),
        };
        Self {
            format: target.format,
            leads: headings.iter().enumerate().map(lead).collect(),
            headings,
            decimals: target.decimals,
            guards_formulas: !raw_text,
            is_terminal: target.is_terminal,
            paint: target.paint,
            is_narrow: false,
            ends_in_p: false,
        }
    }

    /// Starts a row with these cells of text.
    pub fn labelled<'a, 't>(
        &'a self,
        out: &'a mut Vec<u8>,
        labels: impl IntoIterator<Item = &'t str>,
    ) -> Line<'a> {
        let mut line = self.line(out, 0);
        labels.into_iter().for_each(|label| line.text(label));
        line
    }

    /// Goes on with a row at the end of `out`, from the column at `index`.
    pub fn line<'a>(&'a self, out: &'a mut Vec<u8>, index: usize) -> Line<'a> {
        Line {
            layout: self,
            index,
            out,
        }
    }
}

pub struct Line<'a> {
    layout: &'a Layout,
    index: usize,
    out: &'a mut Vec<u8>,
}

impl Line<'_> {
    pub fn text(&mut self, text: &str) {
        let (layout, out) = (self.layout, self.next_cell());
        match layout.format {
            Format::Table => out.extend(escaped(text).bytes()),
            Format::Markdown => out.extend(markdown_cell(text).bytes()),
            Format::Json => out.extend(json_string(text).bytes()),
            Format::Svg => unreachable!("a picture has no rows"),
            Format::Csv => {
                let start = out.len();
                out.extend((layout.guards_formulas && is_formula(text)).then_some(b'\''));
                let shown = layout.is_terminal.then(|| escaped(text));
                out.extend_from_slice(shown.as_deref().unwrap_or(text).as_bytes());
                // Spreadsheets in many countries also split at a semicolon or a tab.
                quote_field(out, start, b'"', b",;\t", false);
            }
        }
    }

    pub fn value(&mut self, value: &Value) {
        self.rounded(value, self.layout.decimals);
    }

    /// The results that end a row. A p-value that would round to zero keeps two significant digits.
    pub fn results(&mut self, values: &[Value]) {
        let (plain, p) = values.split_at(values.len() - usize::from(self.layout.ends_in_p));
        plain.iter().for_each(|value| self.value(value));
        for p in p {
            let (size, text) = (p.to_f64(), p.text(self.layout.decimals));
            match format!("{size:.1e}").parse() {
                Ok(short) if size > 0.0 && text.parse() == Ok(0.0) => {
                    self.rounded(&Value::Float(short), None)
                }
                _ => self.value(p),
            }
        }
    }

    /// A number of the input, with the decimals that it has.
    pub fn number(&mut self, number: Packed) {
        match number {
            Packed::Float(float) if float.is_finite() => self.digits(float),
            _ => self.rounded(&number.into(), number.decimals()),
        }
    }

    /// A finite number that writes itself.
    pub fn digits(&mut self, number: impl Display) {
        write!(self.next_cell(), "{number}").expect("a Vec takes any bytes");
    }

    /// Leaves a cell of JSON out, which is not the first.
    pub fn skip(&mut self) {
        self.index += 1;
    }

    /// Tells a narrow table the `line` of the row, and the side of the tail that each value is in.
    pub(super) fn locate(self, line: u64, sides: impl Iterator<Item = Option<usize>>) {
        if self.layout.is_narrow {
            write!(self.out, "\t{line}\t").expect("a Vec takes any bytes");
            (self.out).extend(sides.map(|side| side.map_or(b'-', |side| b"01"[side])));
        }
    }

    pub fn end(self) {
        self.out.push(if self.layout.format == Format::Json {
            b'}'
        } else {
            b'\n'
        });
    }

    fn rounded(&mut self, value: &Value, decimals: Option<u32>) {
        match (value, self.layout.format) {
            (Value::None, Format::Json) => self.next_cell().extend(b"null"),
            // JSON has no number for it, and null would hide it.
            (Value::Float(float), Format::Json) if float.is_infinite() => {
                self.text(&value.text(None))
            }
            _ => value.write(decimals, self.next_cell()),
        }
    }

    fn next_cell(&mut self) -> &mut Vec<u8> {
        self.out.extend(self.layout.leads[self.index].as_bytes());
        self.index += 1;
        self.out
    }
}

fn json_string(text: &str) -> String {
    escaped(&serde_json::to_string(text).expect("any text is a JSON string")).into_owned()
}
