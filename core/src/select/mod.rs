//! Selection: finding the sample of a given rank in linear time, without recursion.

mod aimed;
mod bisection;
pub mod bit_set;
mod compact;
pub mod counting;
pub mod distances;
pub mod network;
pub mod pairs;
mod pilot;
pub mod places;
mod selector;
pub mod sifting;
mod sort;
pub mod tile;
mod tiny;
pub mod unlisted;

use core::ops::Range;

pub use compact::settle_both;
pub use selector::Selector;
#[cfg(feature = "std")]
pub use sort::sort_where;
pub use sort::{settle_all, sort};

use crate::base::Ordered;
use crate::base::probe::{self, Fallback};
use crate::kernel::Backend;

/// What a selection leaves in order. At each end of both ranges, no earlier sample is greater than
/// a later one.
pub struct Settled {
    /// These positions, the rank among them, hold what they would after sorting.
    pub sorted: Range<usize>,
    /// Encloses `sorted`, and spares the search for a neighbouring rank most of the samples.
    pub nearby: Range<usize>,
}

/// Puts the sample of `rank`, which must be in range, at that position.
#[inline(always)]
pub fn settle<T: Ordered>(samples: &mut [T], rank: usize) -> Settled {
    match Backend::current() {
        Backend::Compact => {
            compact::settle(samples, rank);
            Settled {
                sorted: rank..rank + 1,
                nearby: 0..samples.len(),
            }
        }
        backend => aimed::settle(backend, samples, rank),
    }
}

/// How many samples quickselect may visit before bisection takes over. Random data needs about
/// two passes' worth, and hardly ever six.
#[inline(always)]
fn allowance(len: usize) -> usize {
    if probe::is_forced(Fallback::Bisection) {
        0
    } else {
        // A saturating product would call a 64-bit multiplication on a Cortex-M0.
        len.min(usize::MAX / 6) * 6
    }
}
