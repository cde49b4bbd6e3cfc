//! Group keys, numbered in order of first appearance.

use std::{hash::BuildHasher, hint::black_box};

use foldhash::fast::RandomState;

use super::encoding::{Charset, canonical};

/// Ends each part of a key. UTF-8 never has this byte.
const END_OF_PART: u8 = 0xff;

/// Adds one cell to a key. Says whether its encoding had to be guessed.
pub(crate) fn push_part(key: &mut Vec<u8>, cell: &[u8], charset: Charset) -> bool {
    let is_bare = cell.first().is_none_or(u8::is_ascii_graphic)
        && cell.last().is_none_or(u8::is_ascii_graphic);
    let is_plain = is_bare && cell.is_ascii();
    if is_plain {
        key.extend_from_slice(cell);
    } else {
        key.extend_from_slice(canonical(&charset.decode(cell)).as_bytes());
    }
    key.push(END_OF_PART);
    !is_plain && charset.guesses(cell)
}

/// The same for the cell that is the first `length` of `bytes`; quicker if more bytes follow.
#[inline(always)]
pub(crate) fn push_part_at(
    key: &mut Vec<u8>,
    bytes: &[u8],
    length: usize,
    charset: Charset,
) -> bool {
    const NOT_ASCII: u128 = u128::from_le_bytes([0x80; 16]);
    if let (Some(word), 1..16) = (bytes.first_chunk::<16>(), length)
        && first_bytes(u128::from_le_bytes(*word), length) & NOT_ASCII == 0
        && bytes[0] > b' '
        && bytes[length - 1] > b' '
    {
        // A copy of fixed length needs no call.
        let end = key.len() + length;
        key.extend_from_slice(word);
        key.truncate(end + 1);
        key[end] = END_OF_PART;
        return false;
    }
    push_part(key, &bytes[..length], charset)
}

/// Whether a cell holds the canonical `text`.
pub(crate) fn holds(cell: &[u8], text: &str, charset: Charset) -> bool {
    canonical(&charset.decode(cell)) == text
}

pub(crate) fn parts(key: &[u8]) -> impl Iterator<Item = &str> {
    key.split_inclusive(|&byte| byte == END_OF_PART)
        .map(|part| str::from_utf8(&part[..part.len() - 1]).expect("the parts of a key are UTF-8"))
}

/// Every key, end to end in one allocation.
#[derive(Debug, Default)]
pub(crate) struct KeyList {
    bytes: Vec<u8>,
    ends: Vec<usize>,
}

impl KeyList {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    #[inline]
    pub fn get(&self, group: usize) -> &[u8] {
        let start = group
            .checked_sub(1)
            .map_or(0, |previous| self.ends[previous]);
        &self.bytes[start..self.ends[group]]
    }
}

/// Keys up to this long lie in their slot, so that finding one takes one read of memory.
const INLINE_BYTES: usize = 12;
/// A slot holds the fingerprint of a key in its low bits, and above them its group plus one.
const FINGERPRINT_BITS: u32 = 8 * INLINE_BYTES as u32;
const FINGERPRINT: u128 = (1 << FINGERPRINT_BITS) - 1;
/// Marks a fingerprint as the hash of a longer key. No inline key ends in this byte.
const HASHED: u128 = 0xfe << (FINGERPRINT_BITS - 8);
/// Up to this many slots stay in the cache, and are kept sparse so that the first probe hits.
const CACHED_SLOTS: usize = 1 << 14;

/// The first `length` bytes of a little-endian word, for lengths up to 15.
#[inline]
pub(crate) fn first_bytes(word: u128, length: usize) -> u128 {
    const MASKS: [u128; 16] = {
        let mut masks = [0; 16];
        let mut length = 1;
        while length < masks.len() {
            masks[length] = masks[length - 1] << 8 | 0xff;
            length += 1;
        }
        masks
    };
    word & MASKS[length % MASKS.len()]
}

/// A hash table with linear probing. With a million groups, a general one waits for memory three
/// times a row, and cannot be asked to fetch ahead.
#[derive(Debug)]
pub(crate) struct KeyIndex {
    list: KeyList,
    /// A power of two of them; 0 is an empty one.
    slots: Vec<u128>,
    hasher: RandomState,
}

impl Default for KeyIndex {
    fn default() -> Self {
        Self {
            list: KeyList::default(),
            slots: vec![0; 16],
            hasher: RandomState::default(),
        }
    }
}

impl KeyIndex {
    pub fn into_list(self) -> KeyList {
        self.list
    }

    /// Whether it has outgrown the cache.
    pub fn is_large(&self) -> bool {
        self.slots.len() > CACHED_SLOTS
    }

    /// The number of the group with this key, which is a new one if the key is.
    pub fn group(&mut self, key: &[u8]) -> usize {
        self.find(key, key.len())
    }

    /// Sets `groups` to those of the keys that lie end to end at the start of `bytes`, and says how
    /// many bytes they took.
    pub fn find_all(
        &mut self,
        bytes: &[u8],
        lengths: impl ExactSizeIterator<Item = usize> + Clone,
        groups: &mut Vec<usize>,
    ) -> usize {
        groups.resize(lengths.len(), 0);
        if self.is_large() {
            let mut at = 0;
            for (home, length) in groups.iter_mut().zip(lengths.clone()) {
                *home = self.home(self.fingerprint(&bytes[at..], length));
                at += length;
            }
            // These reads do not depend on each other, so they wait for memory together.
            black_box(
                groups
                    .iter()
                    .fold(0, |seen, &home| seen ^ self.slots[home] as u64),
            );
        }
        let mut at = 0;
        for (group, length) in groups.iter_mut().zip(lengths) {
            *group = self.find(&bytes[at..], length);
            at += length;
        }
        at
    }

    /// The group of the first `length` of `bytes`; quicker if more bytes follow.
    #[inline(always)]
    fn find(&mut self, bytes: &[u8], length: usize) -> usize {
        let fingerprint = self.fingerprint(bytes, length);
        let mut at = self.home(fingerprint);
        loop {
            let slot = self.slots[at];
            let Some(group) = ((slot >> FINGERPRINT_BITS) as usize).checked_sub(1) else {
                return self.insert(at, fingerprint, &bytes[..length]);
            };
            if slot & FINGERPRINT == fingerprint
                && (length <= INLINE_BYTES || self.list.get(group) == &bytes[..length])
            {
                return group;
            }
            at = (at + 1) & (self.slots.len() - 1);
        }
    }

    #[inline(always)]
    fn fingerprint(&self, bytes: &[u8], length: usize) -> u128 {
        match bytes.first_chunk() {
            _ if length > INLINE_BYTES => {
                u128::from(self.hasher.hash_one(&bytes[..length])) | HASHED
            }
            Some(&word) => first_bytes(u128::from_le_bytes(word), length),
            None => bytes[..length]
                .iter()
                .rfold(0, |word, &byte| word << 8 | u128::from(byte)),
        }
    }

    #[inline]
    fn home(&self, fingerprint: u128) -> usize {
        self.hasher.hash_one(fingerprint) as usize & (self.slots.len() - 1)
    }

    #[inline(never)]
    fn insert(&mut self, at: usize, fingerprint: u128, key: &[u8]) -> usize {
        self.list.bytes.extend_from_slice(key);
        self.list.ends.push(self.list.bytes.len());
        let count =
            u32::try_from(self.list.len()).expect("memory runs out before four billion groups");
        self.slots[at] = u128::from(count) << FINGERPRINT_BITS | fingerprint;
        let slots_a_key = if self.slots.len() < CACHED_SLOTS {
            16
        } else {
            2
        };
        if slots_a_key * self.list.len() > self.slots.len() {
            let doubled = vec![0; 2 * self.slots.len()];
            for slot in std::mem::replace(&mut self.slots, doubled)
                .into_iter()
                .filter(|&slot| slot != 0)
            {
                let mut at = self.home(slot & FINGERPRINT);
                while self.slots[at] != 0 {
                    at = (at + 1) & (self.slots.len() - 1);
                }
                self.slots[at] = slot;
            }
        }
        self.list.len() - 1
    }
}
