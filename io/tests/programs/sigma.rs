//! `sigma:3`, wherever a cut goes.

use crate::run::{column_of, winsor};

#[test]
fn it_trims_in_rounds() {
    for (cells, stat, result) in [
        ("1 2 3 4 5 100 10000", "trim:sigma:2", "3"),
        ("1 2 3 4 5 105 10000", "trim:Sigma:2:1", "20"),
        // As decimals, the last lies exactly on the limit.
        ("0.1 0.1 0.1 0.1 0.6", "trim:sigma:2.5", "0.2"),
        ("0.1 0.1 0.1 0.1 0.6", "trim:sigma:2.4999", "0.1"),
        (
            "0.1 0.1 0.1 0.1 0.6",
            "trim:sigma:2 --min-scale 0.25",
            "0.2",
        ),
        ("-inf 2 3 inf inf", "trim:sigma:3", "2.5"),
        ("1e-300 1 2 3 4 1e300", "trim:sigma:2", "2"),
        ("0 1", "trim:sigma:0.5", "_"),
        ("inf", "trim:sigma:3", "_"),
    ] {
        winsor(&format!("stats -s {stat}"), column_of(cells)).ends_rows_with(result);
    }
}

#[test]
fn every_command_that_trims_takes_it() {
    let cells = column_of("1 2 70 3 4");
    winsor("clip --cut sigma:2 --drop", &*cells).ends_rows_with("1 2 3 4");
    winsor("outliers -c x --cut sigma:2", "x\n1\n2\n70\n3\n4\n").ends_rows_with("x:high");
    winsor("judge -c a..e --cut sigma:2", "a,b,c,d,e\n1,70,3,4,2\n").ends_rows_with("b");
    let rolled = winsor("roll -w 5 -s trim:sigma:2", &*cells).stdout;
    assert!(rolled.ends_with("4,2.5\n"), "{rolled}");
    let drawn = winsor("hist --cut sigma:2", &*cells).stdout;
    assert!(drawn.contains("sigma:2 cuts 0 low and 1 high"), "{drawn}");
}

#[test]
fn counts_and_weights_repeat_their_values() {
    for flag in ["--count", "--weight"] {
        let stats = format!("stats -c x {flag} w -s trim:sigma:2");
        winsor(&stats, "x,w\n1,3\n2,1\n70,1\n").ends_rows_with("1");
        winsor(&stats, "x,w\n1,1\n2,1\n70,2\n").ends_rows_with("35.75");
    }
}

#[test]
fn winsorizing_and_bad_spellings_are_bad_usage() {
    for command in [
        "stats -s winsor:sigma:3",
        "stats -s winsor-var:sigma:3",
        "roll -w 3 -s winsor:sigma:3",
    ] {
        winsor(command, "1\n").fails(2, "sigma:3 cannot winsorize");
    }
    for command in ["clip --cut sigma:3", "clip --cut sigma:3 --suffix _w"] {
        winsor(command, "1\n").fails(2, "--drop trims");
    }
    winsor("stats -s trim-se:sigma:3", "1\n").fails(2, "standard error");
    for cut in [
        "sigma",
        "sigma:",
        "sigma:-3",
        "sigma:3:0",
        "sigma:3:1.5",
        "sigma:3:1:1",
    ] {
        winsor(&format!("outliers --cut {cut}"), "").fails(2, "sigma:3:10 for up to 10 rounds");
    }
}

#[test]
fn too_few_values_to_clip_get_a_note() {
    let stats = "stats -s trim:10%,trim:sigma:3";
    winsor(stats, column_of("1 1 1 1 1 1 8"))
        .ends_rows_with("2")
        .says("sigma:3 cuts nothing finite from a group with fewer than 8 values, and one has 7")
        .says("10% cuts nothing from a tail of a group with fewer than 10 values");
    winsor("stats -s trim:sigma:3", column_of("1 1 1 1 1 1 1 8"))
        .ends_rows_with("1")
        .quietly();
    for flag in ["--count", "--weight"] {
        let stats = format!("stats -c x {flag} w -s trim:sigma:3");
        winsor(&stats, "x,w\n1,7\n8,1\n")
            .ends_rows_with("1")
            .quietly();
    }
}
