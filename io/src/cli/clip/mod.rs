//! `winsor clip` and `winsor outliers`: the table again, with its tails winsorized, dropped or named.
//!
//! A first reading finds each group's limits, and a second writes the rows.

mod action;
mod tails;

use self::action::{Action, Counts};
use super::args::{Clip, Common, Outliers, TableFlags};
use super::{Console, Failure, PeriodFlags, Product, chosen::check_lone};
use crate::group::{Pool, Step, Tuning, Work, for_each_batch};
use crate::output::Sheet;
use crate::table::{Batch, Table};
use crate::text::{Access, changed};
use winsor_engine::{DataCut, Fate, Fates, check_winsorizes};

/// What the two commands have in common.
struct Job<'a> {
    table: &'a TableFlags,
    common: &'a Common,
    time: &'a PeriodFlags,
    cut: DataCut,
    action: Action<'a>,
}

/// The fate of each value cell of a batch, and its text after them.
#[derive(Default)]
struct Clipped {
    fates: Vec<Fate>,
    text: Vec<u8>,
    counts: Counts,
}

pub fn run(args: &Clip, console: &Console) -> Result<(), Failure> {
    if !args.drop {
        check_winsorizes(args.cut).map_err(|why| Failure::Usage(why.to_string()))?;
    }
    let job = Job {
        table: &args.table,
        common: &args.common,
        time: &args.time,
        cut: (args.common).cut(args.cut, args.common.method.unwrap_or_default())?,
        action: match &args.suffix {
            Some(suffix) => Action::Append(suffix),
            None if args.drop => Action::Drop,
            None => Action::Replace,
        },
    };
    rewrite(&job, console)
}

pub fn outliers(args: &Outliers, console: &Console) -> Result<(), Failure> {
    let job = Job {
        table: &args.table,
        common: &args.common,
        time: &args.time,
        cut: (args.common).cut(args.cut, args.common.method.unwrap_or_default())?,
        action: Action::Flag { all: args.all },
    };
    rewrite(&job, console)
}

fn rewrite(job: &Job, console: &Console) -> Result<(), Failure> {
    let (Common { input, output, .. }, path) = (job.common, &job.table.file.path);
    let (options, selection) = (
        input.options()?,
        job.table.columns.selection(job.time.request()),
    );
    let product = match job.action {
        Action::Flag { all: false } => Product::Excerpt,
        _ => Product::Table,
    };
    let target = output.open(&[path], product, console)?;
    let input = console.open(path, input, true)?;
    let input = input.for_two_readings(!target.overwrites_input())?;
    let mut table = Table::open(input, &options, &selection, Access::Twice)?;
    table.survey()?;
    output.check_rewriting(&target, &table)?;
    // `outliers` changes nothing, and names the column of each value that it finds.
    let check_columns = |table: &Table<'_>| match job.action {
        Action::Flag { .. } => Ok(()),
        _ => check_lone(table),
    };
    check_columns(&table)?;
    let mut pool = Pool::new(&selection);
    pool.add(&mut table, true, Tuning::default())?;
    console.end_progress();
    pool.close(!matches!(job.action, Action::Flag { .. }))?;
    table.rewind()?;
    table.parts()?.1.is_quiet = true;
    check_columns(&table)?;

    console.pass_on(&pool.notes);
    let names = Vec::from_iter(pool.columns.iter().map(|column| column.name.clone()));
    let file = table.source.name.clone();
    let (mut fates, limits) = tails::find(&mut pool, &mut table, job, console)?;

    let (sheet, mut sink) = Sheet::new(&table, job.action.headings(&names), target)?;
    let decide = Step::in_order(|Work { batch, made, .. }: &mut Work<Clipped>| {
        pool.periods
            .iter_mut()
            .for_each(|periods| periods.regroup(batch));
        decide(batch, &mut fates, &mut made.fates)
            .ok_or_else(|| Failure::from(changed().in_file(&file)))
    });
    let render = Step::parallel(|Work { batch, made, .. }: &mut Work<Clipped>| {
        let page = sheet.page(batch, &mut made.text);
        made.counts = job.action.render(page, batch, &names, &made.fates, &limits);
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
    console.note(job.action.summary(&counts));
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
