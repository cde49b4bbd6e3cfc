//! Workbooks of the three formats.

use proptest::prelude::*;

use super::second::books::{Cell, FORMATS, Format, Parts, Rows, record};
use super::{gzip, on_file, second::sheet};
use crate::run::{WINSOR, command, run, winsor};

/// Rows between ` / `, and cells between `|`. A number is stored as one, unless `'` comes first.
pub fn rows(text: &str) -> Rows {
    let cell = |text: &str| match text.parse() {
        _ if text.is_empty() => Cell::Empty,
        Ok(number) => Cell::Number(number),
        Err(_) => Cell::Text(text.trim_start_matches('\'').into()),
    };
    Vec::from_iter(
        text.split(" / ")
            .map(|row| row.split('|').map(cell).collect()),
    )
}

/// A workbook of one sheet, with `new` in place of the first `old` in its parts.
pub fn altered(
    format: Format,
    sheet: &str,
    old: impl AsRef<[u8]>,
    new: impl AsRef<[u8]>,
) -> Vec<u8> {
    let (mut parts, old): (Parts, _) = (format.parts(&[("S", rows(sheet))]), old.as_ref());
    let mut found = parts
        .iter_mut()
        .filter_map(|(_, bytes)| Some((memchr::memmem::find(bytes, old)?, bytes)));
    let (at, bytes) = found.next().unwrap();
    bytes.splice(at..at + old.len(), new.as_ref().iter().copied());
    format.pack(&parts)
}

#[test]
fn a_sheet_goes_through_the_header_rules() {
    let results = rows("Round 3 /  / lab|Pb / |µg/L / a|0.1 / b|0.2 / c| / d|19.89");
    let sums = "column,n,missing,sum\nPb,3,1,20.19\n";
    for format in FORMATS {
        let book = format.book(&[("Read me", rows("Version|2")), ("Results", results.clone())]);
        winsor("stats -c Pb -s n,missing,sum", gzip(&book)).prints(sums);
        winsor("stats -c Pb -s n,missing,sum", book.clone()).prints(sums);
        let (ran, _) = on_file("stats f -s n,missing,sum", &book);
        ran.prints(sums)
            .says("f, sheet \"Results\": the sheets are 1 \"Read me\", 2 \"Results\"; --sheet")
            .says("skipped line 4 as a row of units");
    }
}

#[test]
fn a_sheet_is_chosen_by_name_or_number() {
    for format in FORMATS {
        let book = format.book(&[
            ("One", rows("v / 1 / 1")),
            ("Two", rows("v / 2")),
            ("1", rows("v / 3")),
        ]);
        for (sheet, max) in [("One", 1), ("two", 2), ("2", 2), ("1", 3)] {
            let ran = winsor(&format!("stats -s max --sheet {sheet}"), book.clone());
            ran.prints(&format!("column,max\nv,{max}\n")).quietly();
        }
        for sheet in ["0", "4", "Three"] {
            winsor(&format!("stats --sheet {sheet}"), book.clone())
                .fails(1, "the sheets are 1 \"One\", 2 \"Two\", 3 \"1\"");
        }
        let lone = format.book(&[("One", rows("v / 1")), ("Two", vec![])]);
        winsor("stats -s max", lone)
            .prints("column,max\nv,1\n")
            .quietly();
        winsor("stats", format.book(&[("One", vec![])])).fails(1, "the workbook is empty");
    }
    winsor("stats --sheet 1", "v\n1\n").fails(2, "--sheet is for workbooks");
}

#[test]
fn a_hidden_sheet_is_not_the_default() {
    let mut parts = Format::Xlsx.parts(&[("Lists", rows("v / 1 / 1")), ("Data", rows("v / 2"))]);
    let list = String::from_utf8_lossy(&parts[1].1);
    parts[1].1 = list
        .replacen("<sheet ", "<sheet state=\"hidden\" ", 1)
        .into();
    winsor("stats -s max", Format::Xlsx.pack(&parts)).prints("column,max\nv,2\n");
}

#[test]
fn a_line_is_a_row_of_the_sheet() {
    for format in FORMATS {
        let book = format.book(&[("S", rows(" /  / |k|v / |two\r\nlines|1 /  / |b|1\n234"))]);
        winsor("stats -c v", book).fails(1, r#"stdin, line 6, column v: "1\n234" is not a number"#);
    }
}

#[test]
fn a_stored_point_is_always_decimal() {
    for format in FORMATS {
        let sum = |flags: &str, sheet| {
            winsor(
                &format!("stats -s sum {flags}"),
                format.book(&[("S", rows(sheet))]),
            )
        };
        for flags in [
            "",
            "--decimal-mark comma",
            "--decimal-mark point",
            "--delimiter .",
        ] {
            sum(flags, "v / 1.234 / 0.1")
                .prints("column,sum\nv,1.334\n")
                .quietly();
        }
        for sheet in ["v / 1.234 / '2,5", "v / '2,5 / 1.234"] {
            sum("", sheet).fails(1, "--decimal-mark");
            sum("--decimal-mark comma", sheet).prints("column,sum\nv,3.734\n");
        }
        sum("", "v / '1,5 / '2,5").prints("column,sum\nv,4\n");
        sum("", "v / '1,234 / 2").fails(1, "--decimal-mark comma");
    }
}

#[test]
fn an_error_cell_is_what_it_shows() {
    for format in FORMATS {
        let with = |error| format.book(&[("S", [rows("v / 1"), vec![vec![error]]].concat())]);
        winsor("stats -s n,missing", with(Cell::Error("#N/A", 0x2a)))
            .prints("column,n,missing\nv,1,1\n");
        winsor("stats -c v", with(Cell::Error("#DIV/0!", 7)))
            .fails(1, "line 3, column v: \"#DIV/0!\"");
    }
}

#[test]
fn a_formula_counts_as_its_stored_result() {
    let with = |cell| altered(Format::Xlsx, "v|k / 1|a / |b", "<c/>", cell);
    winsor("stats -c v -s sum", with("<c><f>A2*2</f><v>2</v></c>")).prints("column,sum\nv,3\n");
    winsor(
        "stats -c v -s missing",
        with("<c t=\"str\"><f>\"\"</f><v></v></c>"),
    )
    .prints("column,missing\nv,1\n");
    winsor("stats -c v", with("<c><f>A2*2</f><v/></c>")).fails(1, "#NOT_CALCULATED!");

    let place = [2, 0, 0, 0, 0, 0];
    let formula = record(
        0x06,
        &[&place, &2.5_f64.to_le_bytes(), &[0; 6], &[3, 0, 0x1e, 2, 0]],
    );
    let book = altered(
        Format::Xls,
        "v|k / 1|a / |b",
        record(0x201, &[&place]),
        formula,
    );
    winsor("stats -c v -s sum", book).prints("column,sum\nv,3.5\n");
}

#[test]
fn a_rewritten_sheet_is_csv() {
    let mut sheet = rows("Title / k|v|when / =a()|1.234 / b,\n\"c\"|9");
    sheet[2].push(Cell::Time(45725.34375, "2025-03-09T08:15:00"));
    for format in FORMATS {
        winsor("roll -c v -w 1 -s max", format.book(&[("S", sheet.clone())])).prints(
            "Title,,\nk,v,when,v_max\n'=a(),1.234,2025-03-09T08:15:00,1.234\n\"b,\n\"\"c\"\"\",9,,9\n",
        );
    }
}

#[test]
fn an_encrypted_workbook_is_named() {
    let package = Format::Xls.pack(&vec![("EncryptedPackage".into(), vec![7; 99])]);
    let xls = altered(Format::Xls, "v / 1", [0xe0, 0], [0x2f, 0]);
    let ods = altered(
        Format::Ods,
        "v / 1",
        "</manifest:",
        "<manifest:encryption-data/></manifest:",
    );
    for book in [package, xls, ods] {
        winsor("stats", book).fails(1, "the workbook is encrypted");
    }
}

#[test]
fn a_damaged_workbook_is_named() {
    for format in FORMATS {
        let mut parts = format.parts(&[("S", rows("v / 1 / 2 / 3"))]);
        let book = format.pack(&parts);
        winsor("stats", &book[..book.len() / 2]).fails(1, "truncated or damaged");
        let sheet = &mut parts.last_mut().unwrap().1;
        sheet.truncate(sheet.len() - 40);
        winsor("stats", format.pack(&parts)).fails(1, "truncated or damaged");
    }
    let mut book = Format::Xlsx.book(&[("S", rows("v / 1"))]);
    let at = memchr::memmem::find(&book, b"1.000").unwrap();
    book[at] = b'7';
    winsor("stats", book).fails(1, "truncated or damaged");
    let unordered = altered(Format::Xlsx, "v / 1 / 2", "r=\"3\"", "r=\"2\"");
    winsor("stats", unordered).fails(1, "out of order");
}

#[test]
fn a_panic_in_the_library_is_a_plain_error() {
    // A record that names the code page, and is empty.
    let style = record(0xe0, &[&[0; 20]]);
    let book = altered(
        Format::Xls,
        "v / 1",
        style,
        [record(0x42, &[]), record(0, &[&[0; 16]])].concat(),
    );
    let ran = winsor("stats", book).fails(1, "its records contradict each other");
    assert_eq!(ran.stderr.lines().count(), 1, "{ran:?}");
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_sheet_is_read_as_it_was_written(choices in prop::collection::vec(any::<u8>(), 300)) {
        let mut choices = choices.into_iter();
        sheet::check(&mut |most| usize::from(choices.next().unwrap_or(0)) % (most + 1));
    }
}

#[test]
fn an_unknown_column_may_be_on_another_sheet() {
    let book = Format::Xlsx.book(&[
        ("Cover", rows("Report|2024 / Version|1.2")),
        ("Data", rows("v / 2")),
    ]);
    winsor("stats -c w", book).fails(1, "--sheet");
}

#[test]
fn a_part_with_a_damaged_name_is_not_passed_over() {
    let mut book = Format::Xlsx.book(&[("S", rows("v / 2"))]);
    let listed = memchr::memmem::rfind(&book, b"styles.xml").unwrap();
    book[listed] = b'x';
    winsor("stats", book).fails(1, "damaged");
}

#[test]
fn a_zero_in_place_of_a_result_is_no_number() {
    let replace = |parts: &mut Parts, old, new| {
        for (_, bytes) in parts {
            *bytes = String::from_utf8_lossy(bytes).replace(old, new).into();
        }
    };
    let mut parts = Format::Xlsx.parts(&[("S", rows("v / 3 / 0"))]);
    replace(&mut parts, "<v>0.0", "<f>A2*2</f><v>0.0");
    winsor("stats -s n", Format::Xlsx.pack(&parts)).prints("column,n\nv,2\n");
    replace(
        &mut parts,
        "</sheets>",
        "</sheets><calcPr fullCalcOnLoad=\"1\"/>",
    );
    winsor("stats -c v", Format::Xlsx.pack(&parts)).fails(1, "#NOT_CALCULATED!");
}

#[test]
fn a_date_cell_needs_no_format_and_a_midnight_keeps_its_clock() {
    let mut sheet = rows("t|day|v / ||1 / ||2 / 13/04/25 08:00||4");
    sheet[1][0] = Cell::Time(45725.0, "2025-03-09T00:00:00");
    sheet[2][0] = Cell::Time(45725.5, "2025-03-09T12:00:00");
    sheet[1][1] = Cell::Time(45725.0, "2025-03-09");
    // Enough for blocks that do not go through the parser.
    let long = [&sheet[..], &vec![sheet[1].clone(); 300]].concat();
    for format in FORMATS {
        let mut stats = command(WINSOR, "stats -c v --time t --every month -s sum");
        stats.args(["--time-format", "%d/%m/%y %R"]);
        run(stats, format.book(&[("S", long.clone())]))
            .prints("period,column,sum\n2025-03,v,303\n2025-04,v,4\n");
        winsor("clip -c v --cut n0", format.book(&[("S", sheet.clone())])).prints(
            "t,day,v\n2025-03-09T00:00:00,2025-03-09,1\n2025-03-09T12:00:00,,2\n13/04/25 08:00,,4\n",
        );
    }
}
