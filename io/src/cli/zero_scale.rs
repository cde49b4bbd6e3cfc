//! What is said of fences that have closed on the median, since their scale is zero.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use winsor_core::{Error, Method};

use super::console::Console;
use crate::column::{DataCut, Samples, Stat, Value, ZeroScale};

pub const ADVICE: &str =
    "--min-scale X sets a least scale, such as the noise of the readings, and 0 allows none";

/// Watches the groups, windows or rows that some cuts are applied to, until it has warned.
pub struct ScaleWatch {
    /// Each cut that has fences and no least scale.
    fences: Vec<(DataCut, ZeroScale)>,
    has_warned: AtomicBool,
}

impl ScaleWatch {
    pub fn new(cuts: impl IntoIterator<Item = DataCut>) -> Self {
        let watched = |cut| Some((cut, ZeroScale::of(&cut)?));
        Self {
            fences: cuts.into_iter().filter_map(watched).collect(),
            has_warned: AtomicBool::new(false),
        }
    }

    /// Which of its cuts is the first whose zero scale leaves out a value.
    #[inline]
    pub fn find(&self, mut evaluate: impl FnMut(&Stat) -> Result<Value, Error>) -> Option<usize> {
        if self.fences.is_empty() || self.has_warned.load(Relaxed) {
            return None;
        }
        (self.fences.iter()).position(|(_, zero)| zero.is_in(&mut evaluate))
    }

    /// The same for a whole column. It reorders the samples.
    #[inline]
    pub fn find_in(&self, samples: &mut Samples) -> Option<usize> {
        self.find(|stat| samples.evaluate_any(stat))
    }

    /// Words for the cut that was `found` in `place`.
    pub fn message(&self, found: usize, place: &str) -> String {
        let (DataCut { cut, .. }, zero) = &self.fences[found];
        format!(
            "the {} is zero, first {place}, so {} puts every value but the median in a tail; {ADVICE}",
            zero.name,
            cut.with_method(Method::default())
        )
    }

    /// Gives them as a warning, unless it has warned before.
    pub fn report(&self, found: usize, place: &str, console: &Console) {
        if !self.has_warned.swap(true, Relaxed) {
            console.warn(self.message(found, place));
        }
    }
}
