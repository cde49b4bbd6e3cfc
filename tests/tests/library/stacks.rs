//! Many columns at once.

use winsor_core::{Error, Extended, Stack, stack_scratch_len};
use winsor_tests::check::{CodePath, Tape, check_stack};

use crate::properties::for_tapes;

/// Each width of lane, and each kind of order.
const CHECKS: [fn(usize, &mut Tape); 8] = [
    check_stack::<u8>,
    check_stack::<i16>,
    check_stack::<u16>,
    check_stack::<i32>,
    check_stack::<f32>,
    check_stack::<u64>,
    check_stack::<f64>,
    check_stack::<Extended>,
];

#[test]
fn stacks_match_the_oracle() {
    for_tapes(400, 400, &|tape| {
        tape.pick(&CHECKS)(tape.window_size(150), tape)
    });
}

/// Each depth has a network of its own.
#[test]
fn stacks_of_each_depth_are_sorted() {
    for depth in (1..=130).chain([255, 256, 257, 365, 513, 1000, 1025]) {
        for (turn, path) in CodePath::backends().into_iter().enumerate() {
            let tape = &mut Tape::seeded((depth << 2 | turn) as u64, 400);
            path.run(&mut || CHECKS[(depth + 3 * turn) % CHECKS.len()](depth, tape));
        }
    }
}

#[test]
fn a_stack_refuses_lengths_that_do_not_fit() {
    let (samples, invalid) = ([1_u8, 2, 3, 4, 5, 6], Some(Error::InvalidLayout));
    assert_eq!(Stack::of_frames(&samples, 0).err(), invalid);
    assert_eq!(Stack::of_columns(&samples, 4).err(), invalid);
    let stack = Stack::of_frames(&samples, 3).unwrap();
    assert_eq!(stack.with_mask(&[false; 5]).err(), invalid);

    let mut scratch = [0; stack_scratch_len::<u8>(3)];
    let outcome = stack.for_each_column(&mut scratch[1..], |_, _| Ok(()));
    assert_eq!(outcome.err(), invalid);
    let outcome = stack.for_each_column(&mut scratch, |index, column| {
        assert_eq!(index, 0, "the first error ends the work");
        assert_eq!(column.widened(&mut [0_i64; 4]).unwrap().sorted(), [1, 3, 5]);
        assert!(column.widened(&mut [0_i64; 2]).is_none());
        Err(Error::InvalidLayout)
    });
    assert_eq!(outcome.err(), invalid);
}

/// Without the last, the mean would lie halfway between two floats. No plain sum notices the last.
#[test]
fn a_short_mean_near_a_midpoint_is_rounded_exactly() {
    let (even, odd) = (4.0, 4_f32.next_up());
    assert_eq!(winsor_core::mean(&[even, odd, 0.0, 1e-20]), Ok(odd / 2.0));
    assert_eq!(winsor_core::mean(&[even, odd, 0.0, -1e-20]), Ok(even / 2.0));
}
