//! The Rust examples of the README and the manual, as doctests. The published crates cannot hold
//! them, since their packages lack those pages.

#[cfg(doctest)]
include!(concat!(env!("OUT_DIR"), "/pages.rs"));
