//! Several statistics of one column, with all its percentiles found together.

use winsor_core::{Error, Method, Prob, Statistics};

use super::{Samples, Scaled, Stat, Value, with_pairs, with_values};

pub struct Summary<'a> {
    stats: &'a [Stat],
    /// The percentiles by `method`, and their places among the `stats`.
    probs: Vec<Prob>,
    places: Vec<usize>,
    method: Method,
}

impl<'a> Summary<'a> {
    pub fn new(stats: &'a [Stat]) -> Self {
        let (_, method) = (stats.iter().find_map(Stat::percentile)).unzip();
        let together = |(place, stat): (usize, &Stat)| {
            let (prob, own) = stat.percentile()?;
            (Some(own) == method).then_some((prob, place))
        };
        let (probs, places) = stats.iter().enumerate().filter_map(together).unzip();
        Self {
            stats,
            probs,
            places,
            method: method.unwrap_or_default(),
        }
    }

    /// Fills `values` with one for each statistic. It reorders the samples. A tally needs no help with many percentiles.
    pub fn evaluate(&self, samples: &mut Samples, values: &mut Vec<Value>) -> Result<(), Error> {
        values.clear();
        samples.unfold_if_small();
        (self.stats.iter().filter_map(Stat::data_cut)).for_each(|cut| samples.suit(&cut));
        if samples.has_tally() {
            with_pairs!(samples.tallied()?, pairs => {
                self.stats.iter().try_for_each(|stat| pairs.evaluate(stat).map(|value| values.push(value)))
            })?;
            if let Some(ends) = samples
                .tally
                .as_ref()
                .and_then(|tally| tally.weightless.as_deref())
            {
                (self.stats.iter().zip(values)).for_each(|(stat, value)| stat.admit(ends, value));
            }
            return Ok(());
        }
        let mut places = self.places.iter().peekable();
        for (place, stat) in self.stats.iter().enumerate() {
            values.push(match places.next_if_eq(&&place) {
                Some(_) => Value::None,
                None => samples.evaluate(stat)?,
            });
        }
        if self.probs.is_empty() || samples.len() == 0 {
            return Ok(());
        }
        let exponent = samples.exponent();
        with_values!(&mut samples.values, samples => self.percentiles(samples, exponent, values))
    }

    fn percentiles<T: Scaled>(
        &self,
        samples: &mut [T],
        exponent: i32,
        values: &mut [Value],
    ) -> Result<(), Error> {
        let mut places = self.places.iter();
        samples.for_each_quantile(&self.probs, self.method, |result| {
            let place = *places.next().expect("each percentile has one");
            values[place] = Value::or_none(result.map(|found| T::location(found, exponent)))?;
            Ok(())
        })
    }
}
