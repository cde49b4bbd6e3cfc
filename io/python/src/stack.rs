//! Reduces the last axis of an array, which may lie anywhere in memory and have any type of number.

use numpy::ndarray::{ArrayView2, ArrayViewD, ArrayViewMut2, Axis, Ix2, s};
use numpy::{PyArray2, PyArrayDyn, PyArrayMethods, PyReadonlyArrayDyn};
use pyo3::prelude::*;
use winsor_core::{Error, Stack};
use winsor_engine::groups::{self, Block, Fault, NanPolicy, Remarks, Stackable};

use crate::array::{Row, nan_policy_named};
use crate::error::{fault, refusal};
use crate::question::Question;
use crate::remarks::{Words, words};
use crate::stop::Stop;
use crate::threads::threads_for;

#[pyfunction]
pub fn reduce_stack(
    values: &Bound<'_, PyAny>,
    mask: Option<PyReadonlyArrayDyn<'_, bool>>,
    question: &Question,
    nan_policy: &str,
    results: &Bound<'_, PyAny>,
    stop: &Stop,
) -> PyResult<Words> {
    let (mut singles, mut doubles);
    let call = Call {
        mask: mask.as_ref().map(|mask| mask.as_array()),
        question,
        policy: nan_policy_named(nan_policy)?,
        results: if let Ok(own) = results.cast::<PyArray2<f32>>() {
            singles = own.try_readwrite()?;
            Results::F32(singles.as_array_mut())
        } else {
            doubles = results.cast::<PyArray2<f64>>()?.try_readwrite()?;
            Results::F64(doubles.as_array_mut())
        },
        stop,
    };
    // An enum of arguments would spend microseconds on the words of an error for each type that it tries.
    macro_rules! try_types {
        ($($type:ty),*) => {$(
            if let Ok(array) = values.cast::<PyArrayDyn<$type>>() {
                let array = array.try_readonly()?;
                let view = array.as_array();
                let remarks = values.py().detach(|| call.reduce(view));
                stop.check()?;
                return Ok(words(remarks.map_err(fault)?, &question.0));
            }
        )*};
    }
    try_types!(f64, f32, i64, u16, i16, u8, i32, u64, u32, i8);
    Err(refusal("a stack holds integers, float32 or float64"))
}

/// All but the values, whose type varies.
struct Call<'a> {
    mask: Option<ArrayViewD<'a, bool>>,
    question: &'a Question,
    policy: NanPolicy,
    results: Results<'a>,
    stop: &'a Stop,
}

impl Call<'_> {
    /// `values` have two axes or more.
    fn reduce<T: Stackable>(self, values: ArrayViewD<'_, T>) -> Result<Remarks, Fault> {
        let (statistic, unit, policy) = (&self.question.0, self.question.1, self.policy);
        let (values, mask) = (merged(values), self.mask.map(merged));
        let along = Axis(values.ndim() - 1);
        let (depth, count) = (values.len_of(along), self.results.width());
        let threads = threads_for(count * depth, count);

        let side_by_side = values.stride_of(along).abs() == 1;
        if !groups::stacking_pays::<T>(statistic, count, depth, side_by_side) {
            let mut masks = mask.as_ref().map(|mask| mask.rows().into_iter());
            let rows = values.rows().into_iter().map(|values| Row {
                values,
                mask: masks.as_mut().and_then(Iterator::next),
            });
            let (rows, mut results) = (
                self.stop.until_set(rows),
                vec![0.0; count * statistic.results()],
            );
            let remarks = groups::answer(rows, statistic, unit, policy, threads, &mut results)?;
            self.results.write(&results);
            return Ok(remarks);
        }

        let (width, mut rest) = (groups::block_width::<T>(depth), Some(self.results));
        let blocks = (0..count).step_by(width).map_while(|first| {
            let (results, later) = rest.take()?.split_at(width.min(count - first));
            rest = Some(later);
            Some(Part {
                values: &values,
                mask: mask.as_ref(),
                first,
                results,
            })
        });
        groups::answer_stack(
            self.stop.until_set(blocks),
            depth,
            statistic,
            unit,
            policy,
            threads,
        )
    }
}

/// Moves what it can of the outer axes into the last but one, so that the planes of the last two are large.
fn merged<T>(mut array: ArrayViewD<'_, T>) -> ArrayViewD<'_, T> {
    while let Some(outer) = array.ndim().checked_sub(3)
        && array.merge_axes(Axis(outer), Axis(outer + 1))
    {
        array.index_axis_inplace(Axis(outer), 0);
    }
    array
}

/// A row for each result of the statistic, and a column for each group.
enum Results<'a> {
    F64(ArrayViewMut2<'a, f64>),
    F32(ArrayViewMut2<'a, f32>),
}

impl Results<'_> {
    fn width(&self) -> usize {
        match self {
            Self::F64(own) => own.ncols(),
            Self::F32(own) => own.ncols(),
        }
    }

    fn split_at(self, width: usize) -> (Self, Self) {
        match self {
            Self::F64(own) => <[_; 2]>::from(own.split_at(Axis(1), width)).map(Self::F64),
            Self::F32(own) => <[_; 2]>::from(own.split_at(Axis(1), width)).map(Self::F32),
        }
        .into()
    }

    /// Takes them group by group. Those of `f32` samples have been rounded to that type already.
    fn write(self, results: &[f64]) {
        fn fill<F>(mut places: ArrayViewMut2<'_, F>, results: &[f64], typed: impl Fn(f64) -> F) {
            let each = places.nrows();
            for (which, mut row) in places.outer_iter_mut().enumerate() {
                for (place, group) in row.iter_mut().zip(results.chunks_exact(each)) {
                    *place = typed(group[which]);
                }
            }
        }
        match self {
            Self::F64(own) => fill(own, results, |result| result),
            Self::F32(own) => fill(own, results, |result| result as f32),
        }
    }
}

/// The groups from the `first`, in C's order, for which there are `results`.
struct Part<'a, 'v, 'm, 'r, T> {
    values: &'a ArrayViewD<'v, T>,
    mask: Option<&'a ArrayViewD<'m, bool>>,
    first: usize,
    results: Results<'r>,
}

impl<T: Stackable> Block<T> for Part<'_, '_, '_, '_, T> {
    fn width(&self) -> usize {
        self.results.width()
    }

    fn read<'a>(
        &'a self,
        values: &'a mut Vec<T>,
        mask: &'a mut Vec<bool>,
    ) -> Result<Stack<'a, T>, Error> {
        let plane = plane_of(self.values, 0);
        let [across, along] = [0, 1].map(|axis| plane.stride_of(Axis(axis)).abs());
        // The inner loop of the copy takes the shorter steps, unless it would end at once.
        let as_frames = across < along && plane.nrows() >= plane.ncols().min(8);
        let values = self.copied(self.values, as_frames, values);
        let stack = match as_frames {
            true => Stack::of_frames(values, plane.ncols())?,
            false => Stack::of_columns(values, plane.ncols())?,
        };
        match self.mask {
            Some(own) => stack.with_mask(self.copied(own, as_frames, mask)),
            None => Ok(stack),
        }
    }

    fn write(self, results: &[f64]) {
        self.results.write(results);
    }
}

impl<T> Part<'_, '_, '_, '_, T> {
    /// Its part of `array`, frame after frame or else group after group.
    fn copied<'b, E: Copy + Default>(
        &self,
        array: &ArrayViewD<'_, E>,
        as_frames: bool,
        buffer: &'b mut Vec<E>,
    ) -> &'b [E] {
        let ((in_a_plane, depth), width) = (plane_of(array, 0).dim(), self.results.width());
        buffer.resize(width * depth, E::default());
        let mut done = 0;
        while done < width {
            let (plane, start) = (
                (self.first + done) / in_a_plane,
                (self.first + done) % in_a_plane,
            );
            let len = (in_a_plane - start).min(width - done);
            let groups = plane_of(array, plane).slice_move(s![start..start + len, ..]);
            match as_frames {
                true => copy_rows(groups.t(), &mut buffer[done..], width),
                false => copy_rows(groups, &mut buffer[done * depth..], depth),
            }
            done += len;
        }
        buffer
    }
}

/// The last two axes, at this `number` in C's order among the others.
fn plane_of<'a, E>(array: &'a ArrayViewD<'_, E>, mut number: usize) -> ArrayView2<'a, E> {
    let mut plane = array.view();
    for axis in (0..array.ndim() - 2).rev().map(Axis) {
        plane.index_axis_inplace(axis, number % array.len_of(axis));
        number /= array.len_of(axis);
    }
    plane
        .into_dimensionality::<Ix2>()
        .expect("two axes are left")
}

/// Each row starts `step` places after the one before.
fn copy_rows<E: Copy>(rows: ArrayView2<'_, E>, buffer: &mut [E], step: usize) {
    if let Some(all) = rows.as_slice().filter(|_| step == rows.ncols()) {
        return buffer[..all.len()].copy_from_slice(all);
    }
    for (row, places) in rows.outer_iter().zip(buffer.chunks_mut(step)) {
        let places = &mut places[..row.len()];
        match row.as_slice() {
            Some(row) => places.copy_from_slice(row),
            None => (places.iter_mut().enumerate()).for_each(|(at, place)| *place = row[at]),
        }
    }
}
