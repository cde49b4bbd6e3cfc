//! The regularized incomplete beta function, of which both distributions' tails are cases.
//!
//! Plain formulas subtract logarithms of the size of a and b, and so lose a digit for each digit that
//! those have. Here all that would cancel is written in terms of the `gap`, which the caller knows exactly.

use std::f64::consts::TAU;

/// The point x of a beta distribution with the parameters a and b.
#[derive(Clone, Copy)]
pub struct Beta {
    pub a: f64,
    pub b: f64,
    pub x: f64,
    /// 1 − x.
    pub y: f64,
    /// a − (a + b)·x, which says how far x lies below the mean.
    pub gap: f64,
}

impl Beta {
    /// The chance of a value below x. It is quick from about half a standard deviation below the mean
    /// outwards, and needs a `gap` above −1.
    pub fn lower_tail(self) -> f64 {
        match self.weight() {
            0.0 => 0.0,
            weight => weight / self.continued_fraction(),
        }
    }

    /// The same point, seen from 1. Its lower tail is the upper tail of this.
    pub fn mirrored(self) -> Self {
        Self {
            a: self.b,
            b: self.a,
            x: self.y,
            y: self.x,
            gap: -self.gap,
        }
    }

    /// xᵃ·yᵇ / B(a, b), by Stirling's formula and its error.
    pub fn weight(self) -> f64 {
        let Self { a, b, x, y, gap } = self;
        let deviance = a * excess(-gap / a, (a + b) / a * x) + b * excess(gap / b, (a + b) / b * y);
        let correction = stirling_error(a + b) - stirling_error(a) - stirling_error(b);
        (a / (a + b) * b / TAU).sqrt() * libm::exp(correction - deviance)
    }

    /// The weight over the lower tail, by Lentz's method.
    fn continued_fraction(self) -> f64 {
        /// Far more than either distribution needs. It ends the loop for a NaN.
        const MOST_TERMS: u32 = 100_000;
        let Self { a, b, x, y, gap } = self;
        let mut value = a * (gap + 1.0) / (a + 1.0);
        let (mut upper, mut lower) = (value, 0.0);
        for m in (1..MOST_TERMS).map(f64::from) {
            let (middle, next) = (a + (2.0 * m - 1.0), a + (2.0 * m + 1.0));
            let shared = m * (b - m) * x / middle;
            let numerator = shared * (a + (m - 1.0)) * (a + b + (m - 1.0)) * x / middle;
            let denominator = m + shared + (a + m) * (gap + 1.0 + m * (1.0 + y)) / next;
            lower = 1.0 / (denominator + numerator * lower);
            upper = denominator + numerator / upper;
            value *= upper * lower;
            if (upper * lower - 1.0).abs() <= 2.0 * f64::EPSILON {
                break;
            }
        }
        value
    }
}

/// u − ln(1 + u). The caller gives both u and 1 + u, as either may have lost digits that the other has.
fn excess(u: f64, one_plus_u: f64) -> f64 {
    if u.abs() > 0.25 {
        return u - libm::log(one_plus_u);
    }
    // With v = u / (2 + u), the logarithm is 2·(v + v³/3 + v⁵/5 + …), and u − 2·v is u·v.
    let v = u / (2.0 + u);
    let odd = (3..=21).rev().step_by(2).map(f64::from);
    let series = odd.fold(0.0, |rest, power| (rest + 1.0 / power) * (v * v));
    v * (u - 2.0 * series)
}

/// ln Γ(z), less Stirling's approximation of it.
fn stirling_error(z: f64) -> f64 {
    if z < 10.0 {
        return libm::lgamma(z) - ((z - 0.5) * libm::log(z) - z + 0.5 * libm::log(TAU));
    }
    let terms = [
        1.0 / 156.0,
        -691.0 / 360_360.0,
        1.0 / 1188.0,
        -1.0 / 1680.0,
        1.0 / 1260.0,
        -1.0 / 360.0,
        1.0 / 12.0,
    ];
    let step = 1.0 / (z * z);
    terms.iter().fold(0.0, |rest, term| rest * step + term) / z
}
