//! Group keys, numbered in order of first appearance.

use std::hash::BuildHasher;

use foldhash::fast::RandomState;
use hashbrown::HashTable;

use super::encoding::{Charset, canonical};

/// Ends each part of a key. UTF-8 never has this byte.
const END_OF_PART: u8 = 0xff;

/// Adds one cell to a key. Says whether its encoding had to be guessed.
#[inline]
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

#[derive(Debug, Default)]
pub(crate) struct KeyIndex {
    list: KeyList,
    groups: HashTable<usize>,
    hasher: RandomState,
}

impl KeyIndex {
    pub fn into_list(self) -> KeyList {
        self.list
    }

    /// The number of the group with this key, which is a new one if the key is.
    #[inline]
    pub fn group(&mut self, key: &[u8]) -> usize {
        let Self {
            list,
            groups,
            hasher,
        } = self;
        let hash = hasher.hash_one(key);
        if let Some(&group) = groups.find(hash, |&group| list.get(group) == key) {
            return group;
        }
        list.bytes.extend_from_slice(key);
        list.ends.push(list.bytes.len());
        groups.insert_unique(hash, list.len() - 1, |&group| {
            hasher.hash_one(list.get(group))
        });
        list.len() - 1
    }
}
