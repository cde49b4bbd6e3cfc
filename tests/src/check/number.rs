//! Checks the types of results: rounding, scaling, order and printing.

use std::fmt::Display;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive};
use winsor_core::unrounded::SmallRatio;
use winsor_core::{Decimal, Error, Exact, Fraction, Rounding, winsorized_mean};

use super::calibration::check_calibration;
use super::{ROUNDINGS, Subject, Tape, Whole};
use crate::oracle::{
    Digits, Real, Samples, fraction, print_decimal, round_to_float, square_root, ten_to,
};
use crate::patterns::Synthetic;

/// The documented limit on each part of a `Fraction`.
const PART_BITS: u64 = 480;

/// Checks every method of an `Exact<T>` from the tape, its calibration, and rounding a `Fraction` to `T`.
pub fn check_exact<T: Whole>(tape: &mut Tape) {
    check_calibration::<T>(&mut tape.clone());
    let samples: Vec<T> = (0..=tape.up_to(7)).map(|_| tape.sample()).collect();
    let oracle = Samples::new(samples.iter().map(|sample| sample.real()).collect());
    let mut draw = || {
        let cut = tape.cut(samples.len());
        let exact: Exact<T> = winsorized_mean(&mut samples.clone(), cut.into()).ok()?;
        Some((exact, oracle.winsorized_mean(cut).ok()?.finite()?.clone()))
    };
    let (Some((exact, value)), Some((other, other_value))) = (draw(), draw()) else {
        return;
    };

    assert_eq!(
        exact.cmp(&other),
        value.cmp(&other_value),
        "{value} and {other_value}"
    );
    assert_eq!(
        exact == other,
        value == other_value,
        "{value} and {other_value}"
    );
    assert_eq!(
        exact < other,
        value < other_value,
        "{value} and {other_value}"
    );
    check_floats(exact.to_f32(), exact.to_f64(), &value);
    check_formats(&exact, &value);
    check_decimal(exact.decimal(), &value, tape);

    assert_eq!(exact.scale(1, 0), Err(Error::InvalidRatio));
    let (numerator, denominator) = (tape.word(), tape.word().max(1));
    let scaled = exact
        .scale(numerator, denominator)
        .expect("far from the limit");
    let scaled_value = &value * fraction(numerator, denominator);
    check_value(scaled, &scaled_value);
    check_value(exact.into(), &value);
    let [gain, span] = [numerator, denominator].map(u32::cast_signed);
    for (ours, value) in [
        (exact.checked_add(other), &value + &other_value),
        (exact.checked_sub(other), &value - &other_value),
        (
            exact.scale_signed(gain, span),
            &value * fraction(gain, span),
        ),
    ] {
        check_value(ours.expect("far from the limit"), &value);
    }
    let parts = |ratio: SmallRatio| (ratio.numerator, ratio.denominator);
    let by_fraction = SmallRatio::of_fraction(&exact.into());
    assert_eq!(
        SmallRatio::of_exact(&exact).map(parts),
        by_fraction.map(parts),
        "{value}"
    );
    assert_eq!(exact.to_ratio(), Fraction::from(exact).to_ratio());
    assert_eq!(format!("{exact:?}"), value.to_string());
    for mode in ROUNDINGS {
        let rounded = T::rounded(&value, mode);
        assert_eq!(Some(exact.round_with(mode)), rounded, "{value} {mode:?}");
        check_rounding::<T>(exact.into(), &value, mode);
        check_rounding::<T>(scaled, &scaled_value, mode);
    }
    assert_eq!(exact.round(), exact.round_with(Rounding::HalfAwayFromZero));
}

/// Checks every method of a `Fraction` that grows by products from the tape, up to overflow.
pub fn check_fraction(tape: &mut Tape) {
    let mut built = Built::draw(tape);
    for _ in 0..tape.up_to(3) {
        built = built.times(&Built::draw(tape));
    }
    for _ in 0..tape.up_to(15) >> tape.up_to(3) {
        built = built.scaled(tape.word(), tape.word().max(1));
    }
    let (ours, value) = (built.ours, built.value());
    check_value(ours, &value);
    check_formats(&ours, &value);
    check_decimal(ours.decimal(), &value, tape);
    assert_eq!(ours.scale(1, 0), Err(Error::InvalidRatio));
    for mode in ROUNDINGS {
        check_rounding::<i128>(ours, &value, mode);
        check_rounding::<u8>(ours, &value, mode);
    }

    // The same value in other terms, its close neighbours, and a stranger.
    let near = u32::MAX - 1;
    let others = [near - 1, near, near + 1].map(|numerator| built.scaled(numerator, near));
    for other in others.iter().chain([&Built::draw(tape)]) {
        let order = value.cmp(&other.value());
        assert_eq!(
            ours.cmp(&other.ours),
            order,
            "{value} and {}",
            other.value()
        );
        assert_eq!(ours == other.ours, order.is_eq());
        built.check_sums(other);
    }

    let power = (tape.up_to(900) as i32 - 450) >> tape.pick(&[0, 0, 4, 8]);
    let square = Real::Finite(&value * ten_to(2 * power));
    let root = (!value.is_negative()).then(|| round_to_float::<f64>(&square_root(&square)));
    assert_eq!(
        ours.sqrt_times_ten_to(power).map(f64::to_bits),
        root.map(f64::to_bits).ok_or(Error::Undefined),
        "root of {value}, times ten to {power}"
    );
    assert_eq!(
        ours.to_f64_times_ten_to(2 * power).to_bits(),
        round_to_float::<f64>(&square).to_bits(),
        "{value}, times a hundred to {power}"
    );

    let small = SmallRatio::of_fraction(&ours).map(|ratio| (ratio.numerator, ratio.denominator));
    let numerator = built.parts[0]
        .to_i64()
        .filter(|&numerator| numerator != i64::MIN);
    assert_eq!(small, numerator.zip(built.parts[1].to_u32()), "{value}");
}

/// Checks that a `SmallRatio` from the tape rounds to what `Decimal` prints.
pub fn check_small_ratio(tape: &mut Tape) {
    let numerator = match tape.up_to(2) {
        0 => tape.sample(),
        1 => tape.bytes(8) as i64 >> tape.up_to(63),
        // These put ties and carries at each decimal place.
        _ => {
            10_i64.pow(tape.up_to(18) as u32) * tape.pick(&[1, -1, 5, -5])
                + tape.pick(&[0, 1, -1, 5, -5])
        }
    };
    let ratio = SmallRatio {
        numerator,
        denominator: tape.word().max(1),
    };
    let exponent = (tape.up_to(100) as i32 - 50) / tape.pick(&[1, 8, 50]);
    let places = (tape.up_to(60) >> tape.up_to(5)) as u32;
    let exact = Fraction::from(ratio);
    assert_eq!(
        Ok(exact),
        Fraction::from(numerator).scale(1, ratio.denominator)
    );
    let decimal = exact.decimal().times_ten_to(exponent);
    let value = fraction(numerator, ratio.denominator) * ten_to(exponent);
    let case = format!("{ratio:?} times ten to {exponent}, {places} places");

    let in_full = |(mantissa, exponent): (i64, i32)| {
        Fraction::from(mantissa).decimal().times_ten_to(exponent)
    };
    let is_short = |value: BigRational| value.abs() < ten_to(18);
    match ratio.significant(exponent) {
        Some(rounded) => assert_eq!(
            in_full(rounded).significant(40).to_string(),
            decimal.to_string(),
            "{case}"
        ),
        None => assert!(!is_short(value.clone()) || exponent > 19, "{case}"),
    }
    match ratio.places(exponent, places) {
        Some(rounded) => {
            assert!(rounded.1 >= -(places as i32), "{case}");
            assert_eq!(
                in_full(rounded).places(places).to_string(),
                decimal.places(places).to_string(),
                "{case}"
            );
        }
        None => assert!(
            !is_short(value * ten_to(places as i32)) || (exponent + places as i32).abs() > 19,
            "{case}"
        ),
    }
}

/// A `Fraction` beside its parts, which are not reduced either.
#[derive(Clone)]
struct Built {
    ours: Fraction,
    parts: [BigInt; 2],
}

impl Built {
    fn draw(tape: &mut Tape) -> Self {
        let whole = match tape.up_to(3) {
            0 => tape.sample(),
            1 => tape.sample::<i32>().into(),
            // These put ties and carries at each decimal and binary place.
            2 => {
                10_i128.pow(tape.up_to(36) as u32) * tape.pick(&[1, -1, 5, -25])
                    - tape.pick(&[0, 1])
            }
            _ => {
                i128::single_bit(tape.up_to(126) as u32) | i128::single_bit(tape.up_to(126) as u32)
            }
        };
        let start = Self {
            ours: whole.into(),
            parts: [whole.into(), 1.into()],
        };
        start.scaled(1, tape.pick(&[1, 1, 2, 3, 10, 1 << 31, 1_000_000_000]))
    }

    fn value(&self) -> BigRational {
        fraction(self.parts[0].clone(), self.parts[1].clone())
    }

    fn scaled(&self, numerator: u32, denominator: u32) -> Self {
        let product = self.ours.scale(numerator, denominator);
        self.grown(product, &[numerator.into(), denominator.into()])
    }

    fn times(&self, other: &Self) -> Self {
        self.grown(self.ours.checked_mul(other.ours), &other.parts)
    }

    /// The sum and the difference, which lie over the least common denominator.
    fn check_sums(&self, other: &Self) {
        let ratio = fraction(self.parts[1].clone(), other.parts[1].clone());
        let denominator = &self.parts[1] * ratio.denom();
        for (ours, value) in [
            (
                self.ours.checked_add(other.ours),
                self.value() + other.value(),
            ),
            (
                self.ours.checked_sub(other.ours),
                self.value() - other.value(),
            ),
        ] {
            let numerator = (&value * &denominator).to_integer();
            if numerator.bits().max(denominator.bits()) > PART_BITS {
                assert_eq!(ours, Err(Error::Overflow), "{value}");
            } else {
                assert_eq!(format!("{ours:?}"), format!("Ok({value})"));
            }
        }
    }

    /// The product, or the old value if the product must overflow.
    fn grown(&self, product: Result<Fraction, Error>, factors: &[BigInt; 2]) -> Self {
        let parts = [0, 1].map(|part| &self.parts[part] * &factors[part]);
        if parts.iter().any(|part| part.bits() > PART_BITS) {
            assert_eq!(product, Err(Error::Overflow), "{parts:?}");
            return self.clone();
        }
        let ours = product.unwrap_or_else(|error| panic!("{error:?} for {parts:?}"));
        Self { ours, parts }
    }
}

fn check_value(ours: Fraction, value: &BigRational) {
    let digits = print_decimal(value, Digits::Significant(50), Rounding::default());
    assert_eq!(
        ours.decimal().significant(50).to_string(),
        digits,
        "{value}"
    );
    check_floats(ours.to_f32(), ours.to_f64(), value);
    assert_eq!(format!("{ours:?}"), value.to_string());
    let ratio = value.numer().to_i128().zip(value.denom().to_i128());
    assert_eq!(ours.to_ratio(), ratio.ok_or(Error::Overflow), "{value}");
}

fn check_floats(single: f32, double: f64, value: &BigRational) {
    let real = Real::Finite(value.clone());
    assert_eq!(
        Ok(f32::show_location(single)),
        f32::expect(&real),
        "{value}"
    );
    assert_eq!(
        Ok(f64::show_location(double)),
        f64::expect(&real),
        "{value}"
    );
}

fn check_rounding<T: Whole>(ours: Fraction, value: &BigRational, mode: Rounding) {
    let rounded = T::rounded(value, mode).ok_or(Error::Overflow);
    assert_eq!(ours.round_with::<T>(mode), rounded, "{value} {mode:?}");
    if mode == Rounding::HalfAwayFromZero {
        assert_eq!(ours.round::<T>(), rounded, "{value}");
    }
}

fn check_decimal(ours: Decimal, value: &BigRational, tape: &mut Tape) {
    let powers = [(); 2].map(|()| (tape.up_to(80) as i32 - 40) / tape.pick(&[1, 8, 50]));
    let ours = ours.times_ten_to(powers[0]).times_ten_to(powers[1]);
    let value = value * ten_to(powers[0] + powers[1]);
    let count = (tape.up_to(100) >> tape.up_to(5)) as u32;
    for mode in ROUNDINGS {
        let ours = ours.rounding(mode);
        for (text, digits) in [
            (ours.to_string(), Digits::Significant(17)),
            (
                ours.significant(count).to_string(),
                Digits::Significant(count.max(1)),
            ),
            (ours.places(count).to_string(), Digits::Places(count)),
            (format!("{ours:.*}", count as usize), Digits::Places(count)),
        ] {
            assert_eq!(
                text,
                print_decimal(&value, digits, mode),
                "{value} {digits:?} {mode:?}"
            );
        }
    }
}

/// Width, fill, sign and zero padding must work as the standard library has them for integers.
fn check_formats(ours: &dyn Display, value: &BigRational) {
    struct Padded(String);

    impl Display for Padded {
        fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
            let digits = self.0.trim_start_matches('-');
            formatter.pad_integral(digits == self.0, "", digits)
        }
    }

    let print = |digits| Padded(print_decimal(value, digits, Rounding::default()));
    let (short, fixed) = (print(Digits::Significant(17)), print(Digits::Places(2)));
    macro_rules! formats {
        ($wanted:ident: $($format:literal)*) => {$(
            assert_eq!(format!($format, ours), format!($format, $wanted), "{value}");
        )*};
    }
    formats!(short: "{}" "{:+}" "{:24}" "{:<24}" "{:é^+25}" "{:*>3}" "{:024}" "{:<+024}");
    formats!(fixed: "{:.2}" "{:+12.2}" "{:^9.2}" "{:012.2}");
}
