//! Division of 128-bit integers, for which the C compiler of an AVR has no routine.

use super::limbs;

/// The quotient and the remainder. The `divisor` is not zero.
#[inline(always)]
pub fn div_rem(dividend: u128, divisor: u128) -> (u128, u128) {
    if cfg!(target_arch = "avr") {
        by_limbs(dividend, divisor)
    } else {
        (dividend / divisor, dividend % divisor)
    }
}

/// The quotient, rounded up.
#[inline(always)]
pub fn div_ceil(dividend: u128, divisor: u128) -> u128 {
    let (quotient, remainder) = div_rem(dividend, divisor);
    quotient + u128::from(remainder > 0)
}

#[inline]
fn by_limbs(dividend: u128, divisor: u128) -> (u128, u128) {
    let (mut quotient, mut remainder) = (limbs::from_u128(dividend), [0; 5]);
    limbs::divide(&mut quotient, &limbs::from_u128(divisor), &mut remainder);
    let [remainder @ .., _] = remainder;
    (limbs::to_u128(&quotient), limbs::to_u128(&remainder))
}

#[cfg(test)]
mod tests {
    use super::by_limbs;

    #[test]
    fn limbs_divide_as_the_compiler_does() {
        let values = || {
            (0..128).flat_map(|shift| [1 << shift, u128::MAX >> shift, 10_u128.pow(shift * 3 / 10)])
        };
        for dividend in values().chain([0]) {
            for divisor in values() {
                let expected = (dividend / divisor, dividend % divisor);
                assert_eq!(by_limbs(dividend, divisor), expected);
            }
        }
    }
}
