//! Inputs other than plain text, and the lines that are kept from a table.

mod archives;
mod encodings;
mod json_lines;
mod last_lines;
mod second {
    pub mod books;
    pub mod json;
    pub mod sheet;
}
mod workbook_limits;
mod workbooks;

use std::{fs, io::Write};

use flate2::{Compression, write::GzEncoder};

use crate::run::{Ran, WINSOR, command, run};

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packed = GzEncoder::new(Vec::new(), Compression::fast());
    packed.write_all(bytes).unwrap();
    packed.finish().unwrap()
}

/// Runs `winsor` beside a file `f` of these `bytes`, and gives what that holds afterwards.
fn on_file(arguments: &str, bytes: impl AsRef<[u8]>) -> (Ran, Vec<u8>) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("f"), bytes).unwrap();
    let mut winsor = command(WINSOR, arguments);
    winsor.current_dir(&folder);
    (run(winsor, ""), fs::read(folder.path().join("f")).unwrap())
}
