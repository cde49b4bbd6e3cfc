//! Rousseeuw and Croux's Sn: the median, over the samples, of the distance within which each has a
//! majority of them.

use crate::arith::Int;
use crate::base::Ordered;
use crate::sample::paired::{Distance, Factor, Paired};
use crate::select::unlisted::{Survey, Unlisted};
use crate::source::{Entries, majority};
use crate::{Error, Sample};

/// 1.1926.
const NORMAL: [u32; 2] = [5963, 5000];
/// The corrections for 2 to 9 samples, in thousandths.
const FEW: [u32; 8] = [743, 1851, 954, 1351, 993, 1198, 1005, 1131];

pub fn sn<T: Sample>(samples: impl Entries<T>) -> Result<T::Spread, Error> {
    times(samples, &[Int::from_count(1_u32); 2])
}

pub fn sn_normal<T: Sample>(samples: impl Entries<T>) -> Result<T::Spread, Error> {
    times(samples, &normal_factor(samples.count()))
}

fn times<T: Sample>(samples: impl Entries<T>, factor: &Factor) -> Result<T::Spread, Error> {
    let count = u128::from(samples.count());
    if count < 2 {
        return Err(Error::TooFewSamples);
    }
    let reaches = Unlisted {
        count,
        steps: samples.entries(),
        has_fine: Distance::<T>::HAS_FINE,
        go_through: &|survey| go_through(samples, survey),
    };
    let [low_median] = reaches.select((count - 1) / 2);
    low_median.distance_times::<T>(factor)
}

/// The majority nearest to a sample is a run of entries, which only moves up from one to the next.
fn go_through<T: Ordered>(samples: impl Entries<T>, survey: &mut Survey<'_, T>) {
    let (len, needed) = (samples.entries(), majority(samples.count()));
    // The last entry of the majority that starts at `first`, or `len` if too few are left.
    let last_from = |first: usize, mut last: usize| {
        while last < len && samples.count_in(first..last + 1) < needed {
            last += 1;
        }
        last
    };
    let (mut first, mut last) = (0, last_from(0, 0));
    let mut next_last = last_from(1, last);
    for index in 0..len {
        let own = samples.value(index);
        let down = |first: usize| Distance::new(samples.value(first), own);
        let up = |last: usize| Distance::new(own, samples.value(last.max(index)));
        let mut reach = down(first);
        while first < index && next_last < len && !reach.is_less_than(up(next_last)) {
            (first, last) = (first + 1, next_last);
            (reach, next_last) = (down(first), last_from(first + 1, last));
        }
        let upward = up(last);
        if reach.is_less_than(upward) {
            reach = upward;
        }
        survey.add(reach, samples.times(index).into());
    }
}

fn normal_factor(count: u64) -> Factor {
    let wide = u128::from(count);
    let correction = match FEW.get(count.wrapping_sub(2).min(FEW.len() as u64) as usize) {
        Some(&thousandths) => [thousandths.into(), 1000],
        None if count % 2 == 1 => [10 * wide, 10 * wide - 9],
        None => [1, 1],
    };
    [
        Int::from_count(NORMAL[0]).times(correction[0]),
        Int::from_count(NORMAL[1]).times(correction[1]),
    ]
}
