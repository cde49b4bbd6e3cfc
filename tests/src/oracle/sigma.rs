//! Sigma clipping, straight from its definition.

use num_bigint::BigInt;
use num_traits::Zero;
use winsor_core::Error;

use super::{Answer, Ratio, Real};

/// A sample in some unit that makes all of them whole, and its count or weight above zero.
pub(super) type Entry = (Real<BigInt>, BigInt);

/// The places of the lowest and the highest of the ascending `entries` within the last limits.
pub(super) fn kept_ends(entries: &[Entry], k: Ratio, rounds: u32) -> Answer<[usize; 2]> {
    let finite = (entries.iter()).filter_map(|(sample, weight)| Some((sample.finite()?, weight)));
    let mut kept = Vec::from_iter(finite);
    let mut limits = Limits::of(&kept, k)?;
    for _ in 1..rounds {
        let before = kept.len();
        kept.retain(|(sample, _)| limits.enclose(sample));
        if kept.len() == before {
            break;
        }
        limits = Limits::of(&kept, k)?;
    }
    let is_inside = |entry: &Entry| entry.0.finite().is_some_and(|own| limits.enclose(own));
    let first = entries.iter().position(is_inside);
    let ends = first.zip(entries.iter().rposition(is_inside));
    ends.map(Into::into).ok_or(Error::NothingLeft)
}

struct Limits {
    doubled_median: BigInt,
    /// The square of twice the distance to each limit, as a numerator and a denominator.
    reach: (BigInt, BigInt),
}

impl Limits {
    fn of(kept: &[(&BigInt, &BigInt)], k: Ratio) -> Answer<Self> {
        let n: BigInt = kept.iter().map(|pair| pair.1).sum();
        let at = |rank: BigInt| {
            let mut so_far = BigInt::zero();
            let found = kept.iter().find(|pair| {
                so_far += pair.1;
                so_far > rank
            });
            found.map(|pair| pair.0).ok_or(Error::NothingLeft)
        };
        let doubled_median = at((&n - 1) / 2)? + at(&n / 2)?;
        let total: BigInt = kept.iter().map(|&(sample, weight)| sample * weight).sum();
        // Each deviation from the mean is taken n times, which makes the variance this over n³.
        let squares: BigInt = (kept.iter())
            .map(|&(sample, weight)| (sample * &n - &total).pow(2) * weight)
            .sum();
        Ok(Self {
            doubled_median,
            reach: (squares * 4 * k.0 * k.0, n.pow(3) * k.1 * k.1),
        })
    }

    fn enclose(&self, sample: &BigInt) -> bool {
        (sample + sample - &self.doubled_median).pow(2) * &self.reach.1 <= self.reach.0
    }
}
