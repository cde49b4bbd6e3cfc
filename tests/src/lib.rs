//! The oracle and input patterns that tests, fuzzers and benchmarks share.

pub mod patterns;
