//! Applies the cut to each column of each group, and says where it could not.

use super::action::Action;
use crate::cli::{Failure, ScaleWatch, SmallGroups, console, console::place};
use crate::group::Pool;
use crate::table::Keys;
use winsor_engine::{Accumulators, DataCut, FLOAT_FALLBACK, Fate, Fates, Value, is_no_result};

const NO_LIMITS: [Value; 2] = [Value::None, Value::None];

/// The fates and limits of the first group's columns, then those of the second, and so on.
pub fn find(
    pool: &mut Pool,
    keys: &Keys,
    cut: DataCut,
    action: Action<'_>,
    mut decimals: Option<u32>,
) -> Result<(Vec<Fates>, Vec<[Value; 2]>), Failure> {
    let mut small = SmallGroups::new([cut.cut]);
    let counts = (pool.columns.iter()).flat_map(|column| column.groups.counts());
    counts.for_each(|count| small.see_count(count));
    small.report("group");

    let (mut tails, mut has_floats) = ((Vec::new(), Vec::new()), false);
    let mut has_infinite_limit = false;
    // A constant column must not use up the warning of another.
    let zero_scales = Vec::from_iter(pool.columns.iter().map(|_| ScaleWatch::new([cut])));
    let mut left_alone = action.left_alone();
    let group_count = pool.columns[0].groups.groups();
    let all = (pool.columns.iter_mut()).map(|column| std::mem::take(&mut column.groups));
    let mut all = Vec::from_iter(all.map(Accumulators::into_groups));
    for group in 0..group_count {
        for ((column, zero_scale), groups) in pool.columns.iter().zip(&zero_scales).zip(&mut all) {
            let mut samples = groups.next().unwrap_or_default().list;
            let place = || place(&column.name, keys.parts(group));
            let found = if action.trims() {
                samples.trimming(cut).map(|fates| (fates, NO_LIMITS))
            } else {
                samples.winsorizing(cut).map(|(fates, limits)| {
                    // Taking them makes this warning come once.
                    if let Some(places) = decimals.take_if(|places| limits.round_past_kept(*places))
                    {
                        console::warn(format_args!(
                            "in {}, --decimals {places} rounds a limit past a value that is kept; \
                             use more decimals, or leave the flag out",
                            place()
                        ));
                    }
                    (fates, limits.values)
                })
            };
            tails.extend([match found {
                Err(reason) if is_no_result(reason) => {
                    if !samples.is_empty() {
                        left_alone.add(place, reason);
                    }
                    (Box::new(|_: &_| Some(Fate::Kept)) as Fates, NO_LIMITS)
                }
                found => found?,
            }]);
            if let Some(found) = zero_scale.find_in(&mut samples) {
                let place = format!("in {}", place());
                if !matches!(action, Action::Flag { .. }) {
                    return Err(Failure::Data(zero_scale.message(found, &place)));
                }
                zero_scale.report(found, &place);
            }
            if !has_infinite_limit && samples.has_infinite_limit(cut) {
                has_infinite_limit = true;
                console::note(format_args!(
                    "in {} a limit is infinite, so no value lies beyond it",
                    place()
                ));
            }
            if samples.is_float() && !std::mem::replace(&mut has_floats, true) {
                console::note(format_args!("in {} {FLOAT_FALLBACK}", place()));
            }
        }
    }
    left_alone.report();
    Ok(tails)
}
