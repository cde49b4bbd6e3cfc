//! Quantiles of rows whose values have weights.

use std::fmt::LowerExp;

use numpy::PyReadwriteArray2;
use numpy::ndarray::{ArrayView1, ArrayView2, ArrayViewMut2};
use pyo3::prelude::*;
use winsor_core::unstable::{check_method_takes_weights, weighted_quantile};
use winsor_io::number::{Number, to_common_scale};

use crate::array::{AnyRows, Element, Mask, NanPolicy, Row, with_array};
use crate::error::{exception, refusal, with_room};
use crate::question::{Asked, Gaps, Question};

/// There is one row of `weights` for all the `rows`, or one for each.
#[pyfunction]
pub fn weighted_quantiles(
    py: Python<'_>,
    rows: AnyRows<'_>,
    mask: Mask<'_>,
    weights: AnyRows<'_>,
    question: &Question,
    nan_policy: &str,
    mut results: PyReadwriteArray2<'_, f64>,
) -> PyResult<Option<String>> {
    let (mask, results) = (
        mask.as_ref().map(|mask| mask.as_array()),
        results.as_array_mut(),
    );
    let policy = NanPolicy::named(nan_policy)?;
    let weights: Vec<_> = with_array!(AnyRows, &weights, weights => {
        let weights = weights.as_array();
        py.detach(|| weights.rows().into_iter().map(whole_weights).collect::<PyResult<_>>())?
    });
    with_array!(AnyRows, &rows, rows => {
        let rows = rows.as_array();
        py.detach(|| answer_rows(rows, mask, &weights, &question.0, policy, results))
    })
}

/// A float counts as its shortest decimal, as it would in a file. No weight is negative or infinite.
fn whole_weights(weights: ArrayView1<'_, impl LowerExp>) -> PyResult<Vec<i128>> {
    let mut numbers: Vec<Number> = with_room(weights.len())?;
    for weight in weights {
        numbers.push(format!("{weight:e}").parse().map_err(refusal)?);
    }
    let (whole, _) = to_common_scale(&numbers).ok_or_else(|| {
        refusal(
            "the weights span more than 38 digits: pass numpy.round(weights / weights.max(), 15) instead",
        )
    })?;
    Ok(whole)
}

fn answer_rows<'a, T: Element>(
    rows: ArrayView2<'a, T>,
    mask: Option<ArrayView2<'a, bool>>,
    weights: &[Vec<i128>],
    asked: &Asked,
    policy: NanPolicy,
    mut results: ArrayViewMut2<'_, f64>,
) -> PyResult<Option<String>> {
    let &Asked::Quantiles(ref probs, method) = asked else {
        return Err(refusal("only quantiles take weights"));
    };
    check_method_takes_weights(method).map_err(|_| {
        refusal("weights need method='inverted_cdf' or method='averaged_inverted_cdf'")
    })?;
    let (mut gaps, mut pairs) = (Gaps::default(), with_room(rows.ncols())?);
    let rows = Row::each(rows, mask).zip(weights.iter().cycle());
    for ((row, weights), mut results) in rows.zip(results.rows_mut()) {
        pairs.clear();
        let has_nan =
            row.for_each_sample(|at, sample| pairs.push((sample, weights[at].unsigned_abs())));
        if has_nan && policy.propagates()? {
            results.fill(f64::NAN);
            continue;
        }
        for (result, &prob) in results.iter_mut().zip(probs) {
            let found = weighted_quantile(&mut pairs, prob, method);
            *result = (gaps.float(found.map(|found| T::location(found, 0)))).map_err(exception)?;
        }
    }
    Ok(gaps.reason())
}
