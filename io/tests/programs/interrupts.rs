//! What is left when a run is cut short, or its input changes under it.

use std::{
    fs::{self, OpenOptions, Permissions},
    io::Write,
    os::unix::{fs::PermissionsExt, process::ExitStatusExt},
    process::Child,
};

use rustix::process::Signal;

use crate::folder::{Folder, REQUESTS_TO_STOP, end_of, send, wait_until};

fn feed(child: &mut Child, text: &str) {
    let stdin = child.stdin.as_mut().unwrap();
    stdin.write_all(text.as_bytes()).unwrap();
}

#[test]
fn an_interrupted_pipe_keeps_its_answered_rows() {
    for (arguments, so_far, at_last) in [
        ("judge --cut n0", "v,score,dropped\n1,1,\n2,2,\n", ""),
        (
            "roll -w 3 --center --min-count 1 -s sum",
            "v,v_sum\n1,3\n",
            "2,3\n",
        ),
        (
            "roll -w 1 -s n --format json",
            "[\n{\"v\":1,\"v_n\":1},\n{\"v\":2,\"v_n\":1}",
            "\n]\n",
        ),
    ] {
        for signal in REQUESTS_TO_STOP {
            let folder = Folder::new();
            let mut winsor = folder.winsor(&format!("{arguments} -c v -o log"));
            let mut child = winsor.spawn().unwrap();
            feed(&mut child, "v\n1\n2\n12");
            folder.wait_for(so_far);
            send(&child, signal);
            assert_eq!(end_of(child).0.signal(), Some(signal.as_raw()));
            assert_eq!(folder.read("log"), [so_far, at_last].concat());
            assert_eq!(folder.names(), ["log"]);
        }
    }
}

#[test]
fn an_interrupted_pipe_does_not_replace_what_may_feed_it() {
    let folder = Folder::with("v\n1\n2\n");
    let mut winsor = folder.winsor("roll -c v -w 1 -s n -o in.csv");
    let mut child = winsor.spawn().unwrap();
    feed(&mut child, "v\n1\n");
    folder.wait_for("v,v_n\n1,1\n");
    send(&child, Signal::INT);
    end_of(child).1.says("the rows so far are in in.new.csv");
    assert_eq!(folder.read("in.csv"), "v\n1\n2\n");
    assert_eq!(folder.read("in.new.csv"), "v,v_n\n1,1\n");
}

#[test]
fn the_new_name_keeps_the_endings_and_takes_no_file() {
    let folder = Folder::new();
    for name in ["log.csv.zst", "log.new.csv.zst"] {
        fs::write(folder.path(name), "old").unwrap();
    }
    let feed = "echo v; echo 1; sleep 2; echo 2; sleep 0.2; echo x";
    folder
        .shell(&format!(
            r#"({feed}) | "$0" roll -c v -w 1 -s n -o log.csv.zst"#
        ))
        .fails(1, "the rows so far are in log.new2.csv.zst");
    assert_eq!(folder.read("log.new.csv.zst"), "old");
}

/// A long job on `in.csv`, stopped after it has made its draft.
fn stopped_job(arguments: &str) -> (Folder, String, Child) {
    let table = format!("v\n{}", "1\n2\n3\n".repeat(100_000));
    let folder = Folder::with(&table);
    let mut winsor = folder.winsor(&format!("{arguments} in.csv -o in.csv"));
    let child = winsor.spawn().unwrap();
    wait_until(|| folder.names().len() > 1);
    send(&child, Signal::STOP);
    (folder, table, child)
}

const JOBS: [&str; 4] = [
    "outliers --all",
    "clip --cut 40%",
    "roll -w 3 -s sd",
    "judge --cut n0",
];

#[test]
fn an_interrupted_job_on_a_file_leaves_no_draft() {
    let others = [Signal::USR1, Signal::USR2, Signal::ALARM, Signal::VTALARM];
    for (signal, job) in REQUESTS_TO_STOP
        .into_iter()
        .chain(others)
        .zip(JOBS.into_iter().cycle())
    {
        let (folder, table, child) = stopped_job(job);
        send(&child, signal);
        send(&child, Signal::CONT);
        assert_eq!(end_of(child).0.signal(), Some(signal.as_raw()));
        assert_eq!(folder.names(), ["in.csv"]);
        assert!(folder.read("in.csv") == table);
    }
}

#[test]
fn an_input_that_changes_is_not_replaced() {
    for (nth, job) in JOBS.into_iter().enumerate() {
        let (folder, mut table, child) = stopped_job(job);
        if nth % 2 == 0 {
            let file = OpenOptions::new().append(true).open(folder.path("in.csv"));
            file.unwrap().write_all(b"4\n").unwrap();
            table += "4\n";
        } else {
            // As an editor saves it.
            table = table.replace('3', "4");
            fs::write(folder.path("saved"), &table).unwrap();
            fs::rename(folder.path("saved"), folder.path("in.csv")).unwrap();
        }
        send(&child, Signal::CONT);
        end_of(child).1.fails(1, "changed during the run");
        assert_eq!(folder.names(), ["in.csv"]);
        assert!(folder.read("in.csv") == table);
    }
}

#[test]
fn a_file_that_is_made_private_during_the_run_stays_so() {
    let folder = Folder::with(&"v\n1\n".repeat(100_000));
    let set_mode = |mode| fs::set_permissions(folder.path("out"), Permissions::from_mode(mode));
    fs::write(folder.path("out"), "old").unwrap();
    set_mode(0o644).unwrap();
    let child = folder.winsor("stats in.csv -s n -o out").spawn().unwrap();
    wait_until(|| folder.names().len() > 2);
    set_mode(0o600).unwrap();
    end_of(child).1.prints("");
    assert_eq!(
        (&*folder.read("out"), folder.mode("out")),
        ("column,n\nv,100000\n", 0o600)
    );
}

#[test]
fn an_ignored_signal_stays_ignored() {
    let line = r#"trap '' HUP
        (printf 'v\n1\n'; until [ -s log ]; do sleep 0.01; done; kill -HUP $(cat pid); echo 2) |
        sh -c 'echo $$ > pid; exec "$0" roll -c v -w 1 -s n -o log' "$0" && cat log"#;
    Folder::new().shell(line).prints("v,v_n\n1,1\n2,1\n");
}
