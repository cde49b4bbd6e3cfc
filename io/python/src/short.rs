//! A shortcut for one short array, whose statistic takes less time than Python's checks of it would.

use numpy::{PyArray1, PyArrayMethods};
use pyo3::prelude::*;
use winsor_engine::Statistic;
use winsor_engine::groups::{self, NanPolicy, Slice, Unit};

use crate::array::Element;
use crate::question::Question;
use crate::remarks::words;

/// Beyond this length, the checks take little of a call's time.
const LONGEST: usize = 1 << 16;
/// Below this length, letting other threads run would take a good part of a call's time.
const DETACHING_FROM: usize = 1 << 8;

/// The one result for a plain array of one dimension. It is `None` for anything else, and wherever
/// there is something to say, as of a NaN: the usual way then has every rule and message.
#[pyfunction]
pub fn reduce_short(samples: &Bound<'_, PyAny>, question: &Question) -> Option<f64> {
    reduce_as::<f64>(samples, &question.0)
        .or_else(|| reduce_as::<f32>(samples, &question.0))
        .or_else(|| reduce_as::<i64>(samples, &question.0))
}

fn reduce_as<T: Element>(samples: &Bound<'_, PyAny>, statistic: &Statistic) -> Option<f64> {
    let array = samples
        .cast_exact::<PyArray1<T>>()
        .ok()?
        .try_readonly()
        .ok()?;
    let values = array.as_slice().ok()?;
    if !(1..=LONGEST).contains(&values.len()) || statistic.results() != 1 {
        return None;
    }
    let (group, mut result) = ([Slice { values, mask: None }].into_iter(), [0.0]);
    let answer = || {
        groups::answer(
            group,
            statistic,
            Unit::ONE,
            NanPolicy::Raise,
            1,
            &mut result,
        )
    };
    let remarks = match values.len() {
        ..DETACHING_FROM => answer().ok()?,
        _ => samples.py().detach(answer).ok()?,
    };
    (words(remarks, statistic) == (None, None)).then_some(result[0])
}
