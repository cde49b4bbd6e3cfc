//! `winsor clip` and `winsor outliers`: the table again, with its tails winsorized, dropped or named.
//!
//! A first reading finds each group's limits, and a second writes the rows. Limits that are fixed
//! need only the second.

mod action;
mod fixed;
mod tails;

use std::path::Path;

use self::action::{Action, Clipped, Counts};
use super::args::{Clip, Common, Outliers, TableFlags};
use super::{Failure, PeriodFlags, console, rewrite::Rewriting};
use crate::text::changed;
use winsor_engine::{CannotWinsorize, DataCut, check_winsorizes};

/// What the two commands are asked to do, but for the limits.
#[derive(Clone, Copy)]
struct Job<'a> {
    flags: &'a TableFlags,
    common: &'a Common,
    time: &'a PeriodFlags,
    action: Action<'a>,
}

pub fn run(args: &Clip) -> Result<(), Failure> {
    if let Some(cut) = args.cut.filter(|_| !args.drop) {
        check_winsorizes(cut.cut).map_err(|why| {
            Failure::Usage(match why {
                CannotWinsorize::OnlyTrims(_) => format!("{why}; --drop trims"),
                CannotWinsorize::OneSided { .. } => why.to_string(),
            })
        })?;
    }
    let job = Job {
        flags: &args.table,
        common: &args.common,
        time: &args.time,
        action: match &args.suffix {
            Some(suffix) => Action::Append(suffix),
            None if args.drop => Action::Drop,
            None => Action::Replace,
        },
    };
    job.run(args.cut, args.saved.limits.as_deref())
}

pub fn outliers(args: &Outliers) -> Result<(), Failure> {
    let job = Job {
        flags: &args.table,
        common: &args.common,
        time: &args.time,
        action: Action::Flag { all: args.all },
    };
    job.run(Some(args.cut), args.saved.limits.as_deref())
}

impl Job<'_> {
    fn run(self, cut: Option<DataCut>, limits_file: Option<&Path>) -> Result<(), Failure> {
        let counts = if let Some(path) = limits_file {
            fixed::by_file(self, path)?
        } else {
            let cut = cut.expect("one of the two flags is required");
            let cut = (self.common).cut(cut, self.common.method.unwrap_or_default())?;
            match cut.fixed() {
                Some(limits) => fixed::at(self, limits)?,
                None => self.read_twice(cut)?,
            }
        };
        console::note(self.action.summary(&counts));
        Ok(())
    }

    fn read_twice(self, cut: DataCut) -> Result<Counts, Failure> {
        let (action, decimals) = (self.action, self.common.output.decimals);
        let (mut rows, mut pool) =
            Rewriting::after_reading(self.flags, self.common, self.time, action.needs())?;
        let names = Vec::from_iter(pool.columns.iter().map(|column| column.name.clone()));
        let file = rows.table.source.name.clone();
        let (mut fates, limits) = tails::find(&mut pool, &*rows.keys()?, cut, action, decimals)?;

        let mut counts = Counts::default();
        rows.write(
            action.headings(&names),
            |batch, _, made: &mut Clipped| {
                // It fails on a value that the first reading did not see.
                made.decide(batch, |place, number| fates.get_mut(place)?(number))
                    .ok_or_else(|| changed().in_file(&file).into())
            },
            |page, batch, made| action.render(page, batch, &names, &limits, made),
            |_, made| {
                counts.add(&made.counts);
                Ok(())
            },
        )?;
        Ok(counts)
    }
}
