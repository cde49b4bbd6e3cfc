//! `stats --ci` and `compare`. Python's tests hold the same code to SciPy on random samples.

use crate::run::{Ran, column_of, winsor};

const FIRST: &str = "27 31 29 34 98 30 28 33 32 4";
const SECOND: &str = "36 39 35 44 38 125 37 41";

/// A table of `g` and `x`. Each cell is followed by `suffix`.
fn arms(groups: &[(&str, &str)], suffix: &str) -> String {
    let rows = groups.iter().flat_map(|&(key, cells)| {
        (cells.split(' ')).map(move |cell| format!("{key},{cell}{suffix}\n"))
    });
    format!("g,x\n{}", String::from_iter(rows))
}

/// The cell of the last row under this `name`.
#[track_caller]
fn cell<'a>(ran: &'a Ran, name: &str) -> &'a str {
    assert_eq!(ran.status, Some(0), "{ran:?}");
    let [names, cells] =
        [ran.stdout.lines().next(), ran.stdout.lines().last()].map(|line| line.unwrap().split(','));
    names.zip(cells).find(|pair| pair.0 == name).unwrap().1
}

#[track_caller]
fn assert_close(ran: &Ran, wanted: &[(&str, f64)]) {
    for &(name, number) in wanted {
        let found: f64 = cell(ran, name).parse().unwrap();
        assert!((found / number - 1.0).abs() < 1e-12, "{name}: {found}");
    }
}

#[test]
fn each_statistic_is_followed_by_its_ends() {
    // The values and the interval of the trimmed mean are from SciPy's tests of `trimmed_mean_ci`.
    let cells = "545 555 558 572 575 576 578 580 594 605 635 651 653 661 666";
    winsor(
        "stats -s trim:20%,n,median --ci 95 --decimals 1",
        column_of(cells),
    )
    .prints(
        "column,trim:20%,trim:20%_low,trim:20%_high,n,median,median_low,median_high\n\
             x,596.2,561.8,630.6,15,580.0,572.0,651.0\n",
    )
    .quietly();
    let by_default = winsor("stats --ci 95%", column_of(cells));
    assert_eq!(cell(&by_default, "median_high"), "651");
}

#[test]
fn the_test_is_scipys_at_any_scale() {
    // From scipy.stats.ttest_ind(second, first, trim=0.2, equal_var=False).
    let test = [
        ("t", 4.362975001346258),
        ("df", 9.263617939506121),
        ("p", 0.001695295930334099),
    ];
    for (suffix, scale) in [("", 1.0), ("e200", 1e200), ("e-200", 1e-200)] {
        let ran = winsor("compare -g g", arms(&[("a", FIRST), ("b", SECOND)], suffix));
        assert_close(&ran, &test);
        assert_close(
            &ran,
            &[
                ("low", 4.192507533592507 * scale),
                ("high", 13.14082579974082 * scale),
            ],
        );
        let ran = winsor("stats -g g -s mean --ci 95", arms(&[("b", SECOND)], suffix));
        assert_close(&ran, &[("mean_low", 23.71607360837443 * scale)]);
    }
}

#[test]
fn a_large_offset_costs_no_digits() {
    let table = |offset: i128| {
        let shifted = [FIRST, SECOND].map(|cells| {
            let cells = cells.split(' ').map(|cell| cell.parse::<i128>().unwrap());
            Vec::from_iter(cells.map(|cell| (cell + offset).to_string())).join(" ")
        });
        arms(&[("a", &shifted[0]), ("b", &shifted[1])], "")
    };
    let offset = 10_i128.pow(30);
    let [near, far] = [0, offset].map(|offset| winsor("compare -g g", table(offset)));
    for name in ["difference", "low", "high", "t", "df", "p"] {
        assert_eq!(cell(&near, name), cell(&far, name));
    }
    let stats = "stats -g g -s mean --ci 95 --decimals 10";
    let [near, far] = [0, offset].map(|offset| winsor(stats, table(offset)));
    assert!(cell(&far, "mean_low").ends_with(&format!("000{}", cell(&near, "mean_low"))));
}

#[test]
fn means_of_floats_are_subtracted_before_they_are_rounded() {
    let large = "1e-40 1e16 1e16 10000000000000002 1e40";
    let ran = winsor(
        "compare -g g",
        arms(&[("a", "1e16 1e16"), ("b", large)], ""),
    );
    assert_eq!(cell(&ran, "estimate"), "10000000000000000");
    assert_eq!(
        cell(&ran.says("f64 floats"), "difference"),
        "0.6666666666666666"
    );
}

#[test]
fn too_few_values_or_no_spread_give_empty_cells_and_a_reason() {
    for (stat, cells, reason) in [
        ("mean", "7", "too few"),
        ("mean", "7 7 7", "no spread"),
        ("mean", "1 2 inf", "infinite"),
        ("trim:n1", "1 2 3", "too few"),
        ("trim:n2", "1 2 3", "too few"),
        ("trim:n1", "1 7 7 7 9", "no spread"),
        ("median", "1 2 3 4 5", "too few"),
        ("median", "7 7 7 7 7 7 7", "no spread"),
    ] {
        let ran = winsor(&format!("stats -s {stat} --ci 95"), column_of(cells));
        assert!(ran.stdout.ends_with(",,\n"), "{ran:?}");
        ran.says(&format!("{stat}_low and {stat}_high are empty"))
            .says(reason);
    }
    let ran = winsor("stats -s p90 --ci 95", column_of(FIRST)).ends_rows_with("_");
    assert_eq!(cell(&ran.says("p90_high is empty"), "p90_low"), "32");

    let groups = [("a", "1 1"), ("b", "3"), ("c", "NA"), ("d", "4 4")];
    winsor("compare -g g -s mean", arms(&groups, ""))
        .prints(
            "g,column,n,estimate,baseline,difference,low,high,t,df,p\n\
             b,x,1,3,1,2,,,,,\nc,x,0,,1,,,,,,\nd,x,2,4,1,3,,,,,\n",
        )
        .says("group \"b\": there or in the baseline, there are too few")
        .says("group \"d\": there or in the baseline, the kept values have no spread");
}

#[test]
fn spread_in_one_group_is_enough_for_a_test() {
    let ran = winsor(
        "compare -g g -s mean",
        arms(&[("a", "1 1"), ("b", "2 4")], ""),
    );
    assert_close(&ran, &[("t", 2.0), ("df", 1.0)]);
}

#[test]
fn what_has_no_interval_is_bad_usage() {
    for (arguments, message) in [
        ("stats -s mad --ci 95", "mad has no confidence interval"),
        ("stats -s n --ci 95", "n has no confidence interval"),
        ("stats -s mean,p100 --ci 95", "p100 has no confidence"),
        ("stats -s winsor:10% --ci 95", "trim:20% and the like"),
        ("stats -s trim:p5:p95 --ci 95", "trim by a share"),
        ("stats -s trim:50% --ci 95", "under 50%"),
        ("compare -g g -s trim:mad:3", "trim by a share"),
        ("compare -g g -s trim:sigma:3", "trim by a share"),
        ("compare -g g -s median", "median cannot be compared"),
        ("stats -s mean --ci 0.95", "such as 95"),
        ("compare -g g --ci 100", "such as 95"),
        ("stats -s mean --ci 95 --weight x", "--count takes"),
        ("compare -g g --weight x", "--count takes"),
        ("compare", "-g COL"),
    ] {
        winsor(arguments, arms(&[("a", FIRST), ("b", SECOND)], "")).fails(2, message);
    }
}

#[test]
fn counts_stand_for_their_rows() {
    let counted = "g,x,k\na,1,3\na,2,4\na,9,2\nb,2,1\nb,3,5\nb,7,4\nb,8,0\n";
    let rows = [("a", "1 1 1 2 2 2 2 9 9"), ("b", "2 3 3 3 3 3 7 7 7 7")];
    for command in ["compare -g g -c x", "stats -g g -c x --ci 90"] {
        let wanted = winsor(command, arms(&rows, "")).stdout;
        winsor(&format!("{command} --count k"), counted).prints(&wanted);
    }
    // The zero-based ranks are 4,999,902,001 and 5,000,097,998.
    let billions = "x,k\n1,4999902001\n2,1\n3,195996\n4,1\n5,4999902001\n";
    winsor("stats -c x --count k -s median --ci 95", billions)
        .prints("column,median,median_low,median_high\nx,3,2,4\n");
}

#[test]
fn the_baseline_is_named_or_plain_to_see() {
    let table = || arms(&[("", "5 6"), ("a", "1 2"), ("-1", "3 5")], "");
    let ran = winsor("compare -g g -s mean", table())
        .says("the baseline is the first group with a key, \"a\"");
    assert_eq!(cell(&ran, "difference"), "2.5");
    let ran = winsor("compare -g g -s mean --baseline -1", table());
    assert_eq!(cell(&ran, "difference"), "-2.5");
    assert!(!ran.stderr.contains("baseline"));
    winsor("compare -g g --baseline b", table()).fails(1, "the groups are \"\", \"a\", \"-1\"");
    winsor("compare -g g --where g=a", table()).fails(1, "there is only \"a\"");
}

#[test]
fn each_column_is_compared_for_each_combination_of_keys() {
    let table = "g,h,x,y\na,u,1,10\na,u,2,30\na,v,4,10\na,v,6,20\nb,u,0,\nb,u,1,70\n";
    for baseline in ["--baseline a,v", "--baseline a --baseline v"] {
        let ran = winsor(&format!("compare -g g,h -s mean {baseline}"), table);
        let start = |line: &str| Vec::from_iter(line.split(',').take(7)).join(" ");
        assert_eq!(
            Vec::from_iter(ran.stdout.lines().skip(1).map(start)),
            [
                "a u x 2 1.5 5 -3.5",
                "a u y 2 20 15 5",
                "b u x 2 0.5 5 -4.5",
                "b u y 1 70 15 55"
            ]
        );
    }
    let commas = "g,h,x\n\"a,b\",c,1\na,\"b,c\",2\n";
    winsor("compare -g g,h --baseline a,b,c", commas).fails(2, "fits several groups");
}

#[test]
fn periods_are_groups() {
    let table = "day,x\n2025-01-05,1\n2025-01-06,3\n2025-02-05,4\n2025-02-06,8\n";
    let ran = winsor(
        "compare --time day --every month -s mean --baseline 2025-02",
        table,
    );
    assert_eq!(
        [cell(&ran, "period"), cell(&ran, "difference")],
        ["2025-01", "-4"]
    );
}

#[test]
fn json_has_null_for_an_empty_cell() {
    winsor(
        "compare -g g -s mean --format json",
        arms(&[("a", "1"), ("b", "3")], ""),
    )
    .prints(
        "[\n{\"g\":\"b\",\"column\":\"x\",\"n\":1,\"estimate\":3,\"baseline\":1,\"difference\":2,\
         \"low\":null,\"high\":null,\"t\":null,\"df\":null,\"p\":null}\n]\n",
    );
}

#[test]
fn one_keys_value_is_the_baseline_within_the_other_keys() {
    let table = "c,arm,x\nde,B,5\nde,A,1\nfr,A,10\nfr,B,30\nit,B,7\n";
    winsor("compare -g c,arm -s mean --baseline A", table).prints(
        "c,arm,column,n,estimate,baseline,difference,low,high,t,df,p\n\
         de,B,x,1,5,1,4,,,,,\nfr,B,x,1,30,10,20,,,,,\nit,B,x,1,7,,,,,,,\n",
    );
    winsor("compare -g c,arm", table).fails(2, "--baseline must name");
    winsor("compare -g a,b --baseline u", "a,b,x\nu,v,1\nv,u,2\n").fails(2, "of several keys");
}

#[test]
fn rates_are_not_trimmed_unasked() {
    let table = "g,x\na,0\na,1\nb,1\nb,1\n";
    winsor("compare -g g", table).fails(1, "-s mean compares rates");
    winsor("compare -g g", "g,x\na,0\na,1\nb,1\nb,2\n").says("the estimates are trim:20%");
}

#[test]
fn a_small_p_is_not_rounded_to_zero() {
    let compare = |flags: &str, bought: u32| {
        let table = format!(
            "arm,x,n\nA,0,9520\nA,1,480\nB,0,{}\nB,1,{bought}\n",
            10_000 - bought
        );
        winsor(
            &format!("compare -c x -g arm --count n -s mean {flags}"),
            table,
        )
    };
    compare("--decimals 2", 570).ends_rows_with("0.0043");
    compare("--decimals 3", 570).ends_rows_with("0.004");
    compare("--decimals 2", 480).ends_rows_with("1.00");
    let json = compare("--decimals 2 --format json", 800).stdout;
    assert!(json.contains(r#""p":2.2e-20}"#), "{json}");
}
