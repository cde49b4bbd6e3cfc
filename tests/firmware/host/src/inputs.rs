//! What the measured jobs are given, in counts of a 12-bit ADC.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use winsor_core::Cut;
use winsor_core::internals::{Backend, count_work, with_backend};
use winsor_tests::patterns::{Pattern, Rng};

pub const WINDOW: usize = 31;
/// Long enough for a hostile order to use up quickselect's allowance, and quick to search.
pub const HOSTILE_LEN: usize = 61;
const VOLTS_PER_COUNT: f32 = 3.3 / 4096.0;

#[derive(Clone, Copy, PartialEq)]
pub enum SampleType {
    I16,
    F32,
}

impl SampleType {
    pub const ALL: [Self; 2] = [Self::I16, Self::F32];

    pub fn name(self) -> &'static str {
        match self {
            Self::I16 => "i16",
            Self::F32 => "f32",
        }
    }

    pub fn bytes(self) -> usize {
        match self {
            Self::I16 => 2,
            Self::F32 => 4,
        }
    }

    /// Appends one input as the meter reads it. Floats are in volts.
    pub fn encode(self, counts: &[i16], file: &mut Vec<u8>) {
        file.extend((counts.len() as u32).to_le_bytes());
        for &count in counts {
            match self {
                Self::I16 => file.extend(count.to_le_bytes()),
                Self::F32 => file.extend((f32::from(count) * VOLTS_PER_COUNT).to_le_bytes()),
            }
        }
    }

    /// Whether the meter's `word` is `counts`, as nearly as a rival's float sum can be expected to.
    pub fn matches(self, word: u32, counts: f64) -> bool {
        match self {
            Self::I16 => f64::from(word as i32) == counts.round(),
            Self::F32 => (f64::from(f32::from_bits(word) / VOLTS_PER_COUNT) - counts).abs() < 0.25,
        }
    }
}

pub struct Inputs {
    /// Uniformly random, for the mean.
    pub typical: Vec<Vec<i16>>,
    /// Named patterns and hostile orders, which count towards the worst alone.
    pub awkward: Vec<Vec<i16>>,
}

/// Enough that the standard error of a mean count is under one per cent.
pub fn of_length(len: usize) -> Arc<Inputs> {
    static MADE: Mutex<BTreeMap<usize, Arc<Inputs>>> = Mutex::new(BTreeMap::new());
    let mut made = MADE.lock().unwrap();
    let inputs = made.entry(len).or_insert_with(|| {
        let rng = &mut Rng::new(len as u64);
        let count = if len < 1000 { 1000 } else { 400 };
        let mut awkward: Vec<_> = Pattern::ALL
            .iter()
            .map(|pattern| ranked(&pattern.generate::<i32>(len, 1)))
            .collect();
        if len < 1000 {
            let cuts = [Cut::count(2), Cut::percent(10), Cut::percent(50)];
            awkward.extend(cuts.map(|cut| hostile(len, cut)));
        }
        Arc::new(Inputs {
            typical: (0..count).map(|_| random(len, rng)).collect(),
            awkward,
        })
    });
    Arc::clone(inputs)
}

fn random(len: usize, rng: &mut Rng) -> Vec<i16> {
    (0..len).map(|_| rng.below(4096) as i16).collect()
}

/// 12-bit counts in the same order as `samples`.
fn ranked(samples: &[i32]) -> Vec<i16> {
    let mut sorted = samples.to_vec();
    sorted.sort();
    let count = |sample| sorted.partition_point(|other| other < sample) * 4096 / samples.len();
    samples.iter().map(|sample| count(sample) as i16).collect()
}

/// Searches for an order that makes a microcontroller work hardest to find the limits of `cut`.
fn hostile(len: usize, cut: Cut) -> Vec<i16> {
    let work = |samples: &[i16]| {
        let select = || winsor_core::tails(&mut samples.to_vec(), cut);
        with_backend(Backend::Compact, || count_work(select).1)
    };
    let rng = &mut Rng::new(0);
    let mut samples = random(len, rng);
    let mut most = work(&samples);
    for _ in 0..6000 {
        let (left, right) = (rng.below(len), rng.below(len));
        samples.swap(left, right);
        match work(&samples) {
            tried if tried >= most => most = tried,
            _ => samples.swap(left, right),
        }
    }
    samples
}

pub fn sorted(counts: &[i16]) -> Vec<f64> {
    let mut counts = counts.to_vec();
    counts.sort_unstable();
    counts.into_iter().map(f64::from).collect()
}
