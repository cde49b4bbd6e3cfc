//! Takes a table through the pipeline, a batch at a time.

use std::sync::atomic::Ordering::SeqCst;

use super::{Step, Then, pipeline};
use crate::table::{BLOCK_BYTES, Batch, Error, Lookahead, Table};
use crate::text::End;

/// For a table with more columns, copies of the parser cost more than threads gain.
const WIDEST_SHARED: usize = 1 << 12;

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
        let (block_bytes, threads, scans) = (BLOCK_BYTES, pipeline::all_threads(), true);
        // This is how tests tune the programs, as in `[7, 3, true]`.
        #[cfg(feature = "internals")]
        let (block_bytes, threads, scans) = match std::env::var("WINSOR_TUNING") {
            Ok(text) => serde_json::from_str(&text).expect("a tuning"),
            Err(_) => (block_bytes, threads, scans),
        };
        Self {
            block_bytes,
            threads,
            scans,
        }
    }
}

/// A batch, and what a command makes of it. A few are reused in turn.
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
    let is_shared = tuning.threads > 1 && table.names().len() <= WIDEST_SHARED;
    let (source, cursor) = table.parts()?;
    cursor.set_scans(tuning.scans);
    let surplus = cursor.has_surplus.clone();
    let (mut size, mut has_ended) = (tuning.block_bytes, false);
    let read = |Work { batch, .. }: &mut Work<Made>| {
        size = tuning.block_bytes.min(batch.fitting_bytes.unwrap_or(size));
        let has_surplus = surplus.load(SeqCst);
        if has_ended && !has_surplus {
            return None;
        }
        batch.read(source, if has_surplus { 0 } else { size });
        has_ended = batch.end == End::Input || batch.fault.is_some();
        // At the end too, only the last batch can tell whether a surplus is left.
        let waits = has_ended || batch.end == End::Pause;
        Some(if waits { Then::Wait } else { Then::More })
    };
    let parse = Step::parallel(|work: &mut Work<Made>| {
        work.ahead.parse(&mut work.batch);
        Ok(())
    });
    let advance = Step::in_order(move |work: &mut Work<Made>| {
        cursor.advance(&mut work.batch, is_shared.then_some(&mut work.ahead));
        Ok(())
    });
    let mut all = vec![parse, advance];
    all.extend(steps);
    all.push(Step::parallel(|Work { batch, .. }: &mut Work<Made>| {
        batch.fault.take().map_or(Ok(()), |fault| Err(fault.into()))
    }));
    pipeline::run(if is_shared { tuning.threads } else { 1 }, read, &all)
}
