//! The last rows of a table, where a summary or a row cut short may pass for data.

use std::collections::VecDeque;

use super::{Batch, Cell, Role, Rules, ValueColumn};
use crate::number::Notated;
use crate::text::{
    End, Error, ErrorKind, Hint, Note, Record, Splitter, is_blank, line_breaks, quoted, trimmed,
};

/// A summary or a legend is looked for in this many lines.
const LAST_LINES: usize = 12;
/// A last row is surely cut short if this many above it have more decimals, and all as many.
const AGREEING_ROWS: usize = 20;
pub(super) const LAST_ROWS: usize = AGREEING_ROWS + 1;

/// Labels of a row that sums up the others.
const SUMMARIES: &str = "all|total|totals|grand total|subtotal|overall|sum|mean|average|avg|median|minimum|maximum|\
    stdev|std|std dev|stddev|st dev|standard deviation|variance|rsd|%rsd|mittelwert|moyenne|media|promedio|\
    平均|summe|gesamt|insgesamt|totaal|totale|totalt|summa|suma|итого|合計|合计";
/// These are names and codes too, so they count only beside one of the others, or `min` beside `max`.
const LESSER_SUMMARIES: &str = "min|max|sd|n|count|se|sem|cv|%cv|range|iqr|mad|q1|q3|mode";

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Label {
    Other,
    Lesser,
    Sure,
}

struct LastRow {
    line: u64,
    text: Vec<u8>,
    has_number: bool,
    has_bad_cell: bool,
}

#[derive(Default)]
pub(super) struct Ending {
    rows: VecDeque<LastRow>,
    /// The lines after the last two runs of blank lines, the later one first.
    after_blanks: [Option<u64>; 2],
    /// Some row so far has a value.
    pub has_numbers: bool,
    first_row: Option<(u64, Vec<u8>)>,
    /// The last line that is not blank.
    last_line: u64,
    /// For each value column that may end a row, the fewest decimals in rows with a line ending.
    fewest_decimals: Vec<Option<i32>>,
    /// A last row has none, and ends in a cell with fewer.
    has_fewer_decimals: bool,
}

impl Ending {
    pub fn watch(&mut self, batch: &Batch, rules: &Rules, values: &[ValueColumn]) {
        if let Some(last) = batch.text.iter().rposition(|&byte| !is_blank(&[byte])) {
            let is_open = !matches!(batch.text.last(), Some(b'\r' | b'\n'));
            let later = line_breaks(&batch.text[last..]) + u64::from(is_open);
            self.last_line = (batch.first_line + batch.parsed.lines).saturating_sub(later);
        }
        for line in batch
            .parsed
            .blanks
            .iter()
            .map(|&line| batch.first_line + u64::from(line))
        {
            let [last, earlier] = self.after_blanks;
            self.after_blanks = [
                Some(line + 1),
                if last == Some(line) { earlier } else { last },
            ];
        }
        let Some(last) = batch.len().checked_sub(1) else {
            return;
        };

        self.has_numbers = self.has_numbers
            || values.is_empty()
            || batch.columns().iter().flatten().any(Cell::is_value);
        let text = |row| batch.text[batch.range(row)].to_vec();
        self.first_row
            .get_or_insert_with(|| (batch.line(0), text(0)));
        let latest = batch.len().saturating_sub(LAST_ROWS)..batch.len();
        self.rows.extend(latest.map(|row| LastRow {
            line: batch.line(row),
            text: text(row),
            has_number: batch.columns().iter().any(|cells| cells[row].is_value()),
            has_bad_cell:
                values.iter().zip(batch.columns()).any(|(value, cells)| {
                    value.role == Role::Numbers && cells[row] == Cell::Skipped
                }),
        }));
        self.rows.drain(..self.rows.len().saturating_sub(LAST_ROWS));

        let last_row = &batch.text[batch.range(last)];
        let open_width =
            (!matches!(last_row, [.., b'\r' | b'\n'])).then(|| cells(rules, last_row).len());
        let ended = batch.len() - usize::from(open_width.is_some());
        self.fewest_decimals.resize(values.len(), None);
        let columns = batch.columns().iter().zip(&batch.parsed.coarsest);
        for ((value, (cells, &coarsest)), fewest) in
            values.iter().zip(columns).zip(&mut self.fewest_decimals)
        {
            let width = value.column.index() + 1;
            let may_have_fewer = fewest.is_none_or(|fewest| coarsest.min(0) > -fewest);
            if may_have_fewer && (rules.options.ragged || width == rules.shape.width) {
                *fewest = cells[..ended]
                    .iter()
                    .filter_map(decimals)
                    .chain(*fewest)
                    .min();
            }
            let own = decimals(&cells[last]).filter(|_| open_width == Some(width));
            self.has_fewer_decimals |= own.zip(*fewest).is_some_and(|(own, fewest)| own < fewest);
        }
    }

    pub fn has_rows(&self) -> bool {
        self.first_row.is_some()
    }

    /// Where the few lines up to `line` start that a blank line parts from the rows above them, and
    /// how many sound rows are among them.
    pub fn set_off(&self, line: u64) -> Option<(u64, usize)> {
        let start = self
            .after_blanks
            .into_iter()
            .flatten()
            .find(|&start| start <= line)?;
        let sound = self
            .rows
            .iter()
            .filter(|row| row.line >= start && !row.has_bad_cell);
        (self.first_row.as_ref()?.0 < start && line < start + LAST_LINES as u64)
            .then(|| (start, sound.count()))
    }

    /// The error for a table that may end above the line `first`.
    fn doubt(&self, text: String, first: u64, rules: &Rules) -> Error {
        let hint = Hint::SkipLast(
            self.last_line + 1 - first + rules.options.skip_last,
            first - 1,
        );
        Error::new(ErrorKind::Ambiguous, text)
            .with_hint(hint)
            .and_hint(Hint::AllData)
    }

    /// The errors and the warnings that the last rows call for.
    pub fn findings(&self, rules: &Rules) -> impl Iterator<Item = Result<Note, Error>> {
        let of_end = || {
            [
                self.legend(rules)
                    .map(|doubt| Ok(Note::warning(doubt.to_string())))
                    .or_else(|| self.summary(rules)),
                self.cut(rules),
            ]
        };
        let of_end = (!rules.options.has_known_end)
            .then(of_end)
            .into_iter()
            .flatten()
            .flatten();
        let all = of_end.chain(self.check_tally(rules).err().map(Err));
        all.map(|finding| finding.map(|note| note.in_file(&rules.file)))
    }

    /// Skipping the bad lines of a legend leaves those that happen to hold a number.
    fn legend(&self, rules: &Rules) -> Option<Error> {
        let (start, sound) = self
            .set_off(self.last_line)
            .filter(|_| rules.options.skip_bad && !rules.request.has_conditions())?;
        let count = self.last_line + 1 - start;
        let row = self
            .rows
            .iter()
            .find(|row| row.line >= start && row.has_number);
        let row = row.filter(|_| 2 * sound as u64 <= count)?;
        let text = format!(
            "line {} has a number, but stands among bad lines under a blank one",
            row.line
        );
        Some(self.doubt(text, start, rules))
    }

    /// Refuses to take the values of several tallied columns together.
    fn check_tally(&self, rules: &Rules) -> Result<(), Error> {
        let Some([first, last]) = self.tallied_columns(rules) else {
            return Ok(());
        };
        let message = format!("this tally has the values of both {first} and {last}");
        Err(Error::new(ErrorKind::Ambiguous, message).with_hint(Hint::PartTally))
    }

    /// A tally of several columns starts with the first of them, and ends with the last.
    fn tallied_columns(&self, rules: &Rules) -> Option<[String; 2]> {
        let (counts, _) = rules.request.weight.as_ref()?;
        let index = counts.index().checked_sub(2)?;
        let is_tally = rules.head.names.list.get(index..)? == ["column", "value", "count"];
        let is_mixed = is_tally && rules.request.used().all(|used| used != index);
        let name = |row: &[u8]| {
            cells(rules, row)
                .into_iter()
                .nth(index)
                .filter(|_| is_mixed)
        };
        let (first, last) = (
            name(&self.first_row.as_ref()?.1)?,
            name(&self.rows.back()?.text)?,
        );
        (first != last).then(|| [quoted(&first), quoted(&last)])
    }

    fn cut(&self, rules: &Rules) -> Option<Result<Note, Error>> {
        let row = self.rows.back().filter(|_| self.has_fewer_decimals)?;
        let cell = cells(rules, &row.text).pop()?;
        // A closing quote, a unit or an exponent shows that the cell is whole.
        let is_bare = (row.text.iter().rfind(|&&byte| byte != 0))
            .is_some_and(|byte| b"0123456789.,".contains(byte));
        let is_open = is_bare && !cell.contains(['e', 'E']) && Notated::read(&cell).is_some();
        let text = format!(
            "line {} may be cut short: it has no line ending, and {} has fewer decimals than any value above it",
            row.line,
            quoted(&cell)
        );
        let places = |row: &LastRow| {
            let cell = cells(rules, &row.text).pop().unwrap_or_default();
            cell.rfind(['.', ',']).map(|mark| cell.len() - mark)
        };
        let above = Vec::from_iter(self.rows.iter().rev().skip(1).map(places));
        let is_sure =
            above.len() == AGREEING_ROWS && above.iter().all(|places| *places == above[0]);
        let doubt = self.doubt(text, row.line, rules);
        is_open.then(|| {
            if is_sure {
                Err(doubt)
            } else {
                Ok(Note::warning(doubt.to_string()))
            }
        })
    }

    fn summary(&self, rules: &Rules) -> Option<Result<Note, Error>> {
        let is_near_end =
            |row: &&LastRow| self.last_line < row.line + line_breaks(&row.text) + LAST_LINES as u64;
        let rows = self.rows.iter().filter(is_near_end);
        let rows = Vec::from_iter(
            rows.filter_map(|row| Some((row.line, Labelled::of(rules, &row.text)?))),
        );
        let has = |word| rows.iter().any(|(_, row)| row.word == word);
        let is_summary =
            |row: &Labelled| row.label == Label::Sure || row.word == "max" && has("min");
        let first = rows.iter().position(|(_, row)| is_summary(row))?;
        let (line, row) = &rows[first];
        // In a table of statistics, or of subtotals, the label comes again.
        let is_same = |text: &&String| **text == row.text;
        let above = self.rows.iter().filter(|other| other.line != *line);
        let above =
            Vec::from_iter(above.filter_map(|other| Some(Labelled::of(rules, &other.text)?.text)));
        let recurs = above.iter().any(|text| is_same(&text))
            || rules.body.labels.iter().filter(is_same).count()
                > usize::from(*line <= rules.body.last_line);
        let starts_so = Labelled::of(rules, &self.first_row.as_ref()?.1)?.label != Label::Other;
        let text = format!("line {line} starts with {}", quoted(&row.text));
        if starts_so
            || rules
                .request
                .keys
                .iter()
                .any(|key| key.index() == row.index)
        {
            return None;
        } else if recurs {
            let hint = Hint::Subtotals;
            return Some(Ok(Note::warning(format!(
                "{text}, as others do, and is counted as data"
            ))
            .with_hint(hint)));
        }
        let start = rows[..first]
            .iter()
            .rposition(|(_, row)| row.label == Label::Other);
        let text = format!("{text}, and so may be a summary");
        Some(Err(self.doubt(
            text,
            rows[start.map_or(0, |at| at + 1)].0,
            rules,
        )))
    }
}

#[inline(always)]
fn decimals(cell: &Cell) -> Option<i32> {
    cell.exponent().map(|exponent| -exponent.min(0))
}

fn cells(rules: &Rules, row: &[u8]) -> Vec<String> {
    let mut record = Record::default();
    let is_split = Splitter::new(rules.syntax)
        .split(row, End::Input, &mut record)
        .is_ok();
    let texts = record.texts(row).filter(|_| is_split);
    texts
        .map(|cell| trimmed(&rules.syntax.charset.decode(cell)).to_owned())
        .collect()
}

/// The first cell of a row that holds anything, and what it says of the row.
struct Labelled {
    index: usize,
    text: String,
    /// In lower case, and without signs.
    word: String,
    label: Label,
}

impl Labelled {
    fn of(rules: &Rules, row: &[u8]) -> Option<Self> {
        let (index, text) = cells(rules, row)
            .into_iter()
            .enumerate()
            .find(|(_, cell)| !cell.is_empty())?;
        let word = text.split(['(', '[', '±']).next().unwrap_or_default();
        let word = word.replace(['.', ':'], "").trim().to_lowercase();
        let lists = [(SUMMARIES, Label::Sure), (LESSER_SUMMARIES, Label::Lesser)];
        let found = lists
            .iter()
            .find(|(words, _)| words.split('|').any(|known| known == word));
        let label = found.map_or(Label::Other, |&(_, label)| label);
        Some(Self {
            index,
            text,
            word,
            label,
        })
    }
}
