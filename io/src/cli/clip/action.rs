//! What becomes of the rows that have a value in a tail.

use crate::output::{Heading, NewCells, Page, TAIL_NAMES};
use crate::table::Batch;
use crate::text::counted;
use winsor_engine::{Fate, Value};

#[derive(Clone, Copy, PartialEq)]
pub enum Action<'a> {
    /// The value becomes its limit.
    Replace,
    /// A new column with this suffix holds the limit, or else the value.
    Append(&'a str),
    Drop,
    /// A new column names the value. Other rows are left out, unless `all` are wanted.
    Flag {
        all: bool,
    },
}

/// How many values were in each tail, how many rows had one, and how many there were.
#[derive(Default)]
pub struct Counts {
    tails: [u64; 2],
    marked_rows: u64,
    rows: u64,
}

impl Counts {
    pub fn add(&mut self, other: &Self) {
        self.tails = [0, 1].map(|side| self.tails[side] + other.tails[side]);
        self.marked_rows += other.marked_rows;
        self.rows += other.rows;
    }
}

impl Action<'_> {
    /// Whether its tails are those of trimming, which may split equal values.
    pub fn trims(self) -> bool {
        matches!(self, Self::Drop | Self::Flag { .. })
    }

    /// The columns that it appends to a table with these value `columns`.
    pub fn headings(self, columns: &[String]) -> Vec<Heading> {
        match self {
            Self::Replace | Self::Drop => Vec::new(),
            Self::Append(suffix) => {
                let heading = |name| Heading::number(format!("{name}{suffix}"));
                columns.iter().map(heading).collect()
            }
            Self::Flag { .. } => vec![Heading::outliers("outlier")],
        }
    }

    /// Writes `batch`, with the `fates` of its cells in these `columns` and the `limits` of each
    /// group's columns.
    pub fn render(
        self,
        mut page: Page<'_>,
        batch: &Batch,
        columns: &[String],
        fates: &[Fate],
        limits: &[[Value; 2]],
    ) -> Counts {
        let (width, mut flags) = (columns.len(), String::new());
        let mut counts = Counts {
            rows: batch.len() as u64,
            ..Counts::default()
        };
        let picks = self == Self::Flag { all: false };
        let skips_unmarked = picks || matches!(self, Self::Replace | Self::Drop);
        if picks {
            page.start_picking();
        }
        for (row, fates) in fates.chunks_exact(width).enumerate() {
            let is_marked = fates.iter().any(|&fate| fate != Fate::Kept);
            if is_marked {
                counts.marked_rows += 1;
                (fates.iter().filter_map(|fate| fate.side()))
                    .for_each(|side| counts.tails[side] += 1);
            } else if skips_unmarked {
                continue;
            }
            let limit = |nth: usize| {
                let side = fates[nth].side()?;
                Some(&limits[batch.groups[row] as usize * width + nth][side])
            };
            match self {
                Self::Replace => page.replace(row, limit),
                Self::Append(_) => page.append(row, |mut cells| {
                    for (nth, column) in batch.columns().iter().enumerate() {
                        match (limit(nth), column[row].number()) {
                            (None, Some(&number)) => cells.number(nth, number),
                            (limit, _) => cells.value(nth, limit.unwrap_or(&Value::None)),
                        }
                    }
                }),
                Self::Flag { all } => {
                    write_flags(columns, fates, &mut flags);
                    let sides = fates.iter().map(|fate| fate.side());
                    let fill = |cells: NewCells<'_>| cells.outliers(&flags, batch.line(row), sides);
                    if all {
                        page.append(row, fill);
                    } else {
                        page.pick(row, fill);
                    }
                }
                Self::Drop => page.leave_out(row),
            }
        }
        if !picks {
            page.end(batch.len());
        }
        counts
    }

    /// What is said of a group that the cut does not suit, and of several.
    pub fn refusals(self) -> [&'static str; 2] {
        match self {
            Self::Flag { .. } => ["is not checked", "are not checked"],
            _ => ["is left as it is", "are left as they are"],
        }
    }

    /// The closing note.
    pub fn summary(self, counts: &Counts) -> String {
        let ([low, high], marked, rows) = (counts.tails, counts.marked_rows, counts.rows);
        match self {
            Self::Replace | Self::Append(_) => {
                let values = counted(low + high, "value");
                format!("changed {values}: {low} raised, {high} lowered")
            }
            Self::Drop => format!("dropped {} of {rows}", counted(marked, "row")),
            Self::Flag { .. } => format!(
                "found {} in {} of {rows}: {low} low, {high} high",
                counted(low + high, "outlier"),
                counted(marked, "row")
            ),
        }
    }
}

#[inline(always)]
fn write_flags(columns: &[String], fates: &[Fate], flags: &mut String) {
    flags.clear();
    for (name, fate) in columns.iter().zip(fates) {
        if let Some(side) = fate.side() {
            let joint = if flags.is_empty() { "" } else { "+" };
            flags.extend([joint, name, TAIL_NAMES[side]]);
        }
    }
}
