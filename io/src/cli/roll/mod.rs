//! `winsor roll`: the table again, with moving statistics appended.

mod answers;
mod picture;
mod roller;

use std::mem;

use self::{answers::Answers, roller::Roller};
use super::{
    Failure, Product, Stream, args::Roll, console, extent::Extent, watch, zero_scale::ADVICE,
};
use crate::group::{Step, Tuning, Work, for_each_batch};
use crate::output::{Backlog, Format, Heading, Sheet, Target, picture::MOST_STATISTICS};
use crate::table::{Marks, Table};
use crate::text::End;
use winsor_engine::{Spelled, rolling::Plan};

pub fn run(args: &Roll) -> Result<(), Failure> {
    check(args).map_err(Failure::Usage)?;
    picture::check(args)?;
    let stats = (args.common).stats(&args.stats, args.common.method.unwrap_or_default())?;
    if let Extent::Rows(size) = args.window {
        let is_futile = |stat: &&Spelled| {
            stat.cut()
                .is_some_and(|own| own.cut.leaves_nothing_of(size))
        };
        for stat in stats.iter().filter(is_futile) {
            console::note(format_args!("{stat} leaves nothing of a window of {size}"));
        }
    }
    let (path, selection) = (&args.table.file.path, args.selection());
    let (input, target) = Stream::connect(path, Product::TableOrPicture, &args.common)?;
    // The first flat stretch would end the run, perhaps days from now.
    let is_recording = watch::has_port() || watch::is_recording() && target.has_draft();
    let filter = stats.iter().find(|stat| stat.filter().is_some());
    if let Some(filter) = filter.filter(|_| is_recording && args.common.min_scale.is_none()) {
        return Err(Failure::Usage(format!(
            "a recording with {filter} needs a least scale, as a flat stretch has a MAD of zero; {ADVICE}"
        )));
    }
    let table = Stream::table(input, &selection, &args.common, &target)?;

    let columns = table.values();
    let min_count = args.min_count.map(|count| count as usize);
    let statistics = stats.iter().map(|stat| &stat.statistic);
    let plan = Plan::new(args.window.reach(), args.center, min_count, statistics);
    let mut roller = Roller::new(args, &plan, &columns, &stats);
    match target.format {
        Format::Svg => picture::draw(table, &mut roller, target),
        _ => append(table, &mut roller, target),
    }?;
    roller.report();
    Ok(())
}

/// Writes each row with its answers.
fn append(mut table: Table<'_>, roller: &mut Roller<'_>, target: Target) -> Result<(), Failure> {
    let (columns, stats) = (roller.columns, roller.stats);
    let heading = |(column, stat)| Heading::number(format!("{column}_{stat}"));
    let headings = roller.appended().map(heading).collect();
    let begin = |table: &Table<'_>, target| Sheet::new(table, headings, target);
    let (sheet, mut stream) = Stream::start(&mut table, target, begin)?;

    let (mut groups, mut backlog, mut marks) = (Vec::new(), Backlog::default(), Marks::default());
    let slide = roller.step(&mut groups);
    let render = Step::parallel(|Work { batch, made, .. }: &mut Work<Answers>| {
        made.render(&sheet, batch, columns.len(), stats.len());
        Ok(())
    });
    let write = Step::in_order(|Work { batch, made, .. }: &mut Work<Answers>| {
        made.write(&mut backlog, &mut stream.sink)?;
        if batch.end == End::Input {
            marks = mem::take(&mut batch.marks);
        }
        stream.end_batch(batch)
    });
    let outcome = for_each_batch(&mut table, Tuning::default(), [slide, render, write]);
    let outcome = outcome.and_then(|()| {
        roller.end(groups, |answers| {
            answers.render_late(&sheet, &marks, columns.len(), stats.len());
            Ok(answers.write(&mut backlog, &mut stream.sink)?)
        })
    });
    stream.finish(table, outcome, String::new)
}

fn check(args: &Roll) -> Result<(), String> {
    if args.common.output.format() == Some(Format::Svg) && args.stats.len() > MOST_STATISTICS {
        return Err(format!(
            "a picture tells at most {MOST_STATISTICS} statistics apart; give -s fewer"
        ));
    }
    let Extent::Rows(size) = args.window else {
        let missing =
            || "a window by time needs --time, which names the column of times".to_owned();
        return args.time.request().map(drop).ok_or_else(missing);
    };
    if args.center && size.is_multiple_of(2) {
        let (less, more) = (size - 1, size + 1);
        return Err(format!(
            "--center needs an odd window, such as -w {less} or -w {more}"
        ));
    }
    if let Some(count) = args.min_count.filter(|&count| count > size) {
        return Err(format!(
            "--min-count {count} is more than the {size} rows of the window"
        ));
    }
    Ok(())
}
