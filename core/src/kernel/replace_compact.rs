//! Replacing one of some sorted samples, in the fewest instructions.

use crate::base::Ordered;

/// Takes `old` out of `sorted` and puts `new` in, moving only the samples between the two.
#[inline(never)]
pub fn replace<T: Ordered>(sorted: &mut [T], old: T, new: T) {
    let Some((below, rest)) = sorted.split_at_mut_checked(position(sorted, old)) else {
        return;
    };
    let Some((hole, above)) = rest.split_first_mut() else {
        return;
    };
    if new.key() > old.key() {
        slide(hole, above.iter_mut(), new, |next| {
            next.key_against(new) < new.key()
        });
    } else {
        slide(hole, below.iter_mut().rev(), new, |next| {
            next.key_against(new) > new.key()
        });
    }
}

/// Where one of the copies of `wanted` is.
#[inline(always)]
fn position<T: Ordered>(sorted: &[T], wanted: T) -> usize {
    let (mut first, mut end) = (0, sorted.len());
    while first < end {
        let middle = (first + end) / 2;
        match sorted.get(middle) {
            Some(sample) if sample.key_against(wanted) < wanted.key() => first = middle + 1,
            Some(sample) if sample.key_against(wanted) > wanted.key() => end = middle,
            _ => return middle,
        }
    }
    first
}

/// Moves the hole past each neighbour that `passes`, and fills it with `new`.
#[inline(always)]
fn slide<'a, T: Ordered + 'a>(
    mut hole: &'a mut T,
    neighbours: impl Iterator<Item = &'a mut T>,
    new: T,
    passes: impl Fn(T) -> bool,
) {
    for next in neighbours {
        if !passes(*next) {
            break;
        }
        *hole = *next;
        hole = next;
    }
    *hole = new;
}
