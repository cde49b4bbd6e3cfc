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
