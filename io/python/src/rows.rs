//! The rows of an array as the engine's groups. With `offsets`, each row holds several, side by side.

use std::ops::Range;

use numpy::{PyReadonlyArray1, PyReadwriteArray2};
use pyo3::prelude::*;
use winsor_engine::groups;

use crate::array::{AnyRows, Mask, Row, any_array, nan_policy_named, with_array};
use crate::error::{fault, refusal};
use crate::question::Question;
use crate::remarks::{Words, words};
use crate::stop::Stop;
use crate::threads::threads_for;

any_array!(OwnRows, PyReadwriteArray2);

/// Where each group starts in a row, and where the last one ends.
pub type Offsets<'py> = Option<PyReadonlyArray1<'py, u32>>;

/// Where the groups lie in a row of this `length`.
pub fn ranges<'a>(
    offsets: &'a Offsets<'_>,
    length: usize,
) -> PyResult<impl ExactSizeIterator<Item = Range<usize>> + Clone + Send + Sync + use<'a>> {
    let offsets = offsets.as_ref().map(|own| own.as_slice()).transpose()?;
    let count = offsets.map_or(1, |offsets| offsets.len() - 1);
    Ok((0..count).map(move |group| match offsets {
        Some(offsets) => offsets[group] as usize..offsets[group + 1] as usize,
        None => 0..length,
    }))
}

#[pyfunction]
#[expect(clippy::too_many_arguments)]
pub fn reduce(
    py: Python<'_>,
    rows: AnyRows<'_>,
    mask: Mask<'_>,
    offsets: Offsets<'_>,
    question: &Question,
    nan_policy: &str,
    mut results: PyReadwriteArray2<'_, f64>,
    stop: &Stop,
) -> PyResult<Words> {
    let (mask, results) = (
        mask.as_ref().map(|mask| mask.as_array()),
        results.as_slice_mut()?,
    );
    let (&Question(ref statistic, unit), policy) = (question, nan_policy_named(nan_policy)?);
    let remarks = with_array!(AnyRows, &rows, rows => {
        let (count, length) = rows.as_array().dim();
        let ranges = ranges(&offsets, length)?;
        let threads = threads_for(count * length, count * ranges.len());
        let parts = Row::each(rows.as_array(), mask)
            .flat_map(|row| ranges.clone().map(move |range| row.part(range)));
        py.detach(|| groups::answer(stop.until_set(parts), statistic, unit, policy, threads, results))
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
    offsets: Offsets<'_>,
    question: &Question,
    nan_policy: &str,
    stop: &Stop,
) -> PyResult<Words> {
    let mask = mask.as_ref().map(|mask| mask.as_slice()).transpose()?;
    let (statistic, policy) = (&question.0, nan_policy_named(nan_policy)?);
    let cut = (statistic.cut()).ok_or_else(|| refusal("winsorizing needs a cut"))?;
    let remarks = with_array!(OwnRows, &mut rows, rows => {
        let (count, length) = rows.as_array().dim();
        let (column, ranges) = (rows.as_slice_mut()?, ranges(&offsets, length)?);
        let threads = threads_for(count * length, count * ranges.len());
        let sizes = (0..count).flat_map(|_| ranges.clone().map(|range| range.len()));
        py.detach(|| groups::winsorize(column, mask, stop.until_set(sizes), cut, policy, threads))
    });
    stop.check()?;
    Ok(words(remarks.map_err(fault)?, statistic))
}
