//! winsor-core for C. It checks pointers and converts types, and computes no statistic.
//!
//! `constants.rs` and `table.rs` list the whole interface. The macros of `define.rs` make code of
//! it, and those of `../header` make `winsor.h`.
#![no_std]

#[macro_use]
mod define;

mod calibration;
mod constants;
mod panic;
mod parameter;
mod pointer;
mod sample;
mod source;
mod state;
mod table;
