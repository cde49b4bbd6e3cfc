//! The values of a group that are neither masked nor NaN, a few at a time, so that it needs no copy.

use winsor_core::Pieces;

use super::{Fault, Group, Slice};
use crate::Scaled;

/// So many values stay in the first-level cache.
pub(super) const PIECE: usize = 1 << 10;
/// One value in so many is kept to steer the search. A prime seldom divides the period of a signal.
const STRIDE: usize = 61;

/// Shows `visit` a group in slices of at most `N` values, however it lies.
fn for_each_slice<T: Scaled, const N: usize>(
    group: &impl Group<T>,
    mut visit: impl FnMut(&[T], &[bool]),
) {
    let in_place = group.for_each_slice(|Slice { values, mask }| {
        for (nth, values) in values.chunks(N).enumerate() {
            let mask = mask.map_or(&const { [false; N] }[..], |mask| &mask[nth * N..]);
            visit(values, &mask[..values.len()]);
        }
    });
    if in_place.is_none() {
        let (mut values, mut mask, mut length) = ([T::default(); N], [false; N], 0);
        group.for_each(|value, is_masked| {
            (values[length], mask[length]) = (value, is_masked);
            length += 1;
            if length == N {
                visit(&values, &mask);
                length = 0;
            }
        });
        visit(&values[..length], &mask[..length]);
    }
}

/// How many values are masked, and how many of the others are NaN.
#[inline]
fn count_missing<T: Scaled>(values: &[T], mask: &[bool]) -> (usize, usize) {
    let masked = mask
        .iter()
        .map(|&is_masked| u16::from(is_masked))
        .sum::<u16>();
    // Most slices hold no NaN, which vectors find sooner without the mask.
    if !values
        .iter()
        .fold(false, |seen, value| seen | value.is_nan())
    {
        return (masked.into(), 0);
    }
    let nans = values
        .iter()
        .zip(mask)
        .filter(|&(value, is_masked)| !is_masked & value.is_nan());
    (masked.into(), nans.count())
}

/// Shows `visit` the samples of a group in pieces of at most `N`, and says whether it met a NaN.
pub(super) fn for_each_piece<T: Scaled, const N: usize>(
    group: &impl Group<T>,
    mut visit: impl FnMut(&[T]),
) -> bool {
    let (mut piece, mut has_nan) = ([T::default(); N], false);
    for_each_slice::<T, N>(group, |values, mask| {
        if !T::IS_FLOAT && count_missing(values, mask) == (0, 0) {
            return visit(values);
        }
        let (mut length, mut masked) = (0, 0);
        for (&value, &is_masked) in values.iter().zip(mask) {
            // Missing values follow no pattern, so a branch on them would often be mispredicted.
            piece[length % N] = value;
            length += usize::from(!is_masked & !value.is_nan());
            masked += usize::from(is_masked);
        }
        has_nan |= length + masked < values.len();
        visit(&piece[..length]);
    });
    has_nan
}

/// A long group as the core reads it. Each pass sorts out the missing values again.
pub(super) struct Present<'a, G, T> {
    group: &'a G,
    count: usize,
    drawn: Vec<T>,
    pub has_nan: bool,
}

impl<'a, T: Scaled, G: Group<T>> Present<'a, G, T> {
    pub fn of(group: &'a G) -> Result<Self, Fault> {
        let (mut count, mut drawn, mut has_nan) = (0, Vec::new(), false);
        drawn.try_reserve(group.size() / STRIDE * 9 / 8)?;
        for_each_slice::<T, PIECE>(group, |values, mask| {
            let (masked, nans) = count_missing(values, mask);
            (count, has_nan) = (count + values.len() - masked - nans, has_nan | (nans > 0));
            let is_present = |&at: &usize| !mask[at] && !values[at].is_nan();
            // Where all of a stride is missing, nothing is drawn.
            let strides = (0..values.len()).step_by(STRIDE);
            let firsts = strides
                .filter_map(|start| (start..values.len().min(start + STRIDE)).find(is_present));
            drawn.extend(firsts.map(|at| values[at]));
        });
        Ok(Self {
            group,
            count,
            drawn,
            has_nan,
        })
    }
}

impl<T: Scaled, G: Group<T>> Pieces<T> for Present<'_, G, T> {
    fn count(&self) -> usize {
        self.count
    }

    fn for_each(&self, visit: &mut dyn FnMut(&[T])) {
        if self.count == self.group.size() {
            for_each_slice::<T, PIECE>(self.group, |values, _| visit(values));
        } else {
            for_each_piece::<T, PIECE>(self.group, visit);
        }
    }

    fn near(&self, index: usize) -> T {
        self.drawn[(index as u64 * self.drawn.len() as u64 / self.count as u64) as usize]
    }
}
