//! From results to bytes: rows are rendered into lines, which a sink frames and sends to a target.
//!
//! Rendering needs no state, so it may happen on any thread and in any order.

mod aligned;
mod line;
mod sheet;
mod sink;
mod target;
mod terminal;

pub use line::{Field, Layout};
pub use sheet::Sheet;
pub use sink::Sink;
pub use target::Target;
pub use terminal::{Paint, escaped, width};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Table,
    Csv,
    Json,
}
