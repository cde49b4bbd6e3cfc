//! From typed cells to bytes: rows are rendered, and a sink frames them and sends them to a target.
//!
//! Rendering needs no state, so it may happen on any thread and in any order.

#[cfg(unix)]
mod access;
mod aligned;
mod backlog;
mod draft;
mod emergency;
mod fit;
mod line;
mod markdown;
mod markdown_cell;
mod narrow;
mod overlap;
pub mod picture;
mod quote;
mod recording;
mod sheet;
mod sink;
mod target;
mod terminal;
mod verbatim;

pub use backlog::Backlog;
pub use draft::ending_of;
pub use emergency::{Allocator, remove_on_sudden_end};
#[cfg(unix)]
pub use emergency::{defer_signals, deferred_signal, die_of, restore_at_end, restore_ports};
pub use fit::fitted;
pub use line::{Heading, Layout, Line};
pub use narrow::TAIL_NAMES;
#[cfg(unix)]
pub use overlap::is_pipe;
pub use sheet::{NewCells, Page, Sheet};
pub use sink::Sink;
pub use target::{Target, write_error};
pub use terminal::{Paint, escaped, width};

use draft::{Draft, folder_of};
use line::rename_repeats;
use markdown::Markdown;
use markdown_cell::markdown_cell;
use narrow::Narrow;
use overlap::{Overlap, appends};
use recording::{Syncer, WholeRows};
use terminal::{escaped_rows, shortened};
use {aligned::Align, aligned::Aligned, quote::quote_field, verbatim::Verbatim};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Table,
    Csv,
    Json,
    #[value(alias = "md")]
    Markdown,
    // A picture, which has no rows.
    Svg,
}
