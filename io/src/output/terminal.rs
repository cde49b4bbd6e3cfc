//! What text needs before a person sees it on a terminal.

use std::{borrow::Cow, fmt::Write, fs::File, io::IsTerminal};

use anstream::{AutoStream, ColorChoice};
use clap::builder::styling::Style;
use unicode_width::UnicodeWidthStr;

/// Whether a character would move the cursor, start an escape sequence or reorder the line.
fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` on one line, with control characters spelled as in JSON.
pub fn escaped(text: &str) -> Cow<'_, str> {
    if !text.contains(is_control) {
        return text.into();
    }
    let mut shown = String::new();
    for character in text.chars() {
        match character {
            '\t' | '\n' | '\r' => shown.extend(character.escape_default()),
            _ if is_control(character) => {
                write!(shown, "\\u{:04x}", u32::from(character)).expect("a string takes any text");
            }
            _ => shown.push(character),
        }
    }
    shown.into()
}

/// Rows in the input's own dialect, escaped except for their tabs and line ends.
pub(super) fn escaped_rows(rows: &[u8]) -> String {
    let text = String::from_utf8_lossy(rows)
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    let mut shown = String::new();
    for piece in text.split_inclusive(['\t', '\n']) {
        let field = piece.trim_end_matches(['\t', '\n']);
        shown.push_str(&escaped(field));
        shown.push_str(&piece[field.len()..]);
    }
    shown
}

/// The columns of the screen that `text` takes.
pub fn width(text: &str) -> usize {
    if text.is_ascii() {
        text.len()
    } else {
        text.width()
    }
}

/// `text`, without its middle if its `size` is over `room`.
pub(super) fn shortened(text: &str, room: usize, size: impl Fn(&str) -> usize) -> String {
    if size(text) <= room {
        return text.to_owned();
    }
    let half = |characters: &mut dyn Iterator<Item = char>| -> usize {
        let mut taken = 0;
        let fits = |character: &char| {
            taken += size(character.encode_utf8(&mut [0; 4])).max(1);
            2 * taken + size("…") <= room
        };
        characters.take_while(fits).map(char::len_utf8).sum()
    };
    let (head, tail) = (half(&mut text.chars()), half(&mut text.chars().rev()));
    let tail = (text.len() - tail).max(head);
    format!("{}…{}", &text[..head], &text[tail..])
}

/// Whether styles are shown.
#[derive(Clone, Copy)]
pub struct Paint(bool);

impl Paint {
    pub(super) fn of(file: &File) -> Self {
        Self(file.is_terminal() && AutoStream::choice(file) != ColorChoice::Never)
    }

    pub fn styled(self, style: Style, text: &str) -> Cow<'_, str> {
        if self.0 && !text.is_empty() {
            format!("{style}{text}{style:#}").into()
        } else {
            text.into()
        }
    }
}
