//! Winsorizing each row of an array that is already a copy.

use numpy::ndarray::{ArrayView2, ArrayViewMut2, Axis};
use pyo3::prelude::*;
use winsor_core::{Cut, Error, unstable};

use crate::array::{
    Element, Mask, NanPolicy, Row, any_array, check_length, scratch_for, with_array,
};
use crate::error::{exception, with_room};
use crate::question::{CutArgument, Gaps};

any_array!(OwnRows, PyReadwriteArray2);

#[pyfunction]
pub fn winsorize(
    py: Python<'_>,
    mut rows: OwnRows<'_>,
    mask: Mask<'_>,
    cut: CutArgument,
    method: &str,
    nan_policy: &str,
) -> PyResult<Option<String>> {
    let mask = mask.as_ref().map(|mask| mask.as_array());
    let (cut, policy) = (cut.cut(method)?, NanPolicy::named(nan_policy)?);
    with_array!(OwnRows, &mut rows, rows => {
        let rows = rows.as_array_mut();
        py.detach(|| winsorize_rows(rows, mask, cut, policy))
    })
}

fn winsorize_rows<T: Element>(
    mut rows: ArrayViewMut2<'_, T>,
    mask: Option<ArrayView2<'_, bool>>,
    cut: Cut,
    policy: NanPolicy,
) -> PyResult<Option<String>> {
    check_length(rows.ncols())?;
    let scratch = &mut scratch_for(rows.ncols())?;
    let gaps = &mut Gaps::default();
    for (index, mut values) in rows.rows_mut().into_iter().enumerate() {
        if let (None, Some(samples)) = (mask, values.as_slice_mut()) {
            match clamp(samples, scratch, cut, gaps) {
                Err(Error::Nan) => {}
                outcome => {
                    outcome.map_err(exception)?;
                    continue;
                }
            }
        }
        let mask = mask.as_ref().map(|mask| mask.index_axis(Axis(0), index));
        let mut samples = with_room(values.len())?;
        let row = Row {
            values: values.view(),
            mask: mask.as_ref().map(|mask| mask.view()),
        };
        let has_nan = row.for_each_sample(|_, sample| samples.push(sample));
        if has_nan && policy.propagates()? {
            let nan = values.iter().find(|value| value.is_nan());
            samples.fill(*nan.expect("it was seen"));
        } else {
            clamp(&mut samples, scratch, cut, gaps).map_err(exception)?;
        }
        let places = values.iter_mut().enumerate();
        let places =
            places.filter(|(at, value)| !value.is_nan() && !mask.is_some_and(|mask| mask[*at]));
        places
            .zip(samples)
            .for_each(|((_, place), sample)| *place = sample);
    }
    Ok(gaps.reason())
}

/// Samples that have no limits stay as they are.
#[inline(never)]
fn clamp<T: Element>(
    samples: &mut [T],
    scratch: &mut [T],
    cut: Cut,
    gaps: &mut Gaps,
) -> Result<(), Error> {
    match unstable::winsorize(samples, scratch, cut) {
        Ok(()) | Err(Error::Empty) => Ok(()),
        Err(error) => gaps.note(error),
    }
}
