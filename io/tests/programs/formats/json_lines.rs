//! JSON lines.

use proptest::prelude::*;

use super::{gzip, on_file, second::json};
use crate::run::{Live, WINSOR, command, winsor};

const LOG: &str = r#"{"id":"a","t":1.234,"gps":{"lat":50.10,"fix":true}}
{"t":0.1000000000000000000001,"id":"b","gps":{"lat":null}}

{"id":"c,\n\"d\"","tags":[1,{"x":2}],"late":7}
"#;

#[test]
fn keys_are_columns() {
    let sums = "column,n,missing,sum\nt,2,1,1.334\ngps.lat,1,2,50.1\nlate,1,2,7\n";
    let arguments = "stats -c t -c gps.lat -c late -s n,missing,sum";
    winsor(arguments, LOG).prints(sums).quietly();
    winsor("stats -c t -s sum --decimals 22", LOG)
        .prints("column,sum\nt,1.3340000000000000000001\n");
    winsor(arguments, gzip(LOG.as_bytes()))
        .prints(sums)
        .quietly();
    winsor(arguments, format!("\u{feff}{}", LOG.replace('\n', "\r\n")))
        .prints(sums)
        .quietly();
    winsor(
        arguments,
        Vec::from_iter(
            format!("\u{feff}{LOG}")
                .encode_utf16()
                .flat_map(u16::to_le_bytes),
        ),
    )
    .prints(sums)
    .quietly();
}

#[test]
fn a_rewritten_table_is_csv() {
    winsor("clip -c t --cut n0", LOG).prints(
        "id,t,gps.lat,gps.fix,tags,late\na,1.234,50.10,true,,\nb,0.1000000000000000000001,,,,\n\n\
         \"c,\n\"\"d\"\"\",,,,\"[1,{\"\"x\"\":2}]\",7\n",
    );
    winsor("clip -c v --cut n0", r#"{"=k":"=1+1","v":-1}"#).prints("'=k,v\n'=1+1,-1\n");
}

#[test]
fn an_object_is_a_row_unless_it_is_empty_in_several_columns() {
    let counts = |lines: &str| {
        winsor(
            "stats -c v -s n,missing --skip-bad",
            lines.replace(' ', "\n"),
        )
    };
    counts(r#"{} {"v":1}  bad {"v":null} {"v":NaN} {"v":2} {}"#)
        .prints("column,n,missing\nv,2,4\n");
    counts(r##"{"k":"#","v":1} {"k":null,"v":null} {"k":"\t"}"##)
        .prints("column,n,missing\nv,1,0\n");
    winsor("stats -c v", "{\"v\":\"kg\"}\n{\"v\":1}\n{\"v\":2}\n").fails(1, "line 1, column v");
}

#[test]
fn a_stored_point_is_always_decimal() {
    let lines = "{\"v\":1.234}\n{\"v\":\"2,5\"}\n";
    winsor("stats -s sum", lines).fails(1, "--decimal-mark");
    winsor("stats -s sum --decimal-mark comma", lines).prints("column,sum\nv,3.734\n");
}

#[test]
fn a_key_that_comes_very_late_is_a_column() {
    // Enough for a file to be read twice.
    let early = format!("{{\"k\":\"{}\",\"v\":1}}\n", "a".repeat(2000)).repeat(2200);
    let lines = format!("{early}{{\"v\":9,\"w\":5}}\n");
    winsor("stats -c w -s n,missing", lines.clone()).prints("column,n,missing\nw,1,2200\n");
    let (ran, _) = on_file("clip f -c v --cut n1", lines);
    assert!(
        ran.stdout.starts_with("k,v,w\n") && ran.stdout.ends_with("a,1,\n,1,5\n"),
        "{}",
        ran.stderr
    );
}

#[test]
fn a_live_line_is_answered_at_once() {
    let mut roll = Live::start(command(WINSOR, "roll -c v -w 2 --min-count 1 -s sum"));
    roll.answers("{\"k\":\"a\",\"v\":1}\n", &["k,v,v_sum", "a,1,1"]);
    roll.answers("{\"v\":2,\"k\":\"b\"}\n{\"v\"", &["b,2,3"]);
    roll.answers(":4}\nbad\n", &[",4,6"]);
    roll.fails();
}

#[test]
fn a_live_input_waits_for_the_requested_key() {
    let mut roll = Live::start(command(WINSOR, "roll -c v -w 1 -s max"));
    roll.answers("{\"boot\":1}\n", &[]);
    roll.answers("{\"v\":2}\n", &["boot,v,v_max", "1,,", ",2,2"]);
    roll.ends_with(&[]);
}

#[test]
fn a_key_too_late_for_a_live_header_gets_a_warning() {
    let lines = format!(
        "{}{{\"v\":1,\"w\":2}}\nbad\n?\n",
        "{\"v\":1}\n".repeat(20_000)
    );
    winsor("roll -c v -w 1 -s max --skip-bad", lines)
        .says("warning: stdin: the key \"w\" first comes on line 20001")
        .says("skipped 2 bad lines, the first at line 20002");
}

#[test]
fn a_bad_line_is_named() {
    for bad in [
        "{\"v\":",
        "[1]",
        "5",
        "{\"v\":1}5",
        "{\"v\":1,\"v\":2}",
        "{\"v\":01}",
    ] {
        let lines = format!("{{\"v\":1}}\n\n{bad}\n{{\"v\":2}}\n");
        winsor("stats", lines.clone())
            .fails(1, "stdin, line 3: ")
            .says("--skip-bad");
        winsor("stats -s sum --skip-bad", lines)
            .prints("column,sum\nv,3\n")
            .says("skipped 1 bad line at line 3");
    }
    winsor("stats", "{\"v\":\n{\"v\":2}\n").fails(1, "line 1: ");
    winsor("stats", "{\"v\":1}\n\n{\"v\":\"x\"}\n").fails(1, "line 3, column v");
}

#[test]
fn lines_are_skipped_at_both_ends() {
    let lines = "3}\n{\"v\":9}\n{\"v\":1}\n{\"v\":\"x\"}\n{\"v\n";
    winsor("stats -s sum --skip-first 2 --skip-last 2", lines)
        .prints("column,sum\nv,1\n")
        .quietly();
    winsor("stats --skip-first 2 --skip-last 1", lines).fails(1, "line 4, column v");
}

#[test]
fn what_is_over_a_limit_is_refused() {
    let nested = |open: &str, close: &str, depth| {
        format!(
            "{{\"v\":1,\"a\":{}1{}}}\n",
            open.repeat(depth),
            close.repeat(depth)
        )
    };
    for (open, close) in [("{\"a\":", "}"), ("[", "]")] {
        winsor("stats -c v -s n", nested(open, close, 63)).prints("column,n\nv,1\n");
        for depth in [64, 1_000_000] {
            winsor("stats --skip-bad", nested(open, close, depth)).fails(1, "limit of 64 levels");
        }
        winsor("stats", open.repeat(1_000_000)).fails(1, "limit of 64 levels");
    }
    let keys = String::from_iter((0..10_000).map(|nth| format!("\"k{nth}\":1,")));
    let keys = format!("{{{keys}\"k10000\":1}}\n");
    winsor("stats", keys).fails(1, "line 1: \"k10000\" is over the limit of 10,000");
    winsor("stats", format!("{{\"{}\":1}}", "k".repeat(1001))).fails(1, "limit of 1,000 bytes");
}

#[test]
fn an_array_of_objects_is_read_as_lines_are() {
    let objects = Vec::from_iter(LOG.lines().filter(|line| !line.is_empty()));
    for command in [
        "clip -c t --cut n0",
        "roll -c t -w 1 -s max",
        "stats -c t --skip-last 1",
        "stats -c t --skip-first 1",
    ] {
        let (expected, _) = on_file(&format!("{command} f"), objects.join("\n"));
        for array in [
            format!("[{}]", objects.join(",")),
            format!(
                "\u{feff}\r\n[\r\n {}\r\n]\r\n\r\n",
                objects.join(",\r\n").replace("t\":", "t\":\n ")
            ),
        ] {
            winsor(command, array).prints(&expected.stdout);
        }
    }
    let long = format!(
        "[{}{{\"v\":NaN,\"w\":\"],\\\"\"}}]",
        "{\"v\":1},".repeat(140_000)
    );
    winsor("stats -c v -s n,missing", long.clone()).prints("column,n,missing\nv,140000,1\n");
    winsor("stats -c v", long + "{}").fails(1, "more text follows the JSON array");
}

#[test]
fn a_fault_in_an_array_is_named() {
    winsor("stats --skip-bad", "[{\"v\":1},{\"v\":2}").fails(1, "truncated or damaged");
    winsor("stats", "[\n{\"v\":1},\n5,\n{\"v\":2}\n]")
        .fails(1, "line 2: \"5\" is not a JSON object");
    winsor("stats", "[{\"v\":1} {\"v\":2}]").fails(1, "line 1: ");
    winsor(
        "stats",
        format!("[{{\"v\":{}", "[".repeat(99)) + &"]".repeat(99) + "}]",
    )
    .fails(1, "64 levels");
}

#[test]
fn other_json_is_named() {
    for command in ["stats", "roll -w 1 -s max"] {
        winsor(command, "[1,2,3]\n").fails(1, "a JSON array that does not start with an object");
    }
    winsor("stats --skip-first 1", "boot\n[{\"v\":1}]\n").fails(1, "is not all of the file");
    winsor("stats", "[{\"v\":1}]\n{\"v\":2}\n").fails(1, "is not all of the file");
}

#[test]
fn joined_arrays_are_one_table() {
    for joint in ["", "\n", "\r\n\r\n"] {
        let arrays = [r#"[{"v":1},{"v":2}]"#, r#"[{"v":4}]"#, ""].join(joint);
        winsor("roll -w 1 -s max", arrays).prints("v,v_max\n1,1\n2,2\n4,4\n");
    }
}

#[test]
fn joined_objects_get_the_hint_that_keeps_them_all() {
    for objects in [
        "{\n \"v\": 1\n}\n{\n \"v\": 2\n}\n",
        "{\"v\":1}{\"v\":2}",
        "{\"v\":1} {\"v\":2}\n",
        "{\"v\":1}\n{\"v\":2}{\"v\":3}\n{\"v\":4}\n",
    ] {
        let ran = winsor("stats", objects).fails(1, "not one whole object a line");
        assert!(
            ran.stderr.ends_with("; jq -c . makes JSON lines of it\n"),
            "{ran:?}"
        );
    }
}

#[test]
fn a_table_with_json_in_or_above_it_is_text() {
    for top in [
        "{\"device\":7}\n",
        "{\"a\":1}\n{\"b\":2}\n",
        "{\n \"device\": 7\n}\n",
        "{draft}\n",
        "[Data]\n",
        "[{\"device\":7}]\n",
    ] {
        let file = format!("{top}k,v\na,1\nb,2\n");
        winsor("stats -c v -s sum", file.clone()).prints("column,sum\nv,3\n");
        let mut roll = Live::start(command(WINSOR, "roll -c v -w 1 -s max --format json"));
        roll.answers(top, &[]);
        roll.answers(
            &file[top.len()..],
            &["[", "{\"k\":\"a\",\"v\":1,\"v_max\":1},"],
        );
    }
    winsor("stats -c 2 -s sum", "{\"a\":1}\t1\n{\"a\":2}\t2\n").prints("column,sum\n2,3\n");
    winsor("stats -c 2 -s sum", "[0,1,0]\n[0,2,0]\n").prints("column,sum\n2,3\n");
    winsor(
        "stats -c 2 -s sum --delimiter space",
        "{\"v\": 1 }\n{\"v\": 2 }\n",
    )
    .prints("column,sum\n2,3\n");
}

fn object() -> impl Strategy<Value = String> {
    const STRING: &str = r#""([ab.,;# =é]|\\[nrt"\\]|\\u0041|\\ud83d(\\ude00)?){0,3}""#;
    let scalar = prop_oneof![
        STRING,
        r"-?[0-9]{1,20}(\.[0-9]{1,3})?(e-?[0-9])?",
        "null|true|NaN|-Infinity"
    ];
    let of = |value: BoxedStrategy<String>| {
        let member = (STRING, value).prop_map(|(key, value)| format!("{key}: {value}"));
        prop::collection::vec(member, 0..4).prop_map(|members| format!("{{{}}}", members.join(",")))
    };
    of(scalar
        .prop_recursive(2, 8, 3, move |value| {
            let items = prop::collection::vec(value.clone(), 0..3);
            prop_oneof![
                of(value),
                items.prop_map(|items| format!("[{}]", items.join(", ")))
            ]
        })
        .boxed())
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_second_reading_agrees(objects in prop::collection::vec(object(), 1..5), cut in 0..400_usize) {
        let mut lines = objects.join("\n").into_bytes();
        if cut < lines.len() {
            lines.remove(cut);
        }
        json::check(&lines);
    }
}

#[test]
fn a_stored_point_does_not_settle_a_comma_in_text() {
    for lines in [r#"{"v":1.5} {"v":"1,250"}"#, r#"{"v":"1,250"} {"v":1.5}"#] {
        let sum = |flag| winsor(&format!("stats -s sum {flag}"), lines.replace(' ', "\n"));
        sum("").fails(1, "may have three decimals");
        sum("--decimal-mark comma").prints("column,sum\nv,2.75\n");
        sum("--decimal-mark point").prints("column,sum\nv,1251.5\n");
    }
}

#[test]
fn other_lines_may_come_first() {
    let sum = |first, flag| {
        winsor(
            &format!("stats -c v -s sum {flag}"),
            format!("{first}\n{{\"v\":1}}\n{{\"v\":2}}\n"),
        )
    };
    sum("boot ok", "").fails(1, "--skip-first 1 reads them");
    sum("boot ok", "--skip-first 1").prints("column,sum\nv,3\n");
    sum(":17}", "--skip-bad")
        .prints("column,sum\nv,3\n")
        .says("1 bad line");
}

#[test]
fn objects_that_share_no_keys_are_refused() {
    let lines = String::from_iter((0..30_000).map(|nth| format!("{{\"k{}\":1}}\n", nth % 9000)));
    winsor("columns", lines).fails(1, "share so few keys");
}

#[test]
fn half_a_surrogate_pair_stays_as_it_is_written() {
    let lines = r#"{"v":1,"k":"a\ud83d","\udc00":0} {"v":2,"k":"a\ud83e"}"#.replace(' ', "\n");
    winsor("stats -c v -g k -s sum", lines).prints("k,column,sum\na\\ud83d,v,1\na\\ud83e,v,2\n");
}

#[test]
fn a_stored_number_is_no_witness_for_a_text() {
    let stored = "{\"v\":2.5}\n".repeat(300);
    let with = |texts: &[&str]| {
        let lines = texts.iter().map(|text| format!("{{\"v\":\"{text}\"}}\n"));
        stored.clone() + &String::from_iter(lines)
    };
    winsor("stats -s max", with(&["1,250"])).fails(1, "three decimals");
    winsor("stats -s max", with(&["7.404", "7,25"])).fails(1, "--decimal-mark");
    winsor("stats -s min --decimal-mark comma", with(&["1,250"])).ends_rows_with("1.25");
    let file = "{\"t\":\"2,5\",\"v\":1.234}\n{\"t\":\"3,5\",\"v\":\"7.404\"}\n";
    winsor("stats -c t -s sum --where v<2", file).ends_rows_with("2.5");
    winsor("stats -c v -s sum", file).ends_rows_with("8.638");
}

#[test]
fn a_truth_value_matches_in_any_case() {
    let file = "{\"ok\":true,\"v\":1}\n{\"ok\":\"TRUE\",\"v\":2}\n{\"ok\":false,\"v\":4}\n";
    winsor("stats -c v -s sum --where ok!=True", file).ends_rows_with("4");
}
