//! `station-mean`: one station's mean temperature, winsorized at P5 and P95.

use std::{
    io::{self, BufRead, IsTerminal, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::Parser;
use winsor_core::{Cut, Method, Prob, winsorized_mean};

use super::{
    Failure,
    failure::run_program,
    lines::Lines,
    sample::{Scaled, is_float, with_slice},
    value::Value,
};
use crate::{
    gather::Samples,
    number::Number,
    table::{self, Input, Options, Reader, Row, Selection, quoted},
};

const STATION: &str = "station_id";
const DATE: &str = "date";
const TEMPERATURE: &str = "air_temperature_c";
const LIMITS: Cut = Cut::between(Prob::percent(5), Prob::percent(95), Method::Lower);

const DETAILS: &str = "\
Reads one station id from stdin, and takes that station's non-empty temperatures, sorted as
a[0..m-1]. Each is clamped between a[floor(0.05(m-1))] and a[floor(0.95(m-1))]. Their exact mean is
printed with two decimals, halves away from zero.

Example:
  echo AB12 | station-mean";

/// Print one station's mean temperature, winsorized at the 5th and 95th percentile
#[derive(Parser)]
#[command(name = "station-mean", bin_name = "station-mean", version, after_help = DETAILS, max_term_width = 100)]
struct Args {
    /// A table with the columns station_id, date and air_temperature_c
    #[arg(default_value = "data.csv")]
    file: PathBuf,
}

/// Runs the program with the arguments and streams of the process.
pub fn main() -> ExitCode {
    run_program(|Args { file }| {
        let data = Input::path(file).map_err(without_flags)?;
        if io::stdin().is_terminal() {
            let _ = write!(io::stderr(), "station id: ");
        }
        run(io::stdin().lock(), data, io::stdout(), io::stderr())
    })
}

/// Reads a station id from `request`, and writes its mean in `data` to `out`.
pub fn run(
    request: impl BufRead,
    data: Input<'_>,
    mut out: impl Write,
    mut notes: impl Write,
) -> Result<(), Failure> {
    let Some((_, station)) = Lines::new(request).next_filled()? else {
        return Err(Failure::Data(
            "no station id on stdin; try: echo AB12 | station-mean".to_owned(),
        ));
    };
    let mut samples = temperatures(&station, data, &mut notes)?;
    if is_float(&mut samples) {
        let station = quoted(&station);
        return Err(Failure::Data(format!(
            "the temperatures of station {station} span too many digits for an exact mean"
        )));
    }
    let exponent = samples.exponent();
    let mean = with_slice!(samples, slice => mean(slice, exponent))?;
    writeln!(out, "{}", mean.text(Some(2)))?;
    Ok(out.flush()?)
}

fn mean<T: Scaled>(samples: &mut [T], exponent: i32) -> Result<Value, winsor_core::Error> {
    Ok(T::location(winsorized_mean(samples, LIMITS)?, exponent))
}

/// The station's temperatures: at least one. Those of other stations are checked too.
fn temperatures(
    station: &str,
    data: Input<'_>,
    notes: &mut impl Write,
) -> Result<Samples, Failure> {
    let file = data.name().to_owned();
    let selection = Selection::new().value(TEMPERATURE).key(STATION);
    let mut reader = Reader::new(data, &Options::new().skip_units_rows(false), &selection)
        .map_err(without_flags)?;
    if !reader
        .names()
        .iter()
        .any(|name| name.eq_ignore_ascii_case(DATE))
    {
        return Err(Failure::Data(format!(
            "{file}: the header has no column \"{DATE}\""
        )));
    }
    let (mut row, mut samples, mut lookalike) = (Row::new(), Samples::new(), None);
    while reader.read_row(&mut row).map_err(without_flags)? {
        let id = row.key(0);
        match row.value(0) {
            Some(infinite @ Number::Infinite { .. }) => {
                let place = format!("{file}, line {}, column {TEMPERATURE}", row.line());
                return Err(Failure::Data(format!(
                    "{place}: \"{infinite}\" is not a temperature"
                )));
            }
            Some(number) if id == station => samples.push(number),
            None if id == station => samples.push_missing(),
            _ if id.eq_ignore_ascii_case(station) => lookalike = Some(id.into_owned()),
            _ => {}
        }
    }
    for note in reader.take_notes() {
        let label = if note.is_warning() { "warning" } else { "note" };
        let _ = writeln!(notes, "{label}: {note:#}");
    }
    let station = quoted(station);
    Err(Failure::Data(
        match (samples.len(), samples.missing(), lookalike) {
            (1.., ..) => return Ok(samples),
            (_, 1.., _) => {
                format!("station {station} has no temperatures in {file}: all its cells are empty")
            }
            (.., Some(id)) => format!(
                "station {station} is not in {file} (did you mean {}?)",
                quoted(&id)
            ),
            _ => format!("station {station} is not in {file}"),
        },
    ))
}

/// The reader's advice names flags that only `winsor` has.
fn without_flags(error: table::Error) -> Failure {
    Failure::Data(format!("{error:#}"))
}
