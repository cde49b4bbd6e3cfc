//! Arrays of the four types of sample, and which of their values count.

use std::ops::Range;

use numpy::PyReadonlyArray2;
use numpy::ndarray::{ArrayView1, ArrayView2, Axis};
use pyo3::prelude::*;
use winsor_engine::Scaled;
use winsor_engine::groups::{Group, NanPolicy, Slice, Stackable};

use crate::error::refusal;

/// So many values of a narrow type stay in the first-level cache, once they are widened.
const WIDENED_AT_ONCE: usize = 1 << 10;

pub trait Element: Scaled + Stackable<Wide = Self> + numpy::Element {}

impl<T: Scaled + Stackable<Wide = T> + numpy::Element> Element for T {}

/// Defines an argument that is a NumPy array of any of the types.
macro_rules! any_array {
    ($name:ident, $array:ident) => {
        #[derive(pyo3::FromPyObject)]
        pub enum $name<'py> {
            F64(numpy::$array<'py, f64>),
            F32(numpy::$array<'py, f32>),
            I64(numpy::$array<'py, i64>),
            U64(numpy::$array<'py, u64>),
        }
    };
}

/// Evaluates `$body` with `$typed` bound to the array inside such an argument.
macro_rules! with_array {
    ($name:ident, $array:expr, $typed:pat => $body:expr) => {
        match $array {
            $name::F64($typed) => $body,
            $name::F32($typed) => $body,
            $name::I64($typed) => $body,
            $name::U64($typed) => $body,
        }
    };
}

pub(crate) use {any_array, with_array};

any_array!(AnyRows, PyReadonlyArray2);

/// True where a value is left out.
pub type Mask<'py> = Option<PyReadonlyArray2<'py, bool>>;

pub fn nan_policy_named(name: &str) -> PyResult<NanPolicy> {
    match name {
        "propagate" => Ok(NanPolicy::Propagate),
        "omit" => Ok(NanPolicy::Omit),
        "raise" => Ok(NanPolicy::Raise),
        _ => Err(refusal(format_args!("no nan_policy is named {name}"))),
    }
}

#[derive(Clone, Copy)]
pub struct Row<'a, T> {
    pub values: ArrayView1<'a, T>,
    pub mask: Option<ArrayView1<'a, bool>>,
}

impl<'a, T: Element> Row<'a, T> {
    pub fn each<'v: 'a, 'm: 'a>(
        values: ArrayView2<'v, T>,
        mask: Option<ArrayView2<'m, bool>>,
    ) -> impl Iterator<Item = Self> + use<'a, T> {
        let (values, mask) = (values.reborrow(), mask.map(ArrayView2::reborrow));
        (0..values.nrows()).map(move |index| Self {
            values: values.index_axis_move(Axis(0), index),
            mask: mask.map(|mask| mask.index_axis_move(Axis(0), index)),
        })
    }

    pub fn part(self, range: Range<usize>) -> Self {
        Self {
            values: self.values.slice_axis_move(Axis(0), range.clone().into()),
            mask: (self.mask).map(|mask| mask.slice_axis_move(Axis(0), range.into())),
        }
    }

    /// Its value at `index`, unless that is masked or NaN.
    pub fn sample(&self, index: usize) -> Option<T> {
        Some(self.values[index]).filter(|value| !value.is_nan() && !self.is_masked(index))
    }
}

impl<T> Row<'_, T> {
    fn is_masked(&self, index: usize) -> bool {
        self.mask.is_some_and(|mask| mask[index])
    }
}

impl<T: Stackable> Group<T::Wide> for Row<'_, T> {
    fn size(&self) -> usize {
        self.values.len()
    }

    fn as_slice(&self) -> Option<&[T::Wide]> {
        T::as_wide(self.values.as_slice_memory_order()?).filter(|_| self.mask.is_none())
    }

    fn for_each(&self, mut visit: impl FnMut(T::Wide, bool)) {
        for index in 0..self.values.len() {
            visit(self.values[index].into(), self.is_masked(index));
        }
    }

    fn for_each_slice(&self, mut visit: impl FnMut(Slice<'_, T::Wide>)) -> Option<()> {
        let mask = match &self.mask {
            Some(mask) => Some(mask.as_slice()?),
            None => None,
        };
        let values = self.values.as_slice()?;
        if let Some(values) = T::as_wide(values) {
            visit(Slice { values, mask });
            return Some(());
        }
        let mut room = [T::Wide::default(); WIDENED_AT_ONCE];
        for (nth, piece) in values.chunks(WIDENED_AT_ONCE).enumerate() {
            (room.iter_mut().zip(piece)).for_each(|(place, &value)| *place = value.into());
            visit(Slice {
                values: &room[..piece.len()],
                mask: mask.map(|mask| &mask[nth * WIDENED_AT_ONCE..][..piece.len()]),
            });
        }
        Some(())
    }
}
