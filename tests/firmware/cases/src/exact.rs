//! What can be done with an exact result.

use core::hint::black_box;

use winsor_core::{self as winsor, Calibration, Exact, Fraction, Integer};

use crate::case::Case;
use crate::log::Log;
use crate::part::Part;
use crate::types::{Debugged, Tested};

#[inline(always)]
pub fn all<T: Tested + Integer, P: Part>(log: &mut Log<'_>, case: &Case, room: &mut [T]) {
    if chosen!(exact) {
        let means = winsor::quantiles(case.samples(room), case.probs, case.method);
        exact::<T, P>(log, case, means.unwrap_or_default());
    }
    if chosen!(fraction) {
        let samples = case.samples(room);
        if let (Ok(spread), Ok(mean)) = (winsor::variance(samples), winsor::mean(samples)) {
            let rounded = || [spread.round::<T>(), spread.round_with(case.rounding)];
            call!(log, fraction.round, rounded());
            fraction::<P>(log, case, &spread, &mean.into());
        }
    }
}

#[inline(never)]
fn exact<T: Tested + Integer, P: Part>(log: &mut Log<'_>, case: &Case, means: [Exact<T>; 2]) {
    let [exact, other] = black_box(means);
    let (numerator, denominator) = case.ratio;
    let span = denominator as i32 - 6;
    methods! {
        log, exact, round(), round_with(case.rounding), to_f32(), to_f64(), to_ratio(),
        scale(numerator, denominator), scale_signed(case.power, span), checked_add(other),
        checked_sub(other)
    }
    call!(log, exact.calibrate, {
        let calibration = Calibration::ratio(case.power << (3 * case.small), span);
        let tared = calibration.with_tare(other).with_offset(case.power);
        let saved = black_box((i128::from(case.power) << 70, i128::from(span) << 68));
        let restored = calibration.with_tare_ratio(saved.0, saved.1);
        [calibration, tared.with_rounding(case.rounding), restored]
            .map(|line| black_box(line).apply(exact))
    });
    call!(
        log,
        exact.compare,
        [exact == other, exact < other, exact == Exact::default()]
    );
    text!(log, exact.display, "{exact} {exact:?} {}", exact.decimal());
    let calibration = Calibration::ratio(case.power, span).with_tare(exact);
    call!(log, exact.debug, Debugged::<T, _>::of(&calibration));
    #[cfg(feature = "defmt")]
    defmt::println!("{}", exact);
}

#[inline(never)]
fn fraction<P: Part>(log: &mut Log<'_>, case: &Case, spread: &Fraction, mean: &Fraction) {
    let (fraction, mean) = black_box((spread, mean));
    let (numerator, denominator) = case.ratio;
    let span = denominator as i32 - 6;
    methods! {
        log, fraction, to_f32(), to_f64(), to_ratio(), scale(numerator, denominator),
        scale_signed(case.power, span), checked_mul(*mean), checked_add(*mean),
        checked_sub(*mean), sqrt_times_ten_to(case.power)
    }
    call!(log, fraction.compare, [fraction == mean, fraction < mean]);
    text!(log, fraction.display, "{fraction} {fraction:?}");
    if chosen!(fraction.decimal) {
        let decimal = mean
            .decimal()
            .times_ten_to(case.power)
            .rounding(case.rounding);
        let digits = case.small as u32;
        let (places, significant) = (decimal.places(digits), decimal.significant(digits));
        text!(
            log,
            fraction.decimal,
            "{places:+012} {significant:*^15} {decimal:<9.3} {decimal:?}"
        );
    }
    #[cfg(feature = "defmt")]
    defmt::println!("{}", fraction);
}
