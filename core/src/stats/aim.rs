//! The ranks that a statistic will ask for, as a function of the number of samples. A long source
//! uses them to find those ranks in the same pass that checks for NaN.

use crate::param::{Bounds, FenceScale, Share};
use crate::select::sifting::Aim;
use crate::{Cut, Method, Prob};

pub const QUARTILES: [Prob; 2] = [Prob::ratio(1, 4), Prob::ratio(3, 4)];

/// The ranks around a valid `prob`.
#[inline(always)]
pub fn quantile(prob: impl Share, method: Method) -> impl FnOnce(u32) -> Option<Aim> {
    move |count| Some(Aim::at(method.position(prob, count)))
}

/// The middle ranks.
#[inline(always)]
pub fn middle(count: u32) -> Option<Aim> {
    quantile(Prob::ratio(1, 2), Method::Linear)(count)
}

/// The limits of a valid `cut`, or the median or the quartiles from which its fences are measured.
#[inline(always)]
pub fn limits(cut: Cut) -> impl FnOnce(u32) -> Option<Aim> {
    move |count| {
        let (first, last) = match cut.bounds(count).map(Bounds::positions).ok()? {
            Ok(positions) => positions,
            Err(reach) => match reach.scale {
                FenceScale::Mad => return middle(count),
                FenceScale::Iqr(method) => {
                    QUARTILES.map(|prob| method.position(prob, count)).into()
                }
            },
        };
        Some(Aim {
            first,
            last,
            is_summed: false,
        })
    }
}

/// The ranks of [`limits`], and also the sum between them unless `cut` has fences.
#[inline(always)]
pub fn summed(cut: Cut) -> impl FnOnce(u32) -> Option<Aim> {
    move |count| {
        limits(cut)(count).map(|aim| Aim {
            is_summed: cut.fence_scale().is_none(),
            ..aim
        })
    }
}
