//! Checks a calibration against the same steps in fractions.

use num_rational::BigRational;
use num_traits::ToPrimitive;
use winsor_core::{Calibration, Error, Exact, Rounding, weighted, winsorized_mean};

use super::{ROUNDINGS, Subject, Tape, Whole};
use crate::oracle::{Samples, Weighted, fraction, round_to_whole};

/// Checks a `Calibration<T>` from the tape, in every mode of rounding.
pub fn check_calibration<T: Whole>(tape: &mut Tape) {
    let mut samples: Vec<T> = (0..=tape.up_to(7)).map(|_| tape.sample()).collect();
    let Some(mean) = Mean::draw(&samples, tape) else {
        return;
    };
    // A tare of nearly the same samples leaves a result that fits, even for a wide type.
    samples[0] = tape.sample();
    samples.truncate(samples.len() - tape.up_to(1));
    let tare = Mean::draw(&samples, tape).filter(|_| !tape.one_in(4));

    let numerator = match tape.up_to(3) {
        0 => tape.sample(),
        1 => tape.word() as i32,
        _ => tape.up_to(8) as i32 - 4,
    };
    let denominator = tape.word().cast_signed().wrapping_mul(tape.pick(&[1, -1]));
    let mut ours = Calibration::ratio(numerator, denominator);
    let mut net = mean.value;
    if let Some(tare) = tare {
        ours = ours.with_tare(mean.ours);
        ours = match tare.ours.to_ratio() {
            Ok((numerator, denominator)) if tape.one_in(2) => {
                ours.with_tare_ratio(numerator, denominator)
            }
            _ => ours.with_tare(tare.ours),
        };
        net -= tare.value;
    }
    if denominator == 0 {
        return assert_eq!(ours.apply(mean.ours), Err(Error::InvalidRatio));
    }
    let scaled = net * fraction(numerator, denominator);

    // These take the result across zero, where halves change direction, and to each end of `i32`.
    let aims = [
        -1,
        0,
        i32::MIN.into(),
        i32::MAX.into(),
        i64::from(i32::MIN) - 1,
    ];
    let aimed = aims.map(|aim| (fraction(aim, 1) - scaled.floor()).to_i32());
    for offset in aimed.into_iter().flatten().chain([0, tape.sample()]) {
        let (ours, value) = (ours.with_offset(offset), &scaled + fraction(offset, 1));
        let plain = ours.with_rounding(Rounding::default()).apply(mean.ours);
        assert_eq!(ours.apply(mean.ours), plain);
        for mode in ROUNDINGS {
            let found = ours.with_rounding(mode).apply(mean.ours);
            let wanted = round_to_whole(&value, mode).to_i32().ok_or(Error::Overflow);
            assert_eq!(found, wanted, "{ours:?} of {:?}, {mode:?}", mean.ours);
        }
    }
}

struct Mean<T> {
    ours: Exact<T>,
    value: BigRational,
}

impl<T: Whole> Mean<T> {
    fn draw(samples: &[T], tape: &mut Tape) -> Option<Self> {
        let (reals, cut) = (samples.iter().map(|x| x.real()), tape.cut(samples.len()));
        // Weights give the longest denominators.
        let (ours, exact) = if tape.one_in(3) {
            let weights = tape.counts(samples.len(), i128::MAX as u128);
            let oracle = Weighted::new(&Vec::from_iter(reals.zip(weights.clone())));
            let mut pairs = Vec::from_iter(samples.iter().copied().zip(weights));
            let ours = weighted::trimmed_mean(&mut pairs, cut.into());
            (ours, oracle.trimmed_mean(cut))
        } else {
            let ours = winsorized_mean(&mut samples.to_vec(), cut.into());
            (ours, Samples::new(reals.collect()).winsorized_mean(cut))
        };
        Some(Self {
            ours: ours.ok()?,
            value: exact.ok()?.finite()?.clone(),
        })
    }
}
