//! The tests of `winsor-core`, in one binary so that each sample type is compiled once.

mod calibration;
mod compiler_messages;
mod containers;
mod counts;
mod estimators;
mod exhaustive;
mod fences;
mod fixed_limits;
mod host;
mod limits;
mod oracle;
mod patterns;
mod plain_numbers;
mod properties;
mod published;
mod sigma;
mod sources;
mod spelling;
mod spikes;
mod stacks;
mod wide;
mod work;
