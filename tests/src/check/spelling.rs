//! Checks parsing and printing parameters.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use winsor_core::convert::parse_ratio;
use winsor_core::{Cut, Method, ParseError, Prob, Rounding};

use super::Tape;
use crate::oracle::{self, Ratio, read_cut, read_method, read_probability, read_ratio};

/// Checks that each parser takes `text` exactly if the oracle does, and as the same value.
pub fn check_spelling(text: &str) {
    check_parsed(text, read_cut(text).map(Cut::from));
    check_parsed(text, read_probability(text).map(Prob::from));
    check_parsed(text, read_method(text));
    let ratio = parse_ratio(text).map(|(numerator, denominator)| Ratio(numerator, denominator));
    assert_eq!(ratio.ok(), read_ratio(text), "{text:?}");
}

/// Checks a text from the tape that is a spelling or nearly one, and the printing of any parameter.
pub fn check_parameters(tape: &mut Tape) {
    let form = tape.pick(&FORMS);
    let mut text = side(form, tape);
    if !tape.one_in(3) {
        let other_form = if tape.one_in(8) {
            tape.pick(&FORMS)
        } else {
            form
        };
        text = format!("{text}:{}", side(other_form, tape));
    }
    if tape.one_in(5) {
        let name = tape.pick(&["mad", "iqr", "MAD", "Iqr"]);
        text = format!("{name}:{}", side(tape.pick(&[("", ""), form]), tape));
    }
    if tape.one_in(8) {
        let name = tape.pick(&["sigma", "Sigma"]);
        text = format!("{name}:{}", side(tape.pick(&[("", ""), form]), tape));
        if tape.one_in(2) {
            text = format!("{text}:{}", side(("", ""), tape));
        }
    }
    if tape.one_in(3) {
        let stray = tape.pick(&[' ', '\u{a0}', '.', ':', '%', '+', '-', '_', 'p', 'e', 'é']);
        text.insert(tape.up_to(text.len()), stray);
    }
    check_spelling(&text);

    let count = tape.up_to(40);
    let prob = tape.probability(count);
    check_printed(Prob::from(prob), has_spelling(prob));
    let cut = tape.cut(count);
    let is_plain = match cut {
        oracle::Cut::Counts(..) => true,
        oracle::Cut::At(..) => false,
        oracle::Cut::Shares(low, high, rounding) => {
            has_spelling(low) && has_spelling(high) && rounding == Rounding::Floor
        }
        oracle::Cut::Between(low, high, method) => {
            has_spelling(low) && has_spelling(high) && method == Method::Linear
        }
        oracle::Cut::MadFences(k) | oracle::Cut::Sigma(k, _) => digits_end(k),
        oracle::Cut::IqrFences(k, method) => digits_end(k) && method == Method::Linear,
    };
    check_printed(Cut::from(cut), is_plain && cut.check().is_ok());
}

/// What stands before and after a number.
const FORMS: [(&str, &str); 8] = [
    ("", "%"),
    ("", " %"),
    ("p", ""),
    ("P", ""),
    ("n", ""),
    ("N", ""),
    ("0.", ""),
    ("", ""),
];

fn side((before, after): (&str, &str), tape: &mut Tape) -> String {
    let number = match tape.up_to(7) {
        0..3 => tape.up_to(101).to_string(),
        3 => format!("0{}.{}00", tape.up_to(60), tape.word()),
        4 => format!(".{}", tape.word()),
        5 => format!("{}.", tape.up_to(101)),
        // Long, yet with lowest terms on either side of what fits.
        6 => format!("{:.45}", 0.5_f64.powi(tape.up_to(34) as i32)),
        _ => (tape.bytes(16) >> tape.up_to(127)).to_string(),
    };
    format!("{before}{number}{after}")
}

fn has_spelling(ratio: Ratio) -> bool {
    ratio.probability().is_ok() && digits_end(ratio)
}

fn digits_end(Ratio(numerator, denominator): Ratio) -> bool {
    denominator != 0 && (oracle::fraction(numerator, denominator) * oracle::ten_to(32)).is_integer()
}

trait Parameter: FromStr<Err = ParseError> + Display + Debug + PartialEq + Copy {}

impl<P: FromStr<Err = ParseError> + Display + Debug + PartialEq + Copy> Parameter for P {}

fn check_parsed<P: Parameter>(text: &str, wanted: Option<P>) {
    let found = text.parse::<P>();
    assert_eq!(found.ok(), wanted, "{text:?}");
    match found {
        Ok(parameter) => check_printed(parameter, true),
        Err(error) => assert_ne!(error.to_string(), ""),
    }
}

/// What has no spelling must be refused, and never read as something else.
fn check_printed<P: Parameter>(parameter: P, has_spelling: bool) {
    let text = parameter.to_string();
    assert_eq!(
        text.parse().ok(),
        has_spelling.then_some(parameter),
        "{text}"
    );
}
