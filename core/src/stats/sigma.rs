//! Sigma clipping: rounds that drop whatever lies over k standard deviations from the median.
//!
//! A limit holds a square root, so it is never computed exactly. A round is decided in floats if
//! no sample is near a limit, and otherwise by comparing squares of wide integers.

use core::cmp::Ordering;

use super::kept::Kept;
use super::sigma_filter;
use crate::arith::{Count, Int, Limbs, limbs};
use crate::param::{Sigma, ranks_without};
use crate::source::{Pair, Ranks};
use crate::{Error, Sample};

/// The sizes of the two tails, in which the infinities always lie. It is never inlined, so that a
/// program shows whether it links this.
#[inline(never)]
pub(super) fn tails<T: Sample, C: Count>(
    ranks: &mut impl Ranks<T, C>,
    sigma: &Sigma,
) -> Result<[C; 2], Error> {
    let (count, least) = (ranks.count(), sigma.min_scale::<T>());
    let (mut kept, mut infinities) = (without(ranks, [C::ZERO; 2])?, [C::ZERO; 2]);
    if kept.infinity() != Ok(None) {
        let [lowest, highest] = T::finite_ends();
        infinities = ranks.count_outside(lowest, highest).into();
        kept = without(ranks, infinities)?;
    }
    let mut rounds_left = sigma.rounds.get();
    loop {
        // Without any spread, both limits are the one value that is left.
        if kept.low.value_key() == kept.high.value_key() && least.value_key() == T::NIL.value_key()
        {
            return Ok([kept.below, kept.above]);
        }
        let len = count - kept.below - kept.above;
        let middle = Pair {
            lower: ranks.at(kept.below + (len - C::ONE).half()),
            upper: ranks.at(kept.below + len.half()),
        };
        let filtered =
            (ranks.one_run()).and_then(|run| sigma_filter::tails(run, &kept, middle, sigma));
        let [below, above] = match filtered {
            Some(tails) => tails.map(C::from),
            None => exact_tails(ranks, &kept, middle, sigma),
        };
        // What was dropped stays out of later rounds, but the last limits may take it in again.
        let dropped = [below.max(kept.below), above.max(kept.above)];
        rounds_left -= 1;
        if rounds_left == 0 || dropped == [kept.below, kept.above] {
            return Ok([below.max(infinities[0]), above.max(infinities[1])]);
        }
        kept = without(ranks, dropped)?;
    }
}

/// What two tails of these sizes leave.
#[inline(always)]
fn without<T: Sample, C: Count>(
    ranks: &mut impl Ranks<T, C>,
    [below, above]: [C; 2],
) -> Result<Kept<T, C>, Error> {
    let (first, last) = ranks_without(ranks.count(), below, above)?;
    Ok(Kept {
        low: ranks.at(first),
        high: ranks.at(last),
        below,
        above,
    })
}

/// How many of all the samples lie beyond each limit that the `kept` ones set.
#[inline(never)]
fn exact_tails<T: Sample, C: Count>(
    ranks: &mut impl Ranks<T, C>,
    kept: &Kept<T, C>,
    middle: Pair<T>,
    sigma: &Sigma,
) -> [C; 2] {
    let total = kept.total(ranks);
    let squares = ranks.clamped_squares(kept.low, kept.high);
    let limits = SquaredLimits::new(kept, ranks.count(), &total, squares, middle, sigma);
    [Ordering::Less, Ordering::Greater]
        .map(|side| ranks.tail(side, |sample| limits.side(sample) == side))
}

/// With k = p/q and n kept samples, x is inside if (n·q·(2x − 2·median))² ≤ 4p²·(n·Σx² − (Σx)²).
///
/// Both sides have at most twice the bits of a sample, a count and 34 more, which a `Square` holds.
struct SquaredLimits<T: Sample, C: Count> {
    middle: Pair<T>,
    len: C,
    denominator: u32,
    right_side: Int<C::Square<T>>,
}

impl<T: Sample, C: Count> SquaredLimits<T, C> {
    /// From the `total` of the `kept` samples, and the `squares` of all `count`, clamped to those.
    fn new(
        kept: &Kept<T, C>,
        count: C,
        total: &Int<C::Linear<T>>,
        mut squares: Int<C::Square<T>>,
        middle: Pair<T>,
        sigma: &Sigma,
    ) -> Self {
        let square = |sample: T| {
            let mut square = Int::ZERO;
            square.add_square(sample);
            square
        };
        let len = count - kept.below - kept.above;
        squares.subtract(&square(kept.low), kept.below);
        squares.subtract(&square(kept.high), kept.above);
        let mut spread = squares.times(len);
        spread.subtract(&total.squared(), 1_u32);
        let least = square(sigma.min_scale()).times(len).times(len);
        if is_less(&spread, &least) {
            spread = least;
        }
        let times = sigma.times;
        Self {
            middle,
            len,
            denominator: times.denominator,
            right_side: (spread.times(times.numerator).times(times.numerator)).times(4_u32),
        }
    }

    /// Whether `sample` is under the limits, within them or over them.
    fn side(&self, sample: T) -> Ordering {
        if sample.infinity().is_some() {
            return sample.key().cmp(&T::NIL.key());
        }
        let mut distance = Int::<C::Linear<T>>::ZERO;
        distance.add_value(sample, 2_u32);
        distance.subtract_value(self.middle.lower, 1_u32);
        distance.subtract_value(self.middle.upper, 1_u32);
        let is_under = distance.take_sign();
        let left_side = distance.times(self.len).times(self.denominator).squared();
        match is_less(&self.right_side, &left_side) {
            true if is_under => Ordering::Less,
            true => Ordering::Greater,
            false => Ordering::Equal,
        }
    }
}

/// For two integers of zero or more.
fn is_less<L: Limbs>(left: &Int<L>, right: &Int<L>) -> bool {
    limbs::compare(left.0.as_ref(), right.0.as_ref()).is_lt()
}
