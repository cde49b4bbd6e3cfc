//! Rousseeuw and Croux's Sn: the median, over the samples, of the distance within which each has a
//! majority of them.

use crate::arith::Int;
use crate::arith::estimate::{filters, widened};
use crate::base::Ordered;
use crate::number::Outcome;
use crate::sample::paired::{Distance, Factor, Paired};
use crate::select::Selector;
use crate::select::unlisted::{Survey, Unlisted};
use crate::source::{Entries, majority};
use crate::{Error, Sample};

/// 1.1926.
const NORMAL: [u32; 2] = [5963, 5000];
/// The corrections for 2 to 9 samples, in thousandths.
const FEW: [u32; 8] = [743, 1851, 954, 1351, 993, 1198, 1005, 1131];
/// Up to this many samples, trying every majority for each is quicker than a survey.
const MOST_LISTED: usize = 32;

pub fn sn<T: Sample>(samples: impl Entries<T>) -> Result<T::Spread, Error> {
    if filters::<T>()
        && let Some(sn) = of_few(samples).and_then(Outcome::from_difference)
    {
        return Ok(sn);
    }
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

/// A filter for a few finite floats, which has no error: rounding keeps the order of distances, so
/// the Sn of the rounded ones is the rounded Sn. It tries every majority, which takes no branch.
#[inline(always)]
fn of_few<T: Ordered>(samples: impl Entries<T>) -> Option<f64> {
    let len = samples.entries();
    if !(2..=MOST_LISTED).contains(&len) || samples.count() != len as u64 {
        return None;
    }
    let mut values = [0.0; MOST_LISTED];
    for (index, value) in values.iter_mut().enumerate().take(len) {
        *value = widened(samples.value(index));
    }
    listed(&values, len)
}

/// The rounded Sn of the first `len` of the ascending `values`.
fn listed(values: &[f64; MOST_LISTED], len: usize) -> Option<f64> {
    const LANES: usize = 4;
    let (lows, highs) = (values.get(..len)?, values.get(len / 2..len)?);
    if !(lows.first()?.is_finite() && highs.last()?.is_finite()) {
        return None;
    }
    let mut reaches = [f64::INFINITY; MOST_LISTED];
    let rows = (values.as_chunks::<LANES>().0.iter()).zip(reaches.as_chunks_mut::<LANES>().0);
    for (owns, reaches) in rows.take(len.div_ceil(LANES)) {
        for (low, high) in lows.iter().zip(highs) {
            for (own, reach) in owns.iter().zip(&mut *reaches) {
                let (down, up) = (own - low, high - own);
                let farther = if down > up { down } else { up };
                *reach = if farther < *reach { farther } else { *reach };
            }
        }
    }
    Some(Selector::new(reaches.get_mut(..len)?).select((len - 1) / 2))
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
