//! Makes a table of results fit the width of a terminal.

use std::ops::Range;

use super::{Align, Aligned, Heading, Layout, Paint, escaped};
use winsor_engine::Value;

/// A small result keeps this many digits, so that it never turns into zero.
const FEWEST_DIGITS: usize = 3;
const MOST_DECIMALS: usize = 16;
/// For a table that has to be split, whatever its decimals.
const SPLIT_DECIMALS: usize = 3;

/// The cells of text, and then the results.
pub type Row = (Vec<String>, Vec<Value>);

/// `rows` with the most decimals that fit in `width`, and whether that has rounded any. If none do,
/// the results are split among several tables.
pub fn fitted(layout: &Layout, rows: &[Row], width: usize) -> (Vec<u8>, bool) {
    let labels = layout.headings.partition_point(|name| !name.is_number);
    let (labels, results) = layout.headings.split_at(labels);
    let table = Table {
        labels,
        results,
        rows,
        paint: layout.paint,
    };
    let all = 0..results.len();
    let fits = |decimals| table.part(all.clone(), decimals).0.width() <= width;
    let decimals = (!fits(None)).then(|| {
        let choices = Vec::from_iter(0..=MOST_DECIMALS);
        let fitting = choices.partition_point(|&decimals| fits(Some(decimals)));
        fitting.checked_sub(1).unwrap_or(SPLIT_DECIMALS)
    });
    let parts = table.split(decimals, width).into_iter().map(|columns| {
        let (mut aligned, lines) = table.part(columns, decimals);
        aligned.align(lines.as_bytes())
    });
    let mut values = rows.iter().flat_map(|(_, values)| values);
    let has_rounded = values.any(|value| shown(value, decimals) != value.text(None));
    (Vec::from_iter(parts).join(&b'\n'), has_rounded)
}

struct Table<'a> {
    labels: &'a [Heading],
    results: &'a [Heading],
    rows: &'a [Row],
    paint: Paint,
}

impl Table<'_> {
    /// The lines that hold the labels and these `columns` of results, measured.
    fn part(&self, columns: Range<usize>, decimals: Option<usize>) -> (Aligned, String) {
        let mut lines = String::new();
        for (labels, values) in self.rows {
            let labels = labels.iter().map(|label| escaped(label).into_owned());
            let values = values[columns.clone()].iter();
            let cells = Vec::from_iter(labels.chain(values.map(|value| shown(value, decimals))));
            lines.extend([&cells.join("\t"), "\n"]);
        }
        let headings = [self.labels, &self.results[columns]].concat();
        let mut aligned = Aligned::new(&headings, self.paint);
        aligned.measure(&lines);
        (aligned, lines)
    }

    /// The columns of results that each table gets beside the labels.
    fn split(&self, decimals: Option<usize>, width: usize) -> Vec<Range<usize>> {
        let labels = self.part(0..0, decimals).0.width();
        let (mut parts, mut room) = (Vec::<Range<usize>>::new(), 0);
        // Labels that wrap by themselves would only be repeated.
        let full_room = width.checked_sub(labels).unwrap_or(usize::MAX);
        for nth in 0..self.results.len() {
            let needed = self.part(nth..nth + 1, decimals).0.width() - labels;
            match parts.last_mut() {
                Some(part) if needed <= room => part.end += 1,
                _ => {
                    parts.push(nth..nth + 1);
                    room = full_room;
                }
            }
            room = room.saturating_sub(needed);
        }
        parts
    }
}

/// `value` with at most these `decimals`, unless that would leave too few digits.
fn shown(value: &Value, decimals: Option<usize>) -> String {
    let full = value.text(None);
    let (Some(decimals), Some((whole, fraction))) =
        (decimals, full.trim_start_matches('-').split_once('.'))
    else {
        return full;
    };
    let needed = match whole {
        "0" => fraction.len() - fraction.trim_start_matches('0').len() + FEWEST_DIGITS,
        _ => FEWEST_DIGITS.saturating_sub(whole.len()),
    };
    match (decimals.max(needed), value) {
        (kept, _) if kept >= fraction.len() => full,
        (kept, Value::Float(float)) if fraction.contains('e') => format!("{float:.kept$e}"),
        (kept, _) => value.text(Some(kept as u32)),
    }
}
