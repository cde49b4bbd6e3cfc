//! Reads a file in each of the three ways, and gives results that are easy to compare.

use std::io::Write;

use winsor_io::{
    internals::{Gathered, Samples, Values, gather},
    number::Decimal,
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

pub fn gathered(
    file: impl AsRef<[u8]>,
    options: &Options,
    selection: &Selection,
) -> Result<Gathered, Error> {
    gather([Ok(input(file.as_ref()))], options, selection)
}

pub fn notes(gathered: &Gathered) -> String {
    gathered
        .notes()
        .iter()
        .map(|note| format!("{note}\n"))
        .collect()
}

/// The samples as plain decimals, then `_` for each missing value.
pub fn shown(samples: &mut Samples) -> Vec<String> {
    let (exponent, missing) = (samples.exponent(), samples.missing());
    let exact = |mantissa: i128| Decimal::new(mantissa, exponent).normalized().to_string();
    let mut texts: Vec<String> = match samples.values() {
        Values::I16(values) => values.iter().map(|&value| exact(value.into())).collect(),
        Values::I32(values) => values.iter().map(|&value| exact(value.into())).collect(),
        Values::I64(values) => values.iter().map(|&value| exact(value.into())).collect(),
        Values::Extended(values) => {
            let infinity = |value| {
                if value < Default::default() {
                    "-inf"
                } else {
                    "inf"
                }
            };
            values
                .iter()
                .map(|&value| value.finite().map_or(infinity(value).to_owned(), exact))
                .collect()
        }
        Values::F64(values) => values.iter().map(|value| format!("{value:e}")).collect(),
    };
    texts.extend((0..missing).map(|_| "_".to_owned()));
    texts
}

/// The values row by row, with `_` for a missing one and `?` for a skipped one.
pub fn rows(reader: Result<Reader<'_>, Error>) -> Result<Vec<Vec<String>>, Error> {
    let (mut reader, mut row, mut rows) = (reader?, Row::new(), Vec::new());
    while reader.read_row(&mut row)? {
        let cell = |nth| match row.value(nth) {
            Some(winsor_io::number::Number::Exact(decimal)) => decimal.normalized().to_string(),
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
            for nth in 0..gathered.value_names().len() {
                let mut expected: Vec<_> = rows
                    .iter()
                    .map(|row| row[nth].clone())
                    .filter(|cell| cell != "?")
                    .collect();
                let mut found: Vec<_> = gathered
                    .groups_mut()
                    .flat_map(|mut group| shown(&mut group.columns()[nth]))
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
