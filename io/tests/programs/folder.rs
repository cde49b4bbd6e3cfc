//! A folder to run the programs in.

use std::{
    fs,
    os::unix::fs::PermissionsExt,
    path::PathBuf,
    process::{Child, Command, ExitStatus, Stdio},
    sync::{Arc, Once},
    thread,
    time::{Duration, Instant},
};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use crate::run::{PATIENCE, Ran, WINSOR, command, run};

pub const REQUESTS_TO_STOP: [Signal; 3] = [Signal::INT, Signal::TERM, Signal::HUP];

pub struct Folder(pub TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// One that holds `in.csv`.
    pub fn with(table: &str) -> Self {
        let folder = Self::new();
        fs::write(folder.path("in.csv"), table).unwrap();
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Runs a line of shell in which `$0` is the program.
    pub fn shell(&self, line: &str) -> Ran {
        let mut shell = command("sh", "-c");
        shell.args([line, WINSOR]).current_dir(&self.0);
        run(shell, "")
    }

    /// `winsor`, with pipes for all three streams.
    pub fn winsor(&self, arguments: &str) -> Command {
        // Tests may be started with signals ignored. A handler is not inherited, as that would be.
        static HEED: Once = Once::new();
        HEED.call_once(|| {
            for signal in REQUESTS_TO_STOP {
                let always = Arc::new(true.into());
                signal_hook::flag::register_conditional_default(signal.as_raw(), always).unwrap();
            }
        });
        let mut winsor = command(WINSOR, arguments);
        winsor.current_dir(&self.0).stdin(Stdio::piped());
        winsor.stdout(Stdio::piped()).stderr(Stdio::piped());
        winsor
    }

    pub fn mode(&self, name: &str) -> u32 {
        fs::metadata(self.path(name)).unwrap().permissions().mode() & 0o777
    }

    pub fn names(&self) -> Vec<String> {
        let name = |entry: fs::DirEntry| entry.file_name().into_string().unwrap();
        let mut names = Vec::from_iter(fs::read_dir(&self.0).unwrap().flatten().map(name));
        names.sort();
        names
    }

    /// Waits until some file, which may be a draft, holds `text`.
    #[track_caller]
    pub fn wait_for(&self, text: &str) {
        let holds = |name: &String| fs::read(self.path(name)).is_ok_and(|b| b == text.as_bytes());
        wait_until(|| self.names().iter().any(holds));
    }
}

#[track_caller]
pub fn wait_until(mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < PATIENCE, "it never happened");
        thread::sleep(Duration::from_millis(2));
    }
}

pub fn send(child: &Child, signal: Signal) {
    kill_process(Pid::from_child(child), signal).unwrap();
}

/// Waits for the end without closing stdin.
#[track_caller]
pub fn end_of(mut child: Child) -> (ExitStatus, Ran) {
    wait_until(|| child.try_wait().unwrap().is_some());
    let output = child.wait_with_output().unwrap();
    (output.status, output.into())
}
