//! One column of one group in the core's window, at a scale that suits the values now in it.

use std::collections::VecDeque;

use winsor_core::{BufferedWindow, Cut, Error, Extended, Hampel, Method, window_buffer_len};

use crate::{
    cli::{
        evaluate::{of_slice, or_no_value},
        grammar::{Ratio, Stat},
        sample::{Scaled, is_float},
        value::Value,
    },
    gather::{Samples, Values},
    number::Number,
};

/// A window starts this small and grows with its group, since there may be many short groups.
const FIRST_SLOTS: usize = 16;

pub struct Series {
    size: usize,
    min_scale: Option<Number>,
    /// The readings as they were written, from which the window is rebuilt at another scale.
    recent: VecDeque<Option<Number>>,
    /// How many of the latest slots lie past the end of the input.
    past_end: usize,
    window: AnyWindow,
    /// For how many more readings the values that cannot share a scale stay in the window.
    floats_last: usize,
}

enum AnyWindow {
    Narrow(ScaledWindow<i64>),
    Wide(ScaledWindow<Extended>),
    Float(ScaledWindow<f64>),
}

macro_rules! with_window {
    ($any:expr, $window:ident => $body:expr) => {
        match $any {
            AnyWindow::Narrow($window) => $body,
            AnyWindow::Wide($window) => $body,
            AnyWindow::Float($window) => $body,
        }
    };
}

impl Series {
    pub fn new(size: usize, min_scale: Option<Number>) -> Self {
        let window = AnyWindow::Narrow(ScaledWindow::new(1, 0, &VecDeque::new()));
        let mut series = Self {
            size,
            min_scale,
            recent: VecDeque::new(),
            past_end: 0,
            window,
            floats_last: 0,
        };
        series.rebuild(false);
        series
    }

    pub fn push(&mut self, reading: Option<Number>) {
        if self.recent.len() == self.size {
            self.recent.pop_front();
        }
        self.recent.push_back(reading);
        let has_room =
            self.recent.len() <= with_window!(&self.window, window => window.core.size());
        let is_current = has_room && with_window!(&mut self.window, window => window.push(reading));
        if !is_current || self.is_float() && self.floats_last == 0 {
            self.rebuild(is_current);
        } else {
            self.floats_last = self.floats_last.saturating_sub(1);
        }
    }

    /// Moves on by a slot that no row takes.
    pub fn pass_end(&mut self) {
        self.past_end += 1;
        self.push(None);
    }

    pub fn count(&self) -> usize {
        with_window!(&self.window, window => window.core.count())
    }

    pub fn is_float(&self) -> bool {
        matches!(self.window, AnyWindow::Float(_))
    }

    pub fn is_ready(&self, min_count: Option<usize>) -> bool {
        match min_count {
            Some(least) => self.count() >= least,
            None => self.rows() == self.size && self.count() > self.size / 2,
        }
    }

    pub fn stat(&mut self, stat: &Stat, method: Method) -> Result<Value, Error> {
        let missing = (self.rows() - self.count()) as u64;
        or_no_value(with_window!(&mut self.window, window => window.stat(stat, method, missing)))
    }

    /// The median, if `sample`, which is in the window, is a spike.
    pub fn spike(&self, sample: Number, threshold: Ratio) -> Option<Value> {
        with_window!(&self.window, window => window.spike(sample, threshold, self.min_scale))
    }

    fn rows(&self) -> usize {
        self.recent.len() - self.past_end
    }

    /// Chooses the scale anew. If `is_current`, the window holds the recent readings as floats.
    #[cold]
    fn rebuild(&mut self, is_current: bool) {
        let mut samples = Samples::new();
        self.min_scale
            .into_iter()
            .for_each(|floor| samples.push(floor));
        let clash = self.recent.iter().rev().position(|reading| {
            reading.iter().for_each(|&number| samples.push(number));
            is_float(&mut samples)
        });
        self.floats_last = clash.map_or(0, |age| self.size - 1 - age);
        let (slots, exponent) = (
            self.size.min(FIRST_SLOTS.max(4 * self.recent.len())),
            samples.exponent(),
        );
        self.window = match samples.values() {
            Values::F64(_) if is_current => return,
            Values::F64(_) => AnyWindow::Float(ScaledWindow::new(slots, exponent, &self.recent)),
            Values::Extended(_) => {
                AnyWindow::Wide(ScaledWindow::new(slots, exponent, &self.recent))
            }
            _ => AnyWindow::Narrow(ScaledWindow::new(slots, exponent, &self.recent)),
        };
    }
}

struct ScaledWindow<T> {
    core: BufferedWindow<T, Vec<T>>,
    exponent: i32,
    /// A copy of the samples, for the statistics that reorder them.
    scratch: Vec<T>,
}

impl<T: Scaled> ScaledWindow<T> {
    fn new(slots: usize, exponent: i32, readings: &VecDeque<Option<Number>>) -> Self {
        let buffer = vec![T::default(); window_buffer_len(slots)];
        let core = BufferedWindow::new(buffer, slots).expect("-w is between 1 and 65535");
        let mut window = Self {
            core,
            exponent,
            scratch: Vec::new(),
        };
        assert!(
            readings.iter().all(|&reading| window.push(reading)),
            "the scale was chosen for these readings"
        );
        window
    }

    /// Whether the reading fits this type and scale. If not, the window stays as it is.
    fn push(&mut self, reading: Option<Number>) -> bool {
        match reading.map(|number| T::from_number(number, self.exponent)) {
            None => self.core.push_missing(),
            Some(Some(sample)) => self.core.push(sample),
            Some(None) => return false,
        }
        true
    }

    fn stat(&mut self, stat: &Stat, method: Method, missing: u64) -> Result<Value, Error> {
        let (window, exponent) = (&self.core, self.exponent);
        let location = |location| T::location(location, exponent);
        Ok(match stat {
            Stat::Count => Value::Count(window.count() as u64),
            Stat::Missing => Value::Count(missing),
            Stat::Min => window.min()?.number(exponent).into(),
            Stat::Max => window.max()?.number(exponent).into(),
            Stat::Mean => location(window.trimmed_mean(Cut::count(0))?),
            Stat::Median => location(window.median()?),
            Stat::Percentile(prob) => location(window.quantile(*prob, method)?),
            Stat::Mad => T::spread(window.mad()?, exponent),
            Stat::MadNormal => T::spread(window.mad_normal()?, exponent),
            Stat::Trim(cut) => location(window.trimmed_mean(cut.by(method))?),
            Stat::Winsor(cut) => location(window.winsorized_mean(cut.by(method))?),
            _ => {
                window.sorted().clone_into(&mut self.scratch);
                of_slice(stat, method, &mut self.scratch, exponent, missing)?
            }
        })
    }

    fn spike(&self, sample: Number, threshold: Ratio, min_scale: Option<Number>) -> Option<Value> {
        let scaled =
            |number| T::from_number(number, self.exponent).expect("the scale was chosen for it");
        let filter = Hampel::ratio(threshold.numerator, threshold.denominator)
            .with_min_scale(min_scale.map_or(T::default(), scaled));
        // A window whose median is infinite cannot judge, and passes the sample through.
        let median = self.core.spike(scaled(sample), filter).ok()??;
        Some(T::location(median, self.exponent))
    }
}
