//! Statistics of many short columns, such as the pixels of a stack of images.

use crate::base::{part, part_of};
use crate::select::tile::{self, Shape};
use crate::source::{Entries, Open, Ranks, Sorted};
use crate::stats::statistic_methods;
use crate::{Error, Sample};

/// How many samples the scratch of a [`Stack`] needs, if its columns have `depth` samples each.
///
/// That is 128 bytes for each of them, and 64 more, however many columns there are.
pub const fn stack_scratch_len<T: Sample>(depth: usize) -> usize {
    let rows = depth.saturating_mul(2).saturating_add(1);
    rows.saturating_mul(tile::lanes::<T>())
}

/// Columns of equal depth, which it sorts many at a time. The samples stay as they are.
///
/// A NaN is missing here, as is a [masked](Self::with_mask) sample. Each statistic of a column gives
/// the same bits as the function of the same name does for the other samples.
///
/// A column of n samples costs about n·log₂²n / 4 comparisons, whatever they are, and a vector makes
/// those for 4 to 32 columns at once. Past a few hundred samples, the functions on slices find a
/// single rank sooner.
///
/// ```
/// use winsor_core::{Error, Stack, stack_scratch_len};
///
/// let frames = [
///     [10.0, 21.0, f32::NAN],
///     [11.0, 20.0, 30.0],
///     [999.0, 22.0, 31.0],
/// ];
/// let mut scratch = [0.0; stack_scratch_len::<f32>(3)];
/// let mut medians = [0.0; 3];
/// Stack::of_frames(frames.as_flattened(), 3)?.for_each_column(&mut scratch, |pixel, column| {
///     medians[pixel] = column.median()?;
///     Ok::<_, Error>(())
/// })?;
/// assert_eq!(medians, [11.0, 21.0, 30.5]);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Stack<'a, T> {
    samples: &'a [T],
    mask: Option<&'a [bool]>,
    depth: usize,
    width: usize,
    /// The distance between the samples of a column.
    step: usize,
}

impl<'a, T: Sample> Stack<'a, T> {
    /// For `depth` frames that follow each other. Each holds one sample of every column.
    ///
    /// # Errors
    ///
    /// Those of [`of_columns`](Self::of_columns).
    pub fn of_frames(samples: &'a [T], depth: usize) -> Result<Self, Error> {
        let stack = Self::of_columns(samples, depth)?;
        Ok(Self {
            step: stack.width,
            ..stack
        })
    }

    /// For columns of `depth` samples that follow each other.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidLayout`] if `depth` is zero or does not divide the number of samples, and
    /// [`Error::TooManySamples`] if it is over `u32::MAX`.
    pub fn of_columns(samples: &'a [T], depth: usize) -> Result<Self, Error> {
        if depth == 0 || !samples.len().is_multiple_of(depth) {
            return Err(Error::InvalidLayout);
        }
        u32::try_from(depth).or(Err(Error::TooManySamples))?;
        Ok(Self {
            samples,
            mask: None,
            depth,
            width: samples.len() / depth,
            step: 1,
        })
    }

    /// Leaves out each sample whose place in `mask` is true.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidLayout`] unless the mask is as long as the samples.
    pub fn with_mask(self, mask: &'a [bool]) -> Result<Self, Error> {
        let mask = (mask.len() == self.samples.len()).then_some(mask);
        Ok(Self {
            mask: Some(mask.ok_or(Error::InvalidLayout)?),
            ..self
        })
    }

    /// Shows `visit` each column in turn, with its number. What `scratch` holds before and after is
    /// of no meaning.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidLayout`] if `scratch` is shorter than [`stack_scratch_len`], or the first
    /// error that `visit` returns.
    #[inline]
    pub fn for_each_column<E: From<Error>>(
        &self,
        scratch: &mut [T],
        mut visit: impl FnMut(usize, StackColumn<'_, T>) -> Result<(), E>,
    ) -> Result<(), E> {
        let (depth, lanes) = (self.depth, tile::lanes::<T>());
        let (sorted, room) = (scratch.get_mut(..stack_scratch_len::<T>(depth)))
            .and_then(|scratch| scratch.split_at_mut_checked(depth * lanes))
            .ok_or(Error::InvalidLayout)?;
        let (mut masked, mut first) = ([0; tile::lanes::<u8>()], 0);
        while first < self.width {
            let shape = Shape {
                width: lanes.min(self.width - first),
                depth,
                step: self.step,
            };
            let rest = first * shape.column_step()..self.samples.len();
            let mask = self.mask.map(|mask| part_of(mask, rest.clone()));
            let sorted = part(sorted, 0..shape.width * depth);
            tile::sort(
                (part_of(self.samples, rest), mask),
                shape,
                room,
                sorted,
                &mut masked,
            );
            for (lane, &masked) in masked.iter().enumerate().take(shape.width) {
                let unmasked = lane * depth..(lane + 1) * depth - masked as usize;
                visit(first + lane, StackColumn::new(part_of(sorted, unmasked)))?;
            }
            first += shape.width;
        }
        Ok(())
    }
}

/// The samples of one column of a [`Stack`] that are not missing. There may be none.
#[derive(Clone, Copy, Debug)]
pub struct StackColumn<'a, T> {
    sorted: &'a [T],
    nans: usize,
}

impl<'a, T: Sample> StackColumn<'a, T> {
    /// For samples in ascending order, with any NaN last.
    #[inline(always)]
    fn new(unmasked: &'a [T]) -> Self {
        let is_nan = |sample: &T| sample.is_not_a_number();
        let count = match unmasked.last() {
            Some(last) if is_nan(last) => unmasked.partition_point(|sample| !is_nan(sample)),
            _ => unmasked.len(),
        };
        Self {
            sorted: part_of(unmasked, 0..count),
            nans: unmasked.len() - count,
        }
    }

    /// The samples in ascending order.
    #[inline]
    pub const fn sorted(&self) -> &'a [T] {
        self.sorted
    }

    /// How many samples the queries answer from.
    #[inline]
    pub const fn count(&self) -> usize {
        self.sorted.len()
    }

    /// How many NaNs were left out, other than masked ones.
    #[inline]
    pub const fn nans(&self) -> usize {
        self.nans
    }

    /// A copy in `room`, as a wider type. Stacks of several types can so share the code of their statistics.
    /// It is `None` if `room` is shorter than the [count](Self::count).
    #[inline]
    #[doc(hidden)]
    pub fn widened<'r, W: Sample + From<T>>(
        &self,
        room: &'r mut [W],
    ) -> Option<StackColumn<'r, W>> {
        let copy = room.get_mut(..self.count())?;
        (copy.iter_mut().zip(self.sorted)).for_each(|(place, &sample)| *place = sample.into());
        Some(StackColumn {
            sorted: copy,
            nans: self.nans,
        })
    }

    statistic_methods!(rank: usize);
}

impl<T: Sample> Open<T> for &StackColumn<'_, T> {
    type Count = u32;

    #[inline(always)]
    fn ranks(&mut self) -> Result<impl Ranks<T>, Error> {
        Sorted::open(self.sorted)
    }

    fn in_order<'a>(
        &'a mut self,
        _: impl FnOnce(usize) -> &'a mut [T],
    ) -> Result<impl Entries<T>, Error> {
        Ok(Sorted::open(self.sorted)?.0)
    }
}
