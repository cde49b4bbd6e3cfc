//! A window whose size is known at run time, in a buffer that the caller provides.

use core::fmt;
use core::marker::PhantomData;

use super::slots::{MAX_SIZE, Slots};
use super::sorted_window;
use crate::base::Key;
use crate::{Error, Sample};

/// How many elements the buffer of a [`BufferedWindow`] of `size` slots needs.
pub const fn window_buffer_len(size: usize) -> usize {
    // The ring, the sorted samples, and a bit a slot that says whether its reading was present.
    size.saturating_mul(2).saturating_add(size.div_ceil(8))
}

/// A [`Window`](crate::Window) whose size is chosen at run time.
///
/// The buffer may be borrowed or owned: `&mut [T]`, an array or a `Vec`. What it holds before,
/// during and after is of no meaning to the caller.
///
/// ```
/// use winsor_core::{BufferedWindow, window_buffer_len};
/// let mut buffer = [0_u16; window_buffer_len(64)];
/// let size_from_settings = 3;
/// let mut window = BufferedWindow::new(&mut buffer[..], size_from_settings)?;
/// for sample in [7, 20, 900, 21] {
///     window.push(sample);
/// }
/// assert_eq!(window.median()?.round(), 21);
/// # Ok::<(), winsor_core::Error>(())
/// ```
#[derive(Clone)]
pub struct BufferedWindow<T, B> {
    buffer: B,
    size: u16,
    slots: Slots,
    sample: PhantomData<T>,
}

impl<T: Sample, B: AsRef<[T]> + AsMut<[T]>> BufferedWindow<T, B> {
    /// An empty window of `size` slots.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidLayout`] for a size outside 1 to 65,535, or a buffer shorter than
    /// [`window_buffer_len`].
    pub fn new(buffer: B, size: usize) -> Result<Self, Error> {
        if !(1..=MAX_SIZE).contains(&size) || buffer.as_ref().len() < window_buffer_len(size) {
            return Err(Error::InvalidLayout);
        }
        Ok(Self {
            buffer,
            size: size as u16,
            slots: Slots::EMPTY,
            sample: PhantomData,
        })
    }

    /// Gives the buffer back.
    pub fn into_buffer(self) -> B {
        self.buffer
    }

    /// The number of slots.
    #[inline]
    pub const fn size(&self) -> usize {
        self.size as usize
    }

    /// The samples that it holds, in ascending order.
    #[inline(always)]
    pub fn sorted(&self) -> &[T] {
        self.buffer.as_ref().get(..self.count()).unwrap_or_default()
    }

    #[inline(always)]
    fn reading_in(&self, slot: usize) -> Option<T> {
        let after_sorted = self.buffer.as_ref().get(self.size()..)?;
        let (ring, marks) = after_sorted.split_at_checked(self.size())?;
        let is_present = bits_of(*marks.get(slot / 8)?) >> (slot % 8) & 1 == 1;
        is_present.then_some(*ring.get(slot)?)
    }

    #[inline(always)]
    fn slide(&mut self, sample: T) {
        let size = self.size();
        if let Some((sorted, rest)) = self.buffer.as_mut().split_at_mut_checked(size)
            && let Some(ring) = rest.get_mut(..size)
        {
            self.slots.slide(ring, sorted, sample);
        }
    }

    fn advance(&mut self, reading: Option<T>) {
        let (size, next) = (self.size(), self.slots.next());
        if let Some((sorted, rest)) = self.buffer.as_mut().split_at_mut_checked(size)
            && let Some((ring, marks)) = rest.split_at_mut_checked(size)
            && let Some(mark) = marks.get_mut(next / 8)
        {
            let (bits, bit) = (bits_of(*mark), 1 << (next % 8));
            let new_bits = if reading.is_some() {
                bits | bit
            } else {
                bits & !bit
            };
            *mark = T::from_key(T::NIL.key().plus(Key::from_limbs(&[new_bits])));
            self.slots.advance(ring, sorted, bits & bit != 0, reading);
        }
    }
}

sorted_window!([T: Sample, B: AsRef<[T]> + AsMut<[T]>] BufferedWindow<T, B>);

/// The eight marks in a cell. Counting from the key of zero keeps a float cell from ever being NaN.
#[inline(always)]
fn bits_of<T: Sample>(cell: T) -> u32 {
    cell.key().minus(T::NIL.key()).limb(0) & 0xff
}

impl<T: Sample, B: AsRef<[T]> + AsMut<[T]>> fmt::Debug for BufferedWindow<T, B> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("BufferedWindow")
            .field("size", &self.size)
            .field("span", &self.span())
            .field("sorted", &self.sorted())
            .finish()
    }
}
