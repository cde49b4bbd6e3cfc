//! From columns of keys to groups, in the order of their first rows.

use foldhash::HashMap;
use numpy::{IntoPyArray, PyArray1, PyReadonlyArray1, PyReadwriteArray1};
use pyo3::prelude::*;
use winsor_engine::groups::{Fault, Offsets};

use crate::error::{fault, filled};
use crate::stop::Stop;

/// Rows whose `keys` all agree are a group. For a column in which each group lies together, this
/// gives the offsets, and writes the place of each row and the row of each place.
///
/// `places` must come as zeros.
#[pyfunction]
pub fn group<'py>(
    py: Python<'py>,
    keys: Vec<PyReadonlyArray1<'_, i64>>,
    mut places: PyReadwriteArray1<'_, u32>,
    mut rows: PyReadwriteArray1<'_, u32>,
    stop: &Stop,
) -> PyResult<Bound<'py, PyArray1<u32>>> {
    let (numbers, rows) = (places.as_slice_mut()?, rows.as_slice_mut()?);
    let mut groups = 1;
    for keys in &keys {
        let keys = keys.as_slice()?;
        groups = py.detach(|| split(numbers, groups, keys))?;
        stop.check()?;
    }
    let offsets = py.detach(|| {
        let offsets = Offsets::count(numbers, groups as usize);
        offsets.place(numbers, rows);
        offsets
    });
    Ok(offsets.into_vec().into_pyarray(py))
}

/// Splits so many `groups` by one more column of `keys`, renumbers the rows, and gives the new count.
fn split(numbers: &mut [u32], groups: u32, keys: &[i64]) -> PyResult<u32> {
    const UNSEEN: u32 = u32::MAX;
    let (least, greatest) = (keys.iter()).fold((i64::MAX, i64::MIN), |(least, greatest), &key| {
        (least.min(key), greatest.max(key))
    });
    let mut count = 0;
    let mut number_in = |slot: &mut u32| {
        if *slot == UNSEEN {
            *slot = count;
            count += 1;
        }
        *slot
    };
    let span = u128::from(greatest.abs_diff(least)) + 1;
    // A slot for every possible pair needs no hashing, and here takes no more memory than the numbers.
    if span * u128::from(groups) <= keys.len() as u128 {
        let span = span as usize;
        let mut slots = filled(UNSEEN, span * groups as usize)?;
        for (number, &key) in numbers.iter_mut().zip(keys) {
            *number = number_in(&mut slots[*number as usize * span + (key - least) as usize]);
        }
    } else {
        let mut slots = HashMap::default();
        for (number, &key) in numbers.iter_mut().zip(keys) {
            slots.try_reserve(1).map_err(|_| fault(Fault::NoMemory))?;
            *number = number_in(slots.entry((*number, key)).or_insert(UNSEEN));
        }
    }
    Ok(count)
}
