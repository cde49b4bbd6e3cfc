//! Moves a column's values into their groups and back, on threads.
//!
//! Both ways go through the ungrouped column in order, so that each group is one stream to the cache.

use std::sync::atomic::{AtomicU8, AtomicU16, AtomicU32, AtomicU64, Ordering::Relaxed};

use numpy::ndarray::{ArrayView1, s};
use numpy::{Element, PyReadonlyArray1, PyReadonlyArray2, PyReadwriteArray2};
use pyo3::prelude::*;
use winsor_engine::groups::for_each_run;

use crate::threads::threads_for;

/// How many values a thread brings back at a time.
const PIECE: usize = 1 << 16;
/// The CPU follows a few dozen streams by itself. With more groups than that, it must be told of a place
/// this many values before it is needed.
const AHEAD: usize = 128;

/// Moves the values of each of the `rows` to their `places` in that of `moved`, or `back` from there.
/// Only their width matters, so both come as unsigned integers.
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
        let coming = |index: usize| places.get(index + AHEAD).map(|&at| at as usize);
        if back {
            for (index, (slot, &at)) in slots[start..].iter().zip(places).enumerate() {
                prefetch(coming(index).and_then(|at| row.get(at)));
                row[at as usize].put(slot);
            }
        } else {
            let row = row.slice(s![start..]);
            for (index, &at) in places.iter().enumerate() {
                prefetch(coming(index).and_then(|at| slots.get(at)));
                row[index].put(&slots[at as usize]);
            }
        }
        Ok(())
    };
    py.detach(|| for_each_run(threads, pieces, fill, |()| Ok(())))
}

#[inline(always)]
fn prefetch<T>(place: Option<&T>) {
    #[cfg(target_arch = "x86_64")]
    #[expect(unsafe_code)]
    if let Some(place) = place {
        use std::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};
        // SAFETY: every x86-64 has the instruction, and it changes no value.
        unsafe { _mm_prefetch::<_MM_HINT_T1>(std::ptr::from_ref(place).cast()) };
    }
    let _ = place;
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
