//! The place that has been reached in a table, and all that is known there.
//!
//! Any thread may parse a block ahead of its turn, on the bet that the block starts a record and
//! that the parser has nothing more to learn. The cursor takes the blocks in order, and parses one
//! again if its bet was lost. So every rule stands in the parser alone.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::{collections::VecDeque, mem, sync::Arc};

use super::{
    Batch, Cell, Counts, Groups, Marks, Oddity, Outermost, Parser, Rules, State, ValueColumn,
    total_row_warning,
};
use crate::text::{End, Error, LONG_RECORD, Note, changed, quoted};

/// A copy of the parser, which travels with a batch.
#[derive(Default)]
pub(crate) struct Lookahead {
    parser: Option<Parser>,
    /// It has read the block at hand without a fault, and learnt nothing from it.
    has_parsed: bool,
}

impl Lookahead {
    pub fn parse(&mut self, batch: &mut Batch) {
        // Rows of units are known by their lines, and those are not known yet.
        let parser = self
            .parser
            .as_mut()
            .filter(|parser| parser.state.units_lines.is_empty());
        self.has_parsed = parser.is_some_and(|parser| {
            let before = parser.state.clone();
            parser.parse(&batch.text, batch.end, 0, &mut batch.parsed);
            batch.parsed.fault.is_none() && parser.state == before
        });
    }
}

pub(crate) struct Cursor {
    parser: Parser,
    pub groups: Groups,
    is_rewound: bool,
    /// The line on which the next record starts.
    line: u64,
    /// The text from that record on, if earlier blocks hold any.
    carry: VecDeque<u8>,
    /// The carry holds what did not fit the last batch, so no more should be read for now.
    pub has_surplus: Arc<AtomicBool>,
    /// How long the carry was when it was last found unfinished.
    tried: usize,
    oddities: Counts,
    /// How many of them a note has told of.
    told: Counts,
    /// For each value column, unless its cells may have to wait for their mark.
    outermost: Vec<Outermost>,
    /// The last row that fits the table, if it is data.
    last_row: Vec<u8>,
}

impl Cursor {
    pub(super) fn new(rules: Rules, state: State) -> Self {
        let watched = state.columns.len() * usize::from(!rules.defers_doubts);
        Self {
            groups: Groups::default(),
            is_rewound: false,
            line: rules.first_line,
            carry: VecDeque::new(),
            has_surplus: Arc::default(),
            tried: 0,
            oddities: Counts::default(),
            told: Counts::default(),
            outermost: vec![Outermost::default(); watched],
            last_row: Vec::new(),
            parser: Parser::new(Arc::new(rules), state),
        }
    }

    /// A cursor at `start`, the first row, that knows this one's groups and final marks.
    pub(super) fn rewound(self, start: State) -> Self {
        let rules = Rules {
            defers_doubts: false,
            ..Rules::clone(&self.parser.rules)
        };
        Self {
            groups: self.groups,
            is_rewound: true,
            ..Self::new(rules, start)
        }
    }

    pub fn set_scans(&mut self, scans: bool) {
        Arc::make_mut(&mut self.parser.rules).scans = scans;
    }

    pub fn columns(&self) -> &[ValueColumn] {
        &self.parser.state.columns
    }

    /// Completes `batch`, which holds the next block, and moves past its whole records. A faulty
    /// record stays, and the next call meets it again.
    pub fn advance(&mut self, batch: &mut Batch, ahead: Option<&mut Lookahead>) {
        let assumed = ahead
            .as_ref()
            .filter(|ahead| ahead.has_parsed && self.carry.is_empty());
        let assumed = assumed.and_then(|ahead| ahead.parser.as_ref());
        if assumed.is_none_or(|copy| copy.state != self.parser.state) {
            self.parse(batch);
            if let (Some(ahead), Parser { rules, state, .. }) = (ahead, &self.parser) {
                ahead.parser = Some(Parser::new(rules.clone(), state.clone()));
            }
        }
        let (rules, parsed) = (&*self.parser.rules, &mut batch.parsed);
        self.carry.extend(batch.text.drain(parsed.length..));
        let has_surplus = parsed.is_full(rules) && !self.carry.is_empty();
        self.has_surplus.store(has_surplus, SeqCst);
        if has_surplus {
            batch.end = End::Buffer;
        }
        // A fault in the text lies before any failure to read on.
        if let Some(fault) = parsed.fault.take() {
            batch.fault = Some(if self.is_rewound {
                changed(&rules.file)
            } else {
                fault
            });
        }
        let line_bytes = parsed.length.checked_div(parsed.lines as usize);
        batch.fitting_bytes = line_bytes.map(|bytes| bytes * rules.most_rows / 4);
        batch.first_line = self.line;
        self.line += batch.parsed.lines;
        self.groups.number(&batch.parsed.keys, &mut batch.groups);
        batch.groups.resize(batch.len(), 0);
        batch.group_count = self.groups.keys.len().max(batch.len().min(1));
        let Rules {
            shape, usual_mark, ..
        } = *self.parser.rules;
        batch.is_rectangular = shape.width == shape.named && shape.gutter.is_none();
        batch.marks = Marks::new(self.columns(), usual_mark, self.is_rewound);
        self.watch(batch);
        if batch.end == End::Input && batch.fault.is_none() {
            batch.fault = self.close(&mut batch.notes).err();
        }
    }

    /// Parses the carry and the block after it.
    fn parse(&mut self, batch: &mut Batch) {
        if self.carry.is_empty() {
            let Batch { text, parsed, .. } = batch;
            return self.parser.parse(text, batch.end, self.line, parsed);
        }
        self.carry.extend(&batch.text);
        batch.text.clear();
        let is_due = self.carry.len() >= 2 * self.tried || batch.end == End::Input;
        if self.tried > LONG_RECORD && !is_due {
            return batch.parsed.clear(self.columns().len());
        }
        let (text, parsed) = (self.carry.make_contiguous(), &mut batch.parsed);
        self.parser.parse(text, batch.end, self.line, parsed);
        batch.text.extend(&text[..parsed.length]);
        self.carry.drain(..parsed.length);
        let is_unfinished = parsed.fault.is_none() && !parsed.is_full(&self.parser.rules);
        self.tried = usize::from(is_unfinished) * self.carry.len();
    }

    /// Keeps what the notes need to know of a batch.
    fn watch(&mut self, batch: &mut Batch) {
        for (outermost, cells) in self.outermost.iter_mut().zip(batch.columns()) {
            let numbers = cells.iter().filter_map(Cell::number);
            numbers.for_each(|number| outermost.see(number));
        }
        if batch.parsed.ends_filtered == Some(true) {
            self.last_row.clear();
        } else if let Some(last) = batch.len().checked_sub(1) {
            batch.text[batch.range(last)].clone_into(&mut self.last_row);
        }
        for (total, count) in self.oddities.iter_mut().zip(batch.parsed.oddities) {
            *total += count;
        }
        // A live input may never end, so its first faults are told at once.
        for oddity in [Oddity::BadRow, Oddity::BadCell] {
            if self.parser.rules.is_live && self.told[oddity as usize] == 0 {
                batch.notes.extend(self.tell(oddity));
            }
        }
    }

    fn tell(&mut self, oddity: Oddity) -> Option<Note> {
        let count = self.oddities[oddity as usize];
        let first = self.parser.state.first_oddities[oddity as usize].as_ref()?;
        let is_news = mem::replace(&mut self.told[oddity as usize], count) < count;
        is_news.then(|| oddity.note(count, first).in_file(&self.parser.rules.file))
    }

    /// Settles the decimal marks that are still open, and adds what the user should know once the
    /// last row is read.
    fn close(&mut self, notes: &mut Vec<Note>) -> Result<(), Error> {
        notes.extend(Oddity::ALL.iter().filter_map(|&oddity| self.tell(oddity)));
        let Parser { rules, state, .. } = &mut self.parser;
        let file = &rules.file;
        let which = match &rules.filters.0[..] {
            [] => None,
            [(index, text)] => Some(format!(
                "has {} in column {}",
                quoted(text),
                quoted(&rules.names.label(*index))
            )),
            _ => Some("meets every condition".to_owned()),
        };
        if let Some(which) = which.filter(|_| !state.has_data) {
            notes.push(Note::new(format!("no row {which}")).in_file(file));
        }
        for value in &mut state.columns {
            let outcome = value.conclude();
            outcome.map_err(|error| error.in_column(value.column.name()).in_file(file))?;
            let warning = value.presumed_point_warning(file);
            notes.extend(warning.filter(|_| rules.shows_decimal_commas));
        }
        if state.has_guessed_text {
            let hint = "--encoding names another encoding";
            let note = Note::new("text that is not UTF-8 was read as Windows-1252".to_owned());
            notes.push(note.in_file(file).with_hint(hint));
        }
        notes.extend(total_row_warning(rules, &self.last_row));
        for (value, outermost) in state.columns.iter().zip(&self.outermost) {
            notes.extend(outermost.warnings(value.column.name()));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::{Input, Options, Scanner, Selection, Table};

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
