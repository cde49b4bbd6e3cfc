//! Sliding a window on by one reading. It works on slices, so all sizes share one copy in flash.

use core::mem;

use crate::base::{Key, Ordered, part};
use crate::kernel::replace;

/// The most slots that a window can have.
pub const MAX_SIZE: usize = u16::MAX as usize;

/// How much of a window's arrays is in use.
#[derive(Clone, Copy, Debug)]
pub struct Slots {
    /// The slot that the next reading takes.
    next: u16,
    span: u16,
    count: u16,
}

impl Slots {
    pub const EMPTY: Self = Self {
        next: 0,
        span: 0,
        count: 0,
    };

    #[inline(always)]
    pub const fn next(&self) -> usize {
        self.next as usize
    }

    #[inline(always)]
    pub const fn span(&self) -> usize {
        self.span as usize
    }

    #[inline(always)]
    pub const fn count(&self) -> usize {
        self.count as usize
    }

    /// The slot of the last reading, if there is one.
    #[inline(always)]
    pub const fn newest(&self) -> Option<usize> {
        match self.next() {
            0 => self.span().checked_sub(1),
            next => Some(next - 1),
        }
    }

    /// The steady state: every slot holds a sample, and so will the next.
    #[inline(always)]
    pub fn slide<T: Ordered>(&mut self, ring: &mut [T], sorted: &mut [T], sample: T) {
        let size = ring.len();
        let Some(slot) = ring.get_mut(self.next()) else {
            return;
        };
        let oldest = mem::replace(slot, sample);
        self.next = if self.next() + 1 == size {
            0
        } else {
            self.next + 1
        };
        replace(sorted, oldest, sample);
    }

    /// Puts `reading` in the next slot. If that slot is in use, `held_sample` says whether its
    /// reading was present.
    pub fn advance<T: Ordered>(
        &mut self,
        ring: &mut [T],
        sorted: &mut [T],
        held_sample: bool,
        reading: Option<T>,
    ) {
        let size = ring.len();
        let Some(slot) = ring.get_mut(self.next()) else {
            return;
        };
        let oldest = mem::replace(slot, reading.unwrap_or(T::NIL));
        let is_full = self.span() == size;
        self.span += u16::from(!is_full);
        self.next = if self.next() + 1 == size {
            0
        } else {
            self.next + 1
        };

        // The highest key stands in for a sample that is not there, just past the others.
        let absent = T::from_key(Key::MAX);
        let leaving = (is_full && held_sample).then_some(oldest);
        let len = self.count() + usize::from(leaving.is_none());
        self.count = (len - usize::from(reading.is_none())) as u16;
        let sorted = part(sorted, 0..len);
        if let (None, Some(spare)) = (leaving, sorted.last_mut()) {
            *spare = absent;
        }
        replace(sorted, leaving.unwrap_or(absent), reading.unwrap_or(absent));
    }
}
