//! GSL's Qn and Sn in their best form: with work arrays that are allocated once, and after winsor's
//! own sort instead of GSL's heapsort.
#![allow(unsafe_code)]

use std::cell::RefCell;
use std::ffi::c_int;

use winsor_core::Sample;
use winsor_core::Statistics;

type Qn<T> = unsafe extern "C" fn(*const T, usize, usize, *mut T, *mut c_int) -> T;
type Sn<T> = unsafe extern "C" fn(*const T, usize, usize, *mut T) -> T;

pub trait Supported: Sample + Into<f64> {
    const QN: Qn<Self>;
    const SN: Sn<Self>;
}

macro_rules! supported {
    ($t:ty, $qn:ident, $sn:ident) => {
        #[link(name = "gsl")]
        #[link(name = "gslcblas")]
        unsafe extern "C" {
            fn $qn(_: *const $t, stride: usize, n: usize, _: *mut $t, _: *mut c_int) -> $t;
            fn $sn(_: *const $t, stride: usize, n: usize, _: *mut $t) -> $t;
        }

        impl Supported for $t {
            const QN: Qn<Self> = $qn;
            const SN: Sn<Self> = $sn;
        }
    };
}

supported!(
    f64,
    gsl_stats_Qn0_from_sorted_data,
    gsl_stats_Sn0_from_sorted_data
);
supported!(
    i32,
    gsl_stats_int_Qn0_from_sorted_data,
    gsl_stats_int_Sn0_from_sorted_data
);

fn sorted<T: Sample>(samples: &mut [T], len: usize) -> *const T {
    assert!(samples.len() == len && samples.ascending(|_| &mut []).is_ok());
    samples.as_ptr()
}

/// For `len` samples.
pub fn qn<T: Supported>(len: usize) -> impl Fn(&mut [T]) -> f64 {
    let work = RefCell::new((vec![T::default(); 3 * len], vec![0; 5 * len]));
    move |samples| {
        let (data, (values, indices)) = (sorted(samples, len), &mut *work.borrow_mut());
        // SAFETY: the arrays have the lengths that GSL's manual asks for.
        unsafe { T::QN(data, 1, len, values.as_mut_ptr(), indices.as_mut_ptr()) }.into()
    }
}

/// For `len` samples.
pub fn sn<T: Supported>(len: usize) -> impl Fn(&mut [T]) -> f64 {
    let work = RefCell::new(vec![T::default(); len]);
    move |samples| {
        // SAFETY: the array has the length that GSL's manual asks for.
        unsafe { T::SN(sorted(samples, len), 1, len, work.borrow_mut().as_mut_ptr()) }.into()
    }
}
