//! Moves a column's values into their groups and back, on threads.
//!
//! Both ways go through the ungrouped column in order, so that each group is one stream to the cache.

use std::hint::select_unpredictable;

use numpy::ndarray::ArrayView1;
use numpy::{Element, PyReadonlyArray1, PyReadonlyArray2, PyReadwriteArray2};
use pyo3::prelude::*;
use winsor_engine::groups::for_each_run;

use crate::threads::threads_for;

/// How many values a thread brings back at a time.
const PIECE: usize = 1 << 16;
/// Each thread that fills a part of a grouped row reads all of the row, so more would gain little.
const MOST_PARTS: usize = 4;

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

fn reorder_as<T: Element + Copy + Default>(
    rows: &Bound<'_, PyAny>,
    places: &[u32],
    moved: &Bound<'_, PyAny>,
    back: bool,
) -> PyResult<()> {
    let py = rows.py();
    let rows: PyReadonlyArray2<'_, T> = rows.extract()?;
    let mut moved: PyReadwriteArray2<'_, T> = moved.extract()?;
    let (rows, moved, length) = (rows.as_array(), moved.as_slice_mut()?, places.len().max(1));
    let threads = threads_for(moved.len(), moved.len().div_ceil(PIECE));
    let step = match back {
        true => PIECE,
        false => length.div_ceil(threads.div_ceil(rows.nrows().max(1)).min(MOST_PARTS)),
    };
    let parts = (rows.outer_iter().zip(moved.chunks_mut(length))).flat_map(|(row, moved)| {
        let parts = (0..).step_by(step).zip(moved.chunks_mut(step));
        parts.map(move |(start, part)| (part.len() as u64, (row, start, part)))
    });
    let fill = |(row, start, part), _: &mut ()| {
        match back {
            true => fill_ungrouped(part, row, &places[start..]),
            false => fill_grouped(part, start, row, places),
        }
        Ok(())
    };
    py.detach(|| for_each_run(threads, parts, fill, |()| Ok(())))
}

fn fill_ungrouped<T: Copy>(part: &mut [T], grouped: ArrayView1<'_, T>, places: &[u32]) {
    for (slot, &place) in part.iter_mut().zip(places) {
        *slot = grouped[place as usize];
    }
}

/// Fills the `part` of a grouped row that begins at `start`.
fn fill_grouped<T: Copy + Default>(
    part: &mut [T],
    start: usize,
    row: ArrayView1<'_, T>,
    places: &[u32],
) {
    let (last, mut elsewhere) = (part.len() - 1, T::default());
    for (index, &place) in places.iter().enumerate() {
        let at = (place as usize).wrapping_sub(start);
        // Whether a value is for this part follows no pattern, so a branch would often be mispredicted.
        *select_unpredictable(at <= last, &mut part[at.min(last)], &mut elsewhere) = row[index];
    }
}
