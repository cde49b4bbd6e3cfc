//! Looks at the first rows under the header: units, width, and which columns hold numbers.

use std::collections::{HashMap, HashSet};

use super::{CellKind, MAX_UNITS_ROWS, Preview, Sketch, run::column_kinds, units::Top};
use crate::number::{DecimalMark, Evidence, Notated, Unit};
use crate::text::{End, Fault, Filters, Head, Options, Place, Record, ends_in_words};

/// This many rows show which columns are numeric.
const SURVEYED_ROWS: usize = 100;

/// What the first rows under the header show.
#[derive(Clone)]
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

/// Surveys a preview that starts under the header, unless it needs a longer one.
pub(super) fn survey(
    preview: &Preview<'_>,
    head: &Head,
    values: &[usize],
    filters: &Filters,
    options: &Options,
) -> Option<Body> {
    let named = head.names.list.len();
    let top = Place {
        offset: 0,
        line: head.body.line,
    };
    let data_lines = options.data_lines();
    let mut rows: Vec<_> = preview
        .records(head.delimiter, top)
        .take_while(|row| row.fault != Some(Fault::Incomplete))
        .filter(|row| {
            !row.is_blank() && row.fault.is_none() && (!row.is_comment || row.width() == named)
        })
        .skip_while(|row| row.start.line < *data_lines.start())
        .take_while(|row| row.start.line <= *data_lines.end())
        .take(SURVEYED_ROWS)
        .collect();

    let skips_units =
        !options.no_units_rows && head.has_header() && options.data_lines[0].is_none();
    let is_answerable = |row: &Sketch| {
        !row.has_in(values, CellKind::Word) && (!values.is_empty() || row.has(CellKind::Number))
    };
    let top = Top {
        preview,
        head,
        rows: &rows,
    };
    // A first row with units may be no data: a row of widths, or noise from a port.
    let is_in_doubt = || {
        let has_unit =
            |cell: &String| Notated::read(cell).is_some_and(|found| !found.unit().is_empty());
        let cells = preview.cells(head.delimiter, rows[0].start);
        skips_units && rows.len() == 1 && top.width_letters().is_some()
            || options.skip_bad
                && values
                    .iter()
                    .filter_map(|&index| cells.get(index))
                    .any(has_unit)
    };
    let is_enough = rows.len() > MAX_UNITS_ROWS
        || preview.end == End::Pause
            && rows
                .last()
                .is_some_and(|row| !skips_units || is_answerable(row))
            && !is_in_doubt();
    if !is_enough && !preview.is_last {
        return None;
    }

    let units = if skips_units { top.units_rows() } else { 0 };
    let doubtful = (skips_units && top.is_doubtful(units)).then(|| {
        let [row, next] = [units, units + 1].map(|at| rows[at].start);
        (row.line, preview.excerpt(row), next.line)
    });
    let units = Vec::from_iter(rows.drain(..units).map(|row| row.start));
    let has_hashed_rows = 2 * rows
        .iter()
        .filter(|row| preview.bytes[row.start.offset] == b'#')
        .count()
        > rows.len();
    let cells_of = |row: &Sketch| preview.cells(head.delimiter, row.start);
    let data = || rows.iter().filter(|row| !row.is_comment);
    let allows_remarks = !options.is_strict
        && allows_remarks(
            preview,
            head,
            &Vec::from_iter(
                data()
                    .filter(|row| row.has(CellKind::Number) || row.has(CellKind::Numberish))
                    .map(cells_of),
            ),
        );
    let width = width(preview, head, &rows, allows_remarks, options);
    let kinds = data().map(|row| row.kinds.clone()).collect();
    let last_line = rows.last().map_or(0, |row| row.start.line);
    let (mut evidence, mut labels) = (vec![Evidence::default(); named], Vec::new());
    for cells in data().map(cells_of) {
        let numbers = evidence.iter_mut().zip(&cells);
        let numbers = numbers.filter(|(_, cell)| preview.markers.of_text(cell).is_none());
        numbers.for_each(|(evidence, cell)| evidence.see(cell));
        labels.extend(cells.into_iter().find(|cell| !cell.is_empty()));
    }

    let (splitter, mut record) = (preview.splitter(head.delimiter), Record::default());
    let mark = options.decimal_mark.unwrap_or(head.delimiter.usual_mark());
    rows.retain(|row| {
        let bytes = &preview.bytes[row.start.offset..];
        !row.is_comment
            && splitter.split(bytes, preview.end, &mut record).is_ok()
            && filters.keep((&record, bytes), preview.charset, mark)
    });
    let cells: Vec<_> = rows.iter().map(cells_of).collect();
    let column = |index: usize| cells.iter().filter_map(move |row| row.get(index));
    let first_value = |index| {
        let mut kinds = rows.iter().map(|row| row.kind(index));
        let first = kinds.clone().position(CellKind::is_value)?;
        let signed = Notated::read(&cells[first][index]).filter(Notated::is_only_signed);
        // `1-` and `2-` alone are more likely labels than negative numbers.
        let is_negative = signed.is_some()
            && (cells[first][index].contains(['.', ','])
                || kinds.any(|kind| kind == CellKind::Number));
        Some(if is_negative {
            CellKind::Number
        } else {
            rows[first].kind(index)
        })
    };
    let has_digits = |index| column(index).any(|cell| cell.contains(char::is_numeric));
    let has_unit = |&index: &usize| {
        let values = column(index).filter(|cell| preview.markers.of_text(cell).is_none());
        let mut units = values.map(|cell| Notated::read(cell).map(|found| found.unit()));
        let first = units.next().flatten().filter(|unit| !unit.is_empty());
        first.is_some() && units.all(|unit| unit == first)
    };
    let readable = if options.ragged {
        named
    } else {
        named.min(width)
    };
    Some(Body {
        units: units
            .iter()
            .map(|&place| (place.line, preview.excerpt(place)))
            .collect(),
        unit_cells: units
            .first()
            .map_or(Vec::new(), |&place| preview.cells(head.delimiter, place)),
        doubtful,
        evidence,
        labels,
        last_line,
        width,
        has_hashed_rows,
        allows_remarks,
        first_values: (0..readable).map(first_value).collect(),
        has_digits: (0..readable).map(has_digits).collect(),
        with_unit: (0..readable).filter(has_unit).collect(),
        value_units: Vec::from_iter(
            values
                .iter()
                .map(|&index| usual_unit(preview, column(index), options)),
        ),
        numeric: (column_kinds(rows.iter()).into_iter().enumerate())
            .filter_map(|(index, kind)| (kind == CellKind::Number).then_some(index))
            .collect(),
        mark: rows.iter().find_map(|row| row.mark),
        kinds,
    })
}

/// How many fields a row must have.
fn width(
    preview: &Preview<'_>,
    head: &Head,
    rows: &[Sketch],
    allows_remarks: bool,
    options: &Options,
) -> usize {
    let named = head.names.list.len();
    let Some(first) = rows.iter().find(|row| !row.is_comment) else {
        return named;
    };
    let count = |width| rows.iter().filter(|row| row.width() == width).count();
    // If the first row is the bad one, skipping all that differ from it would leave nothing.
    let is_odd_one_out =
        options.skip_bad && (!head.has_header() || count(named) > count(first.width()));
    // Between spaces, a short row does not show which of its cells it lacks.
    let is_uncertain = head.delimiter.is_white_space() && first.width() < named;
    let cells = preview.cells(head.delimiter, first.start);
    let has_remark = allows_remarks && ends_in_words(cells.iter().skip(named - 1), preview.markers);
    if is_odd_one_out || is_uncertain || has_remark {
        named
    } else {
        first.width()
    }
}

fn allows_remarks(preview: &Preview<'_>, head: &Head, rows: &[Vec<String>]) -> bool {
    let last = head.names.list.len() - 1;
    let kinds = rows.iter().filter_map(|row| row.get(last));
    let kinds = kinds.map(|cell| CellKind::of(cell, preview.markers, true).0);
    let values: Vec<_> = kinds.filter(|kind| kind.is_value()).collect();
    let numbers = values
        .iter()
        .filter(|&&kind| kind == CellKind::Number)
        .count();
    // Between spaces, only a column of values would spell out that it has none yet.
    let is_numeric =
        2 * numbers > values.len() || values.is_empty() && head.delimiter.is_white_space();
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
    preview: &Preview<'_>,
    cells: impl Iterator<Item = &'a String>,
    options: &Options,
) -> Option<Unit> {
    let unmarked = cells.filter(|cell| preview.markers.of_text(cell).is_none());
    let numbers = unmarked.filter_map(|cell| Notated::read(cell));
    let mut counts = HashMap::<Unit, (usize, usize)>::new();
    for (nth, found) in numbers
        .filter(|found| !found.needs_no_unit(preview.markers))
        .enumerate()
    {
        counts
            .entry(found.unit())
            .or_insert((0, usize::MAX - nth))
            .0 += 1;
    }
    let rank = |(unit, votes): &(Unit, _)| (options.skip_bad && unit.is_empty(), *votes);
    counts.into_iter().max_by_key(rank).map(|(unit, _)| unit)
}
