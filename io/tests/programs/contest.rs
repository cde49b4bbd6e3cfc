use std::fs;

use crate::run::{Live, OLYMPIA, Ran, STATION_MEAN, command, run};

const HEADER: &str = "station_id,date,air_temperature_c\n";

fn station_mean(request: &str, data: Option<&str>) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    if let Some(data) = data {
        fs::write(folder.path().join("data.csv"), data).unwrap();
    }
    let mut program = command(STATION_MEAN, "");
    program.current_dir(&folder);
    run(program, request)
}

/// Station `0012` with these temperatures, between rows of one whose id is the same number.
fn data(temperatures: &str) -> String {
    let rows = temperatures
        .split(' ')
        .map(|cell| format!("0012,2025-01-01,{cell}\n00012,2025-01-01,33.00\n"));
    HEADER.to_owned() + &rows.collect::<String>()
}

#[test]
fn station_mean_is_exact() {
    let clamped = format!(
        "-60.00 {}60.00",
        (1..20)
            .map(|degrees| format!("{degrees}.00 "))
            .collect::<String>()
    );
    for (temperatures, mean) in [
        ("1.00 1.01 1.01 1.00", "1.01\n"),
        ("-1.00 -1.01 -1.01 -1.00", "-1.01\n"),
        ("-0.01 0.00 0.00", "0.00\n"),
        ("10.00  20.00", "10.00\n"),
        ("-60.00", "-60.00\n"),
        (&clamped, "10.00\n"),
    ] {
        station_mean("0012\n", Some(&data(temperatures)))
            .prints(mean)
            .quietly();
    }
}

#[test]
fn station_mean_takes_the_id_as_it_is_typed_or_piped() {
    for request in ["0012", "0012\r\n", "\n  0012 \nmore", "\u{feff}0012\r\n"] {
        station_mean(request, Some(&data("5.00"))).prints("5.00\n");
    }
}

#[test]
fn station_mean_names_what_is_wrong() {
    for (request, data, message) in [
        ("ZZ99", Some(data("1.00")), "\"ZZ99\" is not in data.csv"),
        (
            "ab12",
            Some(format!("{HEADER}AB12,d,1.00\n")),
            "did you mean \"AB12\"",
        ),
        ("0012", Some(data(" ")), "has no temperatures"),
        ("", Some(data("1.00")), "no station id"),
        ("0012", None, "data.csv"),
        (
            "0012",
            Some("station_id,air_temperature_c\n0012,1.00\n".to_owned()),
            "no column \"date\"",
        ),
        (
            "0012",
            Some("station_id,date,t\n0012,d,1.00\n".to_owned()),
            "\"air_temperature_c\"",
        ),
        (
            "0012",
            Some(data("1.00 1x.00")),
            "line 4, column air_temperature_c: \"1x.00\"",
        ),
        (
            "00012",
            Some(data("warm 1.00")),
            "line 2, column air_temperature_c: \"warm\"",
        ),
        ("0012", Some(data("1.00 inf")), "line 4"),
        ("0012", Some(data("1e-50 1.00")), "too many digits"),
    ] {
        let ran = station_mean(request, data.as_deref()).fails(1, message);
        assert!(
            ran.stdout.is_empty() && !ran.stderr.contains("--"),
            "{ran:?}"
        );
    }
}

#[test]
fn olympia_scores_until_six_zeros() {
    for (marks, scores) in [
        (
            "8 8 8 4 4 4\n8 8 6 4 4 3\n0 0 0 0 0 0\nnot read\n",
            "6\n5.5\n",
        ),
        (
            "10 10 10 10 10 10\r\n0 0 0 0 0 5\r\n\r\n0 0 1 1 1 9\r\n0.0 -0 0 0 0 0\r\n1 2 3 4 5 6",
            "10\n0\n0.75\n",
        ),
        (
            "\u{feff} 9.1\t9.2  9.3 9.5 0.5 10\r1 2 3 4 5 6",
            "9.275\n3.5\n",
        ),
        (
            "0 1 1 1 1.00000000000000000001 9",
            "1.0000000000000000000025\n",
        ),
        ("", ""),
    ] {
        run(command(OLYMPIA, ""), marks).prints(scores).quietly();
    }
}

#[test]
fn olympia_names_the_line_at_fault() {
    let olympia = |last: &str| run(command(OLYMPIA, ""), format!("1 2 3 4 5 6\r\n\r\n{last}"));
    for (last, message) in [
        ("1 2 3", "line 3: expected 6 marks"),
        ("1 2 3 4 5 6 7", "has 7"),
        ("1 2 3 4 5 NaN", "line 3: \"NaN\" is not a number"),
        (&"1".repeat(17 << 20), "line 3 is longer than 16 MiB"),
    ] {
        assert_eq!(olympia(last).fails(1, message).stdout, "3.5\n");
    }
    olympia("1 2 3 4 5 10.00000000000000000001")
        .prints("3.5\n3.5\n")
        .says("warning: line 3");
    olympia("-1 2 3 4 5 6")
        .prints("3.5\n3.5\n")
        .says("the mark -1 is outside");
}

#[test]
fn olympia_answers_each_line_as_it_arrives() {
    let mut olympia = Live::start(command(OLYMPIA, ""));
    olympia.answers("1 2 3 4 5 6\r\n\r\n8 8", &["3.5"]);
    olympia.answers(" 8 4 4 4\n", &["6"]);
    olympia.ends_with(&[]);
}
