//! Rousseeuw and Croux's Qn: about the first quartile of the distances between samples.

use crate::arith::Int;
use crate::sample::paired::{Distance, Factor};
use crate::source::all_pairs::{self, Pairing};
use crate::source::{Entries, majority};
use crate::{Error, Sample};

/// 2.21914. It and the tables below are in hundred-thousandths, but for `FEW`.
const NORMAL: u32 = 221_914;
const ONE: u32 = 100_000;
/// The corrections for 2 to 12 samples, in millionths.
const FEW: [u32; 11] = [
    399_356, 993_650, 513_210, 844_010, 612_200, 858_770, 669_930, 873_440, 720_140, 889_060,
    757_430,
];
/// For more, Qn is divided by a polynomial in 1/n, whose coefficients after the first are these.
const ODD: [i32; 4] = [160_188, -212_840, -517_200, 0];
const EVEN: [i32; 4] = [367_561, 196_540, 698_700, -7_700_000];

pub fn qn<T: Sample>(samples: impl Entries<T>) -> Result<T::Spread, Error> {
    times(samples, &[Int::from_count(1_u32); 2])
}

pub fn qn_normal<T: Sample>(samples: impl Entries<T>) -> Result<T::Spread, Error> {
    times(samples, &normal_factor(samples.count()))
}

fn times<T: Sample>(samples: impl Entries<T>, factor: &Factor) -> Result<T::Spread, Error> {
    let rank = Distance::<T>::pairs_among(majority(samples.count())).checked_sub(1);
    let [distance] =
        all_pairs::select::<T, Distance<T>, 1>(samples, rank.ok_or(Error::TooFewSamples)?);
    distance.distance_times::<T>(factor)
}

fn normal_factor(count: u64) -> Factor {
    let [mut numerator, mut denominator] = [NORMAL, ONE].map(Int::from_count);
    if let Some(&millionths) = FEW.get(count.wrapping_sub(2).min(FEW.len() as u64) as usize) {
        return [numerator.times(millionths), denominator.times(10 * ONE)];
    }
    for coefficient in if count % 2 == 1 { ODD } else { EVEN } {
        (numerator, denominator) = (numerator.times(count), denominator.times(count));
        denominator.add_value(coefficient, 1_u32);
    }
    [numerator, denominator]
}
