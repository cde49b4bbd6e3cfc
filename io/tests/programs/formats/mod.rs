//! Inputs other than plain text, and the lines that are kept from a table.

mod archives;
mod encodings;
mod json_lines;
mod last_lines;
mod parquet;
pub mod second {
    pub mod books;
    pub mod columns;
    pub mod json;
    pub mod packed;
    pub mod sheet;
}
mod workbook_cells;
mod workbook_limits;
pub mod workbooks;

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

#[test]
fn a_converted_table_never_replaces_its_input() {
    let (lines, rows) = ("{\"v\":1}\n{\"v\":2}\n", workbooks::rows("v / 1 / 2"));
    let books = second::books::FORMATS.map(|format| format.book(&[("S", rows.clone())]));
    for input in books
        .into_iter()
        .chain([lines.into(), include_bytes!("files/int96.parquet").into()])
    {
        for command in [
            "clip --cut n0",
            "roll -w 1 -s max",
            "judge",
            "stats",
            "hist",
        ] {
            let (ran, after) = on_file(&format!("{command} f -c v -o f"), &input);
            ran.fails(2, "give -o another name");
            assert!(after == input);
        }
    }
}
