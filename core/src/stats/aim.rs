//! What a statistic tells a source beforehand, as a function of the number of samples.

use crate::select::sifting::Aim;
use crate::{Cut, Method, Prob};

/// For a valid `prob`.
#[inline(always)]
pub fn quantile(prob: Prob, method: Method) -> impl FnOnce(u32) -> Option<Aim> {
    move |count| Some(Aim::at(method.position(prob, count)))
}

/// The limits of a valid `cut`.
#[inline(always)]
pub fn limits(cut: Cut) -> impl FnOnce(u32) -> Option<Aim> {
    move |count| {
        let (first, last) = cut.bounds(count).ok()?.positions();
        Some(Aim {
            first,
            last,
            is_summed: false,
        })
    }
}

/// Those, and the sum between them.
#[inline(always)]
pub fn summed(cut: Cut) -> impl FnOnce(u32) -> Option<Aim> {
    move |count| {
        limits(cut)(count).map(|aim| Aim {
            is_summed: true,
            ..aim
        })
    }
}
