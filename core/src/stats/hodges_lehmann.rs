//! The Hodges-Lehmann estimator: the median of the means of all pairs.

use crate::base::Infinity;
use crate::number::Outcome;
use crate::sample::paired::{Code, Mean};
use crate::source::Entries;
use crate::source::all_pairs::{self, Pairing};
use crate::{Error, Sample};

pub fn hodges_lehmann<T: Sample>(samples: impl Entries<T>) -> Result<T::Location, Error> {
    let (lowest, highest) = (samples.value(0), samples.value(samples.entries() - 1));
    // Opposite infinities have no mean, so the median of the means has no place.
    Infinity::of_mean(lowest.infinity(), highest.infinity())?;
    let pairs = Mean::<T>::pairs_among(samples.count());
    let first = (pairs - 1) / 2;
    let middle = if pairs % 2 == 1 {
        [all_pairs::select::<T, Mean<T>, 1>(samples, first)[0]; 2]
    } else {
        all_pairs::select::<T, Mean<T>, 2>(samples, first)
    };
    match middle.map(Code::doubled_mean::<T, T::Linear>) {
        [Ok(mut total), Ok(upper)] => {
            total.add(&upper, 1_u32);
            Ok(Outcome::from_quotient(&mut total, &[4], T::UNIT_EXPONENT))
        }
        [Err(infinity), _] | [_, Err(infinity)] => Outcome::from_infinity(infinity),
    }
}
