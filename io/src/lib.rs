//! Tables and numbers as people save them, read exactly.

pub mod gather;
pub mod number;
pub mod table;

#[doc(hidden)]
pub mod cli;
