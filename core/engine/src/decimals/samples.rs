//! One interface to finished samples, whatever their type and form.

use winsor_core::{Error, Method, Prob};

use super::{Column, Limits, Values};
use crate::number::Packed;
use crate::statistic::NOT_COMPILED;
use crate::{Context, DataCut, Scaled, Statistic, Tally, Value, with_values};

/// All the values of a column or a group: a list, a tally, or values with weights.
///
/// Code that takes this is compiled once. So a result that follows from those of other statistics,
/// of one sample or of two, is written over this.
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

type Visit<'a> = &'a mut dyn FnMut(Result<Value, Error>) -> Result<(), Error>;

/// Evaluates `$body` with `$source` bound to the samples of a [`Column`] as a source of the core.
macro_rules! with_source {
    ($column:expr, $source:ident => $body:expr) => {
        match &mut $column.values {
            Values::I16(values) => with_source!(&mut values[..]; $source => $body),
            Values::I32(values) => with_source!(&mut values[..]; $source => $body),
            Values::I64(values) => with_source!(&mut values[..]; $source => $body),
            Values::Extended(values) => with_source!(&mut values[..]; $source => $body),
            Values::F64(values) => {
                let tally = tally_of(values)?;
                with_source!(&mut &tally.counts; $source => $body)
            }
        }
    };
    ($samples:expr; $source:ident => $body:expr) => {{
        let $source = $samples;
        $body
    }};
}
pub(super) use with_source;

impl Column {
    fn context(&self, missing: u64) -> Context {
        let (count, exponent) = (self.len() as u64, self.exponent());
        Context {
            count,
            missing,
            exponent,
        }
    }
}

impl Samples for Column {
    fn answer(&mut self, statistic: &Statistic, missing: u64) -> Result<Value, Error> {
        let context = self.context(missing);
        let common = match &mut self.values {
            Values::I16(values) => statistic.dispatch::<_, _, true>(&mut values[..], context),
            Values::I32(values) => statistic.dispatch::<_, _, true>(&mut values[..], context),
            Values::I64(values) => return statistic.answer(&mut values[..], context),
            Values::Extended(values) => return statistic.answer(&mut values[..], context),
            Values::F64(values) => return tally_of(values)?.answer(statistic, missing),
        };
        if !matches!(common, Err(NOT_COMPILED)) {
            return common;
        }
        self.widen();
        self.answer(statistic, missing)
    }

    fn percentiles(
        &mut self,
        probs: &[Prob],
        method: Method,
        visit: Visit<'_>,
    ) -> Result<(), Error> {
        let context = self.context(0);
        with_source!(self, source => context.quantiles(source, probs, method, visit))
    }

    fn limits(&mut self, cut: DataCut) -> Result<Limits, Error> {
        let exponent = self.exponent();
        with_source!(self, source => Limits::of(source, cut, exponent))
    }

    fn amounts(&self) -> Box<dyn Iterator<Item = (Packed, u128)> + '_> {
        let exponent = self.exponent();
        with_values!(&self.values, values => Box::new(values.iter().map(move |value| (value.number(exponent), 1))))
    }

    fn exponent(&self) -> i32 {
        self.exponent()
    }
}

/// Floats are so rare that the statistics are compiled only for their tallies, not for their lists.
pub(super) fn tally_of(floats: &[f64]) -> Result<Tally<f64>, Error> {
    Tally::new(floats.iter().map(|&float| (float, 1)).collect(), 0)
}

impl<T: Scaled> Samples for Tally<T> {
    fn answer(&mut self, statistic: &Statistic, missing: u64) -> Result<Value, Error> {
        Tally::answer(self, statistic, missing)
    }

    fn limits(&mut self, cut: DataCut) -> Result<Limits, Error> {
        Limits::of(&mut &self.counts, cut, self.exponent)
    }

    fn amounts(&self) -> Box<dyn Iterator<Item = (Packed, u128)> + '_> {
        Box::new((self.pairs()).map(|(value, count)| (value.number(self.exponent), count.into())))
    }

    fn exponent(&self) -> i32 {
        self.exponent
    }
}
