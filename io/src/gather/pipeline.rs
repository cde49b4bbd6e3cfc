//! Shares the chunks of one file among threads.
//!
//! Each thread in turn reads a chunk, scans it while the others scan theirs, and merges it when all
//! earlier chunks have been merged. So memory holds one chunk a thread, however long the file is.

use std::{
    num::NonZero,
    sync::{
        Condvar, Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
};

use super::{
    batch::{Batch, Rules},
    merge::Merger,
    scan::Scanner,
};
use crate::table::{Error, source::Source, split::End};

/// With its scan, a chunk of this size stays in a core's own cache.
const CHUNK_BYTES: usize = 1 << 18;
/// More threads than this only wait for their turn to read or merge.
const MAX_THREADS: usize = 8;

/// How a file is cut up and read. No choice here changes a result.
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// Bytes read at a time, at least 1.
    pub chunk_bytes: usize,
    /// Threads, at least 1.
    pub threads: usize,
    /// Whether ordinary lines bypass the plain reader.
    pub fast_path: bool,
}

impl Default for Tuning {
    fn default() -> Self {
        let threads = thread::available_parallelism()
            .map_or(1, NonZero::get)
            .min(MAX_THREADS);
        Self {
            chunk_bytes: CHUNK_BYTES,
            threads,
            fast_path: true,
        }
    }
}

struct Feed<'s, 'a> {
    source: &'s mut Source<'a>,
    /// The unfinished line at the end of the last chunk.
    tail: Vec<u8>,
    chunks: u64,
    ended: bool,
}

impl Feed<'_, '_> {
    /// Puts the next chunk at the start of `buffer`, and gives its length.
    fn next(&mut self, buffer: &mut Vec<u8>, size: usize) -> Result<(usize, End), Error> {
        let kept = self.tail.len();
        buffer.resize(buffer.len().max(kept + size), 0);
        buffer[..kept].copy_from_slice(&self.tail);
        self.tail.clear();
        self.ended = true;
        let filled = kept + self.source.read_into(&mut buffer[kept..kept + size])?;
        if filled < kept + size {
            return Ok((filled, End::Input));
        }
        self.ended = false;
        let length = memchr::memrchr(b'\n', &buffer[..filled]).map_or(filled, |at| at + 1);
        self.tail.extend_from_slice(&buffer[length..filled]);
        Ok((length, End::Buffer))
    }
}

struct Turn<'m, 'p> {
    merger: &'m mut Merger<'p>,
    chunk: u64,
    error: Option<Error>,
}

struct Pipeline<'s, 'a, 'm, 'p> {
    feed: Mutex<Feed<'s, 'a>>,
    turn: Mutex<Turn<'m, 'p>>,
    turn_passed: Condvar,
    stopped: AtomicBool,
}

/// Reads the rest of `source` into `merger`. The error, if any, is the first in the file.
pub(super) fn run(
    source: &mut Source<'_>,
    merger: &mut Merger<'_>,
    rules: &Rules,
    tuning: Tuning,
) -> Result<(), Error> {
    let is_small = source.end() == End::Input && source.pending().len() < tuning.chunk_bytes;
    let pipeline = Pipeline {
        feed: Mutex::new(Feed {
            source,
            tail: Vec::new(),
            chunks: 0,
            ended: false,
        }),
        turn: Mutex::new(Turn {
            merger,
            chunk: 0,
            error: None,
        }),
        turn_passed: Condvar::new(),
        stopped: AtomicBool::new(false),
    };
    thread::scope(|scope| {
        for _ in 1..if is_small { 1 } else { tuning.threads } {
            // Where no thread can be started, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, || pipeline.work(rules, tuning));
        }
        pipeline.work(rules, tuning);
    });
    pipeline
        .turn
        .into_inner()
        .ok()
        .and_then(|turn| turn.error)
        .map_or(Ok(()), Err)
}

impl Pipeline<'_, '_, '_, '_> {
    /// Gives `None` when there is nothing more to do.
    fn work(&self, rules: &Rules, tuning: Tuning) -> Option<()> {
        let _alarm = StopOnPanic(self);
        let (mut buffer, mut batch, mut scanner) =
            (Vec::new(), Batch::default(), Scanner::new(rules));
        loop {
            let mut feed = self
                .feed
                .lock()
                .ok()
                .filter(|feed| !feed.ended && !self.stopped.load(Relaxed))?;
            let (number, read) = (
                feed.chunks,
                feed.next(&mut buffer, tuning.chunk_bytes.max(1)),
            );
            feed.chunks += 1;
            drop(feed);

            if let (Ok((length, _)), true) = (&read, tuning.fast_path) {
                scanner.scan(&buffer[..*length], &mut batch);
            }

            let is_early =
                |turn: &mut Turn<'_, '_>| turn.chunk != number && !self.stopped.load(Relaxed);
            let mut turn = self
                .turn_passed
                .wait_while(self.turn.lock().ok()?, is_early)
                .ok()?;
            if self.stopped.load(Relaxed) {
                return None;
            }
            turn.error = read
                .and_then(|(length, end)| turn.merger.merge(&buffer[..length], &batch, end))
                .err();
            self.stopped.store(turn.error.is_some(), Relaxed);
            turn.chunk += 1;
            drop(turn);
            self.turn_passed.notify_all();
        }
    }
}

/// Keeps the other threads from waiting for ever on one that has panicked, as a caller's reader may.
struct StopOnPanic<'r, 's, 'a, 'm, 'p>(&'r Pipeline<'s, 'a, 'm, 'p>);

impl Drop for StopOnPanic<'_, '_, '_, '_, '_> {
    fn drop(&mut self) {
        if thread::panicking() {
            let _turn = self.0.turn.lock();
            self.0.stopped.store(true, Relaxed);
            self.0.turn_passed.notify_all();
        }
    }
}
