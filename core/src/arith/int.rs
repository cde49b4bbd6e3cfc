//! A signed integer of fixed width.

use super::{Addend, Count, Limbs, Term, limbs};
use crate::base::cpu;

/// A two's complement integer. Callers choose a width that cannot overflow.
#[derive(Clone, Copy)]
pub struct Int<L>(pub L);

impl<L: Limbs> Int<L> {
    pub const ZERO: Self = Self(L::ZERO);

    #[inline]
    pub fn from_count(count: impl Count) -> Self {
        Self(L::holding(count.digits().as_ref()))
    }

    #[inline(always)]
    pub fn from_i128(value: i128) -> Self {
        let mut int = Self::ZERO;
        for (index, limb) in int.0.as_mut().iter_mut().enumerate() {
            *limb = (value >> (32 * index).min(127)) as u32;
        }
        int
    }

    #[inline]
    pub fn add_term<D: Limbs>(&mut self, term: &Term<D>, times: impl Count) {
        let upper = limbs::from_mut(self.0.as_mut(), term.offset);
        add_multiple(upper, term.digits.as_ref(), times, term.negative);
    }

    #[inline]
    pub fn add_value<T: Addend>(&mut self, value: T, times: impl Count) {
        self.add_term(&value.term(), times);
    }

    #[inline]
    pub fn subtract_value<T: Addend>(&mut self, value: T, times: impl Count) {
        let term = value.term();
        self.add_term(
            &Term {
                negative: !term.negative,
                ..term
            },
            times,
        );
    }

    /// Adds the square of `value`, in squared units.
    #[inline]
    pub fn add_square<T: Addend>(&mut self, value: T) {
        let Term { digits, offset, .. } = value.term();
        let upper = limbs::from_mut(self.0.as_mut(), 2 * offset);
        limbs::add_long_product(upper, digits.as_ref(), digits.as_ref(), false);
    }

    pub fn add(&mut self, other: &Self, times: impl Count) {
        add_multiple(self.0.as_mut(), other.0.as_ref(), times, false);
    }

    pub fn subtract(&mut self, other: &Self, times: impl Count) {
        add_multiple(self.0.as_mut(), other.0.as_ref(), times, true);
    }

    #[must_use]
    pub fn times(&self, factor: impl Count) -> Self {
        // The sums of narrow samples are one machine multiplication, which wraps as the limbs do.
        if size_of::<L>() <= size_of::<i128>() && !cpu::is_small() {
            let joined = |limbs: &[u32]| {
                limbs
                    .iter()
                    .rfold(0, |high: i128, &limb| high << 32 | i128::from(limb))
            };
            return Self::from_i128(
                joined(self.0.as_ref()).wrapping_mul(joined(factor.digits().as_ref())),
            );
        }
        self.times_long(factor.digits().as_ref())
    }

    /// For a `factor` without a sign.
    #[must_use]
    #[inline(always)]
    pub fn times_long(&self, factor: &[u32]) -> Self {
        let mut product = Self::ZERO;
        limbs::add_long_product(product.0.as_mut(), self.0.as_ref(), factor, false);
        product
    }

    pub fn widened<Wide: Limbs>(mut self) -> Int<Wide> {
        let negative = self.take_sign();
        let mut wide = Int::<Wide>::ZERO;
        limbs::add_product(wide.0.as_mut(), self.0.as_ref(), 1, negative);
        wide
    }

    pub fn squared<Wide: Limbs>(mut self) -> Int<Wide> {
        self.take_sign();
        let mut square = Int::<Wide>::ZERO;
        limbs::add_long_product(square.0.as_mut(), self.0.as_ref(), self.0.as_ref(), false);
        square
    }

    #[inline]
    pub fn is_negative(&self) -> bool {
        self.0.as_ref().last().is_some_and(|top| top >> 31 != 0)
    }

    /// Leaves the magnitude, and says whether the value was negative.
    #[inline]
    pub fn take_sign(&mut self) -> bool {
        let negative = self.is_negative();
        if negative {
            limbs::negate(self.0.as_mut());
        }
        negative
    }
}

/// `sum` ± `term`·`times`.
#[inline(always)]
fn add_multiple(sum: &mut [u32], term: &[u32], times: impl Count, subtract: bool) {
    match times.digits().as_ref() {
        &[times] => limbs::add_product(sum, term, times, subtract),
        times => limbs::add_long_product(sum, term, times, subtract),
    }
}

#[cfg(test)]
mod tests {
    use super::Int;

    /// In all but the largest totals, every bit of the top limb repeats the sign.
    #[test]
    fn the_top_bit_alone_is_the_sign() {
        assert!(Int([0, 1 << 31]).is_negative());
        assert!(!Int([u32::MAX, u32::MAX >> 1]).is_negative());
    }
}
