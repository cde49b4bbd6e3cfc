//! Moving statistics of `f64` in each kind of window: one step and one query a sample.

use std::cell::LazyCell;

use criterion::Criterion;
use winsor_core::{ArrayWindow, BufferedWindow, Cut, WideWindow, WindowBlock};
use winsor_core::{array_window_len, wide_window_len, window_buffer_len};
use winsor_tests::patterns::Pattern;

/// Far more samples than a branch predictor can learn.
const SHORTEST: usize = 1 << 17;
/// So many results of each run are checked.
const CHECKED: usize = 20;

/// Times `$query` in each kind of window, and checks it against the function of the same name.
macro_rules! contest {
    ($criterion:expr, $job:literal, $size:expr, $kinds:expr, $query:ident($($parameter:expr)?)) => {{
        let size = std::hint::black_box($size);
        let of_copy = |copy: &mut [f64]| winsor_core::$query(copy, $($parameter)?).ok();
        let mut contest = Contest::new($criterion, $job, size, &$kinds, &of_copy);
        macro_rules! pushed {
            ($window:expr) => {
                |stream, results| {
                    let mut window = $window.expect("a valid size");
                    for (result, &sample) in results.iter_mut().zip(stream) {
                        window.push(sample);
                        *result = window.$query($($parameter)?).unwrap_or(f64::NAN);
                    }
                }
            };
        }
        contest.enter("buffered", pushed!(BufferedWindow::new(vec![0.0; window_buffer_len(size)], size)));
        contest.enter("wide", pushed!(WideWindow::new(vec![WindowBlock::new(); wide_window_len(size)], size)));
        contest.enter("array", |stream, results| {
            let mut scratch = vec![0; array_window_len(size)];
            let mut window = ArrayWindow::new(stream, size, &mut scratch).expect("a valid size");
            for result in results {
                window.advance();
                *result = window.$query($($parameter)?).unwrap_or(f64::NAN);
            }
        });
    }};
}

struct Contest<'a> {
    group: criterion::BenchmarkGroup<'a, criterion::measurement::WallTime>,
    size: usize,
    len: usize,
    kinds: &'a [&'a str],
    of_copy: &'a dyn Fn(&mut [f64]) -> Option<f64>,
}

impl<'a> Contest<'a> {
    fn new(
        criterion: &'a mut Criterion,
        job: &str,
        size: usize,
        kinds: &'a [&'a str],
        of_copy: &'a dyn Fn(&mut [f64]) -> Option<f64>,
    ) -> Self {
        let (name, len) = (
            format!("moving {job} f64 random {size}"),
            SHORTEST.max(8 * size),
        );
        Self {
            group: winsor_benches::group(criterion, &name, len),
            size,
            len,
            kinds,
            of_copy,
        }
    }

    /// Each run starts with no window, and so pays for its memory, as the peers do.
    fn enter(&mut self, kind: &str, run: impl Fn(&[f64], &mut [f64])) {
        if !self.kinds.contains(&kind) {
            return;
        }
        let stream = LazyCell::new(|| Pattern::Random.generate(self.len, 1));
        let mut results = Vec::new();
        self.group.bench_function(kind, |bencher| {
            results.resize(stream.len(), 0.0);
            bencher.iter(|| run(&stream, &mut results));
        });
        for end in (self.size..results.len()).step_by(self.len / CHECKED) {
            let wanted = (self.of_copy)(&mut stream[end + 1 - self.size..=end].to_vec());
            assert_eq!(Some(results[end]), wanted, "{kind}");
        }
    }
}

fn main() {
    let criterion = &mut winsor_benches::criterion();
    for size in [5, 31, 255, 1001, 65_535] {
        // The kinds that take a pass for each step would need seconds for a run of the widest.
        let (for_ranks, for_sums): (&[_], &[_]) = match size {
            ..=1001 => (
                &["buffered", "wide", "array"],
                &["buffered", "wide", "array"],
            ),
            _ => (&["wide", "array"], &["wide"]),
        };
        contest!(criterion, "median", size, for_ranks, median());
        if [31, 1001, 65_535].contains(&size) {
            contest!(
                criterion,
                "trimmed",
                size,
                for_sums,
                trimmed_mean(Cut::percent(10))
            );
        }
    }
    criterion.final_summary();
}
