//! Arrays of the four types of sample, and which of their values count.

use numpy::PyReadonlyArray2;
use numpy::ndarray::{ArrayView1, ArrayView2, Axis};
use pyo3::prelude::*;
use winsor_core::Error;
use winsor_engine::Scaled;

use crate::error::{exception, filled, refusal};

pub trait Element: Scaled + numpy::Element {
    fn is_nan(self) -> bool {
        self.partial_cmp(&self).is_none()
    }
}

impl<T: Scaled + numpy::Element> Element for T {}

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

#[derive(Clone, Copy, PartialEq)]
pub enum NanPolicy {
    Propagate,
    Omit,
    Raise,
}

impl NanPolicy {
    pub fn named(name: &str) -> PyResult<Self> {
        match name {
            "propagate" => Ok(Self::Propagate),
            "omit" => Ok(Self::Omit),
            "raise" => Ok(Self::Raise),
            _ => Err(refusal(format_args!("no nan_policy is named {name}"))),
        }
    }

    /// For a row that holds a NaN: whether its result is NaN, or else that of its other values.
    pub fn propagates(self) -> PyResult<bool> {
        match self {
            Self::Raise => Err(exception(Error::Nan)),
            _ => Ok(self == Self::Propagate),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Row<'a, T> {
    pub values: ArrayView1<'a, T>,
    pub mask: Option<ArrayView1<'a, bool>>,
}

impl<'a, T: Element> Row<'a, T> {
    pub fn each(
        values: ArrayView2<'a, T>,
        mask: Option<ArrayView2<'a, bool>>,
    ) -> impl Iterator<Item = Self> {
        (0..values.nrows()).map(move |index| Self {
            values: values.index_axis_move(Axis(0), index),
            mask: mask.map(|mask| mask.index_axis_move(Axis(0), index)),
        })
    }

    pub fn is_masked(&self, index: usize) -> bool {
        self.mask.is_some_and(|mask| mask[index])
    }

    /// Its value at `index`, unless that is masked or NaN.
    pub fn sample(&self, index: usize) -> Option<T> {
        Some(self.values[index]).filter(|value| !value.is_nan() && !self.is_masked(index))
    }

    /// Shows `visit` each sample and its index, and says whether a NaN is not masked.
    pub fn for_each_sample(&self, mut visit: impl FnMut(usize, T)) -> bool {
        let mut has_nan = false;
        for (index, &value) in self.values.iter().enumerate() {
            match value {
                _ if self.is_masked(index) => {}
                _ if value.is_nan() => has_nan = true,
                _ => visit(index, value),
            }
        }
        has_nan
    }
}

/// Refuses a row that no statistic takes before any memory is spent on it.
pub fn check_length(len: usize) -> PyResult<()> {
    u32::try_from(len).map_err(|_| exception(Error::TooManySamples))?;
    Ok(())
}

/// With this much, the core finds the ranks of a row that it only reads in one pass.
pub fn scratch_for<T: Element>(len: usize) -> PyResult<Vec<T>> {
    filled(T::default(), len / 10)
}
