//! `winsor zscore`.

use crate::run::{column_of, winsor};

#[test]
fn scores_are_by_the_median_and_the_normal_mad_of_each_group() {
    let table = "g,x\na,1\na,2\na,10\nb,5\nb,5\nb,6\na,\nc,\n";
    winsor("zscore -c x -g g --decimals 3", table)
        .ends_rows_with("-0.674 0.000 5.396 _ _ _ _ _")
        .says(r#"column "x" of group "b" has no scores: its scale is zero"#);
    winsor("zscore -c x -g g --min-scale 2", table)
        .ends_rows_with("-0.5 0 4 0 0 0.5 _ _")
        .quietly();
}

#[test]
fn each_period_and_column_has_its_own() {
    let table = "t;a;b\n2025-01-01;1,5;0\n2025-02-01;7;1\n2025-01-02;2,5;4\n2025-02-02;9;2\n";
    winsor("zscore --time t --every month --location min --scale iqr", table).prints(
        "t;a;b;a_z;b_z\n2025-01-01;1,5;0;0;0\n2025-02-01;7;1;0;0\n2025-01-02;2,5;4;2;2\n2025-02-02;9;2;2;2\n",
    );
}

#[test]
fn a_score_is_exact_and_rounded_once() {
    // As floats, the first would be 2.0000000000000018, and the half would round down.
    winsor(
        "zscore --location 10.1 --scale 0.1",
        column_of("10.3 10.1 inf"),
    )
    .ends_rows_with("2 0 inf");
    winsor(
        "zscore --location 0 --scale 2 --decimals 2",
        column_of("2.01 -2.01"),
    )
    .ends_rows_with("1.01 -1.01");
    winsor("zscore --location mean --scale 1", column_of("0 0 1"))
        .ends_rows_with("-0.33333333333333333 -0.33333333333333333 0.66666666666666667");
    winsor("zscore --location -1e30 --scale 3", column_of("1"))
        .ends_rows_with(&format!("{}4", "3".repeat(29)));
}

#[test]
fn a_root_counts_as_the_decimal_that_stats_prints() {
    let results = column_of("9.8 9.9 10 10.1 10.3 25");
    let printed = winsor("stats -s algorithm-a,algorithm-a-sd", &*results).stdout;
    let cells = Vec::from_iter(printed.trim_end().rsplit(','));
    let given = winsor(
        &format!("zscore --location {} --scale {}", cells[1], cells[0]),
        &*results,
    );
    winsor(
        "zscore --location algorithm-a --scale algorithm-a-sd",
        &*results,
    )
    .prints(&given.stdout);
    winsor(
        "zscore --location algorithm-a --scale algorithm-a-sd --decimals 4",
        results,
    )
    .ends_rows_with("-0.9233 -0.6400 -0.3567 -0.0733 0.4933 42.1442");
}

#[test]
fn a_group_without_a_finite_centre_and_scale_has_no_scores() {
    winsor("zscore --scale sd", column_of("1"))
        .ends_rows_with("_")
        .says("--scale has no result");
    winsor("zscore --location max --scale 1", column_of("1 inf"))
        .ends_rows_with("_ _")
        .says("is infinite");
}

#[test]
fn a_location_and_a_scale_must_be_such() {
    for location in ["sd", "n", "sum", "hampel:3", "inf"] {
        winsor(&format!("zscore --location {location}"), "").fails(2, "a location is");
    }
    for scale in ["mean", "n", "winsor-var:10%", "0", "-1", "inf"] {
        winsor(&format!("zscore --scale {scale}"), "").fails(2, "a scale is");
    }
}

#[test]
fn algorithm_a_says_why_it_cannot_start() {
    let results = column_of("5 5 5 5 10");
    for flags in ["--location algorithm-a --scale 1", "--scale algorithm-a-sd"] {
        winsor(&format!("zscore {flags}"), &*results)
            .ends_rows_with("_ _ _ _ _")
            .says("over half of its values are equal")
            .says("use --location median, with --scale sd");
    }
    winsor("zscore --location median --scale sd --decimals 3", results)
        .ends_rows_with("0.000 0.000 0.000 0.000 2.236");
}
