//! Where results go, and what a failure leaves behind.

use std::{
    fs::{self, Permissions},
    io::{BufRead, BufReader},
    os::unix::fs::{PermissionsExt, symlink},
    process::Stdio,
};

use crate::folder::Folder;
use crate::run::{Ran, WINSOR, command};

const TABLE: &str = "x\n1\n2\n9\n";
const CLIPPED: &str = "x\n2\n2\n2\n";
const COMMANDS: [&str; 5] = [
    "stats",
    "clip --cut n1",
    "roll -w 1 -s max",
    "judge --cut n0",
    "hist",
];

#[test]
fn the_input_can_be_replaced_and_keeps_its_permissions() {
    let folder = Folder::with(TABLE);
    fs::set_permissions(folder.path("in.csv"), Permissions::from_mode(0o664)).unwrap();
    folder.shell(r#"umask 027; "$0" clip in.csv --cut n1 -o in.csv && "$0" clip in.csv --cut n1 -o new.csv"#).prints("");
    assert_eq!(
        (&*folder.read("in.csv"), folder.names().len()),
        (CLIPPED, 2)
    );
    assert_eq!(
        (folder.mode("in.csv"), folder.mode("new.csv")),
        (0o664, 0o640)
    );
}

#[test]
fn a_failure_leaves_the_target_and_no_draft() {
    let table = format!("x\n{}oops\n", "1\n".repeat(50_000));
    let folder = Folder::with(&table);
    fs::write(folder.path("old.csv"), "old").unwrap();
    for command in COMMANDS {
        folder
            .shell(&format!(r#""$0" {command} in.csv -c x -o old.csv"#))
            .fails(1, "oops");
        assert!(
            folder.read("old.csv") == "old" && folder.names().len() == 2,
            "{command}"
        );
    }
    // A limit on the size of files stands in for a disk that fills up.
    folder
        .shell(r#"trap '' XFSZ; ulimit -f 1; "$0" clip in.csv --skip-bad --cut n1 -o in.csv"#)
        .fails(1, "cannot write to in.csv");
    assert!(folder.read("in.csv") == table && folder.names().len() == 2);
    folder
        .shell(r#""$0" stats in.csv -o nowhere/out.csv"#)
        .fails(1, "cannot write to nowhere/out.csv");
    folder
        .shell(r#""$0" stats in.csv -o ."#)
        .fails(1, "cannot write to .");
}

#[test]
fn symbolic_links_are_followed_and_stay() {
    let folder = Folder::with(TABLE);
    fs::create_dir(folder.path("links")).unwrap();
    for file in ["new.csv", "in.csv"] {
        let link = folder.path("links").join(file);
        symlink(format!("../{file}"), &link).unwrap();
        folder
            .shell(&format!(r#""$0" clip in.csv --cut n1 -o links/{file}"#))
            .prints("");
        assert!(link.is_symlink());
        assert_eq!(folder.read(file), CLIPPED);
    }
}

#[test]
fn stdout_by_another_name_is_not_replaced() {
    let folder = Folder::with(TABLE);
    for name in ["-", "/dev/stdout"] {
        let clip = format!(r#""$0" clip in.csv --cut n1 -o {name}"#);
        folder.shell(&clip).prints(CLIPPED);
        folder
            .shell(&format!("echo before > log; {clip} >> log; cat log"))
            .prints(&format!("before\n{CLIPPED}"));
    }
}

#[test]
fn a_gzip_name_gets_gzip() {
    Folder::with(TABLE)
        .shell(r#""$0" clip in.csv --cut n1 -o out.gz && gzip -dc out.gz"#)
        .prints(CLIPPED);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    use crate::run::{OLYMPIA, STATION_MEAN};

    let folder = Folder::with("station_id,date,air_temperature_c\nA,d,1\n");
    let lines = COMMANDS.iter().flat_map(|command| {
        ["-o", ">"].map(|way| format!(r#""$0" {command} in.csv {way} /dev/full"#))
    });
    let others = [
        format!("echo A | '{STATION_MEAN}' in.csv"),
        format!("echo 1 2 3 4 5 6 | '{OLYMPIA}'"),
        r#""$0" completions zsh"#.to_owned(),
        r#""$0" --help"#.to_owned(),
    ];
    for line in lines.chain(others.map(|line| line + " > /dev/full")) {
        folder.shell(&line).fails(1, "No space left");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let rows: String = (0..20_000)
        .map(|row| format!("a long name of a group {row},1\n"))
        .collect();
    let folder = Folder::with(&format!("g,x\n{rows}"));
    for arguments in [
        "stats -g g -s n",
        "clip --cut n1",
        "roll -w 1 -s n",
        "judge --cut n0",
        "hist -g g --cut n0",
    ] {
        let mut program = command(WINSOR, &format!("{arguments} in.csv -c x"));
        let mut child = program
            .current_dir(&folder.0)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        assert!(
            BufReader::new(child.stdout.take().unwrap())
                .read_line(&mut String::new())
                .unwrap()
                > 0
        );
        Ran::from(child.wait_with_output().unwrap()).quietly();
    }
}

#[test]
fn output_is_not_appended_to_an_input() {
    let folder = Folder::with(TABLE);
    fs::hard_link(folder.path("in.csv"), folder.path("link.csv")).unwrap();
    for command in COMMANDS {
        for ends in [
            "in.csv >> in.csv",
            "< in.csv >> link.csv",
            "link.csv -o /dev/stdout >> in.csv",
        ] {
            let line = format!(r#"ulimit -f 9; "$0" {command} {ends}"#);
            folder.shell(&line).fails(1, "appended to the input");
            assert_eq!(folder.read("in.csv"), TABLE);
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn access_lists_and_attributes_are_kept_and_none_is_gained() {
    const ACCESS: &str = "system.posix_acl_access";
    // In the kernel's form: the owner and user 1234 may read and write, and nobody else.
    let mut acl = 2_u32.to_le_bytes().to_vec();
    for (tag, rights, id) in [
        (1, 6, !0),
        (2, 6, 1234),
        (4, 0, !0),
        (16, 6, !0),
        (32, 0, !0),
    ] {
        acl.extend([tag | rights << 16, id].map(u32::to_le_bytes).concat());
    }
    let folder = Folder::with(TABLE);
    let (file, plain) = (folder.path("in.csv"), folder.path("plain.csv"));
    fs::write(&plain, TABLE).unwrap();
    xattr::set(&file, ACCESS, &acl).unwrap();
    xattr::set(&file, "user.origin", b"logger").unwrap();
    folder
        .shell(r#""$0" clip in.csv --cut n1 -o in.csv"#)
        .prints("");
    assert_eq!(xattr::get(&file, ACCESS).unwrap().as_ref(), Some(&acl));
    assert_eq!(
        xattr::get(&file, "user.origin").unwrap().unwrap(),
        b"logger"
    );

    xattr::set(&folder.0, "system.posix_acl_default", &acl).unwrap();
    folder
        .shell(r#""$0" clip in.csv --cut n1 -o plain.csv"#)
        .prints("");
    assert_eq!(xattr::get(&plain, ACCESS).unwrap(), None);
}

#[test]
fn messages_escape_control_characters() {
    use crate::run::{OLYMPIA, STATION_MEAN};

    let folder = Folder::with(TABLE);
    let text = "a\u{1b}[2J\u{9b}\u{7}b";
    fs::write(folder.path(text), "Title\nx,y\n1,2\n").unwrap();
    for line in [
        format!(r#""$0" stats '{text}'"#),
        format!(r#""$0" stats '{text}.csv'"#),
        format!(r#""$0" stats in.csv -c '{text}'"#),
        format!(r#""$0" stats in.csv -o '{text}/out'"#),
        format!(r#"CLICOLOR_FORCE=1 "$0" stats -s '{text}'"#),
        format!(r#"CLICOLOR_FORCE=1 "$0" stats '--{text}'"#),
        format!("echo A | '{STATION_MEAN}' '{text}'"),
        format!("echo '{text}' | '{OLYMPIA}'"),
    ] {
        let stderr = folder.shell(&line).stderr;
        let is_raw = stderr.contains(['\u{1b}', '\u{9b}', '\u{7}']);
        assert!(!is_raw && stderr.contains("[2J"), "{line:?}: {stderr:?}");
    }
}

#[test]
fn the_ending_of_the_name_chooses_the_format_or_is_refused() {
    let folder = Folder::with("a\tv\nx\t2\n");
    for (job, name, start) in [
        ("stats", "a.JSON", "["),
        ("roll -w 1 -s n", "a.json", "["),
        ("hist", "a.csv", "column,from"),
        ("hist", "a.txt", "v: 1 value"),
        ("hist", "a.svg", "<svg"),
        ("roll -w 1 -s n", "a.svg", "<svg"),
        ("clip --cut n0", "a.tsv", "a\tv"),
        ("stats --format csv", "a.json", "column,"),
        ("stats", "a.md", "| column |"),
        ("clip --cut n0", "a.markdown", "| a   |"),
        ("stats --format table", "a.md", "column  "),
    ] {
        let ran = folder.shell(&format!(r#""$0" {job} in.csv -o {name}"#));
        assert!(
            !ran.stderr.contains("warning") && folder.read(name).starts_with(start),
            "{job} {ran:?}"
        );
    }
    let folder = Folder::with("a,v\nx,2\n");
    for (job, name) in [
        ("stats", "a.xlsx"),
        ("stats --format csv", "a.XLSX"),
        ("clip --cut n0", "a.parquet"),
        ("tally", "a.dta"),
        ("judge", "a.jsonl.gz"),
        ("stats", "a.tsv"),
        ("clip --cut n0", "a.tsv"),
        ("stats", "a.svg"),
        ("hist", "a.png"),
    ] {
        fs::write(folder.path(name), "kept").unwrap();
        folder
            .shell(&format!(r#""$0" {job} in.csv -o {name}"#))
            .fails(2, "error");
        assert_eq!(folder.read(name), "kept");
    }
}

#[test]
fn markdown_never_replaces_its_data_unasked() {
    let folder = Folder::new();
    fs::write(folder.path("in.md"), "v\n1\n").unwrap();
    for (line, status) in [
        ("$0 clip --cut n0 in.md -o in.md", 2),
        ("$0 clip --cut n0 in.md -o in.md --format markdown", 2),
        ("cat in.md | $0 clip --cut n0 -o in.md", 1),
        ("cat in.md | $0 roll -w 1 -s n -o in.md", 1),
    ] {
        folder.shell(line).fails(status, "give -o another name");
        assert_eq!(folder.read("in.md"), "v\n1\n");
    }
    for _ in 0..2 {
        (folder.shell("cat in.md | $0 clip --cut n0 -o out.md")).prints("");
        assert_eq!(folder.read("out.md"), "|   v |\n| --: |\n|   1 |\n");
    }
}

#[test]
fn only_the_table_itself_replaces_its_input() {
    let table = "v\n1\n2\n3\n90\n";
    let folder = Folder::with(table);
    fs::hard_link(folder.path("in.csv"), folder.path("link.csv")).unwrap();
    for job in [
        "stats",
        "hist",
        "tally",
        "columns",
        "outliers",
        "clip --cut n1 --format json",
        "judge --format table",
    ] {
        for files in [
            "in.csv -o in.csv",
            "-o ./in.csv < in.csv",
            "in.csv -o link.csv",
        ] {
            folder
                .shell(&format!(r#""$0" {job} {files}"#))
                .fails(2, "it is the input");
            assert_eq!(folder.read("in.csv"), table);
        }
    }
    folder
        .shell(r#""$0" outliers --all in.csv -o in.csv"#)
        .prints("");
    assert_eq!(folder.read("in.csv"), "v,outlier\n1,\n2,\n3,\n90,v:high\n");
}

#[test]
fn a_recording_on_a_full_disk_ends_with_a_whole_row() {
    let folder = Folder::new();
    let feed = "echo v; echo 1; sleep 1.5; echo 1; sleep 0.2; yes 21.5 | head -2000";
    let line = format!(r#"({feed}) | (ulimit -f 8; "$0" roll -w 1 -s max -o log.csv)"#);
    folder
        .shell(&line)
        .fails(1, "what was written is in log.csv");
    let log = folder.read("log.csv");
    assert!(log.len() > 4000 && log.ends_with("\n21.5,21.5\n"), "{log}");
}

#[test]
fn a_recording_outlasts_a_doubt_that_stops_a_file() {
    let (folder, job) = (Folder::new(), r#""$0" roll -c v -w 1 -s max -o log.csv"#);
    let (start, end) = (r"printf 't,v\n1,5\n'", r#"printf '3,"1,234"\n4,7\n'"#);
    folder
        .shell(&format!("({start}; {end}) | {job}"))
        .fails(1, "--decimal-mark comma");
    let slow = format!("({start}; sleep 2; echo 2,6; sleep 0.2; {end}) | {job}");
    folder
        .shell(&slow)
        .prints("")
        .says("warning: stdin: skipped 1 bad cell");
    assert!(folder.read("log.csv").ends_with("\n3,\"1,234\",\n4,7,7\n"));
}
