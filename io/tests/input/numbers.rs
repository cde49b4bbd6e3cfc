//! The grammar of numbers, and their exactness.

use proptest::prelude::*;
use winsor_io::{
    number::{Decimal, Number, ParseNumberError},
    table::Options,
};

use crate::{
    dialects::config,
    support::{read, select},
};

fn cell(text: &str) -> Option<String> {
    read(
        format!("id;v\na;NA\na;NA\na;NA\na;{text}\n"),
        &Options::new(),
        &select("v"),
    )
    .ok()
    .map(|values| values.replace("_ ", ""))
}

#[test]
fn every_spelling() {
    let spellings = [
        ("+5", "5"),
        ("−5", "-5"),
        (".5", "0.5"),
        ("-,5", "-0.5"),
        ("5.", "5"),
        ("007", "7"),
        ("-0.0", "0"),
        ("1e3", "1000"),
        ("1.5E-2", "0.015"),
        ("1,5e+2", "150"),
        ("1.234e1", "12.34"),
        ("0e999999999999", "0"),
        ("1,234.5", "1234.5"),
        ("1.234,5", "1234.5"),
        ("1 234,5", "1234.5"),
        ("1\u{202f}234", "1234"),
        ("1'234.5", "1234.5"),
        ("1.234.567", "1234567"),
        ("12,34,567.5", "1234567.5"),
        ("１２．５", "12.5"),
        ("Infinity", "inf"),
        ("-inf", "-inf"),
        ("9007199254740993", "9007199254740993"),
        ("0.500000000000000000000000000000000000000000000000", "0.5"),
        (
            "170141183460469231731687303715884105726",
            "170141183460469231731687303715884105726",
        ),
    ];
    for (text, value) in spellings {
        assert_eq!(cell(text).as_deref(), Some(value), "{text}");
    }
}

#[test]
fn near_misses_are_refused() {
    let texts = [
        "+",
        "e5",
        "1e",
        "1e+",
        "1e2.5",
        "--5",
        "5--",
        "- 5",
        "1..2",
        "1.2.3",
        "06.04.20",
        "1,23.5",
        "12 34",
        "1234 567",
        "0,123,456",
        "123,45,678",
        "1,2,345",
        "12.34.567",
        "1.234,567.8",
        "1.234 567",
        "1,234 5",
        "1_000",
        "0x10",
        "1O.5",
        "$",
        "(-5)",
        "(5",
        "5 kg 6",
        "$5$6",
        "12:3",
        "1:60",
        "1:02:03:04",
        "1:02 s",
        "<5",
        "1/2",
        "2020-01-01",
        "infinit",
        "1.5．2",
    ];
    for text in texts {
        assert_eq!(cell(text), None, "{text}");
    }
}

#[test]
fn a_full_width_point_never_groups() {
    let error = read("id;v\na;2,5\na;７．０００\n", &Options::new(), &select("v")).unwrap_err();
    assert_eq!(error.line(), Some(3));
}

#[test]
fn the_limit_counts_characters() {
    let wide = |count| "０".repeat(count).parse::<Number>();
    assert_eq!(wide(1000), Ok(Number::Exact(Decimal::new(0, 0))));
    assert_eq!(wide(1001), Err(ParseNumberError::TooLong));
}

#[test]
fn only_a_point_settles_a_lone_doubt() {
    assert_eq!("1.234".parse(), Ok(Number::Exact(Decimal::new(1234, -3))));
    assert_eq!("1,234".parse::<Number>(), Err(ParseNumberError::Invalid));
    let with_marker = |marker| {
        read(
            "id,v\na,9.9990\nb,9999\n",
            &Options::new().missing(marker),
            &select("v"),
        )
    };
    assert_eq!(with_marker("9.999").unwrap(), "_ 9999");
    assert_eq!(with_marker("9,999").unwrap(), "9.999 9999");
}

#[test]
fn a_refusal_says_why() {
    for (cells, reason) in [
        ("1\na;1x", "is not a number"),
        ("1\na;1e999", "is outside the range of a 64-bit float"),
        (
            "1.5\na;2,5",
            "needs a decimal comma, but line 2 was read with a decimal point",
        ),
    ] {
        let error = read(format!("id;v\na;{cells}\n"), &Options::new(), &select("v")).unwrap_err();
        assert!(error.to_string().contains(reason), "{error}");
    }
}

#[test]
fn the_largest_exponent_does_not_overflow() {
    let decimal = Decimal::new(100, i32::MAX - 1).normalized();
    assert_eq!((decimal.mantissa(), decimal.exponent()), (10, i32::MAX));
}

#[test]
fn the_range_is_that_of_f64() {
    for text in [
        "1.7976931348623157e308",
        "-5e-324",
        &format!("0.{}1", "0".repeat(300)),
    ] {
        assert!(matches!(text.parse(), Ok(Number::Exact(_))), "{text}");
    }
    for text in ["1.8e308", "-1e999999999999", "2e-324", &"9".repeat(400)] {
        assert_eq!(
            text.parse::<Number>(),
            Err(ParseNumberError::OutOfRange),
            "{text}"
        );
    }
    assert_eq!(
        format!("{}1", "0".repeat(999)).parse(),
        Ok(Number::Exact(Decimal::new(1, 0)))
    );
    assert_eq!(
        format!("{}1", "0".repeat(1000)).parse::<Number>(),
        Err(ParseNumberError::TooLong)
    );
    assert_eq!(
        i128::MAX.to_string().parse(),
        Ok(Number::Float(i128::MAX as f64))
    );
}

#[test]
fn decimals_keep_their_digits() {
    let Ok(Number::Exact(decimal)) = "-0.050".parse() else {
        panic!("not exact")
    };
    assert_eq!(
        (decimal.mantissa(), decimal.exponent(), decimal.to_string()),
        (-50, -3, "-0.050".to_owned())
    );
    assert_eq!(
        [-4, -2, -1, -60].map(|exponent| decimal.scaled_to(exponent)),
        [Some(-500), Some(-5), None, None]
    );
    assert_eq!("0.00".parse::<Number>().unwrap().to_string(), "0.00");
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn a_decimal_reads_back(mantissa in (i128::MIN + 2..i128::MAX, 0..127_u32), exponent in -200..200) {
        let decimal = Decimal::new(mantissa.0 >> mantissa.1, exponent);
        prop_assert_eq!(decimal.to_string().parse(), Ok(Number::Exact(decimal)));
    }

    #[test]
    fn the_nearest_float_is_the_standard_one(text in "-?[0-9]{1,50}(\\.[0-9]{0,50})?(e-?[0-9]{1,2})?") {
        prop_assert_eq!(text.parse::<Number>().unwrap().to_f64(), text.parse::<f64>().unwrap());
    }
}

#[test]
fn a_common_scale_is_the_coarsest_that_is_exact() {
    let scaled = |texts: &str| {
        let numbers: Vec<Number> = texts.split(' ').map(|text| text.parse().unwrap()).collect();
        winsor_io::number::to_common_scale(&numbers)
    };
    assert_eq!(scaled("1.50 -2 0.000"), Some((vec![15, -20, 0], -1)));
    assert_eq!(scaled("1e300 0 20e300"), Some((vec![1, 0, 20], 300)));
    assert_eq!(scaled("1 inf"), None);
    assert_eq!(scaled("1e-30 1e30"), None);
}

#[test]
fn a_precision_rounds_a_decimal() {
    let number: Number = "-1.250".parse().unwrap();
    assert_eq!(
        format!("{number} {number:.1} {number:7.4}"),
        "-1.250 -1.3 -1.2500"
    );
}
