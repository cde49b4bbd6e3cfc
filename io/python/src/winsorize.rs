//! Winsorizing each row of an array that is already a copy.

use numpy::ndarray::{ArrayView2, ArrayViewMut2, Axis};
use pyo3::prelude::*;
use winsor_core::{Cut, Error};
use winsor_core::{Statistics, View};
use winsor_engine::{Context, DataCut};

use crate::array::{
    Element, Mask, NanPolicy, Row, any_array, check_length, scratch_for, with_array,
};
use crate::error::{Fault, exception, refusal, with_room};
use crate::question::Question;
use crate::remarks::{Remarks, Words};
use crate::stop::Stop;

any_array!(OwnRows, PyReadwriteArray2);

/// The cut is that of `question`.
#[pyfunction]
pub fn winsorize(
    py: Python<'_>,
    mut rows: OwnRows<'_>,
    mask: Mask<'_>,
    question: &Question,
    nan_policy: &str,
    stop: &Stop,
) -> PyResult<Words> {
    let mask = mask.as_ref().map(|mask| mask.as_array());
    let cut = (question.0)
        .cut()
        .ok_or_else(|| refusal("winsorizing needs a cut"))?;
    let policy = NanPolicy::named(nan_policy)?;
    with_array!(OwnRows, &mut rows, rows => {
        let rows = rows.as_array_mut();
        py.detach(|| winsorize_rows(rows, mask, cut, policy, stop))
    })
}

fn winsorize_rows<T: Element>(
    mut rows: ArrayViewMut2<'_, T>,
    mask: Option<ArrayView2<'_, bool>>,
    cut: DataCut,
    policy: NanPolicy,
    stop: &Stop,
) -> PyResult<Words> {
    check_length(rows.ncols())?;
    let scratch = &mut scratch_for(rows.ncols())?;
    let remarks = &mut Remarks::new(Some(cut));
    let cut = cut.for_samples::<T>(0).map_err(exception)?;
    for (index, mut values) in rows.rows_mut().into_iter().enumerate() {
        stop.check()?;
        if let (None, Some(samples)) = (mask, values.as_slice_mut()) {
            match clamp(samples, scratch, cut, remarks) {
                Err(Fault::Core(Error::Nan)) => {}
                outcome => {
                    outcome?;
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
            clamp(&mut samples, scratch, cut, remarks)?;
        }
        let places = values.iter_mut().enumerate();
        let places =
            places.filter(|(at, value)| !value.is_nan() && !mask.is_some_and(|mask| mask[*at]));
        places
            .zip(samples)
            .for_each(|((_, place), sample)| *place = sample);
    }
    Ok(remarks.words())
}

/// Samples that have no limits stay as they are.
#[inline(never)]
fn clamp<T: Element>(
    samples: &mut [T],
    scratch: &mut [T],
    cut: Cut,
    remarks: &mut Remarks,
) -> Result<(), Fault> {
    let view = View::new(samples).with_scratch(scratch);
    let (count, source) = (samples.len() as u64, &mut &view);
    let tails = match source.tails(cut) {
        Ok(tails) => tails,
        Err(Error::Empty) => return Ok(()),
        Err(error) => return Ok(remarks.note_gap(error)?),
    };
    remarks.see_count(count);
    // A scale of zero makes the fences meet, so only then is it worth finding.
    if tails.low_limit() == tails.high_limit() {
        let context = Context {
            count,
            missing: 0,
            exponent: 0,
        };
        remarks.check_scale(|statistic| statistic.answer(source, context))?;
    }
    Ok(tails
        .clamp(samples)
        .or_else(|error| remarks.note_gap(error))?)
}
