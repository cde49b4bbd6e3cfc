//! The cells that one batch brings: for its own rows, and for earlier ones that waited for it.

use std::{io, ops::Range};

use crate::number::Packed;
use crate::output::{Backlog, NewCells, Sheet, Sink};
use crate::table::{Batch, Marks};
use winsor_engine::Value;

#[derive(Default)]
pub struct Answers {
    /// The cells of one row after those of another, in the order in which they became known.
    pub values: Vec<Value>,
    /// The place in `values` of each median that replaces a spike, and that spike.
    pub spikes: Vec<(usize, Packed)>,
    /// Rows above this line belong to earlier batches.
    first_line: u64,
    /// Where the cells of each row of the batch start, unless it still waits.
    pub own: Vec<Option<usize>>,
    /// The line of each earlier row, and where its cells start.
    pub late: Vec<(u64, usize)>,
    /// The batch as text, and then the cells of the earlier rows.
    text: Vec<u8>,
    page_length: usize,
    /// By line, where the text has each row that waits and its gap, and the cells of each that did.
    open: Vec<(u64, (Range<usize>, usize))>,
    closed: Vec<(u64, Range<usize>)>,
}

impl Answers {
    pub fn reset(&mut self, batch: &Batch) {
        self.clear();
        self.own.resize(batch.len(), None);
        if !batch.is_empty() {
            self.first_line = batch.line(0);
        }
    }

    /// The next values are for the row on `line`, which has this place in its batch.
    #[inline]
    pub fn start(&mut self, line: u64, row: usize) {
        if line < self.first_line {
            self.late.push((line, self.values.len()));
        } else {
            self.own[row] = Some(self.values.len());
        }
    }

    /// Each row gains `stats` cells for each of its `columns` of values.
    pub fn render(&mut self, sheet: &Sheet, batch: &Batch, columns: usize, stats: usize) {
        let mut page = sheet.page(batch, &mut self.text);
        for (row, first) in self.own.iter().enumerate() {
            match *first {
                Some(first) => page.append(row, |cells| {
                    fill(&self.values[first..], [columns, stats], cells)
                }),
                None => self.open.push((batch.line(row), page.leave_open(row))),
            }
        }
        page.end(batch.len());
        self.render_late(sheet, &batch.marks, columns, stats);
    }

    /// Forgets its cells, and takes those of earlier rows alone.
    pub fn clear(&mut self) {
        self.values.clear();
        self.spikes.clear();
        self.late.clear();
        self.own.clear();
        self.text.clear();
        self.first_line = u64::MAX;
    }

    /// Renders the cells of the earlier rows.
    pub fn render_late(&mut self, sheet: &Sheet, marks: &Marks, columns: usize, stats: usize) {
        self.page_length = self.text.len();
        // In their order, none has to be held for another.
        self.late.sort_unstable();
        for &(line, first) in &self.late {
            let start = self.text.len();
            let cells = sheet.new_cells(marks, line, &mut self.text);
            fill(&self.values[first..], [columns, stats], cells);
            self.closed.push((line, start..self.text.len()));
        }
    }

    /// Sends on what no longer waits.
    pub fn write(&mut self, backlog: &mut Backlog, sink: &mut Sink) -> io::Result<()> {
        let (mut send, mut done) = (|text: &[u8]| sink.write(text), 0);
        for (line, cells) in self.closed.drain(..) {
            backlog.answer(line, &self.text[cells], &mut send)?;
        }
        for (line, (row, gap)) in self.open.drain(..) {
            backlog.push(&self.text[done..row.start], &mut send)?;
            done = row.end;
            backlog.open(line, &self.text[row.clone()], gap - row.start);
        }
        backlog.push(&self.text[done..self.page_length], &mut send)
    }
}

#[inline(always)]
fn fill(values: &[Value], [columns, stats]: [usize; 2], mut cells: NewCells<'_>) {
    for nth in 0..columns {
        for value in &values[nth * stats..][..stats] {
            cells.value(nth, value);
        }
    }
}
