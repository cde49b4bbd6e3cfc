//! One line of JSON as a row: its keys are columns, and nested ones are joined by dots.

use std::{borrow::Cow, fmt};

use indexmap::IndexSet;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::text::formats::{CellType, Row};
use crate::text::{Error, ErrorKind, Hint, quoted};

const MAX_DEPTH: usize = 64;
/// Every row has a field for every key, so data in the keys would take quadratic room.
const MAX_KEYS: usize = 10_000;
const MAX_KEY_BYTES: usize = 1000;
/// No JSON, but Python writes them.
const BARE_WORDS: [&str; 3] = ["NaN", "Infinity", "-Infinity"];

/// Reads objects, and remembers the keys of all.
#[derive(Default)]
pub(super) struct Objects {
    pub keys: IndexSet<String, foldhash::fast::RandomState>,
    /// The cells of the last object, and whether it has each key.
    pub row: Row,
    has_key: Vec<bool>,
    /// The key at hand, after those around it.
    path: String,
}

impl Objects {
    /// A bad line adds no key.
    pub fn read(&mut self, line: &str) -> Result<(), Error> {
        check_depth(line.as_bytes())?;
        let known = self.keys.len();
        let mut read = |json: &str| {
            self.has_key.clear();
            self.has_key.resize(known, false);
            self.row.clear();
            self.path.clear();
            self.add_object(json, line)
                .inspect_err(|_| self.keys.truncate(known))
        };
        read(line).or_else(|error| match without_bare_words(line) {
            Some(mended) => read(&mended),
            None => Err(error),
        })
    }

    /// `json` is parsed, and each value taken from the same place in the `written` text.
    fn add_object(&mut self, json: &str, written: &str) -> Result<(), Error> {
        let mut parser = serde_json::Deserializer::from_str(json);
        let members = parser.deserialize_map(Members(|key: &str, value: &str| {
            let start = value.as_ptr().addr() - json.as_ptr().addr();
            self.add_member(key, value, &written[start..][..value.len()])
        }));
        let outcome = members.and_then(|outcome| parser.end().map(|()| outcome));
        outcome.map_err(|error| not_json(written, &error))?
    }

    fn add_member(&mut self, key: &str, json: &str, value: &str) -> Result<(), Error> {
        let outer = self.path.len();
        self.path.push_str(&unescaped(key));
        if self.path.len() > MAX_KEY_BYTES {
            let complaint = "is a key over the limit of 1,000 bytes";
            return Err(Error::about(ErrorKind::Limit, &self.path, complaint));
        } else if value.starts_with('{') {
            self.path.push('.');
            self.add_object(json, value)?;
        } else {
            let index = self.column()?;
            match value.as_bytes()[0] {
                b'n' => {}
                b'"' => self.row.push(index, CellType::Text, &unescaped(value)),
                b'-' | b'0'..=b'9' => self.row.push(index, CellType::Number, value),
                _ => self.row.push(index, CellType::Text, value),
            }
            if std::mem::replace(&mut self.has_key[index], true) {
                let message = format!("the object has the key {} twice", quoted(&self.path));
                return Err(Error::new(ErrorKind::Shape, message));
            }
        }
        self.path.truncate(outer);
        Ok(())
    }

    /// The place of the key at hand.
    fn column(&mut self) -> Result<usize, Error> {
        if let Some(index) = self.keys.get_index_of(&self.path) {
            return Ok(index);
        } else if self.keys.len() == MAX_KEYS {
            let complaint = "is over the limit of 10,000 different keys";
            return Err(Error::about(ErrorKind::Limit, &self.path, complaint));
        }
        self.has_key.push(false);
        Ok(self.keys.insert_full(self.path.clone()).0)
    }
}

/// Gives each member to the row as it is written, so that no number passes through a float.
struct Members<F>(F);

impl<'de, F: FnMut(&str, &str) -> Result<(), Error>> Visitor<'de> for Members<F> {
    type Value = Result<(), Error>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'de>>(mut self, mut members: M) -> Result<Self::Value, M::Error> {
        let mut outcome = Ok(());
        while let Some((key, value)) = members.next_entry::<&RawValue, &RawValue>()? {
            outcome = outcome.and_then(|()| self.0(key.get(), value.get()));
        }
        Ok(outcome)
    }
}

/// The text of a JSON string. One with half a surrogate pair, as when a program has cut an emoji in
/// two, stays as it is written: replacing that half would make different texts the same.
fn unescaped(json: &str) -> Cow<'_, str> {
    let text = json.contains('\\').then(|| serde_json::from_str(json).ok());
    (text.flatten()).map_or(json[1..json.len() - 1].into(), Cow::Owned)
}

pub(super) fn not_lines() -> Error {
    let message = "this is JSON, but not one whole object a line";
    Error::new(ErrorKind::Shape, message).with_hint(Hint::JsonLines)
}

fn not_json(json: &str, error: &serde_json::Error) -> Error {
    let mut values = serde_json::Deserializer::from_str(json).into_iter::<&RawValue>();
    let is_object = |value: serde_json::Result<&RawValue>| {
        value.is_ok_and(|value| value.get().starts_with('{'))
    };
    if values.next().is_some_and(is_object) && values.all(is_object) {
        return not_lines();
    }
    // The parser's own place is always on its line 1, and it quotes a stray string whole.
    let cause = error.to_string();
    let cause = cause.split(" at line ").next().filter(|_| !error.is_data());
    let cause = cause.map(|cause| format!(" ({cause})")).unwrap_or_default();
    let complaint = format!("is not a JSON object{cause}");
    Error::about(ErrorKind::Shape, json.trim(), complaint)
}

/// The parser has no limit for the values that it passes on as they are written.
pub(super) fn check_depth(json: &[u8]) -> Result<(), Error> {
    let (mut brackets, mut nesting) = (memchr::memchr2_iter(b'{', b'[', json), Nesting::default());
    let is_too_deep = |&byte: &u8| nesting.follow(byte) && nesting.depth > MAX_DEPTH;
    if brackets.nth(MAX_DEPTH).is_some() && json.iter().any(is_too_deep) {
        let message = "the JSON is nested past the limit of 64 levels";
        return Err(Error::new(ErrorKind::Limit, message));
    }
    Ok(())
}

/// `json` with an empty array of the same length for each of its [`BARE_WORDS`], if it has any.
fn without_bare_words(json: &str) -> Option<String> {
    let (mut mended, mut done, mut nesting) = (String::new(), 0, Nesting::default());
    for at in (0..json.len()).filter(|&at| nesting.follow(json.as_bytes()[at])) {
        let starts =
            |word: &&&str| at >= done && json.as_bytes()[at..].starts_with(word.as_bytes());
        if let Some(word) = BARE_WORDS.iter().find(starts) {
            mended.extend([&json[done..at], "[", &" ".repeat(word.len() - 2), "]"]);
            done = at + word.len();
        }
    }
    (done > 0).then(|| mended + &json[done..])
}

/// Follows the strings and brackets of JSON, a byte at a time.
#[derive(Default)]
pub(super) struct Nesting {
    pub depth: usize,
    is_in_string: bool,
    is_escaped: bool,
}

impl Nesting {
    /// Takes the next `byte`, and says whether no string is open after it.
    pub fn follow(&mut self, byte: u8) -> bool {
        self.is_in_string ^= byte == b'"' && !self.is_escaped;
        self.is_escaped = self.is_in_string && byte == b'\\' && !self.is_escaped;
        match byte {
            _ if self.is_in_string => return false,
            b'[' | b'{' => self.depth += 1,
            b']' | b'}' => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        true
    }
}
