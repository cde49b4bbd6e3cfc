//! Time, memory and threads. Linux alone enforces these limits.

use std::{fmt::Write, fs};

use crate::folder::Folder;

/// Heap counts against `ulimit -d`, and the program's own code does not.
fn within(megabytes: u32, arguments: &str) -> String {
    format!(r#"ulimit -d {}; "$0" {arguments}"#, megabytes << 10)
}

#[test]
fn running_out_of_memory_is_an_error() {
    let rows = (0..400_000).map(|row| format!("{row},{row}\n"));
    let folder = Folder::with(&format!("g,v\n{}", String::from_iter(rows)));
    for job in ["stats", "hist", "clip --cut n1", "roll -w 9 -s n"] {
        let line = within(20, &format!("{job} in.csv -c v -g g -o out.csv"));
        folder.shell(&line).fails(1, "out of memory");
        assert_eq!(folder.names(), ["in.csv"]);
    }
}

#[test]
fn without_threads_one_does_the_work() {
    let rows = (0..40_000).map(|row| format!("{},{}\n", row % 5000, row % 7));
    let folder = Folder::with(&format!("g,v\n{}", String::from_iter(rows)));
    for job in [
        "stats -g g",
        "clip --cut 20%",
        "roll -w 3 -s n",
        "judge --cut n0",
    ] {
        let line = format!(r#"WINSOR_TUNING='[999, 3, true]' "$0" {job} in.csv -c v"#);
        // No system has room for such a stack.
        let alone = folder.shell(&format!("RUST_MIN_STACK={} {line}", 1_u64 << 60));
        assert!(alone.status == Some(0) && alone.stdout == folder.shell(&line).stdout);
    }
}

#[test]
fn centred_groups_take_memory_for_their_rows_alone() {
    let rows = (0..250_000).map(|row| format!("{},{}\n", row / 20, row % 20));
    let folder = Folder::with(&format!("g,v\n{}", String::from_iter(rows)));
    for window in [41, 65535] {
        let job = format!("roll in.csv -c v -g g -w {window} --center --min-count 1 -s sum,n,max");
        let line = format!(
            "export WINSOR_TUNING='[65536, 2, true]'; {}",
            within(64, &job)
        );
        let ran = folder.shell(&line);
        assert_eq!(
            ran.stdout.matches(",190,20,19\n").count(),
            250_000,
            "{}",
            ran.stderr
        );
    }
}

#[test]
fn an_infinity_does_not_widen_a_column() {
    let folder = Folder::with(&format!("v\n{}inf\n0.25\n", "1.5\n".repeat(2_000_000)));
    let job = within(32, "stats in.csv -s n,min,median,max");
    folder
        .shell(&format!("export WINSOR_TUNING='[65536, 1, true]'; {job}"))
        .prints("column,n,min,median,max\nv,2000002,0.25,1.5,inf\n");
}

#[test]
fn memory_goes_by_distinct_values_even_after_odd_ones() {
    let readings =
        String::from_iter((0..1000).map(|nth| format!("{}.{:02}\n", nth % 40, nth % 97)));
    let half = readings.repeat(500);
    let folder = Folder::with(&format!("v\n{half}inf\n0.12345678901234567890123\n{half}"));
    // As a list of 128-bit integers, they would take 16 MB.
    let job = within(12, "stats in.csv -s n,max,p75 --method lower");
    folder
        .shell(&format!("export WINSOR_TUNING='[65536, 1, true]'; {job}"))
        .prints("column,n,max,p75\nv,1000002,inf,29.93\n");
}

#[test]
fn many_columns_take_linear_time_and_short_notes() {
    let columns = 30_000;
    let mut distinct = String::from("c");
    (1..columns).for_each(|nth| write!(distinct, ",c{nth}").unwrap());
    let rows = format!("\n1.5{}", ",2.5".repeat(columns - 1)).repeat(3);
    let folder = Folder::with(&format!("{distinct}{rows}\n"));
    let same = format!("c{}{rows}\n", ",c".repeat(columns - 1));
    fs::write(folder.path("same.csv"), same).unwrap();
    for job in [
        "clip in.csv -c 1..30000 --cut n1 --format json",
        "clip same.csv -c 1..30000 --cut n1 --format table",
        "roll same.csv -w 1 -s n",
        "roll same.csv -w 1 -s n --format json",
        "judge same.csv --cut 25%",
    ] {
        let ran = folder.shell(&format!(r#"ulimit -t 10; "$0" {job}"#));
        assert_eq!(ran.status, Some(0), "{job}");
        assert!(
            ran.stdout.len() > 4 * columns && ran.stderr.len() < 500,
            "{job}"
        );
    }
}

#[test]
fn large_inputs_are_read_again_and_not_held() {
    let row = format!("1/2/2025,{},1\n", "k".repeat(1000));
    let folder = Folder::with(&format!("t,k,v\n{}13/2/2025,k,2\n", row.repeat(100_000)));
    let (limit, clip) = (
        within(80, "--version >/dev/null"),
        r#""$0" clip -c v --cut n1"#,
    );
    for line in [format!("cat in.csv | {clip}"), format!("{clip} < in.csv")] {
        folder
            .shell(&format!("{limit}; {line} | tail -1"))
            .prints("13/2/2025,k,1\n");
    }
    folder
        .shell(&within(30, "stats in.csv -c v --time t --every month -s n"))
        .prints("period,column,n\n2025-02,v,100001\n");
}
