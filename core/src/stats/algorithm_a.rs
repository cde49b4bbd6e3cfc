//! The limit of ISO 13528's Algorithm A, which winsorizes again and again.
//!
//! Given which samples are clamped, the limit has a closed form. The search starts by clamping only
//! the infinities, and each round adds the samples that lie outside the limits of that form. Pulling
//! such a sample in moves both limits inwards, so none is ever released, and the search ends.

use core::ops::Range;

use crate::arith::{Int, limbs};
use crate::base::Infinity;
use crate::number::Surd;
use crate::source::{Entries, majority};
use crate::{Error, Sample};

/// The squares of 1.134 and of 1.5 times that, in millionths.
const SCALE_SQUARED: u32 = 1134 * 1134;
const REACH_SQUARED: u32 = 1701 * 1701;
const MILLION: u32 = 1_000_000;

pub fn algorithm_a<T: Sample>(samples: impl Entries<T>) -> Result<Surd<T>, Error> {
    limit(samples).map(|limit| limit.mean())
}

pub fn algorithm_a_sd<T: Sample>(samples: impl Entries<T>) -> Result<Surd<T>, Error> {
    limit(samples).map(|limit| limit.std_dev())
}

pub fn algorithm_a_u<T: Sample>(samples: impl Entries<T>) -> Result<Surd<T>, Error> {
    limit(samples).map(|limit| limit.uncertainty())
}

fn limit<T: Sample>(samples: impl Entries<T>) -> Result<Solution<T>, Error> {
    let len = samples.entries();
    let middle = samples.value(samples.index_of(samples.count() / 2));
    let ties = samples.search(0..len, |value| value.value_key() < middle.value_key())
        ..samples.search(0..len, |value| value.value_key() <= middle.value_key());
    if samples.count_in(ties) >= majority(samples.count()) {
        // The MAD is zero, so the iteration cannot start.
        return Err(Error::Undefined);
    }

    let mut kept = samples.search(0..len, |value| value.infinity() == Some(Infinity::Negative))
        ..samples.search(0..len, |value| value.infinity() != Some(Infinity::Positive));
    let (mut total, mut squares) = (Int::ZERO, Int::ZERO);
    let mut change = |range: Range<usize>, leaves: bool, total: &mut Int<T::Widest>| {
        for index in range {
            let (value, times) = (samples.value(index), samples.times(index));
            let (mut term, mut square) = (value.term(), value.square_term());
            (term.negative, square.negative) = (term.negative != leaves, leaves);
            total.add_term(&term, times);
            squares.add_term(&square, times);
        }
        squares
    };
    let mut kept_squares = change(kept.clone(), false, &mut total);
    loop {
        let counts = [0..kept.start, kept.clone(), kept.end..len].map(|run| samples.count_in(run));
        let solution = Solution::new(counts, total, &kept_squares)?;
        let start = samples.search(kept.clone(), solution.is_beyond(true));
        let is_above = solution.is_beyond(false);
        let end = samples.search(start..kept.end, move |value| !is_above(value));
        if kept == (start..end) {
            return Ok(solution);
        }
        change(kept.start..start, true, &mut total);
        kept_squares = change(end..kept.end, true, &mut total);
        kept = start..end;
    }
}

/// The x and s that come back unchanged if a samples are put at x − r, and b at x + r, with r = 1.5·s.
///
/// For m other samples of sum S, x = (S + (b − a)·r) / m, and r² = `REACH_SQUARED` · `scatter` / `slack`.
struct Solution<T: Sample> {
    /// a, m and b.
    counts: [u64; 3],
    total: Int<T::Widest>,
    /// m times the sum of the squares of the m samples, less S².
    scatter: Int<T::Widest>,
    /// m·(n − 1) − 1.701²·(m·(a + b) + (b − a)²), in millionths. It is positive.
    slack: Int<[u32; 5]>,
}

impl<T: Sample> Solution<T> {
    /// There is none if the clamped samples alone make s grow without end.
    fn new(
        counts: [u64; 3],
        total: Int<T::Widest>,
        squares: &Int<T::Widest>,
    ) -> Result<Self, Error> {
        let [below, kept, above] = counts.map(u128::from);
        let pull = kept * (below + above) + below.abs_diff(above).pow(2);
        let mut slack = Int::from_count(kept * (below + kept + above - 1)).times(MILLION);
        slack.subtract(&Int::from_count(pull), REACH_SQUARED);
        if slack.is_negative() || slack.0 == [0; 5] {
            return Err(Error::Undefined);
        }
        let mut scatter = squares.times(kept);
        scatter.subtract(&total.squared(), 1_u32);
        Ok(Self {
            counts,
            total,
            scatter,
            slack,
        })
    }

    /// The test for a finite sample to lie below x − r, or else above x + r.
    fn is_beyond(&self, is_lower: bool) -> impl Fn(T) -> bool {
        // m times that limit lies so many times r from S. A positive slack keeps a and b below m.
        let [below, kept, above] = self.counts;
        let reaches = if is_lower {
            kept + below - above
        } else {
            kept + above - below
        };
        let bound = self.reach_times(reaches);
        move |sample| {
            let mut gap = self.total;
            gap.subtract_value(sample, kept);
            gap.take_sign() != is_lower && {
                let square = gap.squared::<T::Widest>().times_long(&self.slack.0);
                limbs::compare(square.0.as_ref(), bound.0.as_ref()).is_gt()
            }
        }
    }

    /// (`factor` · r)², times the slack.
    fn reach_times(&self, factor: u64) -> Int<T::Widest> {
        (self.scatter.times(u128::from(factor).pow(2))).times(REACH_SQUARED)
    }

    fn mean(&self) -> Surd<T> {
        let ([below, kept, above], slack) = (self.counts, &self.slack.0);
        Surd {
            whole: self.total.times_long(slack),
            square: self.reach_times(below.abs_diff(above)).times_long(slack),
            subtracts_root: below > above,
            denominator: Int::from_count(kept).times_long(slack),
        }
    }

    fn std_dev(&self) -> Surd<T> {
        let slack = &self.slack.0;
        Surd {
            whole: Int::ZERO,
            square: self.scatter.times(SCALE_SQUARED).times_long(slack),
            subtracts_root: false,
            denominator: Int::from_count(1_u32).times_long(slack),
        }
    }

    /// 1.25·s / √n, as √(25·n)·s / (4·n).
    fn uncertainty(&self) -> Surd<T> {
        let count: u128 = self.counts.into_iter().map(u128::from).sum();
        let std_dev = self.std_dev();
        Surd {
            square: std_dev.square.times(25 * count),
            denominator: std_dev.denominator.times(4 * count),
            ..std_dev
        }
    }
}
