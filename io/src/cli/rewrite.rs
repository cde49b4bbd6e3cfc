//! What `clip`, `outliers` and `zscore` do alike: they learn of each group, and write its rows again.

use std::borrow::Cow;

use super::args::{Common, TableFlags};
use super::{Failure, PeriodFlags, Product, Stream, chosen::check_lone, console};
use crate::group::{Periods, Pool, Step, Tuning, Work, for_each_batch};
use crate::output::{Heading, Page, Sheet, Target};
use crate::table::{Batch, Keys, Table};
use crate::text::Access;

/// What a command needs of its table.
#[derive(Clone, Copy)]
pub struct Needs {
    pub product: Product,
    /// Without `-c`, it takes only a lone column of numbers.
    pub lone_column: bool,
    /// A logger's code for "no reading" would spoil its result.
    pub no_sentinels: bool,
    /// It needs each group's values as a list, where a tally would take less memory.
    pub lists: bool,
}

/// A table whose rows are about to be written.
pub struct Rewriting {
    pub table: Table<'static>,
    pub target: Target,
    pub periods: Option<Periods>,
}

/// What a command makes of a batch, and the text after that.
#[derive(Default)]
struct Rendered<Made> {
    made: Made,
    text: Vec<u8>,
}

impl Rewriting {
    /// Reads the whole table for the values of each group, and goes back to its first row.
    pub fn after_reading(
        flags: &TableFlags,
        common: &Common,
        time: &PeriodFlags,
        needs: Needs,
    ) -> Result<(Self, Pool), Failure> {
        let (Common { input, output, .. }, path) = (common, &flags.file.path);
        let (options, selection) = (input.options()?, flags.columns.selection(time.request()));
        let target = output.open(&[path], needs.product)?;
        let input = console::open(path, input.port(), true)?;
        let input = input.for_two_readings(!target.overwrites_input())?;
        let mut table = Table::open(input, &options, &selection, Access::Twice)?;
        table.survey()?;
        output.check_rewriting(&target, &table)?;
        needs.check_columns(&table, false)?;
        let mut pool = Pool::new(&selection);
        pool.folds = !needs.lists;
        pool.add(&mut table, true, Tuning::default())?;
        console::end_progress();
        pool.close(needs.no_sentinels)?;
        table.rewind()?;
        table.parts()?.1.is_quiet = true;
        needs.check_columns(&table, true)?;
        console::pass_on(&pool.notes);
        let periods = pool.periods.take();
        Ok((
            Self {
                table,
                target,
                periods,
            },
            pool,
        ))
    }

    /// The key of each group that a first reading has found.
    pub fn keys(&mut self) -> Result<Cow<'_, Keys>, Failure> {
        let keys = &self.table.parts()?.1.groups.keys;
        let by_period = |periods: &Periods| Cow::Owned(periods.keys(keys));
        Ok(self.periods.as_ref().map_or(Cow::Borrowed(keys), by_period))
    }

    /// Writes the table with these new `headings`. `decide` sees its batches in order, `render`
    /// writes them on any thread, and `collect` sees them in order once they are written.
    pub fn write<Made: Default + Send>(
        self,
        headings: Vec<Heading>,
        mut decide: impl FnMut(&mut Batch, Option<&Periods>, &mut Made) -> Result<(), Failure> + Send,
        render: impl Fn(Page<'_>, &Batch, &mut Made) + Sync,
        mut collect: impl FnMut(&Batch, &mut Made) -> Result<(), Failure> + Send,
    ) -> Result<(), Failure> {
        let Self {
            mut table,
            target,
            mut periods,
        } = self;
        let begin = |table: &Table<'_>, target| Sheet::new(table, headings, target);
        let (sheet, mut stream) = Stream::start(&mut table, target, begin)?;
        let has_told = table.is_rewound();
        let decide = Step::in_order(|Work { batch, made, .. }: &mut Work<Rendered<Made>>| {
            (periods.iter_mut()).for_each(|periods| periods.regroup(batch));
            decide(batch, periods.as_ref(), &mut made.made)
        });
        let render = Step::parallel(|Work { batch, made, .. }: &mut Work<Rendered<Made>>| {
            render(sheet.page(batch, &mut made.text), batch, &mut made.made);
            Ok(())
        });
        let write = Step::in_order(|Work { batch, made, .. }: &mut Work<Rendered<Made>>| {
            console::pass_on(if has_told { &[] } else { &batch.notes });
            stream.sink.write(&made.text)?;
            if let Err(failure) = collect(batch, &mut made.made) {
                stream.sink.flush()?;
                return Err(failure);
            }
            stream.end_batch(batch)
        });
        let outcome = for_each_batch(&mut table, Tuning::default(), [decide, render, write]);
        stream.finish(table, outcome, String::new)?;
        if sheet.has_narrowed() {
            console::note("shortened to fit the terminal; a pipe or -o gets every column");
        }
        Ok(())
    }
}

impl Needs {
    pub fn check_columns(self, table: &Table<'_>, is_final: bool) -> Result<(), Failure> {
        if self.lone_column {
            check_lone(table, is_final)
        } else {
            Ok(())
        }
    }
}
