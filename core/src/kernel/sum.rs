//! Exact sums of clamped samples and of their squares.

use super::{vectorize, vectorize_long};
use crate::arith::{Addend, Int, Term, limbs};
use crate::base::{Key, Kind, Ordered, cpu, saturating_usize};

/// As many as a panel of judges has.
const FEW: usize = 16;
/// The sum of so many 16-bit keys fits 32 bits.
const FITTING_32_BITS: usize = saturating_usize(1 << 16);

/// Adds `run`, with each integer clamped to `low..=high`. The run has at most `u32::MAX` samples.
#[inline]
pub fn add_clamped_integers<T: Ordered + Addend>(
    total: &mut Int<T::Linear>,
    run: &[T],
    low: T,
    high: T,
) {
    // Distances from `low` are unsigned, so the limbs of all of them add up without carries.
    let (low_key, high_key) = (low.key(), high.key());
    let distance = |sample: &T| sample.key().max(low_key).min(high_key).minus(low_key);
    let mut sums = [0_u64; 4];
    vectorize_long(
        run.len(),
        #[inline(always)]
        || {
            if T::Key::BITS <= 16 && !cpu::is_small() {
                // The high bytes and the wrapped sum give the whole sum, and fit lanes of 16 bits.
                for block in run.chunks(256) {
                    let (wrapped, highs) = block.iter().fold((0_u16, 0_u16), |(all, highs), x| {
                        let distance = distance(x).limb(0) as u16;
                        (all.wrapping_add(distance), highs + (distance >> 8))
                    });
                    sums[0] +=
                        (u64::from(highs) << 8) + u64::from(wrapped.wrapping_sub(highs << 8));
                }
            } else if T::Key::BITS <= 16 {
                // 32 bits are native to a microcontroller.
                for block in run.chunks(FITTING_32_BITS) {
                    sums[0] += u64::from(block.iter().map(|x| distance(x).limb(0)).sum::<u32>());
                }
            } else {
                sums = run.iter().map(distance).fold([0; 4], |[a, b, c, d], key| {
                    let limb = |index| u64::from(key.limb(index));
                    [a + limb(0), b + limb(1), c + limb(2), d + limb(3)]
                });
            }
        },
    );
    for (offset, sum) in sums
        .into_iter()
        .enumerate()
        .take(T::Key::BITS.div_ceil(32) as usize)
    {
        total.add_term(
            &Term {
                negative: false,
                digits: limbs::from_u64(sum),
                offset,
            },
            1_u32,
        );
    }
    total.add_value(low, run.len() as u32);
}

/// The sum of `run` clamped to `low..=high`, less `below` times `low` and `above` times `high`, if
/// it is a few integers that the CPU adds more quickly in one wide word than in vectors and limbs.
#[inline]
pub fn of_few<T: Ordered>(
    run: &[T],
    (low, below): (T, u32),
    (high, above): (T, u32),
) -> Option<i128> {
    if cpu::is_small() || T::KIND == Kind::Float || T::Key::BITS > 64 || run.len() > FEW {
        return None;
    }
    let word = |sample: T| i128::from(sample.key().word());
    let keys: i128 = run
        .iter()
        .map(|sample| word(sample.clamped(low, high)))
        .sum();
    let times = |sample, count: u32| word(sample) * i128::from(count);
    let kept = run.len() as u32 - below - above;
    Some(keys - times(low, below) - times(high, above) - times(T::NIL, kept))
}

/// The sum of the distances from `low` up to at most `u32::MAX` integers of up to 32 bits.
#[inline(always)]
pub fn above<T: Ordered>(run: &[T], low: T) -> u64 {
    let (keys, low) = (
        run.iter().map(|sample| sample.key().limb(0)),
        low.key().limb(0),
    );
    vectorize(
        #[inline(always)]
        || {
            if T::Key::BITS <= 16 && run.len() <= usize::from(u16::MAX) {
                (keys.sum::<u32>() - low * run.len() as u32).into()
            } else {
                keys.map(|key| u64::from(key - low)).sum()
            }
        },
    )
}

/// Adds the squares of `run`, with each sample clamped to the finite `low..=high`.
pub fn add_clamped_squares<T: Ordered + Addend>(
    total: &mut Int<T::Square>,
    run: &[T],
    low: T,
    high: T,
) {
    let clamped = run.iter().map(|sample| sample.clamped(low, high));
    if T::KIND == Kind::Float || T::Key::BITS > if cpu::is_small() { 32 } else { 64 } {
        return clamped.for_each(|sample| total.add_square(sample));
    }
    // The sums of the lower and the upper 64 bits of each square.
    let mut sums = [0_u128; 2];
    for sample in clamped {
        let magnitude = limbs::to_u128(sample.term().digits.as_ref()) as u64;
        let square = match T::Key::BITS {
            ..=32 => u128::from(magnitude * magnitude),
            _ => u128::from(magnitude) * u128::from(magnitude),
        };
        sums = [
            sums[0] + u128::from(square as u64),
            sums[1] + (square >> 64),
        ];
    }
    for (half, sum) in sums
        .into_iter()
        .enumerate()
        .take(T::Key::BITS.div_ceil(32) as usize)
    {
        let term = Term {
            negative: false,
            digits: limbs::from_u128(sum),
            offset: 2 * half,
        };
        total.add_term(&term, 1_u32);
    }
}
