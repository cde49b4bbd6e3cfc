//! What `roll` and `judge` do alike: they answer rows as those come, perhaps for days.

use std::path::Path;

use super::{Failure, Product, args::Common, console::Console};
use crate::output::{Format, Heading, Sheet, Sink, Target, WriteError};
use crate::table::{Batch, Input, Selection, Table};
use crate::text::End;

/// The output of such a command.
pub struct Stream {
    pub sink: Sink,
    has_rows: bool,
}

impl Stream {
    /// Opens both ends. From then on it is known whether the input is recorded.
    pub fn connect(
        path: &Path,
        product: Product,
        flags: &Common,
        console: &Console,
    ) -> Result<(Input<'static>, Target), Failure> {
        // A mistake in these flags must not wait for a pipe.
        drop(flags.input.options()?);
        let target = flags.output.open(&[path], product, console)?;
        if target.overwrites_input() {
            return Err(Failure::Data(format!(
                "cannot write to {}: it is the input; -o FILE replaces a file",
                target.name()
            )));
        } else if target.has_draft() || target.format == Format::Svg {
            // Even on stdout, a picture would be lost to Ctrl-C.
            console.watch.record();
        }
        Ok((
            console.open(path, &flags.input, !target.is_terminal)?,
            target,
        ))
    }

    /// Reads the header.
    pub fn table(
        input: Input<'static>,
        selection: &Selection,
        flags: &Common,
        target: &Target,
        console: &Console,
    ) -> Result<Table<'static>, Failure> {
        let mut options = flags.input.options()?;
        options.is_irreplaceable = console
            .watch
            .is_recording()
            .then(|| console.watch.is_slow.clone());
        let table = Table::streamed(input, &options, selection)?;
        flags.output.check_rewriting(target, &table)?;
        Ok(table)
    }

    /// Writes the top of the table, then waits for its first rows. The notes come as soon as they
    /// are known.
    pub fn start(
        table: &mut Table<'_>,
        appended: Vec<Heading>,
        target: Target,
        console: &Console,
    ) -> Result<(Sheet, Self), Failure> {
        Self::start_with(table, target, console, |table, target| {
            Sheet::new(table, appended, target)
        })
    }

    /// The same for any output, which `begin` starts.
    pub fn start_with<T>(
        table: &mut Table<'_>,
        mut target: Target,
        console: &Console,
        begin: impl FnOnce(&Table<'_>, Target) -> Result<(T, Sink), WriteError>,
    ) -> Result<(T, Self), Failure> {
        console.pass_on(&std::mem::take(&mut table.notes));
        if console.watch.is_recording() {
            target.go_live()?;
        }
        let (output, sink) = begin(table, target)?;
        table.parts()?;
        console.pass_on(&table.notes);
        let has_rows = false;
        Ok((output, Self { sink, has_rows }))
    }

    /// Shows what has been written of `batch` before any wait for the next, and before an error.
    pub fn end_batch(&mut self, batch: &Batch) -> Result<(), Failure> {
        self.has_rows |= !batch.is_empty();
        if batch.end == End::Pause || batch.fault.is_some() {
            self.sink.flush()?;
        }
        Ok(())
    }

    /// Ends the output after the rows have had this `outcome`. Those of a recording cannot be read
    /// again, so they are kept however it ends.
    pub fn finish(
        self,
        table: Table<'_>,
        outcome: Result<(), Failure>,
        console: &Console,
    ) -> Result<(), Failure> {
        self.finish_with(String::new, table, outcome, console)
    }

    /// The same, with a `last` text that is written only if the output is kept.
    pub fn finish_with(
        mut self,
        last: impl FnOnce() -> String,
        table: Table<'_>,
        outcome: Result<(), Failure>,
        console: &Console,
    ) -> Result<(), Failure> {
        // Windows cannot replace a file that is open.
        drop(table);
        console.end_progress();
        let watch = &console.watch;
        // A port has no other end than a signal or its loss. A pipe that is cut short may have
        // been fed from the very file that would be replaced.
        let is_whole = match (watch.is_recording(), watch.has_port()) {
            (false, _) => true,
            (true, true) => self.has_rows,
            (true, false) => !watch.is_interrupted(),
        };
        if outcome.is_ok() && is_whole {
            self.sink.write(last().as_bytes())?;
            return Ok(self.sink.finish()?);
        }
        let is_precious = watch.is_recording() && (watch.is_interrupted() || watch.is_slow());
        if is_precious && self.has_rows {
            self.sink.write(last().as_bytes())?;
            if let Some(place) = self.sink.salvage()? {
                console.note(format_args!("the rows so far are in {}", place.display()));
            }
        }
        outcome
    }
}
