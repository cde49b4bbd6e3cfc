//! Turns arbitrary bytes into test cases, so that proptest and the fuzzers share every scenario.

use winsor_core::{Method, Rounding};

use super::Subject;
use super::window::OWNED_SIZE;
use crate::oracle::{Cut, Limit, Ratio};
use crate::patterns::{Pattern, Rng};

/// Every rounding mode.
pub const ROUNDINGS: [Rounding; 5] = [
    Rounding::Floor,
    Rounding::Ceil,
    Rounding::TowardZero,
    Rounding::HalfEven,
    Rounding::HalfAwayFromZero,
];

/// A source of choices. Zero bytes make the simplest choice, and a tape that has run out reads as zeros.
#[derive(Clone, Debug)]
pub struct Tape(std::vec::IntoIter<u8>);

impl Tape {
    /// A tape of these bytes.
    pub fn new(bytes: &[u8]) -> Self {
        Self(Vec::from(bytes).into_iter())
    }

    /// A tape of `len` random bytes.
    pub fn seeded(seed: u64, len: usize) -> Self {
        let mut rng = Rng::new(seed);
        Self(Vec::from_iter((0..len).map(|_| rng.bits() as u8)).into_iter())
    }

    /// Whether every byte has been read.
    pub fn is_spent(&self) -> bool {
        self.0.len() == 0
    }

    /// The next `count` bytes, as a number.
    pub fn bytes(&mut self, count: usize) -> u128 {
        (0..count).fold(0, |all, _| {
            all << 8 | u128::from(self.0.next().unwrap_or(0))
        })
    }

    /// A number in `0..=most`.
    pub fn up_to(&mut self, most: usize) -> usize {
        let bytes = most.checked_ilog2().map_or(0, |bit| bit / 8 + 1);
        (self.bytes(bytes as usize) % (most as u128 + 1)) as usize
    }

    /// True for one byte value in `odds`.
    pub fn one_in(&mut self, odds: usize) -> bool {
        self.up_to(odds - 1) == odds - 1
    }

    /// One of `choices`.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.up_to(choices.len() - 1)]
    }

    /// Any `u32`, with small ones and the largest ones favoured.
    pub fn word(&mut self) -> u32 {
        match self.up_to(3) {
            0 => self.up_to(12) as u32,
            1 => self.pick(&[100, 1000, 1 << 16, 1 << 31]),
            2 => u32::MAX - self.up_to(3) as u32,
            _ => self.bytes(4) as u32,
        }
    }

    /// A probability. It often falls on a rank, or between two, of `count` samples, and is
    /// seldom impossible.
    pub fn probability(&mut self, count: usize) -> Ratio {
        let count = count as u32;
        let denominator = match self.up_to(63) {
            0..20 => self.pick(&[2, 4, 20, 100]),
            20..36 => 2 * self.pick(&[count, count.saturating_sub(1), count + 1]),
            36..63 => self.word(),
            _ => return Ratio(self.word(), self.word()),
        };
        let denominator = denominator.max(1);
        Ratio(self.up_to(denominator as usize) as u32, denominator)
    }

    /// A cut of any kind for `count` samples of this type, which mostly leaves some.
    pub fn cut_of<T: Subject>(&mut self, count: usize) -> Cut {
        if !self.one_in(8) {
            return self.cut(count);
        }
        let mut limits = [(); 2].map(|()| (!self.one_in(6)).then(|| self.sample::<T>()));
        if limits[1].is_some() && limits[0] > limits[1] && !self.one_in(16) {
            limits.reverse();
        }
        let value = |side: usize| limits[side].unwrap_or(T::ENDS[side]).real();
        let values = [0, 1].map(|side| value(side).as_ref().map(Limit::of));
        Cut::At(values, winsor_core::Cut::at(limits[0], limits[1]))
    }

    /// A cut of any kind but fixed limits for `count` samples, which mostly leaves some.
    pub fn cut(&mut self, count: usize) -> Cut {
        let (a, b) = (self.probability(count), self.probability(count));
        let halve = |Ratio(numerator, denominator)| Ratio(numerator / 2, denominator);
        let ascending = u64::from(a.0) * u64::from(b.1) <= u64::from(b.0) * u64::from(a.1);
        let (low, high) = if ascending { (a, b) } else { (b, a) };
        match self.up_to(45) {
            0..3 => Cut::Counts(self.up_to(2), self.up_to(2)),
            3..8 => Cut::Counts(self.up_to(count / 2), self.up_to(count / 2)),
            8..10 => {
                let low = self.up_to(count);
                Cut::Counts(low, (count - low).saturating_sub(self.up_to(2)))
            }
            10..14 => Cut::Shares(halve(a), halve(a), self.pick(&ROUNDINGS)),
            14..18 => Cut::Shares(halve(a), halve(b), self.pick(&ROUNDINGS)),
            18 => Cut::Shares(Ratio(1, 2), Ratio(50, 100), self.pick(&ROUNDINGS)),
            19 => Cut::Shares(a, b, self.pick(&ROUNDINGS)),
            20..22 => Cut::Between(Ratio(5, 100), Ratio(95, 100), self.pick(Method::ALL)),
            22..29 => Cut::Between(low, high, self.pick(Method::ALL)),
            29 => Cut::Between(a, a, self.pick(Method::ALL)),
            30 => Cut::Between(a, b, self.pick(Method::ALL)),
            31..35 => Cut::MadFences(self.reach()),
            35..39 => Cut::IqrFences(self.reach(), self.pick(Method::ALL)),
            39..45 => self.sigma(),
            _ => Cut::Counts(
                self.pick(&[0, 1, usize::MAX]),
                self.pick(&[0, 1, usize::MAX]),
            ),
        }
    }

    /// Sigma clipping, mostly with a reach that takes several rounds and leaves some samples.
    pub fn sigma(&mut self) -> Cut {
        let k = match self.up_to(3) {
            0 => self.reach(),
            _ => Ratio(2 + self.up_to(4) as u32, 2),
        };
        let rounds = self.pick(&[5, 1, 2, 12]);
        Cut::Sigma(k, rounds.try_into().expect("none is zero"))
    }

    /// How far fences lie. They often fall on a sample, and are seldom impossible.
    fn reach(&mut self) -> Ratio {
        match self.up_to(3) {
            0 => Ratio(self.up_to(6) as u32, 2),
            // A whole number of half MADs.
            1 => Ratio(2500 * self.up_to(6) as u32, 7413),
            _ => Ratio(self.word(), self.word()),
        }
    }

    /// `len` counts or weights: a few each, or of any size, or with a total just about `most`.
    pub fn counts(&mut self, len: usize, most: u128) -> Vec<u128> {
        let (kind, rng) = (self.up_to(5), &mut Rng::new(self.bytes(2) as u64));
        let each = most / len.max(1) as u128;
        let mut counts = Vec::from_iter((0..len).map(|_| match kind {
            0 => rng.below(4) as u128,
            // Large, and yet they often meet a share exactly.
            1 => rng.below(4) as u128 * (each / 3),
            2 | 3 => rng.wide_bits() % each,
            _ => (rng.wide_bits() % each) >> rng.below(most.ilog2() as usize),
        }));
        if len > 0 && kind % 2 == 1 && self.one_in(2) {
            let left = most - counts.iter().sum::<u128>();
            counts[self.up_to(len - 1)] += self.pick(&[left, left, left / 2, left + 1, most]);
        }
        counts
    }

    /// The size of a window: mostly small, and up to `most`.
    pub fn window_size(&mut self, most: usize) -> usize {
        if self.one_in(5) {
            return OWNED_SIZE;
        }
        1 + (self.up_to(most - 1) >> self.up_to(most.ilog2() as usize - 2))
    }

    /// One sample, seldom NaN.
    pub fn sample<T: Subject>(&mut self) -> T {
        match self.up_to(255) {
            choice @ 0..96 => T::nearest(choice as i64 % 12 - 4),
            choice @ 96..144 => T::EXTREMES[choice % T::EXTREMES.len()],
            choice @ 144..152 => T::ENDS[choice % 2],
            152..168 => T::from_steps(i64::from(self.bytes(1) as i8)),
            168..208 => T::uniform(&mut Rng::new(self.bytes(2) as u64)),
            208..255 => T::from_raw(self.bytes(size_of::<T>())),
            _ => T::NANS.first().map_or(T::ENDS[0], |_| self.pick(T::NANS)),
        }
    }

    /// Up to `most` samples: a few spelled out, or runs of patterns with a few overwritten, which
    /// lets a short tape reach the paths for long inputs.
    pub fn samples<T: Subject>(&mut self, most: usize) -> Vec<T> {
        if !self.one_in(2) {
            return (0..self.up_to(most.min(40)))
                .map(|_| self.sample())
                .collect();
        }
        let mut samples = Vec::new();
        for _ in 0..=self.up_to(2) {
            let len = self.up_to(most - samples.len()) >> self.up_to(7);
            let pattern = self.pick(Pattern::ALL);
            samples.extend(pattern.generate::<T>(len, self.bytes(1) as u64));
        }
        for _ in 0..self.up_to(3).min(samples.len()) {
            let start = self.up_to(samples.len() - 1);
            let (stride, repeats) = (1 + self.up_to(63), 1 << self.up_to(10));
            let value = self.sample();
            for position in (start..samples.len()).step_by(stride).take(repeats) {
                samples[position] = value;
            }
        }
        samples
    }
}
