//! What differs between integers and floats.

use winsor_core::{DenseTally, Error, Exact, Fraction, Integer, Sample, SparseTally};

use crate::pointer::Buffer;

pub type Dense<T> = DenseTally<T, u32, Buffer<u32>>;

/// A sample type's kind of tally.
pub trait Tallied: Sample {
    type Tally;
}

/// A statistic as the plain number that C gets.
pub trait Rounded<T> {
    fn rounded(self) -> Result<T, Error>;
}

impl<T: Integer> Rounded<T> for Exact<T> {
    #[inline(always)]
    fn rounded(self) -> Result<T, Error> {
        Ok(self.round())
    }
}

impl<T: Integer> Rounded<T> for Fraction {
    #[inline(always)]
    fn rounded(self) -> Result<T, Error> {
        self.round()
    }
}

macro_rules! integers {
    ($($type:ty),*) => {$(
        impl Tallied for $type {
            type Tally = Dense<Self>;
        }
    )*};
}

macro_rules! floats {
    ($($type:ty),*) => {$(
        impl Tallied for $type {
            type Tally = SparseTally<Self, Buffer<(Self, u64)>>;
        }

        impl Rounded<Self> for $type {
            #[inline(always)]
            fn rounded(self) -> Result<Self, Error> {
                Ok(self)
            }
        }
    )*};
}

integers!(i8, u8, i16, u16, i32, u32);
floats!(f32, f64);
