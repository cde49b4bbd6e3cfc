//! Cells whose stored value is not what the sheet shows: merged ones, errors, and formulas without
//! a result.

use super::second::books::{Cell, FORMATS, Format, record};
use super::workbooks::{altered, rows};
use crate::run::winsor;

/// A workbook whose second sheet is `sheet`, with each new text in place of the last old one.
fn second_sheet(format: Format, sheet: &str, changes: &[(&[u8], &[u8])]) -> Vec<u8> {
    let mut parts = format.parts(&[("Cover", rows("Read me")), ("S", rows(sheet))]);
    for (old, new) in changes {
        let mut found = (parts.iter_mut().rev())
            .filter_map(|(_, bytes)| Some((memchr::memmem::rfind(bytes, old)?, bytes)));
        let (at, bytes) = found.next().unwrap();
        bytes.splice(at..at + old.len(), new.iter().copied());
    }
    format.pack(&parts)
}

/// `sheet`, where the cell that holds `text` takes so many more rows and columns.
fn merged(format: Format, sheet: &str, text: &str, down: u16, across: u16) -> Vec<u8> {
    let place = |(row, cells): (u16, &str)| {
        Some((row, cells.split('|').position(|cell| cell == text)? as u16))
    };
    let (row, column) = (0..).zip(sheet.split(" / ")).find_map(place).unwrap();
    let (old, new): (Vec<u8>, Vec<u8>) = match format {
        Format::Xlsx => {
            let name = |row, column| format!("{}{}", char::from(b'A' + column as u8), row + 1);
            let (first, last) = (name(row, column), name(row + down, column + across));
            let new =
                format!("</sheetData><mergeCells><mergeCell ref=\"{first}:{last}\"/></mergeCells>");
            ("</sheetData>".into(), new.into())
        }
        Format::Xls => {
            let fields = [1, row, row + down, column, column + across].map(u16::to_le_bytes);
            let end = record(0x0a, &[]);
            (
                end.clone(),
                [record(0xe5, &[&fields.concat()]), end].concat(),
            )
        }
        Format::Ods => {
            let old = match text.parse::<f64>() {
                Ok(number) => format!("office:value=\"{number:.16e}\""),
                Err(_) => format!("><text:p>{text}<"),
            };
            let new = format!(
                " table:number-rows-spanned=\"{}\" table:number-columns-spanned=\"{}\" {old}",
                down + 1,
                across + 1
            );
            (old.into(), new.into())
        }
    };
    second_sheet(format, sheet, &[(&old, &new)])
}

const COPY: &str = "clip -c v --cut n0";

#[test]
fn merged_text_stands_for_each_of_its_rows() {
    for format in FORMATS {
        let book = merged(format, "k|v / A|1 / |2 / hidden|3 / B|4 / |5", "A", 2, 0);
        winsor(COPY, book).prints("k,v\nA,1\nA,2\nA,3\nB,4\n,5\n");
        let book = merged(format, "v|k|j / 1|A / 2||hidden /  / 3", "A", 3, 1);
        winsor(COPY, book).prints("v,k,j\n1,A,\n2,A,\n\n3,A,\n");
    }
}

#[test]
fn a_merged_number_counts_once() {
    for format in FORMATS {
        for under in ["", "999"] {
            let book = merged(
                format,
                &format!("k|v / a|10 / b|{under} / c|20"),
                "10",
                1,
                0,
            );
            winsor("stats -s n,sum", book).prints("column,n,sum\nv,2,30\n");
        }
    }
}

#[test]
fn a_name_that_spans_the_units_makes_no_record_of_them() {
    for format in FORMATS {
        let book = merged(format, "lab|v / |µg/L / a|1 / b|2", "lab", 1, 0);
        winsor("stats -c v -s sum", book).prints("column,sum\nv,3\n");
    }
}

/// An `.ods` whose column holds 1, a cell of these `attributes` and this `content`, and 2.
fn ods_with(attributes: &str, content: &str) -> Vec<u8> {
    let old = b"office:value-type=\"float\" office:value=\"7.0000000000000000e0\">";
    let new = format!("{attributes}>{content}");
    second_sheet(Format::Ods, "v / 1 / 7 / 2", &[(old, new.as_bytes())])
}

#[test]
fn an_error_that_is_stored_as_zero_is_what_it_shows() {
    let zero = "table:formula=\"of:=1/0\" office:value-type=\"float\" office:value=\"0\"";
    let sum = |content: &str| winsor("stats -c v -s n,sum", ods_with(zero, content));
    for error in ["#DIV/0!", "#NAME?", "Err:502"] {
        sum(&format!("<text:p>{error}</text:p>"))
            .fails(1, &format!("line 3, column v: \"{error}\""));
    }
    sum("<text:p>#N/A</text:p>").prints("column,n,sum\nv,2,3\n");
    let comment = "<office:annotation><text:p>#1 again!</text:p></office:annotation>";
    for content in ["<text:p>###</text:p>", "<text:p>#0</text:p>", comment] {
        sum(content).prints("column,n,sum\nv,3,3\n");
    }
}

#[test]
fn a_formula_of_ods_needs_a_result() {
    let sum = |content| {
        winsor(
            "stats -c v -s n",
            ods_with("table:formula=\"of:=[.A2]\"", content),
        )
    };
    sum("").fails(1, "line 3, column v: \"#NOT_CALCULATED!\"");
    // Its result is an empty text.
    sum("<text:p/>").prints("column,n\nv,2\n");
}

#[test]
fn a_formula_of_xls_needs_a_result() {
    let place = |row| [row, 0, 0, 0, 0, 0];
    let formula =
        |row, result: &[u8]| record(0x06, &[&place(row), result, &[0; 6], &[3, 0, 0x1e, 2, 0]]);
    let count = |first: &[u8], second: Vec<u8>| {
        let blanks = [2, 3].map(|row| record(0x201, &[&place(row)]));
        let changes = [(&*blanks[0], &*formula(2, first)), (&*blanks[1], &*second)];
        let book = second_sheet(Format::Xls, "v|k / 1|a / |b / |c / 2|d", &changes);
        winsor("stats -c v -s n", book)
    };
    let empty_text = [3, 0, 0, 0, 0, 0, 0xff, 0xff];
    for no_result in [empty_text, [0; 8]] {
        count(&no_result, vec![]).fails(1, "line 3, column v: \"#NOT_CALCULATED!\"");
    }
    // Another result, or the mark of a calculation, shows that these are results too.
    count(&empty_text, formula(3, &2.5_f64.to_le_bytes())).prints("column,n\nv,3\n");
    count(&[0; 8], record(0x1c1, &[&[0; 8]])).prints("column,n\nv,3\n");
}

#[test]
fn a_zero_is_no_result_as_a_time_or_in_an_array() {
    let asks = (
        &b"</sheets>"[..],
        &b"</sheets><calcPr fullCalcOnLoad=\"1\"/>"[..],
    );
    let seven = b"<c><v>7.0000000000000000e0</v>";
    let book = |sheet, new| second_sheet(Format::Xlsx, sheet, &[asks, (seven, new)]);
    winsor(
        "stats -c v",
        book("v / 7 / 1", b"<c s=\"1\"><f>B2-A2</f><v>0</v>"),
    )
    .fails(1, "#NOT_CALCULATED!");
    let array = book(
        "u|v|w / 7|0|0 / 0|0|1",
        b"<c><f t=\"array\" ref=\"A2:B3\">D2:E3</f><v>0</v>",
    );
    winsor("stats -c v -s n --skip-bad", array.clone()).says("2 bad cells");
    winsor("stats -c w -s n", array).prints("column,n\nw,2\n");
}

#[test]
fn a_new_kind_of_error_is_a_bad_cell() {
    let seven = b"<c><v>7.0000000000000000e0</v>";
    let book =
        |new: &str| second_sheet(Format::Xlsx, "v|w / 1|7 / 2|3", &[(seven, new.as_bytes())]);
    for error in ["#SPILL!", "#CALC!", "#GETTING_DATA"] {
        let book = book(&format!("<c r=\"B2\" t=\"e\"><f>A:A</f><v>{error}</v>"));
        winsor("stats -c v -s sum", book.clone()).prints("column,sum\nv,3\n");
        winsor("stats -c w", book).fails(1, &format!("line 2, column w: \"{error}\""));
    }
    winsor("stats -c v", book("<c t=\"e\"><v>#SPILL!</v>")).fails(1, "has no address");
}

#[test]
fn a_negative_duration_is_in_seconds_too() {
    let times = [
        (0.125, "PT03H00M00S"),
        (-0.25, "-PT06H00M00S"),
        (-1.5, "-P1DT12H"),
    ];
    let mut sheet = rows("v");
    sheet.extend(times.map(|(days, text)| vec![Cell::Time(days, text)]));
    for format in FORMATS {
        winsor("stats -c v -s sum", format.book(&[("S", sheet.clone())]))
            .prints("column,sum\nv,-140400\n");
    }
}

#[test]
fn a_time_in_iso_form_is_rounded_to_the_millisecond() {
    for (stored, read) in [
        (
            "2025-03-09T08:14:59.99999979045242400",
            "2025-03-09T08:15:00",
        ),
        ("2025-12-31T23:59:59.9999997", "2026-01-01"),
        ("2025-03-09T00:00:00.2500001Z", "2025-03-09T00:00:00.250Z"),
        ("08:14:59.99999979", "08:15:00"),
        ("PT8H14M59.99999979S", "08:15:00"),
        ("2025-03-09", "2025-03-09"),
    ] {
        let cell = format!("<c t=\"d\"><v>{stored}</v></c>");
        winsor(COPY, altered(Format::Xlsx, "t|v / |1", "<c/>", cell))
            .prints(&format!("t,v\n{read},1\n"));
    }
}

#[test]
fn an_ods_is_known_as_encrypted_before_its_content_is_read() {
    let mut parts = Format::Ods.parts(&[]);
    parts[1].1 = "<manifest:manifest><manifest:encryption-data/></manifest:manifest>".into();
    parts[2].1 = b"\x9c<\xff\xfe>\x80".into();
    parts.swap(1, 2);
    winsor("stats", Format::Ods.pack(&parts)).fails(1, "the workbook is encrypted");
}
