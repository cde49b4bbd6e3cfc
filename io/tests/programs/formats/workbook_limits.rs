//! Small workbooks that ask for much room.

use super::second::books::{Cell, FORMATS, Format, record};
use super::workbooks::{altered, rows};
use crate::run::{Ran, WINSOR, command, run};

/// Reads a file within 512 MiB, where the system can see to that.
pub fn stats(book: Vec<u8>) -> Ran {
    if !cfg!(target_os = "linux") {
        return run(command(WINSOR, "stats -c v -s sum"), book);
    }
    let mut shell = command("sh", "-c");
    shell.args(["ulimit -v 524288; exec \"$0\" stats -c v -s sum", WINSOR]);
    run(shell, book)
}

/// Has the archive say that its last part is of this size.
fn stating(size: u32, mut book: Vec<u8>) -> Vec<u8> {
    let entry = memchr::memmem::rfind(&book, b"PK\x01\x02").unwrap();
    book[entry + 24..][..4].copy_from_slice(&size.to_le_bytes());
    book
}

#[test]
fn an_archive_is_held_to_its_stated_size() {
    for format in [Format::Xlsx, Format::Ods] {
        let book = format.book(&[("S", rows("v / 1"))]);
        stats(stating(513 << 20, book.clone())).fails(1, "past the limit of 512 MiB");
        stats(stating(50, book)).fails(1, "damaged");
    }
}

#[test]
fn one_piece_of_xml_is_bounded() {
    let with = |xml: String| altered(Format::Xlsx, "v / 1", "</sheetData>", xml + "</sheetData>");
    stats(with(" ".repeat(17 << 20))).fails(1, "16 MiB in one piece");
    let runs = format!("<r><t>{}</t></r>", "a".repeat(1 << 20)).repeat(17);
    stats(with(format!("<c><is>{runs}</is></c>"))).fails(1, "16 MiB in one piece");
    stats(with("<a>".repeat(999))).fails(1, "256 levels");
}

#[test]
fn a_false_count_takes_no_room() {
    let strings = altered(
        Format::Xlsx,
        "v / 1",
        "<sst>",
        "<sst uniqueCount=\"99999999999\">",
    );
    stats(strings).fails(1, "320 MiB in memory");
    let extent = altered(
        Format::Xlsx,
        "v / 1",
        "<sheetData>",
        "<dimension ref=\"A1:XFD1048576\"/><sheetData>",
    );
    stats(extent).prints("column,sum\nv,1\n");
    let extent = record(0x200, &[&[0; 4], &[0xff; 4], &[0, 0, 0xff, 0xff, 0, 0]]);
    let blank = record(0x201, &[&[1, 0, 1, 0, 0, 0]]);
    stats(altered(Format::Xls, "v / 1|", blank, extent)).prints("column,sum\nv,1\n");
}

#[test]
fn a_cell_far_away_is_no_bomb() {
    let far = |place| {
        altered(
            Format::Xlsx,
            "v / 1",
            "</sheetData>",
            format!("<c r=\"{place}\"><v>2</v></c></sheetData>"),
        )
    };
    stats(far("XFD99999")).prints("column,sum\nv,1\n");
    stats(far("A1048577")).fails(1, "1,048,576 rows");

    let mut sheet = rows("v / 1");
    sheet.resize(65_535, vec![]);
    sheet.push([vec![Cell::Empty; 255], vec![Cell::Number(2.0)]].concat());
    for format in [Format::Xls, Format::Ods] {
        stats(format.book(&[("S", sheet.clone())])).fails(1, "320 MiB in memory");
    }
    let mut wide = vec![vec![Cell::Number(1.0)]; 9000];
    wide[0].resize(16_384, Cell::Number(1.0));
    stats(Format::Xlsx.book(&[("S", wide)])).fails(1, "128 MiB of text");
}

#[test]
fn repeats_count_unless_they_are_empty() {
    let with = |rows: u64, columns: u64, value: &str, content: &str| {
        let row = format!(
            "<table:table-row table:number-rows-repeated=\"{rows}\">\
             <table:table-cell table:number-columns-repeated=\"{columns}\" {value}>{content}\
             </table:table-cell></table:table-row></table:table>"
        );
        stats(altered(Format::Ods, "v / 1", "</table:table>", row))
    };
    with(1_048_574, 16_384, "", "").prints("column,sum\nv,1\n");
    with(999, 1, "office:value=\"2\"", "").prints("column,sum\nv,1999\n");
    with(6000, 16_384, "office:value=\"2\"", "").fails(1, "320 MiB in memory");
    with(u64::MAX, 1, "office:value=\"2\"", "").fails(1, "1,048,576 rows");
    let string = "office:value-type=\"string\"";
    with(1, 1, string, "<text:s text:c=\"9999999999\"/>").fails(1, "320 MiB in memory");
    with(99_999, 1, string, &"a".repeat(9999)).fails(1, "320 MiB in memory");
}

#[test]
fn a_shared_string_counts_for_each_of_its_cells() {
    let sheet = vec![vec![Cell::Text("a".repeat(32_767)); 60]; 100];
    for format in FORMATS {
        stats(format.book(&[("S", sheet.clone())])).fails(1, "the workbook unpacks past the limit");
    }
}

#[test]
fn a_loop_among_sectors_is_damage() {
    let mut book = Format::Xls.book(&[("S", rows("v / 1"))]);
    let word = |at: usize| u32::from_le_bytes(book[at..at + 4].try_into().unwrap());
    let (directory, table) = (word(48), word(76));
    book[512 * (table as usize + 1) + 4 * directory as usize..][..4]
        .copy_from_slice(&directory.to_le_bytes());
    stats(book).fails(1, "damaged");
}
