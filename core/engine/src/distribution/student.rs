//! Student's t distribution, for any degrees of freedom from 1.

use super::{Confidence, beta::Beta};

/// The chance of a value further from zero than `t`, on either side.
pub fn two_tails(t: f64, freedom: f64) -> f64 {
    /// From here the tails fall as a power of t, whose square could overflow.
    const FAR: f64 = 1e100;
    if t.abs() > FAR {
        return two_tails(FAR, freedom) * libm::pow(FAR / t.abs(), freedom);
    }
    let point = beta_at(t, freedom);
    // Each continued fraction is quick on its own side, and the mirrored one needs a gap above −1.
    match t * t < 2.5 {
        true => 1.0 - point.mirrored().lower_tail(),
        false => point.lower_tail(),
    }
}

/// The t that has the share `confidence` of all values within ±t.
pub fn critical(confidence: Confidence, freedom: f64) -> f64 {
    const MOST_STEPS: usize = 50;
    // The logarithm of the tails is concave in that of t, so Newton's method converges from any start.
    // From this one, no step goes so far that the tails underflow.
    let alpha = confidence.alpha();
    let mut t = (-2.0 * libm::log(alpha)).sqrt();
    for _ in 0..MOST_STEPS {
        let tails = two_tails(t, freedom);
        let step = libm::log(tails / alpha) * tails / (2.0 * beta_at(t, freedom).weight());
        t *= libm::exp(step);
        // The next would be about its square.
        if step.abs() < 1e-8 {
            break;
        }
    }
    t
}

/// Its lower tail is the two tails of t, and its weight is t times the density there.
fn beta_at(t: f64, freedom: f64) -> Beta {
    let square = t * t;
    let x = freedom / (freedom + square);
    Beta {
        a: freedom / 2.0,
        b: 0.5,
        x,
        y: square / (freedom + square),
        gap: (square - 1.0) * x / 2.0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// t, the degrees of freedom, and twice `scipy.stats.t.sf`.
    const TAILS: [(f64, f64, f64); 8] = [
        (0.01, 1.0, 0.993634014470186),
        (1.5, 2.5, 0.24783645308629618),
        (1.6, 17.25, 0.1277526127135791),
        (2.0, 1000.0, 0.04577034649325166),
        (30.0, 7.7, 2.95809371901189e-09),
        (37.0, 1000000000.0, 1.1456516857555965e-299),
        (1.96, 1e+18, 0.04999579029644087),
        (1e+120, 1.5, 7.541704864032493e-181),
    ];
    /// The level, the degrees of freedom, and `scipy.stats.t.isf`.
    const CRITICAL: [(&str, f64, f64); 7] = [
        ("50", 1.0, 1.0000000000000002),
        ("95", 1.0, 12.706204736174705),
        ("95", 9.26, 2.2525119427545044),
        ("99", 120.0, 2.617421145106866),
        ("90", 1000000000000000.0, 1.644853626951474),
        ("99.9999999999", 2.5, 72976.93421841857),
        ("99.9999999999", 1000000.0, 7.130599267919323),
    ];

    /// Ours, each beside SciPy's.
    fn results() -> impl Iterator<Item = (f64, f64)> {
        let tails = TAILS.map(|(t, freedom, wanted)| (two_tails(-t, freedom), wanted));
        let points = CRITICAL
            .map(|(level, freedom, wanted)| (critical(level.parse().unwrap(), freedom), wanted));
        tails.into_iter().chain(points)
    }

    #[test]
    fn tails_and_critical_values_are_scipys() {
        for (found, wanted) in results() {
            assert!(
                (found / wanted - 1.0).abs() < 1e-12,
                "{found}, not {wanted}"
            );
        }
        assert_eq!([0.0, f64::INFINITY].map(|t| two_tails(t, 3.0)), [1.0, 0.0]);
    }

    /// A machine or a release of `libm` that changes a bit fails here.
    #[test]
    fn the_bits_are_the_same_everywhere() {
        let found = Vec::from_iter(results().map(|(found, _)| found));
        let pinned = [
            0.9936340144701835,
            0.24783645308629643,
            0.12775261271357893,
            0.04577034649325164,
            2.958093719011892e-9,
            1.1456516857555522e-299,
            0.04999579029644077,
            7.541704864032407e-181,
            1.0,
            12.706204736174703,
            2.2525119427545044,
            2.617421145106866,
            1.6448536269514737,
            72976.93421841852,
            7.130599267919323,
        ];
        assert_eq!(found, pinned);
    }

    #[test]
    fn a_critical_value_has_the_tails_that_were_asked_for() {
        for level in ["50", "68", "88.6", "95", "99.99", "99.999999999999999"] {
            let confidence = level.parse().unwrap();
            for freedom in (0..200).map(|step| libm::exp2(f64::from(step * step) / 630.0)) {
                let tails = two_tails(critical(confidence, freedom), freedom);
                assert!(
                    (tails / confidence.alpha() - 1.0).abs() < 1e-13,
                    "{level} {freedom}"
                );
            }
        }
    }
}
