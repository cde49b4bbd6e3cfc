//! The tally of checks, and a way to run them on every core.

use std::process::ExitCode;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use anyhow::Result;

#[derive(Default)]
pub struct Report {
    passed: AtomicUsize,
    failed: AtomicUsize,
}

impl Report {
    /// Counts and prints one check, and hands on its value.
    pub fn check<T>(&self, name: &str, outcome: Result<T>) -> Option<T> {
        match &outcome {
            Ok(_) => println!("ok    {name}"),
            Err(error) => println!("FAIL  {name}: {error:#}"),
        }
        let tally = if outcome.is_ok() {
            &self.passed
        } else {
            &self.failed
        };
        tally.fetch_add(1, Relaxed);
        outcome.ok()
    }

    pub fn finish(&self) -> ExitCode {
        let (passed, failed) = (self.passed.load(Relaxed), self.failed.load(Relaxed));
        println!("{passed} passed, {failed} failed");
        ExitCode::from(u8::from(failed > 0))
    }
}

/// Maps `items` on every core, and keeps their order.
pub fn in_parallel<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let (next, done) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                loop {
                    let index = next.fetch_add(1, Relaxed);
                    let Some(item) = items.get(index) else { break };
                    let result = work(item);
                    done.lock().unwrap().push((index, result));
                }
            });
        }
    });
    let mut done = done.into_inner().unwrap();
    done.sort_by_key(|&(index, _)| index);
    done.into_iter().map(|(_, result)| result).collect()
}
