//! The place that has been reached in a table, and all that is known there.
//!
//! Any thread may parse a block ahead of its turn, on the bet that the block starts a record and
//! that the parser has nothing more to learn. The cursor takes the blocks in order, and parses one
//! again if its bet was lost. So every rule stands in the parser alone.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::{collections::VecDeque, sync::Arc};

use super::{
    Batch, Doubts, Groups, LOOKAHEAD_BYTES, Marks, Oddity, Parser, Report, Role, Rules, Scene,
    Settled, State, ValueColumn,
};
use crate::text::{End, Error, LONG_RECORD, Note, changed, quoted, stored::Block};
use crate::time::{Passes, Timeline};

/// A copy of the parser, which travels with a batch.
#[derive(Default)]
pub struct Lookahead {
    parser: Option<Parser>,
    /// It has read the block at hand without a fault, and learnt nothing from it.
    pub(super) has_parsed: bool,
}

impl Lookahead {
    /// Parses `batch` ahead of its turn, on any thread.
    pub fn parse(&mut self, batch: &mut Batch) {
        if batch
            .block
            .as_mut()
            .is_some_and(|block| block.load().is_err())
        {
            return self.has_parsed = false;
        }
        // Rows of units are known by their lines, and those are not known yet.
        let parser = self
            .parser
            .as_mut()
            .filter(|parser| parser.state.units_lines.is_empty());
        self.has_parsed = parser.is_some_and(|parser| {
            let before = parser.state.clone();
            if !parser.take_typed(batch) {
                batch.print_block();
                parser.parse(
                    &batch.text,
                    batch.block.as_ref(),
                    batch.end,
                    0,
                    &mut batch.parsed,
                );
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
    /// The line on which the next record starts.
    line: u64,
    /// The text from that record on, if earlier blocks hold any.
    carry: VecDeque<u8>,
    /// The carry holds what did not fit the last batch, so no more should be read for now.
    pub has_surplus: Arc<AtomicBool>,
    /// How long the carry was when it was last found unfinished.
    tried: usize,
    /// That of the record that starts the carry, while its hint needs more of the text.
    fault: Option<Error>,
    report: Report,
    /// For each value column.
    doubts: Vec<Doubts>,
    /// The time of a row has run backwards, or a block cannot be decoded, so no later row is given.
    disorder: Option<Error>,
    /// By group, what tells the passes of a repeated hour apart where the rows need no order.
    passes: Vec<Passes>,
    /// How many groups earlier files had.
    earlier_groups: Option<usize>,
}

impl Cursor {
    pub(super) fn new(rules: Rules, state: State) -> Self {
        Self {
            groups: Groups::default(),
            is_rewound: false,
            is_quiet: false,
            line: rules.head.body.line,
            carry: VecDeque::new(),
            has_surplus: Arc::default(),
            tried: 0,
            fault: None,
            report: Report::default(),
            doubts: vec![Doubts::default(); state.columns.len()],
            disorder: None,
            passes: Vec::new(),
            earlier_groups: None,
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

    /// The value columns, and then any column of weights.
    pub fn columns(&self) -> &[ValueColumn] {
        &self.parser.state.columns
    }

    pub(super) fn date_order(&self) -> Settled {
        self.parser.state.date_order
    }

    /// Completes `batch`, which holds the next block, and moves past its whole records. A faulty
    /// record stays, and the next call meets it again.
    pub fn advance(&mut self, batch: &mut Batch, ahead: Option<&mut Lookahead>) {
        if let (Some(Err(fault)), None) = (batch.block.as_mut().map(Block::load), &self.disorder) {
            self.disorder = Some(fault.in_file(&self.parser.rules.file));
        }
        if let Some(fault) = &self.disorder {
            batch.parsed.clear(self.columns().len());
            return batch.cut(0, fault.duplicate());
        }
        let assumed = ahead
            .as_ref()
            .filter(|ahead| ahead.has_parsed && self.carry.is_empty())
            .filter(|_| {
                self.line + batch.parsed.lines < *self.parser.rules.options.data_lines().end()
            });
        let assumed = assumed.and_then(|ahead| ahead.parser.as_ref());
        if assumed.is_none_or(|copy| copy.state != self.parser.state) {
            self.parse(batch);
            if let (Some(ahead), Parser { rules, state, .. }) = (ahead, &self.parser) {
                ahead.parser = Some(Parser::new(rules.clone(), state.clone()));
            }
        }
        batch.block = None;
        let (rules, parsed) = (&*self.parser.rules, &mut batch.parsed);
        self.carry.extend(batch.text.drain(parsed.length..));
        let has_surplus = parsed.is_full(rules) && !self.carry.is_empty();
        self.has_surplus.store(has_surplus, SeqCst);
        if has_surplus {
            batch.end = End::Buffer;
        }
        let mut fault = parsed.fault.take();
        let line_bytes = parsed.length.checked_div(parsed.lines as usize);
        let line_bytes = line_bytes.filter(|_| !rules.is_stored());
        batch.fitting_bytes = line_bytes.map(|bytes| bytes * rules.most_rows / 4);
        batch.first_line = self.line;
        self.line += batch.parsed.lines;
        self.earlier_groups.get_or_insert(self.groups.keys.len());
        self.groups.number(&batch.parsed.keys, &mut batch.groups);
        batch.groups.resize(batch.len(), 0);
        batch.group_count = self.groups.keys.len().max(batch.len().min(1));
        if let Err((row, error)) = self.check_order(batch) {
            (fault, self.disorder) = (None, Some(error.duplicate()));
            batch.cut(row, error);
        }
        let (shape, is_ragged) = (self.parser.rules.shape, self.parser.rules.options.ragged);
        let has_remarks = batch.parsed.oddities[Oddity::Remark as usize] > 0;
        batch.is_rectangular =
            shape.width == shape.named && shape.gutter.is_none() && !is_ragged && !has_remarks;
        let columns = batch
            .parsed
            .columns
            .iter_mut()
            .zip(&self.parser.state.columns);
        for (doubts, (cells, column)) in self.doubts.iter_mut().zip(columns) {
            doubts.see(cells, column, &self.parser.rules);
        }
        batch.marks = Marks::new(
            self.columns(),
            self.parser.rules.usual_mark,
            self.is_rewound,
        );
        if !self.is_quiet {
            self.report
                .watch(batch, &self.parser.rules, &self.parser.state);
        }
        // A fault in the text lies before any failure to read on.
        if let Some(fault) = fault.and_then(|fault| self.explain(fault, batch)) {
            batch.fault = Some(fault);
        }
        let rules = &self.parser.rules;
        let is_hopeless = |(doubts, column): (&Doubts, _)| doubts.is_hopeless(column);
        let ends_early = rules.is_live
            && !rules.is_irreplaceable()
            && self.doubts.iter().zip(self.columns()).any(is_hopeless);
        if (batch.end == End::Input || ends_early) && batch.fault.is_none() {
            batch.fault = self.close(&mut batch.notes).err();
        }
    }

    /// Finds the first row whose time cannot follow the last of its group, if that matters.
    fn check_order(&mut self, batch: &mut Batch) -> Result<(), (usize, Error)> {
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
                let error = column.disorder_error(time, disorder);
                return Err((row, error.at_line(batch.line(row)).in_file(&rules.file)));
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
        if self.carry.is_empty() {
            let Batch { text, parsed, .. } = batch;
            return self
                .parser
                .parse(text, batch.block.as_ref(), batch.end, self.line, parsed);
        }
        self.carry.extend(&batch.text);
        batch.text.clear();
        let is_due = self.carry.len() >= 2 * self.tried || batch.end == End::Input;
        if self.fault.is_some() || self.tried > LONG_RECORD && !is_due && batch.block.is_none() {
            batch.parsed.clear(self.columns().len());
            return batch.parsed.fault = self.fault.take();
        }
        let (text, parsed) = (self.carry.make_contiguous(), &mut batch.parsed);
        self.parser
            .parse(text, batch.block.as_ref(), batch.end, self.line, parsed);
        batch.text.extend(&text[..parsed.length]);
        self.carry.drain(..parsed.length);
        let is_unfinished = parsed.fault.is_none() && !parsed.is_full(&self.parser.rules);
        self.tried = usize::from(is_unfinished) * self.carry.len();
    }

    /// The error for the record that starts the carry, unless its hint needs more of the text.
    fn explain(&mut self, fault: Error, batch: &Batch) -> Option<Error> {
        let Parser { rules, state, .. } = &self.parser;
        let is_last = batch.end == End::Input;
        if self.is_rewound {
            return Some(changed().in_file(&rules.file));
        } else if self.carry.len() <= LOOKAHEAD_BYTES
            && !(is_last || rules.is_live || batch.fault.is_some())
        {
            self.fault = Some(fault);
            return None;
        }
        let scene = Scene {
            rules,
            values: &state.columns,
            ending: &self.report.ending,
            line: self.line,
            rest: self.carry.make_contiguous(),
            is_last,
        };
        Some(scene.explain(fault))
    }

    /// Settles the decimal marks that are still open, and adds what the user should know once the
    /// last row is read.
    fn close(&mut self, notes: &mut Vec<Note>) -> Result<(), Error> {
        let Parser { rules, state, .. } = &mut self.parser;
        let columns = state.columns.iter_mut().zip(&self.doubts);
        let columns = columns.filter(|(value, _)| value.role != Role::LeftOut);
        let conclude = |(value, doubts): (&mut ValueColumn, &Doubts)| {
            let error = doubts.conclude(value).err()?;
            Some(error.in_column(value.column.name()))
        };
        let mut doubts = Vec::from_iter(columns.filter_map(conclude));
        notes.extend(self.report.close(rules, state, &mut doubts));
        for doubt in doubts.into_iter().map(|doubt| doubt.in_file(&rules.file)) {
            if !rules.is_irreplaceable() {
                return Err(doubt);
            }
            notes.push(Note::warning(doubt.to_string()));
        }
        let keys = &self.groups.keys;
        let mut new = self.earlier_groups.unwrap_or(0)..keys.len();
        let empty = new.find_map(|group| keys.empty_part(group));
        if let Some(column) = empty.and_then(|nth| rules.request.keys.get(nth)) {
            let name = quoted(column.name());
            let text = format!("the rows with nothing in column {name} form a group of their own");
            notes.push(Note::new(text).in_file(&rules.file));
        }
        Ok(())
    }
}
