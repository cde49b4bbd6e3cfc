//! Columns that start empty, in the commands that read their input once.

use crate::run::winsor;

const JOBS: [&str; 3] = [
    "roll -w 1 -s max",
    "clip --cut at:2:8 --suffix _w",
    "judge --cut n0",
];

#[test]
fn a_late_number_is_an_error_that_names_its_column() {
    for rows in [200, 50_000] {
        let table = format!("note,b,a\n{}hot,40,9\n", ",,5\n".repeat(rows));
        for job in JOBS {
            let ran = winsor(&format!("{job} --skip-bad"), &*table)
                .fails(1, &format!("line {}, column b:", rows + 2))
                .says("-c names the columns");
            assert_eq!(ran.stdout.lines().count(), rows + 1);
        }
        let named = winsor("roll -w 1 -s max -c a,b", table).stdout;
        assert!(named.ends_with("hot,40,9,9,40\n"));
    }
}

#[test]
fn one_that_stays_empty_or_gets_text_changes_nothing() {
    let rows = ",5,NA,\n".repeat(50_000);
    let table = format!("note,a,spare,\n{rows}hot,9,,\nnote,a,spare,\n7,1,,\n");
    for job in JOBS {
        let named = winsor(&format!("{job} -c a"), &*table);
        let chosen = winsor(job, &*table).prints(&named.stdout);
        assert_eq!(chosen.stderr, named.stderr);
    }
}

#[test]
fn a_lone_one_is_clipped() {
    let table = format!("k,v\n{}b,40\n", "a,\n".repeat(200));
    winsor("clip --cut at:2:8", &*table).prints(&table.replace("40", "8"));
}

#[cfg(unix)]
#[test]
fn a_recording_warns_and_goes_on() {
    use std::{io::Write, thread::sleep, time::Duration};

    let folder = crate::folder::Folder::new();
    let mut child = folder.winsor("roll -w 1 -s max -o log").spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(b"a,b,c\n1,,\n").unwrap();
    folder.wait_for("a,b,c,a_max\n1,,,1\n");
    // A pipe counts as a device once it has kept the program waiting for a second.
    sleep(Duration::from_secs(2));
    stdin.write_all(b"2,7,\n3,ERR,8\n").unwrap();
    drop(stdin);
    let ran = crate::folder::end_of(child).1.prints("");
    ran.says("line 3, column b:").says("line 4, column c:");
    assert_eq!(
        folder.read("log"),
        "a,b,c,a_max\n1,,,1\n2,7,,2\n3,ERR,8,3\n"
    );
}
