//! A table written again keeps every byte that was not changed.

use assert_cmd::Command;

use crate::support::encoded;

/// What `winsor` makes of `file`.
pub fn rewritten(arguments: &str, file: &[u8]) -> Vec<u8> {
    let mut winsor = Command::new(env!("CARGO_BIN_EXE_winsor"));
    winsor.args(arguments.split(' ')).arg("--skip-bad");
    winsor.write_stdin(file).unwrap().stdout
}

#[track_caller]
fn assert_rewrites(arguments: &str, cases: &[(&str, &str)]) {
    for (file, expected) in cases {
        let found = rewritten(arguments, file.as_bytes());
        assert_eq!(String::from_utf8(found).unwrap(), *expected);
    }
}

#[test]
fn a_replaced_cell_keeps_its_surroundings() {
    // Both limits are the median, 2.5.
    let cases = [
        (
            "Title\r\nid,v\r\n,C\r\n \"a,\"\"\" , 1 \r\n\r\nbad\nb,\"4\"",
            "Title\r\nid,v\r\n,C\r\n \"a,\"\"\" , 2.5 \r\n\r\nbad\nb,\"2.5\"",
        ),
        ("id;v\na;1\nb;4,0\n", "id;v\na;2,5\nb;2,5\n"),
        ("id;w;v\na;0.5;1\nb;;4\n", "id;w;v\na;0.5;2.5\nb;;2.5\n"),
        ("id,v\na,1\nb,\"4,0\"\n", "id,v\na,\"2,5\"\nb,\"2,5\"\n"),
        ("v\n1,0\n4\n", "v\n2,5\n2,5\n"),
        ("id   v\na    1\nb    4\n", "id   v\na    2.5\nb    2.5\n"),
    ];
    assert_rewrites("clip -c v --cut p50:p50", &cases);
}

#[test]
fn appended_cells_stand_under_their_names() {
    let cases = [
        ("id,v\n,C\na,1\n", "id,v,score,dropped\n,C,,\na,1,2.5,\n"),
        ("id;v\r\na;1;\r\n", "id;v;score;dropped\r\na;1;2,5;;\r\n"),
        ("score,v,\na,1\n", "score,v,,score_2,dropped\na,1,,2.5,\n"),
        ("id v\na 1\n", "id v score dropped\na 1 2.5 NA\n"),
        ("v\n1\n\n2\n", "v,score,dropped\n1,2.5,\n,,\n2,5,\n"),
        ("v\n1,0\n", "v;score;dropped\n1,0;2,5;\n"),
        ("v\n1,000.0\n", "v,score,dropped\n\"1,000.0\",2500,\n"),
    ];
    assert_rewrites("judge -c v --cut n0 --times 2.5", &cases);
}

#[test]
fn a_repeated_header_gains_the_new_names_too() {
    for (file, expected) in [
        ("k,v\r\n,C\r\na,1\r\n", "k,v,v_max\r\n,C,\r\na,1,1\r\n"),
        ("k v\na 1\n", "k v v_max\na 1 1\n"),
        ("v\n1\n", "v,v_max\n1,1\n"),
    ] {
        let (file, expected) = (file.repeat(3), expected.repeat(3));
        assert_rewrites("roll -c v -w 1 -s max", &[(&file, &expected)]);
        assert_rewrites("roll -c v -w 1 --center -s max", &[(&file, &expected)]);
        assert_rewrites("clip -c v --cut n0", &[(&file, &file)]);
    }
}

#[test]
fn a_delimiter_at_the_end_makes_no_aligned_column() {
    let arguments = "roll -c v -w 1 -s max --format table";
    let aligned = |file: &str| String::from_utf8(rewritten(arguments, file.as_bytes())).unwrap();
    assert_eq!(aligned("k,v,\na,1,\nb,2,\n"), aligned("k,v\na,1\nb,2\n"));
    assert!(aligned("k,v,\na,1,\nb,2,late\n").contains("late"));
}

#[test]
fn new_text_is_quoted_where_it_would_split() {
    let cases = [
        (
            "\"a, b\",c\n1,2\n",
            "\"a, b\",c,score,dropped\n1,2,2,\"a, b\"\n",
        ),
        ("a, b;c\n1;2\n", "a, b;c;score;dropped\n1;2;2;a, b\n"),
        (
            "\"a \"\"b\" c\n1 2\n",
            "\"a \"\"b\" c score dropped\n1 2 2 \"a \"\"b\"\n",
        ),
    ];
    assert_rewrites("judge -c 1..2 --cut n1:n0", &cases);
    assert_rewrites(
        "roll -c v -w 2 -s mean --delimiter .",
        &[("v\n1\n2\n", "v.v_mean\n1.\n2.\"1.5\"\n")],
    );
}

#[test]
fn a_new_number_takes_the_mark_that_is_known_at_its_row() {
    // Until v shows its comma, it goes by the point of u.
    let file = "u|v\n0.5|1\n0.5|2\n0.5|3,5\n";
    let trailing = "u|v|v_mean\n0.5|1|1.0\n0.5|2|1.5\n0.5|3,5|2,2\n";
    let centered = "u|v|v_mean\n0.5|1|1.5\n0.5|2|2.2\n0.5|3,5|2,8\n";
    let arguments = "roll -c v -w 3 --min-count 1 -s mean --decimals 1";
    assert_rewrites(arguments, &[(file, trailing)]);
    assert_rewrites(&format!("{arguments} --center"), &[(file, centered)]);
}

#[test]
fn a_byte_order_mark_stays_first_when_a_later_row_is_answered_first() {
    let cases = [("\u{feff}1,a\n2,b\n3,b\n", "\u{feff}1,a,1\n2,b,3\n3,b,3\n")];
    assert_rewrites("roll -c 1 -g 2 -w 3 --center --min-count 1 -s max", &cases);
}

#[test]
fn new_text_is_in_the_encoding_of_the_file() {
    for (bom, label) in [
        ("\u{feff}", "utf-8"),
        ("\u{feff}", "utf-16le"),
        ("\u{feff}", "utf-16be"),
        ("", "windows-1251"),
        ("", "shift_jis"),
    ] {
        let (name, key) = match label {
            "shift_jis" => ("平均気温", "とうきょう"),
            _ => ("температура", "Москва"),
        };
        let file = encoded(&format!("{bom}id,{name}\n{key},1\n"), label);
        let expected = encoded(&format!("{bom}id,{name},{name}_max\n{key},1,1\n"), label);
        assert_eq!(
            rewritten(&format!("roll -c {name} -w 1 -s max"), &file),
            expected,
            "{label}"
        );
    }
}
