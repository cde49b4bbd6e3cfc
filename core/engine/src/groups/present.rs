//! The values of a group that are neither masked nor NaN, a few at a time, so that it needs no copy.

use winsor_core::Pieces;

use super::{Fault, Group, Slice};
use crate::Scaled;

/// So many values stay in the first-level cache.
pub(super) const PIECE: usize = 1 << 10;
/// One sample in so many is kept to steer the search. A prime seldom divides the period of a signal.
const STRIDE: usize = 31;

/// Shows `visit` the samples of a group in pieces, and says whether it met a NaN.
pub(super) fn for_each_piece<T: Scaled>(
    group: &impl Group<T>,
    piece: &mut [T],
    mut visit: impl FnMut(&[T]),
) -> bool {
    let Some(chunks) = group.as_chunks() else {
        return for_each_copied_piece(group, piece, visit);
    };
    let mut has_nan = false;
    for values in chunks.iter().flat_map(|chunk| chunk.chunks(PIECE)) {
        if values
            .iter()
            .fold(false, |seen, value| seen | value.is_nan())
        {
            has_nan = for_each_copied_piece(&Slice { values, mask: None }, piece, &mut visit);
        } else {
            visit(values);
        }
    }
    has_nan
}

fn for_each_copied_piece<T: Scaled>(
    group: &impl Group<T>,
    piece: &mut [T],
    mut visit: impl FnMut(&[T]),
) -> bool {
    let (mut length, mut has_nan) = (0, false);
    group.for_each(|value, is_masked| {
        // Missing values follow no pattern, so a branch on them would often be mispredicted.
        piece[length] = value;
        length += usize::from(!is_masked & !value.is_nan());
        has_nan |= !is_masked & value.is_nan();
        if length == piece.len() {
            visit(piece);
            length = 0;
        }
    });
    visit(&piece[..length]);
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
        let (mut count, mut drawn) = (0, Vec::new());
        drawn.try_reserve_exact(group.size().div_ceil(STRIDE))?;
        let has_nan = for_each_piece(group, &mut [T::default(); PIECE], |piece| {
            let next = drawn.len() * STRIDE - count;
            drawn.extend(piece.iter().skip(next).step_by(STRIDE));
            count += piece.len();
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
        for_each_piece(self.group, &mut [T::default(); PIECE], visit);
    }

    fn near(&self, index: usize) -> T {
        self.drawn[index / STRIDE]
    }
}
