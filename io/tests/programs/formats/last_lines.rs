//! `--skip-last`.

use proptest::prelude::*;

use super::{gzip, on_file, second::books::FORMATS, workbooks::rows};
use crate::run::{Live, WINSOR, command, run, winsor};

const LABS: &str = "lab,Pb\nA,1.1\nB,1.2\nC,1.3\nMean,1.2\nSD,0.1\n";
const MEAN: &str = "column,n,mean\nPb,3,1.2\n";

#[test]
fn summary_rows_are_skipped() {
    let arguments = "stats -c Pb -s n,mean --skip-last 2";
    winsor(arguments, LABS).prints(MEAN).quietly();
    winsor(arguments, LABS.trim_end()).prints(MEAN).quietly();
    winsor(arguments, format!("{LABS}\r\n \n\0\0"))
        .prints(MEAN)
        .quietly();
    winsor(arguments, gzip(LABS.as_bytes()))
        .prints(MEAN)
        .quietly();
    for format in FORMATS {
        let book = format.book(&[(
            "S",
            rows("lab|Pb / A|1.1 / B|1.2 / C|1.3 / Mean|1.2 / SD\nof all|0.1 / "),
        )]);
        winsor(arguments, book).prints(MEAN).quietly();
    }
    let (ran, _) = on_file("stats f f -c Pb -s n,mean --skip-last 2", LABS);
    ran.prints("column,n,mean\nPb,6,1.2\n");
    winsor("stats --skip-last 6", LABS).fails(1, "empty");
}

#[test]
fn a_legend_under_the_table_is_skipped() {
    let file =
        b"date;1AAA;1BBB;table;\r\n;premi\xe8re;deuxi\xe8me;;\r\n20250102;4,1012;0,2507;1;\r\n\
        20250103;4,1530;0,2511;2;\r\n20250106;4,0988;0,2498;3;\r\n20250107;4,1204;0,2502;4;\r\n\r\n\
        ISO code;AAA;BBB;;\r\nname;premi\xe8re;deuxi\xe8me;;\r\nunits per quote;1;1;;\r\n";
    winsor("stats -c 1AAA -s n,median,trim:10% --skip-last 3", file)
        .prints("column,n,median,trim:10%\n1AAA,4,4.1108,4.11835\n");
}

#[test]
fn the_header_is_not_looked_for_in_the_last_lines() {
    winsor("stats -c w --skip-last 3", "k,v\na,1\n\nk,w\na,2\nb,3\n")
        .fails(1, "\"w\" is not a column");
    winsor("stats --no-header -s sum --skip-last 1", "1\n2\n4\n").prints("column,sum\n1,3\n");
    winsor("stats -c v --skip-last 1", "k,v\na,1\nb,x\nend\n").fails(1, "line 3");
}

#[test]
fn a_rewritten_file_keeps_its_last_lines() {
    // A large file is read twice, and a small one is held.
    for padding in [1, 1 << 16] {
        let table = |last| {
            format!(
                "k,v\n{}b,{last}\n\"open,\u{e9}\nTotal\n\n",
                format!("{},1\n", "a".repeat(padding)).repeat(80)
            )
        };
        let (ran, file) = on_file("clip f -c v --cut n1 --skip-last 2 -o f", table(9));
        assert!(
            ran.status == Some(0) && file == table(1).as_bytes(),
            "{ran:?}"
        );
    }
    winsor("judge -c Pb --cut n0 --skip-last 4", LABS)
        .prints("lab,Pb,score,dropped\nA,1.1,1.1,\nB,1.2\nC,1.3\nMean,1.2\nSD,0.1\n");
    winsor("clip -c Pb --cut n0 --skip-last 4 --format json", LABS)
        .prints("[\n{\"lab\":\"A\",\"Pb\":1.1}\n]\n");
}

#[test]
fn a_live_row_is_answered_once_enough_others_have_begun() {
    let mut roll = Live::start(command(WINSOR, "roll -c v -w 1 -s max --skip-last 1"));
    roll.answers("v\n1\n2\n", &["v,v_max", "1,1"]);
    roll.answers("e", &["2,2"]);
    roll.answers("nd\n", &[]);
    roll.ends_with(&["end"]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_last_lines_are_copied_whatever_the_blocks(
        values in prop::collection::vec(0..999, 1..40),
        last in prop::collection::vec("[a-c\", 0-9]{0,9}", 0..5),
        blanks in 0..3_usize,
        ending in prop::sample::select(vec!["\n", "\r\n", "\r\r\n"]),
        block_bytes in 1..50,
    ) {
        let tail = format!("{}end{}", String::from_iter(last.iter().map(|line| format!("{line}{ending}"))), ending.repeat(blanks));
        let rows = |row: fn(&i32) -> String| String::from_iter(values.iter().map(|value| row(value) + ending));
        let arguments = format!("roll -c v -w 3 --center --min-count 1 -s n --skip-last {}", last.len() + 1);
        let table = format!("k,v{ending}{}", rows(|value| format!("a,{value}")));
        let whole = winsor(arguments.split(" --skip").next().unwrap(), table.clone()).stdout;
        let mut roll = command(WINSOR, &arguments);
        roll.env("WINSOR_TUNING", format!("[{block_bytes}, 3, true]"));
        run(roll, table + &tail).prints(&(whole + &tail));
    }
}
