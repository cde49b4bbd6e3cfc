use std::fs;

use crate::run::{WINSOR, column_of, command, run, winsor};

#[test]
fn each_statistic_has_its_value() {
    for (stat, value) in [
        ("n", "5"),
        ("missing", "1"),
        ("min", "0.1"),
        ("max", "10"),
        ("sum", "11.5"),
        ("mean", "2.3"),
        ("sd", "4.3127717305695645"),
        ("median", "0.4"),
        ("p99.9", "9.9632"),
        ("P40 --method Hazen", "0.3"),
        ("iqr", "0.6"),
        ("iqr --method 6", "5.25"),
        ("mad", "0.3"),
        ("mad-normal", "0.44478"),
        ("trim:n1", "0.46666666666666667"),
        ("trim:0.2", "0.46666666666666667"),
        ("trim:0:20%", "0.375"),
        ("trim:n2:n0", "3.7333333333333333"),
        ("trim:50%", "0.4"),
        ("trim:n3", "_"),
        ("winsor:20%", "0.48"),
        ("winsor:p10:p75", "0.468"),
        ("winsor-var:n1", "0.092"),
        ("trim-se:n1 --decimals 7", "0.2260777"),
    ] {
        winsor(
            &format!("stats -s {stat}"),
            column_of("0.8 0.1 NA 10 0.4 0.2"),
        )
        .ends_rows_with(value)
        .quietly();
    }
}

#[test]
fn results_are_exact_and_rounded_once() {
    for (cells, arguments, value) in [
        ("1e16 1 -1e16", "mean", "0.33333333333333333"),
        (
            "9007199254740993 9007199254740995",
            "median",
            "9007199254740994",
        ),
        ("123456789012345678901 0.5", "sum", "123456789012345678902"),
        ("1000 3000", "winsor-var:0%", "2000000"),
        ("1000000.1 1000000.2 1000000.3", "sd", "0.1"),
        ("1.00 1.01", "mean --decimals 2", "1.01"),
        ("-0.001", "min --decimals 2", "0.00"),
        ("7 8", "n --decimals 2", "2"),
        ("0.1 0.2 0.3 inf", "trim:n0:n1", "0.2"),
        ("1 -inf", "mean", "-inf"),
        ("1 inf", "max", "inf"),
        ("inf -inf", "mean", "_"),
        ("1", "sd", "_"),
    ] {
        winsor(&format!("stats -s {arguments}"), column_of(cells))
            .ends_rows_with(value)
            .quietly();
    }
}

#[test]
fn only_the_group_that_needs_floats_gets_them() {
    let table = "g,x\na,0.1\na,0.2\nb,1e-300\nb,2e300\n";
    winsor("stats -c x -g g -s sum", table)
        .ends_rows_with("0.3 2e300")
        .says("floats");
}

#[test]
fn groups_keep_their_order_and_their_text() {
    let table = "id,n,w\n007,1,5\n7,5,6\n007,,7\n\"a,b\",,8\n";
    winsor("stats -g id -c n..w -s n,median", table).prints(
        "id,column,n,median\n007,n,1,1\n007,w,2,6\n7,n,1,5\n7,w,1,6\n\"a,b\",n,0,\n\"a,b\",w,1,8\n",
    );
    winsor("stats -g n -c w -s n --where id=007 --where n=1", table)
        .prints("n,column,n_2\n1,w,1\n");
}

#[test]
fn threads_and_batches_keep_the_order_of_groups() {
    let groups = || (0..20_000_u64).map(|index| index * 7919 % 20_011);
    let rows: String = groups().map(|key| format!("k{key},{key},1\n")).collect();
    let results: String = groups()
        .map(|key| format!("k{key},x,{key}\nk{key},y,1\n"))
        .collect();
    winsor("stats -g g -c x -c y -s max", format!("g,x,y\n{rows}"))
        .prints(&format!("g,column,max\n{results}"));
}

#[test]
fn several_files_are_one_table() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.csv"), "v;id\n1,5;p\n").unwrap();
    let mut stats = command(WINSOR, "stats a.csv - -c v -g id -s sum");
    stats.current_dir(&folder);
    run(stats, "id,v\nq,7\np,2.25\n").prints("id,column,sum\np,v,3.75\nq,v,7\n");
}

#[test]
fn a_share_that_cuts_nothing_is_reported_once() {
    winsor("stats -g g", "g,x\na,1\na,2\nb,3\n").says("10% cuts nothing");
    winsor("stats -s trim:0%:30%", column_of("1 2 3")).says("fewer than 4 values");
    winsor(
        "stats -s trim:0%:25%,trim:0%,trim:p1:p99",
        column_of("1 2 3 4"),
    )
    .quietly();
}

#[test]
fn formulas_stay_text() {
    let table = "=id,v\n=1+1,1\n-5,1\n+1.5,1\n-2+3,1\n@A1,1\n-,1\n\"=a,b\",1\n";
    let guarded =
        "'=id,column,n\n'=1+1,v,1\n-5,v,1\n+1.5,v,1\n'-2+3,v,1\n'@A1,v,1\n-,v,1\n\"'=a,b\",v,1\n";
    winsor("stats -c v -g =id -s n", table).prints(guarded);
    winsor("stats -c v -g =id -s n --raw-text", table).prints(&guarded.replace('\'', ""));
}

#[test]
fn json_has_numbers_nulls_and_text_keys() {
    let ran = winsor(
        "stats -c v -g id -s n,mean --format json",
        "id,v\n007,1.5\n\"\"\"\n\u{9b}é\",\n=1,inf\n",
    );
    let expected = serde_json::json!([
        {"id": "007", "column": "v", "n": 1, "mean": 1.5},
        {"id": "\"\n\u{9b}é", "column": "v", "n": 0, "mean": null},
        {"id": "=1", "column": "v", "n": 1, "mean": "inf"},
    ]);
    assert_eq!(
        serde_json::from_str::<serde_json::Value>(&ran.stdout).unwrap(),
        expected
    );
    winsor("stats -c v -g id --format json", "id,v\n").prints("[]\n");
}

#[test]
fn the_table_aligns_wide_text_and_decimal_points() {
    winsor(
        "stats -c v -g id -s mean,missing --format table",
        "id,v\n東京都,-10.5\na\u{1b},2.125\nb,\n",
    )
    .prints(
        "\
id       column  mean     missing
───────  ──────  ───────  ───────
東京都   v       -10.5          0
a\\u001b  v         2.125        0
b        v                      1
",
    );
}

#[test]
fn bad_data_gives_no_result() {
    for command in ["stats", "hist", "clip --cut n1"] {
        let ran = winsor(&format!("{command} -c x"), column_of("1 2 1O.5 4")).fails(1, "line 4");
        assert_eq!(ran.stdout, "");
    }
    winsor("stats -c y", column_of("1")).fails(1, "\"y\" is not a column");
    winsor("stats no-such-file.csv", "").fails(1, "no-such-file.csv");
}

#[test]
fn files_must_agree_in_the_name_and_the_unit_of_a_column() {
    let folder = tempfile::tempdir().unwrap();
    let first = folder.path().join("first.csv");
    std::fs::write(&first, "id,t\n,°C\na,20\n").unwrap();
    let both = |second: &str| winsor(&format!("stats {} - -c 2 -s sum", first.display()), second);
    both("id,rh\nb,40\n").fails(1, "its name is \"rh\" here, and \"t\" in an earlier file");
    both("id,t\n,°F\nb,68\n").fails(1, "its unit is \"°F\" here");
    for second in ["k,T\nb,21\n", "id,t\n,°C\nb,21\n", "b,21\n"] {
        both(second).ends_rows_with("41");
    }
}

#[test]
fn common_names_of_statistics_work() {
    winsor("stats -s count,AVG,std,q1,q3", column_of("1 2 NA 3"))
        .prints("column,count,AVG,std,q1,q3\nx,3,2,1,1.5,2.5\n");
    winsor("roll -w 3 -s q1 --method lower", column_of("1 2 3")).ends_rows_with("_ _ 1");
}

#[test]
fn the_ends_of_an_integer_type_are_no_infinities() {
    for end in [i16::MAX.into(), i32::MAX.into(), i64::MAX] {
        for (end, infinity) in
            [end - 1, end, -end - 1].map(|end| (end, if end < 0 { "-inf" } else { "inf" }))
        {
            for cells in [format!("1 {end} {infinity}"), format!("{infinity} 1 {end}")] {
                winsor("stats -s median,trim:n1,winsor:n1,mean", column_of(&cells)).prints(
                    &format!(
                        "column,median,trim:n1,winsor:n1,mean\nx,{end},{end},{end},{infinity}\n"
                    ),
                );
            }
        }
    }
}

/// One value that every statistic passes over decides whether the column takes 128 bits.
#[test]
fn infinities_act_alike_at_every_width() {
    let stats = "stats -s min,max,median,p1,p90,iqr,mad,trim:n5,winsor:n5,winsor-var:n5,trim:n5:n0";
    for (rows, step) in [
        (40, 1),
        (9000, 3),
        (9000, 100_003),
        (9000, 10_000_000_019_i64),
    ] {
        let cells =
            Vec::from_iter((0..rows).map(|row| ((row * 7919 % 9001 - 4500) * step).to_string()));
        let [narrow, wide] = [5000 * step as i128, 10_i128.pow(30) + 1].map(|high| {
            let table = column_of(&format!("inf {} -inf {high} inf", cells.join(" ")));
            winsor(stats, table).stdout
        });
        assert!(
            narrow == wide && narrow.contains("\nx,-inf,inf,"),
            "{narrow}{wide}"
        );
    }
}

#[test]
fn many_percentiles_come_in_the_order_asked() {
    let cells: Vec<_> = (0..=1000)
        .map(|row| (row * 389 % 1001).to_string())
        .collect();
    let stats = "p90,n,p0.1,p100,median,p25,p25,p0";
    winsor(&format!("stats -s {stats}"), column_of(&cells.join(" ")))
        .prints("column,p90,n,p0.1,p100,median,p25,p25_2,p0\nx,900,1001,1,1000,500,250,250,0\n");
    winsor("stats -s p0,p10,p50,p100", column_of("-inf 1 2 inf"))
        .prints("column,p0,p10,p50,p100\nx,-inf,-inf,1.5,inf\n");
}
