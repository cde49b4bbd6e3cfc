//! `mad:3` and `iqr:1.5`, wherever a cut goes.

use crate::run::{column_of, winsor};

#[test]
fn fences_act_as_percentile_limits_do() {
    for (cells, stat, result) in [
        ("1 2 3 4 7", "trim:iqr:1.5", "3.4"),
        ("1 2 3 4 7.001", "trim:iqr:1.5", "2.5"),
        ("1 2 3 4 70", "winsor:iqr:1.5", "3.4"),
        ("1 2 3 4 70", "winsor:IQR:1.5 --method hazen", "11.725"),
        ("1 2 3 4 70", "winsor-var:iqr:1.5", "5.3"),
        ("1 2 3 4 7.4478", "trim:mad:3", "3.48956"),
        ("1 2 3 4 7.44781", "trim:mad:3", "2.5"),
        ("-70 2 3 4 5", "winsor:mad:3", "2.51044"),
        ("0 1", "trim:mad:0.5", "_"),
        ("0 1", "winsor:mad:0.5", "0.5"),
        ("-inf 2 3 4 inf", "winsor:mad:3", "3"),
        // Nothing lies beyond an infinite scale, and an infinite median has no fences.
        ("1 2 3 inf inf", "trim:iqr:1.5", "inf"),
        ("1 2 inf inf inf", "trim:mad:3", "_"),
        // The fence and the mean lie beyond the type that holds these values.
        ("10000 20000 30000 32000 inf", "winsor:iqr:100", "264800"),
        ("1e-300 1 2 3 1e300", "winsor:iqr:1.5", "2.4"),
    ] {
        winsor(&format!("stats -s {stat}"), column_of(cells)).ends_rows_with(result);
    }
}

#[test]
fn every_command_takes_them() {
    let cells = column_of("1 2 3 4 70");
    winsor("clip --cut mad:3", &*cells).ends_rows_with("1 2 3 4 7.4478");
    winsor("clip --cut iqr:1.5 --drop", &*cells).ends_rows_with("1 2 3 4");
    winsor("roll -w 5 -s trim:mad:3", &*cells).ends_rows_with("_ _ _ _ 2.5");
    winsor("judge -c a..e --cut iqr:1.5", "a,b,c,d,e\n1,70,3,4,2\n")
        .prints("a,b,c,d,e,score,dropped\n1,70,3,4,2,2.5,b\n");
    let timed = "t,x\n1,1\n2,2\n3,3\n4,4\n5,70\n";
    winsor(
        "roll --time t --time-format unix -w 5s -s winsor:iqr:1.5",
        timed,
    )
    .ends_rows_with("1 1.5 2 2.5 3.4");
    let amounts = "x,k\n1,1\n2,2\n4,1\n70,1\n";
    for flag in ["--count", "--weight"] {
        let stats = format!("stats -c x {flag} k -s");
        winsor(&format!("{stats} trim:mad:3"), amounts).ends_rows_with("2.25");
        winsor(&format!("{stats} winsor:iqr:1.5"), amounts).ends_rows_with("3.2");
    }
}

#[test]
fn hist_names_a_fence_that_no_value_reaches() {
    // The values fit 16 bits, and the fences do not.
    let drawn = winsor("hist --cut iqr:3", column_of("-20000 -10000 0 10000 20000")).stdout;
    assert!(drawn.contains("low limit -70000"), "{drawn}");
    assert!(drawn.contains("high limit 70000"), "{drawn}");
}

#[test]
fn a_scale_of_zero_gets_one_warning() {
    let table = "g,x\na,1\nb,5\nb,5\nb,5\nb,5\nb,6\nc,2\nc,2\n";
    for command in [
        "stats -s n,trim:mad:3,winsor:mad:2",
        "outliers --cut mad:3",
        "hist --cut mad:3",
    ] {
        winsor(&format!("{command} -c x -g g"), table)
            .says("warning")
            .says("the MAD is zero, first in column \"x\" of group \"b\", so mad:3 puts");
    }
    winsor("roll -c x -w 5 -s winsor:iqr:1.5", table)
        .says("interquartile range is zero, first in the window of column \"x\" on line 6, so iqr:1.5 puts");
    winsor("judge -c a..c --cut mad:3", "a,b,c\n1,2,4\n5,5,6\n7,7,7\n")
        .says("is zero, first on line 3");
    winsor(
        "stats -c x --weight k -s trim:mad:3",
        "x,k\n1,9\n2,1\n3,1\n",
    )
    .says("the MAD is zero");
    winsor("stats -s trim:mad:3,trim:iqr:0", column_of("1 2 4")).quietly();
}

#[test]
fn a_bad_fence_is_bad_usage() {
    for cut in ["mad", "iqr:", "mad:-3", "mad:1:2", "iqr:150%"] {
        winsor(&format!("clip --cut {cut}"), "").fails(2, "as in mad:3 or iqr:1.5");
    }
    winsor("stats -s trim-se:mad:3", "").fails(2, "no standard error");
}

#[test]
fn sums_of_different_numbers_of_marks_get_a_warning() {
    let table = "a,b,c,d,e\n8,8.5,9,9.5,2\n7,7.5,8,8.5,6.5\n";
    winsor("judge -c a..e --cut mad:3 --sum", table)
        .says("adds 4 marks on line 2 but 5 on line 3, since mad:3");
    winsor("judge -c a..e --cut mad:3", table).quietly();
    winsor("judge -c a..e --cut mad:20 --sum", table).quietly();
}

#[test]
fn a_scale_of_zero_replaces_and_drops_nothing_unasked() {
    let cells = column_of("20 20 20.1 20 20 85 20 20 20");
    for job in [
        "clip --cut mad:3",
        "clip --cut iqr:1.5 --drop",
        "clip --cut mad:3 --suffix _w",
        "roll -w 5 --center -s hampel:3",
    ] {
        winsor(job, &*cells).fails(1, "--min-scale");
        assert_eq!(winsor(job, column_of("20 20 20 20 20 20")).status, Some(0));
    }
    winsor("clip --cut mad:3 --min-scale 0", &*cells).ends_rows_with("20 20 20 20 20 20 20 20 20");
    winsor("stats -s trim:mad:3 --min-scale 0", &*cells)
        .ends_rows_with("20")
        .quietly();
    winsor("stats -s trim:mad:3", column_of("20 20 20")).quietly();
}

#[test]
fn every_command_gives_fences_their_least_scale() {
    let cells = column_of("20 20 21 20 85");
    for (job, last_cells) in [
        ("clip --cut mad:3 --min-scale 0.45", "20 20 21 20 21.35"),
        ("clip --cut mad:3 --min-scale 1e6", "20 20 21 20 85"),
        ("clip --cut mad:3 --min-scale 0.33 --drop", "20 20 20"),
        ("clip --cut iqr:2 --min-scale 1.25", "20 20 21 20 23.5"),
        // The interquartile range is 1, and so the greater.
        ("clip --cut iqr:2 --min-scale 0.5", "20 20 21 20 23"),
        (
            "outliers --cut mad:2 --min-scale 0.5 --all",
            "_ _ _ _ x:high",
        ),
        ("stats -s winsor:mad:3 --min-scale 0.45", "20.47"),
        ("stats -s winsor-var:mad:2 --min-scale 0.5", "0.3"),
        ("roll -w 5 -s trim:mad:3 --min-scale 0.45", "_ _ _ _ 20.25"),
        ("hist --cut mad:3 --min-scale 30 --format csv --bins 1", "0"),
    ] {
        let ran = winsor(job, &*cells).ends_rows_with(last_cells);
        assert!(!ran.stderr.contains("warning"), "{job}");
    }
    winsor(
        "judge --cut mad:3 --min-scale 0.45",
        "J1,J2,J3,J4,J5\n20,20,21,20,85\n",
    )
    .ends_rows_with("J5");
    for flag in ["--count", "--weight"] {
        let job = format!("stats -c x {flag} k -s winsor:mad:3 --min-scale 0.45");
        winsor(&job, "x,k\n20,3\n21,1\n85,1\n").ends_rows_with("20.47");
    }
    let floats = column_of("1e-300 1e-300 1e-300 1 1e300");
    winsor("clip --cut mad:4 --min-scale 0.5", floats).ends_rows_with("1e-300 1e-300 1e-300 1 2");
    let folded = format!("x\n{}85\n", "20\n".repeat(199_999));
    winsor("stats -s winsor:mad:4 --min-scale 0.05", folded).ends_rows_with("20.000001");
    winsor("clip --cut n1 --min-scale 1", "").fails(2, "--min-scale is for");
}
