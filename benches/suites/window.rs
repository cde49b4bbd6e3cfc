//! The moving median of `f64`: one push and one query a sample.

use std::cell::LazyCell;
use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::Criterion;
use winsor_core::{BufferedWindow, window_buffer_len};
use winsor_tests::patterns::Pattern;

/// The stream repeats after this many samples, far more than a branch predictor can learn.
const STREAM: usize = 1 << 17;
/// The samples of one iteration.
const STRETCH: usize = 1 << 10;

/// The median after each sample of the repeating `stream`, from a sorted list.
fn plain_medians(stream: &[f64], size: usize) -> Vec<f64> {
    let mut sorted = stream[STREAM - size..].to_vec();
    sorted.sort_by(f64::total_cmp);
    let median_after = |(index, &sample): (usize, &f64)| {
        let oldest = stream[(index + STREAM - size) % STREAM];
        sorted.remove(sorted.partition_point(|&held| held < oldest));
        sorted.insert(sorted.partition_point(|&held| held < sample), sample);
        sorted[size / 2]
    };
    stream.iter().enumerate().map(median_after).collect()
}

fn moving_median(criterion: &mut Criterion, stream: &[f64], size: usize) {
    let answers = LazyCell::new(|| plain_medians(stream, size));
    let mut window = BufferedWindow::new(vec![0.0; window_buffer_len(size)], black_box(size))
        .expect("a valid size");
    let mut next = 0;
    let mut group = winsor_benches::group(
        criterion,
        &format!("moving median f64 random {size}"),
        STRETCH,
    );
    group.bench_function("winsor", |bencher| {
        if window.count() == 0 {
            stream[STREAM - size..]
                .iter()
                .for_each(|&sample| window.push(sample));
        }
        let answers = &*answers;
        bencher.iter_custom(|stretches| {
            let (mut found, mut elapsed) = ([0.0; STRETCH], Duration::ZERO);
            for _ in 0..stretches {
                let start = Instant::now();
                for (median, &sample) in found.iter_mut().zip(&stream[next..]) {
                    window.push(sample);
                    *median = window.median().unwrap_or(f64::NAN);
                }
                black_box(&mut found);
                elapsed += start.elapsed();
                assert_eq!(found, answers[next..next + STRETCH]);
                next = (next + STRETCH) % STREAM;
            }
            elapsed
        });
    });
}

fn main() {
    let criterion = &mut winsor_benches::criterion();
    let stream = Pattern::Random.generate(STREAM, 1);
    for size in [5, 31, 255, 1001, 65_535] {
        moving_median(criterion, &stream, size);
    }
    criterion.final_summary();
}
