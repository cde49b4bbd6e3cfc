//! Counts as lengths and indices, where `usize` may have as few as 16 bits.

/// `count`, or else `usize::MAX`, which is an index of no slice. A cast would wrap it to a small one.
#[inline(always)]
pub const fn saturating_usize(count: u32) -> usize {
    if count as usize as u32 == count {
        count as usize
    } else {
        usize::MAX
    }
}
