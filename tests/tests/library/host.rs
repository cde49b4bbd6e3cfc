//! A host may set a thread to flush subnormal floats to zero. No bit of a result may change.
#![cfg(target_arch = "x86_64")]

use std::arch::asm;
use std::hint::black_box;

use winsor_core::*;
use winsor_tests::check::{CodePath, Subject};
use winsor_tests::patterns::{Pattern, Rng};

/// Flush-to-zero, denormals-are-zero, and both.
const MODES: &[u32] = &[1 << 15, 1 << 6, 1 << 15 | 1 << 6];

#[allow(unsafe_code)]
fn toggle(mode: u32) {
    // SAFETY: only these bits change, and the test changes them back.
    unsafe {
        asm!("stmxcsr [{0}]", "xor [{0}], {1:e}", "ldmxcsr [{0}]", in(reg) &mut 0_u32, in(reg) mode);
    }
}

/// The bits of a result of each kind of sum, search and window.
fn results<F: Subject<Location = F, Spread = F, Float = F>>(
    data: &[F],
) -> Vec<Result<u128, Error>> {
    let (cut, limits) = (
        Cut::percent(10),
        Cut::between(Prob::percent(5), Prob::percent(95), Method::Linear),
    );
    let mut results = vec![
        sum(data),
        mean(data),
        std_dev(data),
        median(&mut data.to_vec()),
        variance(data),
        mad(&mut data.to_vec()),
        iqr(&mut data.to_vec(), Method::Linear),
        trimmed_mean(&mut data.to_vec(), Cut::mad_fences(1, 1)),
        trimmed_mean(&mut data.to_vec(), Cut::iqr_fences(1, 4, Method::Linear)),
        trimmed_mean(&mut data.to_vec(), cut),
        winsorized_mean(&mut data.to_vec(), limits),
        View::new(data).trimmed_mean(cut),
    ];
    let few = &mut data[..data.len().min(31)].to_vec();
    results.extend([
        qn_normal(few),
        sn(few),
        hodges_lehmann(few),
        algorithm_a(few),
    ]);
    let filter = Hampel::new(1).with_min_scale(F::default());
    let mut narrow = Window::<F, 15>::new();
    let mut wide = WideWindow::new(vec![WindowBlock::new(); wide_window_len(200)], 200).unwrap();
    for &sample in data.iter().take(400) {
        narrow.push(sample);
        wide.push(sample);
        results.extend([
            narrow.median(),
            narrow.mad(),
            narrow.std_dev(),
            (narrow.spike(sample, filter)).map(|median| median.unwrap_or(sample)),
            narrow.winsorized_mean(cut),
            wide.trimmed_mean(cut),
        ]);
    }
    results
        .into_iter()
        .map(|result| result.map(F::raw))
        .collect()
}

fn check<F: Subject<Location = F, Spread = F, Float = F>>(fraction_bits: u32, exponents: &[u128]) {
    let rng = &mut Rng::new(1);
    let sign = 1 << (8 * size_of::<F>() - 1);
    let mut inputs = vec![Pattern::WideExponents.generate::<F>(300, 1)];
    for &highest in exponents {
        for (len, spread, signs) in [(2, 0, 0), (31, 2, sign), (300, 0, 0), (2500, highest, sign)] {
            let draw = |_| {
                let exponent = highest.saturating_sub(rng.below(spread as usize + 1) as u128);
                let bits = u128::from(rng.bits());
                F::from_raw(bits & (signs | ((1 << fraction_bits) - 1)) | exponent << fraction_bits)
            };
            inputs.push((0..len).map(draw).collect());
        }
    }
    for data in &inputs {
        for path in CodePath::backends() {
            path.run(&mut || {
                let usual = results(data);
                for &mode in MODES {
                    toggle(mode);
                    let least = black_box(f64::from_bits(1));
                    let (doubled, flushed) = (black_box(least + least), results(black_box(data)));
                    toggle(mode);
                    assert_eq!(doubled.to_bits(), 0, "the mode was not set");
                    assert!(flushed == usual, "{mode:x} on {path:?}: {:?}", &data[..2]);
                }
            });
        }
    }
}

#[test]
fn flushing_subnormals_changes_no_double() {
    check::<f64>(52, &[0, 1, 26, 52, 100, 104, 106, 160, 1023]);
}

#[test]
fn flushing_subnormals_changes_no_single() {
    check::<f32>(23, &[0, 1, 24, 80, 127]);
}
