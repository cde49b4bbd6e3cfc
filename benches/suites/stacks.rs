//! A statistic of each column of a stack of frames, beside copying each column and selecting in it.

use criterion::Criterion;
use winsor_benches::{group, plain_order};
use winsor_core::convert::ToF64;
use winsor_core::{Cut, Error, Sample, Stack, Statistics, stack_scratch_len};
use winsor_tests::patterns::{Pattern, Synthetic};

/// Far more than a branch predictor can learn.
const SAMPLES: usize = 1 << 18;

/// Times the median if there is no `cut`, and otherwise the trimmed mean. `depth` is odd.
fn contest<T: Synthetic + Sample + Into<f64>>(
    criterion: &mut Criterion,
    depth: usize,
    cut: Option<Cut>,
) {
    let width = SAMPLES / depth;
    let frames: Vec<T> = Pattern::Random.generate(depth * width, 1);
    let column_by_column = |statistic: &dyn Fn(&mut [T]) -> f64| {
        let mut column = Vec::new();
        Vec::from_iter((0..width).map(|index| {
            column.clear();
            column.extend(frames[index..].iter().step_by(width));
            statistic(&mut column)
        }))
    };
    let of_slice = |column: &mut [T]| {
        let result = match cut {
            Some(cut) => column.trimmed_mean(cut),
            None => column.median(),
        };
        result.map_or(f64::NAN, |result| result.to_f64())
    };
    let right = column_by_column(&of_slice);

    let job = if cut.is_some() { "trimmed" } else { "median" };
    let name = format!("stack {job} {} {depth}", std::any::type_name::<T>());
    let mut group = group(criterion, &name, frames.len());
    group.bench_function("winsor", |bencher| {
        let mut scratch = vec![T::default(); stack_scratch_len::<T>(depth)];
        let mut found = vec![0.0; width];
        let stack = Stack::of_frames(&frames, depth).expect("whole frames");
        bencher.iter(|| {
            stack.for_each_column(&mut scratch, |index, column| {
                let result = match cut {
                    Some(cut) => column.trimmed_mean(cut),
                    None => column.median(),
                };
                found[index] = result?.to_f64();
                Ok::<_, Error>(())
            })
        });
        assert_eq!(found, right);
    });
    group.bench_function("slices", |bencher| {
        bencher.iter(|| column_by_column(&of_slice));
    });
    if cut.is_none() {
        let middle = |own: &mut [T]| (*own.select_nth_unstable_by(depth / 2, plain_order).1).into();
        group.bench_function("std", |bencher| {
            bencher.iter(|| assert_eq!(column_by_column(&middle), right));
        });
    }
}

fn main() {
    let criterion = &mut winsor_benches::criterion();
    for depth in [5, 25, 101, 365, 1001] {
        for cut in [None, Some(Cut::percent(10))] {
            contest::<i16>(criterion, depth, cut);
            contest::<f32>(criterion, depth, cut);
            contest::<f64>(criterion, depth, cut);
        }
    }
    criterion.final_summary();
}
