//! `winsor clip` and `winsor outliers`: the table again, with its tails winsorized, dropped or named.
//!
//! A first reading finds each group's limits, and a second writes the rows.

mod action;
mod tails;

use self::action::{Action, Counts};
use super::args::{Clip, Common, Outliers, TableFlags};
use super::{Failure, PeriodFlags, Product, chosen::check_lone, console};
use crate::group::{Pool, Step, Tuning, Work, for_each_batch};
use crate::output::Sheet;
use crate::table::{Batch, Table};
use crate::text::{Access, changed};
use winsor_engine::{CannotWinsorize, DataCut, Fate, Fates, check_winsorizes};

/// The fate of each value cell of a batch, and its text after them.
#[derive(Default)]
struct Clipped {
    fates: Vec<Fate>,
    text: Vec<u8>,
    counts: Counts,
}

pub fn run(args: &Clip) -> Result<(), Failure> {
    if !args.drop {
        check_winsorizes(args.cut.cut).map_err(|why| {
            Failure::Usage(match why {
                CannotWinsorize::OnlyTrims(_) => format!("{why}; --drop trims"),
                CannotWinsorize::OneSided { .. } => why.to_string(),
            })
        })?;
    }
    let action = match &args.suffix {
        Some(suffix) => Action::Append(suffix),
        None if args.drop => Action::Drop,
        None => Action::Replace,
    };
    rewrite(&args.table, &args.common, &args.time, args.cut, action)
}

pub fn outliers(args: &Outliers) -> Result<(), Failure> {
    let action = Action::Flag { all: args.all };
    rewrite(&args.table, &args.common, &args.time, args.cut, action)
}

fn rewrite(
    flags: &TableFlags,
    common: &Common,
    time: &PeriodFlags,
    cut: DataCut,
    action: Action<'_>,
) -> Result<(), Failure> {
    let cut = common.cut(cut, common.method.unwrap_or_default())?;
    let (Common { input, output, .. }, path) = (common, &flags.file.path);
    let (options, selection) = (input.options()?, flags.columns.selection(time.request()));
    let product = match action {
        Action::Flag { all: false } => Product::Excerpt,
        _ => Product::Table,
    };
    let target = output.open(&[path], product)?;
    let input = console::open(path, input.port(), true)?;
    let input = input.for_two_readings(!target.overwrites_input())?;
    let mut table = Table::open(input, &options, &selection, Access::Twice)?;
    table.survey()?;
    output.check_rewriting(&target, &table)?;
    // `outliers` changes nothing, and names the column of each value that it finds.
    let check_columns = |table: &Table<'_>| match action {
        Action::Flag { .. } => Ok(()),
        _ => check_lone(table),
    };
    check_columns(&table)?;
    let mut pool = Pool::new(&selection);
    pool.add(&mut table, true, Tuning::default())?;
    console::end_progress();
    pool.close(!matches!(action, Action::Flag { .. }))?;
    table.rewind()?;
    table.parts()?.1.is_quiet = true;
    check_columns(&table)?;

    console::pass_on(&pool.notes);
    let names = Vec::from_iter(pool.columns.iter().map(|column| column.name.clone()));
    let file = table.source.name.clone();
    let (mut fates, limits) = tails::find(&mut pool, &mut table, cut, action, output.decimals)?;

    let (sheet, mut sink) = Sheet::new(&table, action.headings(&names), target)?;
    let decide = Step::in_order(|Work { batch, made, .. }: &mut Work<Clipped>| {
        pool.periods
            .iter_mut()
            .for_each(|periods| periods.regroup(batch));
        decide(batch, &mut fates, &mut made.fates)
            .ok_or_else(|| Failure::from(changed().in_file(&file)))
    });
    let render = Step::parallel(|Work { batch, made, .. }: &mut Work<Clipped>| {
        let page = sheet.page(batch, &mut made.text);
        made.counts = action.render(page, batch, &names, &made.fates, &limits);
        Ok(())
    });
    let mut counts = Counts::default();
    let write = Step::in_order(|Work { made, .. }: &mut Work<Clipped>| {
        counts.add(&made.counts);
        Ok(sink.write(&made.text)?)
    });
    for_each_batch(&mut table, Tuning::default(), [decide, render, write])?;
    // Windows cannot replace a file that is open.
    drop(table);
    sink.finish()?;
    console::note(action.summary(&counts));
    Ok(())
}

/// Fails on a value that the first reading did not see.
fn decide(batch: &Batch, columns: &mut [Fates], fates: &mut Vec<Fate>) -> Option<()> {
    let width = batch.columns().len();
    fates.resize(batch.len() * width, Fate::Kept);
    for (nth, cells) in batch.columns().iter().enumerate() {
        let rows = batch.groups.iter().zip(fates.chunks_exact_mut(width));
        for (cell, (&group, fates)) in cells.iter().zip(rows) {
            let fate = columns.get_mut(group as usize * width + nth)?;
            fates[nth] = cell.number().map_or(Some(Fate::Kept), fate)?;
        }
    }
    Some(())
}
