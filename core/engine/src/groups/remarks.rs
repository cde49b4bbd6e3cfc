//! What a caller may want to warn of: results that are right by their definition, but may surprise.

use winsor_core::Error;

use crate::{Statistic, Value, ZeroScale, is_no_result};

/// What was noticed in the groups or windows of one call.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Remarks {
    /// Why the first result that is missing is so.
    pub gap: Option<Error>,
    /// The fewest samples that had a result.
    pub fewest: Option<u64>,
    /// Whether some fences closed on the median.
    pub has_zero_scale: bool,
}

impl Remarks {
    /// Looks at `count` samples that had a result. `answer` gives their other statistics.
    #[inline(always)]
    pub fn watch(
        &mut self,
        count: u64,
        zero_scale: Option<&ZeroScale>,
        mut answer: impl FnMut(&Statistic) -> Result<Value, Error>,
    ) {
        self.see_count(count);
        if let Some(zero) = zero_scale.filter(|_| !self.has_zero_scale) {
            self.has_zero_scale = zero.is_in(&mut answer as &mut dyn FnMut(&_) -> _);
        }
    }

    #[inline(always)]
    fn see_count(&mut self, count: u64) {
        self.fewest = Some(self.fewest.map_or(count, |fewest| fewest.min(count)));
    }

    /// The float of a result, or NaN if these samples have none. Zero gets no sign, since the least
    /// of two zeros would otherwise depend on one that a tally does not keep.
    ///
    /// # Errors
    ///
    /// Any other error of `result`.
    #[inline(always)]
    pub fn float(&mut self, result: &Result<Value, Error>) -> Result<f64, Error> {
        match *result {
            Ok(ref value) => Ok(value.to_f64() + 0.0),
            Err(error) => self.note_gap(error).map(|()| f64::NAN),
        }
    }

    /// Gives back an error that says more than that these samples have no result.
    pub(super) fn note_gap(&mut self, error: Error) -> Result<(), Error> {
        if !is_no_result(error) {
            return Err(error);
        }
        self.gap.get_or_insert(error);
        Ok(())
    }

    /// Takes in the remarks on `later` groups.
    pub fn merge(&mut self, later: Self) {
        self.gap = self.gap.or(later.gap);
        later.fewest.inspect(|&count| self.see_count(count));
        self.has_zero_scale |= later.has_zero_scale;
    }
}
