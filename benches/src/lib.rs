//! What the benchmark suites share: fresh inputs for every timed call, and a check of every answer.

use std::cell::OnceCell;
use std::cmp::Ordering;
use std::hint::black_box;
use std::ops::BitXor;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode, Throughput};
use winsor_tests::patterns::{Pattern, Synthetic};

/// Inputs rotate through this many samples, far more than a branch predictor can learn.
const POOL_SAMPLES: usize = 1 << 19;
/// Short inputs are copied and timed this many samples at a time, which hides the clock's cost.
const BATCH_SAMPLES: usize = 1 << 15;

/// A job whose name starts with this gets its input from memory, not from the cache.
const COLD: &str = "cold";
/// A job whose name starts with this takes its inputs one after another from an array of [`LONG`] samples.
const ROWS: &str = "rows";
const LONG: usize = 1 << 22;

/// Short runs, so that rivals are timed close together. Criterion's flags override this.
pub fn criterion() -> Criterion {
    Criterion::default()
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_millis(700))
        .sample_size(20)
        .nresamples(2000)
        .configure_from_args()
}

/// A group whose every iteration handles `samples` samples.
pub fn group<'a>(
    criterion: &'a mut Criterion,
    name: &str,
    samples: usize,
) -> BenchmarkGroup<'a, WallTime> {
    let mut group = criterion.benchmark_group(name);
    group
        .throughput(Throughput::Elements(samples as u64))
        .sampling_mode(SamplingMode::Flat);
    group
}

/// The fastest order that std can be given: for floats, much cheaper than `total_cmp`.
#[inline]
pub fn plain_order<T: PartialOrd>(left: &T, right: &T) -> Ordering {
    if left < right {
        Ordering::Less
    } else if left > right {
        Ordering::Greater
    } else {
        Ordering::Equal
    }
}

/// Takes `samples` out of every cache, by reading far more than the caches hold.
fn evict<T>(samples: &[T]) {
    static BALLAST: LazyLock<Vec<u8>> = LazyLock::new(|| vec![1; 128 << 20]);
    black_box((
        samples,
        BALLAST.iter().step_by(64).fold(0, |all, byte| all ^ byte),
    ));
}

/// Inputs of one length, end to end, and the right answer for each.
struct Pool<T> {
    samples: Vec<T>,
    answers: Vec<f64>,
}

type Answer<T> = dyn Fn(&[T]) -> f64;

/// One job on one kind of input, which several rivals do in turn.
pub struct Contest<'a, T> {
    group: BenchmarkGroup<'a, WallTime>,
    pattern: Pattern,
    len: usize,
    answer_from_sorted: Box<Answer<T>>,
    tolerance: f64,
    is_cold: bool,
    batch_samples: usize,
    /// Built on first use, so that a filtered run does not pay for every contest.
    pool: OnceCell<Pool<T>>,
}

impl<'a, T: Synthetic> Contest<'a, T> {
    /// Answers must be within `tolerance` of what `answer_from_sorted` gives.
    pub fn new(
        criterion: &'a mut Criterion,
        job: &str,
        (pattern, len): (Pattern, usize),
        answer_from_sorted: impl Fn(&[T]) -> f64 + 'static,
        tolerance: f64,
    ) -> Self {
        let name = format!(
            "{job} {} {} {len}",
            std::any::type_name::<T>(),
            pattern.name()
        );
        let group = group(criterion, &name, len);
        Self {
            group,
            pattern,
            len,
            answer_from_sorted: Box::new(answer_from_sorted),
            tolerance,
            is_cold: job.starts_with(COLD),
            batch_samples: if job.starts_with(ROWS) {
                LONG
            } else {
                BATCH_SAMPLES
            },
            pool: OnceCell::new(),
        }
    }

    /// Times `rival`, and checks each of its answers.
    pub fn enter(&mut self, name: &str, rival: impl Fn(&mut [T]) -> f64) -> &mut Self {
        self.time(name, rival, self.tolerance)
    }

    /// Times one pass over the same bytes, which no rival can beat.
    pub fn enter_plain_read<Bits>(&mut self, bits: impl Fn(T) -> Bits) -> &mut Self
    where
        Bits: Default + BitXor<Output = Bits> + Into<i128>,
    {
        let read = |samples: &mut [T]| {
            let seen = samples
                .iter()
                .fold(Bits::default(), |seen, &sample| seen ^ bits(sample));
            seen.into() as i64 as f64
        };
        self.time("plain read", read, f64::INFINITY)
    }

    fn time(&mut self, name: &str, rival: impl Fn(&mut [T]) -> f64, tolerance: f64) -> &mut Self {
        let Self {
            group,
            pattern,
            len,
            answer_from_sorted,
            is_cold,
            batch_samples,
            pool,
            ..
        } = self;
        let (mut next_input, mut work, mut found) = (0, Vec::new(), Vec::new());
        group.bench_function(name, |bencher| {
            let pool = pool.get_or_init(|| {
                Pool::new(
                    *pattern,
                    *len,
                    POOL_SAMPLES.max(*batch_samples),
                    answer_from_sorted,
                )
            });
            bencher.iter_custom(|calls| {
                let (mut calls_left, mut elapsed) = (calls as usize, Duration::ZERO);
                while calls_left > 0 {
                    let batch = calls_left
                        .min(batch_samples.div_ceil(*len))
                        .min(pool.answers.len() - next_input);
                    work.clear();
                    work.extend_from_slice(&pool.samples[next_input * *len..][..batch * *len]);
                    found.resize(batch, 0.0);
                    if *is_cold {
                        evict(&work);
                    }

                    let start = Instant::now();
                    for (input, answer) in work.chunks_exact_mut(*len).zip(&mut found) {
                        *answer = rival(black_box(input));
                    }
                    black_box(&mut found);
                    elapsed += start.elapsed();

                    for (found, right) in found.iter().zip(&pool.answers[next_input..]) {
                        assert!(
                            (found - right).abs() <= tolerance,
                            "{name} gave {found}, not {right}"
                        );
                    }
                    next_input = (next_input + batch) % pool.answers.len();
                    calls_left -= batch;
                }
                elapsed
            });
        });
        self
    }
}

impl<T: Synthetic> Pool<T> {
    fn new(pattern: Pattern, len: usize, total: usize, answer_from_sorted: &Answer<T>) -> Self {
        let mut pool = Self {
            samples: Vec::new(),
            answers: Vec::new(),
        };
        for seed in 0..(total / len).max(8) {
            let mut input: Vec<T> = pattern.generate(len, seed as u64);
            pool.samples.extend_from_slice(&input);
            input.sort_unstable_by(plain_order);
            pool.answers.push(answer_from_sorted(&input));
        }
        pool
    }
}
