//! NumPy's `take` on threads, which moves a column's values into their groups and back.

use numpy::{Element, PyReadonlyArray1, PyReadonlyArray2, PyReadwriteArray2};
use pyo3::prelude::*;
use winsor_engine::groups::for_each_run;

use crate::threads::threads_for;

/// How many values a thread takes at a time.
const PIECE: usize = 1 << 16;

/// Fills each row of `taken` with the values at `indexes` in that of `rows`. Only their width
/// matters, so both come as unsigned integers.
#[pyfunction]
pub fn take(
    rows: &Bound<'_, PyAny>,
    indexes: PyReadonlyArray1<'_, u32>,
    taken: &Bound<'_, PyAny>,
) -> PyResult<()> {
    let take_as = match rows.getattr("itemsize")?.extract()? {
        1 => take_as::<u8>,
        2 => take_as::<u16>,
        4 => take_as::<u32>,
        _ => take_as::<u64>,
    };
    take_as(rows, indexes.as_slice()?, taken)
}

fn take_as<T: Element + Copy>(
    rows: &Bound<'_, PyAny>,
    indexes: &[u32],
    taken: &Bound<'_, PyAny>,
) -> PyResult<()> {
    let py = rows.py();
    let rows: PyReadonlyArray2<'_, T> = rows.extract()?;
    let mut taken: PyReadwriteArray2<'_, T> = taken.extract()?;
    let (rows, taken) = (rows.as_array(), taken.as_slice_mut()?);
    let threads = threads_for(taken.len(), taken.len().div_ceil(PIECE));
    let pieces = (rows.outer_iter())
        .zip(taken.chunks_mut(indexes.len().max(1)))
        .flat_map(|(row, taken)| {
            let pieces = indexes.chunks(PIECE).zip(taken.chunks_mut(PIECE));
            pieces.map(move |(indexes, taken)| (taken.len() as u64, (row, indexes, taken)))
        });
    py.detach(|| {
        for_each_run(
            threads,
            pieces,
            |(row, indexes, taken), ()| {
                for (place, &index) in taken.iter_mut().zip(indexes) {
                    *place = row[index as usize];
                }
                Ok(())
            },
            |()| Ok(()),
        )
    })
}
