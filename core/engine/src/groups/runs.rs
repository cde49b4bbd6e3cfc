//! Shares groups among threads, in runs that are long enough to be worth handing over.

use std::vec::Drain;

use crate::pipeline::{self, Step, Then};

/// A run costs about as much as this many values.
const RUN_COST: u64 = 1 << 16;
/// What a group costs beside its values.
const GROUP_COST: u64 = 100;

/// Has `work` make something of each run of `groups` on any thread, and then shows that to `collect`
/// in the order of the groups. A `Made` serves again for a later run, as `collect` left it.
///
/// Each group comes with its number of values. Only those numbers decide where a run ends.
///
/// # Errors
///
/// That of the first run to fail.
pub fn for_each_run<G: Send, Made: Default + Send, E: Send>(
    threads: usize,
    mut groups: impl Iterator<Item = (u64, G)> + Send,
    work: impl Fn(Drain<'_, G>, &mut Made) -> Result<(), E> + Sync,
    mut collect: impl FnMut(&mut Made) -> Result<(), E> + Send,
) -> Result<(), E> {
    let mut take = |(run, _): &mut (Vec<G>, Made)| {
        let mut cost = 0;
        while cost < RUN_COST
            && let Some((size, group)) = groups.next()
        {
            cost += size.min(RUN_COST) + GROUP_COST;
            run.push(group);
        }
        let is_last = cost < RUN_COST;
        (cost > 0).then_some(if is_last { Then::Wait } else { Then::More })
    };
    let work = |(run, made): &mut (Vec<G>, Made)| work(run.drain(..), made);
    let mut collect = |(_, made): &mut (Vec<G>, Made)| collect(made);
    if threads > 1 {
        let steps = [Step::parallel(work), Step::in_order(collect)];
        return pipeline::run(threads, take, &steps);
    }
    // The pipeline's locks would take longer than a short group does.
    let item = &mut Default::default();
    while take(item).is_some() {
        work(item)?;
        collect(item)?;
    }
    Ok(())
}
