//! From typed cells to bytes: rows are rendered, and a sink frames them and sends them to a target.
//!
//! Rendering needs no state, so it may happen on any thread and in any order.

mod aligned;
mod backlog;
mod line;
mod quote;
mod sheet;
mod sink;
mod target;
mod terminal;
mod verbatim;

pub use backlog::Backlog;
pub use line::{Heading, Layout};
pub use sheet::{NewCells, Sheet};
pub use sink::Sink;
pub use target::Target;
pub use terminal::{Paint, escaped, width};

use line::{Line, rename_repeats};
use {aligned::Aligned, quote::quote_field, terminal::escaped_rows, verbatim::Verbatim};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Table,
    Csv,
    Json,
}

/// Why output cannot be written.
#[derive(Debug)]
pub enum WriteError {
    /// Nobody reads it any more.
    ClosedPipe,
    Failed(String),
}

impl WriteError {
    pub fn new(target: &str, error: &std::io::Error) -> Self {
        match error.kind() {
            std::io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Failed(format!("cannot write to {target}: {error}")),
        }
    }
}
