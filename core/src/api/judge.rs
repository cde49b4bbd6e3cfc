//! Scoring by a panel of judges.

use core::{fmt, iter};

use crate::base::cpu;
use crate::source::{Few, Open, SiftCache};
use crate::stats::{DropRule, Kept, aim};
use crate::{Cut, Error, Sample};

/// Trims a panel's marks without moving them, to give the score and say whose marks were dropped.
///
/// Of equal marks, the leftmost counts as the lowest. It takes linear time at worst.
///
/// ```
/// use winsor_core::{Cut, judge};
/// let panel = judge(&[8.0_f64, 9.0, 8.5, 7.5, 8.5], Cut::count(1))?;
/// assert_eq!(panel.sum()?, 25.0);
/// assert!(panel.dropped().eq([1, 3]));
/// # Ok::<(), winsor_core::Error>(())
/// ```
///
/// # Errors
///
/// No marks, a NaN, or a cut that is invalid or leaves nothing.
#[inline(always)]
pub fn judge<T: Sample>(marks: &[T], cut: Cut) -> Result<Panel<'_, T>, Error> {
    cut.check()?;
    // The networks would take too much of a microcontroller's flash.
    let kept = if !cpu::is_small()
        && let Some(few) = Few::of(marks)
    {
        Kept::by(&mut few.ranks()?, cut)?
    } else {
        Kept::by(
            &mut Open::ranks_for(&mut &*marks, aim::limits(cut), &mut SiftCache::new())?,
            cut,
        )?
    };
    Ok(Panel { marks, kept })
}

/// A panel's marks, with the verdict of [`judge`] on which of them count.
#[derive(Clone, Copy)]
pub struct Panel<'a, T> {
    marks: &'a [T],
    kept: Kept<T>,
}

impl<'a, T: Sample> Panel<'a, T> {
    /// The mean of the kept marks.
    ///
    /// # Errors
    ///
    /// [`Error::Undefined`] if both infinities are among them.
    #[inline]
    pub fn mean(&self) -> Result<T::Location, Error> {
        self.kept.mean(&self.marks, self.marks.len() as u32)
    }

    /// The sum of the kept marks.
    ///
    /// # Errors
    ///
    /// [`Error::Undefined`] if both infinities are among them.
    #[inline]
    pub fn sum(&self) -> Result<T::Spread, Error> {
        self.kept.sum(&self.marks)
    }

    /// The zero-based positions of the dropped marks, in ascending order.
    #[inline]
    pub fn dropped(&self) -> impl Iterator<Item = usize> + use<'a, T> {
        const BLOCK: usize = u32::BITS as usize;

        let mut rule = DropRule::of(&self.kept, self.marks);
        let mut blocks = self.marks.chunks(BLOCK).enumerate();
        // A bit for each mark of a block spares a branch for each, which would be hard to predict.
        let (mut start, mut dropped) = (0, 0_u32);
        iter::from_fn(move || {
            while dropped == 0 {
                let (index, block) = blocks.next()?;
                start = index * BLOCK;
                for (bit, &mark) in block.iter().enumerate() {
                    dropped |= u32::from(rule.drops(mark)) << (bit % BLOCK);
                }
            }
            let position = start + dropped.trailing_zeros() as usize;
            dropped &= dropped - 1;
            Some(position)
        })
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
