//! Groups that each have fixed limits of their own. `None` stands for a group that has no limits.

use std::iter::once;

use winsor_core::{Cut, Error, Statistics};

use super::present::PIECE;
use super::reader::copy_samples;
use super::runs::with_remarks;
use super::winsorize::put_back;
use super::{Fault, Group, NanPolicy, Remarks, Slice, Unit, answer};
use crate::{DataCut, Scaled, Statistic};

/// Clamps a `column` of samples in units of ten to the `exponent`, as [`winsorize`](super::winsorize)
/// does. Each of the `groups` is a size and a cut. A limit is rounded to the nearest sample.
///
/// # Errors
///
/// That of the first group to fail: [`Error::Overflow`] if its values would become a limit that their
/// type cannot hold, and [`Error::InvalidCut`] if its limits are not fixed.
///
/// # Panics
///
/// The column or the mask is shorter than the groups.
pub fn clamp<'a, T: Scaled>(
    mut column: &mut [T],
    mut mask: Option<&[bool]>,
    groups: impl Iterator<Item = (usize, Option<&'a DataCut>)> + Send,
    exponent: i32,
    policy: NanPolicy,
    threads: usize,
) -> Result<Remarks, Fault> {
    let groups = groups.map(move |(size, cut)| {
        let values = column.split_off_mut(..size).expect("it holds all groups");
        let mask = (mask.as_mut()).map(|mask| mask.split_off(..size).expect("it is as long"));
        (size as u64, (values, mask, cut))
    });
    with_remarks(threads, groups, |(values, mask, cut), room, remarks| {
        let fixed = cut.map(|cut| cut.fixed.as_ref().ok_or(Error::InvalidCut));
        let limits = fixed.map(|fixed| fixed?.nearest(exponent)).transpose()?;
        clamp_group(values, mask, limits, policy, room, remarks)
    })
}

fn clamp_group<T: Scaled>(
    values: &mut [T],
    mask: Option<&[bool]>,
    limits: Option<[T; 2]>,
    policy: NanPolicy,
    room: &mut Vec<T>,
    remarks: &mut Remarks,
) -> Result<(), Fault> {
    let is_masked = |at: usize| mask.is_some_and(|mask| mask[at]);
    let mut nans = (0..values.len()).filter(|&at| values[at].is_nan() && !is_masked(at));
    let nan = (policy != NanPolicy::Omit).then(|| nans.next()).flatten();
    let nan = nan.map(|at| policy.propagates().map(|_| values[at]));
    let nan = nan.transpose()?;
    // The tails of a single sample know the limits, and clamp any others in one pass.
    let tails = limits.map(|[low, high]| (&[low][..]).tails(Cut::at(Some(low), Some(high))));
    let tails = tails.transpose()?;
    for (start, values) in (0..).step_by(PIECE).zip(values.chunks_mut(PIECE)) {
        let has_nan = || (values.iter()).fold(false, |seen, value| seen | value.is_nan());
        if let Some(tails) = tails.filter(|_| mask.is_none() && nan.is_none() && !has_nan()) {
            tails.clamp(values)?;
            continue;
        }
        let mask = mask.map(|mask| &mask[start..]);
        copy_samples(&Slice { values, mask }, room)?;
        match (nan, tails) {
            (Some(nan), _) => room.fill(nan),
            (_, Some(tails)) => tails.clamp(room)?,
            _ if room.is_empty() => {}
            _ => remarks.note_gap(Error::Undefined)?,
        }
        put_back(room, values, mask);
    }
    Ok(())
}

/// Does what [`answer`] does, for a `statistic` with one result, whose cut each group replaces with
/// its own.
///
/// # Errors
///
/// That of the first group to fail.
pub fn answer_within<'a, T: Scaled>(
    groups: impl Iterator<Item = (impl Group<T> + Send, Option<&'a DataCut>)> + Send,
    statistic: &Statistic,
    unit: Unit,
    policy: NanPolicy,
    threads: usize,
    results: &mut [f64],
) -> Result<Remarks, Fault> {
    let groups = groups.zip(results.chunks_mut(1));
    let groups = groups.map(|((group, cut), result)| (group.size() as u64, (group, cut, result)));
    with_remarks::<T, _>(threads, groups, |(group, cut, result), _, remarks| {
        match cut {
            Some(&cut) => {
                let statistic = statistic.with_cut(cut);
                remarks.merge(answer(once(group), &statistic, unit, policy, 1, result)?);
            }
            None => result[0] = unit.round(&Err(Error::Undefined), remarks)?,
        }
        Ok(())
    })
}
