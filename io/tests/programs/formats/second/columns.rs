//! Draws a table, writes it as Parquet, and compares what is read with what was drawn. The fuzz
//! targets use this too.

use std::sync::Arc;

use parquet::basic::Encoding;
use parquet::data_type::{ByteArrayType, DataType, DoubleType, FloatType, Int64Type};
use parquet::file::properties::{EnabledStatistics, WriterProperties, WriterVersion};
use parquet::file::writer::{SerializedFileWriter, SerializedRowGroupWriter};
use parquet::schema::parser::parse_message_type;
use winsor_io::number::{DecimalMark, Number};
use winsor_io::table::{Error, Input, Options, Reader, Selection};

const SCHEMA: &str = "message table {
    optional binary k (STRING); optional double v; optional float w; optional int64 d (DECIMAL(18, 3));
}";
const PIECES: [&str; 12] = [
    "a",
    "é",
    "語",
    " ",
    ",",
    ";",
    "\"",
    "\n",
    "\r",
    "#",
    "=",
    "0123456789",
];

/// The columns `k`, `v`, `w` and `d`. The last is in thousandths.
#[derive(Clone, Default)]
pub struct Row(
    pub Option<String>,
    pub Option<f64>,
    pub Option<f32>,
    pub Option<i64>,
);

/// How rows are laid out in a file.
#[derive(Clone, Copy)]
pub struct Layout {
    pub group_rows: usize,
    pub page_rows: usize,
    /// A column whose dictionary grows past this goes on without one.
    pub dictionary_bytes: usize,
    /// The second version of pages, with its encodings.
    pub is_new: bool,
}

pub fn write(rows: &[Row], layout: Layout) -> Vec<u8> {
    let mut properties = WriterProperties::builder()
        .set_statistics_enabled(EnabledStatistics::Chunk)
        .set_write_batch_size(layout.page_rows)
        .set_data_page_row_count_limit(layout.page_rows)
        .set_dictionary_enabled(layout.dictionary_bytes > 0)
        .set_dictionary_page_size_limit(layout.dictionary_bytes);
    if layout.is_new {
        properties = properties
            .set_writer_version(WriterVersion::PARQUET_2_0)
            .set_column_encoding("v".into(), Encoding::BYTE_STREAM_SPLIT);
    }
    let schema = Arc::new(parse_message_type(SCHEMA).unwrap());
    let mut file =
        SerializedFileWriter::new(Vec::new(), schema, Arc::new(properties.build())).unwrap();
    for rows in rows.chunks(layout.group_rows) {
        let mut group = file.next_row_group().unwrap();
        add::<ByteArrayType>(&mut group, rows, |row| row.0.as_deref().map(Into::into));
        add::<DoubleType>(&mut group, rows, |row| row.1);
        add::<FloatType>(&mut group, rows, |row| row.2);
        add::<Int64Type>(&mut group, rows, |row| row.3);
        group.close().unwrap();
    }
    file.into_inner().unwrap()
}

fn add<T: DataType>(
    group: &mut SerializedRowGroupWriter<'_, Vec<u8>>,
    rows: &[Row],
    cell: impl Fn(&Row) -> Option<T::T>,
) {
    let values = Vec::from_iter(rows.iter().filter_map(&cell));
    let levels = Vec::from_iter(rows.iter().map(|row| i16::from(cell(row).is_some())));
    let mut column = group.next_column().unwrap().unwrap();
    (column
        .typed::<T>()
        .write_batch(&values, Some(&levels), None))
    .unwrap();
    column.close().unwrap();
}

/// The line, the text and the key of `k`, and the numbers, for each row.
type Table = Vec<(u64, String, String, [Option<Number>; 3])>;

/// `up_to` gives a number from 0 to its argument.
pub fn check(up_to: &mut impl FnMut(usize) -> usize) {
    let layout = Layout {
        group_rows: 1 + up_to(200),
        page_rows: 1 + up_to(50),
        dictionary_bytes: [0, 20, 1000][up_to(2)],
        is_new: up_to(1) == 1,
    };
    let mark = [None, Some(DecimalMark::Point), Some(DecimalMark::Comma)][up_to(2)];
    let options = mark.into_iter().fold(Options::new(), Options::decimal_mark);
    let (count, damage) = (up_to(255), [(); 6].map(|()| up_to(255)));
    let drawn = Vec::from_iter((0..=up_to(12)).map(|_| row(up_to)));
    let rows = Vec::from_iter(drawn.iter().cycle().take(count).cloned());
    let is_filled = |(Row(k, v, w, d), _): &(&Row, u64)| {
        !k.as_deref().unwrap_or("").trim().is_empty() || v.is_some() || w.is_some() || d.is_some()
    };
    let expected = rows
        .iter()
        .zip(1..)
        .filter(is_filled)
        .map(|(Row(k, v, w, d), line)| {
            let texts = [
                v.map(|v| format!("{v:e}")),
                w.map(|w| format!("{w:e}")),
                d.map(|d| format!("{d}e-3")),
            ];
            let text = k.clone().unwrap_or_default();
            let numbers = texts.map(|text| text?.parse().ok());
            (line, text.clone(), text.trim().to_owned(), numbers)
        });
    let mut file = write(&rows, layout);
    assert_eq!(read(&file, &options).unwrap(), Table::from_iter(expected));

    // These pages have no checksums, so damage may change a value, but it must cause no panic.
    for choices in damage.chunks(3) {
        let place = 5 + (choices[0] << 8 | choices[1]) % (file.len() - 5);
        file[place] = choices[2] as u8;
    }
    if let Err(error) = read(&file, &options) {
        assert_eq!(error.file(), Some("f"), "{error}");
    }
}

fn row(up_to: &mut impl FnMut(usize) -> usize) -> Row {
    let digits = (up_to(255) * 251 + up_to(255)) as i64 - 20_000;
    let float = match up_to(4) {
        // Three decimals look like grouped thousands.
        0 => digits as f64 / 1000.0,
        1 => digits as f64 / 10_f64.powi(up_to(10) as i32),
        2 => digits as f64 / 7.0,
        3 => digits as f64 * 10_f64.powi(up_to(50) as i32 - 25),
        _ => digits as f64,
    };
    let text = String::from_iter((0..up_to(3)).map(|_| PIECES[up_to(PIECES.len() - 1)]));
    let nulls = up_to(15) & up_to(15);
    let has = |column: usize| nulls >> column & 1 == 0;
    Row(
        has(0).then_some(text),
        has(1).then_some(float),
        // Where two shortest decimals are equally near, either is right, so this avoids such ties.
        has(2).then_some((digits % 1000) as f32 / [1.0, 7.0, 100.0, 1e9][up_to(3)]),
        has(3).then_some(digits),
    )
}

fn read(file: &[u8], options: &Options) -> Result<Table, Error> {
    let selection = Selection::new().key("k").value("v").value("w").value("d");
    let mut reader = Reader::whole(Input::reader("f", file), options, &selection)?;
    let rows = reader.rows().map(|row| {
        let row = row?;
        let numbers = [0, 1, 2].map(|nth| row.value(nth));
        Ok((
            row.line(),
            row.text(0).into_owned(),
            row.key(0).into_owned(),
            numbers,
        ))
    });
    rows.collect()
}
