//! Seeded samples and arguments, valid and not.

use core::hint::black_box;

use winsor_core::{Cut, Hampel, Method, Prob, Rounding};

use crate::log::Log;
use crate::part::{Cuts, Part};
use crate::rng::Rng;
use crate::types::Tested;

/// On each side of the thresholds of every backend that fit a 16 KiB machine.
const LENGTHS: [usize; 13] = [0, 1, 2, 3, 6, 9, 16, 17, 32, 33, 64, 131, 300];
/// A 16-bit CPU has little RAM, and leaves out the longer cases.
const LONGEST: usize = Case::longest(usize::BITS);
const SHAPES: usize = 5;
/// Every length in every shape.
pub const COUNT: usize = LENGTHS.len() * SHAPES;

const ROUNDINGS: [Rounding; 5] = [
    Rounding::HalfAwayFromZero,
    Rounding::HalfEven,
    Rounding::Floor,
    Rounding::Ceil,
    Rounding::TowardZero,
];

#[derive(Clone, Copy)]
pub struct Case {
    pub number: usize,
    pub len: usize,
    pub rank: usize,
    pub probs: [Prob; 2],
    pub method: Method,
    cut_draws: CutDraws,
    pub rounding: Rounding,
    pub ratio: (u32, u32),
    /// From −8 to 7.
    pub power: i32,
    /// From 0 to 7.
    pub small: usize,
}

/// The random numbers from which a cut is made.
#[derive(Clone, Copy)]
struct CutDraws {
    kind: u8,
    percents: (u32, u32),
    counts: (usize, usize),
}

/// Announces each case that `P` takes, and lends `run` the room for its samples.
#[inline(never)]
pub fn each_case<T: Tested, P: Part>(
    log: &mut Log<'_>,
    run: impl Fn(&mut Log<'_>, &Case, &mut [T]),
) {
    let room = &mut [T::default(); LONGEST];
    for number in 0..COUNT {
        let case = Case::new(number);
        if case.is_taken(P::CUTS, usize::BITS) {
            case.announce::<T>(log);
            run(log, &case, room);
        }
    }
}

impl Case {
    #[inline(never)]
    pub fn new(number: usize) -> Self {
        let rng = &mut Rng::new(number as u64);
        let len = nth(&LENGTHS, number);
        let method = nth(Method::ALL, number / 2);
        let rounding = nth(&ROUNDINGS, below(rng, ROUNDINGS.len()));
        let cut_draws = CutDraws {
            kind: below(rng, 20) as u8,
            percents: (below(rng, 45) as u32, below(rng, 45) as u32),
            counts: (below(rng, len / 2 + 1), below(rng, 3)),
        };
        let fine = Prob::ratio(u32::MAX - (bits(rng) >> 34) as u32, u32::MAX);
        black_box(Self {
            number,
            len,
            rank: below(rng, len + 1),
            probs: [Prob::percent(below(rng, 104) as u32), fine],
            method,
            cut_draws,
            rounding,
            ratio: (below(rng, 40) as u32, below(rng, 20) as u32),
            power: below(rng, 16) as i32 - 8,
            small: below(rng, 8),
        })
    }

    const fn longest(pointer_bits: u32) -> usize {
        if pointer_bits == 16 { 64 } else { 300 }
    }

    /// Whether a part with these `cuts` runs it, on a CPU with such pointers.
    #[inline(always)]
    pub fn is_taken(&self, cuts: Cuts, pointer_bits: u32) -> bool {
        self.len <= Self::longest(pointer_bits) && (cuts == Cuts::Any || cuts == self.class())
    }

    pub(crate) fn announce<T: Tested>(&self, log: &mut Log<'_>) {
        log.line("case", &self.number);
        log.word(T::NAME);
    }

    /// The optimizer sees no more of it than which kinds `P` leaves out.
    #[inline(always)]
    pub fn cut<P: Part>(&self) -> Cut {
        match P::CUTS {
            Cuts::Any => self.any_cut(),
            Cuts::Ranks => self.ranks(),
            Cuts::Between => self.between(),
            Cuts::Fences => self.fences(),
        }
    }

    #[inline(never)]
    fn any_cut(&self) -> Cut {
        black_box(match self.class() {
            Cuts::Between => self.between(),
            Cuts::Fences => self.fences(),
            _ => self.ranks(),
        })
    }

    #[inline(always)]
    fn class(&self) -> Cuts {
        match self.cut_draws.kind {
            ..11 => Cuts::Ranks,
            11..16 => Cuts::Between,
            _ => Cuts::Fences,
        }
    }

    #[inline(always)]
    fn between(&self) -> Cut {
        Cut::between(
            Prob::percent(self.cut_draws.percents.0),
            self.probs[1],
            self.method,
        )
    }

    #[inline(always)]
    fn ranks(&self) -> Cut {
        let CutDraws {
            kind,
            percents: (low, high),
            counts,
        } = self.cut_draws;
        let fine = self.probs[1];
        match kind {
            0 => Cut::shares(Prob::percent(low + 20), fine),
            1 => Cut::share(Prob::ratio(1, 2)),
            2..4 => Cut::count(counts.0),
            4..6 => Cut::counts(counts.0, counts.1),
            6..8 => Cut::percent(low),
            _ => {
                Cut::shares(Prob::percent(low), Prob::ratio(high, 97)).with_rounding(self.rounding)
            }
        }
    }

    #[inline(always)]
    fn fences(&self) -> Cut {
        let (low, high) = self.cut_draws.percents;
        match self.cut_draws.kind % 2 {
            0 => Cut::mad_fences(low, high / 4),
            _ => Cut::iqr_fences(low << 26, u32::MAX - high, self.method),
        }
    }

    /// Puts the same samples in `room` each time.
    #[inline(never)]
    pub fn samples<'a, T: Tested>(&self, room: &'a mut [T]) -> &'a mut [T] {
        let rng = &mut Rng::new(!(self.number as u64));
        let samples = room.get_mut(..self.len).unwrap_or_default();
        for (index, sample) in samples.iter_mut().enumerate() {
            let noise = below(rng, 4096) as i16 - 2048;
            *sample = match self.number % SHAPES {
                0 => T::from_counts(noise),
                1 => T::from_pattern(u128::from(bits(rng)) << 64 | u128::from(bits(rng))),
                2 => T::from_counts(noise % 3),
                3 if below(rng, 6) == 0 => nth(T::EDGES, below(rng, T::EDGES.len())),
                3 if below(rng, 300) == 0 => T::MISSING,
                _ => T::from_counts((index % 4000) as i16 * 8 + noise / 64 - 999),
            };
        }
        black_box(samples)
    }

    pub fn filter<T: Tested>(&self) -> Hampel<T> {
        let filter = match self.ratio {
            (k, 10..) => Hampel::new(k / 8),
            (numerator, denominator) => Hampel::ratio(numerator, denominator),
        };
        black_box(filter.with_min_scale(T::from_counts(self.power as i16)))
    }
}

/// Each copy would take half a kilobyte of an AVR's flash.
#[inline(never)]
pub fn bits(rng: &mut Rng) -> u64 {
    rng.bits()
}

/// A number below `bound`, from a product that is short enough for an AVR.
#[inline(never)]
fn below(rng: &mut Rng, bound: usize) -> usize {
    (((bits(rng) >> 48) as u32 * bound as u32) >> 16) as usize
}

fn nth<T: Copy + Default>(choices: &[T], index: usize) -> T {
    let index = index.checked_rem(choices.len());
    index
        .and_then(|index| choices.get(index).copied())
        .unwrap_or_default()
}
