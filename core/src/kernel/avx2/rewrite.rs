//! Replacing one of a few sorted samples by rewriting all of them, with no search and no branch.
//!
//! Every load matches a store of the previous call, which lets the CPU forward it. That is why
//! neighbours come from shuffles, and why a partial vector at the end is left to scalar code.

use core::arch::x86_64::*;
use core::hint::select_unpredictable;

use super::lanes::{self, Threshold};
use crate::base::{Key, Ordered};
use crate::kernel::portable;

/// Takes `old` out of `sorted` and puts `new` in. It needs more than a vector of samples, and a
/// CPU whose minimum orders them as keys do: `new` is neither NaN nor −0, and nothing is flushed.
#[target_feature(enable = "avx2,bmi1,popcnt")]
pub fn replace<T: Ordered>(sorted: &mut [T], old: T, new: T) -> Option<()> {
    if new.is_not_a_number() || new.key() != new.value_key() || lanes::extremes_are_flushed::<T>() {
        return None;
    }
    let width = lanes::count::<T>();
    let (head, tail) = sorted.split_at_mut_checked(sorted.len().checked_sub(1)? / width * width)?;
    let (&last_of_head, &first_of_tail) = (head.last()?, tail.first()?);
    let (below_old, all_new) = (Threshold::<T>::new(old.key()), lanes::splat_sample(new));

    // Without `old`, each place holds its own sample if that is less, and otherwise the next one.
    // With `new`, it holds the middle one of that, `new` and the same for the place before.
    let lowest = T::INFINITIES.map_or(T::from_key(Key::ZERO), |(negative, _)| negative);
    let mut here = lanes::load(head, 0);
    let (_, mut before) = lanes::between::<T>(lanes::splat_sample(lowest), here);
    let without_old = |own, next| _mm256_blendv_epi8(next, own, below_old.is_below(own));
    let mut rewritten = |next: __m256i| {
        let (after, before_next) = lanes::between::<T>(here, next);
        let (least, most) = (without_old(before, here), without_old(here, after));
        (before, here) = (before_next, next);
        lanes::max::<T>(least, lanes::min::<T>(all_new, most))
    };
    let mut vectors = head.chunks_exact_mut(width);
    let mut place = vectors.next()?;
    for next_place in vectors {
        lanes::store(place, 0, rewritten(lanes::load(next_place, 0)));
        place = next_place;
    }
    lanes::store(place, 0, rewritten(lanes::splat_sample(first_of_tail)));

    let pushed_out = choose(
        portable::is_below(old)(last_of_head.bits()),
        last_of_head,
        first_of_tail,
    );
    let carried = choose(portable::is_below(new)(pushed_out.bits()), new, pushed_out);
    portable::rewrite(tail, old, carried);
    Some(())
}

/// Chooses without a branch, which a choice between floats would become.
#[inline(always)]
fn choose<T: Ordered>(condition: bool, if_true: T, if_false: T) -> T {
    T::with_bits(select_unpredictable(
        condition,
        if_true.bits(),
        if_false.bits(),
    ))
}
