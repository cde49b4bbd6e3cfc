//! Checks a window on an array against a sorted list at every step, and the oracle at a few.

use winsor_core::{ArrayWindow, Error, array_window_len};

use super::expected::{Expected, compare};
use super::source::ask_source;
use super::{Query, Subject, Tape};
use crate::patterns::Rng;

/// Slides a window of `size` slots along samples from the tape, and right past their end.
pub fn check_array_window<T: Subject>(size: usize, tape: &mut Tape) {
    let mut samples = tape.samples::<T>(12 * size + 600);
    let mut rng = Rng::new(tape.bytes(2) as u64);
    if tape.one_in(2) {
        // Neighbouring values among distant ones are told apart only by a second sort.
        for _ in 0..samples.len() {
            let (raw, place) = (rng.pick(&samples).raw(), rng.below(samples.len()));
            samples[place] = T::from_raw(raw ^ u128::from(rng.bits() >> 60) << (rng.below(3) * 40));
        }
    }
    let present = |index: Option<usize>| {
        let sample = index.and_then(|index| samples.get(index)).copied();
        sample.filter(|sample| sample.partial_cmp(sample).is_some())
    };
    let steps = samples.len() + size + 1;
    let checked_steps = [(); 2].map(|()| tape.up_to(steps));

    let mut scratch = Vec::from_iter((0..array_window_len(size)).map(|_| rng.bits()));
    let mut window = ArrayWindow::new(&samples, size, &mut scratch).expect("enough scratch");
    assert_eq!(window.min().err(), Some(Error::Empty));
    let mut sorted = Vec::<T>::new();
    for step in 0..steps {
        assert_eq!(window.advance(), step < samples.len());
        if let Some(oldest) = present(step.checked_sub(size)) {
            sorted.remove(sorted.partition_point(|&held| held < oldest));
        }
        if let Some(sample) = present(Some(step)) {
            sorted.insert(sorted.partition_point(|&held| held < sample), sample);
        }
        let rank = rng.below(sorted.len() + 1);
        let (found, wanted) = (window.select(rank).ok(), sorted.get(rank).copied());
        assert_eq!(
            (window.count(), found),
            (sorted.len(), wanted),
            "rank {rank} at {step}"
        );

        if checked_steps.contains(&step) {
            let held = Vec::from_iter((0..size).filter_map(|age| present(step.checked_sub(age))));
            let expected = Expected::new(&held);
            for query in Query::each_of_a_source::<T>(tape, held.len()) {
                compare(
                    &ask_source(&window, query),
                    &expected.reply(query),
                    &query,
                    &held,
                );
            }
        }
    }
}
