//! The three programs. Nothing here is covered by the compatibility promise.

mod args;
mod baseline;
mod chosen;
mod clip;
mod columns;
mod compare;
mod console;
mod estimate;
mod extent;
mod failure;
mod help;
mod hist;
mod input_flags;
mod intervals;
mod judge;
mod left_alone;
mod limits;
mod lines;
#[cfg(unix)]
mod live;
pub mod olympia;
mod output_flags;
mod picture;
#[cfg(unix)]
mod port;
mod rank;
mod rewrite;
mod roll;
mod small_groups;
mod source;
pub mod station_mean;
mod stats;
mod stream;
mod summary;
mod tally;
mod time_flags;
mod watch;
mod zero_scale;
mod zscore;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use args::{Command, Winsor};
use clap::CommandFactory;
pub use failure::Failure;
use input_flags::InputFlags;
#[cfg(feature = "internals")]
pub use input_flags::options_of;
use left_alone::LeftAlone;
#[cfg(feature = "internals")]
pub use limits::{KeyIndex, LimitsFile};
use output_flags::{OutputFlags, Product};
use small_groups::SmallGroups;
use stream::Stream;
use time_flags::{PeriodFlags, TimeFlags, WeightFlags};
use zero_scale::ScaleWatch;

pub use crate::output::Allocator;
use crate::output::write_error;

/// Runs `winsor` with the arguments of the process.
pub fn main() -> ExitCode {
    failure::run_program(help::shorten_if_asked, |Winsor { command }| {
        let outcome = match command {
            Command::Columns(args) => columns::run(&args),
            Command::Stats(args) => stats::run(&args),
            Command::Compare(args) => compare::run(&args),
            Command::Clip(args) => clip::run(&args),
            Command::Outliers(args) => clip::outliers(&args),
            Command::Limits(args) => limits::run(&args),
            Command::Zscore(args) => zscore::run(&args),
            Command::Roll(args) => roll::run(&args),
            Command::Judge(args) => judge::run(&args),
            Command::Hist(args) => hist::run(&args),
            Command::Tally(args) => tally::run(&args),
            Command::Completions { shell } => {
                // The generator panics on a failed write, so it gets a buffer.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Winsor::command(), "winsor", &mut script);
                let written = io::stdout().write_all(&script);
                written.map_err(|error| write_error("stdout", error).into())
            }
        };
        console::end_progress();
        outcome
    })
}
