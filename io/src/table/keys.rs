//! Group keys, and their numbers in order of first appearance.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};

use crate::text::{Column, canonical::canonical, encoding::Charset, split::Fields};

/// Ends each part of a key. UTF-8 never has this byte.
const END_OF_PART: u8 = 0xff;
/// The last byte of a word that only says where its key is. No key ends in it.
const ELSEWHERE: u8 = 0xfe;

/// A key of up to 16 bytes, padded with zeros, or else the start and length of a longer one.
type Word = [u8; 16];

/// A list of keys. Most are short, and are compared and hashed as one word.
#[derive(Clone, Debug, Default)]
pub(crate) struct Keys {
    words: Vec<Word>,
    long: Vec<u8>,
}

impl Keys {
    pub fn len(&self) -> usize {
        self.words.len()
    }

    pub fn clear(&mut self) {
        self.words.clear();
        self.long.clear();
    }

    /// The trimmed text of each column in the `nth` key, if there is one.
    pub fn parts(&self, nth: usize) -> impl Iterator<Item = &str> {
        let key = self.words.get(nth).map_or(&[][..], |word| self.bytes(word));
        key.split_inclusive(|&byte| byte == END_OF_PART)
            .map(|part| str::from_utf8(&part[..part.len() - 1]).expect("a key is UTF-8"))
    }

    /// Adds the key of a row. Says whether its encoding had to be guessed.
    #[inline(always)]
    pub fn push<'a>(
        &mut self,
        fields: impl Fields<'a>,
        columns: &[Column],
        charset: Charset,
    ) -> bool {
        match columns {
            [] => false,
            [only] if self.push_short(fields.padded(only.index())) => false,
            _ => self.push_any(fields, columns, charset),
        }
    }

    /// Adds one cell as a key, if it is short, ASCII, and has nothing to trim.
    #[inline(always)]
    fn push_short(&mut self, (bytes, length): (&[u8], usize)) -> bool {
        /// For each length, the bits of the text and the byte that ends it.
        static MASKS: [(u128, u128); 16] = {
            let (mut masks, mut length) = ([(0, 0); 16], 0);
            while length < masks.len() {
                masks[length] = (
                    (1 << (8 * length)) - 1,
                    (END_OF_PART as u128) << (8 * length),
                );
                length += 1;
            }
            masks
        };
        let (Some(word), 1..16) = (bytes.first_chunk::<16>(), length) else {
            return false;
        };
        let text = u128::from_le_bytes(*word) & MASKS[length].0;
        let is_plain = text & u128::from_le_bytes([0x80; 16]) == 0
            && word[0] > b' '
            && word[length - 1] > b' ';
        if is_plain {
            self.words.push((text | MASKS[length].1).to_le_bytes());
        }
        is_plain
    }

    #[inline(never)]
    fn push_any<'a>(
        &mut self,
        fields: impl Fields<'a>,
        columns: &[Column],
        charset: Charset,
    ) -> bool {
        let (start, mut is_guessed) = (self.long.len(), false);
        for cell in columns.iter().map(|column| fields.text(column.index())) {
            if cell.is_ascii() && cell.first() > Some(&b' ') && cell.last() > Some(&b' ') {
                self.long.extend_from_slice(cell);
            } else {
                self.long
                    .extend_from_slice(canonical(&charset.decode(cell)).as_bytes());
                is_guessed |= charset.guesses(cell);
            }
            self.long.push(END_OF_PART);
        }
        self.end_key(start);
        is_guessed
    }

    /// Makes a key of `self.long[start..]`.
    fn end_key(&mut self, start: usize) {
        let (key, mut word) = (&self.long[start..], Word::default());
        if let Some(room) = word.get_mut(..key.len()) {
            room.copy_from_slice(key);
            self.long.truncate(start);
        } else {
            word = (start as u128 | (key.len() as u128) << 64).to_le_bytes();
            word[15] = ELSEWHERE;
        }
        self.words.push(word);
    }

    fn bytes<'a>(&'a self, word: &'a Word) -> &'a [u8] {
        let bits = u128::from_le_bytes(*word);
        match word[15] {
            ELSEWHERE => &self.long[bits as u64 as usize..][..(bits >> 64) as u32 as usize],
            _ => &word[..16 - bits.leading_zeros() as usize / 8],
        }
    }

    #[inline(always)]
    fn hash(&self, word: &Word, hasher: &DefaultHashBuilder) -> u64 {
        match word[15] {
            ELSEWHERE => hasher.hash_one(self.bytes(word)),
            _ => hasher.hash_one(u128::from_le_bytes(*word)),
        }
    }
}

/// The distinct keys that have been seen.
#[derive(Debug, Default)]
pub(crate) struct Groups {
    pub keys: Keys,
    /// Places in `keys`. A small table of these stays in the cache.
    table: HashTable<u32>,
    hasher: DefaultHashBuilder,
}

impl Groups {
    /// Adds the group of each key to `groups`, which is a new one if the key is.
    pub fn number(&mut self, keys: &Keys, groups: &mut Vec<u32>) {
        groups.extend(keys.words.iter().map(|word| {
            let (hash, known) = (keys.hash(word, &self.hasher), &self.keys);
            let found = if word[15] == ELSEWHERE {
                let is_it =
                    |&group: &u32| known.bytes(&known.words[group as usize]) == keys.bytes(word);
                self.table.find(hash, is_it)
            } else {
                self.table
                    .find(hash, |&group| known.words[group as usize] == *word)
            };
            found
                .copied()
                .unwrap_or_else(|| self.insert(hash, keys.bytes(word)))
        }));
    }

    #[inline(never)]
    fn insert(&mut self, hash: u64, key: &[u8]) -> u32 {
        let Self {
            keys,
            table,
            hasher,
        } = self;
        let group = u32::try_from(keys.len()).expect("memory runs out before four billion groups");
        let start = keys.long.len();
        keys.long.extend_from_slice(key);
        keys.end_key(start);
        table.insert_unique(hash, group, |&group| {
            keys.hash(&keys.words[group as usize], hasher)
        });
        group
    }
}
