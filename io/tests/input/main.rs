//! The table reader, through its public interface.

mod blocks;
mod dialects;
mod doubts;
mod faults;
mod forms;
mod groups;
mod live;
mod notations;
mod numbers;
mod rewriting;
mod rules;
mod support;
