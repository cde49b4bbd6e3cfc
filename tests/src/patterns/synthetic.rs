//! What each sample type contributes to the patterns.

use super::Rng;

/// A sample type whose values the patterns can make up. No method gives NaN.
pub trait Synthetic: Copy + PartialOrd + 'static {
    /// The least and the greatest value: the infinities, if the type has them.
    const ENDS: [Self; 2];
    /// The finite values at which arithmetic is most likely to go wrong.
    const EXTREMES: &'static [Self];

    /// The value nearest to `whole`.
    fn nearest(whole: i64) -> Self;
    /// Uniform over an integer type's range; for floats, over -1000..1000 with a full mantissa.
    fn uniform(rng: &mut Rng) -> Self;
    /// Any finite value, each order of magnitude being equally likely.
    fn any_magnitude(rng: &mut Rng) -> Self;
    /// The value `steps` representable values away from zero, or the nearest that exists.
    fn from_steps(steps: i64) -> Self;
    /// The positive value whose bit pattern has one bit set, counted modulo the type's width.
    fn single_bit(bit: u32) -> Self;
    /// The value that cancels this one in a sum: about zero, or about the middle of the range.
    fn opposite(self) -> Self;
}

macro_rules! integers {
    ($($int:ty),*) => {$(
        impl Synthetic for $int {
            const ENDS: [Self; 2] = [Self::MIN, Self::MAX];
            const EXTREMES: &'static [Self] = &[
                Self::MIN, Self::MIN + 1, !0, 0, 1,
                Self::MAX / 2, Self::MAX / 2 + 1, Self::MAX - 1, Self::MAX,
            ];

            fn nearest(whole: i64) -> Self {
                i128::from(whole).clamp(Self::MIN as i128, Self::MAX as i128) as Self
            }

            fn uniform(rng: &mut Rng) -> Self {
                rng.wide_bits() as Self
            }

            fn any_magnitude(rng: &mut Rng) -> Self {
                Self::uniform(rng) >> rng.below(Self::BITS as usize)
            }

            fn from_steps(steps: i64) -> Self {
                Self::nearest(steps)
            }

            fn single_bit(bit: u32) -> Self {
                1 << (bit % Self::MAX.count_ones())
            }

            fn opposite(self) -> Self {
                !self
            }
        }
    )*};
}

integers!(i8, i16, i32, i64, i128, u8, u16, u32, u64);

macro_rules! floats {
    ($($float:ty: $bits:ty),*) => {$(
        impl Synthetic for $float {
            const ENDS: [Self; 2] = [Self::NEG_INFINITY, Self::INFINITY];
            const EXTREMES: &'static [Self] = &[
                Self::MIN, Self::MIN.next_up(), -1.0, -Self::MIN_POSITIVE, -Self::from_bits(1),
                -0.0, 0.0, Self::from_bits(1), Self::MIN_POSITIVE.next_down(), Self::MIN_POSITIVE,
                1.0, 1.0 + Self::EPSILON, Self::MAX / 2.0, Self::MAX.next_down(), Self::MAX,
            ];

            fn nearest(whole: i64) -> Self {
                whole as Self
            }

            fn uniform(rng: &mut Rng) -> Self {
                rng.bits() as i64 as Self * (1000.0 / i64::MAX as Self)
            }

            fn any_magnitude(rng: &mut Rng) -> Self {
                let size = Self::from_bits(rng.bits() as $bits % Self::INFINITY.to_bits());
                if rng.one_in(2) { -size } else { size }
            }

            fn from_steps(steps: i64) -> Self {
                let bits = steps.unsigned_abs().min(Self::MAX.to_bits().into());
                Self::from_bits(bits as $bits).copysign(steps as Self)
            }

            fn single_bit(bit: u32) -> Self {
                Self::from_bits(1 << (bit % (<$bits>::BITS - 1)))
            }

            fn opposite(self) -> Self {
                -self
            }
        }
    )*};
}

floats!(f32: u32, f64: u64);
