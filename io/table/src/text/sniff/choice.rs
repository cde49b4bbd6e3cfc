//! Takes the best candidate, unless it is in doubt or lacks a requested column.

use super::header::{Role, has_row_names};
use super::run::Fit;
use super::{CellKind, MAX_UNITS_ROWS, Row, commas};
use super::{candidate::Candidate, score::ranked};
use crate::text::{
    End, Error, ErrorKind, Fault, Head, HeaderChoice, Hint, Names, Options, Selection, Spelling,
    by_number,
};

/// A run of this many rows needs no longer sample.
const CONVINCING_ROWS: usize = 25;

pub(super) struct Choice<'a> {
    /// The rows under each delimiter.
    pub samples: &'a [Vec<Row<'a>>],
    /// No longer samples will come.
    pub is_last: bool,
    pub options: &'a Options,
    pub selection: &'a Selection,
}

impl Choice<'_> {
    /// The top of the table, unless longer samples are needed.
    pub fn head(&self) -> Result<Option<Head>, Error> {
        let all = ranked(self.samples, self.is_last, self.options);
        let best = all.first().filter(|best| self.is_settled(best));
        self.check_limits(best.map(|best| best.rows[0].start.line))?;
        let Some(best) = best else {
            let message = "no table starts in the first 10,000 lines";
            return match self.row_with_names(false) {
                None if self.is_last => Err(Error::new(ErrorKind::Empty, message)),
                found => Ok(found),
            };
        };
        best.rows[0].check()?;
        let (line, spelling) = (best.rows[0].start.line, self.options.spelling());
        let may_be_data = self.has_all(&self.unnamed(best), spelling);
        let may_be_marks = self.options.decimal_mark.is_none() && commas::may_be_marks(best);
        if best.role == Role::Doubtful && may_be_data {
            let hint = match line {
                1 => Hint::HeaderOrData(line),
                _ => Hint::HeaderOrDataBelow(line, line - 1),
            };
            return Err(doubt(best, "may be the header or a row of data", hint));
        } else if may_be_marks && (may_be_data || best.role == Role::Header) {
            let complaint = "may have a decimal comma, or a comma between two cells";
            return Err(doubt(best, complaint, Hint::MarkOrDelimiter));
        }

        // The requests break a near tie: they take the first of these that has their columns.
        let is_near = |it: &&Candidate<'_>| it.role >= best.role && 2 * it.length() > best.length();
        let table = |it: &Candidate<'_>| match it.role == Role::Data && !self.names_top(it) {
            true => self.unnamed(it),
            false => named(it.rows),
        };
        let head = table(best);
        let mut near = all.iter().filter(is_near).map(table);
        let found = near.find(|head| self.has_all(head, spelling));
        // Under another header, a name such as `1` would become a position.
        let has_numbered = (self.selection.requests())
            .any(|it| by_number(it).is_some() && head.has_header() && head.names.has(it));
        let is_table = best.run.kinds.iter().any(|kind| kind.has_digits())
            && (best.length() > 1 || best.role == Role::Header);
        let found = found.or_else(|| self.row_with_names(is_table).filter(|_| !has_numbered));
        Ok(found.or((self.is_last || best.length() >= CONVINCING_ROWS).then_some(head)))
    }

    /// Whether more rows could hardly show another table. A live input cannot wait to be sure.
    fn is_settled(&self, best: &Candidate<'_>) -> bool {
        let top = &best.rows[0];
        let mut wanted = self.selection.values.iter().filter_map(|it| by_number(it));
        let has_value = wanted.any(|index| top.kind(index).has_digits());
        let needed = match best.role {
            _ if top.sample.prefix.end != End::Pause => CONVINCING_ROWS,
            Role::Header => 1,
            // It may be a title with a number in it.
            _ if !has_value && (top.has(CellKind::Word) || !top.has(CellKind::Number)) => 3,
            // It may be the end of a row.
            _ => 1 + usize::from(self.options.skip_bad),
        };
        self.is_last || best.length() >= needed
    }

    fn has_all(&self, head: &Head, spelling: Spelling) -> bool {
        (self.selection.requests()).all(|it| head.names.locate(it, spelling).is_some())
    }

    /// Whether a request spells a cell of a top row that looks like data, as `10` does in
    /// `Name,5,10`, and is not the position of a column of numbers.
    fn names_top(&self, table: &Candidate<'_>) -> bool {
        let (top, kinds) = (&table.rows[0], &table.run.kinds);
        let is_name = |request: &String| {
            let is_position = |index: usize| match kinds.get(index) {
                Some(kind) => kind.has_digits(),
                // Without a label in the row, a small number is more likely a wrong position.
                None => top.kind(0).has_digits() && index < 100,
            };
            Names::new(top.cells()).has(request) && !by_number(request).is_some_and(is_position)
        };
        self.options.header == HeaderChoice::Guess && self.selection.values.iter().any(is_name)
    }

    /// The table of a candidate whose top row is data.
    fn unnamed(&self, table: &Candidate<'_>) -> Head {
        let (first, usual) = (&table.rows[0], table.run.kinds.len());
        let data = table
            .rows
            .iter()
            .filter(|it| it.has_value && !it.is_comment);
        let width = match (self.options.ragged, self.options.skip_bad) {
            (true, _) => data.map(Row::width).fold(usual, usize::max),
            // A capture from a serial port often starts in the middle of a row.
            (_, true) => usual,
            _ => first.width(),
        };
        Head {
            delimiter: first.delimiter(),
            names: Names::new((1..=width).map(|number| number.to_string()).collect()),
            start: first.start,
            body: first.start,
            names_one_column: false,
            has_row_names: false,
        }
    }

    /// The table under the first row of words that spells all the requests. Its rows may not fit
    /// it, or be another table than the best. Unless there `is_table`, they may be yet to come.
    fn row_with_names(&self, is_table: bool) -> Option<Head> {
        let depth = match self.options.header {
            _ if (self.selection.requests()).all(|it| by_number(it).is_some()) => 0,
            HeaderChoice::Absent => 0,
            HeaderChoice::Line(_) => 1,
            HeaderChoice::Guess => usize::MAX,
        };
        let is_borne_out = |rows: &&[Row<'_>]| {
            let (row, mut below) = (&rows[0], rows[1..].iter().filter(|row| !row.is_blank()));
            let mut near = below.clone().take(MAX_UNITS_ROWS + 1);
            match near.find(|it| it.has_value) {
                Some(data) => !Fit::of(row, &data.kinds).words.is_empty(),
                None if is_table || self.is_last => !is_table,
                // R's header may lack its first name, and spaces cut any sentence into names.
                None if below.next().is_none() && row.is_all_quoted() => false,
                None => !(row.sample.is_guess && row.delimiter().is_white_space()),
            }
        };
        let is_words =
            |row: &Row<'_>| row.is_parted() && (depth == 1 || !row.has(CellKind::Number));
        let heads = self.samples.iter().filter_map(|rows| {
            let tails = (0..rows.len()).take(depth).map(|at| &rows[at..]);
            let tails = tails.filter(|rows| is_words(&rows[0]) && is_borne_out(rows));
            tails
                .map(named)
                .find(|head| self.has_all(head, Spelling::Whole))
        });
        heads.min_by_key(|head| (head.delimiter.is_white_space(), head.start.line))
    }

    /// Fails at a record over a limit, which would pass for a title above the table on this `line`.
    fn check_limits(&self, line: Option<u64>) -> Result<(), Error> {
        let over = self.samples.iter().flatten().find(|row| match row.fault {
            Some(Fault::TooWide | Fault::TooLong) if !row.delimiter().is_white_space() => {
                line.is_none_or(|line| row.start.line <= line)
            }
            fault => fault.is_some() && line.is_none() && self.is_last,
        });
        over.map_or(Ok(()), Row::check)
    }
}

/// The table whose header is the first of `rows`.
fn named(rows: &[Row<'_>]) -> Head {
    let (header, has_row_names) = (&rows[0], has_row_names(rows));
    let names = has_row_names.then(String::new).into_iter();
    let names = Vec::from_iter(names.chain(header.cells()));
    // `a,b` is more likely two names than one, and `Temp, outside` is not.
    let is_list =
        |name: &str| name.replace(", ", "").contains(',') || name.matches(',').count() > 1;
    let names_one_column = matches!(&names[..], [name]
        if !name.starts_with('#') && (!is_list(name) || header.is_all_quoted()));
    Head {
        delimiter: header.delimiter(),
        names: Names::new(names),
        start: header.start,
        body: header.end,
        names_one_column,
        has_row_names,
    }
}

fn doubt(table: &Candidate<'_>, complaint: &str, hint: Hint) -> Error {
    let error = Error::about(ErrorKind::Ambiguous, &table.rows[0].text(), complaint);
    error.at_line(table.rows[0].start.line).with_hint(hint)
}
