//! What is kept of one line of a panel as its rows come.

use super::trace::{Point, Trace};
use super::{Extremes, axis::covering, scatter::Scatter};

/// So many readings in a row are a level that the signal has reached, and no spike.
const LEVEL_ROWS: usize = 10;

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
    /// The lowest and the highest level that the readings have held.
    pub(super) levels: Option<[f64; 2]>,
    /// The last finite readings, in a ring, and how many there have been.
    recent: [f64; LEVEL_ROWS],
    finite: u64,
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

    /// Adds a reading, which unlike a moving statistic can show a level.
    pub fn add_reading(&mut self, x: f64, y: f64) {
        self.add(x, y);
        if !y.is_finite() {
            return;
        }
        self.recent[(self.finite % LEVEL_ROWS as u64) as usize] = y;
        self.finite += 1;
        let is_known = |[low, high]: [f64; 2]| (low..=high).contains(&y);
        if self.finite >= LEVEL_ROWS as u64 && !self.levels.is_some_and(is_known) {
            let [least, most] = covering(self.recent.map(|y| [y; 2])).expect("the ring is full");
            self.levels = covering(self.levels.into_iter().chain([[most, least]]));
        }
    }

    /// Adds a reading that this statistic replaces.
    pub fn add_spike(&mut self, x: f64, y: f64) {
        self.spike_count += 1;
        self.spikes.add(Point { x, y });
    }
}
