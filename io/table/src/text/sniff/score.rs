//! Chooses the delimiter and the header: each delimiter with each run of rows is a candidate, and
//! the requested names only break a tie.

use std::cmp::Reverse;

use super::header::{Rows, Top};
use super::run::{self, Run};
use super::{CellKind, MAX_UNITS_ROWS, Preview, Sketch, row_names, start};
use crate::number::DecimalMark;
use crate::text::{
    Delimiter, End, Error, ErrorKind, Fault, Head, HeaderChoice, Hint, MAX_RECORD_BYTES, Names,
    Options, Place, Selection, Spelling, by_number, quoted,
};
use crate::time::is_time;

/// In order of preference: text holds commas more often than it holds the others.
const DELIMITERS: [Delimiter; 7] = [
    Delimiter::Byte(b'\t'),
    Delimiter::SEMICOLON,
    Delimiter::Byte(b'|'),
    Delimiter::COMMA,
    Delimiter::Spaces,
    Delimiter::Gaps,
    Delimiter::None,
];
/// The scores rest on this many records, or on the second number if no run in those convinces.
const SAMPLED_ROWS: [usize; 2] = [1000, 10_030];
const CONVINCING_ROWS: usize = 25;
/// A table of at most this many rows, above one that is as long, is metadata.
const METADATA_ROWS: usize = 20;

/// One way to read the sample as a table.
struct Candidate<'a> {
    rows: &'a Rows<'a>,
    run: Run,
    /// The place of its top row, and what that is.
    top: usize,
    role: Top,
    /// It is not the table of the sample that counts under its delimiter.
    is_aside: bool,
    /// The rows of the longest run under its delimiter.
    length: usize,
}

/// What speaks for a candidate, the weightiest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    is_main: bool,
    is_long: bool,
    has_header: bool,
    has_delimited_header: bool,
    has_plain_numbers: bool,
    is_longest: bool,
    /// A wrong delimiter leaves cells that start like numbers, and are none.
    broken_columns: Reverse<usize>,
    /// `1,5` with no header stays one cell, so that the cell reader can ask what is meant.
    leaves_commas_whole: bool,
    /// Gaps win over single spaces if more rows fit them, or if they keep a name of two words whole.
    alignment: (usize, bool),
}

impl Candidate<'_> {
    fn top_row(&self) -> &Sketch {
        &self.rows.rows[self.top]
    }

    fn score(&self, longest: usize, options: &Options) -> Score {
        let (delimiter, first) = (self.rows.delimiter, &self.rows.rows[self.run.first]);
        let has_header = self.role > Top::Misfit;
        let has_delimited_header = self.role > Top::Data && self.top_row().filled() > 1;
        // Such a sign does not come equally often in every row by chance.
        let is_rare = matches!(delimiter, Delimiter::Byte(byte) if byte != b',');
        // Rows may leave out an empty last column.
        let has_spare_names =
            self.top_row().filled() > first.width() && !self.top_row().has_digits();
        let is_headed =
            self.role == Top::Header || self.role == Top::Misfit && has_spare_names && is_rare;
        let is_sure = has_delimited_header && is_headed && !delimiter.is_white_space();
        let cells = self.rows.preview.cells(delimiter, first.start);
        let is_broken = |&(index, cell): &(usize, &String)| {
            let last_word = cell.split_whitespace().next_back().unwrap_or_default();
            let is_label = index == 0 && last_word.starts_with(char::is_alphabetic);
            let is_whole = delimiter == Delimiter::COMMA && (is_label || is_time(cell.trim()));
            self.run.kinds.get(index) == Some(&CellKind::Numberish) && !is_whole
        };
        // A comma that cuts `08:00 20,5` has joined as many cells as that has words.
        let weight = |(_, cell): (_, &String)| match cell.rsplit_once(' ') {
            Some((_, last)) if delimiter == Delimiter::COMMA && last.parse::<i64>().is_ok() => {
                cell.split_whitespace().count()
            }
            _ => 1,
        };
        let broken = cells.iter().enumerate().filter(is_broken).map(weight);
        Score {
            is_main: !self.is_aside,
            // Read as one column, `1,5` under `a,b` would be a number.
            is_long: 2 * self.length > longest || is_sure,
            has_header: is_headed,
            has_delimited_header,
            has_plain_numbers: self.run.kinds.contains(&CellKind::Number),
            is_longest: 4 * self.length > 3 * longest || is_sure && self.run.is_even,
            broken_columns: Reverse(if is_sure || is_rare && self.run.is_even {
                0
            } else {
                broken.sum()
            }),
            alignment: match delimiter {
                Delimiter::Byte(_) => (usize::MAX, false),
                Delimiter::None => (0, false),
                _ => {
                    let names = self.rows.preview.cells(delimiter, self.top_row().start);
                    (
                        self.length,
                        has_header && names.iter().any(|name| name.contains(' ')),
                    )
                }
            },
            leaves_commas_whole: delimiter == Delimiter::None
                && options.decimal_mark != Some(DecimalMark::Point)
                && first.mark.is_none_or(|mark| mark == DecimalMark::Comma)
                && self.rows.preview.excerpt(first.start).contains(','),
        }
    }

    /// The table, if its top row is in this `role`.
    fn head(&self, role: Top, options: &Options) -> Result<Head, Error> {
        let width = match (options.ragged, options.skip_bad) {
            (true, _) => {
                let rows = self.rows.rows[self.top..]
                    .iter()
                    .filter(|row| row.has_digits() && !row.is_comment);
                rows.map(Sketch::width)
                    .fold(self.run.kinds.len(), usize::max)
            }
            // A capture from a serial port often starts in the middle of a row.
            (_, true) => self.run.kinds.len(),
            _ => self.top_row().width(),
        };
        head(
            self.rows,
            self.top_row(),
            (role == Top::Data).then_some(width),
        )
    }

    /// The table with its first row for a header, if that is a label and numbers, and a request
    /// spells one of those and is the position of no column of numbers.
    fn as_header(&self, options: &Options, selection: &Selection) -> Option<Head> {
        let is_open = self.role != Top::Header
            && options.header == HeaderChoice::Guess
            && !self.top_row().kind(0).has_digits();
        let head = is_open.then(|| self.head(Top::Header, options).ok())??;
        let is_name = |request: &String| {
            let position = request
                .parse::<usize>()
                .ok()
                .and_then(|number| number.checked_sub(1));
            let kind = position.and_then(|index| self.run.kinds.get(index));
            head.names.has(request) && kind.is_none_or(|kind| !kind.has_digits())
        };
        selection.values.iter().any(is_name).then_some(head)
    }

    /// Whether it may be no more than a title with a number in it, or a row cut short.
    fn is_thin(&self, options: &Options, selection: &Selection) -> bool {
        let mut wanted = (selection
            .values
            .iter()
            .filter_map(|request| by_number(request)))
        .flatten();
        let row = self.top_row();
        let has_value = wanted.any(|range| {
            (row.kinds.iter().take(range.end).skip(range.start)).any(|kind| kind.has_digits())
        });
        let may_be_title = !has_value && (row.has(CellKind::Word) || !row.has(CellKind::Number));
        self.role < Top::Header
            && self.length
                < if may_be_title {
                    3
                } else {
                    1 + usize::from(options.skip_bad)
                }
    }
}

/// The table whose header is `row`, or whose first row of data it is if it has no names but a `width`.
fn head(rows: &Rows<'_>, row: &Sketch, width: Option<usize>) -> Result<Head, Error> {
    let (preview, delimiter, start) = (rows.preview, rows.delimiter, row.start);
    let head = match (row.fault, width) {
        (Some(fault), _) => Err(fault),
        (None, None) => preview.head(&preview.splitter(delimiter), start),
        (None, Some(width)) => Ok(Head {
            delimiter,
            names: Names::numbered(width),
            start,
            body: start,
            names_one_column: false,
            has_row_names: false,
        }),
    };
    head.map_err(|fault| preview.error(fault, start))
}

/// The top of the table, unless a longer preview is needed.
pub(super) fn find(
    preview: &Preview<'_>,
    options: &Options,
    selection: &Selection,
) -> Result<Option<Head>, Error> {
    let Some((from, stated)) = start::find(preview, options)? else {
        return Ok(None);
    };
    let given = options
        .delimiter
        .map(Delimiter::checked)
        .transpose()?
        .or(stated);
    let delimiters = given.as_ref().map_or(&DELIMITERS[..], std::slice::from_ref);
    let mut found = None;
    for count in SAMPLED_ROWS {
        let sample = |&delimiter| {
            let rows = preview.records(delimiter, from).take(count);
            let rows = rows.take_while(|row| row.start.line <= *options.data_lines().end());
            Rows {
                preview,
                delimiter,
                rows: rows.collect(),
            }
        };
        let samples = Vec::from_iter(delimiters.iter().map(sample));
        let is_full = samples.iter().any(|sample| sample.rows.len() == count);
        let is_last = if is_full {
            count == SAMPLED_ROWS[1]
        } else {
            preview.is_last
        };
        found = choose(&samples, is_last, options, selection)?;
        if found.is_some() || !is_full {
            break;
        }
    }
    Ok(match found {
        Some(head) if options.header == HeaderChoice::Absent => Some(head),
        Some(head) if row_names::may_follow(preview, &head) => None,
        head => head.map(|head| row_names::find(preview, from, &head, delimiters).unwrap_or(head)),
    })
}

/// The table in the `samples`. Unless they are the last, it may ask for longer ones.
fn choose(
    samples: &[Rows<'_>],
    is_last: bool,
    options: &Options,
    selection: &Selection,
) -> Result<Option<Head>, Error> {
    let least_width =
        |rows: &Rows<'_>| 1 + usize::from(rows.delimiter != Delimiter::None && samples.len() > 1);
    let all = samples
        .iter()
        .flat_map(|rows| candidates(rows, least_width(rows), options));
    let mut all = Vec::from_iter(all);
    set_metadata_aside(&mut all);
    let longest = all
        .iter()
        .map(|candidate| candidate.length)
        .max()
        .unwrap_or(0);
    // The sort is stable, so the order of the delimiters decides among equals.
    all.sort_by_cached_key(|candidate| Reverse(candidate.score(longest, options)));

    let has_all = |head: &Head| {
        let mut requests = selection.requests();
        requests.all(|request| head.names.locate(request, options.spelling()).is_some())
    };
    let names = Vec::from_iter(
        selection
            .requests()
            .filter(|request| by_number(request).is_none()),
    );
    let is_live = samples[0].preview.end == End::Pause;
    let is_settled = |best: &Candidate<'_>| match is_live {
        true => is_last || !best.is_thin(options, selection),
        false => is_last || best.length >= CONVINCING_ROWS,
    };
    if let Some(best) = all.first().filter(|best| is_settled(best)) {
        let (head, as_data) = (
            best.head(best.role, options)?,
            best.head(Top::Data, options)?,
        );
        // Of two tables with the names, neither may be passed over in silence.
        let is_earlier = |other: &&Candidate<'_>| {
            other.rows.delimiter == head.delimiter
                && other.top < best.top
                && other.role == Top::Header
        };
        let earlier = all.iter().filter(is_earlier).filter(|_| !names.is_empty());
        if let Some(head) = earlier
            .filter_map(|other| other.head(other.role, options).ok())
            .find(has_all)
        {
            return Ok(Some(head));
        } else if let Some(head) = best.as_header(options, selection).filter(has_all) {
            return Ok(Some(head));
        } else if best.role == Top::Doubtful && has_all(&as_data) {
            return Err(doubt(best));
        } else if has_all(&head) {
            return over_limit(samples, true).map_or(Ok(Some(head)), Err);
        }
    }
    // A name or a position that the best lacks breaks the tie, unless it would change what a number means.
    let best = all
        .first()
        .map(|best| best.head(best.role, options))
        .transpose()?;
    let is_name = |request| {
        best.as_ref()
            .is_some_and(|best| best.has_header() && best.names.has(request))
    };
    if !selection
        .requests()
        .any(|request| by_number(request).is_some() && is_name(request))
    {
        let near = all
            .iter()
            .filter(|other| is_settled(other) && 2 * other.length > longest);
        let near =
            near.filter(|other| !names.is_empty() || !other.is_aside && other.role >= all[0].role);
        let mut heads = near.filter_map(|other| other.head(other.role, options).ok());
        let rival = heads
            .find(has_all)
            .or_else(|| line_with_names(samples, &all, is_last, options, selection));
        if rival.is_some() {
            return Ok(rival);
        }
    }
    if !is_last && longest < CONVINCING_ROWS
        || !is_last && !is_live && !names.is_empty() && samples[0].rows.len() == SAMPLED_ROWS[0]
    {
        return Ok(None);
    } else if let Some(error) = over_limit(samples, best.is_some()) {
        return Err(error);
    }
    best.map_or_else(|| without_digits(samples, options), Ok)
        .map(Some)
}

/// A column of numbers has no delimiter, so the metadata above it is a table under another.
fn set_metadata_aside(all: &mut [Candidate<'_>]) {
    let is_column = |column: &&Candidate<'_>| {
        column.rows.delimiter == Delimiter::None
            && column.role == Top::Header
            && column.run.kinds == [CellKind::Number]
    };
    let column = all.iter().rfind(is_column);
    if let Some((line, rows)) = column.map(|it| (it.top_row().start.line, it.run.rows)) {
        for other in all {
            let above = line.saturating_sub(other.rows.rows[other.run.first].start.line);
            other.is_aside |= (1..=rows.min(METADATA_ROWS) as u64 + 1).contains(&above);
        }
    }
}

/// The tables under one delimiter.
fn candidates<'a>(rows: &'a Rows<'a>, least_width: usize, options: &Options) -> Vec<Candidate<'a>> {
    let runs = run::find(rows.preview, &rows.rows, least_width);
    let length = runs.iter().map(|run| run.rows).max().unwrap_or(0);
    let data_from = *options.data_lines().start();
    let candidate = |run: Run| {
        let (top, role) = match (options.header, rows.top(&run)) {
            (HeaderChoice::Line(_), _) if rows.rows[0].lines_up_with(&rows.rows[run.first]) => {
                (0, Top::Header)
            }
            (HeaderChoice::Line(_), _) => (0, Top::Misfit),
            (HeaderChoice::Absent, _) => {
                let is_data = |row: &Sketch| {
                    !row.is_blank() && !row.is_comment && row.start.line >= data_from
                };
                (
                    rows.rows.iter().position(is_data).unwrap_or(run.first),
                    Top::Data,
                )
            }
            (_, (top, _)) if rows.rows[top].start.line == data_from => (top, Top::Data),
            (_, (top, Top::Doubtful)) if rows.rows[top].start.line < data_from => {
                (top, Top::Header)
            }
            (_, found) => found,
        };
        Candidate {
            rows,
            run,
            top,
            role,
            is_aside: true,
            length,
        }
    };
    let mut all = Vec::from_iter(runs.into_iter().map(candidate));
    // To read an earlier table ends in an error at the next, so only metadata is passed over.
    let is_metadata = |nth: usize| {
        let (own, is_headed) = (&all[nth].run, all[nth].role == Top::Header);
        let replaces = |later: &Candidate<'_>| match data_from {
            0 => {
                later.role > Top::Data
                    && (own.rows <= METADATA_ROWS && (own.rows <= later.run.rows || !is_headed)
                        || !is_headed && own.rows < later.run.rows)
            }
            _ => own.last_line < data_from,
        };
        all[nth + 1..].iter().any(replaces)
    };
    if let Some(main) = (0..all.len()).find(|&nth| !is_metadata(nth)) {
        all[main].is_aside = false;
    }
    all
}

/// The first row of words that spells all the requests, where no run shows it to be a header: its
/// rows may have no number, may not have come yet, or may not fit it.
fn line_with_names(
    samples: &[Rows<'_>],
    candidates: &[Candidate<'_>],
    is_last: bool,
    options: &Options,
    selection: &Selection,
) -> Option<Head> {
    let is_name = |request| by_number(request).is_none();
    if options.header == HeaderChoice::Absent || !selection.requests().any(is_name) {
        return None;
    }
    let heads = samples.iter().filter_map(|rows| {
        let own = || {
            candidates
                .iter()
                .filter(|other| other.rows.delimiter == rows.delimiter)
        };
        let is_fixed = options.header != HeaderChoice::Guess;
        let lines = rows
            .rows
            .iter()
            .enumerate()
            .take(if is_fixed { 1 } else { usize::MAX });
        let mut lines = lines.filter(|&(at, row)| {
            let next = rows.rows[at + 1..].iter().find(|row| !row.is_blank());
            // Spaces cut any sentence into names, so they need a row to bear them out.
            let is_borne_out = next.map_or(is_last, |next| next.has(CellKind::Number));
            let is_data = own().any(|other| {
                other.run.kinds.len() == row.width()
                    && run::Fit::of(row, &other.run.kinds).unlike() == 0
            });
            (row.width() > 1 || rows.delimiter == Delimiter::None || samples.len() == 1)
                && (!rows.delimiter.is_white_space() || is_borne_out || samples.len() == 1)
                && (!row.has(CellKind::Number) && !is_data || at == 0 || is_fixed)
        });
        lines.find_map(|(_, row)| {
            let head = head(rows, row, None).ok()?;
            let mut requests = selection.requests();
            requests
                .all(|request| head.names.locate(request, Spelling::Whole).is_some())
                .then_some(head)
        })
    });
    heads.min_by_key(|head| (head.delimiter.is_white_space(), head.start.line))
}

/// The table of a sample without a digit: its first line is the header, under the delimiter that
/// makes it widest.
fn without_digits(samples: &[Rows<'_>], options: &Options) -> Result<Head, Error> {
    let is_set = matches!(options.header, HeaderChoice::Line(_));
    let readings = samples
        .iter()
        .filter(|rows| !rows.delimiter.is_white_space() || samples.len() == 1);
    let firsts = readings.rev().filter_map(|rows| {
        let mut filled = rows.rows.iter().filter(|row| !row.is_blank());
        Some((
            rows,
            filled
                .clone()
                .find(|row| is_set || !row.is_comment)
                .or(filled.next())?,
        ))
    });
    let widest = firsts.max_by_key(|(rows, row)| (row.width(), rows.delimiter == Delimiter::None));
    let (rows, row) = widest.ok_or_else(|| match samples[0].rows.len() == SAMPLED_ROWS[1] {
        true => Error::new(
            ErrorKind::Limit,
            "no table starts in the first 10,000 lines",
        ),
        false => Error::new(ErrorKind::Empty, "the input is empty"),
    })?;
    let is_data = options.header == HeaderChoice::Absent
        || !is_set && !row.kinds.iter().any(|kind| kind.is_value());
    head(rows, row, is_data.then_some(row.width()))
}

fn doubt(candidate: &Candidate<'_>) -> Error {
    let start = candidate.top_row().start;
    let (line, text) = (start.line, quoted(&candidate.rows.preview.excerpt(start)));
    let hint = match candidate.top {
        0 => Hint::HeaderOrData(line),
        _ => Hint::HeaderOrDataBelow(line, line - 1),
    };
    let message = format!("{text} may be the header or a row of data");
    Error::new(ErrorKind::Ambiguous, message)
        .at_line(line)
        .with_hint(hint)
}

/// The error for a record over a limit, which would otherwise pass for a title.
fn over_limit(samples: &[Rows<'_>], has_table: bool) -> Option<Error> {
    let preview = samples[0].preview;
    let readings = samples
        .iter()
        .filter(|rows| !has_table || !rows.delimiter.is_white_space());
    let mut top = readings.flat_map(|rows| rows.rows.iter().take(MAX_UNITS_ROWS));
    if let Some(row) = top.find(|row| row.fault == Some(Fault::TooWide)) {
        return Some(preview.error(Fault::TooWide, row.start));
    }
    let unbounded = Preview {
        end: End::Input,
        ..*preview
    };
    let from = samples[0]
        .rows
        .first()
        .map_or(Place { offset: 0, line: 1 }, |row| row.start);
    let mut lines = unbounded.lines(from).take(SAMPLED_ROWS[0]);
    let (place, _) = lines.find(|(_, line)| line.len() > MAX_RECORD_BYTES)?;
    Some(preview.error(Fault::TooLong, place))
}
