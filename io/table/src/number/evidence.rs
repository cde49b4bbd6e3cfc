//! What decides whether `1.234` or `1,234` has three decimals or grouped thousands.

use super::{DecimalMark, Notated, Number, Reading};

/// What the cells of one column show. Each array has the point first.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Evidence {
    /// How many are numbers only with that decimal mark.
    pub marked: [u64; 2],
    /// Some cell groups its thousands with that sign beyond doubt, as `1.234,5` does.
    pub groups: [bool; 2],
    /// How many are in doubt, with that sign as their separator.
    pub doubtful: [u64; 2],
    /// Some cell is a whole number other than 0, without a separator.
    pub has_whole: bool,
}

/// What a table shows beside one column.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Surroundings {
    /// Some other column has that decimal mark.
    pub marks: [bool; 2],
    /// Such a column holds no word. One that does may hold lists such as `38,40`, so it can raise a
    /// doubt but not settle one.
    pub sure_marks: [bool; 2],
    pub has_semicolons: bool,
}

impl Evidence {
    /// Takes in a cell of trimmed text.
    pub fn see(&mut self, text: &str) {
        match Notated::read(text).map(|found| found.reading) {
            Some(Reading::Marked(mark, _)) => {
                self.marked[mark as usize] += 1;
                self.groups[mark.other() as usize] |= mark.other().groups_in(text);
            }
            Some(Reading::Doubtful(doubt)) => self.doubtful[doubt.separator as usize] += 1,
            Some(Reading::Plain(Number::Exact(decimal))) => {
                self.has_whole |= decimal.mantissa() != 0
            }
            _ => {}
        }
    }

    /// The decimal mark of a column that has doubtful cells with this `separator`, by the first
    /// rule that applies. There is none if it stays in doubt.
    pub fn decide(&self, separator: DecimalMark, around: Surroundings) -> Option<DecimalMark> {
        let (this, other) = (separator as usize, separator.other() as usize);
        let is_decimal = if self.marked[this] > 0 || self.groups[this] {
            self.marked[this] > 0
        } else if self.marked[other] > 0 {
            // One stray cell never changes how the others are read.
            (self.marked[other] >= self.doubtful[this]).then_some(false)?
        } else if self.doubtful[other] > 0 {
            return None;
        } else if around.sure_marks[this] {
            // Where columns show both marks, one may hold dates such as `01.2024`, or lists.
            let is_usual = around.has_semicolons == (separator == DecimalMark::Comma);
            (is_usual || !around.marks[other]).then_some(true)?
        } else if around.sure_marks[other] && !around.marks[this] && self.has_whole {
            // `10.30` may be a time and `1,2` a list, so the delimiter must bear that column out.
            (around.has_semicolons == (separator == DecimalMark::Point)).then_some(false)?
        } else {
            let is_usual = match separator {
                DecimalMark::Point => !around.has_semicolons && !around.marks[other],
                DecimalMark::Comma => around.has_semicolons && !self.has_whole,
            };
            is_usual.then_some(true)?
        };
        Some(if is_decimal {
            separator
        } else {
            separator.other()
        })
    }
}
