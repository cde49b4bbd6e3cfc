//! What the parser has learnt so far.

use super::{Role, Settled, ValueColumn, oddities::Firsts};

/// All that earlier records mean for later ones. A line number is kept only when something is
/// learnt, so a text that leaves this as it is reads the same wherever it stands.
#[derive(Clone, Default, PartialEq)]
pub(super) struct State {
    pub columns: Vec<ValueColumn>,
    /// The column of each of the request's comparisons.
    pub compared: Vec<ValueColumn>,
    pub date_order: Settled,
    /// The lines of the rows of units that are still to come.
    pub units_lines: Vec<u64>,
    /// The fields of the header and of each units row, to know them when joined files repeat them.
    pub top_rows: Vec<Vec<Vec<u8>>>,
    /// The last record was a repeat of one of those.
    pub follows_top_row: bool,
    /// The last line ended in a CR whose LF may be on its way.
    pub awaits_line_feed: bool,
    pub has_data: bool,
    /// Some row has ended in a CR alone.
    pub has_return_endings: bool,
    /// This many more blank lines are known to lie before a value, or `u64::MAX` if none follows.
    pub blanks_left: u64,
    /// A name in use is neither UTF-8 nor in a known encoding.
    pub has_guessed_name: bool,
    pub first_oddities: Firsts,
    /// For each column that is left out, what is wrong with its first stray word.
    pub strays: Vec<String>,
    /// The warning for each watched column that a recording has gone on without.
    pub late_numbers: Vec<String>,
}

impl State {
    /// At the first row, how many columns give cells. The watched ones come after those.
    pub fn width(&self) -> usize {
        (self.columns).partition_point(|own| own.role != Role::Watched)
    }
}
