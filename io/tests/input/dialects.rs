//! One table, written in many dialects, has one reading.

use proptest::{prelude::*, sample::select as one_of, test_runner::RngSeed};
use winsor_io::{
    number::Decimal,
    table::{Options, Reader, Row},
};

use crate::{
    rewriting::rewritten,
    support::{encoded, gathered, gzip, input, keys, read, select, streamed},
};

const NAMES: [&str; 4] = ["place", "temp", "note", "flow"];
const PLACES: [&str; 6] = ["A1", "Köln", "New York", "Bonn, DE", "a;b|c", "say \"hi\""];
const NOTES: [&str; 5] = ["ok", "two words", "5\" pipe", "first\nsecond", "a\tb"];
const TITLES: [&[&str]; 6] = [
    &[],
    &["Logger 7"],
    &["# exported, with care", "# units; SI"],
    &["The temp and flow of 2 places, hourly.", ""],
    &["lat~lon~height", "50~8~112", ""],
    &["Station~Bonn", "Height~112", "~"],
];

pub fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

#[derive(Clone, Debug)]
struct Reading {
    place: &'static str,
    note: &'static str,
    /// In hundredths, so that no cell can be read in two ways.
    values: [Option<i32>; 2],
}

#[derive(Clone, Debug)]
struct Dialect {
    delimiter: &'static str,
    ending: &'static str,
    encoding: (&'static str, &'static str),
    title: &'static [&'static str],
    missing: &'static str,
    decimal_comma: bool,
    grouped: bool,
    quote_all: bool,
    padded: bool,
    units: bool,
    trailing_delimiter: bool,
    blank_rows: bool,
    shouting: bool,
    compressed: bool,
}

impl Dialect {
    fn number(&self, value: Option<i32>) -> String {
        let Some(value) = value else {
            return self.missing.to_owned();
        };
        let (mark, group) = if self.decimal_comma {
            (',', '.')
        } else {
            ('.', ',')
        };
        let (sign, whole, cents) = (
            if value < 0 { "-" } else { "" },
            value.abs() / 100,
            value.abs() % 100,
        );
        if self.grouped && whole >= 1000 {
            format!(
                "{sign}{}{group}{:03}{mark}{cents:02}",
                whole / 1000,
                whole % 1000
            )
        } else {
            format!("{sign}{whole}{mark}{cents:02}")
        }
    }

    fn line(&self, cells: &[&str]) -> String {
        let field = |text: &&str| {
            let splits = text.contains(self.delimiter)
                || self.delimiter == " " && (text.is_empty() || text.contains('\t'));
            let text = if self.quote_all || splits || text.contains('\n') {
                format!("\"{}\"", text.replace('"', "\"\""))
            } else {
                (*text).to_owned()
            };
            if self.padded {
                format!("  {text} ")
            } else {
                text
            }
        };
        cells
            .iter()
            .map(field)
            .collect::<Vec<_>>()
            .join(self.delimiter)
    }

    fn write(&self, table: &[Reading]) -> Vec<u8> {
        let mut lines: Vec<_> = self
            .title
            .iter()
            .map(|line| line.replace('~', self.delimiter))
            .collect();
        let header = self.line(&NAMES);
        lines.push(if self.shouting {
            header.to_uppercase()
        } else {
            header
        });
        lines.extend(self.units.then(|| self.line(&["", "°C", "", "l/s"])));
        for Reading {
            place,
            note,
            values,
        } in table
        {
            let line = self.line(&[
                place,
                &self.number(values[0]),
                note,
                &self.number(values[1]),
            ]);
            lines.push(if self.trailing_delimiter {
                line + self.delimiter
            } else {
                line
            });
            lines.extend(self.blank_rows.then(|| self.delimiter.repeat(3)));
        }
        let (bom, label) = self.encoding;
        encoded(
            &format!("{bom}{}{}", lines.join(self.ending), self.ending),
            label,
        )
    }
}

fn dialect() -> impl Strategy<Value = Dialect> {
    let encodings = &[
        ("", "utf-8"),
        ("\u{feff}", "utf-8"),
        ("\u{feff}", "utf-16le"),
        ("\u{feff}", "utf-16be"),
        ("", "windows-1252"),
    ];
    let choices = (
        one_of(&[",", ";", "\t", "|", " "]),
        one_of(&["\n", "\r\n", "\r"]),
        one_of(encodings),
        one_of(&TITLES),
        one_of(&["", "NA", "#N/A", "--", "null"]),
        any::<[bool; 9]>(),
    );
    choices.prop_map(|(delimiter, ending, encoding, title, missing, flags)| {
        let [
            decimal_comma,
            grouped,
            quote_all,
            padded,
            units,
            trailing_delimiter,
            blank_rows,
            shouting,
            compressed,
        ] = flags;
        Dialect {
            delimiter,
            ending,
            encoding,
            title,
            missing,
            decimal_comma,
            grouped,
            quote_all,
            padded,
            units,
            trailing_delimiter,
            blank_rows,
            shouting,
            compressed,
        }
    })
}

fn table() -> impl Strategy<Value = Vec<Reading>> {
    let value = || prop::option::weighted(0.8, -300_000..300_000);
    let reading =
        (one_of(&PLACES), one_of(&NOTES), [value(), value()]).prop_map(|(place, note, values)| {
            Reading {
                place,
                note,
                values,
            }
        });
    // Without names, only its numbers can show where a table is.
    let has_numbers = |table: &Vec<Reading>| {
        (0..2).all(|nth| table.iter().filter(|row| row.values[nth].is_some()).count() >= 3)
    };
    prop::collection::vec(reading, 4..12).prop_filter("too few numbers", has_numbers)
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn every_dialect_gives_one_answer(table in table(), dialect in dialect()) {
        let show = |value: Option<i32>| value.map_or("_".to_owned(), |value| Decimal::new(value.into(), -2).normalized().to_string());
        let expected: Vec<_> = table.iter().map(|row| row.values.map(show).join("|")).collect();
        let mut places: Vec<&str> = Vec::new();
        for row in &table {
            places.extend((!places.contains(&row.place)).then_some(row.place));
        }

        let text = dialect.write(&table);
        let file = if dialect.compressed { gzip(&text) } else { text.clone() };
        let options = Options::new();
        for selection in [select("temp|flow").key("place"), select("2|4").key("1"), select("")] {
            for found in [read(&file, &options, &selection), streamed(&file, &options, &selection)] {
                prop_assert_eq!(found.map_err(|error| error.to_string()), Ok(expected.join(" ")), "{:?} in\n{}", selection, String::from_utf8_lossy(&text));
            }
        }
        let mut groups = gathered(&file, &options, &select("temp").key("place")).unwrap();
        prop_assert_eq!(keys(&mut groups), places);
        prop_assert_eq!(rewritten("clip -c temp --cut n0", &file), text);
    }

    #[test]
    fn what_the_csv_crate_writes_comes_through(texts in prop::collection::vec("[a,;\"\r\n #é]{0,90}", 1..6), quote_all: bool) {
        let style = if quote_all { csv::QuoteStyle::Always } else { csv::QuoteStyle::NonNumeric };
        let mut writer = csv::WriterBuilder::new().quote_style(style).from_writer(b"v,text\n".to_vec());
        texts.iter().for_each(|text| writer.write_record(["1", text]).unwrap());
        let file = writer.into_inner().unwrap();

        let mut reader = Reader::new(input(&file), &Options::new(), &select("v")).unwrap();
        let (mut row, mut found) = (Row::new(), Vec::new());
        while reader.read_row(&mut row).unwrap() {
            found.push(row.text(1).into_owned());
        }
        prop_assert_eq!(found, texts);
    }
}
