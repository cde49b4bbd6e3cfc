//! Windows and tallies, in the opaque structs that the caller owns.

use winsor_core::{
    BufferedWindow, Despiked, Error, Hampel, Integer, Sample, SparseTally, window_buffer_len,
};

use crate::constants::{Status, Storage};
use crate::pointer::{Buffer, array, checked};
use crate::sample::{Dense, Tallied};

pub type Window<T> = State<BufferedWindow<T, Buffer<T>>>;
pub type Tally<T> = State<<T as Tallied>::Tally>;

#[repr(C)]
pub struct State<I> {
    /// Its own address. A struct that is still zero has another, as has a copy, which would share
    /// the buffer.
    home: *const Self,
    inner: I,
}

impl<I> State<I> {
    /// # Safety
    ///
    /// For `'a`, `state` is null or points to a C struct that nothing writes to.
    #[inline(always)]
    pub unsafe fn get<'a>(state: *const Self) -> Result<&'a I, Status> {
        checked(state)?;
        // SAFETY: the struct exists. Only `start` gives it its own address, together with `inner`.
        unsafe {
            if (*state).home != state {
                return Err(Status::ERROR_NOT_INITIALIZED);
            }
            Ok(&(*state).inner)
        }
    }

    /// # Safety
    ///
    /// For `'a`, `state` is null or points to a C struct that nothing else uses.
    #[inline(always)]
    pub unsafe fn get_mut<'a>(state: *mut Self) -> Result<&'a mut I, Status> {
        // SAFETY: `get` checks that `inner` is there, and the caller promised the rest.
        unsafe {
            Self::get(state)?;
            Ok(&mut (*state).inner)
        }
    }

    /// Calls `new` only for a good pointer, so that an error leaves the buffer as it was.
    ///
    /// # Safety
    ///
    /// As for [`get_mut`](Self::get_mut).
    #[inline(always)]
    unsafe fn start(
        state: *mut Self,
        new: impl FnOnce() -> Result<I, Status>,
    ) -> Result<(), Status> {
        const {
            assert!(size_of::<Self>() <= size_of::<Storage>());
            assert!(align_of::<Self>() <= align_of::<Storage>());
        }
        let place = checked(state)?;
        let inner = new()?;
        // SAFETY: the struct exists, and is large enough and aligned, as asserted.
        unsafe { place.write(Self { home: state, inner }) };
        Ok(())
    }
}

/// # Safety
///
/// As for [`State::get_mut`] and [`Buffer::new`].
pub unsafe fn start_window<T: Sample>(
    window: *mut Window<T>,
    buffer: *mut T,
    length: usize,
    size: usize,
) -> Result<(), Status> {
    // SAFETY: the caller's promise. A window accepts only a buffer as long as what is zeroed.
    unsafe {
        State::start(window, || {
            let inner = BufferedWindow::new(Buffer::new(buffer, length)?, size)?;
            // A window reads cells before it has written them, which C may have left undefined.
            buffer.write_bytes(0, window_buffer_len(size));
            Ok(inner)
        })
    }
}

/// Both C functions share this one, in which the compiler sees that only two errors can occur.
///
/// # Safety
///
/// As for [`State::get_mut`].
#[inline(never)]
pub unsafe fn despike<T: Sample>(
    window: *mut Window<T>,
    sample: T,
    (numerator, denominator): (u32, u32),
    min_scale: T,
) -> Result<Despiked<T>, Status> {
    let filter = Hampel::ratio(numerator, denominator).with_min_scale(min_scale);
    // SAFETY: the caller's promise.
    Ok(unsafe { State::get_mut(window) }?.despike(sample, filter)?)
}

/// # Safety
///
/// As for [`State::get_mut`] and [`Buffer::new`].
#[inline(always)]
pub unsafe fn start_dense_tally<T: Integer>(
    new: impl FnOnce(Buffer<u32>, T) -> Result<Dense<T>, Error>,
    tally: *mut State<Dense<T>>,
    counters: *mut u32,
    length: usize,
    lowest: T,
) -> Result<(), Status> {
    // SAFETY: the caller's promise.
    unsafe { State::start(tally, || Ok(new(Buffer::new(counters, length)?, lowest)?)) }
}

/// # Safety
///
/// As for [`State::get_mut`] and [`Buffer::new`].
pub unsafe fn start_sparse_tally<T: Sample>(
    tally: *mut State<SparseTally<T, Buffer<(T, u64)>>>,
    buffer: *mut u64,
    length: usize,
) -> Result<(), Status> {
    const {
        assert!(size_of::<(T, u64)>() <= size_of::<[u64; 2]>());
        assert!(align_of::<(T, u64)>() <= align_of::<u64>());
    }
    // SAFETY: the caller's promise. Two words hold a pair, as asserted.
    unsafe {
        State::start(tally, || {
            array(buffer, length, Error::InvalidLayout)?;
            let inner = SparseTally::new(Buffer::new(buffer.cast(), length / 2)?)?;
            buffer.write_bytes(0, length);
            Ok(inner)
        })
    }
}

/// Both states, unless they are one, which Rust could not read while it writes.
///
/// # Safety
///
/// As for [`State::get_mut`] and [`State::get`].
#[inline(always)]
pub unsafe fn distinct<'a, I>(
    changed: *mut State<I>,
    read: *const State<I>,
) -> Result<(&'a mut I, &'a I), Status> {
    // SAFETY: the caller's promise. The references are to different structs.
    unsafe {
        let inner = State::get(read)?;
        if changed.cast_const() == read {
            return Err(Status::ERROR_INVALID_LAYOUT);
        }
        Ok((State::get_mut(changed)?, inner))
    }
}
