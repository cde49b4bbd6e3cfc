//! Where results go, and what a failure leaves behind.

use std::{
    fs::{self, Permissions},
    io::{BufRead, BufReader},
    os::unix::fs::{PermissionsExt, symlink},
    path::PathBuf,
    process::Stdio,
};

use tempfile::TempDir;

use crate::run::{Ran, WINSOR, command, run};

const TABLE: &str = "x\n1\n2\n9\n";
const CLIPPED: &str = "x\n2\n2\n2\n";
const COMMANDS: [&str; 5] = [
    "stats",
    "clip --cut n1",
    "roll -w 1 -s max",
    "judge --cut n0",
    "hist",
];

/// A folder that holds `in.csv`.
struct Folder(TempDir);

impl Folder {
    fn with(table: &str) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        fs::write(folder.path("in.csv"), table).unwrap();
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Runs a line of shell in which `$0` is the program.
    fn shell(&self, line: &str) -> Ran {
        let mut shell = command("sh", "-c");
        shell.args([line, WINSOR]).current_dir(&self.0);
        run(shell, "")
    }

    fn mode(&self, name: &str) -> u32 {
        fs::metadata(self.path(name)).unwrap().permissions().mode() & 0o777
    }

    fn file_count(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }
}

#[test]
fn the_input_can_be_replaced_and_keeps_its_permissions() {
    let folder = Folder::with(TABLE);
    fs::set_permissions(folder.path("in.csv"), Permissions::from_mode(0o664)).unwrap();
    folder.shell(r#"umask 027; "$0" clip in.csv --cut n1 -o in.csv && "$0" clip in.csv --cut n1 -o new.csv"#).prints("");
    assert_eq!((&*folder.read("in.csv"), folder.file_count()), (CLIPPED, 2));
    assert_eq!(
        (folder.mode("in.csv"), folder.mode("new.csv")),
        (0o664, 0o640)
    );
}

#[test]
fn a_failure_leaves_the_target_and_no_draft() {
    let table = format!("x\n{}oops\n", "1\n".repeat(50_000));
    let folder = Folder::with(&table);
    for command in COMMANDS {
        folder
            .shell(&format!(r#""$0" {command} in.csv -c x -o in.csv"#))
            .fails(1, "oops");
        assert!(
            folder.read("in.csv") == table && folder.file_count() == 1,
            "{command}"
        );
    }
    // A limit on the size of files stands in for a disk that fills up.
    folder
        .shell(r#"trap '' XFSZ; ulimit -f 1; "$0" clip in.csv --skip-bad --cut n1 -o in.csv"#)
        .fails(1, "cannot write to in.csv");
    assert!(folder.read("in.csv") == table && folder.file_count() == 1);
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
            .quietly();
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
