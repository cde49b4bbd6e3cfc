//! Counts the kinds of cell in a column, whatever it holds.

use crate::number::{Markers, Notated, Reading, Unit};
use crate::time::is_time;

/// Numbers in further units count as text, as labels such as `12A` and `3rd` should.
const MOST_UNITS: usize = 16;

/// How many cells there are of a kind, and the first of them.
#[derive(Clone, Default)]
struct Count {
    cells: u64,
    example: String,
}

impl Count {
    fn add(&mut self, text: &str) {
        if self.cells == 0 {
            text.clone_into(&mut self.example);
        }
        self.cells += 1;
    }
}

#[derive(Clone, Default)]
pub struct Census {
    numbers: Vec<(Unit, Count)>,
    /// Cells that are numbers in any unit: mapped texts and infinities.
    specials: Count,
    times: Count,
    texts: Count,
    pub missing: u64,
}

/// The kind of most cells.
pub struct Verdict<'a> {
    pub kind: &'static str,
    /// How many cells are of that kind, and how many are neither that nor missing.
    pub values: u64,
    pub other: u64,
    pub example: &'a str,
}

impl Census {
    /// Counts a cell of trimmed text.
    pub fn see(&mut self, text: &str, markers: &Markers) {
        let found = Notated::read(text);
        let meaning = markers
            .of_text(text)
            .or_else(|| match found.as_ref()?.reading {
                Reading::Plain(number) | Reading::Marked(_, number) => markers.of_value(number),
                Reading::Doubtful(_) => None,
            });
        let count = match (meaning, found) {
            (Some(None), _) => return self.missing += 1,
            (Some(_), _) => &mut self.specials,
            (_, Some(found)) if found.needs_no_unit(markers) => &mut self.specials,
            // `08:30` can be read as seconds, but is more likely a time of day.
            (_, Some(found)) if !(text.contains(':') && is_time(text)) => self.count_of(&found),
            _ if is_time(text) => &mut self.times,
            _ => &mut self.texts,
        };
        count.add(text);
    }

    fn count_of(&mut self, found: &Notated<'_>) -> &mut Count {
        let known = self
            .numbers
            .iter()
            .position(|(unit, _)| found.has_unit(unit));
        if known.is_none() && self.numbers.len() == MOST_UNITS {
            return &mut self.texts;
        }
        let nth = known.unwrap_or_else(|| {
            self.numbers.push((found.unit(), Count::default()));
            self.numbers.len() - 1
        });
        &mut self.numbers[nth].1
    }

    pub fn verdict(&self) -> Verdict<'_> {
        let units = || self.numbers.iter().map(|(_, count)| count);
        let usual = units().rev().max_by_key(|count| count.cells);
        let numbers = usual.map_or(0, |count| count.cells) + self.specials.cells;
        let all = units().chain([&self.specials, &self.times, &self.texts]);
        let total: u64 = all.map(|count| count.cells).sum();
        let number = usual.unwrap_or(&self.specials);
        // Of equals, the last wins. A number in another unit than most is text.
        let kinds = [
            (
                "text",
                total - numbers - self.times.cells,
                if self.texts.cells > 0 {
                    &self.texts
                } else {
                    number
                },
            ),
            ("time", self.times.cells, &self.times),
            ("number", numbers, number),
            ("empty", 0, number),
        ];
        let most = kinds.into_iter().max_by_key(|&(_, cells, _)| cells);
        let (kind, values, first) = most.expect("there are kinds");
        Verdict {
            kind,
            values,
            other: total - values,
            example: &first.example,
        }
    }
}
