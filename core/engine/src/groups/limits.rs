//! The limits to which each group would be winsorized.

use winsor_core::Error;

use super::runs::with_remarks;
use super::winsorize::{Found, Winsorizer};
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
    pub(super) fn of(
        found: Found<T>,
        exponent: i32,
        remarks: &mut Remarks,
    ) -> Result<Option<Self>, Error> {
        let Some((tails, _)) = found else {
            return Ok(None);
        };
        let mut samples = [f64::NEG_INFINITY, f64::INFINITY]
            .map(|end| T::around(&Packed::Float(end), end, 0).map_or_else(|end| end, |all| all[0]));
        if let Err(gap) = tails.clamp(&mut samples) {
            return remarks.note_gap(gap).map(|()| None);
        }
        let floats = [tails.low_limit()?, tails.high_limit()?]
            .map(|limit| T::location(limit, exponent).to_f64());
        Ok(Some(Self { floats, samples }))
    }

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
    let groups = groups.zip(found);
    let groups = groups.map(|(group, place)| (group.values.len() as u64, (group, place)));
    with_remarks(threads, groups, |(group, place), room, remarks| {
        let (found, _) = winsorizer.find(group, room, remarks)?;
        *place = FoundLimits::of(found, exponent, remarks)?;
        Ok(())
    })
}
