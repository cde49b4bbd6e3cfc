//! The place that has been reached in a table, and all that is known there.
//!
//! Any thread may parse a block ahead of its turn, on the bet that the block starts a record and
//! that the parser has nothing more to learn. The cursor takes the blocks in order, and parses one
//! again if its bet was lost. So every rule stands in the parser alone.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::{collections::VecDeque, sync::Arc};

use super::{
    Batch, Doubts, Groups, Marks, Oddity, Parser, Report, Role, Rules, State, ValueColumn, hints,
};
use crate::text::{End, Error, LONG_RECORD, Note, Origin, changed, quoted, stored::Block};
use crate::time::{Passes, Timeline};

/// A copy of the parser, which travels with a batch.
#[derive(Default)]
pub struct Lookahead {
    parser: Option<Parser>,
    /// It has read the block at hand without a fault, and learnt nothing from it.
    pub has_parsed: bool,
}

impl Lookahead {
    /// Parses `batch` ahead of its turn, on any thread.
    pub fn parse(&mut self, batch: &mut Batch) {
        let is_loaded = !matches!(batch.block.as_mut().map(Block::load), Some(Err(_)));
        // Rows of units are known by their lines, and those are not known yet.
        let is_ready = |parser: &&mut Parser| is_loaded && parser.state.units_lines.is_empty();
        self.has_parsed = self.parser.as_mut().filter(is_ready).is_some_and(|parser| {
            let before = parser.state.clone();
            if !parser.take_typed(batch) {
                batch.print_block();
                let Batch { text, block, .. } = batch;
                parser.parse(text, block.as_ref(), batch.end, 0, &mut batch.parsed);
            }
            batch.parsed.fault.is_none() && parser.state == before
        });
    }
}

/// Takes the batches of a table in their order.
pub struct Cursor {
    pub(super) parser: Parser,
    /// The keys so far. A later file may go on with them.
    pub groups: Groups,
    pub(super) is_rewound: bool,
    /// Nobody will read the notes, so the rows are not watched for them.
    pub is_quiet: bool,
    /// How many columns give cells.
    width: usize,
    /// The line on which the next record starts.
    line: u64,
    /// The text from that record on, if earlier blocks hold any.
    carry: VecDeque<u8>,
    /// The carry holds what did not fit the last batch, so no more should be read for now.
    pub has_surplus: Arc<AtomicBool>,
    /// How long the carry was when it was last found unfinished.
    tried: usize,
    /// What has ended the table, so that no later row is given.
    fault: Option<Error>,
    report: Report,
    /// For each value column.
    doubts: Vec<Doubts>,
    /// By group, what tells the passes of a repeated hour apart where the rows need no order.
    passes: Vec<Passes>,
}

impl Cursor {
    pub(super) fn new(rules: Rules, state: State) -> Self {
        Self {
            groups: Groups::default(),
            is_rewound: false,
            is_quiet: false,
            width: state.width(),
            line: rules.head.body.line,
            carry: VecDeque::new(),
            has_surplus: Arc::default(),
            tried: 0,
            fault: None,
            report: Report::default(),
            doubts: vec![Doubts::default(); state.columns.len()],
            passes: Vec::new(),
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

    /// Without the scan, each row goes through the parser. Tests compare the two.
    pub fn set_scans(&mut self, scans: bool) {
        Arc::make_mut(&mut self.parser.rules).scans = scans;
    }

    /// The value columns, and then any column of weights, or any that are watched.
    pub fn columns(&self) -> &[ValueColumn] {
        &self.parser.state.columns
    }

    /// Completes `batch`, which holds the next block, and moves past its whole records.
    pub fn advance(&mut self, batch: &mut Batch, ahead: Option<&mut Lookahead>) {
        if let (Some(Err(fault)), None) = (batch.block.as_mut().map(Block::load), &self.fault) {
            self.fault = Some(fault.in_file(&self.parser.rules.file));
        }
        if let Some(fault) = &self.fault {
            batch.parsed.clear(self.width);
            batch.cut(0);
            return batch.fault = Some(fault.duplicate());
        }
        let is_all_data =
            self.line + batch.parsed.lines < *self.parser.rules.options.data_lines().end();
        let has_won = |ahead: &&mut Lookahead| {
            let copy = ahead.parser.as_ref().filter(|_| ahead.has_parsed);
            copy.is_some_and(|copy| copy.state == self.parser.state)
        };
        if !(is_all_data && self.carry.is_empty() && ahead.as_ref().is_some_and(has_won)) {
            self.parse(batch);
            if let (Some(ahead), Parser { rules, state, .. }) = (ahead, &self.parser) {
                ahead.parser = Some(Parser::new(rules.clone(), state.clone()));
            }
        }
        self.move_past(batch);
        self.fault = self.check_order(batch).err();

        let Parser { rules, state, .. } = &self.parser;
        let columns = batch.parsed.columns.iter_mut().zip(&state.columns);
        for (doubts, (cells, column)) in self.doubts.iter_mut().zip(columns) {
            doubts.see(cells, column, rules);
        }
        if !self.is_quiet {
            self.report.watch(batch, rules, state);
        }
        batch.parsed.columns.truncate(self.width);
        if let (Some(fault), None) = (batch.parsed.fault.take(), &self.fault) {
            let text = self.carry.make_contiguous();
            self.fault = Some(match self.is_rewound {
                true => changed().in_file(&rules.file),
                false => hints::explain(fault, text, rules, &state.columns, &self.report.ending),
            });
        }
        // A fault in the text lies before any failure to read on.
        if let Some(fault) = &self.fault {
            batch.fault = Some(fault.duplicate());
        }
        let is_hopeless = |(doubts, column): (&Doubts, _)| doubts.is_hopeless(column);
        let ends_early = rules.is_live
            && !rules.is_irreplaceable()
            && self.doubts.iter().zip(&state.columns).any(is_hopeless);
        if (batch.end == End::Input || ends_early) && batch.fault.is_none() {
            batch.fault = self.close(&mut batch.notes).err();
        }
    }

    /// Keeps the text that the parser has left, and numbers the lines and the groups of the rest.
    fn move_past(&mut self, batch: &mut Batch) {
        let (rules, shape, parsed) = (&*self.parser.rules, self.parser.rules.shape, &batch.parsed);
        batch.block = None;
        self.carry.extend(batch.text.drain(parsed.length..));
        let has_surplus = parsed.is_full(rules) && !self.carry.is_empty();
        self.has_surplus.store(has_surplus, SeqCst);
        if has_surplus {
            batch.end = End::Buffer;
        }
        let line_bytes = parsed.length.checked_div(parsed.lines as usize);
        let line_bytes = line_bytes.filter(|_| rules.origin == Origin::Text);
        batch.fitting_bytes = line_bytes.map(|bytes| bytes * rules.most_rows / 4);
        batch.first_line = self.line;
        self.line += parsed.lines;
        self.groups.number(&parsed.keys, &mut batch.groups);
        batch.groups.resize(batch.len(), 0);
        batch.group_count = self.groups.keys.len().max(batch.len().min(1));
        let is_uneven = rules.options.ragged || parsed.oddities[Oddity::Remark as usize] > 0;
        batch.is_rectangular = shape.width == shape.named && shape.gutter.is_none() && !is_uneven;
        batch.marks = Marks::new(self.columns(), rules.usual_mark);
    }

    /// Ends `batch` before a row whose time cannot follow the last of its group, if that matters.
    fn check_order(&mut self, batch: &mut Batch) -> Result<(), Error> {
        let rules = &self.parser.rules;
        let time = rules.request.time.as_ref();
        let Some(column) = time.filter(|time| time.is_ordered || time.parts_passes) else {
            return Ok(());
        };
        let (timelines, passes) = (&mut self.groups.timelines, &mut self.passes);
        timelines.resize(batch.group_count.max(timelines.len()), Timeline::default());
        passes.resize(batch.group_count.max(passes.len()), Passes::default());
        for (row, (&group, time)) in batch.groups.iter().zip(&mut batch.parsed.times).enumerate() {
            let outcome = match column.is_ordered {
                true => timelines[group as usize].advance(time),
                false => passes[group as usize].follow(time),
            };
            // A cell may name its own zone, and then the second pass has another clock in ours.
            if time.is_repeated() {
                *time = column.place(*time).unwrap_or(*time);
            }
            if let Err(disorder) = outcome {
                let (error, line) = (column.disorder_error(time, disorder), batch.line(row));
                batch.cut(row);
                return Err(error.at_line(line).in_file(&rules.file));
            }
        }
        Ok(())
    }

    /// Parses the carry and the block after it.
    fn parse(&mut self, batch: &mut Batch) {
        let rows = batch.block.as_ref().map_or(0, |block| block.rows as u64);
        let is_all_data = self.line + rows <= *self.parser.rules.options.data_lines().end();
        if self.carry.is_empty() && is_all_data && self.parser.take_typed(batch) {
            return;
        }
        batch.print_block();
        let (block, end, parsed) = (batch.block.as_ref(), batch.end, &mut batch.parsed);
        if self.carry.is_empty() {
            let text = &batch.text;
            return self.parser.parse(text, block, end, self.line, parsed);
        }
        self.carry.extend(&batch.text);
        batch.text.clear();
        let is_due = self.carry.len() >= 2 * self.tried || end == End::Input;
        if self.tried > LONG_RECORD && !is_due && block.is_none() {
            return parsed.clear(self.columns().len());
        }
        let text = self.carry.make_contiguous();
        self.parser.parse(text, block, end, self.line, parsed);
        batch.text.extend(&text[..parsed.length]);
        self.carry.drain(..parsed.length);
        let is_unfinished = !parsed.is_full(&self.parser.rules);
        self.tried = usize::from(is_unfinished) * self.carry.len();
    }

    /// Settles the decimal marks that are still open, and adds what the user should know once the
    /// last row is read.
    fn close(&mut self, notes: &mut Vec<Note>) -> Result<(), Error> {
        let Parser { rules, state, .. } = &mut self.parser;
        let mut findings = Vec::new();
        for (value, doubts) in state.columns.iter_mut().zip(&self.doubts) {
            if value.role != Role::LeftOut
                && let Err(error) = doubts.conclude(value)
            {
                findings.push(Err(error.in_column(value.column.name())));
            }
        }
        findings.extend(self.report.close(rules, state));
        if let Some(nth) = self.groups.new_empty_part() {
            let name = quoted(rules.request.keys[nth].name());
            let text = format!("the rows with nothing in column {name} form a group of their own");
            findings.push(Ok(Note::new(text).in_file(&rules.file)));
        }
        let mut outcome = Ok(());
        for finding in findings {
            match finding.map_err(|doubt| doubt.in_file(&rules.file)) {
                Ok(note) => notes.push(note),
                Err(doubt) if rules.is_irreplaceable() => {
                    notes.push(Note::warning(doubt.to_string()))
                }
                Err(doubt) => outcome = outcome.and(Err(doubt)),
            }
        }
        outcome
    }
}
