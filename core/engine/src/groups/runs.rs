//! Shares groups among threads, in runs that are long enough to be worth handing over.

use super::{Fault, Remarks};
use crate::pipeline::{self, Step, Then};

/// A run costs about as much as this many values.
const RUN_COST: u64 = 1 << 16;
/// What a group costs beside its values.
const GROUP_COST: u64 = 100;

/// Has `work` add each of the `groups` to what is made of its run, on any thread, and shows that to
/// `collect` in the order of the runs. A `Made` serves again for a later run, as `collect` left it.
///
/// Each group comes with its number of values. Only those numbers decide where a run ends.
///
/// # Errors
///
/// That of the first run to fail.
pub fn for_each_run<G: Send, Made: Default + Send, E: Send>(
    threads: usize,
    mut groups: impl Iterator<Item = (u64, G)> + Send,
    work: impl Fn(G, &mut Made) -> Result<(), E> + Sync,
    mut collect: impl FnMut(&mut Made) -> Result<(), E> + Send,
) -> Result<(), E> {
    let cost_of = |size: u64| size.min(RUN_COST) + GROUP_COST;
    // The pipeline's locks would take longer than a small call does.
    if threads == 1 {
        let (made, mut cost) = (&mut Made::default(), 0);
        for (size, group) in groups {
            work(group, made)?;
            cost += cost_of(size);
            if cost >= RUN_COST {
                collect(made)?;
                cost = 0;
            }
        }
        return collect(made);
    }
    let take = |(run, _): &mut (Vec<G>, Made)| {
        let mut cost = 0;
        while cost < RUN_COST
            && let Some((size, group)) = groups.next()
        {
            cost += cost_of(size);
            run.push(group);
        }
        let is_last = cost < RUN_COST;
        (cost > 0).then_some(if is_last { Then::Wait } else { Then::More })
    };
    let work = Step::parallel(|(run, made): &mut (Vec<G>, Made)| {
        run.drain(..).try_for_each(|group| work(group, made))
    });
    pipeline::run(
        threads,
        take,
        &[work, Step::in_order(|(_, made)| collect(made))],
    )
}

/// Does what [`for_each_run`] does, for `work` that takes a buffer of samples and makes remarks.
pub(super) fn with_remarks<T: Send, G: Send>(
    threads: usize,
    groups: impl Iterator<Item = (u64, G)> + Send,
    work: impl Fn(G, &mut Vec<T>, &mut Remarks) -> Result<(), Fault> + Sync,
) -> Result<Remarks, Fault> {
    let mut all_remarks = Remarks::default();
    for_each_run(
        threads,
        groups,
        |group, (room, remarks): &mut (Vec<T>, Remarks)| work(group, room, remarks),
        |(_, remarks)| {
            all_remarks.merge(*remarks);
            Ok(())
        },
    )?;
    Ok(all_remarks)
}
