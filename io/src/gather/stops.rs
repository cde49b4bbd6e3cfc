//! Finds every delimiter and line feed of a chunk, 64 bytes at a time.

use wide::u8x16;

/// One byte for each bit of a mask.
const BLOCK: usize = 64;
/// Positions are written this many at a time, used or not, which spares a branch for each.
const UNROLLED: usize = 8;

/// 0, and then the position just after each `delimiter` and line feed, in `scratch`.
pub(super) fn find_stops<'s>(chunk: &[u8], delimiter: u8, scratch: &'s mut Vec<u32>) -> &'s [u32] {
    let (blocks, rest) = chunk.as_chunks::<BLOCK>();
    // A quote is never a delimiter.
    let mut last = [b'"'; BLOCK];
    last[..rest.len()].copy_from_slice(rest);
    let mut count = 1;
    let mut add = |nth: usize, block: &[u8; BLOCK]| {
        if scratch.len() < count + BLOCK {
            scratch.resize(2 * count + BLOCK, 0);
        }
        let mut mask = stop_mask(block, delimiter);
        let slots = &mut scratch[count..count + BLOCK];
        count += mask.count_ones() as usize;
        for slots in slots.as_chunks_mut::<UNROLLED>().0 {
            for slot in slots {
                *slot = (nth * BLOCK + 1) as u32 + mask.trailing_zeros();
                mask &= mask.wrapping_sub(1);
            }
            if mask == 0 {
                break;
            }
        }
    };
    for nth in 0..=blocks.len() {
        add(nth, blocks.get(nth).unwrap_or(&last));
    }
    &scratch[..count]
}

#[inline]
fn stop_mask(block: &[u8; BLOCK], delimiter: u8) -> u64 {
    let lanes = block
        .as_chunks::<16>()
        .0
        .iter()
        .map(|&lane| u8x16::new(lane));
    let hits =
        lanes.map(|lane| lane.cmp_eq(u8x16::splat(delimiter)) | lane.cmp_eq(u8x16::splat(b'\n')));
    hits.enumerate().fold(0, |mask, (nth, hits)| {
        mask | u64::from(hits.move_mask() as u16) << (16 * nth)
    })
}
