//! Sigma clipping of samples on a limit, or one step of their type from it.

use winsor_core::Extended;

use super::{CodePath, Query, Subject, Tape, check_batch, check_counted, check_weighted};
use crate::oracle::{Cut, Ratio, Real};

/// Checks a close call from the tape, in a type that it picks.
pub fn check_close_sigma(tape: &mut Tape) {
    let checks = [
        check::<u16>,
        check::<i32>,
        check::<i64>,
        check::<Extended>,
        check::<f32>,
        check::<f64>,
    ];
    tape.pick(&checks)(tape);
}

fn check<T: Subject>(tape: &mut Tape) {
    let (numbers, k) = on_a_limit(tape);
    // Whole multiples of a large odd unit stay on the limit, while their squares are rounded as floats.
    let bits = match size_of::<T>() {
        2 => 11,
        4 => 19,
        8 => 48,
        _ => 120,
    };
    let unit = (tape.bytes(16) >> (128 - bits + tape.up_to(3))) | 1;
    let origin = unit / 3 * tape.up_to(40) as u128;
    let mut samples = Vec::from_iter(
        numbers
            .iter()
            .map(|&number| T::from_real(&Real::whole(origin + unit * u128::from(number)))),
    );
    for _ in 0..tape.up_to(2) {
        let sample = &mut samples[tape.up_to(numbers.len() - 1)];
        // Zero has no step below it in every type.
        let step_down = tape.one_in(2) && *sample > T::from_steps(0);
        *sample = T::from_raw(sample.raw() + 1 - 2 * u128::from(step_down));
    }
    let cut = Cut::Sigma(k, tape.pick(&[1, 5]).try_into().expect("none is zero"));
    let queries = [Query::Tails(cut), Query::TrimmedMean(cut)];
    check_batch(&samples, &queries, &CodePath::all());
    let counted = samples.iter().map(|&sample| (sample, (1 << 58) - 1));
    check_counted(&Vec::from_iter(counted), &queries);
    let weighted = samples.iter().map(|&sample| (sample, (1 << 122) - 1));
    check_weighted(&Vec::from_iter(weighted), &queries);
}

/// Small numbers whose standard deviation is rational, and the reach that puts an end on a limit.
fn on_a_limit(tape: &mut Tape) -> (Vec<u32>, Ratio) {
    let rng = &mut crate::patterns::Rng::new(tape.bytes(4) as u64);
    loop {
        let mut numbers = Vec::from_iter((0..2 + rng.below(25)).map(|_| rng.below(12) as u32));
        numbers.sort_unstable();
        let (len, total) = (numbers.len(), numbers.iter().sum::<u32>());
        let squares: u32 = numbers.iter().map(|number| number * number).sum();
        let spread = len as u32 * squares - total * total;
        if spread > 0 && spread.isqrt().pow(2) == spread {
            let doubled_median = numbers[(len - 1) / 2] + numbers[len / 2];
            let doubled = doubled_median.abs_diff(2 * numbers[tape.pick(&[0, len - 1])]);
            return (numbers, Ratio(doubled * len as u32, 2 * spread.isqrt()));
        }
    }
}
