//! Signs of a likely mistake, and the clean files that show none.

use crate::run::{Ran, column_of, winsor};

#[track_caller]
fn assert_warns(ran: Ran, message: Option<&str>) {
    let warnings = ran.stderr.matches("warning:").count();
    assert_eq!(
        (ran.status, warnings),
        (Some(0), message.iter().len()),
        "{ran:?}"
    );
    message.map(|message| ran.says(message));
}

#[test]
fn a_sum_with_an_absent_judge_has_no_score() {
    let table = "J1,J2,J3,J4\n1,2,3,4\n1,,3,4\n1,,,\n1,2,3,NA\n";
    winsor("judge --sum", table)
        .prints("J1,J2,J3,J4,score,dropped\n1,2,3,4,5,J1+J4\n1,,3,4,,\n1,,,,,\n1,2,3,NA,,\n")
        .says("note: a judge is absent from 3 rows, first on line 3");
    assert!(winsor("judge", table).stdout.contains("\n1,,3,4,3,J1+J4\n"));
}

#[test]
fn clip_takes_a_lone_column_of_numbers_and_chooses_among_no_more() {
    for (arguments, table) in [
        ("", "name,day,v,empty\nA1,2025-01-01,1,\nB2,2025-01-02,2,\n"),
        ("-g zip", "zip,v\n10115,1\n10115,2\n"),
        ("--time t --time-format unix", "t,v\n1,1\n2,2\n"),
    ] {
        assert_warns(
            winsor(&format!("clip --cut n0 {arguments}"), table).prints(table),
            None,
        );
    }
    let late = format!("v,late\n{}1,2\n", "1,\n".repeat(200));
    for (table, request) in [
        ("zip,price\n10115,3\n80331,5\n", "zip,price"),
        ("zip,price\n10115,$3\n80331,$5\n", "zip,price"),
        ("zip,name,price\n1,a,oops\n2,a,5\n3,b,6\n", "zip,price"),
        ("it's,T (°C)\n1,3\n", "'it'\\''s,T (°C)'"),
        ("a,a,\"b,c\"\n1,2,3\n", "1,2,3"),
        (&late, "v,late"),
    ] {
        let ran = winsor("clip --cut n0", table).fails(1, &format!(" -c {request}\n"));
        assert_eq!(ran.stdout, "");
    }
    assert_warns(winsor("outliers", "zip,price\n1,3\n"), None);
}

#[test]
fn judge_takes_only_numbered_columns() {
    for names in [
        "J1,J2,J10",
        "Judge 1,judge 2,Judge 3",
        "j1_2024,j2_2024,j3_2024",
    ] {
        let ran = winsor("judge", format!("who,{names}\nA,1,2,6\n"));
        assert!(ran.stdout.contains("\nA,1,2,6,2,"), "{ran:?}");
    }
    winsor("judge", "1,2,6\n").prints("1,2,6,2,1+3\n");
    for names in ["dd,J1,J2", "a,b,c", "d1_j1,d1_j2,d2_j1"] {
        winsor("judge", format!("{names}\n1,2,6\n")).fails(1, &format!("-c {names}"));
    }
    winsor("judge", "dd,J1,J2,J3,total\n3,1,2,6,9\n").fails(1, "perhaps -c J1,J2,J3, among");
    let late = format!("J1,J2,J3,J4\n{}1,2,6,4\n", "1,2,6,\n".repeat(200));
    assert!(winsor("judge", late).stdout.ends_with("1,2,6,4,3,J1+J3\n"));
    winsor("judge", "J1,J2,J3\n1,2,x\n1,2,3\n1,2,3\n").fails(1, "\"x\" is not a number");
}

#[test]
fn winsorizing_needs_limits_around_the_median() {
    let cells = column_of("1 2 3 4 5 6 7 8 9 10");
    for (cut, meant) in [
        ("0%:99%", "p0:p99"),
        ("1%:95%", "p1:p95"),
        ("p0.01:p0.99", "p1:p99"),
        ("p5:p5", "p5:p95"),
        ("p60:p90", "p1:p99"),
    ] {
        for job in [
            "clip --cut ",
            "stats -s winsor:",
            "roll -w 5 -s winsor-var:",
        ] {
            winsor(&format!("{job}{cut}"), &*cells).fails(2, &format!("as in {meant}"));
        }
    }
    winsor("stats -s trim:0%:80%", &*cells).ends_rows_with("1.5");
    winsor("clip --cut p90:p100 --drop", &*cells).ends_rows_with("10");
    winsor("stats -s winsor:p50:p100", &*cells).ends_rows_with("6.75");
    winsor("stats -s winsor:0%:50%", &*cells).ends_rows_with("4");
}

#[test]
fn results_that_may_surprise_get_a_note() {
    winsor("clip --cut n1", column_of("1 2 3 inf inf")).says("a limit is infinite");
    winsor("outliers", column_of("1 2 3 inf inf")).says("a limit is infinite");
    assert!(
        !winsor("clip --cut n1", column_of("1 2 3 inf"))
            .stderr
            .contains("infinite")
    );
    for job in ["stats", "roll -w 3"] {
        winsor(&format!("{job} -s algorithm-a"), column_of("4 5 6 7")).quietly();
        winsor(&format!("{job} -s algorithm-a"), column_of("5 5 5 6"))
            .says("note: the MAD is zero");
    }
    for job in ["stats -s n", "clip --cut n0", "roll -w 1 -s n"] {
        winsor(&format!("{job} -g k"), "k,v\na,1\n,2\n")
            .says("nothing in column \"k\" form a group");
    }
}

#[test]
fn a_tally_of_several_columns_is_not_pooled() {
    let tally = "column,value,count\na,1,2\nb,7,1\n";
    let stats = |flags| {
        winsor(
            &format!("stats -c value --count count -s sum {flags}"),
            tally,
        )
    };
    stats("").fails(1, "-g column");
    stats("-g column").ends_rows_with("2 7");
    stats("--where column=a --where column=b").ends_rows_with("9");
}

#[test]
fn a_limit_that_is_rounded_past_a_kept_value() {
    for (arguments, cells, passes) in [
        ("n1 --decimals 2", "0.001 0.002 0.003 0.004 0.009", true),
        ("n1:n0 --decimals 0", "0 1.6 1.7 5", true),
        ("n0:n1 --decimals 0", "100000000000000000.1 2e17", true),
        ("n1 --decimals 3", "0.001 0.002 0.003 0.004 0.009", false),
        ("n1 --decimals 0", "0 1.4 1.7 5", false),
        ("n0:n1 --decimals 0", "1.6 2 5", false),
        ("p10:p90 --decimals 0", "1 2 3 4 5 6 7", false),
        ("n1 --decimals 0 --drop", "0 1.6 1.7 5", false),
    ] {
        let ran = winsor(&format!("clip --cut {arguments}"), column_of(cells));
        assert_warns(ran, passes.then_some("--decimals"));
    }
}

#[test]
fn what_only_summaries_take_is_refused_with_another_way() {
    for job in [
        "clip --cut n1",
        "outliers",
        "zscore",
        "roll -w 1 -s n",
        "judge",
        "columns",
    ] {
        let filtered = winsor(&format!("{job} --where k=a"), "").fails(2, "has no --where");
        let doubled = winsor(&format!("{job} a.csv b.csv"), "").fails(2, "b.csv would be a second");
        for ran in [filtered, doubled] {
            let has_limits = job.starts_with("clip") || job == "outliers";
            assert_eq!(ran.stderr.contains("`winsor limits FILE"), has_limits);
        }
    }
    winsor("outliers a.csv 1.5", "").fails(2, "unexpected argument");
}
