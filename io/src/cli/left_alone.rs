//! The notes on groups that a command can do nothing with.

use std::fmt::Display;

use super::console;

/// Such groups get a note each, up to this many.
const NAMED_GROUPS: usize = 5;

pub struct LeftAlone {
    /// What is said of one, and of several.
    words: [&'static str; 2],
    count: usize,
}

impl LeftAlone {
    pub fn new(words: [&'static str; 2]) -> Self {
        Self { words, count: 0 }
    }

    /// Counts one more, which `place` names.
    pub fn add(&mut self, place: impl FnOnce() -> String, reason: impl Display) {
        self.count += 1;
        if self.count <= NAMED_GROUPS {
            console::note(format_args!("{} {}: {reason}", place(), self.words[0]));
        }
    }

    /// Says how many there were, unless each has been named.
    pub fn report(&self) {
        if self.count > NAMED_GROUPS {
            console::note(format_args!("{} in all {}", self.count, self.words[1]));
        }
    }
}
