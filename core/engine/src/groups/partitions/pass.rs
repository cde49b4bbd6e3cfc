//! How many passes a statistic takes, and what each fetches.
//!
//! A scheduler wants all its tasks before any data is read, so this goes by the statistic alone.

use serde::{Deserialize, Serialize};
use winsor_core::CutRatios;

use crate::{Measure, Statistic};

/// Brackets hold a fixed share of the samples, which from so many partitions would burden the one task
/// that merges them. A further pass then narrows them first.
const NARROWING_FROM: usize = 1 << 10;
/// Sigma clipping gets a pass for each round, up to so many.
const MOST_ROUNDS: u32 = 20;

/// Ranges of keys, which ascend and do not touch.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Brackets(Vec<[u64; 2]>);

impl Brackets {
    /// Those that cover the same keys as these `ranges`.
    pub(super) fn covering(ranges: impl Iterator<Item = [u64; 2]>) -> Self {
        let mut ranges = Vec::from_iter(ranges);
        ranges.sort_unstable();
        ranges.dedup_by(|next, first| {
            let touches = next[0] <= first[1].saturating_add(1);
            if touches {
                first[1] = first[1].max(next[1]);
            }
            touches
        });
        Self(ranges)
    }
}

/// One reading of all the partitions.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pass {
    reach: Reach,
    /// Whether it keeps only a sketch of the samples that it reaches, and no tally.
    pub(super) thins: bool,
    /// Of the other samples, it adds up none, the values, or their squares too.
    pub(super) powers: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Reach {
    Nothing,
    Everything,
    Wanted,
    /// Everything, of a group that still wants anything.
    Rest,
}

impl Pass {
    /// The passes after which a `statistic` has its result, or else its cut has `only_limits`.
    pub fn all(statistic: &Statistic, only_limits: bool, partitions: usize) -> Vec<Self> {
        use Statistic::*;
        let pass = |reach, thins, powers| Self {
            reach,
            thins,
            powers,
        };
        let cut = statistic.cut().and_then(|own| own.cut.ratios());
        let powers = match (statistic, cut) {
            _ if only_limits => 0,
            (StdDev | TrimmedMeanSe(_) | IntervalEnd(..), _) | (_, Some(CutRatios::Sigma(..))) => 2,
            _ if statistic.measure() == Measure::Variance => 2,
            _ => statistic.sums().into(),
        };
        if matches!(statistic, Count | Missing | Min | Max | Sum | Mean | StdDev) {
            return vec![pass(Reach::Nothing, false, powers)];
        } else if statistic.sorts() {
            return vec![pass(Reach::Everything, false, 0)];
        }
        // Ranks take one stage, and so does the MAD. Limits that are worked out from those take another.
        let stages = match cut {
            Some(CutRatios::Fences(..)) => 2,
            Some(CutRatios::Sigma(_, rounds)) => rounds.get().min(MOST_ROUNDS) + 2,
            _ => 1,
        };
        let mut passes = vec![pass(Reach::Everything, true, 0)];
        for _ in 0..stages {
            passes.extend((partitions >= NARROWING_FROM).then(|| pass(Reach::Wanted, true, 0)));
            passes.push(pass(Reach::Wanted, false, powers));
        }
        // A guess may make a round seem the last, so only for sigma clipping is no number of stages sure.
        if let Some(CutRatios::Sigma(..)) = cut {
            passes.push(pass(Reach::Rest, false, 0));
        }
        passes
    }

    /// Whether it goes by what earlier passes found.
    pub fn is_later(self) -> bool {
        matches!(self.reach, Reach::Wanted | Reach::Rest)
    }

    /// The ranges of keys that it fetches, unless the group needs nothing more.
    pub(super) fn brackets(self, wanted: Option<&Brackets>) -> Option<&[[u64; 2]]> {
        const ALL: &[[u64; 2]] = &[[0, u64::MAX]];
        match self.reach {
            Reach::Nothing => Some(&[]),
            Reach::Everything => Some(ALL),
            Reach::Wanted => wanted.map(|own| &own.0[..]),
            Reach::Rest => wanted.map(|_| ALL),
        }
    }
}
