//! Checks every column of a stack against a sorted list, and a few against the oracle.

use winsor_core::{Error, Stack, stack_scratch_len};

use super::expected::{Expected, compare};
use super::source::ask_source;
use super::{Query, Subject, Tape};
use crate::patterns::Rng;

/// Makes columns of `depth` samples from the tape, which lie in frames or follow each other.
pub fn check_stack<T: Subject>(depth: usize, tape: &mut Tape) {
    let (width, is_in_frames) = (tape.up_to(140), tape.one_in(2));
    let mut pool = tape.samples::<T>(600);
    pool.push(tape.sample());
    let mut rng = Rng::new(tape.bytes(2) as u64);
    let samples = Vec::from_iter((0..depth * width).map(|_| rng.pick(&pool)));
    let masked_tenths = tape.pick(&[0, 0, 1, 9]);
    let mask = Vec::from_iter(samples.iter().map(|_| rng.below(10) < masked_tenths));

    let mut stack = match is_in_frames {
        true => Stack::of_frames(&samples, depth),
        false => Stack::of_columns(&samples, depth),
    };
    if masked_tenths > 0 {
        stack = stack.and_then(|stack| stack.with_mask(&mask));
    }
    // The scratch starts anywhere in a line of the cache, and holds anything.
    let skipped = tape.up_to(63);
    let scratch = (0..skipped + stack_scratch_len::<T>(depth)).map(|_| rng.pick(&pool));
    let scratch = &mut Vec::from_iter(scratch)[skipped..];

    let (mut visited, asked) = (0, tape.up_to(width.max(1) - 1));
    let stack = stack.expect("a valid layout");
    let outcome = stack.for_each_column(scratch, |index, column| {
        assert_eq!(index, visited);
        visited += 1;
        let places = (0..depth).map(|frame| match is_in_frames {
            true => frame * width + index,
            false => index * depth + frame,
        });
        let (mut present, nans): (Vec<T>, Vec<T>) = (places.filter(|&place| !mask[place]))
            .map(|place| samples[place])
            .partition(|sample| sample.partial_cmp(sample).is_some());
        if index == asked {
            let expected = Expected::new(&present);
            for query in Query::each_of_a_source::<T>(tape, present.len()) {
                let found = ask_source(&column, query);
                compare(&found, &expected.reply(query), &query, &present);
            }
        }
        // Of the two zeros, the one with its sign bit set comes first.
        present.sort_by(|a, b| a.partial_cmp(b).unwrap().then(b.raw().cmp(&a.raw())));
        let bits = |samples: &[T]| Vec::from_iter(samples.iter().map(|sample| sample.raw()));
        assert_eq!(bits(column.sorted()), bits(&present), "column {index}");
        assert_eq!((column.count(), column.nans()), (present.len(), nans.len()));
        Ok::<_, Error>(())
    });
    assert_eq!((outcome, visited), (Ok(()), width));
}
