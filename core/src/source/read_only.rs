//! A slice that must stay as it is, with scratch, as a source of every statistic.

use super::counted::Counted;
use super::sifted::{Notes, Sifted};
use super::{Ascending, Open, Ranks, Sortable, sort};
use crate::Error;
use crate::sample::Summable;
use crate::select::sifting::Aim;

/// As a [`ScratchView`](crate::ScratchView) of one slice. The statistics that sort get a copy.
pub struct ReadOnly<'a, T> {
    /// They are only read.
    pub samples: &'a [T],
    /// A tenth as many is enough.
    pub scratch: &'a mut [T],
}

impl<T: Summable> Open<T> for ReadOnly<'_, T> {
    type Count = u32;

    #[inline(always)]
    fn ranks(&mut self) -> Result<impl Ranks<T>, Error> {
        self.samples.ranks()
    }

    #[inline(always)]
    fn ranks_for(
        &mut self,
        aim: impl FnOnce(u32) -> Option<Aim>,
        notes: &mut Notes<T>,
    ) -> Result<impl Ranks<T>, Error> {
        let counted = Counted::new(self.samples, self.samples.len())?;
        Sifted::open(counted.with_scratch(self.scratch), aim, notes)
    }
}

impl<T: Summable> Sortable<T> for ReadOnly<'_, T> {
    fn ascending<'a>(
        &'a mut self,
        room: impl FnOnce(usize) -> &'a mut [T],
    ) -> Result<impl Ascending<T>, Error> {
        let len = self.samples.len();
        let copy = room(len).get_mut(..len).ok_or(Error::InvalidLayout)?;
        copy.copy_from_slice(self.samples);
        sort(copy)
    }
}
