//! Statistics of a handful of samples whose number is part of their type.

use crate::select::network;
use crate::source::{Open, Ranks, Sorted};
use crate::stats::statistic_methods;
use crate::{Error, Sample};

/// A sorted copy of 1 to 16 samples, such as one burst of an ADC.
///
/// Each query gives the same bits as the function of the same name, and a NaN is an [`Error`]. It
/// sorts with a fixed sequence of comparisons, so it is quicker than those functions and its time
/// hardly depends on the data, but each use takes flash of its own.
///
/// ```
/// use winsor_core::{Burst, Cut, Error};
/// let burst = Burst::new([512_u16, 515, 4095, 511, 0]);
/// assert_eq!(burst.median()?.round(), 512);
/// assert_eq!(burst.trimmed_mean(Cut::count(1))?.round(), 513);
/// assert_eq!(Burst::new([1.0, f32::NAN, 2.0]).min(), Err(Error::Nan));
/// assert_eq!(Burst::new([1.0, -f32::NAN, 2.0]).max(), Err(Error::Nan));
/// # Ok::<(), Error>(())
/// ```
///
/// A larger size does not compile:
///
/// ```compile_fail
/// let burst = winsor_core::Burst::new([0_u16; 17]);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Burst<T, const N: usize>([T; N]);

impl<T: Sample, const N: usize> Burst<T, N> {
    /// Sorts `samples`.
    #[inline(always)]
    pub fn new(mut samples: [T; N]) -> Self {
        const {
            assert!(
                0 < N && N <= network::MAX_LEN,
                "a burst has 1 to 16 samples"
            )
        };
        network::sort(&mut samples);
        Self(samples)
    }

    statistic_methods!(rank: usize);
}

impl<T: Sample, const N: usize> Open<T> for &Burst<T, N> {
    type Count = u32;

    #[inline(always)]
    fn ranks(&mut self) -> Result<impl Ranks<T>, Error> {
        Sorted::checking_for_nan(&self.0)
    }
}
