//! The number parser, under each decimal mark, against a second reading of its grammar.
#![no_main]

use libfuzzer_sys::fuzz_target;
use num_rational::BigRational;
use winsor_io::number::{DecimalMark, Number};
use winsor_io::table::{Input, Options, Reader, Row, Selection};
use winsor_tests::oracle::{Real, fraction, read_decimal, round_to_float, ten_to};

/// A byte outside ASCII stands for one of these, so that every input is text.
const PIECES: &[&str] = &[
    "−",
    "–",
    "－",
    "＋",
    "．",
    "０",
    "７",
    "\u{a0}",
    "\u{202f}",
    "\u{2009}",
    "’",
    "∞",
    "é",
    "inf",
    "Infinity",
    "000",
    ",000",
    "e308",
    "e-324",
    "0000000000000000000",
    "9999999999999999999",
    "17014118346046923173168730371588410572",
    "1.79769313486231580793",
    "2.47032822920623272",
];

fuzz_target!(|bytes: &[u8]| {
    let mut text = String::new();
    for &byte in bytes {
        match byte {
            ..0x80 => text.push(byte.into()),
            _ => text.push_str(PIECES[usize::from(byte) % PIECES.len()]),
        }
    }

    // With no column to settle it, a lone comma may be a decimal mark.
    let is_ambiguous = text.matches(',').count() == 1 && !text.contains(['.', '．']);
    let wanted = read(&text, '.', ',').filter(|_| !is_ambiguous);
    check(text.parse().ok(), wanted, &text);

    if !text.contains(|c: char| c == '"' || c.is_control()) {
        check(
            read_cell(&text, DecimalMark::Point),
            read(&text, '.', ','),
            &text,
        );
        check(
            read_cell(&text, DecimalMark::Comma),
            read(&text, ',', '.'),
            &text,
        );
    }
});

fn read_cell(text: &str, mark: DecimalMark) -> Option<Number> {
    // A column that nobody asks for holds no notations, such as `(5)`.
    let table = format!("value;other\n0;k\n\"{text}\";k\n");
    let options = Options::new()
        .delimiter(";".parse().unwrap())
        .header_line(1);
    let options = options.decimal_mark(mark).skip_units_rows(false);
    let input = Input::reader("cell", table.as_bytes());
    let mut reader = Reader::new(input, &options, &Selection::new()).ok()?;
    let mut row = Row::new();
    reader.read_row(&mut row).unwrap();
    reader.read_row(&mut row).ok()?.then(|| row.value(0))?
}

fn check(found: Option<Number>, wanted: Option<Real>, text: &str) {
    let (Some(found), Some(wanted)) = (found, &wanted) else {
        return assert!(
            found.is_none() && wanted.is_none(),
            "{text:?}: {found:?}, not {wanted:?}"
        );
    };
    assert_eq!(found.to_f64(), round_to_float::<f64>(wanted), "{text:?}");
    match (found, wanted) {
        (Number::Exact(decimal), Real::Finite(value)) => {
            assert_eq!(
                &(ten_to(decimal.exponent()) * fraction(decimal.mantissa(), 1)),
                value
            );
            assert_eq!(
                read_decimal(&found.to_string()).as_ref(),
                Some(value),
                "{text:?}"
            );
        }
        (Number::Float(_), Real::Finite(value)) => assert!(!fits_128_bits(value), "{text:?}"),
        (Number::Infinite { .. }, Real::NegInfinity | Real::Infinity) => {}
        _ => panic!("{text:?}: {found:?}, not {wanted:?}"),
    }
}

fn fits_128_bits(value: &BigRational) -> bool {
    let digits = (value * ten_to(1400)).to_integer().magnitude().to_string();
    digits
        .trim_end_matches('0')
        .parse()
        .is_ok_and(|size: i128| size < i128::MAX)
}

/// The value of `text` where `mark` is the decimal mark, and `other` may group thousands.
fn read(text: &str, mark: char, other: char) -> Option<Real> {
    let text: String = text.trim().chars().map(to_ascii).collect();
    let (sign, unsigned) = text.split_at(usize::from(text.starts_with(['+', '-'])));
    if ["inf", "infinity", "∞"].contains(&unsigned) {
        return Some(if sign == "-" {
            Real::NegInfinity
        } else {
            Real::Infinity
        });
    }
    let (digits, exponent) = unsigned.split_once('e').unwrap_or((unsigned, "0"));
    let (whole, decimals) = digits
        .split_once([mark, wide(mark)])
        .unwrap_or((digits, ""));
    let is_grouped = !is_digits(whole);
    // One point or comma before an exponent can only be a decimal mark.
    if unsigned.contains('e') && digits.chars().filter(|c| !c.is_ascii_digit()).eq([other]) {
        return None;
    }
    let whole = if is_grouped {
        ungroup(whole, other)?
    } else {
        whole.to_owned()
    };
    let size = exponent.strip_prefix(['+', '-']).unwrap_or(exponent);
    if text.chars().count() > 1000 || size.is_empty() || !is_digits(size) || !is_digits(decimals) {
        return None;
    }

    let digits = read_decimal(&format!("{sign}{whole}.{decimals}"))?;
    if digits == fraction(0, 1) {
        return Some(Real::whole(0));
    }
    let exponent = exponent
        .parse()
        .ok()
        .filter(|power| (-2000..2000).contains(power))?;
    let value = Real::Finite(digits * ten_to(exponent));
    let nearest: f64 = round_to_float(&value);
    (nearest.is_finite() && nearest != 0.0).then_some(value)
}

/// The full-width form, which may be a decimal mark but does not group.
fn wide(mark: char) -> char {
    if mark == '.' { '．' } else { mark }
}

fn to_ascii(character: char) -> char {
    match character {
        '−' | '–' | '－' => '-',
        '＋' => '+',
        '０'..='９' => char::from_digit(character as u32 - '０' as u32, 10).unwrap(),
        _ => character.to_ascii_lowercase(),
    }
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The digits of `whole`, if grouping them afresh by thousands, or by lakhs, gives it back.
fn ungroup(whole: &str, other: char) -> Option<String> {
    let digits: String = whole.chars().filter(char::is_ascii_digit).collect();
    let grouped = |separator: char, step: usize| {
        let mut text = digits.clone();
        for from_end in (3..digits.len()).step_by(step) {
            text.insert(digits.len() - from_end, separator);
        }
        text == whole
    };
    let separators = [other, ' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’'];
    let matches = separators.iter().any(|&c| grouped(c, 3)) || other == ',' && grouped(',', 2);
    (matches && !digits.starts_with('0')).then_some(digits)
}
