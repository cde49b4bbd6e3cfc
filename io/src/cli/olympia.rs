//! `olympia`: the mean of six judges' marks, without the highest and the lowest.

use std::{
    io::{self, BufRead, Write},
    path::Path,
    process::ExitCode,
};

use clap::Parser;

use super::{Failure, failure::run_program, lines::StdinLines};
use crate::number::{Decimal, Number, Packed};
use crate::output::Target;
use crate::text::quoted;
use winsor_engine::{Column, FLOAT_FALLBACK, Samples, Statistic, Value};

const SCORE: &str = "trim:n1";
const JUDGES: usize = 6;
const ZERO: Number = Number::Exact(Decimal::new(0, 0));
/// A quarter of a sum of 128-bit integers has fewer digits, so no score is ever rounded.
const ALL_DIGITS: u32 = 50;

const DETAILS: &str = "\
Each line of stdin holds six marks out of ten, separated by spaces. Its score is the exact mean of
the four that remain without one highest and one lowest. Six zeros or the end of the input stop the
program. A mark outside 0 to 10 is scored, with a warning.

Example:
  echo 8 8 6 4 4 3 | olympia";

/// Print the score that six judges give, for each line of stdin
#[derive(Parser)]
#[command(name = "olympia", bin_name = "olympia", version, after_help = DETAILS, max_term_width = 100)]
struct Args {}

/// Runs the program with the arguments and streams of the process.
pub fn main() -> ExitCode {
    run_program(std::convert::identity, |Args {}| {
        let out = Target::open(None, &[Path::new("-")], None, None)?;
        run(io::stdin().lock(), out, io::stderr())
    })
}

/// Writes the score of each line of `input` to `out`, up to the first bad line.
pub fn run(input: impl BufRead, mut out: impl Write, mut notes: impl Write) -> Result<(), Failure> {
    let (mut lines, mut samples) = (StdinLines::new(input), Column::default());
    let stat: Statistic = SCORE.parse().expect("it is a statistic");
    while let Some((line, text)) = lines.next_filled()? {
        let failure = |complaint| Failure::Data(format!("line {line}: {complaint}"));
        let marks = marks(&text).map_err(failure)?;
        if marks.iter().all(|&mark| mark == ZERO) {
            break;
        }
        samples.replace(Vec::from_iter(marks.iter().map(|&mark| Packed::from(mark))).iter());
        for mark in marks.into_iter().filter(|&mark| !is_out_of_ten(mark)) {
            let warning = format!("line {line}: the mark {mark} is outside 0 to 10");
            let _ = writeln!(notes, "warning: {warning}");
        }
        if samples.is_float() {
            let _ = writeln!(notes, "note: line {line}: {FLOAT_FALLBACK}");
        }
        let score = Value::or_none(samples.answer(&stat, 0))?;
        if matches!(score, Value::None) {
            let complaint = "both infinities count, so there is no score";
            return Err(failure(complaint.to_owned()));
        }
        let exact = (score.to_fraction()).map(|(exact, power)| exact.decimal().times_ten_to(power));
        match exact {
            Some(exact) => writeln!(out, "{}", exact.significant(ALL_DIGITS))?,
            None => writeln!(out, "{}", score.text(None))?,
        }
        if lines.is_drained() {
            out.flush()?;
        }
    }
    Ok(out.flush()?)
}

fn marks(line: &str) -> Result<Vec<Number>, String> {
    let count = line.split_whitespace().count();
    if count != JUDGES {
        return Err(format!(
            "expected {JUDGES} marks separated by spaces, but {} has {count}",
            quoted(line)
        ));
    }
    let mark = |word: &str| {
        word.parse()
            .map_err(|error| format!("{} is {error}", quoted(word)))
    };
    line.split_whitespace().map(mark).collect()
}

fn is_out_of_ten(mark: Number) -> bool {
    match mark {
        // Ten is too large to scale only where the mark is less.
        Number::Exact(mark) if mark.exponent() <= 0 => {
            let ten = Decimal::new(10, 0).scaled_to(mark.exponent());
            (0..=ten.unwrap_or(i128::MAX)).contains(&mark.mantissa())
        }
        _ => (0.0..=10.0).contains(&mark.to_f64()),
    }
}
