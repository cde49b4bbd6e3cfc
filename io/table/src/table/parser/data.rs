//! Reads a row of data: its conditions, its time, its values and its weight.

use super::{Current, Kind};
use crate::table::{
    Cell, Oddity, Role, Unread, ValueColumn, Verdict, Written, check_weight, date_order, verdict,
};
use crate::text::{Error, ErrorKind};
use crate::time::{Flaw, Time};

impl<'a> Current<'a> {
    /// Reads a record that has the shape of a row. It may yet turn out to be none.
    pub(super) fn read_row(&mut self) -> Result<Kind, Error> {
        let (verdict, time) = match self.verdict_and_time() {
            Ok(Some((Verdict::LeftOut, _))) => return Ok(Kind::Other),
            Ok(Some(found)) => found,
            Ok(None) => return Ok(Kind::Unknown),
            Err(error) => match self.header_or_comment(b"# ") {
                Some(kind) => return Ok(kind),
                None => return self.skip_bad(Oddity::BadRow, error).map(|()| Kind::Other),
            },
        };
        if verdict == Verdict::EndsSpan {
            self.parsed.span_ends.push(self.parsed.rows.len());
            self.push_cells(Cell::Skipped);
        } else if let Some(kind) = self.read_cells()? {
            self.parsed.truncate(self.parsed.rows.len());
            return Ok(kind);
        }
        self.parsed.times.extend(time);
        Ok(Kind::Data)
    }

    /// Gives every value column this cell.
    pub(super) fn push_cells(&mut self, cell: Cell) {
        (self.parsed.columns.iter_mut()).for_each(|cells| cells.push(cell));
    }

    /// Tries the conditions, and then reads the time. There is no answer while its date needs a
    /// later one that has not come.
    fn verdict_and_time(&mut self) -> Result<Option<(Verdict, Option<Time>)>, Error> {
        let (rules, fields, state) = (self.rules, self.fields(), &mut *self.state);
        let charset = rules.syntax.charset;
        let verdict = loop {
            let value = match verdict(fields, rules, state) {
                Ok(verdict) => break verdict,
                Err(Unread::Value(nth)) => &mut state.columns[nth],
                Err(Unread::Compared(nth)) => &mut state.compared[nth],
            };
            let text = Written::of(fields, value.column.index(), charset);
            value.read(&text, self.line, false)?;
        };
        let (Some(column), false) = (&rules.request.time, verdict == Verdict::LeftOut) else {
            return Ok(Some((verdict, None)));
        };
        let mut time = column.read(fields, charset, state.date_order);
        if let Err(Flaw::Unsettled(mut order)) = time {
            if order.is_none() {
                let Some(later) = date_order::ahead(column, self.bytes, self.end, rules)? else {
                    return Ok(None);
                };
                order = later.or(column.format.usual_order());
            }
            state.date_order = order.map(|order| (order, self.line));
            time = column.read(fields, charset, state.date_order);
        }
        let text = || column.text(fields, charset);
        let refuse = |flaw| column.error(flaw, &text(), state.date_order, &rules.markers);
        let time = time.map_err(refuse)?;
        match column.keeps(&time) {
            // The span of a row may reach into the bounds from outside.
            Some(false) if !column.weighs => Ok(Some((Verdict::LeftOut, None))),
            Some(_) => Ok(Some((verdict, Some(time)))),
            None => Err(column.bound_error(&time, &text())),
        }
    }

    fn written(&self, value: &ValueColumn) -> Written<'a> {
        let charset = self.rules.syntax.charset;
        Written::of(self.fields(), value.column.index(), charset)
    }

    /// Adds the cells of the row, or says what else the record is.
    fn read_cells(&mut self) -> Result<Option<Kind>, Error> {
        // With values to read, a `#` row that fits the table is data.
        if self.rules.header_passes
            && (self.state.columns.is_empty() || !self.bytes.starts_with(b"# "))
            && let Some(kind) = self.header_or_comment(b"# ")
        {
            return Ok(Some(kind));
        }
        for nth in 0..self.state.columns.len() {
            let text = self.written(&self.state.columns[nth]);
            let cell = self.state.columns[nth].read(&text, self.line, self.rules.defers_doubts);
            self.parsed.columns[nth].push(*cell.as_ref().unwrap_or(&Cell::Skipped));
            let Err(error) = cell else { continue };
            if let Some(kind) = self.header_or_comment(b"# ") {
                return Ok(Some(kind));
            } else if self.state.columns[nth].role == Role::Watched && self.rules.is_irreplaceable()
            {
                self.state.columns[nth].role = Role::LeftOut;
                (self.state.late_numbers).push(error.at_line(self.line).to_string());
            } else if error.kind() == ErrorKind::BadCell && self.may_leave_out(nth) {
                self.state.columns[nth].role = Role::LeftOut;
                (self.state.strays).push(format!("{:#}", error.at_line(self.line)));
            } else {
                self.skip_bad(Oddity::BadCell, error)?;
            }
        }
        if self.rules.doubts_hash(self.bytes) {
            self.count(Oddity::HashedRow);
        }
        // A bad count or weight makes a bad cell of each value beside it.
        if let Some((column, weighing)) = &self.rules.request.weight
            && let [values @ .., weights] = &mut self.parsed.columns[..]
        {
            let row = self.parsed.rows.len();
            let has_value = values.iter().any(|cells| cells[row].is_value());
            if let Err(error) = check_weight(*weighing, &weights[row], has_value) {
                weights[row] = Cell::Skipped;
                self.skip_bad(Oddity::BadCell, error.in_column(column.name()))?;
            }
        }
        Ok(None)
    }

    /// Whether the `nth` value is a word, in a row where another column of numbers has none.
    fn may_leave_out(&self, nth: usize) -> bool {
        let has_word = |value: &ValueColumn| {
            let text = self.written(value);
            value.markers.of_text(&text).is_none() && value.notations.read(&text).is_err()
        };
        let weights = usize::from(self.rules.request.weight.is_some());
        let values = &self.state.columns[..self.state.columns.len() - weights];
        let mut others = values.iter().filter(|value| value.role == Role::Numbers);
        self.rules.leaves_out_strays
            && values.get(nth).is_some_and(has_word)
            && !others.all(has_word)
    }
}
