//! A table in GitHub Flavored Markdown.

use std::iter::repeat_n;

use super::aligned::{Align, WIDEST_CELL};
use super::{Heading, markdown_cell, width};

/// Some parsers want three characters in a cell of the rule under the header.
const NARROWEST_COLUMN: usize = 3;

/// Pads its cells, so that the source reads as a table too. Its columns only ever widen.
pub struct Markdown {
    columns: Vec<MarkdownColumn>,
    has_printed_header: bool,
}

struct MarkdownColumn {
    name: String,
    is_number: bool,
    width: usize,
}

impl Markdown {
    pub fn new(headings: &[Heading]) -> Self {
        let column = |heading: &Heading| MarkdownColumn {
            name: markdown_cell(&heading.name),
            is_number: heading.is_number,
            width: NARROWEST_COLUMN,
        };
        Self {
            columns: headings.iter().map(column).collect(),
            has_printed_header: false,
        }
    }

    /// Numbers that a command only copies come as text, so the first `lines` must tell them.
    fn find_numbers(&mut self, lines: &str) {
        let mut leads = vec![0_i64; self.columns.len()];
        for line in lines.lines() {
            for (lead, cell) in leads.iter_mut().zip(line.split('\t')) {
                match cell.trim().replace(',', ".").parse::<f64>() {
                    Ok(_) => *lead += 1,
                    Err(_) => *lead -= i64::from(!["", "NA"].contains(&cell)),
                }
            }
        }
        for (column, lead) in self.columns.iter_mut().zip(leads) {
            column.is_number |= lead > 0;
        }
    }

    fn write_row(&self, line: &str, out: &mut String) {
        for (column, cell) in self.columns.iter().zip(line.split('\t')) {
            let padding = column.width.saturating_sub(width(cell));
            let indent = if column.is_number { padding } else { 0 };
            out.push('|');
            out.extend(repeat_n(' ', 1 + indent));
            out.push_str(cell);
            out.extend(repeat_n(' ', 1 + padding - indent));
        }
        out.push_str("|\n");
    }
}

impl Align for Markdown {
    fn align(&mut self, lines: &[u8]) -> Vec<u8> {
        let (lines, mut out) = (String::from_utf8_lossy(lines), String::new());
        let names = Vec::from_iter(self.columns.iter().map(|column| &*column.name)).join("\t");
        for line in lines.lines().chain([&*names]) {
            for (column, cell) in self.columns.iter_mut().zip(line.split('\t')) {
                if width(cell) <= WIDEST_CELL {
                    column.width = column.width.max(width(cell));
                }
            }
        }
        if !std::mem::replace(&mut self.has_printed_header, true) {
            self.find_numbers(&lines);
            let rule = |column: &MarkdownColumn| {
                "-".repeat(column.width - 1) + if column.is_number { ":" } else { "-" }
            };
            let rules = Vec::from_iter(self.columns.iter().map(rule));
            self.write_row(&names, &mut out);
            self.write_row(&rules.join("\t"), &mut out);
        }
        (lines.lines()).for_each(|line| self.write_row(line, &mut out));
        out.into_bytes()
    }
}
