//! Looks at the first rows under the header: units, width, and which columns hold numbers.

use std::{cmp::Reverse, collections::HashSet};

use super::{CellKind, Dialect, MAX_UNITS_ROWS, Prefix, Row, Sample, column_kinds, units};
use crate::number::{DecimalMark, Evidence, Markers, Notated, Notation, Unit};
use crate::text::{
    End, Fault, Filters, Head, Options, Place, Splitter, ends_in_words, late_line_feed,
};

/// This many rows show which columns are numeric.
const SURVEYED_ROWS: usize = 100;

/// What the first rows under the header show.
#[derive(Clone, Default)]
pub struct Body {
    /// The line and the start of each row of units.
    pub units: Vec<(u64, String)>,
    /// The line and the start of a row after those that may be no data, and the line of the next.
    pub doubtful: Option<(u64, String, u64)>,
    /// The cells of the first row of units.
    pub unit_cells: Vec<String>,
    /// What the cells of each column show of its decimal mark.
    pub evidence: Vec<Evidence>,
    /// The first cell that holds anything, of each row.
    pub labels: Vec<String>,
    pub last_line: u64,
    /// Fields in the first row of data.
    pub width: usize,
    /// For each column, the kind of its first value.
    pub first_values: Vec<Option<CellKind>>,
    /// The columns that mostly hold numbers.
    pub numeric: Vec<usize>,
    pub mark: Option<DecimalMark>,
    /// Most rows start with `#`, so it marks no comment here.
    pub has_hashed_rows: bool,
    /// The last column holds numbers, so words after it are a remark and no cell.
    pub allows_remarks: bool,
    /// Whether each column holds any digit.
    pub has_digits: Vec<bool>,
    /// The columns whose values are all numbers with one unit, as in `$5`.
    pub with_unit: Vec<usize>,
    /// For each requested column that has a value, the unit of most.
    pub value_units: Vec<Option<Unit>>,
    /// The kinds of the cells in each row.
    pub kinds: Vec<Vec<CellKind>>,
}

/// What the rows that start with `prefix` show, unless a longer one is needed. This is a step of
/// its own because a live input's header is passed on before its first row has come.
pub fn survey(
    mut prefix: Prefix<'_>,
    dialect: &Dialect,
    values: &[usize],
    filters: &Filters,
    options: &Options,
) -> Option<Body> {
    if dialect.top.ends_with(b"\r") {
        prefix.bytes = &prefix.bytes[late_line_feed(prefix.bytes, prefix.end)?..];
    }
    let (head, markers, mut notated) = (&dialect.head, &options.all_markers(), values.to_vec());
    notated.sort_unstable();
    let sample = Sample {
        prefix,
        splitter: Splitter::new(dialect.syntax),
        is_guess: false,
        markers,
        notated: if options.is_strict { &[] } else { &notated },
    };
    let (named, line, lines) = (head.names.list.len(), head.body.line, options.data_lines());
    let rows = sample
        .rows(Place { offset: 0, line })
        .take_while(|row| row.fault != Some(Fault::Incomplete) && row.start.line <= *lines.end())
        .filter(|row| row.filled() > 0 && (!row.is_comment || row.width() == named))
        .filter(|row| lines.contains(&row.start.line));
    let rows = Vec::from_iter(rows.take(SURVEYED_ROWS));
    let skips_units = !options.no_units_rows && head.has_header() && *lines.start() == 0;
    let is_enough = rows.len() > MAX_UNITS_ROWS
        || prefix.end == End::Pause && ends_with_data(&rows, values, skips_units, options);
    if !is_enough && !prefix.is_last {
        return None;
    }

    let (units, rows) = rows.split_at(usize::from(skips_units) * units::count(&rows, named));
    let hashed = rows.iter().filter(|row| row.bytes().starts_with(b"#"));
    let mut data = Vec::from_iter(rows.iter().filter(|row| !row.is_comment));
    let allows_remarks = !options.is_strict && allows_remarks(head, &data, markers);
    let mut body = Body {
        units: Vec::from_iter(units.iter().map(|row| (row.start.line, row.text()))),
        unit_cells: units.first().map(Row::cells).unwrap_or_default(),
        doubtful: match rows {
            [row, next, ..] if skips_units && units::is_doubtful(row, next) => {
                Some((row.start.line, row.text(), next.start.line))
            }
            _ => None,
        },
        evidence: vec![Evidence::default(); named],
        last_line: rows.last().map_or(0, |row| row.start.line),
        width: width(head, &data, allows_remarks, options),
        has_hashed_rows: 2 * hashed.count() > rows.len(),
        allows_remarks,
        kinds: Vec::from_iter(data.iter().map(|row| row.kinds.clone())),
        ..Body::default()
    };
    for cells in data.iter().map(|row| row.cells()) {
        let numbers = body.evidence.iter_mut().zip(&cells);
        let numbers = numbers.filter(|(_, cell)| markers.of_text(cell).is_none());
        numbers.for_each(|(evidence, cell)| evidence.see(cell));
        (body.labels).extend(cells.into_iter().find(|cell| !cell.is_empty()));
    }

    // What a column holds is judged by the rows that are wanted.
    let mark = options.decimal_mark.unwrap_or(head.delimiter.usual_mark());
    data.retain(|row| filters.keep((&row.record(), row.bytes()), dialect.syntax.charset, mark));
    let cells = Vec::from_iter(data.iter().map(|row| row.cells()));
    let column = |index: usize| {
        let cells = cells.iter().filter_map(move |row| row.get(index));
        cells.filter(|cell| markers.of_text(cell).is_none())
    };
    let kinds = column_kinds(&data);
    body.numeric = Vec::from_iter((0..kinds.len()).filter(|&it| kinds[it] == CellKind::Number));
    body.mark = (cells.iter().flatten()).find_map(|cell| CellKind::of(cell, markers, false).1);
    let usual_unit = |&index: &usize| usual_unit(column(index), markers, options);
    body.value_units = values.iter().map(usual_unit).collect();
    for index in (0..named).filter(|&index| index < body.width || options.ragged) {
        let mut units = column(index).map(|cell| Notated::read(cell).map(|found| found.unit()));
        let unit = units.next().flatten().filter(|unit| !unit.is_empty());
        let unit = unit.filter(|unit| units.all(|other| other.as_ref() == Some(unit)));
        // `1024 MiB` under `memory [MiB]` is surely a number.
        let is_named = |unit: &Unit| {
            let name = head.names.list[index].strip_suffix([']', ')']);
            name.and_then(|it| it.rsplit(['[', '(']).next()) == Some(&unit.text())
        };
        // `1-` and `(1)` are labels, unless they stand among plain numbers.
        let is_negative = |cell: &String| {
            let signs = [Notation::TrailingMinus, Notation::Parentheses];
            signs.iter().any(|&sign| Notated::is_in(cell, sign))
                && data.iter().any(|row| row.kind(index) == CellKind::Number)
        };
        let first = data.iter().position(|row| row.kind(index).is_value());
        body.first_values.push(first.map(|at| {
            match unit.as_ref().is_some_and(is_named) || is_negative(&cells[at][index]) {
                true => CellKind::Number,
                false => data[at].kind(index),
            }
        }));
        body.with_unit.extend(unit.map(|_| index));
        (body.has_digits).push(column(index).any(|cell| cell.contains(char::is_numeric)));
    }
    Some(body)
}

/// Whether the last of the `rows` that a live input has sent is surely data.
fn ends_with_data(
    rows: &[Row<'_>],
    values: &[usize],
    skips_units: bool,
    options: &Options,
) -> bool {
    let Some(last) = rows.last() else {
        return false;
    };
    let may_be_units = values.iter().any(|&it| last.kind(it) == CellKind::Word)
        || values.is_empty() && !last.has(CellKind::Number)
        || rows.len() == 1 && units::width_letters(last).is_some();
    // To one who skips bad cells, a unit in the first row may be noise from a port.
    let first = rows[0].cells();
    let mut numbers = values
        .iter()
        .filter_map(|&it| Notated::read(first.get(it)?));
    !(skips_units && may_be_units || options.skip_bad && numbers.any(|it| !it.unit().is_empty()))
}

/// How many fields a row must have.
fn width(head: &Head, rows: &[&Row<'_>], allows_remarks: bool, options: &Options) -> usize {
    let named = head.names.list.len();
    let count = |width| rows.iter().filter(|row| row.width() == width).count();
    let is_usual = |first: &&&Row<'_>| {
        // If the first row is the bad one, skipping all that differ from it would leave nothing.
        let is_odd_one_out =
            options.skip_bad && (!head.has_header() || count(named) > count(first.width()));
        // Between spaces, a short row does not show which of its cells it lacks.
        let is_uncertain = head.delimiter.is_white_space() && first.width() < named;
        let has_remark = allows_remarks
            && ends_in_words(first.cells().iter().skip(named - 1), first.sample.markers);
        !(is_odd_one_out || is_uncertain || has_remark)
    };
    rows.first()
        .filter(is_usual)
        .map_or(named, |row| row.width())
}

fn allows_remarks(head: &Head, rows: &[&Row<'_>], markers: &Markers) -> bool {
    let last = head.names.list.len() - 1;
    let rows = rows.iter().filter(|row| row.has_digits());
    let rows = Vec::from_iter(rows.map(|row| row.cells()));
    let kinds = rows.iter().filter_map(|row| row.get(last));
    let kinds = kinds.map(|cell| CellKind::of(cell, markers, true).0);
    let values = Vec::from_iter(kinds.filter(|kind| kind.is_value()));
    let numbers = values.iter().filter(|&&kind| kind == CellKind::Number);
    // Between spaces, only a column of values would spell out that it has none yet.
    let is_numeric =
        2 * numbers.count() > values.len() || values.is_empty() && head.delimiter.is_white_space();
    // Words in most rows, from the first on, may be a column under a header that lacks its first
    // name. They are not if they never change, and the first cells repeat as row names cannot.
    let extra = |row: &Vec<String>| row.get(last + 1..).unwrap_or_default().concat();
    let worded: Vec<_> = rows.iter().filter(|row| !extra(row).is_empty()).collect();
    let extras: HashSet<_> = worded.iter().map(|row| extra(row)).collect();
    let firsts: HashSet<_> = worded.iter().map(|row| &row[0]).collect();
    let is_column = 2 * worded.len() > rows.len()
        && worded.first().copied() == rows.iter().find(|row| row.len() > last)
        && (extras.len() > 1 || firsts.len() == worded.len());
    is_numeric && !is_column
}

/// The unit of most of these cells; of equals, the first. To one who skips bad cells, any unit
/// among plain numbers is noise.
fn usual_unit<'a>(
    cells: impl Iterator<Item = &'a String>,
    markers: &Markers,
    options: &Options,
) -> Option<Unit> {
    let numbers = cells.filter_map(|cell| Notated::read(cell));
    let numbers = numbers.filter(|found| !found.needs_no_unit(markers));
    let units = Vec::from_iter(numbers.map(|found| found.unit()));
    let count = |unit: &Unit| units.iter().filter(|&other| other == unit).count();
    let rank = |unit: &&Unit| Reverse((options.skip_bad && unit.is_empty(), count(unit)));
    units.iter().min_by_key(rank).cloned()
}
