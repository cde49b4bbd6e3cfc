//! What a quantile needs of its probability, and a probability with more digits than a [`Prob`](super::Prob).

use crate::arith::{Count, Limbs, limbs};
use crate::base::{Key, Leftover};
use crate::{Error, Rounding};

/// A [`Prob`](crate::Prob) or a [`LongProb`]. It is sealed.
#[expect(private_bounds)]
pub trait Probability: Copy + Share {}

impl Probability for LongProb {}

/// A numerator over a denominator of at most 60 bits.
pub(crate) trait Share: Copy {
    type Part: Key + Into<u64>;

    fn parts(self) -> [Self::Part; 2];

    /// The whole part of this valid share of `count`, and the remainder over the denominator.
    fn of<C: Count>(self, count: C) -> (C, Self::Part);

    #[inline(always)]
    fn check(self) -> Result<(), Error> {
        match self.parts() {
            [numerator, denominator] if denominator != Key::ZERO && numerator <= denominator => {
                Ok(())
            }
            _ => Err(Error::InvalidProb),
        }
    }

    #[inline(always)]
    fn rounded_of<C: Count>(self, count: C, rounding: Rounding) -> C {
        let (whole, remainder) = self.of(count);
        let leftover = Leftover::of(remainder, self.parts()[1]);
        whole + C::from(rounding.steps_away(false, whole.is_odd(), leftover))
    }
}

/// A probability of up to 18 decimals, as the shortest decimal of a float may have.
#[derive(Clone, Copy, Debug)]
pub struct LongProb([u64; 2]);

impl LongProb {
    /// `numerator` / `denominator`, or `None` if the denominator has over 60 bits. A value above one
    /// or a zero denominator is reported by the call that uses it.
    pub fn ratio(numerator: u64, denominator: u64) -> Option<Self> {
        // The weight of an interpolation, up to 13 times the denominator, must fit 64 bits.
        (denominator < 1 << 60).then_some(Self([numerator, denominator]))
    }

    /// The numerator and the denominator.
    pub fn to_ratio(self) -> (u64, u64) {
        self.0.into()
    }
}

impl Share for LongProb {
    type Part = u64;

    fn parts(self) -> [u64; 2] {
        self.0
    }

    fn of<C: Count>(self, count: C) -> (C, u64) {
        // Most probabilities are short, and one division of the CPU's own then does.
        if count.bit_len() + self.0[0].bit_len() <= u64::BITS
            && let product = count.word() * self.0[0]
            && let Some(whole) = product.checked_div(self.0[1])
        {
            return (C::saturating(whole), product - whole * self.0[1]);
        }
        let [numerator, denominator] = self.0.map(limbs::from_u64);
        let (mut product, mut remainder) = (<[u32; 6]>::ZERO, [0; 3]);
        limbs::add_long_product(&mut product, count.digits().as_ref(), &numerator, false);
        limbs::divide(&mut product, &denominator, &mut remainder);
        (C::from_limbs(&product), u64::from_limbs(&remainder))
    }
}
