//! The oracle's own rounding, against the hardware's and the standard library's.

use winsor_core::Rounding;
use winsor_tests::check::Subject;
use winsor_tests::oracle::{
    Digits, Real, print_decimal, read_decimal, round_to_float, square_root,
};
use winsor_tests::patterns::Pattern;

fn awkward_floats() -> impl Iterator<Item = (f64, Real)> {
    let patterns = [
        Pattern::Random,
        Pattern::WideExponents,
        Pattern::Subnormals,
        Pattern::Extremes,
    ];
    let floats = patterns
        .into_iter()
        .flat_map(|pattern| pattern.generate::<f64>(100, 1));
    floats
        .filter(|&float| float != 0.0)
        .map(|float| (float, float.real().unwrap()))
}

#[test]
fn rounding_to_floats_agrees_with_ieee_arithmetic() {
    for ((a, exact_a), (b, exact_b)) in awkward_floats().zip(awkward_floats().skip(1)) {
        let quotient = exact_a.map(|a| a / exact_b.finite().unwrap());
        assert_eq!(
            round_to_float::<f64>(&quotient).to_bits(),
            (a / b).to_bits()
        );
        assert_eq!(
            round_to_float::<f64>(&exact_a.plus(&exact_b).unwrap()),
            a + b
        );
        assert_eq!(
            round_to_float::<f32>(&exact_a).to_bits(),
            (a as f32).to_bits()
        );
        let root = square_root(&a.abs().real().unwrap());
        assert_eq!(round_to_float::<f64>(&root), a.abs().sqrt());
    }
}

#[test]
fn decimals_agree_with_the_standard_library() {
    for (float, exact) in awkward_floats().filter(|(float, _)| float.abs() > 1.0) {
        let printed = print_decimal(
            exact.finite().unwrap(),
            Digits::Places(9),
            Rounding::HalfEven,
        );
        assert_eq!(printed, format!("{float:.9}"));
        let read = Real::Finite(read_decimal(&format!("{float:e}")).unwrap());
        assert_eq!(round_to_float::<f64>(&read), float);
    }
}
