//! The `olympia` program against a naive solution of its task.
#![no_main]

use libfuzzer_sys::fuzz_target;
use num_rational::BigRational;
use winsor_core::Rounding;
use winsor_io::cli::olympia;
use winsor_tests::check::Tape;
use winsor_tests::oracle::{Digits, fraction, print_decimal, read_decimal};

fuzz_target!(|bytes: &[u8]| {
    let input = input(&mut Tape::new(bytes));
    let (mut out, mut notes) = (Vec::new(), Vec::new());
    let outcome = olympia::run(input.as_bytes(), &mut out, &mut notes);

    let wanted = solve(&input);
    assert_eq!(String::from_utf8(out).unwrap(), wanted.scores, "{input:?}");
    assert_eq!(
        String::from_utf8(notes).unwrap().lines().count(),
        wanted.warnings,
        "{input:?}"
    );
    let place = outcome
        .err()
        .map(|failure| failure.to_string().split(':').next().unwrap().to_owned());
    assert_eq!(
        place,
        wanted.bad_line.map(|line| format!("line {line}")),
        "{input:?}"
    );
});

fn input(tape: &mut Tape) -> String {
    let mut text = String::new();
    while !tape.is_spent() {
        let count = if tape.one_in(16) { tape.up_to(7) } else { 6 };
        for _ in 0..count {
            text += &mark(tape);
            text += tape.pick(&[" ", " ", "  ", "\t"]);
        }
        if count > 0 && tape.one_in(2) {
            text.pop();
        }
        text += tape.pick(&["\n", "\r\n", "\n\n", "\n \n"]);
    }
    // The last line need not end.
    if text.len().is_multiple_of(2) {
        text.pop();
    }
    text
}

/// Marks keep to 36 digits between them, beyond which the program may turn to floats.
fn mark(tape: &mut Tape) -> String {
    match tape.up_to(127) {
        0..64 => tape.up_to(10).to_string(),
        64..96 => format!("{}.{}", tape.up_to(9), tape.up_to(255)),
        96..112 => tape
            .pick(&[
                "0.0", "-0", "+7", ".5", "5.", "010", "10.00", "1e1", "25E-1",
            ])
            .to_owned(),
        112..120 => format!("{}.{:018}", tape.up_to(10), tape.bytes(7)),
        120..127 => ((tape.bytes(7) as i64 - (1 << 55)) >> tape.up_to(55)).to_string(),
        _ => tape
            .pick(&["x", "-", ".", "1..2", "1e", "NaN", "7,5", "1O"])
            .to_owned(),
    }
}

#[derive(Default)]
struct Solution {
    scores: String,
    warnings: usize,
    bad_line: Option<usize>,
}

fn solve(input: &str) -> Solution {
    let mut solution = Solution::default();
    for (line, text) in (1..)
        .zip(input.lines())
        .filter(|(_, text)| !text.trim().is_empty())
    {
        let marks: Option<Vec<BigRational>> = text.split_whitespace().map(read_decimal).collect();
        let Some(mut marks) = marks.filter(|marks| marks.len() == 6) else {
            solution.bad_line = Some(line);
            break;
        };
        let (zero, ten) = (fraction(0, 1), fraction(10, 1));
        if marks.iter().all(|mark| *mark == zero) {
            break;
        }
        solution.warnings += marks
            .iter()
            .filter(|&mark| *mark < zero || *mark > ten)
            .count();
        marks.sort();
        let mean = marks[1..5].iter().sum::<BigRational>() / fraction(4, 1);
        solution.scores += &print_decimal(&mean, Digits::Significant(100), Rounding::Floor);
        solution.scores.push('\n');
    }
    solution
}
