//! One row of cells as a line of CSV, of JSON, or of a table that is yet to be aligned.

use std::borrow::Cow;

use super::{Format, Target, escaped};
use crate::{
    cli::{args::Writing, value::Value},
    number::Number,
    table::writer::{in_quotes, unique_names},
};

/// A column of the output.
#[derive(Clone)]
pub struct Field {
    pub name: String,
    pub is_number: bool,
}

impl Field {
    pub fn text(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            is_number: false,
        }
    }

    pub fn number(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            is_number: true,
        }
    }
}

/// How the rows of one output are rendered.
pub struct Layout {
    pub(super) format: Format,
    pub(super) fields: Vec<Field>,
    /// What stands before each cell: a separator, and in JSON the key.
    leads: Vec<String>,
    decimals: Option<u32>,
    guards_formulas: bool,
    is_terminal: bool,
}

impl Layout {
    pub fn new(mut fields: Vec<Field>, args: &Writing, target: &Target) -> Self {
        let names: Vec<_> = fields.iter().map(|field| field.name.clone()).collect();
        for (field, name) in fields.iter_mut().zip(unique_names(&[], &names)) {
            field.name = name;
        }
        let format = target.format(args);
        let lead = |(index, field): (usize, &Field)| match (format, index) {
            (Format::Json, 0) => format!("{{{}:", escaped(&json_string(&field.name))),
            (Format::Json, _) => format!(",{}:", escaped(&json_string(&field.name))),
            (_, 0) => String::new(),
            (Format::Csv, _) => ",".to_owned(),
            (Format::Table, _) => "\t".to_owned(),
        };
        Self {
            format,
            leads: fields.iter().enumerate().map(lead).collect(),
            fields,
            decimals: args.decimals,
            guards_formulas: true,
            is_terminal: target.is_terminal(),
        }
    }

    /// Whether CSV text is left as it is, even where a spreadsheet would run it.
    pub fn raw_text(self, is_raw: bool) -> Self {
        Self {
            guards_formulas: !is_raw,
            ..self
        }
    }

    /// Starts a row at the end of `out`.
    pub fn line<'a>(&'a self, out: &'a mut String) -> Line<'a> {
        Line {
            layout: self,
            leads: self.leads.iter(),
            out,
        }
    }
}

pub struct Line<'a> {
    layout: &'a Layout,
    leads: std::slice::Iter<'a, String>,
    out: &'a mut String,
}

impl Line<'_> {
    pub fn text(&mut self, text: &str) {
        self.lead();
        match self.layout.format {
            Format::Table => self.out.push_str(&escaped(text)),
            Format::Json => self.out.push_str(&escaped(&json_string(text))),
            Format::Csv => self.csv_text(text),
        }
    }

    pub fn value(&mut self, value: &Value) {
        let decimals = self.layout.decimals;
        self.number_with(|out| value.write(decimals, out));
    }

    /// A number that is already text, or nothing.
    pub fn number(&mut self, digits: &str) {
        self.number_with(|out| out.push_str(digits));
    }

    /// Ends the row. Any cells that it lacks are empty.
    pub fn end(mut self) {
        while self.leads.len() > 0 {
            self.number("");
        }
        self.out.push_str(if self.layout.format == Format::Json {
            "}\n"
        } else {
            "\n"
        });
    }

    fn lead(&mut self) {
        self.out.push_str(
            self.leads
                .next()
                .expect("a row has one cell for each field"),
        );
    }

    fn number_with(&mut self, write: impl FnOnce(&mut String)) {
        self.lead();
        let start = self.out.len();
        write(self.out);
        if self.layout.format != Format::Json {
            return;
        }
        if self.out.len() == start {
            self.out.push_str("null");
        } else if self.out.ends_with("inf") {
            // JSON has no number for it, and null would hide it.
            self.out.insert(start, '"');
            self.out.push('"');
        }
    }

    fn csv_text(&mut self, text: &str) {
        let guard = if self.layout.guards_formulas && is_formula(text) {
            "'"
        } else {
            ""
        };
        let text = if self.layout.is_terminal {
            escaped(text)
        } else {
            Cow::from(text)
        };
        // Spreadsheets in many countries also split at a semicolon or a tab.
        if text
            .bytes()
            .any(|byte| matches!(byte, b',' | b';' | b'\t' | b'"' | b'\r' | b'\n'))
        {
            let field = in_quotes([guard, &text].concat().as_bytes());
            self.out.push_str(&String::from_utf8_lossy(&field));
        } else {
            self.out.extend([guard, &text]);
        }
    }
}

fn json_string(text: &str) -> String {
    serde_json::to_string(text).expect("any text is a JSON string")
}

/// Whether a spreadsheet would run `text`. It reads `-5` as a number, and a lone sign as text.
fn is_formula(text: &str) -> bool {
    match text.trim_start().as_bytes() {
        [b'=' | b'@', ..] => true,
        [b'+' | b'-', _, ..] => !matches!(
            text.replace(',', ".").parse(),
            Ok(Number::Exact(_) | Number::Float(_))
        ),
        _ => text.starts_with(['\t', '\r']),
    }
}
