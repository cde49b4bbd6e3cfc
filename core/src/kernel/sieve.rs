//! The pass that counts the samples around two brackets of keys, lists a few, and notices NaN.

use super::Backend;
use crate::base::{Ordered, part_of, probe, update};

/// A pass takes this many samples at a time, which stay in the first-level cache.
pub const STRETCH: usize = 1024;

/// Room for a position in a stretch for each of its samples, and for a few more.
pub type Listed = [u16; STRETCH + 8];

/// The keys `low..=high`.
#[derive(Clone, Copy)]
pub struct Bracket<K> {
    pub low: K,
    pub high: K,
}

/// Which samples a sieve lists: its members.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mesh {
    /// Those in the brackets, which are the same.
    One,
    /// Those in either bracket. The second lies above the first.
    Two,
    /// Those between the brackets, which are one key each.
    Between,
}

pub struct Sieve<K> {
    pub brackets: [Bracket<K>; 2],
    pub mesh: Mesh,
    /// For each bracket, how many samples so far lay below it and how many above.
    pub outside: [[usize; 2]; 2],
    pub has_nan: bool,
}

impl<K: Ord + Copy> Sieve<K> {
    pub fn new(brackets: [Bracket<K>; 2], mesh: Mesh) -> Self {
        Self {
            brackets,
            mesh,
            outside: [[0; 2]; 2],
            has_nan: false,
        }
    }

    /// Counts at most a [`STRETCH`] of samples, and gives the positions of the members, ascending.
    #[inline]
    pub fn sift<'a, T: Ordered<Key = K>>(
        &mut self,
        stretch: &[T],
        listed: &'a mut Listed,
    ) -> &'a [u16] {
        probe::record_work(stretch.len());
        let vectors = Backend::current().avx2();
        let sifted = vectors.and_then(|avx2| avx2.sift(self, stretch, listed));
        let (done, mut count) = sifted.unwrap_or((0, 0));
        let ([first, second], mut outside) = (self.brackets, self.outside);
        for (position, sample) in stretch.iter().enumerate().skip(done) {
            let key = sample.key();
            let sides = [first, second].map(|bracket| [key < bracket.low, key > bracket.high]);
            for (count, is_there) in outside
                .as_flattened_mut()
                .iter_mut()
                .zip(sides.as_flattened())
            {
                *count += usize::from(*is_there);
            }
            let [[below_first, above_first], [below_second, above_second]] = sides;
            let is_member = match self.mesh {
                Mesh::Between => above_first & below_second,
                _ => !((below_first | above_first) & (below_second | above_second)),
            };
            update(listed, count, |_| position as u16);
            count += usize::from(is_member);
            self.has_nan |= sample.is_not_a_number();
        }
        self.outside = outside;
        part_of(listed, 0..count)
    }
}
