//! A statistic of a window that slides along each row.

use std::iter;

use numpy::ndarray::{ArrayView2, ArrayViewMut2};
use numpy::{PyReadonlyArray1, PyReadwriteArray2};
use pyo3::prelude::*;
use winsor_core::{ArrayWindow, BufferedWindow, WideWindow, WindowBlock};
use winsor_core::{array_window_len, wide_window_len, window_buffer_len};
use winsor_engine::groups::{Fault, Remarks};
use winsor_engine::rolling::{CoreWindow, Due, Kind, Length, Plan, Reach, Rolling, Window};
use winsor_engine::{Statistic, ZeroScale};

use crate::array::{AnyRows, Element, Mask, Row, with_array};
use crate::error::{fault, filled, refusal};
use crate::question::Question;
use crate::remarks::{Words, words};
use crate::stop::Stop;

/// What a window on an array can hold.
const MOST_SLOTS: usize = 1 << 28;

#[derive(FromPyObject)]
pub struct Extent<'py> {
    /// A number of values, or with `times` a number of their ticks.
    size: i128,
    center: bool,
    min_count: Option<usize>,
    /// The tick of each place of a row.
    times: Option<PyReadonlyArray1<'py, i64>>,
}

#[pyfunction]
pub fn nanoseconds(length: &str) -> PyResult<i128> {
    let invalid = |why| refusal(format_args!("invalid window {length:?}: {why}"));
    length.parse().map(Length::nanos).map_err(invalid)
}

#[pyfunction]
pub fn roll<'py>(
    rows: AnyRows<'py>,
    mask: Mask<'py>,
    window: Extent<'py>,
    question: &Question,
    mut results: PyReadwriteArray2<'py, f64>,
    stop: &Stop,
) -> PyResult<Words> {
    let py = results.py();
    let (mask, results) = (
        mask.as_ref().map(|mask| mask.as_array()),
        results.as_array_mut(),
    );
    let times = (window.times.as_ref().map(|times| times.as_slice())).transpose()?;
    let reach = match times {
        Some(_) => Reach::Time(window.size),
        None => Reach::Rows(window.size.try_into()?),
    };
    let statistic = &question.0;
    let plan = Plan::new(
        reach,
        window.center,
        window.min_count,
        iter::once(statistic),
    );
    with_array!(AnyRows, &rows, rows => {
        let rows = rows.as_array();
        py.detach(|| roll_rows(rows, mask, times, &plan, statistic, results, stop))
    })
}

fn roll_rows<'a, T: Element>(
    rows: ArrayView2<'a, T>,
    mask: Option<ArrayView2<'a, bool>>,
    times: Option<&[i64]>,
    plan: &Plan,
    statistic: &Statistic,
    mut results: ArrayViewMut2<'_, f64>,
    stop: &Stop,
) -> PyResult<Words> {
    let slots = times.map_or(Ok(plan.slots_for(rows.ncols())), |times| {
        plan.slots_at(times)
    });
    let slots = slots.map_err(|place| {
        refusal(format_args!(
            "the time at position {place} is earlier than the one before it: sort the rows by time"
        ))
    })?;
    let most = plan.size.min(MOST_SLOTS);
    if slots > most {
        return Err(refusal(format_args!(
            "a window holds at most {most} values: choose a shorter one"
        )));
    }
    let kind = plan.kind::<T>(slots, mask.is_none() && rows.is_standard_layout());
    let mut run = Run {
        plan,
        statistic,
        stop,
        zero_scale: statistic.cut().as_ref().and_then(ZeroScale::of),
        remarks: Remarks::default(),
    };
    let rows = stop
        .until_set(Row::each(rows, mask))
        .zip(results.rows_mut());
    let mut rows = rows.map(|(row, results)| (row, results.into_slice().expect("they are new")));
    match kind {
        Kind::SortedRun => {
            let buffer = &mut filled(T::default(), window_buffer_len(slots))?[..];
            rows.try_for_each(|(row, results)| {
                run.along(
                    BufferedWindow::new(&mut *buffer, slots)?,
                    row,
                    times,
                    results,
                )
            })
        }
        Kind::Array => {
            let scratch = &mut filled(0, array_window_len(slots))?;
            rows.try_for_each(|(row, results)| {
                let samples = row.values.to_slice().expect("it is an array");
                run.along(
                    ArrayWindow::new(samples, slots, scratch)?,
                    row,
                    times,
                    results,
                )
            })
        }
        Kind::Tree => {
            let blocks = &mut filled(WindowBlock::new(), wide_window_len(slots))?[..];
            rows.try_for_each(|(row, results)| {
                run.along(WideWindow::new(&mut *blocks, slots)?, row, times, results)
            })
        }
    }
    .map_err(fault)?;
    stop.check()?;
    // A window without a result is usual, and earns no warning.
    run.remarks.gap = None;
    Ok(words(run.remarks, statistic))
}

/// What the rows of one call share.
struct Run<'a> {
    plan: &'a Plan,
    statistic: &'a Statistic,
    stop: &'a Stop,
    zero_scale: Option<ZeroScale>,
    remarks: Remarks,
}

impl Run<'_> {
    /// Slides `window` along one series, whose `times` are in order.
    fn along<T: Element, W>(
        &mut self,
        window: W,
        row: Row<'_, T>,
        times: Option<&[i64]>,
        results: &mut [f64],
    ) -> Result<(), Fault>
    where
        CoreWindow<W, T>: Window<Reading = T>,
    {
        // Places become due in their order, so the window need not keep which one waits.
        let mut rolling = Rolling::new(self.plan, [CoreWindow::new(window, 0)]);
        let (len, mut next) = (results.len(), 0);
        for (index, result) in self.stop.until_set(results.iter_mut().enumerate()) {
            *result = loop {
                let time = times
                    .and_then(|times| times.get(next))
                    .map(|&time| time.into());
                let due = if next == len || time.is_some_and(|time| rolling.is_due_before(time)) {
                    rolling.take_waiting()
                } else {
                    if let Some(time) = time {
                        rolling.advance_to(time);
                    }
                    let reading = row.sample(next);
                    next += 1;
                    rolling.push((), [reading.as_ref()])
                };
                if let Some(due) = due {
                    break self.answer(&due, || row.sample(index))?;
                }
            };
        }
        Ok(())
    }

    #[inline(always)]
    fn answer<T: Element>(
        &mut self,
        due: &Due<'_, impl Window<Reading = T>, ()>,
        own_sample: impl FnOnce() -> Option<T>,
    ) -> Result<f64, Fault> {
        let ready = due.ready(&due.windows[0]);
        if let Some(filter) = self.statistic.filter() {
            let Some(sample) = own_sample() else {
                return Ok(f64::NAN);
            };
            let median = ready.map_or(Ok(None), |ready| ready.spike(&sample, filter));
            let median = median.or(Err(Fault::ZeroScale(ZeroScale::MAD.name)))?;
            let value = median.unwrap_or_else(|| sample.value(0));
            return Ok(self.remarks.float(&Ok(value))?);
        }
        let Some(ready) = ready else {
            return Ok(f64::NAN);
        };
        let result = ready.answer(self.statistic);
        if result.is_ok() {
            let (count, zero_scale) = (ready.count as u64, self.zero_scale.as_ref());
            self.remarks
                .watch(count, zero_scale, |other| ready.answer(other));
        }
        Ok(self.remarks.float(&result)?)
    }
}
