//! Moves a column's values into their groups and back, on threads.
//!
//! Both ways go through the ungrouped column in order, so that each group is one stream to the cache.

use std::sync::atomic::{AtomicU8, AtomicU16, AtomicU32, AtomicU64, Ordering::Relaxed};

use numpy::ndarray::ArrayView1;
use numpy::{Element, PyReadonlyArray1, PyReadonlyArray2, PyReadwriteArray2};
use pyo3::prelude::*;
use winsor_engine::groups::for_each_run;

use crate::threads::threads_for;

/// How many values a thread brings back at a time.
const PIECE: usize = 1 << 16;
/// The CPU follows a few dozen streams by itself. With more groups than that, it must be told of a place
/// this many values before it is needed.
const AHEAD: usize = 128;

/// Moves the values of each of the `rows` to their `places` in that of `moved`, or `back` from there
/// if the rows are in C's order. Only their width matters, so both come as unsigned integers.
#[pyfunction]
pub fn reorder(
    rows: &Bound<'_, PyAny>,
    places: PyReadonlyArray1<'_, u32>,
    moved: &Bound<'_, PyAny>,
    back: bool,
) -> PyResult<()> {
    let reorder_as = match rows.getattr("itemsize")?.extract()? {
        1 => reorder_as::<u8>,
        2 => reorder_as::<u16>,
        4 => reorder_as::<u32>,
        _ => reorder_as::<u64>,
    };
    reorder_as(rows, places.as_slice()?, moved, back)
}

fn reorder_as<T: Bits>(
    rows: &Bound<'_, PyAny>,
    places: &[u32],
    moved: &Bound<'_, PyAny>,
    back: bool,
) -> PyResult<()> {
    let py = rows.py();
    let rows: PyReadonlyArray2<'_, T> = rows.extract()?;
    let mut moved: PyReadwriteArray2<'_, T> = moved.extract()?;
    let (rows, length) = (rows.as_array(), moved.as_array().ncols().max(1));
    let values = rows.nrows() * places.len();
    let threads = threads_for(values, values.div_ceil(PIECE));
    // Neighbouring pieces write to the same lines of the cache, so there each thread takes one long one.
    let step = if back {
        PIECE
    } else {
        places.len().div_ceil(threads).max(1)
    };
    let rows = rows
        .outer_iter()
        .zip(T::slots(moved.as_slice_mut()?).chunks(length));
    let pieces = rows.flat_map(|(row, slots)| {
        let pieces = (0..).step_by(step).zip(places.chunks(step));
        pieces.map(move |(start, places)| (places.len() as u64, (row, slots, start, places)))
    });
    let fill = |(row, slots, start, places): Piece<'_, T>, _: &mut ()| {
        if back {
            let (row, slots) = (row.to_slice().expect("C's order"), &slots[start..]);
            visit(places, row, |index, value| value.put(&slots[index]));
        } else if let Some(row) = row.to_slice() {
            let row = &row[start..][..places.len()];
            visit(places, slots, |index, slot| row[index].put(slot));
        } else {
            visit(places, slots, |index, slot| row[start + index].put(slot));
        }
        Ok(())
    };
    py.detach(|| for_each_run(threads, pieces, fill, |()| Ok(())))
}

/// Shows `each` what lies at each of the `places` in a `grouped` row, with that place's index.
#[inline(always)]
fn visit<T>(places: &[u32], grouped: &[T], each: impl Fn(usize, &T)) {
    let coming = places.get(AHEAD..).unwrap_or_default();
    for (index, (&at, &later)) in places.iter().zip(coming).enumerate() {
        prefetch(grouped.as_ptr().wrapping_add(later as usize));
        each(index, &grouped[at as usize]);
    }
    for (index, &at) in places.iter().enumerate().skip(coming.len()) {
        each(index, &grouped[at as usize]);
    }
}

#[inline(always)]
fn prefetch<T>(_place: *const T) {
    #[cfg(target_arch = "x86_64")]
    #[expect(unsafe_code)]
    // SAFETY: every x86-64 has the instruction, and it may name any address.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(_place.cast());
    }
}

/// A row, the row that it moves to, where the piece starts in the ungrouped one, and its places.
type Piece<'a, T> = (ArrayView1<'a, T>, &'a [<T as Bits>::Slot], usize, &'a [u32]);

/// Threads fill scattered slots of one row, which Rust allows only for atomics. Their stores are plain ones.
trait Bits: Element + Copy {
    type Slot: Sync;

    fn slots(row: &mut [Self]) -> &[Self::Slot];

    fn put(self, slot: &Self::Slot);
}

macro_rules! bits {
    ($($bits:ty: $slot:ty),*) => {$(
        impl Bits for $bits {
            type Slot = $slot;

            #[expect(unsafe_code)]
            fn slots(row: &mut [Self]) -> &[$slot] {
                // SAFETY: an atomic integer has the size and the values of the plain one.
                let (unaligned, slots, _) = unsafe { row.align_to_mut() };
                assert!(unaligned.is_empty(), "NumPy aligns a new array");
                slots
            }

            #[inline(always)]
            fn put(self, slot: &$slot) {
                slot.store(self, Relaxed);
            }
        }
    )*};
}

bits!(u8: AtomicU8, u16: AtomicU16, u32: AtomicU32, u64: AtomicU64);
