//! The middle rank beside `select_nth_unstable`, and many percentiles beside a sort.

use std::cell::RefCell;

use criterion::Criterion;
use winsor_benches::{Contest, plain_order};
use winsor_core::{Method, Prob, Sample, View, quantiles_into, select};
use winsor_tests::patterns::{Pattern, Synthetic};

const LENGTHS: [usize; 2] = [4000, 1_000_000];

fn middle_rank<'a, T: Sample + Synthetic + Into<f64>>(
    criterion: &'a mut Criterion,
    job: &str,
    input: (Pattern, usize),
) -> Contest<'a, T> {
    let mut contest = Contest::new(
        criterion,
        job,
        input,
        |sorted: &[T]| sorted[sorted.len() / 2].into(),
        0.0,
    );
    contest.enter("winsor", |samples| {
        select(samples, samples.len() / 2).map_or(f64::NAN, Into::into)
    });
    contest.enter("std", |samples| {
        (*samples
            .select_nth_unstable_by(samples.len() / 2, plain_order)
            .1)
            .into()
    });
    contest
}

/// The rival copies into memory that it has used before.
fn read_only(criterion: &mut Criterion, job: &str, len: usize) {
    let copy = RefCell::new(vec![0.0; len]);
    Contest::new(
        criterion,
        job,
        (Pattern::Random, len),
        move |sorted: &[f64]| sorted[len / 2],
        0.0,
    )
    .enter("winsor", |samples| {
        View::new(samples).select(len / 2).unwrap_or(f64::NAN)
    })
    .enter("with scratch", |samples| {
        let scratch = &mut copy.borrow_mut()[..len / 10];
        View::new(samples)
            .with_scratch(scratch)
            .select(len / 2)
            .unwrap_or(f64::NAN)
    })
    .enter("std", |samples| {
        let mut copy = copy.borrow_mut();
        copy.copy_from_slice(samples);
        *copy.select_nth_unstable_by(len / 2, plain_order).1
    })
    .enter_plain_read(f64::to_bits);
}

/// The answer is the sum of `count` evenly spaced percentiles.
fn percentiles(criterion: &mut Criterion, count: usize) {
    let probs = Vec::from_iter((1..=count as u32).map(|nth| Prob::ratio(nth, count as u32 + 1)));
    let answer = move |sorted: &[f64]| {
        (1..=count)
            .map(|nth| sorted[(sorted.len() - 1) * nth / (count + 1)])
            .sum()
    };
    let job = format!("{count} percentiles");
    Contest::new(criterion, &job, (Pattern::Random, 1_000_000), answer, 0.0)
        .enter("winsor", |samples| {
            let mut found = vec![0.0; count];
            let outcome = quantiles_into(samples, &probs, Method::Lower, &mut found);
            outcome.map_or(f64::NAN, |()| found.iter().sum())
        })
        .enter("std", |samples| {
            samples.sort_unstable_by(plain_order);
            answer(samples)
        });
}

fn main() {
    let criterion = &mut winsor_benches::criterion();
    for len in LENGTHS {
        let input = (Pattern::Random, len);
        middle_rank::<i16>(criterion, "middle", input).enter_plain_read(|sample| sample);
        middle_rank::<i32>(criterion, "middle", input).enter_plain_read(|sample| sample);
        middle_rank::<f32>(criterion, "middle", input).enter_plain_read(f32::to_bits);
        middle_rank::<f64>(criterion, "middle", input).enter_plain_read(f64::to_bits);
    }
    middle_rank::<i32>(criterion, "rows middle", (Pattern::Random, 4000));
    middle_rank::<f64>(criterion, "rows middle", (Pattern::Random, 4000));
    let million = (Pattern::Random, 1_000_000);
    middle_rank::<i32>(criterion, "cold middle", million).enter_plain_read(|sample| sample);
    middle_rank::<f64>(criterion, "cold middle", million).enter_plain_read(f64::to_bits);
    middle_rank::<i32>(criterion, "cold middle", (Pattern::FewValued, 1_000_000))
        .enter_plain_read(|sample| sample);
    read_only(criterion, "read-only", 4000);
    read_only(criterion, "read-only", 1_000_000);
    read_only(criterion, "cold read-only", 1_000_000);
    for count in [9, 99, 999] {
        percentiles(criterion, count);
    }
    for len in [9, 31, 255] {
        middle_rank::<i32>(criterion, "middle", (Pattern::Random, len));
    }
    for pattern in [
        Pattern::Periodic,
        Pattern::Drifting,
        Pattern::FewValued,
        Pattern::Sorted,
        Pattern::Reversed,
        Pattern::AllEqual,
        Pattern::OrganPipe,
        Pattern::MedianOfThreeKiller,
    ] {
        for len in LENGTHS {
            middle_rank::<i32>(criterion, "middle", (pattern, len));
        }
    }
    criterion.final_summary();
}
