//! Finds the header among the rows just above a run of data.

use std::collections::HashSet;

use super::run::{Fit, Run};
use super::{CellKind, Row};
use crate::text::Delimiter;
use crate::time::is_time;

/// A row that may be the header is compared with this many under it.
const COMPARED_ROWS: usize = 10;

/// What the top row of a table is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Data,
    /// A header that its rows do not fit, which is better reported than passed over as a title.
    Misfit,
    /// It looks as much like data as like names.
    Doubtful,
    Header,
}

/// The place in its section of the top row of a `run`'s table, and what that row is.
pub(super) fn find(run: &Run<'_>) -> (usize, Role) {
    let (rows, mut first, mut kinds) = (run.section, run.members[0], &run.kinds);
    loop {
        let block = block(&rows[..=first], kinds);
        let ranks = block.iter().map(|&at| (rank(rows, at, &block, kinds), at));
        // Of equals the top one wins, so that units lie under it.
        let ((role, ..), at) = ranks.max_by_key(|&(rank, _)| rank).expect("it has a row");
        let top = block[block.len() - 1];
        let is_text = |&at: &usize| !rows[at].is_blank() && !rows[at].is_rule();
        match (0..top).rfind(is_text) {
            _ if role == Role::Header => return (at, role),
            Some(above) if has_row_names(&rows[above..]) => return (above, Role::Header),
            // Data of another width is no title: start there, so that the odd rows are reported.
            Some(above) if is_record(&rows[above], &rows[top]) => {
                (first, kinds) = (above, &rows[above].kinds);
            }
            // Unless it is clearly the header, a comment is only that.
            _ if role == Role::Doubtful && rows[at].is_comment && block.len() == 2 => {
                return (first, Role::Data);
            }
            _ if role == Role::Doubtful => return (at, role),
            Some(above) if is_delimited(&rows[above]) => {
                return (above, role_above(&rows[above], &rows[top]));
            }
            _ => return (top, Role::Data),
        }
    }
}

/// What a `header` is above this `first` row of data.
pub(super) fn role_above(header: &Row<'_>, first: &Row<'_>) -> Role {
    // Rows may leave out an empty last column. But `1,5` under `a,b,c` may be one number.
    let has_spare_names = matches!(header.delimiter(), Delimiter::Byte(sign) if sign != b',')
        && header.filled() > first.width()
        && !header.has_digits();
    match header.lines_up_with(first) || has_spare_names {
        true => Role::Header,
        false => Role::Misfit,
    }
}

/// The last of `rows`, and then those as wide that stand directly above it.
fn block(rows: &[Row<'_>], kinds: &[CellKind]) -> Vec<usize> {
    let (first, above) = rows.split_last().expect("it has a row");
    let digit_columns = kinds.iter().filter(|kind| kind.has_digits()).count();
    let (mut block, mut has_names) = (vec![above.len()], false);
    for (at, row) in above.iter().enumerate().rev() {
        let is_title = row.filled() == 1 && first.filled() > 1 && row.width() != first.width();
        // Between spaces, a row of units has no field for a column without one.
        let may_be_units = row.delimiter().is_white_space()
            && row.width() < first.width()
            && !row.has(CellKind::Number)
            && at > 0
            && above[at - 1].width() == first.width();
        if row.filled() > 0 && row.lines_up_with(first) && !is_title {
            let fit = Fit::of(row, kinds);
            has_names |=
                fit.words.len() + fit.others.len() == digit_columns && row.kind(0).is_value();
            block.push(at);
        } else if has_names || !(row.filled() == 0 || row.is_rule() || may_be_units) {
            break;
        }
    }
    block
}

/// How much row `at` of a `block` is like a header: its role, how many different names it has above
/// digits, and whether it is neither a remark nor a phrase.
fn rank(rows: &[Row<'_>], at: usize, block: &[usize], kinds: &[CellKind]) -> (Role, usize, bool) {
    let (row, cells) = (&rows[at], rows[at].cells());
    let below = rows[at + 1..].iter();
    let below = below.filter(|row| row.has_digits() && !row.is_comment);
    let below = Vec::from_iter(below.take(COMPARED_ROWS).map(Row::cells));
    // A word that comes again marks a missing value. One that does not is a name like any other,
    // though the user has mapped it to a number.
    let is_once = |&index: &usize| below.iter().all(|it| it.get(index) != cells.get(index));
    let is_mapped = |&index: &usize| {
        row.sample.markers.of_text(&cells[index]).is_some()
            && !cells[index].contains(char::is_numeric)
    };
    let mut fit = Fit::of(row, kinds);
    fit.words.retain(is_once);
    let mapped = fit.alike.extract_if(.., |it| is_mapped(it) && is_once(it));
    let mapped = mapped.count();
    let (alike, words, others) = (fit.alike.len(), fit.words.len(), fit.others.len());
    let names = fit.words.iter().chain(&fit.others);
    let names = HashSet::<_>::from_iter(names.map(|&index| &cells[index])).len();
    let is_above_numbers = fit.words.iter().any(|&it| kinds[it] == CellKind::Number);

    let numbered = numbered(row, &cells, &below);
    let role = match numbered {
        Some(_) if words > 0 => Role::Header,
        Some(role) => role,
        None if row.has(CellKind::Word) && !kinds.iter().any(|it| it.has_digits()) => Role::Header,
        None if words + alike == 0 && mapped > 0 => Role::Doubtful,
        None if words == 0 && others <= alike && stands_out(&cells, &below) => Role::Doubtful,
        None if words == 0 && others <= alike => Role::Data,
        None if alike == 0 && (words > 0 || others > 1) => Role::Header,
        // A monitor prints the time before its names too.
        None if fit.alike == [0] && names > 1 && is_time(&cells[0]) => Role::Header,
        None if words >= 2 * alike.max(1) && !row.kind(0).has_digits() => Role::Header,
        // `X` above `3B` is one more code.
        None if row.kind(0).has_digits() && alike > words + others && !is_above_numbers => {
            Role::Data
        }
        None => Role::Doubtful,
    };
    let is_full = |other: &Row<'_>| {
        (0..kinds.len()).all(|index| other.kind(index).is_value() || !kinds[index].is_value())
    };
    let has_rival = |&other: &usize| !rows[other].is_comment && is_full(&rows[other]);
    let is_remark = row.is_comment && block[1..].iter().any(has_rival);
    // A title may be as wide as the table by chance.
    let is_phrase = match &cells[..] {
        _ if row.delimiter().is_white_space() => !row.text().contains("  "),
        [name] => (name.split(['(', '[']).take(1)).any(|it| it.trim().contains([' ', ':'])),
        _ => false,
    };
    let names = names + mapped + numbered.map_or(0, |_| alike);
    (role, names, !is_remark && !is_phrase)
}

/// What a row of labels and then numbers in order is, unless the rows `below` have the like.
fn numbered(row: &Row<'_>, cells: &[String], below: &[Vec<String>]) -> Option<Role> {
    let start = row.kinds.iter().position(|kind| kind.has_digits())?;
    let numbers_of = |cells: &[String]| {
        let cells = cells.iter().skip(start);
        Vec::from_iter(cells.map_while(|cell| cell.parse::<u32>().ok()))
    };
    let numbers = numbers_of(cells);
    let few_are = |test: &dyn Fn(&[u32]) -> bool| {
        2 * below.iter().filter(|row| test(&numbers_of(row))).count() < below.len()
    };
    let is_ordered = numbers.is_sorted_by(|a, b| a < b) || numbers.is_sorted_by(|a, b| a > b);
    let steps = Vec::from_iter(numbers.windows(2).map(|pair| pair[0].abs_diff(pair[1])));
    let is_even = steps.len() > 1 && steps.iter().all(|&step| step == steps[0]);
    let counts_up = |it: &[u32]| it.len() > 1 && it.is_sorted_by(|a, b| b.wrapping_sub(*a) == 1);

    let is_sure = if !is_ordered || row.kinds[start + numbers.len()..].contains(&CellKind::Number) {
        return None;
    } else if start > 0 && are_years(&numbers) {
        few_are(&are_years).then_some(steps == [1] || is_even || numbers.len() > 3)?
    } else if are_years(&numbers) && numbers.len() > 2 && counts_up(&numbers) {
        few_are(&|other| other.iter().any(|it| are_years(&[*it]))).then_some(false)?
    } else if start > 0 && counts_up(&numbers) && numbers[0] <= 1 {
        // `Ann,1,2,3` above `Bob,4,5,3` may well be marks.
        let are_marks = |other: &[u32]| {
            other.len() >= numbers.len() && other.iter().any(|number| numbers.contains(number))
        };
        few_are(&counts_up).then(|| few_are(&are_marks))?
    } else {
        // Above fractions: wavelengths, or the numbers that pandas gives to columns without names.
        let may_be_names = is_even && (start > 0 || numbers[0] == 0) || cells == ["", "0"];
        (may_be_names && few_are(&|other| !other.is_empty())).then_some(false)?
    };
    Some([Role::Doubtful, Role::Header][usize::from(is_sure)])
}

/// Whether `cells` that are of the same kinds as the rows `below` are unlike those all the same: a
/// setting, as `Gain: 2.5` above `Ann 58.2`, or doses, months or wavelengths above far smaller values.
fn stands_out(cells: &[String], below: &[Vec<String>]) -> bool {
    let has_key = |row: &[String]| row.first().is_some_and(|it| it.ends_with([':', '=']));
    let numbers = |row: &[String]| {
        let numbers = row.iter().skip(1).map(|it| it.replace(',', ".").parse());
        Vec::<f64>::from_iter(numbers.map_while(Result::ok))
    };
    let own = numbers(cells);
    let rows = Vec::from_iter(below.iter().map(|row| numbers(row)));
    let is_far = |at: usize| {
        (rows.iter()).all(|row| row.get(at).is_some_and(|it| 10.0 * it.abs() < own[at]))
    };
    // One spike among fractions would hardly make the whole row whole.
    let is_whole = |number: &f64| number.fract() == 0.0;
    let is_alone_whole = own.iter().all(is_whole) && !rows.iter().flatten().any(is_whole);
    let is_axis = own.len() > 1
        && (own.is_sorted_by(|a, b| a < b) || own.is_sorted_by(|a, b| a > b))
        && ((0..own.len()).all(is_far) || is_alone_whole && (0..own.len()).any(is_far));
    below.len() > 1 && (is_axis || has_key(cells) && !below.iter().any(|row| has_key(row)))
}

pub(super) fn are_years(numbers: &[u32]) -> bool {
    !numbers.is_empty() && numbers.iter().all(|year| (1800..2200).contains(year))
}

/// Whether the first of `rows` is a header as R writes it: one cell short, above rows whose first
/// cells are quoted and all differ.
pub(super) fn has_row_names(rows: &[Row<'_>]) -> bool {
    let (header, mut names) = (&rows[0], HashSet::new());
    let below = rows[1..].iter().filter(|row| row.filled() > 0);
    let mut below = below.filter(|row| !row.is_comment).take(3 * COMPARED_ROWS);
    // Rows that all end in a delimiter are one cell wider too.
    below.clone().any(|row| row.filled() > header.width())
        && (is_delimited(header) || header.filled() > 0 && header.record().fields[0].is_quoted)
        && below.all(|row| {
            row.width() == header.width() + 1
                && row.record().fields[0].is_quoted
                && names.insert(row.cells().swap_remove(0))
        })
}

/// Whether a `row` of another width than the one `below` it is data all the same.
fn is_record(row: &Row<'_>, below: &Row<'_>) -> bool {
    // `Ann Lee 20` directly above `Bob 21` differs only in the number of its words.
    let [own, other] = [row, below].map(|row| {
        let mut kinds = row.kinds.clone();
        kinds.dedup_by(|left, right| (*left, *right) == (CellKind::Word, CellKind::Word));
        kinds
    });
    let is_alike = own == other && row.end == below.start;
    row.has(CellKind::Number) && !row.is_comment && (!row.may_be_prose() || is_alike)
}

/// Whether a sign parts the row, as it hardly would a title.
fn is_delimited(row: &Row<'_>) -> bool {
    !row.delimiter().is_white_space() && row.filled() > 1 && !row.is_comment
}
