//! Takes the typed cells of a stored table into a batch, a column at a time.
//!
//! Like the scan, it has no rules of its own. A block with a cell that is bad, or that would teach
//! the parser something, is left to that.

use std::ops::Range;

use super::scan::is_kept;
use super::{
    Batch, Cell, Parsed, Parser, Role, RowSpan, Rules, State, ValueColumn, Written, check_weight,
    ending::LAST_ROWS,
};
use crate::number::{DecimalMark, Number, Packed};
use crate::text::stored::{Block, Slice, Value};
use crate::text::{Column, Fields, canonical};

impl Parser {
    /// Fills `batch` from its block of typed cells, if it has one that needs no parsing. Says so.
    pub(super) fn take_typed(&mut self, batch: &mut Batch) -> bool {
        let Some(block) = batch.block.as_ref().filter(|_| self.rules.scans) else {
            return false;
        };
        let (state, parsed) = (&self.state, &mut batch.parsed);
        if block.is_irregular
            || !block.is_records && self.rules.header_passes
            || !state.units_lines.is_empty()
            || take(block, &self.rules, state, parsed).is_none()
        {
            return false;
        }
        // The checks on the ends of a table need the first row and the last few in any case.
        let line = |row: Option<&RowSpan>| row.map_or(block.rows - 1, |row| row.line as usize);
        let first = line(parsed.rows.first());
        let last = line(parsed.rows.get(parsed.rows.len().saturating_sub(LAST_ROWS)));
        let printed = match block.is_printed {
            true => [0..0, 0..block.rows],
            false => [first..last.min(first + 1), last..block.rows],
        };
        batch.text.clear();
        for lines in printed {
            let (mut line, mut start) = (lines.start as u32, batch.text.len() as u32);
            let from = parsed.rows.partition_point(|row| row.line < line);
            let mut rows = parsed.rows[from..].iter_mut().peekable();
            block.print(lines, &mut batch.text, |end| {
                if let Some(row) = rows.next_if(|row| row.line == line) {
                    (row.start, row.end) = (start, end as u32);
                }
                (line, start) = (line + 1, end as u32);
            });
        }
        (parsed.length, parsed.lines) = (batch.text.len(), block.rows as u64);
        self.state.follows_top_row = false;
        self.state.has_data |= !parsed.rows.is_empty();
        true
    }
}

fn take(block: &Block, rules: &Rules, state: &State, parsed: &mut Parsed) -> Option<()> {
    let (request, charset) = (&rules.request, rules.syntax.charset);
    let slices = Vec::from_iter(block.slices());
    let mut texts = Texts {
        slices: &slices,
        row: 0,
        bytes: Vec::new(),
        spans: vec![0..0; slices.len()],
    };
    let span = |row| RowSpan {
        start: 0,
        end: 0,
        line: row as u32,
    };
    parsed.clear(state.columns.len());
    if request.has_conditions() || request.time.is_some() {
        let used = Vec::from_iter(request.used());
        for row in 0..block.rows {
            texts.fill(row, used.iter().copied())?;
            if is_kept(&texts, rules, state)? {
                let time = (request.time.as_ref())
                    .map(|time| time.read(&texts, charset, state.date_order));
                parsed.times.extend(time.transpose().ok()?);
                parsed.rows.push(span(row));
            }
        }
    } else {
        parsed.rows.extend((0..block.rows).map(span));
    }

    for (value, cells) in state.columns.iter().zip(&mut parsed.columns) {
        match value.role {
            Role::Text { .. } | Role::LeftOut => cells.resize(parsed.rows.len(), Cell::Skipped),
            _ => read_column(
                slices[value.column.index()]?,
                &parsed.rows,
                value,
                rules,
                block.is_printed,
                cells,
            )?,
        }
    }
    if let (Some((_, weighing)), Some(weights)) = (&request.weight, parsed.columns.last()) {
        (weights.iter()).try_for_each(|cell| check_weight(*weighing, cell, true).ok())?;
    }

    let mut rows = parsed.rows.iter().map(|span| span.line as usize);
    match &request.keys[..] {
        [] => {}
        // A key is made once for each entry of a short dictionary.
        [only] if slices[only.index()]?.list.len() < rows.len() => {
            let (slice, mut text) = (slices[only.index()]?, Vec::new());
            for place in 0..slice.list.len() {
                text.clear();
                slice.write(place, &mut text);
                (parsed.keys).push_parts([&*canonical(&charset.decode(&text))].into_iter());
            }
            let picks = slice.picks?;
            parsed.keys.pick(rows.map(|row| picks[row] as usize));
        }
        keys => rows.try_for_each(|row| {
            texts.fill(row, keys.iter().map(Column::index))?;
            parsed.keys.push(&texts, keys, charset);
            Some(())
        })?,
    }
    Some(())
}

/// Adds the cell of each of `rows`, unless one is for the parser.
#[inline(never)]
fn read_column(
    slice: Slice<'_>,
    rows: &[RowSpan],
    value: &ValueColumn,
    rules: &Rules,
    is_printed: bool,
    cells: &mut Vec<Cell>,
) -> Option<()> {
    let read = |text: &Written<'_>| value.read_known(text, rules.defers_doubts);
    // The first number, and the first with decimals, settle something for the column.
    let takes_numbers = value.role == Role::Numbers && value.notations.have_no_unit();
    let (has_markers, missing) = (!value.markers.is_empty(), read(&Written::default()));
    let takes_fractions =
        value.mark == Some(rules.options.decimal_mark.unwrap_or(DecimalMark::Point));
    let is_whole = |value: &Value| !matches!(value, Value::Decimal(_, ..0) | Value::Padded(_, ..0));
    // Unless numbers are written again, it does not matter how many zeros they end in.
    let is_plain = takes_numbers && !has_markers && !is_printed && slice.has_no_text();
    if is_plain
        && slice.picks.is_none()
        && slice.list.len() == rows.len()
        && (takes_fractions || slice.list.iter().all(is_whole))
    {
        cells.extend(slice.list.iter().map(|value| match *value {
            Value::Decimal(mantissa, exponent) | Value::Padded(mantissa, exponent) => {
                Cell::Number(Packed::Short(mantissa, exponent))
            }
            _ => Cell::Missing,
        }));
        return Some(());
    }
    // What is made of each entry of a short dictionary is kept.
    let entries = Some(slice.list.len()).filter(|&entries| entries < rows.len());
    let (mut known, mut text) = (vec![None; entries.unwrap_or(0)], Vec::new());
    cells.resize(rows.len(), Cell::Missing);
    for (cell, row) in cells.iter_mut().zip(rows) {
        let place = slice.place(row.line as usize);
        *cell = match slice.list[place].shortest() {
            Value::Decimal(mantissa, exponent)
                if takes_numbers && (takes_fractions || exponent == 0) =>
            {
                let number = Packed::Short(mantissa, exponent);
                match has_markers {
                    true => value.cell(number.into()),
                    false => Cell::Number(number),
                }
            }
            Value::Missing => missing?,
            _ => match known.get_mut(place) {
                Some(Some(cell)) => *cell,
                room => {
                    text.clear();
                    slice.write(place, &mut text);
                    let number = slice.number(row.line as usize);
                    let cell = read(&Written::new(&text, number, rules.syntax.charset))?;
                    room.map_or(cell, |room| *room.insert(cell))
                }
            },
        };
    }
    Some(())
}

/// The texts of some cells of one row, for the rules on conditions, times and keys.
struct Texts<'a> {
    slices: &'a [Option<Slice<'a>>],
    row: usize,
    bytes: Vec<u8>,
    spans: Vec<Range<usize>>,
}

impl Texts<'_> {
    fn fill(&mut self, row: usize, columns: impl Iterator<Item = usize>) -> Option<()> {
        self.row = row;
        self.bytes.clear();
        for column in columns {
            let (slice, start) = (self.slices[column]?, self.bytes.len());
            slice.write(slice.place(row), &mut self.bytes);
            self.spans[column] = start..self.bytes.len();
        }
        Some(())
    }
}

impl<'a> Fields<'a> for &'a Texts<'_> {
    fn width(self) -> usize {
        self.spans.len()
    }

    fn text(self, index: usize) -> &'a [u8] {
        &self.bytes[self.spans[index].clone()]
    }

    fn number(self, index: usize) -> Option<Number> {
        self.slices[index]?.number(self.row)
    }
}
