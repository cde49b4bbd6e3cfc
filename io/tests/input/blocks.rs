//! The scan, the threads and any size of block, against the parser alone.

use std::io::{self, Read};

use proptest::{prelude::*, sample::select};
use winsor_io::{
    internals::{Tuning, gather},
    table::{Input, Options, Selection},
};

use crate::{dialects::config, support::gathered};

/// Everything that a caller can see: groups, samples in their order, notes, or the error.
fn outcome(file: &[u8], options: &Options, selection: &Selection, tuning: Tuning) -> String {
    let found = gather([Ok(Input::reader("f", file))], options, selection, tuning);
    format!("{found:?}")
}

/// Says whether the file could be read.
fn assert_same(
    file: &[u8],
    options: &Options,
    selection: &Selection,
    sizes: impl Iterator<Item = usize>,
) -> bool {
    let plain = Tuning {
        block_bytes: file.len() + 1,
        threads: 1,
        scans: false,
    };
    let expected = outcome(file, options, selection, plain);
    for block_bytes in sizes.chain([file.len() + 1]) {
        let tuning = Tuning {
            block_bytes,
            threads: 1 + (block_bytes + 1) % 3,
            scans: true,
        };
        assert_eq!(
            outcome(file, options, selection, tuning),
            expected,
            "{tuning:?} on \"{}\"",
            file.escape_ascii()
        );
    }
    expected.starts_with("Ok")
}

fn selections() -> [Selection; 4] {
    let v = || Selection::new().value("v");
    [
        v(),
        v().key("id"),
        v().filter("id", "a"),
        Selection::new().key("id"),
    ]
}

#[test]
fn a_block_may_end_at_any_byte() {
    let files: [&[u8]; 9] = [
        b"id,v,w\na,1,\n\"b\nb,x,7\n\",2.50,\n\"c,\"\"\",-3,4\n,,\na,,x\nb,1e2,5",
        b"id;v\r\n;C\r\na;1.000\r\nb;\"2.500\"\r\n\xe9;NA\r\n\r\nb;1.002,5\r\na;3.000\r\n",
        b"id,w,v\nTS,RN,\n,Avg,\na,1,1\ra,2,2\n# note\nid,w,v\nb,3,3\nLast,6,6\n",
        b"v\n1\n\n\n2\n\"\"\n3,5\n\n\n",
        b"id v\na 1\n\"b c\"  2\n\na 3 4\nb 5\n",
        b"id,v\na,1\na,2\na,3\nb,\"open\na,4\nb,\"5\"\na,1O\n",
        b"id,v\na,1,\nb,2,\n\"a\nb\",3,\nb,4,5\n",
        b"id,v\na,\"1,234\"\nb,\"0,5\"\na,99999999999999999999\na,inf\nb,1e-30\n",
        b"id;v;;remarks\na;1;;x\nb;2\na;3;4\n",
    ];
    for file in files {
        let mut is_read = false;
        for options in [Options::new(), Options::new().skip_bad(true).missing("2.5")] {
            for selection in selections() {
                is_read |= assert_same(file, &options, &selection, 1..=file.len());
            }
        }
        assert!(is_read, "{}", file.escape_ascii());
    }
}

#[test]
fn a_long_file_with_many_groups_reads_the_same() {
    let mut file = String::from("id,v,w\n");
    for row in 0..12_000 {
        let (id, v) = (row * 7919 % 9001, f64::from(row % 701 - 300) / 8.0);
        file += &match (row / 1500, row % 997) {
            (_, 0) => format!("\"{id}\n{id}\",{v},\n\n"),
            (1 | 5, _) => format!("\"{id}\",\"{v}\",\"\"\r\n"),
            (2 | 6, _) => format!("a key too long for a word {id},{v},1\n"),
            _ => format!("{id},{v},\n"),
        };
    }
    let selection = Selection::new().value("v..w").key("id");
    assert_same(
        file.as_bytes(),
        &Options::new(),
        &selection,
        [20_000].into_iter(),
    );
    let mut found = gathered(&file, &Options::new(), &selection).unwrap();
    let ids = csv::Reader::from_reader(file.as_bytes())
        .into_records()
        .map(|record| record.unwrap()[0].to_owned());
    assert_eq!(
        found.take_samples().count() / 2,
        ids.collect::<std::collections::HashSet<_>>().len()
    );
}

#[test]
#[should_panic(expected = "panicked")]
fn a_reader_that_panics_leaves_no_thread_waiting() {
    struct Panicking;

    impl Read for Panicking {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("the reader panicked")
        }
    }

    let file = "1\n".repeat(1 << 20);
    let input = Input::reader("f", file.as_bytes().chain(Panicking));
    let tuning = Tuning {
        threads: 3,
        ..Tuning::default()
    };
    let _ = gather([Ok(input)], &Options::new(), &Selection::new(), tuning);
}

fn file() -> impl Strategy<Value = Vec<u8>> {
    const KEYS: &[&str] = &[
        "a",
        "b",
        "a",
        " a",
        "\"a\"",
        "",
        "é",
        "\"a~b\"",
        "\"a\na~1~1\n\"",
        "a\"",
        "\"",
        "#",
        "a key longer than sixteen bytes",
        "a\0",
        "\"\"\"",
    ];
    const CELLS: &[&str] = &[
        "1",
        "-20",
        "300",
        "0.5",
        "-12.75",
        "12345.678",
        "1.500",
        "0.125",
        "\"2,5\"",
        "\"1,500\"",
        "5.",
        ".5",
        " 7 ",
        "",
        "NA",
        "-",
        "\"4\"",
        "1e3",
        "x",
        "inf",
        "1.2.3",
        "123456789012345678",
        "1234567890123456789012",
        "-0",
        "1 000",
        "\t",
    ];
    const ENDINGS: &[&str] = &[
        "\n", "\n", "\n", "\n", "\n", "\r\n", "\r\n", "\n\n", "~\n", "\r",
    ];
    let row = (select(KEYS), select(CELLS), select(CELLS), select(ENDINGS))
        .prop_map(|(id, v, w, end)| format!("{id}~{v}~{w}{end}"));
    (
        prop::collection::vec(row, 0..14),
        select(&[",", ";", "\t", " "]),
    )
        .prop_map(|(rows, delimiter)| {
            format!("id~v~w\na~1~\n{}", rows.concat())
                .replace('~', delimiter)
                .into_bytes()
        })
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn random_files_read_the_same(file in file(), skip_bad in prop::bool::weighted(0.8), marker in select(&[None, Some("1.5"), Some("x")]), size in 1..60_usize) {
        let options = marker.into_iter().fold(Options::new().skip_bad(skip_bad), Options::missing);
        for selection in selections() {
            assert_same(&file, &options, &selection, [size].into_iter());
        }
    }

    #[test]
    fn scanned_numbers_are_the_parsed_ones(text in "-?[0-9]{0,10}[.,]?[0-9]{0,10}[-.,/:]?", before in "[0-9,.-]{0,9}") {
        let file = format!("id;v\n{}{before};{text}\na;1,5\n", "a;1\n".repeat(4));
        assert_same(file.as_bytes(), &Options::new(), &Selection::new().value("v"), std::iter::empty());
        let file = file.replace("a;1\n", "a;0.5\n");
        assert_same(file.as_bytes(), &Options::new().skip_bad(true), &Selection::new().value("v"), std::iter::empty());
    }
}

/// The other tests would pass if neither shortcut were ever taken.
#[test]
fn usual_rows_are_scanned_ahead_of_their_turn() {
    use winsor_table::table::{Batch, Lookahead, Table};

    for (header, rows) in [
        (
            "k,v\n",
            "a,-1.5\nb,\nZürich,NA\na, 0.12345678901234567e-3\n",
        ),
        ("k;v\r\n", "\"a;b\";\"1,5\"\r\n"),
        ("k\tv\n", "a\t1.234\t\n"),
    ] {
        let file = format!("{header}{}", rows.repeat(99));
        let input = Input::reader("f", file.as_bytes());
        let selection = Selection::new().key("k");
        let mut table = Table::streamed(input, &Options::new(), &selection).unwrap();
        let (source, cursor) = table.parts().unwrap();
        let (mut batch, mut ahead) = (Batch::default(), Lookahead::default());
        batch.read(source, rows.len());
        cursor.advance(&mut batch, Some(&mut ahead));
        batch.read(source, file.len());
        ahead.parse(&mut batch);
        assert!(ahead.has_parsed);
        assert_eq!(batch.parsed.scanned, 98 * rows.lines().count());
    }
}
