//! Text that is turned into UTF-8 comes out as it went in, or not at all.

use super::on_file;

const CLIP: &str = "clip f -c v --cut p50:p50 -o f --encoding iso-2022-jp";

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn iso_2022_jp_in_its_usual_spelling_is_rewritten() {
    let table = |a, b| {
        format!(
            "\x1b$B8l\x1b(B,v\n{}x,{b}\n",
            format!("\x1b$B$\"$$\x1b(B,{a}\n").repeat(20_001)
        )
    };
    let (ran, file) = on_file(CLIP, table(1, 9));
    assert_eq!(ran.status, Some(0), "{ran:?}");
    assert!(file == table(1, 1).as_bytes());
}

#[test]
fn iso_2022_jp_in_another_spelling_is_left_alone() {
    // Half-width katakana, the escape of 1978, a needless escape, and no escape at the end.
    for odd in [
        "\x1b(I1\x1b(B",
        "\x1b$@8l\x1b(B",
        "\x1b(Ja\x1b(B",
        "\x1b$B8l",
    ] {
        let table = format!("v,k\n{}9,{odd}", "1,a\n".repeat(50_000));
        let (ran, file) = on_file(CLIP, &table);
        ran.fails(1, "would not be written again byte for byte");
        assert!(file == table.as_bytes());
        let (ran, _) = on_file("stats f -s max --encoding iso-2022-jp", &table);
        ran.prints("column,max\nv,9\n").quietly();
    }
}

#[test]
fn a_new_name_that_the_encoding_lacks_is_an_error() {
    // The angstrom sign becomes a letter when names are compared, and JIS has only the sign.
    let table = "\x1b$B\"r\x1b(B;k\n1;a\n";
    let (ran, file) = on_file("roll f -w 1 -s mean -o f --encoding iso-2022-jp", table);
    ran.fails(1, "ISO-2022-JP cannot hold");
    assert_eq!(file, table.as_bytes());
}

#[test]
fn half_a_surrogate_pair_stops_the_rewriting() {
    let table = [utf16("\u{feff}v,k\n1,"), vec![0, 0xd8], utf16("\n9,b\n")].concat();
    let (ran, file) = on_file("clip f -c v --cut n1 -o f", &table);
    ran.fails(1, "not valid UTF-16LE");
    assert_eq!(file, table);
}

#[test]
fn utf_16_survives_rows_that_wait_on_disk() {
    // The first row waits to the end for another of its group.
    let long = "𝄞語é".repeat(3000);
    let rows = |new: &str| format!("b,1,{long}{new}\r\n").repeat(1500);
    let table = format!("\u{feff}k,v,t\r\na,1,x\r\n{}", rows(""));
    let (ran, file) = on_file(
        "roll f -c v -g k -w 3 --center --min-count 1 -s max -o f",
        utf16(&table),
    );
    assert_eq!(ran.status, Some(0), "{}", ran.stderr);
    assert!(file == utf16(&format!("\u{feff}k,v,t,v_max\r\na,1,x,1\r\n{}", rows(",1"))));
}
