//! A table written again keeps every byte that was not changed.

use winsor_io::{
    internals::{RowKind, Writer},
    table::{Options, Reader, Row},
};

use crate::support::{encoded, input, select};

/// The file with `edit` applied to each data row, and `names` added to the header.
pub fn rewritten(
    file: &[u8],
    request: &str,
    names: &[&str],
    edit: impl Fn(&mut Writer<Vec<u8>>),
) -> Vec<u8> {
    let mut reader = Reader::whole(
        input(file),
        &Options::new().skip_bad(true),
        &select(request),
    )
    .unwrap();
    let mut row = Row::new();
    while reader.read_row(&mut row).unwrap() {}
    reader.rewind();
    let names: Vec<_> = names.iter().map(|&name| name.to_owned()).collect();
    let mut writer = Writer::new(Vec::new(), &reader, &names);
    while reader.read_any(&mut row).unwrap() {
        if row.kind() == RowKind::Data {
            edit(&mut writer);
        }
        writer.write(&row).unwrap();
    }
    std::mem::take(writer.get_mut())
}

#[test]
fn a_replaced_cell_keeps_its_surroundings() {
    let cases = [
        (
            "Title\r\nid,v\r\n,C\r\n \"a,\"\"\" , 9 \r\n\r\nbad\nb,\"9\"",
            "Title\r\nid,v\r\n,C\r\n \"a,\"\"\" , 2.5 \r\n\r\nbad\nb,\"2.5\"",
        ),
        ("id;v\na;9\nb;9,5\n", "id;v\na;2,5\nb;2,5\n"),
        ("id;w;v\na;0.5;9\n", "id;w;v\na;0.5;2.5\n"),
        ("id,v\na,9\nb,\"9,5\"\n", "id,v\na,\"2,5\"\nb,\"2,5\"\n"),
        ("v\n9,5\n", "v\n2,5\n"),
        ("id   v\na    9\n", "id   v\na    2.5\n"),
    ];
    for (file, expected) in cases {
        let found = rewritten(file.as_bytes(), "v", &[], |writer| writer.replace(0, "2.5"));
        assert_eq!(String::from_utf8(found).unwrap(), expected);
    }
}

#[test]
fn appended_cells_stand_under_their_names() {
    let cases = [
        ("id,v\n,C\na,1\n", "id,v,v_2,why\n,C,,\na,1,2.5,\"a, b\"\n"),
        ("id;v\r\na;1;\r\n", "id;v;v_2;why\r\na;1;2,5;a, b;\r\n"),
        ("id,v,\na,1\n", "id,v,,v_2,why\na,1,,2.5,\"a, b\"\n"),
        ("id v\na 1\n", "id v v_2 why\na 1 2.5 \"a, b\"\n"),
        (
            "v\n1\n\n2\n",
            "v,v_2,why\n1,2.5,\"a, b\"\n,2.5,\"a, b\"\n2,2.5,\"a, b\"\n",
        ),
        ("v\n1,5\n", "v;v_2;why\n1,5;2,5;a, b\n"),
        ("v\n1,234.5\n", "v,v_2,why\n\"1,234.5\",2.5,\"a, b\"\n"),
    ];
    for (file, expected) in cases {
        let found = rewritten(file.as_bytes(), "v", &["v", "why"], |writer| {
            writer.append_number(0, "2.5");
            writer.append_text("a, b");
        });
        assert_eq!(String::from_utf8(found).unwrap(), expected);
    }
    assert_eq!(
        rewritten(b"1 2\n", "2", &["m"], |writer| writer.append_number(0, "")),
        b"1 2 NA\n"
    );
}

#[test]
fn new_text_is_in_the_encoding_of_the_file() {
    for (bom, label) in [
        ("\u{feff}", "utf-8"),
        ("\u{feff}", "utf-16le"),
        ("", "utf-16be"),
        ("", "windows-1251"),
        ("", "shift_jis"),
    ] {
        let file = encoded(&format!("{bom}id,темп\nя,1\n"), label);
        let found = rewritten(&file, "темп", &["темп"], |writer| {
            writer.append_text("ю")
        });
        assert_eq!(
            found,
            encoded(&format!("{bom}id,темп,темп_2\nя,1,ю\n"), label),
            "{label}"
        );
    }
}
