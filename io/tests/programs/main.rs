//! The three programs, run as their users run them.

mod blocks;
mod clip;
mod contest;
mod formats;
mod hist;
mod judge;
#[cfg(unix)]
mod manual;
#[cfg(unix)]
mod output;
mod roll;
mod run;
mod stats;
#[cfg(unix)]
mod terminal;
mod usage;
