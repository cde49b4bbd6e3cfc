//! `station-mean`: one station's mean temperature, winsorized at P5 and P95.

use std::{
    convert::identity,
    io::{self, BufRead, IsTerminal, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::Parser;
use winsor_core::Method;

use super::{Failure, failure::run_program, lines::StdinLines, source, source::PortFlags};
use crate::group::{Step, Tuning, Work, for_each_batch};
use crate::number::Packed;
use crate::output::{Target, escaped};
use crate::table::{Error, ErrorKind, Input, Options, Selection, Table};
use crate::text::quoted;
use winsor_engine::{Column, Samples, Statistic, Value};

const STATION: &str = "station_id";
const DATE: &str = "date";
const TEMPERATURE: &str = "air_temperature_c";
const MEAN: &str = "winsor:p5:p95";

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
    run_program(identity, |Args { file }| {
        let out = Target::open(None, &[&file, Path::new("-")], None, None)?;
        let data = source::open(Some(&file), PortFlags::default()).map_err(without_flags)?;
        if io::stdin().is_terminal() {
            let _ = write!(io::stderr(), "station id: ");
        }
        run(io::stdin().lock(), data, out, io::stderr())
    })
}

/// Reads a station id from `request`, and writes its mean in `data` to `out`.
pub fn run(
    request: impl BufRead,
    data: Input<'_>,
    mut out: impl Write,
    mut notes: impl Write,
) -> Result<(), Failure> {
    let Some((_, station)) = StdinLines::new(request).next_filled()? else {
        return Err(Failure::Data(
            "no station id on stdin; try: echo AB12 | station-mean".to_owned(),
        ));
    };
    let mut samples = temperatures(&station, data, &mut notes)?;
    if samples.is_float() {
        let station = quoted(&station);
        return Err(Failure::Data(format!(
            "the temperatures of station {station} span too many digits for an exact mean"
        )));
    }
    let mut stat: Statistic = MEAN.parse().expect("it is a statistic");
    stat.set_method(Method::Lower);
    let mean = Value::or_none(samples.answer(&stat, 0))?;
    writeln!(out, "{}", mean.text(Some(2)))?;
    Ok(out.flush()?)
}

/// The station's temperatures: at least one. Those of other stations are checked too.
fn temperatures(station: &str, data: Input<'_>, notes: &mut impl Write) -> Result<Column, Failure> {
    let file = data.name().to_owned();
    let selection = Selection::new().value(TEMPERATURE).key(STATION);
    let mut options = Options::new().skip_units_rows(false);
    options.is_strict = true;
    let mut table = Table::streamed(data, &options, &selection).map_err(without_flags)?;
    if !(table.names().iter()).any(|name| name.eq_ignore_ascii_case(DATE)) {
        let message = format!("{file}: the header has no column \"{DATE}\"");
        return Err(Failure::Data(message));
    }
    let (mut samples, mut lookalike, mut later_notes) = (Column::default(), None, Vec::new());
    let mut has_missing = false;
    let add = Step::in_order(|Work { batch, .. }: &mut Work<()>| {
        for (row, cell) in batch.columns()[0].iter().enumerate() {
            let id = batch.key(row).next().unwrap_or_default();
            match cell.number() {
                Some(Packed::Float(infinite)) if infinite.is_infinite() => {
                    let (text, line) = (infinite.to_string(), batch.line(row));
                    let error = Error::about(ErrorKind::BadCell, &text, "is not a temperature");
                    return Err(error.in_file(&file).at_line(line).in_column(TEMPERATURE));
                }
                Some(number) if id == station => samples.push(number),
                None if id == station => has_missing = true,
                _ if id.eq_ignore_ascii_case(station) => lookalike = Some(id.to_owned()),
                _ => {}
            }
        }
        later_notes.append(&mut batch.notes);
        Ok(())
    });
    for_each_batch(&mut table, Tuning::default(), [add]).map_err(without_flags)?;
    for note in table.notes.iter().chain(&later_notes) {
        let label = if note.is_warning() { "warning" } else { "note" };
        let _ = writeln!(notes, "{label}: {}", escaped(&format!("{note:#}")));
    }
    let complaint = match lookalike {
        _ if !samples.is_empty() => return Ok(samples),
        _ if has_missing => format!("has no temperatures in {file}: all its cells are empty"),
        Some(id) => format!("is not in {file} (did you mean {}?)", quoted(&id)),
        None => format!("is not in {file}"),
    };
    let station = quoted(station);
    Err(Failure::Data(format!("station {station} {complaint}")))
}

/// The reader's advice names flags that only `winsor` has.
fn without_flags(error: Error) -> Failure {
    Failure::Data(format!("{error:#}"))
}
