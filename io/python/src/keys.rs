//! From columns of keys to groups, in the order of their first rows.

use foldhash::HashMap;
use numpy::{IntoPyArray, PyArray1, PyReadonlyArray1, PyReadwriteArray1};
use pyo3::prelude::*;
use winsor_engine::groups::{Fault, Offsets};

use crate::error::{fault, filled};
use crate::stop::Stop;

type Indexes<'py> = Bound<'py, PyArray1<u32>>;

/// Rows whose `keys` all agree are a group. This gives the first row of each, and their offsets in a
/// column where each lies together. `places` come as zeros, and get each row's place in that column.
#[pyfunction]
pub fn group<'py>(
    py: Python<'py>,
    keys: Vec<PyReadonlyArray1<'_, i64>>,
    mut places: PyReadwriteArray1<'_, u32>,
    stop: &Stop,
) -> PyResult<(Indexes<'py>, Indexes<'py>)> {
    let (numbers, mut first_rows) = (places.as_slice_mut()?, vec![0]);
    for keys in &keys {
        let keys = keys.as_slice()?;
        first_rows = py.detach(|| split(numbers, first_rows.len(), keys))?;
        stop.check()?;
    }
    let offsets = py.detach(|| {
        let offsets = Offsets::count(numbers, first_rows.len());
        offsets.place(numbers);
        offsets.into_vec()
    });
    Ok((first_rows.into_pyarray(py), offsets.into_pyarray(py)))
}

/// Splits so many `groups` by one more column of `keys`, renumbers the rows, and gives the first row
/// of each new group.
fn split(numbers: &mut [u32], groups: usize, keys: &[i64]) -> PyResult<Vec<u32>> {
    const UNSEEN: u32 = u32::MAX;
    let (least, greatest) = (keys.iter()).fold((i64::MAX, i64::MIN), |(least, greatest), &key| {
        (least.min(key), greatest.max(key))
    });
    let mut first_rows = Vec::new();
    let mut number_in = |slot: &mut u32, row: usize| {
        if *slot == UNSEEN {
            *slot = first_rows.len() as u32;
            first_rows.push(row as u32);
        }
        *slot
    };
    let span = u128::from(greatest.abs_diff(least)) + 1;
    // A slot for every possible pair needs no hashing, and here takes no more memory than the numbers.
    if span * groups as u128 <= keys.len() as u128 {
        let span = span as usize;
        let mut slots = filled(UNSEEN, span * groups)?;
        for (row, (number, &key)) in numbers.iter_mut().zip(keys).enumerate() {
            // Reading new memory before writing it would make the system map each page twice.
            let group = if groups == 1 { 0 } else { *number as usize };
            let pair = group * span + (key - least) as usize;
            *number = number_in(&mut slots[pair], row);
        }
    } else {
        let mut slots = HashMap::default();
        for (row, (number, &key)) in numbers.iter_mut().zip(keys).enumerate() {
            slots.try_reserve(1).map_err(|_| fault(Fault::NoMemory))?;
            *number = number_in(slots.entry((*number, key)).or_insert(UNSEEN), row);
        }
    }
    Ok(first_rows)
}
