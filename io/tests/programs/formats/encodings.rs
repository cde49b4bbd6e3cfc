//! Encodings that nothing names. Text that is turned into UTF-8 comes out as it went in, or not at all.

use encoding_rs::Encoding;

use super::on_file;
use crate::run::winsor;

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

fn legacy(text: &str, label: &str) -> Vec<u8> {
    let encoding = Encoding::for_label(label.as_bytes()).unwrap();
    encoding.encode(text).0.into()
}

#[test]
fn a_legacy_encoding_is_detected_whatever_is_asked() {
    for (label, key, name, city) in [
        ("windows-1252", "Gerät", "µg/m³", "Zürich"),
        ("windows-1251", "Город", "Температура", "Москва"),
        ("Shift_JIS", "観測所の名前", "平均気温", "とうきょう"),
    ] {
        let file = legacy(&format!("{key};{name}\n{city};1\n{city};2\n"), label);
        for flags in ["-c 2 -g 1".to_owned(), format!("-c {name} -g {key}")] {
            winsor(&format!("stats -s sum {flags}"), file.clone())
                .prints(&format!("{key},column,sum\n{city},{name},3\n"))
                .says(&format!("read as {label}, which is a guess"));
        }
        winsor("columns", file.clone()).says(&format!("encoding probably {label}"));
        winsor("stats -c wrong", file).fails(1, "--encoding");
    }
}

#[test]
fn a_stray_byte_does_not_make_utf_8_something_else() {
    let file = ["город,v\nМосква,1\n".as_bytes(), b"\xe9,2\n"].concat();
    winsor("stats -g город -s sum", file).prints("город,column,sum\nМосква,v,1\né,v,2\n");
}

#[test]
fn utf_16_without_its_mark_needs_its_name() {
    let little = utf16("k,v\na,1\n");
    let big = Vec::from_iter(little.chunks(2).flat_map(|pair| [pair[1], pair[0]]));
    for (file, flag) in [
        (little, "--encoding utf-16le"),
        (big, "--encoding utf-16be"),
    ] {
        winsor("stats", file.clone()).fails(1, flag);
        winsor(&format!("stats -s sum {flag}"), file).prints("column,sum\nv,1\n");
    }
}

#[test]
fn iso_2022_jp_is_read_and_never_rewritten() {
    let table = "\x1b$B8l\x1b(B,v\n\x1b$@8l\x1b(B,9\n";
    winsor("stats -g 語 -s max --encoding iso-2022-jp", table).prints("語,column,max\n語,v,9\n");
    let (ran, file) = on_file("clip f -c v --cut n0 -o f --encoding iso-2022-jp", table);
    ran.fails(1, "would not be written again byte for byte");
    assert_eq!(file, table.as_bytes());
}

#[test]
fn a_second_byte_order_mark_is_text() {
    let table = utf16("\u{feff}\u{feff}k,v\na,1\n");
    let (ran, file) = on_file("clip f -c v --cut n0 -o f", &table);
    ran.prints("");
    assert_eq!(file, table);
}

#[test]
fn half_a_surrogate_pair_stops_the_rewriting() {
    let table = [utf16("\u{feff}v,k\n1,"), vec![0, 0xd8], utf16("\n9,b\n")].concat();
    let (ran, file) = on_file("clip f -c v --cut n0 -o f", &table);
    ran.fails(1, "UTF-16LE text would not be written again");
    assert_eq!(file, table);
}

#[test]
fn utf_16_survives_rows_that_wait_on_disk() {
    // The first row waits to the end for another of its group.
    let long = "𝄞語é".repeat(3000);
    let table = |top: &str, new: &str| {
        let row = utf16(&format!("b,1,{long}{new}\r\n"));
        [utf16(top), row.repeat(1500)].concat()
    };
    let (ran, file) = on_file(
        "roll f -c v -g k -w 3 --center --min-count 1 -s max -o f",
        table("\u{feff}k,v,t\r\na,1,x\r\n", ""),
    );
    assert_eq!(ran.status, Some(0), "{}", ran.stderr);
    assert!(file == table("\u{feff}k,v,t,v_max\r\na,1,x,1\r\n", ",1"));
}
