//! A question's answer for each row of an array.

use numpy::PyReadwriteArray2;
use numpy::ndarray::{ArrayView2, ArrayViewMut2};
use pyo3::prelude::*;
use winsor_core::{Error, Statistics, View};
use winsor_engine::{Context, Measure, Statistic};

use crate::array::{AnyRows, Element, Mask, NanPolicy, Row, check_length, scratch_for, with_array};
use crate::error::{exception, with_room};
use crate::question::Question;
use crate::remarks::{Remarks, Words};
use crate::stop::Stop;

/// From this length a row is read where it lies. A shorter one is copied, and stays in the cache.
const READING_FROM: usize = 1 << 15;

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
        results.as_array_mut(),
    );
    let policy = NanPolicy::named(nan_policy)?;
    with_array!(AnyRows, &rows, rows => {
        let rows = rows.as_array();
        py.detach(|| reduce_rows(rows, mask, &question.0, policy, results, stop))
    })
}

fn reduce_rows<'a, T: Element>(
    rows: ArrayView2<'a, T>,
    mask: Option<ArrayView2<'a, bool>>,
    statistic: &Statistic,
    policy: NanPolicy,
    mut results: ArrayViewMut2<'_, f64>,
    stop: &Stop,
) -> PyResult<Words> {
    check_length(rows.ncols())?;
    let mut reducer = Reducer {
        statistic,
        only_counts: statistic.measure() == Measure::Count,
        reads_in_place: rows.ncols() >= READING_FROM && !statistic.needs_many_ranks(),
        policy,
        remarks: Remarks::new(statistic.cut()),
        copy: Vec::new(),
    };
    for (row, results) in Row::each(rows, mask).zip(results.rows_mut()) {
        stop.check()?;
        reducer.answer(row, results.into_slice().expect("they are new"))?;
    }
    Ok(reducer.remarks.words())
}

struct Reducer<'a, T> {
    statistic: &'a Statistic,
    /// Whether it looks at no sample, and so cannot notice a NaN.
    only_counts: bool,
    reads_in_place: bool,
    policy: NanPolicy,
    remarks: Remarks,
    /// Serves every row in turn.
    copy: Vec<T>,
}

impl<T: Element> Reducer<'_, T> {
    fn answer(&mut self, row: Row<'_, T>, results: &mut [f64]) -> PyResult<()> {
        let len = row.values.len();
        // Most rows have nothing to leave out, and the statistic's own first pass finds any NaN.
        if let (None, Some(samples)) = (row.mask, row.values.as_slice_memory_order())
            && !self.only_counts
        {
            let outcome = if self.reads_in_place {
                let scratch = &mut scratch_for(len)?[..];
                let source = &mut &View::new(samples).with_scratch(scratch);
                answer(self.statistic, source, len, 0, results, &mut self.remarks)
            } else {
                self.emptied_copy(len)?.extend_from_slice(samples);
                self.answer_from_copy(len, results)
            };
            if outcome != Err(Error::Nan) {
                return outcome.map_err(exception);
            }
            if self.policy.propagates()? {
                results.fill(f64::NAN);
                return Ok(());
            }
        }
        let copy = self.emptied_copy(len)?;
        let has_nan = row.for_each_sample(|_, sample| copy.push(sample));
        if has_nan && self.policy.propagates()? && !self.only_counts {
            results.fill(f64::NAN);
            return Ok(());
        }
        self.answer_from_copy(len, results).map_err(exception)
    }

    fn emptied_copy(&mut self, len: usize) -> PyResult<&mut Vec<T>> {
        if self.copy.capacity() < len {
            self.copy = with_room(len)?;
        }
        self.copy.clear();
        Ok(&mut self.copy)
    }

    #[inline(never)]
    fn answer_from_copy(&mut self, len: usize, results: &mut [f64]) -> Result<(), Error> {
        let (count, copy) = (self.copy.len(), &mut self.copy[..]);
        answer(
            self.statistic,
            copy,
            count,
            len - count,
            results,
            &mut self.remarks,
        )
    }
}

/// Writes each result of `count` samples.
fn answer<T: Element>(
    statistic: &Statistic,
    samples: &mut (impl Statistics<T> + ?Sized),
    count: usize,
    missing: usize,
    results: &mut [f64],
    remarks: &mut Remarks,
) -> Result<(), Error> {
    let context = Context {
        count: count as u64,
        missing: missing as u64,
        exponent: 0,
    };
    let (mut places, mut has_result) = (results.iter_mut(), false);
    statistic.answer_each(samples, context, |result| {
        has_result |= result.is_ok();
        *places.next().expect("a place for each") = remarks.float(result)?;
        Ok(())
    })?;
    if has_result {
        remarks.watch(context.count, |other| other.answer(samples, context));
    }
    Ok(())
}
