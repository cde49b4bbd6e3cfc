//! The three programs, run as their users run them.

mod blocks;
mod clip;
mod columns;
mod conditions;
mod contest;
mod elapsed;
mod empty_columns;
mod estimators;
mod fences;
mod fixed_limits;
#[cfg(unix)]
mod folder;
mod formats;
mod forms;
mod hints;
mod hist;
mod inference;
#[cfg(unix)]
mod interrupts;
mod judge;
#[cfg(unix)]
mod limits;
#[cfg(unix)]
mod manual;
mod markdown;
mod mistakes;
mod outliers;
#[cfg(unix)]
mod output;
#[cfg(unix)]
mod pictures;
#[cfg(unix)]
mod ports;
#[cfg(unix)]
mod pty;
mod rank;
mod reading;
mod requests;
#[cfg(target_os = "linux")]
mod resources;
mod roll;
mod run;
mod sigma;
mod stats;
#[cfg(unix)]
mod terminal;
mod time;
mod usage;
mod warnings;
mod weights;
mod zscore;
