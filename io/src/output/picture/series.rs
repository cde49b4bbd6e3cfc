//! What is kept of one line of a panel as its rows come.

use super::trace::{Point, Trace};
use super::{Extremes, scatter::Scatter};

/// What lasts as long as this many rows do on average is a level, and no spike.
const LEVEL_ROWS: f64 = 10.0;

/// The readings of a panel, or one of their statistics.
#[derive(Default)]
pub struct Series {
    pub values: u64,
    pub missing: u64,
    pub spike_count: u64,
    /// An infinity is a gap in it.
    pub(super) line: Trace,
    pub(super) infinities: Scatter,
    pub(super) spikes: Scatter,
    pub(super) extremes: Extremes,
}

impl Series {
    /// `y` is NaN for a missing value.
    pub fn add(&mut self, x: f64, y: f64) {
        self.missing += u64::from(y.is_nan());
        self.values += u64::from(!y.is_nan());
        self.extremes.add(y, 1);
        if y.is_infinite() {
            self.infinities.add(Point { x, y });
            self.line.add(x, f64::NAN);
        } else {
            self.line.add(x, y);
        }
    }

    /// The lowest and the highest level that it holds. A logger may write only the changes, so this
    /// goes by the length along the axis, not by the rows.
    pub(super) fn levels(&self) -> Option<[f64; 2]> {
        let [first, last] = self.line.x_ends()?;
        let rows = (self.values + self.missing) as f64;
        self.line.levels((last - first) / rows * (LEVEL_ROWS - 1.0))
    }

    /// Adds a reading that this statistic replaces.
    pub fn add_spike(&mut self, x: f64, y: f64) {
        self.spike_count += 1;
        self.spikes.add(Point { x, y });
    }
}
