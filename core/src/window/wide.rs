//! A window whose every operation takes logarithmic time.

use core::fmt;
use core::marker::PhantomData;

use super::stream_methods;
use crate::source::tree::{self, AtomicRank, Node, Shape, Tree};
use crate::source::{Open, Ranks};
use crate::{Error, Sample};

/// The slots of the ring that lie in each block. The blocks that the tree needs have enough.
const SLOTS: usize = tree::FEWEST_SAMPLES;

/// How many blocks the buffer of a [`WideWindow`] of `size` slots needs: about one for every
/// 40 slots. A block takes 0.9 KB for `i32`, and 3.1 KB for `f64`.
pub const fn wide_window_len(size: usize) -> usize {
    tree::most_nodes(size)
}

/// A piece of the memory of a [`WideWindow`]. What it holds is of no meaning to the caller.
#[derive(Clone, Copy)]
pub struct WindowBlock<T: Sample> {
    node: Node<T>,
    ring: [T; SLOTS],
    /// A bit for each slot, which says whether its reading was present.
    present: u64,
}

impl<T: Sample> WindowBlock<T> {
    /// A block that is all zero.
    pub const fn new() -> Self {
        Self {
            node: Node::EMPTY,
            ring: [T::NIL; SLOTS],
            present: 0,
        }
    }
}

impl<T: Sample> Default for WindowBlock<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Sample> fmt::Debug for WindowBlock<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("WindowBlock")
            .finish_non_exhaustive()
    }
}

impl<T: Sample> tree::NodeStorage<T> for WindowBlock<T> {
    #[inline(always)]
    fn node(&self) -> &Node<T> {
        &self.node
    }

    #[inline(always)]
    fn node_mut(&mut self) -> &mut Node<T> {
        &mut self.node
    }
}

/// A window of up to `i32::MAX` slots, in which a push, a removal and each query take about log n
/// steps. The MAD takes log² n if it has moved far since it was last asked.
///
/// It keeps exact sums and sums of squares, so each query gives the same bits as the function of the
/// same name on the samples that it holds. A slot takes about 22 bytes for `i32`, 41 for `i64` and
/// 79 for `f64`. A [`BufferedWindow`](crate::BufferedWindow) is smaller. It is also quicker, for
/// means up to a few hundred slots, and for ranks alone up to a few thousand.
///
/// ```
/// use winsor_core::{Cut, WideWindow, WindowBlock, wide_window_len};
/// let size = 100_000;
/// let mut window = WideWindow::new(vec![WindowBlock::new(); wide_window_len(size)], size)?;
/// for sample in 0..300_000_i32 {
///     window.push(sample);
/// }
/// assert_eq!(window.trimmed_mean(Cut::percent(10))?.to_f64(), 249_999.5);
/// window.drop_oldest(); // as a window by time would
/// assert_eq!((window.count(), window.min()?), (99_999, 200_001));
/// # Ok::<(), winsor_core::Error>(())
/// ```
pub struct WideWindow<T, B> {
    buffer: B,
    shape: Shape,
    size: usize,
    /// The slot of the oldest reading.
    oldest: usize,
    span: usize,
    /// Whether the caller has freed a slot since the window was new or cleared.
    has_dropped: bool,
    /// For the tree, which notes in it where it found the MAD.
    last_majority: AtomicRank,
    sample: PhantomData<T>,
}

impl<T: Sample, B: AsRef<[WindowBlock<T>]> + AsMut<[WindowBlock<T>]>> WideWindow<T, B> {
    /// An empty window of `size` slots, in a buffer that is borrowed or owned.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidLayout`] for a size outside 1 to `i32::MAX`, or a buffer shorter than
    /// [`wide_window_len`].
    pub fn new(mut buffer: B, size: usize) -> Result<Self, Error> {
        let is_in_range = size > 0 && i32::try_from(size).is_ok();
        if !is_in_range || buffer.as_ref().len() < wide_window_len(size) {
            return Err(Error::InvalidLayout);
        }
        Ok(Self {
            shape: Shape::empty(buffer.as_mut()),
            buffer,
            size,
            oldest: 0,
            span: 0,
            has_dropped: false,
            last_majority: AtomicRank::new(0),
            sample: PhantomData,
        })
    }

    /// Gives the buffer back.
    pub fn into_buffer(self) -> B {
        self.buffer
    }

    /// The number of slots.
    pub const fn size(&self) -> usize {
        self.size
    }

    /// How many slots are in use, missing readings included.
    pub const fn span(&self) -> usize {
        self.span
    }

    /// How many samples the queries answer from.
    pub const fn count(&self) -> usize {
        self.shape.count() as usize
    }

    /// Adds a reading, and drops the oldest if the window spans its size. NaN counts as
    /// [missing](Self::push_missing).
    #[inline]
    pub fn push(&mut self, sample: T) {
        self.advance(Some(sample).filter(|sample| !sample.is_not_a_number()));
    }

    /// Frees the oldest slot in use, if there is one, whether its reading was present or missing.
    ///
    /// A window by time has filled once a reading has grown too old, so from then on
    /// [`despike`](Self::despike) does not wait until every slot is in use.
    pub fn drop_oldest(&mut self) {
        self.has_dropped |= self.span > 0;
        let oldest = self.take_oldest();
        self.shape.replace(self.buffer.as_mut(), oldest, None);
    }

    /// Forgets every reading.
    pub fn clear(&mut self) {
        (self.shape, self.span) = (Shape::empty(self.buffer.as_mut()), 0);
        self.has_dropped = false;
    }

    crate::stats::statistic_methods!(rank: usize);
    stream_methods!();

    #[inline(always)]
    const fn has_filled(&self) -> bool {
        self.has_dropped || self.is_full()
    }

    fn advance(&mut self, reading: Option<T>) {
        let oldest = self.is_full().then(|| self.take_oldest()).flatten();
        let (next, blocks) = (self.slot_after_oldest(self.span), self.buffer.as_mut());
        if let Some(block) = blocks.get_mut(next / SLOTS)
            && let Some(place) = block.ring.get_mut(next % SLOTS)
        {
            let bit = 1 << (next % SLOTS);
            *place = reading.unwrap_or(T::NIL);
            block.present = block.present & !bit | if reading.is_some() { bit } else { 0 };
        }
        self.shape.replace(blocks, oldest, reading);
        self.span += 1;
    }

    /// Frees its slot, and leaves the tree to the caller.
    #[inline(always)]
    fn take_oldest(&mut self) -> Option<T> {
        let oldest = self.oldest;
        self.span = self.span.checked_sub(1)?;
        self.oldest = self.slot_after_oldest(1);
        self.reading_in(oldest)
    }

    #[inline(always)]
    fn newest_slot(&self) -> Option<usize> {
        Some(self.slot_after_oldest(self.span.checked_sub(1)?))
    }

    #[inline(always)]
    fn reading_in(&self, slot: usize) -> Option<T> {
        let (block, slot) = (self.buffer.as_ref().get(slot / SLOTS)?, slot % SLOTS);
        block
            .ring
            .get(slot)
            .copied()
            .filter(|_| block.present >> slot & 1 == 1)
    }

    #[inline(always)]
    fn slot_after_oldest(&self, steps: usize) -> usize {
        let to_end = self.size - self.oldest;
        if steps < to_end {
            self.oldest + steps
        } else {
            steps - to_end
        }
    }
}

impl<T: Sample, B: AsRef<[WindowBlock<T>]>> Open<T> for &WideWindow<T, B> {
    type Count = u32;

    #[inline(always)]
    fn ranks(&mut self) -> Result<impl Ranks<T>, Error> {
        Tree::open(&self.shape, self.buffer.as_ref(), &self.last_majority)
    }
}

impl<T, B: Clone> Clone for WideWindow<T, B> {
    fn clone(&self) -> Self {
        Self {
            buffer: self.buffer.clone(),
            last_majority: AtomicRank::new(0),
            ..*self
        }
    }
}

impl<T, B> fmt::Debug for WideWindow<T, B> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("WideWindow")
            .field("size", &self.size)
            .field("span", &self.span)
            .field("count", &self.shape.count())
            .finish_non_exhaustive()
    }
}
