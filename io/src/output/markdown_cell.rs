//! Escapes text, so that it stays text in a cell of GitHub Flavored Markdown.
//!
//! Two things are beyond it. GitHub's own pages ignore the backslash in an email address, an emoji's
//! name and `$…$`. And a name such as `[1]` becomes a link if the report around it defines one.

use std::fmt::Write;

use super::escaped;

/// Marks that mean something only in pairs: emphasis, code, deletion and mathematics.
const PAIRED: [char; 5] = ['*', '_', '`', '~', '$'];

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
