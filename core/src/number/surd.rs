//! A sum of a fraction and a square root, rounded once to a float.

use super::fraction::DECISIVE_POWER;
use crate::arith::binary::{Binary, Quotient};
use crate::arith::{Addend, Int, Limbs, limbs};

/// Holds the `Widest` of any type, and for integers the square of a decisive power of ten besides.
type Scaled = [u32; 256];

/// An exact result of the form (a ± √b) / c, which Algorithm A gives.
#[expect(private_bounds)]
pub struct Surd<T: Addend> {
    /// The value is (`whole` ± √`square`) / `denominator`, in the smallest unit of `T`.
    pub(crate) whole: Int<T::Widest>,
    pub(crate) square: Int<T::Widest>,
    pub(crate) subtracts_root: bool,
    pub(crate) denominator: Int<[u32; 7]>,
}

#[expect(private_bounds)]
impl<T: Addend> Surd<T> {
    /// The nearest float, ties to even.
    pub(crate) fn round<F: Binary>(mut self) -> F {
        let signs = [self.whole.take_sign(), self.subtracts_root];
        let parts = [&self.whole.0, &self.square.0];
        round(parts, signs, &self.denominator.0, T::UNIT_EXPONENT)
    }

    /// The nearest `f32`.
    pub fn to_f32(self) -> f32 {
        self.round()
    }

    /// The `f64` nearest to this times 10^`power`. For float samples the power must be zero.
    pub fn times_ten_to(mut self, power: i32) -> f64 {
        let signs = [self.whole.take_sign(), self.subtracts_root];
        let parts = [
            self.whole.0.as_ref(),
            self.square.0.as_ref(),
            &self.denominator.0,
        ];
        round_scaled(parts, signs, T::UNIT_EXPONENT, power)
    }
}

fn round_scaled(parts: [&[u32]; 3], signs: [bool; 2], exponent: i32, power: i32) -> f64 {
    let [mut whole, mut square, mut denominator] = parts.map(Scaled::holding);
    let steps = power.unsigned_abs().min(DECISIVE_POWER);
    if power < 0 {
        limbs::multiply_by_ten_to(&mut denominator, steps);
    } else {
        limbs::multiply_by_ten_to(&mut whole, steps);
        limbs::multiply_by_ten_to(&mut square, 2 * steps);
    }
    round([&whole, &square], signs, &denominator, exponent)
}

/// Takes the magnitudes of the whole part and of the square, and whether each part is negative.
///
/// The two may cancel, so it takes ever more bits of the root, until the numerator is long enough for
/// every boundary between two roundings to be a whole number of its units.
fn round<F: Binary, L: Limbs>(
    parts: [&L; 2],
    [is_whole_negative, is_root_negative]: [bool; 2],
    denominator: &[u32],
    exponent: i32,
) -> F {
    let [whole, square] = parts.map(|part| limbs::significant(part.as_ref()));
    let enough = limbs::bit_len(denominator) + F::PRECISION + 3;
    // No float has a finer boundary, and a coarser shift would drop bits.
    let finest = exponent - F::SMALLEST_EXPONENT + 1;
    let coarsest = -limbs::trailing_zeros(whole).min(limbs::trailing_zeros(square) / 2);
    let larger = limbs::bit_len(whole).max(limbs::bit_len(square) / 2);
    let mut shift = (enough + 8 - larger).min(finest).max(coarsest);
    loop {
        let (mut shifted, mut numerator) = (L::ZERO, Int::<L>::ZERO);
        limbs::copy_shifted(shifted.as_mut(), square, 2 * shift);
        let is_inexact = doubled_root(&shifted, &mut numerator.0);
        limbs::copy_shifted(shifted.as_mut(), whole, shift + 1);
        let cancels = is_whole_negative != is_root_negative;
        limbs::add_product(numerator.0.as_mut(), shifted.as_ref(), 1, cancels);
        let negative = numerator.take_sign() != is_root_negative;
        let numerator = numerator.0.as_ref();
        if !is_inexact || shift >= finest || limbs::bit_len(numerator) > enough {
            let quotient = Quotient {
                numerator,
                denominator,
                exponent: exponent - shift - 1,
            };
            return quotient.round::<F, L>(negative);
        }
        shift = finest.min(shift + 64);
    }
}

/// Sets `root`, which is zero, to 2·⌊√`square`⌋, plus one that stands for anything left over. Says
/// whether there is any.
fn doubled_root<L: Limbs>(square: &L, root: &mut L) -> bool {
    let square = limbs::significant(square.as_ref());
    // Two bits of the square give one of the root. `trial` is four times the root so far, plus one.
    let (mut rest, mut trial) = (L::ZERO, L::holding(&[1]));
    for (done, &limb) in square.iter().rev().enumerate() {
        let [rest, trial] =
            [&mut rest, &mut trial].map(|part| limbs::lowest_mut(part.as_mut(), done / 2 + 2));
        for place in (0..16).rev() {
            limbs::multiply(rest, 4);
            limbs::add_product(rest, &[limb >> (2 * place) & 3], 1, false);
            let fits = limbs::compare(rest, trial).is_ge();
            if fits {
                limbs::add_product(rest, trial, 1, true);
            }
            limbs::multiply(trial, 2);
            limbs::add_product(trial, &[if fits { 3 } else { 1 }], 1, !fits);
        }
    }
    let is_inexact = !limbs::is_zero(rest.as_ref());
    limbs::copy_shifted(root.as_mut(), trial.as_ref(), -1);
    limbs::add_product(root.as_mut(), &[is_inexact.into()], 1, false);
    is_inexact
}
