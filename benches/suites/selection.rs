//! The middle rank, beside `select_nth_unstable`.

use criterion::Criterion;
use winsor_benches::{Contest, plain_order};
use winsor_core::{Sample, select};
use winsor_tests::patterns::{Pattern, Synthetic};

const LENGTHS: [usize; 2] = [4000, 1_000_000];

fn middle_rank<T: Sample + Synthetic + Into<f64>>(
    criterion: &mut Criterion,
    input: (Pattern, usize),
) -> Contest<'_, T> {
    let mut contest = Contest::new(
        criterion,
        "middle",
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

fn main() {
    let criterion = &mut winsor_benches::criterion();
    for len in LENGTHS {
        let input = (Pattern::Random, len);
        middle_rank::<i16>(criterion, input).enter_plain_read(|sample| sample);
        middle_rank::<i32>(criterion, input).enter_plain_read(|sample| sample);
        middle_rank::<f32>(criterion, input).enter_plain_read(f32::to_bits);
        middle_rank::<f64>(criterion, input).enter_plain_read(f64::to_bits);
    }
    for len in [9, 31, 255] {
        middle_rank::<i32>(criterion, (Pattern::Random, len));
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
            middle_rank::<i32>(criterion, (pattern, len));
        }
    }
    criterion.final_summary();
}
