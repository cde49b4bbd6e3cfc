//! A whole column as pairs of a value and its count or weight, ready for `winsor-core`.

use winsor_core::{Cumulative, Error, Extended};

use super::{Samples, Scaled, Stat, Value, Weighing};

/// Pairs are few, so the widest integer serves for all.
pub enum Tallied {
    Exact(Pairs<Extended>),
    /// The values span too many digits for that.
    Floats(Pairs<f64>),
}

/// Evaluates `$body` with `$pairs` bound to the [`Pairs`] inside a [`Tallied`].
#[macro_export]
macro_rules! with_pairs {
    ($tallied:expr, $pairs:ident => $body:expr) => {
        match &mut $tallied {
            $crate::Tallied::Exact($pairs) => $body,
            $crate::Tallied::Floats($pairs) => $body,
        }
    };
}

pub struct Pairs<T> {
    pub amounts: Amounts<T>,
    /// Each value is its sample times ten to this power.
    pub exponent: i32,
    /// How many values there are, and how many were missing.
    pub counts: [u64; 2],
}

pub enum Amounts<T> {
    Counts(Cumulative<T, Vec<(T, u64)>>),
    /// In units of ten to this power.
    Weights(Vec<(T, u128)>, i32),
}

impl<T: Scaled> Pairs<T> {
    pub fn evaluate(&mut self, stat: &Stat) -> Result<Value, Error> {
        match &mut self.amounts {
            Amounts::Counts(counts) => stat.evaluate(&mut &*counts, self.counts, self.exponent),
            Amounts::Weights(pairs, _) => stat.evaluate_weighted(pairs, self.counts, self.exponent),
        }
    }
}

impl Samples {
    /// Whether some values are not in the list, or have counts or weights.
    pub fn has_tally(&self) -> bool {
        self.tally.is_some()
    }

    /// One statistic, with or without a tally. It reorders the samples.
    pub fn evaluate_any(&mut self, stat: &Stat) -> Result<Value, Error> {
        if !self.has_tally() {
            return self.evaluate(stat);
        }
        with_pairs!(self.tallied()?, pairs => pairs.evaluate(stat))
    }

    /// All its values as pairs.
    pub fn tallied(&self) -> Result<Tallied, Error> {
        Ok(match self.common_scale() {
            Some(exponent) => Tallied::Exact(self.pairs(exponent)?),
            None => Tallied::Floats(self.pairs(0)?),
        })
    }

    fn pairs<T: Scaled>(&self, exponent: i32) -> Result<Pairs<T>, Error> {
        let sample =
            |number| T::from_number(&number, exponent).expect("the scale was chosen for it");
        let pairs = self
            .amounts()
            .map(|(number, amount)| (sample(number), amount));
        let amounts = match self.tally.as_ref().and_then(|tally| tally.total) {
            Some(total) if total.weighing == Weighing::Weights => {
                Amounts::Weights(pairs.collect(), total.exponent)
            }
            _ => {
                let mut counts =
                    Vec::from_iter(pairs.map(|(sample, count)| (sample, count as u64)));
                // Unlike the core's, this sort may take memory, and gains from the order of the counters.
                counts
                    .sort_by(|left, right| left.0.partial_cmp(&right.0).expect("no sample is NaN"));
                Amounts::Counts(Cumulative::new(counts)?)
            }
        };
        Ok(Pairs {
            amounts,
            exponent,
            counts: [self.count(), self.missing],
        })
    }
}
