//! The oracle and input patterns that tests, fuzzers and benchmarks share.

#[cfg(feature = "check")]
pub mod check;
pub mod oracle;
pub mod patterns;
