//! What is asked of each row: a statistic, or several quantiles.

use pyo3::prelude::*;
use winsor_core::{Cut, Error, Method, Prob};
use winsor_core::{LongProb, Statistics};
use winsor_engine::{DataCut, Measure, Scaled, Stat, Value, number::Packed};

use crate::error::{exception, refusal};
use crate::remarks::Remarks;

/// From this many, one copy that is partitioned for all is quicker than a pass for each.
const QUANTILES_OF_A_COPY: usize = 4;

#[derive(FromPyObject)]
pub enum CutArgument {
    Text(String),
    /// The numerator and the denominator of each side's share.
    Shares([(u32, u32); 2]),
}

impl CutArgument {
    fn cut(&self, method: &str) -> PyResult<Cut> {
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
pub struct Question {
    pub asked: Asked,
    /// A value of the samples' type, which Python has seen to.
    pub min_scale: Option<Packed>,
}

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
            None => Ok(Self::new(Asked::Stat(stat))),
        }
    }

    #[staticmethod]
    fn moving(name: &str, method: &str) -> PyResult<Self> {
        Ok(Self::new(Asked::Stat(stat_named(name, method)?)))
    }

    #[staticmethod]
    fn mean(kind: &str, cut: CutArgument, method: &str) -> PyResult<Self> {
        let stat = stat_named(&format!("{kind}:n0"), method)?;
        Ok(Self::new(Asked::Stat(
            stat.with_cut(cut.cut(method)?).map_err(refusal)?,
        )))
    }

    #[staticmethod]
    fn quantiles(probs: Vec<(u64, u64)>, method: &str) -> PyResult<Self> {
        let prob = |&(numerator, denominator): &(u64, u64)| {
            LongProb::ratio(numerator, denominator).ok_or_else(|| exception(Error::InvalidProb))
        };
        let probs = probs.iter().map(prob).collect::<PyResult<_>>()?;
        Ok(Self::new(Asked::Quantiles(probs, method_named(method)?)))
    }

    fn with_min_scale(&self, min_scale: f64) -> PyResult<Self> {
        let stat = self.statistic()?;
        if stat.threshold().is_none() && !has_fences(stat) {
            return Err(refusal(
                "min_scale is for hampel, and for fences such as mad:3 and iqr:1.5",
            ));
        }
        // Integer samples take it only in this form.
        let whole = min_scale as i64;
        let min_scale = Some(match whole as f64 == min_scale && whole < 1 << 53 {
            true => Packed::Short(whole, 0),
            false => Packed::Float(min_scale),
        });
        let asked = Asked::Stat(stat.clone().with_min_scale(min_scale));
        Ok(Self { asked, min_scale })
    }

    #[getter]
    fn measure(&self) -> &'static str {
        match self.asked.stat().map_or(Measure::Location, Stat::measure) {
            Measure::Count => "count",
            Measure::Location => "location",
            Measure::Spread => "spread",
            Measure::Variance => "variance",
            Measure::Sum => "sum",
        }
    }

    /// How many it gives for each row.
    #[getter]
    fn results(&self) -> usize {
        match &self.asked {
            Asked::Stat(_) => 1,
            Asked::Quantiles(probs, _) => probs.len(),
        }
    }

    /// Whether it sorts the samples or finds fences, which takes many times as long as the rest.
    #[getter]
    fn is_slow(&self) -> bool {
        (self.asked.stat()).is_some_and(|stat| stat.sorts() || has_fences(stat))
    }

    #[getter]
    fn sums(&self) -> bool {
        self.asked.stat().is_some_and(Stat::is_summed)
    }
}

impl Question {
    fn new(asked: Asked) -> Self {
        Self {
            asked,
            min_scale: None,
        }
    }

    pub fn statistic(&self) -> PyResult<&Stat> {
        (self.asked.stat()).ok_or_else(|| refusal("only one statistic can be asked here"))
    }
}

impl Asked {
    fn stat(&self) -> Option<&Stat> {
        match self {
            Self::Stat(stat) => Some(stat),
            Self::Quantiles(..) => None,
        }
    }

    pub fn cut(&self) -> Option<DataCut> {
        self.stat()?.data_cut()
    }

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
        source: &mut (impl Statistics<T> + ?Sized),
        counts: [u64; 2],
        results: &mut [f64],
        remarks: &mut Remarks,
    ) -> Result<(), Error> {
        let (probs, method) = match self {
            Self::Stat(stat) => {
                let result = remarks.ask(stat, source, counts);
                results[0] = remarks.float(result)?;
                return Ok(());
            }
            Self::Quantiles(probs, method) => (probs, *method),
        };
        let mut places = results.iter_mut();
        let mut write = |result| {
            *places.next().expect("a place for each") = remarks.float(result)?;
            Ok(())
        };
        let located = |result: Result<_, _>| result.map(|location| T::location(location, 0));
        match probs[..] {
            // This one aims its first pass.
            [prob] => write(located(source.quantile(prob, method))),
            _ if counts[0] == 0 => probs.iter().try_for_each(|_| write(Err(Error::Empty))),
            _ => source.for_each_quantile(probs, method, |one| write(located(one))),
        }
    }
}

/// The least of two zeros would depend on a sign that a tally does not keep, so zero has none.
#[inline(always)]
pub fn float_of(value: &Value) -> f64 {
    value.to_f64() + 0.0
}

fn has_fences(stat: &Stat) -> bool {
    stat.cut().and_then(Cut::fence_scale).is_some()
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
