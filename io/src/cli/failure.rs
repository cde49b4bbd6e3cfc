//! Why a program stops, and the exit status that says so.

use std::{
    env,
    ffi::OsString,
    fmt,
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use clap::{
    builder::Styles,
    error::{ContextKind, ErrorKind},
};

use super::watch::{LOST_PORT, PORT_LOST};
use crate::output::{escaped, write_error};
use crate::table;

/// Why a program stopped.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Failure {
    /// The command line is wrong: exit status 2.
    Usage(String),
    /// The data is bad, or cannot be read or written: exit status 1.
    Data(String),
    /// Nobody reads the output any more, which is no fault.
    ClosedPipe,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Usage(message) | Self::Data(message) => f.write_str(message),
            Self::ClosedPipe => f.write_str("the output was closed"),
        }
    }
}

impl std::error::Error for Failure {}

/// Reading has errors of its own, so a bare I/O error is one of writing.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Data(error.to_string()),
        }
    }
}

impl From<table::Error> for Failure {
    fn from(error: table::Error) -> Self {
        match error.kind() {
            table::ErrorKind::InvalidOption => Self::Usage(error.to_string()),
            _ => Self::Data(error.to_string()),
        }
    }
}

impl From<winsor_core::Error> for Failure {
    fn from(error: winsor_core::Error) -> Self {
        Self::Data(error.to_string())
    }
}

/// Parses the arguments, runs `program`, and reports how it ended. `edit` may change the help.
pub(super) fn run_program<Args: clap::Parser>(
    edit: fn(clap::Command) -> clap::Command,
    program: impl FnOnce(Args) -> Result<(), Failure>,
) -> ExitCode {
    let matches = edit(Args::command()).try_get_matches();
    let outcome = match matches.and_then(|matches| Args::from_arg_matches(&matches)) {
        Ok(args) => program(args),
        Err(mistake) if mistake.use_stderr() => {
            let Some(advice) = advice(&mistake) else {
                report_mistake::<Args>(&mistake);
                return ExitCode::from(2);
            };
            Err(Failure::Usage(advice))
        }
        Err(help) => (help.print()).map_err(|error| write_error("stdout", error).into()),
    };
    let lost = LOST_PORT.get().map(|name| format!("{name}: {PORT_LOST}"));
    let (status, message) = match outcome {
        Ok(()) => (u8::from(lost.is_some()), lost),
        Err(Failure::ClosedPipe) => (0, None),
        Err(Failure::Data(message)) => (1, Some(message)),
        Err(Failure::Usage(message)) => (2, Some(message)),
    };
    message.inspect(|message| say("error", message));
    #[cfg(unix)]
    crate::output::restore_ports();
    #[cfg(unix)]
    if let Some(signal) = crate::output::deferred_signal() {
        crate::output::die_of(signal);
    }
    ExitCode::from(status)
}

/// Writes one line to stderr. A line that nobody can read is no reason to stop.
pub(super) fn say(label: &str, text: &dyn fmt::Display) {
    let line = format!("{label}: {}\n", escaped(&text.to_string()));
    let _ = io::stderr().write_all(line.as_bytes());
}

/// What to do instead, for the mistakes where clap's own words would not help.
fn advice(mistake: &clap::Error) -> Option<String> {
    let is_file = |word: &String| {
        let (path, is_other) = (
            Path::new(word),
            word.starts_with('-') || word.parse::<f64>().is_ok(),
        );
        path.is_file() || path.extension().is_some() && !is_other
    };
    let context = |kind| mistake.get(kind).map(ToString::to_string);
    if let Some(file) = context(ContextKind::InvalidSubcommand).filter(is_file) {
        return Some(format!(
            "a command comes before the file: `winsor columns {file}` shows how it is read, \
             and `winsor stats {file}` summarises it"
        ));
    }
    let is_unknown = mistake.kind() == ErrorKind::UnknownArgument;
    let word = context(ContextKind::InvalidArg).filter(|_| is_unknown)?;
    let command = env::args_os().nth(1)?.into_string().ok()?;
    let (problem, source) = match &*command {
        "clip" | "outliers" | "zscore" | "roll" | "judge" | "columns" if is_file(&word) => (
            format!("reads one table, and {word} would be a second: run it once for each"),
            "FILE FILE",
        ),
        "clip" | "outliers" | "zscore" | "roll" if word == "--where" => (
            "has no --where: -g COL treats each group by itself, or filter the rows first"
                .to_owned(),
            "FILE --where COL=TEXT",
        ),
        "judge" | "columns" if word == "--where" => {
            ("has no --where: filter the rows first".to_owned(), "")
        }
        _ => return None,
    };
    Some(match &*command {
        "clip" | "outliers" => format!(
            "{command} {problem}; `winsor limits {source} --cut CUT -o limits.csv` finds the \
             limits of those rows, and `--limits limits.csv` applies them"
        ),
        _ => format!("{command} {problem}"),
    })
}

/// clap quotes arguments as they came. Without its styles, every control character is theirs.
fn report_mistake<Args: clap::Parser>(mistake: &clap::Error) {
    let is_harmless = |argument: OsString| {
        let text = argument.to_string_lossy();
        escaped(&text) == text
    };
    if env::args_os().all(is_harmless) {
        let _ = mistake.print();
    } else if let Err(plain) = Args::command().styles(Styles::plain()).try_get_matches() {
        for line in plain.render().ansi().to_string().split_terminator('\n') {
            let _ = writeln!(io::stderr(), "{}", escaped(line));
        }
    }
}
