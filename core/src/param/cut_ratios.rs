//! The numbers of a cut, for arithmetic outside this crate.

use core::num::NonZeroU32;

use super::cut::Rule;
use super::{Cut, FenceScale, Method, Prob, Reach, Sigma};

/// The numbers of a cut, each as a numerator and a denominator.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CutRatios {
    /// The low and the high share.
    Shares([(u32, u32); 2]),
    /// The probabilities of the two limits.
    Percentiles([(u32, u32); 2], Method),
    /// How many times the scale the fences reach.
    Fences((u32, u32), FenceScale),
    /// How many standard deviations sigma clipping reaches, and its most rounds.
    Sigma((u32, u32), NonZeroU32),
}

impl Cut {
    /// Its numbers, for a caller that applies it in arithmetic of its own. Counts and fixed limits have none.
    #[doc(hidden)]
    pub fn ratios(self) -> Option<CutRatios> {
        let both = |probs: [Prob; 2]| probs.map(|prob| (prob.numerator, prob.denominator));
        match self.0 {
            Rule::Shares(low, high, _) => Some(CutRatios::Shares(both([low, high]))),
            Rule::Between(low, high, method) => {
                Some(CutRatios::Percentiles(both([low, high]), method))
            }
            Rule::Fences(Reach { times, scale, .. }) => Some(CutRatios::Fences(
                (times.numerator, times.denominator),
                scale,
            )),
            Rule::Sigma(Sigma { times, rounds, .. }) => Some(CutRatios::Sigma(
                (times.numerator, times.denominator),
                rounds,
            )),
            Rule::Counts(..) | Rule::At(_) => None,
        }
    }
}
