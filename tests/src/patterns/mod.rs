//! Named, seeded inputs for every sample type.
//!
//! ```
//! use winsor_tests::patterns::Pattern;
//!
//! let samples: Vec<i16> = Pattern::Noise12Bit.generate(4000, 1);
//! assert!(samples.iter().all(|sample| (0..4096).contains(sample)));
//! ```

mod rng;
mod synthetic;

pub use rng::Rng;
pub use synthetic::Synthetic;

macro_rules! patterns {
    ($($(#[$doc:meta])* $variant:ident = $name:literal,)*) => {
        /// A shape of input. None holds NaN. Where a type lacks what a pattern is named for, it
        /// gives its nearest kin: an integer's infinities are its least and greatest values.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Pattern {
            $($(#[$doc])* $variant,)*
        }

        impl Pattern {
            /// Every pattern.
            pub const ALL: &'static [Self] = &[$(Self::$variant),*];

            /// The pattern's name in reports.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

patterns! {
    /// Independent and uniform.
    Random = "random",
    /// Uniform over 0..4096, as from a 12-bit converter; 8-bit types get their whole range.
    Noise12Bit = "12-bit noise",
    /// Random values in ascending order.
    Sorted = "sorted",
    /// Random values in descending order.
    Reversed = "reversed",
    /// One value throughout.
    AllEqual = "all-equal",
    /// Five values in random order.
    FewValued = "few-valued",
    /// A noisy triangle wave, whose period of 64 lines up with vectors and with regular sampling.
    Periodic = "periodic",
    /// A random walk with noise on top, like a slowly changing sensor.
    Drifting = "drifting",
    /// Ascending, then descending.
    OrganPipe = "organ pipe",
    /// Ascending runs of about the square root of the length.
    Sawtooth = "sawtooth",
    /// Musser's order, which makes a median-of-three pivot as poor as it can be.
    MedianOfThreeKiller = "median-of-three killer",
    /// Bit patterns that are powers of two, so that halving a range of keys splits off few.
    ExponentialKeys = "exponentially spaced keys",
    /// The type's most awkward finite values.
    Extremes = "extremes",
    /// The values closest to zero.
    Subnormals = "subnormals",
    /// Every order of magnitude.
    WideExponents = "wide exponents",
    /// Pairs that cancel in a sum, and a few small values that are all that remains.
    Cancellation = "cancellation",
    /// Random values of which a few, or most, are infinite, on one side or on both.
    Infinities = "infinities",
    /// Mostly zeros of both signs, among their neighbours.
    SignedZeros = "signed zeros",
}

impl Pattern {
    /// The `len` samples that this pattern gives for `seed`.
    pub fn generate<T: Synthetic>(self, len: usize, seed: u64) -> Vec<T> {
        let rng = &mut Rng::new(seed);
        let mut draw = |sample: &dyn Fn(&mut Rng) -> T| (0..len).map(|_| sample(rng)).collect();
        match self {
            Self::Random => draw(&T::uniform),
            Self::Noise12Bit if size_of::<T>() == 1 => draw(&T::uniform),
            Self::Noise12Bit => draw(&|rng| T::nearest(rng.below(4096) as i64)),
            Self::ExponentialKeys => draw(&|rng| T::single_bit(rng.bits() as u32)),
            Self::Extremes => draw(&|rng| rng.pick(T::EXTREMES)),
            Self::Subnormals => {
                draw(&|rng| T::from_steps(rng.bits() as i64 >> (40 + rng.below(24))))
            }
            Self::WideExponents => draw(&T::any_magnitude),
            Self::SignedZeros => {
                let (zero, step) = (T::from_steps(0), T::from_steps(1));
                let (minus_zero, minus_step) = (zero.opposite(), step.opposite());
                draw(&|rng| rng.pick(&[zero, zero, zero, minus_zero, minus_zero, step, minus_step]))
            }
            Self::AllEqual => vec![T::uniform(rng); len],
            Self::FewValued => {
                let values = [(); 5].map(|()| T::uniform(rng));
                (0..len).map(|_| rng.pick(&values)).collect()
            }
            Self::Periodic => signal(periodic(len, rng)),
            Self::Drifting => signal(drifting(len, rng)),
            Self::Sorted => by_rank(len, rng, &|i| i),
            Self::Reversed => by_rank(len, rng, &|i| len - 1 - i),
            Self::OrganPipe => by_rank(len, rng, &|i| (2 * i).min(2 * (len - i) - 1)),
            Self::Sawtooth => {
                let run = len.isqrt() + 1;
                by_rank(len, rng, &|i| i % run * len / run)
            }
            Self::MedianOfThreeKiller => by_rank(len, rng, &|i| musser_rank(i, len)),
            Self::Cancellation => cancellation(len, rng),
            Self::Infinities => infinities(len, rng),
        }
    }
}

/// Random values, with the one of rank `rank(i)` at position `i`.
fn by_rank<T: Synthetic>(len: usize, rng: &mut Rng, rank: &dyn Fn(usize) -> usize) -> Vec<T> {
    let mut sorted: Vec<T> = (0..len).map(|_| T::uniform(rng)).collect();
    sorted.sort_unstable_by(|a, b| a.partial_cmp(b).expect("no pattern holds NaN"));
    (0..len).map(|i| sorted[rank(i)]).collect()
}

/// The order is defined for multiples of four; what is left over stays sorted at the end.
fn musser_rank(position: usize, len: usize) -> usize {
    let half = len / 4 * 2;
    match position {
        i if i >= 2 * half => i,
        i if i >= half => 2 * (i - half) + 1,
        i if i % 2 == 0 => i,
        i => half + i - 1,
    }
}

/// Converts 12-bit readings, dropping their low bits for 8-bit types.
fn signal<T: Synthetic>(readings: Vec<i64>) -> Vec<T> {
    let dropped_bits = if size_of::<T>() == 1 { 5 } else { 0 };
    let convert = |reading: i64| T::nearest(reading >> dropped_bits);
    readings.into_iter().map(convert).collect()
}

fn periodic(len: usize, rng: &mut Rng) -> Vec<i64> {
    let phase = rng.below(64);
    let reading = |i: usize| ((i + phase) % 64).abs_diff(32) * 120 + rng.below(64);
    (0..len).map(reading).map(|level| level as i64).collect()
}

fn drifting(len: usize, rng: &mut Rng) -> Vec<i64> {
    let mut level: i64 = 2048;
    let reading = |_| {
        level = (level + rng.below(5) as i64 - 2).clamp(0, 4080);
        level + rng.below(16) as i64
    };
    (0..len).map(reading).collect()
}

fn cancellation<T: Synthetic>(len: usize, rng: &mut Rng) -> Vec<T> {
    let mut samples = Vec::with_capacity(len);
    while samples.len() + 3 <= len {
        let value = T::any_magnitude(rng);
        samples.extend([value, value.opposite()]);
    }
    samples.resize_with(len, || T::from_steps(rng.below(1000) as i64));
    rng.shuffle(&mut samples);
    samples
}

fn infinities<T: Synthetic>(len: usize, rng: &mut Rng) -> Vec<T> {
    let ends = T::ENDS;
    let ends = rng.pick(&[&ends[..], &ends[..1], &ends[1..]]);
    let percent = rng.pick(&[2, 10, 30, 70]);
    let sample = |_| {
        if rng.below(100) < percent {
            rng.pick(ends)
        } else {
            T::uniform(rng)
        }
    };
    (0..len).map(sample).collect()
}
