//! No command's output depends on how its input is cut up, or on how many threads share it.

use std::{
    fs::{self, OpenOptions},
    io::{Read, Seek, SeekFrom, Write},
    process::Stdio,
};

use crate::run::{Live, Ran, WINSOR, command, run};

fn saved(name: &str, table: &str) -> String {
    let path = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    fs::write(&path, table).unwrap();
    path
}

fn tuned(arguments: &str, path: &str, tuning: &str) -> (Option<i32>, String, Vec<String>) {
    let mut winsor = command(WINSOR, arguments);
    winsor.arg(path).env("WINSOR_TUNING", tuning);
    let ran = run(winsor, "");
    let mut notes: Vec<_> = ran.stderr.lines().map(str::to_owned).collect();
    notes.sort();
    (ran.status, ran.stdout, notes)
}

#[test]
fn any_blocks_and_threads_give_the_same_output() {
    let mut table = String::from("Title\r\nk;v;w\r\n;°C;%\r\n");
    for row in 0..60 {
        let (key, v, w) = (["a", "b", "a", "c"][row % 4], row * 37 % 23, row * 11 % 7);
        table += &match row {
            9 => "\"b\r\nb;1;1\";7;7\r\n\r\n".to_owned(),
            20 => "# a comment\r\nk;v;w\r\n;°C;%\r\n".to_owned(),
            31 | 33 => format!("{key};NA;-200\r\n"),
            30.. => format!("{key};{v},5;\"{w}\"\r\n"),
            _ => format!("{key};{v};{w}\r\n"),
        };
    }
    let files = [
        (saved("good.csv", &table), 0),
        (saved("bad.csv", &format!("{table}a;x;x\r\nb;1;1")), 1),
    ];
    for arguments in [
        "stats -g k",
        "hist -c v --where k=a",
        "clip -c v,w -g k --cut n1",
        "clip -c v,w --cut 10% --drop --format json",
        "roll -g k -w 3 -s median,hampel:1 --min-scale 0",
        "roll -g k -w 5 --center --min-count 1 -s mean,hampel:1 --min-scale 0",
        "roll -c w -w 7 --center -s max --format table",
        "judge -c v,w --cut n0:n1",
        "judge -c v,w --cut n0 --format json",
    ] {
        for (path, status) in &files {
            assert_any_tuning(arguments, path, *status);
        }
    }
}

#[test]
fn any_blocks_and_threads_read_the_same_times_and_weights() {
    let mut table = String::from("k,t,v,w\n");
    for row in 0..60 {
        let (key, day, minute) = (["a", "b", "a"][row % 3], 2 + row / 4, row * 13 % 52);
        table += &match row {
            20 => "k,t,v,w\n".to_owned(),
            31 => "a,,1,1\n".to_owned(),
            33 => "a,10/1/2025 9:00,1,-1\n".to_owned(),
            _ => format!(
                "{key},{day}/1/2025 {}:{minute:02},{}.5,{}\n",
                row % 4 * 6,
                row * 37 % 23,
                row % 4
            ),
        };
    }
    let (good, late) = (
        saved("timed.csv", &table),
        saved(
            "late.csv",
            &format!("{table}a,1/1/2025,1,1\n{}", &table[8..]),
        ),
    );
    for (arguments, late_status) in [
        (
            "stats -g k --every week --weight w --where v>3 --where t<2025-01-15",
            0,
        ),
        ("hist -c v --every day --count w", 0),
        ("clip -c v -g k --every week --cut n1", 0),
        ("stats -g k --every day --time-weighted", 1),
        (
            "stats -c v --time-weighted --where w!=2 --where v!=3.50 --where t>2025-01-04 -g k",
            1,
        ),
        ("roll -c v -g k -w 36h -s median", 1),
        ("roll -c v -g k -w 2d --center -s sum", 1),
    ] {
        let arguments = format!("{arguments} --time t --skip-bad");
        assert_any_tuning(&arguments, &good, 0);
        assert_any_tuning(&arguments, &late, late_status);
    }
}

fn assert_any_tuning(arguments: &str, path: &str, status: i32) {
    let plain = tuned(arguments, path, "[9999, 1, false]");
    assert_eq!(plain.0, Some(status), "{arguments}: {plain:?}");
    for tuning in [
        "[1, 1, true]",
        "[1, 3, true]",
        "[7, 2, true]",
        "[23, 4, true]",
        "[100, 2, true]",
        "[9999, 1, true]",
    ] {
        assert_eq!(
            tuned(arguments, path, tuning),
            plain,
            "{arguments} with {tuning}"
        );
    }
}

#[test]
fn a_fault_ends_a_live_run_at_once() {
    let mut live = Live::start(command(WINSOR, "roll -c v -w 1 -s max"));
    live.answers("v\n1\n", &["v,v_max", "1,1"]);
    live.answers("2\nx\n", &["2,2"]);
    live.fails();
}

/// Clips a file that is too large to hold, and writes `text` at `place` in it during the second
/// reading. A full pipe keeps that reading near the start until then.
fn clip_while_writing(name: &str, place: SeekFrom, text: &str) -> Ran {
    let rows = format!("{},1\n", "k".repeat(60)).repeat(100_000);
    let path = saved(name, &format!("k,v\na,0\n{rows}a,2\n"));
    let mut winsor = command(WINSOR, "clip -c v --cut n1");
    winsor
        .arg(&path)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = winsor.spawn().unwrap();
    let mut start = [0; 8];
    child
        .stdout
        .as_mut()
        .unwrap()
        .read_exact(&mut start)
        .unwrap();
    assert_eq!(&start, b"k,v\na,1\n");
    let mut file = OpenOptions::new().write(true).open(path).unwrap();
    file.seek(place).unwrap();
    file.write_all(text.as_bytes()).unwrap();
    child.wait_with_output().unwrap().into()
}

#[test]
fn clip_leaves_out_what_is_appended_after_its_first_reading() {
    let ran = clip_while_writing("growing.csv", SeekFrom::End(0), "a,9\n");
    assert!(ran.stdout.ends_with("k,1\na,1\n") && ran.stdout.lines().count() == 100_001);
    assert_eq!((ran.status, ran.stderr.lines().count()), (Some(0), 1));
}

#[test]
fn clip_refuses_a_file_that_changes_between_its_readings() {
    for text in ["1", "x", "b,1\n"] {
        let ran = clip_while_writing("changing.csv", SeekFrom::End(-2), text);
        assert!(
            ran.status == Some(1) && ran.stderr.contains("the file changed"),
            "{text}"
        );
    }
}

#[test]
fn clip_may_write_over_its_large_input() {
    let table = |cell: &str| {
        format!(
            "k,v\n{}",
            format!("{0},{cell}\n{0},2\n", "k".repeat(40)).repeat(50_000)
        )
    };
    let path = saved("overwritten.csv", &table("1"));
    let mut winsor = command(WINSOR, "clip -c v --cut p50:p100 --decimals 9");
    winsor
        .arg(&path)
        .stdout(OpenOptions::new().write(true).open(&path).unwrap());
    assert!(winsor.status().unwrap().success());
    assert!(fs::read_to_string(path).unwrap() == table("1.500000000"));
}

#[test]
fn rows_that_only_wait_for_their_windows_need_no_disk() {
    let rows: String = (0..130_000)
        .map(|row| format!("{},1\n", row % 4000))
        .collect();
    let mut winsor = command(WINSOR, "roll -c v -g k -w 61 --center -s n");
    winsor.env("TMPDIR", "/no/such/folder");
    let ran = run(winsor, format!("k,v\n{rows}"));
    assert_eq!(
        (ran.status, ran.stdout.lines().count()),
        (Some(0), 130_001),
        "{}",
        ran.stderr
    );
}

#[test]
fn rows_that_one_batch_cannot_hold_go_into_the_next() {
    let blanks = format!("v\n1\n{}2\n", "\n".repeat(300_000));
    let unclosed = format!("k,v\na,1\n\"b,5\n{}a,2\n", "a,\n".repeat(300_000));
    for (name, table) in [("blanks.csv", blanks), ("unclosed.csv", unclosed)] {
        let path = saved(name, &table);
        for tuning in ["[9999999, 1, true]", "[50000, 3, true]"] {
            let (_, counts, _) = tuned("stats -c v -s sum,missing --skip-bad", &path, tuning);
            assert_eq!(counts, "column,sum,missing\nv,3,300000\n");
            let (_, rows, _) = tuned("roll -c v -w 1 -s max --skip-bad", &path, tuning);
            assert!(rows.ends_with(",\n2,2\n") || rows.ends_with(",\na,2,2\n"));
            assert_eq!(rows.lines().count(), table.lines().count());
        }
    }
}

#[test]
fn a_file_that_is_rotated_during_any_command_is_an_error() {
    let table = format!("k,v\n{}", "a,21.5\n".repeat(600_000));
    for (job, rewritten) in [
        ("roll -c v -w 1 -s max", String::new()),
        ("judge -c v --cut n0", table.replace('a', "b")),
        ("roll -c v -w 1 -s max", table[..table.len() - 3].to_owned()),
    ] {
        let path = saved("rotated.csv", &table);
        let mut winsor = command(WINSOR, job);
        winsor.arg(&path).env("WINSOR_TUNING", "[65536, 2, true]");
        let mut child = winsor
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        // A full pipe keeps it near the start.
        child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        fs::write(&path, rewritten).unwrap();
        let ran = Ran::from(child.wait_with_output().unwrap()).fails(1, "the file changed");
        assert!(
            ran.stdout
                .lines()
                .skip(1)
                .all(|row| row.starts_with("a,21.5,21.5"))
        );
    }
}
