//! Running a program, and checking what came of it.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Output, Stdio},
    sync::mpsc::{Receiver, RecvTimeoutError, channel},
    thread,
    time::Duration,
};

pub const WINSOR: &str = env!("CARGO_BIN_EXE_winsor");
pub const STATION_MEAN: &str = env!("CARGO_BIN_EXE_station-mean");
pub const OLYMPIA: &str = env!("CARGO_BIN_EXE_olympia");

/// Only a test that is about to fail waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// `program` with arguments that are separated by spaces.
pub fn command(program: &str, arguments: &str) -> Command {
    let mut command = Command::new(program);
    command.args(arguments.split_whitespace());
    command
}

pub fn winsor(arguments: &str, stdin: impl Into<Vec<u8>>) -> Ran {
    run(command(WINSOR, arguments), stdin)
}

pub fn run(command: Command, stdin: impl Into<Vec<u8>>) -> Ran {
    let mut command = assert_cmd::Command::from_std(command);
    Ran::from(
        command
            .write_stdin(stdin)
            .timeout(PATIENCE)
            .output()
            .unwrap(),
    )
}

/// A table of one column, `x`, from cells that are separated by spaces.
pub fn column_of(cells: &str) -> String {
    format!("x\n{}\n", cells.replace(' ', "\n"))
}

#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Self {
            status: output.status.code(),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }
}

impl Ran {
    #[track_caller]
    pub fn prints(self, stdout: &str) -> Self {
        assert_eq!(
            (self.status, &*self.stdout),
            (Some(0), stdout),
            "{}",
            self.stderr
        );
        self
    }

    #[track_caller]
    pub fn fails(self, status: i32, message: &str) -> Self {
        assert_eq!(self.status, Some(status), "{self:?}");
        self.says(message)
    }

    /// Stderr holds `message` exactly once.
    #[track_caller]
    pub fn says(self, message: &str) -> Self {
        assert_eq!(
            self.stderr.matches(message).count(),
            1,
            "{message:?} in {:?}",
            self.stderr
        );
        self
    }

    #[track_caller]
    pub fn quietly(self) {
        assert_eq!((self.status, &*self.stderr), (Some(0), ""));
    }

    /// The last cell of each row under the header, separated by spaces, with `_` for an empty one.
    #[track_caller]
    pub fn ends_rows_with(self, cells: &str) -> Self {
        let last = |row| {
            str::rsplit(row, ',')
                .next()
                .filter(|cell| !cell.is_empty())
                .unwrap_or("_")
        };
        let found: Vec<_> = self.stdout.lines().skip(1).map(last).collect();
        assert_eq!(
            (self.status, &*found.join(" ")),
            (Some(0), cells),
            "{}",
            self.stderr
        );
        self
    }
}

/// A running program whose stdin stays open.
pub struct Live {
    child: Child,
    lines: Receiver<String>,
}

impl Live {
    pub fn start(mut command: Command) -> Self {
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let (sender, lines) = channel();
        let stdout = BufReader::new(child.stdout.take().unwrap());
        thread::spawn(move || {
            stdout
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        Self { child, lines }
    }

    #[track_caller]
    pub fn answers(&mut self, sent: &str, lines: &[&str]) {
        self.child
            .stdin
            .as_mut()
            .unwrap()
            .write_all(sent.as_bytes())
            .unwrap();
        for line in lines {
            assert_eq!(self.lines.recv_timeout(PATIENCE).as_deref(), Ok(*line));
        }
    }

    /// It ends with status 1, though its stdin stays open.
    #[track_caller]
    pub fn fails(mut self) {
        assert_eq!(
            self.lines.recv_timeout(PATIENCE),
            Err(RecvTimeoutError::Disconnected)
        );
        assert_eq!(self.child.wait().unwrap().code(), Some(1));
    }

    #[track_caller]
    pub fn ends_with(mut self, lines: &[&str]) {
        assert!(self.child.wait().unwrap().success());
        assert_eq!(self.lines.iter().collect::<Vec<_>>(), lines);
    }
}
