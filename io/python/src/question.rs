//! What is asked of each row: a statistic, with the parameters that Python gave.
//!
//! A probability is a `LongProb` of 60-bit parts, which holds the simplest fraction of any float but
//! the tiniest. For any other, Python asks for its two neighbours, which must give the same result.

use std::sync::Arc;

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};
use winsor_core::{Cut, Error, LongProb, Method, Prob};
use winsor_engine::number::{Number, Packed};
use winsor_engine::{Confidence, DataCut, Interval, Measure, Statistic, groups::Unit};

use crate::error::{exception, refusal};
use crate::fixed::Fixed;

#[derive(FromPyObject)]
enum CutArgument {
    Text(String),
    /// The numerator and the denominator of each side's share.
    Shares([(u32, u32); 2]),
}

impl CutArgument {
    fn cut(&self, method: &Bound<'_, PyAny>) -> PyResult<DataCut> {
        let cut = match self {
            Self::Text(text) => text.parse().map_err(|why| invalid("cut", text, why))?,
            Self::Shares([low, high]) => {
                let [low, high] = [low, high].map(|share| Prob::ratio(share.0, share.1));
                DataCut::new(Cut::shares(low, high), None)
            }
        };
        cut.cut.check().map_err(exception)?;
        Ok(cut.with_method(method_named(method)?))
    }
}

/// The last field is how it was made, if by a call that pickle can repeat.
#[pyclass(frozen, module = "winsor._native")]
pub struct Question(pub Statistic, pub Unit, pub Option<Origin>);

/// The name of a method of the class, and its arguments.
pub struct Origin(&'static str, Py<PyTuple>);

impl Question {
    fn made<'py>(
        py: Python<'py>,
        statistic: Statistic,
        method: &'static str,
        arguments: impl IntoPyObject<'py, Output = Bound<'py, PyTuple>, Error = PyErr>,
    ) -> PyResult<Self> {
        let origin = Origin(method, arguments.into_pyobject(py)?.unbind());
        Ok(Self(statistic, Unit::ONE, Some(origin)))
    }
}

type Text<'a, 'py> = &'a Bound<'py, PyString>;

#[pymethods]
impl Question {
    #[staticmethod]
    fn stat<'py>(name: Text<'_, 'py>, method: &Bound<'py, PyAny>) -> PyResult<Self> {
        let question = Self::moving(name, method)?;
        if question.filters() {
            return Err(refusal(format_args!(
                "{name} filters a series, so give it to winsor.rolling"
            )));
        }
        Ok(question)
    }

    #[staticmethod]
    fn moving<'py>(name: Text<'_, 'py>, method: &Bound<'py, PyAny>) -> PyResult<Self> {
        let text = name.to_str()?;
        let mut statistic: Statistic = text
            .parse()
            .map_err(|why| invalid("statistic", text, why))?;
        statistic.set_method(method_named(method)?);
        Self::made(name.py(), statistic, "moving", (name, method))
    }

    #[staticmethod]
    fn trimmed_mean<'py>(cut: &Bound<'py, PyAny>, method: &Bound<'py, PyAny>) -> PyResult<Self> {
        let statistic = Statistic::TrimmedMean(cut.extract::<CutArgument>()?.cut(method)?);
        Self::made(cut.py(), statistic, "trimmed_mean", (cut, method))
    }

    #[staticmethod]
    fn winsorized_mean<'py>(cut: &Bound<'py, PyAny>, method: &Bound<'py, PyAny>) -> PyResult<Self> {
        let statistic = Statistic::WinsorizedMean(cut.extract::<CutArgument>()?.cut(method)?);
        let statistic = statistic.checked().map_err(refusal)?;
        Self::made(cut.py(), statistic, "winsorized_mean", (cut, method))
    }

    #[staticmethod]
    fn quantiles<'py>(probs: &Bound<'py, PyAny>, method: &Bound<'py, PyAny>) -> PyResult<Self> {
        let prob = |(numerator, denominator): (u64, u64)| {
            LongProb::ratio(numerator, denominator).ok_or_else(|| exception(Error::InvalidProb))
        };
        let each = probs.extract::<Vec<_>>()?.into_iter().map(prob);
        let statistic = Statistic::Quantiles(each.collect::<PyResult<_>>()?, method_named(method)?);
        Self::made(probs.py(), statistic, "quantiles", (probs, method))
    }

    /// That for the lower or the upper end of its interval.
    fn interval_end(
        own: &Bound<'_, Self>,
        confidence: (u64, u64),
        is_upper: bool,
    ) -> PyResult<Self> {
        let interval = Interval::new(&own.get().0, confidence_of(confidence)?);
        let end = Statistic::IntervalEnd(Arc::new(interval.map_err(refusal)?), is_upper.into());
        Self::made(own.py(), end, "interval_end", (own, confidence, is_upper))
    }

    /// Dask's workers get it by pickle.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, &Py<PyTuple>)> {
        let Origin(method, arguments) =
            (self.2.as_ref()).ok_or_else(|| refusal("a question in a unit cannot be pickled"))?;
        Ok((py.get_type::<Self>().getattr(*method)?, arguments))
    }

    /// For integer samples that stand for themselves times ten to the `exponent`.
    fn in_tens(&self, exponent: i32) -> Self {
        Self(self.0.clone(), Unit::Tens(exponent), None)
    }

    /// For integer samples whose results are whole too.
    fn in_ticks(&self) -> Self {
        // The engine has a standard deviation only as a float, but its square exactly.
        let variance = Statistic::WinsorizedVariance(DataCut::new(Cut::count(0), None));
        match self.0 {
            Statistic::StdDev => Self(variance, Unit::RootInTicks, None),
            _ => Self(self.0.clone(), Unit::Tick, None),
        }
    }

    /// Python has seen to it that the samples' type holds `min_scale`.
    fn with_min_scale(&self, min_scale: f64) -> PyResult<Self> {
        // Integer samples take it only as a whole number.
        let whole = min_scale as i64;
        let min_scale = match whole as f64 == min_scale && whole < 1 << 53 {
            true => Packed::Short(whole, self.1.exponent()),
            false => Packed::Float(min_scale),
        };
        let mut statistic = self.0.clone();
        if !statistic.set_min_scale(min_scale) {
            return Err(refusal(
                "min_scale is for hampel, and for the cuts mad:3, iqr:1.5 and sigma:3",
            ));
        }
        Ok(Self(statistic, self.1, None))
    }

    /// With the limits of one `group` in place of its cut, if that has any.
    fn within(&self, fixed: &Fixed, group: usize) -> Option<Self> {
        let cut = (*fixed.0.get(group.checked_rem(fixed.0.len())?)?)?;
        Some(Self(self.0.with_cut(cut), self.1, None))
    }

    /// The limits of its cut as text, if they are fixed.
    #[getter]
    fn fixed(&self) -> Option<[String; 2]> {
        let limits = self.0.cut()?.fixed()?;
        Some(limits.map(|limit| Number::from(limit).to_string()))
    }

    #[getter]
    fn measure(&self) -> &'static str {
        match self.0.measure() {
            Measure::Count => "count",
            Measure::Location => "location",
            Measure::Spread => "spread",
            Measure::Variance => "variance",
            Measure::Sum => "sum",
        }
    }

    /// Whether its cut leaves the low side alone, and the high one, whatever the samples.
    #[getter]
    fn open_sides(&self) -> (bool, bool) {
        (self.0.cut())
            .map_or([false; 2], |own| own.cut.open_sides())
            .into()
    }

    /// How many it gives for each row.
    #[getter]
    fn results(&self) -> usize {
        self.0.results()
    }

    /// Whether it sorts the samples or finds their scale, which takes many times as long as the rest.
    #[getter]
    fn is_slow(&self) -> bool {
        self.0.sorts() || (self.0.cut()).is_some_and(|own| own.cut.has_scale())
    }

    #[getter]
    fn sums(&self) -> bool {
        self.0.sums()
    }

    /// Whether it replaces spikes, and passes other values through.
    #[getter]
    fn filters(&self) -> bool {
        self.0.filter().is_some()
    }
}

pub fn confidence_of((numerator, denominator): (u64, u64)) -> PyResult<Confidence> {
    Confidence::ratio(numerator, denominator)
        .ok_or_else(|| refusal("confidence must lie from 0.5 to under 1: give 95% as 0.95"))
}

fn method_named(name: &Bound<'_, PyAny>) -> PyResult<Method> {
    let no_text = |_| PyTypeError::new_err("method must be text, such as \"linear\" or \"7\"");
    let name = name.cast::<PyString>().map_err(no_text)?.to_str()?;
    name.parse().map_err(|why| invalid("method", name, why))
}

fn invalid(what: &str, text: &str, why: impl std::fmt::Display) -> PyErr {
    refusal(format_args!("invalid {what} {text:?}: {why}"))
}
