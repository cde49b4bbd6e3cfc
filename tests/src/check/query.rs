//! The questions that can be put to a slice of samples.

use winsor_core::{Method, Prob};

use super::{Subject, Tape};
use crate::oracle::{Cut, Ratio};

/// A public function of the same name, with its parameters.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "the variants mirror the library's functions")]
pub enum Query {
    Select(usize),
    Min,
    Max,
    Median,
    Quantile(Ratio, Method),
    TrimmedMean(Cut),
    WinsorizedMean(Cut),
    Mad,
    MadNormal,
    Quantiles([Ratio; 3], Method),
    Iqr(Method),
    Sum,
    Mean,
    Variance,
    StdDev,
    WinsorizedVariance(Cut),
    TrimmedMeanVariance(Cut),
    TrimmedMeanSe(Cut),
    Tails(Cut),
    Winsorize(Cut),
    Judge(Cut),
}

impl Query {
    /// One query for each function, with parameters that suit `count` samples.
    pub fn each<T: Subject>(tape: &mut Tape, count: usize) -> Vec<Self> {
        let mut queries = Self::each_of_a_source::<T>(tape, count);
        queries.extend([
            Self::Winsorize(tape.cut_of::<T>(count)),
            Self::Judge(tape.cut_of::<T>(count)),
        ]);
        queries
    }

    /// One query for each method that every source has.
    pub fn each_of_a_source<T: Subject>(tape: &mut Tape, count: usize) -> Vec<Self> {
        vec![
            Self::Select(tape.up_to(count)),
            Self::Min,
            Self::Max,
            Self::Mean,
            Self::Median,
            Self::Quantile(tape.probability(count), tape.pick(Method::ALL)),
            Self::TrimmedMean(tape.cut_of::<T>(count)),
            Self::WinsorizedMean(tape.cut_of::<T>(count)),
            Self::Mad,
            Self::MadNormal,
            Self::Iqr(tape.pick(Method::ALL)),
            Self::Variance,
            Self::StdDev,
            Self::Quantiles(
                [(); 3].map(|()| tape.probability(count)),
                tape.pick(Method::ALL),
            ),
            Self::Sum,
            Self::WinsorizedVariance(tape.cut_of::<T>(count)),
            Self::TrimmedMeanVariance(tape.cut_of::<T>(count)),
            Self::TrimmedMeanSe(tape.cut_of::<T>(count)),
            Self::Tails(tape.cut_of::<T>(count)),
        ]
    }
}

impl From<Ratio> for Prob {
    fn from(ratio: Ratio) -> Self {
        match ratio {
            Ratio(percent, 100) => Self::percent(percent),
            Ratio(numerator, denominator) => Self::ratio(numerator, denominator),
        }
    }
}

/// Uses the most specific constructor, so that each of them is checked.
impl From<Cut> for winsor_core::Cut {
    fn from(cut: Cut) -> Self {
        match cut {
            Cut::Counts(low, high) if low == high => Self::count(low),
            Cut::Counts(low, high) => Self::counts(low, high),
            Cut::Shares(low, high, rounding) => {
                let cut = match low {
                    _ if low != high => Self::shares(low.into(), high.into()),
                    Ratio(percent, 100) => Self::percent(percent),
                    _ => Self::share(low.into()),
                };
                match rounding {
                    winsor_core::Rounding::Floor => cut,
                    _ => cut.with_rounding(rounding),
                }
            }
            Cut::Between(low, high, method) => Self::between(low.into(), high.into(), method),
            Cut::MadFences(k) => Self::mad_fences(k.0, k.1),
            Cut::IqrFences(k, method) => Self::iqr_fences(k.0, k.1, method),
            Cut::Sigma(k, rounds) => Self::sigma_clip(k.0, k.1).with_rounds(rounds),
            Cut::At(_, cut) => cut,
        }
    }
}
