//! The pass that counts the samples around two brackets of keys, catches a few, and notices NaN.

use super::Backend;
use crate::base::{Ordered, part_of, probe, update};

/// A pass takes this many samples at a time, which stay in the first-level cache.
pub const STRETCH: usize = 1024;

/// Members are listed this many at a time, so that most blocks of them take the same branches.
pub(super) const ROUND: usize = 6;

/// The members of a stretch: the first are copied, and the others listed.
pub struct Catch {
    pub copied: usize,
    pub(super) listed: usize,
    pub(super) positions: [u16; STRETCH + ROUND],
}

impl Catch {
    pub const EMPTY: Self = Self {
        copied: 0,
        listed: 0,
        positions: [0; STRETCH + ROUND],
    };

    /// Ascending.
    #[inline(always)]
    pub fn positions(&self) -> &[u16] {
        part_of(&self.positions, 0..self.listed)
    }
}

/// The keys `low..=high`.
#[derive(Clone, Copy)]
pub struct Bracket<K> {
    pub low: K,
    pub high: K,
}

/// Which samples a sieve catches: its members.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BracketMode {
    /// The samples in one bracket, which is given twice.
    One,
    /// The samples in either bracket. The second lies above the first.
    Two,
    /// The samples between the brackets, which are one key each.
    Between,
}

pub struct Sieve<K> {
    pub brackets: [Bracket<K>; 2],
    pub mode: BracketMode,
    /// For each bracket, how many samples so far lay below it and how many above.
    pub outside: [[usize; 2]; 2],
    pub has_nan: bool,
}

impl<K: Ord + Copy> Sieve<K> {
    pub fn new(brackets: [Bracket<K>; 2], mode: BracketMode) -> Self {
        Self {
            brackets,
            mode,
            outside: [[0; 2]; 2],
            has_nan: false,
        }
    }

    /// Counts at most a [`STRETCH`] of samples, and catches the members. Given `room` for all the
    /// samples it may copy members there, which is quicker than listing them if they are many.
    #[inline]
    pub fn sift<T: Ordered<Key = K>>(&mut self, stretch: &[T], room: &mut [T], catch: &mut Catch) {
        probe::record_work(stretch.len());
        (catch.copied, catch.listed) = (0, 0);
        let vectors = Backend::current().avx2();
        let done = vectors
            .and_then(|avx2| avx2.sift(self, stretch, room, catch))
            .unwrap_or(0);
        let mut count = catch.listed;
        let ([first, second], mut outside) = (self.brackets, self.outside);
        for (position, sample) in stretch.iter().enumerate().skip(done) {
            let key = sample.key();
            let (below_first, above_first) = (key < first.low, key > first.high);
            let (below_second, above_second) = (key < second.low, key > second.high);
            outside[0][0] += usize::from(below_first);
            outside[0][1] += usize::from(above_first);
            outside[1][0] += usize::from(below_second);
            outside[1][1] += usize::from(above_second);
            let is_member = match self.mode {
                BracketMode::Between => above_first & below_second,
                _ => !((below_first | above_first) & (below_second | above_second)),
            };
            update(&mut catch.positions, count, |_| position as u16);
            count += usize::from(is_member);
            self.has_nan |= sample.is_not_a_number();
        }
        self.outside = outside;
        catch.listed = count;
    }
}
