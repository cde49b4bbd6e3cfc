//! Many columns at once.

use core::hint::black_box;

use winsor_core::{Error, Stack, stack_scratch_len};

use crate::case::Case;
use crate::log::Log;
use crate::part::Part;
use crate::types::Tested;

/// The scratch of a deeper stack would not fit the smallest machine.
const DEEPEST: usize = 11;

/// Takes the samples as frames and as columns. `SCRATCH` is [`scratch_len`].
#[inline(never)]
pub fn all<T: Tested, P: Part, const SCRATCH: usize>(
    log: &mut Log<'_>,
    case: &Case,
    room: &mut [T],
) {
    let depth = 1 + case.rank % DEEPEST;
    let len = case.len / depth * depth;
    let samples = case.samples(room).get(..len).unwrap_or_default();
    let mask: [bool; 300] = core::array::from_fn(|index| index * index % 11 < case.small);
    let mask = black_box(mask.get(..len).unwrap_or_default());
    let masked = |stack: Result<_, Error>| Stack::with_mask(stack?, mask);
    let stacks = match case.number % 2 {
        0 => [
            Stack::of_frames(samples, depth),
            masked(Stack::of_columns(samples, depth)),
        ],
        _ => [
            masked(Stack::of_frames(samples, depth)),
            Stack::of_columns(samples, depth),
        ],
    };
    let scratch = &mut [T::default(); SCRATCH];
    for stack in black_box(stacks).into_iter().flatten() {
        let outcome = stack.for_each_column(scratch, |_, column| {
            call!(log, column.nans, column.nans());
            methods!(log, column, min(), median(), trimmed_mean(case.cut::<P>()));
            Ok::<_, Error>(())
        });
        call!(log, stack.for_each_column, outcome.map(|()| depth));
    }
}

pub const fn scratch_len<T: Tested>() -> usize {
    stack_scratch_len::<T>(DEEPEST)
}
