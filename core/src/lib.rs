//! Exact percentiles, trimmed means and winsorized means.
#![no_std]
