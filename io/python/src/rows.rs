//! The rows of an array as the engine's groups. With `offsets`, each row holds several, side by side.

use std::ops::Range;

use numpy::{PyArray1, PyReadonlyArray1, PyReadwriteArray2};
use pyo3::prelude::*;
use winsor_core::Error;
use winsor_engine::groups::{self, FoundLimits, Slice};

use crate::array::{AnyRows, Element, Mask, Row, any_array, nan_policy_named, with_array};
use crate::error::{fault, filled, refusal};
use crate::fixed::Fixed;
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
    fixed: Option<&Fixed>,
) -> PyResult<Words> {
    let (mask, results) = (
        mask.as_ref().map(|mask| mask.as_array()),
        results.as_slice_mut()?,
    );
    let (&Question(ref statistic, unit, _), policy) = (question, nan_policy_named(nan_policy)?);
    let remarks = with_array!(AnyRows, &rows, rows => {
        let (count, length) = rows.as_array().dim();
        let ranges = ranges(&offsets, length)?;
        let threads = threads_for(count * length, count * ranges.len());
        let parts = Row::each(rows.as_array(), mask)
            .flat_map(|row| ranges.clone().map(move |range| row.part(range)));
        let parts = stop.until_set(parts);
        py.detach(|| match fixed {
            Some(fixed) => groups::answer_within(parts.zip(fixed.each()), statistic, unit, policy, threads, results),
            None => groups::answer(parts, statistic, unit, policy, threads, results),
        })
    });
    stop.check()?;
    Ok(words(remarks.map_err(fault)?, statistic))
}

/// Clamps `rows` where they are, by any `fixed` limits or else by the cut of `question`. They and the
/// mask are in C's order.
#[pyfunction]
#[expect(clippy::too_many_arguments)]
pub fn winsorize(
    py: Python<'_>,
    mut rows: OwnRows<'_>,
    mask: Mask<'_>,
    offsets: Offsets<'_>,
    question: &Question,
    nan_policy: &str,
    stop: &Stop,
    fixed: Option<&Fixed>,
) -> PyResult<Words> {
    let mask = mask.as_ref().map(|mask| mask.as_slice()).transpose()?;
    let (statistic, policy) = (&question.0, nan_policy_named(nan_policy)?);
    let cut = (statistic.cut()).ok_or_else(|| refusal("winsorizing needs a cut"))?;
    let own = cut.fixed().map(|_| Fixed(vec![Some(cut)]));
    let (fixed, exponent) = (fixed.or(own.as_ref()), question.1.exponent());
    let remarks = with_array!(OwnRows, &mut rows, rows => {
        let (count, length) = rows.as_array().dim();
        let (column, ranges) = (rows.as_slice_mut()?, ranges(&offsets, length)?);
        let threads = threads_for(count * length, count * ranges.len());
        let sizes = (0..count).flat_map(|_| ranges.clone().map(|range| range.len()));
        let sizes = stop.until_set(sizes);
        py.detach(|| match fixed {
            Some(fixed) => groups::clamp(column, mask, sizes.zip(fixed.each()), exponent, policy, threads),
            None => groups::winsorize(column, mask, sizes, cut, policy, threads),
        })
    });
    stop.check()?;
    if fixed.is_some() && remarks == Err(Error::Overflow.into()) {
        return Err(refusal(
            "every value would become a limit that its type cannot hold: convert the samples to floats",
        ));
    }
    Ok(words(remarks.map_err(fault)?, statistic))
}

/// The lower and the upper limit of each group in turn, as floats that are NaN for none, and as
/// samples. Then comes whether the floats suffice to give those samples.
pub type Found<'py> = (Bound<'py, PyArray1<f64>>, Bound<'py, PyAny>, bool, Words);

/// The limits to which [`winsorize`] would clamp `rows`. They and the mask are in C's order.
#[pyfunction]
pub fn limits<'py>(
    py: Python<'py>,
    rows: AnyRows<'_>,
    mask: Mask<'_>,
    offsets: Offsets<'_>,
    question: &Question,
    nan_policy: &str,
    stop: &Stop,
) -> PyResult<Found<'py>> {
    let mask = mask.as_ref().map(|mask| mask.as_slice()).transpose()?;
    let (statistic, policy) = (&question.0, nan_policy_named(nan_policy)?);
    let cut = (statistic.cut()).ok_or_else(|| refusal("limits need a cut"))?;
    let exponent = question.1.exponent();
    with_array!(AnyRows, &rows, rows => {
        let (count, length) = rows.as_array().dim();
        let (column, ranges) = (rows.as_slice()?, ranges(&offsets, length)?);
        let threads = threads_for(count * length, count * ranges.len());
        let mut found = filled(None, count * ranges.len())?;
        let parts = (0..count).flat_map(|row| {
            ranges.clone().map(move |range| Slice {
                values: &column[row * length..][range.clone()],
                mask: mask.map(|mask| &mask[row * length..][range]),
            })
        });
        let remarks = py.detach(|| groups::limits(stop.until_set(parts), cut, exponent, policy, threads, &mut found));
        stop.check()?;
        Ok(found_arrays(py, &found, exponent, words(remarks.map_err(fault)?, statistic)))
    })
}

pub fn found_arrays<'py, T: Element>(
    py: Python<'py>,
    found: &[Option<FoundLimits<T>>],
    exponent: i32,
    remarks: Words,
) -> Found<'py> {
    let floats = found
        .iter()
        .flat_map(|own| own.map_or([f64::NAN; 2], |own| own.floats));
    let samples = found
        .iter()
        .flat_map(|own| own.map(|own| own.samples).unwrap_or_default());
    (
        PyArray1::from_iter(py, floats),
        PyArray1::from_iter(py, samples).into_any(),
        found
            .iter()
            .flatten()
            .all(|own| own.floats_suffice(exponent)),
        remarks,
    )
}
