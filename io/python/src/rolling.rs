//! A statistic of a window that slides along each row.

use numpy::PyReadwriteArray2;
use numpy::ndarray::{ArrayView2, ArrayViewMut2};
use pyo3::prelude::*;
use winsor_core::Statistics;
use winsor_core::{ArrayWindow, BufferedWindow, Error, Hampel, WideWindow, WindowBlock};
use winsor_core::{array_window_len, wide_window_len, window_buffer_len};
use winsor_engine::{Stat, Value, ZeroScale, is_ready};

use crate::array::{AnyRows, Element, Mask, Row, with_array};
use crate::error::{Fault, exception, filled, refusal};
use crate::question::{Question, float_of};
use crate::remarks::{Remarks, Words, check_scale};
use crate::stop::Stop;
use crate::stream::Stream;

/// Below this many slots, one sorted run is the quickest.
const SORTED_RUN_BELOW: usize = 100;
/// From this many, a tree that keeps sums is quicker than a pass over the window.
const SUMMING_TREE_FROM: usize = 1000;
/// What a window on an array can hold.
const MOST_SLOTS: usize = 1 << 28;

#[derive(FromPyObject)]
pub struct Window {
    size: usize,
    center: bool,
    min_count: Option<usize>,
}

#[pyfunction]
pub fn roll<'py>(
    rows: AnyRows<'py>,
    mask: Mask<'py>,
    window: Window,
    question: &Question,
    mut results: PyReadwriteArray2<'py, f64>,
    stop: &Stop,
) -> PyResult<Words> {
    let py = results.py();
    let (mask, results) = (
        mask.as_ref().map(|mask| mask.as_array()),
        results.as_array_mut(),
    );
    with_array!(AnyRows, &rows, rows => {
        let rows = rows.as_array();
        py.detach(|| roll_rows(rows, mask, &window, question, results, stop))
    })
}

fn roll_rows<'a, T: Element>(
    rows: ArrayView2<'a, T>,
    mask: Option<ArrayView2<'a, bool>>,
    window: &Window,
    question: &Question,
    mut results: ArrayViewMut2<'_, f64>,
    stop: &Stop,
) -> PyResult<Words> {
    let stat = question.statistic()?;
    let mut roller = Roller::new(window, stat, rows.ncols(), stop);
    let slots = roller.before + 1 + roller.after;
    if slots > MOST_SLOTS {
        return Err(refusal("a window holds at most 268,435,456 values"));
    }
    let floor = question
        .min_scale
        .as_ref()
        .map_or(Some(T::default()), |floor| T::from_number(floor, 0));
    let floor = floor.ok_or(Fault::Core(Error::Overflow))?;
    let filter = (stat.threshold()).map(|(k, per)| Hampel::ratio(k, per).with_min_scale(floor));
    roller.zero_mad = (filter.is_some() && question.min_scale.is_none()).then(ZeroScale::of_mad);
    let needs_tree = filter.is_some() || (stat.is_summed() && slots >= SUMMING_TREE_FROM);
    let is_plain = mask.is_none() && rows.is_standard_layout();
    let rows = Row::each(rows, mask).zip(results.rows_mut());
    let mut rows = rows.map(|(row, results)| (row, results.into_slice().expect("they are new")));

    let outcome = if slots < SORTED_RUN_BELOW {
        let buffer = filled(T::default(), window_buffer_len(slots))?;
        let mut window = BufferedWindow::new(buffer, slots).map_err(exception)?;
        rows.try_for_each(|(row, results)| roller.along_stream(&mut window, row, filter, results))
    } else if is_plain && !needs_tree {
        let mut scratch = filled(0, array_window_len(slots))?;
        rows.try_for_each(|(row, results)| {
            let samples = row.values.to_slice().expect("it is plain");
            roller.along_array(ArrayWindow::new(samples, slots, &mut scratch)?, results)
        })
    } else {
        let blocks = filled(WindowBlock::new(), wide_window_len(slots))?;
        let mut window = WideWindow::new(blocks, slots).map_err(exception)?;
        rows.try_for_each(|(row, results)| roller.along_stream(&mut window, row, filter, results))
    };
    outcome?;
    Ok(roller.remarks.words())
}

struct Roller<'a> {
    window: &'a Window,
    stat: &'a Stat,
    len: usize,
    /// How far the window reaches on each side, but no farther than the row is long.
    before: usize,
    after: usize,
    stop: &'a Stop,
    remarks: Remarks,
    /// Only for a filter of spikes without a least scale.
    zero_mad: Option<ZeroScale>,
}

impl<'a> Roller<'a> {
    fn new(window: &'a Window, stat: &'a Stat, len: usize, stop: &'a Stop) -> Self {
        let after = if window.center { window.size / 2 } else { 0 };
        Self {
            window,
            stat,
            len,
            before: (window.size - 1 - after).min(len),
            after: after.min(len),
            stop,
            remarks: Remarks::new(stat.data_cut()),
            zero_mad: None,
        }
    }

    fn along_array<T: Element>(
        &mut self,
        mut window: ArrayWindow<'_, T>,
        results: &mut [f64],
    ) -> Result<(), Fault> {
        (0..self.after).for_each(|_| _ = window.advance());
        for (index, result) in results.iter_mut().enumerate() {
            self.stop.check()?;
            window.advance();
            *result = self.answer(&mut &window, index, window.count())?;
        }
        Ok(())
    }

    fn along_stream<T: Element>(
        &mut self,
        window: &mut impl Stream<T>,
        row: Row<'_, T>,
        filter: Option<Hampel<T>>,
        results: &mut [f64],
    ) -> Result<(), Fault> {
        window.clear();
        for newest in 0..self.len + self.after {
            self.stop.check()?;
            let count = window.push((newest < self.len).then(|| row.sample(newest)).flatten());
            let Some(index) = newest.checked_sub(self.after) else {
                continue;
            };
            let Some(filter) = filter else {
                results[index] = self.answer(&mut window.source(), index, count)?;
                continue;
            };
            let Some(sample) = row.sample(index) else {
                results[index] = f64::NAN;
                continue;
            };
            let judging = self.missing_if_ready(index, count);
            let median = judging.and_then(|_| window.spike(sample, filter));
            if let (Some(_), Some(zero)) = (&median, &self.zero_mad) {
                check_scale(zero, &mut window.source(), [count as u64, 0])?;
            }
            results[index] =
                float_of(&median.map_or_else(|| sample.value(0), |median| T::location(median, 0)));
        }
        Ok(())
    }

    #[inline(always)]
    fn answer<T: Element>(
        &mut self,
        source: &mut impl Statistics<T>,
        index: usize,
        count: usize,
    ) -> Result<f64, Error> {
        let Some(missing) = self.missing_if_ready(index, count) else {
            return Ok(f64::NAN);
        };
        let result = self
            .remarks
            .ask(self.stat, source, [count as u64, missing as u64]);
        Ok(float_of(&Value::or_none(result)?))
    }

    /// For the window at `index`, which holds `count` samples.
    #[inline(always)]
    fn missing_if_ready(&self, index: usize, count: usize) -> Option<usize> {
        let spanned = index.min(self.before) + 1 + self.after.min(self.len - 1 - index);
        is_ready(self.window.size, spanned, count, self.window.min_count).then(|| spanned - count)
    }
}
