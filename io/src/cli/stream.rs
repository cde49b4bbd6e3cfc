//! What `roll`, `judge` and fixed limits do alike: they answer rows as those come, perhaps for days.

use std::{io, mem, path::Path};

use super::{Failure, Product, args::Common, console, watch};
use crate::output::{Format, Sink, Target};
use crate::table::{Batch, Input, Options, Selection, Table};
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
    ) -> Result<(Input<'static>, Target), Failure> {
        // A mistake in these flags must not wait for a pipe.
        drop(flags.input.options()?);
        let target = flags.output.open(&[path], product)?;
        if target.overwrites_input() {
            return Err(Failure::Data(format!(
                "cannot write to {}: it is the input; -o FILE replaces a file",
                target.name
            )));
        }
        let mut port = flags.input.port();
        // Even on stdout, a picture would be lost to Ctrl-C.
        port.records = target.has_draft() || target.format == Format::Svg;
        Ok((console::open(path, port, !target.is_terminal)?, target))
    }

    /// Reads the header.
    pub fn table(
        input: Input<'static>,
        selection: &Selection,
        flags: &Common,
        target: &Target,
    ) -> Result<Table<'static>, Failure> {
        let mut options = flags.input.options()?;
        options.watches_empty_columns = true;
        Self::table_with(input, options, selection, flags, target)
    }

    /// Reads the header, by `options` that the command has changed.
    pub fn table_with(
        input: Input<'static>,
        mut options: Options,
        selection: &Selection,
        flags: &Common,
        target: &Target,
    ) -> Result<Table<'static>, Failure> {
        options.is_irreplaceable = watch::is_recording().then(|| watch::IS_SLOW.clone());
        let table = Table::streamed(input, &options, selection)?;
        flags.output.check_rewriting(target, &table)?;
        Ok(table)
    }

    /// Has `begin` write the top of the output, then waits for the first rows. The notes come as soon
    /// as they are known.
    pub fn start<T>(
        table: &mut Table<'_>,
        mut target: Target,
        begin: impl FnOnce(&Table<'_>, Target) -> io::Result<(T, Sink)>,
    ) -> Result<(T, Self), Failure> {
        console::pass_on(&mem::take(&mut table.notes));
        if watch::is_recording() {
            target.record()?;
        }
        let (output, sink) = begin(table, target)?;
        table.parts()?;
        console::pass_on(&table.notes);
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

    /// Ends the output with a `last` text, after the rows have had this `outcome`. Those of a
    /// recording cannot be read again, so they are kept however it ends.
    pub fn finish(
        mut self,
        table: Table<'_>,
        outcome: Result<(), Failure>,
        last: impl FnOnce() -> String,
    ) -> Result<(), Failure> {
        // Windows cannot replace a file that is open.
        drop(table);
        console::end_progress();
        // A port has no other end than a signal or its loss. A pipe that is cut short may have
        // been fed from the very file that would be replaced.
        let is_whole = match (watch::is_recording(), watch::has_port()) {
            (false, _) => true,
            (true, true) => self.has_rows,
            (true, false) => !watch::is_interrupted(),
        };
        if outcome.is_ok() && is_whole {
            self.sink.write(last().as_bytes())?;
            return Ok(self.sink.finish()?);
        }
        let is_precious = watch::is_recording() && (watch::is_interrupted() || watch::is_slow());
        if is_precious && self.has_rows {
            self.sink.write(last().as_bytes())?;
            if let Some(place) = self.sink.salvage()? {
                console::note(format_args!("the rows so far are in {}", place.display()));
            }
        }
        outcome
    }
}
