//! Qn, Sn, Hodges-Lehmann and Algorithm A.

use winsor_core as winsor;

use crate::case::Case;
use crate::log::Log;
use crate::part::Part;
use crate::types::Tested;

#[inline(never)]
pub fn all<T: Tested, P: Part>(log: &mut Log<'_>, case: &Case, room: &mut [T]) {
    functions! {
        log, slice = case.samples(room), qn(), qn_normal(), sn(), sn_normal(), hodges_lehmann(),
        algorithm_a(), algorithm_a_sd(), algorithm_a_u()
    }
}
