//! Scoring by a panel of judges.

use core::fmt;

use crate::source::Open;
use crate::stats::{DropRule, Kept};
use crate::{Cut, Error, Sample};

/// Trims a panel's marks without moving them, to give the score and say whose marks were dropped.
///
/// Of equal marks, the leftmost counts as the lowest. No marks, a NaN, and a cut that is invalid or
/// leaves nothing are errors. It takes linear time at worst.
///
/// ```
/// use winsor_core::{Cut, judge};
/// let panel = judge(&[8.0_f64, 9.0, 8.5, 7.5, 8.5], Cut::count(1))?;
/// assert_eq!(panel.sum()?, 25.0);
/// assert!(panel.dropped().eq([1, 3]));
/// # Ok::<(), winsor_core::Error>(())
/// ```
pub fn judge<T: Sample>(marks: &[T], cut: Cut) -> Result<Panel<'_, T>, Error> {
    cut.check()?;
    Ok(Panel {
        marks,
        kept: Kept::by(&mut Open::ranks(&mut &*marks)?, cut)?,
    })
}

/// A panel's marks, with the verdict of [`judge`] on which of them count.
#[derive(Clone, Copy)]
pub struct Panel<'a, T> {
    marks: &'a [T],
    kept: Kept<T>,
}

impl<'a, T: Sample> Panel<'a, T> {
    /// The mean of the kept marks. With both infinities among them it is an [`Error`].
    pub fn mean(&self) -> Result<T::Location, Error> {
        self.kept.mean(&self.marks, self.marks.len() as u32)
    }

    /// The sum of the kept marks. With both infinities among them it is an [`Error`].
    pub fn sum(&self) -> Result<T::Spread, Error> {
        self.kept.sum(&self.marks)
    }

    /// The zero-based positions of the dropped marks, in ascending order.
    pub fn dropped(&self) -> impl Iterator<Item = usize> + use<'a, T> {
        let mut rule = DropRule::of(&self.kept, &self.marks, self.marks.len() as u32);
        self.marks
            .iter()
            .enumerate()
            .filter_map(move |(position, mark)| rule.drops(*mark).then_some(position))
    }
}

impl<T: Sample> fmt::Debug for Panel<'_, T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Panel")
            .field("marks", &self.marks)
            .field("mean", &self.mean())
            .finish()
    }
}
