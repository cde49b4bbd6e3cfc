//! A statistic of a window that slides along each row, or each of its groups.

use std::iter;

use numpy::{PyReadonlyArray1, PyReadwriteArray2};
use pyo3::prelude::*;
use winsor_core::{ArrayWindow, BufferedWindow, WideWindow, WindowBlock};
use winsor_core::{array_window_len, wide_window_len, window_buffer_len};
use winsor_engine::groups::{Fault, Group, Remarks, Unit, for_each_run};
use winsor_engine::rolling::{CoreWindow, Due, Kind, Length, Plan, Reach, Rolling, Window};
use winsor_engine::{Statistic, ZeroScale};

use crate::array::{AnyRows, Element, Mask, Row, with_array};
use crate::error::{fault, refusal};
use crate::question::Question;
use crate::remarks::{Words, words};
use crate::rows::{Offsets, ranges};
use crate::stop::Stop;
use crate::threads::threads_for;

/// What a window on an array can hold.
const MOST_SLOTS: usize = 1 << 28;
/// Moving a window by one value costs about as much as this many values do in a reduction.
const STEP_COST: usize = 8;

#[derive(FromPyObject)]
pub struct Extent<'py> {
    /// A number of values, or with `times` a number of their ticks.
    size: i128,
    center: bool,
    min_count: Option<usize>,
    /// The tick of each place of a row. They are in order within each group.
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
    offsets: Offsets<'py>,
    window: Extent<'py>,
    question: &Question,
    mut results: PyReadwriteArray2<'py, f64>,
    stop: &Stop,
) -> PyResult<Words> {
    let py = results.py();
    let (mask, results) = (
        mask.as_ref().map(|mask| mask.as_array()),
        results.as_slice_mut()?,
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
    let job = Job {
        plan: &plan,
        statistic,
        unit: question.1,
        zero_scale: statistic.cut().as_ref().and_then(ZeroScale::of),
        stop,
    };
    let mut remarks = with_array!(AnyRows, &rows, rows => {
        let (count, length) = rows.as_array().dim();
        let ranges = ranges(&offsets, length)?;
        let threads = threads_for(STEP_COST * count * length, count * ranges.len());
        let series = Row::each(rows.as_array(), mask).flat_map(|row| {
            let times = move |range| times.map(|times| &times[range]);
            ranges.clone().map(move |range| (row.part(range.clone()), times(range)))
        });
        py.detach(|| job.roll_each(series, threads, results))?
    });
    stop.check()?;
    // A window without a result is usual, and earns no warning.
    remarks.gap = None;
    Ok(words(remarks, statistic))
}

/// What the series of one call share.
struct Job<'a> {
    plan: &'a Plan,
    statistic: &'a Statistic,
    unit: Unit,
    zero_scale: Option<ZeroScale>,
    stop: &'a Stop,
}

/// The memory of each kind of window, which serves one series after another.
#[derive(Default)]
struct Room<T: Element> {
    sorted_run: Vec<T>,
    array: Vec<u64>,
    tree: Vec<WindowBlock<T>>,
}

fn refilled<T: Clone>(room: &mut Vec<T>, item: T, len: usize) -> Result<&mut [T], Fault> {
    room.clear();
    room.try_reserve_exact(len)?;
    room.resize(len, item);
    Ok(room)
}

impl Job<'_> {
    /// The `results` of each series follow those of the one before it.
    fn roll_each<'a, T: Element>(
        &self,
        series: impl Iterator<Item = (Row<'a, T>, Option<&'a [i64]>)> + Send,
        threads: usize,
        mut results: &mut [f64],
    ) -> PyResult<Remarks> {
        let series = self.stop.until_set(series).map(move |(row, times)| {
            let own = results.split_off_mut(..row.size());
            let own = own.expect("there is one for each value");
            ((STEP_COST * row.size()) as u64, (row, times, own))
        });
        let mut all_remarks = Remarks::default();
        for_each_run(
            threads,
            series,
            |(row, times, results), (room, remarks): &mut (Room<T>, Remarks)| {
                let slots = self.slots(row.size(), times)?;
                (self.roll(row, times, slots, room, results, remarks)).map_err(fault)
            },
            |(_, remarks)| {
                all_remarks.merge(*remarks);
                Ok(())
            },
        )?;
        Ok(all_remarks)
    }

    fn slots(&self, len: usize, times: Option<&[i64]>) -> PyResult<usize> {
        let slots = times.map_or(Ok(self.plan.slots_for(len)), |own| self.plan.slots_at(own));
        let most = self.plan.size.min(MOST_SLOTS);
        match slots {
            Ok(slots) if slots <= most => Ok(slots),
            Ok(_) => Err(refusal(format_args!(
                "a window holds at most {most} values: choose a shorter one"
            ))),
            Err(_) => Err(refusal("the times are out of order")),
        }
    }

    fn roll<T: Element>(
        &self,
        row: Row<'_, T>,
        times: Option<&[i64]>,
        slots: usize,
        room: &mut Room<T>,
        results: &mut [f64],
        remarks: &mut Remarks,
    ) -> Result<(), Fault> {
        let array = row.values.to_slice().filter(|_| row.mask.is_none());
        match self.plan.kind::<T>(slots, array.is_some()) {
            Kind::SortedRun => {
                let buffer =
                    refilled(&mut room.sorted_run, T::default(), window_buffer_len(slots))?;
                let window = BufferedWindow::new(buffer, slots)?;
                self.along(window, row, times, results, remarks)
            }
            Kind::Array => {
                let scratch = refilled(&mut room.array, 0, array_window_len(slots))?;
                let window = ArrayWindow::new(array.expect("it is an array"), slots, scratch)?;
                self.along(window, row, times, results, remarks)
            }
            Kind::Tree => {
                let blocks = refilled(&mut room.tree, WindowBlock::new(), wide_window_len(slots))?;
                let window = WideWindow::new(blocks, slots)?;
                self.along(window, row, times, results, remarks)
            }
        }
    }

    /// Slides `window` along one series, whose `times` are in order.
    fn along<T: Element, W>(
        &self,
        window: W,
        row: Row<'_, T>,
        times: Option<&[i64]>,
        results: &mut [f64],
        remarks: &mut Remarks,
    ) -> Result<(), Fault>
    where
        CoreWindow<W, T>: Window<Reading = T>,
    {
        let window = CoreWindow::new(window, self.unit.exponent());
        // Places become due in their order, so the window need not keep which one waits.
        let mut rolling = Rolling::new(self.plan, [window]);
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
                    break self.answer(&due, || row.sample(index), remarks)?;
                }
            };
        }
        Ok(())
    }

    #[inline(always)]
    fn answer<T: Element>(
        &self,
        due: &Due<'_, impl Window<Reading = T>, ()>,
        own_sample: impl FnOnce() -> Option<T>,
        remarks: &mut Remarks,
    ) -> Result<f64, Fault> {
        let ready = due.ready(&due.windows[0]);
        if let Some(filter) = self.statistic.filter() {
            let Some(sample) = own_sample() else {
                return Ok(self.unit.none());
            };
            let median = ready.map_or(Ok(None), |ready| ready.spike(&sample, filter));
            let median = median.or(Err(Fault::ZeroScale(ZeroScale::MAD.name)))?;
            let value = median.unwrap_or_else(|| sample.value(self.unit.exponent()));
            return Ok(self.unit.round(&Ok(value), remarks)?);
        }
        let Some(ready) = ready else {
            return Ok(self.unit.none());
        };
        let result = ready.answer(self.statistic);
        if result.is_ok() {
            let (count, zero_scale) = (ready.count as u64, self.zero_scale.as_ref());
            remarks.watch(count, zero_scale, |other| ready.answer(other));
        }
        Ok(self.unit.round(&result, remarks)?)
    }
}
