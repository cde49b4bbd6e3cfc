//! How many threads a call takes. They end with the call, so a forked child has lost none.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread::available_parallelism;

use pyo3::prelude::*;

/// Each thread gets at least this many values, which take several times as long as starting it.
const VALUES_A_THREAD: usize = 1 << 16;
/// A group costs about as much as this many values.
const GROUP_COST: usize = 32;

/// 0 stands for every core.
static MOST_THREADS: AtomicUsize = AtomicUsize::new(0);

#[pyfunction]
pub fn set_threads(most: usize) {
    MOST_THREADS.store(most, Relaxed);
}

/// For work on so many `values` in so many `groups`, each of which goes to one thread.
pub fn threads_for(values: usize, groups: usize) -> usize {
    let cost = values.saturating_add(groups.saturating_mul(GROUP_COST));
    let useful = groups.min(cost / VALUES_A_THREAD);
    match MOST_THREADS.load(Relaxed) {
        // Asking for the cores takes longer than a small call does.
        _ if useful <= 1 => 1,
        0 => useful.min(available_parallelism().map_or(1, NonZero::get)),
        most => useful.min(most),
    }
}
