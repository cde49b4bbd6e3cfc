//! Quantiles by weights that are too far apart for the core's 128 bits, as decaying ones soon are.

use std::cmp::Ordering;
use std::iter;

use num_bigint::BigUint;
use winsor_core::LongProb;
use winsor_engine::number::Decimal;

/// What makes each weight of the `pairs` a whole number, in one unit for them all.
pub fn whole_weights<T>(pairs: &[(T, Decimal)]) -> impl Fn(&Decimal) -> BigUint + use<T> {
    let exponents = || pairs.iter().map(|(_, weight)| weight.exponent());
    let (least, greatest) = (
        exponents().min().unwrap_or(0),
        exponents().max().unwrap_or(0),
    );
    let tens = iter::successors(Some(BigUint::from(1_u8)), |power| Some(power * 10_u8));
    let powers = Vec::from_iter(tens.take(greatest.abs_diff(least) as usize + 1));
    move |weight| {
        &powers[weight.exponent().abs_diff(least) as usize] * weight.mantissa().unsigned_abs()
    }
}

/// For each probability, the two samples around the place where the running weight reaches that share
/// of the total. They differ only if it does so exactly, and then the method decides between them.
///
/// There is at least one pair, and every weight is above zero.
pub fn neighbours<T: Clone + Default + PartialOrd>(
    pairs: &mut [(T, Decimal)],
    probs: &[LongProb],
) -> Vec<[T; 2]> {
    pairs.sort_unstable_by(|left, right| left.0.partial_cmp(&right.0).unwrap_or(Ordering::Equal));
    let weights = whole_weights(pairs);
    let whole = |(_, weight): &(T, Decimal)| weights(weight);
    let total: BigUint = pairs.iter().map(whole).sum();

    let probs: Vec<_> = probs.iter().map(|prob| prob.to_ratio()).collect();
    // One walk serves all the probabilities, in ascending order.
    let mut order: Vec<_> = (0..probs.len()).collect();
    let crosswise =
        |left: usize, right: usize| u128::from(probs[left].0) * u128::from(probs[right].1);
    order.sort_by(|&left, &right| crosswise(left, right).cmp(&crosswise(right, left)));
    let mut found = vec![<[T; 2]>::default(); probs.len()];
    let (mut place, mut so_far) = (0, whole(&pairs[0]));
    for index in order {
        let (numerator, denominator) = probs[index];
        let wanted = &total * numerator;
        let rounded_up = (&wanted + (denominator - 1)) / denominator;
        while so_far < rounded_up {
            place += 1;
            so_far += whole(&pairs[place]);
        }
        let is_exact = &so_far * denominator == wanted;
        let next = (place + usize::from(is_exact)).min(pairs.len() - 1);
        found[index] = [pairs[place].0.clone(), pairs[next].0.clone()];
    }
    found
}
