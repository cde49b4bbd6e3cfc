//! A moving window of decimals, at a scale that suits the values now in it.

use std::{collections::VecDeque, mem};

use winsor_core::{BufferedWindow, Error, Extended, WideWindow, WindowBlock};
use winsor_core::{wide_window_len, window_buffer_len};

use super::{Column, Values};
use crate::number::Packed;
use crate::rolling::{CoreWindow, Kind, Plan, Window};
use crate::{Samples, Scaled, SpikeFilter, Statistic, Value};

/// A window starts this small and grows with its group, since there may be many short groups.
const FIRST_SLOTS: usize = 16;
/// A long decimal forces a slower type of sample. That choice is reviewed once the decimal has
/// left, and then every so many windows. Some more readings spread the cost for a narrow window.
const REVIEW_WINDOWS: usize = 16;
const REVIEW_READINGS: usize = 256;

type AnyWindow = Box<dyn Window<Reading = Packed> + Send>;

/// A [`Window`] that takes any number, by changing its type and scale when it must.
pub struct DecimalWindow<'p> {
    plan: &'p Plan,
    /// The readings as they were written, from which the samples are made anew at another scale.
    readings: VecDeque<Option<Packed>>,
    /// How many of them are not missing.
    count: usize,
    samples: AnyWindow,
    /// How many readings `samples` has room for.
    slots: usize,
    storage: Storage,
    /// How many readings must leave before the storage is chosen anew, as the values that forced
    /// it may then be gone.
    review_in: usize,
}

/// The kind of window and the type of its samples, with their power of ten. Each of these compiles
/// every statistic, so only the most used have their own.
#[derive(Clone, Copy, PartialEq)]
enum Storage {
    Run64(i32),
    Run128(i32),
    /// Narrow samples keep more of a wide window in the cache.
    Tree32(i32),
    Tree128(i32),
    FloatTree,
}

impl<'p> DecimalWindow<'p> {
    /// An empty window.
    pub fn new(plan: &'p Plan) -> Self {
        Self {
            plan,
            readings: VecDeque::new(),
            count: 0,
            samples: sorted_run::<i64>(1, 0),
            slots: 0,
            storage: Storage::Run64(0),
            review_in: usize::MAX,
        }
    }

    /// Whether its values span too many digits for integers.
    #[inline]
    pub fn is_float(&self) -> bool {
        self.storage == Storage::FloatTree
    }

    /// The reading that has `place` earlier ones in the window.
    #[inline]
    pub fn reading(&self, place: usize) -> Option<Packed> {
        self.readings[place]
    }

    #[inline(never)]
    fn to_column(&self) -> Column {
        let mut column = Column::from_iter(self.readings.iter().flatten().copied());
        column.make_room_for(self.plan.min_scale);
        column
    }

    #[inline(always)]
    fn forget_oldest(&mut self) {
        self.count -= usize::from(matches!(self.readings.pop_front(), Some(Some(_))));
        self.review_in = self.review_in.saturating_sub(1);
    }

    /// Chooses the storage anew. If `is_current`, the samples hold all the readings.
    #[cold]
    fn rescale(&mut self, is_current: bool) {
        let mut column = Column::default();
        (self.plan.min_scale.iter()).for_each(|least| column.push(least));
        let clash = self.readings.iter().rev().position(|reading| {
            reading.iter().for_each(|number| column.push(number));
            column.is_float()
        });
        let (len, exponent) = (self.readings.len(), column.exponent());
        self.review_in = match clash {
            // Floats change the results, so they end as soon as they can.
            Some(age) => len - age,
            None if is_current => REVIEW_WINDOWS * len + REVIEW_READINGS,
            None => len + REVIEW_READINGS,
        };
        if !is_current {
            self.slots = self.plan.size.min(FIRST_SLOTS.max(4 * len));
        }
        let storage = match (column.values, self.plan.kind::<i64>(self.slots, false)) {
            (Values::F64(_), _) => Storage::FloatTree,
            (Values::I16(_) | Values::I32(_), Kind::Tree) => Storage::Tree32(exponent),
            (_, Kind::Tree) => Storage::Tree128(exponent),
            (Values::Extended(_), _) => Storage::Run128(exponent),
            _ => Storage::Run64(exponent),
        };
        if mem::replace(&mut self.storage, storage) == storage && is_current {
            return;
        }
        self.samples = match storage {
            Storage::Run64(_) => sorted_run::<i64>(self.slots, exponent),
            Storage::Run128(_) => sorted_run::<Extended>(self.slots, exponent),
            Storage::Tree32(_) => tree::<i32>(self.slots, exponent),
            Storage::Tree128(_) => tree::<Extended>(self.slots, exponent),
            Storage::FloatTree => tree::<f64>(self.slots, 0),
        };
        for reading in &self.readings {
            let fits = self.samples.push(reading.as_ref());
            assert!(fits, "the scale was chosen for it");
        }
    }
}

impl Window for DecimalWindow<'_> {
    type Reading = Packed;

    #[inline]
    fn push(&mut self, reading: Option<&Packed>) -> bool {
        if self.readings.len() == self.plan.size {
            self.forget_oldest();
        }
        self.hold(reading);
        let fits = self.readings.len() <= self.slots && self.samples.push(reading);
        if !fits || self.review_in == 0 {
            self.rescale(fits);
        }
        true
    }

    #[inline(always)]
    fn hold(&mut self, reading: Option<&Packed>) {
        self.readings.push_back(reading.copied());
        self.count += usize::from(reading.is_some());
    }

    fn settle(&mut self) {
        if self.slots == 0 {
            self.rescale(false);
        }
    }

    #[inline]
    fn drop_oldest(&mut self) {
        self.forget_oldest();
        self.samples.drop_oldest();
        if self.review_in == 0 {
            self.rescale(true);
        }
    }

    #[inline]
    fn count(&self) -> usize {
        self.count
    }

    #[inline]
    fn answer(&self, statistic: &Statistic, missing: u64) -> Result<Value, Error> {
        if statistic.sorts() {
            return self.to_column().answer(statistic, missing);
        }
        self.samples.answer(statistic, missing)
    }

    #[inline]
    fn spike(&self, reading: &Packed, filter: &SpikeFilter) -> Option<Value> {
        self.samples.spike(reading, filter)
    }
}

fn sorted_run<T: Scaled>(slots: usize, exponent: i32) -> AnyWindow {
    let window = BufferedWindow::new(vec![T::default(); window_buffer_len(slots)], slots);
    Box::new(CoreWindow::new(
        window.expect("the size is in range"),
        exponent,
    ))
}

fn tree<T: Scaled>(slots: usize, exponent: i32) -> AnyWindow {
    let window = WideWindow::new(vec![WindowBlock::<T>::new(); wide_window_len(slots)], slots);
    Box::new(CoreWindow::new(
        window.expect("the size is in range"),
        exponent,
    ))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rolling::Reach;

    #[test]
    fn the_least_scale_fits_whatever_the_readings_need() {
        let mut statistic: Statistic = "winsor:mad:2".parse().unwrap();
        statistic.set_min_scale(Packed::Short(5, -2));
        let plan = Plan::new(Reach::Rows(3), false, None, [&statistic].into_iter());
        let mut window = DecimalWindow::new(&plan);
        window.push(Some(&Packed::Short(7, -30)));
        assert_eq!(window.answer(&statistic, 0).unwrap().to_f64(), 7e-30);
    }

    #[test]
    fn a_long_decimal_costs_nothing_once_it_has_left() {
        for (odd, size) in [
            (Packed::Short(5_551_115_123_125_783, -32), 31),
            (Packed::Short(1, -12), 5000),
        ] {
            let plan = Plan::new(Reach::Rows(size), false, None, [].iter());
            let (mut window, mut usual) = (DecimalWindow::new(&plan), DecimalWindow::new(&plan));
            window.push(Some(&odd));
            for row in 0..(3 * size + 2 * REVIEW_READINGS) as i64 {
                window.push(Some(&Packed::Short(2101 + row % 7, -2)));
                usual.push(Some(&Packed::Short(2101 + row % 7, -2)));
                assert!(row > 0 || window.storage != usual.storage);
            }
            assert!(window.storage == usual.storage);
        }
    }
}
