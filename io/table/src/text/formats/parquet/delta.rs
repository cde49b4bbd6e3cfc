//! Checks the counts in a page of delta-encoded texts, for which the library takes room unasked.
//!
//! Such a page starts with one or two lists of lengths, each in the encoding `DELTA_BINARY_PACKED`.

use parquet::basic::Encoding;
use parquet::column::page::Page;

use super::limits::damaged;
use crate::text::Error;

/// The memory that the library takes for the lengths in `page`, which is unpacked.
pub(super) fn length_bytes(page: &Page, has_levels: bool) -> Result<usize, Error> {
    let lists = match page.encoding() {
        Encoding::DELTA_LENGTH_BYTE_ARRAY => 1,
        // The lengths of the prefixes come before those of the rest.
        Encoding::DELTA_BYTE_ARRAY => 2,
        _ => return Ok(0),
    };
    let counts = || {
        let mut bytes = after_levels(page, has_levels)?;
        let mut list = Header::read(&mut bytes)?;
        let mut counts = list.count;
        if lists == 2 {
            list.skip_blocks(&mut bytes)?;
            list = Header::read(&mut bytes)?;
            counts = counts.checked_add(list.count)?;
        }
        (counts / lists <= page.num_values() as usize).then_some(counts)
    };
    let counts = counts().ok_or_else(|| damaged("the lengths of its texts do not fit a page"))?;
    Ok(counts.saturating_mul(size_of::<i32>()))
}

/// The bytes of levels that a page of the second version starts with, which are never packed.
pub(super) fn level_bytes(page: &Page) -> Option<usize> {
    match *page {
        Page::DataPageV2 {
            def_levels_byte_len,
            rep_levels_byte_len,
            ..
        } => Some(def_levels_byte_len as usize + rep_levels_byte_len as usize),
        _ => None,
    }
}

fn after_levels(page: &Page, has_levels: bool) -> Option<&[u8]> {
    match level_bytes(page) {
        None if has_levels => {
            let (length, rest) = page.buffer().split_first_chunk()?;
            rest.get(u32::from_le_bytes(*length) as usize..)
        }
        length => page.buffer().get(length.unwrap_or(0)..),
    }
}

struct Header {
    block_values: usize,
    miniblocks: usize,
    count: usize,
}

impl Header {
    fn read(bytes: &mut &[u8]) -> Option<Self> {
        let header = Self {
            block_values: varint(bytes)?,
            miniblocks: varint(bytes)?,
            count: varint(bytes)?,
        };
        // The first value.
        varint(bytes).map(|_| header)
    }

    /// A block has its least delta, the bits a value of each miniblock, and then those miniblocks.
    fn skip_blocks(&self, bytes: &mut &[u8]) -> Option<()> {
        let values = self.block_values.checked_div(self.miniblocks)?;
        let mut left = self.count.saturating_sub(1);
        while left > 0 {
            varint(bytes)?;
            for &bits in bytes.split_off(..self.miniblocks)? {
                if left > 0 {
                    bytes.split_off(..values.checked_mul(bits.into())? / 8)?;
                    left = left.saturating_sub(values);
                }
            }
        }
        Some(())
    }
}

/// Seven bits a byte, the lowest first. It stops growing at the greatest `usize`.
pub(super) fn varint(bytes: &mut &[u8]) -> Option<usize> {
    let last = bytes.iter().position(|&byte| byte < 0x80)?;
    let digits = bytes.split_off(..=last)?.iter().rev();
    Some(digits.fold(0_usize, |high, &byte| {
        high.saturating_mul(128) | usize::from(byte & 0x7f)
    }))
}
