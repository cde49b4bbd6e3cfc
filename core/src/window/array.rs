//! A window that slides along samples which are all known beforehand.
//!
//! It sorts a chunk of a few windows' length once. A step then only changes two bits of a set of
//! places in that order.

use core::fmt;

use crate::base::{part, part_of};
use crate::select::bit_set::BitSet;
use crate::select::places::{find_places, place_of};
use crate::source::placed::Placed;
use crate::source::{Open, Ranks};
use crate::{Error, Sample};

/// A chunk's places must fit 32 bits, and its length a `usize`.
const MAX_SIZE: usize = 1 << if usize::BITS < 32 { 12 } else { 28 };

/// Neighbouring chunks overlap by a window, which is sorted twice.
const fn chunk_len(size: usize) -> usize {
    if size < 64 { 256 } else { 4 * size }
}

/// How many words the scratch of an [`ArrayWindow`] of `size` slots needs, however short the array is:
/// a little over four a slot, and at least 280.
pub const fn array_window_len(size: usize) -> usize {
    let chunk = chunk_len(if size < MAX_SIZE { size } else { MAX_SIZE });
    chunk + BitSet::words_for(chunk)
}

/// A window that slides along a whole array: the quickest way to a moving median or quantile.
///
/// A step and a rank take about log n steps, on average over the array. A mean or a variance takes a
/// pass over the window, so beyond a thousand slots a [`WideWindow`](crate::WideWindow) finds those
/// sooner. NaN is a missing reading. Each query gives the same bits as the function of the same name.
/// The [`Hampel`](crate::Hampel) filter needs one of the other windows.
///
/// ```
/// use winsor_core::{ArrayWindow, array_window_len};
/// let samples = [20.0, 900.0, 21.0, f64::NAN, 23.0];
/// let mut scratch = vec![0; array_window_len(3)];
/// let mut window = ArrayWindow::new(&samples, 3, &mut scratch)?;
/// let mut medians = Vec::new();
/// while window.advance() {
///     medians.push(window.median()?);
/// }
/// assert_eq!(medians, [20.0, 460.0, 21.0, 460.5, 22.0]);
///
/// // A centred window runs half its size ahead, and so past the end.
/// let mut window = ArrayWindow::new(&samples, 3, &mut scratch)?;
/// window.advance();
/// for median in &mut medians {
///     window.advance();
///     *median = window.median()?;
/// }
/// assert_eq!(medians, [460.0, 21.0, 460.5, 22.0, 23.0]);
/// # Ok::<(), winsor_core::Error>(())
/// ```
pub struct ArrayWindow<'a, T> {
    /// From the start of the chunk on.
    rest: &'a [T],
    chunk: &'a [T],
    entries: &'a mut [u64],
    held: BitSet<'a>,
    size: usize,
    /// Where the window ends, counted from the start of the chunk.
    end: usize,
}

impl<'a, T: Sample> ArrayWindow<'a, T> {
    /// An empty window of `size` slots, just before the first of the `samples`.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidLayout`] for a size outside 1 to 2²⁸ (2¹² on a 16-bit CPU), or scratch
    /// shorter than [`array_window_len`].
    pub fn new(samples: &'a [T], size: usize, scratch: &'a mut [u64]) -> Result<Self, Error> {
        if !(1..=MAX_SIZE).contains(&size) {
            return Err(Error::InvalidLayout);
        }
        let parts = scratch.split_at_mut_checked(chunk_len(size));
        let (entries, words) = parts.ok_or(Error::InvalidLayout)?;
        let held = BitSet::new(words, entries.len()).ok_or(Error::InvalidLayout)?;
        Ok(Self {
            rest: samples,
            chunk: &[],
            entries,
            held,
            size,
            end: 0,
        })
    }

    /// Takes in the next sample, and drops the oldest once the window spans its size.
    ///
    /// It says whether there was a next sample. Past the end of the array the readings are missing,
    /// so that a centred window can run out.
    #[inline]
    pub fn advance(&mut self) -> bool {
        if self.end == self.chunk.len() && self.end < self.rest.len() {
            self.sort_next_chunk();
        }
        match [self.end.wrapping_sub(self.size), self.end].map(|index| self.place(index)) {
            [Some(oldest), Some(next)] => self.held.exchange(oldest, next),
            [Some(oldest), None] => self.held.toggle(oldest, false),
            [None, Some(next)] => self.held.toggle(next, true),
            [None, None] => {}
        }
        self.end = (self.end + 1).min(self.chunk.len() + self.size);
        self.end <= self.chunk.len()
    }

    /// How many samples the queries answer from.
    #[inline]
    pub fn count(&self) -> usize {
        self.held.count() as usize
    }

    crate::stats::statistic_methods!(rank: usize);

    /// None for a missing reading.
    #[inline(always)]
    fn place(&self, index: usize) -> Option<usize> {
        (!self.chunk.get(index)?.is_not_a_number()).then(|| place_of(self.entries, index))
    }

    /// It starts where the window does.
    #[inline(never)]
    fn sort_next_chunk(&mut self) {
        let start = self.end.saturating_sub(self.size);
        (self.rest, self.end) = (part_of(self.rest, start..self.rest.len()), self.end - start);
        self.chunk = part_of(self.rest, 0..self.rest.len().min(self.entries.len()));
        find_places(self.chunk, part(self.entries, 0..self.chunk.len()));
        let window = self.chunk.iter().enumerate().take(self.end);
        let present = window.filter(|(_, sample)| !sample.is_not_a_number());
        self.held
            .fill(present.map(|(index, _)| place_of(self.entries, index)));
    }
}

impl<T: Sample> Open<T> for &ArrayWindow<'_, T> {
    type Count = u32;

    #[inline(always)]
    fn ranks(&mut self) -> Result<impl Ranks<T>, Error> {
        if self.count() == 0 {
            return Err(Error::Empty);
        }
        let end = self.end.min(self.chunk.len());
        Ok(Placed {
            chunk: self.chunk,
            entries: self.entries,
            window: part_of(self.chunk, self.end.saturating_sub(self.size)..end),
            held: &self.held,
        })
    }
}

impl<T> fmt::Debug for ArrayWindow<'_, T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("ArrayWindow")
            .field("size", &self.size)
            .field("count", &self.held.count())
            .finish_non_exhaustive()
    }
}
