//! What is asked of each row: a statistic, or several quantiles.

use pyo3::prelude::*;
use winsor_core::unstable::{LongProb, Sortable, stats};
use winsor_core::{Cut, Error, Method, Prob};
use winsor_io::unstable::{Scaled, Stat, Value, is_no_result};

use crate::error::{exception, refusal};

/// From this many, one copy that is partitioned for all is quicker than a pass for each.
const QUANTILES_OF_A_COPY: usize = 4;

#[derive(FromPyObject)]
pub enum CutArgument {
    Text(String),
    /// The numerator and the denominator of each side's share.
    Shares([(u32, u32); 2]),
}

impl CutArgument {
    pub fn cut(&self, method: &str) -> PyResult<Cut> {
        let cut = match self {
            Self::Text(text) => text.parse().map_err(|why| invalid("cut", text, why))?,
            Self::Shares([low, high]) => {
                Cut::shares(Prob::ratio(low.0, low.1), Prob::ratio(high.0, high.1))
            }
        };
        cut.check().map_err(exception)?;
        Ok(cut.with_method(method_named(method)?))
    }
}

#[pyclass(frozen)]
pub struct Question(pub Asked);

pub enum Asked {
    Stat(Stat),
    Quantiles(Vec<LongProb>, Method),
}

#[pymethods]
impl Question {
    #[staticmethod]
    fn stat(name: &str, method: &str) -> PyResult<Self> {
        let stat = stat_named(name, method)?;
        match stat.threshold() {
            Some(_) => Err(refusal(format_args!(
                "{name} filters a series, so give it to winsor.rolling"
            ))),
            None => Ok(Self(Asked::Stat(stat))),
        }
    }

    #[staticmethod]
    fn moving(name: &str, method: &str) -> PyResult<Self> {
        Ok(Self(Asked::Stat(stat_named(name, method)?)))
    }

    #[staticmethod]
    fn mean(kind: &str, cut: CutArgument, method: &str) -> PyResult<Self> {
        let stat = stat_named(&format!("{kind}:n0"), method)?;
        Ok(Self(Asked::Stat(stat.with_cut(cut.cut(method)?).map_err(refusal)?)))
    }

    #[staticmethod]
    fn quantiles(probs: Vec<(u64, u64)>, method: &str) -> PyResult<Self> {
        let prob = |&(numerator, denominator): &(u64, u64)| {
            LongProb::ratio(numerator, denominator).ok_or_else(|| exception(Error::InvalidProb))
        };
        let probs = probs.iter().map(prob).collect::<PyResult<_>>()?;
        Ok(Self(Asked::Quantiles(probs, method_named(method)?)))
    }

    #[getter]
    fn is_count(&self) -> bool {
        self.0.only_counts()
    }
}

impl Question {
    pub fn statistic(&self) -> PyResult<&Stat> {
        match &self.0 {
            Asked::Stat(stat) => Ok(stat),
            Asked::Quantiles(..) => Err(refusal("only one statistic can be asked here")),
        }
    }
}

impl Asked {
    /// Whether it is as quick when the samples may not be reordered.
    pub fn suits_reading(&self) -> bool {
        match self {
            Self::Stat(stat) => !stat.needs_mad(),
            Self::Quantiles(probs, _) => probs.len() < QUANTILES_OF_A_COPY,
        }
    }

    /// Whether it looks at no sample, and so cannot notice a NaN.
    pub fn only_counts(&self) -> bool {
        matches!(self, Self::Stat(stat) if stat.is_count())
    }

    /// Writes each result. The `counts` are those of the samples and of the missing values.
    pub fn answer<T: Scaled>(
        &self,
        source: &mut (impl Sortable<T> + ?Sized),
        counts: [u64; 2],
        results: &mut [f64],
        gaps: &mut Gaps,
    ) -> Result<(), Error> {
        let mut places = results.iter_mut();
        let mut write = |result| {
            *places.next().expect("a place for each") = gaps.float(result)?;
            Ok(())
        };
        let located = |result: Result<_, _>| result.map(|location| T::location(location, 0));
        match self {
            Self::Stat(stat) => write(stat.ask(source, counts, 0)),
            Self::Quantiles(probs, method) => match probs[..] {
                // This one aims its first pass.
                [prob] => write(located(stats::quantile(source, prob, *method))),
                _ if counts[0] == 0 => probs.iter().try_for_each(|_| write(Err(Error::Empty))),
                _ => stats::for_each_quantile(source, probs, *method, |one| write(located(one))),
            },
        }
    }
}

/// Remembers why the first result that is missing is so.
#[derive(Default)]
pub struct Gaps(Option<Error>);

impl Gaps {
    /// NaN stands for no result.
    #[inline(always)]
    pub fn float(&mut self, result: Result<Value, Error>) -> Result<f64, Error> {
        match result {
            Ok(value) => Ok(float_of(&value)),
            Err(error) => self.note(error).map(|()| f64::NAN),
        }
    }

    /// It gives back an error that says more than that these samples have no result.
    pub fn note(&mut self, error: Error) -> Result<(), Error> {
        if !is_no_result(error) {
            return Err(error);
        }
        self.0.get_or_insert(error);
        Ok(())
    }

    pub fn reason(&self) -> Option<String> {
        self.0.map(|error| error.to_string())
    }
}

/// The least of two zeros would depend on a sign that a tally does not keep, so zero has none.
#[inline(always)]
pub fn float_of(value: &Value) -> f64 {
    value.to_f64() + 0.0
}

fn stat_named(name: &str, method: &str) -> PyResult<Stat> {
    let stat: Stat = name
        .parse()
        .map_err(|why| invalid("statistic", name, why))?;
    Ok(stat.with_method(method_named(method)?))
}

fn method_named(name: &str) -> PyResult<Method> {
    name.parse().map_err(|why| invalid("method", name, why))
}

fn invalid(what: &str, text: &str, why: impl std::fmt::Display) -> PyErr {
    refusal(format_args!("invalid {what} {text:?}: {why}"))
}
