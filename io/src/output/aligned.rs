//! A table for people: text to the left, numbers on their decimal points.

use std::iter::repeat_n;

use clap::builder::styling::Style;

use super::{Heading, Paint, escaped, width};

pub const GAP: usize = 2;
/// A longer cell pushes the rest of its own row aside, instead of widening every row.
pub const WIDEST_CELL: usize = 120;

/// Lays out rows a batch at a time. They come as escaped cells between tabs, because they may have
/// had to wait on disk.
pub trait Align: Send {
    /// The lines aligned, under the header if they are the first.
    fn align(&mut self, lines: &[u8]) -> Vec<u8>;
}

/// Its columns only ever widen.
pub struct Aligned {
    columns: Vec<AlignedColumn>,
    paint: Paint,
    has_printed_header: bool,
}

struct AlignedColumn {
    name: String,
    is_number: bool,
    /// The widest cell before its decimal point, and the widest from there on.
    before: usize,
    after: usize,
}

impl AlignedColumn {
    fn measure(&self, cell: &str) -> (usize, usize) {
        let point = cell.rfind(['.', ',']).filter(|_| self.is_number);
        let (before, after) = cell.split_at(point.unwrap_or(cell.len()));
        (width(before), width(after))
    }

    fn width(&self) -> usize {
        width(&self.name)
            .min(WIDEST_CELL)
            .max(self.before + self.after)
    }

    /// The spaces before a cell. Numbers that are narrower than their name end under its end.
    fn indent(&self, cell: &str) -> usize {
        if self.is_number {
            (self.width() - self.after).saturating_sub(self.measure(cell).0)
        } else {
            0
        }
    }

    /// The spaces before the name, which stands over the whole parts of the numbers.
    fn name_indent(&self) -> usize {
        if self.is_number {
            self.before.saturating_sub(width(&self.name))
        } else {
            0
        }
    }
}

impl Aligned {
    pub fn new(headings: &[Heading], paint: Paint) -> Self {
        let column = |heading: &Heading| AlignedColumn {
            name: escaped(&heading.name).into_owned(),
            is_number: heading.is_number,
            before: 0,
            after: 0,
        };
        Self {
            columns: headings.iter().map(column).collect(),
            paint,
            has_printed_header: false,
        }
    }

    /// The columns of the screen that the lines so far have needed.
    pub fn width(&self) -> usize {
        let cells = self.widths().map(|width| width + GAP);
        cells.sum::<usize>().saturating_sub(GAP)
    }

    /// Those of the columns that have had a name or a cell to show.
    fn widths(&self) -> impl Iterator<Item = usize> {
        let widths = self.columns.iter().map(AlignedColumn::width);
        widths.filter(|&width| width > 0)
    }

    /// Widens the columns for `lines`.
    pub fn measure(&mut self, lines: &str) {
        for line in lines.lines() {
            for (column, cell) in self.columns.iter_mut().zip(line.split('\t')) {
                let (before, after) = column.measure(cell);
                if before + after <= WIDEST_CELL {
                    (column.before, column.after) =
                        (column.before.max(before), column.after.max(after));
                }
            }
        }
    }

    fn row<'a>(&self, cells: impl Iterator<Item = (usize, &'a str)>) -> String {
        let mut row = String::new();
        for (column, (indent, cell)) in self.columns.iter().zip(cells) {
            if column.width() == 0 && cell.is_empty() {
                continue;
            }
            row.extend(repeat_n(' ', indent));
            row.push_str(cell);
            let padding = column.width().saturating_sub(indent + width(cell));
            row.extend(repeat_n(' ', padding + GAP));
        }
        row.truncate(row.trim_end().len());
        row
    }
}

impl Align for Aligned {
    fn align(&mut self, lines: &[u8]) -> Vec<u8> {
        let lines = String::from_utf8_lossy(lines);
        self.measure(&lines);
        let mut out = String::new();
        if !std::mem::replace(&mut self.has_printed_header, true) {
            let names = self.columns.iter();
            let names = self.row(names.map(|column| (column.name_indent(), &*column.name)));
            let rules = Vec::from_iter(self.widths().map(|width| "─".repeat(width)));
            let rules = rules.join(&" ".repeat(GAP));
            out.extend([&self.paint.styled(Style::new().bold(), &names), "\n"]);
            out.extend([&self.paint.styled(Style::new().dimmed(), &rules), "\n"]);
        }
        for line in lines.lines() {
            let cells = self.columns.iter().zip(line.split('\t'));
            out += &self.row(cells.map(|(column, cell)| (column.indent(cell), cell)));
            out.push('\n');
        }
        out.into_bytes()
    }
}
