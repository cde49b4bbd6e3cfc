//! The calls on arrays.

use winsor_core::{View, weighted};

use crate::call::{Call, EXACT, statements};
use crate::reading::{LONGEST, Reading};
use crate::statistics::{answer, calls};

pub fn in_place<T: Reading>(sets: &[Vec<T>]) -> String {
    let calls = statements(T::NAME, sets, |set| {
        macro_rules! call {
            ($name:ident($($parameter:expr),*)) => { winsor_core::$name(&mut set.to_vec(), $($parameter),*) };
        }
        calls::<T>(
            "",
            "memcpy(copy, samples, sizeof copy), count",
            set,
            |query| answer!(query, call),
        )
    });
    format!("{} copy[{LONGEST}];\n{calls}", T::C_TYPE)
}

pub fn view<T: Reading>(sets: &[Vec<T>]) -> String {
    statements(T::NAME, sets, |set| {
        let view = View::new(set);
        calls::<T>(
            "view_",
            "samples, count",
            set,
            |query| answer!(query, on view),
        )
    })
}

/// The samples are the middle one of three channels, and the others hold the first sample.
pub fn strided<T: Reading>(sets: &[Vec<T>]) -> String {
    let calls = statements(T::NAME, sets, |set| {
        let view = View::new(set);
        calls::<T>(
            "strided_",
            "frames, 3 * count, 1, 3",
            set,
            |query| answer!(query, on view),
        )
    });
    format!(
        "{} frames[3 * {LONGEST}];
for (size_t i = 0; i < 3 * {LONGEST}; i++) frames[i] = samples[i % 3 == 1 ? i / 3 : 0];\n{calls}",
        T::C_TYPE
    )
}

/// Rust's mean is that of pairs, which counts weight in wider integers.
pub fn weighted<T: Reading>(sets: &[Vec<T>]) -> String {
    // The second sample, which is NaN in one set, has no weight in the first of these.
    let patterns: [fn(u32) -> u32; 3] = [
        |index| (index + 4) % 5,
        |index| i32::MAX as u32 - index * index,
        |_| 0,
    ];
    let weights = patterns.map(|weight| Vec::from_iter((0..LONGEST as u32).map(weight)));
    let calls = statements(T::NAME, sets, |set| {
        let mut calls = Vec::new();
        for (index, weights) in weights.iter().enumerate() {
            let pairs = set.iter().copied().zip(weights.iter().copied());
            let mean = weighted::mean(&mut Vec::from_iter(pairs));
            let call = |function: &str, result, outcome| Call {
                function: function.into(),
                arguments: format!("samples, weights[{index}], count"),
                result: Some(result),
                outcome,
            };
            calls.push(call("weighted_mean", T::NAME, mean.map(T::location)));
            if let Some(calibrate) = T::CALIBRATE {
                let outcome = mean.and_then(|mean| calibrate(mean, set));
                calls.push(call("weighted_mean_exact", EXACT, outcome));
            }
        }
        calls
    });
    let rows = format!("{weights:?}").replace('[', "{").replace(']', "}");
    format!("static const int32_t weights[][{LONGEST}] = {rows};\n{calls}")
}
