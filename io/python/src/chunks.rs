//! The chunks of a column as one group.

use numpy::{PyReadonlyArray2, PyReadwriteArray2};
use pyo3::prelude::*;
use winsor_engine::groups::{self, Group, Slice};

use crate::array::{AnyRows, Element, Mask, nan_policy_named, with_array};
use crate::error::fault;
use crate::question::Question;
use crate::remarks::{Words, words};
use crate::stop::Stop;

struct Chunks<'a, T>(Vec<Slice<'a, T>>);

impl<T: Element> Group<T> for Chunks<'_, T> {
    fn size(&self) -> usize {
        self.0.iter().map(|chunk| chunk.values.len()).sum()
    }

    fn as_slice(&self) -> Option<&[T]> {
        None
    }

    fn for_each(&self, mut visit: impl FnMut(T, bool)) {
        self.0.iter().for_each(|chunk| chunk.for_each(&mut visit));
    }

    fn for_each_slice(&self, visit: impl FnMut(Slice<'_, T>)) -> Option<()> {
        self.0.iter().copied().for_each(visit);
        Some(())
    }
}

/// `chunks` is a list of contiguous arrays of one type and one row, each with its mask.
#[pyfunction]
pub fn reduce_chunks(
    chunks: &Bound<'_, PyAny>,
    question: &Question,
    nan_policy: &str,
    mut results: PyReadwriteArray2<'_, f64>,
    stop: &Stop,
) -> PyResult<Words> {
    let (&Question(ref statistic, unit, _), policy) = (question, nan_policy_named(nan_policy)?);
    let (first, _): (AnyRows<'_>, Mask<'_>) = chunks.get_item(0)?.extract()?;
    let results = results.as_slice_mut()?;
    let remarks = with_array!(AnyRows, &first, first => {
        let arrays = like(first, chunks)?;
        let mut slices = Vec::new();
        for (values, mask) in &arrays {
            let mask = mask.as_ref().map(|mask| mask.as_slice()).transpose()?;
            slices.push(Slice { values: values.as_slice()?, mask });
        }
        let group = [Chunks(slices)].into_iter();
        chunks.py().detach(|| groups::answer(group, statistic, unit, policy, 1, results))
    });
    stop.check()?;
    Ok(words(remarks.map_err(fault)?, statistic))
}

fn like<'py, T: Element>(
    _first: &PyReadonlyArray2<'py, T>,
    chunks: &Bound<'py, PyAny>,
) -> PyResult<Vec<(PyReadonlyArray2<'py, T>, Mask<'py>)>> {
    chunks.extract()
}
