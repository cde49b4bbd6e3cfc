//! Selection among values that are too many to list, such as the distances of all pairs.
//!
//! A survey counts the values below a bracket and inside it, and draws some of those inside. The
//! draws predict a narrower bracket, until one holds so few that all of them are drawn. If that
//! takes too long, the keys are bisected instead. Nothing but the speed depends on the draws.

use super::Selector;
use crate::arith::division::div_ceil;
use crate::base::probe::{self, Fallback};
use crate::base::{Key, Ordered, cpu, part};
use crate::sample::paired::{Code, Paired};

/// Room for draws. With 768 of them, a bracket holds a fourteenth of the one before.
const ROOM: usize = cpu::deep_stack_len(1024);
/// Enough for a few dozen steps, and quicker to clear.
const SOME_ROOM: usize = 128;
/// The room where the stack is small. Each bracket then holds under half.
const LITTLE_ROOM: usize = 32;
/// With more draws for each step of a survey, drawing costs more than the surveys that it spares.
const DRAWS_PER_STEP: usize = 3;

/// The values, none of which is stored.
pub struct Unlisted<'a, T: Ordered> {
    /// How many there are: at least one, and fewer than 2¹²⁶.
    pub count: u128,
    /// About how many steps it takes to go through them.
    pub steps: usize,
    /// As [`Paired::HAS_FINE`].
    pub has_fine: bool,
    /// Accounts for each of them.
    pub go_through: &'a dyn Fn(&mut Survey<'_, T>),
}

/// The `inside` values that have the keys `low..=high`, after `below` lower ones.
#[derive(Clone, Copy)]
struct Bracket<K> {
    low: K,
    high: K,
    below: u128,
    inside: u128,
}

impl<K: Key> Bracket<K> {
    fn any_key(below: u128, inside: u128) -> Self {
        Self {
            low: K::ZERO,
            high: K::MAX,
            below,
            inside,
        }
    }
}

/// The draws, and one key of each, as the sample that has it, to select among.
struct Room<'a, T: Ordered> {
    draws: &'a mut [Code<T::Key>],
    keys: &'a mut [T],
}

impl<T: Ordered> Unlisted<'_, T> {
    /// The values of `N` zero-based ranks in a row, from `first`.
    pub fn select<const N: usize>(&self, first: u128) -> [Code<T::Key>; N] {
        let mut codes = [Code::LOWEST; N];
        if !cpu::has_deep_stack() || probe::is_forced(Fallback::LittleRoom) {
            self.select_in::<LITTLE_ROOM>(first, &mut codes);
        } else if self.steps <= SOME_ROOM / 4 {
            self.select_in::<SOME_ROOM>(first, &mut codes);
        } else {
            self.select_in::<ROOM>(first, &mut codes);
        }
        codes
    }

    #[inline(never)]
    fn select_in<const LEN: usize>(&self, first: u128, codes: &mut [Code<T::Key>]) {
        let room = &mut Room {
            draws: &mut [Code::LOWEST; LEN],
            keys: &mut [T::NIL; LEN],
        };
        let (mut open, last) = (
            Bracket::any_key(0, self.count),
            first + codes.len() as u128 - 1,
        );
        for (nth, code) in codes.iter_mut().enumerate() {
            // The next search starts from the narrowest bracket that holds its rank too.
            *code = self.find(first + nth as u128, open, room, &mut |bracket| {
                if last < bracket.below + bracket.inside {
                    open = bracket;
                }
            });
        }
    }

    /// Narrows `open`, which holds `rank`, to one coarse key, and shows `notice` each bracket on the
    /// way. Then it does the same with the fine keys of the values that tie there.
    fn find(
        &self,
        rank: u128,
        mut open: Bracket<T::Key>,
        room: &mut Room<'_, T>,
        notice: &mut dyn FnMut(Bracket<T::Key>),
    ) -> Code<T::Key> {
        let most = (self.steps.saturating_mul(DRAWS_PER_STEP))
            .max(SOME_ROOM / 2)
            .min(room.draws.len() / 4 * 3);
        let mut allowance = if probe::is_forced(Fallback::Bisection) {
            0
        } else {
            2 * open.inside.bit_len()
        };
        let (mut coarse, mut guess) = (None, None);
        loop {
            // A key of the bracket as a limit, with `fine` until the fine keys are searched.
            let code = move |key, fine| Code {
                coarse: coarse.unwrap_or(key),
                fine: coarse.map_or(fine, |_| key),
            };
            if open.low == open.high {
                if coarse.is_some() || !self.has_fine {
                    return code(open.low, Key::ZERO);
                }
                (coarse, guess) = (Some(open.low), None);
                open = Bracket::any_key(open.below, open.inside);
                continue;
            }
            let (low, high, expected) = match allowance {
                0 => {
                    let middle = open.low.plus(open.high.minus(open.low).shifted_down(1));
                    (middle, middle, open.inside)
                }
                _ => guess.take().unwrap_or((open.low, open.high, open.inside)),
            };
            allowance = allowance.saturating_sub(1);
            let stride = div_ceil(expected, most.max(1) as u128).max(1);
            let limits = [code(low, Key::ZERO), code(high, Key::MAX)];
            let mut survey = Survey::new(limits, stride, room.draws);
            probe::record_work(self.steps);
            (self.go_through)(&mut survey);

            let (below, inside) = (survey.below, survey.inside);
            if rank < below {
                (open.high, open.inside) = (low.minus(Key::ONE), below - open.below);
                continue;
            }
            if rank >= below + inside {
                open.inside -= below + inside - open.below;
                (open.low, open.below) = (high.plus(Key::ONE), below + inside);
                continue;
            }
            open = Bracket {
                low,
                high,
                below,
                inside,
            };
            if coarse.is_none() {
                notice(open);
            }
            match survey.draws() {
                [] => {}
                all if all.len() as u128 == inside => {
                    return self.among(all, (rank - below) as usize, room.keys);
                }
                draws => {
                    let key = |draw: &Code<_>| coarse.map_or(draw.coarse, |_| draw.fine);
                    guess = Some(predict(
                        listed(draws.iter().map(key), room.keys),
                        open,
                        rank,
                    ));
                }
            }
        }
    }

    /// The code of `rank` among `all`.
    fn among(&self, all: &[Code<T::Key>], rank: usize, room: &mut [T]) -> Code<T::Key> {
        let keys = listed(all.iter().map(|code| code.coarse), room);
        let (coarse, mut fine) = (Selector::new(keys).select(rank).key(), Key::ZERO);
        if self.has_fine {
            let lower = all.iter().filter(|code| code.coarse < coarse).count();
            let ties = all.iter().filter(|code| code.coarse == coarse);
            let keys = listed(ties.map(|code| code.fine), room);
            fine = Selector::new(keys).select(rank - lower).key();
        }
        Code { coarse, fine }
    }
}

/// The samples that have these `keys`, in `room`.
#[inline(always)]
fn listed<T: Ordered>(keys: impl Iterator<Item = T::Key>, room: &mut [T]) -> &mut [T] {
    let mut len = 0;
    for (key, slot) in keys.zip(&mut *room) {
        (*slot, len) = (T::from_key(key), len + 1);
    }
    part(room, 0..len)
}

/// Two keys within `open` that most likely enclose `rank`, and about how many values they enclose.
fn predict<T: Ordered>(
    draws: &mut [T],
    open: Bracket<T::Key>,
    rank: u128,
) -> (T::Key, T::Key, u128) {
    let len = draws.len();
    let surplus = open.inside.bit_len().saturating_sub(u32::BITS);
    let [place, inside] = [rank - open.below, open.inside].map(|count| (count >> surplus) as u64);
    let centre = ((place * len as u64 / inside.max(1)) as usize).min(len - 1);
    // At least two standard deviations of the place.
    let margin = (1..len).take_while(|root| root * root <= len).count();
    let mut selector = Selector::new(draws);
    let mut key_at = |place: usize| (place < len).then(|| selector.select(place).key());
    let likeliest = key_at(centre).unwrap_or(open.low);
    let mut low = key_at(centre.wrapping_sub(margin)).unwrap_or(open.low);
    let mut high = key_at(centre + margin).unwrap_or(open.high);
    // Among many ties the bracket would stay as it is. One key is either the answer or is left out.
    if count_within(draws, low, high) > len / 4 * 3 {
        (low, high) = (likeliest, likeliest);
    }
    let each = div_ceil(open.inside, len.max(1) as u128);
    (low, high, each * count_within(draws, low, high) as u128)
}

fn count_within<T: Ordered>(values: &[T], low: T::Key, high: T::Key) -> usize {
    let is_within = |value: &&T| value.key().minus(low) <= high.minus(low);
    values.iter().filter(is_within).count()
}

/// What one pass learns of the values from `low` to `high`.
pub struct Survey<'a, T: Ordered> {
    pub low: Code<T::Key>,
    pub high: Code<T::Key>,
    /// How many lie below `low`.
    pub below: u128,
    inside: u128,
    room: &'a mut [Code<T::Key>],
    /// It passes the end of the room if that overflows.
    drawn: usize,
    /// The number of the next value to draw, among those inside.
    next: u128,
    /// Each draw follows the last by `least_gap` and some random bits, so that no period fools them.
    least_gap: u128,
    mask: u32,
    random: u32,
}

impl<'a, T: Ordered> Survey<'a, T> {
    fn new([low, high]: [Code<T::Key>; 2], stride: u128, room: &'a mut [Code<T::Key>]) -> Self {
        let mask = (1 << (stride.bit_len() - 1).min(31)) - 1;
        Self {
            low,
            high,
            below: 0,
            inside: 0,
            room,
            drawn: 0,
            next: stride / 2,
            least_gap: stride - u128::from(mask / 2),
            mask,
            random: 1,
        }
    }

    /// Accounts for one value, wherever it lies, that is there so many `times`.
    #[inline(always)]
    pub fn add(&mut self, value: impl Paired<T>, times: u128) {
        if value.is_below(self.low) {
            self.below += times;
        } else if !value.is_above(self.high) {
            self.add_inside(times, |_| value);
        }
    }

    /// Accounts for `count` values that lie inside, and asks `nth` for those that it draws.
    #[inline(always)]
    pub fn add_inside<V: Paired<T>>(&mut self, count: u128, nth: impl Fn(u128) -> V) {
        let first = self.inside;
        self.inside += count;
        while self.next < self.inside {
            let value = nth(self.next - first);
            self.draw(Code {
                coarse: value.coarse(),
                fine: value.fine(),
            });
        }
    }

    #[inline(always)]
    fn draw(&mut self, code: Code<T::Key>) {
        // Marsaglia's xorshift.
        self.random ^= self.random << 13;
        self.random ^= self.random >> 17;
        self.random ^= self.random << 5;
        self.next += self.least_gap + u128::from(self.random & self.mask);
        match self.room.get_mut(self.drawn) {
            Some(slot) => *slot = code,
            None => self.next = u128::MAX,
        }
        self.drawn += 1;
    }

    /// None if they overflowed, since they then say nothing of the later values.
    fn draws(&self) -> &[Code<T::Key>] {
        self.room.get(..self.drawn).unwrap_or_default()
    }
}
