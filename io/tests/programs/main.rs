//! The three programs, run as their users run them.

mod blocks;
mod clip;
mod contest;
#[cfg(unix)]
mod folder;
mod hist;
#[cfg(unix)]
mod interrupts;
mod judge;
#[cfg(unix)]
mod manual;
#[cfg(unix)]
mod output;
#[cfg(unix)]
mod ports;
#[cfg(unix)]
mod pty;
#[cfg(target_os = "linux")]
mod resources;
mod roll;
mod run;
mod stats;
#[cfg(unix)]
mod terminal;
mod usage;
mod warnings;
