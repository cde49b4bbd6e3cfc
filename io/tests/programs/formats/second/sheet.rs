//! Draws a sheet, writes it as a workbook, and compares what is read with what was drawn.

use winsor_io::number::{DecimalMark, Number};
use winsor_io::table::{Error, Input, Options, Reader, Selection};

use super::books::{Cell, FORMATS, Rows};

/// Each with its text.
const TIMES: [(f64, &str, &str); 4] = [
    (45725.0, "2025-03-09", "2025-03-09"),
    (45725.34375, "2025-03-09T08:15:00", "2025-03-09T08:15:00"),
    (36585.0, "2000-02-29", "2000-02-29"),
    (62.35 / 86400.0, "PT00H01M02.35S", "00:01:02.350"),
];
const PIECES: [&str; 14] = [
    "a", "é", "語", " ", ",", ";", "\"", "\n", "\r", "\t", "#", "=", "1", "<&",
];

/// The line, the value of the first column and the texts of the others, for each row.
type Table = Vec<(u64, Option<Number>, Vec<String>)>;

/// `up_to` gives a number from 0 to its argument.
pub fn check(up_to: &mut impl FnMut(usize) -> usize) {
    let (format, width) = (FORMATS[up_to(2)], 1 + up_to(3));
    let mark = [None, Some(DecimalMark::Point), Some(DecimalMark::Comma)][up_to(2)];
    let mut rows: Rows = vec![Vec::new(); up_to(2)];
    rows.push(Vec::from_iter(
        (0..=width).map(|nth| Cell::Text(format!("c{nth}"))),
    ));
    let options = Options::new().header_line(rows.len() as u64);
    let options = mark.into_iter().fold(options, Options::decimal_mark);
    let mut expected = Table::new();
    for _ in 0..=up_to(5) {
        let number = float(up_to);
        let (cells, texts): (Vec<_>, Vec<_>) = (0..width).map(|_| cell(up_to)).unzip();
        for _ in 0..=up_to(1) {
            rows.push([vec![Cell::Number(number)], cells.clone()].concat());
            expected.push((
                rows.len() as u64,
                format!("{number:e}").parse().ok(),
                texts.clone(),
            ));
        }
        rows.extend(vec![Vec::new(); up_to(2)]);
    }
    (0..width).for_each(|column| show_midnights(&mut expected, column));
    let mut parts = format.parts(&[
        ("Cover", vec![vec![Cell::Text("Read me".into())]]),
        ("Data", rows),
    ]);
    let mut file = format.pack(&parts);
    assert_eq!(read(&file, &options).unwrap(), expected, "{format:?}");

    // An archive has checksums, so damage never changes what is read. `.xls` has none.
    damage(&mut file[4..], up_to);
    if let (Ok(table), true) = (read(&file, &options), file.starts_with(b"PK")) {
        assert_eq!(table, expected, "{format:?}");
    }
    // A faulty writer may have meant anything, but the reading must end without a panic.
    let nth = parts.len() - 1 - up_to(parts.len() - 1);
    damage(&mut parts[nth].1, up_to);
    let length = parts[nth].1.len();
    parts[nth]
        .1
        .truncate(length - up_to(1) * place(length, up_to));
    if let Err(error) = read(&format.pack(&parts), &options) {
        assert!(
            error.file().is_some_and(|name| name.starts_with("book")),
            "{error}"
        );
    }
}

/// Where at least half of a column's dates have a clock, all do.
fn show_midnights(table: &mut Table, column: usize) {
    let texts = table.iter_mut().map(|(.., texts)| &mut texts[column]);
    let dates = texts.filter(|text| text.starts_with("20"));
    let (clocks, days): (Vec<_>, Vec<_>) = dates.partition(|text| text.contains('T'));
    if clocks.len() >= days.len() {
        days.into_iter().for_each(|day| day.push_str("T00:00:00"));
    }
}

fn float(up_to: &mut impl FnMut(usize) -> usize) -> f64 {
    let digits = (up_to(255) * 251 + up_to(255)) as f64 - 20_000.0;
    match up_to(3) {
        // Three decimals look like grouped thousands.
        0 | 1 => digits / 1000.0,
        2 => digits / 7.0,
        _ => digits * 10_f64.powi(up_to(200) as i32 - 100),
    }
}

/// A cell, and its text.
fn cell(up_to: &mut impl FnMut(usize) -> usize) -> (Cell, String) {
    match up_to(7) {
        0 => (Cell::Empty, String::new()),
        1 => (Cell::Truth(true), "TRUE".into()),
        2 => (Cell::Error("#DIV/0!", 7), "#DIV/0!".into()),
        3 => (Cell::Number(-12.0), "-12".into()),
        4 => {
            let (days, stored, text) = TIMES[up_to(TIMES.len() - 1)];
            (Cell::Time(days, stored), text.into())
        }
        _ => {
            let text = String::from_iter((0..=up_to(6)).map(|_| PIECES[up_to(PIECES.len() - 1)]));
            (Cell::Text(text.clone()), text)
        }
    }
}

fn place(length: usize, up_to: &mut impl FnMut(usize) -> usize) -> usize {
    (up_to(255) << 8 | up_to(255)) % length
}

fn damage(bytes: &mut [u8], up_to: &mut impl FnMut(usize) -> usize) {
    for _ in 0..=up_to(3) {
        bytes[place(bytes.len(), up_to)] = up_to(255) as u8;
    }
}

fn read(file: &[u8], options: &Options) -> Result<Table, Error> {
    let mut reader = Reader::new(
        Input::reader("book", file),
        options,
        &Selection::new().value("c0"),
    )?;
    let rows = reader.rows().map(|row| {
        let row = row?;
        let texts = (1..row.len()).map(|index| row.text(index).into_owned());
        Ok((row.line(), row.value(0), texts.collect()))
    });
    rows.collect()
}
