//! The measured jobs of the `device` library, and the answers that they must give.

use crate::inputs::{SampleType, WINDOW};

pub struct Job {
    /// Its type in the `device` library. A window job's takes the sample type.
    pub path: &'static str,
    pub label: &'static str,
    /// The batch lengths; none for a window job.
    pub lengths: &'static [usize],
    /// The true answer for the newest sample and all of them sorted, before rounding.
    pub answer: Option<fn(f64, &[f64]) -> f64>,
    /// Whether a hostile input must drive it into its worst-case path.
    pub bisects: bool,
    pub types: &'static [SampleType],
}

impl Job {
    pub fn is_window(&self) -> bool {
        self.lengths.is_empty()
    }

    pub fn takes_any_length(&self) -> bool {
        self.lengths.len() > 1
    }

    pub fn is_rival(&self) -> bool {
        self.path.starts_with("rivals")
    }

    /// Those that fit the meter's buffer.
    pub fn lengths_for(&self, sample: SampleType) -> Vec<usize> {
        if self.is_window() {
            return vec![WINDOW];
        }
        self.lengths
            .iter()
            .map(|&len| len.min(8000 / sample.bytes()))
            .collect()
    }

    const fn new(
        path: &'static str,
        label: &'static str,
        lengths: &'static [usize],
        answer: fn(f64, &[f64]) -> f64,
    ) -> Self {
        Self {
            path,
            label,
            lengths,
            answer: Some(answer),
            bisects: false,
            types: &SampleType::ALL,
        }
    }

    const fn bisecting(self) -> Self {
        Self {
            bisects: true,
            ..self
        }
    }
}

const ALL: &[usize] = &[9, 31, 255, 4000];
const SOME: &[usize] = &[31, 255];

pub const JOBS: &[Job] = &[
    Job::new("jobs::Select", "`select`, middle rank", ALL, middle).bisecting(),
    Job::new("rivals::Select", "`select_nth_unstable`", ALL, middle),
    Job::new("jobs::Median", "`median`", &[5, 9, 31, 255], median).bisecting(),
    Job::new("jobs::BurstMedianOf5", "`Burst::median` of 5", &[5], median),
    Job::new("jobs::BurstMedianOf9", "`Burst::median` of 9", &[9], median),
    Job::new(
        "jobs::TrimmedMeanByCount",
        "`trimmed_mean`, 2 a side",
        &[9, 31, 255],
        without_two,
    )
    .bisecting(),
    Job::new(
        "rivals::InsertionSort",
        "insertion sort, plain sum",
        &[9, 31, 255],
        without_two,
    ),
    Job::new(
        "jobs::TwoTrimmedMeans",
        "`trimmed_mean` twice, 1 and 2 a side",
        &[9],
        without_two,
    ),
    Job::new(
        "jobs::BurstTrimmedMeanOf9",
        "`Burst::trimmed_mean` of 9, 2 a side",
        &[9],
        without_two,
    ),
    Job {
        types: &[SampleType::I16],
        ..Job::new(
            "jobs::ScaledMean",
            "`trimmed_mean`, 2 a side, then `scale`",
            &[9],
            millivolts,
        )
    },
    Job {
        types: &[SampleType::I16],
        ..Job::new(
            "jobs::CalibratedMean",
            "`trimmed_mean`, 2 a side, then `Calibration`",
            &[9, 31],
            millivolts,
        )
    }
    .bisecting(),
    Job {
        types: &[SampleType::I16],
        ..Job::new(
            "jobs::TaredMean",
            "The same with a tare and an offset, set at run time",
            &[9],
            |newest, sorted| (6001.0 / 3.0 - without_two(newest, sorted)) * 3300.0 / 4096.0 + 500.0,
        )
    },
    Job::new("jobs::TrimmedMean", "`trimmed_mean`, 10%", ALL, trimmed).bisecting(),
    Job::new(
        "rivals::TrimmedMean",
        "two `select_nth_unstable`, plain sum",
        ALL,
        trimmed,
    ),
    Job::new(
        "jobs::WinsorizedMean",
        "`winsorized_mean`, 10%",
        SOME,
        winsorized,
    )
    .bisecting(),
    Job::new(
        "jobs::FencedMean",
        "`trimmed_mean`, fences at 3 MAD",
        &[31],
        fenced,
    ),
    Job::new("jobs::Qn", "`qn`", &[31], qn),
    Job {
        types: &[SampleType::F32],
        ..Job::new("jobs::AlgorithmA", "`algorithm_a`", &[31], algorithm_a)
    },
    Job::new("jobs::ViewMedian", "`View::median`", SOME, median),
    Job::new(
        "jobs::ViewTrimmedMean",
        "`View::trimmed_mean`, 10%",
        SOME,
        trimmed,
    ),
    Job::new(
        "jobs::WindowMedian",
        "`Window`: push, `median`",
        &[],
        median,
    ),
    Job::new("rivals::SignaloMedian", "`signalo` median", &[], median),
    Job::new("rivals::MedianCrate", "`median` crate", &[], median),
    Job::new(
        "jobs::WindowTrimmedMean",
        "`Window`: push, `trimmed_mean`, 10%",
        &[],
        trimmed,
    ),
    Job::new(
        "jobs::WindowHampel",
        "`Window::despike` (Hampel)",
        &[],
        hampel,
    ),
    // It judges a sample by the window before it, and has no floor, so its answers differ.
    Job {
        answer: None,
        types: &[SampleType::F32],
        ..Job::new("rivals::SignaloHampel", "`signalo` Hampel", &[], hampel)
    },
];

fn mean(samples: &[f64]) -> f64 {
    samples.iter().sum::<f64>() / samples.len() as f64
}

fn middle(_: f64, sorted: &[f64]) -> f64 {
    sorted[sorted.len() / 2]
}

fn median(_: f64, sorted: &[f64]) -> f64 {
    mean(&sorted[(sorted.len() - 1) / 2..=sorted.len() / 2])
}

fn without_two(_: f64, sorted: &[f64]) -> f64 {
    mean(&sorted[2..sorted.len() - 2])
}

fn millivolts(newest: f64, sorted: &[f64]) -> f64 {
    without_two(newest, sorted) * 3300.0 / 4096.0
}

fn without_tenths(sorted: &[f64]) -> &[f64] {
    &sorted[sorted.len() / 10..sorted.len() - sorted.len() / 10]
}

fn trimmed(_: f64, sorted: &[f64]) -> f64 {
    mean(without_tenths(sorted))
}

fn winsorized(_: f64, sorted: &[f64]) -> f64 {
    let kept = without_tenths(sorted);
    let clamp = |sample: &f64| sample.clamp(kept[0], kept[kept.len() - 1]);
    mean(&sorted.iter().map(clamp).collect::<Vec<_>>())
}

fn mad(sorted: &[f64]) -> f64 {
    let center = median(0.0, sorted);
    let mut distances: Vec<f64> = sorted
        .iter()
        .map(|sample| (sample - center).abs())
        .collect();
    distances.sort_by(f64::total_cmp);
    median(0.0, &distances)
}

fn fenced(newest: f64, sorted: &[f64]) -> f64 {
    let (center, reach) = (median(newest, sorted), 3.0 * 1.4826 * mad(sorted));
    let mut kept = sorted.to_vec();
    kept.retain(|sample| (sample - center).abs() <= reach);
    mean(&kept)
}

fn qn(_: f64, sorted: &[f64]) -> f64 {
    let pairs = (0..sorted.len()).flat_map(|high| (0..high).map(move |low| (low, high)));
    let mut distances: Vec<_> = pairs
        .map(|(low, high)| sorted[high] - sorted[low])
        .collect();
    distances.sort_by(f64::total_cmp);
    let half = sorted.len() / 2;
    distances[half * (half + 1) / 2 - 1]
}

/// Zero where there is no result, as in the job.
fn algorithm_a(newest: f64, sorted: &[f64]) -> f64 {
    let (mut x, mut s) = (median(newest, sorted), 1.483 * mad(sorted));
    if s == 0.0 {
        return 0.0;
    }
    for _ in 0..1000 {
        let clamp = |sample: &f64| sample.clamp(x - 1.5 * s, x + 1.5 * s);
        let clamped: Vec<_> = sorted.iter().map(clamp).collect();
        x = mean(&clamped);
        let squares: f64 = clamped.iter().map(|sample| (sample - x).powi(2)).sum();
        s = 1.134 * (squares / (sorted.len() - 1) as f64).sqrt();
    }
    x
}

fn hampel(newest: f64, sorted: &[f64]) -> f64 {
    let center = median(newest, sorted);
    let scale = (1.4826 * mad(sorted)).max(1.0);
    if (newest - center).abs() > 3.0 * scale {
        center
    } else {
        newest
    }
}
