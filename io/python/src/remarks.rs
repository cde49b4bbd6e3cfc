//! What Python warns of: results that are right by their definition, but may surprise.

use winsor_core::{Cut, Error};
use winsor_engine::{DataCut, Statistic, Value, ZeroScale, is_no_result};

use crate::error::{Fault, MIN_SCALE_ADVICE};

/// Why the first result that is missing is so, and what was amiss with the cut.
pub type Words = (Option<String>, Option<String>);

/// Watches the rows or windows of one call.
pub struct Remarks {
    cut: Option<Cut>,
    gap: Option<Error>,
    /// The fewest samples that the cut was applied to, less one, so that none at all counts as most.
    fewest_less_one: u64,
    /// Only for fences without a least scale.
    zero_scale: Option<ZeroScale>,
    has_zero_scale: bool,
}

impl Remarks {
    pub fn new(cut: Option<DataCut>) -> Self {
        Self {
            cut: cut.map(|cut| cut.cut),
            gap: None,
            fewest_less_one: u64::MAX,
            zero_scale: cut.as_ref().and_then(ZeroScale::of),
            has_zero_scale: false,
        }
    }

    /// Looks at `count` samples that had a result. `answer` gives their other statistics.
    #[inline(always)]
    pub fn watch(&mut self, count: u64, answer: impl FnMut(&Statistic) -> Result<Value, Error>) {
        if self.cut.is_some() {
            self.see_count(count);
            self.has_zero_scale = self.has_zero_scale || self.check_scale(answer).is_err();
        }
    }

    /// Notes that the cut was applied to so many samples.
    #[inline(always)]
    pub fn see_count(&mut self, count: u64) {
        self.fewest_less_one = self.fewest_less_one.min(count.wrapping_sub(1));
    }

    /// Fails if the fences of the samples that `answer` speaks for have closed on the median.
    #[inline(always)]
    pub fn check_scale(
        &self,
        mut answer: impl FnMut(&Statistic) -> Result<Value, Error>,
    ) -> Result<(), Fault> {
        match &self.zero_scale {
            Some(zero) if zero.is_in(&mut answer as &mut dyn FnMut(&_) -> _) => {
                Err(Fault::ZeroScale(zero.name))
            }
            _ => Ok(()),
        }
    }

    /// NaN stands for no result.
    #[inline(always)]
    pub fn float(&mut self, result: Result<Value, Error>) -> Result<f64, Error> {
        match result {
            Ok(value) => Ok(float_of(&value)),
            Err(error) => self.note_gap(error).map(|()| f64::NAN),
        }
    }

    /// It gives back an error that says more than that these samples have no result.
    pub fn note_gap(&mut self, error: Error) -> Result<(), Error> {
        if !is_no_result(error) {
            return Err(error);
        }
        self.gap.get_or_insert(error);
        Ok(())
    }

    pub fn words(&self) -> Words {
        (self.gap.map(|error| error.to_string()), self.doubt())
    }

    fn doubt(&self) -> Option<String> {
        if let Some(zero) = self.zero_scale.as_ref().filter(|_| self.has_zero_scale) {
            return Some(format!(
                "the {} is zero, so every value but the median is in a tail: {MIN_SCALE_ADVICE}",
                zero.name
            ));
        }
        let (cut, fewest) = (self.cut?, self.fewest_less_one.checked_add(1)?);
        let needed = cut.fewest_to_cut()? as u64;
        (fewest < needed).then(|| {
            format!(
                "{cut} cuts nothing from a tail of fewer than {needed} values: \
                 a count such as 'n1' always cuts"
            )
        })
    }
}

/// The least of two zeros would depend on a sign that a tally does not keep, so zero has none.
#[inline(always)]
pub fn float_of(value: &Value) -> f64 {
    value.to_f64() + 0.0
}
