//! The checks that a pointer from C allows.

use core::ptr::NonNull;

use winsor_core::Error;

use crate::constants::Status;

#[inline(always)]
pub fn checked<T>(pointer: *const T) -> Result<NonNull<T>, Status> {
    let pointer = NonNull::new(pointer.cast_mut()).ok_or(Status::ERROR_NULL)?;
    if pointer.is_aligned() {
        Ok(pointer)
    } else {
        Err(Status::ERROR_MISALIGNED)
    }
}

/// A length that no array can have, as a negative one becomes in a `size_t`, is `too_long`.
#[inline(always)]
pub fn array<T>(start: *const T, length: usize, too_long: Error) -> Result<NonNull<[T]>, Status> {
    let start = checked(start)?;
    if length > isize::MAX as usize / size_of::<T>() {
        return Err(too_long.into());
    }
    Ok(NonNull::slice_from_raw_parts(start, length))
}

/// The memory that a caller has lent to a window or a tally.
pub struct Buffer<T>(NonNull<[T]>);

impl<T> Buffer<T> {
    /// # Safety
    ///
    /// While the buffer is in use, so many elements exist and nothing else writes to them.
    pub unsafe fn new(start: *mut T, length: usize) -> Result<Self, Status> {
        array(start, length, Error::InvalidLayout).map(Self)
    }
}

impl<T> AsRef<[T]> for Buffer<T> {
    #[inline(always)]
    fn as_ref(&self) -> &[T] {
        // SAFETY: `new` checked the pointer, and its caller promised the rest.
        unsafe { self.0.as_ref() }
    }
}

impl<T> AsMut<[T]> for Buffer<T> {
    #[inline(always)]
    fn as_mut(&mut self) -> &mut [T] {
        // SAFETY: as above.
        unsafe { self.0.as_mut() }
    }
}
