//! One round of sifting: a pilot sets the brackets, and the counts of a pass place each rank.

use super::finding::{Aim, ClampedTotal, Finding};
use crate::arith::Int;
use crate::base::Key;
use crate::kernel::sieve::{Bracket, BracketMode, Catch, Sieve};
use crate::sample::Summable;
use crate::select::{Selector, pilot};

/// Two neighbouring ranks, or one twice, and the keys that they are known to lie within.
#[derive(Clone, Copy)]
pub struct Target<K> {
    /// Among the samples that the pilot was drawn from.
    pub rank: usize,
    pub keys: Bracket<K>,
}

impl<K: Key> Target<K> {
    pub fn both(aim: Aim) -> [Self; 2] {
        [aim.first, aim.last].map(|position| Self {
            rank: position.rank as usize,
            keys: Bracket {
                low: K::ZERO,
                high: K::MAX,
            },
        })
    }
}

/// Where a pass has found a rank to be.
#[derive(Clone, Copy)]
pub enum Place<K> {
    /// Among samples that all have this key.
    Tie(K),
    Member(Target<K>),
    Elsewhere,
}

pub struct Round<T: Summable> {
    pub sieve: Sieve<T::Key>,
    /// How many samples of the pilot are members.
    pub drawn_members: usize,
    /// The sum so far, clamped to the inner ends of two brackets.
    total: Option<Int<T::Linear>>,
}

impl<T: Summable> Round<T> {
    /// For `targets` among `len` samples, of which `pilot` is some.
    pub fn aimed(
        pilot: &mut [T],
        len: usize,
        targets: [Target<T::Key>; 2],
        deviations: u32,
    ) -> Self {
        let (size, mut selector) = (pilot.len(), Selector::new(pilot));
        let mut bracket = |Target { rank, keys }: Target<T::Key>| {
            let [below, above] = pilot::enclose(rank, len, size, deviations);
            // Where the aim is the pilot's own end, only the end of the keys is safe.
            let mut key = |rank, is_end: bool, end| {
                if is_end {
                    end
                } else {
                    selector.select(rank).key().max(keys.low).min(keys.high)
                }
            };
            let low = key(below, below == 0, keys.low);
            let high = key(above, above + 1 == size, keys.high);
            (Bracket { low, high }, above + 1 - below)
        };
        let first = bracket(targets[0]);
        let second = if targets[0].rank == targets[1].rank {
            first
        } else {
            bracket(targets[1])
        };
        let inside = |Bracket::<T::Key> { low, high }| {
            let keys = selector.samples().iter().map(|sample| sample.key());
            keys.filter(|key| key.minus(low) <= high.minus(low)).count()
        };
        // A bracket that holds far more than its share has ties at its ends, which need only be counted.
        let mut first = first;
        if second.0.low > first.0.high {
            let counts = [inside(first.0), inside(second.0)];
            if counts[0] <= 2 * first.1 && counts[1] <= 2 * second.1 {
                return Self::new([first.0, second.0], BracketMode::Two, counts[0] + counts[1]);
            }
        } else if targets[0].rank != targets[1].rank {
            first = (
                Bracket {
                    low: first.0.low,
                    high: second.0.high.max(first.0.high),
                },
                first.1 + second.1,
            );
        }
        let (bracket @ Bracket { low, high }, share) = first;
        match inside(bracket) {
            count if count <= 2 * share => Self::new([bracket; 2], BracketMode::One, count),
            _ => Self::new(
                [low, high].map(|key| Bracket {
                    low: key,
                    high: key,
                }),
                BracketMode::Between,
                share,
            ),
        }
    }

    pub fn new(brackets: [Bracket<T::Key>; 2], mode: BracketMode, drawn_members: usize) -> Self {
        Self {
            sieve: Sieve::new(brackets, mode),
            drawn_members,
            total: None,
        }
    }

    /// Has the pass add up the samples too, if it can.
    pub fn start_sum(&mut self) {
        let is_finite = |sample: &T| sample.infinity().is_none() && !sample.is_not_a_number();
        if self.sieve.mode == BracketMode::Two && self.inner_ends().iter().all(is_finite) {
            self.total = Some(Int::ZERO);
        }
    }

    /// Passes one stretch through the [sieve](Sieve::sift), and adds it up if a sum is wanted.
    #[inline]
    pub fn sift(&mut self, stretch: &[T], room: &mut [T], catch: &mut Catch) {
        self.sieve.sift(stretch, room, catch);
        let [low, high] = self.inner_ends();
        if let Some(total) = &mut self.total {
            T::add_clamped(total, stretch, low, high);
        }
    }

    /// After a pass over `count` samples.
    pub fn place(&self, rank: usize, count: usize) -> Place<T::Key> {
        let Sieve {
            brackets: [low, high],
            mode,
            outside,
            ..
        } = self.sieve;
        let [first, second] = outside.map(|[below, above]| below..count - above);
        let member = |rank, keys| Place::Member(Target { rank, keys });
        match mode {
            BracketMode::Between if first.contains(&rank) => Place::Tie(low.low),
            BracketMode::Between if second.contains(&rank) => Place::Tie(high.low),
            BracketMode::Between if (first.end..second.start).contains(&rank) => member(
                rank - first.end,
                Bracket {
                    low: low.low.plus(Key::ONE),
                    high: high.low.minus(Key::ONE),
                },
            ),
            _ if first.contains(&rank) => member(rank - first.start, low),
            _ if second.contains(&rank) => member(rank - second.start + first.len(), high),
            _ => Place::Elsewhere,
        }
    }

    /// Adds what a pass over `count` samples has shown, given all its `members` or none.
    pub fn conclude(&self, finding: &mut Finding<T>, count: usize, members: &mut [T], aim: Aim) {
        let mut selector = Selector::new(members);
        for (rank, found) in &mut finding.samples {
            *found = found.or_else(|| match self.place(*rank as usize, count) {
                Place::Tie(key) => Some(T::from_key(key)),
                Place::Member(Target { rank, .. }) if !selector.samples().is_empty() => {
                    Some(selector.select(rank))
                }
                _ => None,
            });
        }
        let limit = |rank| {
            finding
                .at(rank)
                .filter(|limit: &T| limit.infinity().is_none())
        };
        let (members, [inner_low, inner_high]) = (selector.samples(), self.inner_ends());
        if let (Some(mut total), Some(low), Some(high)) =
            (self.total, limit(aim.first.ceil()), limit(aim.last.rank))
            && !members.is_empty()
            && let [first, second] = self.sieve.brackets
            && (first.low..=first.high).contains(&low.key())
            && (second.low..=second.high).contains(&high.key())
        {
            // Only the members and the samples beyond them are clamped differently by the true limits.
            let mut replaced = Int::ZERO;
            T::add_clamped(&mut replaced, members, inner_low, inner_high);
            T::add_clamped(&mut total, members, low, high);
            let [[below, _], [_, above]] = self.sieve.outside;
            for (inner, limit, beyond) in [(inner_low, low, below), (inner_high, high, above)] {
                replaced.add_value(inner, beyond as u32);
                total.add_value(limit, beyond as u32);
            }
            total.subtract(&replaced, 1_u32);
            finding.total = Some(ClampedTotal([low.key(), high.key()], total));
        }
    }

    #[inline(always)]
    fn inner_ends(&self) -> [T; 2] {
        let [first, second] = self.sieve.brackets;
        [first.high, second.low].map(T::from_key)
    }
}
