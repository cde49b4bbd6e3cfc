//! Which group each group of `compare` is compared with.

use std::collections::HashMap;

use super::{Failure, console};
use crate::group::Gathered;
use crate::text::{PICKED_NAMES, listed, quoted};

/// The baseline of each group, if it has one. `wanted` is a whole key, or the value of one key among
/// several. Without it, the first group that has a key serves.
pub fn baselines(gathered: &Gathered, wanted: &[String]) -> Result<Vec<Option<usize>>, Failure> {
    let for_all = |group| vec![Some(group); gathered.group_count()];
    let key = |group| Vec::from_iter(gathered.key(group));
    let name = |group| quoted(&key(group).join(","));
    let mut groups = 0..gathered.group_count();
    if groups.len() < 2 {
        let found = groups.next().map(|only| format!("only {}", name(only)));
        return Err(Failure::Data(format!(
            "compare needs two groups or more, and there is {}",
            found.as_deref().unwrap_or("none")
        )));
    }
    if wanted.is_empty() && gathered.key_names.len() > 1 {
        return Err(Failure::Usage(format!(
            "with several keys, --baseline must name one key's value, to compare within the other keys, \
             or a whole group such as {}",
            name(0)
        )));
    } else if wanted.is_empty() {
        let has_key = |&group: &usize| gathered.key(group).all(|part| !part.is_empty());
        let first = groups.find(has_key).unwrap_or(0);
        let which = if first > 0 { " with a key" } else { "" };
        console::note(format_args!(
            "the baseline is the first group{which}, {}; --baseline chooses another",
            name(first)
        ));
        return Ok(for_all(first));
    }
    let wanted = Vec::from_iter(wanted.iter().map(|part| part.trim()));
    // One text may hold all the parts of a key. Where a part has a comma itself, it may fit several.
    let fits = |&group: &usize| match wanted[..] {
        [whole] => key(group).join(",") == whole,
        _ => key(group) == wanted,
    };
    let text = quoted(&wanted.join(","));
    let has_it = |&place: &usize| groups.clone().any(|group| wanted == [key(group)[place]]);
    let places = Vec::from_iter((0..gathered.key_names.len()).filter(has_it));
    match (
        &Vec::from_iter(groups.clone().filter(fits))[..],
        &places[..],
    ) {
        (&[group], _) => Ok(for_all(group)),
        ([], &[place]) => Ok(within_other_keys(gathered, place, wanted[0])),
        ([], [_, ..]) => Err(Failure::Usage(format!(
            "--baseline {text} is a value of several keys; name a whole group, or rename one"
        ))),
        ([], []) => Err(Failure::Data(format!(
            "--baseline {text} is no group; the groups are {}",
            listed(groups.map(name), PICKED_NAMES)
        ))),
        _ => Err(Failure::Usage(format!(
            "--baseline {text} fits several groups; repeat the flag for each part of the key"
        ))),
    }
}

/// For each group, the one whose key has `value` in this `place`, and is otherwise the same.
fn within_other_keys(gathered: &Gathered, place: usize, value: &str) -> Vec<Option<usize>> {
    let groups = 0..gathered.group_count();
    let key = |group| Vec::from_iter(gathered.key(group));
    let numbers: HashMap<_, _> = groups.clone().map(|group| (key(group), group)).collect();
    let baseline = |group| {
        let mut key = key(group);
        key[place] = value;
        numbers.get(&key).copied()
    };
    groups.map(baseline).collect()
}
