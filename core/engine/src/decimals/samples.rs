//! Which source of the core answers for a column. Each one compiles every statistic anew, so the
//! narrowest integers and floats have none of their own.

use winsor_core::{Error, Extended, Method, Prob};

use super::{Column, Values};
use crate::number::Packed;
use crate::samples::Visit;
use crate::{Context, DataCut, Limits, Samples, Scaled, Statistic, Tally, Value, with_values};

/// A longer list of `i16` is counted for each question, since a wider copy would triple its memory.
const MOST_WIDENED: usize = 1 << 22;

pub(super) enum Source<'a> {
    I32(&'a mut [i32]),
    I64(&'a mut [i64]),
    Extended(&'a mut [Extended]),
    Counts(Tally<Extended>),
    Floats(Tally<f64>),
}

/// Evaluates `$body` with `$source` bound to the samples of a [`Column`] as a source of the core.
macro_rules! with_source {
    ($column:expr, $source:ident => $body:expr) => {
        match $column.source()? {
            Source::I32($source) => $body,
            Source::I64($source) => $body,
            Source::Extended($source) => $body,
            Source::Counts(tally) => with_source!(@tally tally, $source => $body),
            Source::Floats(tally) => with_source!(@tally tally, $source => $body),
        }
    };
    (@tally $tally:ident, $source:ident => $body:expr) => {{
        let $source = &mut &$tally.counts;
        $body
    }};
}
pub(super) use with_source;

impl Column {
    #[inline]
    pub(super) fn source(&mut self) -> Result<Source<'_>, Error> {
        if let Values::I16(values) = &self.values
            && values.len() <= MOST_WIDENED
        {
            self.values = Values::I32(widened(values));
        }
        let exponent = self.exponent();
        Ok(match &mut self.values {
            Values::I16(values) => Source::Counts(Tally::new(counts_of(values), exponent)?),
            Values::I32(values) => Source::I32(values),
            Values::I64(values) => Source::I64(values),
            Values::Extended(values) => Source::Extended(values),
            Values::F64(values) => Source::Floats(Tally::new(
                values.iter().map(|&float| (float, 1)).collect(),
                0,
            )?),
        })
    }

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
        match self.source()? {
            Source::I32(values) if statistic.sorts() => {
                self.values = Values::I64(widened(values));
                self.answer(statistic, missing)
            }
            Source::I32(values) => statistic.dispatch::<_, _, false>(values, context),
            Source::I64(values) => statistic.answer(values, context),
            Source::Extended(values) => statistic.answer(values, context),
            Source::Counts(mut tally) => tally.answer(statistic, missing),
            Source::Floats(mut tally) => tally.answer(statistic, missing),
        }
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

fn widened<Narrow: Copy, Wide: From<Narrow>>(values: &[Narrow]) -> Vec<Wide> {
    values.iter().map(|&value| value.into()).collect()
}

fn counts_of(values: &[i16]) -> Vec<(Extended, u64)> {
    let mut counts = vec![0; 1 << i16::BITS];
    for value in values {
        counts[usize::from(value.abs_diff(i16::MIN))] += 1;
    }
    let each = (i16::MIN..=i16::MAX).map(|value| i64::from(value).into());
    each.zip(counts).collect()
}
