//! The same jobs without winsor.

use generic_array::typenum::U31;
use signalo::filters::rank::{hampel, median::MedianArray};
use signalo::traits::{Filter, WithConfig};

use crate::jobs::{Job, Reading, WINDOW, batch_job, window_job};

batch_job!(Select, |samples| *samples
    .select_nth_unstable_by(samples.len() / 2, T::order)
    .1);

batch_job!(TrimmedMean, |samples| {
    let cut = samples.len() / 10;
    samples.select_nth_unstable_by(cut, T::order);
    let rest = &mut samples[cut..];
    let kept = rest.len() - cut;
    rest.select_nth_unstable_by(kept - 1, T::order);
    T::plain_mean(&rest[..kept])
});

batch_job!(InsertionSort, |samples| {
    for next in 1..samples.len() {
        let (sample, mut hole) = (samples[next], next);
        while hole > 0 && samples[hole - 1].order(&sample).is_gt() {
            samples[hole] = samples[hole - 1];
            hole -= 1;
        }
        samples[hole] = sample;
    }
    T::plain_mean(&samples[2..samples.len() - 2])
});

window_job!(SignaloMedian, MedianArray<T, WINDOW>, |filter, sample| filter.filter(sample));
window_job!(MedianCrate, median::Filter<T, U31>, |filter, sample| filter.consume(sample));

/// It takes floats only.
pub struct SignaloHampel<T: Clone>(hampel::HampelArray<T, WINDOW>);

impl Job<f32> for SignaloHampel<f32> {
    #[inline]
    fn new() -> Self {
        Self(hampel::HampelArray::with_config(hampel::Config {
            threshold: 3.0,
        }))
    }

    #[inline]
    fn run(&mut self, samples: &mut [f32]) -> f32 {
        samples.first().map_or(0.0, |&sample| self.0.filter(sample))
    }
}
