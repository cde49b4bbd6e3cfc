//! The calls whose cost is measured, each as a user would write it, rounding included.

use core::cmp::Ordering;
use core::hint::black_box;

use winsor_core::{Burst, Calibration, Cut, Error, Exact, Fraction, Hampel, Sample, View, Window};

/// The size of every measured window.
pub const WINDOW: usize = 31;
const TENTH: Cut = Cut::percent(10);

/// A sample type that is measured. Any bits must be a value of it, and its alignment at most four.
pub trait Reading: Sample {
    /// One count of the ADC.
    const STEP: Self;

    fn to_word(self) -> u32;
    fn rounded(location: Self::Location) -> Self;
    fn rounded_spread(spread: Self::Spread) -> Option<Self>;
    fn order(&self, other: &Self) -> Ordering;
    /// The usual hand-written mean, which for floats is inexact.
    fn plain_mean(samples: &[Self]) -> Self;
}

impl Reading for i16 {
    const STEP: Self = 1;

    #[inline(always)]
    fn to_word(self) -> u32 {
        self as u32
    }

    #[inline(always)]
    fn rounded(location: Exact<Self>) -> Self {
        location.round()
    }

    #[inline(always)]
    fn rounded_spread(spread: Fraction) -> Option<Self> {
        spread.round().ok()
    }

    #[inline(always)]
    fn order(&self, other: &Self) -> Ordering {
        self.cmp(other)
    }

    #[inline(always)]
    fn plain_mean(samples: &[Self]) -> Self {
        let sum: i32 = samples.iter().map(|&sample| i32::from(sample)).sum();
        let count = samples.len() as i32;
        ((sum + sum.signum() * (count / 2)) / count) as Self
    }
}

impl Reading for f32 {
    const STEP: Self = 3.3 / 4096.0;

    #[inline(always)]
    fn to_word(self) -> u32 {
        self.to_bits()
    }

    #[inline(always)]
    fn rounded(location: Self) -> Self {
        location
    }

    #[inline(always)]
    fn rounded_spread(spread: Self) -> Option<Self> {
        Some(spread)
    }

    #[inline(always)]
    fn order(&self, other: &Self) -> Ordering {
        self.total_cmp(other)
    }

    #[inline(always)]
    fn plain_mean(samples: &[Self]) -> Self {
        samples.iter().sum::<Self>() / samples.len() as Self
    }
}

/// A batch job gets all its samples at once, and a window job one at a time.
pub trait Job<T> {
    fn new() -> Self;
    fn run(&mut self, samples: &mut [T]) -> T;
}

/// Defines a job without state.
macro_rules! batch_job {
    ($(#[$doc:meta])* $name:ident, |$samples:pat_param| $body:expr) => {
        $(#[$doc])*
        pub struct $name;

        impl<T: Reading> Job<T> for $name {
            fn new() -> Self {
                Self
            }

            fn run(&mut self, $samples: &mut [T]) -> T {
                $body
            }
        }
    };
}

/// Defines a job that feeds one sample to a filter.
macro_rules! window_job {
    ($name:ident, $filter:ty, |$state:ident, $sample:ident| $body:expr) => {
        pub struct $name<T>($filter);

        impl<T: Reading> Job<T> for $name<T> {
            fn new() -> Self {
                Self(Default::default())
            }

            fn run(&mut self, samples: &mut [T]) -> T {
                let (Self($state), &mut [$sample]) = (self, samples) else {
                    return T::default();
                };
                $body
            }
        }
    };
}

pub(crate) use {batch_job, window_job};

#[inline(always)]
fn rounded<T: Reading>(result: Result<T::Location, Error>) -> T {
    result.map(T::rounded).unwrap_or_default()
}

/// Apart from its caller, whose constants would be out of reach beyond them.
#[inline(never)]
fn thousand_nops() {
    // SAFETY: they do nothing.
    unsafe { core::arch::asm!(".rept 1000", "nop", ".endr") };
}

batch_job!(
    /// What the meter itself costs.
    Empty, |_| T::default()
);
batch_job!(
    /// Checks the counter.
    ThousandNops, |_| {
        thousand_nops();
        T::default()
    }
);

batch_job!(Select, |samples| {
    winsor_core::select(samples, samples.len() / 2).unwrap_or_default()
});
batch_job!(Median, |samples| rounded(winsor_core::median(samples)));
batch_job!(TrimmedMean, |samples| rounded(winsor_core::trimmed_mean(
    samples, TENTH
)));
batch_job!(TrimmedMeanByCount, |samples| {
    rounded(winsor_core::trimmed_mean(samples, Cut::count(2)))
});
batch_job!(
    /// Two calls that differ in their constants. It gives the second's result.
    TwoTrimmedMeans, |samples| {
        black_box(rounded::<T>(winsor_core::trimmed_mean(samples, Cut::count(1))));
        rounded(winsor_core::trimmed_mean(black_box(samples), Cut::count(2)))
    }
);
/// Converts a trimmed mean to other units before it rounds.
pub struct ScaledMean;

impl Job<i16> for ScaledMean {
    fn new() -> Self {
        Self
    }

    fn run(&mut self, samples: &mut [i16]) -> i16 {
        let mean = winsor_core::trimmed_mean(samples, Cut::count(2));
        let millivolts = mean.and_then(|mean| mean.scale(3300, 4096)?.round());
        millivolts.unwrap_or_default()
    }
}

/// The same conversion, by the call that is meant for it.
pub struct CalibratedMean;

impl Job<i16> for CalibratedMean {
    fn new() -> Self {
        Self
    }

    fn run(&mut self, samples: &mut [i16]) -> i16 {
        calibrated_mean(samples, &const { Calibration::ratio(3300, 4096) })
    }
}

/// A calibration that is known only at run time, with a tare of 2,000⅓ and an offset.
pub struct TaredMean(Calibration<i16>);

impl Job<i16> for TaredMean {
    #[inline]
    fn new() -> Self {
        let tare = winsor_core::mean(&[2000_i16, 2000, 2001]).unwrap_or_default();
        let calibration = Calibration::ratio(-3300, 4096).with_tare(tare);
        Self(calibration.with_offset(500))
    }

    #[inline]
    fn run(&mut self, samples: &mut [i16]) -> i16 {
        calibrated_mean(samples, &self.0)
    }
}

#[inline(always)]
fn calibrated_mean(samples: &mut [i16], calibration: &Calibration<i16>) -> i16 {
    let mean = winsor_core::trimmed_mean(samples, Cut::count(2));
    let result = mean.and_then(|mean| calibration.apply(mean));
    result.unwrap_or_default() as i16
}

batch_job!(WinsorizedMean, |samples| rounded(
    winsor_core::winsorized_mean(samples, TENTH)
));
batch_job!(FencedMean, |samples| {
    rounded(winsor_core::trimmed_mean(samples, Cut::mad_fences(3, 1)))
});
batch_job!(Qn, |samples| {
    (winsor_core::qn(samples).ok())
        .and_then(T::rounded_spread)
        .unwrap_or_default()
});

/// For floats alone, since its result is one.
pub struct AlgorithmA;

impl Job<f32> for AlgorithmA {
    fn new() -> Self {
        Self
    }

    fn run(&mut self, samples: &mut [f32]) -> f32 {
        winsor_core::algorithm_a(samples).unwrap_or_default()
    }
}

batch_job!(ViewMedian, |samples| rounded(View::new(samples).median()));
batch_job!(ViewTrimmedMean, |samples| rounded(
    View::new(samples).trimmed_mean(TENTH)
));

batch_job!(BurstMedianOf5, |samples| {
    <[T; 5]>::try_from(samples).map_or(T::default(), |burst| rounded(Burst::new(burst).median()))
});
batch_job!(BurstMedianOf9, |samples| {
    <[T; 9]>::try_from(samples).map_or(T::default(), |burst| rounded(Burst::new(burst).median()))
});
batch_job!(BurstTrimmedMeanOf9, |samples| {
    let mean = |burst| rounded(Burst::new(burst).trimmed_mean(Cut::count(2)));
    <[T; 9]>::try_from(samples).map_or(T::default(), mean)
});

window_job!(WindowMedian, Window<T, WINDOW>, |window, sample| {
    window.push(sample);
    rounded(window.median())
});
window_job!(WindowTrimmedMean, Window<T, WINDOW>, |window, sample| {
    window.push(sample);
    rounded(window.trimmed_mean(TENTH))
});
window_job!(WindowHampel, Window<T, WINDOW>, |window, sample| {
    let clean = window.despike(sample, Hampel::new(3).with_min_scale(T::STEP));
    clean.map(|clean| clean.value()).unwrap_or_default()
});
