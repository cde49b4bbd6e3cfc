//! `at:2:8` in statistics, scores and histograms.

use crate::run::{column_of, winsor};

#[test]
fn limits_need_be_no_values_of_the_column() {
    for (cells, stat, result) in [
        ("-4 0 2 50", "winsor:at:-inf:10", "2"),
        ("-4 0 2 50", "trim:AT:0:2", "1"),
        ("1 5 9 3", "winsor:at:2.5:8", "4.625"),
        ("1 5 9 3 2", "trim:at:2.5:8", "4"),
        ("1 5", "winsor-var:at:2.5:8", "3.125"),
        ("1000 3000", "winsor:at:1000.001:inf", "2000.0005"),
        ("0.1 0.2 0.3 0.4", "trim:at:0.1:0.3", "0.2"),
        ("-2 4", "winsor:at:0:1e300", "2"),
        ("1 2", "winsor:at:1e6:1e30", "1000000"),
        ("2 3", "winsor:at:2.2:2.6", "2.4"),
        ("2 3", "trim:at:2.2:2.6", "_"),
        ("-inf 1 inf", "winsor:at:0.5:1.5", "1"),
        ("1 inf", "winsor:at:0.5:inf", "inf"),
        ("1 inf", "trim:at:0:1e300", "1"),
        ("1 2", "winsor:at:inf:inf", "inf"),
        ("1e-300 1 3 1e300", "winsor:at:1:3", "2"),
    ] {
        winsor(&format!("stats -s {stat}"), column_of(cells)).ends_rows_with(result);
    }
}

#[test]
fn windows_scores_and_histograms_take_them() {
    let cells = column_of("1 5 9 3");
    for window in ["-w 2", "-w 4000 --min-count 2"] {
        let rolled = winsor(&format!("roll {window} -s winsor:at:2.5:8"), &*cells).stdout;
        assert!(rolled.contains("\n5,3.75\n"), "{rolled}");
    }
    winsor("judge -c a..d --cut at:2.5:8", "a,b,c,d\n1,5,9,3\n").ends_rows_with("a+c");
    let drawn = winsor("hist --cut at:2.5:8", &*cells).stdout;
    assert!(drawn.contains("at:2.5:8 cuts 1 low and 1 high"), "{drawn}");
}

#[test]
fn limits_far_from_the_values_leave_the_bins_alone() {
    let bins = |cut| {
        let table = winsor(
            &format!("hist --format csv --cut {cut}"),
            column_of("100 140 190"),
        );
        table.stdout.lines().count()
    };
    assert_eq!(bins("at:2:8"), bins("n0"));
}

#[test]
fn counts_and_weights_repeat_their_values() {
    for flag in ["--count", "--weight"] {
        for (stat, result) in [("winsor", "3.125"), ("trim", "5")] {
            let stats = format!("stats -c x {flag} w -s {stat}:at:2.5:8");
            winsor(&stats, "x,w\n1,3\n5,1\n").ends_rows_with(result);
        }
    }
}

#[test]
fn a_mistake_is_named() {
    for (stat, words) in [
        ("trim:at:8:2", "the lower limit must come first"),
        ("trim:at:2", "as in at:2:8"),
        ("trim:at:nan:2", "as in at:2:8"),
        ("trim:-5:10", "fixed limits are at:-5:10"),
        ("at:2:8", "trim:at:2:8 or winsor:at:2:8"),
        ("trim-se:at:2:8", "fixed limits have no standard error"),
        ("trim:at:2:8 --min-scale 1", "--min-scale is for"),
    ] {
        let ran = winsor(&format!("stats -s {stat}"), "1\n");
        assert!(
            ran.status == Some(2) && ran.stderr.contains(words),
            "{ran:?}"
        );
    }
}
