//! Parquet. `files/make.py` writes the files that other programs' writers made.

use proptest::prelude::*;

use super::second::columns::{self, Layout, Row, write};
use super::{gzip, on_file, workbook_limits::stats};
use crate::run::{WINSOR, command, run, winsor};

const PAGES: Layout = Layout {
    group_rows: 700,
    page_rows: 300,
    dictionary_bytes: 1000,
    is_new: false,
};
const ONE_PAGE: Layout = Layout {
    group_rows: usize::MAX,
    page_rows: usize::MAX,
    ..PAGES
};

fn file(name: &str) -> Vec<u8> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/formats/files");
    std::fs::read(format!("{folder}/{name}.parquet")).unwrap()
}

/// A file whose column `k` has these texts, and whose `v` is 1.
fn texts<'a>(texts: impl IntoIterator<Item = &'a str>, layout: Layout) -> Vec<u8> {
    let row = |text: &str| Row(Some(text.into()), Some(1.0), None, None);
    write(&Vec::from_iter(texts.into_iter().map(row)), layout)
}

#[test]
fn every_usual_codec_and_encoding_is_read() {
    let sums = "k,column,n,sum\na,v,85,98.75\nb,v,86,95.25\n,v,86,95.75\n";
    for name in [
        "snappy",
        "gzip",
        "brotli",
        "lz4",
        "zstd",
        "polars",
        "delta",
        "delta-length",
    ] {
        on_file("stats f -g k -s n,sum", file(name)).0.prints(sums);
        winsor("stats -c v -g k -s n,sum", gzip(&file(name))).prints(sums);
    }
}

#[test]
fn each_type_is_its_plain_text() {
    winsor("clip -c i8 --cut n0", file("types"))
        .prints(concat!(
            "truth,i8,u32,u64,f32,f16,f64,price,long,day,clock,local,utc,text,bytes,id,gps.lat,none\n",
            "true,-128,4294967295,18446744073709551615,0.1,0.1,1e-300,-0.05,-12345678901234567890.123,",
            "1969-12-31,08:15:00.25,2025-03-09T08:15:00.25,2025-03-09T08:15:00.25Z,'=A1,ok,",
            "00000000-0000-0000-0000-0000000000ff,50.1,\n",
            "false,127,0,,NaN,65500,-inf,12.50,0.001,\"#OUT_OF_RANGE!\",00:00:00,,,\"é,\n\"\"\",\\xff,,,\n",
        ))
        .says("left out what is no single number, time or text: \"tags\"");
    winsor("clip -c v --cut n0", file("int96"))
        .prints("t,v\n2025-03-09T08:15:00.25,1\n1500-01-01T00:00:00,2\n");
    winsor(
        "stats -c u64,f32,price -s n,sum --decimals 2",
        file("types"),
    )
    .prints("column,n,sum\nu64,1,18446744073709551615.00\nf32,1,0.10\nprice,2,12.45\n");
    winsor("columns", file("types")).says("18 columns, Parquet");
}

#[test]
fn every_command_gives_what_it_gives_for_the_same_csv() {
    let row = |nth: i64| {
        let day = format!("2025-{:02}-{:02}", 1 + nth / 200, 1 + nth % 200 / 10);
        // The first values of `w` and the first decimals of `v` come late.
        let v = (nth * 37 % 1009) as f64 / if nth < 400 { 1.0 } else { 8.0 };
        let w = (nth > 500).then_some((nth % 5) as f32);
        Row(
            Some(day),
            (nth % 11 > 0).then_some(v),
            w,
            Some(nth % 3 * 1000),
        )
    };
    let parquet = write(&Vec::from_iter((0..2000).map(row)), PAGES);
    let csv = winsor("clip -c v --cut n0", parquet.clone()).stdout;
    assert!(csv.starts_with("k,v,w,d\n2025-01-01,,,0.000\n2025-01-01,37,,1.000\n"));
    for arguments in [
        "stats -g k -s n,missing,winsor:p5:p95",
        "stats -c v -g d -g w --na 37 --map 74=0 -s n,sum",
        "stats -c v --where w>=2 --where d=1 --time k --every month -s n,median",
        "stats -c v --weight d -s mean",
        "stats -c v --time k --time-weighted --where w!=1 -s mean",
        "hist -c v",
        "columns",
        "clip -c v -g d --cut p10:p90",
        "roll -c v -w 3 -s median --format json",
        "judge -c v,w,d",
    ] {
        let expected = winsor(arguments, csv.clone());
        assert_eq!(expected.status, Some(0), "{arguments}: {}", expected.stderr);
        for tuning in ["[131072, 1, true]", "[600, 3, true]", "[600, 3, false]"] {
            let mut tuned = command(WINSOR, arguments);
            tuned.env("WINSOR_TUNING", tuning);
            let ran = run(tuned, parquet.clone());
            assert!(
                ran.stdout == expected.stdout,
                "{arguments} {tuning}: {}",
                ran.stderr
            );
        }
    }
}

#[test]
fn text_is_read_as_a_cell_of_csv_is() {
    let cells = ["1,5"; 2000].into_iter().chain(["NA", "DNF", "2,5"]);
    let table = texts(cells, PAGES);
    let sum = |flags: &str| winsor(&format!("stats -c k -s n,sum {flags}"), table.clone());
    sum("").fails(1, "line 2002, column k: \"DNF\" is not a number");
    sum("--skip-first 1000").fails(1, "line 2002, column k");
    sum("--skip-bad").prints("column,n,sum\nk,2001,3002.5\n");
    sum("--skip-first 1998 --skip-last 2").prints("column,n,sum\nk,2,3\n");
    // Only a late date shows that the day comes first.
    let days = texts(
        ["01/02/2025"; 2000].into_iter().chain(["13/02/2025"]),
        PAGES,
    );
    let arguments = "-c v --time k --every month -s n";
    let counts = "period,column,n\n2025-02,v,2001\n";
    on_file(&format!("stats f {arguments}"), &days)
        .0
        .prints(counts);
    winsor(&format!("stats {arguments}"), days).prints(counts);
}

#[test]
fn data_lines_are_rows() {
    let row = |nth: i32| Row(None, Some(nth.into()), None, None);
    let table = write(&Vec::from_iter((1..=3000).map(row)), PAGES);
    for (first, last) in [(1, 5), (2, 700), (701, 1000), (1234, 2345)] {
        let arguments = format!("stats -c v -s n,min,max --data-lines {first}..{last}");
        let count = last - first + 1;
        winsor(&arguments, table.clone())
            .prints(&format!("column,n,min,max\nv,{count},{first},{last}\n"));
    }
}

#[test]
fn a_file_without_rows_is_an_empty_table() {
    winsor("stats -c v -s n", write(&[], PAGES)).prints("column,n\nv,0\n");
}

/// `table` with a spoilt page in column `k`, where that has `text`.
fn spoilt(mut table: Vec<u8>, text: &str) -> Vec<u8> {
    let length = memchr::memmem::find(&table, text.as_bytes()).unwrap() - 1;
    table[length] = 0x7f;
    table
}

#[test]
fn only_the_used_columns_are_read() {
    // A shorter table might end in a total, for which its first column is read too.
    let rows = std::iter::repeat_n("first", (1 << 20) + 1);
    let table = spoilt(texts(rows, ONE_PAGE), "first");
    winsor("stats -c v -s sum", table.clone()).prints("column,sum\nv,1048577\n");
    winsor("stats -c v -g k", table).fails(1, "column k: the Parquet file is truncated or damaged");
}

#[test]
fn no_row_is_answered_after_a_damaged_page() {
    let text = |nth| if nth / 700 == 20 { "late" } else { "early" };
    let table = spoilt(texts((0..21_000).map(text), PAGES), "late");
    let ran = winsor("roll -c v -w 1 -s max", table).fails(1, "truncated or damaged");
    assert_eq!(ran.stdout.lines().count(), 1 + 14_000);
}

#[test]
fn a_damaged_file_is_named() {
    let whole = file("snappy");
    for length in [5, 12, whole.len() / 2, whole.len() - 1] {
        winsor("stats", &whole[..length]).fails(1, "the Parquet file is truncated or damaged");
    }
    let mut changed = whole.clone();
    changed[memchr::memmem::find(&whole, b"\0\0\0b").unwrap() + 3] = b'c';
    winsor("stats -g k", changed).fails(1, "checksum");
    let encrypted = [b"PARE", &whole[4..whole.len() - 4], b"PARE"].concat();
    winsor("stats", encrypted).fails(1, "the Parquet file is encrypted");
    winsor("stats -s sum", "PARENT,PAR1\n1,2\n").prints("column,sum\nPARENT,1\nPAR1,2\n");
}

#[test]
fn what_is_over_a_limit_is_refused() {
    stats(file("long-page")).fails(1, "past the limit of 128 MiB in a page");
    let length = 33_u32 << 20;
    let footer = [
        b"PAR1",
        &vec![0x15; length as usize][..],
        &length.to_le_bytes(),
        b"PAR1",
    ];
    stats(footer.concat()).fails(1, "32 MiB in its footer");
    let long = "a".repeat(1 << 19);
    let layout = Layout {
        dictionary_bytes: 1 << 20,
        ..ONE_PAGE
    };
    winsor("stats -c v -g k", texts([&*long; 100], layout)).fails(1, "over the limit of 32 MiB");
}

#[test]
fn the_room_of_a_large_file_is_limited_too() {
    let small = file("long-pages");
    let (rest, tail) = small.split_last_chunk::<8>().unwrap();
    let footer_length = u32::from_le_bytes(*tail.first_chunk().unwrap()) as usize;
    let (pages, footer) = rest.split_at(rest.len() - footer_length);
    let large = [pages, &vec![0; 110 << 20], footer, tail].concat();
    on_file("stats f", large).0.fails(1, "limit of 384 MiB");
}

/// A file whose schema is a chain of so many groups of this `name`, with so many columns in the last.
fn nested(groups: usize, name: &str, columns: usize) -> Vec<u8> {
    let varint = |number: usize| {
        [0, 7, 14, 21].map(|shift| (number >> shift) as u8 & 0x7f | u8::from(shift < 21) << 7)
    };
    let group = |name: &str, children: usize| {
        let parts: [&[u8]; 6] = [
            b"\x35\x00\x18",
            &varint(name.len()),
            name.as_bytes(),
            b"\x15",
            &varint(2 * children),
            b"\0",
        ];
        parts.concat()
    };
    let footer = [
        &b"\x15\x02\x19\xfc"[..],
        &varint(1 + groups + columns),
        &group(name, 1).repeat(groups),
        &group(name, columns),
        &b"\x15\x02\x25\x00\x18\x01v\0".repeat(columns),
        // No rows, and no row groups.
        b"\x16\x00\x19\x0c\0",
    ]
    .concat();
    let length = (footer.len() as u32).to_le_bytes();
    [b"PAR1", &footer[..], &length, b"PAR1"].concat()
}

#[test]
fn a_schema_is_measured_before_it_is_decoded() {
    winsor("stats -c 1 -s n", nested(63, "g", 1)).ends_rows_with("0");
    for groups in [64, 200_000] {
        stats(nested(groups, "g", 1)).fails(1, "limit of 64 levels in its schema");
    }
    // Each column would get a copy of that name.
    stats(nested(1, &"g".repeat(1 << 20), 1000)).fails(1, "limit of 384 MiB");
}

#[test]
fn an_empty_row_is_passed_over_as_in_csv() {
    let json = r#"{"k":"a","v":1} {"k":null,"v":null} {"k":""} {"k":"b"} {"v":2}"#;
    let csv = "k,v\na,1\n,\n,\nb,\n,2\n";
    for table in [
        csv.into(),
        json.replace(' ', "\n").into(),
        file("empty-rows"),
    ] {
        winsor("stats -c v -s n,missing", table.clone()).prints("column,n,missing\nv,2,1\n");
        winsor("roll -c v -w 3 --min-count 1 -s sum", table)
            .prints("k,v,v_sum\na,1,1\n,\n,\nb,,1\n,2,3\n");
    }
    // Later blocks do not go through the parser. A column that is not read may fill the row.
    for (key, missing) in [(None, "0"), (Some(1000), "1000")] {
        let row = |nth: u16| Row(None, nth.is_multiple_of(2).then_some(1.0), None, key);
        let table = write(&Vec::from_iter((0..2000).map(row)), PAGES);
        winsor("stats -c v -s missing", table).ends_rows_with(missing);
    }
}

#[test]
fn a_stored_time_needs_no_format() {
    let arguments = "stats -c v --time t --time-format %Y-%d-%mT%T%.f --every month -s n";
    winsor(arguments, file("int96")).prints("period,column,n\n2025-03,v,1\n1500-01,v,1\n");
}

#[test]
fn a_long_page_of_a_wide_table_is_read_in_parts() {
    // As cells, its pages together would take 400 MB.
    let wide = file("wide");
    winsor("stats -c c0..c99 -s sum --skip-last 965000", wide)
        .ends_rows_with(&["17500"; 100].join(" "));
}

#[test]
fn a_false_count_of_lengths_takes_no_room() {
    let layout = Layout {
        dictionary_bytes: 0,
        is_new: true,
        ..PAGES
    };
    let table = texts(["abc"; 9], layout);
    // Each list of lengths starts with the size of a block, its miniblocks, and the count.
    let lists = Vec::from_iter(memchr::memmem::find_iter(&table, b"\x80\x01\x04\x09"));
    for start in &lists[..2] {
        let mut table = table.clone();
        table[start + 3..][..5].copy_from_slice(b"\xff\xff\xff\xff\x7f");
        winsor("stats -c v -g k", table).fails(1, "the lengths of its texts do not fit");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_table_is_read_as_it_was_written(choices in prop::collection::vec(any::<u8>(), 200)) {
        let mut choices = choices.into_iter();
        columns::check(&mut |most| usize::from(choices.next().unwrap_or(0)) % (most + 1));
    }
}

#[test]
fn a_total_is_seen_in_a_column_that_is_not_used() {
    let table = texts(["a", "b", "Total"], PAGES);
    winsor("stats -c v -s sum", table.clone()).fails(1, "--skip-last 1");
    winsor("stats -c v -s sum --skip-last 1", table).ends_rows_with("2");
}
