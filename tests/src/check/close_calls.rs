//! Aims floats at the close calls of the filters: tied distances, samples on a fence, and variances
//! halfway between two floats.

use winsor_core::internals::Fallback;
use winsor_core::{BufferedWindow, Hampel, Method, window_buffer_len};

use super::expected::{Expected, compare};
use super::source::ask_source;
use super::{CodePath, Query, Subject, Tape, check_batch, check_estimators_of};
use crate::oracle::{Cut, Ratio, fraction};
use crate::patterns::Rng;

/// Checks floats from the tape, on some backend with the filters and without them.
pub fn check_close_calls(tape: &mut Tape) {
    if cfg!(not(feature = "three-types")) && tape.one_in(4) {
        check(tape, 24, 127, |double| double as f32);
    } else {
        check(tape, 53, 1023, |double| double);
    }
}

fn check<T: Subject>(tape: &mut Tape, precision: i32, most: i32, narrow: fn(f64) -> T) {
    let exponent = match tape.up_to(7) {
        0 => most - tape.up_to(precision as usize + 8) as i32,
        1 => tape.up_to(80) as i32 - most - precision,
        2 => tape.up_to(2 * most as usize) as i32 - most,
        _ => 0,
    };
    let is_progression = tape.one_in(3);
    let values = match is_progression {
        true => progression(tape, precision),
        false => grid(tape, precision),
    };
    let scaled =
        |value: f64| narrow(value * two_to(exponent / 2) * two_to(exponent - exponent / 2));
    let mut samples = Vec::from_iter(values.into_iter().map(scaled));
    samples.sort_by(|left, right| left.partial_cmp(right).expect("none is NaN"));

    let times = match tape.up_to(3) {
        0 => Ratio(tape.up_to(6) as u32, 2),
        1 => Ratio(2500 * tape.up_to(6) as u32, 7413),
        _ => Ratio(1 + tape.up_to(9999) as u32, 1 + tape.up_to(2999) as u32),
    };
    let method = tape.pick(Method::ALL);
    let cut = tape.pick(&[Cut::MadFences(times), Cut::IqrFences(times, method)]);
    // Moving the two ends mostly leaves the fences where they are.
    if !is_progression && let Ok(tails) = Expected::new(&samples).samples.tails(cut) {
        for (end, fence) in [(0, &tails.low), (samples.len() - 1, &tails.high)] {
            samples[end] = nudged(T::from_real(fence), tape.up_to(4) as i32 - 2);
        }
    }
    let ends = [samples[0], samples[samples.len() - 1]];
    Rng::new(tape.bytes(1) as u64).shuffle(&mut samples);

    let trimming = Cut::Counts(tape.up_to(1), tape.up_to(1));
    let queries = [
        Query::Mad,
        Query::MadNormal,
        Query::Iqr(method),
        Query::TrimmedMean(cut),
        Query::Variance,
        Query::StdDev,
        Query::WinsorizedVariance(trimming),
        Query::TrimmedMeanSe(trimming),
    ];
    let backend = tape.pick(&CodePath::backends()).backend;
    let paths = [None, Some(Fallback::CloseCall)].map(|fallback| CodePath { backend, fallback });
    check_batch(&samples, &queries, &paths);
    check_batch(&samples, &[Query::Judge(cut)], &paths);
    if samples.len() <= 12 || (samples.len() <= 34 && tape.one_in(8)) {
        check_estimators_of(&samples, &paths);
    }

    let buffer = vec![T::default(); window_buffer_len(samples.len())];
    let mut window = BufferedWindow::new(buffer, samples.len()).expect("it is long enough");
    samples.iter().for_each(|&sample| window.push(sample));
    let expected = Expected::new(&samples);
    for query in queries {
        compare(
            &ask_source(&window, query),
            &expected.reply(query),
            &query,
            &samples,
        );
    }
    let least = tape.pick(&[T::default(), scaled(1.0), scaled(0.1)]);
    let filter = Hampel::ratio(times.0, times.1).with_min_scale(least);
    let (times, least) = (
        fraction(times.0, times.1),
        least.real().expect("it is no NaN"),
    );
    for sample in ends.into_iter().chain(samples.iter().copied().take(3)) {
        let median = (expected.samples).spike(sample.real().as_ref(), &times, &least);
        let wanted = median.and_then(|median| median.as_ref().map(T::expect).transpose());
        for path in paths {
            path.run(&mut || {
                let found = (window.spike(sample, filter)).map(|own| own.map(T::show_location));
                assert_eq!(found, wanted, "{sample:?} by {filter:?} beside {samples:?}");
            });
        }
    }
}

/// Readings on a grid, some a little off it, so that many distances round alike and yet differ.
fn grid(tape: &mut Tape, precision: i32) -> Vec<f64> {
    let most = if tape.one_in(12) {
        2500
    } else {
        tape.pick(&[6, 12, 40, 80])
    };
    let (len, rng) = (2 + tape.up_to(most), &mut Rng::new(tape.bytes(2) as u64));
    let origin = tape.pick(&[0.0, 0.0, 1.0, -0.3, 20.1, two_to(precision) - 4.0]);
    let step = tape.pick(&[1.0, 0.1, 1.0 / 3.0, 7413.0, two_to(1 - precision)]);
    let (width, odds) = (tape.pick(&[1, 2, 5, 1000]), tape.pick(&[1, 4, 1000]));
    let off = step * two_to(-(tape.up_to(2 * precision as usize) as i32));
    let mut signed = |most: usize| rng.below(2 * most + 1) as f64 - most as f64;
    let reading = |index: usize| {
        origin
            + step * signed(width)
            + if index.is_multiple_of(odds) {
                off * signed(2)
            } else {
                0.0
            }
    };
    (1..=len).map(reading).collect()
}

/// As many at each of two ends, and one at or near their midpoint. The standard deviation is then about
/// half their distance, which is chosen so that it or its square has one bit too many.
fn progression(tape: &mut Tape, precision: i32) -> Vec<f64> {
    let bits = tape.pick(&[precision, (precision + 1) / 2, precision / 2 + 1]);
    let odd = (tape.bytes(8) as u64 >> (64 - bits) | 1 << (bits - 1) | 1) as f64;
    let (low, high) = match tape.up_to(2) {
        0 => (-odd - 1.0, odd - 2.0),
        1 => (-odd, odd),
        _ => (odd, 3.0 * odd),
    };
    let off = tape.pick(&[0.0, 1.0, -1.1]) * two_to(12 - tape.up_to(60) as i32);
    let each = 1 + if tape.one_in(12) {
        tape.up_to(1100)
    } else {
        tape.up_to(16)
    };
    [
        vec![low; each],
        vec![(low + high) / 2.0 + off],
        vec![high; each],
    ]
    .concat()
}

fn two_to(exponent: i32) -> f64 {
    2_f64.powi(exponent)
}

/// The float so many `steps` further from zero, if there is one.
fn nudged<T: Subject>(sample: T, steps: i32) -> T {
    let other = T::from_raw(sample.raw().wrapping_add_signed(steps.into()));
    other.real().map_or(sample, |_| other)
}
