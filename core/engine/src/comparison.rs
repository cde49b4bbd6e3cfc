//! Yuen's test of two trimmed means. Without a cut it is Welch's.

use winsor_core::Error;

use crate::distribution::{Confidence, student};
use crate::statistic::{Answers, count_of, cut_of_mean, standard_error};
use crate::{DataCut, Refusal, Statistic, Value, is_no_result};

/// A plain mean, or one that is trimmed by a share or a count.
#[derive(Clone, Copy, Debug)]
pub struct MeanToCompare(DataCut);

/// All that a comparison needs of one group.
#[derive(Clone, Debug)]
pub struct Estimate {
    /// How many samples it has.
    pub count: u64,
    /// It is exact, also for floats.
    mean: Value,
    /// Yuen's standard error and its degrees of freedom, or why there is none.
    error: Result<(f64, f64), Error>,
}

/// How one group differs from another.
#[derive(Clone, Debug)]
pub struct Comparison {
    /// The one mean less the other.
    pub difference: Value,
    /// The confidence interval of that.
    pub ends: [Value; 2],
    /// The difference over its standard error.
    pub t: Value,
    /// The degrees of freedom of `t`.
    pub freedom: Value,
    /// The two-sided p-value.
    pub p: Value,
    /// Why all but the difference are missing, if they are. [`why_no_interval`](crate::why_no_interval) has its words.
    pub gap: Option<Error>,
}

impl MeanToCompare {
    /// The mean that `statistic` is.
    ///
    /// # Errors
    ///
    /// It is none that can be compared.
    pub fn new(statistic: &Statistic) -> Result<Self, Refusal> {
        let refusal = || {
            format!(
                "{statistic} cannot be compared; the test is for mean, and for trim:20% and the like"
            )
        };
        Ok(Self(cut_of_mean(statistic)?.ok_or_else(refusal)?))
    }

    /// That of the samples that `answer` speaks for, which must have no weights.
    ///
    /// # Errors
    ///
    /// Any of `answer` that [`Value::or_none`] does not take for a result.
    pub fn estimate(self, answer: Answers<'_>) -> Result<Estimate, Error> {
        let (Self(own), count) = (self, count_of(answer)?);
        let mean = Value::or_none(answer(&Statistic::UnroundedMean(own)))?;
        let error = match standard_error(own, count, answer) {
            Err(error) if !is_no_result(error) => return Err(error),
            Err(error) => Err(error),
            Ok((error, kept)) => {
                // The winsorized variance is n·(share·error)². Yuen's squared error is that times
                // (n − 1) / (h·(h − 1)), for h kept samples.
                let (part, whole) = own.cut.nominal_kept_share(count)?;
                let pairs = |count: u64| count as f64 * (count - 1) as f64;
                let factor = part as f64 / whole as f64 * (pairs(count) / pairs(kept)).sqrt();
                Ok((error * factor, (kept - 1) as f64))
            }
        };
        Ok(Estimate { count, mean, error })
    }
}

impl Estimate {
    /// The mean, as its statistic gives it.
    pub fn mean(&self) -> Value {
        self.mean.rounded()
    }

    /// Tests how it differs from `baseline`.
    pub fn compare(&self, baseline: &Self, confidence: Confidence) -> Comparison {
        let mut comparison = Comparison {
            difference: self.mean.minus(&baseline.mean),
            ends: [Value::None, Value::None],
            t: Value::None,
            freedom: Value::None,
            p: Value::None,
            gap: None,
        };
        match self.error_beside(baseline) {
            Err(error) => comparison.gap = Some(error),
            Ok((error, freedom)) => {
                let t = match comparison.difference.to_f64() {
                    difference if difference.is_finite() => difference / error,
                    // Two floats can lie further apart than any float says.
                    _ => self.mean.to_f64() / error - baseline.mean.to_f64() / error,
                };
                let reach = student::critical(confidence, freedom) * error;
                comparison.ends = comparison.difference.plus_and_minus(reach);
                [comparison.t, comparison.freedom, comparison.p] =
                    [t, freedom, student::two_tails(t, freedom)].map(Value::Float);
            }
        }
        comparison
    }

    /// The standard error of the difference, and Welch's degrees of freedom.
    fn error_beside(&self, other: &Self) -> Result<(f64, f64), Error> {
        let both = [self.error?, other.error?];
        let total = libm::hypot(both[0].0, both[1].0);
        if total == 0.0 || total.is_infinite() {
            return Err(Error::Undefined);
        }
        // The errors are squared only as shares of the total, which cannot overflow.
        let [own, its] = both.map(|(error, freedom)| {
            let share = (error / total) * (error / total);
            share * share / freedom
        });
        Ok((total, 1.0 / (own + its)))
    }
}
