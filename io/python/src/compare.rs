//! The test of two means, each of a row or of a tally.

use pyo3::prelude::*;
use winsor_core::Error;
use winsor_engine::groups::{self, Remarks};
use winsor_engine::{Estimate, MeanToCompare, Value, why_no_interval};

use crate::array::{AnyRows, Mask, Row, nan_policy_named, with_array};
use crate::error::{exception, fault, refusal};
use crate::question::{Question, confidence_of};
use crate::remarks::{Words, words};
use crate::tally::{AnyValues, Counts, samples_of};

/// What a comparison needs of one side. It has nothing where a NaN propagates.
#[pyclass(frozen)]
pub struct Side(pub Option<Estimate>);

#[pymethods]
impl Side {
    #[staticmethod]
    fn of_row(
        py: Python<'_>,
        row: AnyRows<'_>,
        mask: Mask<'_>,
        question: &Question,
        nan_policy: &str,
    ) -> PyResult<Self> {
        let (mean, policy) = (mean_of(question)?, nan_policy_named(nan_policy)?);
        let mask = mask.as_ref().map(|mask| mask.as_array());
        let estimate = with_array!(AnyRows, &row, row => {
            let row = Row::each(row.as_array(), mask).next().ok_or_else(|| exception(Error::Empty))?;
            py.detach(|| groups::estimate(&row, mean, question.1.exponent(), policy))
        });
        estimate.map(Self).map_err(fault)
    }

    #[staticmethod]
    fn of_tally(
        py: Python<'_>,
        values: AnyValues<'_>,
        counts: Counts<'_>,
        has_nan: bool,
        question: &Question,
    ) -> PyResult<Self> {
        let (mean, mut samples) = (
            mean_of(question)?,
            samples_of(&values, &counts, question.1.exponent(), true)?,
        );
        let estimate = py.detach(move || mean.estimate(&mut |stat| samples.answer(stat, 0)));
        Ok(Self(
            Some(estimate.map_err(exception)?).filter(|_| !has_nan),
        ))
    }

    /// The difference, the ends of its interval, t, its degrees of freedom and p.
    fn compare(
        &self,
        baseline: &Self,
        question: &Question,
        confidence: (u64, u64),
    ) -> PyResult<([f64; 6], Words)> {
        let confidence = confidence_of(confidence)?;
        let (Some(own), Some(baseline)) = (&self.0, &baseline.0) else {
            return Ok(([f64::NAN; 6], (None, None)));
        };
        let found = own.compare(baseline, confidence);
        let [low, high] = &found.ends;
        let results = [
            &found.difference,
            low,
            high,
            &found.t,
            &found.freedom,
            &found.p,
        ];
        let remarks = Remarks {
            fewest: Some(own.count.min(baseline.count)).filter(|_| found.gap.is_none()),
            ..Remarks::default()
        };
        let (_, doubt) = words(remarks, &question.0);
        let gap = found.gap.map(|error| why_no_interval(error).to_owned());
        Ok((
            results.map(Value::to_f64).map(|float| float + 0.0),
            (gap, doubt),
        ))
    }
}

pub fn mean_of(question: &Question) -> PyResult<MeanToCompare> {
    MeanToCompare::new(&question.0).map_err(refusal)
}
