//! Which source of the core answers for a column.

use winsor_core::{Error, Method, Prob};

use super::{Column, Values};
use crate::number::Packed;
use crate::samples::Visit;
use crate::{Context, DataCut, Limits, Samples, Scaled, Statistic, Tally, Value, with_values};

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
        if statistic.sorts() {
            self.widen();
        }
        let context = self.context(missing);
        match &mut self.values {
            Values::I16(values) => statistic.dispatch::<_, _, false>(&mut values[..], context),
            Values::I32(values) => statistic.dispatch::<_, _, false>(&mut values[..], context),
            Values::I64(values) => statistic.answer(&mut values[..], context),
            Values::Extended(values) => statistic.answer(&mut values[..], context),
            Values::F64(values) => tally_of(values)?.answer(statistic, missing),
        }
    }

    fn percentiles(
        &mut self,
        probs: &[Prob],
        method: Method,
        visit: Visit<'_>,
    ) -> Result<(), Error> {
        let context = self.context(0);
        with_source!(self, source => context.quantiles(source, probs, method, |one| visit(one.clone())))
    }

    fn limits(&mut self, cut: DataCut) -> Result<Limits, Error> {
        let (count, exponent) = (self.len() as u64, self.exponent());
        with_source!(self, source => Limits::of(source, count, cut, exponent))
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
