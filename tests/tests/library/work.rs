//! Selection takes linear time on every input: counted in samples visited, not timed.

use winsor_core::internals::{Backend, Fallback, count_work};
use winsor_core::{Cut, View, mad, select, trimmed_mean};
use winsor_tests::check::{CodePath, Query, Subject, check_batch};
use winsor_tests::patterns::{Pattern, Rng};

/// Quickselect's allowance, and a bisection of keys that are spread evenly.
const PASSES_ON_EVEN_KEYS: u64 = 14;

type Job<'a, T> = &'a dyn Fn(&mut [T]);

/// How many passes over `len` samples `job` makes, rounded up.
fn passes(path: CodePath, len: usize, job: &mut dyn FnMut()) -> u64 {
    count_work(|| path.run(job)).1.div_ceil(len as u64)
}

/// An input that makes pivot after pivot as poor as it can be, after McIlroy's "A Killer Adversary
/// for Quicksort" (1999).
///
/// It knows nothing of how pivots are chosen. A selection leaves its splits visible in the buffer,
/// and one of the outermost was made first. The samples beside those splits become the smallest
/// that are not yet fixed, and the selection is run again, until it has no good pivot left.
fn adversary(path: CodePath, len: usize, rank: usize) -> Vec<i32> {
    let mut input: Vec<i32> = (0..len as i32).collect();
    let mut rng = Rng::new(1);
    rng.shuffle(&mut input);
    let (mut fixed, mut worst) = (0, (0, Vec::new()));
    while fixed < rank as i32 {
        let mut buffer = input.clone();
        let work = count_work(|| path.run(&mut || _ = select(&mut buffer, rank))).1;
        if work > worst.0 {
            worst = (work, input.clone());
        }
        // The values are their own ranks, so a split follows any prefix that holds the lowest.
        let mut highest = 0;
        let mut splits = (0..)
            .zip(&buffer[..len - 1])
            .filter_map(|(position, &value)| {
                highest = highest.max(value);
                (highest == position && position > fixed).then_some(position)
            });
        let lowest = splits.next().unwrap_or(fixed + 1);
        let last = splits.last().unwrap_or(lowest);
        let outermost = if rng.one_in(4) { last } else { lowest };
        for pivot in [outermost, outermost + 1] {
            for value in &mut input {
                *value = if *value == pivot {
                    fixed
                } else {
                    *value + i32::from((fixed..pivot).contains(value))
                };
            }
            fixed += 1;
        }
    }
    worst.1
}

#[test]
fn an_adaptive_adversary_gets_linear_work() {
    for path in CodePath::backends() {
        for len in [400, 2000] {
            let rank = len * 7 / 8;
            let input = adversary(path, len, rank);
            let work = passes(path, len, &mut || _ = select(&mut input.clone(), rank));
            // Shuffled samples take about two.
            assert!(
                work > 4,
                "the adversary no longer troubles {path:?} at {len}"
            );
            assert!(
                work <= PASSES_ON_EVEN_KEYS,
                "{path:?} made {work} passes over {len}"
            );
            check_batch(
                &input,
                &[Query::Select(rank), Query::Median, Query::Mad],
                &[path],
            );
        }
    }
}

#[test]
fn no_pattern_takes_many_passes() {
    fn check<T: Subject>(pattern: Pattern, len: usize) {
        let data = pattern.generate::<T>(len, 2);
        for path in CodePath::backends() {
            let jobs: [(&str, u64, Job<T>); 5] = [
                ("select", 1, &|data| _ = select(data, len / 2)),
                ("select near the end", 1, &|data| _ = select(data, len - 2)),
                ("trimmed_mean", 2, &|data| {
                    _ = trimmed_mean(data, Cut::percent(10))
                }),
                ("mad", 3, &|data| _ = mad(data)),
                ("view", 2, &|data| _ = View::new(data).select(len / 2)),
            ];
            for (name, selections, job) in jobs {
                let work = passes(path, len, &mut || job(&mut data.clone()));
                let limit = selections * PASSES_ON_EVEN_KEYS;
                assert!(
                    work <= limit,
                    "{name} of {len} {pattern:?} on {path:?} made {work} passes"
                );
            }
        }
    }
    for &pattern in Pattern::ALL {
        for len in [300, 20_000] {
            check::<i16>(pattern, len);
            check::<f64>(pattern, len);
        }
    }
}

/// Each round of bisection loses a single outlier here, and reads the rest twice.
#[test]
fn bisection_is_bounded_by_the_width_of_a_key() {
    for len in [500, 5000] {
        let mut data = vec![0_u64; len];
        (0..64).for_each(|bit| data[7 * bit] = 1 << bit);
        for path in CodePath::fallbacks() {
            let work = passes(path, len, &mut || {
                assert_eq!(select(&mut data.clone(), len / 2), Ok(0))
            });
            assert!(
                work <= 2 * 64 + PASSES_ON_EVEN_KEYS,
                "{path:?} made {work} passes over {len}"
            );
        }
    }
}

/// Otherwise the tests of the fallbacks would pass without running them.
#[test]
fn forcing_a_fallback_changes_the_work() {
    let data = Pattern::Random.generate::<i32>(20_000, 3);
    let mut both = || {
        _ = (
            select(&mut data.clone(), 5000),
            View::new(&data).select(5000),
            trimmed_mean(&mut data.clone(), Cut::sigma_clip(3, 2)),
        )
    };
    let mut work = |path: CodePath| count_work(|| path.run(&mut both)).1;
    for path in CodePath::fallbacks() {
        let unforced = CodePath {
            fallback: None,
            ..path
        };
        let has_it = path.backend != Backend::Compact || path.fallback == Some(Fallback::Bisection);
        assert_eq!(work(path) != work(unforced), has_it, "{path:?}");
    }
}

/// A fault in sifting may only send every search down the plainer way.
#[test]
fn sifting_finds_ranks_and_means_without_further_passes() {
    let len = 200_000;
    let fastest = *CodePath::backends().last().expect("there is a backend");
    let tenths = |job: &mut dyn FnMut()| count_work(|| fastest.run(job)).1 * 10 / len as u64;
    for pattern in [
        Pattern::Random,
        Pattern::FewValued,
        Pattern::Sorted,
        Pattern::AllEqual,
    ] {
        let data = pattern.generate::<f64>(len, 1);
        let read_only = tenths(&mut || assert!(View::new(&data).median().is_ok()));
        assert!(read_only <= 23, "{pattern:?}: {read_only}");
        let scratch = &mut vec![0.0; len / 10];
        let lent = tenths(&mut || assert!(View::new(&data).with_scratch(scratch).median().is_ok()));
        assert!(lent <= 13, "{pattern:?}: {lent}");
        if matches!(fastest.backend, Backend::Avx2 | Backend::Avx512) {
            let rank = tenths(&mut || assert!(select(&mut data.clone(), len / 2).is_ok()));
            let mean =
                tenths(&mut || assert!(trimmed_mean(&mut data.clone(), Cut::percent(10)).is_ok()));
            // Each limit among many ties takes a pass of its own.
            let most = if pattern == Pattern::FewValued {
                21
            } else {
                15
            };
            assert!(rank <= 13 && mean <= most, "{pattern:?}: {rank}, {mean}");
        }
    }
}

#[test]
fn no_period_fools_the_second_pilot_of_a_view() {
    let (len, fastest) = (200_000, *CodePath::backends().last().unwrap());
    let is_slow = |period: &i32| {
        let data = Vec::from_iter((0..len as i32).map(|nth| nth % period));
        passes(fastest, len, &mut || {
            assert!(View::new(&data).median().is_ok())
        }) > 3
    };
    assert_eq!(
        Vec::from_iter((20..60).chain([64, 256, 360]).filter(is_slow)),
        [0; 0]
    );
}
