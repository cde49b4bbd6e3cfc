//! The calls on a tally.

use winsor_core::{DenseTally, Integer, SparseTally};

use crate::call::{Call, statements};
use crate::reading::Reading;
use crate::statistics::{self, answer};

/// How many values a tally has room for. Some sets have more.
const VALUES: usize = 20;

/// The calls on two tallies that `$new` makes, after the first has been offered `$set`.
macro_rules! calls {
    ($set:expr, $new:expr) => {{
        let (mut tally, mut other) = ($new, $new);
        $set.iter().for_each(|&sample| _ = tally.add(sample));
        let mut calls = statistics::calls::<T>("tally_", "&tally", $set, |query| answer!(query, on tally));
        let mut add = |name: &str, parameters: &str, result, outcome| {
            calls.push(Call::on("tally", name, parameters, result, outcome));
        };
        let [first, second] = [0, 1].map(|index| $set.get(index).copied().unwrap_or_default());

        add("add", ", samples[1]", None, tally.add(second).map(|()| 0));
        for count in [3_000_000_000, 2_000_000_000, i64::MAX as u64] {
            let outcome = tally.add_count(first, count).map(|()| 0);
            add("add_count", &format!(", samples[0], {count}"), None, outcome);
        }
        _ = other.add_count(second, 4_000_000_000);
        add("merge", ", &other", None, tally.merge(&other).map(|()| 0));
        add("count", "", Some("u64"), Ok(tally.count()));
        add("select", ", 5000000000", Some(T::NAME), tally.select(5_000_000_000).map(T::bits));
        tally.clear();
        add("clear", "", None, Ok(0));
        add("count", "", Some("u64"), Ok(tally.count()));
        calls
    }};
}

pub fn dense<T: Reading + Integer>(sets: &[Vec<T>]) -> String {
    let lowest = |set: &[T]| winsor_core::min(set).unwrap_or_default();
    let each: Vec<_> = sets.iter().map(|set| lowest(set).literal()).collect();
    let (c_type, each) = (T::C_TYPE, each.join(", "));
    let memory =
        format!("uint32_t buffers[2][{VALUES}];\nstatic const {c_type} lowest[] = {{{each}}};\n");
    let new = |set: &[T]| DenseTally::new([0_u32; VALUES], lowest(set)).expect("the range fits");
    memory
        + &start::<T>(&format!("{VALUES}, lowest[set]"))
        + &statements(T::NAME, sets, |set| calls!(set, new(set)))
        + &statements(T::NAME, sets, |set| clamped_and_restored(set, lowest(set)))
}

/// The calls that only a tally of integers has, on one that is empty.
fn clamped_and_restored<T: Reading + Integer>(set: &[T], lowest: T) -> Vec<Call> {
    let mut tally = DenseTally::<T, u32, [_; VALUES]>::empty(lowest);
    tally.add_clamped(set.get(1).copied().unwrap_or_default());
    let restored = DenseTally::restore(tally.into_buffer(), lowest);
    let median = restored.and_then(|tally| tally.median());
    let saved = format!(", buffers[0], {VALUES}, lowest[set]");
    vec![
        Call::on("tally", "add_clamped", ", samples[1]", None, Ok(0)),
        Call::on("tally", "restore", &saved, None, Ok(0)),
        Call::on(
            "tally",
            "median",
            "",
            Some(T::NAME),
            median.map(|median| median.round().bits()),
        ),
    ]
}

pub fn sparse<T: Reading>(sets: &[Vec<T>]) -> String {
    let length = format!("WINSOR_TALLY_LENGTH({VALUES})");
    let new = || SparseTally::<T, [_; VALUES]>::empty();
    format!("uint64_t buffers[2][{length}];\n")
        + &start::<T>(&length)
        + &statements(T::NAME, sets, |set| calls!(set, new()))
}

fn start<T: Reading>(layout: &str) -> String {
    let name = T::NAME;
    format!(
        "winsor_tally_{name} tally, other;
PREPARE(winsor_tally_init_{name}(&tally, buffers[0], {layout}));
PREPARE(winsor_tally_init_{name}(&other, buffers[1], {layout}));
PREPARE(winsor_tally_add_count_{name}(&other, samples[1], 4000000000));
for (size_t i = 0; i < count; i++) PREPARE(winsor_tally_add_{name}(&tally, samples[i]));\n"
    )
}
