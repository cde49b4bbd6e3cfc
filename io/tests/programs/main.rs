//! The three programs, run as their users run them.

mod blocks;
mod clip;
mod columns;
mod contest;
mod formats;
mod hints;
mod hist;
mod judge;
#[cfg(unix)]
mod manual;
#[cfg(unix)]
mod output;
mod reading;
mod requests;
mod roll;
mod run;
mod stats;
#[cfg(unix)]
mod terminal;
mod usage;
mod warnings;
