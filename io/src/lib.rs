//! Tables and numbers as people save them, read exactly.
