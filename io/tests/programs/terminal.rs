//! What changes when a person is watching.

use std::{
    fs::File,
    io::{Read, Write},
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use rustix::{
    pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt},
    termios::{Winsize, tcsetwinsize},
};

use crate::run::{WINSOR, command};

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
    let master = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    grantpt(&master).and_then(|()| unlockpt(&master)).unwrap();
    let size = Winsize {
        ws_row: 24,
        ws_col: 80,
        ws_xpixel: 0,
        ws_ypixel: 0,
    };
    tcsetwinsize(&master, size).unwrap();
    let name = ptsname(&master, Vec::new()).unwrap().into_string().unwrap();
    let terminal = File::options().write(true).open(name).unwrap();
    let mut child = winsor
        .stdout(terminal.try_clone().unwrap())
        .stderr(terminal)
        .spawn()
        .unwrap();
    drop(winsor);
    let shown = thread::spawn(move || {
        let mut bytes = Vec::new();
        // Linux reports the end of a terminal as an error.
        let _ = File::from(master).read_to_end(&mut bytes);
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

#[test]
fn a_table_that_wraps_names_the_cure() {
    let notes_width =
        |arguments| screen(on_terminal(arguments), &["x\n1\n1\n2\n"]).contains("--decimals 2");
    assert!(notes_width("stats"));
    assert!(!notes_width("stats -s mean"));
}

#[test]
fn no_format_lets_control_characters_through() {
    for command in ["stats", "hist --cut n0", "clip --cut n0", "roll -w 1 -s n"] {
        for format in ["table", "csv", "json"] {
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
