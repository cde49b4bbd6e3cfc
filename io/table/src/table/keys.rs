//! Group keys, and their numbers in order of first appearance.

use std::{hash::BuildHasher, mem};

// The fast variant clusters keys that differ in a few digits, under some seeds.
use foldhash::quality::RandomState;
use hashbrown::HashTable;
use wide::u8x16;

use super::{Lines, rarely};
use crate::text::{Charset, Column, Fields, canonical};
use crate::time::Timeline;

/// Ends each part of a key. UTF-8 never has this byte.
const END_OF_PART: u8 = 0xff;
/// The last byte of a word that only says where its key is. No key ends in it.
const ELSEWHERE: u8 = 0xfe;

/// Few keys share a slot if there are several times as many slots.
const GUESSES: usize = 1 << 15;
const MOST_GUESSED: usize = GUESSES / 8;

/// A key of up to 16 bytes, padded with zeros, or else the start and length of a longer one.
type Word = [u8; 16];

/// A list of keys. Most are short, and are compared and hashed as one word.
#[derive(Clone, Debug, Default)]
pub struct Keys {
    words: Vec<Word>,
    long: Vec<u8>,
    /// Some key is neither UTF-8 nor in a known encoding.
    pub(super) is_guessed: bool,
}

impl Keys {
    /// How many it has.
    pub fn len(&self) -> usize {
        self.words.len()
    }

    pub(crate) fn clear(&mut self) {
        self.words.clear();
        self.long.clear();
        self.is_guessed = false;
    }

    /// Whether it has none.
    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// The trimmed text of each column in the `nth` key, if there is one.
    pub fn parts(&self, nth: usize) -> impl Iterator<Item = &str> {
        let key = self.words.get(nth).map_or(&[][..], |word| self.bytes(word));
        key.split_inclusive(|&byte| byte == END_OF_PART)
            .map(|part| str::from_utf8(&part[..part.len() - 1]).expect("a key is UTF-8"))
    }

    /// Adds the key that has these trimmed `parts`.
    pub fn push_parts<'a>(&mut self, parts: impl Iterator<Item = &'a str>) {
        let start = self.long.len();
        for part in parts {
            self.long.extend(part.bytes().chain([END_OF_PART]));
        }
        self.words.push(end_key(&mut self.long, start));
    }

    /// Adds the key of a row.
    pub fn push<'a>(&mut self, fields: impl Fields<'a>, columns: &[Column], charset: Charset) {
        let word = (!columns.is_empty()).then(|| self.word(fields, columns, charset));
        self.words.extend(word);
    }

    fn word<'a>(&mut self, fields: impl Fields<'a>, columns: &[Column], charset: Charset) -> Word {
        let (start, long) = (self.long.len(), &mut self.long);
        for cell in columns.iter().map(|column| fields.text(column.index())) {
            if cell.is_ascii() && cell.first() > Some(&b' ') && cell.last() > Some(&b' ') {
                long.extend_from_slice(cell);
            } else {
                long.extend_from_slice(canonical(&charset.decode(cell)).as_bytes());
                self.is_guessed |= charset.guesses(cell);
            }
            long.push(END_OF_PART);
        }
        end_key(long, start)
    }

    /// Keeps the key at each of these `places`, as often as it comes.
    pub(super) fn pick(&mut self, places: impl Iterator<Item = usize>) {
        let known = Vec::from_iter(self.words.drain(..));
        self.words.extend(places.map(|place| known[place]));
    }

    /// Adds the key of each of `lines`.
    #[inline(never)]
    pub(super) fn extend(&mut self, lines: &Lines<'_>, columns: &[Column], charset: Charset) {
        let (first, mut words) = (self.words.len(), mem::take(&mut self.words));
        let mut any = |nth| self.word((lines, nth), columns, charset);
        match columns {
            [] => {}
            [only] => {
                words.resize(first + lines.count, Word::default());
                lines.fill(
                    only.index(),
                    &mut words[first..],
                    #[inline(always)]
                    |word, nth, field| {
                        match short_key(field) {
                            Some(short) => *word = short,
                            None => *word = rarely(&mut any, nth),
                        }
                        Some(())
                    },
                );
            }
            _ => words.extend((0..lines.count).map(any)),
        }
        self.words = words;
    }

    fn bytes<'a>(&'a self, word: &'a Word) -> &'a [u8] {
        let bits = u128::from_le_bytes(*word);
        match word[15] {
            ELSEWHERE => &self.long[bits as u64 as usize..][..(bits >> 64) as u32 as usize],
            _ => &word[..16 - bits.leading_zeros() as usize / 8],
        }
    }

    #[inline(always)]
    fn hash(&self, word: &Word, hasher: &RandomState) -> u64 {
        match word[15] {
            ELSEWHERE => hasher.hash_one(self.bytes(word)),
            _ => hasher.hash_one(u128::from_le_bytes(*word)),
        }
    }
}

/// The key that is the first `length` of `bytes`, if that is short, ASCII, and has nothing to trim.
#[inline(always)]
fn short_key((bytes, length): (&[u8], usize)) -> Option<Word> {
    /// For each length, the bits of the text and the byte that ends it.
    static MASKS: [[Word; 2]; 16] = {
        let (mut masks, mut length) = ([[[0; 16]; 2]; 16], 0);
        while length < masks.len() {
            masks[length][0] = ((1_u128 << (8 * length)) - 1).to_le_bytes();
            masks[length][1][length] = END_OF_PART;
            length += 1;
        }
        masks
    };
    let (Some(word), 1..16) = (bytes.first_chunk::<16>(), length) else {
        return None;
    };
    let [kept, end] = MASKS[length].map(u8x16::new);
    let text = u8x16::new(*word) & kept;
    (text.move_mask() == 0 && bytes[0] > b' ' && bytes[length - 1] > b' ')
        .then(|| (text | end).to_array())
}

/// The word for the key that is `long[start..]`, which stays there only if it must.
fn end_key(long: &mut Vec<u8>, start: usize) -> Word {
    let (key, mut word) = (&long[start..], Word::default());
    if let Some(room) = word.get_mut(..key.len()) {
        room.copy_from_slice(key);
        long.truncate(start);
    } else {
        word = (start as u128 | (key.len() as u128) << 64).to_le_bytes();
        word[15] = ELSEWHERE;
    }
    word
}

/// The distinct keys that have been seen.
#[derive(Debug)]
pub struct Groups {
    /// The key of each group, by its number.
    pub keys: Keys,
    /// How far each has got in time, where that must not run backwards.
    pub(super) timelines: Vec<Timeline>,
    /// Each of those with its place.
    table: HashTable<(Word, u32)>,
    hasher: RandomState,
    /// By [`Self::slot`], the group that was last found there. While the groups are few, nearly
    /// every key is told by this and one comparison.
    guesses: Box<[u16; GUESSES]>,
    factors: [u64; 2],
    /// How many keys [`Self::new_empty_part`] has looked at.
    searched: usize,
}

impl Default for Groups {
    fn default() -> Self {
        let hasher = RandomState::default();
        Self {
            keys: Keys::default(),
            timelines: Vec::new(),
            table: HashTable::new(),
            guesses: Box::new([0; GUESSES]),
            factors: [0, 1].map(|nth| hasher.hash_one(nth) | 1),
            hasher,
            searched: 0,
        }
    }
}

impl Groups {
    /// A key column in which some group has nothing, among those that are new since the last call.
    pub(super) fn new_empty_part(&mut self) -> Option<usize> {
        let new = &self.keys.words[mem::replace(&mut self.searched, self.keys.len())..];
        let parts = |word| {
            self.keys
                .bytes(word)
                .split_inclusive(|&byte| byte == END_OF_PART)
        };
        (new.iter()).find_map(|word| parts(word).position(|part| part.len() == 1))
    }

    /// Sets `groups` to that of each key, which is a new one if the key is.
    pub fn number(&mut self, keys: &Keys, groups: &mut Vec<u32>) {
        groups.resize(keys.len(), 0);
        let mut done = 0;
        loop {
            let (words, rest) = (&keys.words[done..], &mut groups[done..]);
            done += match self.keys.len() {
                ..MOST_GUESSED => find_all(words, rest, |word| {
                    let guess = self.guesses[self.slot(word)];
                    (self.keys.words.get(usize::from(guess))? == word).then_some(guess.into())
                }),
                _ => find_all(words, rest, |word| {
                    let hash = self.hasher.hash_one(u128::from_le_bytes(*word));
                    Some(self.table.find(hash, |(known, _)| known == word)?.1)
                }),
            };
            let Some(word) = keys.words.get(done) else {
                return;
            };
            groups[done] = self.find_or_insert(keys.hash(word, &self.hasher), keys.bytes(word));
            self.guesses[self.slot(word)] = groups[done] as u16;
            done += 1;
        }
    }

    #[inline(always)]
    fn slot(&self, word: &Word) -> usize {
        let (bits, [low, high]) = (u128::from_le_bytes(*word), self.factors);
        // Keys often differ only in their last bytes, which the upper half of a product spreads.
        let product = u128::from(bits as u64 ^ low) * u128::from((bits >> 64) as u64 ^ high);
        (((product >> 64) as u64 ^ product as u64).wrapping_mul(low) >> (64 - GUESSES.ilog2()))
            as usize
    }

    fn find_or_insert(&mut self, hash: u64, key: &[u8]) -> u32 {
        let (keys, table, hasher) = (&mut self.keys, &mut self.table, &self.hasher);
        if let Some(&(_, group)) = table.find(hash, |(known, _)| keys.bytes(known) == key) {
            return group;
        }
        let group = u32::try_from(keys.len()).expect("memory runs out before four billion groups");
        let start = keys.long.len();
        keys.long.extend_from_slice(key);
        let word = end_key(&mut keys.long, start);
        keys.words.push(word);
        table.insert_unique(hash, (word, group), |(word, _)| keys.hash(word, hasher));
        group
    }
}

/// Sets the groups of the first `words`, as long as they are short and found, and counts them.
#[inline(never)]
fn find_all(words: &[Word], groups: &mut [u32], find: impl Fn(&Word) -> Option<u32>) -> usize {
    let pairs = words.iter().zip(groups);
    let short = pairs.take_while(|(word, _)| word[15] != ELSEWHERE);
    short
        .map_while(|(word, group)| find(word).map(|found| *group = found))
        .count()
}
