//! Reads a file in each of the three ways, and gives results that are easy to compare.

use std::io::Write;

use winsor_engine::Accumulator;
use winsor_io::{
    internals::{Gathered, Tuning},
    number::Number,
    table::{Error, Input, Options, Reader, Row, Selection},
};

pub fn input(file: &[u8]) -> Input<'_> {
    Input::reader("f.csv", file)
}

/// `-c` for each of the requests between bars.
pub fn select(requests: &str) -> Selection {
    requests
        .split('|')
        .filter(|request| !request.is_empty())
        .fold(Selection::new(), Selection::value)
}

pub fn gather<'a>(
    inputs: impl IntoIterator<Item = Result<Input<'a>, Error>>,
    options: &Options,
    selection: &Selection,
) -> Result<Gathered, Error> {
    winsor_io::internals::gather(inputs, options, selection, Tuning::default())
}

/// The key of each group, of a table with one key column and one value column.
pub fn keys(gathered: &mut Gathered) -> Vec<String> {
    let groups = gathered.take_samples();
    groups
        .map(|(group, ..)| gathered.key(group).collect())
        .collect()
}

pub fn gathered(
    file: impl AsRef<[u8]>,
    options: &Options,
    selection: &Selection,
) -> Result<Gathered, Error> {
    gather([Ok(input(file.as_ref()))], options, selection)
}

pub fn notes(gathered: &Gathered) -> String {
    gathered
        .notes
        .iter()
        .map(|note| format!("{note}\n"))
        .collect()
}

/// The samples as plain decimals, then `_` for each missing value.
pub fn shown(samples: &Accumulator) -> Vec<String> {
    let text = |number| match number {
        Number::Exact(decimal) => decimal.normalized().to_string(),
        _ => format!("{:e}", number.to_f64()),
    };
    let missing = (0..samples.missing).map(|_| "_".to_owned());
    (samples.list)
        .numbers()
        .map(Number::from)
        .map(text)
        .chain(missing)
        .collect()
}

/// The values row by row, with `_` for a missing one and `?` for a skipped one.
pub fn rows(reader: Result<Reader<'_>, Error>) -> Result<Vec<Vec<String>>, Error> {
    let (mut reader, mut row, mut rows) = (reader?, Row::new(), Vec::new());
    while reader.read_row(&mut row)? {
        let cell = |nth| match row.value(nth) {
            Some(Number::Exact(decimal)) => decimal.normalized().to_string(),
            Some(number) => number.to_string(),
            None => if row.is_bad(nth) { "?" } else { "_" }.to_owned(),
        };
        rows.push((0..reader.values().len()).map(cell).collect());
    }
    Ok(rows)
}

fn joined(rows: &[Vec<String>]) -> String {
    rows.iter()
        .map(|row| row.join("|"))
        .collect::<Vec<_>>()
        .join(" ")
}

/// What the streaming reader gives.
pub fn streamed(
    file: impl AsRef<[u8]>,
    options: &Options,
    selection: &Selection,
) -> Result<String, Error> {
    rows(Reader::new(input(file.as_ref()), options, selection)).map(|rows| joined(&rows))
}

/// What the whole-file reader gives, once `gather` has been seen to agree with it.
#[track_caller]
pub fn read(
    file: impl AsRef<[u8]>,
    options: &Options,
    selection: &Selection,
) -> Result<String, Error> {
    let whole = rows(Reader::whole(input(file.as_ref()), options, selection));
    match (&whole, gathered(&file, options, selection)) {
        (Ok(rows), Ok(mut gathered)) => {
            let columns: Vec<_> = gathered.take_samples().collect();
            for nth in 0..gathered.value_names.len() {
                let mut expected: Vec<_> = rows
                    .iter()
                    .map(|row| row[nth].clone())
                    .filter(|cell| cell != "?")
                    .collect();
                let mut found: Vec<_> = columns
                    .iter()
                    .filter(|column| column.1 == nth)
                    .flat_map(|column| shown(&column.2))
                    .collect();
                expected.sort();
                found.sort();
                assert_eq!(found, expected, "gather and the reader differ");
            }
        }
        (whole, gathered) => assert_eq!(
            whole.as_ref().err().map(Error::to_string),
            gathered.err().map(|error| error.to_string())
        ),
    }
    whole.map(|rows| joined(&rows))
}

/// Checks that each `(file, requests, values)` is read so, with no options, by every reader.
#[track_caller]
pub fn assert_reads(cases: &[(&str, &str, &str)]) {
    let mut wrong = Vec::new();
    for &(file, requests, expected) in cases {
        let (options, selection) = (Options::new(), select(requests));
        for found in [
            read(file, &options, &selection),
            streamed(file, &options, &selection),
        ] {
            let found = found.unwrap_or_else(|error| error.to_string());
            if found != expected {
                wrong.push(format!(
                    "{file:?} with {requests:?}\n  gives {found}\n    not {expected}"
                ));
                break;
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

pub fn encoded(text: &str, label: &str) -> Vec<u8> {
    match label {
        "utf-16le" => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        "utf-16be" => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => encoding_rs::Encoding::for_label(label.as_bytes())
            .unwrap()
            .encode(text)
            .0
            .into_owned(),
    }
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}
