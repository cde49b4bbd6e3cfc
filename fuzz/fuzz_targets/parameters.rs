//! Parsing and printing cuts, probabilities and methods, against a second reading of their grammar.
#![no_main]

use libfuzzer_sys::fuzz_target;
use winsor_core::Cut;
use winsor_engine::{DataCut, number::Number};
use winsor_tests::check::{Tape, check_parameters, check_spelling};

fuzz_target!(|bytes: &[u8]| {
    check_spelling(&String::from_utf8_lossy(bytes));
    check_parameters(&mut Tape::new(bytes));
    check_data_cut(&String::from_utf8_lossy(bytes));
    // Chance would seldom find two numbers.
    const PARTS: [&str; 16] = [
        "0",
        "1",
        "2",
        "5",
        "9",
        "00",
        "37",
        "9999999999",
        ".",
        "-",
        "+",
        "e",
        "e-",
        "inf",
        ":",
        ":",
    ];
    let parts = bytes
        .iter()
        .take(12)
        .map(|byte| PARTS[usize::from(byte % 16)]);
    check_fixed(&String::from_iter(parts));
});

/// The engine reads what the core does, and besides only fixed limits. What it prints reads back.
fn check_data_cut(text: &str) -> Option<[Number; 2]> {
    let cut = text.parse::<DataCut>().ok();
    let unfixed = cut.filter(|own| own.fixed().is_none());
    assert_eq!(unfixed.map(|own| own.cut), text.parse::<Cut>().ok());
    let limits = cut?.fixed()?.map(Number::from);
    let again = cut?.to_string().parse::<DataCut>().expect("it was printed");
    assert_eq!(again.fixed().map(|own| own.map(Number::from)), Some(limits));
    assert!(limits[0].compare(limits[1]).is_le());
    Some(limits)
}

/// Short numbers in order are taken, as the floats that the standard parser reads.
fn check_fixed(pair: &str) {
    let found = check_data_cut(&format!("at:{pair}")).map(|own| own.map(Number::to_f64));
    let floats = Result::<Vec<f64>, _>::from_iter(pair.split(':').map(str::parse));
    let Ok(&[low, high]) = floats.as_deref() else {
        return;
    };
    let is_plain = pair.len() <= 30 && !pair.contains('e') && low < high;
    assert!(
        found == Some([low, high]) || found.is_none() && !is_plain,
        "{pair}"
    );
}
