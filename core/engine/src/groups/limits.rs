//! The limits to which each group would be winsorized.

use super::runs::with_remarks;
use super::winsorize::Winsorizer;
use super::{Fault, NanPolicy, Remarks, Slice};
use crate::number::Packed;
use crate::{DataCut, Scaled};

/// The lower and the upper limit of one group.
#[derive(Clone, Copy, Debug)]
pub struct FoundLimits<T> {
    /// Their nearest floats.
    pub floats: [f64; 2],
    /// What the values in the tails become.
    pub samples: [T; 2],
}

impl<T: Scaled> FoundLimits<T> {
    /// Whether [`clamp`](super::clamp) would make the same samples of the floats. Long integers may
    /// need more digits.
    pub fn floats_suffice(&self, exponent: i32) -> bool {
        let nearest = |float| Some(T::around(&Packed::Float(float), float, exponent).ok()?[2]);
        self.floats.map(nearest) == self.samples.map(Some)
    }
}

/// Gives each of the `groups` its place in `found`, for samples in units of ten to the `exponent`.
/// Any least scale is a number of those units. A group has no limits wherever [`winsorize`](super::winsorize) would not clamp it.
///
/// # Errors
///
/// Those of [`winsorize`](super::winsorize).
pub fn limits<'a, T: Scaled>(
    groups: impl Iterator<Item = Slice<'a, T>> + Send,
    cut: DataCut,
    exponent: i32,
    policy: NanPolicy,
    threads: usize,
    found: &mut [Option<FoundLimits<T>>],
) -> Result<Remarks, Fault> {
    let winsorizer = Winsorizer::new::<T>(cut, policy)?;
    let ends = [f64::NEG_INFINITY, f64::INFINITY]
        .map(|end| T::around(&Packed::Float(end), end, 0).map_or_else(|end| end, |all| all[0]));
    let groups = groups.zip(found);
    let groups = groups.map(|(group, place)| (group.values.len() as u64, (group, place)));
    with_remarks(threads, groups, |(group, place), room, remarks| {
        *place = None;
        let (Some((tails, _)), _) = winsorizer.find(group, room, remarks)? else {
            return Ok(());
        };
        let mut samples = ends;
        if let Err(gap) = tails.clamp(&mut samples) {
            return Ok(remarks.note_gap(gap)?);
        }
        let floats = [tails.low_limit()?, tails.high_limit()?]
            .map(|limit| T::location(limit, exponent).to_f64());
        *place = Some(FoundLimits { floats, samples });
        Ok(())
    })
}
