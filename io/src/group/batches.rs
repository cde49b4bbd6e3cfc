//! Takes a table through the pipeline, a batch at a time.

use super::{Step, Then, pipeline};
use crate::table::{BLOCK_BYTES, Batch, Error, Lookahead, Table};
use crate::text::End;

/// How a table is cut up and read. No choice here changes a result.
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// Bytes read at a time, at least 1.
    pub block_bytes: usize,
    /// Threads, at least 1.
    pub threads: usize,
    /// Whether ordinary rows are scanned, instead of being parsed one by one.
    pub scans: bool,
}

impl Default for Tuning {
    fn default() -> Self {
        // This is how tests tune the programs, as in `7 3 true`.
        #[cfg(feature = "internals")]
        if let Ok(text) = std::env::var("WINSOR_TUNING") {
            let word = |nth| text.split(' ').nth(nth).unwrap_or_default();
            let size = |nth| word(nth).parse().expect("a size");
            return Self {
                block_bytes: size(0),
                threads: size(1),
                scans: word(2) == "true",
            };
        }
        Self {
            block_bytes: BLOCK_BYTES,
            threads: pipeline::all_threads(),
            scans: true,
        }
    }
}

/// A batch, and what a command makes of it. Each thread reuses one.
#[derive(Default)]
pub struct Work<Made> {
    pub batch: Batch,
    pub made: Made,
    ahead: Lookahead,
}

/// Takes each batch that is left of `table` through `steps`. The rows before a fault go through
/// them too.
pub fn for_each_batch<'s, Made: Default + Send, E: From<Error> + Send>(
    table: &'s mut Table<'_>,
    tuning: Tuning,
    steps: impl IntoIterator<Item = Step<'s, Work<Made>, E>>,
) -> Result<(), E> {
    let (source, cursor) = table.parts()?;
    let read = |Work { batch, .. }: &mut Work<Made>| {
        batch.read(source, tuning.block_bytes);
        match batch.end {
            End::Buffer if batch.fault.is_none() => Then::More,
            End::Pause => Then::Wait,
            _ => Then::End,
        }
    };
    let parse = Step::parallel(|work: &mut Work<Made>| {
        work.ahead.parse(&mut work.batch);
        Ok(())
    });
    let advance = Step::in_order(|work: &mut Work<Made>| {
        cursor.advance(&mut work.batch, &mut work.ahead);
        Ok(())
    });
    let check = Step::parallel(|work: &mut Work<Made>| {
        work.batch
            .fault
            .take()
            .map_or(Ok(()), |fault| Err(fault.into()))
    });
    let steps: Vec<_> = [parse, advance]
        .into_iter()
        .chain(steps)
        .chain([check])
        .collect();
    pipeline::run(tuning.threads, read, &steps)
}
