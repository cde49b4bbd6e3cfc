//! A table in GitHub Flavored Markdown, in which text stays text.

use std::{fmt::Write, iter::repeat_n};

use super::aligned::{Align, WIDEST_CELL};
use super::{Heading, escaped, width};

/// Some parsers want three characters in a cell of the rule under the header.
const NARROWEST_COLUMN: usize = 3;
/// Marks that mean something only in pairs: emphasis, code, deletion and mathematics.
const PAIRED: [char; 5] = ['*', '_', '`', '~', '$'];

/// Pads its cells, so that the source reads as a table too. Its columns only ever widen.
pub struct Markdown {
    columns: Vec<MarkdownColumn>,
    has_printed_header: bool,
}

struct MarkdownColumn {
    name: String,
    is_number: bool,
    width: usize,
}

impl Markdown {
    pub fn new(headings: &[Heading]) -> Self {
        let column = |heading: &Heading| MarkdownColumn {
            name: markdown_cell(&heading.name),
            is_number: heading.is_number,
            width: NARROWEST_COLUMN,
        };
        Self {
            columns: headings.iter().map(column).collect(),
            has_printed_header: false,
        }
    }

    /// Numbers that a command only copies come as text, so the first `lines` must tell them.
    fn find_numbers(&mut self, lines: &str) {
        let mut leads = vec![0_i64; self.columns.len()];
        for line in lines.lines() {
            for (lead, cell) in leads.iter_mut().zip(line.split('\t')) {
                match cell.trim().replace(',', ".").parse::<f64>() {
                    Ok(_) => *lead += 1,
                    Err(_) => *lead -= i64::from(!["", "NA"].contains(&cell)),
                }
            }
        }
        for (column, lead) in self.columns.iter_mut().zip(leads) {
            column.is_number |= lead > 0;
        }
    }

    fn write_row(&self, line: &str, out: &mut String) {
        for (column, cell) in self.columns.iter().zip(line.split('\t')) {
            let padding = column.width.saturating_sub(width(cell));
            let indent = if column.is_number { padding } else { 0 };
            out.push('|');
            out.extend(repeat_n(' ', 1 + indent));
            out.push_str(cell);
            out.extend(repeat_n(' ', 1 + padding - indent));
        }
        out.push_str("|\n");
    }
}

impl Align for Markdown {
    fn align(&mut self, lines: &[u8]) -> Vec<u8> {
        let (lines, mut out) = (String::from_utf8_lossy(lines), String::new());
        let names = Vec::from_iter(self.columns.iter().map(|column| &*column.name)).join("\t");
        for line in lines.lines().chain([&*names]) {
            for (column, cell) in self.columns.iter_mut().zip(line.split('\t')) {
                if width(cell) <= WIDEST_CELL {
                    column.width = column.width.max(width(cell));
                }
            }
        }
        if !std::mem::replace(&mut self.has_printed_header, true) {
            self.find_numbers(&lines);
            let rule = |column: &MarkdownColumn| {
                "-".repeat(column.width - 1) + if column.is_number { ":" } else { "-" }
            };
            let rules = Vec::from_iter(self.columns.iter().map(rule));
            self.write_row(&names, &mut out);
            self.write_row(&rules.join("\t"), &mut out);
        }
        (lines.lines()).for_each(|line| self.write_row(line, &mut out));
        out.into_bytes()
    }
}

/// The source of a cell that shows `text`. Only what could be markup is escaped, and control
/// characters are spelled as on a terminal.
pub(super) fn markdown_cell(text: &str) -> String {
    let is_in_word =
        |at: usize| text[..at].ends_with(is_word) && text[at + 1..].starts_with(is_word);
    let is_active = |at: usize| !(text[at..].starts_with('_') && is_in_word(at));
    let has_pair = PAIRED.map(|mark| {
        let places = text.match_indices(mark);
        places.filter(|&(at, _)| is_active(at)).nth(1).is_some()
    });
    let is_paired = |mark| PAIRED.iter().zip(has_pair).any(|own| own == (&mark, true));
    let has_link = ["](", "][", "[^", "[["].iter().any(|it| text.contains(it));
    // A line break becomes a tag, whose end would do for another.
    let has_tag_end = text.contains(['>', '\n', '\r']);
    let has_domain = text.contains('.');

    let mut cell = String::with_capacity(text.len());
    for (at, character) in text.char_indices() {
        let (before, after) = (&text[..at], &text[at + character.len_utf8()..]);
        let is_markup = match character {
            '|' => true,
            '\\' => !after.starts_with(char::is_alphanumeric),
            '[' => has_link,
            ':' => after.starts_with("//") || starts_with_emoji(after),
            '.' => at >= 3 && text.as_bytes()[at - 3..at].eq_ignore_ascii_case(b"www"),
            '@' => has_domain && !before.is_empty() && !before.ends_with(' '),
            _ => is_paired(character) && is_active(at),
        };
        let is_outermost = before.is_empty() || after.is_empty();
        let mut bytes = [0; 4];
        let plain = escaped(character.encode_utf8(&mut bytes));
        match character {
            _ if is_markup => cell.extend(['\\', character]),
            '\r' if after.starts_with('\n') => {}
            '\r' | '\n' => cell += "<br>",
            // Some dialects know no backslash before these two, and would let HTML through.
            '<' if has_tag_end && !after.starts_with(' ') => cell += "&lt;",
            '&' if starts_with_entity(after) => cell += "&amp;",
            '\t' => cell += "&#9;",
            // A parser trims each cell.
            _ if is_outermost && character.is_whitespace() && !character.is_control() => {
                write!(cell, "&#{};", u32::from(character)).expect("a string takes any text");
            }
            _ => cell += &plain,
        }
    }
    cell
}

/// Letters in circles and squares are symbols to Markdown.
fn is_word(character: char) -> bool {
    character.is_alphanumeric() && !matches!(character, 'Ⓐ'..='ⓩ' | '🄰'..='🆉')
}

/// The ASCII letters, digits and `others` at the start of `text`, if `end` follows them.
fn name_before<'a>(text: &'a str, others: &str, end: char) -> Option<&'a str> {
    let length = text.find(|next: char| !next.is_ascii_alphanumeric() && !others.contains(next))?;
    (length > 0 && text[length..].starts_with(end)).then(|| &text[..length])
}

fn starts_with_entity(text: &str) -> bool {
    name_before(text, "#", ';').is_some()
}

/// Whether the `text` after a colon may name an emoji. Times and the spellings of cuts do not.
fn starts_with_emoji(text: &str) -> bool {
    name_before(text, "_+-", ':').is_some_and(|name| {
        let stem = name.trim_end_matches(|last: char| last.is_ascii_digit());
        ["+1", "-1", "100", "1234"].contains(&name)
            || !name.contains('+')
                && stem.contains(|letter: char| letter.is_ascii_lowercase())
                && !["p", "n", "at", "mad", "iqr", "sigma"].contains(&stem)
    })
}
