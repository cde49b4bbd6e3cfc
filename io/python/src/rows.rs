//! The rows of an array as the engine's groups.

use numpy::PyReadwriteArray2;
use pyo3::prelude::*;
use winsor_engine::groups;

use crate::array::{AnyRows, Mask, Row, any_array, nan_policy_named, with_array};
use crate::error::{fault, refusal};
use crate::question::Question;
use crate::remarks::{Words, words};
use crate::stop::Stop;

/// A caller has no way to limit the threads, so a call takes only its own.
const THREADS: usize = 1;

any_array!(OwnRows, PyReadwriteArray2);

#[pyfunction]
pub fn reduce(
    py: Python<'_>,
    rows: AnyRows<'_>,
    mask: Mask<'_>,
    question: &Question,
    nan_policy: &str,
    mut results: PyReadwriteArray2<'_, f64>,
    stop: &Stop,
) -> PyResult<Words> {
    let (mask, results) = (
        mask.as_ref().map(|mask| mask.as_array()),
        results.as_slice_mut()?,
    );
    let (statistic, policy) = (&question.0, nan_policy_named(nan_policy)?);
    let remarks = with_array!(AnyRows, &rows, rows => {
        let rows = stop.until_set(Row::each(rows.as_array(), mask));
        py.detach(|| groups::answer(rows, statistic, policy, THREADS, results))
    });
    stop.check()?;
    Ok(words(remarks.map_err(fault)?, statistic))
}

/// Clamps `rows` where they are, by the cut of `question`. They and the mask are in C's order.
#[pyfunction]
pub fn winsorize(
    py: Python<'_>,
    mut rows: OwnRows<'_>,
    mask: Mask<'_>,
    question: &Question,
    nan_policy: &str,
    stop: &Stop,
) -> PyResult<Words> {
    let mask = mask.as_ref().map(|mask| mask.as_slice()).transpose()?;
    let (statistic, policy) = (&question.0, nan_policy_named(nan_policy)?);
    let cut = (statistic.cut()).ok_or_else(|| refusal("winsorizing needs a cut"))?;
    let remarks = with_array!(OwnRows, &mut rows, rows => {
        let (count, length) = rows.as_array().dim();
        let (column, sizes) = (rows.as_slice_mut()?, stop.until_set((0..count).map(|_| length)));
        py.detach(|| groups::winsorize(column, mask, sizes, cut, policy, THREADS))
    });
    stop.check()?;
    Ok(words(remarks.map_err(fault)?, statistic))
}
