//! Qn, Sn, Hodges-Lehmann and Algorithm A, from every kind of source.

use crate::run::{column_of, winsor};

const ALL: &str = "qn,qn-normal,sn,sn-normal,hodges-lehmann,algorithm-a,algorithm-a-sd";

/// The last row's results, without the cells before them.
fn results(command: &str, table: String) -> String {
    let stdout = winsor(&format!("{command} -s {ALL}"), table).stdout;
    let cells = Vec::from_iter(stdout.lines().last().unwrap().split(','));
    cells[cells.len() - 7..].join(",")
}

/// Every cell has a result, and few are equal.
fn cell(row: u32) -> String {
    format!("{}.{}", row * row % 1009, row % 10)
}

#[test]
fn each_has_its_value_in_the_scale_of_the_decimals() {
    for (cells, values) in [
        (
            "0.1 0.2 NA 0.3",
            "0.1,0.2205048461,0.1,0.22075026,0.2,0.2,0.1134",
        ),
        (
            "1e5 2e5 3e5",
            "100000,220504.8461,100000,220750.26,200000,200000,113400",
        ),
        ("7", ",,,,7,,"),
        ("4 4 9", "0,0,0,0,5.25,,"),
        ("1 inf", "inf,inf,inf,inf,inf,,"),
        (
            "-inf 1 2 3 4 5 inf",
            "2,3.8114617156,3,4.2862044,,3,7.7664310582931995",
        ),
    ] {
        assert_eq!(results("stats", column_of(cells)), values, "{cells}");
    }
}

#[test]
fn a_tally_agrees_with_its_rows() {
    let counted = (0..60).map(|row| format!("{},{}\n", cell(row), row % 4));
    let repeated = (0..60).flat_map(|row| vec![cell(row); row as usize % 4]);
    assert_eq!(
        results(
            "stats -c x --count n",
            format!("x,n\n{}", String::from_iter(counted))
        ),
        results("stats", column_of(&Vec::from_iter(repeated).join(" ")))
    );
}

#[test]
fn counts_may_total_two_to_the_63_less_one() {
    let third = i64::MAX / 3;
    let table = format!("x,n\n1,{third}\n2,{}\n3,{third}\n", third + 1);
    // A third of the pairs are ties, and the variance is two thirds.
    assert_eq!(
        results("stats -c x --count n --decimals 6", table),
        "0.000000,0.000000,1.000000,1.192600,2.000000,2.000000,0.925907"
    );
}

#[test]
fn every_kind_of_window_agrees_with_stats() {
    let timed = |rows: std::ops::Range<u32>| {
        let line = |row| {
            format!(
                "2025-01-01 {:02}:{:02}:{:02},{}\n",
                row / 3600,
                row / 60 % 60,
                row % 60,
                cell(row)
            )
        };
        format!("t,x\n{}", String::from_iter(rows.map(line)))
    };
    for (size, window) in [(31, "-w 31"), (3100, "-w 3100"), (200, "--time t -w 200s")] {
        let roll = format!("roll -c x {window} --min-count {size}");
        let wanted = results("stats -c x", timed(3..size + 3));
        assert!(!wanted.contains(",,"), "{wanted}");
        assert_eq!(results(&roll, timed(0..size + 3)), wanted);
    }
}

#[test]
fn weights_are_refused() {
    for stat in ALL.split(',') {
        winsor(&format!("stats -c x --weight w -s {stat}"), "x,w\n1,1\n").fails(2, "--count");
    }
}

#[test]
fn the_uncertainty_of_algorithm_a_is_rounded_once() {
    // s is 1.134 · 0.02, and √n is 3.
    let cells = "0.08 0.08 0.08 0.08 0.1 0.12 0.12 0.12 0.12";
    winsor("stats -s algorithm-a-u", column_of(cells)).ends_rows_with("0.00945");
    winsor("stats -s algorithm-a-u", column_of("4 4 9"))
        .ends_rows_with("_")
        .says("the MAD is zero");
}
