//! Finds one or two ranks of many samples by reading them, and moving only a few per cent.
//!
//! A pilot predicts a bracket of keys around each rank. One pass counts the samples on either side
//! and collects those inside, the members, among which the ranks are then selected. That pass also
//! looks for NaN, and can add up the samples. A bracket that misses costs time, never correctness.

mod finding;
mod round;

pub use self::finding::{Aim, Finding};
use self::round::{Place, Round, Target};
use super::pilot;
use crate::Error;
use crate::base::probe::{self, Fallback};
use crate::base::{Numbered, cpu, part, sample_at, saturating_usize, swap};
use crate::kernel::Backend;
use crate::kernel::sieve::{BracketMode, Catch, STRETCH};
use crate::sample::Summable;

/// Below this, a pilot is too small to predict a narrow bracket.
const AIMING_FROM: usize = 2048;
/// Counting is quicker for up to this many read-only samples.
const COUNTING_UP_TO: usize = 256;
/// Below this size the input stays cached, so a second pass for the sum is cheap.
const SUMMING_FROM_BYTES: usize = saturating_usize(1 << 20);
/// How many read-only samples are copied to the stack.
const SCRATCH: usize = cpu::deep_stack_len(4096);
/// Below this length the members fit half of [`SCRATCH`], and copying them is cheaper than swapping.
const SHORT: usize = 6000;
/// From one member in this many samples, moving whole vectors is quicker than listing the members.
const DENSE: usize = 12;
/// Each round keeps about a tenth of the samples or less, so this many suffice for any count.
const MOST_ROUNDS: usize = 8;

fn has_little_room() -> bool {
    probe::is_forced(Fallback::LittleRoom)
}

/// Whether [`in_place`] is quicker than partitioning.
#[inline(always)]
pub fn pays_in_place<T: Summable>(len: usize) -> bool {
    !cpu::is_small()
        && (len >= AIMING_FROM && Backend::current().has_vectors::<T>() || has_little_room())
}

/// Whether [`read_only`] is quicker than counting.
#[inline(always)]
pub fn pays_read_only(len: usize) -> bool {
    cpu::has_deep_stack() && (len > COUNTING_UP_TO || has_little_room())
}

fn sums<T>(aim: Aim, count: usize) -> bool {
    aim.is_summed && (count >= SUMMING_FROM_BYTES / size_of::<T>() || has_little_room())
}

/// Takes one pass, which swaps the members to the front unless they are few enough to copy.
#[inline(never)]
pub fn in_place<T: Summable>(samples: &mut [T], aim: Aim) -> Result<Finding<T>, Error> {
    let count = samples.len();
    if count < SHORT && cpu::has_deep_stack() && !has_little_room() {
        return on_stack::<T, { SCRATCH / 2 }>(&&*samples, count, aim, pilot::deviations(count));
    }
    let pilot = pilot::draw_in_place(samples);
    let mut round = Round::aimed(pilot, count, Target::both(aim), pilot::deviations(count));
    if sums::<T>(aim, count) {
        round.start_sum();
    }
    let (mut catch, mut members) = (Catch::EMPTY, 0);
    for start in (0..count).step_by(STRETCH) {
        let stretch = part(samples, start..count.min(start + STRETCH));
        round.sift(stretch, &mut [], &mut catch);
        // Loading several positions ahead of their stores lets the swaps overlap.
        let (eights, rest) = catch.positions().as_chunks::<8>();
        let mut take = |position: u16| {
            swap(samples, members, start + usize::from(position));
            members += 1;
        };
        eights
            .iter()
            .for_each(|&eight| eight.into_iter().for_each(&mut take));
        rest.iter().copied().for_each(take);
    }
    if round.sieve.has_nan {
        return Err(Error::Nan);
    }
    let mut finding = Finding::awaiting(aim);
    round.conclude(&mut finding, count, part(samples, 0..members), aim);
    Ok(finding)
}

/// Sifts samples that must stay in place. It copies the members to the stack, unless `scratch` is longer.
#[inline(never)]
pub fn read_only<T: Summable>(
    samples: &impl Numbered<T>,
    count: usize,
    aim: Aim,
    scratch: &mut [T],
) -> Result<Finding<T>, Error> {
    // A miss is dear here, so the margins are wide.
    const DEVIATIONS: u32 = 3;
    match count {
        _ if scratch.len() > if has_little_room() { 96 } else { SCRATCH } => {
            with_scratch(samples, count, aim, DEVIATIONS, scratch)
        }
        _ if has_little_room() => on_stack::<T, 96>(samples, count, aim, DEVIATIONS),
        ..SHORT => on_stack::<T, { SCRATCH / 2 }>(samples, count, aim, DEVIATIONS),
        _ => on_stack::<T, SCRATCH>(samples, count, aim, DEVIATIONS),
    }
}

#[inline(never)]
fn on_stack<T: Summable, const ROOM: usize>(
    samples: &impl Numbered<T>,
    count: usize,
    aim: Aim,
    deviations: u32,
) -> Result<Finding<T>, Error> {
    with_scratch(samples, count, aim, deviations, &mut [T::NIL; ROOM])
}

/// Copies the members to `scratch`. If they are too many, it copies some, which are the pilot of a
/// further pass.
#[inline(never)]
fn with_scratch<T: Summable>(
    samples: &impl Numbered<T>,
    count: usize,
    aim: Aim,
    deviations: u32,
    scratch: &mut [T],
) -> Result<Finding<T>, Error> {
    let room = scratch.len();
    let (mut finding, mut targets) = (Finding::awaiting(aim), Target::both(aim));
    let mut catch = Catch::EMPTY;

    // The pilot is `drawn` of the `candidates`.
    let wanted = (count / 28).clamp(3, SCRATCH.max(count / 256));
    let (mut candidates, mut drawn) = (count, wanted.min(room).min(count));
    for (copy, place) in scratch.iter_mut().zip(pilot::places(count, drawn)) {
        *copy = samples.nth(place);
    }
    for _ in 0..MOST_ROUNDS {
        let (mut round, expected) = if count < AIMING_FROM.min(room) {
            (Round::new([targets[0].keys; 2], BracketMode::One, 0), count)
        } else {
            let round = Round::aimed(part(scratch, 0..drawn), candidates, targets, deviations);
            let expected = round.drawn_members * candidates.div_ceil(drawn.max(1));
            (round, expected)
        };
        let stride = if count < room {
            1
        } else {
            1 + (expected + expected / 4) / room.max(1)
        };
        if stride == 1 && sums::<T>(aim, count) {
            round.start_sum();
        }

        let is_dense = stride == 1 && expected * DENSE >= count;
        let (mut jitter, mut next) = (pilot::Jitter::new(candidates), 0_usize);
        (candidates, drawn) = (0, 0);
        samples.for_each_run(|run| {
            for stretch in run.chunks(STRETCH) {
                round.sift(
                    stretch,
                    part(scratch, drawn..if is_dense { room } else { drawn }),
                    &mut catch,
                );
                (drawn, candidates) = (drawn + catch.copied, candidates + catch.copied);
                let (mut nth, mut copied) = (next.saturating_sub(candidates), 0);
                for copy in part(scratch, drawn..room) {
                    let Some(&position) = catch.positions().get(nth) else {
                        break;
                    };
                    (*copy, copied) = (sample_at(stretch, position.into()), copied + 1);
                    nth += 1 + jitter.below(2 * stride - 1);
                }
                (drawn, next) = (drawn + copied, candidates + nth);
                candidates += catch.positions().len();
            }
        });
        if round.sieve.has_nan {
            return Err(Error::Nan);
        } else if drawn == candidates {
            round.conclude(&mut finding, count, part(scratch, 0..drawn), aim);
            break;
        }
        round.conclude(&mut finding, count, &mut [], aim);
        let open = finding
            .samples
            .iter()
            .filter(|(_, sample)| sample.is_none());
        let mut members = open.filter_map(|&(rank, _)| match round.place(rank as usize, count) {
            Place::Member(target) => Some(target),
            _ => None,
        });
        let Some(first) = members.next() else { break };
        targets = [first, members.next_back().unwrap_or(first)];
    }
    Ok(finding)
}
