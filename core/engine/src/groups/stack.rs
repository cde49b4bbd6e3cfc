//! A statistic of many short groups of one size, which the core sorts many at a time.

use std::panic::RefUnwindSafe;

use winsor_core::{Error, Sample, Stack, StackColumn, stack_scratch_len};

use super::answer::Answering;
use super::{Fault, NanPolicy, Remarks, Unit, for_each_run};
use crate::{Context, Measure, Scaled, Statistic, ZeroScale};

/// A type that is read and sorted as it is. Narrow integers then take the statistics of a wider type,
/// so that those are compiled for fewer.
pub trait Stackable: Sample + RefUnwindSafe {
    /// The type whose statistics it takes.
    type Wide: Scaled + From<Self>;

    /// A sorted column in that type, unless `room` is too short for a copy that it needs.
    fn widened<'a>(
        column: StackColumn<'a, Self>,
        room: &'a mut [Self::Wide],
    ) -> Option<StackColumn<'a, Self::Wide>>;

    /// The same samples, if that is their type already.
    fn as_wide(samples: &[Self]) -> Option<&[Self::Wide]>;
}

macro_rules! stackable {
    (wide: $($wide:ty),*; narrow: $($narrow:ty => $shared:ty),*) => {
        $(impl Stackable for $wide {
            type Wide = Self;

            #[inline(always)]
            fn widened<'a>(column: StackColumn<'a, Self>, _: &'a mut [Self]) -> Option<StackColumn<'a, Self>> {
                Some(column)
            }

            #[inline(always)]
            fn as_wide(samples: &[Self]) -> Option<&[Self]> {
                Some(samples)
            }
        })*

        $(impl Stackable for $narrow {
            type Wide = $shared;

            #[inline(always)]
            fn widened<'a>(column: StackColumn<'a, Self>, room: &'a mut [$shared]) -> Option<StackColumn<'a, $shared>> {
                column.widened(room)
            }

            #[inline(always)]
            fn as_wide(_: &[Self]) -> Option<&[$shared]> {
                None
            }
        })*
    };
}

stackable!(wide: f32, f64, i32, i64, u64; narrow: i8 => i32, u8 => i32, i16 => i32, u16 => i32, u32 => i64);

/// Some groups of one size, however they lie in memory, and the places of their results.
pub trait Block<T>: Send {
    /// How many groups it has. [`block_width`] is best.
    fn width(&self) -> usize;

    /// Gives its groups as the columns of a stack. It may copy them and their mask to the buffers,
    /// which serve each block in turn.
    ///
    /// # Errors
    ///
    /// Those of making a [`Stack`].
    fn read<'a>(
        &'a self,
        values: &'a mut Vec<T>,
        mask: &'a mut Vec<bool>,
    ) -> Result<Stack<'a, T>, Error>;

    /// Takes the [results](Statistic::results) of its first group, then of the second, and so on.
    fn write(self, results: &[f64]);
}

/// How many groups of `depth` values make a block that stays in the cache, and yet takes enough of
/// each frame for memory to deliver it at speed.
pub fn block_width<T>(depth: usize) -> usize {
    let bytes_a_frame = ((1 << 17) / depth.max(1)).clamp(256, 2048);
    bytes_a_frame / 64 * 64 / size_of::<T>()
}

/// Whether [`answer_stack`] is quicker than [`answer`](super::answer) for `count` groups of `depth`
/// values. The values of a group may lie `side_by_side`, which helps only the latter.
pub fn stacking_pays<T>(
    statistic: &Statistic,
    count: usize,
    depth: usize,
    side_by_side: bool,
) -> bool {
    use Statistic::*;
    // A network costs more for each value the deeper and the wider they are. These depths are about
    // where the two ways took the same time, with AVX2.
    let (for_one_pass, for_one_rank, for_strides) = match size_of::<T>() {
        1 => (128, 512, 2048),
        2 => (64, 256, 2048),
        4 => (24, 192, 1536),
        _ => (16, 128, 768),
    };
    let deepest = match statistic {
        _ if !side_by_side => for_strides,
        Count | Missing | Min | Max | Sum | Mean | StdDev => for_one_pass,
        Median | Percentile(..) => for_one_rank,
        _ if statistic.sorts() || statistic.needs_many_ranks() => 4 * for_one_rank,
        _ => 2 * for_one_rank,
    };
    // Fewer groups would leave lanes idle.
    count * size_of::<T>() >= 64 && (1..=deepest).contains(&depth)
}

/// What serves each block of a run in turn.
#[derive(Default)]
struct Buffers<T: Stackable> {
    values: Vec<T>,
    mask: Vec<bool>,
    scratch: Vec<T>,
    wide: Vec<T::Wide>,
    results: Vec<f64>,
}

/// Gives the results and remarks that [`answer`](super::answer) would, for `blocks` of groups that
/// have `depth` values each.
///
/// # Errors
///
/// That of the first group to fail.
pub fn answer_stack<T: Stackable>(
    blocks: impl Iterator<Item = impl Block<T>> + Send,
    depth: usize,
    statistic: &Statistic,
    unit: Unit,
    policy: NanPolicy,
    threads: usize,
) -> Result<Remarks, Fault> {
    let zero_scale = statistic.cut().as_ref().and_then(ZeroScale::of);
    let (each, only_counts) = (statistic.results(), statistic.measure() == Measure::Count);
    let mut all_remarks = Remarks::default();
    for_each_run(
        threads,
        blocks.map(|block| ((block.width() * depth) as u64, block)),
        |block, (own, remarks): &mut (Buffers<T>, Remarks)| {
            own.scratch
                .resize(stack_scratch_len::<T>(depth), T::default());
            own.wide.resize(depth, Default::default());
            own.results.resize(block.width() * each, 0.0);
            let stack = block.read(&mut own.values, &mut own.mask)?;
            stack.for_each_column(&mut own.scratch, |index, column| {
                let results = &mut own.results[index * each..][..each];
                if column.nans() > 0 && policy.propagates()? && !only_counts {
                    results.fill(unit.none());
                    return Ok(());
                }
                let context = Context {
                    count: column.count() as u64,
                    missing: (depth - column.count()) as u64,
                    exponent: 0,
                };
                let mut task = Answering {
                    statistic,
                    unit,
                    zero_scale: zero_scale.as_ref(),
                    results,
                    remarks,
                };
                let column = T::widened(column, &mut own.wide).expect("it has the depth");
                task.fill(&mut &column, context)
            })?;
            block.write(&own.results);
            Ok::<_, Fault>(())
        },
        |(_, remarks)| {
            all_remarks.merge(*remarks);
            Ok(())
        },
    )?;
    Ok(all_remarks)
}
