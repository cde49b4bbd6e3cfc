//! Several statistics of the same samples, with their percentiles found together.

use winsor_core::{Error, Method, Prob};

use super::Accumulator;
use crate::number::Packed;
use crate::{Samples, Statistic, Value};

/// The statistics that are asked of every group.
pub struct Summary<'a> {
    /// Those that are answered one by one, with their places among all.
    singles: Vec<(usize, &'a Statistic)>,
    /// The percentiles by `method` that are found together, and their places.
    probs: Vec<Prob>,
    places: Vec<usize>,
    method: Method,
    min_scale: Option<Packed>,
}

impl<'a> Summary<'a> {
    /// For `statistics` that have one result each, and share any least scale.
    pub fn new(statistics: impl Iterator<Item = &'a Statistic> + Clone) -> Self {
        let (mut singles, mut probs, mut places, mut shared) =
            (Vec::new(), Vec::new(), Vec::new(), None);
        for (place, statistic) in statistics.clone().enumerate() {
            match *statistic {
                Statistic::Percentile(prob, method) if *shared.get_or_insert(method) == method => {
                    probs.push(prob);
                    places.push(place);
                }
                _ => singles.push((place, statistic)),
            }
        }
        let min_scale = statistics.into_iter().find_map(Statistic::min_scale);
        Self {
            singles,
            probs,
            places,
            method: shared.unwrap_or_default(),
            min_scale,
        }
    }

    /// Fills `results` with one for each statistic, and gives the samples for further questions.
    ///
    /// # Errors
    ///
    /// Any that [`Value::or_none`] does not take for a result.
    pub fn answer(
        &self,
        values: Accumulator,
        results: &mut Vec<Value>,
    ) -> Result<Box<dyn Samples>, Error> {
        let missing = values.missing;
        let mut samples = values.finish(self.min_scale)?;
        results.resize(self.singles.len() + self.places.len(), Value::None);
        for &(place, statistic) in &self.singles {
            results[place] = Value::or_none(samples.answer(statistic, missing))?;
        }
        if !self.probs.is_empty() {
            let mut places = self.places.iter();
            samples.percentiles(&self.probs, self.method, &mut |result| {
                results[*places.next().expect("each percentile has one")] = Value::or_none(result)?;
                Ok(())
            })?;
        }
        Ok(samples)
    }
}
