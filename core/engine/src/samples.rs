//! One interface to finished samples, whatever their type and form.

use winsor_core::{Error, Method, Prob};

use crate::number::Packed;
use crate::{DataCut, Limits, Statistic, Value};

/// All the values of a column or a group: a list, a tally, or values with weights.
///
/// Code that takes this is compiled once.
pub trait Samples {
    /// The result of `statistic`, where `missing` more values were left out. It may reorder a list.
    ///
    /// # Errors
    ///
    /// Those of [`Statistic::answer`].
    fn answer(&mut self, statistic: &Statistic, missing: u64) -> Result<Value, Error>;

    /// Shows `visit` the result for each of `probs` in turn.
    ///
    /// # Errors
    ///
    /// The first that `visit` returns.
    fn percentiles(
        &mut self,
        probs: &[Prob],
        method: Method,
        visit: Visit<'_>,
    ) -> Result<(), Error> {
        let mut each = probs
            .iter()
            .map(|&prob| Statistic::Percentile(prob, method));
        each.try_for_each(|percentile| visit(self.answer(&percentile, 0)))
    }

    /// Where `cut` falls. With weights, it first makes their [unit](Self::weight_exponent) finer,
    /// since a share of the weight need be no whole number of the old one.
    ///
    /// # Errors
    ///
    /// Those of the core's `tails`.
    fn limits(&mut self, cut: DataCut) -> Result<Limits, Error>;

    /// Each value with its count or weight. Only a tally gives them in order, and each once.
    fn amounts(&self) -> Box<dyn Iterator<Item = (Packed, u128)> + '_>;

    /// The largest power of ten that leaves every value whole, or 0 for floats.
    fn exponent(&self) -> i32;

    /// The power of ten that the weights are in units of, if there are any.
    fn weight_exponent(&self) -> Option<i32> {
        None
    }
}

pub(crate) type Visit<'a> = &'a mut dyn FnMut(Result<Value, Error>) -> Result<(), Error>;
