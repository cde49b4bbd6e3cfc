//! `f32` and `f64` as samples.

use super::{Sample, Summable};
use crate::arith::Int;
use crate::kernel::{float_sum, single_sum};

macro_rules! float {
    ($float:ty, $add_clamped:path) => {
        impl Summable for $float {
            #[inline(always)]
            fn add_clamped(total: &mut Int<Self::Linear>, run: &[Self], low: Self, high: Self) {
                $add_clamped(total, run, low, high);
            }
        }

        impl Sample for $float {
            type Location = Self;
            type Spread = Self;
            type Float = Self;
        }
    };
}

float!(f32, single_sum::add_clamped_singles);
float!(f64, float_sum::add_clamped_floats);
