//! What changes when a person is watching.

use std::{
    io::{Read, Write},
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use rustix::{
    fs::OFlags,
    termios::{Winsize, tcsetwinsize},
};

use crate::pty::Pty;
use crate::run::{WINSOR, column_of, command, winsor};

const BOLD: &str = "\u{1b}[1m";

fn on_terminal(arguments: &str) -> Command {
    let mut winsor = command(WINSOR, arguments);
    winsor
        .env("TERM", "xterm")
        .env_remove("NO_COLOR")
        .stdin(Stdio::piped());
    winsor
}

/// What a terminal receives from stdout and stderr, when stdin gets each part after a pause.
fn screen(mut winsor: Command, parts: &[&str]) -> String {
    let mut pty = Pty::new();
    let size = Winsize {
        ws_row: 24,
        ws_col: 80,
        ws_xpixel: 0,
        ws_ypixel: 0,
    };
    let terminal = pty.open(OFlags::WRONLY);
    tcsetwinsize(&terminal, size).unwrap();
    let mut child = winsor
        .stdout(terminal.try_clone().unwrap())
        .stderr(terminal)
        .spawn()
        .unwrap();
    drop(winsor);
    let shown = thread::spawn(move || {
        let mut bytes = Vec::new();
        // Linux reports the end of a terminal as an error.
        let _ = pty.master.read_to_end(&mut bytes);
        String::from_utf8(bytes).unwrap().replace("\r\n", "\n")
    });
    for (index, part) in parts.iter().enumerate() {
        thread::sleep(Duration::from_millis(if index > 0 { 700 } else { 0 }));
        child
            .stdin
            .as_mut()
            .unwrap()
            .write_all(part.as_bytes())
            .unwrap();
    }
    assert!(child.wait().unwrap().success());
    shown.join().unwrap()
}

#[test]
fn results_are_a_table_that_obeys_no_color() {
    for (arguments, table) in [
        ("stats -s n", "column  n\n──────  ─\nx       1\n"),
        ("roll -w 1 -s n", "x  x_n\n─  ───\n7    1\n"),
    ] {
        assert!(screen(on_terminal(arguments), &["x\n7\n"]).starts_with(BOLD));
        let mut plain = on_terminal(arguments);
        plain.env("NO_COLOR", "1");
        assert_eq!(screen(plain, &["x\n7\n"]), table);
    }
}

fn plain_screen(arguments: &str, table: &str) -> String {
    let mut winsor = on_terminal(arguments);
    winsor.env("NO_COLOR", "1");
    screen(winsor, &[table])
}

/// The table alone, with single spaces and no rules. It must fit the screen.
#[track_caller]
fn fitted(shown: &str) -> Vec<String> {
    let lines = shown.lines().filter(|line| !line.starts_with("note:"));
    assert!(
        lines.clone().all(|line| line.chars().count() <= 80),
        "{shown}"
    );
    let words = |line: &str| Vec::from_iter(line.split_whitespace()).join(" ");
    lines
        .filter(|line| !line.starts_with('─'))
        .map(words)
        .collect()
}

#[test]
fn results_are_rounded_to_fit() {
    const NOTE: &str = "rounded to fit the terminal";
    let table = column_of("1 2 2");
    let shown = plain_screen("stats", &table);
    assert_eq!(
        fitted(&shown)[1],
        "x 3 0 1 2 2 1.6666666667 1.6666666667 1.6666666667"
    );
    assert!(shown.contains(NOTE));
    for (arguments, digits) in [
        ("stats -s mean", "1.6666666666666667\n"),
        ("stats --decimals 20", "1.66666666666666666667\n"),
        ("stats --format csv", "1.6666666666666667\n"),
    ] {
        let shown = plain_screen(arguments, &table);
        assert!(shown.contains(digits) && !shown.contains(NOTE), "{shown}");
    }
}

#[test]
fn a_table_that_cannot_fit_is_split_and_keeps_small_results() {
    let name = "n".repeat(40);
    let table = format!("{name}\n0.00001\n0.00002\n0.00002\n");
    assert_eq!(
        fitted(&plain_screen("stats", &table)),
        [
            "column n missing min median max",
            &format!("{name} 3 0 0.00001 0.00002 0.00002"),
            "",
            "column mean trim:10% winsor:10%",
            &format!("{name} 0.0000167 0.0000167 0.0000167"),
        ]
    );
}

const SHORTENED: &str = "shortened to fit the terminal";

/// Nine rows with a key, a time and `count` values. The fifth row has outliers in its first and last.
fn wide_table(key: &str, count: usize) -> String {
    let names = String::from_iter((1..=count).map(|nth| format!(",sensor_{nth}")));
    let mut table = format!("site{names},when\n");
    for row in 1..=9 {
        let cell = |nth| match (row, nth) {
            (5, 1) => ",-70.25".to_owned(),
            (5, _) if nth == count => ",1048".to_owned(),
            _ => format!(",{row}"),
        };
        let cells = String::from_iter((1..=count).map(cell));
        table += &format!("{key}{cells},2025-03-0{row}T10:00\n");
    }
    table
}

#[test]
fn outliers_keep_their_identity_and_values_on_the_screen() {
    for count in [15, 100] {
        let table = wide_table("EWR", count);
        let shown = plain_screen("outliers -g site", &table);
        assert_eq!(
            fitted(&shown),
            [
                "line site when value outlier",
                "6 EWR 2025-03-05T10:00 -70.25 sensor_1:low",
                &format!("6 EWR 2025-03-05T10:00 1048 sensor_{count}:high"),
            ]
        );
        assert!(shown.contains(SHORTENED));
        assert_eq!(fitted(&plain_screen("outliers --all", &table)).len(), 11);

        let few = fitted(&plain_screen("outliers -c sensor_1", &table));
        assert_eq!(
            few,
            [
                "line site sensor_1 sensor_2 sensor_3 when outlier",
                "6 EWR -70.25 5 5 2025-03-05T10:00 sensor_1:low",
            ]
        );
        let last = format!("sensor_{}", count - 1);
        assert!(plain_screen("outliers --format csv", &table).contains(&last));
        assert!(
            winsor("outliers --format table", table)
                .stdout
                .contains(&last)
        );
    }
}

#[test]
fn outliers_are_shortened_only_where_they_must_be() {
    let shown = plain_screen("outliers", &wide_table("EWR", 2));
    assert_eq!(fitted(&shown)[0], "site sensor_1 sensor_2 when outlier");
    assert!(!shown.contains(SHORTENED));

    let table = wide_table(&format!("from{}to", "温".repeat(200)), 2);
    let table = table.replace("sensor_2", &"n".repeat(90));
    let row = &fitted(&plain_screen("outliers -g site", &table))[2];
    assert!(
        row.starts_with("6 from温") && row.ends_with("nn:high"),
        "{row}"
    );
    assert!(row.contains("to 2025-03-05T10:00 1048 nn"), "{row}");
}

#[test]
fn no_format_lets_control_characters_through() {
    for command in ["stats", "hist --cut n0", "clip --cut n0", "roll -w 1 -s n"] {
        for format in ["table", "csv", "json", "markdown"] {
            let winsor = on_terminal(&format!("{command} -c x -g g --format {format}"));
            let shown = screen(winsor, &["g,x\na\u{1b}[2J\u{9b}b,1\n"]);
            assert!(
                shown.contains("a\\u001b[2J\\u009bb"),
                "{command} {format}: {shown:?}"
            );
        }
    }
}

#[test]
fn a_long_read_shows_progress_and_clears_it() {
    let rows = format!("{},1\n", "p".repeat(999)).repeat(3000);
    let shown = screen(on_terminal("stats -c 2 -s n --format csv"), &[&rows, &rows]);
    assert!(shown.contains("MB read in"), "{shown:?}");
    assert!(shown.ends_with("\u{1b}[2Kcolumn,n\n2,6000\n"), "{shown:?}");
}
