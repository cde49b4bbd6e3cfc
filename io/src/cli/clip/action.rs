//! What becomes of the rows that have a value in a tail.

use crate::cli::{LeftAlone, Product, rewrite::Needs};
use crate::number::Packed;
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

/// What becomes of a batch.
#[derive(Default)]
pub struct Clipped {
    /// Those of the first row's value cells, then those of the second, and so on.
    pub fates: Vec<Fate>,
    pub counts: Counts,
}

impl Clipped {
    /// Asks for the fate of each value of `batch`, by its place among the columns of all groups.
    #[inline(always)]
    pub fn decide(
        &mut self,
        batch: &Batch,
        mut fate: impl FnMut(usize, &Packed) -> Option<Fate>,
    ) -> Option<()> {
        let width = batch.columns().len();
        self.fates.resize(batch.len() * width, Fate::Kept);
        for (nth, cells) in batch.columns().iter().enumerate() {
            let rows = batch.groups.iter().zip(self.fates.chunks_exact_mut(width));
            for (cell, (&group, fates)) in cells.iter().zip(rows) {
                fates[nth] = match cell.number() {
                    Some(number) => fate(group as usize * width + nth, number)?,
                    None => Fate::Kept,
                };
            }
        }
        Some(())
    }
}

impl Action<'_> {
    pub fn needs(self) -> Needs {
        // `outliers` changes nothing, and names the column of each value that it finds.
        let changes = !matches!(self, Self::Flag { .. });
        Needs {
            product: match self {
                Self::Flag { all: false } => Product::Excerpt,
                _ => Product::Table,
            },
            lone_column: changes,
            no_sentinels: changes,
            lists: true,
        }
    }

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

    /// Writes `batch`, by the fates of its cells in these `columns` and the `limits` of each
    /// group's columns, and counts them.
    pub fn render(
        self,
        mut page: Page<'_>,
        batch: &Batch,
        columns: &[String],
        limits: &[[Value; 2]],
        made: &mut Clipped,
    ) {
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
        for (row, fates) in made.fates.chunks_exact(width).enumerate() {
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
        made.counts = counts;
    }

    /// For the groups that have no limits.
    pub fn left_alone(self) -> LeftAlone {
        LeftAlone::new(match self {
            Self::Flag { .. } => ["is not checked", "are not checked"],
            _ => ["is left as it is", "are left as they are"],
        })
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
